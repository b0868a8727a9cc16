import { bare, clip, squash } from "../../../base/text.ts";
import { isControl, isDialog, type Line, outerOf, printItem } from "../../../snapshot/line.ts";
import { TOGGLES } from "../../../snapshot/tree.ts";
import { cellsOf, patternOf, type Screen } from "./screen.ts";

// What opening a row has brought, and which of that matches.

/** A screen, with the lines of its list. */
export interface ListView {
  screen: Screen;
  rows: Line[];
}

const LINE_CHARS = 200;
const LABEL_CHARS = 40;
const SAMPLE_CHARS = 300;
const NO_STATE = /^(guessed|clickable|focused|hidden|url|level|modal|scrollable|placeholder|draggable|required)$/;

/** A node as it is printed, and as it is searched: without its role or its ref. */
function sayNode({ item }: Line, isPrinted: boolean): string {
  const states = Object.fromEntries(Object.entries(item.states).filter(([name]) => !NO_STATE.test(name)));
  const text = item.role === "combobox" ? undefined : item.text;
  const isOff = TOGGLES.has(item.role) && !states.checked;
  const flags = [...Object.keys(states).filter((it) => states[it] === true), ...isOff ? ["unchecked"] : []];
  const isStated = flags.length > 0 || states.value !== undefined;
  if (isPrinted && isStated) return printItem({ ...item, states, text }) + (isOff ? " [unchecked]" : "");
  const words = squash([item.name, text, item.states.value, ...flags].filter(Boolean).join(" "));
  return isPrinted ? bare(words) : words;
}

function say(line: Line, isPrinted = false): string {
  const parts = line.parts?.flat().map((it) => it.line ? sayNode(it.line, isPrinted) : it.text);
  return parts?.filter(Boolean).join(" | ") ?? sayNode(line, isPrinted);
}

/** An entry of a menu is the same whatever it counts, and whether or not it is the selected one. */
const gist = (line: Line): string =>
  isControl(line) && /^(link|item|tab)$/.test(line.item.role) && /\p{L}/u.test(line.words)
    ? line.words.replace(/\s*\(?\b\d{1,3}\)?$/, "")
    : say(line);

/** The lines that were not there before. One that was counts too if it now stands between others. */
function newLines(before: Line[], after: Line[]): Line[] {
  const [old, now] = [before.map(gist), after.map(gist)];
  const texts = new Set(old);
  const pairs = new Set(old.map((text, at) => `${old[at - 1]}\n${text}`));
  const kept = new Set(before.map((it, at) => `${it.key} ${old[at]}`));
  return after.filter((line, at) => {
    if (kept.has(`${line.key} ${now[at]}`)) return false;
    const hasNeighbour = pairs.has(`${now[at - 1]}\n${now[at]}`) || pairs.has(`${now[at]}\n${now[at + 1]}`);
    return !texts.has(now[at] as string) || !hasNeighbour;
  });
}

export function besideRows({ screen, rows }: ListView): Line[] {
  const inRows = new Set(rows.flatMap((it) => screen.within(it)));
  return screen.lines.filter((it) => !inRows.has(it));
}

/** All of the box beside the list in which most is new, as a panel keeps the lines that the last row's had too. */
function panelOf(sight: ListView, fresh: Line[]): Line[] {
  const { screen, rows } = sight;
  const ends = [rows[0], rows.at(-1)] as Line[];
  const around = new Set(ends.flatMap((it) => screen.path(it).map(({ id }) => `${it.handle.doc.serial}:${id}`)));
  const boxOf = (line: Line): string | undefined =>
    screen.path(line).map(({ id }) => `${line.handle.doc.serial}:${id}`).findLast((it) => !around.has(it));
  const size = (lines: Line[]): number => lines.map(gist).join("").length;
  const [box] = [...Map.groupBy(fresh, boxOf)].sort(([, a], [, b]) => size(b) - size(a))[0] ?? [];
  return box ? besideRows(sight).filter((it) => boxOf(it) === box) : [];
}

/** A row, and what stands between it and the next. */
export function spanOf({ screen: { lines }, rows }: ListView, row: Line): Line[] {
  const next = rows[rows.indexOf(row) + 1];
  return lines.slice(lines.indexOf(row), next && lines.indexOf(next));
}

