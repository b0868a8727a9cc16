import { bare, clip, plural } from "../base/text.ts";
import { isRecord, type Line, nodesOf, noteLine, runsOf, sizeOf } from "./line.ts";
import { isField } from "./record.ts";

// The first view of a new page: every way to go on, but only the first rows of a long list.

/** A page of this size is shown whole. */
const SMALL_PAGE_CHARS = 4000;
const FIRST_ROWS = 10;
const LEAD_CHARS = 30;
/** Leaving out fewer would save little, and might cost a turn. */
const LEAST_LEFT_OUT = 6;

/** A row of data. A short one with a field or a switch is a form, and one of a few words is a menu's entry. */
export function isDataRow(line: Line | undefined): line is Line {
  if (!line || !isRecord(line)) return false;
  const nodes = nodesOf(line);
  const cells = line.parts?.length ?? 0;
  if (nodes.some(({ item }) => isField(item) || item.role === "switch")) return !!line.item.tabular && cells > 3;
  return line.item.tabular === true || (nodes.some(({ element }) => element) && cells > 2);
}

/** Whether some lines end in a list that is long already. */
export function endInLongList(lines: Line[]): boolean {
  const length = FIRST_ROWS + LEAST_LEFT_OUT;
  return runsOf(lines.slice(-length), isDataRow, true)[0]?.length === length;
}

/** How much a map gives. */
export interface Scale {
  smallPage: number;
  firstRows: number;
  leastLeftOut: number;
  /** So many of the later rows are given by their first words. */
  named: number;
}

export const SCALES = {
  usual: { smallPage: SMALL_PAGE_CHARS, firstRows: FIRST_ROWS, leastLeftOut: LEAST_LEFT_OUT, named: 0 },
  short: { smallPage: SMALL_PAGE_CHARS, firstRows: FIRST_ROWS, leastLeftOut: LEAST_LEFT_OUT, named: 20 },
  /** A page opened by its address, such as a home page, is mostly passed through, so it gets fewer rows. */
  landing: { smallPage: 2000, firstRows: 2, leastLeftOut: 4, named: 20 },
} satisfies Record<string, Scale>;

function firstWords(rows: Line[], most: number): string {
  const leads = rows.slice(0, most).map(({ parts = [] }) => {
    const lead = parts.flat().map(({ text, line }) => {
      if (!line) return text;
      return line.item.role === "link" ? line.words : "";
    });
    return clip(lead.find((it) => /[\p{L}\p{N}]{2}/u.test(it)) ?? "", LEAD_CHARS);
  });
  const names = [...new Set(leads)].filter(Boolean).map(bare);
  return names.length > 0 ? `: ${names.join("; ")}${rows.length > most ? "; …" : ""}` : "";
}

/** Puts a note for the later rows of each long list. A row's `followers` were never fetched. */
export function mapOf(lines: Line[], scale: Scale = SCALES.usual): { lines: Line[]; leftOut: Line[]; count: number } {
  const map = { lines: [] as Line[], leftOut: [] as Line[], count: 0 };
  if (sizeOf(lines) <= scale.smallPage && !lines.some((it) => it.followers)) return { ...map, lines };
  for (const list of runsOf(lines, isDataRow, true)) {
    const later = list.slice(scale.firstRows);
    const count = later.reduce((sum, { followers = 0 }) => sum + 1 + followers, 0);
    const isLong = count >= scale.leastLeftOut;
    for (const line of isLong ? list.slice(0, scale.firstRows) : list) map.lines.push(line);
    if (!isLong) continue;
    map.lines.push(noteLine(later[0] as Line, plural(count, "more row") + firstWords(later, scale.named)));
    for (const line of later) map.leftOut.push(line);
    map.count += count;
  }
  return map;
}
