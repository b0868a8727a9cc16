import * as v from "valibot";
import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import type { Handle } from "../../../cdp/world.ts";
import type { Cursors, Held } from "../../base/cursors.ts";
import { Failure } from "../../base/errors.ts";
import { type Cut, cut, FOOTER_CHARS, Paged, whole } from "../../base/paging.ts";
import { clip, quote, shortUrl } from "../../base/text.ts";
import { folded, landmarksIn, withoutKnown, withoutRefrains } from "../../snapshot/fold.ts";
import {
  type ElementInfo,
  interactiveLines,
  type Line,
  type Mode,
  noteLine,
  printLine,
  printShortened,
} from "../../snapshot/line.ts";
import { usable } from "../attempt.ts";
import { inLayers, inViewport } from "../remote.ts";
import type { Tab } from "../tab.ts";
import { Ahead } from "./ahead.ts";
import type { Look, Sight } from "./observer.ts";
import { positioned } from "./positions.ts";

export const Element = v.object({
  ref: v.string(),
  role: v.string(),
  name: v.string(),
  states: v.array(v.string()),
  frameId: v.string(),
});
export const Viewed = {
  url: v.string(),
  title: v.string(),
  refs: v.array(v.string()),
  elements: v.array(Element),
  ...Paged,
};

export type View = Cut & { url: string; title: string; refs: string[]; elements: ElementInfo[] };

export interface ViewOptions extends Pick<Look, "urls" | "viewportOnly" | "root" | "from"> {
  mode?: Mode;
  /** Gives the middle of each element that has a ref. */
  positions?: boolean;
  /** It follows an action, so what the last page had too can be folded, unless the same page was `asked` for again. */
  arrived?: "asked" | "led";
  /** The most refs in one part. */
  limit?: number;
  /** Lines that go above the first part. It is asked once the page has been captured. */
  head?(): string[];
  /** Hears of the lines of each part. */
  onShown?(lines: Line[]): void;
}

/** The last lines of what has been fetched may be cut short, so this much more is always fetched than is shown. */
const MARGIN_CHARS = 800;
const MARGIN_REFS = 2;
/** A first guess at how much must be fetched for a given number of refs. */
const CHARS_PER_REF = 40;
/** A line takes more memory than its text. */
const ROOM_PER_CHAR = 4;
/** What comes before the main part may take this share of a first view. */
const SIDEBARS_SHARE = 0.5;
/** Of the elements that one line stands for, so many are in the data. */
const MOST_FOLDED = 100;
const OUTLINE_CHARS = 700;
/** Chrome must still work off what it has been asked, and the lines must be made. */
const FETCH_SHARE = 0.35;

const outlineRoom = (maxChars: number): number => Math.min(OUTLINE_CHARS, Math.floor(maxChars / 12));
const headingsFor = (chars: number): number => Math.ceil(chars / 45);

const size = (lines: Line[], from = 0): number =>
  lines.reduce((sum, line, index) => index < from ? sum : sum + line.text.length + 1 + 2 * line.depth, 0);

/** It counts as a control, so that every mode shows it. */
const divider = (beside: Line, key: string, note: string): Line => ({
  ...noteLine(beside, note, "control"),
  key,
  depth: 0,
});

interface Start {
  handle: Handle;
  /** In words. */
  where: string;
}

/** The landmarks of the page that each tab last showed. */
const lastShown = new WeakMap<Tab, { url: string; readings: Set<string> }>();

/** One observation of a tab, handed out a budget at a time. */
class Pager {
  #sight: Sight = { lines: [], complete: false };
  #chars = 0;
  /** The size of the lines from each one on, so that paging stays linear. */
  #following: number[] = [0];
  /** What the page before this one showed. */
  #last: { url: string; readings: Set<string> } | undefined;
  readonly #doc: Doc;
  readonly #held: Held = { chars: 0 };

  constructor(
    readonly tab: Tab,
    readonly cursors: Cursors,
    readonly options: ViewOptions,
    readonly page: { url: string; title: string },
    /** Where the user is, if the view starts there. */
    readonly start?: Start,
    /** The lines of what lies over the page. */
    readonly cover: Line[] = [],
  ) {
    this.#doc = options.root?.doc ?? tab.doc;
  }

