import * as dom from "./dom.ts";
import { isWorded, type Piece, Reader } from "./fingerprint.ts";
import { crowdedBy } from "./rows.ts";
import { rowOf } from "./scope.ts";
import { isSecret } from "./secrecy.ts";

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
  /** Whether that is one item of a list or a table. */
  inItem: boolean;
  /** The title of the widest part of the page that holds it and none of the others. */
  section?: string;
}

const HEADING = `${dom.HEADING},legend,caption`;
const MOST_TEXTS = 30;

/** The texts outside `own`. Those of other controls come last, as they seldom name a record. */
const textsOf = (pieces: Piece[], own: Element[]): string[] =>
  pieces.filter((it) => isWorded(it) && it.kind !== "live" && !own.some((outer) => dom.contains(outer, it.node)))
    .sort((a, b) => Number(a.kind !== "text") - Number(b.kind !== "text")).map(({ text }) => text.slice(0, 200));

function describe(element: Element, crowded: Set<Element>, reader: Reader): Context {
  const labels = [...(element as HTMLInputElement).labels ?? []];
  const above = [...dom.ancestry(element).drop(1)].filter((outer) => !crowded.has(outer));
  const row = rowOf(element, reader, crowded);
  const label = element.ariaLabel ?? textsOf(labels.flatMap((it) => reader.read(it)), [element]).join(" ");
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
    // What is in a field, or on a button, names a record only among others.
    row: textsOf(row.pieces.filter(({ kind }) => kind === "text" || (row.isItem && crowded.size > 0)), [
      element,
      ...labels,
    ]).slice(0, MOST_TEXTS),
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
