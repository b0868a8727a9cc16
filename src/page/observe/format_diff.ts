import type { Cursors } from "../../base/cursors.ts";
import { type Cut, cut, FOOTER_CHARS, pageText, whole } from "../../base/paging.ts";
import { clip, plural, quote } from "../../base/text.ts";
import { type Diff, isChanged } from "../../snapshot/diff.ts";
import { type ElementInfo, type Line, printItem, printLine } from "../../snapshot/line.ts";

// Putting what changed into words, within a budget.

export interface DiffData {
  changed: boolean;
  added: string[];
  updated: string[];
  removed: string[];
}

const REMOVED_NAMED = 8;
const ROW_NAME_CHARS = 60;

function whereMoved(line: Line, other: Line | undefined): string {
  if (!other) return "moved to the top:\n";
  const name = other.words ? quote(clip(other.words, ROW_NAME_CHARS)) : other.element?.ref ?? `a ${other.item.role}`;
  return `moved ${other.depth < line.depth ? "to the start of" : "after"} ${name}:\n`;
}

/** A deeper line that follows may be in something else, which has not changed. */
function isInside(line: Line, holder: Line): boolean {
  let { outer } = line;
  while (outer && outer.key !== holder.key) outer = outer.outer;
  return outer !== undefined;
}

/** Lines from anywhere in a page, each indented under those of them that hold it, or else under its row or new place. */
function outline(lines: Line[], moved: Diff["moved"]): string[] {
  const open: Line[] = [];
  const listed = new Set(lines.map(({ key }) => key));
  let named: string | undefined;
  return lines.map((line, index) => {
    while (open.length > 0 && !isInside(line, open.at(-1) as Line)) open.pop();
    let lead = "";
    if (open.length === 0) {
      const row = line.row && !listed.has(line.row.key) && line.row.words !== line.words ? line.row : undefined;
      if (row && row.key !== named) lead = `in ${quote(clip(row.words, ROW_NAME_CHARS))}:\n`;
      named = row?.key;
      if (moved.has(line) && !row) [lead, named] = [whereMoved(line, moved.get(line)), line.key];
    }
    const next = lines[index + 1];
    const holdsNext = next !== undefined && isInside(next, line) &&
      (line.isParent || /^(row|listitem)$/.test(line.item.role)) && (!next.row || listed.has(next.row.key) ||
        next.row.key === line.row?.key);
    const text = printLine({ ...line, depth: open.length + (named ? 1 : 0), isParent: line.isParent && holdsNext });
    if (holdsNext) open.push(line);
    return lead + text;
  });
}

function removedLine(removed: Line[], title = "removed"): string[] {
  if (removed.length === 0) return [];
  const few = removed.length <= 3;
  const names = removed.flatMap(({ element, words }) =>
    element ? element.ref : few && words ? quote(clip(words, 40)) : []
  );
  const listed = names.slice(0, REMOVED_NAMED).join(", ") + (names.length > REMOVED_NAMED ? ", …" : "");
  return [`${title}: ${plural(removed.length, "line")}${listed ? ` (${listed})` : ""}`];
}

/** How many of some lines fit. */
function fitting(lines: string[], room: number): number {
  let used = 0;
  const over = lines.findIndex((line) => (used += line.length + 1) > room);
  return over < 0 ? lines.length : over;
}

export interface Report {
  head: string[];
  diff: Diff;
  /** What had changed before the action, since the caller last saw the page. */
  earlier?: Diff;
  /** What to say if nothing changed. */
  unchanged?: string;
  /** Lines that go last. */
  foot?: string[];
}

export function formatDiff(
  { head, diff, earlier, unchanged, foot = [] }: Report,
  maxChars: number,
  cursors: Cursors,
): Cut & { diff: DiffData; elements: ElementInfo[] } {
  const before = earlier && [...earlier.added, ...earlier.updated];
  const sections = [
    { title: "added:", lines: diff.added },
    { title: "updated:", lines: diff.updated },
    { title: "changed before this action:", lines: before ?? [] },
  ].map((section) => ({ ...section, texts: outline(section.lines, diff.moved), shown: 0 }));
  const focusIsListed = diff.focused && (diff.added.includes(diff.focused) || diff.updated.includes(diff.focused));
  const tail = [
    ...removedLine(diff.removed),
    ...removedLine(earlier?.removed ?? [], "removed before this action"),
    ...diff.focused && !focusIsListed
      ? [`focus: ${clip(printItem(diff.focused.item, diff.focused.element?.ref), 200)}`]
      : [],
    ...foot,
  ];
  const top = [...head, ...unchanged && !isChanged(diff) && !diff.focused ? [unchanged] : []];

  // The shorter sections go first, so that a long one does not crowd them out.
  let room = maxChars - FOOTER_CHARS - [...top, ...tail, ...sections.map(({ title }) => title)].join("\n").length;
  sections.toSorted((a, b) => a.texts.length - b.texts.length).forEach((section, index) => {
    section.shown = fitting(section.texts, index === sections.length - 1 ? room : room / 2);
    room -= section.texts.slice(0, section.shown).join("\n").length + 1;
  });
  const print = (part: (section: typeof sections[number]) => string[]): string[] =>
    sections.flatMap((section) => part(section).length > 0 ? [section.title, ...part(section)] : []);
  const text = [...top, ...print(({ texts, shown }) => texts.slice(0, shown)), ...tail].join("\n");
  const rest = print(({ texts, shown }) => texts.slice(shown));

  const [added = [], updated = []] = sections.map(({ lines, shown }) => lines.slice(0, shown).map((line) => line.text));
  const removed = diff.removed.map((line) => line.text);
  const data = {
    diff: { changed: isChanged(diff), added, updated, removed: removed.slice(0, fitting(removed, maxChars)) },
    elements: sections.flatMap(({ lines, shown }) => lines.slice(0, shown).flatMap(({ element }) => element ?? [])),
  };
  if (rest.length === 0) return { ...data, ...whole(text) };
  const more = rest.join("\n");
  const held = { chars: more.length };
  const cursor = cursors.add((chars) => pageText(more, {}, chars, cursors, 0, held), maxChars, held);
  return { ...data, ...cut(text, `${plural(rest.length - 1, "more line")} changed`, cursor) };
}
