import * as dom from "./dom.ts";
import { agelessText, isWorded, type Piece, Reader, textOf } from "./fingerprint.ts";
import { rowOf, scopeOf } from "./scope.ts";

// Naming an element by the text of its record.

const LABEL_CHARS = 200;
/** A Chinese or Japanese name is at most this long, and no dictionary knows where it ends. */
const NAME = /(?<!\p{sc=Han})\p{sc=Han}{2,4}(?!\p{sc=Han})/gu;
const HYPHENATED = /\p{L}+(?:-\p{L}+)+/gu;
const LONE_HAN = /^\p{sc=Han}$/u;

let segmenter: Intl.Segmenter | undefined;

/** Spaces and bars do not count, as a caller may copy a row from a view or write it out. */
const plain = (text: string): string => text.normalize("NFKC").toLowerCase();
const tight = (text: string): string => text.replace(/[\s|]+/g, "");

/** The places in a text at which a word starts or ends. */
function breaksIn(text: string): Set<number> {
  const breaks = new Set([text.length]);
  let before = "";
  for (
    const { index, segment } of (segmenter ??= new Intl.Segmenter(undefined, { granularity: "word" })).segment(text)
  ) {
    // A name in a sentence falls apart into its characters.
    if (!LONE_HAN.test(before) || !LONE_HAN.test(segment)) breaks.add(index);
    before = segment;
  }
  for (const { index, 0: whole } of [...text.matchAll(NAME), ...text.matchAll(HYPHENATED)]) {
    for (let at = index + 1; at < index + whole.length; at++) breaks.delete(at);
  }
  return breaks;
}

/** The texts that a person sees as one each: a word that is in part highlighted is still one. */
function textsOf(pieces: Piece[]): string[] {
  const texts: string[] = [];
  for (const { kind, text, isJoined } of pieces) {
    if (kind !== "address") texts.push(`${isJoined ? texts.pop() ?? "" : ""}${plain(text)}`);
  }
  return texts;
}

/** 2 if the text is all of some pieces, 1 if it is some of their words, and else 0. */
function fit(pieces: Piece[], row: string): number {
  const [texts, wanted] = [textsOf(pieces), tight(plain(row))];
  if (!wanted || !tight(texts.join("")).includes(wanted)) return 0;
  // Each place is counted without the spaces before it.
  const [edges, breaks] = [new Set([0]), new Set<number>()];
  let all = "";
  for (const text of texts) {
    for (const at of breaksIn(text)) breaks.add(all.length + tight(text.slice(0, at)).length);
    edges.add((all += tight(text)).length);
  }
  // "12 34" is not in "1234", nor "1234" in "12 | 34".
  const seams = (text: string): number[] =>
    [...text.matchAll(/(?<=[\p{sc=Latin}\d])[\s|]+(?=[\p{sc=Latin}\d])/gu)].map(({ index }) =>
      tight(text.slice(0, index)).length
    );
  const [own, given] = [seams(texts.join(" ")), seams(plain(row)).join()];
  let best = 0;
  for (let at = all.indexOf(wanted); at >= 0 && best < 2; at = all.indexOf(wanted, at + 1)) {
    const end = at + wanted.length;
    const isSpacedAlike = own.filter((it) => it > at && it < end).map((it) => it - at).join() === given;
    if (isSpacedAlike && breaks.has(at) && breaks.has(end)) best = edges.has(at) && edges.has(end) ? 2 : 1;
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
