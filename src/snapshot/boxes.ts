import type { LayerKind } from "../injected/observe/layers.ts";
import type { Traits } from "../injected/observe/traits.ts";
import { everyItem, isText, type Item } from "./line.ts";
import { card, holdList, isField, type Recorded, tableRow } from "./record.ts";
import { type AxNode, roles, ROWS } from "./tree.ts";

// What a box is to a person, whatever its markup says: a record, a caption, a message or a dialog.

/** A few short texts on something that can be clicked are its name. */
const CAPTION = { texts: 3, chars: 48 };
export const TITLE_CHARS = 80;
const MESSAGE_LINES = 4;
export const RECORD_ROLES = roles("generic listitem article paragraph figure LabelText DescriptionList sectionheader");

export const contentsOf = (cells: Item[]): Item[][] =>
  cells.map((cell) => cell.role === "cell" && !cell.kind ? cell.children : [cell]);

/** Two figures in a row would read as one. */
export const isCaption = (texts: string[]): boolean =>
  texts.length > 0 && texts.length <= CAPTION.texts && texts.join(" ").length <= CAPTION.chars &&
  !/\d\n\d/.test(texts.join("\n"));

/** A dialog's first heading, or else its first words if they are few. */
export function titleOf(items: Item[]): string {
  const all = everyItem(items);
  const heading = all.slice(0, 6).find(({ role }) => role === "heading")?.name;
  const words = all.slice(0, 2).find(isText)?.text ?? "";
  return heading ?? (words.length <= TITLE_CHARS ? words : "");
}

export function arrange(items: Item[], { beside, blanks, initials, floats }: Traits): void {
  if (beside && items[0]) items[0].beside = true;
  if (initials && items[0]) items[0].isInitials = true;
  if (blanks && items[0]) items[0].blanks = blanks;
  const all = floats ? everyItem(items) : [];
  const isMessage = all.length <= MESSAGE_LINES && all.some((it) => it.text && !it.kind) && !all.some(isField);
  if (isMessage) { for (const item of items) item.isMessage = true; }
}

/** What a node would have on one line, if it is a record. */
export function recordOf(
  { role, name }: AxNode,
  traits: Traits,
  children: Item[],
  acts: boolean,
): Recorded | undefined {
  if (ROWS.has(role)) {
    return role === "LayoutTableRow" && children.length === 1 ? undefined : tableRow(contentsOf(children));
  }
  const listed = traits.alike || role === "listitem";
  const mayBeRecord = listed || acts || traits.across;
  if (!mayBeRecord || traits.scrollable || holdList(children)) return undefined;
  // A wrapper adds nothing to the record in it.
  const isWrapper = children.length < 2 || !RECORD_ROLES.has(role) || (name && role === "generic");
  if (!acts && isWrapper) return undefined;
  const record = card(children, role === "listitem");
  if (!record) return undefined;
  const isForm = record.children.some(isField) && !(listed && traits.across) && role !== "listitem";
  const isListedCard = listed && record.children.some((it) => it.kind) &&
    !children.some((it) => it.kind && (it.cells ?? it.texts));
  const isSection = !acts && record.children.some((it) => it.role === "heading") && !isListedCard;
  // Controls with no text between them keep their own lines.
  const isBar = !acts && !listed && !record.text;
  return isForm || isSection || isBar ? undefined : { ...record, listed };
}

/** What keeps the page from being used is a dialog, whatever its markup says. */
export function asLayer(node: AxNode, layer: LayerKind, items: Item[]): Item[] {
  const [first, second] = items;
  if (!first || layer === "over") return items;
  const declared = items.find(({ role }) => /^(.*dialog|menu|listbox)$/.test(role));
  if (declared && (!second || declared.role.endsWith("dialog"))) {
    declared.states.modal ||= layer !== "dialog";
    return items;
  }
  const children = first.id === node.id && !second && first.kind === "scope" ? first.children : items;
  const states = { ...children === items ? {} : first.states, modal: layer !== "dialog" };
  return [{ id: node.id, role: "dialog", name: titleOf(children), states, kind: "scope", children }];
}

const LEAST_ENTRIES = 3;

/** Entries of a menu that each start with a sign of their own have icons, which are no part of their names. */
export function dropIcons(items: Item[]): void {
  const entries = items.filter(({ texts = [] }) => texts.length > 1 && !/[\p{L}\p{N}\p{Sc}]/u.test(texts[0] ?? ""));
  if (entries.length < LEAST_ENTRIES || new Set(entries.map(({ texts }) => texts?.[0])).size < entries.length) return;
  for (const entry of entries) {
    entry.texts = entry.texts?.slice(1);
    entry.name = entry.texts?.join(" ") ?? "";
  }
}
