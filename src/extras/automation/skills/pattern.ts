import { ANY } from "../../../tools/automation/skill_format.ts";
import { squash } from "../../../base/text.ts";

// A skill's texts hold `{{name}}` for an input. Those that describe a page may also hold `{{*}}` for any words or
// none, and `{{#}}` for a word with a digit in it. That has the sign written before it, or with `±` any.

export type Inputs = Record<string, string>;

export const FIGURE = "{{#}}";
const PLACEHOLDER = /\{\{(\w+)\}\}/g;
/** The arguments that can hold an input. A script is not among them: an input must never become code. */
const TEXT_ARGUMENTS = ["url", "text", "replace", "value", "values", "paths", "until", "wait", "by", "row"];
/** A shorter value is too likely to be part of something else. */
const EMBEDDED_CHARS = 3;
/** A longer value is looked for as it is, since a regular expression can hold only so much. */
const PATTERN_CHARS = 2000;
/** Scripts that put no spaces between words count each character as one. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
export const LETTER = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])`;
const NUMBER = String.raw`((?<!${LETTER}|[/}])[-−–±])?(\p{Sc} ?)?((?<=\p{Sc} ?)[-−±])?` +
  String.raw`(\{\{#\}\}|\p{N}+(?:[.,]\p{N}+)*)( ?%|°|\+(?!\S)| ?\p{Sc}(?!\p{N}|\{\{#)|[a-z]{1,2})?(?!${LETTER})`;
const WORD = new RegExp(String.raw`${NUMBER}|[<>≤≥](?= ?\p{Sc}?\p{N})|\{\{\*\}\}|${UNSPACED}|${LETTER}+[+#]*`, "gu");
/** The most words in a date or an id. */
const MOST_JOINED = 12;
const EDGE = "(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}])[\\p{L}\\p{N}]";

interface Word {
  text: string;
  sign: string;
  unit: string;
  /** Only a hyphen or the like parts it from the word before, as in a date. */
  joined: boolean;
}

function wordsOf(given: string): Word[] {
  const all = given.normalize("NFKC").toLowerCase();
  return [...all.matchAll(WORD)].map((
    { 0: whole, 1: first, 2: before = "", 3: second, 4: number, 5: after = "", index },
  ) => ({
    text: number ?? whole,
    sign: (first ?? second ?? "").replace(/[−–]/, "-"),
    unit: before.trim() + after.trim(),
    joined: /^(\w[-:_.]\w|\d\/\d)/.test(all.slice(Math.max(0, index - 2), index + 1)),
  }));
}

/** A copy with `change` applied to every string in it. */
export function mapStrings<T>(value: T, change: (text: string) => string): T {
  return JSON.parse(JSON.stringify(value), (_, part) => typeof part === "string" ? change(part) : part);
}

/** A step's arguments, with `change` applied to the texts that can hold an input. */
export function mapTexts(args: object, change: (text: string, key: string) => string): Record<string, unknown> {
  const given = Object.entries(args).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([key, it]) => [key, TEXT_ARGUMENTS.includes(key) ? mapStrings(it, (text) => change(text, key)) : it]),
  );
}

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, name]) => name as string);
}

/** Puts in the inputs. What they hold is never read as a placeholder in its turn. */
export function filled(
  text: string,
  inputs: Inputs,
  encode: (value: string, at: number) => string = (it) => it,
): string {
  return text.replace(
    PLACEHOLDER,
    (whole, name: string, at: number) => Object.hasOwn(inputs, name) ? encode(inputs[name] as string, at) : whole,
  );
}

