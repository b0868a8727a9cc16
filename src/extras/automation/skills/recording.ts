import type { Deadline } from "../../../../cdp/deadline.ts";
import { ignore } from "../../../../cdp/errors.ts";
import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { asksForSecret } from "../../../base/secret_names.ts";
import { clip } from "../../../base/text.ts";
import type { ActionResult } from "../../../dispatch/action_result.ts";
import { toFailure } from "../../../dispatch/failures.ts";
import {
  type Call,
  type Recorder,
  type Reply,
  SHARED,
  type SharedArgs,
  type TabCall,
  type Tool,
} from "../../../dispatch/tool.ts";
import { focusedField } from "../../../page/act/typing.ts";
import { findTarget, hasTarget } from "../../../page/refs/target.ts";
import { isWrite } from "../../../page/requests.ts";
import type { Tab } from "../../../page/tab.ts";
import type { Session } from "../../../session/session.ts";
import { byNode } from "../../../snapshot/diff.ts";
import { type Effect, effectOf, type Evidence, type Message, messagesOf, withNotices } from "./effect.ts";
import { withoutFigures } from "./general.ts";
import { see, type Seen } from "./likeness.ts";
import { type Listing, Lists } from "./lists.ts";
import { type Answer, isOpen, RequestWatch } from "./requests.ts";
import { causes, RECORDED } from "../../../tools/automation/skill_format.ts";
import { Lookout, type Troubles } from "./troubles.ts";

type Args = Record<string, unknown>;

