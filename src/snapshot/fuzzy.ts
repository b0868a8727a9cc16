import { headingsAbove, isControl, isRecord, type Line, nodesOf } from "./line.ts";
import { screenOf } from "./screen.ts";

export interface Hit {
  line: Line;
  /** The line of the screen that it is a part of, if that has several. */
  whole?: Line;
  /** From 0 to 1. */
  score: number;
  /** The headings above the line, outermost first. */
  path: string[];
}

const LEAST_SCORE = 0.28;
const LEAST_NEARNESS = 0.3;
const ROLE_WORDS: Record<string, string> = {
  textbox: "input field box",
  searchbox: "input field box search",
  combobox: "select dropdown input field",
  checkbox: "check box",
  heading: "title section",
};

const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/** A search covers a line's words, the values of its fields, and the states that its look gives it. */
export const searchedIn = (line: Line): string =>
  [line.words, ...nodesOf(line).flatMap(({ item }) => [item.states.value ?? "", ...item.states.looks ?? []])].join(" ")
    .trim();

/** Whether two words differ by one letter added, dropped, changed or swapped with its neighbour. */
function oneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
  return swapped || a.slice(at + 1) === b.slice(at + 1) || a.slice(at + 1) === b.slice(at) ||
    a.slice(at) === b.slice(at + 1);
}

function wordScore(wanted: string, text: string, words: string[], role: string): number {
  if (words.includes(wanted)) return 1;
  if (role.toLowerCase() === wanted || ROLE_WORDS[role]?.split(" ").includes(wanted)) return 0.9;
  // A number that is only close is another number.
  if (/^\d+$/.test(wanted)) return 0;
  if (words.some((word) => word.startsWith(wanted))) return 0.8;
  if (text.includes(wanted) && (wanted.length > 2 || /\P{ASCII}/u.test(wanted))) return 0.7;
  return wanted.length > 3 && words.some((word) => oneSlipApart(word, wanted)) ? 0.65 : 0;
}

/** The lines that best match some words, best first. It forgives case, accents, word order and a slip of the hand. */
function fuzzySearch(lines: Line[], query: string): Hit[] {
  const phrase = fold(query).trim();
  const wanted = wordsIn(phrase).slice(0, 20);
  const hits: Hit[] = [];
  let headings: Line[] = [];
  for (const line of lines) {
    const { role } = line.item;
    const isTitle = role === "heading" && !line.outer?.item.cells;
    if (isTitle) headings = headingsAbove(line, headings);
    const text = fold(searchedIn(line));
    const words = wordsIn(text);
    const covered = wanted.reduce((sum, word) => sum + wordScore(word, text, words, role), 0) /
      (wanted.length || 1);
    const inOrder = text.includes(phrase) ? 1 : 0;
    const closeness = Math.min(1, wanted.length / (words.length || 1));
    const score = (0.7 * Math.max(covered, inOrder * 0.7) ** 2 + 0.1 * inOrder) *
      (1 + 0.15 * closeness + (isControl(line) || role === "heading" ? 0.1 : 0));
    if (score >= LEAST_SCORE) {
      hits.push({
        line,
        score: Math.round(score * 1000) / 1000,
        path: headings.map(({ words }) => words),
      });
    }
    if (isTitle && line.words) headings = [...headings, line];
  }
  return hits.sort((a, b) => b.score - a.score);
}

/** The best match in each line of the screen. Words may be spread over a record's cells. */
export function searchScreen(nodes: Line[], query: string): Hit[] {
  const wholes = new Map(screenOf(nodes).flatMap((line) => line.nodes?.map(({ key }) => [key, line] as const) ?? []));
  const searched = nodes.filter(({ handle }) => handle.id > 0).map((it) => (isRecord(it) && wholes.get(it.key)) || it);
  const given = new Set<Line>();
  return fuzzySearch(searched, query).flatMap((hit) => {
    const whole = wholes.get(hit.line.key);
    if (!whole) return hit;
    return given.has(whole) || !given.add(whole) ? [] : { ...hit, whole };
  });
}

/** The lines whose words are most like some that are nowhere, best first. */
export function nearest(lines: Line[], query: string): Line[] {
  const wanted = wordsIn(fold(query)).slice(0, 20);
  const scored = lines.map((line) => {
    const text = fold(line.words);
    const words = wordsIn(text);
    // A short word, such as "a" or "up", is in everything.
    const weightOf = (word: string): number => Math.min(word.length, 5);
    const scoreOf = (word: string): number =>
      wordScore(word, text, words, "") || (words.some((it) => it.length > 3 && word.includes(it)) ? 0.6 : 0);
    const sum = (each: (word: string) => number): number => wanted.reduce((all, word) => all + each(word), 0);
    const covered = sum((word) => scoreOf(word) * weightOf(word)) / (sum(weightOf) || 1);
    const closeness = Math.min(1, wanted.length / (words.length || 1));
    return { line, covered, score: covered * (1 + 0.5 * closeness + (isControl(line) ? 0.3 : 0)) };
  });
  const ranked = scored.filter(({ covered }) => covered >= LEAST_NEARNESS).sort((a, b) => b.score - a.score);
  return ranked.filter(({ score }) => score > ranked[0]!.score * 0.6).map(({ line }) => line);
}
