import { descendants, isLine, type Part, textOf } from "../markdown/parts.ts";
import type { Records } from "./sheet.ts";

const LEAST_BLANK_PX = 200;
/** A pane in which the rows say less than this is the page's, and its blank space is not theirs. */
const OWN_SHARE = 0.8;

function heightOf(parts: Part[]): number {
  const boxes = parts.flatMap(({ measure }) => measure ?? []);
  return boxes.reduce((most, it) => Math.max(most, it.top + it.height), -Infinity) -
    boxes.reduce((least, it) => Math.min(least, it.top), Infinity);
}

/** A virtual list that does not count its rows still keeps blank room for those that it has not drawn. */
export function undrawn(root: Part, given: Part[]): Pick<Records, "total" | "selector"> | undefined {
  const rows = new Set(given.filter((it) => textOf([it])));
  const outside = (part: Part): Part[] => descendants(part, (it) => !rows.has(it));
  const around = outside(root).filter((it) => !rows.has(it));
  if (!around.some(({ reach }) => reach)) return undefined;
  const most = textOf([...rows]).length / OWN_SHARE;
  const holds = (part: Part): boolean => outside(part).some((it) => rows.has(it));
  const list = around.find((it) => holds(it) && textOf([it]).length <= most);
  const parts = list ? outside(list) : [];
  const drawn = heightOf(parts.filter((it) => rows.has(it) || (isLine(it) && textOf([it]))));
  const least = drawn + Math.max(LEAST_BLANK_PX, drawn / rows.size * 2);
  const { reach } = parts.find((it) => !rows.has(it) && (it.reach?.height ?? 0) > least) ?? {};
  return reach && { total: -1, selector: reach.selector };
}
