import { type Group, split } from "../base/split.ts";
import { bare, clip, plural, quote } from "../base/text.ts";
import {
  endsOf,
  isControl,
  isDialog,
  isRecord,
  isText,
  type Item,
  type Line,
  nodesOf,
  noteLine,
  type Part,
  runsOf,
} from "./line.ts";
import { isField } from "./record.ts";
import { textPart } from "./screen.ts";
import { printStates } from "./states.ts";
import { TOGGLES } from "./tree.ts";

// The short form of lines, for a caller who names things by their words: like controls share a line, and a ref is given
// only where the words would not do.

/** What the short form must know of the whole page, and of earlier replies. */
export interface Short {
  /** The names that several controls have. */
  repeated: ReadonlySet<string>;
  /** The lines that the caller has been given, which this adds to. */
  said: Set<string>;
}

const CELL_CHARS = 70;
/** Beside a switch or a field, text is its explanation. */
const NOTE_CHARS = 40;
const LEAST_SHARING = 3;
const LEAST_KNOWN = 5;
const END_CHARS = 24;
const MOST_IN_LINE = 40;
const MOST_SAID = 5000;
const PLAIN_CONTROL = /^(button|link|item)$/;

export function repeatedNames(nodes: Line[]): Set<string> {
  const lone = nodes.filter((it) => isControl(it) && !(it.outer && isRecord(it.outer) && it.outer.item.listed));
  const groups = Map.groupBy(lone, ({ item }) => item.name.toLowerCase());
  return new Set([...groups].filter(([, lines]) => lines.length > 1).map(([name]) => name));
}

/** Page text must not pass for a bar, a ref or the brackets round a button. */
const wordsOf = (text: string): string => textPart(text).text.replace(/(?<=^| )</g, "\\<");

function marksOf({ states, name }: Item): string {
  const unsaid = { guessed: false, clickable: false, focused: false, modal: false, required: false, scrollable: false };
  const placeholder = name ? undefined : states.placeholder;
  const marks = printStates({ ...states, ...unsaid, placeholder, level: undefined, value: undefined });
  return marks.map((it) => ` [${it}]`).join("");
}

/** A control without its role. */
function called({ item, element }: Line, needsRef: boolean, withOptions = true): string {
  const { name, states: { value }, text } = item;
  const ref = element && (needsRef || !name) ? ` @${element.ref}` : "";
  const held = value === undefined ? "" : `=${quote(clip(value, 300))}`;
  const options = text && withOptions ? ` (${wordsOf(text.replaceAll(" | ", ", "))})` : "";
  return `${wordsOf(name)}${held}${marksOf(item)}${ref}${options}`.trim();
}

const isBare = ({ item }: Line): boolean => !item.text && item.states.value === undefined && !marksOf(unhidden(item));
const unhidden = (item: Item): Item => ({ ...item, states: { ...item.states, hidden: false, collapsed: false } });

function inRow(line: Line, needsRef: boolean, withOptions: boolean): string {
  const own = called({ ...line, item: unhidden(line.item) }, needsRef, withOptions);
  return line.item.role === "button" ? `<${own}>` : `<${line.item.role} ${own}>`;
}

const controlsIn = (line: Line): Line[] => line.parts?.flat().flatMap((it) => it.line?.element ? it.line : []) ?? [];

/** `shared` are the names of the controls that the rows around it have too. */
function rowText(
  line: Line,
  { repeated }: Short,
  shared: ReadonlySet<string>,
  isWhole: boolean,
  before?: Line,
): string {
  const controls = controlsIn(line);
  const isSetting = controls.some(({ item }) => isField(item) || item.role === "switch");
  const isProse = !isRecord(line);
  const needsRef = ({ item: { name } }: Line): boolean =>
    controls.filter((it) => it.item.name === name).length > 1 || (isProse && repeated.has(name.toLowerCase()));
  const print = ({ text, line: own }: Part, at: number): string[] => {
    if (!own) return [isProse || isWhole ? text : clip(text, isSetting && at > 0 ? NOTE_CHARS : CELL_CHARS)];
    if (!own.element) return [text];
    if (shared.has(own.item.name) && isBare(own)) return [];
    return [inRow(own, needsRef(own), !before || !controlsIn(before).some((it) => it.item.text === own.item.text))];
  };
  const cells = (line.parts ?? []).flatMap((cell, at) => {
    const texts = cell.flatMap((part) => print(part, at));
    return texts.length > 0 || cell.length === 0 ? [texts.join(" | ")] : [];
  });
  const body = cells.slice(0, cells.findLastIndex(Boolean) + 1).join(isProse ? " " : " | ").replaceAll("> | <", "> <");
  if (isProse) return `text: ${body}`;
  const { item, element } = line;
  const head = [
    item.role === "listitem" ? "row" : item.role,
    item.name && quote(item.name),
    element && `@${element.ref}`,
  ];
  return `${head.filter(Boolean).join(" ")}${marksOf(item)}: ${body}`;
}

