import { split } from "../../../base/split.ts";
import {
  CELL_GAP,
  gapOf,
  least,
  most,
  type Piece,
  ROW_LINES,
  type Run,
  runOf,
  runText,
  share,
  WIDE_GAP,
  wordsIn,
} from "./geometry.ts";

// Joins pieces into the runs that a line of text or a cell is made of.

// In font sizes.
const STRETCHED_GAP = 6;
const LEADING = 1.5;
const LOOSE_LEADING = 2.2;

const NEAR_LINES = 8;

const isLevel = (a: Piece | Run, b: Piece | Run): boolean => Math.abs(a.base - b.base) < Math.max(a.size, b.size) * 0.7;
const follows = (a: Piece, b: Piece): boolean => isLevel(a, b) && gapOf(a, b) < Math.min(a.size, b.size) * CELL_GAP;

/** Justified text has spaces as wide as the gaps between cells, but ends flush with the lines near it. */
function isJustified(line: Run[], near: Run[][]): boolean {
  const { left, right, size } = runOf(line.flatMap(({ pieces }) => pieces), 0);
  const texts = line.map(runText);
  const gaps = line.slice(1).map((run, at) => gapOf(line[at] as Run, run) / size);
  const isEven = texts.every((it) => wordsIn(it) === 1) && most(gaps) - least(gaps) < CELL_GAP / 2;
  if (most(gaps) > (isEven ? STRETCHED_GAP : WIDE_GAP) || share(texts, (it) => /\p{L}/u.test(it)) <= 0.5) return false;
  const isFlush = (other: Run[]): boolean =>
    Math.abs(Number(other.at(-1)?.right) - right) < size / 3 && Math.abs(Number(other[0]?.left) - left) < size * 3;
  // The rows of a table are flush with each other too, but their gaps are not even. One gap cannot show that.
  const isWitness = (other: Run[]): boolean => other.length === 1 || (isEven && (gaps.length > 1 || other.length > 2));
  return near.filter((it) => it !== line && isWitness(it) && isFlush(it)).length > 1;
}

/** Whether a line that ends before `edge` had no room for the first word of the next. */
function wraps(line: Run, next: Run, edge: number): boolean {
  const word = runText(next).split(" ", 1).join("").length * next.size * 0.6;
  return wordsIn(runText(line)) > 1 && line.right < edge && line.right + word + next.size * WIDE_GAP > edge;
}

function isUnder(above: Run | undefined, run: Run | undefined, leading: number): boolean {
  if (!above || !run) return false;
  return gapOf(above, run) < 0 && run.base > above.base && run.base - above.base < run.size * leading;
}

/** Gives the lines of a cell that wraps one place in the order, so that no cut parts them from their row. */
export function tieCells(runs: Run[]): Run[] {
  runs.forEach((run, at) => {
    const before = runs[at - 1];
    if (!before || run.left < before.right || run.base > before.base + run.size / 2) return;
    const rise = before.base - run.base;
    const leading = rise > run.size / 3 ? LOOSE_LEADING : LEADING;
    for (let next = at + 1; isUnder(runs[next - 1], runs[next], leading); next++) {
      const [line, after] = [runs[next] as Run, runs[next + 1]];
      const startsRow = line.left < before.right || (after && isLevel(line, after));
      if (startsRow || !/\p{L}.* /u.test(runText(runs[next - 1] as Run))) break;
      line.order = run.order;
    }
    // The cell before may stand on the same line, or be centred, and then starts as far above this as it ends below.
    for (let first = at - 2; at - first <= ROW_LINES && isUnder(runs[first], runs[first + 1], leading); first--) {
      const [line, next] = runs.slice(first, first + 2) as [Run, Run];
      const isMirror = Math.abs(run.base - line.base - rise) < run.size / 4;
      const isWrapped = leading === LEADING && next.order === before.order && wraps(line, next, run.left);
      if (isMirror || isWrapped) line.order = before.order;
    }
  });
  return runs;
}

export function runsOf(pieces: Piece[]): Run[] {
  const runs = split(pieces, (piece, run) => !follows(run.at(-1) ?? piece, piece)).map(runOf);
  const lines = split(runs, (run, [first]) => !isLevel(first, run));
  return lines.flatMap((line, at) => {
    const isOne = line.length > 1 && isJustified(line, lines.slice(Math.max(0, at - NEAR_LINES), at + NEAR_LINES));
    return isOne ? runOf(line.flatMap((it) => it.pieces), line[0]?.order ?? 0) : line;
  });
}
