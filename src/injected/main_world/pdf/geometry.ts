import { split } from "../../../base/split.ts";

// A PDF's page has only pieces of text at places. These are the shapes that they make.

export interface Span {
  left: number;
  right: number;
}

/** Some text, placed so that it reads from `left` to `right`, and lines follow with a growing `base`. */
export interface Piece extends Span {
  text: string;
  base: number;
  size: number;
}

/** Pieces that were drawn one after another along a line. */
export interface Run extends Span {
  pieces: Piece[];
  base: number;
  size: number;
  /** Its place in the order of drawing. */
  order: number;
}

interface Cell extends Span {
  runs: Run[];
}

/** A strip across the page or a column, parted wherever a gap runs down all of it. */
export interface Strip {
  cells: Cell[];
  top: number;
  bottom: number;
  size: number;
}

// Distances are in font sizes.
export const SPACE = 0.12;
export const CELL_GAP = 0.7;
export const WIDE_GAP = 1.6;
/** A strip that is deeper than this many lines is no row of a table. */
export const ROW_LINES = 12;

export const most = (numbers: number[]): number => numbers.reduce((a, b) => Math.max(a, b), -Infinity);
export const least = (numbers: number[]): number => numbers.reduce((a, b) => Math.min(a, b), Infinity);
export const share = <T>(all: T[], test: (it: T) => boolean): number => all.filter(test).length / all.length;
export const gapOf = (a: Span, b: Span): number => Math.max(a.left - b.right, b.left - a.right);
export const overlapping = <T extends Span>(span: Span, all: T[]): T[] => all.filter((it) => gapOf(it, span) < 0);
export const byLeft = (a: Span, b: Span): number => a.left - b.left;
export const wordsIn = (text: string): number => text.split(" ").length;

export function runOf(pieces: Piece[], order: number): Run {
  const { base, size } = pieces.reduce((a, b) => b.text.length > a.text.length ? b : a);
  return {
    pieces,
    order,
    base,
    size,
    left: least(pieces.map((it) => it.left)),
    right: most(pieces.map((it) => it.right)),
  };
}

export const rowsOf = (runs: Run[]): Run[][] =>
  split(
    runs.toSorted((a, b) => a.base - b.base),
    (run, [first]) => run.base - first.base > Math.min(run.size, first.size) / 2,
  );

export const linesOf = (runs: Run[]): string[] =>
  rowsOf(runs).map((row) =>
    row.sort(byLeft).flatMap(({ pieces }) => pieces).map((piece, at, all) => {
      const before = all[at - 1];
      if (!before) return piece.text;
      // A raised or lowered figure must not join the one before it.
      const rise = /\d$/.test(before.text) && /^\d/.test(piece.text) ? (before.base - piece.base) / before.size : 0;
      const gap = gapOf(before, piece) / piece.size;
      // An accent lies over its letter, and a cell that is too long over the next.
      if (gap > SPACE || (gap < -CELL_GAP && piece.text.length > 1 && before.text.length > 1)) return ` ${piece.text}`;
      return Math.abs(rise) > SPACE ? `${rise > 0 ? "^" : "_"}${piece.text}` : piece.text;
    }).join("").replace(/\s+/g, " ").replace(/( ?\.){8,} ?/g, " ... ").trim()
  );

export const runText = (run: Run): string => linesOf([run]).join("");

export function stripOf(runs: Run[], gap = CELL_GAP / 2): Strip {
  const size = least(runs.map((it) => it.size));
  const cells: Cell[] = [];
  for (const run of runs.toSorted(byLeft)) {
    const cell = cells.at(-1);
    if (!cell || run.left - cell.right > size * gap) cells.push({ ...run, runs: [run] });
    else [cell.right, cell.runs[cell.runs.length]] = [Math.max(cell.right, run.right), run];
  }
  return { cells, size, top: least(runs.map((it) => it.base - it.size)), bottom: most(runs.map((it) => it.base)) };
}

export const areApart = (above: Strip, below: Strip, gap: number): boolean =>
  below.top - above.bottom > gap * Math.min(above.size, below.size);
