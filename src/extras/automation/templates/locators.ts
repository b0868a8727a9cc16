import * as v from "valibot";
import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { quote } from "../../../base/text.ts";
import { Text } from "../../../dispatch/tool.ts";
import { type ElementInfo, label } from "../../../snapshot/line.ts";
import type { Ask } from "../runs/driver.ts";
import { UNREAD } from "./extract.ts";

// How a template's inputs name an element.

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

const FIELD_ROLES = /^(textbox|searchbox|combobox|spinbutton|slider|checkbox|radio|switch|listbox|date|inputtime)/i;
/** A looser match than this is no match, and one this close to the best makes it doubtful. */
const [LEAST_SCORE, LEAST_LEAD] = [0.5, 0.02];
const RETRY_MS = 100;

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

export async function firstShown(ask: Ask, selector: string, waits: boolean): Promise<ElementInfo | undefined> {
  if (waits) await ask("browser_wait", { selector, timeout_ms: LIMITS.reachTimeoutMs, ...UNREAD });
  const { elements } = await ask("browser_query", { selector, max_chars: 100_000 });
  return (elements as ElementInfo[]).find(({ states }) => !states.includes("hidden"));
}
