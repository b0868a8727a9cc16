import * as v from "valibot";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { quote, shortUrl } from "../../base/text.ts";
import { integer, type Reply, Text } from "../../dispatch/tool.ts";
import { type ElementInfo, label } from "../../snapshot/line.ts";
import { type Ask, UNREAD } from "./extract.ts";

// What the templates that work one page do alike.

export const Locator = v.pipe(
  v.strictObject({
    mode: v.optional(v.picklist(["selector", "semantic"])),
    selector: v.optional(Text),
    query: v.optional(Text),
  }),
  v.check(
    ({ mode, selector, query }) => selector ? !query && mode !== "semantic" : Boolean(query) && mode !== "selector",
    'must have either selector, with mode "selector", or query, with mode "semantic"',
  ),
);
export type Locator = v.InferOutput<typeof Locator>;

export const Condition = v.pipe(
  v.strictObject({
    type: v.optional(v.picklist(["stable", "selector", "urlContains", "textIncludes"]), "stable"),
    value: v.optional(Text),
    timeoutMs: v.optional(integer(1, 120_000), 10_000),
  }),
  v.check(({ type, value }) => type === "stable" || value !== undefined, "must have a value"),
);
export type Condition = v.InferOutput<typeof Condition>;

const FIELD_ROLES = /^(textbox|searchbox|combobox|spinbutton|slider|checkbox|radio|switch|listbox|date|inputtime)/i;
/** A looser match than this is no match, and one this close to the best makes it doubtful. */
const [LEAST_SCORE, LEAST_LEAD] = [0.5, 0.02];
const RETRY_MS = 100;

export function stepFailed(message: string, hint: string): Failure {
  return new Failure("STEP_FAILED", { message, hint, outcome: "done" });
}

/** Fails on an error page, which a navigation by itself only reports. */
export function checkStatus(reply: Reply): void {
  const { status, url } = reply.navigation as { status?: number; url: string } | undefined ?? {};
  if (!url || !status || status < 400) return;
  const message = `Cannot use ${shortUrl(url, 150)}: the server answered HTTP ${status}`;
  throw new Failure("NAVIGATION_FAILED", { message, hint: "Check the address", outcome: "done", details: { status } });
}

export async function open(ask: Ask, url: string): Promise<Reply> {
  const reply = await ask("browser_navigate", { url, ...UNREAD });
  checkStatus(reply);
  if (reply.dialog) await ask("browser_dialog", { action: "dismiss", ...UNREAD });
  return reply;
}

/** The target that a locator stands for. Words must fit one element clearly best. */
export async function targetOf(
  ask: Ask,
  { selector, query = "" }: Locator,
  kind: "field" | "control",
  patienceMs: number = LIMITS.reachTimeoutMs,
): Promise<{ selector: string } | { ref: string }> {
  if (selector) return { selector };
  for (const end = Date.now() + patienceMs;; await ask("browser_wait", { ms: RETRY_MS, ...UNREAD })) {
    const { elements } = await ask("browser_query", { search: query, limit: 50, max_chars: 200_000 });
    const [best, ...others] = (elements as (ElementInfo & { score: number; attributes: { href?: string } })[])
      .filter(({ role, score }) =>
        score >= LEAST_SCORE &&
        (kind === "field" ? FIELD_ROLES.test(role) : /^(button|link|tab|menuitem|option|clickable)/.test(role))
      );
    // Pagers often have the same link above and below.
    const rivals = others.filter(({ score, attributes: { href } }) =>
      best && best.score - score < LEAST_LEAD && (!href || href.endsWith("#") || href !== best.attributes.href)
    );
    if (best && rivals.length === 0) return { ref: best.ref };
    if (best) {
      const shown = [best, ...rivals].slice(0, 4).map(({ role, name }) => label({ role, name })).join(", ");
      const message = `Cannot choose among the matches for ${quote(query)}: ${shown}`;
      throw new Failure("AMBIGUOUS_TARGET", { message, hint: "Give more of its name, or a selector" });
    }
    if (Date.now() < end) continue;
    const message = `Cannot find a ${kind === "field" ? "field" : "button or link"} like ${quote(query)}`;
    throw new Failure("ELEMENT_NOT_FOUND", { message, hint: "Give its name as the page shows it, or a selector" });
  }
}

/** Clicks, and follows the click to the tab that it opens, if it does. */
export async function click(ask: Ask, target: object): Promise<Reply> {
  const reply = await ask("browser_click", target);
  const [opened] = reply.newTabs as { targetId: string }[] | undefined ?? [];
  if (opened) await ask("browser_tabs", { action: "switch", tab: opened.targetId, ...UNREAD });
  return reply;
}

/** Submits with the given button, or else with Enter in the field. */
export async function submit(ask: Ask, button: Locator | undefined, field: object): Promise<Reply> {
  const reply =
    await (button
      ? click(ask, await targetOf(ask, button, "control"))
      : ask("browser_press", { key: "Enter", ...field }));
  const refusal = /^(write refused|BLOCKED_BY_POLICY).*/m.exec(reply.text)?.[0];
  if (!refusal) return reply;
  throw new Failure("BLOCKED_BY_POLICY", {
    message: `Cannot submit: ${refusal}`,
    hint: "See --writes",
    outcome: "not_done",
  });
}

/** With no condition there is nothing to wait for, as each action waits for what it caused. */
export async function until(ask: Ask, condition: Condition | undefined): Promise<void> {
  if (!condition) return;
  const { type, value, timeoutMs } = condition;
  const wanted = {
    stable: { load: "stable" },
    selector: { selector: value },
    urlContains: { url: `*${value}*` },
    textIncludes: { text: value },
  }[type];
  await ask("browser_wait", { ...wanted, timeout_ms: timeoutMs, ...UNREAD });
}
