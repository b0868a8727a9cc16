import { Deadline } from "../../../../cdp/deadline.ts";
import { ignore } from "../../../../cdp/errors.ts";
import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import type { Reply } from "../../../dispatch/tool.ts";
import { inPointer } from "../../../page/remote.ts";
import type { Tab } from "../../../page/tab.ts";
import type { Ask, Driver } from "../runs/driver.ts";
import { effectOf, type Evidence, readingOf } from "./effect.ts";
import { type Aftermath, judge, type Standard, tolerates } from "./judge.ts";
import { findLike } from "./likeness.ts";
import { Lists } from "./lists.ts";
import { argumentsOf, type Plan } from "./plan.ts";
import { shownPatterns } from "./postconditions.ts";
import { isOpen, RequestWatch } from "./requests.ts";
import {
  ANSWERING,
  ANY,
  causes,
  type Likeness,
  type Step,
  type Tolerances,
} from "../../../tools/automation/skill_format.ts";
import { Lookout } from "./troubles.ts";

const LOOK_MS = 50;
/** A new page is read only as far as its reply shows it. */
const WHOLE = { max_chars: 100_000 };

/** A step that code has made, and that can say more than a file can. */
export interface MadeStep extends Step, Pick<Standard, "isHarmless"> {
  /** Does the rest of the step before it is judged, such as answering a dialog or going on in a new tab. */
  finish?(reply: Reply, ask: Ask): Promise<void>;
  /** Its alerts and invalid fields are for the next step to judge, if they last. */
  alarmsLater?: boolean;
  /** No other request of the page's counts. */
  ownWritesOnly?: boolean;
  patienceMs?: number;
  /** What to do if it fails. */
  hint?: string;
}

/** What has followed a step so far. */
interface Trail extends Pick<Aftermath, "effects" | "settled"> {
  /** The step's target. */
  ref?: string;
}

/** One run of a skill. Disposing takes back the routes that it has set. */
export class Replay implements AsyncDisposable {
  readonly outputs: object[] = [];
  readonly startedAt: number = Date.now();
  readonly #tabs = new Map<number, Tab>();
  /** Tabs that no step of this run opened. */
  readonly #earlier: Set<Tab>;
  readonly #lookout = new Lookout();
  readonly #lists = new Lists();
  readonly #requests: RequestWatch;
  readonly #tolerated: Tolerances[];
  readonly #routes: unknown[] = [];
  #tab: Tab | undefined;
  /** The last action had not settled, so what the page writes now is still its doing. */
  #isBusy = false;

