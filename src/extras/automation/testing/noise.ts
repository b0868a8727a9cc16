import { besides } from "../../../base/besides.ts";

// What differs in one run from several runs of a reference, leaving out what differs among those.

/** The words of a line. `undefined` stands for one that varies, and `REST` for several. */
type Template = (string | undefined)[];

const REST = " ";
/** How far ahead the line may be that has taken another's place. */
const WINDOW = 50;

const wordsOf = (line: string): string[] =>
  line.match(/[\p{L}\p{N}]+(?:[-_.,:+/][\p{L}\p{N}]+)*|[^\s\p{L}\p{N}]/gu) ?? [];
const fixedIn = (template: Template): number => template.filter((it) => it !== undefined && it !== REST).length;

/** The template that covers both. */
function widened(template: Template, words: string[]): Template {
  if (template.length === words.length && !template.includes(REST)) {
    return template.map((it, at) => it === words[at] ? it : undefined);
  }
  const most = Math.min(template.length, words.length);
  const fitsAt = (at: number): boolean => (template.at(at) ?? words.at(at)) === words.at(at);
  let [head, tail] = [0, 0];
  while (head < most && fitsAt(head)) head++;
  while (head + tail < most && fitsAt(-1 - tail)) tail++;
  return [...template.slice(0, head), REST, ...tail > 0 ? template.slice(-tail) : []];
}

const fits = (template: Template, words: string[]): boolean =>
  (template.includes(REST) || template.length === words.length) &&
  fixedIn(widened(template, words)) === fixedIn(template);

/** Takes out the line that is most like the template. */
function takeNearest(template: Template, lines: string[][]): string[] | undefined {
  const scores = lines.slice(0, WINDOW).map((words) =>
    words[0] === template[0] ? fixedIn(widened(template, words)) : 0
  );
  const best = Math.max(0, ...scores);
  return best > 0 ? lines.splice(scores.indexOf(best), 1)[0] : undefined;
}

export interface Differences {
  missing: string[];
  extra: string[];
  /** The first line that is out of its place, if the lines are the same and their order is not. */
  moved?: string;
  /** Whether the runs of the reference differ among themselves. */
  noisy: boolean;
}

export function differences([first = [], ...others]: string[][], run: string[]): Differences {
  const steady = others.reduce((lines, other) => besides(lines, besides(lines, other)), first);
  const spare = others.map((other) => besides(other, steady).map(wordsOf));
  const noisy = steady.length < first.length || spare.some(({ length }) => length > 0);
  const varying = besides(first, steady).map((line) => {
    let [template, always]: [Template, boolean] = [wordsOf(line), true];
    for (const lines of spare) {
      const partner = takeNearest(template, lines);
      if (partner) template = widened(template, partner);
      else always = false;
    }
    return { line, template, always };
  });
  const rest = besides(run, steady).map((line) => ({ line, words: wordsOf(line) }));
  const missing = besides(steady, run);
  for (const { line, template, always } of varying.sort((a, b) => fixedIn(b.template) - fixedIn(a.template))) {
    const at = rest.findIndex(({ words }) => fits(template, words));
    if (at >= 0) rest.splice(at, 1);
    else if (always) missing.push(line);
  }
  const extra = others.reduce((lines, other) => besides(lines, besides(other, steady)), rest.map(({ line }) => line));
  const once = new Set(
    [...Map.groupBy(steady, (line) => line)].filter(([, all]) => all.length === 1).map(([line]) => line),
  );
  const [order = [], ...orders] = [run, first, ...others].map((
    lines,
  ) => [...new Set(lines.filter((line) => once.has(line)))]);
  const isOrdered = missing.length === 0 && orders.every((it) => it.join("\n") === orders[0]?.join("\n"));
  return { missing, extra, moved: isOrdered ? order.find((line, at) => line !== orders[0]?.[at]) : undefined, noisy };
}
