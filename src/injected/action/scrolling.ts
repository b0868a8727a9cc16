import type { Point } from "../../../cdp/geometry.ts";
import { overlaps } from "../dom/clipping.ts";
import * as dom from "../dom/dom.ts";
import { holders } from "../find/find.ts";
import { TABLE } from "../dom/table.ts";
import { holdsWords, seenText } from "../dom/text.ts";
import * as visibility from "../dom/visibility.ts";
import * as terminal from "../widgets/terminal.ts";

export interface Position extends Point {
  maxX: number;
  maxY: number;
}

export interface Scroller {
  element: Element;
  /** It moves its content by script, and so listens only to the wheel. */
  byWheel: boolean;
  isPage: boolean;
  height: number;
}

const MOST_TEXTS = 5000;
const STACK_DEPTH = 4;
const page = (): Element => document.scrollingElement ?? document.documentElement;
const isWholePage = (element: Element): boolean => element === document.body || element === page();
const area = (element: Element): number => element.clientWidth * element.clientHeight;

export function position(element: Element): Position {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
  return {
    x: Math.round(scrollLeft),
    y: Math.round(scrollTop),
    maxX: scrollWidth - clientWidth,
    maxY: scrollHeight - clientHeight,
  };
}

/** The first of some kind, near an element, that lies over or under it. */
function stackedWith(element: Element, fits: (other: Element) => boolean): Element | undefined {
  const near = [...dom.ancestry(element).take(STACK_DEPTH)].at(-1) ?? element;
  const box = dom.boxOf(element);
  return dom.elements(near).take(MOST_TEXTS).find((it) => fits(it) && overlaps(dom.boxOf(it), box));
}

const isPaintedGrid = (element: Element): boolean => element.localName === "canvas" && !!element.querySelector(TABLE);

/** What a pane moves. A painted grid is scrolled by an empty pane that lies over its canvas. */
const contentOf = (pane: Element): Element => !pane.textContent.trim() && stackedWith(pane, isPaintedGrid) || pane;

/** How far down the content that has been rendered reaches without a gap. Scrolling that far skips nothing. */
function renderedHeight(element: Element): number {
  const top = element === page() ? 0 : element.getBoundingClientRect().top;
  const tops = texts(element).map((text) => dom.boxOf(text).top - top);
  if (tops.length >= MOST_TEXTS) return element.scrollHeight;
  return tops.sort((a, b) => a - b).reduce(
    (reach, next) => next > reach && next - reach < element.clientHeight ? next : reach,
    0,
  );
}

function texts(element: Element): Text[] {
  const walker = document.createTreeWalker(contentOf(element), NodeFilter.SHOW_TEXT);
  const found: Text[] = [];
  while (found.length < MOST_TEXTS && walker.nextNode()) {
    if (walker.currentNode.textContent?.trim()) found.push(walker.currentNode as Text);
  }
  return found;
}

/** Whether new rows have taken the place of the old, and are not stand-ins for rows that are still loading. */
function isRefilled(element: Element, before: string[], now: Text[]): boolean {
  const old = new Set(before);
  const fresh = now.filter(({ data }) => !old.has(data));
  const top = element === page() ? 0 : element.getBoundingClientRect().top;
  const inView = fresh.map(dom.boxOf).some((box) => box.bottom > top && box.top < top + element.clientHeight * 2);
  if (!inView || new Set(fresh.map(({ data }) => data)).size < 3 || now.length < before.length * 0.8) return false;
  const saysLoading = now.some(({ data }) => /^\s*(loading\b|[.…]+\s*$)/i.test(data));
  return !saysLoading && !element.querySelector("[aria-busy=true],[role=progressbar]:not([aria-valuenow])");
}

/** What moves an editor's lines: the nearest box that clips them. */
export function editorScroller(lines: Element): Scroller {
  const element =
    dom.ancestry(lines).drop(1).find((it) =>
      getComputedStyle(it).overflowY !== "visible" && it.clientHeight < innerHeight * 3
    ) ?? page();
  const isPage = element === page();
  return { element, byWheel: !isPage && !dom.scrolls(element), isPage, height: element.clientHeight };
}