  constructor(readonly driver: Driver, readonly plan: Plan) {
    const { skill: { steps, tolerates = {} }, inputs, shown } = plan;
    this.#requests = new RequestWatch(driver.session);
    this.#earlier = new Set(driver.session.tabs.all);
    // What one step is to show may come as late as the next.
    const awaited = steps.flatMap(({ tool, args }) =>
      tool === "browser_expect" && args?.state !== "hidden" ? args?.text ?? [] : []
    );
    this.#tolerated = [tolerates, {
      alerts: [...steps.flatMap(({ expect }) => shownPatterns(expect)), ...awaited.map(String)],
    }];
    for (const [key, value] of Object.entries(inputs)) {
      if (!Object.hasOwn(shown, key) && !driver.session.secrets.isWanted(value)) driver.conceal(value);
    }
  }

  /** The tab of the latest step. */
  get tab(): Tab | undefined {
    return this.#tab && this.driver.session.tabs.latest(this.#tab);
  }

  get patienceMs(): number {
    return this.driver.client.config.timeoutMs ?? LIMITS.reachTimeoutMs;
  }

  /** Gives the arguments of the call that it made, and the reply. */
  async perform(step: MadeStep, number: number): Promise<{ args: Record<string, unknown>; reply: Reply }> {
    const { tool, target, to } = step;
    const args = argumentsOf(step, this.plan.inputs);
    const tab = this.#tab = await this.#tabFor(step);
    if (number === 1 && this.#earlier.has(tab)) {
      await this.#lookout.news(tab, this.driver.run.stop);
      this.#requests.skip(tab, Infinity);
    }
    if (target) args.ref = await this.#refOf(tab, target, args, tool === "browser_upload");
    if (to) args.to_ref = await this.#refOf(tab, to, {});
    const isCounted = this.plan.skill.steps.slice(number - 1).some(({ expect }) => expect?.row?.change);
    if (isCounted && causes(step)) await this.#lists.note(tab, this.driver.run.stop);
    const { ref } = args as { ref?: string };
    if (args.x !== undefined) delete args.ref;
    const { session } = this.driver;
    const answers = ANSWERING.includes(tool);
    const refused = session.writes?.refused ?? 0;
    const trail: Trail = { ref, effects: [], settled: true };
    const ask = (): Promise<Reply> => this.#ask(tool, { ...answers ? {} : WHOLE, ...args, tab: tab.targetId }, trail);
    let reply = await ask();
    if (tool === "browser_route" && reply.id) this.#routes.push(reply.id);
    if (step.finish) {
      await step.finish(reply, (name, given) => this.#ask(name, given, trail));
      this.#tabs.set(step.tab ?? 1, this.#tab = session.tabs.active ?? tab);
    }
    const isBlocked = this.#requests.isBlocked || (session.writes?.refused ?? 0) > refused;
    if (isBlocked && !step.tolerates?.requests?.includes(ANY)) {
      const hint = "The policy did not allow it; see --writes";
      throw new Failure("BLOCKED_BY_POLICY", { message: "Its write was refused", hint, outcome: "not_done" });
    }
    // Reading again does no harm, but a script may act.
    const rereads = answers && tool !== "browser_evaluate";
    const again = async (): Promise<Reply> => (trail.effects = [], reply = await ask());
    if (tool !== "browser_tabs") await this.#check(step, trail, rereads ? again : undefined);
    if (answers) {
      this.outputs.push({ step: number, ..."value" in reply ? { value: reply.value } : { text: reply.text } });
    }
    return { args, reply };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const { session: { routes }, client, caller } = this.driver;
    if (client !== caller.client || this.#routes.length === 0) return;
    await Deadline.run(LIMITS.reachTimeoutMs, (own) => routes.remove(({ id }) => this.#routes.includes(id), own))
      .catch(ignore);
  }

  async #tabFor({ tool, tab: number = 1, args }: Step): Promise<Tab> {
    const { session: { tabs }, run } = this.driver;
    const known = this.#tabs.get(number);
    if (known) return tabs.latest(known);
    const isOpened = (tab: Tab): boolean =>
      !this.#earlier.has(tab) && !this.#tabs.values().some((it) => it.queue === tab.queue);
    let tab = number === 1 ? tabs.active : undefined;
    if (!tab && (number === 1 || (tool === "browser_navigate" && args?.url))) {
      tab = tabs.find((await this.driver.call("browser_tabs", { action: "new" })).targetId as string);
    }
    tab ??= await run.stop.attempt(
      this.patienceMs,
      (deadline) => tabs.added.until(() => tabs.all.find(isOpened), deadline),
    );
    if (!tab) {
      throw new Failure("TAB_NOT_FOUND", {
        message: "The tab that it works in did not open",
        hint: "Record the skill again",
      });
    }
    this.#tabs.set(number, tab);
    return tab;
  }

  /** The action then goes by the ref, which cannot come to mean another element. */
  #refOf(tab: Tab, wanted: Likeness, { x, y }: { x?: unknown; y?: unknown }, hidden = false): Promise<string> {
    return this.driver.look(tab, async (attempt) => {
      const { deadline } = attempt;
      const { handle, ref: found } = await findLike(attempt, wanted, this.plan, hidden);
      const ref = (await tab.observer.show([handle], deadline))[0]?.element?.ref ?? found;
      if (
        typeof x !== "number" || typeof y !== "number" ||
        (await inPointer(tab.doc, deadline).at({ x, y }))?.id === handle.id
      ) return ref;
      throw new Failure("ELEMENT_NOT_FOUND", {
        message: `Cannot find it at ${x}, ${y}`,
        hint: "Record the skill again",
      });
    });
  }

  /** Makes a call, and adds what came of it to a step's trail. */
  async #ask(tool: string, args: object | undefined, trail: Trail): Promise<Reply> {
    const { driver, driver: { session: { secrets } } } = this;
    let heard: Evidence | undefined;
    const hear = (evidence: Evidence): void => void (heard = evidence);
    const reply = await driver.call(tool, args, undefined, { isJudged: true, onRecord: hear, onView: hear });
    const record = heard ?? { downloads: (reply as Evidence).downloads };
    // That dialog has now been answered.
    if (tool === "browser_dialog") { for (const effect of trail.effects) effect.dialog = undefined; }
    trail.effects.push(
      !heard && ANSWERING.includes(tool) ? readingOf(reply) : secrets.mask(effectOf(record, trail.ref)),
    );
    trail.settled &&= !record.pending?.length;
    this.#requests.add(record, this.tab as Tab);
    return reply;
  }

  /** Waits for all that must follow a step, and fails at the first thing that must not. */
  async #check(step: MadeStep, trail: Trail, again?: () => Promise<Reply>): Promise<void> {
    const { driver: { run: { stop }, session: { downloads } }, plan: { inputs, skill: { reads } } } = this;
    const { expect = {}, isHarmless, patienceMs = this.patienceMs } = step;
    const standard = { expect, tolerated: [...this.#tolerated, step.tolerates ?? {}], inputs, reads, isHarmless };
    const tab = this.tab as Tab;
    const downloaded = downloads.history.last;
    for (const end = Date.now() + patienceMs;;) {
      const isLate = Date.now() >= end;
      const troubles = await this.#lookout.news(tab, stop, step.alarmsLater);
      this.#requests.catchUp(tab, this.#isBusy);
      this.#isBusy = !trail.settled;
      // A dialog stops the page, which learns of no answer until a later step has closed it.
      const isAsking = tab.dialogs.pending !== undefined;
      const requests = (await this.#requests.answers(patienceMs, stop))
        .filter((it) => (it.made || !step.ownWritesOnly) && !(isAsking && isOpen(it)));
      const listing = expect.row && await this.#lists.compare(tab, stop);
      const objection = judge({ ...troubles, ...trail, requests, listing, url: tab.url }, standard);
      if (!objection) return this.#requests.forgetEnded((request) => tolerates(standard, "requests", request));
      if (objection.final || isLate || tab.failure || isAsking) {
        throw new Failure("STEP_FAILED", {
          message: `It was done, but ${objection.reason}`,
          hint: step.hint ?? "Look at the page. If it is right, edit the step's expect or tolerates",
          outcome: "done",
        });
      }
      await stop.sleep(LOOK_MS);
      if (again) await again();
      else {
        await this.#ask("browser_snapshot", { diff: true, tab: tab.targetId, ...WHOLE }, trail).catch(ignore);
        const download = downloads.history.last > downloaded;
        trail.effects.push({ ...effectOf({ dialog: tab.dialogs.pending }), download });
      }
    }
  }
}