function ownText(line: Line, { repeated }: Short): string {
  const { item, item: { role, name, text }, element, isParent } = line;
  if (role === "heading" && !isParent && !isControl(line)) return `# ${bare(name)}`;
  if (!element) return line.text.replace(/^- /, "");
  const ref = isDialog(line) || (name && !repeated.has(name.toLowerCase())) ? "" : ` @${element.ref}`;
  const value = item.states.value === undefined ? "" : `=${quote(clip(item.states.value, 300))}`;
  return `${role}${name && ` ${quote(name)}`}${value}${marksOf(item)}${ref}${text ? `: ${bare(text)}` : ""}`;
}

/** A box that only scrolls, or a table with no name. What it holds says all. */
function isWrapper(line: Line): boolean {
  if (!line.isParent || line.item.name || isControl(line)) return false;
  return !marksOf(line.item) && /^(generic|main|navigation|complementary|table|list)$/.test(line.item.role);
}

function joinsOthers(line: Line): boolean {
  const { item, item: { role } } = line;
  const takesMoreLines = line.isParent || item.text?.includes("\n");
  if (!isControl(line) || line.parts || takesMoreLines) return false;
  return PLAIN_CONTROL.test(role) || TOGGLES.has(role) || isField(item) ||
    /^(tab|option|menuitem|treeitem|spinbutton)$/.test(role);
}

const standsFor = (lines: Line[], text: string): Line => ({
  ...lines[0]!,
  text,
  legend: undefined,
  folds: lines.flatMap((it) => it.folds ?? it),
});

function withoutWrappers(lines: Line[]): Line[] {
  const open: number[] = [];
  return lines.flatMap((line) => {
    while ((open.at(-1) ?? -1) >= line.depth) open.pop();
    if (isWrapper(line)) {
      open.push(line.depth);
      return [];
    }
    return open.length > 0 ? { ...line, depth: line.depth - open.length, folds: line.folds ?? [line] } : line;
  });
}

/** The names of the controls that all of some rows have. */
function sharedBy(rows: Line[]): Set<string> {
  const names = rows.map((row) => new Set(controlsIn(row).map(({ item }) => item.name).filter(Boolean)));
  const common = rows.length >= LEAST_SHARING ? names.reduce((all, it) => all.intersection(it)) : new Set<string>();
  return new Set(
    [...common].filter((name) => rows.some((row) => controlsIn(row).some((it) => it.item.name === name && isBare(it)))),
  );
}

/** Whether a line goes on with some controls of one role, or with some rows that have a control in common. */
function goesOn(line: Line, run: Group<Line>): boolean {
  const [first] = run;
  if (line.depth !== first.depth || line.place?.key !== first.place?.key || first.item.role === "note") return false;
  if (joinsOthers(first)) return joinsOthers(line) && line.item.role === first.item.role && run.length < MOST_IN_LINE;
  if (!isRecord(first) || !isRecord(line)) return false;
  const own = controlsIn(first).map(({ item }) => item.name);
  return controlsIn(line).some(({ item }) => own.includes(item.name));
}

interface Options {
  /** Whether a line may not join the one before it. */
  isFirst?(line: Line): boolean;
  /** No text is cut. */
  isWhole?: boolean;
}

export function shortLines(given: Line[], short: Short, { isFirst, isWhole = false }: Options = {}): Line[] {
  const lines = withoutWrappers(given).filter((it) => !isText(it.item) || it.parts || /[\p{L}\p{N}]/u.test(it.words));
  return split(lines, (line, run) => !goesOn(line, run) || !!isFirst?.(line)).flatMap((run) => {
    const [first] = run;
    if (first.item.role === "note") return first;
    if (joinsOthers(first)) {
      const names = run.map((it) => called(it, short.repeated.has(it.item.name.toLowerCase())));
      return standsFor(run, `${first.item.role}: ${names.join(" | ")}`);
    }
    if (!first.parts) return standsFor(run, ownText(first, short));
    const shared = sharedBy(run);
    const legend = controlsIn(first).filter(({ item }) => shared.has(item.name))
      .map((it) => inRow({ ...it, item: { ...it.item, states: {}, text: undefined } }, false, false));
    return run.map((row, at) => {
      const lead = at === 0 && shared.size > 0 ? `${run.length} rows have ${[...new Set(legend)].join(" ")}:\n` : "";
      return standsFor([row], lead + rowText(row, short, shared, isWhole, run[at - 1]));
    });
  });
}

const readingOf = (line: Line): string =>
  nodesOf(line).map(({ item, words }) => `${item.role} ${words} ${item.states.value} ${marksOf(unhidden(item))}`)
    .join();

export const readsAs = (line: Line, other: Line | undefined): boolean =>
  !!other && !line.isParent && line.item.text === other.item.text && readingOf(line) === readingOf(other);

export function noteSaid(lines: Line[], { said }: Short): void {
  if (said.size > MOST_SAID) said.clear();
  for (const line of lines.flatMap((it) => it.item.role === "note" ? [] : it.folds ?? it)) said.add(readingOf(line));
}

/** Puts a note for each run of lines that the caller has been given before, as when it comes back to a list. */
export function withoutSaid(lines: Line[], { said }: Short): Line[] {
  return runsOf(lines, (line) => said.has(readingOf(line))).flatMap((folds) => {
    if (folds.length < LEAST_KNOWN) return folds;
    return { ...noteLine(folds[0], `${plural(folds.length, "line")} as before: ${endsOf(folds, END_CHARS)}`), folds };
  });
}
