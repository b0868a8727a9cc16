import type { Point } from "../../cdp/geometry.ts";
import type { Dom } from "./dom.ts";
import type { find } from "./find.ts";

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

export function scrolling(dom: Dom, { holders }: ReturnType<typeof find>) {
  const page = (): Element => document.scrollingElement ?? document.documentElement;
  const area = ({ clientWidth, clientHeight }: Element): number => clientWidth * clientHeight;

  function position(element: Element): Position {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
    return {
      x: Math.round(scrollLeft),
      y: Math.round(scrollTop),
      maxX: scrollWidth - clientWidth,
      maxY: scrollHeight - clientHeight,
    };
  }

  /** How far down the content that has been rendered reaches without a gap. Scrolling that far skips nothing. */
  function renderedHeight(element: Element): number {
    const top = element === page() ? 0 : element.getBoundingClientRect().top;
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const tops: number[] = [];
    while (walker.nextNode()) {
      if (tops.length > 5000) return element.scrollHeight;
      if (walker.currentNode.textContent?.trim()) tops.push(dom.boxOf(walker.currentNode).top - top);
    }
    return tops.sort((a, b) => a - b).reduce(
      (reach, next) => next > reach && next - reach < element.clientHeight ? next : reach,
      0,
    );
  }

  return {
    position,

    /** What scrolls for an element: itself, the largest pane in it, or the nearest around it. With none, the page. */
    scroller(target: Element | undefined, sideways: boolean): Scroller {
      const overflows = (it: Element): boolean => position(it)[sideways ? "maxX" : "maxY"] > 2;
      const scrolls = (it: Element): boolean => overflows(it) && dom.scrolls(it);
      const largestIn = (root: Node): Element | undefined =>
        [...dom.elements(root).take(20_000).filter(scrolls)].sort((a, b) => area(b) - area(a))[0];
      const clips = (it: Element): boolean =>
        it !== document.body && it !== page() && it.scrollHeight > it.clientHeight * 2 && it.clientHeight > 50 &&
        getComputedStyle(it).overflowY === "hidden";
      const pageScrolls = overflows(page()) && getComputedStyle(document.body ?? page()).overflowY !== "hidden";
      const found = target
        ? (scrolls(target) ? target : largestIn(target)) ?? dom.ancestry(target).find((it) => scrolls(it) || clips(it))
        : pageScrolls
        ? undefined
        : largestIn(document);
      const element = found ?? page();
      return { element, byWheel: !!found && !scrolls(found), isPage: !found, height: element.clientHeight };
    },

    by(element: Element, left: number, top: number): void {
      element.scrollBy({ left, top, behavior: "instant" });
    },

    reveal(element: Element): void {
      element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    },

    /** The first shown element in a pane that holds a text. */
    holder(pane: Element, text: string): Element | undefined {
      const shadows = dom.elements(pane).map(dom.shadowOf).filter((root) => root !== undefined);
      const spaced = (it: Element): boolean => dom.textOf(it).toLowerCase().includes(dom.squash(text).toLowerCase());
      return holders(text, [pane, ...shadows]).find(dom.isVisible) ??
        (text.includes(" ") && spaced(pane) ? [...dom.elements(pane)].findLast(spaced) : undefined);
    },

    /** Scrolls on past what has been rendered. */
    advance(element: Element, upward: boolean): void {
      const screen = element.clientHeight * 0.9;
      element.scrollBy({ top: upward ? -screen : Math.max(screen, renderedHeight(element)), behavior: "instant" });
    },
  };
}
