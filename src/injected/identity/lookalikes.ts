import * as dom from "../dom/dom.ts";
import { agelessText, isWorded, type Piece } from "./fingerprint.ts";
import type { Scope } from "./scope.ts";

// Records that stand in columns, and those that read the same anywhere on a page. This works from readings alone.

export const CARD = "[draggable=true]";
const COUNT = /^\d{1,4}\+?$|\(\d[\d,.]*\+?\)/g;

export const uncounted = ({ text }: Piece): string => text.replace(COUNT, "").trim();

/** The elements around a node that lie within a scope's record, innermost first. */
export function levelsWithin(node: Element, { nodes }: Scope): Element[] {
  const levels = [...dom.ancestry(node)];
  return levels.slice(0, Math.max(0, levels.findIndex((it) => nodes.includes(it))));
}

const piecesIn = (level: Element, { record }: Scope): Piece[] => record.filter((it) => dom.contains(level, it.holder));

/** The only card of a column has the whole column for its record. This is the card. */
function onlyCardOf(scope: Scope): Element | undefined {
  const { element, record: [title] } = scope;
  if (!title) return undefined;
  const levels = levelsWithin(element, scope).filter((it) => !dom.contains(it, title.holder));
  const hasText = (it: Element): boolean =>
    piecesIn(it, scope).some((piece) => piece.kind === "text" && isWorded(piece));
  return levels.find((it) => dom.is(it, `${CARD},${dom.ROW}`) && hasText(it)) ??
    (dom.closest(title.holder, dom.HEADING) ? levels.find((it) => it !== element && hasText(it)) : undefined);
}

/** A record without what its column says. */
export function cardOf(scope: Scope): Piece[] {
  const card = onlyCardOf(scope);
  return card ? piecesIn(card, scope) : scope.record.filter((it) => !scope.titles.includes(it));
}

/** What a record's column is called, or nothing if it is in none. */
export function columnNameOf(scope: Scope): string {
  return [...onlyCardOf(scope) ? scope.record.slice(0, 1) : [], ...scope.titles].map(uncounted).join("\n");
}

/** The same for records that read the same, wherever they stand. Each column may give its cards other buttons. */
export function lookOf(scope: Scope): string {
  const isInColumn = columnNameOf(scope) !== "";
  const pieces = cardOf(scope).filter((it) => it.kind === "address" || isWorded(it));
  const texts = pieces.filter(({ kind }) => kind !== "label");
  if (texts.length === 0 || (scope.kind === "lone" && !dom.is(scope.element, CARD))) return "";
  return agelessText(isInColumn ? texts : pieces);
}
