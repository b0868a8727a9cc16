import type { Deadline } from "../../../cdp/deadline.ts";
import type { Handle } from "../../../cdp/world.ts";
import { interactiveLines, type Line, type Lines, type Mode, noteLine, sizeOf } from "../../snapshot/line.ts";
import { endInLongList, isDataRow, mapOf, SCALES } from "../../snapshot/map.ts";
import { screenOf } from "../../snapshot/screen.ts";
import { inArrangement } from "../remote.ts";
import type { Tab } from "../tab.ts";
import type { Expectation } from "./capture.ts";
import type { ViewRequest } from "./observer.ts";
import { positioned } from "./positions.ts";

// Which lines a view has, and in what order.

export interface ViewOptions extends Pick<ViewRequest, "urls" | "viewportOnly" | "root" | "from"> {
  mode?: Mode;
  /** Gives the middle of each element that has a ref. */
  positions?: boolean;
  /** It follows an action, so it is a map, and what the last page had too is folded unless that was `asked` for again. */
  arrived?: "asked" | "led";
  short?: boolean;
  expected?: Expectation;
  /** The most refs in one part. */
  limit?: number;
  /** Lines that go above the first part. It is asked once the page has been captured. */
  head?(title: string): string[];
  /** Hears of the nodes of each part. */
  onShown?(lines: Line[]): void;
}

export interface Start {
  handle: Handle;
  /** The page is scrolled there. Otherwise it is the main part. */
  scrolled: boolean;
}

export interface Layout {
  /** Where the view starts, if not at the top. */
  start?: Start;
  /** The lines of what lies over the page. */
  cover: Line[];
  /** The cover is all that can be used, and so is the view. */
  isBarred?: boolean;
  /** The keys of the lines that an earlier view has given, if this is the rest. */
  given?: Set<string>;
}

export interface Laid extends Lines {
  /** What it has left out, which another view must give. */
  leftOut?: string;
}

export type Extent = Pick<ViewRequest, "chars" | "until" | "prefetch">;

const MOST_SKIPS = 3;
const LEAST_CHARS = 800;

/** It counts as a control, so that every mode shows it. */
const divider = (beside: Line, note: string): Line => ({ ...noteLine(beside, note, "control"), depth: 0 });

/** One line may have more refs than a limit allows. */
export const isScreen = ({ mode = "compact", limit }: ViewOptions): boolean =>
  mode === "compact" && limit === undefined;

/** Whether it is a map, unless the page is scrolled or covered. */
export const isArrival = (options: ViewOptions): boolean => !!options.arrived && isScreen(options) && !options.urls;

/** The lines of a part of a tab, in the form that `options` ask for. */
export async function readLines(tab: Tab, options: ViewOptions, extent: Extent, deadline: Deadline): Promise<Lines> {
  const request = { ...options, ...extent, full: options.mode === "full" };
  const read = await tab.observer.look(request, deadline, (options.from ?? options.root)?.doc);
  const lines = options.positions ? await positioned(read.lines, deadline) : read.lines;
  if (options.mode === "interactive") return { ...read, lines: interactiveLines(lines) };
  return { ...read, lines: isScreen(options) ? screenOf(lines) : lines };
}

function without(lines: Line[], others: Line[]): Line[] {
  const keys = new Set(others.map(({ key }) => key));
  return lines.filter(({ key }) => !keys.has(key));
}

/** As `readLines`, but it goes on after a long list without fetching the rest of that. */
async function readPastLists(tab: Tab, options: ViewOptions, extent: Extent, deadline: Deadline): Promise<Lines> {
  let { lines, complete } = await readLines(tab, options, extent, deadline);
  for (let skips = 0; !complete && skips < MOST_SKIPS; skips++) {
    // The last line may be cut short.
    const whole = lines.slice(0, -1);
    const row = whole.at(-1);
    if (!endInLongList(whole) || !isDataRow(row) || row.handle.doc !== tab.doc) break;
    const { last, count } = await inArrangement(tab.doc, deadline).restOfList(row.handle);
    if (count === 0) break;
    await tab.observer.lastCapture(tab.doc)?.fetcher(deadline).attach(last.id);
    const rest = await readLines(tab, { ...options, from: last }, { ...extent, prefetch: undefined }, deadline);
    const after = without(rest.lines, whole).filter(({ handle }) => handle.id !== last.id || handle.doc !== last.doc);
    [lines, complete] = [[...whole.slice(0, -1), { ...row, followers: count }, ...after], rest.complete];
  }
  return { lines, complete };
}

/** The page from where the view starts, and then its top. */
async function readPage(
  tab: Tab,
  options: ViewOptions,
  start: Start | undefined,
  extent: Extent,
  isMap: boolean,
  deadline: Deadline,
): Promise<Lines> {
  const read = isMap ? readPastLists : readLines;
  const main = await read(tab, { ...options, from: start?.handle ?? options.from }, extent, deadline);
  if (!start || !main.complete) return main;
  const used = sizeOf(isMap ? mapOf(main.lines).lines : main.lines);
  const top = await readLines(tab, options, { ...extent, chars: Math.max(LEAST_CHARS, extent.chars - used) }, deadline);
  const keys = new Set(main.lines.map(({ key }) => key));
  const reached = top.lines.findIndex(({ key, isParent }) => keys.has(key) && !isParent);
  const above = without(reached < 0 ? top.lines : top.lines.slice(0, reached), main.lines);
  const turn = above[0] ? [divider(above[0], "the page ends here; its top follows")] : [];
  return { lines: [...main.lines, ...turn, ...above], complete: top.complete || reached >= 0 };
}

export async function layOut(
  tab: Tab,
  options: ViewOptions,
  layout: Layout,
  extent: Extent,
  deadline: Deadline,
): Promise<Laid> {
  const { start, cover, isBarred, given } = layout;
  const isCovered = isBarred && cover.length > 0;
  const isFromTop = !start?.scrolled && !given;
  const isMap = isArrival(options) && isFromTop && !isCovered;
  const wanted = isCovered ? { ...extent, chars: sizeOf(cover) + LEAST_CHARS } : extent;
  const page = await readPage(tab, options, start, wanted, isMap, deadline);
  if (given) return { ...page, lines: page.lines.filter(({ key }) => !given.has(key)) };
  const under = without(page.lines, cover).filter((line, at, all) =>
    !line.isParent || (all[at + 1]?.depth ?? 0) > line.depth || !page.complete
  );
  if (isCovered) {
    const isHidden = page.complete && under.length === 0;
    return { lines: cover, complete: true, leftOut: isHidden ? undefined : "the page behind it follows" };
  }
  const isInPlace = !under[0] || !cover[0] || cover[0].key === page.lines[0]?.key;
  const lines = isInPlace
    ? page.lines
    : [...cover, divider(under[0] as Line, "that lies over the page, which follows"), ...under];
  const scale = options.short ? SCALES[options.arrived === "asked" ? "landing" : "short"] : undefined;
  const map = isMap ? mapOf(lines, scale) : { lines, count: 0 };
  return { lines: map.lines, complete: page.complete, leftOut: map.count > 0 ? "those rows follow" : undefined };
}
