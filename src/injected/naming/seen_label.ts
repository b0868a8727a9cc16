import * as dom from "../dom/dom.ts";
import { isLigature, wordsIn } from "./icons.ts";
import * as paint from "../dom/paint.ts";
import { cellAround, isHeaderRow, rowAround, Tables } from "../dom/table.ts";
import { seenText, textPieces } from "../dom/text.ts";
import { isShown, VisibilityCache } from "../dom/visibility.ts";

// The words that a person takes for a field's label, where the markup ties none to it.

/** `tick`: a check box or a radio button, whose label mostly follows it. */
export type Labelled = "field" | "tick" | "switch";

export interface Label {
  text: string;
  /** It is a `label`, or the first thing in a box that holds only this field. A mere neighbour is not. */
  isOwn: boolean;
}

interface Neighbour {
  node: Node;
  /** What holds its first words. */
  holder: Element;
  text: string;
  /** The field, or what is around it, that it is a sibling of. */
  of: Element;
}

type Side = "previousSibling" | "nextSibling";

const FIELD = "input:not([type=hidden],[type=submit],[type=button]),select,textarea,[contenteditable=true]," +
  "[role=textbox],[role=combobox],[role=checkbox],[role=radio],[role=switch],[role=slider]";
/** A box that opens a menu has its own words, as a field has. */
const OPENER = ":is([aria-haspopup],[role=menu])[aria-expanded]:not(a,button,[role=button],label)";
const ACTS = "a[href],button,[role=button]";
const MESSAGE = "[role=alert],[role=status],[aria-live],output";
const LABEL_CHARS = 60;
const MOST_LEVELS = 5;
const MOST_SIBLINGS = 4;
const MOST_CHILDREN = 30;
const MOST_BESIDE = 3;
/** How far over its field a label may stand, as a hint may lie between them. */
const GAP_PX = 64;
/** A row with this many texts is a record, and its box ticks the row and not the first of them. */
const RECORD_TEXTS = 3;

const unmarked = (text: string): string => text.replace(/\s*[:：*]+[\s*]*$/, "");
const isLevel = (a: DOMRect, b: DOMRect): boolean => a.top + 1 < b.bottom && b.top + 1 < a.bottom;
const sizeOf = (element: Element): number => parseFloat(getComputedStyle(element).fontSize);

/** A sentence is no label, and nor is a text that already has its value after a colon. */
const readsAsLabel = (text: string): boolean =>
  text.length <= LABEL_CHARS && /\p{L}/u.test(text) && !/\s.*\s.*[.!。]$|: +[^\s*]/.test(text);

/** Whether a text tells of a fault, which is said in red. */
function isFault({ node, holder }: Pick<Neighbour, "node" | "holder">): boolean {
  if (holder.closest("label")) return false;
  if (dom.contains(node, holder.closest(MESSAGE) ?? document)) return true;
  const { color } = getComputedStyle(holder);
  return color !== getComputedStyle(document.body).color && paint.nameOf(paint.parse(color)).endsWith("red");
}

function isValue({ node, holder, text }: Neighbour): boolean {
  if (holder.closest("label") || /[:：]$/.test(text)) return false;
  const before = (node as Element).previousElementSibling;
  const follows = !!before && /[:：]\s*$/.test(before.textContent) && isLevel(dom.boxOf(before), dom.boxOf(node));
  return (follows && !isFault({ node, holder })) || (node as Element).localName === "dd";
}

/** A choice that has been made: words on a patch of their own, which end in a way to take them off. */
export function isChip(element: Element): boolean {
  const end = element.lastElementChild;
  if (!end || end.nextSibling?.textContent?.trim() || element.closest("label")) return false;
  const isSign = /^\s*[×✕✖⨯x]?\s*$/.test(end.textContent) &&
    (end.matches("svg,i,button,[role=button]") || !!end.firstChild);
  if (!isSign || !element.textContent.trim() || end.matches(FIELD) || end.querySelector(FIELD)) return false;
  const { backgroundColor, borderLeftWidth } = getComputedStyle(element);
  return paint.parse(backgroundColor)[3] > 0 || parseFloat(borderLeftWidth) > 0;
}

/** Whether a text is a chip in the frame of a field that has none of its own. */
function isChosenIn(field: Element, { node, holder }: Neighbour): boolean {
  const chips = dom.ancestry(holder).take(3).filter((it) => dom.contains(node, it));
  return chips.some(isChip) && (field.role === "combobox" || getComputedStyle(field).borderBottomWidth === "0px");
}

/** Finds labels, for as long as the document stays as it is. */
export class Labels {
  readonly #selecting = new Map<string, Element>();
  readonly #fields = new Map<Element, Element[]>();
  readonly #tables = new Tables();

  /** `isDrawn` tells the fields that only their looks make such. */
  constructor(readonly eye: VisibilityCache, readonly isDrawn: (element: Element) => boolean = () => false) {}

