import type { Cursors } from "../../base/cursors.ts";
import { type Cut, cut, FOOTER_CHARS, pageText, whole } from "../../base/paging.ts";
import { clip, plural, quote } from "../../base/text.ts";
import { byNode, type Diff, isChanged } from "../../snapshot/diff.ts";
import {
  type ElementInfo,
  elementsOf,
  isDialog,
  isRecord,
  label,
  type Line,
  nodesOf,
  outerOf,
  printItem,
  printLines,
  printRecord,
} from "../../snapshot/line.ts";
import { mapOf } from "../../snapshot/map.ts";
import { withPanesUnindented } from "../../snapshot/screen.ts";
import { withSharedControls } from "../../snapshot/shared_controls.ts";

// Putting what changed into words, in the order of need and within a budget.

export interface DiffData {
  changed: boolean;
  added: string[];
  updated: string[];
  removed: string[];
}

export interface Report {
  /** The verdict, then what else has happened. */
  head: string[];
  diff: Diff;
  /** What had changed before the action, since the caller last saw the page. */
  earlier?: Diff;
  /** The page has gone to another route, so what came is a new page, and what went is the old. */
  rerouted?: boolean;
  /** The caller has been shown the lines that are no news, so their first words will do. */
  knowsRest?: boolean;
  /** What to say if nothing changed. */
  unchanged?: string;
  /** Lines that go last. */
  foot?: string[];
}

interface Section {
  title: string;
  lines: Line[];
  /** How many of them fit. */
  shown: number;
}

const REMOVED_NAMED = 3;
const ABRIDGED_SAVING = 20;
const NAME_CHARS = 40;

const named = (words: string): string => quote(clip(words, NAME_CHARS));
const wordsOf = (line: Line): string => (isRecord(line) && line.item.text) || line.words;
const isInside = (line: Line, holder: Line): boolean => !!outerOf(line, ({ key }) => key === holder.key);

function whereMoved(line: Line, other: Line | undefined): string {
  if (!other) return "moved to the top:\n";
  const name = other.words ? named(wordsOf(other)) : other.element?.ref ?? `a ${other.item.role}`;
  return `moved ${other.depth < line.depth ? "to the start of" : "after"} ${name}:\n`;
}

/** Lines from anywhere in a page, each indented under those of them that hold it, or else under the name of its place. */
function outline(lines: Line[], moved: Diff["moved"]): string[] {
  const open: Line[] = [];
  const listed = new Set(lines.map(({ key }) => key));
  const leads: string[] = [];
  let under: string | undefined;
  const placed = lines.map((line, index) => {
    while (open.length > 0 && !isInside(line, open.at(-1) as Line)) open.pop();
    if (open.length === 0) {
      const { place } = line;
      const isNamed = place && !listed.has(place.key) && place.words !== line.words;
      if (isNamed && place.key !== under) leads[index] = `in ${named(place.words)}:\n`;
      under = isNamed ? place.key : undefined;
      if (moved.has(line)) [leads[index], under] = [whereMoved(line, moved.get(line)), under ?? line.key];
    }
    const next = lines[index + 1];
    const holdsNext = next !== undefined && isInside(next, line);
    const depth = open.length + (under ? 1 : 0);
    if (holdsNext) open.push(line);
    return { ...line, depth, isParent: line.isParent && holdsNext };
  });
  return printLines(withPanesUnindented(placed)).map((text, index) => (leads[index] ?? "") + text);
}

function printSection(title: string, lines: Line[], moved: Diff["moved"]): string[] {
  const [first, ...rest] = outline(lines, moved);
  if (first === undefined) return [];
  // A dialog's own line is the title.
  return [title === "opened" ? `opened ${first.replace(/^- /, "")}` : `${title}:\n${first}`, ...rest];
}

function removedLine(removed: Line[], title = "removed"): string[] {
  if (removed.length === 0) return [];
  const worded = removed.filter(({ words }) => words);
  const records = worded.filter(isRecord);
  const chosen = records.length > 0 && worded.length > REMOVED_NAMED ? records : worded;
  const names = chosen.slice(0, chosen.length > REMOVED_NAMED ? 2 : undefined)
    .map((line) => named(wordsOf(line)));
  const listed = [...names, ...worded.length > names.length ? ["…"] : []].join(", ");
  return [`${title}: ${plural(removed.length, "line")}${listed ? ` (${listed})` : ""}`];
}

/** How many of some lines fit. */
function fitting(lines: string[], room: number): number {
  let used = 0;
  const over = lines.findIndex((line) => (used += line.length + 1) > room);
  return over < 0 ? lines.length : over;
}

/** Sets apart the lines that pass a test, with what is in them. */
function parted(lines: Line[], test: (line: Line) => boolean): [Line[], Line[]] {
  const keys = new Set(lines.filter(test).map(({ key }) => key));
  const isIn = (line: Line): boolean => keys.has(line.key) || !!outerOf(line, ({ key }) => keys.has(key));
  return keys.size === 0 ? [[], lines] : [lines.filter(isIn), lines.filter((line) => !isIn(line))];
}

const isMessage = (line: Line): boolean =>
  line.words !== "" || line.isParent ? !!line.item.isMessage || !!outerOf(line, ({ item }) => !!item.isMessage) : false;

