import type { Deadline } from "../../../cdp/deadline.ts";
import { isFault, tolerate } from "../../../cdp/errors.ts";
import type { Doc, Frame } from "../../../cdp/frames.ts";
import type { Page } from "../../../cdp/page.ts";
import type { Handle } from "../../../cdp/world.ts";
import { LIMITS } from "../../base/limits.ts";
import { type Diff, diffLines, mergeDiffs, noDiff } from "../../snapshot/diff.ts";
import { isDialog, type Line, type Lines, outerOf, restated, sizeOf } from "../../snapshot/line.ts";
import { screenOf } from "../../snapshot/screen.ts";
import { repeatedNames, type Short } from "../../snapshot/short.ts";
import type { Refs } from "../refs/refs.ts";
import { inChanges, inIdentity, inScan, inViewport } from "../remote.ts";
import { Baseline, type Shown } from "./baseline.ts";
import { Capture, type Occasion } from "./capture.ts";
import type { Prefetch } from "./prefetch.ts";
import { type Attention, regionChanges } from "./region_diff.ts";

export interface ViewRequest {
  full?: boolean;
  urls?: boolean;
  viewportOnly?: boolean;
  /** Only this node and what is in it. */
  root?: Handle;
  /** Skip what comes before this node. */
  from?: Handle;
  /** When to stop fetching, and show what there is. */
  until?: number;
  /** How much of a large document is wanted. */
  chars: number;
  /** `recheck` has just found every document as it was read. */
  isChecked?: boolean;
  /** What has been asked for this view already. */
  prefetch?: Prefetch;
}

const FRAME_FAULTS = ["context", "detached", "crashed", "node"] as const;
const NEW_FRAME_CHARS = 5000;

/** The nodes that are on screen, with all that is around them in the tree. */
async function onScreen(capture: Capture, deadline: Deadline): Promise<Set<number>> {
  const { tree, doc } = capture;
  const nodes = await inViewport(doc, deadline).nodes();
  if (capture.large) await capture.refreshAround(nodes, deadline);
  const ids = new Set<number>();
  const addBelow = (id: number): void =>
    tree.nodes.get(id)?.children.forEach((child) => ids.add(child) && addBelow(child));
  for (const { id } of nodes) {
    ids.add(id);
    addBelow(id);
    for (const outer of tree.ancestors(id)) ids.add(outer.id);
  }
  return ids;
}

/** Reads a tab across its frames, and remembers what the caller has been shown. */
export class Observer {
  readonly #captures = new Map<Doc, Capture>();
  readonly baseline = new Baseline();

