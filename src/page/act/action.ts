import { Deadline } from "../../../cdp/deadline.ts";
import { ignore, tolerate } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import type { Point } from "../../../cdp/geometry.ts";
import { Handle } from "../../../cdp/world.ts";
import type { Ledger } from "../../base/ledger.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Field } from "../../injected/fields.ts";
import type { PrepareOptions } from "../../injected/prepare.ts";
import { type Diff, isChanged, noDiff, withoutTicks } from "../../snapshot/diff.ts";
import type { Line } from "../../snapshot/line.ts";
import { type Attempt, Obstacle, persist } from "../attempt.ts";
import { staleRef } from "../refs/stale.ts";
import { type Found, locate, notActionable, replacementFor, type Target } from "../refs/target.ts";
import { type Crossed, inCommit, inFields, inFinish, inGuard, inPointer, inPrepare } from "../remote.ts";
import type { Tab } from "../tab.ts";
import { aimOptions, obstacleOf, throughFrames } from "./actionability.ts";
import type { Pending } from "./record.ts";
import { Settler } from "./settler.ts";

// An action has four phases, of one round trip each: prepare, input, finish and observe. One with several inputs,
// such as choosing from a drawn list, repeats the first three.

export type FieldState = Crossed<Field>;
export type Intent = Pick<PrepareOptions, "purpose" | "field">;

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

export interface Prepared {
  found: Found;
  field?: FieldState;
  /** In the tab's viewport. Undefined if it was not aimed at. */
  point?: Point;
  /** The documents whose guards are armed, innermost first. */
  guards: Doc[];
  /** It is there only for screen readers. */
  speck?: boolean;
}

export interface Delivery {
  /** No input follows, so the final wait can travel with the guard's verdict. */
  last?: boolean;
  /** Read the target as a field, straight after the input. */
  reads?: boolean;
  /** Commit the target's value once the page has settled. */
  commits?: boolean;
  /** It is a plain click, which script can give to a control that no pointer can reach. */
  plain?: boolean;
  /** The first try, if it has been prepared already. */
  prepared?: Prepared;
}

export interface ActionOptions {
  humanize: boolean;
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
  readonly settler: Settler;
  /** The elements that it has acted on. The first is its target. */
  readonly touched: Found[] = [];
  reachMs: number;
  title = "";
  /** What had changed before it, since the caller last saw the page. */
  earlier: Diff | undefined;
  readonly #begun = new Set<Doc>();
  readonly #witnessed = new Set<string>();
  readonly #armed = new Set<Doc>();
  #caughtUp: boolean;
  /** Whether it has scrolled or moved the pointer, which the page may answer. */
  #stirred = false;
  #settling: Promise<Pending[]> | undefined;
  #settled: { id: number; field: Promise<FieldState | undefined> } | undefined;

  constructor(readonly call: Attempt, readonly options: ActionOptions) {
    ({ tab: this.tab, deadline: this.deadline, ledger: this.ledger, reachMs: this.reachMs } = call);
    this.humanize = options.humanize;
    this.settler = new Settler(this.tab, this.ledger, options.start === "resumed");
    this.settler.since = this.tab.actedAt;
    this.#caughtUp = options.quiet || options.start !== undefined;
    if (options.start === "resumed") this.#begun.add(this.tab.doc);
  }

  /** Prepares, sends guarded input and finishes. It aims again only if the page saw none of the input. */
  deliver(
    target: Target,
    purpose: "press" | "keys",
    send: (point: Point) => Promise<unknown>,
    delivery: Delivery = {},
  ): Promise<Prepared & { point: Point }> {
    return persist(this, async (tries) => {
      const prepared = (tries === 0 && delivery.prepared) || await this.prepare(target, { purpose }, tries);
      if (prepared instanceof Obstacle) return prepared;
      const { found, point = { x: 0, y: 0 } } = prepared;
      if (prepared.speck) {
        if (!delivery.plain) return obstacleOf(this, found, { obstacle: "speck" });
        await this.input(() => inPointer(found.handle.doc, this.deadline).activate(found.handle));
        return { ...prepared, point };
      }
      const navigations = this.tab.page.navigation.serial;
      await this.input(() => send(point));
      const { landed, field } = await this.#finish(prepared, navigations, delivery);
      if (landed) return { ...prepared, point, field };
      this.tab.page.mouse.abandon();
      return obstacleOf(this, found, { obstacle: purpose === "press" ? "elusive" : "unfocused" });
    });
  }

  // Phase 1: prepare.

