import type { Handle } from "../../cdp/world.ts";
import { bare, quote } from "../base/text.ts";

export type Mode = "compact" | "interactive" | "full";

/** A thing that has a line in a snapshot. */
export interface Item {
  id: number;
  role: string;
  name: string;
  states: string[];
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
  role: string;
  /** The name and text, unescaped. */
  words: string;
  /** The line from its dash on, without the colon that announces children. */
  text: string;
  isParent: boolean;
  isControl: boolean;
  /** If it has changed, it has done so by itself. */
  ticks?: boolean;
  handle: Handle;
  element?: ElementInfo;
  /** The line that holds this one, if that was read with it. */
  outer?: Line;
  /** The lines that this one stands for. */
  folds?: Line[];
}

/** `role "name" [state] [ref=eN]`: the grammar of snapshots, replies and errors alike. */
export function label(
  { role, name, states = [], ref }: { role: string; name: string; states?: string[]; ref?: string },
): string {
  const marks = [...states, ...ref ? [`ref=${ref}`] : []].map((mark) => ` [${mark}]`).join("");
  return `${role}${name ? ` ${quote(name)}` : ""}${marks}`;
}

export function lineText(item: Item, ref?: string): string {
  return `- ${label({ ...item, ref })}${item.text ? `: ${bare(item.text)}` : ""}`;
}

const MAX_INDENT = 20;

export function printLine({ depth, text, isParent, role }: Line, shift = 0): string {
  const colon = isParent && (text.endsWith("]") || text.endsWith('"') || text === `- ${role}`) ? ":" : "";
  return "  ".repeat(Math.min(MAX_INDENT, Math.max(0, depth - shift))) + text + colon;
}

/** Only controls, with the headings above them. */
export function interactiveLines(lines: Line[]): Line[] {
  const kept: Line[] = [];
  let headings: Line[] = [];
  for (const line of lines) {
    const flat = { ...line, depth: 0, isParent: false };
    if (
      line.isControl || line.role === "dialog" || line.role === "alertdialog" || line.text.includes("[unresponsive]")
    ) {
      kept.push(...headings, flat);
      headings = [];
    } else if (line.role === "heading" && line.words) {
      headings = [...headings.filter((above) => headingLevel(above) < headingLevel(line)), flat];
    }
  }
  return kept;
}

export function headingLevel(line: Line): number {
  return Number(/\[level=(\d+)\][^"]*$/.exec(line.text)?.[1] ?? 2);
}