/** One action as it happened. It holds passwords, so it stays in memory. */
export interface Taken {
  tool: string;
  tab: number;
  args: Args;
  target?: Seen;
  to?: Seen;
  effect?: Effect;
  /** The page's rows, if it has made a write. */
  listing?: Listing;
  /** What the page had, or came to have, that would fail a step. */
  troubles?: Troubles[];
  /** How the call failed, though its input had been sent. */
  failure?: string;
  /** Its write was refused or held, so what followed is not what a real one brings. */
  dry?: boolean;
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
/** Tools that only look, at a target that need not be one element, or be there at all. */
const WATCHING = /^browser_(wait|expect)$/;
/** In a locator's `nth`, the ref that the match had in this session. */
const PINNED = /(?<=\.nth\(\d+), \{ ref: "e\d+", of: \d+ \}/g;
/** Doing these again replaces what they did. */
const SETTING = /^browser_(fill|select|check|navigate)$/;
const MOST_LINES = 500;
const LOOK_MS = 50;

const goesByRef = ({ ref, row = "", selector = "" }: SharedArgs): boolean =>
  ref !== undefined || /^@?e\d+$/.test(row) || selector.includes("aria-ref=");

/** The actions of one session since recording began. */
export class Recording implements Recorder {
  readonly steps: Taken[] = [];
  /** Calls that failed after they had taken effect, and that no step could repeat. */
  readonly leftOut: string[] = [];
  readonly #lookout = new Lookout();
  readonly #lists = new Lists();
  /** The words of every line so far. */
  readonly #said = new Set<string>();
  readonly #requests: RequestWatch;
  readonly #numbers = new Map<object, number>();
  /** For each tab, the elements that its running call has touched. */
  readonly #running = new Map<object, Seen[]>();
  /** Tabs that were there before, and so were opened by no step. */
  readonly #earlier: Set<object>;

  constructor(readonly session: Session) {
    this.#requests = new RequestWatch(session);
    this.#earlier = new Set(session.tabs.all.map(({ queue }) => queue));
    for (const { pattern: url_pattern, method, times, hits, mock } of session.routes.all) {
      const args = { action: mock ? "mock" : "block", url_pattern, method, times: times && times - hits, ...mock };
      if (args.times !== 0) this.steps.push({ tool: "browser_route", tab: 1, args });
    }
  }

  async around(tool: Tool, args: SharedArgs & Args, call: Call & Partial<TabCall>): Promise<Reply> {
    const { tab } = call;
    if (tool.name === "browser_tabs") return await this.#noteClosing(() => tool.run(args, call));
    const isListing = args.action === "status" || (tool.name === "browser_route" && (args.action ?? "list") === "list");
    const wanted = (RECORDED.includes(tool.name) || tool.name === "browser_fill_form") && !isListing;
    // With none of the browser's open, confirming is a click on the page's own, or nothing.
    if (!tab || !wanted || (tool.name === "browser_dialog" && !tab.dialogs.pending)) return await tool.run(args, call);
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
      return await this.#record(tool, args, attempt, touched);
    } finally {
      this.#running.delete(tab.queue);
    }
  }

  async #record(tool: Tool, given: SharedArgs & Args, call: TabCall, touched: Seen[]): Promise<Reply> {
    const { tab, deadline } = call;
    // These tools use their target without acting on it.
    if (hasTarget(given) && (/evaluate|screenshot/.test(tool.name) || (WATCHING.test(tool.name) && goesByRef(given)))) {
      const found = await findTarget(call, given, { visible: false }).catch(ignore);
      if (found) await call.witness?.(found);
    }
    const secret = tool.name === "browser_press" && /^(Shift\+)?.$/u.test(String(given.key)) &&
      (await focusedField(call))?.secret;
    const args = this.#lasting(tool.name, given);
    const from = (tool.name === "browser_navigate" && args.url) || tab.url === "about:blank" ? undefined : tab.url;
    if (!this.#numbers.has(tab.queue) && this.#earlier.has(tab.queue)) {
      const load = tab.logs.network.after().findLast(({ type, frameId }) =>
        type === "Document" && frameId === tab.page.frames.main.id
      );
      const since = from && load?.startedAt || Date.now();
      this.#lookout.skip(tab, since);
      this.#requests.skip(tab, since);
    }
    const isCause = causes({ tool: tool.name.replace("fill_form", "click"), args });
    const lines = from && (isCause || !this.#numbers.has(tab.queue)) ? await this.#lists.note(tab, deadline) : [];
    const before = new Set(this.session.secrets.mask(messagesOf(lines).map(({ words }) => words)));
    for (const words of before) this.#said.add(words);
    await this.#noteRequests(deadline);
    const troubles = from || this.#numbers.has(tab.queue) ? [await this.#lookout.news(tab, deadline)] : [];
    const keep = (steps: Omit<Taken, "tab">[]): void => {
      const number = this.#numberOf(tab, from);
      const last = this.steps.at(-1);
      const isRepeat = last?.failure && last.tool === tool.name && SETTING.test(tool.name) &&
        last.target?.ref === steps[0]?.target?.ref;
      if (isRepeat) troubles.push(...this.steps.pop()?.troubles ?? []);
      this.steps.push(
        ...steps.map((step, at) => ({ secret, ...step, tab: number, troubles: at === 0 ? troubles : [] })),
      );
    };
    try {
      const refused = this.session.writes?.refused ?? 0;
      let heard: Evidence | undefined;
      const reply = await tool.run(given, { ...call, onRecord: (record) => (heard = record, call.onRecord?.(record)) });
      const record = heard ?? { downloads: (reply as Evidence).downloads };
      const told = { ...reply, changes: record.changes };
      const { writes } = this.session;
      if (writes && (writes.refused > refused || writes.waiting.values().some(({ kind }) => kind !== "beacon"))) {
        // The page's complaints are the refusal's doing, and no replay should tolerate them.
        if (!writes.obstacle(tab)) await this.#lookout.news(tab, deadline);
        keep(
          this.#stepsOf(tool.name, args, told, touched).map((it, at, all) => ({ ...it, dry: at === all.length - 1 })),
        );
        return reply;
      }
      const effect = this.session.secrets.mask(effectOf(record, touched[0]?.ref));
      // What the page said already is no sign that the step has worked.
      const isNewTitle = ({ role, words }: Message): boolean =>
        role === "heading" && !lines.some(({ item }) => item.role === role && item.name === words);
      effect.lines = effect.lines.filter((it) => !before.has(it.words) || isNewTitle(it)).slice(0, MOST_LINES);
      troubles.push(await this.#lookout.news(tab, deadline));
      const wrote = isCause && record.requests?.some(isWrite) === true;
      const listing = wrote ? this.session.secrets.mask(await this.#lists.compare(tab, deadline)) : undefined;
      const known = new Set(wrote ? this.#said.values().map(withoutFigures) : []);
      effect.lines = withNotices(effect.lines, {
        styled: wrote || !effect.arrived ? this.#lookout.noticesIn(tab) : [],
        isNew: (words) => wrote && !known.has(withoutFigures(words)),
        isBack: effect.path !== undefined && listing?.before !== undefined,
      });
      for (const { words } of effect.lines) this.#said.add(words);
      keep(this.#stepsOf(tool.name, args, told, touched, effect).map((it) => it.effect ? { ...it, listing } : it));
      this.#requests.add(record, tab);
      // A page that is still busy may yet make a failure good.
      if (!record.pending?.length) await this.#noteRequests(deadline);
      return reply;
    } catch (error) {
      const { code, message, outcome = call.ledger.outcome } = toFailure(error, tab);
      if (outcome === "not_done") throw error;
      const failure = this.session.secrets.mask(`${tool.name}: ${clip(message, 150)}`);
      const isWhole = tool.name === "browser_navigate" ? /TIMEOUT/.test(code) : !/evaluate|fill_form/.test(tool.name);
      const steps = isWhole && this.#stepsOf(tool.name, { ...args, wait: undefined }, { text: "" }, touched);
      if (steps) keep(steps.map((it) => ({ ...it, failure })));
      else this.leftOut.push(failure);
      throw error;
    }
  }

  /** Notes what has come since the last step, which a replay may be slow enough to meet. */
  async lookAgain(deadline: Deadline): Promise<void> {
    const isAwaited = (it: Answer): boolean => !!it.made && isOpen(it) && !it.overdue;
    while (deadline.remaining > 1000 && (await this.#answers(deadline)).some(isAwaited)) {
      await deadline.sleep(LOOK_MS);
    }
    await this.#noteRequests(deadline);
    for (const tab of this.#usedTabs) {
      this.steps.at(-1)?.troubles?.push(await this.#lookout.news(tab, deadline));
    }
  }

  get #usedTabs(): Tab[] {
    return this.session.tabs.all.filter(({ queue }) => this.#numbers.has(queue));
  }

  /** Any write may fall within a step of a replay, whatever made the page send it. */
  #answers(deadline: Deadline): Promise<Answer[]> {
    for (const tab of this.#usedTabs) this.#requests.catchUp(tab, true);
    return this.#requests.answers(this.session.config.timeoutMs ?? LIMITS.reachTimeoutMs, deadline);
  }

  async #noteRequests(deadline: Deadline): Promise<void> {
    for (const tab of this.#usedTabs) this.#requests.catchUp(tab, true);
    await this.#requests.findApis([...this.#said].join("\n"), deadline);
    const requests = await this.#answers(deadline);
    this.#requests.forgetEnded();
    this.steps.at(-1)?.troubles?.push({ alerts: [], invalid: [], errors: [], requests });
  }

  /** The arguments, with those that hold only in this session put in other terms. */
  #lasting(tool: string, args: SharedArgs & Args): SharedArgs & Args {
    const route = tool === "browser_route" && this.session.routes.all.find(({ id }) => id === args.id);
    if (route) return { ...args, id: undefined, url_pattern: route.pattern };
    const gone = args.ref && /^(hidden|detached)$/.test(String(args.state)) && this.session.refs.get(args.ref)?.shown;
    return gone ? { ...args, ref: undefined, by: { role: gone.role, name: gone.name, exact: true } } : args;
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
    const closed = before.find((it) =>
      it.targetId === reply.targetId && !it.lent && !this.session.tabs.all.includes(it)
    );
    const tab = closed && this.#numbers.get(closed.queue);
    if (tab) this.steps.push({ tool: "browser_tabs", tab, args: { action: "close" }, troubles: [] });
    return reply;
  }

  #stepsOf(
    tool: string,
    given: SharedArgs & Args,
    reply: Reply & Pick<Evidence, "changes">,
    touched: Seen[],
    effect?: Effect,
  ): Omit<Taken, "tab">[] {
    const args = Object.fromEntries(Object.entries(given).filter(([key]) => !LEFT_OUT.has(key)));
    const [target, second] = touched;
    if (tool === "browser_drag" && Array.isArray(given.path)) {
      const path = [...given.path];
      const [x, y] = hasTarget(given) || given.x !== undefined ? [given.x, given.y] : path.shift();
      Object.assign(args, { x, y, path });
    }
    // A password is recorded only as the placeholder of a secret.
    if (!/^\{\{.*\}\}$/.test((args.credentials as { password?: string } | undefined)?.password ?? "")) {
      delete args.credentials;
    }
    if (tool === "browser_fill_form") {
      return formSteps(given, reply, touched, effect).map((step) => ({
        ...step,
        secret: step.secret || this.session.secrets.has(step.args.text),
      }));
    }
    if (WATCHING.test(tool)) {
      const { ref, selector, by, row, timeout_ms } = given;
      const where = target || ref ? {} : { selector: selector?.replace(PINNED, ""), by, row };
      return [{ tool, args: { ...args, ...where, timeout_ms }, target, effect }];
    }
    if (tool === "browser_mouse") return [{ tool, args, effect }];
    if (tool === "browser_click" && target) {
      const { updated = [] } = reply.changes && "added" in reply.changes ? byNode(reply.changes) : {};
      const line = updated.find(({ element }) => element?.ref === target.ref);
      // A click would undo what another profile has already set.
      if (line && TOGGLES.test(target.role)) {
        return [{ tool: "browser_check", target, args: { checked: line.item.states.checked === true }, effect }];
      }
      if (/^(button|link|tab|menuitem|option)/.test(target.role)) Object.assign(args, { x: undefined, y: undefined });
    }
    const { text } = args;
    const isSecret = typeof text === "string" &&
      (touched.some(({ secret }) => secret) || this.session.secrets.has(text) ||
        asksForSecret((reply.answered as ActionResult["dialog"])?.message ?? ""));
    const to = tool === "browser_drag" && (given.to_ref ?? given.to_selector) ? second : undefined;
    return [{ tool, args, target, to, effect, ...isSecret && { secret: true } }];
  }
}

/** A form is a step for each field, as one field may appear only once another is set. */
function formSteps(given: Args, reply: Reply, touched: Seen[], effect?: Effect): Omit<Taken, "tab">[] {
  const asked = given.fields as { value: string }[];
  const steps = (reply.fields as { ref: string; value?: unknown }[]).map(
    ({ ref, value }, index): Omit<Taken, "tab"> => {
      const [target, text] = [touched.find((it) => it.ref === ref), asked[index]?.value];
      if (typeof value === "boolean") return { tool: "browser_check", target, args: { checked: value } };
      if (Array.isArray(value)) return { tool: "browser_select", target, args: { values: [text] } };
      return { tool: "browser_fill", target, args: { text }, secret: target?.secret };
    },
  );
  if (!given.submit) return steps;
  const button = touched.at(-1);
  const pressed = button?.role === "button"
    ? { tool: "browser_click", target: button, args: {} }
    : { tool: "browser_press", target: steps.at(-1)?.target, args: { key: "Enter" } };
  return [...steps, { ...pressed, effect }];
}
