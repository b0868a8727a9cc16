import { isControl, type Line, restated } from "./line.ts";
import { printStates } from "./states.ts";

export interface Diff {
  added: Line[];
  /** Lines that read differently now, or that have moved. */
  updated: Line[];
  removed: Line[];
  /** For the first line of each run that has moved, the line that it now comes after or is first in, if any. */
  moved: Map<Line, Line | undefined>;
  /** The line that focus has moved to. */
  focused?: Line;
}

export const noDiff = (): Diff => ({ added: [], updated: [], removed: [], moved: new Map() });

export function isChanged({ added, updated, removed }: Diff): boolean {
  return added.length + updated.length + removed.length > 0;
}

export function mergeDiffs(diffs: Diff[]): Diff {
  return {
    added: diffs.flatMap(({ added }) => added),
    updated: diffs.flatMap(({ updated }) => updated),
    removed: diffs.flatMap(({ removed }) => removed),
    moved: new Map(diffs.flatMap(({ moved }) => [...moved])),
    focused: diffs.findLast(({ focused }) => focused)?.focused,
  };
}

/** One diff for two in a row. */
export function followedBy(first: Diff, second: Diff): Diff {
  if (!isChanged(first)) return second;
  const idOf = ({ element, key }: Line): string => element?.ref ?? key;
  const added = new Set(first.added.map(idOf));
  const later = new Set([...second.added, ...second.updated, ...second.removed].map(idOf));
  const kept = (lines: Line[]): Line[] => lines.filter((line) => !later.has(idOf(line)));
  const isNew = (line: Line): boolean => added.has(idOf(line));
  return mergeDiffs([
    { ...first, added: kept(first.added), updated: kept(first.updated), removed: kept(first.removed) },
    {
      ...second,
      added: [...second.updated.filter(isNew), ...second.added],
      updated: second.updated.filter((line) => !isNew(line)),
      removed: second.removed.filter((line) => !isNew(line)),
    },
  ]);
}

/** A diff without the lines that tick by themselves, and how many those were. */
export function withoutTicks(diff: Diff): { diff: Diff; count: number } {
  // A line that is drawn anew for each tick comes as one removed and one added.
  const shapeOf = ({ item, words }: Line): string =>
    [item.role, ...printStates(item.states), words].join(" ").replace(/[-+−]?\d+(?:[.,:]\d+)*/g, "#");
  const gone = Map.groupBy(diff.removed.filter(({ element }) => !element), shapeOf);
  const redrawn = new Set(diff.added.flatMap((line) => {
    const old = line.ticks && gone.get(shapeOf(line))?.pop();
    return old ? [line, old] : [];
  }));
  const kept = (lines: Line[]): Line[] => lines.filter((line) => !redrawn.has(line));
  const updated = diff.updated.filter((line) => !line.ticks || diff.moved.has(line));
  const count = diff.updated.length - updated.length + redrawn.size / 2;
  return { diff: { ...diff, added: kept(diff.added), removed: kept(diff.removed), updated }, count };
}

const isRecord = ({ item, element, words }: Line): boolean =>
  /^(row|listitem)$/.test(item.role) && !element && words !== "";
const hasFocus = (line: Line | undefined): boolean => line?.element !== undefined && line.item.states.focused === true;
const reading = (line: Line): string => (hasFocus(line) ? restated(line, { focused: false }) : line).text;

/** The positions in `values` of a longest increasing subsequence. */
function longestRise(values: number[]): Set<number> {
  const tails: number[] = [];
  const previous: (number | undefined)[] = [];
  values.forEach((value, position) => {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((values[tails[middle] as number] as number) < value) low = middle + 1;
      else high = middle;
    }
    previous[position] = tails[low - 1];
    tails[low] = position;
  });
  const kept = new Set<number>();
  for (let position = tails.at(-1); position !== undefined; position = previous[position]) kept.add(position);
  return kept;
}

/** A box with no name goes by the words just before it, as a board's column does. */
function captioned(place: Line | undefined, lines: Line[], index: number): Line | undefined {
  if (!place || /\p{L}/u.test(place.words)) return place;
  const caption = lines.slice(Math.max(0, index - 6), index)
    .findLast((it) => it.depth <= place.depth && !isControl(it) && /\p{L}/u.test(it.words));
  return caption ? { ...caption, depth: -1 } : place;
}

function placesOf(moved: Set<Line>, lines: Line[]): Diff["moved"] {
  const places: Diff["moved"] = new Map();
  const open: Line[] = [];
  lines.forEach((line, index) => {
    while ((open.at(-1)?.depth ?? -1) > line.depth) open.pop();
    if (moved.has(line) && !moved.has(lines[index - 1] as Line)) places.set(line, captioned(open.at(-1), lines, index));
    if (open.at(-1)?.depth === line.depth) open.pop();
    open.push(line);
  });
  return places;
}

/** What changed between two readings. Lines pair up by ref, rows by their text, the rest by node, then by their text, then by their place. */
export function diffLines(before: Line[], after: Line[]): Diff {
  const partner = new Map<Line, number>();
  const taken = new Set<number>();
  const pair = (keyOf: (line: Line) => string | undefined): void => {
    const waiting = new Map<string, number[]>();
    for (let index = before.length - 1; index >= 0; index--) {
      const key = taken.has(index) ? undefined : keyOf(before[index] as Line);
      if (key !== undefined && !waiting.get(key)?.push(index)) waiting.set(key, [index]);
    }
    for (const line of after) {
      const key = partner.has(line) ? undefined : keyOf(line);
      const index = key === undefined ? undefined : waiting.get(key)?.pop();
      if (index === undefined) continue;
      partner.set(line, index);
      taken.add(index);
    }
  };
  const unlessRef = (keyOf: (line: Line) => string | undefined) => (line: Line) =>
    line.element ? undefined : keyOf(line);
  pair((line) => line.element?.ref);
  // A list that gives its nodes to the next records when one is deleted has lost one row, and not changed the rest.
  const records = [before, after].map((lines) => Map.groupBy(lines.filter(isRecord), ({ text }) => text));
  const isKnown = (line: Line | undefined): boolean =>
    !!line && records.every((side) => side.get(line.text)?.length === 1);
  pair(
    unlessRef((line) =>
      isKnown(line) ? line.text : isKnown(line.outer) ? `${line.outer?.text}\n${line.text}` : undefined
    ),
  );
  pair(unlessRef(({ key }) => key));
  // A new control is shown with the text around it, even where that text reads as it did.
  if (after.every((line) => !line.element || partner.has(line))) pair(unlessRef(({ text }) => text));
  pair(unlessRef(({ slot }) => slot));

  const paired = after.filter((line) => partner.has(line));
  const inOrder = longestRise(paired.map((line) => partner.get(line) as number));
  const earlier = (line: Line): Line | undefined => before[partner.get(line) ?? NaN];
  const moved = new Set(paired.filter((_, position) => !inOrder.has(position)));
  return {
    added: after.filter((line) => !partner.has(line)),
    updated: paired.filter((line) => moved.has(line) || reading(line) !== reading(earlier(line) as Line)),
    moved: placesOf(moved, after),
    removed: before.filter((_, index) => !taken.has(index)),
    focused: after.find((line) => hasFocus(line) && !hasFocus(earlier(line))),
  };
}