  constructor(readonly page: Page, readonly refs: Refs) {
    page.frames.dropped.on((doc) => this.#captures.delete(doc));
  }

  /** Whether the caller has been shown the present document. */
  get hasShown(): boolean {
    return this.baseline.shown.has(this.page.frames.main.doc);
  }

  /** Whether some document is read only in part. */
  get partial(): boolean {
    return this.#captures.values().some(({ large }) => large);
  }

  /** Runs `work` again if the page navigates under it. */
  async steady<T>(deadline: Deadline, work: () => Promise<T>): Promise<T> {
    const { frames, navigation } = this.page;
    for (let tries = 0;; tries++) {
      try {
        return await work();
      } catch (error) {
        if (!isFault(error, "context", "node") || tries >= 5) throw error;
        await deadline.attempt(
          100,
          (brief) => frames.changed.until(() => tries === 0 && !navigation.of(frames.main), brief),
        );
      }
    }
  }

  /** The frames whose renderers answer. */
  async answering(deadline: Deadline): Promise<Frame[]> {
    const frames = this.page.frames.all();
    const answers = await Promise.all(frames.map((frame) => this.#answers(frame, deadline)));
    return frames.filter((_, index) => answers[index]);
  }

  /** The frames whose renderers answer, each of them read at least once. */
  async frames(deadline: Deadline): Promise<Frame[]> {
    const frames = await this.answering(deadline);
    await Promise.all(frames.map((frame) => this.inFrame(frame, () => this.current(frame.doc, deadline))));
    return frames;
  }

  /** Runs `work` for a frame that may go away meanwhile. Only the main frame's failures count. */
  inFrame<T>(frame: Frame, work: () => Promise<T>): Promise<T | undefined> {
    return frame.parent ? work().catch(tolerate(...FRAME_FAULTS)) : work();
  }

  async read(doc: Doc, deadline: Deadline, { cause, expected }: Occasion = {}): Promise<Capture> {
    const capture = await Capture.take(doc, this.refs, expected?.doc === doc ? expected : undefined, cause, deadline);
    if (doc.current) this.#captures.set(doc, capture);
    return capture;
  }

  /** A document's capture, brought up to date if the document has changed or `suspect` says that it may have. */
  async current(doc: Doc, deadline: Deadline, suspect = false): Promise<Capture> {
    let capture = this.#captures.get(doc);
    const [mark] = await Promise.all([
      capture && !suspect && inChanges(doc, deadline).mark(),
      capture?.survey(deadline),
    ]);
    if (capture?.large && (!mark || mark.dirty)) {
      const diff = await regionChanges(capture, { near: [], typed: false }, deadline);
      this.baseline.advance(diff, this.isBarred, false);
    } else if (!capture || !mark || mark.dirty) {
      capture = await this.read(doc, deadline);
      await capture.survey(deadline);
    }
    return capture;
  }

  /** As `current`, but also for what styles alone have shown or hidden. True if nothing had to be read again. */
  async recheck(doc: Doc, deadline: Deadline): Promise<boolean> {
    const [last, page] = [this.#captures.get(doc), inScan(doc, deadline)];
    if (last && (!last.large || last.isWhole)) {
      const [isSame, { dirty }] = await Promise.all([
        last.large ? page.isAllScanned() : page.isAsScanned(),
        inChanges(doc, deadline).mark(),
      ]);
      if (isSame && !dirty) return true;
      last.isWhole &&= isSame;
    }
    await this.current(doc, deadline, true);
    return false;
  }

  lastCapture(doc: Doc): Capture | undefined {
    return this.#captures.get(doc);
  }

  /** Whether the page has been captured since it was shown, or never shown. */
  get isBehind(): boolean {
    const { doc } = this.page.frames.main;
    const capture = this.#captures.get(doc);
    return !this.hasShown || (!capture?.large && capture?.all !== this.baseline.shown.get(doc));
  }

  async title(deadline: Deadline): Promise<string> {
    return await inChanges(this.page.frames.main.doc, deadline).title();
  }

  /** Makes sure that every shadow root of a large page is watched, before an action changes any. */
  async survey(deadline: Deadline): Promise<void> {
    await this.#captures.get(this.page.frames.main.doc)?.survey(deadline);
  }

  /** Reads every frame afresh, and takes that as what the caller has seen. */
  async refresh(deadline: Deadline, { cause = "shown", expected }: Occasion = {}): Promise<void> {
    const shown: Shown = new Map();
    await this.#eachShown(this.page.frames.main, deadline, async (doc) => {
      const capture = await this.read(doc, deadline, { cause, expected });
      shown.set(doc, capture.large ? undefined : capture.all);
      return capture;
    });
    this.baseline.restart(shown, this.isBarred);
  }

  /** The lines of the tab, or of a part, with each frame's in its place. It uses the captures that there are. */
  async look(
    request: ViewRequest,
    deadline: Deadline,
    doc: Doc = request.root?.doc ?? this.page.frames.main.doc,
  ): Promise<Lines> {
    const capture = this.#captures.get(doc) ?? await this.read(doc, deadline);
    const own = await this.#ownLines(capture, request, deadline);
    if (doc.frame.children.size === 0) return own;
    const frames = await this.#childrenByOwner(doc.frame, deadline);
    const inner = { ...request, root: undefined, from: undefined };
    const parts = await Promise.all(own.lines.map(async (line): Promise<Lines> => {
      const frame = line.item.role === "text" || !capture.isSeen(line.handle.id)
        ? undefined
        : frames.get(line.handle.id);
      if (!frame) return { lines: [line], complete: true };
      const framed = await this.#answers(frame, deadline) &&
        await this.inFrame(frame, () => this.look(inner, deadline, frame.doc));
      if (!framed) {
        const crashed = frame.session.failure?.fault === "crashed";
        return { lines: [restated(line, { crashed, unresponsive: !crashed })], complete: true };
      }
      const lines = framed.lines.map((child) => ({ ...child, depth: child.depth + line.depth + 1 }));
      return { lines: [{ ...line, isParent: lines.length > 0 }, ...lines], complete: framed.complete };
    }));
    const gap = parts.findIndex(({ complete }) => !complete);
    return {
      lines: (gap < 0 ? parts : parts.slice(0, gap + 1)).flatMap(({ lines }) => lines),
      complete: own.complete && gap < 0,
    };
  }

  /** The lines that are on screen now. */
  async viewport(deadline: Deadline): Promise<Line[]> {
    await this.frames(deadline);
    return (await this.look({ viewportOnly: true, chars: 0 }, deadline)).lines;
  }

  /** A line with a ref for each of one document's nodes. `isCurrent`: its capture has just been brought up to date. */
  async describe(handles: Handle[], deadline: Deadline, isCurrent = false): Promise<Line[]> {
    const doc = handles[0]?.doc;
    if (!doc) return [];
    const known = this.#captures.get(doc);
    const capture = known && isCurrent ? known : await this.current(doc, deadline);
    const missing = capture.large ? handles.filter(({ id }) => !capture.tree.holdsWhole(id)) : [];
    if (missing.length > 0) await capture.refreshAround(missing, deadline);
    return await capture.linesFor(handles.map(({ id }) => id), deadline);
  }

  /** As `describe`, for a reply that shows these nodes alone: one whose scope has changed unseen gets a new ref. */
  async show(handles: Handle[], deadline: Deadline): Promise<Line[]> {
    const doc = handles[0]?.doc;
    if (!doc) return [];
    const identity = inIdentity(doc, deadline);
    const [, refChanges, { dirty }] = await Promise.all([
      identity.endIfChanged(handles),
      identity.takeRefChanges(),
      inChanges(doc, deadline).mark(),
    ]);
    this.refs.apply(doc, refChanges);
    return await this.describe(handles, deadline, !dirty && this.#captures.get(doc)?.large === false);
  }

  /** Whether a dialog keeps the page from being used. */
  get isBarred(): boolean {
    return this.#captures.get(this.page.frames.main.doc)?.isBarred === true;
  }

  /** What is needed to give lines in their short form. */
  short(): Short {
    const all = [...this.#captures.values()].flatMap((it) => it.all);
    const usable = this.isBarred ? all.filter((line) => outerOf(line, isDialog)) : all;
    return { repeated: repeatedNames(usable), said: this.baseline.said };
  }

  /** What has changed since the caller was last shown the tab. */
  async changes(
    { near = [], typed = false, cause = "shown", expected }: Partial<Attention>,
    deadline: Deadline,
  ): Promise<Diff> {
    const { baseline, baseline: { shown: earlier } } = this;
    const shown: Shown = new Map();
    const diffs = new Map<Doc, Diff>();
    const silent = await this.#eachShown(this.page.frames.main, deadline, async (doc) => {
      const attention = { near: near.filter((handle) => handle.doc === doc), typed, cause, expected };
      const { capture, diff } = await this.#changesIn(doc, attention, deadline);
      diffs.set(doc, diff);
      shown.set(doc, capture.large ? undefined : capture.all);
      return capture;
    });
    for (const { doc } of silent) if (earlier.has(doc)) shown.set(doc, earlier.get(doc));
    baseline.shown = shown;
    const gone = [...earlier].filter(([doc]) => !shown.has(doc)).map(([, lines = []]) => ({
      ...noDiff(),
      removed: screenOf(lines),
    }));
    const diff = mergeDiffs([...this.page.frames.all().flatMap(({ doc }) => diffs.get(doc) ?? []), ...gone]);
    baseline.advance(diff, this.isBarred, !this.partial);
    return baseline.take();
  }

  async #changesIn(doc: Doc, attention: Attention, deadline: Deadline): Promise<{ capture: Capture; diff: Diff }> {
    const { shown } = this.baseline;
    const known = this.#captures.get(doc);
    const isAsShown = known !== undefined && known.all === shown.get(doc);
    // A page that has grown large keeps the tree that it has, so what is not fetched again has not gone.
    if (isAsShown && attention.expected?.doc === doc && !attention.expected.small) known.large = true;
    if (known?.large) return { capture: known, diff: await regionChanges(known, attention, deadline) };
    // Hovering, focus and script can change what is shown with no mutation, so where we acted is always read.
    const isStill = isAsShown && doc.frame.parent && attention.near.length === 0 &&
      !(await inChanges(doc, deadline).mark()).dirty;
    const capture = isStill ? known : await this.read(doc, deadline, attention);
    const before = screenOf(shown.get(doc) ?? []);
    const chars = shown.has(doc) ? sizeOf(before) * 2 + LIMITS.defaultChars : NEW_FRAME_CHARS;
    if (capture.large) await capture.grow({ chars }, deadline);
    const lines = capture.large ? (await capture.lines({ pastGaps: true }, deadline)).lines : capture.all;
    return { capture, diff: diffLines(before, screenOf(lines)) };
  }

  async #ownLines(
    capture: Capture,
    { full, urls, viewportOnly, root, from, chars, until, prefetch, isChecked }: ViewRequest,
    deadline: Deadline,
  ): Promise<Lines> {
    const options = { full, urls, root: root?.id, from: from?.id };
    if (viewportOnly) return await capture.lines({ ...options, only: await onScreen(capture, deadline) }, deadline);
    if (isChecked && capture.isWhole && !root) return await capture.wholeLines(deadline);
    if (capture.large) {
      await capture.grow({ ...options, chars, until }, deadline, prefetch?.doc === capture.doc ? prefetch : undefined);
    } else if (!full && !urls && !root && !from) return { lines: capture.all, complete: true };
    return await capture.lines(options, deadline);
  }

