import * as dom from "../dom/dom.ts";
import { agelessText, compare, type Difference, difference, isWorded, type Piece, quotedText } from "./fingerprint.ts";
import * as inputs from "../action/inputs.ts";
import { CARD, cardOf, columnNameOf, levelsWithin, uncounted } from "./lookalikes.ts";
import type { Scope } from "./scope.ts";
import * as timeline from "../observe/timeline.ts";

// What may differ between two readings of one record: the table is `IN_RECORD`.

export interface Change {
  then: Scope;
  now: Scope;
  /** The records of the other elements with its name. */
  rivals(): Piece[][];
}

/** A change of a record's text. */
interface Edit extends Change, Difference {
  /** It stands where it did, between the same neighbours. A list that hands its nodes on changes those too. */
  isSteady: boolean;
}

/** An element with this many texts of its own is a record, as a clickable row is. */
export const RECORD_TEXTS = 3;
const TOGGLE = "[aria-pressed],[aria-checked],[role=switch],[role=combobox],[aria-haspopup=listbox]";
export const FIELD = "input:not([type=button],[type=submit],[type=image],[type=reset]),select,textarea";
const MENU = "nav,header,[role=navigation],[role=tablist],[role=tree],[role=menubar]";
/** Figures that name a thing, as in "#17", "INV-17" and "1042", and do not count any. */
const NUMBERED = /#\s?\d|\p{L}-?\d|(?<![\d.,\p{Sc}])\d{4,}(?![\d.,])/u;
/** "Order 17" may be either. */
const MAYBE_NUMBERED = /^\p{L}+ \d+$/u;

const wordsOf = (pieces: Piece[]): string[] => pieces.flatMap(({ text }) => text.match(/[\p{L}\p{N}]+/gu) ?? []);
export const around = ({ surroundings }: Scope, part: "near" | "far"): Piece[] => surroundings?.[part] ?? [];
const has = (pieces: Piece[], { text }: Piece): boolean => pieces.some((it) => it.text === text);
export const isReplaced = ({ gone, came }: Difference): boolean => gone.length > 0 && came.length > 0;
export const isOwnValue = ({ kind, node }: Piece): boolean => kind === "value" && inputs.wentToField(node);
export const isRedrawn = ({ then, now }: Change): boolean => then.element !== now.element;
export const isInPlace = (change: Change): boolean => !isRedrawn(change) || change.then.place === change.now.place;
export const isRow = ({ own }: Scope): boolean =>
  own.filter((it) => it.kind !== "value" && isWorded(it)).length >= RECORD_TEXTS;
const isRecord = (scope: Scope): boolean => scope.kind !== "lone" || isRow(scope);
const wentIntoRecord = ({ nodes }: Scope): boolean => nodes.some(inputs.wentInto);

/** A text with "#" for its quantities. The 17 of "Order 17" is a quantity only if the element was not drawn anew. */
export function unfigured({ text }: Piece, change: Change): string {
  const isNumbered = NUMBERED.test(text) || (isRedrawn(change) && MAYBE_NUMBERED.test(text));
  return isNumbered ? text : text.replace(timeline.FIGURE, "#");
}

/** The scope that a piece of an edit is from, and the pieces on the edit's other side. */
function sideOf(piece: Piece, { then, now, gone, came }: Edit): { scope: Scope; opposite: Piece[] } {
  return gone.includes(piece) ? { scope: then, opposite: came } : { scope: now, opposite: gone };
}

const isOnElement = (piece: Piece, edit: Edit): boolean => sideOf(piece, edit).scope.own.includes(piece);

function differsInFigures(piece: Piece, edit: Edit): boolean {
  return piece.kind !== "address" &&
    sideOf(piece, edit).opposite.some((it) => unfigured(it, edit) === unfigured(piece, edit));
}

/** A star that is filled, or an arrow that turns. */
const isSymbol = (piece: Piece): boolean => piece.kind !== "address" && piece.kind !== "value" && !isWorded(piece);

/** What the caller has entered. Where no list repeats the control, no value says which it is. */
function isEnteredValue(piece: Piece, edit: Edit): boolean {
  if (piece.kind !== "value") return false;
  if (edit.then.kind !== "listed" && edit.now.kind !== "listed") return true;
  const entered = edit.gone.filter(isOwnValue);
  return isOwnValue(piece) || (edit.came.includes(piece) && edit.came.filter(isValue).length <= entered.length);
}

const isValue = ({ kind }: Piece): boolean => kind === "value";

/** A row's other buttons may show only while the pointer is on the row. */
function isPassingButton(piece: Piece, edit: Edit): boolean {
  return piece.kind === "label" && !isOnElement(piece, edit) && !isReplaced(edit);
}

