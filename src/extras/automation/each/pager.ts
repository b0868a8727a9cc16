import { type Line, nodesOf } from "../../../snapshot/line.ts";
import { cellsOf, controlsOf, type Screen } from "./screen.ts";

// The controls that lead to the other rows of a list.

const icon = (side: string): string => `(chevron|arrow|angle|caret)[ _-]?(${side})|(${side})[ _-]?(chevron|arrow)`;
const named = (words: string, signs: string, icons: string): RegExp =>
  new RegExp(`^(\\W*((go to |show )?(the )?(${words})( page| results| \\d+)?|${icons})\\W*|[${signs}])$`, "i");
const NEXT = named("next|older( \\w+)?|weiter|suivante?|siguiente", "›>→❯▶", `${icon("right|forward")}|navigate next`);
const PREVIOUS = named("prev(ious)?|newer( \\w+)?|précédente?|anterior", "‹<←❮◀", `${icon("left")}|navigate before`);
const MORE =
  /^\W*((load|show|see|view) (\d+ )?(more|older)\b(?! (details|info|filters|options)).*|more( results)?\W*)$/i;
const NUMBER = /^(?:(?:go to )?page )?(\d{1,4})$/i;
const PAGES = /\bpage (\d+ )?(?:of|\/) (\d+)\b/i;
const RANGE = /(\d[\d,]*)\s*(?:[-–—]|to)\s*\d[\d,]* of (\d[\d,]*)/;
/** A control that is more boxes away from the list than this is another part's. */
const FARTHEST = 7;

const numberOf = ({ item }: Line): number => Number(NUMBER.exec(item.name)?.[1]);
const isWay = (line: Line): boolean => [NEXT, PREVIOUS, MORE].some((it) => it.test(line.item.name));

/** Whether it is a control for more of some list. */
export const leadsOn = (line: Line): boolean =>
  !line.item.states.disabled && (NEXT.test(line.item.name) || MORE.test(line.item.name) || numberOf(line) === 2);

export function isPagerLine(line: Line): boolean {
  const controls = controlsOf([line]);
  const isRest = (cell: string): boolean => /\d|…|\.\.|^\W+$|page|first|last/i.test(cell) && cell.length < 40;
  const rest = cellsOf(line, (it) => !isWay(it));
  if (!line.parts) return controls.some(isWay);
  if (line.element) return false;
  if (controls.length > 1 && controls.every((it) => numberOf(it) > 0) && rest.every(isRest)) return true;
  return controls.some(({ item }) => /\p{L}/u.test(item.name) && NEXT.test(item.name) || PREVIOUS.test(item.name)) &&
    rest.every(isRest);
}

export class Pager {
  readonly #controls: Line[];
  /** The first row that the page says it shows, and how many it says there are. */
  readonly from: number | undefined;
  readonly total: number | undefined;
  /** How many pages it says there are. */
  readonly pages: number | undefined;
  readonly isVirtual: boolean;

  /** `page` is its number as counted, for a pager that does not mark it. */
  constructor(screen: Screen, rows: Line[], readonly page: number) {
    const inRows = new Set(rows.flatMap((it) => screen.within(it)));
    const [last] = rows.slice(-1);
    const distance = (line: Line): number => last ? screen.distance(last, line) : Infinity;
    const near = screen.lines.filter((it) => !inRows.has(it) && distance(it) <= FARTHEST).reverse()
      .sort((a, b) => distance(a) - distance(b));
    this.#controls = controlsOf(near).filter(({ item }) => /^(link|button|item|listitem|menuitem)$/.test(item.role));
    const [, from, total] = near.map((it) => RANGE.exec(cellsOf(it).join(" "))).find(Boolean) ?? [];
    const drawn = screen.lines.flatMap(nodesOf).find((it) => it.item.states.rows && rows.some((row) => isIn(row, it)));
    const { rows: counted } = drawn?.item.states ?? {};
    const figure = (text?: string): number | undefined => text ? Number(text.replaceAll(",", "")) : undefined;
    this.isVirtual = counted !== undefined;
    this.from = figure(from);
    this.pages = figure(near.map((it) => PAGES.exec(cellsOf(it).join(" "))).find(Boolean)?.[2]);
    // Grids differ over whether they count their header.
    this.total = figure(total) ?? (counted && !counted.estimated ? counted.total - 1 : undefined);
  }

  #named(...names: RegExp[]): Line | undefined {
    return names.map((name) => this.#controls.find(({ item }) => name.test(item.name))).find(Boolean);
  }

  #numbered(number: number): Line | undefined {
    return this.#controls.find((it) => numberOf(it) === number);
  }

  /** The page's number, if there are numbers: the marked one, or the one that is no control. */
  get #current(): number {
    const numbers = this.#controls.filter((it) => numberOf(it) > 0);
    const marked = numbers.find(({ item: { states } }) => states.current || states.selected || states.disabled);
    if (marked) return numberOf(marked);
    const gap = numbers.map((it) => numberOf(it) - 1).find((it) =>
      it > 0 && !this.#numbered(it) && (it === 1 || this.#numbered(it - 1))
    );
    return gap ?? this.page;
  }

  get more(): Line | undefined {
    return usable(this.#named(MORE));
  }

  /** It may be disabled. */
  get next(): Line | undefined {
    const isPaged = this.#numbered(1) || this.#current === 1 || this.page > 1;
    return this.#named(NEXT) ?? (isPaged ? this.#numbered(this.#current + 1) : undefined) ?? this.#named(/^(»|>>)$/);
  }

  /** Whether it says that this is the first page. */
  get isFirst(): boolean {
    const { current, selected, disabled } = this.#numbered(1)?.item.states ?? {};
    return !!(this.from === 1 || current || selected || disabled || this.#named(PREVIOUS)?.item.states.disabled);
  }

  get marksEnds(): boolean {
    return !!this.#named(PREVIOUS)?.item.states.disabled;
  }

  /** What leads towards the first page. */
  get back(): Line | undefined {
    if (this.isFirst) return undefined;
    return usable(this.#named(/^\W*first( page)?$/i) ?? this.#numbered(1) ?? this.#named(PREVIOUS, /^(«|<<)$/));
  }
}

function isIn({ outer }: Line, box: Line): boolean {
  return !!outer && (outer.key === box.key || isIn(outer, box));
}

export const usable = (line: Line | undefined): Line | undefined => line?.item.states.disabled ? undefined : line;
