import { Deadline } from "../../../cdp/deadline.ts";
import { ignore, tolerate } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { Handle } from "../../../cdp/world.ts";
import type { Ledger } from "../../base/ledger.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Field } from "../../injected/action/fields.ts";
import { type Diff, filtered, isChanged, noDiff, withoutTicks } from "../../snapshot/diff.ts";
import type { Line } from "../../snapshot/line.ts";
import type { Attempt } from "../attempt.ts";
import type { Expectation } from "../observe/capture.ts";
import type { Found } from "../refs/target.ts";
import { type Crossed, inCommit, inPrepare } from "../remote.ts";
import type { Tab } from "../tab.ts";
import { Effects } from "./effects.ts";
import type { Pending } from "./record.ts";
import { settle, type Settled } from "./settler.ts";

// What one action knows, from its start to its reply. Its inputs are sent by `perform`.

export type FieldState = Crossed<Field>;

/** What an action says of itself. */
export interface Done {
  /** As in `clicked button "Pay" [ref=e3]`. */
  summary: string;
  /** Whether what it causes starts only with the next frame, as scrolling does. */
  afterFrame?: boolean;
  /** It only entered text in the elements that it touched. */
  typed?: boolean;
  /** Runs once the page has settled, to read back what the action set. */
  verify?(): Promise<Partial<Done>>;
  value?: string | boolean | string[];
}

export interface ActionOptions {
  humanize: boolean;
  /** The debugger stops at its events. */
  isTraced?: boolean;
  /** Nobody will be shown what changed. */
  quiet: boolean;
  /** Whether to wait for what it causes. */
  settles: boolean;
  /** The page cannot be asked anything first, as it is behind a dialog or about to be left. */
  start?: "resumed" | "leaving";
}

export class Action implements Attempt, Disposable {
  readonly tab: Tab;
  readonly deadline: Deadline;
  readonly ledger: Ledger;
  readonly humanize: boolean;
  readonly effects: Effects;
  /** The elements that it has acted on. The first is its target. */
  readonly touched: Found[] = [];
  /** The documents whose clocks it has marked. */
  readonly begun = new Set<Doc>();
  /** The documents whose guards await its input. */
  readonly armed = new Set<Doc>();
  readonly isBrisk: boolean | undefined;
  reachMs: number;
  title = "";
  /** What had changed before it, since the caller last saw the page. */
  earlier: Diff | undefined;
  /** Whether `earlier` is whole. */
  isCaughtUp: boolean;
  /** Whether it has scrolled or moved the pointer, which is no input, but which the page may answer. */
  hasStirred = false;
  /** What its latest wait has learned of the page, if nothing has happened since. */
  expected: Expectation | undefined;
  /** The wait that came with its latest input, and the field that was read with that. Each is used once. */
  #settled: { pending?: Pending[]; field?: { id: number; state?: FieldState }; suggests?: boolean } = {};
  readonly #witnessed = new Set<string>();
  readonly #hopeless = Promise.withResolvers<Pending>();

  constructor(readonly call: Attempt, readonly options: ActionOptions) {
    ({ tab: this.tab, deadline: this.deadline, ledger: this.ledger, reachMs: this.reachMs, isBrisk: this.isBrisk } =
      call);
    this.humanize = options.humanize;
    this.effects = new Effects(this.tab, options.start === "resumed");
    this.isCaughtUp = options.quiet || options.start !== undefined;
    if (options.start === "resumed") this.begun.add(this.tab.doc);
  }

  /** Marks the page's clock, and sets apart what the page has changed by itself. `prepare` does this unasked. */
  async begin(): Promise<void> {
    const { tab, deadline } = this;
    if (this.begun.size > 0) return;
    const dirty = await tab.observer.steady(deadline, () => this.mark(tab.doc));
    if (dirty || tab.observer.isBehind) await this.catchUp();
    this.isCaughtUp = true;
  }

  /** Marks a document's clock, and says whether it has changed since it was captured. */
  async mark(doc: Doc): Promise<boolean> {
    const { tab, deadline, options } = this;
    const [{ now, title, dirty }] = await Promise.all([
      inPrepare(doc, deadline).begin(),
      doc === tab.doc && !options.start && tab.observer.survey(deadline),
    ]);
    if (this.begun.add(doc).size > 1) return dirty;
    [this.title, this.effects.since, tab.actedAt] = [title, now, now];
    if (!this.isCaughtUp) this.earlier = tab.observer.baseline.take();
    return dirty;
  }

  async catchUp(): Promise<void> {
    const { tab: { observer }, deadline } = this;
    if (this.isCaughtUp) return;
    this.isCaughtUp = true;
    if (!observer.hasShown) return await observer.steady(deadline, () => observer.refresh(deadline, { cause: "page" }));
    if (this.earlier) observer.baseline.keep(this.earlier);
    this.earlier = undefined;
    this.earlier = await observer.steady(deadline, () => observer.changes({ cause: "page" }, deadline));
  }

