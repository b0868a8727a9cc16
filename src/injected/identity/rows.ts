import { recordAround } from "../observe/arrangement.ts";
import * as dom from "../dom/dom.ts";
import { isStyledAsNext } from "../dom/likeness.ts";
import { holders } from "../find/find.ts";
import { agelessText, isWorded, type Piece, quotedText, Reader } from "./fingerprint.ts";
import { headingsOver, isLikeNeighbour, rowOf, scopeOf } from "./scope.ts";
import { rowAround } from "../dom/table.ts";
import { fit as fitOfTexts, nameFit, NONE, PART, WHOLE } from "../dom/wording.ts";

// Naming an element by the text of its record, or by a title over it.

const LABEL_CHARS = 200;
const TITLE_NODES = 40;
/** A record that has all of the words comes before a title that has, and that before a record that has more words. */
const TITLE_FITS = [NONE, PART - 0.5, WHOLE - 0.5];

/** The texts that a person sees as one each: a word that is in part highlighted is still one. */
export function textsOf(pieces: Piece[]): string[] {
  const texts: string[] = [];
  for (const { kind, text, isJoined } of pieces) {
    if (kind !== "address") texts.push(`${isJoined ? texts.pop() ?? "" : ""}${text}`);
  }
  return texts;
}

/** Cells that are parted by bars need not follow each other. */
function fit(pieces: Piece[], row: string): number {
  const [texts, cells] = [textsOf(pieces), row.split("|").filter((it) => it.trim())];
  return fitOfTexts(texts, row) || (cells.length > 1 ? Math.min(...cells.map((it) => fitOfTexts(texts, it))) : NONE);
}

/** What the parts of the page that hold an element are called: by their headings, their labels or their first words. */
function titlesOf(element: Element, reader: Reader): string[][] {
  const titles = headingsOver(element, reader).map((it) => textsOf(reader.read(it)));
  for (const outer of dom.ancestry(element).drop(1)) {
    titles.push(...reader.once("called", outer, () => {
      const first = outer.matches("html,body") ? undefined : reader.first(outer);
      // The first row of a list is not its title.
      const isTitle = first?.kind === "text" && !dom.ancestry(first.holder)
        .filter((it) => it !== outer && dom.contains(outer, it))
        .some((it) => dom.is(it, dom.ROW) || isLikeNeighbour(it, reader) || isStyledAsNext(it));
      const labels = outer.ariaLabelledByElements?.map((it) => it.textContent) ?? [];
      return [outer.ariaLabel, ...labels, isTitle && textsOf(reader.read(outer, TITLE_NODES))[0]].flatMap((it) =>
        it ? [[it]] : []
      );
    }));
  }
  return titles;
}

const titleFit = (element: Element, row: string, reader: Reader): number =>
  TITLE_FITS[Math.max(NONE, ...titlesOf(element, reader).map((it) => nameFit(it, row)))] ?? NONE;

/** The elements that hold more than one of these. */
export function crowdedBy(elements: Element[]): Set<Element> {
  const [seen, crowded] = [new Set<Element>(), new Set<Element>()];
  for (const element of elements) {
    for (const outer of dom.ancestry(element)) {
      if (crowded.has(outer)) break;
      (seen.has(outer) ? crowded : seen).add(outer);
    }
  }
  return crowded;
}

/** Whether a text is in another record of an element's list, as "Ann Lee" is for the button of Ann Lee Jr. */
function isInPeer(text: Element, element: Element): boolean {
  const own = dom.ancestry(element).find((it) => dom.contains(dom.parentOf(it) ?? it, text));
  const peer = own && dom.ancestry(text).find((it) => dom.parentOf(it) === dom.parentOf(own));
  if (!own || !peer || peer === own) return false;
  if (peer.localName !== own.localName || !dom.isRendered(text)) return false;
  return dom.is(own, dom.ROW) || [...own.classList].some((it) => peer.classList.contains(it));
}

/** How well some words say where each of several like elements is. */
export function fitsOf(elements: Element[], row: string, reader: Reader = new Reader()): number[] {
  const crowded = crowdedBy(elements.filter(dom.isRendered));
  const fits = elements.map((it) => fit(rowOf(it, reader, crowded).pieces, row));
  if (fits.includes(WHOLE)) return fits;
  const wholes = fits.includes(PART) ? holders(row).filter((it) => fit(reader.read(it), row) === WHOLE) : [];
  return elements.map((it, at) => {
    const best = Math.max(fits[at]!, titleFit(it, row, reader));
    return best <= PART && wholes.some((whole) => isInPeer(whole, it)) ? NONE : best;
  });
}

/** Those whose records hold a text. With `preferWhole`, "Ann Lee" passes over "Ann Lee Jr" if there is an Ann Lee. */
export function holding(elements: Element[], row: string, preferWhole: boolean): Element[] {
  const fits = fitsOf(elements, row);
  const best = fits.reduce((most, it) => Math.max(most, it), NONE);
  return elements.filter((_, at) => fits[at] && (!preferWhole || fits[at] === best));
}

/** Whether an element's record holds a text, and no record next to it is named by it better. */
export function holds(element: Element, row: string, orTitle = false): boolean {
  const reader = new Reader();
  const own = fit(rowOf(element, reader).pieces, row);
  if (own === PART) return !scopeOf(element, reader).beside.some((other) => fit(other, row) === WHOLE);
  return own === WHOLE || (orTitle && titleFit(element, row, reader) > NONE);
}

/** Those that are in an element, or else in its record or under it as a heading. */
export function near(elements: Element[], anchor: Element): Element[] {
  const reader = new Reader();
  const inside = elements.filter((it) => dom.contains(anchor, it));
  if (inside.length > 0) return inside;
  const row = rowAround(anchor);
  if (!row && dom.is(anchor, dom.HEADING) && !dom.ancestry(anchor).take(3).some((it) => isLikeNeighbour(it, reader))) {
    return elements.filter((it) => headingsOver(it, reader).includes(anchor));
  }
  const record = row ? reader.tables.piecesOf(row) : [anchor.closest(dom.ROW) ?? recordAround(anchor) ?? anchor];
  return elements.filter((it) => record.some((piece) => dom.contains(piece, it)));
}

/** For each element: its row or heading for a label, its record as a refusal quotes it, and a text that changes only with what it is for. */
export function describe(elements: Element[]): { row: string; record: string; scope: string }[] {
  const reader = new Reader();
  return elements.map((element) => {
    const { record, kind, headings: [title = []], surroundings } = scopeOf(element, reader);
    const others = record.filter((it) => isWorded(it) && !dom.contains(element, it.node));
    const pieces = kind === "listed" || kind === "item"
      ? others.toSorted((a, b) => Number(a.kind === "label") - Number(b.kind === "label"))
      : title;
    const [row = "", whole = ""] = [pieces, record].map((it) => quotedText(it).slice(0, LABEL_CHARS).toWellFormed());
    return { row, record: whole, scope: agelessText([...record, ...title, ...surroundings?.near ?? []]) };
  });
}