  /** The first few fields in a node, without their parts. */
  #fieldsIn(node: Node): Element[] {
    if (!dom.isElement(node)) return [];
    let fields = this.#fields.get(node);
    if (fields) return fields;
    const isField = dom.is(node, `${FIELD},${OPENER}`) ? dom.isRendered(node) : this.isDrawn(node);
    fields = isField ? [node] : [];
    const parts = isField || node.localName === "svg" ? [] : (dom.shadowOf(node) ?? node).children;
    for (const part of Iterator.from(parts).take(MOST_CHILDREN)) {
      if (fields.push(...this.#fieldsIn(part)) > MOST_BESIDE + 1) break;
    }
    this.#fields.set(node, fields);
    return fields;
  }

  #holdsOnly(outer: Element, field: Element): boolean {
    return this.#fieldsIn(outer).every((it) => dom.contains(field, it) || dom.contains(it, field));
  }

  /** Whether a box holds only this field, or others after it on its line, as an amount has its unit. */
  #startsWith(outer: Element, field: Element): boolean {
    const [first, ...others] = this.#fieldsIn(outer).filter((it) => it === field || !dom.contains(field, it));
    if (first && !dom.contains(first, field)) return false;
    const isTogether = (it: Element): boolean => dom.contains(it, field) || isLevel(dom.boxOf(it), dom.boxOf(field));
    return others.length <= MOST_BESIDE && others.every(isTogether);
  }

  /** A node's texts, a block at a time. Links and buttons are no part of a label. */
  *#texts(node: Node): Generator<{ holder: Element; text: string }> {
    let open: { holder: Element; text: string } | undefined;
    for (const piece of textPieces(node, this.eye, false).take(20)) {
      const holder = dom.isElement(piece.node) ? piece.node : dom.parentOf(piece.node);
      if (open && piece.gap === "\n") open = void (yield open);
      if (!holder || isLigature(piece.node) || !isShown(piece.visibility)) continue;
      // An editor's line numbers are hidden so.
      if (holder.closest("[aria-hidden=true]") === node || dom.contains(node, holder.closest(ACTS) ?? document)) {
        continue;
      }
      if (open) open.text += piece.gap + piece.text;
      else if (/[\p{L}\p{N}]/u.test(piece.text)) open = { holder, text: piece.text };
    }
    if (open) yield open;
  }

  /** The siblings with words on one side of an element, as far as the next field. */
  *#neighbours(of: Element, side: Side): Generator<Neighbour> {
    for (let node = of[side], count = 0; node && count < MOST_SIBLINGS; node = node[side]) {
      if (node.nodeType === Node.COMMENT_NODE || (!dom.isElement(node) && !node.textContent?.trim())) continue;
      count++;
      if (this.#fieldsIn(node).some(dom.takesRoom)) return;
      const [first] = this.#texts(node);
      if (first) yield { node, holder: first.holder, text: dom.squash(first.text), of };
    }
  }

  *#levels(field: Element, kind: Labelled = "field"): Generator<Element> {
    for (const outer of dom.ancestry(field).take(MOST_LEVELS)) {
      if (outer === document.body) break;
      const isItsOwn = kind === "field" ? this.#startsWith(outer, field) : this.#holdsOnly(outer, field);
      if (outer !== field && !isItsOwn) break;
      yield outer;
      if (dom.is(outer, `${dom.ROW},${dom.DIALOG}`)) break;
    }
  }

  #on(field: Element, level: Element, side: Side): Neighbour | undefined {
    const box = dom.boxOf(level);
    const isNear = ({ node }: Neighbour): boolean => {
      const other = dom.boxOf(node);
      return box.height === 0 || isLevel(box, other) ||
        (side === "previousSibling" && box.top - other.bottom <= GAP_PX);
    };
    const near = [...this.#neighbours(level, side).filter((it) => isNear(it) && !isChosenIn(field, it))];
    // In a read-only pair before the field, as a `dt` and its `dd`, neither is the label. Nor is anything earlier.
    const value = side === "previousSibling" ? near.findIndex(isValue) : -1;
    const all = (value < 0 ? near : near.slice(0, value)).filter((it) => readsAsLabel(it.text) && !isFault(it));
    const [nearest, next] = all;
    if (!nearest || side === "nextSibling") return nearest;
    const declared = all.find(({ holder }) => holder.closest("label")?.control === null);
    // A hint in small print stands between a label and its field.
    const isHint = next && !next.holder.closest(dom.HEADING) && sizeOf(nearest.holder) < sizeOf(next.holder) &&
      level.parentElement?.firstElementChild === next.node;
    return declared ?? (isHint ? next : nearest);
  }

  #sides(field: Element, level: Element, kind: Labelled): Side[] {
    if (kind === "field") return ["previousSibling"];
    const siblings = [...level.parentNode?.childNodes ?? []];
    const holdsField = (it: Node): boolean => this.#fieldsIn(it).length > 0;
    const isInRun = !!level.parentElement && !this.#holdsOnly(level.parentElement, field);
    // Where labels and check boxes alternate in one parent, a box at the end means that the labels come first.
    const last = isInRun ? siblings.findLast((it) => holdsField(it) || it.textContent?.trim()) : undefined;
    const isBefore = last ? holdsField(last) : kind === "switch";
    return isBefore ? ["previousSibling", "nextSibling"] : ["nextSibling", "previousSibling"];
  }

  #isOwn({ node, holder, text, of: level }: Neighbour, field: Element): boolean {
    if (holder.closest("label")) return true;
    // A count of results stands before the field that narrows them.
    if (/(^|\s)\d+\s/.test(text)) return false;
    const group = level.parentElement;
    if (!group || !this.#holdsOnly(group, field) || holder.closest(dom.HEADING)) return false;
    // A site's name stands before its search box.
    if (field.closest("header,nav,search,[role=banner],[role=search]") || dom.is(field, "[type=search]")) return false;
    const isPlain = sizeOf(holder) <= Math.max(sizeOf(field), sizeOf(document.body)) * 1.1;
    const [first] = this.#texts(group);
    return isPlain && first?.holder === holder && this.#texts(node).drop(2).next().done === true;
  }

  of(field: Element, kind: Labelled): Label | undefined {
    for (const level of this.#levels(field, kind)) {
      for (const side of this.#sides(field, level, kind)) {
        const found = this.#on(field, level, side);
        if (!found) continue;
        const isOwn = this.#isOwn(found, field);
        // The line over a tick is about something else.
        const isOver = kind === "tick" && dom.takesRoom(level) && !isLevel(dom.boxOf(level), dom.boxOf(found.node));
        if (isOwn || !isOver) return { text: unmarked(found.text), isOwn };
      }
    }
  }

  /** Whether a check box leads a row of several texts, which it selects. */
  selectsRecord(box: Element): boolean {
    // Rows of one list with the same classes get the same answer, so it is worked out once.
    const kind = [...dom.ancestry(box).take(3)].map((it) => it.classList[0] ?? "").join(" ");
    const list = this.#selecting.get(kind);
    if (list?.contains(box)) return true;
    if (!this.#standsBeforeRecord(box)) return false;
    const row = dom.ancestry(box).take(4).find((it) => it.childElementCount > 2);
    if (row?.parentElement && kind.trim()) this.#selecting.set(kind, row.parentElement);
    return true;
  }

  #standsBeforeRecord(box: Element): boolean {
    const cell = cellAround(box);
    if (cell && !cell.textContent.trim() && this.#tables.headerOf(cell)) return true;
    for (const level of this.#levels(box, "tick")) {
      if (this.#neighbours(level, "previousSibling").some(() => true)) return false;
      const after = [...this.#neighbours(level, "nextSibling").take(RECORD_TEXTS)];
      if (after.length === 0) continue;
      const count = after.reduce((sum, { node }) => sum + [...this.#texts(node).take(RECORD_TEXTS)].length, 0);
      return after.length > 1 && count >= RECORD_TEXTS && !after[0]?.holder.closest("label");
    }
    return false;
  }

  /** The header of the column that an element is in. */
  columnOf(element: Element): string {
    const header = this.#tables.headerOf(element);
    return header ? unmarked(wordsIn(header, this.eye)).replace(/\s*[▲▼↑↓⇅↕]$/, "") : "";
  }

  /** The nearest short text, be it a label or not, and then the label. */
  near(field: Element): string[] {
    const nearest = this.#levels(field).take(3).flatMap((it) => this.#neighbours(it, "previousSibling"))
      .find(({ text }) => readsAsLabel(text));
    return [nearest?.text ?? "", this.of(field, "field")?.text ?? ""];
  }
}

export function isInHeaderRow(element: Element): boolean {
  const row = rowAround(element);
  return !!row && isHeaderRow(row);
}

/** The label of the hidden select that a widget is drawn after, or of the custom field that it is part of. */
export function inheritedLabel(widget: Element, eye: VisibilityCache): string {
  const labelText = (label: Element | undefined): string =>
    label && !label.querySelector(dom.CONTROL) ? unmarked(wordsIn(label, eye)) : "";
  const [label] = dom.ancestry(widget).take(4).filter(dom.isCustom).flatMap(dom.labelsOf);
  if (labelText(label)) return labelText(label);
  const select = dom.ancestry(widget).take(6).map((outer) => outer.previousElementSibling)
    .find((it) => it instanceof HTMLSelectElement);
  const isHidden = select && (select.ariaHidden === "true" || !dom.takesRoom(select));
  return isHidden ? labelText(select.labels[0]) : "";
}

/** The title of the nearest part of the page that has no other field than this editor. */
export function captionOf(editor: Element): string {
  const fields = `${dom.FIELD},[contenteditable=true],[role=textbox]`;
  for (const outer of dom.ancestry(editor).drop(1).take(14)) {
    const others = [...outer.querySelectorAll(fields)].filter((it) => !editor.contains(it) && dom.takesRoom(it));
    if (outer === document.body || others.length > 0) break;
    const title = outer.ariaLabelledByElements?.[0] ??
      [...outer.querySelectorAll(`label,legend,${dom.HEADING}`)].find((it) =>
        !editor.contains(it) && dom.takesRoom(it)
      );
    const text = outer.ariaLabel ?? (title && seenText(title, undefined, 200));
    if (text) return unmarked(text);
  }
  return "";
}

export const textsNear = (field: Element): string[] => new Labels(new VisibilityCache()).near(field);
