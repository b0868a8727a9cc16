import * as dom from "../dom/dom.ts";
import { compare, difference, isWorded, type Piece, quotedText } from "./fingerprint.ts";
import * as inputs from "../action/inputs.ts";
import { CARD } from "./lookalikes.ts";
import {
  around,
  type Change,
  FIELD,
  holdsEntry,
  isDisplaced,
  isInPlace,
  isKnownByPlace,
  isOwnValue,
  isRedrawn,
  isReplaced,
  isRow,
  isSameRecord,
  readsTheSame,
  RECORD_TEXTS,
  unfigured,
} from "./sameness.ts";
import type { Scope } from "./scope.ts";
import * as timeline from "../observe/timeline.ts";

// A record with what is around it: is it the same thing, and is it as the caller saw it?

const QUOTED_CHARS = 200;
const SEARCH_BOX = "input:is([type=search],[role=searchbox],[placeholder^=search i],[aria-label^=search i])";

const setting = (
  scope: Scope,
): Piece[] => [...scope.headings.flat(), ...around(scope, "near"), ...around(scope, "far")];
const everything = (scope: Scope): Piece[] => [...scope.record, ...setting(scope)];
const onePerNode = (scope: Scope): Piece[] => [...new Map(everything(scope).map((it) => [it.node, it])).values()];

