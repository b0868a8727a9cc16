import * as dom from "../dom/dom.ts";
import { ROW, Tables } from "../dom/table.ts";

// How an element lies among its neighbours, which is what makes a record of a plain box.

export interface Arrangement {
  /** It is built like the sibling before or after it, as the cards of a list are. */
  alike?: boolean;
  /** What it holds stands side by side, on one line. */
  across?: boolean;
  /** It stands on one line with the sibling before it, in a box of several lines. */
  beside?: boolean;
  /** How many cells before it are empty, in a row of plain boxes. */
  blanks?: number;
  /** It is a few letters in a disc, as stands for a person's picture. */
  initials?: boolean;
  /** It keeps its place on the screen, as a toast does. */
  floats?: boolean;
  /** It is one of the pieces of a row that a grid pins apart. */
  piece?: { row: number; at: number };
}

/** Three lines of text, with their padding. */
const BAND_PX = 100;
const COLUMN_PX = 56;
const CARD_PX = 600;
const MOST_ACROSS = 24;
const MOST_IN_RECORD = 120;
const RECORD_DEPTH = 10;
const PLAIN_BOX = /^(div|span|article|section|figure|dl|label|header|footer|p|.+-.+)$/;

const isLaidOut = (element: Element): boolean => element.checkVisibility({ contentVisibilityAuto: true });

const areLevel = (a: DOMRect, b: DOMRect): boolean =>
  a.top + 1 < b.bottom && b.top + 1 < a.bottom && Math.max(a.height, b.height) <= BAND_PX;

const tagsIn = (element: Element): string => [0, 1].map((at) => element.children[at]?.localName).join();

function isBuiltLike(element: Element, other: Element | null): boolean {
  if (other?.localName !== element.localName) return false;
  const [own, others] = [element.classList, other.classList];
  const isOfAKind = own.length + others.length === 0
    ? tagsIn(other) === tagsIn(element)
    : own.values().some((name) => others.contains(name));
  return isOfAKind && Math.abs(other.childElementCount - element.childElementCount) <= 3;
}

function isAlike(element: Element): boolean {
  const neighbours = [element.previousElementSibling, element.nextElementSibling];
  return element.localName !== "p" && element.clientHeight <= CARD_PX &&
    neighbours.some((other) => isBuiltLike(element, other));
}

function isAcross(element: Element, { display }: CSSStyleDeclaration): boolean {
  if (element.childElementCount > MOST_ACROSS) return false;
  // In a flow, text and what is inline make their lines themselves.
  const isFlow = !/flex|grid|table/.test(display);
  const boxes: DOMRect[] = [];
  for (const child of dom.childrenOf(element)) {
    if (dom.isElement(child) ? !isLaidOut(child) : child.nodeType !== Node.TEXT_NODE || !child.textContent?.trim()) {
      continue;
    }
    const style = dom.isElement(child) ? getComputedStyle(child) : undefined;
    if (isFlow && (style?.display ?? "inline") === "inline") return false;
    const box = dom.boxOf(child);
    if (box.height === 0 || /absolute|fixed/.test(style?.position ?? "")) continue;
    if (box.height > BAND_PX) return false;
    boxes.push(box);
  }
  const tallest = boxes.reduce((a, b) => b.height > a.height ? b : a, boxes[0] as DOMRect);
  return boxes.length > 1 && boxes.every((box) => areLevel(box, tallest));
}

const mayHoldRecord = (element: Element, { display }: CSSStyleDeclaration): boolean =>
  display !== "inline" && PLAIN_BOX.test(element.localName) &&
  !!(element.firstElementChild ?? dom.shadowOf(element));

function isBeside(element: Element, { display }: CSSStyleDeclaration): boolean {
  const before = element.previousElementSibling;
  if (!before || /^(inline|table-cell)$/.test(display)) return false;
  return isLaidOut(before) && areLevel(element.getBoundingClientRect(), before.getBoundingClientRect());
}

/** A cell as wide as a column, with nothing in it. */
const isBlank = (cell: Element): boolean =>
  cell.clientWidth >= COLUMN_PX && cell.textContent.trim() === "" &&
  !cell.querySelector(`${dom.CONTROL},img,svg`) && !dom.is(cell, `${dom.CONTROL},img,svg`);

function blanksBefore(cell: Element): number {
  if (isBlank(cell)) return 0;
  let count = 0;
  for (let other = cell.previousElementSibling; other && isBlank(other); other = other.previousElementSibling) count++;
  return count;
}

const isInitials = (element: Element, style: CSSStyleDeclaration): boolean =>
  !element.firstElementChild && /^\s*\p{Lu}{1,3}\s*$/u.test(element.textContent) &&
  parseFloat(style.borderTopLeftRadius) >= 4 && Math.abs(element.clientWidth - element.clientHeight) <= 1;

const rowNumbers = new WeakMap<Element, number>();
let lastRow = 0;

/** Judges elements, each box before what it holds. Make a new one when the document may have changed. */
export class Arranger {
  readonly #bands = new Set<Element | null>();
  readonly #rows = new Set<Element | null>();
  readonly #tables = new Tables();

  of(element: Element, style: CSSStyleDeclaration = getComputedStyle(element)): Arrangement {
    if (!isLaidOut(element) || dom.closest(element, "svg,a[href] *,button *,[role=row]>*")) return {};
    if (dom.is(element, ROW)) return { piece: this.#pieceOf(element) };
    const isBox = mayHoldRecord(element, style);
    const across = isBox && isAcross(element, style);
    const alike = isBox && isAlike(element);
    if (across) this.#bands.add(element);
    if (across && alike && element.childElementCount > 2) this.#rows.add(element);
    return {
      alike: alike || undefined,
      across: across || undefined,
      beside: (!this.#bands.has(element.parentElement) && isBeside(element, style)) || undefined,
      blanks: (this.#rows.has(element.parentElement) && blanksBefore(element)) || undefined,
      initials: isInitials(element, style) || undefined,
      floats: style.position === "fixed" || undefined,
    };
  }

  #pieceOf(row: Element): Arrangement["piece"] {
    const pieces = this.#tables.piecesOf(row);
    const [first = row] = pieces;
    if (pieces.length < 2) return undefined;
    if (!rowNumbers.has(first)) rowNumbers.set(first, ++lastRow);
    return { row: rowNumbers.get(first) as number, at: pieces.indexOf(row) };
  }
}

/** The outermost record around a node: all that may share a line with it. */
export function recordAround(node: Node): Element | undefined {
  let found: Element | undefined;
  for (const outer of dom.ancestry(node).take(RECORD_DEPTH)) {
    if (dom.size(outer, MOST_IN_RECORD) >= MOST_IN_RECORD) break;
    const { alike, across } = new Arranger().of(outer);
    if (alike || across) found = outer;
  }
  return found;
}

/** The last record of a list, and how many lie between that and an earlier one. */
export function restOfList(record: Element): { last: Element; count: number } {
  let [last, count] = [record, 0];
  for (let next; isBuiltLike(last, next = last.nextElementSibling); last = next as Element) {
    if (dom.isRendered(next as Element)) count++;
  }
  return { last, count };
}
