import { type Matches, partOf, type Range } from "./chain.ts";
import * as dom from "../dom/dom.ts";
import * as fields from "../action/fields.ts";
import { bySelector, holders, labelsOf } from "./find.ts";
import { Reader } from "../identity/fingerprint.ts";
import { popups, unbarred } from "../observe/layers.ts";
import { fitsOf, near, textsOf } from "../identity/rows.ts";
import { rowOf } from "../identity/scope.ts";
import { isShown, VisibilityCache } from "../dom/visibility.ts";
import { fit, nameFit, NONE, PART, plain, tight, WHOLE } from "../dom/wording.ts";

// Finds what a person means by some words that they see.

export { agreeing } from "./confirming.ts";

/** What an element is wanted for. */
export type Use = "pointer" | "field" | "toggle";

/** An element as a view gives it. */
export interface Named {
  element: Element;
  /** The texts that its name is made of. */
  texts: string[];
  kind: "field" | "control" | "record" | "other";
  /** The words are only its placeholder, its key or its row's text. */
  isWeak?: boolean;
}

export interface Wanted {
  words: string;
  /** They may also be a selector, as a bare word in a shell may. */
  orSelector?: boolean;
  row?: string;
  anchor?: Element;
  use?: Use;
}

interface Candidate extends Named {
  fit: number;
}

const GROUP = "fieldset,[role=radiogroup]";
/** The rank of what a selector finds, which is above that of any words in another frame. */
const SELECTED = 1e9;
/** As beside an entry of a menu. */
const COUNT = /^\(?\d+\)?$/;
/** Less than a part. */
const LOOSE = PART / 2;
const MOST_NAME_WORDS = 4;
/** Without one of these, a name would say something else. */
const TELLING = /^(not|no|never|without|all|other|every)$/i;
const KINDS = ["other", "record", "control", "field"];

/** A field also goes by what it shows while it is empty, and by the name that it is sent under. */
function fieldsCalled(words: string): Candidate[] {
  return dom.all(`${dom.ANY_FIELD},${GROUP}`).flatMap((element): Candidate[] => {
    const fitOf = (texts: (string | null)[]): number => Math.max(...texts.map((it) => nameFit([it ?? ""], words)));
    const isKeyed = element.getAttribute("name") === words || element.id === words;
    const labels = labelsOf(element);
    const weakFit = isKeyed ? WHOLE : fitOf([element.getAttribute("placeholder")]);
    const best = Math.max(fitOf(labels), weakFit);
    const isWeak = weakFit > fitOf(labels) || dom.is(element, GROUP);
    return best > NONE ? [{ element, texts: labels, kind: "field", fit: best, isWeak }] : [];
  });
}

/** A control is called from memory, so one word in the middle of its name may be missing: "Add Rx Template". */
function namedFit({ texts, kind }: Named, words: string): number {
  const own = nameFit(texts, words);
  if (own > NONE || !words.includes(" ") || !/^(field|control)$/.test(kind)) return own;
  // A field's label is nobody's name, so "Drug interaction" is in "Drug-to-Drug Interaction Alerts".
  const name = texts.join(" ").split(kind === "field" ? /[\s-]+/ : /\s+/);
  const mayLack = (word: string, at: number): boolean =>
    at > 0 && kind === "control" && /^\p{L}+$/u.test(word) && !TELLING.test(word);
  const forms = [
    name,
    ...name.slice(0, MOST_NAME_WORDS).flatMap((word, at) => mayLack(word, at) ? [name.toSpliced(at, 1)] : []),
  ];
  return forms.some((it) => fit([it.join(" ")], words)) ? LOOSE : NONE;
}

