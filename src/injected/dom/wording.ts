// Whether some words are in a text as words, and not as parts of other words.

/** A Chinese or Japanese name is at most this long, and no dictionary knows where it ends. */
const NAME = /(?<!\p{sc=Han})\p{sc=Han}{2,4}(?!\p{sc=Han})/gu;
/** A double name, a code or an address. */
const JOINED = /[\p{L}\p{N}]+(?:[-.@_+][\p{L}\p{N}]+)+/gu;
/** "INV-1042" is called by its number. */
const SERIAL = /(?<=(?:^|\s)\p{L}+-)(?=\d)/gu;
/** "Save" is not in "Don't save", nor "Paid" in "Not paid". */
export const NEGATION = /\b(?:not|don't|never|no|non|without)/.source;
const NEGATED = new RegExp(`(?<=${NEGATION} )(?=\\p{L})`, "gu");
const LONE_HAN = /^\p{sc=Han}$/u;
/** As in "+ New invoice", "Name *" and "Drafts (3)". */
const TRIMMINGS = /^[^\p{L}\p{N}]+|(\(\d+\))?[^\p{L}\p{N}]*$/gu;

export const [NONE, PART, WHOLE] = [0, 1, 2];

let segmenter: Intl.Segmenter | undefined;

/** Keyboards have neither curled quotes nor long dashes. */
export const plain = (text: string): string =>
  text.normalize("NFKC").toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, "-");
/** Spaces and bars do not count, as a caller may copy a row from a view or write it out. */
export const tight = (text: string): string => text.replace(/[\s|]+/g, "");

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
  for (const { index, 0: whole } of [...text.matchAll(NAME), ...text.matchAll(JOINED)]) {
    for (let at = index + 1; at < index + whole.length; at++) breaks.delete(at);
  }
  for (const { index } of text.matchAll(SERIAL)) breaks.add(index);
  return breaks;
}

/** `WHOLE` if the words are all of some texts that follow each other, and `PART` if they are some of their words. */
export function fit(given: string[], words: string): number {
  const [texts, wanted] = [given.map(plain), tight(plain(words))];
  if (!wanted || !tight(texts.join("")).includes(wanted)) return NONE;
  // Each place is counted without the spaces before it.
  const [edges, breaks, negated] = [new Set([0]), new Set<number>(), new Set<number>()];
  let all = "";
  for (const text of texts) {
    const placeOf = (at: number): number => all.length + tight(text.slice(0, at)).length;
    for (const at of breaksIn(text)) breaks.add(placeOf(at));
    for (const { index } of text.matchAll(NEGATED)) negated.add(placeOf(index));
    edges.add((all += tight(text)).length);
  }
  // "12 34" is not in "1234", nor "1234" in "12 | 34".
  const seams = (text: string): number[] =>
    [...text.matchAll(/(?<=[\p{sc=Latin}\d])[\s|]+(?=[\p{sc=Latin}\d])/gu)].map(({ index }) =>
      tight(text.slice(0, index)).length
    );
  const [own, spacing] = [seams(texts.join(" ")), seams(plain(words)).join()];
  let best = NONE;
  for (let at = all.indexOf(wanted); at >= 0 && best < WHOLE; at = all.indexOf(wanted, at + 1)) {
    const end = at + wanted.length;
    const isSpacedAlike = own.filter((it) => it > at && it < end).map((it) => it - at).join() === spacing;
    if (!isSpacedAlike || negated.has(at) || !breaks.has(at) || !breaks.has(end)) continue;
    best = edges.has(at) && edges.has(end) ? WHOLE : PART;
  }
  return best;
}

/** As `fit`, for a name or a title, which is whole without the signs and the count that come with it. */
export function nameFit(texts: string[], words: string): number {
  const own = fit(texts, words);
  return own === PART ? Math.max(own, fit(texts.map((it) => it.replace(TRIMMINGS, "")), words)) : own;
}
