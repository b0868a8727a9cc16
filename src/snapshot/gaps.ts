import { isDialog, isGap, type Line, outerOf } from "./line.ts";

// Of a large page, each reading has only some parts. What one has where the other has a gap has neither come nor gone.

/** The lines of a reading between two that both readings have, by the later of those. */
function stretchesOf(lines: Line[], anchorOf: (line: Line) => Line | undefined): Map<Line | undefined, Line[]> {
  const stretches = new Map<Line | undefined, Line[]>();
  let stretch: Line[] = [];
  for (const line of lines) {
    const anchor = anchorOf(line);
    if (!anchor) stretch.push(line);
    else [, stretch] = [stretches.set(anchor, stretch), []];
  }
  return stretches.set(undefined, stretch);
}

function unmatched(own: Line[], other: Line[]): Line[] {
  if (!other.some(isGap)) return [];
  if (isGap(other[0] as Line)) return own;
  // Where the other has lines of its own first, those have been replaced.
  return own.some(isGap) ? own.slice(own.findIndex(isGap)) : [];
}

const isCalledOut = (line: Line): boolean => isDialog(line) || line.item.isMessage === true;

/** `steady` has the later lines that keep their order, each with its partner. */
export function unread(before: Line[], after: Line[], steady: Map<Line, Line>): Set<Line> {
  if (!before.some(isGap) && !after.some(isGap)) return new Set();
  const successors = new Map([...steady].map(([now, then]) => [then, now]));
  const old = stretchesOf(before, (line) => successors.get(line));
  const fresh = stretchesOf(after, (line) => steady.has(line) ? line : undefined);
  const lines = [...fresh].flatMap(([anchor, own]) => {
    const other = old.get(anchor) ?? [];
    return [...unmatched(own, other), ...unmatched(other, own)];
  });
  // A dialog or a message is read wherever it is.
  return new Set(lines.filter((line) => !isCalledOut(line) && !outerOf(line, isCalledOut)));
}
