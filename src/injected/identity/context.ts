import * as dom from "../dom/dom.ts";
import { isWorded, type Piece, Reader } from "./fingerprint.ts";
import { crowdedBy } from "./rows.ts";
import { rowOf } from "./scope.ts";
import { isSecret } from "../dom/secrecy.ts";

// Describes elements by their surroundings, in terms that outlast a change of markup.

/** What tells an element from others, besides its role and name. */
export interface Context {
  label?: string;
  placeholder?: string;
  testId?: string;
  /** A form field's `name`. */
  field?: string;
  secret: boolean;
  /** The texts of the row, card or box that it belongs to. */
  row: string[];
  /** For each of them, where it stands in the row, in terms that hold for the rows beside it. */
  places: string[][];
  /** Whether that is one item of a list or a table. */
  inItem: boolean;
  /** The title of the widest part of the page that holds it and none of the others. */
  section?: string;
}

const HEADING = `${dom.HEADING},legend,caption`;
const MOST_TEXTS = 30;

/** The pieces outside `own`. Those of other controls come last, as they seldom name a record. */
const worded = (pieces: Piece[], own: Element[]): Piece[] =>
  pieces.filter((it) => isWorded(it) && it.kind !== "live" && !own.some((outer) => dom.contains(outer, it.node)))
    .sort((a, b) => Number(a.kind !== "text") - Number(b.kind !== "text"));

const textsOf = (pieces: Piece[]): string[] => pieces.map(({ text }) => text.slice(0, 200));

/** A cell's column, by its header if it has one. */
function columnOf(cell: Element): string {
  const index = [...cell.parentElement?.children ?? []].indexOf(cell);
  const header = dom.closest(cell, "table,[role=grid],[role=table],[role=treegrid]")
    ?.querySelector("th:not([scope=row]),[role=columnheader]")?.parentElement;
  const isHeader = header && header !== cell.parentElement && !header.querySelector("td");
  return `column ${isHeader && dom.squash(header.children[index]?.textContent).slice(0, 60) || index + 1}`;
}

function placesOf(pieces: Piece[], element: Element): string[][] {
  const around = new Set(dom.ancestry(element));
  const counts = new Map<string, number>();
  const first = pieces.find(({ text }) => /\p{L}/u.test(text));
  return pieces.map((piece) => {
    const holder = dom.isElement(piece.node) ? piece.node : dom.parentOf(piece.node) ?? element;
    const cell = dom.closest(holder, "td,th,[role=cell],[role=gridcell],[role=rowheader]");
    const inRow = cell?.parentElement && around.has(cell.parentElement);
    const tags = [...dom.ancestry(holder).take(20).filter((it) => !around.has(it))].map((it) => it.localName);
    const path = inRow ? columnOf(cell) : tags.reverse().join(" ") || "text";
    const count = (counts.get(path) ?? 0) + 1;
    counts.set(path, count);
    // One row's title may be a link where the next one's is not.
    return [count > 1 ? `${path} (${count})` : path, ...piece === first && !inRow ? ["first"] : []];
  });
}

function describe(element: Element, crowded: Set<Element>, reader: Reader): Context {
  const labels = [...(element as HTMLInputElement).labels ?? []];
  const above = [...dom.ancestry(element).drop(1)].filter((outer) => !crowded.has(outer));
  const row = rowOf(element, reader, crowded);
  const label = element.ariaLabel ?? textsOf(worded(labels.flatMap((it) => reader.rendered(it)), [element])).join(" ");
  // What is in a field, or on a button, names a record only among others.
  const naming = row.pieces.filter(({ kind }) => kind === "text" || (row.isItem && crowded.size > 0));
  const pieces = worded(naming, [element, ...labels]).slice(0, MOST_TEXTS);
  const attribute = (...names: string[]): string | undefined =>
    names.map((name) => element.getAttribute(name)).find(Boolean)?.slice(0, 200);
  return {
    label: dom.squash(label).replace(/[\s:*]+$/, "").slice(0, 200) || undefined,
    placeholder: attribute("placeholder"),
    testId: attribute("data-testid", "data-test-id", "data-test"),
    field: dom.is(element, "input:not([type=radio],[type=checkbox],[type=submit]),textarea,select")
      ? attribute("name")
      : undefined,
    secret: isSecret(element, true),
    row: textsOf(pieces),
    places: placesOf(pieces, element),
    inItem: row.isItem,
    section: dom.squash(above.at(-1)?.querySelector(HEADING)?.textContent).slice(0, 200) || undefined,
  };
}

/** Each of some elements that could be taken for one another. */
export function of(elements: Element[]): Context[] {
  const [crowded, reader] = [crowdedBy(elements), new Reader()];
  return elements.map((element) => describe(element, crowded, reader));
}

export const frameTitle = (frame: Element): string =>
  dom.squash(frame.getAttribute("title") ?? frame.ariaLabel).slice(0, 200);