function textsCalled(words: string, reader: Reader): Candidate[] {
  // The page may spell a quote or a dash in another way.
  const longest = words.split(/['"‘’“”–—|-]/).reduce((most, it) => it.length > most.length ? it : most) || words;
  return holders(longest).map((element) => {
    const texts = dom.isRendered(element) ? textsOf(reader.read(element)) : [element.textContent];
    // A row may take clicks only on its title, so the words of a cell stand for the row.
    const isRowsCell = dom.is(element, "td") && dom.showsPointer(element.parentElement);
    const kind = dom.showsPointer(element) && !isRowsCell ? "record" : "other";
    return { element, texts, kind, fit: nameFit(texts, words) };
  });
}

/** The fields whose rows are called so, as a check box is by the name beside it. */
function fieldsBeside(texts: Candidate[], { words, use }: Wanted, reader: Reader): Candidate[] {
  // A row is ticked by the start of its name too.
  const starts = ({ texts, fit }: Candidate): boolean =>
    use === "toggle" && fit === PART && plain(texts[0] ?? "").startsWith(plain(words));
  const least = texts.some(({ fit }) => fit === WHOLE) ? WHOLE : PART;
  const names = texts.filter((it) => least === WHOLE ? it.fit === WHOLE : starts(it)).map(({ element }) => element);
  const everyField = dom.all(dom.ANY_FIELD).filter((it) => use !== "toggle" || fields.read(it).kind === "toggle");
  return [...new Set(names.slice(0, 20).flatMap((it) => near(everyField, it)))].filter((element) => {
    const { pieces, isItem } = rowOf(element, reader);
    return isItem && fit(textsOf(pieces), words) >= least;
  }).map((element) => ({ element, texts: [], kind: "field", fit: PART, isWeak: true }));
}

/** A control and the words in it are one thing, and so are two links with one address. */
function distinct(candidates: Candidate[]): Candidate[] {
  const elements = [...new Set(candidates.map(({ element }) => element))];
  const outer = new Set(elements.flatMap((it) => [...dom.ancestry(it).drop(1)]));
  const seen = new Set<unknown>();
  return candidates.filter(({ element }) => {
    const href = element instanceof HTMLAnchorElement &&
      !/^(#?$|#!?\/?$|javascript:)/.test(element.getAttribute("href") ?? "") &&
      !element.matches("[onclick],[data-method],[role]") && element.href;
    return !outer.has(element) && seen.size < seen.add(href || element).size;
  });
}

/** The higher, the likelier it is meant. Each digit outweighs all that follow. */
function ranker({ words, use }: Wanted, eye: VisibilityCache): (candidate: Candidate) => number {
  const [open, wanted] = [popups(), tight(plain(words))];
  const isSet = (element: Element): boolean => (fields.read(element).kind === "toggle") === (use === "toggle");
  return ({ element, texts, kind, fit, isWeak }) => {
    const visibility = eye.ofWhole(element);
    const isField = kind === "field" && (use === "field" || use === "toggle");
    return Number(
      [
        visibility !== "unseen",
        isField && (use === "field" || isSet(element)),
        fit * 2,
        open.some((it) => dom.contains(it, element)),
        Math.min(KINDS.indexOf(kind), isField ? 3 : 2),
        !isWeak,
        texts.some((it) => tight(plain(it)) === wanted) && texts.filter((it) => !COUNT.test(it)).length <= 1,
        isShown(visibility),
        texts.includes(words),
      ].map(Number).join(""),
    );
  };
}

/** The best of the candidates that are where they are said to be. */
function best(candidates: Candidate[], wanted: Wanted, reader: Reader, eye: VisibilityCache): [Candidate[], number] {
  const { row, anchor, use } = wanted;
  const rankOf = ranker(wanted, eye);
  const inside = anchor && new Set(near(candidates.map(({ element }) => element), anchor));
  const listed = candidates.filter(({ element }) => eye.ofWhole(element) !== "unseen");
  let kept = (listed.length > 0 ? listed : candidates).filter(({ element }) => inside?.has(element) !== false);
  if (row) {
    // Only like things can crowd each other out of a row.
    const fits = [...Map.groupBy(kept, ({ kind, fit }) => `${kind} ${fit}`).values()].flatMap((group) => {
      const elements = distinct(group).map(({ element }) => element);
      const all = fitsOf(elements, row, reader);
      return group.map((it) => ({ it, fit: all[elements.indexOf(it.element)] ?? NONE }));
    });
    const placed = fits.filter(({ fit }) => fit > NONE);
    const usable = placed.filter(({ it }) => it.kind === "field" && use && use !== "pointer");
    const tiers = Map.groupBy(usable.length > 0 ? usable : placed, ({ fit }) => fit);
    kept = tiers.get(Math.max(...tiers.keys()))?.map(({ it }) => it) ?? [];
  }
  const tiers = Map.groupBy(use ? unbarred(kept, ({ element }) => element) : kept, rankOf);
  const rank = Math.max(0, ...tiers.keys());
  return [distinct(tiers.get(rank) ?? []), rank];
}

/** "Press the button" is not what `button` means, even before there is one. */
const namesTags = (words: string): boolean =>
  words.split(" ").every((it) =>
    /^[a-z][a-z\d]*$/.test(it) && !(document.createElement(it) instanceof HTMLUnknownElement)
  );

function asSelector(wanted: Wanted, reader: Reader, eye: VisibilityCache): Element[] {
  try {
    const found = bySelector(wanted.words).map((element): Candidate => ({ element, texts: [], kind: "other", fit: 0 }));
    const isUsable = ({ element }: Candidate): boolean =>
      wanted.use === "pointer" || fields.read(element).kind !== "none";
    const placed = wanted.row ? best(found, wanted, reader, eye)[0] : found;
    const elements = (wanted.use ? unbarred(placed, (it) => it.element).filter(isUsable) : placed).map((it) =>
      it.element
    );
    return wanted.anchor ? near(elements, wanted.anchor) : elements;
  } catch {
    return [];
  }
}

export function matches(wanted: Wanted, named: Named[], range: Range): Matches {
  const { words, use, orSelector } = wanted;
  const [eye, reader] = [new VisibilityCache(), new Reader()];
  const texts = textsCalled(words, reader);
  const candidates = [
    ...named.map((it) => ({ ...it, fit: namedFit(it, words) })),
    ...fieldsCalled(words).filter((it) => (use && use !== "pointer") || !dom.is(it.element, GROUP)),
    ...texts,
  ].filter(({ fit }) => fit >= (orSelector && namesTags(words) ? WHOLE : LOOSE));
  if (use && use !== "pointer" && !candidates.some(({ kind }) => kind === "field")) {
    candidates.push(...fieldsBeside(texts, wanted, reader));
  }
  const [worded, rank] = best(candidates, wanted, reader, eye);
  const selected = orSelector ? asSelector(wanted, reader, eye) : [];
  const shown = selected.filter((it) => eye.ofWhole(it) !== "unseen");
  // "Body Text" is also a selector, of the text in every drawing.
  const isPhrase = /^\p{Lu}\p{Ll}+( \p{L}+)+$/u.test(words) && worded.some(({ fit }) => fit === WHOLE);
  if ((shown.length === 0 || isPhrase) && (worded.length > 0 || selected.length === 0)) {
    return { ...partOf(dom.inOrder(worded.map(({ element }) => element)), range, eye), rank };
  }
  const rivals = worded.filter(({ element, fit, kind }) =>
    use && fit === WHOLE && kind !== "other" &&
    !shown.some((it) => dom.contains(it, element) || dom.contains(element, it))
  );
  return {
    ...partOf([...rivals.map(({ element }) => element), ...selected], range, eye),
    rank: shown.length > 0 ? SELECTED : 0,
  };
}
