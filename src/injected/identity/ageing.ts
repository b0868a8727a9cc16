// Relative times, such as "5 minutes ago". These are the only words that identity knows: others count as a change.

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const UNITS: [pattern: string, seconds: number][] = [
  ["s|secs?|seconds?|moments?", 1],
  ["m|mins?|minutes?", MINUTE],
  ["h|hrs?|hours?", HOUR],
  ["d|days?|today|yesterday", DAY],
  ["w|wks?|weeks?", 7 * DAY],
  ["mos?|months?", 30 * DAY],
  ["y|yrs?|years?", 365 * DAY],
];
const UNIT_WORDS = UNITS.map(([pattern, seconds]) => ({
  word: new RegExp(`(?<![a-z])(?:${pattern})\\b`, "i"),
  seconds,
}));
/** A page may catch up late with the past. What is yet to come is a promise, and may not come sooner. */
const [PAST_SLACK, FUTURE_SLACK] = [HOUR, MINUTE];

/** The pattern of a relative time, whose figure may follow `mark`. */
export function timePattern(mark: string): string {
  const unit = `(?:${UNITS.map(([pattern]) => pattern).join("|")})`;
  const span = `(?:(?:about|over|almost|less than) )?(?:an? |one |(?:a )?few |${mark}?\\d+ ?)${unit}`;
  const named = "(?:just )?now|today|yesterday|last (?:week|month|year)";
  return `(?<![\\w${mark}])(?:(?:${span}|seconds|moments) ago|in ${span}|${named})\\b`;
}

/** In seconds. What is yet to come has a negative age. */
function parse(time: string): { age: number; unit: number } {
  const unit = UNIT_WORDS.find(({ word }) => word.test(time))?.seconds ?? 1;
  const count = /now|today|less than/i.test(time) ? 0 : Number(/\d+/.exec(time)?.[0] ?? 1);
  // "Now" lasts for a minute on most pages.
  const isVague = unit === 1 && !/\d/.test(time);
  return isVague ? { age: 0, unit: MINUTE } : { age: count * unit * (/^in /i.test(time) ? -1 : 1), unit };
}

/** Whether `ms` can have turned one relative time into another. */
export function hasAged(then: string, now: string, ms: number): boolean {
  const [was, is] = [parse(then), parse(now)];
  if (is.age + is.unit <= was.age) return false;
  // A page may round either way.
  const least = is.age - is.unit / 2 - (was.age + (was.age < 0 ? was.unit / 2 : was.unit));
  return least <= ms / 1000 + (was.age < 0 ? FUTURE_SLACK : PAST_SLACK);
}
