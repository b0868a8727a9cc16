import { squash } from "../../base/text.ts";

// A skill's texts hold `{{name}}` for an input. Those that describe a page may also hold `{{*}}` for any words or
// none, and `{{#}}` for a word with a digit in it.

export type Inputs = Record<string, string>;

export const ANY = "{{*}}";
export const FIGURE = "{{#}}";
const PLACEHOLDER = /\{\{(\w+)\}\}/g;
/** A shorter value is too likely to be part of something else. */
const EMBEDDED_CHARS = 3;
/** A longer value is looked for as it is, since a regular expression can hold only so much. */
const PATTERN_CHARS = 2000;
/** Scripts that put no spaces between words count each character as one. */
const WORD =
  /\{\{[*#]\}\}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\p{N}+(?:[.,]\p{N}+)+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}\p{M}])+[+#]*/gu;
const EDGE = "(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}])[\\p{L}\\p{N}]";

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
const wordsOf = (text: string): string[] => text.normalize("NFKC").toLowerCase().match(WORD) ?? [];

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
  const choices = forms.map(({ form }) => `(${escaped(form)})`).join("|");
  const pattern = new RegExp(`\\{\\{[\\w:*#]+\\}\\}|(?<!${EDGE})(?:${choices})(?!${EDGE})`, `gu${flags}`);
  return text.replace(pattern, (whole, ...groups: unknown[]) => {
    const name = forms.find((_, index) => groups[index] !== undefined)?.name;
    return name ? `{{${name}}}` : whole;
  });
}

/** Whether a text reads as a pattern says, word for word, whatever its case and punctuation. */
export function matches(pattern: string, inputs: Inputs, text: string): boolean {
  const whole = filled(pattern, inputs, (value) => value.replaceAll("{{", " "));
  const [wanted, words] = [wordsOf(whole), wordsOf(text.replaceAll("{{", " "))];
  // A name such as "×" has no words.
  if (wanted.length === 0) return squash(whole) === squash(text);
  const singular = (word: string): string => word.replace(/s$/, "");
  // The numbers of words that the pattern so far can account for.
  let reached = [0];
  for (const [index, word] of wanted.entries()) {
    const fits = (it: string | undefined): boolean =>
      it !== undefined &&
      (word === FIGURE
        ? /\p{N}/u.test(it)
        : it === word || (wanted[index - 1] === FIGURE && singular(it) === singular(word)));
    const first = reached[0] as number;
    reached = word === ANY
      ? Array.from({ length: words.length - first + 1 }, (_, more) => first + more)
      : reached.filter((at) => fits(words[at])).map((at) => at + 1);
    if (reached.length === 0) return false;
  }
  return reached.at(-1) === words.length;
}

/** How many words of a pattern are its own. */
export function fixedWords(pattern: string): number {
  return wordsOf(pattern.replace(/\{\{[\w*#]+\}\}/g, " ")).length;
}