  /** Marks the page's clock, and sets apart what the page has changed by itself. `prepare` does this unasked. */
  async begin(): Promise<void> {
    const { tab, deadline } = this;
    if (this.#begun.size > 0) return;
    const dirty = await tab.observer.steady(deadline, () => this.mark(tab.doc));
    if (dirty || tab.observer.isBehind) await this.#catchUp();
    this.#caughtUp = true;
  }

  /** Marks a document's clock, and says whether it has changed since it was captured. */
  async mark(doc: Doc): Promise<boolean> {
    const { tab, deadline, options } = this;
    const [{ now, title, dirty }] = await Promise.all([
      inPrepare(doc, deadline).begin(),
      doc === tab.doc && !options.start && tab.observer.survey(deadline),
    ]);
    if (this.#begun.add(doc).size > 1) return dirty;
    [this.title, this.settler.since, tab.actedAt] = [title, now, now];
    if (!this.#caughtUp) this.earlier = tab.observer.takeUnreported();
    return dirty;
  }

  async #catchUp(): Promise<void> {
    const { tab: { observer }, deadline } = this;
    if (this.#caughtUp) return;
    this.#caughtUp = true;
    if (!observer.hasShown) return await observer.steady(deadline, () => observer.refresh(deadline, "page"));
    if (this.earlier) observer.putBack(this.earlier);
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

  /** One try at making sure of the target, aiming at it, and focusing it and arming the guard if `intent` needs that. */
  async prepare(target: Target, intent: Intent, tries: number): Promise<Prepared | Obstacle> {
    const { tab, deadline } = this;
    const found = await locate(this, target);
    if (found instanceof Obstacle) return found;
    const { entry, handle, handle: { doc }, target: { row, derived } } = found;
    if (this.#begun.size === 0 && (doc !== tab.doc || tab.observer.isBehind)) {
      await this.begin();
      return await this.prepare(target, intent, tries);
    }
    const wasTouched = !await this.touch(found);
    const aim = await aimOptions(this, found, intent.purpose, tries);
    const [, result] = await Promise.all([
      !this.#begun.has(doc) && this.mark(doc),
      inPrepare(doc, deadline).prepare(handle, {
        ...intent,
        ...aim,
        identity: row ? { row } : !entry.watched ? "any" : derived ? "found" : "seen",
        ownChanges: this.#stirred || this.ledger.outcome !== "not_done",
        wantsClean: !this.#caughtUp,
      }),
    ]);

    if (!("obstacle" in result)) {
      this.#caughtUp = true;
      const { field, point } = result;
      const guards = point && (aim.purpose === "press" || aim.purpose === "keys") ? [doc] : [];
      for (const armed of guards) this.#armed.add(armed);
      const placed = point &&
        await throughFrames(this, doc, point, aim.purpose, (outer) => (guards.push(outer), this.#armed.add(outer)));
      if (!placed || !("obstacle" in placed)) return { found, field, point: placed, guards };
      this.#disarm();
      return obstacleOf(this, found, placed);
    }
    // It may not be the target after all.
    if (/^(dirty|gone|changed)$/.test(result.obstacle) && !wasTouched) this.touched.pop();
    if (result.obstacle === "dirty") {
      await this.#catchUp();
      return await this.prepare(target, intent, tries);
    }
    if (result.obstacle === "gone") {
      const instead = await replacementFor(this, found, target);
      if (target.ref) return await this.prepare(instead, intent, tries);
    }
    if (result.obstacle === "changed") {
      await tab.observer.current(doc, deadline, true);
      if (!row) tab.around.refs.retire(entry);
      // A query promised no particular element, so it is run again.
      if (target.ref) throw await staleRef(tab, target.ref, deadline, row);
    }
    this.#stirred ||= result.obstacle === "scrolled";
    // A field that cannot be reached yet can still be told what it is.
    if (result.field) return { found, field: result.field, guards: [] };
    return result.obstacle === "speck" ? { found, guards: [], speck: true } : obstacleOf(this, found, result);
  }

  /** Waits until the target is sure, and can be reached by the pointer (`rest`) or be given a value (`set`). */
  async reach(target: Target, purpose: "rest" | "set" | "check"): Promise<Prepared & { point: Point }> {
    const prepared = await persist(this, (tries) => this.prepare(target, { purpose }, tries));
    return { ...prepared, point: prepared.point ?? { x: 0, y: 0 } };
  }

  // Phase 2: input.

  /** Sends input. Every effect of an action on the page goes through here, which is how its outcome is known. */
  async input<T>(send: () => Promise<T>): Promise<T> {
    const { tab, deadline } = this;
    if (!this.options.start) await this.begin();
    if (this.ledger.outcome === "not_done" && this.#armed.size === 0 && !this.options.start) {
      await inPrepare(tab.doc, deadline).expectInput().catch(tolerate("context"));
    }
    tab.observer.disturb();
    this.#settling = this.#settled = undefined;
    return await this.ledger.send(send);
  }

  /** Moves the pointer at a person's pace. That is no input, but the page may answer it. */
  async glide(to: Point): Promise<void> {
    this.#stirred = true;
    await this.tab.page.mouse.glide(to, this.deadline);
  }

  // Phase 3: finish.

  /** Asks the guards where the input landed. */
  async #finish(
    { found, guards }: Prepared,
    navigations: number,
    { last, reads, commits }: Delivery,
  ): Promise<{ landed: boolean; field?: FieldState }> {
    const { tab, deadline, ledger } = this;
    const { handle } = found;
    const ifThere = tolerate("context", "node", "detached");
    const asked = Promise.all([
      Promise.all(guards.map((doc) => inGuard(doc, deadline).verdict().catch(ifThere))),
      reads ? inFields(handle.doc, deadline).read(handle).catch(ifThere) : undefined,
    ]);
    if (commits) this.commit(found);
    if (last && this.options.settles) this.#settleEarly(reads ? handle : undefined);
    const [verdicts, field] = await asked;
    this.#armed.clear();
    if (verdicts.includes("blocked")) {
      ledger.heldBack();
      await this.settle();
      return { landed: false };
    }
    // Input that was held back starts no navigation, so a document that has gone took it.
    const isLost = verdicts[0] === "unseen" && tab.page.navigation.serial === navigations;
    if (!isLost && verdicts[0] !== "slipped") return { landed: true, field };
    ledger.record("unknown");
    const why = isLost
      ? "the input was sent but did not arrive there"
      : "it moved away between the press and the release";
    throw notActionable(found, why, "Look at the page before trying again", isLost ? "reach" : "click");
  }

  /** Has the next wait end by committing a field. With no wait to come, that is done at once. */
  commit({ handle }: Found): void {
    const page = inCommit(handle.doc, this.deadline);
    Promise.all([page.expect(handle), !this.options.settles && page.run(true)]).catch(ignore);
  }

  #settleEarly(field: Handle | undefined): void {
    const { deadline, settler } = this;
    this.#settling = settler.settle(deadline);
    this.#settling.catch(ignore);
    this.#settled = field && { id: field.id, field: inFinish(field.doc, deadline).readAfterwards(field).catch(ignore) };
  }

  /** Waits for what the action has caused so far, and returns what is still pending when the time for that is up. */
  settle(afterFrame = false): Promise<Pending[]> {
    const begun = this.#settling;
    this.#settling = undefined;
    if (!begun) this.#settled = undefined;
    return begun ?? this.settler.settle(this.deadline, afterFrame);
  }

  /** A field as the last wait left it, if it was read along with that. */
  async settledField({ id }: Handle): Promise<FieldState | undefined> {
    return this.#settled?.id === id && !this.#settling && this.settler.wasBrief ? await this.#settled.field : undefined;
  }

  // Phase 4: observe.

  /** What the action has changed, and how many lines have only ticked. `typed`: it only entered text. */
  async changes(typed = false): Promise<{ title: string; diff: Diff; earlier?: Diff; ticks: number }> {
    const { tab: { observer }, deadline, settler } = this;
    const near = this.touched.map(({ entry, handle }) =>
      entry.id === handle.id ? handle : new Handle(handle.doc, entry.id)
    );
    const [title, all] = await Promise.all([observer.title(deadline), observer.changes({ near, typed }, deadline)]);
    const { earlier } = this;
    this.earlier = undefined;
    // With no input, what ticks may be what the caller is watching.
    if (this.ledger.outcome === "not_done") return { title, diff: all, earlier, ticks: 0 };
    const isOwn = ({ handle: { doc } }: Line): boolean =>
      near.some((it) => it.doc === doc) || !settler.rotates(doc.frame);
    const rotated = [...all.added, ...all.updated].filter((line) => !isOwn(line)).length;
    const [now, before] = [all, earlier ?? noDiff()].map((diff) =>
      withoutTicks({
        ...diff,
        added: diff.added.filter(isOwn),
        updated: diff.updated.filter(isOwn),
        removed: diff.removed.filter(isOwn),
      })
    );
    return {
      title,
      diff: now?.diff ?? all,
      earlier: before?.diff,
      ticks: Math.max(now?.count ?? 0, before?.count ?? 0) + rotated,
    };
  }

  #disarm(): void {
    for (const doc of this.#armed) {
      Deadline.run(LIMITS.defaultTimeoutMs, (own) => inPrepare(doc, own).abandon()).catch(ignore);
    }
    this.#armed.clear();
  }

  [Symbol.dispose](): void {
    this.#disarm();
    this.settler[Symbol.dispose]();
    // An action that failed has reported nothing.
    if (this.earlier && isChanged(this.earlier)) this.tab.observer.putBack(this.earlier);
  }
}
