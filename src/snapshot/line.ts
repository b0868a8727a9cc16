import type { Handle } from "../../cdp/world.ts";
import { type Group, split } from "../base/split.ts";
import { bare, clip, quote } from "../base/text.ts";
import { printStates, type States } from "./states.ts";

/** `nodes` is what `compact` is made from, with a line for each text and control. */
export type Mode = "compact" | "interactive" | "full" | "nodes";

/** A thing that has a line in a snapshot. */
export interface Item {
  id: number;
  role: string;
  name: string;
  states: States;
  /** What follows the colon. */
  text?: string;
  /** `control` can be acted on; `scope` only holds others. Both get a ref. */
  kind?: "control" | "scope";
  /** For text: the block that holds it. */
  block?: number;
  children: Item[];
  /** For a record: its texts and its children, in the order in which they stand. */
  cells?: Cell[];
  /** The texts that its name is made of, if they are several. */
  texts?: string[];
  /** A record whose cells keep their places. */
  tabular?: boolean;
  /** A record that is one of several like it. */
  listed?: boolean;
  /** It stands on one line with the item before it. */
  beside?: boolean;
  /** It is a few letters in a disc, as stands for a person's picture. */
  isInitials?: boolean;
  /** How many empty cells stand before it. */
  blanks?: number;
  /** It is announced, or floats over the page. */
  isMessage?: boolean;
}

export type Cell = (string | Item)[];

/** A text or a control, as it is printed within a line. */
export interface Part {
  text: string;
  line?: Line;
}

export interface ElementInfo {
  ref: string;
  role: string;
  name: string;
  states: string[];
  frameId: string;
}

export interface Line {
  /** The same from one snapshot to the next while the node lasts. */
  key: string;
  depth: number;
  /** What a reply gives it under: the row or the named list around it, or for a record its heading. */
  place?: Pick<Line, "key" | "words">;
  item: Item;
  /** The name and text, unescaped. */
  words: string;
  /** As printed, from its dash on, without the colon that announces children. It is measured and compared, never read. */
  text: string;
  isParent: boolean;
  /** If it has changed, it has done so by itself. */
  ticks?: boolean;
  handle: Handle;
  element?: ElementInfo;
  /** The line that holds this one, if that was read with it. */
  outer?: Line;
  /** The lines that this one stands for. */
  folds?: Line[];
  /** For a line of several nodes: their own lines, and the cells in which they are printed. */
  nodes?: Line[];
  parts?: Part[][];
  /** The controls that it shares with the rows around it. */
  legend?: string;
  /** How many more rows of its list come after it, and were not read. */
  followers?: number;
}

/** Lines, and whether they reach the end of what was to be read. */
export interface Lines {
  lines: Line[];
  complete: boolean;
}

const MAX_INDENT = 20;

/** `role "name" [state] [ref=eN]`: the grammar of snapshots, replies and errors alike. */
export function label(
  { role, name, states = [], ref }: { role: string; name: string; states?: string[]; ref?: string },
): string {
  const marks = [...states, ...ref ? [`ref=${ref}`] : []].map((mark) => ` [${mark}]`).join("");
  return `${role}${name ? ` ${quote(name)}` : ""}${marks}`;
}

/** `states` saves printing the item's own again. */
export function printItem(item: Item, ref?: string, states: string[] = printStates(item.states)): string {
  const { role, name, text } = item;
  // Its role and its ref say as much.
  const said = role === "item" || role === "row" ? states.filter((it) => it !== "clickable") : states;
  return label({ role, name, states: said, ref }) + (text ? `: ${bare(text)}` : "");
}

/** A line of several parts. `last` comes after the last cell that is not empty. */
export function printRecord({ item, element }: Line, cells: Part[][], last?: string): string {
  const texts = cells.map((cell) => cell.map(({ text }) => text).join(" | "));
  const body = [...texts.slice(0, texts.findLastIndex(Boolean) + 1), ...last ? [last] : []].join(" | ");
  return `- ${printItem({ ...item, text: undefined }, element?.ref)}${body && ": "}${body}`;
}

/** The same line, with some states changed. */
export function restated(line: Line, states: States): Line {
  const item = { ...line.item, states: { ...line.item.states, ...states } };
  return { ...line, item, text: `- ${printItem(item, line.element?.ref)}` };
}

export const bareItem = (id: number, role: string, fields?: Partial<Item>): Item => (
  { id, role, name: "", states: {}, children: [], ...fields }
);

