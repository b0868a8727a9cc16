import type { Handle } from "../../cdp/world.ts";
import { bare, clip, quote } from "../base/text.ts";
import { printStates, type States } from "./states.ts";

export type Mode = "compact" | "interactive" | "full";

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
  /** For text: the same for whatever text comes to stand in its place. */
  slot?: string;
  depth: number;
  /** The nearest row, list item or article around it, with the words that it starts with. */
  row?: Pick<Line, "key" | "words">;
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
  return label({ role: item.role, name: item.name, states, ref }) + (item.text ? `: ${bare(item.text)}` : "");
}

/** The same line, with some states changed. */
export function restated(line: Line, states: States): Line {
  const item = { ...line.item, states: { ...line.item.states, ...states } };
  return { ...line, item, text: `- ${printItem(item, line.element?.ref)}` };
}

/** A remark of ours, in the place of a line. */
export function noteLine(line: Line, note: string, kind = line.item.kind): Line {
  const item = { id: line.item.id, role: "note", name: "", states: {}, kind, children: [] };
  return { ...line, item, text: `... ${note}`, isParent: false, element: undefined };
}

export function printLine({ depth, text, isParent }: Line): string {
  return "  ".repeat(Math.min(MAX_INDENT, depth)) + text + (isParent ? ":" : "");
}

/** For a line that is longer than the whole budget. It keeps its ref. */
export function printShortened(line: Line, length: number): string {
  if (!line.element) return clip(printLine(line), Math.max(10, length));
  const ref = ` [ref=${line.element.ref}]`;
  return clip(printLine({ ...line, text: `- ${printItem(line.item)}` }), Math.max(10, length - ref.length)) + ref;
}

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
    if (isControl(line) || role === "dialog" || role === "alertdialog" || states.unresponsive) {
      kept.push(...headings, flat);
      headings = [];
    } else if (role === "heading" && line.words) {
      headings = [...headingsAbove(line, headings), flat];
    }
  }
  return kept;
}
