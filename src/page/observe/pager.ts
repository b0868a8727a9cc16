import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import type { Cursors, Held } from "../../base/cursors.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { type Cut, cut, FOOTER_CHARS, whole } from "../../base/paging.ts";
import { clip, quote, shortUrl } from "../../base/text.ts";
import { folded, sequelsIn, withoutKnown } from "../../snapshot/fold.ts";
import {
  type ElementInfo,
  elementsOf,
  type Line,
  nodesOf,
  printLines,
  printShortened,
  sizeOf,
} from "../../snapshot/line.ts";
import { withoutLevels, withPanesUnindented } from "../../snapshot/screen.ts";
import { withSharedControls } from "../../snapshot/shared_controls.ts";
import { noteSaid, shortLines } from "../../snapshot/short.ts";
import { usable } from "../attempt.ts";
import { inViewport } from "../remote.ts";
import type { Tab } from "../tab.ts";
import type { Prefetch } from "./prefetch.ts";
import { type Extent, isScreen, type Laid, type Layout, layOut, type ViewOptions } from "./layout.ts";

export type View = Cut & { url: string; title: string; refs: string[]; elements: ElementInfo[] };

/** The last lines of what has been fetched may be cut short, so this much more is always fetched than is shown. */
const MARGIN_CHARS = 800;
const NEARLY = 0.7;
const MARGIN_LINES = 2;
const MARGIN_REFS = 2;
/** A first guess at how much must be fetched for a given number of refs. */
const CHARS_PER_REF = 40;
/** A line takes more memory than its text. */
const ROOM_PER_CHAR = 4;
/** Of the elements that one line stands for, the data has one for so much of the budget. */
const CHARS_PER_FOLDED = 100;
const OUTLINE_CHARS = 700;
/** Chrome must still work off what it has been asked, and the lines must be made. */
const FETCH_SHARE = 0.35;

export const outlineRoom = (maxChars: number): number => Math.min(OUTLINE_CHARS, Math.floor(maxChars / 12));
export const headingsFor = (chars: number): number => Math.ceil(chars / 45);

const LEGEND_CHARS = 40;

/** The room that a line takes after another. */
const costOf = (line: Line, before?: Line): number =>
  sizeOf([line]) + Number(line.isParent) +
  (line.legend && line.legend !== before?.legend ? line.legend.length + LEGEND_CHARS + 2 * line.depth : 0);

/** The page that each tab last showed, by the sequels of its lines. */
const lastShown = new WeakMap<Tab, { url: string; sequels: Set<string> }>();

interface Resumption {
  /** The line that the last part ended with. */
  after?: { key: string; index: number };
  /** For the first part. */
  prefetch?: Prefetch;
}

/** One observation of a tab, handed out a budget at a time. */
export class Pager {
  #laid: Laid = { lines: [], complete: false };
  #chars = 0;
  /** The size of the lines from each one on, so that paging stays linear. */
  #following: number[] = [0];
  /** What the page before this one showed. */
  #last: { url: string; sequels: Set<string> } | undefined;
  readonly #given = new Set<string>();
  readonly #doc: Doc;
  readonly #held: Held = { chars: 0 };

  constructor(
    readonly tab: Tab,
    readonly cursors: Cursors,
    readonly options: ViewOptions,
    readonly page: { url: string; title: string },
    readonly layout: Layout,
  ) {
    this.#doc = options.root?.doc ?? tab.doc;
  }