/** A remark of ours, in the place of a line. */
export function noteLine(line: Line, note: string, kind = line.item.kind): Line {
  const item = bareItem(line.item.id, "note", { kind });
  const { key, depth, handle, outer } = line;
  return { key: `${key} note`, depth, handle, outer, item, words: "", text: `... ${note}`, isParent: false };
}

/** A line for a text that is known only by its words. */
export function textLine(handle: Handle, text: string): Line {
  const [key, item] = [`${handle.id} text`, bareItem(handle.id, "text", { text })];
  return { key, depth: 0, handle, item, words: text, text: `- ${printItem(item)}`, isParent: false };
}

const indent = (depth: number): string => "  ".repeat(Math.min(MAX_INDENT, depth));

const printLine = ({ depth, text, isParent }: Line): string =>
  indent(depth) + text.replaceAll("\n", `\n${indent(depth)}`) + (isParent ? ":" : "");

/** A text for each line. The first of some rows that share controls is led by their names. */
export function printLines(lines: Line[]): string[] {
  return lines.map((line, at) => {
    const { legend, depth } = line;
    if (!legend || lines[at - 1]?.legend === legend) return printLine(line);
    let count = 0;
    for (let next = at; lines[next]?.legend === legend; next++) count += Number(isRecord(lines[next] as Line));
    return `${indent(depth)}- each of the next ${count} rows has: ${legend}\n${printLine(line)}`;
  });
}

/** About how many characters some lines take. */
export const sizeOf = (lines: Line[]): number =>
  lines.reduce((sum, { text, depth }) => sum + text.length + 1 + 2 * depth, 0);

/** A line for each node that a line shows or stands for. */
export const nodesOf = (line: Line): Line[] => line.folds?.flatMap(nodesOf) ?? line.nodes ?? [line];

export const elementsOf = (line: Line): ElementInfo[] => nodesOf(line).flatMap(({ element }) => element ?? []);

/** The runs of lines that pass a test, with each other line alone. With `isLevel`, a run has one depth. */
export function runsOf(lines: Line[], test: (line: Line) => boolean, isLevel = false): Group<Line>[] {
  const passes = lines.map(test);
  return split(lines, (line, [first], at) => !passes[at] || !passes[at - 1] || (isLevel && line.depth !== first.depth));
}

/** The first and the last words of some lines, for a note that stands for them. */
export const endsOf = (lines: Line[], chars: number): string =>
  [lines.find((it) => it.words), lines.findLast((it) => it.words)].map((it) => quote(clip(it?.words ?? "", chars)))
    .join(" to ");

/** The innermost of the lines around one that passes a test. */
export function outerOf(line: Line, test: (outer: Line) => boolean): Line | undefined {
  let { outer } = line;
  while (outer && !test(outer)) outer = outer.outer;
  return outer;
}

/** For a line that is longer than the whole budget. It keeps its ref. */
export function printShortened(line: Line, length: number): string {
  if (!line.element) return clip(printLine(line), Math.max(10, length));
  const ref = ` [ref=${line.element.ref}]`;
  return clip(printLine({ ...line, text: `- ${printItem(line.item)}` }), Math.max(10, length - ref.length)) + ref;
}

export const everyItem = (items: Item[]): Item[] => items.flatMap((item) => [item, ...everyItem(item.children)]);
export const isText = (item: Item): boolean => item.role === "text";
/** It stands for nodes that have not been fetched. */
export const isGap = ({ item }: Line): boolean => item.role === "gap";
export const isRecord = ({ item }: Line): boolean => item.cells !== undefined;
export const isDialog = ({ item }: Line): boolean => item.role === "dialog" || item.role === "alertdialog";
export const isControl = ({ item }: Line): boolean => item.kind === "control";

/** The headings that are still open once another has come. */
export const headingsAbove = (heading: Line, open: Line[]): Line[] =>
  open.filter(({ item }) => (item.states.level ?? 2) < (heading.item.states.level ?? 2));

/** Only controls, with the headings above them. */
export function interactiveLines(lines: Line[]): Line[] {
  const kept: Line[] = [];
  let headings: Line[] = [];
  for (const line of lines) {
    const { role, states } = line.item;
    const flat = { ...line, depth: 0, isParent: false };
    if (isControl(line) || isDialog(line) || states.unresponsive) {
      kept.push(...headings, flat);
      headings = [];
    } else if (role === "heading" && line.words) {
      headings = [...headingsAbove(line, headings), flat];
    }
  }
  return kept;
}