/** What scrolls for an element: itself, the largest pane in it, or the nearest around it. With none, the page. */
export function scroller(target: Element | undefined, sideways: boolean): Scroller {
  const overflows = (it: Element): boolean => position(it)[sideways ? "maxX" : "maxY"] > 2;
  const scrolls = (it: Element): boolean => overflows(it) && dom.scrolls(it);
  const largestIn = (root: Node): Element | undefined =>
    [...dom.elements(root).take(20_000).filter(scrolls)].sort((a, b) => area(b) - area(a))[0];
  const clips = (it: Element): boolean =>
    !isWholePage(it) && it.scrollHeight > it.clientHeight * 2 && it.clientHeight > 50 &&
    getComputedStyle(it).overflowY === "hidden";
  // A list that draws the rows for where the wheel has taken it has nothing that overflows.
  const isDrawn = (it: Element): boolean =>
    dom.is(it, "[role=tree],[role=treegrid],[role=grid],[role=listbox],[role=list]") && it.clientHeight > 50 &&
    dom.elements(it).take(3).some((part) =>
      /hidden|clip/.test(getComputedStyle(part).overflowY) && part.clientHeight > 50
    );
  const pageScrolls = overflows(page()) && getComputedStyle(document.body ?? page()).overflowY !== "hidden";
  const findPane = (): Element | undefined => {
    if (!target) return pageScrolls ? undefined : largestIn(document);
    const canvas = target.closest("canvas");
    return (scrolls(target) ? target : largestIn(target)) ??
      (canvas && isPaintedGrid(canvas) ? stackedWith(canvas, scrolls) : undefined) ??
      dom.ancestry(target).find((it) => scrolls(it) || clips(it) || isDrawn(it));
  };
  const found = findPane();
  const element = found ?? page();
  return { element, byWheel: !!found && !scrolls(found), isPage: !found, height: element.clientHeight };
}

/** The terminal that a target is part of, or that is the largest thing to scroll in it. With no target, in the page. */
export function terminalFor(target: Element | undefined): terminal.Terminal | undefined {
  const terminals = terminal.all().sort((a, b) => area(b.box) - area(a.box));
  const own = target && terminals.find(({ box, input }) => input === target || box.contains(target));
  if (own) return own;
  const held = terminals.find(({ box }) => !target || dom.ancestry(box).some((it) => it === target));
  if (!held) return undefined;
  const { element, isPage } = scroller(target, false);
  if (isPage) return target || position(element).maxY <= 2 ? held : undefined;
  if (element === target) return undefined;
  const isLarger = area(element) > area(held.box) * 1.2;
  return isLarger && (!target || target.contains(element)) ? undefined : held;
}

/** A real wheel would take a frame for each notch, and scroll the page once the history has ended. */
export function turnWheel(input: Element, notches: number, pixels: number): void {
  const screen = terminal.surfaceOf(input);
  if (!screen) return;
  const { left, top, width, height } = screen.getBoundingClientRect();
  const way = Math.sign(notches);
  const place = { clientX: left + width / 2, clientY: top + height / 2, view: window };
  const init = {
    ...place,
    deltaY: way * pixels,
    wheelDeltaY: -way * 120,
    bubbles: true,
    cancelable: true,
    composed: true,
  };
  for (let notch = 0; notch < Math.abs(notches); notch++) screen.dispatchEvent(new WheelEvent("wheel", init));
}

/** A terminal takes in a wheel's turn in one frame, and draws in the next. */
export async function nextScreen(input: Element): Promise<string | undefined> {
  await dom.nextFrame();
  await dom.nextFrame();
  return terminal.screenOf(input);
}

export const tellScreen = terminal.tell;

export function by(element: Element, left: number, top: number): void {
  element.scrollBy({ left, top, behavior: "instant" });
}

export function reveal(element: Element): void {
  element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
}

function innermost(element: Element, holds: (it: Element) => boolean): Element {
  const inner = dom.childrenOf(element).filter(dom.isElement).find(holds);
  return inner ? innermost(inner, holds) : element;
}

/** The first shown element in a pane that holds a text. */
export function holder(scroller: Element, text: string): Element | undefined {
  const [pane, eye] = [contentOf(scroller), new visibility.VisibilityCache()];
  const shadows = dom.elements(pane).map(dom.shadowOf).filter((root) => root !== undefined);
  const spaced = (it: Element): boolean => holdsWords(seenText(it, eye), text);
  return holders(text, [pane, ...shadows]).find((it) => visibility.of(it) !== "unseen") ??
    (text.includes(" ") && spaced(pane) ? innermost(pane, spaced) : undefined);
}

/** Scrolls on past what has been rendered. True if the next rows came within a few frames. */
export async function advance(element: Element, upward: boolean): Promise<boolean> {
  const screen = element.clientHeight * 0.9;
  const before = texts(element).map(({ data }) => data);
  const from = element.scrollTop;
  element.scrollBy({ top: upward ? -screen : Math.max(screen, renderedHeight(element)), behavior: "instant" });
  for (let frames = 0, count = before.length; frames < 6 && element.scrollTop !== from; frames++) {
    await dom.nextFrame();
    const now = texts(element);
    // A grid may draw its cells over several frames.
    if (now.length === count && isRefilled(element, before, now)) return true;
    count = now.length;
  }
  return false;
}
