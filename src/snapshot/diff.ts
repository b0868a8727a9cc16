import { unread } from "./gaps.ts";
import { elementsOf, isControl, isDialog, isGap, isRecord, type Line, nodesOf, outerOf, runsOf } from "./line.ts";
import { pairUp, readingOf } from "./pairing.ts";

// What differs between two readings of a page, by what their lines say.

export interface Diff {
  added: Line[];
  /** Lines that read differently now, or that have moved. */
  updated: Line[];
  removed: Line[];
  /** How each line that differs was before. */
  was: Map<Line, Line>;
  /** Those of `added` that are old, and are given in their places because the new ones make no sense without them. */
  context: Set<Line>;
  /** For the first line of each run that has moved, the line that it now comes after or is first in, if any. */
  moved: Map<Line, Line | undefined>;
  /** Records that read the same, but whose controls have come out. That is news only after a hover. */
  revealed?: Line[];
  /** The line that focus has moved to. */
  focused?: Line;
}

/** So few old lines between new ones are their labels. */
const MOST_BRIDGED = 2;
const LEAST_STRETCH = 4;
const MOST_LEFT = 30;

export const noDiff = (): Diff => ({
  added: [],
  updated: [],
  removed: [],
  was: new Map(),
  context: new Set(),
  moved: new Map(),
});

export function isChanged({ added, updated, removed }: Diff): boolean {
  return added.length + updated.length + removed.length > 0;
}

export function mergeDiffs(diffs: Diff[]): Diff {
  return {
    added: diffs.flatMap(({ added }) => added),
    updated: diffs.flatMap(({ updated }) => updated),
    removed: diffs.flatMap(({ removed }) => removed),
    was: new Map(diffs.flatMap(({ was }) => [...was])),
    context: new Set(diffs.flatMap(({ context }) => [...context])),
    moved: new Map(diffs.flatMap(({ moved }) => [...moved])),
    revealed: diffs.flatMap(({ revealed = [] }) => revealed),
    focused: diffs.findLast(({ focused }) => focused)?.focused,
  };
}

export function filtered(diff: Diff, keeps: (line: Line) => boolean): Diff {
  const { added, updated, removed } = diff;
  return { ...diff, added: added.filter(keeps), updated: updated.filter(keeps), removed: removed.filter(keeps) };
}

const withoutContext = (diff: Diff): Diff => ({
  ...diff,
  added: diff.added.filter((line) => !diff.context.has(line)),
  updated: [...diff.added.filter((line) => diff.was.has(line)), ...diff.updated],
  context: new Set(),
});

/** One diff for two in a row. */
export function followedBy(earlier: Diff, later: Diff): Diff {
  if (!isChanged(earlier)) return later;
  if (!isChanged(later)) return { ...earlier, focused: later.focused ?? earlier.focused };
  const [first, second] = [withoutContext(earlier), withoutContext(later)];
  const idOf = ({ element, key }: Line): string => element?.ref ?? key;
  const [added, updated] = [first.added, first.updated].map((lines) => new Map(lines.map((it) => [idOf(it), it])));
  const formerId = (line: Line): string => idOf(second.was.get(line) ?? line);
  const changedAgain = new Set([...second.updated, ...second.removed].map(formerId));
  const back = new Set(second.added.map(idOf));
  const isNew = (line: Line): boolean => added?.has(formerId(line)) === true;
  /** How the caller last saw a line. */
  const seen = (line: Line): Line => first.was.get(updated?.get(idOf(line)) as Line) ?? line;
  return mergeDiffs([
    {
      ...filtered(first, (line) => !changedAgain.has(idOf(line))),
      removed: first.removed.filter((it) => !back.has(idOf(it))),
    },
    {
      ...second,
      added: [...second.updated.filter(isNew), ...second.added],
      updated: second.updated.filter((line) => !isNew(line)),
      removed: second.removed.filter((line) => !isNew(line)).map(seen),
      was: new Map([...second.was].map(([line, old]) => [line, seen(old)])),
    },
  ]);
}

type Changes = Pick<Diff, "added" | "updated" | "removed">;

/** What differs within a line. If nothing does, it has moved. */
function changesWithin(line: Line, { was }: Diff): Changes {
  const [old, fresh] = [nodesOf(was.get(line) ?? line), nodesOf(line)];
  // The lines are partners, and so are their first nodes if those are the records themselves.
  const [first = line, formerFirst = line] = [fresh[0], old[0]];
  const skip = Number(isRecord(line) || old.length + fresh.length === 2);
  const { partners } = pairUp(old.slice(skip), fresh.slice(skip));
  if (skip) partners.set(first, formerFirst);
  // To a program, a control with a new ref is another.
  for (const [now, then] of partners) if (now.element?.ref !== then.element?.ref) partners.delete(now);
  const formerOf = (node: Line): Line | undefined => partners.get(node);
  const kept = new Set(partners.values());
  const changes = {
    added: fresh.filter((node) => !formerOf(node)),
    updated: fresh.filter((node) => formerOf(node) && readingOf(formerOf(node) as Line) !== readingOf(node)),
    removed: old.filter((node) => !kept.has(node)),
  };
  return Object.values(changes).flat().length > 0 ? changes : { ...changes, updated: fresh };
}

