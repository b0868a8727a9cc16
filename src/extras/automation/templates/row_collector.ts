import type { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import type { Reply } from "../../../dispatch/tool.ts";
import type { Position } from "../../../injected/action/scrolling.ts";
import type { ListMemory } from "../../../page/content/records/cards.ts";
import type { RowsReply } from "../../../page/content/records/reply.ts";
import type { Ask } from "../runs/driver.ts";
import type { ListWatch } from "./list_watch.ts";

export type Row = Record<string, string>;

type Drawn = RowsReply["table"] & { columns: string[]; rows: Row[]; keys: string[] };

/** Of what is drawn, how far one scroll goes. The rest is drawn again, and shows that nothing was skipped. */
const STRIDE = 0.6;
const LEAST_PIXELS = 300;
const SHORTEST_STRIDE = 0.05;

/** Rows gain empty cells when later ones bring new columns. */
const keyOf = (row: Row): string => JSON.stringify(Object.values(row).filter(Boolean));

/** Whether two pages' records may be of one list. Any bullet has a column called "text". */
function isAlike({ columns: before }: Drawn, { columns: now }: Drawn): boolean {
  if (before.length === now.length && (now.length > 1 || now[0] === before[0])) return true;
  return now.some((name) => name !== "text" && before.includes(name));
}

/** How many of the last of `before` are the first of `now`. */
export function overlap(before: string[], now: string[]): number {
  for (let count = Math.min(before.length, now.length); count > 0; count--) {
    if (now.values().take(count).every((key, index) => key === before[before.length - count + index])) return count;
  }
  return 0;
}

/** Takes each row of a list once, though the page draws some of them again. */
export class RowCollector {
  count = 0;
  /** Whether it has scrolled as often as it may, and the list went on. */
  isCut = false;
  /** Why the latest read that found no list did not. */
  absence: Failure | undefined;
  readonly memory: ListMemory = {};
  #mayHaveSkipped = false;
  #hasStrayed = false;
  #scrolled = false;
  #last: Drawn | undefined;
  #now: Drawn | undefined;

  constructor(
    readonly ask: Ask,
    readonly watch: ListWatch,
    readonly list: string | undefined,
    readonly mostScrolls: number,
  ) {}

  /** Why the rows may not be all. */
  get lacking(): string | undefined {
    const total = this.#last?.total ?? 0;
    if (this.isCut) return "The list goes on for more screens than maxPages";
    if (this.#mayHaveSkipped) return "The list jumped while it was scrolled, so rows may be missing";
    if (this.#hasStrayed) return "A later page shows something else in place of the list";
    // Grids differ over whether they count their header.
    return this.#scrolled && total > this.count + 1 ? `The list says that it has ${total} rows` : undefined;
  }

  /** Reads the page, and says whether it has rows that have not been taken. */
  async look(): Promise<boolean> {
    this.#now = await this.#read();
    return this.#fresh().length > 0;
  }

  get #isStray(): boolean {
    return !!this.#last?.rows.length && !!this.#now?.rows.length && !isAlike(this.#last, this.#now);
  }

  #fresh(): Row[] {
    if (this.#isStray) return [];
    const [before, now] = [this.#last, this.#now];
    // Only a list that has grown repeats its rows. Two pages may well have a row alike.
    const hasGrown = before?.keys.every((key, index) => key === now?.keys[index]);
    return now?.rows.slice(hasGrown ? before?.keys.length : 0) ?? [];
  }

  /** The rows of the latest look that the page before did not have. Undefined if it found no list. */
  async take(scrolls: boolean): Promise<Row[] | undefined> {
    const [first, rows] = [this.#now, this.#fresh()];
    if (!first) return undefined;
    this.#hasStrayed ||= this.#isStray;
    if (this.#isStray) return [];
    this.#last = first;
    this.memory.taken = this.memory.latest;
    this.#scrolled = scrolls;
    if (scrolls || first.total === -1 || (first.total ?? 0) > first.rows.length) await this.#scroll(first, rows);
    this.count += rows.length;
    return rows;
  }

  async #read(): Promise<Drawn | undefined> {
    const asked = { format: "json", selector: this.list, largest: true, max_chars: LIMITS.maxChars };
    const reply = await this.ask("browser_read", asked).catch((failure: Failure) => {
      if (failure.code !== "ELEMENT_NOT_FOUND") throw failure;
      this.absence = failure;
    }) as RowsReply | undefined;
    const rows = reply?.rows?.slice(0, -(reply.table.footer ?? 0) || undefined) ?? [];
    // Cards gain their group once a second one is drawn.
    const steady = this.memory.latest ? rows.map((row) => ({ ...row, group: "" })) : rows;
    const keys = steady.map((row, index) => `${reply?.table.places?.[index] ?? ""}${keyOf(row)}`);
    return reply && { ...reply.table, columns: reply.columns, rows, keys };
  }

  async #scrollBy(selector: string | undefined, dy: number): Promise<number> {
    const { from, to } = await this.ask("browser_scroll", { selector, dy }) as Reply & Record<"from" | "to", Position>;
    return to.y - from.y;
  }

  /** A page asks for more as its end comes into view, so leaving the end and coming back asks again. */
  async #goesOn({ keys }: Drawn, selector: string | undefined, dy: number): Promise<boolean> {
    const hasMore = async (): Promise<boolean> => {
      const now = (await this.#read())?.keys ?? keys;
      return now.length > keys.length || now.at(-1) !== keys.at(-1);
    };
    const ask = async (): Promise<boolean> => {
      await this.#scrollBy(selector, -await this.#scrollBy(selector, -dy));
      return true;
    };
    return await this.watch.take({ ask, hasMore, vacancy: "some", isAsked: true });
  }

  async #scroll(first: Drawn, rows: Row[]): Promise<void> {
    let [last, stride] = [first, STRIDE];
    for (let screens = 1; screens < Math.max(this.mostScrolls, this.#scrolled ? 0 : LIMITS.listPages);) {
      const selector = this.list ?? last.selector;
      const dy = Math.round(Math.max(last.height, LEAST_PIXELS) * stride);
      const moved = await this.#scrollBy(selector, dy);
      const now = await this.#read() ?? last;
      const { places: old = [] } = last;
      const known = now.places && old.length > 0
        ? now.places.filter((place) => place <= (old.at(-1) ?? 0)).length
        : overlap(last.keys, now.keys);
      const follows = known > 0 || last.rows.length === 0 || now.places?.[0] === (old.at(-1) ?? NaN) + 1;
      if (!follows && stride > SHORTEST_STRIDE && moved > 0) {
        await this.#scrollBy(selector, -moved);
        stride /= 2;
        continue;
      }
      this.#mayHaveSkipped ||= !follows;
      if (known === now.rows.length && moved === 0 && !await this.#goesOn(now, selector, dy)) return;
      if (known < now.rows.length) await this.watch.noteRows();
      for (const row of now.rows.slice(known)) rows.push(row);
      if (known < now.rows.length) screens++;
      this.#last = last = now;
    }
    this.isCut = true;
  }
}
