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
import { mapOf, SCALES } from "../../snapshot/map.ts";
import { withPanesUnindented } from "../../snapshot/screen.ts";
import { noteSaid, readsAs, type Short, shortLines, withoutSaid } from "../../snapshot/short.ts";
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
  short?: Short;
  /** Which of the changes nobody has asked for, so that only their dialogs and messages are given. */
  waived?: "diff" | "earlier";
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
const MOST_BEHIND = 5;
/** The dialog and the messages. */
const URGENT_SECTIONS = 2;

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
      const isNamed = place && !line.item.isMessage && !listed.has(place.key) && place.words !== line.words;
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

/** Whether a line differs only in being the chosen one of its menu. */
const isOnlyChosen = (line: Line, was: Line | undefined): boolean =>
  !isRecord(line) && isChosen(line) !== isChosen(was) && line.words === was?.words;

/** The sections in the short form. What a modal dialog has come over is left for a cursor. */
function shortSections(sections: Section[], { diff, rerouted }: Report, short: Short): [Section[], Line[]] {
  const [opened, , added, updated] = sections as [Section, Section, Section, Section];
  const isBehind = opened.lines.some(({ item }) => item.states.modal) && added.lines.length > MOST_BEHIND;
  const behind = isBehind ? added.lines.splice(0) : [];
  if (rerouted) added.lines = withoutSaid(added.lines, short);
  if (added.lines.length + behind.length > 0) {
    updated.lines = updated.lines.filter((line) => !isOnlyChosen(line, diff.was.get(line)));
  }
  // The short form shows neither focus nor a row's hover buttons, so a line that changed only in those is dropped.
  updated.lines = updated.lines.filter((line) => diff.moved.has(line) || !readsAs(line, diff.was.get(line)));
  const isMoved = (line: Line): boolean => diff.moved.has(line.folds?.[0] ?? line);
  return [sections.map((it) => ({ ...it, lines: shortLines(it.lines, short, { isFirst: isMoved }) })), behind];
}

function sectionsOf(report: Report): { sections: Section[]; leftOut: Line[] } {
  const { diff, earlier, rerouted, knowsRest, short, waived } = report;
  const [opened, others] = parted(diff.added, isDialog);
  const [[newMessages, added], [messages, updated]] = [parted(others, isMessage), parted(diff.updated, isMessage)];
  const isKnown = (line: Line): boolean =>
    !!knowsRest && isRecord(line) && diff.context.has(line) && !diff.was.has(line);
  const lines = added.map((line) => isKnown(line) ? abridged(line) : line);
  const map = rerouted && waived !== "diff" ? mapOf(lines, short && SCALES.short) : { lines, leftOut: [] };
  // An app's menu marks the current route. Once the new entry is reported, the old one's losing its mark is no news.
  const isLeft = (line: Line): boolean =>
    isChosen(diff.was.get(line)) && !isChosen(line) && line.words === diff.was.get(line)?.words;
  const before = earlier ? [...earlier.added, ...earlier.updated] : [];
  const sections = Object.entries({
    "opened": opened,
    "message": [...newMessages, ...messages],
    [added.every((line) => diff.context.has(line)) ? "left" : "added"]: map.lines,
    "updated": rerouted && [...added, ...updated].some(isChosen) ? updated.filter((line) => !isLeft(line)) : updated,
    "changed before this action": waived ? before.filter(isMessage) : before,
  }).map(([title, lines], at) => ({ title, lines: waived === "diff" && at >= URGENT_SECTIONS ? [] : lines, shown: 0 }));
  if (!short) return { sections, leftOut: map.leftOut };
  const [shortened, behind] = shortSections(sections, report, short);
  return { sections: shortened, leftOut: [...behind.filter(({ item }) => item.role !== "note"), ...map.leftOut] };
}

/** Among changes of the page behind it, a dialog's own lines do not show that it has stayed. */
function stillOpen([opened, , ...changes]: Section[]): string[] {
  const dialogs = changes.flatMap(({ lines }) => lines).flatMap((it) => it.folds ?? it)
    .map((it) => isDialog(it) ? it : outerOf(it, isDialog));
  const modal = dialogs.find((it) => it?.item.states.modal);
  if (!modal || opened?.lines.length || !dialogs.includes(undefined)) return [];
  return [`still open: ${label({ role: modal.item.role, name: modal.item.name })}`];
}

