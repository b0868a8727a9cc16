import { type Item, type Line, noteLine, printItem, printLine } from "./line.ts";

/** A shorter run costs little, and each of its lines may be wanted. */
const LEAST_RUN = 12;
const KEPT = 3;

const isFoldable = (line: Line | undefined): line is Line => line?.element !== undefined && !line.isParent;
const areAlike = (a: Line | undefined, b: Line | undefined): boolean =>
  isFoldable(a) && isFoldable(b) && a.depth === b.depth && a.words === b.words &&
  printItem(a.item) === printItem(b.item);

/** Folds each run of lines that differ in nothing but their refs into its first few and a note. */
export function folded(lines: Line[]): Line[] {
  const kept: Line[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    for (end = start + 1; areAlike(lines[start], lines[end]);) end++;
    const isLong = end - start >= LEAST_RUN;
    kept.push(...lines.slice(start, isLong ? start + KEPT : end));
    if (!isLong) continue;
    const [first, last] = [lines[start + KEPT] as Line, lines[end - 1] as Line];
    const note = `${end - start - KEPT} more like it, from ${first.element?.ref} to ${last.element?.ref}`;
    kept.push({ ...noteLine(first, note), folds: lines.slice(start + KEPT, end) });
  }
  return kept;
}

/** A shorter text costs little, and is often a status that its row should show. */
const LEAST_REFRAIN_CHARS = 30;
const LONGEST_ENTRY = 12;

/** Says once a sentence that every entry of a long list repeats. The lines must be all that there are. */
export function withoutRefrains(lines: Line[]): Line[] {
  const isSentence = ({ item, text, isParent }: Line): boolean =>
    item.role === "text" && !isParent && text.length >= LEAST_REFRAIN_CHARS;
  const places = Map.groupBy(
    lines.keys().filter((at) => isSentence(lines[at] as Line)),
    (at) => printLine(lines[at] as Line),
  );
  const replaced = new Map<number, Line[]>();
  for (const found of places.values()) {
    const [first = 0, second = 0] = found;
    const step = second - first;
    const shapeAt = (at: number): string =>
      lines.slice(at, at + step).map(({ item, depth }) => item.role + depth).join();
    const isRegular = found.length >= LEAST_RUN && step > 1 && step <= LONGEST_ENTRY &&
      found.every((at, index) =>
        at === first + index * step && (at === found.at(-1) || shapeAt(at) === shapeAt(first))
      );
    if (!isRegular) continue;
    const line = lines[first] as Line;
    for (const at of found) replaced.set(at, []);
    replaced.set(first, [{ ...line, text: `${line.text} [the same in the next ${found.length - 1} entries]` }]);
  }
  return lines.flatMap((line, at) => replaced.get(at) ?? line);
}

const LANDMARK = /^(banner|navigation|complementary|contentinfo)$/;
const LEAST_LANDMARK = 6;

interface Landmark {
  lines: Line[];
  /** How it reads, without its refs and the time that the page took to make. */
  reading: string;
}

const DURATION = /(?<![\d.])[\d.]+ ?ms(?![a-z])/g;
const untimed = (item: Item): Item => ({
  ...item,
  name: item.name.replace(DURATION, ""),
  text: item.text?.replace(DURATION, ""),
});

/** The headers, menus and footers at the top level of a page. The last of some lines may not be whole. */
export function landmarksIn(lines: Line[], complete: boolean): Landmark[] {
  const parts: Line[][] = [];
  for (const line of lines.flatMap((it) => it.folds ?? it)) {
    if (line.depth === 0) parts.push([]);
    parts.at(-1)?.push(line);
  }
  return parts.slice(0, complete ? undefined : -1)
    .filter((part) =>
      part.length >= LEAST_LANDMARK && part[0]?.item.role !== "main" &&
      part.slice(0, 2).some(({ item }) => LANDMARK.test(item.role))
    )
    .map((part) => ({ lines: part, reading: part.map(({ item }) => printItem(untimed(item))).join("\n") }));
}

/** Puts one line for each landmark that reads as one of `known` did. */
export function withoutKnown(lines: Line[], complete: boolean, known: ReadonlySet<string>): Line[] {
  const replaced = new Map<Line, Line[]>();
  for (const { lines: folds, reading } of landmarksIn(lines, complete)) {
    const [first, ...rest] = folds;
    if (!first || !known.has(reading)) continue;
    const refs = rest.flatMap(({ element }) => element?.ref ?? []);
    const text = `${first.text}: as on the last page${refs.length > 1 ? `, now ${refs[0]} to ${refs.at(-1)}` : ""}`;
    replaced.set(first, [{ ...first, text, isParent: false, element: undefined, folds }]);
    for (const line of rest) replaced.set(line, []);
  }
  return lines.flatMap((line) => replaced.get(line) ?? line);
}
