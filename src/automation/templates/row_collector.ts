import type { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { RowsReply } from "../../page/content/records/reply.ts";
import type { Ask } from "../runs/driver.ts";

export type Row = Record<string, string>;

type Drawn = RowsReply["table"] & { rows: Row[]; keys: string[] };

/** Of what is drawn, how far one scroll goes. The rest is drawn again, and shows that nothing was skipped. */
const STRIDE = 0.6;
const LEAST_PIXELS = 300;
const SHORTEST_STRIDE = 0.05;

/** Rows gain empty cells when later ones bring new columns. */
const keyOf = (row: Row): string => JSON.stringify(Object.values(row).filter(Boolean));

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
  #mayHaveSkipped = false;
  #scrolled = false;
  #last: Drawn | undefined;

  constructor(readonly ask: Ask, readonly list: string | undefined, readonly mostScrolls: number) {}

  /** Why the rows may not be all. */
  get lacking(): string | undefined {
    const total = this.#last?.total ?? 0;
    if (this.isCut) return "The list goes on for more screens than maxPages";
    if (this.#mayHaveSkipped) return "The list jumped while it was scrolled, so rows may be missing";
    // Grids differ over whether they count their header.
    return this.#scrolled && total > this.count + 1 ? `The list says that it has ${total} rows` : undefined;
  }

  /** The rows that the last page did not have. Undefined if this has no list. */
  async take(scrolls: boolean): Promise<Row[] | undefined> {
    const [before, first] = [this.#last, await this.#read()];
    if (!first) return undefined;
    // Only a list that has grown repeats its rows. Two pages may well have a row alike.
    const hasGrown = before && before.keys.every((key, index) => key === first.keys[index]);
    const rows = first.rows.slice(hasGrown ? before.keys.length : 0);
    this.#last = first;
    this.#scrolled = scrolls;
    if (scrolls || first.total === -1 || (first.total ?? 0) > first.rows.length) await this.#scroll(first, rows);
    this.count += rows.length;
    return rows;
  }

  async #read(): Promise<Drawn | undefined> {
    const asked = { format: "json", selector: this.list, largest: true, max_chars: LIMITS.maxChars };
    const reply = await this.ask("browser_read", asked).catch((failure: Failure) => {
      if (failure.code !== "ELEMENT_NOT_FOUND" || this.list) throw failure;
    }) as RowsReply | undefined;
    const rows = reply?.rows?.slice(0, -(reply.table.footer ?? 0) || undefined) ?? [];
    const keys = rows.map((row, index) => `${reply?.table.places?.[index] ?? ""}${keyOf(row)}`);
    return reply && { ...reply.table, rows, keys };
  }

  async #scroll(first: Drawn, rows: Row[]): Promise<void> {
    let [last, stride] = [first, STRIDE];
    for (let screens = 1; screens < Math.max(this.mostScrolls, this.#scrolled ? 0 : LIMITS.listPages);) {
      const selector = this.list ?? last.selector;
      const dy = Math.round(Math.max(last.height, LEAST_PIXELS) * stride);
      const { from, to } = await this.ask("browser_scroll", { selector, dy }) as Record<string, unknown> as Record<
        "from" | "to",
        { y: number }
      >;
      const now = await this.#read() ?? last;
      const { places: old = [] } = last;
      const known = now.places && old.length > 0
        ? now.places.filter((place) => place <= (old.at(-1) ?? 0)).length
        : overlap(last.keys, now.keys);
      const follows = known > 0 || last.rows.length === 0 || now.places?.[0] === (old.at(-1) ?? NaN) + 1;
      if (!follows && stride > SHORTEST_STRIDE && to.y > from.y) {
        await this.ask("browser_scroll", { selector, dy: from.y - to.y });
        stride /= 2;
        continue;
      }
      this.#mayHaveSkipped ||= !follows;
      if (known === now.rows.length && to.y === from.y) return;
      for (const row of now.rows.slice(known)) rows.push(row);
      if (known < now.rows.length) screens++;
      this.#last = last = now;
    }
    this.isCut = true;
  }
}
