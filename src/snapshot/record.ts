import { clip, squash } from "../base/text.ts";
import type { Arrangement } from "../injected/observe/arrangement.ts";
import { type Cell, isText, type Item } from "./line.ts";
import { TEXT_FIELDS } from "./tree.ts";

// What goes on a record's line, and what is too much for one.

/** The fields that make an item a record. Its children are the items among its cells. */
export type Recorded = Pick<Item, "text" | "children" | "cells" | "tabular" | "listed">;

const ROW_CHARS = 1500;
const CARD_CHARS = 600;
/** A longer text is prose. */
const CARD_TEXT_CHARS = 300;
const MOST_PARTS = { row: 100, card: 24 };
const RECORD_NAME_CHARS = 40;
const NAME_CHARS = 200;
const NEVER_A_PART = /^(gap|iframe|code|listbox|table|grid|treegrid|menu|tree|tablist|.*dialog|form|navigation|main)$/;

const isString = (part: string | Item): part is string => typeof part === "string";
const itemsIn = (cells: Cell[]): Item[] => cells.flat().filter((part): part is Item => !isString(part));

/** The texts of a record, with those of its headings. */
export const textsIn = (cells: Cell[]): string[] =>
  cells.flat().flatMap((part) => {
    if (isString(part)) return part || [];
    return part.role === "heading" && !part.kind ? part.name : [];
  });

/** A record that takes a click goes by its first words. */
export const nameOf = ({ name, kind, cells }: Item): string =>
  name || (kind === "control" && cells ? clip(textsIn(cells).join(" | "), RECORD_NAME_CHARS) : "");

export const isField = ({ role }: Pick<Item, "role">): boolean =>
  TEXT_FIELDS.has(role) || /^(combobox|slider)$/.test(role);

function partsOfAll(items: Item[]): Cell | undefined {
  const parts = items.map(partsOf);
  return parts.includes(undefined) ? undefined : (parts as Cell[]).flat();
}

/** Undefined if it needs lines of its own. */
function partsOf(item: Item): Cell | undefined {
  const { role, kind, states, cells, text } = item;
  if (isText(item)) return [text ?? ""];
  const holdsMore = states.scrollable || states.rows || states.unrendered;
  if (NEVER_A_PART.test(role) || item.tabular || holdsMore) return undefined;
  if (cells && !kind) return cells.flat();
  if (cells) {
    const name = item.name || textsIn(cells).join(" ");
    const own = {
      ...item,
      role: role === "row" ? "item" : role,
      name,
      text: undefined,
      cells: undefined,
      children: [],
    };
    return name.length > NAME_CHARS ? undefined : [own, ...item.children.filter((it) => it.kind)];
  }
  const inner = partsOfAll(item.children);
  // A label or a tooltip on some words needs no ref of its own.
  if (role === "generic" && kind === "scope" && inner?.length === 1 && typeof inner[0] === "string") {
    return item.name.includes(inner[0]) ? [item.name] : inner;
  }
  if (!inner) return undefined;
  const isWrapper = !kind && (role === "listitem" || (role === "heading" && !item.name));
  if (!isWrapper) return [{ ...item, children: [] }, ...inner];
  return text ? [text, ...inner] : inner;
}

/** Joins the texts that follow each other in a cell. */
function tidy(cell: Cell): Cell {
  const parts: Cell = [];
  for (const part of cell) {
    const last = parts.at(-1);
    if (isString(part) && typeof last === "string") parts[parts.length - 1] = `${last} ${squash(part)}`;
    else parts.push(isString(part) ? squash(part) : part);
  }
  return parts;
}

/** A table's row. Its empty cells keep their places. */
export function tableRow(contents: Item[][]): Recorded | undefined {
  const parts = contents.map(partsOfAll);
  if (parts.includes(undefined)) return undefined;
  const row = rowOf((parts as Cell[]).map(tidy));
  return row.text.length > ROW_CHARS || row.cells.flat().length > MOST_PARTS.row ? undefined : row;
}

function rowOf(cells: Cell[]): Recorded & { text: string; cells: Cell[] } {
  const texts = cells.map((cell) => cell.filter(isString).join(" "));
  const text = texts.slice(0, texts.findLastIndex(Boolean) + 1).join(" | ").trim();
  return { text, cells, children: itemsIn(cells), tabular: true };
}

/** Whether an item only pictures the name that follows it, by its initials or by an image of that name. */
function isPictureOf(item: Item, next: Item | undefined): boolean {
  const name = next?.name || next?.text || "";
  if (item.kind) return false;
  if (item.role === "image") return item.name === name;
  const initials = name.match(/(?<![\p{L}'’])\p{L}/gu)?.join("").toUpperCase() ?? "";
  return item.isInitials === true && [...item.text ?? ""].every((letter) => initials.includes(letter));
}

/** A list's item, a card or a bar. `isProse`: it may be as long as a row. */
export function card(all: Item[], isProse = false): Recorded | undefined {
  const items = all.filter((item, at) => !isPictureOf(item, all[at + 1]));
  const parts = partsOfAll(items);
  if (!parts || parts.length < 2 || parts.length > MOST_PARTS.card) return undefined;
  const cells = items.flatMap((item): Cell[] => [
    ...Array.from({ length: item.blanks ?? 0 }, () => [""]),
    ...(partsOf(item) as Cell).map((part) => [part]),
  ]);
  const texts = textsIn(cells);
  const text = parts.filter(isString).filter(Boolean).join(" | ");
  const isLong = isProse
    ? text.length > ROW_CHARS
    : text.length > CARD_CHARS || texts.some((it) => it.length > CARD_TEXT_CHARS);
  return isLong || text.includes("\n") ? undefined : { text, cells, children: itemsIn(cells) };
}

/** Whether some items are a list of their own, which the box around them must not swallow. */
export function holdList(items: Item[]): boolean {
  const records = items.filter(({ cells, role }) => cells || role === "listitem");
  const acts = ({ kind, children }: Item): boolean => kind !== undefined || children.some((it) => it.kind);
  if (records.length > 4 || records.filter((it) => it.listed && acts(it)).length > 1) return true;
  return records.length > 1 && records.length === items.length && records.every((it) => it.listed);
}

/** Makes one row of the pieces that a grid pins apart, in the place of the first. */
export function withPiecesJoined(items: Item[], pieceOf: (id: number) => Arrangement["piece"]): Item[] {
  const rows = new Map<number, Item[]>();
  const gather = (list: Item[]): Item[] =>
    list.filter((item) => {
      const row = item.tabular ? pieceOf(item.id)?.row : undefined;
      if (row === undefined && !item.cells) item.children = gather(item.children);
      return row === undefined || (!rows.get(row)?.push(item) && rows.set(row, [item]));
    });
  const kept = gather(items);
  for (const pieces of rows.values()) {
    const inOrder = pieces.toSorted((a, b) => Number(pieceOf(a.id)?.at) - Number(pieceOf(b.id)?.at));
    const row = rowOf(inOrder.flatMap(({ cells = [] }) => cells));
    Object.assign(pieces[0] as Item, pieces.find(({ kind }) => kind), row);
  }
  return kept;
}