  /** `after` is the line that the last part ended with. */
  async part(maxChars: number, deadline: Deadline, after?: { key: string; index: number }): Promise<View> {
    const from = await this.#fetch(maxChars, deadline, after);
    const { lines, complete } = this.#sight;
    const { url, title } = this.page;
    const header = `page ${quote(clip(title, 100))} ${shortUrl(url, Math.min(200, maxChars / 5))}`;
    const note = this.start ? [`... starts ${this.start.where}; its top comes last`] : [];
    const head = after ? [] : [clip([...this.options.head?.() ?? [], header, ...note].join("\n"), maxChars / 2)];
    const headChars = (head[0]?.length ?? -1) + 1;
    const fits = complete && headChars + (this.#following[from] ?? 0) <= maxChars;
    const outlineChars = after || this.options.root ? 0 : outlineRoom(maxChars);
    let room = maxChars - headChars - (fits ? -1 : FOOTER_CHARS + outlineChars);

    const shown: string[] = [];
    const elements: ElementInfo[] = [];
    let end = from;
    for (; end < lines.length && elements.length < (this.options.limit ?? Infinity); end++) {
      const line = lines[end] as Line;
      const text = printLine(line);
      if (text.length >= room && end > from) break;
      shown.push(text.length >= room ? printShortened(line, room - 1) : text);
      room -= text.length + 1;
      for (const { element } of line.folds?.slice(0, this.options.limit ? 0 : MOST_FOLDED) ?? [line]) {
        if (element) elements.push(element);
      }
    }
    if (!after && !this.options.root && !this.options.mode) {
      const readings = landmarksIn(lines.slice(0, end), complete && end === lines.length).map(({ reading }) => reading);
      lastShown.set(this.tab, { url, readings: new Set(readings) });
    }
    this.options.onShown?.(lines.slice(from, end));
    const data = { url, title, elements, refs: elements.map(({ ref }) => ref) };
    const text = [...head, ...shown].join("\n") +
      (lines.length === 0 ? "\n(nothing is shown; if the page is still starting, use browser_wait)" : "");
    if (complete && end === lines.length) return { ...data, ...whole(text) };
    const last = { key: (lines[end - 1] as Line).key, index: end - 1 };
    const rest = await deadline.attempt(usable(deadline), (brief) => this.#rest(end, outlineChars, brief));
    const cursor = this.cursors.add((chars, later) => this.part(chars, later, last), maxChars, this.#held);
    return { ...data, ...cut(text, rest ?? "more of the page follows", cursor) };
  }

  /** Fetches until a budget's worth follows `after`, and returns where that starts. */
  async #fetch(maxChars: number, deadline: Deadline, after?: { key: string; index: number }): Promise<number> {
    const until = performance.now() + usable(deadline, 5000) * FETCH_SHARE;
    for (;;) {
      const { lines, complete } = this.#sight;
      const found = !after || lines[after.index]?.key === after.key
        ? after?.index
        : lines.findIndex(({ key }) => key === after.key);
      const from = Math.min(lines.length, (found === -1 ? after?.index ?? -1 : found ?? -1) + 1);
      const { limit = Infinity } = this.options;
      const hasEnough = limit < Infinity &&
        lines.slice(from).filter(({ element }) => element).length > limit + MARGIN_REFS;
      // A slow page gives the part that there is time for.
      const isLate = performance.now() >= until && lines.length > from;
      if (complete || hasEnough || isLate || (this.#following[from] ?? 0) > maxChars + MARGIN_CHARS / 4) return from;
      if (after && !this.#doc.current) {
        throw new Failure("STALE_REF", {
          message: "Cannot continue the snapshot: its page is gone",
          hint: "Take a new snapshot",
        });
      }
      const shortfall = Math.max(1.05, (maxChars + MARGIN_CHARS / 2) / (this.#following[0] ?? 0));
      // Doubling keeps the total work in proportion to what is shown.
      this.#chars = Math.max(
        Math.ceil(this.#chars * (after || limit < Infinity ? 2 : Math.min(2, shortfall))),
        Math.min(maxChars, limit * CHARS_PER_REF) + MARGIN_CHARS,
      );
      this.#sight = await this.#look(performance.now() < until ? until : Infinity, deadline);
      this.#following = [0];
      for (const line of this.#sight.lines.toReversed()) {
        this.#following.push((this.#following.at(-1) as number) + size([line]));
      }
      this.#following.reverse();
      this.#held.chars = (this.#following[0] ?? 0) * ROOM_PER_CHAR;
    }
  }

  async #look(until: number, deadline: Deadline): Promise<Sight> {
    const { tab: { observer }, options, start } = this;
    const look = { ...options, full: options.mode === "full", chars: this.#chars, until };
    let { lines, complete } = await observer.look(
      { ...look, from: start?.handle ?? options.from },
      deadline,
      options.from?.doc ?? this.#doc,
    );
    if (start && complete) {
      const top = await observer.look({ ...look, chars: Math.max(MARGIN_CHARS, this.#chars - size(lines)) }, deadline);
      const seen = new Set(lines.map(({ key }) => key));
      const above = top.lines.filter(({ key }) => !seen.has(key));
      lines = above.length > 0
        ? [...lines, divider(above[0] as Line, "top", "the page ends here; its top follows"), ...above]
        : lines;
      complete = top.complete;
    }
    const [first] = this.cover;
    const covering = new Set(this.cover.map(({ key }) => key));
    const under = lines.filter(({ key }) => !covering.has(key));
    if (first && under[0] && first.key !== lines[0]?.key) {
      lines = [...this.cover, divider(under[0], "under", "that lies over the page, which follows"), ...under];
    }
    if (options.positions) lines = await positioned(lines, deadline);
    const last = this.#last ??= lastShown.get(this.tab) ?? { url: "", readings: new Set() };
    if (options.arrived && !options.urls && (options.arrived === "led" || last.url !== this.page.url)) {
      lines = withoutKnown(lines, complete, last.readings);
    }
    if (options.mode !== "full") lines = folded(observer.partial || !options.arrived ? lines : withoutRefrains(lines));
    return { lines: options.mode === "interactive" ? interactiveLines(lines) : lines, complete };
  }

  /** Says how much follows, and what. */
  async #rest(end: number, outlineChars: number, deadline: Deadline): Promise<string> {
    const { lines, complete } = this.#sight;
    const last = outlineChars > 0
      ? lines.slice(this.cover.length, end).findLast(({ handle }) => handle.doc === this.#doc && handle.id > 0)
      : undefined;
    const capture = this.tab.observer.lastCapture(this.#doc);
    const route = this.options.mode === "interactive" ? undefined : capture?.ahead?.route;
    const shown = new Set(lines.slice(0, end).map(({ handle }) => handle.doc === this.#doc && handle.id));
    const outline = route
      ? { share: route.share, headings: route.headings.filter(({ id }) => !shown.has(id)) }
      : last &&
        await inViewport(this.#doc, deadline).outline(last.handle, headingsFor(outlineChars)).catch(
          tolerate("node", "context"),
        );
    const share = complete ? (this.#following[end] ?? 0) / (this.#following[0] ?? 1) : outline?.share;
    const amount = share === undefined ? "more" : `${Math.min(99, Math.max(1, Math.round(share * 100)))}%`;
    const ids = outline?.headings.map(({ id }) => id) ?? [];
    const fetcher = capture?.fetcher(route ? capture.ahead?.questions.deadline ?? deadline : deadline);
    await deadline.race(Promise.all(ids.filter((id) => !capture?.tree.nodes.has(id)).map((id) => fetcher?.node(id))));
    let text = "";
    for (const { element } of await capture?.linesFor(ids, deadline) ?? []) {
      const entry = element?.name && `${text ? "," : ":"} ${quote(clip(element.name, 40))} [ref=${element.ref}]`;
      if (entry && text.length + entry.length <= outlineChars) text += entry;
    }
    return `${amount} of the page follows${text}`;
  }
}

/** Where the user is, if the page is too long to show whole and that is not its top. */
async function startOf(tab: Tab, maxChars: number, deadline: Deadline): Promise<Start | undefined> {
  const capture = tab.observer.lastCapture(tab.doc);
  if (!capture || !isOverBudget(tab, maxChars)) return undefined;
  const { nodes, scrolled } = capture.ahead?.route.start ??
    await inViewport(tab.doc, deadline).startOfView(maxChars * SIDEBARS_SHARE);
  for (const handle of nodes) {
    if (capture.large) await capture.fetcher(deadline).attach(handle.id);
    if (!capture.tree.holds(handle.id)) continue;
    return { handle, where: scrolled ? "where the page is scrolled to" : "at the page's main part" };
  }
  return undefined;
}

/** Whether the page, as last read, is too long to show whole. */
export function isOverBudget(tab: Tab, maxChars: number): boolean {
  const capture = tab.observer.lastCapture(tab.doc);
  return capture !== undefined && (capture.large || size(capture.all) > maxChars - 300);
}

async function linesOver(
  tab: Tab,
  layers: Handle[],
  { mode, urls }: ViewOptions,
  chars: number,
  deadline: Deadline,
): Promise<Line[]> {
  const capture = tab.observer.lastCapture(tab.doc);
  if (layers.length > 0 && capture?.large) await capture.refreshAround(layers, deadline);
  const lines: Line[] = [];
  for (const root of layers) {
    lines.push(...(await tab.observer.look({ root, chars, urls, full: mode === "full" }, deadline)).lines);
  }
  return lines;
}

/** Reads the tab afresh, and returns the first part of its snapshot. */
export function view(
  tab: Tab,
  cursors: Cursors,
  options: ViewOptions,
  maxChars: number,
  deadline: Deadline,
): Promise<View> {
  const { observer } = tab;
  return observer.steady(deadline, async () => {
    const scope = options.root ?? options.from;
    const { doc } = tab;
    const isPlain = !scope && !options.viewportOnly && !options.limit && !observer.expected(doc)?.small;
    const wanted = {
      budget: maxChars,
      sidebars: maxChars * SIDEBARS_SHARE,
      headings: headingsFor(outlineRoom(maxChars)),
    };
    const [title, layers, , ahead] = await Promise.all([
      observer.title(deadline),
      scope ? [] : inLayers(doc, deadline).over(),
      observer.refresh(deadline),
      isPlain ? Ahead.ask(doc, wanted, deadline) : undefined,
    ]);
    const capture = observer.lastCapture(doc);
    try {
      if (capture) capture.ahead = ahead;
      if (scope) await observer.describe([scope], deadline);
      const start = scope || options.viewportOnly ? undefined : await startOf(tab, maxChars, deadline);
      const cover = await linesOver(tab, layers, options, maxChars, deadline);
      return await new Pager(tab, cursors, options, { url: tab.url, title }, start, cover).part(maxChars, deadline);
    } finally {
      if (capture) capture.ahead = undefined;
    }
  });
}
