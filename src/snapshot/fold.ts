import { split } from "../base/split.ts";
import { elementsOf, endsOf, isRecord, type Item, type Line, nodesOf, noteLine, printItem } from "./line.ts";
import { isField } from "./record.ts";

/** A shorter run costs little, and each of its lines may be wanted. */
const LEAST_RUN = 12;
const KEPT = 3;

const isFoldable = (line: Line): boolean => line.element !== undefined && !line.isParent && !line.nodes;

function areAlike(a: Line, b: Line): boolean {
  if (!isFoldable(a) || !isFoldable(b)) return false;
  return a.depth === b.depth && a.words === b.words && printItem(a.item) === printItem(b.item);
}

/** Folds each run of lines that differ in nothing but their refs into its first few and a note. */
export function folded(lines: Line[]): Line[] {
  return split(lines, (line, [first]) => !areAlike(first, line)).flatMap((run) => {
    if (run.length < LEAST_RUN) return run;
    const folds = run.slice(KEPT);
    const note = `${folds.length} more like it, from ${folds[0]?.element?.ref} to ${folds.at(-1)?.element?.ref}`;
    return [...run.slice(0, KEPT), { ...noteLine(folds[0] as Line, note), folds }];
  });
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
  if (known.size === 0) return lines;
  const sequels = sequelsIn(lines);
  const runs = split(lines, (line, [first], at) => !known.has(sequels[at] ?? "") || isOwn(first) || isOwn(line));
  return runs.flatMap((folds) => {
    if (folds.length < LEAST_KNOWN) return folds;
    const refs = folds.flatMap(elementsOf).map(({ ref }) => ref);
    const now = refs.length > 1 ? `, now ${refs[0]} to ${refs.at(-1)}` : "";
    return { ...noteLine(folds[0], `as on the last page: ${endsOf(folds, END_CHARS)}${now}`, "control"), folds };
  });
}
