import * as v from "valibot";
import { Failure } from "../../../base/errors.ts";
import { shortUrl } from "../../../base/text.ts";
import { integer, type Reply, Text } from "../../../dispatch/tool.ts";
import type { Ask, Driver } from "../runs/driver.ts";
import { type MadeStep, Replay } from "../skills/replay.ts";
import { ANY, type Skill, SKILL_VERSION, type Tolerances } from "../../../tools/automation/skill_format.ts";
import { UNREAD } from "./extract.ts";
import { type Locator, targetOf } from "./locators.ts";

// The steps that templates are made of. They are made as the run goes, as a locator is resolved on the page.

export const Condition = v.pipe(
  v.strictObject({
    type: v.optional(v.picklist(["stable", "selector", "urlContains", "textIncludes"]), "stable"),
    value: v.optional(Text),
    timeoutMs: v.optional(integer(1, 120_000), 10_000),
  }),
  v.check(({ type, value }) => type === "stable" || value !== undefined, "must have a value"),
);
export type Condition = v.InferOutput<typeof Condition>;

/** Requests that may fail, named as in a skill's `tolerates`. */
export const Tolerated = v.optional(v.pipe(v.array(v.pipe(Text, v.maxLength(2000))), v.maxLength(50)), []);

/** For a step that only leads to the one that matters. */
export const ANYTHING: Tolerances = { alerts: [ANY], invalid: [ANY], requests: [ANY] };

export function stepFailed(message: string, hint: string): Failure {
  return new Failure("STEP_FAILED", { message, hint, outcome: "done" });
}

/** Fails on an error page, which a navigation by itself only reports. */
function checkStatus(reply: Reply): void {
  const { status, url } = reply.navigation as { status?: number; url: string } | undefined ?? {};
  if (!url || !status || status < 400) return;
  const message = `Cannot use ${shortUrl(url, 150)}: the server answered HTTP ${status}`;
  throw new Failure("NAVIGATION_FAILED", { message, hint: "Check the address", outcome: "done", details: { status } });
}

export async function followNewTab(reply: Reply, ask: Ask): Promise<void> {
  const [opened] = reply.newTabs as { targetId: string }[] | undefined ?? [];
  if (opened) await ask("browser_tabs", { action: "switch", tab: opened.targetId, ...UNREAD });
}

/** Finishes a call that leads to a page which is to be read. */
export async function arrive(reply: Reply, ask: Ask): Promise<void> {
  checkStatus(reply);
  if (reply.dialog) await ask("browser_dialog", { action: "dismiss", ...UNREAD });
  // A tab that a page opens as it loads is not what was asked for.
  if (reply.action !== "navigate") await followNewTab(reply, ask);
}

export async function open(ask: Ask, url: string): Promise<Reply> {
  const reply = await ask("browser_navigate", { url, ...UNREAD });
  await arrive(reply, ask);
  return reply;
}

export function waitArguments({ type, value, timeoutMs }: Condition): Record<string, unknown> {
  const wanted = {
    stable: { load: "stable" },
    selector: { selector: value },
    urlContains: { url: `*${value}*` },
    textIncludes: { text: value },
  }[type];
  return { ...wanted, timeout_ms: timeoutMs, ...UNREAD };
}

/** Replays a template's steps, one at a time. */
export class Steps {
  readonly #replay: Replay;
  #count = 0;

  constructor(readonly driver: Driver, tolerated: string[]) {
    // With no recording, there is no telling which errors and failed requests a site always has.
    const tolerates = { errors: [ANY], requests: tolerated };
    const skill: Skill = { version: SKILL_VERSION, name: "template", parameters: {}, tolerates, steps: [] };
    this.#replay = new Replay(driver, { skill, inputs: {}, shown: {}, examples: {} });
  }

  async perform({ args, ...step }: MadeStep): Promise<Reply> {
    const hint = "The result shows the page. If it is right, give successIndicator or tolerateRequests";
    return (await this.#replay.perform(
      { hint, ownWritesOnly: true, ...step, args: { ...args, ...UNREAD } },
      ++this.#count,
    )).reply;
  }

  async open(url: string): Promise<void> {
    await this.perform({ tool: "browser_navigate", args: { url }, tolerates: ANYTHING, finish: arrive });
    this.driver.run.advance(`opened ${shortUrl(url, 150)}`);
  }

  async fill(field: Locator, text: string): Promise<void> {
    const args = { ...await targetOf(this.driver.ask, field, "field"), text };
    await this.perform({ tool: "browser_fill", args, tolerates: ANYTHING });
  }

  /** Submits with the given button, or else with Enter in the field. */
  async submit(button: Locator | undefined, field: object, step: Partial<MadeStep>): Promise<Reply> {
    return await this.perform(
      button
        ? { ...step, tool: "browser_click", args: await targetOf(this.driver.ask, button, "control") }
        : { ...step, tool: "browser_press", args: { key: "Enter", ...field } },
    );
  }
}
