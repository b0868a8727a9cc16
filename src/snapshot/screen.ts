import { type Group, split } from "../base/split.ts";
import { bare, letters } from "../base/text.ts";
import {
  isControl,
  isDialog,
  isText,
  type Line,
  outerOf,
  type Part,
  printItem,
  printRecord,
  restated,
} from "./line.ts";
import { isField } from "./record.ts";
import { TOGGLES } from "./tree.ts";

// From a line for each node to the lines that a person sees: one for each record, and nothing twice.

/** The longest line that a paragraph and its links are joined into, so that a small budget can still show each link. */
const JOINED_CHARS = 700;
const IN_A_SENTENCE = /^(text|link|button|item|image|doc-.*)$/;

const TRAILING_MARK = /\s+[·•|]$/;

/** Page text must not pass for the bar between parts, or for a shared control's ref. */
export const textPart = (text: string): Part => ({
  text: bare(text.replace(TRAILING_MARK, "")).replace(/(?<=^| )(\|(?= |$)|@(?=e\d))/g, "\\$1"),
});

function partOf(line: Line, inRecord = false): Part {
  const { item, element } = line;
  if (isText(item)) return textPart(item.text ?? "");
  if (item.role === "heading" && !element) return textPart(item.name);
  if (!item.text && !inRecord) return { text: line.text.slice(2), line };
  // A row's buttons are used alike whether or not the pointer has brought them out. A list's options have bars of their own.
  const states = { ...item.states, ...inRecord && { hidden: false, guessed: false, clickable: false } };
  return { text: printItem({ ...item, states, text: item.text?.replaceAll(" | ", ", ") }, element?.ref), line };
}

const takesLabel = ({ item }: Line): boolean => isField(item) || TOGGLES.has(item.role) || item.role === "listbox";

function isNameOf(text: string, line: Line | undefined): boolean {
  const name = line?.item.name ?? "";
  return name !== "" && Math.abs(name.length - text.length) < 5 && letters(name) !== "" &&
    letters(name) === letters(text);
}

/** The line of a record, or the lines of its controls if it was only those and their labels. */
function recordLines(head: Line, inner: Line[]): Line[] {
  const { cells = [], tabular, listed } = head.item;
  const byId = new Map(inner.map((line) => [line.item.id, line]));
  const controls = tabular ? [] : inner.filter(isControl);
  const placed = new Set<Line>();
  const parts = cells.map((cell) =>
    cell.flatMap((part): Part[] => {
      // A control stands in the place of its label.
      const line = typeof part === "string" ? controls.find((it) => isNameOf(part, it)) : byId.get(part.id);
      if (!line) return typeof part === "string" ? [textPart(part)] : [];
      return placed.has(line) || !placed.add(line) ? [] : [partOf(line, true)];
    })
  ).filter((cell) => tabular || cell.length > 0);
  const hasOnlyControls = !head.element && !tabular && parts.flat().every(({ line, text }) => line || !text);
  const isBare = hasOnlyControls && (!listed || parts.length < 2 || inner.every(takesLabel));
  if (isBare) return inner.map((line) => ({ ...line, depth: head.depth, outer: head.outer, place: head.place }));
  const words = [head, ...inner].map((it) => it.words).filter(Boolean).join(" ");
  return [{ ...head, words, parts, nodes: [head, ...inner], text: printRecord(head, parts), isParent: false }];
}

/** A label beside its control, or a dialog's title. */
function isRepeated(line: Line, before: Line | undefined, after: Line | undefined): boolean {
  const { item } = line;
  if (item.role === "heading" && !line.element && !line.isParent) {
    return !!line.outer && isDialog(line.outer) && isNameOf(item.name, line.outer);
  }
  if (!isText(item)) return false;
  const isTitle = before?.key === line.outer?.key && before && (isControl(before) || isDialog(before));
  if (isTitle && isNameOf(line.words, before)) return true;
  return [before, after].some((it) => it && takesLabel(it) && isNameOf(line.words, it));
}

const isInline = ({ item, isParent, parts }: Line): boolean =>
  IN_A_SENTENCE.test(item.role) && !isParent && !parts && (isText(item) ? !item.text?.includes("\n") : !item.text);

/** Joins what stands on one line, if there is text in it. Controls alone keep their lines. */
function joined(lines: Line[]): Line[] {
  const continues = (line: Line, run: Group<Line>): boolean =>
    !!line.item.beside && line.depth === run[0].depth && isInline(run[0]) && isInline(line) &&
    run.reduce((chars, { text }) => chars + text.length, line.text.length) <= JOINED_CHARS;
  return split(lines, (line, run) => !continues(line, run)).flatMap((nodes) => {
    const sentence = nodes.length > 1 && nodes.find(({ item }) => isText(item));
    if (!sentence) return nodes;
    const parts = nodes.map((line) => [partOf(line)]);
    const words = nodes.map((it) => it.words).join(" ");
    return { ...sentence, words, parts, nodes, text: printRecord(sentence, parts) };
  });
}

const screens = new WeakMap<Line[], Line[]>();

export function screenOf(nodes: Line[]): Line[] {
  const known = screens.get(nodes);
  if (known) return known;
  const lines: Line[] = [];
  for (let start = 0, end = 0; start < nodes.length; start = end) {
    const line = nodes[start] as Line;
    for (end = start + 1; line.item.cells && (nodes[end]?.depth ?? -1) > line.depth;) end++;
    if (line.item.cells) lines.push(...recordLines(line, nodes.slice(start + 1, end)));
    else lines.push(line);
  }
  const screen = joined(lines.filter((line, at) => !isRepeated(line, lines[at - 1], lines[at + 1])));
  // A parent may have lost its only child.
  screen.forEach((line, at) => {
    if (line.isParent && (screen[at + 1]?.depth ?? -1) <= line.depth) screen[at] = { ...line, isParent: false };
  });
  screens.set(nodes, screen);
  return screen;
}

const LEAST_IN_PANE = 8;

const isPane = ({ item: { role, name, states }, element }: Line): boolean =>
  !name &&
  (role === "table" ? !element : states.scrollable === true && /^(generic|main|navigation|complementary)$/.test(role));

/** A pane that fills the screen, or a plain table, would indent all that follows and say nothing by it. */
export function withPanesUnindented(lines: Line[]): Line[] {
  const panes: Line[] = [];
  return lines.map((line, at) => {
    while ((panes.at(-1)?.depth ?? -1) >= line.depth) panes.pop();
    const depth = line.depth - panes.length;
    const isLong = (): boolean =>
      lines.slice(at + 1, at + 1 + LEAST_IN_PANE).filter((it) =>
        it.depth > line.depth && outerOf(it, ({ key }) => key === line.key)
      ).length === LEAST_IN_PANE;
    if (depth === 0 && isPane(line) && isLong()) panes.push(line);
    return depth === line.depth ? line : { ...line, depth };
  });
}

const FEW_HEADINGS = 5;

/** A few headings are told apart without their levels. */
export function withoutLevels(lines: Line[]): Line[] {
  const isPlain = ({ item, parts }: Line): boolean => item.role === "heading" && !parts;
  if (lines.filter(isPlain).length > FEW_HEADINGS) return lines;
  return lines.map((line) => isPlain(line) ? { ...line, text: restated(line, { level: undefined }).text } : line);
}