/** The reverse: puts placeholders where the values stand as whole words. `spellings` gives the other forms of a value. */
export function parameterised(
  text: string,
  values: Inputs,
  flags = "",
  spellings = (value: string) => [value],
): string {
  const all = Object.entries(values).flatMap(([name, value]) => spellings(value).map((form) => ({ name, form })))
    .filter(({ form }) => form.length >= EMBEDDED_CHARS || /\P{ASCII}{2}/u.test(form) || (form && form === text))
    .sort((a, b) => b.form.length - a.form.length);
  const forms = all.filter(({ form }) => form.length <= PATTERN_CHARS);
  for (const { name, form } of all) if (form.length > PATTERN_CHARS) text = text.replaceAll(form, `{{${name}}}`);
  if (forms.length === 0) return text;
  const choices = forms.map(({ form }) => `(${RegExp.escape(form)})`).join("|");
  const pattern = new RegExp(`\\{\\{[\\w:*#]+\\}\\}|(?<!${EDGE})(?:${choices})(?!${EDGE})`, `gu${flags}`);
  return text.replace(pattern, (whole, ...groups: unknown[]) => {
    const name = forms.find((_, index) => groups[index] !== undefined)?.name;
    return name ? `{{${name}}}` : whole;
  });
}

/** Where a figure that starts at a word may end. */
function figureEnds({ sign, unit }: Word, words: Word[], at: number): number[] {
  const first = words[at];
  if (!first || (sign !== "±" && sign !== first.sign) || (unit && unit !== first.unit)) return [];
  const ends: number[] = [];
  for (let end = at; end < at + MOST_JOINED && (end === at || words[end]?.joined); end++) {
    if (ends.length > 0 || /\p{N}/u.test(words[end]?.text ?? "")) ends.push(end + 1);
  }
  return ends;
}

/** Whether one of some texts, or several in a row, read wholly as a pattern says. Case and punctuation do not count. */
export function matchesAmong(pattern: string, inputs: Inputs, texts: string[]): boolean {
  const whole = filled(pattern, inputs, (value) => value.replaceAll("{{", " "));
  const wanted = wordsOf(whole);
  // A name such as "×" has no words.
  if (wanted.length === 0) return texts.some((text) => squash(whole) === squash(text));
  const parts = texts.map((text) => wordsOf(text.replaceAll("{{", " ")));
  const words = parts.flat();
  let count = 0;
  const edges = new Set([0, ...parts.map(({ length }) => count += length)]);
  const singular = (word: string): string => word.replace(/s$/, "");
  // The numbers of words that the pattern so far can account for.
  let reached = texts.length > 0 ? [...edges] : [];
  for (const [index, word] of wanted.entries()) {
    const fits = (it: Word | undefined): boolean =>
      it !== undefined && it.sign === word.sign && it.unit === word.unit &&
      (it.text === word.text || (wanted[index - 1]?.text === FIGURE && singular(it.text) === singular(word.text)));
    const first = reached.reduce((least, at) => Math.min(least, at), Infinity);
    if (word.text === ANY) reached = Array.from({ length: words.length - first + 1 }, (_, more) => first + more);
    else if (word.text === FIGURE) reached = [...new Set(reached.flatMap((at) => figureEnds(word, words, at)))];
    else reached = reached.filter((at) => fits(words[at])).map((at) => at + 1);
    if (reached.length === 0) return false;
  }
  return reached.some((at) => edges.has(at) && (at > 0 || words.length === 0));
}

export const matches = (pattern: string, inputs: Inputs, text: string): boolean =>
  matchesAmong(pattern, inputs, [text]);

/** The longest word that any text which matches must hold, to narrow a search. */
export function needleOf(pattern: string): string {
  const words = pattern.toLowerCase().match(/(?<!\{\{#\}\} )\b[a-z]+\b/g) ?? [];
  return words.reduce((a, b) => b.length > a.length ? b : a, "");
}

/** How many words of a pattern are its own. */
export function fixedWords(pattern: string): number {
  return wordsOf(pattern.replace(/\{\{[\w*#]+\}\}/g, " ")).length;
}

export const holdsInput = (pattern: string): boolean => placeholdersIn(pattern).length > 0;
