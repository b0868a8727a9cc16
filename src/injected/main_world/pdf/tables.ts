import { split } from "../../../base/split.ts";
import {
  areApart,
  byLeft,
  gapOf,
  least,
  linesOf,
  most,
  overlapping,
  ROW_LINES,
  rowsOf,
  type Run,
  runOf,
  share,
  SPACE,
  type Span,
  type Strip,
  stripOf,
  WIDE_GAP,
  wordsIn,
} from "./geometry.ts";

// Finds the tables among strips, and their columns.

// In font sizes.
const TABLE_GAP = 2.6;

const TABLES_KEPT = 8;

/** Whether cells that were drawn one after another are the columns of a table, or labels and their values. */
export function isTabular({ cells }: Strip, rows: Run[][]): boolean {
  const columns = cells.map(({ runs }) => linesOf(runs));
  const [deepest = 0, next = 0] = columns.map(({ length }) => length).sort((a, b) => b - a);
  if (rows.length > deepest || next < deepest * 0.6 || share(columns.flat(), (it) => wordsIn(it) > 5) > 0.5) {
    return false;
  }
  const areValues = (lines: string[]): boolean =>
    lines.length > 1 && share(lines, (it) => /^\P{L}+$|:$/u.test(it)) > 0.6;
  const isTerse = deepest > 3 && columns.every((lines) => share(lines, (it) => wordsIn(it) <= 2) > 0.7);
  return columns.some(areValues) || isTerse;
}

/** Cells that all have several lines are panels, or columns of text. */
function isRow({ cells }: Strip): boolean {
  const depths = cells.map(({ runs }) => rowsOf(runs).length);
  const worded = cells.filter(({ runs }) => /[^\s()[\]{}]/.test(linesOf(runs).join("")));
  return worded.length > 1 && least(depths) === 1 && most(depths) <= ROW_LINES;
}

/** Whether most cells of two rows keep to their columns. */
function fit(a: Strip, b: Strip): boolean {
  const keeps = (one: Strip, other: Strip): boolean =>
    share(one.cells, (it) => overlapping(it, other.cells).length < 2) >= 0.5;
  return keeps(a, b) && keeps(b, a) && a.cells.some((it) => overlapping(it, b.cells).length > 0);
}

/** Where a table's columns lie. The fullest rows say, and a cell that crosses two makes no difference. */
function columnsOf(rows: Strip[]): Span[] {
  const found: (Span & { rows: Set<Strip> })[] = [];
  const widen = (column: Span, { left, right }: Span): Span =>
    Object.assign(column, { left: Math.min(column.left, left), right: Math.max(column.right, right) });
  for (const row of rows.toSorted((a, b) => b.cells.length - a.cells.length)) {
    for (const cell of row.cells) {
      const under = overlapping(cell, found);
      if (under.length === 0) found.push({ left: cell.left, right: cell.right, rows: new Set([row]) });
      if (under.length === 1 && under[0]) widen(under[0], cell);
      for (const column of under) column.rows.add(row);
    }
  }
  // A header may stand at the left of its column, and the figures at the right.
  return split(found.sort(byLeft), (column, group) => group.some((it) => !it.rows.isDisjointFrom(column.rows)))
    .map((group) => group.reduce(widen, { left: Infinity, right: -Infinity })).flatMap((it) => narrowed(it, rows));
}

/** A column is several, if a gap too narrow to part one row runs down all of them. */
function narrowed(column: Span, rows: Strip[]): Span[] {
  const pieces = rows.flatMap(({ cells }) => cells).flatMap(({ runs }) => runs).flatMap(({ pieces }) => pieces);
  const { cells } = stripOf(overlapping(column, pieces).map((it) => runOf([it], 0)), SPACE);
  const isInside = ({ left, right }: Span): boolean => left >= column.left && right <= column.right;
  return cells.every((it) => isInside(it) && rowsOf(it.runs).length > Math.max(1, rows.length / 2)) ? cells : [column];
}

