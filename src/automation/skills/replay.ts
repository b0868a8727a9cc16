import { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip } from "../../base/text.ts";
import type { Reply } from "../../dispatch/tool.ts";
import { inPointer } from "../../page/remote.ts";
import type { Tab } from "../../page/tab.ts";
import type { Driver } from "../runs/driver.ts";
import { effectOf, readingOf } from "./effect.ts";
import { findLike } from "./likeness.ts";
import { matches } from "./pattern.ts";
import { argumentsOf, type Plan } from "./plan.ts";
import { contradiction, lacking, shownPatterns } from "./postconditions.ts";
import { ANSWERING, type Likeness, type Step, type Tolerances } from "./skill.ts";
import { Lookout, untolerated } from "./troubles.ts";

const LOOK_MS = 50;
/** Postconditions are read from replies, which must not have been cut before it. */
const WHOLE = { max_chars: 100_000 };

/** One run of a skill. Disposing takes back the routes that it has set. */
export class Replay implements AsyncDisposable {
  readonly outputs: object[] = [];
  readonly startedAt: number = Date.now();
  readonly #tabs = new Map<number, Tab>();
  /** Tabs that no step of this run opened. */
  readonly #earlier: Set<Tab>;
  readonly #lookout = new Lookout();
  readonly #tolerated: Tolerances[];
  readonly #routes: unknown[] = [];
  #tab: Tab | undefined;

  constructor(readonly driver: Driver, readonly plan: Plan) {
    const { skill: { steps, tolerates = {} }, inputs, shown } = plan;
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

  /** Gives the call that it made. */
  async perform(step: Step, number: number): Promise<Record<string, unknown>> {
    const { tool, target, to } = step;
    const args = argumentsOf(step, this.plan.inputs);
    const tab = this.#tab = await this.#tabFor(step);
    if (number === 1 && this.#earlier.has(tab)) await this.#lookout.news(tab, this.driver.run.stop);
    if (target) args.ref = await this.#refOf(tab, target, args, tool === "browser_upload");
    if (to) args.to_ref = await this.#refOf(tab, to, {});
    const { ref } = args as { ref?: string };
    if (args.x !== undefined) delete args.ref;
    const answers = ANSWERING.includes(tool);
    const ask = (): Promise<Reply> => this.driver.call(tool, { ...answers ? {} : WHOLE, ...args, tab: tab.targetId });
    let reply = await ask();
    if (tool === "browser_route" && reply.id) this.#routes.push(reply.id);
    // Reading again does no harm, but a script may act.
    const again = answers && tool !== "browser_evaluate" ? async () => reply = await ask() : undefined;
    if (tool !== "browser_tabs") await this.#check(step, reply, ref, again);
    if (answers) {
      this.outputs.push({ step: number, ..."value" in reply ? { value: reply.value } : { text: reply.text } });
    }
    return args;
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

  /** Waits for all that must follow a step, and fails at the first thing that must not. */
  async #check(step: Step, reply: Reply, ref: string | undefined, again?: () => Promise<Reply>): Promise<void> {
    const { driver, plan: { inputs } } = this;
    const { expect = {}, expect: { requests: needed = [] } = {}, tolerates = {} } = step;
    const tab = this.tab as Tab;
    let effects = [effectOf(reply, ref), ...ANSWERING.includes(step.tool) ? [readingOf(reply)] : []];
    const downloads = driver.session.downloads.history.last;
    for (const end = Date.now() + this.patienceMs;;) {
      const troubles = await this.#lookout.news(tab, driver.run.stop);
      const wrong = contradiction(effects, expect, inputs) ??
        untolerated(troubles, [...this.#tolerated, tolerates], needed, inputs);
      const unanswered = troubles.requests.find(({ request, status, error }) =>
        !status && !error && needed.some((it) => matches(it, inputs, request))
      );
      const missing = wrong ?? lacking(effects, tab.url, expect, inputs) ??
        (unanswered && `the server did not answer ${clip(unanswered.request, 100)}`);
      if (!missing) return;
      if (wrong || Date.now() >= end || tab.failure || effects.at(-1)?.dialog !== undefined) {
        throw new Failure("STEP_FAILED", {
          message: `It was done, but ${missing}`,
          hint: "Look at the page. If it is right, edit the step's expect or tolerates",
          outcome: "done",
        });
      }
      await driver.run.stop.sleep(LOOK_MS);
      if (again) {
        effects = [readingOf(await again())];
        continue;
      }
      const later = await driver.call("browser_snapshot", { diff: true, tab: tab.targetId, ...WHOLE }).catch(ignore);
      const effect = effectOf({ ...later, text: `\n${later?.text ?? ""}` });
      const download = driver.session.downloads.history.last > downloads;
      effects.push({
        ...effect,
        changed: effect.changed || effect.arrived,
        dialog: tab.dialogs.pending?.message,
        download,
      });
    }
  }
}
