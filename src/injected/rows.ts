import * as dom from "./dom.ts";
import { agelessText, isWorded, type Piece, Reader, textOf } from "./fingerprint.ts";
import { rowOf, scopeOf } from "./scope.ts";

// Naming an element by the text of its record.

/** Scripts that put no spaces between words count each character as one. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}\p{M}])+(?:[.,]\d+)*|[^\s|]/gu;
const LABEL_CHARS = 200;

const wordsOf = (text: string): string => ` ${text.normalize("NFKC").toLowerCase().match(WORD)?.join(" ") ?? ""} `;

/** 2 if the text is all of some pieces, 1 if it is some of their words, and else 0. */
function fit(pieces: Piece[], wanted: string): number {
  const texts = pieces.filter(({ kind }) => kind !== "address").map(({ text }) => wordsOf(text).trim()).filter(Boolean);
  const [all, words] = [` ${texts.join(" ")} `, wordsOf(wanted)];
  const edges = new Set<number>([0]);
  let end = 0;
  for (const text of texts) edges.add(end += text.length + 1);
  let best = 0;
  for (let at = all.indexOf(words); at >= 0 && best < 2; at = all.indexOf(words, at + 1)) {
    best = edges.has(at) && edges.has(at + words.length - 1) ? 2 : 1;
  }
  return best;
}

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

/** Those whose records hold a text. With `preferWhole`, "Ann Lee" passes over "Ann Lee Jr" if there is an Ann Lee. */
export function holding(elements: Element[], row: string, preferWhole: boolean): Element[] {
  const [reader, crowded] = [new Reader(), crowdedBy(elements.filter(dom.isRendered))];
  const fits = elements.map((it) => fit(rowOf(it, reader, crowded).pieces, row));
  const least = preferWhole && fits.includes(2) ? 2 : 1;
  return elements.filter((_, index) => (fits[index] ?? 0) >= least);
}

/** Whether an element's record holds a text, and no record next to it is named by it better. */
export function holds(element: Element, row: string): boolean {
  const reader = new Reader();
  const own = fit(rowOf(element, reader).pieces, row);
  return own === 2 || (own === 1 && !scopeOf(element, reader).beside.some((other) => fit(other, row) === 2));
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
    const [row = "", whole = ""] = [pieces, record].map((it) => textOf(it).slice(0, LABEL_CHARS).toWellFormed());
    return { row, record: whole, scope: agelessText([...record, ...title, ...surroundings?.near ?? []]) };
  });
}