  async part(maxChars: number, deadline: Deadline, { after, prefetch }: Resumption = {}): Promise<View> {
    const from = await this.#fetch(maxChars, deadline, { after, prefetch });
    const { lines, complete, leftOut } = this.#laid;
    const { url, title } = this.page;
    const header = `page ${quote(clip(title, 100))} ${shortUrl(url, Math.min(200, maxChars / 5))}`;
    const { start, given } = this.layout;
    const isFirst = !after && !given;
    const where = start?.scrolled ? "where the page is scrolled to" : "at the page's main part";
    const note = start && !this.layout.isBarred ? [`... starts ${where}; its top comes last`] : [];
    const head = isFirst ? [clip([...this.options.head?.(title) ?? [], header, ...note].join("\n"), maxChars / 2)] : [];
    const headChars = (head[0]?.length ?? -1) + 1;
    const fits = complete && headChars + (this.#following[from] ?? 0) <= maxChars - (leftOut ? FOOTER_CHARS : 0);
    // With no footer, the last line needs no line break.
    const closingChars = leftOut ? FOOTER_CHARS : -1;
    const outlineChars = isFirst && !this.options.root ? outlineRoom(maxChars) : 0;
    const room = maxChars - headChars - (fits ? closingChars : FOOTER_CHARS + outlineChars);
    const shown = this.#fitting(from, room);
    const end = from + shown.length;
    const texts = printLines(shown).map((text, at) =>
      text.length < room ? text : printShortened(shown[at] as Line, room - 1)
    );

    const unfolded = shown.flatMap((line) => line.folds ?? line);
    for (const { key } of unfolded) this.#given.add(key);
    if (isFirst && !this.options.root && !this.options.mode) {
      lastShown.set(this.tab, { url, sequels: new Set(sequelsIn(unfolded)) });
    }
    if (this.options.short) noteSaid(shown, this.tab.observer.short());
    this.options.onShown?.(shown.flatMap(nodesOf));
    const mostFolded = this.options.limit ? 0 : Math.max(LIMITS.defaultChars, maxChars) / CHARS_PER_FOLDED;
    const elements = shown.flatMap((line) => elementsOf(line).slice(0, line.folds ? mostFolded : undefined));
    const data = { url, title, elements, refs: elements.map(({ ref }) => ref) };
    const text = [...head, ...texts].join("\n") +
      (lines.length === 0 && isFirst ? "\n(nothing is shown; if the page is still starting, use browser_wait)" : "");
    if (complete && end === lines.length) {
      return { ...data, ...leftOut ? cut(text, leftOut, this.#cursorToRest(maxChars)) : whole(text) };
    }
    const last = { key: (lines[end - 1] as Line).key, index: end - 1 };
    const rest = await deadline.attempt(usable(deadline), (brief) => this.#rest(end, outlineChars, brief, prefetch));
    const cursor = leftOut && !this.layout.isBarred
      ? this.#cursorToRest(maxChars)
      : this.cursors.add((chars, later) => this.part(chars, later, { after: last }), maxChars, this.#held);
    return { ...data, ...cut(text, rest ?? "more of the page follows", cursor) };
  }

  /** The lines from one on that there is room for, and at least one. */
  #fitting(from: number, room: number): Line[] {
    const { lines, complete } = this.#laid;
    const sure = Math.min(lines.length, Math.max(from + 1, lines.length - (complete ? 0 : MARGIN_LINES)));
    let [end, refs, left] = [from, 0, room];
    for (; end < sure && refs < (this.options.limit ?? Infinity); end++) {
      const line = lines[end] as Line;
      left -= costOf(line, end > from ? lines[end - 1] : undefined);
      refs += line.folds ? 0 : elementsOf(line).length;
      if (end > from && (left < 0 || refs > (this.options.limit ?? Infinity))) break;
    }
    return lines.slice(from, end);
  }

  /** A cursor for all of the page that this view has not given, in the page's order. */
  #cursorToRest(maxChars: number): string {
    const layout = { start: this.layout.start, cover: [], given: this.#given };
    const rest = new Pager(this.tab, this.cursors, { ...this.options, arrived: undefined }, this.page, layout);
    return this.cursors.add((chars, later) => rest.part(chars, later), maxChars, rest.#held);
  }

  /** Fetches until a budget's worth follows `after`, and returns where that starts. */
  async #fetch(maxChars: number, deadline: Deadline, { after, prefetch }: Resumption): Promise<number> {
    const until = performance.now() + usable(deadline, 5000) * FETCH_SHARE;
    for (;;) {
      const { lines, complete } = this.#laid;
      const found = !after || lines[after.index]?.key === after.key
        ? after?.index
        : lines.findIndex(({ key }) => key === after.key);
      const from = Math.min(lines.length, (found === -1 ? after?.index ?? -1 : found ?? -1) + 1);
      const { limit = Infinity } = this.options;
      const hasEnough = limit < Infinity &&
        lines.slice(from).flatMap(elementsOf).length > limit + MARGIN_REFS;
      // A first part that nearly fills its budget is not worth another round of fetching.
      const enough = after
        ? maxChars + MARGIN_CHARS / 4
        : Math.max(maxChars * NEARLY, Math.min(maxChars, 2 * MARGIN_CHARS) + MARGIN_CHARS / 4);
      // A slow page gives the part that there is time for.
      const isLate = performance.now() >= until && lines.length > from;
      if (complete || hasEnough || isLate || (this.#following[from] ?? 0) > enough) return from;
      if ((after || this.layout.given) && !this.#doc.current) {
        throw new Failure("STALE_REF", {
          message: "Cannot continue the snapshot: its page is gone",
          hint: "Take a new snapshot",
        });
      }
      const shortfall = Math.max(1.05, (maxChars + MARGIN_CHARS / 2) / (this.#following[0] ?? 0));
      // Doubling keeps the total work in proportion to what is shown.
      const planned = this.#chars === 0 ? prefetch?.route.chars : undefined;
      this.#chars = planned ?? Math.max(
        Math.ceil(this.#chars * (after || limit < Infinity ? 2 : Math.min(2, shortfall))),
        Math.min(maxChars, limit * CHARS_PER_REF) + MARGIN_CHARS,
      );
      this.#laid = await this.#layOut({
        chars: this.#chars,
        until: performance.now() < until ? until : Infinity,
        prefetch,
      }, deadline);
      this.#following = [0];
      for (let { lines } = this.#laid, at = lines.length - 1; at >= 0; at--) {
        this.#following.push((this.#following.at(-1) as number) + costOf(lines[at] as Line, lines[at - 1]));
      }
      this.#following.reverse();
      this.#held.chars = (this.#following[0] ?? 0) * ROOM_PER_CHAR;
    }
  }

  async #layOut(extent: Extent, deadline: Deadline): Promise<Laid> {
    const { tab, options, options: { arrived, urls, mode } } = this;
    const laid = await layOut(tab, options, this.layout, extent, deadline);
    const last = this.#last ??= lastShown.get(tab) ?? { url: "", sequels: new Set() };
    const isNextPage = arrived === "led" || (arrived && last.url !== this.page.url);
    const isSequel = isNextPage && !urls && !mode && !this.layout.start?.scrolled;
    const lines = isSequel ? withoutKnown(laid.lines, last.sequels) : laid.lines;
    if (!isScreen(options)) return { ...laid, lines: mode === "full" ? lines : folded(lines) };
    if (options.short) return { ...laid, lines: shortLines(folded(lines), tab.observer.short()) };
    return {
      ...laid,
      lines: withSharedControls(withPanesUnindented(folded(laid.complete ? withoutLevels(lines) : lines))),
    };
  }

  /** Says how much follows, and what. */
  async #rest(end: number, outlineChars: number, deadline: Deadline, prefetch?: Prefetch): Promise<string> {
    const { lines, complete } = this.#laid;
    const last = outlineChars > 0
      ? lines.slice(this.layout.cover.length, end).findLast(({ handle }) => handle.doc === this.#doc && handle.id > 0)
      : undefined;
    const capture = this.tab.observer.lastCapture(this.#doc);
    const route = this.options.mode === "interactive" || prefetch?.route.chars ? undefined : prefetch?.route;
    const shown = new Set(
      lines.slice(0, end).flatMap(nodesOf).map(({ handle }) => handle.doc === this.#doc && handle.id),
    );
    const outline = route
      ? { share: route.share, headings: route.headings.filter(({ id }) => !shown.has(id)) }
      : last &&
        await inViewport(this.#doc, deadline).outline(last.handle, headingsFor(outlineChars)).catch(
          tolerate("node", "context"),
        );
    const share = complete ? (this.#following[end] ?? 0) / (this.#following[0] ?? 1) : outline?.share;
    const amount = share === undefined ? "more" : `${Math.min(99, Math.max(1, Math.round(share * 100)))}%`;
    const ids = outline?.headings.map(({ id }) => id) ?? [];
    const fetcher = capture?.fetcher(deadline, prefetch);
    await deadline.race(Promise.all(ids.filter((id) => !capture?.tree.nodes.has(id)).map((id) => fetcher?.node(id))));
    let text = "";
    for (const { element } of await capture?.linesFor(ids, deadline) ?? []) {
      const entry = element?.name && `${text ? "," : ":"} ${quote(clip(element.name, 40))} [ref=${element.ref}]`;
      if (entry && text.length + entry.length <= outlineChars) text += entry;
    }
    return `${amount} of the page follows${text}`;
  }
}