/** A link, a search field, a card, a menu's entry or a row that says much of itself means the same under any title. */
function speaksForItself({ then, now }: Change): boolean {
  const isLink = then.own.some(({ kind, text }) => kind === "address" && !/^(#?$|javascript:)/.test(text));
  const texts = then.record.filter((it) => it.kind === "text" && isWorded(it));
  const isCard = dom.is(now.element, CARD) && texts.length > 1;
  const isFullRecord = isRow(then) || (then.kind === "listed" && texts.length >= RECORD_TEXTS);
  return isLink || isCard || isFullRecord ||
    !!dom.closest(now.element, "nav,search,[role=navigation],[role=search],[type=search],[role=searchbox]");
}

/** Whether the caller has acted in the part that holds both an element and its heading. */
function wentUnderHeading({ element, headings }: Scope): boolean {
  const node = headings[0]?.[0]?.holder;
  const both = node && dom.ancestry(element).find((outer) => dom.contains(outer, node));
  // A redraw has taken both out of the part that held them.
  return inputs.wentInto(both ?? (node && !node.isConnected ? document.body : element));
}

/** Whether a node has come under another heading, by an action elsewhere or by none. */
function hasNewHeading({ then, now }: Change): boolean {
  const [title = []] = then.headings;
  return then.kind !== "listed" && difference(title, now.headings.flat()).gone.length > 0 && !wentUnderHeading(now);
}

/** Whether a list has reused the node of a button for another entry, where only one entry has that button. */
function isInOtherEntry({ then: { part }, now }: Change): boolean {
  if (part?.entry !== "listed" || now.kind !== "lone" || now.element.matches(FIELD)) return false;
  const name = part.titles.find(({ kind }) => kind === "text");
  return !!name && !inputs.wentInto(now.element) && difference([name], now.part?.pieces ?? []).gone.length > 0;
}

/** A redrawn control is known only by the titles over it: a detail pane's Delete may now be for another record. */
function hasNewTitle(change: Change): boolean {
  const { then, now } = change;
  const { part } = then;
  const isSamePage = then.route === now.route && isInPlace(change);
  const isActedOn = inputs.wentInto(then.element) && isInPlace(change);
  const isTyped = dom.is(now.element, `${FIELD},[contenteditable]`) &&
    !now.element.matches("[type=checkbox],[type=radio]");
  if (holdsEntry(change) || (isActedOn && (isTyped || !part?.entry))) return false;
  const isNearby = isSamePage && inputs.wentInto(part?.node ?? then.nodes[0]?.parentNode ?? then.element);
  const isLost = (titles: Piece[], pieces: Piece[], anyFigures: boolean): boolean => {
    const { gone, came } = difference(titles.filter((it) => !isOwnValue(it)), pieces);
    const shapeOf = (it: Piece): string => anyFigures ? unfigured(it, change) : it.text.replace(/\(\d+\)/, "");
    return gone.some((it) => !came.some((other) => shapeOf(other) === shapeOf(it)));
  };
  // "Basket of 2" may become "Basket of 3" by an action under it.
  if (isLost(then.headings.flat(), now.headings.flat(), isSamePage && wentUnderHeading(then))) return true;
  if (!part) return false;
  const titles = isNearby && !part.entry ? part.titles.slice(0, 1) : part.titles;
  return isLost(titles, now.kind === "lone" ? now.part?.pieces ?? [] : [...now.record, ...setting(now)], isNearby);
}

/** A search box is for no record, whatever is drawn beside it. One that each entry of a list has is another matter. */
function isSameSearchBox({ then, now }: Change): boolean {
  const { element } = now;
  if (!dom.is(element, SEARCH_BOX) || then.place !== now.place || dom.closest(element, dom.ROW)) return false;
  return then.kind === "lone" || (/^\D+$/.test(element.id) && element.id === then.element.id);
}

/** Whether an element stands for what it did, though things that the caller knows of have changed. */
export function isSameThing(change: Change, isPlain = false): boolean {
  if (isSameSearchBox(change)) return true;
  if (!isSameRecord(change)) return false;
  if (isPlain || speaksForItself(change)) return true;
  return isRedrawn(change) ? !hasNewTitle(change) : !hasNewHeading(change) && !isInOtherEntry(change);
}

const isOnSameRoute = ({ then, now }: Change): boolean => then.kind === "listed" || then.route === now.route;

/** Whether only harmless things differ: relative times, ticking figures, live regions, a banner outside its section. */
export function isAsSeen(change: Change): boolean {
  const { then, now } = change;
  if (!readsTheSame(change) || isDisplaced(change) || !isOnSameRoute(change)) return false;
  if (difference(then.headings.flat(), now.headings.flat()).gone.length > 0) return false;
  const [was, is] = [then.surroundings, now.surroundings];
  return !was || !is || (compare(was.near, is.near) !== "changed" && !isReplaced(difference(was.far, is.far)));
}

/** Whether no more has changed than the pointer or the focus adds as it arrives. */
export function hasOnlyGrown(change: Change): boolean {
  const rest = (scope: Scope): Piece[] => setting(scope).filter((it) => !isOwnValue(it));
  return isSameRecord(change) && isOnSameRoute(change) && !isReplaced(difference(rest(change.then), rest(change.now)));
}

/** Whether one note has changed, as "Checking…" does to "Ready". One with a figure may be of another record. */
export function hasOneNewNote(change: Change): boolean {
  const { then, now } = change;
  const { gone, came } = difference(onePerNode(then), onePerNode(now));
  const isNote = (it: Piece): boolean => it.kind === "text" && !/\d/.test(it.text);
  if (gone.length > 1 || came.length > 1 || !came.every(isNote) || !isOnSameRoute(change)) return false;
  if (difference(then.headings.flat(), now.headings.flat()).gone.length > 0) return false;
  return isKnownByPlace(change);
}

/** Whether all that differs is figures that have only just changed by themselves. */
export function mayBeTicking({ then, now }: Change): boolean {
  const { came } = difference(everything(then), everything(now));
  return came.length > 0 && came.every(({ node }) => timeline.mayTick(node));
}

/** What a scope read then and reads now, cut to where they differ. */
export function contrast(then: Scope, now: Scope): { was: string; is: string } {
  const inRecord = then.kind !== "twin" && compare(then.record, now.record) !== "same";
  const { gone, came } = inRecord
    ? { gone: then.record, came: now.record }
    : difference(everything(then), everything(now));
  const quoted = (pieces: Piece[], all: Piece[]): string => {
    const whole = quotedText(all);
    const addresses = [...gone, ...came].some(isWorded) && quotedText(gone) !== quotedText(came)
      ? []
      : pieces.filter(({ kind }) => kind === "address");
    const text = !inRecord && whole.length <= QUOTED_CHARS / 2 ? whole : quotedText([...new Set(pieces)]);
    return [text, ...addresses.map(({ text }) => text)].filter(Boolean).join(" | ").slice(0, QUOTED_CHARS)
      .toWellFormed();
  };
  return { was: quoted(gone, onePerNode(then)), is: quoted(came, onePerNode(now)) };
}