/** "Inbox 10" becomes "Inbox 9". "Order <b>17</b>" is no count, so a bare figure must be in a menu of unlike words. */
function isOwnCount(piece: Piece, edit: Edit): boolean {
  const { scope } = sideOf(piece, edit);
  if (!isOnElement(piece, edit) || piece.kind === "address" || uncounted(piece) === piece.text) return false;
  const captionOf = (pieces: Piece[]): string => pieces.filter(isWorded).map(uncounted).join("");
  const caption = captionOf(scope.own);
  if (!/\p{L}/u.test(caption) || captionOf(edit.then.own) !== captionOf(edit.now.own)) return false;
  if (scope.beside.some((other) => captionOf(other) === caption)) return false;
  return piece.text.includes("(") || scope.beside.length > 0 || !!dom.closest(edit.now.element, MENU);
}

/** One word that holds the other, as "Unstar" does "Star". */
function isOpposite(was: string, is: string): boolean {
  const [shorter = "", longer = ""] = [was.toLowerCase(), is.toLowerCase()].sort((a, b) => a.length - b.length);
  return /^\p{L}{3,}$/u.test(shorter) && /^[\p{L}_]+$/u.test(longer) && longer.includes(shorter);
}

/** A toggle shows its state, and a drawn list what the caller has just picked. */
function isOwnState(piece: Piece, edit: Edit): boolean {
  const { then, now, came } = edit;
  if (!isOnElement(piece, edit) || !isInPlace(edit) || !inputs.latelyWentInto(then.element)) return false;
  if (dom.is(now.element, TOGGLE) || isOpposite(quotedText(then.own), quotedText(now.own))) return true;
  const picked = came.filter((it) => now.own.includes(it) && isWorded(it));
  return picked.length > 0 && picked.every(({ text }) => inputs.hasPressed(text)) && !isRow(then);
}

/** A control outside any list may change its own text once the caller has used it, if it is still the same node. */
function isOwnAnswer(_: Piece, edit: Edit): boolean {
  const { then, now, isSteady } = edit;
  if (isRedrawn(edit) || !isSteady) return false;
  const wasAlone = then.kind === "lone" && (!isRow(then) || then.beside.length === 0);
  return wasAlone && now.kind === "lone" && inputs.wentInto(then.element);
}

/** A panel has come over a cell, or the pointer has brought one out. */
function isCoveredOrBared(piece: Piece, { then, now, gone }: Edit): boolean {
  return has((gone.includes(piece) ? now : then).rendered, piece) && compare(then.rendered, now.rendered) === "same";
}

/** Every row says "4 waiting", and then "3 waiting". */
function isSharedCount(piece: Piece, edit: Edit): boolean {
  const { beside } = sideOf(piece, edit).scope;
  return beside.length > 0 && beside.every((other) => has(other, piece)) && differsInFigures(piece, edit);
}

/** A note or a badge comes or goes, and nothing takes its place. */
function isAddition(_: Piece, edit: Edit): boolean {
  const isNowListed = edit.then.kind === "lone" && edit.now.kind !== "lone";
  const isRemade = isRedrawn(edit) && !isRecord(edit.then);
  return edit.isSteady && !isNowListed && !isRemade && !isReplaced(edit);
}

/** A quantity or a total, in the record that the caller has acted in. */
function isEditedFigure(piece: Piece, edit: Edit): boolean {
  return edit.isSteady && isRecord(edit.then) && wentIntoRecord(edit.then) && differsInFigures(piece, edit);
}

/** The one cell or button that the caller has lately pressed. */
function isEditedCell(piece: Piece, { then, gone, came, isSteady }: Edit): boolean {
  const isWhole = (node: Node): boolean => then.nodes.some((it) => dom.contains(node, it));
  const pressed = gone.filter(({ holder }) =>
    dom.ancestry(holder).take(3).some((it) => inputs.latelyWentInto(it) && !isWhole(it) && it.children.length <= 2)
  );
  if (!isSteady || !isRecord(then) || pressed.length !== 1) return false;
  return pressed.includes(piece) || (came.length === 1 && came.includes(piece));
}

/** "Pending" becomes "Approved": a word that other records have too, or a button's, names none of them. */
function isEditedStatus(piece: Piece, edit: Edit): boolean {
  const { then, gone, came, isSteady } = edit;
  if (!isSteady || !isRecord(then) || !inputs.hasActed()) return false;
  const others = [...then.beside, ...edit.rivals()];
  const isCommon = (it: Piece): boolean => it.kind === "label" || others.some((other) => has(other, it));
  // An action elsewhere may change one such word, in nodes that have stayed.
  if (!wentIntoRecord(then)) {
    const pieces = [...gone, ...came];
    const isOneText = gone.length === 1 && came.length === 1 && pieces.every(({ kind }) => kind === "text");
    return !isRedrawn(edit) && isOneText && pieces.some(isCommon) && !pieces.some(({ text }) => /\d/.test(text));
  }
  const namesNone = (it: Piece): boolean => isCommon(it) || isSymbol(it) || differsInFigures(it, edit);
  return piece.kind === "label" || gone.every(namesNone) || came.every(namesNone);
}

