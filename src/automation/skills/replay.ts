import { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { Ledger } from "../../base/ledger.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip } from "../../base/text.ts";
import { parseArguments } from "../../dispatch/arguments.ts";
import { toFailure } from "../../dispatch/failures.ts";
import type { Call, Reply, Tool } from "../../dispatch/tool.ts";
import { dialogOpen } from "../../page/dialogs.ts";
import { inPointer } from "../../page/remote.ts";
import type { Tab } from "../../page/tab.ts";
import type { Driver } from "../runs/driver.ts";
import type { Job } from "../runs/runs.ts";
import { mapStrings, TEXT_ARGUMENTS } from "./compose.ts";
import { describeLikeness, findLike } from "./likeness.ts";
import { filled, type Inputs } from "./pattern.ts";
import { contradiction, effectOf, lacking } from "./postconditions.ts";
import { ANSWERING, type Likeness, type Skill, type Step } from "./skill.ts";

const LOOK_MS = 50;
const VIEW = { max_chars: 3000 };
/** Postconditions are read from replies, which must not have been cut before it. */
const WHOLE = { max_chars: 100_000 };

export function describeStep({ tool, target, to, args }: Step, inputs: Inputs = {}): string {
  const detail = [args?.url, args?.key, args?.action].find((it) => typeof it === "string");
  const parts = [
    tool.replace("browser_", ""),
    detail && clip(filled(detail, inputs), 100),
    target && describeLikeness(target, inputs),
  ];
  return [...parts, to && `to ${describeLikeness(to, inputs)}`].filter(Boolean).join(" ");
}

function argumentsOf({ args = {} }: Step, inputs: Inputs): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(args).map(([key, value]) => {
      // An input is one part of an address, unless the address starts with it.
      const encode = key === "url"
        ? (it: string, at: number): string => at === 0 ? it : encodeURIComponent(it.toWellFormed())
        : undefined;
      return [key, TEXT_ARGUMENTS.includes(key) ? mapStrings(value, (text) => filled(text, inputs, encode)) : value];
    }),
  );
}

/** One run of a skill. */
class Replay {
  readonly #tabs = new Map<number, Tab>();
  /** Tabs that no step of this run opened. */
  readonly #earlier: Set<Tab>;
  #tab: Tab | undefined;
  readonly outputs: object[] = [];

  constructor(readonly driver: Driver, readonly inputs: Inputs) {
    this.#earlier = new Set(driver.session.tabs.all);
  }