/** The changes with a line for each node, as programs read them. */
export function byNode(diff: Diff): Changes {
  const within = [...diff.added.filter((it) => diff.was.has(it)), ...diff.updated].map((it) => changesWithin(it, diff));
  return {
    added: [...diff.added.filter((it) => !diff.context.has(it)).flatMap(nodesOf), ...within.flatMap((it) => it.added)],
    updated: within.flatMap((it) => it.updated),
    removed: [...diff.removed.flatMap(nodesOf), ...within.flatMap((it) => it.removed)],
  };
}

/** A diff without the lines that tick by themselves, and how many those were. */
export function withoutTicks(diff: Diff): { diff: Diff; count: number } {
  const isTick = ({ added, updated, removed }: Changes): boolean =>
    added.length === removed.length && [...added, ...updated].every((it) => it.ticks);
  const updated = diff.updated.filter((line) => diff.moved.has(line) || !isTick(changesWithin(line, diff)));
  return { diff: { ...diff, updated }, count: diff.updated.length - updated.length };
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

/** Old lines that a reader needs with the new: a dialog's, the labels of a form, and what a filter has left of a list. */
function contextOf(before: Line[], after: Line[], partners: Map<Line, Line>): Set<Line> {
  const isNew = (line: Line | undefined): boolean => !!line && !partners.has(line);
  const opened = new Set(after.filter((line) => isDialog(line) && isNew(line)).map(({ key }) => key));
  const context = opened.size === 0
    ? []
    : after.filter((line) => !isNew(line) && outerOf(line, ({ key }) => opened.has(key)));
  const isLabel = (line: Line): boolean => !isNew(line) && !line.element && partners.get(line)?.key !== line.key;
  runsOf(after, isLabel, true).forEach((run, at, runs) => {
    const isBetweenNew = isNew(runs[at - 1]?.at(-1)) && isNew(runs[at + 1]?.[0]);
    if (isBetweenNew && run.length <= MOST_BRIDGED && isLabel(run[0])) context.push(...run);
  });
  const successors = new Map([...partners].map(([now, then]) => [then, now]));
  for (const rows of runsOf(before, isRecord, true)) {
    const left = rows.flatMap((row) => successors.get(row) ?? []);
    if (left.length <= MOST_LEFT && rows.length - left.length > Math.max(2, left.length)) context.push(...left);
  }
  return new Set(context);
}

/** The changed lines that stand in a stretch of new ones, as a new page's title does. */
function amongNew(after: Line[], changed: Set<Line>, isPaired: (line: Line) => boolean): Set<Line> {
  const stretches = runsOf(after, (line) => !isPaired(line) || changed.has(line))
    .filter((run) => run.filter((line) => !isPaired(line)).length >= LEAST_STRETCH);
  return new Set(stretches.flat().filter((line) => isPaired(line) && line.item.role !== "item"));
}

/** Tells whether a line's controls all read the same within some others: a text has joined them, or has left. */
function regrouped(others: Line[]): (line: Line) => boolean {
  const readings = new Set(others.flatMap(nodesOf).map(readingOf));
  return (line) => elementsOf(line).length > 0 && nodesOf(line).every((node) => readings.has(readingOf(node)));
}

const hiddenIn = (line: Line): number => nodesOf(line).filter(({ item }) => item.states.hidden).length;

/** A line that reads the same is no news, whatever node carries it. `isLost`: a line is known to have gone. */
export function diffLines(then: Line[], now: Line[], isLost = (_: Line): boolean => false): Diff {
  const { partners, moved } = pairUp(then.filter((it) => !isGap(it)), now.filter((it) => !isGap(it)));
  const paired = new Set([...partners].flat());
  const isPaired = (line: Line): boolean => paired.has(line);
  const unknown = unread(then, now, new Map([...partners].filter(([line]) => !moved.has(line))));
  const isKnown = (line: Line): boolean => !isGap(line) && (!unknown.has(line) || isPaired(line) || isLost(line));
  const [before, after] = [then.filter(isKnown), now.filter(isKnown)];
  const differs = (line: Line): boolean => readingOf(line) !== readingOf(partners.get(line) as Line);
  const changed = new Set(after.filter((line) => isPaired(line) && (moved.has(line) || differs(line))));
  const around = contextOf(before, after, partners).union(amongNew(after, changed, isPaired));
  const updated = [...changed].filter((line) => !around.has(line));
  const isMerged = regrouped([...after.filter((it) => !isPaired(it)), ...changed]);
  const isSplit = regrouped([
    ...before.filter((it) => !isPaired(it)),
    ...[...changed].flatMap((it) => partners.get(it) ?? []),
  ]);
  const focusOf = (lines: Line[]): Line | undefined =>
    lines.values().flatMap(nodesOf).find(({ element, item }) => element && item.states.focused);
  const focused = focusOf(after);
  return {
    added: after.filter((line) => isPaired(line) ? around.has(line) : !isSplit(line)),
    updated,
    removed: before.filter((line) => !isPaired(line) && !isMerged(line)),
    was: new Map([...changed].map((it) => [it, partners.get(it) as Line])),
    context: around,
    revealed: after.filter((line) => !changed.has(line) && hiddenIn(partners.get(line) ?? line) > hiddenIn(line)),
    moved: placesOf(moved.difference(around), after),
    focused: focused?.element?.ref === focusOf(before)?.element?.ref ? undefined : focused,
  };
}
