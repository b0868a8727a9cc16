import { split } from "../../../base/split.ts";
import {
  areApart,
  gapOf,
  least,
  linesOf,
  most,
  type Piece,
  rowsOf,
  type Run,
  type Span,
  type Strip,
  stripOf,
  WIDE_GAP,
} from "./geometry.ts";
import { runsOf, tieCells } from "./runs.ts";
import { isTabular, tableLength, writeTable } from "./tables.ts";

// Puts a page in reading order, by where its text lies and the order in which it was drawn.

// In font sizes.
const PARAGRAPH_GAP = 0.9;

/** Cuts rows wherever all that is above was drawn before all that is below, or after it. No such cut crosses a column. */
function cutByOrder(rows: Run[][]): Run[][][] {
  const orders = rows.map((row) => row.map(({ order }) => order));
  const sweep = (all: number[][], [low, high] = [Infinity, -Infinity]): Span[] =>
    all.map((it) => ({ left: low = Math.min(low, least(it)), right: high = Math.max(high, most(it)) }));
  const [above, below] = [sweep(orders), sweep(orders.toReversed()).reverse()];
  return split(rows, (_row, _group, at) => gapOf(above[at - 1] as Span, below[at] as Span) > 0);
}

function cutAtWidestGaps(rows: Run[][]): Run[][][] {
  const strips = rows.map((row) => stripOf(row));
  const gaps = strips.map(({ top }, at) => top - (strips[at - 1]?.bottom ?? Infinity));
  const widest = most(gaps);
  return split(rows, (_row, _group, at) => Number(gaps[at]) >= widest - Math.abs(widest) / 10);
}

function stripsOf(runs: Run[]): Strip[] {
  const [rows, strip] = [rowsOf(runs), stripOf(runs)];
  if (rows.length === 1) return [strip];
  const parts = cutByOrder(rows);
  if (parts.length === 1 && strip.cells.length > 1) {
    return isTabular(strip, rows) ? rows.map((row) => stripOf(row)) : [strip];
  }
  return (parts.length > 1 ? parts : cutAtWidestGaps(rows)).flatMap((part) => stripsOf(part.flat()));
}

function writeStrip({ cells, size }: Strip): string {
  if (rowsOf(cells.flatMap(({ runs }) => runs)).length > 1) return cells.map(({ runs }) => write(runs)).join("\n\n");
  return split(cells, (cell, group) => gapOf(group.at(-1) ?? cell, cell) > size * WIDE_GAP)
    .map((group) => linesOf(group.flatMap(({ runs }) => runs)).join(" ")).join("\t");
}

function write(runs: Run[]): string {
  const strips = stripsOf(runs);
  let text = "";
  for (let at = 0; at < strips.length;) {
    const [above, strip, length] = [strips[at - 1], strips[at] as Strip, tableLength(strips, at)];
    if (above) text += areApart(above, strip, PARAGRAPH_GAP) ? "\n\n" : "\n";
    const group = strips.slice(at, at + length);
    text += writeTable(group) || group.map(writeStrip).join("\n");
    at += length;
  }
  return text;
}

/** The text of pieces that run the same way, given in the order drawn. Tabs part the cells of a table. */
export const layOut = (pieces: Piece[]): string => write(tieCells(runsOf(pieces)));
