import * as v from "valibot";
import type { Deadline } from "../../cdp/deadline.ts";
import { Failure } from "./errors.ts";
import type { Cursors, Held, Reply } from "./cursors.ts";
import { isRecord } from "./json.ts";
import { clip, plural, safeEnd } from "./text.ts";

/** The fields that say whether a reply was cut. */
export const Paged = { truncated: v.boolean(), hasMore: v.boolean(), nextCursor: v.optional(v.string()) };

export interface Cut {
  text: string;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

/** Room for the line that holds the cursor. */
export const FOOTER_CHARS = 60;

export function whole(text: string): Cut {
  return { text, truncated: false, hasMore: false };
}

export function cut(text: string, rest: string, nextCursor: string): Cut {
  return { text: `${text}\n... ${rest}. cursor=${nextCursor}`, truncated: true, hasMore: true, nextCursor };
}

/** For a reader who could not follow the cursor. */
export function withoutCursor({ text, nextCursor }: Reply): string {
  return nextCursor ? text.slice(0, -` cursor=${nextCursor}`.length) : text;
}

/** Where a part that starts at `from` ends, and where the next one starts. */
function endOf(text: string, from: number, maxChars: number): [end: number, next: number] {
  const limit = safeEnd(text, from, maxChars - FOOTER_CHARS);
  const lineEnd = from + text.slice(from, limit + 1).lastIndexOf("\n");
  return lineEnd > (from + limit) / 2 ? [lineEnd, lineEnd + 1] : [limit, limit];
}

export const endsAtLine = (text: string, maxChars: number): boolean => text[endOf(text, 0, maxChars)[0]] === "\n";

/** As much of `text` as fits, ending at a line where it can, with a cursor for the rest. Every part carries `data`. */
export function pageText<D extends object>(
  text: string,
  data: D,
  maxChars: number,
  cursors: Cursors,
  from = 0,
  held: Held = { chars: text.length },
): D & Cut {
  if (text.length - from <= maxChars) return { ...data, ...whole(text.slice(from)) };
  const [end, next] = endOf(text, from, maxChars);
  const cursor = cursors.add((chars) => pageText(text, data, chars, cursors, next, held), maxChars, held);
  return { ...data, ...cut(text.slice(from, end), plural(text.length - next, "more character"), cursor) };
}

/** A text without the lines that have been given, each taken out once. */
export function linesAfter(given: string, text: string): string {
  if (text.startsWith(`${given}\n`)) return text.slice(given.length + 1);
  const copies = Map.groupBy(given.split("\n").filter(Boolean), (line) => line);
  const kept: string[] = [];
  let isGap = false;
  for (const line of text.split("\n")) {
    // The blank lines after one that is taken out go with it.
    isGap = line ? copies.get(line)?.pop() !== undefined : isGap;
    if (!isGap) kept.push(line);
  }
  return `\n${kept.join("\n")}`;
}

/** A text that has lost most of what was given is another text. */
function restOf(given: string, all: string): string {
  const rest = linesAfter(given, all);
  if (all.length - rest.length >= given.length / 2) return rest;
  const message = "Cannot continue the text: the page has replaced it";
  throw new Failure("STALE_REF", { message, hint: "Read it again" });
}

interface Opening {
  /** More than fits. */
  start: string;
  /** Says how much follows. */
  rest: string;
  /** It has the lines of `start`, though perhaps not first. */
  whole(): Promise<string>;
}

/** As `pageText`, for a text of which only the start is known yet. */
export function pageOpening<D extends object>(
  { start, rest, whole }: Opening,
  data: D,
  maxChars: number,
  cursors: Cursors,
): D & Cut {
  const given = start.slice(0, endOf(start, 0, maxChars)[0]);
  const held = { chars: start.length };
  let later: Promise<string> | undefined;
  const next = async (chars: number, deadline: Deadline): Promise<D & Cut> => {
    const text = await deadline.race(later ??= whole().then((all) => restOf(given, all)));
    return pageText(text, data, chars, cursors, 0, Object.assign(held, { chars: text.length }));
  };
  return { ...data, ...cut(given, rest, cursors.add(next, maxChars, held)) };
}

export interface Listing<T, D> {
  items: T[];
  /** An item's line, or lines, of text. */
  line(item: T): string;
  /** The reply's data for the items of one part. */
  data(items: T[]): D;
  /** Goes above the items of the first part. */
  head?: string;
  /** The most items in one part. */
  limit?: number;
}

/** As many items as fit the budget, both as text and as data, with a cursor for the rest. */
export function pageList<T, D extends object>(
  list: Listing<T, D>,
  maxChars: number,
  cursors: Cursors,
  from = 0,
  held?: Held,
): D & Cut {
  const { items, limit = Infinity } = list;
  const room = maxChars - FOOTER_CHARS;
  const lines = from === 0 && list.head ? [clip(list.head, room / 2)] : [];
  let [textChars, dataChars, end] = [lines[0]?.length ?? 0, 0, from];
  for (; end < items.length && end - from < limit; end++) {
    const line = clip(list.line(items[end] as T), room - (end === from ? textChars + 1 : 0));
    textChars += line.length + 1;
    dataChars += JSON.stringify(items[end]).length;
    if (end > from && Math.max(textChars, dataChars) > room) break;
    lines.push(line);
  }
  const data = list.data(items.slice(from, end));
  if (end === items.length) return { ...data, ...whole(lines.join("\n")) };
  const all = held ?? { chars: dataChars / (end - from + 1) * items.length };
  const cursor = cursors.add((chars) => pageList(list, chars, cursors, end, all), maxChars, all);
  return { ...data, ...cut(lines.join("\n"), `${items.length - end} more`, cursor) };
}

/** The last word on size, for replies whose tool has not cut them itself. */
export function bounded(reply: Reply, maxChars: number, cursors: Cursors): Reply {
  const text = reply.text.toWellFormed();
  return text.length <= maxChars ? { ...reply, text } : { ...reply, ...pageText(text, {}, maxChars, cursors) };
}

/** An address is of use only whole, so it may be longer than a small budget. */
const LEAST_STRING_CHARS = 8000;
/** A list of elements takes several times the room of their lines. */
const DATA_PER_CHAR = 12;

/** Bounds the data that a page has had a say in: each string, and then the whole. */
export function boundedData<T extends object>(data: T, maxChars: number): T {
  const most = Math.max(maxChars, LEAST_STRING_CHARS);
  let total = 0;
  const within = (part: unknown): unknown => {
    total += 10 + (typeof part === "string" ? Math.min(most, part.length) : 0);
    if (typeof part === "string") return part.length > most ? clip(part, most) : part;
    if (Array.isArray(part)) return part.map(within);
    return isRecord(part) ? Object.fromEntries(Object.entries(part).map(([key, it]) => [key, within(it)])) : part;
  };
  const clipped = within(data) as T;
  if (total <= most * DATA_PER_CHAR) return clipped;
  const fields = Object.entries(clipped).map(([key, it]) => [key, typeof it === "object" ? shrunk(it, most * 4) : it]);
  return { ...Object.fromEntries(fields), truncated: true };
}

/** `value` itself if its JSON fits, and otherwise a copy whose strings and lists are cut until it does. */
export function shrunk<T>(value: T, maxChars: number): T {
  const within = (part: unknown, chars: number): unknown => {
    if (typeof part === "string") return clip(part, chars);
    if (Array.isArray(part)) return part.slice(0, Math.ceil(chars / 40)).map((item) => within(item, chars));
    if (!part || typeof part !== "object") return part;
    return Object.fromEntries(Object.entries(part).slice(0, chars).map(([key, item]) => [key, within(item, chars)]));
  };
  let fitted = value;
  for (let chars = maxChars; chars >= 20 && JSON.stringify(fitted).length > maxChars; chars *= 0.7) {
    fitted = within(value, Math.floor(chars)) as T;
  }
  return fitted;
}
