import { current } from "./current.ts";
import * as dom from "../dom/dom.ts";

// How far an action has scrolled the page, after which the points of an earlier picture are wrong.

/** Notes where the page and the panes around an element are scrolled to, unless the action has already. */
export function note(element: Element = document.documentElement): void {
  const starts = current().scrollTops ??= new Map();
  for (const pane of [document.scrollingElement, ...dom.ancestry(element).drop(1)]) {
    if (pane && !starts.has(pane)) starts.set(pane, pane.scrollTop);
  }
}

/** In pixels, downward. */
export function distance(): number {
  const panes = [...current().scrollTops ?? []].filter(([pane]) => pane.isConnected);
  return Math.round(panes.reduce((sum, [pane, start]) => sum + pane.scrollTop - start, 0));
}