  /** Notes an element that is about to be acted on, so that its surroundings are compared afterwards. True the first time. */
  async touch(found: Found): Promise<boolean> {
    if (this.touched.some(({ handle }) => handle.doc === found.handle.doc && handle.id === found.handle.id)) {
      return false;
    }
    this.touched.push(found);
    if (!this.#witnessed.has(found.ref)) await this.call.witness?.(found);
    this.#witnessed.add(found.ref);
    return true;
  }

  /** Sends input. Every effect of an action on the page goes through here, which is how its outcome is known. */
  async input<T>(send: () => Promise<T>): Promise<T> {
    const { tab, deadline } = this;
    if (!this.options.start) await this.begin();
    if (this.ledger.outcome === "not_done" && this.armed.size === 0 && !this.options.start) {
      await inPrepare(tab.doc, deadline).expectInput().catch(tolerate("context"));
    }
    [this.#settled, this.expected] = [{}, undefined];
    return await this.ledger.send(send);
  }

  /** Has the next wait end by committing a field. With no wait to come, that is done at once. */
  commit({ handle }: Found): void {
    const page = inCommit(handle.doc, this.deadline);
    Promise.all([page.expect(handle), !this.options.settles && page.run(true)]).catch(ignore);
  }

  /** Waits for what the latest input has caused, in the call that also says where it landed. */
  async finish(field?: Handle): Promise<Settled> {
    const settled = await this.#wait(false, field);
    const { pending, suggests } = settled;
    this.#settled = { pending, suggests, field: field && { id: field.id, state: settled.field } };
    return settled;
  }

  /** Waits for what the action has caused so far, and returns what is still pending when the time for that is up. */
  async settle(afterFrame = false): Promise<Pending[]> {
    const { pending, field } = this.#settled;
    this.#settled = pending ? { field } : {};
    return pending ?? (await this.#wait(afterFrame)).pending;
  }

  /** A field as the latest wait left it, if it was read along with that. */
  settledField({ id }: Handle): FieldState | undefined {
    const { pending, field } = this.#settled;
    return field?.id === id && !pending ? field.state : undefined;
  }

  /** Whether the wait that came with the latest input has found that its field has no suggestions. */
  get hasNoSuggestions(): boolean {
    return this.#settled.suggests === false;
  }

  /** Ends every wait, as one thing will stay pending however long it lasts. */
  giveUpWaiting(pending: Pending): void {
    this.#hopeless.resolve(pending);
  }

  async #wait(afterFrame: boolean, field?: Handle): Promise<Settled> {
    const acted = this.ledger.outcome !== "not_done";
    const settled = await settle(this.effects, { acted, afterFrame, field }, this.deadline, this.#hopeless.promise);
    this.expected = settled.expected;
    return settled;
  }

  /** What the action has changed, and how many lines have only ticked. `typed`: it only entered text. */
  async changes(typed = false): Promise<{ title: string; diff: Diff; earlier?: Diff; ticks: number }> {
    const { tab: { observer }, deadline, effects } = this;
    const near = this.touched.map(({ entry, handle }) =>
      entry.id === handle.id ? handle : new Handle(handle.doc, entry.id)
    );
    const [title, all] = await Promise.all([
      observer.title(deadline),
      observer.changes({ near, typed, expected: this.expected }, deadline),
    ]);
    const { earlier } = this;
    this.earlier = undefined;
    // A call that sent no input, such as a wait, may be watching a clock or a counter, so those stay in its diff.
    if (this.ledger.outcome === "not_done") return { title, diff: all, earlier, ticks: 0 };
    const isOwn = ({ handle: { doc } }: Line): boolean =>
      near.some((it) => it.doc === doc) || !effects.rotates(doc.frame);
    const ownPart = (diff: Diff): { diff: Diff; count: number } => withoutTicks(filtered(diff, isOwn));
    const rotated = [...all.added, ...all.updated].filter((line) => !isOwn(line)).length;
    const [now, before] = [ownPart(all), ownPart(earlier ?? noDiff())];
    return { title, diff: now.diff, earlier: before.diff, ticks: Math.max(now.count, before.count) + rotated };
  }

  disarm(): void {
    for (const doc of this.armed) {
      Deadline.run(LIMITS.defaultTimeoutMs, (own) => inPrepare(doc, own).abandon()).catch(ignore);
    }
    this.armed.clear();
  }

  [Symbol.dispose](): void {
    this.disarm();
    this.effects[Symbol.dispose]();
    // A failed action has not reported the changes from before it, so the next reply must.
    if (this.earlier && isChanged(this.earlier)) this.tab.observer.baseline.keep(this.earlier);
  }
}