/** Whether a field that the caller has just set stands where it did, and holds what it was given. */
export function holdsEntry(change: Change): boolean {
  const [was, is] = [change.then.element, change.now.element] as HTMLInputElement[];
  if (!was?.matches(FIELD) || !inputs.wentInto(was) || !isInPlace(change)) return false;
  return change.then.count === change.now.count && was.value === is?.value && was.checked === is.checked;
}

/** What a record says of a field that the caller has set, as a task's "Finished" does. */
const isAnswerToEntry = (_: Piece, edit: Edit): boolean => edit.isSteady && holdsEntry(edit);

/** A list of one row has gained a second, so the text that was beside the control now counts as its record. */
function wasBeside(piece: Piece, { then, now, came }: Edit): boolean {
  return then.kind === "lone" && now.kind !== "lone" && came.includes(piece) && has(then.part?.pieces ?? [], piece);
}

type Allowance = (piece: Piece, edit: Edit) => boolean;

/** What may differ in a control's own name. */
const IN_NAME: Allowance[] = [isSymbol, isOwnCount, isOwnState];
/** What may differ in a record, once the caller has caused it or been shown it. */
const IN_RECORD: Allowance[] = [
  ...IN_NAME,
  isEnteredValue,
  isPassingButton,
  isCoveredOrBared,
  isOwnAnswer,
  isSharedCount,
  isAddition,
  isEditedFigure,
  isEditedCell,
  isEditedStatus,
  isAnswerToEntry,
  wasBeside,
];

function editOf(change: Change): Edit {
  const { then, now } = change;
  const { gone, came } = difference(then.record, now.record);
  const textsOf = ({ beside }: Scope): Piece[] => beside.flat().filter((it) => it.kind !== "label" && !isSymbol(it));
  const neighbours = difference(textsOf(then), textsOf(now));
  // What changes alike in all of them, as a mirrored choice does, is no sign of another record.
  const isShared = neighbours.gone.every((it) => has(gone, it)) && neighbours.came.every((it) => has(came, it));
  const isAmongSame = isShared || (then.kind !== "listed" && !isRow(then) && !isReplaced(neighbours));
  return { ...change, gone, came, isSteady: isInPlace(change) && isAmongSame };
}

/** Whether a record still has the first word that tells it from its neighbours, of those that the caller did not enter. */
function keepsTellingWord(edit: Edit): boolean {
  const { then, now, gone } = edit;
  const lost = gone.filter((it) => !isSymbol(it) && !isEnteredValue(it, edit) && !isOwnState(it, edit));
  if (!isRecord(then) || lost.every((it) => isPassingButton(it, edit) || isCoveredOrBared(it, edit))) return true;
  // A row that the caller fills in may have no words but the sums of its entries.
  if (!isRedrawn(edit) && gone.some(isOwnValue) && lost.every((it) => isEditedFigure(it, edit))) return true;
  const shared = new Set(wordsOf(then.beside.flat()));
  const texts = then.record.filter((it) => it.kind !== "label" && it.kind !== "live" && !isOwnValue(it));
  const word = wordsOf(texts).find((it) => !shared.has(it));
  return word !== undefined && wordsOf(now.record).includes(word);
}

/** Whether the caller has filled a field in a twin's list, and the page has at most added to it or summed it up. */
function isFilledIn(change: Change): boolean {
  const { then, now } = change;
  const [was, is] = [around(then, "near"), around(now, "near")];
  const isEntry = was.length === is.length &&
    was.every((it, at) => isOwnValue(it) || compare([it], [is[at] as Piece]) !== "changed");
  if (isEntry) return true;
  const list = then.nodes[0]?.parentNode;
  if (!list || isRedrawn(change) || then.place !== now.place) return false;
  const { gone, came } = difference(was, is);
  const isSum = (piece: Piece): boolean => came.some((it) => unfigured(it, change) === unfigured(piece, change));
  return gone.some((it) => isOwnValue(it) && dom.contains(list, it.node)) &&
    gone.every((it) => isOwnValue(it) || isSum(it));
}