/** `was` and `is` are the row's line on each screen. The pointer alone brings out controls, unless they were asked for. */
export function brought(before: ListView, after: ListView, was: Line, is?: Line, isAsked = false): Line[] {
  const { screen } = after;
  if (screen.isBarred && !before.screen.isBarred) {
    return screen.lines.filter((it) => isDialog(it) || outerOf(it, isDialog));
  }
  const isContent = (line: Line): boolean => screen.path(line).every(({ role }) => role !== "navigation");
  const fresh = newLines(besideRows(before), besideRows(after)).filter(isContent);
  if (after.rows.length === 0) return fresh;
  const old = new Set(spanOf(before, was).slice(1).map(gist));
  const unfolded = is ? spanOf(after, is).slice(1).filter((it) => !old.has(gist(it))) : [];
  const all = new Set([...fresh, ...unfolded, ...panelOf(after, fresh)]);
  const had = new Set(cellsOf(was));
  const parts = is?.parts?.flat().filter((it) => !had.has(squash(it.line?.item.name ?? it.text)) && it.text) ?? [];
  const hasGrown = is && parts.some((it) => it.line ? isAsked : it.text.length > 2);
  const grown = hasGrown ? [{ ...is, parts: [parts], nodes: parts.flatMap((it) => it.line ?? []) }] : [];
  return [...grown, ...screen.lines.filter((it) => all.has(it) && isContent(it))];
}

/** Alternatives, each of some words that one line must all have. */
export type Search = RegExp[][];

export function parseSearch(search: string): Search {
  const wordsOf = (text: string): string[] => text.split(/\s+|\.\*/).map((it) => it.replace(/(?<=.):$/, ""));
  return search.split(/\\?\|/).map((it) => wordsOf(it).filter(Boolean).map((word) => patternOf(word))).filter((it) =>
    it.length > 0
  );
}

function excerpt(text: string, search: Search): string {
  const at = Math.min(...search.flat().map((it) => text.search(it)).filter((it) => it >= 0), text.length);
  const start = text.length > LINE_CHARS && at > LINE_CHARS / 2 && at < text.length ? at - LINE_CHARS / 4 : 0;
  return (start > 0 ? "…" : "") + clip(text.slice(start).toWellFormed(), LINE_CHARS);
}

const isShort = (line: Line | undefined): line is Line =>
  !!line && !line.parts && !isControl(line) && line.words.length <= LABEL_CHARS && !/\d|:.|[,.!]$/.test(line.words);

/** Whether the next line is this one's value. Undefined if neither its markup nor its box says. */
function isLabel(screen: Screen, lines: Line[], at: number): boolean | undefined {
  const isMarked = (line: Line | undefined): boolean =>
    isShort(line) &&
    (line.words.endsWith(":") || screen.path(line).slice(0, 3).some(({ role }) => /^(term|LabelText)$/.test(role)));
  const [previous, line, next] = [lines[at - 1], lines[at], lines[at + 1]];
  if (!isShort(line) || !next || next.item.role === "heading" || isMarked(next)) return false;
  if (isMarked(line) || isMarked(previous)) return isMarked(line);
  if (line.item.role !== "text" || previous?.item.role !== "text") return undefined;
  const [above, below] = [screen.distance(line, previous), screen.distance(line, next)];
  return above === below ? undefined : above > below;
}

/** `mask` hides secrets before a line is cut, which could leave part of one. */
export function matches(screen: Screen, lines: Line[], search: Search, mask: (text: string) => string): string[] {
  const fits = (from: number, to = from): boolean => {
    const text = lines.slice(from, to + 1).map((it) => say(it)).join(" ");
    return search.some((words) => words.every((it) => it.test(text)));
  };
  const found: string[] = [];
  for (let at = 0, taken = -1; at < lines.length; at++) {
    const leads = isLabel(screen, lines, at);
    const isPair = leads !== false && !fits(at + 1) && fits(at, at + 1);
    if (!isPair && !fits(at)) continue;
    // Among bare lines, one that matches by itself may be a label or a value.
    const follows = leads !== true && at - 1 > taken && lines[at - 1]?.item.role === "text" && fits(at) &&
      isLabel(screen, lines, at - 1) !== false;
    const shown = lines.slice(at - Number(follows), (taken = at += Number(isPair)) + 1);
    found.push(excerpt(mask(shown.map((it) => say(it, true)).join(" | ")), search));
  }
  return [...new Set(found)];
}

export function sampleOf(lines: Line[], mask: (text: string) => string): string {
  const said = new Set(lines.slice(0, 40).map((it) => clip(mask(say(it)), 50)).filter(Boolean));
  return clip([...said].join("; "), SAMPLE_CHARS);
}