/** A record by its first words, where it would take more room whole. */
function abridged(line: Line): Line {
  const first = line.parts?.flat().find(({ text, line }) => /\p{L}/u.test(text) && line?.item.role !== "checkbox");
  const parts = [first ? [first] : [], [{ text: "…" }]];
  const text = printRecord(line, parts);
  return text.length + ABRIDGED_SAVING < line.text.length ? { ...line, parts, text } : line;
}

const isChosen = (line: Line | undefined): boolean => !!(line?.item.states.selected || line?.item.states.current);

function sectionsOf({ diff, earlier, rerouted, knowsRest }: Report): { sections: Section[]; leftOut: Line[] } {
  const [opened, others] = parted(diff.added, isDialog);
  const [[newMessages, added], [messages, updated]] = [parted(others, isMessage), parted(diff.updated, isMessage)];
  const isKnown = (line: Line): boolean =>
    !!knowsRest && isRecord(line) && diff.context.has(line) && !diff.was.has(line);
  const lines = added.map((line) => isKnown(line) ? abridged(line) : line);
  const map = rerouted ? mapOf(lines) : { lines, leftOut: [] };
  // On a new route, the entry of the menu that is now the chosen one says which no longer is.
  const isLeft = (line: Line): boolean =>
    isChosen(diff.was.get(line)) && !isChosen(line) && line.words === diff.was.get(line)?.words;
  const sections = Object.entries({
    "opened": opened,
    "message": [...newMessages, ...messages],
    [added.every((line) => diff.context.has(line)) ? "left" : "added"]: map.lines,
    "updated": rerouted && [...added, ...updated].some(isChosen) ? updated.filter((line) => !isLeft(line)) : updated,
    "changed before this action": earlier ? [...earlier.added, ...earlier.updated] : [],
  }).map(([title, lines]) => ({ title, lines, shown: 0 }));
  return { sections, leftOut: map.leftOut };
}

export function formatDiff(
  report: Report,
  maxChars: number,
  cursors: Cursors,
): Cut & { diff: DiffData; elements: ElementInfo[] } {
  const { head: [verdict, ...events], diff, earlier, rerouted, unchanged, foot = [] } = report;
  const { sections, leftOut } = sectionsOf(report);
  const [closed, removed] = parted(diff.removed, isDialog);
  const isFocusListed = sections.some(({ lines }) =>
    lines.some((line) => nodesOf(line).includes(diff.focused as Line))
  );
  const top = [
    ...verdict === undefined ? [] : [verdict],
    ...closed.filter(isDialog).map(({ item: { role, name } }) => `closed ${label({ role, name })}`),
  ];
  const tail = [
    ...rerouted && diff.added.length > 0 ? [] : removedLine(removed),
    ...removedLine(earlier?.removed ?? [], "removed before this action"),
    ...diff.focused && !isFocusListed
      ? [`focus: ${clip(printItem(diff.focused.item, diff.focused.element?.ref), 200)}`]
      : [],
    ...unchanged && !isChanged(diff) && !diff.focused ? [unchanged] : [],
    ...foot,
  ];

  const short = new Map(sections.map((section) => [section, withSharedControls(section.lines)]));
  const moved = new Map(
    sections.flatMap((section) =>
      section.lines.flatMap((line, at): [Line, Line | undefined][] =>
        diff.moved.has(line) ? [[short.get(section)?.[at] as Line, diff.moved.get(line)]] : []
      )
    ),
  );
  const print = (section: Section, from: number, to?: number): string[] =>
    printSection(
      from > 0 && section.title === "opened" ? "added" : section.title,
      short.get(section)?.slice(from, to) ?? [],
      moved,
    );
  // The shorter sections are fitted first, so that a long one does not crowd them out.
  let room = maxChars - FOOTER_CHARS - [...top, ...events, ...tail].join("\n").length;
  sections.toSorted((a, b) => a.lines.length - b.lines.length).forEach((section, index) => {
    section.shown = fitting(print(section, 0), index === sections.length - 1 ? room : room / 2);
    room -= print(section, 0, section.shown).join("\n").length + 1;
  });
  const [opened = [], ...changes] = sections.map((section) => print(section, 0, section.shown));
  const text = [...top, ...opened, ...events, ...changes.flat(), ...tail].join("\n");

  const shown = sections.flatMap(({ lines, shown }) => lines.slice(0, shown));
  const data = { diff: dataOf(diff, new Set(shown), maxChars), elements: shown.flatMap(elementsOf) };
  const rest = [
    ...sections.flatMap((section) => print(section, section.shown)),
    ...printSection("added", withSharedControls(leftOut), new Map()),
  ];
  if (rest.length === 0) return { ...data, ...whole(text) };
  const more = rest.join("\n");
  const held = { chars: more.length };
  const cursor = cursors.add((chars) => pageText(more, {}, chars, cursors, 0, held), maxChars, held);
  const what = rest.length === leftOut.length ? "those rows follow" : `${plural(rest.length, "more line")} changed`;
  return { ...data, ...cut(text, what, cursor) };
}

function dataOf(diff: Diff, shown: Set<Line>, maxChars: number): DiffData {
  const isShown = (line: Line): boolean => shown.has(line);
  const nodes = byNode({ ...diff, added: diff.added.filter(isShown), updated: diff.updated.filter(isShown) });
  const [added = [], updated = [], removed = []] = [nodes.added, nodes.updated, nodes.removed]
    .map((lines) => lines.map(({ text }) => text));
  return { changed: isChanged(diff), added, updated, removed: removed.slice(0, fitting(removed, maxChars)) };
}
