import { ignore } from "../../../cdp/errors.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { ActionResult } from "../../dispatch/action_result.ts";
import {
  type Call,
  type Recorder,
  type Reply,
  SHARED,
  type SharedArgs,
  type TabCall,
  type Tool,
} from "../../dispatch/tool.ts";
import { focusedField } from "../../page/act/typing.ts";
import { findTarget, hasTarget } from "../../page/refs/target.ts";
import type { Tab } from "../../page/tab.ts";
import type { Session } from "../../session/session.ts";
import { see, type Seen } from "./likeness.ts";
import { type Effect, effectOf } from "./postconditions.ts";
import { RECORDED } from "./skill.ts";

type Args = Record<string, unknown>;

/** One action as it happened. It holds passwords, so it stays in memory. */
export interface Taken {
  tool: string;
  tab: number;
  args: Args;
  target?: Seen;
  to?: Seen;
  effect?: Effect;
  /** Its text went into a password field. */
  secret?: boolean;
}

/** Arguments that say where, or that belong to one call. */
const LEFT_OUT = new Set([
  ...Object.keys(SHARED).filter((key) => key !== "wait" && key !== "humanize"),
  "to_ref",
  "to_selector",
  "to_row",
  "path",
  "overwrite",
]);
const TOGGLES = /^(checkbox|radio|switch)$/;

/** The actions of one session since recording began. */
export class Recording implements Recorder {
  readonly steps: Taken[] = [];
  readonly #numbers = new Map<object, number>();
  /** For each tab, the elements that its running call has touched. */
  readonly #running = new Map<object, Seen[]>();
  /** Tabs that were there before, and so were opened by no step. */
  readonly #earlier: Set<object>;

  constructor(readonly session: Session) {
    this.#earlier = new Set(session.tabs.all.map(({ queue }) => queue));
  }

  async around(tool: Tool, args: SharedArgs & Args, call: Call & Partial<TabCall>): Promise<Reply> {
    const { tab } = call;
    if (tool.name === "browser_tabs") return await this.#noteClosing(() => tool.run(args, call));
    const wanted = (RECORDED.includes(tool.name) || tool.name === "browser_fill_form") && args.action !== "status";
    if (!tab || !wanted) return await tool.run(args, call);
    const attempt = call as TabCall;
    const outer = this.#running.get(tab.queue);
    const touched = outer ?? [];
    call.witness = async (found) => void touched.push(await see(attempt, found));
    // A call that is part of another is recorded as that one.
    if (outer) return await tool.run(args, call);
    if (this.steps.length >= LIMITS.skillSteps - LIMITS.formFields * Number(tool.name === "browser_fill_form")) {
      const message = `Cannot record more than ${LIMITS.skillSteps} steps`;
      throw new Failure("LIMIT_EXCEEDED", {
        message,
        hint: "Save the skill with skills_save, or stop with skills_record",
      });
    }
    this.#running.set(tab.queue, touched);
    try {
      // These tools use their target without acting on it.
      if (hasTarget(args) && (/evaluate|screenshot/.test(tool.name) || (tool.name === "browser_wait" && args.ref))) {
        const found = await findTarget(attempt, args, { visible: false }).catch(ignore);
        if (found) await call.witness(found);
      }
      const secret = tool.name === "browser_press" && /^(Shift\+)?.$/u.test(String(args.key)) &&
        (await focusedField(attempt))?.secret;
      const from = tab.url;
      const reply = await tool.run(args, call);
      const number = this.#numberOf(tab, tool.name === "browser_navigate" && args.url ? undefined : from);
      this.steps.push(
        ...this.#stepsOf(tool.name, args, reply, touched).map((step) => ({ secret, ...step, tab: number })),
      );
      return reply;
    } finally {
      this.#running.delete(tab.queue);
    }
  }

  /** A tab's number. The first use of one that no step opened starts by going to `url`. */
  #numberOf({ queue, opener }: Tab, url: string | undefined): number {
    const known = this.#numbers.get(queue);
    if (known) return known;
    const tab = this.#numbers.size + 1;
    this.#numbers.set(queue, tab);
    if (url && (!opener || this.#earlier.has(queue))) this.steps.push({ tool: "browser_navigate", tab, args: { url } });
    return tab;
  }

  async #noteClosing(run: () => Promise<Reply> | Reply): Promise<Reply> {
    const before = [...this.session.tabs.all];
    const reply = await run();
    const closed = reply.text.startsWith("closed") && before.find(({ targetId }) => targetId === reply.targetId);
    const tab = closed && this.#numbers.get(closed.queue);
    if (tab) this.steps.push({ tool: "browser_tabs", tab, args: { action: "close" } });
    return reply;
  }

  #stepsOf(
    tool: string,
    given: SharedArgs & Args,
    reply: Reply & Partial<ActionResult>,
    touched: Seen[],
  ): Omit<Taken, "tab">[] {
    const args = Object.fromEntries(Object.entries(given).filter(([key]) => !LEFT_OUT.has(key)));
    const [target, second] = touched;
    const effect = effectOf(this.session.secrets.mask(reply), target?.ref);
    if (tool === "browser_fill_form") {
      return formSteps(given, reply, touched, effect).map((step) => ({
        ...step,
        secret: step.secret || this.session.secrets.has(step.args.text),
      }));
    }
    if (tool === "browser_wait" && !target) {
      Object.assign(args, { selector: given.selector, by: given.by, row: given.row });
    }
    if (tool === "browser_click" && target) {
      const line = reply.diff?.updated.find((it) => it.includes(`[ref=${target.ref}]`));
      // A click would undo what another profile has already set.
      if (line && TOGGLES.test(target.role)) {
        return [{ tool: "browser_check", target, args: { checked: line.includes(" [checked]") }, effect }];
      }
      if (/^(button|link|tab|menuitem|option)/.test(target.role)) Object.assign(args, { x: undefined, y: undefined });
    }
    const { text } = args;
    const isSecret = typeof text === "string" && tool !== "browser_wait" &&
      (touched.some(({ secret }) => secret) || this.session.secrets.has(text) ||
        /pass(word|code|phrase)|\bpin\b/i.test((reply.answered as ActionResult["dialog"])?.message ?? ""));
    const to = tool === "browser_drag" && (given.to_ref ?? given.to_selector) ? second : undefined;
    return [{ tool, args, target, to, effect, ...isSecret && { secret: true } }];
  }
}

/** A form is a step for each field, as one field may appear only once another is set. */
function formSteps(given: Args, reply: Reply, touched: Seen[], effect: Effect): Omit<Taken, "tab">[] {
  const asked = given.fields as { value: string }[];
  const steps = (reply.fields as { ref: string; value?: unknown }[]).map(
    ({ ref, value }, index): Omit<Taken, "tab"> => {
      const [target, text] = [touched.find((it) => it.ref === ref), asked[index]?.value];
      if (typeof value === "boolean") return { tool: "browser_check", target, args: { checked: value } };
      if (Array.isArray(value)) return { tool: "browser_select", target, args: { values: [text] } };
      return { tool: "browser_fill", target, args: { text }, secret: target?.secret };
    },
  );
  if (!reply.submitted) return steps;
  const button = touched.at(-1);
  const pressed = button?.role === "button"
    ? { tool: "browser_click", target: button, args: {} }
    : { tool: "browser_press", target: steps.at(-1)?.target, args: { key: "Enter" } };
  return [...steps, { ...pressed, effect }];
}
