import { Failure } from "../../../base/errors.ts";
import { clip, quote, squash } from "../../../base/text.ts";
import { isControl, isDialog, type Line, nodesOf, outerOf } from "../../../snapshot/line.ts";
import { isDataRow } from "../../../snapshot/map.ts";
import { openersOf } from "./openers.ts";
import { isPagerLine } from "./pager.ts";
import { cellsOf, patternOf, type Screen } from "./screen.ts";

// Which lines of a screen are the list that is meant.

const ROW_ROLES = /^(link|item|row|option|treeitem|listitem|article|button|Disclosure.*)$/;
/** A bar with spaces round it parts the cells of one row. */
const EITHER = /(?<=[^\s|])\|(?=[^\s|])/;
const WRAPPERS = /^(heading|listitem|article)$/;
/** A heading like these only parts one list by date or by letter. */
const DIVIDER =
  /^(\p{L}|today|yesterday|tomorrow|earlier|older|(this|last|next) \w+|\w+day|.*\b(19|20)\d\d|\w+ \d\d?)$/iu;

const headingOf = (screen: Screen, row: Line): Line | undefined =>
  screen.lines.slice(0, screen.lines.indexOf(row)).findLast(({ item }) => item.role === "heading");

function mayBeRow(screen: Screen, line: Line): boolean {
  const isHeader = screen.path(line)[0]?.children.some((id) =>
    screen.tab.observer.lastCapture(line.handle.doc)?.tree.nodes.get(id)?.role === "columnheader"
  );
  if (isHeader || isPagerLine(line) || (screen.isBarred && !outerOf(line, isDialog))) return false;
  return !!line.parts || (ROW_ROLES.test(line.item.role) && (isControl(line) || line.isParent));
}

/** The runs of like rows. Another box, or a heading with its own box, starts another. */
function runsOf(screen: Screen): Line[][] {
  const runs: Line[][] = [];
  const open = new Map<string, { run: Line[]; heading?: Line }>();
  let heading: Line | undefined;
  for (const line of screen.lines) {
    if (line.item.role === "heading" && !line.isParent && !line.outer?.element && !DIVIDER.test(line.words)) {
      heading = line;
    }
    if (!mayBeRow(screen, line)) continue;
    const box = outerOf(line, ({ item }) => !WRAPPERS.test(item.role));
    const kind = `${screen.shape(line)} ${box?.key}`;
    const known = open.get(kind);
    const last = known?.run.at(-1);
    const isApart = last && screen.distance(last, line) > (known?.heading === heading ? 4 : 1);
    const run = known && !isApart ? known.run : runs[runs.push([]) - 1] as Line[];
    run.push(line);
    open.set(kind, { run, heading });
  }
  // A bar of titles may be drawn just as the rows under it are.
  const isDead = (line: Line): boolean => screen.within(line).flatMap(nodesOf).every((it) => !isControl(it));
  return runs.map((run) => run.slice(Number(isDead(run[0] as Line) && !run.every(isDead))));
}

/** A card that is too long for one line is known by its title's link, and has all that is in its own box. */
function cardOf(screen: Screen, row: Line): Line[] {
  const isTitle = (line: Line): boolean => line.item.role === "link" && line.outer?.item.role === "heading";
  if (!isTitle(row)) return screen.within(row);
  const titles = screen.lines.filter(isTitle);
  const at = titles.indexOf(row);
  const reach = Math.min(...[titles[at - 1], titles[at + 1]].map((it) => it ? screen.distance(row, it) : Infinity));
  return reach === Infinity ? [row] : screen.lines.filter((it) => screen.distance(row, it) < reach);
}

export class List {
  readonly #shape: string;
  readonly heading: string | undefined;
  /** Its rows on the screen on which it was chosen. */
  readonly first: Line[];
  readonly #text: RegExp[] | undefined;
  /** What the rows of the page's other lists read. A menu may have the shape of the list, and outlast it. */
  readonly #foreign = new Set<string>();
  /** The first row of each other list that might have been meant. */
  readonly rivals: Line[];

  constructor(screen: Screen, rows: string, open: string | undefined) {
    const runs = runsOf(screen);
    const ref = /^@?(e\d+)$/.exec(rows)?.[1];
    this.#text = ref ? undefined : squash(rows).split(EITHER).map((it) => patternOf(it, true));
    const opens = (row: Line): boolean => openersOf(screen, row, [], open).length > 0;
    const holds = (row: Line): boolean =>
      ref
        ? screen.within(row).flatMap(nodesOf).some(({ element }) => element?.ref === ref)
        : this.isWanted(screen, row);
    const ranked = runs.map((run) => {
      const held = run.filter(holds);
      // A ref's row is the one that has others like it. Text may be only on a later page of the page's main list.
      const count = ref ? Math.min(1, held.length) * run.length : held.filter(opens).length * 1000 + held.length;
      return { run, held, count, size: run.filter(opens).flatMap((it) => cellsOf(it)).join("").length };
    }).sort((a, b) => b.count - a.count || b.size - a.size);
    const [best, ...others] = ranked;
    const first = best?.held[0] ?? best?.run[0];
    if (!best || !first || (ref && best.count === 0)) throw noRows(rows);
    this.#shape = screen.shape(first);
    this.heading = headingOf(screen, best.run[0] as Line)?.words;
    const isMissed = ({ run, held }: typeof best): boolean =>
      ref
        ? run.some((it) => screen.shape(it) === this.#shape && it.item.role === first.item.role && opens(it))
        : held.some((it) => opens(it) && (screen.shape(it) === this.#shape || isDataRow(it) && cellsOf(it).length > 3));
    this.first = this.rowsOn(screen, (it) => best.run.includes(it));
    const own = new Set(this.first.flatMap((it) => screen.within(it)));
    for (const line of runs.flat()) if (!own.has(line)) this.#foreign.add(line.words);
    this.rivals = others.filter(isMissed).map(({ run, held }) => held[0] ?? run[0] as Line).filter((it) =>
      !own.has(it)
    );
  }

  isWanted(screen: Screen, row: Line): boolean {
    const text = cardOf(screen, row).flatMap((it) => cellsOf(it)).join(" | ");
    return this.#text?.some((it) => it.test(text)) ?? true;
  }

  /** Text names rows under any heading. A ref names one run, which is known by `isKnown`, or else by its heading. */
  rowsOn(screen: Screen, isKnown: (row: Line) => boolean): Line[] {
    const isForeign = (run: Line[]): boolean => !run.some(isKnown) && run.some((it) => this.#foreign.has(it.words));
    const like = runsOf(screen).filter((run) => run[0] && screen.shape(run[0]) === this.#shape && !isForeign(run));
    const score = (run: Line[]): number =>
      run.filter(isKnown).length * 1e6 + Number(headingOf(screen, run[0] as Line)?.words === this.heading) * 1e5 +
      run.length;
    const [best = []] = like.toSorted((a, b) => score(b) - score(a));
    const belongs = (run: Line[]): boolean =>
      run === best || (!!this.#text && run.some((it) => this.isWanted(screen, it)));
    return like.filter(belongs).flat();
  }
}

export function noRows(rows: string): Failure {
  const what = /^@?e\d+$/.test(rows) ? `a list with ${rows} in one of its rows` : `a row with ${quote(clip(rows, 80))}`;
  return new Failure("ELEMENT_NOT_FOUND", {
    message: `Cannot find ${what}`,
    hint: "Give text that the rows themselves show, or the present ref of one row for its whole list",
    outcome: "not_done",
  });
}