export function formatDiff(
  report: Report,
  maxChars: number,
  cursors: Cursors,
): Cut & { diff: DiffData; elements: ElementInfo[] } {
  const { head: [verdict, ...events], diff, earlier, rerouted, unchanged, short, waived, foot = [] } = report;
  const { sections, leftOut } = sectionsOf(report);
  const [closed, removed] = parted(diff.removed, isDialog);
  const isFocusListed = sections.some(({ lines }) =>
    lines.some((line) => nodesOf(line).includes(diff.focused as Line))
  );
  const top = [
    ...verdict === undefined ? [] : [verdict],
    ...closed.filter(isDialog).map(({ item: { role, name } }) => `closed ${label({ role, name })}`),
  ];
  const isReplaced = diff.added.length > 0 &&
    (rerouted || (!!short && Math.min(removed.length, diff.added.length) > REMOVED_NAMED));
  // A toast goes away by itself, so the short form does not report its removal.
  const isNews = (line: Line): boolean => !short || !isMessage(line);
  const tail = [
    ...isReplaced || waived === "diff" ? [] : removedLine(removed.filter(isNews)),
    ...waived ? [] : removedLine(earlier?.removed.filter(isNews) ?? [], "removed before this action"),
    ...diff.focused && !isFocusListed && !(short && isChanged(diff))
      ? [`focus: ${clip(printItem(diff.focused.item, diff.focused.element?.ref), 200)}`]
      : [],
    ...short ? stillOpen(sections) : [],
    ...unchanged && !isChanged(diff) && !diff.focused ? [unchanged] : [],
    ...foot,
  ];

  const printed = new Map(sections.map((it) => [it, short ? it.lines : withSharedControls(it.lines)]));
  const moved = new Map(
    sections.flatMap((section) =>
      section.lines.map((it) => it.folds?.[0] ?? it).flatMap((line, at): [Line, Line | undefined][] =>
        diff.moved.has(line) ? [[printed.get(section)?.[at] as Line, diff.moved.get(line)]] : []
      )
    ),
  );
  const print = (section: Section, from: number, to?: number): string[] =>
    printSection(
      from > 0 && section.title === "opened" ? "added" : section.title,
      printed.get(section)?.slice(from, to) ?? [],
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
  if (short) noteSaid(shown, short);
  const data = {
    diff: dataOf(diff, new Set(shown.flatMap((it) => it.folds ?? it)), maxChars),
    elements: shown.flatMap(elementsOf),
  };
  const rest = [
    ...sections.flatMap((section) => print(section, section.shown)),
    ...printSection("added", short ? shortLines(leftOut, short) : withSharedControls(leftOut), new Map()),
  ];
  const isAllShown = sections.every(({ lines, shown }) => shown === lines.length);
  if (rest.length === 0) return { ...data, ...whole(text) };
  const more = rest.join("\n");
  const held = { chars: more.length };
  const cursor = cursors.add((chars) => pageText(more, {}, chars, cursors, 0, held), maxChars, held);
  const leftOutIs = short && opened.length > 0 ? "the page behind it has changed too" : "those rows follow";
  const what = isAllShown ? leftOutIs : `${plural(rest.length, "more line")} changed`;
  return { ...data, ...cut(text, what, cursor) };
}

function dataOf(diff: Diff, shown: Set<Line>, maxChars: number): DiffData {
  const isShown = (line: Line): boolean => shown.has(line);
  const nodes = byNode({ ...diff, added: diff.added.filter(isShown), updated: diff.updated.filter(isShown) });
  const [added = [], updated = [], removed = []] = [nodes.added, nodes.updated, nodes.removed]
    .map((lines) => lines.map(({ text }) => text));
  return { changed: isChanged(diff), added, updated, removed: removed.slice(0, fitting(removed, maxChars)) };
}
