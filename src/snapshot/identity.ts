// What a row stands for: its words, and those of its numbers that name it rather than measure it.

/** One stretch of a row's text. A `null` number is free to change. */
export interface Pattern {
  words: string;
  numbers: (string | null)[];
}

interface Figure {
  text: string;
  kind: "id" | "bare" | "measure";
}

interface Parsed {
  words: string;
  figures: Figure[];
}

const TIME_AGO = /\b(just now|now|today|yesterday|(an?|\d+) ?[a-z]+ ago)\b/gi;
const NUMBER = /\d+(?:[.,:]\d+)*/g;

function kindOf(text: string, before: string, after: string): Figure["kind"] {
  if (/(\p{L}[-_]?|[#№] ?)$/u.test(before) || /^\d+(\.\d+){2,}$/.test(text)) return "id";
  const measures = /[.,:]/.test(text) || /(\p{Sc} ?|: ?|[(+~])$/u.test(before) ||
    /^( ?[%°/\p{Sc}\p{Ll}]|\p{L})/u.test(after);
  return measures ? "measure" : "bare";
}

function parse(segment: string): Parsed {
  const text = segment.replace(TIME_AGO, "0 ago");
  const figures = [...text.matchAll(NUMBER)].map(({ 0: number, index }): Figure => {
    const [before, after] = [
      text.slice(Math.max(0, index - 2), index),
      text.slice(index + number.length, index + number.length + 2),
    ];
    return { text: number, kind: kindOf(number, before, after) };
  });
  // A count's noun changes with it, and so does the sign of a change.
  const words = text.replace(/(?<=^|\s)[-+−▲▼](?=\d)/g, "").replace(NUMBER, "#").replace(/(# \p{L}+?)s\b/gu, "$1");
  return { words, figures };
}

function patternOf({ words, figures }: Parsed, fixed: (figure: Figure, index: number) => boolean): Pattern {
  return {
    words,
    numbers: figures.map((figure, index) => figure.kind === "id" || fixed(figure, index) ? figure.text : null),
  };
}

function fits({ words, numbers }: Pattern, { words: others, figures }: Parsed): boolean {
  return words === others && numbers.every((number, index) => number === null || number === figures[index]?.text);
}

function isSubsequence<A, B>(few: A[], many: B[], same: (a: A, b: B) => boolean): boolean {
  let next = 0;
  for (const item of many) if (next < few.length && same(few[next] as A, item)) next++;
  return next === few.length;
}

/** Whether a row with this text still stands for the same thing. Text may come or go after the start, but not change. */
export function stillHolds(patterns: Pattern[], segments: string[]): boolean {
  const parsed = segments.map(parse);
  if (!patterns[0] || !parsed[0] || !fits(patterns[0], parsed[0])) return false;
  return isSubsequence(patterns, parsed, fits) ||
    isSubsequence(parsed, patterns, (text, pattern) => fits(pattern, text));
}

/** Fixes as few of a row's numbers as still tell it from its neighbours. */
export function identify(segments: string[], neighbours: string[][]): Pattern[] {
  const parsed = segments.map(parse);
  const leadIsShared = neighbours.length === 0 ||
    neighbours.some(([lead]) => lead && parse(lead).words === parsed[0]?.words);
  const leads = (figure: Figure, segment: number): boolean =>
    segment === 0 && figure.kind === "bare" && (leadIsShared || figure.text.length > 2);
  const choices: ((figure: Figure, segment: number, index: number) => boolean)[] = [
    leads,
    (figure, segment, index) => leads(figure, segment) || (segment === 0 && index === 0),
    (figure) => figure.kind === "bare",
    () => true,
  ];
  let patterns: Pattern[] = [];
  for (const fixed of choices) {
    patterns = parsed.map((text, segment) => patternOf(text, (figure, index) => fixed(figure, segment, index)));
    if (!neighbours.some((other) => stillHolds(patterns, other))) break;
  }
  return patterns;
}