  async #answers(frame: Frame, deadline: Deadline): Promise<boolean> {
    return frame.session === this.page.session ||
      await this.page.responds(frame.session, LIMITS.frameSilenceMs, deadline);
  }

  async #childrenByOwner(parent: Frame, deadline: Deadline): Promise<Map<number, Frame>> {
    const frames = [...parent.children];
    const owners = await Promise.all(frames.map((frame) => frame.owner(deadline).catch(tolerate(...FRAME_FAULTS))));
    return new Map(frames.map((frame, index) => [owners[index] ?? NaN, frame]));
  }

  /** Visits a frame's document and those of the frames shown in it. Returns the frames that did not answer. */
  async #eachShown(frame: Frame, deadline: Deadline, visit: (doc: Doc) => Promise<Capture>): Promise<Frame[]> {
    if (!await this.#answers(frame, deadline)) return [frame];
    const capture = await this.inFrame(frame, () => visit(frame.doc));
    if (!capture || frame.children.size === 0) return [];
    const children = [...await this.#childrenByOwner(frame, deadline)]
      .filter(([owner]) =>
        capture.isSeen(owner) &&
        (capture.tree.nodes.get(owner)?.ignored === false || (capture.large && !capture.tree.nodes.has(owner)))
      );
    return (await Promise.all(children.map(([, child]) => this.#eachShown(child, deadline, visit)))).flat();
  }
}