/** The runs in each column. Cells that nearly touch were taken for one run, and are parted again. */
function placed({ cells }: Strip, columns: Span[]): Run[][] {
  const line = columns.map((): Run[] => []);
  const columnOf = (span: Span): number => Math.max(0, columns.findIndex((it) => gapOf(it, span) < 0));
  for (const run of cells.flatMap(({ runs }) => runs)) {
    const parts = split(run.pieces, (piece, group) => {
      const before = group.at(-1) ?? piece;
      const [from, to] = [overlapping(before, columns), overlapping(piece, columns)];
      return from.length === 1 && to.length === 1 && from[0] !== to[0] && gapOf(before, piece) > piece.size * SPACE;
    });
    for (const part of parts.map((it) => runOf(it, run.order))) line[columnOf(part)]?.push(part);
  }
  return line;
}

/** Lines that wrap go on in lower case, as the cells of a table do not. */
const isProse = (lines: string[]): boolean =>
  lines.length > 2 && share(lines, (it) => wordsIn(it) > 3) > 0.7 && share(lines, (it) => /^\p{Ll}/u.test(it)) > 0.3;

/** The columns of the document's latest tables, the last first. */
const earlier: Span[][] = [];

/** A table that goes on from an earlier page keeps the columns that it leaves empty on this one. */
function continued(own: Span[], size: number): Span[] | undefined {
  const linesUp = (a: Span, b: Span): boolean => {
    const [left, right] = [a.left - b.left, a.right - b.right];
    return least([left, right, left + right].map(Math.abs)) < size / 4;
  };
  for (const columns of earlier.filter(({ length }) => length > own.length && length <= own.length * 2)) {
    const merged = columns.map((column) => own.find((it) => linesUp(it, column)) ?? column);
    if (own.every((it) => merged.includes(it) && overlapping(it, merged).length === 1)) return merged;
  }
}

export function writeTable(strips: Strip[]): string | undefined {
  const own = columnsOf(strips.filter(isRow));
  const inherited = continued(own, strips[0]?.size ?? 0);
  // One line makes no table, but may be the last row of one.
  if (strips.length === 1 && (!inherited || own.length < 3)) return undefined;
  const columns = inherited ?? own;
  const rows = strips.map((strip) => placed(strip, columns));
  // Code and formulas have gaps too, but not the same ones in each line.
  const runs = rows.filter((_, at) => isRow(strips[at] as Strip)).flat(2);
  if (share(runs, (it) => overlapping(it, columns).length > 1) > 0.22) return undefined;
  const down = columns.map((_, at) => linesOf(rows.flatMap((row) => row[at] ?? [])));
  // Columns of text may be drawn line by line across the page.
  const isByLine = down.every((lines) => lines.length <= rows.length && isProse(lines));
  if (isByLine) return down.map((lines) => lines.join("\n")).join("\n\n");
  if (!inherited && earlier.unshift(own) > TABLES_KEPT) earlier.pop();
  return rows.map((row, at) => {
    const line = row.map((runs) => linesOf(runs).join(" ")).join("\t");
    return strips[at]?.cells.length === 1 && row.filter((it) => it.length > 0).length === 1 ? line.trimEnd() : line;
  }).join("\n");
}

/** How many strips from `start` make a table. A heading of a group, or a cell's second line, may lie between its rows. */
export function tableLength(strips: Strip[], start: number): number {
  let last = start;
  for (let at = start + 1; at < strips.length && at - last <= 3; at++) {
    const [row, above, strip] = [strips[last], strips[at - 1], strips[at]] as [Strip, Strip, Strip];
    if (!isRow(row) || areApart(above, strip, TABLE_GAP)) break;
    if (strip.cells.length > 1) {
      if (!isRow(strip) || !fit(row, strip)) break;
      last = at;
    } else if (areApart(above, strip, WIDE_GAP) || strip.size > row.size * 1.1) break;
  }
  return last - start + 1;
}