/** Rows that read the same are known only by place, so what was around one must all be there, in the same order. */
export function isDisplaced(change: Change): boolean {
  const { then, now } = change;
  if (then.kind !== "twin") return false;
  if (compare(around(then, "near"), around(now, "near")) === "changed" && !isFilledIn(change)) return true;
  const list = then.nodes[0]?.parentNode;
  const isUntouched = !!list && !isRedrawn(change) && then.place === now.place;
  // The caller may have filled in a row before it, whose sums follow.
  const filled = isUntouched ? inputs.childrenEntered(list) : [];
  const isEntered = (it: Piece): boolean =>
    filled.some((row) => dom.contains(row, it.holder)) && (isOwnValue(it) || !/\p{L}/u.test(it.text));
  const isFilling = filled.length > 0 && around(then, "far").some((it) => isOwnValue(it) && isEntered(it));
  const left = around(then, "far").values().filter((it) => !isFilling || !isEntered(it));
  let wanted = left.next().value;
  for (const piece of around(now, "far")) {
    if (wanted && compare([wanted], [piece]) !== "changed") wanted = left.next().value;
  }
  return wanted !== undefined;
}

/** Times such as "5 minutes ago" may move on, but only in a row that differs from the others in more than its times. */
export function readsTheSame({ then, now, rivals }: Change): boolean {
  const likeness = compare(then.record, now.record);
  if (likeness !== "aged" || then.kind !== "listed") return likeness !== "changed";
  return [...then.beside, ...rivals()].every((other) =>
    compare(other, now.record) === "changed" && agelessText(other) !== agelessText(now.record)
  );
}

/** A board's card stays the same while its column's count and other cards change. */
function isSameCard({ then, now }: Change): boolean {
  const name = columnNameOf(then);
  const isCard = !!dom.closest(now.element, CARD) || then.titles.length + now.titles.length > 0;
  if (!isCard || name === "" || name !== columnNameOf(now)) return false;
  return now.kind === "listed" &&
    compare(cardOf(then), cardOf(now)) === "same";
}

/** A board's column is known by its title, while its cards and their count change. */
function isSameColumn(edit: Edit): boolean {
  const { then, now, gone, came } = edit;
  const [was, is] = [then.record[0], now.record[0]];
  if (then.kind !== "listed" || !was || !is) return false;
  if (!isInPlace(edit) || uncounted(was) !== uncounted(is)) return false;
  if (!uncounted(was) || then.beside.some(([other]) => other && uncounted(other) === uncounted(was))) return false;
  const isCount = (it: Piece): boolean =>
    uncounted(it) !== it.text && sideOf(it, edit).scope.record.slice(0, 2).includes(it) && differsInFigures(it, edit);
  const entry = gone.some(isCount) && was.text !== is.text ? `${CARD},${dom.ROW},:has(${dom.CONTROL})` : CARD;
  const isOnCard = (piece: Piece): boolean => {
    const { scope } = sideOf(piece, edit);
    return levelsWithin(piece.holder, scope).some((it) => it.matches(entry) && !dom.contains(it, scope.element));
  };
  // A button that removes its record may get the next record with the same title in its place.
  if (inputs.wentInto(then.element) && gone.some(isOnCard)) return false;
  const pieces = [...gone, ...came];
  return pieces.some(isOnCard) && pieces.every((it) => isCount(it) || isOnCard(it));
}

export function isSameRecord(change: Change): boolean {
  if (isDisplaced(change)) return isRedrawn(change) && holdsEntry(change);
  if (change.then.kind === "twin" || readsTheSame(change)) return true;
  const edit = editOf(change);
  const pieces = [...edit.gone, ...edit.came];
  // Its texts have only aged or changed places, and so may be another record's.
  if (pieces.length === 0) return false;
  if (isSameCard(change) || isSameColumn(edit)) return true;
  return pieces.every((piece) => IN_RECORD.some((allows) => allows(piece, edit))) &&
    (keepsTellingWord(edit) || pieces.every((it) => isOwnAnswer(it, edit)));
}

/** Whether a control of the same record may have another name, and still be the same control. */
export function mayBeRenamed(change: Change): boolean {
  const { then, now } = change;
  const { gone, came } = difference(then.own, now.own);
  const pieces = [...gone, ...came].filter((it) => !isValue(it));
  if (pieces.length === 0) return false;
  const edit = { ...editOf(change), gone, came };
  return (isRow(then) && keepsTellingWord(edit)) ||
    pieces.every((piece) => IN_NAME.some((allows) => allows(piece, edit)));
}

/** Whether a record stands between the same neighbours, with the word that tells it from them. */
export function isKnownByPlace(change: Change): boolean {
  const edit = editOf(change);
  return change.then.kind !== "twin" && edit.isSteady && keepsTellingWord(edit);
}