  get #patienceMs(): number {
    return this.driver.client.config.timeoutMs ?? LIMITS.reachTimeoutMs;
  }

  async perform(step: Step, number: number): Promise<void> {
    const { tool, target, to } = step;
    const args = argumentsOf(step, this.inputs);
    const tab = this.#tab = await this.#tabFor(step);
    if (target) args.ref = await this.#refOf(tab, target, args, tool === "browser_upload");
    if (to) args.to_ref = await this.#refOf(tab, to, {});
    const { ref } = args as { ref?: string };
    if (args.x !== undefined) delete args.ref;
    const answers = ANSWERING.includes(tool);
    const reply = await this.driver.call(tool, { ...answers ? {} : WHOLE, ...args, tab: tab.targetId });
    if (answers) {
      this.outputs.push({ step: number, ..."value" in reply ? { value: reply.value } : { text: reply.text } });
    }
    if (!answers && tool !== "browser_tabs") await this.#check(step, reply, ref);
  }

  /** What the page is like now, for whoever must find out why the run stopped. */
  async view(): Promise<{ url?: string; title?: string; view: string }> {
    const tab = this.#tab && this.driver.session.tabs.latest(this.#tab);
    if (!tab) return { view: "" };
    const look = (deadline: Deadline): Promise<Reply> =>
      this.driver.call("browser_snapshot", { ...VIEW, tab: tab.failure ? undefined : tab.targetId }, deadline);
    const { url = tab.url, title, text } = await Deadline.run(LIMITS.reachTimeoutMs, look).catch((failure) =>
      ({ text: failure.message }) as Reply
    );
    return { url: url as string, title: title as string | undefined, view: text.replace(/ cursor=c\d+$/, "") };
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
      this.#patienceMs,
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

  /** It only looks, in the tab's turn. The action then goes by the ref, which cannot come to mean another element. */
  async #refOf(tab: Tab, wanted: Likeness, { x, y }: { x?: unknown; y?: unknown }, hidden = false): Promise<string> {
    using deadline = this.driver.run.stop.within(this.#patienceMs + LIMITS.defaultTimeoutMs);
    using _turn = await tab.queue.turn(deadline);
    using _dialog = tab.dialogs.opened.on((dialog) => deadline.end(dialogOpen(dialog)));
    if (tab.dialogs.pending) throw dialogOpen(tab.dialogs.pending);
    try {
      const attempt = { tab, deadline, reachMs: this.#patienceMs, ledger: new Ledger() };
      const { handle, ref: found } = await findLike(attempt, wanted, this.inputs, hidden);
      const ref = (await tab.observer.show([handle], deadline))[0]?.element?.ref ?? found;
      if (
        typeof x !== "number" || typeof y !== "number" ||
        (await inPointer(tab.doc, deadline).at({ x, y }))?.id === handle.id
      ) return ref;
      throw new Failure("ELEMENT_NOT_FOUND", {
        message: `Cannot find it at ${x}, ${y}`,
        hint: "Record the skill again",
      });
    } finally {
      tab.release();
    }
  }

  async #check({ expect = {} }: Step, reply: Reply, ref: string | undefined): Promise<void> {
    const { driver, inputs } = this;
    const tab = driver.session.tabs.latest(this.#tab as Tab);
    const effects = [effectOf(reply, ref)];
    const downloads = driver.session.downloads.history.last;
    for (const end = Date.now() + this.#patienceMs;;) {
      const wrong = contradiction(effects, expect, inputs);
      const missing = wrong ?? lacking(effects, tab.url, expect, inputs);
      if (!missing) return;
      if (wrong || Date.now() >= end || tab.failure || effects.at(-1)?.dialog !== undefined) {
        throw new Failure("STEP_FAILED", {
          message: `It was done, but ${missing}`,
          hint: "Look at the page, or edit the step's expect",
          outcome: "done",
        });
      }
      await driver.run.stop.sleep(LOOK_MS);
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

function inputsFor({ name, parameters }: Skill, given: Inputs): Inputs {
  const names = Object.keys(parameters);
  const refuse = (why: string): Failure =>
    invalid(`Cannot run the skill ${JSON.stringify(name)}: ${why}`, `Its inputs are: ${names.join(", ") || "none"}`);
  const unknown = Object.keys(given).find((key) => !names.includes(key));
  if (unknown !== undefined) throw refuse(`it has no input ${JSON.stringify(clip(unknown, 60))}`);
  const missing = names.filter((key) => !Object.hasOwn(given, key) && parameters[key]?.default === undefined);
  if (missing.length > 0) throw refuse(`it needs ${missing.join(", ")}`);
  return Object.fromEntries(
    names.map((key) => [key, Object.hasOwn(given, key) ? given[key] as string : parameters[key]?.default as string]),
  );
}

/** Checks the inputs and every step, so that a mistake in a late one is not found after the early ones have acted. */
export function planSkill(id: string, skill: Skill, given: Inputs, { tools }: Pick<Call, "tools">): Job {
  const inputs = inputsFor(skill, given);
  const { steps, parameters } = skill;
  const isSecret = (key: string): boolean => parameters[key]?.secret === true;
  const shown = Object.fromEntries(Object.entries(inputs).filter(([key]) => !isSecret(key)));
  for (const [index, step] of steps.entries()) {
    try {
      parseArguments(tools.catalog.get(step.tool) as Tool, argumentsOf(step, inputs));
    } catch (error) {
      throw Object.assign(error as Failure, {
        message: `Step ${index + 1} of the skill is wrong. ${(error as Failure).message}`,
      });
    }
  }
  return {
    kind: "skill",
    name: id,
    totalSteps: steps.length,
    async work(driver) {
      const { run } = driver;
      const replay = new Replay(driver, inputs);
      for (const [key, value] of Object.entries(inputs)) {
        if (isSecret(key) && !driver.session.secrets.isWanted(value)) driver.conceal(value);
      }
      for (const [index, step] of steps.entries()) {
        const what = describeStep(step, shown);
        try {
          await replay.perform(step, index + 1);
        } catch (error) {
          const { code, message: reason, hint, outcome } = toFailure(error);
          const page = run.stop.reason ? {} : await replay.view();
          run.setResult({ success: false, failedStep: index + 1, reason, ...page, outputs: replay.outputs });
          const message = `The skill stopped at step ${index + 1} of ${steps.length}, ${what}. ${reason}`;
          throw new Failure(code, { message, hint, outcome, details: { step: index + 1, reason, ...page } });
        }
        run.advance(what);
      }
      run.setResult({ success: true, ...await replay.view(), outputs: replay.outputs });
      return "succeeded";
    },
  };
}
