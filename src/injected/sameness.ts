import * as dom from "./dom.ts";
import { compare, difference, isWorded, type Piece, textOf } from "./fingerprint.ts";
import type { Scope } from "./scope.ts";
import * as timeline from "./timeline.ts";

// The rules by which two readings of an element's scope are of the same thing.

const QUOTED_CHARS = 200;

const wordsOf = (pieces: Piece[]): string[] => pieces.flatMap(({ text }) => text.match(/[\p{L}\p{N}]+/gu) ?? []);
const around = ({ surroundings }: Scope, part: "near" | "far"): Piece[] => surroundings?.[part] ?? [];
const everything = (
  scope: Scope,
): Piece[] => [...scope.record, ...scope.headings.flat(), ...around(scope, "near"), ...around(scope, "far")];

/** Whether some text has given way to other text. What only comes, or only goes, is a banner or a spinner. */
function isReplaced(then: Piece[], now: Piece[]): boolean {
  if (compare(then, now) !== "changed") return false;
  const { gone, came } = difference(then, now);
  return gone.length > 0 && came.length > 0;
}

/** A twin is known only by its place, so what was around it must all be there, in the same order. */
function isDisplaced(then: Scope, now: Scope): boolean {
  if (then.kind !== "twin") return false;
  const left = around(then, "far").values();
  let wanted = left.next().value;
  for (const piece of around(now, "far")) {
    if (wanted && compare([wanted], [piece]) !== "changed") wanted = left.next().value;
  }
  return wanted !== undefined;
}

/** A record may age only while what is left of it tells it from `rivals`. */
export function isSameRecord(then: Scope, now: Scope, rivals: () => Piece[][]): boolean {
  if (isDisplaced(then, now)) return false;
  const likeness = compare(then.record, now.record);
  if (likeness !== "aged" || then.kind !== "listed") return likeness !== "changed";
  return [...then.beside, ...rivals()].every((other) => compare(other, now.record) === "changed");
}

export function isSameSetting(then: Scope, now: Scope): boolean {
  const [was, is] = [then.surroundings, now.surroundings];
  return difference(then.headings.flat(), now.headings.flat()).gone.length === 0 &&
    (!was || !is || (compare(was.near, is.near) !== "changed" && !isReplaced(was.far, is.far)));
}

/** Whether no text around the record has given way to other text, but for the values of `acted`. */
export function hasOnlyGrown(then: Scope, now: Scope, acted: Element[]): boolean {
  const rest = (scope: Scope): Piece[] =>
    [...scope.headings.flat(), ...around(scope, "near"), ...around(scope, "far")].filter((it) => !isValueOf(it, acted));
  return !isReplaced(rest(then), rest(now));
}

const isValueOf = ({ kind, node }: Piece, acted: Element[]): boolean =>
  kind === "value" && acted.some((it) => dom.contains(it, node) || dom.contains(node, it));

/** Whether a record that reads differently is still the same one, given that the caller has acted on `acted`. */
export function isEdited(then: Scope, now: Scope, acted: Element[]): boolean {
  const counts = (it: Piece): boolean =>
    it.kind !== "value" || !(then.kind === "lone" || then.kind === "item" || isValueOf(it, acted));
  const [old, fresh] = [then.record.filter(counts), now.record.filter(counts)];
  const likeness = compare(old, fresh);
  if (isDisplaced(then, now)) return false;
  if (then.kind === "twin" || (likeness === "aged" && old.length === then.record.length)) return likeness === "same";
  const { gone, came } = difference(old, fresh);
  const isOneWay = gone.length === 0 || came.length === 0;
  // Buttons come and go with the pointer.
  if (isOneWay && likeness === "changed" && [...gone, ...came].every(({ kind }) => kind === "label")) return true;
  // A list that gives its nodes to other records changes more than one of them.
  const unlabelled = ({ beside }: Scope): Piece[] => beside.flat().filter(({ kind }) => kind !== "label");
  if (then.kind === "listed" && compare(unlabelled(then), unlabelled(now)) === "changed") return false;
  const isOwn = acted.some((it) => then.nodes.some((node) => dom.contains(node, it)));
  if (then.kind === "lone") return isOwn || isOneWay;
  const shared = new Set(wordsOf(then.beside.flat()));
  const name = wordsOf(old.filter(({ kind }) => kind !== "label" && kind !== "live")).find((word) => !shared.has(word));
  return (isOwn || isOneWay) && (name === undefined ? gone.length === 0 : wordsOf(fresh).includes(name));
}

/** Whether a control with no namesakes has come under another heading, by an action elsewhere or by none. */
export function isRetitled(element: Element, then: Scope, now: Scope, acted: Element[]): boolean {
  const [title = []] = then.headings;
  if (then.kind === "listed" || difference(title, now.headings.flat()).gone.length === 0) return false;
  const node = now.headings[0]?.[0]?.node;
  const both = node && dom.ancestry(element).find((outer) => dom.contains(outer, node));
  return !acted.some((it) => dom.contains(both ?? element, it));
}

/** Whether all that differs is figures that have only just changed by themselves. */
export function mayBeTicking(then: Scope, now: Scope): boolean {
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
    const whole = textOf(all);
    const addresses = [...gone, ...came].some(isWorded) && textOf(gone) !== textOf(came)
      ? []
      : pieces.filter(({ kind }) => kind === "address");
    const text = !inRecord && whole.length <= QUOTED_CHARS / 2 ? whole : textOf([...new Set(pieces)]);
    return [text, ...addresses.map(({ text }) => text)].filter(Boolean).join(" | ").slice(0, QUOTED_CHARS)
      .toWellFormed();
  };
  const context = (scope: Scope): Piece[] => [...new Map(everything(scope).map((it) => [it.node, it])).values()];
  return { was: quoted(gone, context(then)), is: quoted(came, context(now)) };
}
