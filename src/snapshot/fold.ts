import { clip, quote } from "../base/text.ts";
import { elementsOf, isRecord, type Item, type Line, nodesOf, noteLine, printItem } from "./line.ts";
import { isField } from "./record.ts";

/** A shorter run costs little, and each of its lines may be wanted. */
const LEAST_RUN = 12;
const KEPT = 3;

const isFoldable = (line: Line | undefined): line is Line =>
  line?.element !== undefined && !line.isParent && !line.nodes;

function areAlike(a: Line | undefined, b: Line | undefined): boolean {
  if (!isFoldable(a) || !isFoldable(b)) return false;
  return a.depth === b.depth && a.words === b.words && printItem(a.item) === printItem(b.item);
}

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

const LEAST_KNOWN = 6;
const END_CHARS = 30;
/** A footer may say how long the page took to make. */
const DURATION = /(?<![\d.])[\d.]+ ?ms(?![a-z])/g;

const untimed = (item: Item): Item => ({
  ...item,
  name: item.name.replace(DURATION, ""),
  text: item.text?.replace(DURATION, ""),
});

const wordingOf = (line: Line): string => nodesOf(line).map(({ item }) => printItem(untimed(item))).join(" ");

/** How each line reads after the one before it. */
export function sequelsIn(lines: Line[]): string[] {
  const wordings = lines.map(wordingOf);
  return wordings.map((wording, at) => `${wordings[at - 1]}\n${wording}`);
}

/** Rows of data, fields, messages, dialogs and the title are never folded away, though the last page had the same. */
const isOwn = (line: Line): boolean =>
  (isRecord(line) && (line.item.tabular === true || (line.parts?.length ?? 0) > 2)) ||
  nodesOf(line).some(({ item }) =>
    isField(item) || item.isMessage || item.states.level === 1 ||
    /^(main|checkbox|radio|switch|.*dialog)$/.test(item.role)
  );

/** Puts one line for each run that the last page had too, as its menus and its footer. `known` are that page's sequels. */
export function withoutKnown(lines: Line[], known: ReadonlySet<string>): Line[] {
  const sequels = known.size > 0 ? sequelsIn(lines) : [];
  const continues = (at: number): boolean => known.has(sequels[at] ?? "") && !isOwn(lines[at] as Line);
  const kept: Line[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    const first = lines[start] as Line;
    for (end = start + 1; !isOwn(first) && continues(end);) end++;
    const folds = lines.slice(start, end);
    if (folds.length < LEAST_KNOWN) {
      kept.push(...folds);
      continue;
    }
    const [names, refs] = [folds.filter(({ words }) => words), folds.flatMap(elementsOf).map(({ ref }) => ref)];
    const ends = [names[0], names.at(-1)].map((line) => quote(clip(line?.words ?? "", END_CHARS))).join(" to ");
    const note = `as on the last page: ${ends}${refs.length > 1 ? `, now ${refs[0]} to ${refs.at(-1)}` : ""}`;
    kept.push({ ...noteLine(first, note, "control"), folds });
  }
  return kept;
}
