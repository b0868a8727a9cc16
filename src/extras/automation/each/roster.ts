import type { Line } from "../../../snapshot/line.ts";
import { overlap } from "../templates/row_collector.ts";
import { cellsOf, controlsOf, type Screen } from "./screen.ts";

// The rows that the list had before any was opened. Only those are visited, so a row that steps have edited, copied
// or moved is never taken for one that is still to do.

export interface Row {
  key: string;
  cells: string[];
  page: number;
  ref?: string;
  isWanted: boolean;
  isDone?: boolean;
  /** It has left the list, and a row that reads the same is another. */
  isGone?: boolean;
}

const AGE = /\b(just now|(\d+|an?) ?[a-z]+ ago)\b/gi;

/** Buttons come and go with the pointer. */
function namesOf(screen: Screen, line: Line): string[] {
  const lines = screen.within(line);
  const texts = lines.flatMap((it) => cellsOf(it, ({ item }) => item.role === "link"));
  return texts.length > 0 ? texts : lines.flatMap((it) => cellsOf(it));
}

export function keyOf(screen: Screen, line: Line): string {
  const controls = controlsOf(screen.within(line));
  const values = controls.flatMap(({ item }) => item.states.value ?? []);
  const urls = controls.flatMap(({ item }) => item.states.url?.replace(/.*#$/, "") ?? []);
  return `${[...namesOf(screen, line), ...values].join("|").replace(AGE, "")}\n${urls.join(" ")}`;
}

const withoutFigures = (key: string): string => key.replace(/\n.*/, "").replace(/[-+\d.,]+/g, "");
const refOf = (screen: Screen, line: Line): string | undefined => controlsOf(screen.within(line))[0]?.element?.ref;

export class Roster {
  readonly rows: Row[] = [];
  #last: string[] = [];

  get wanted(): Row[] {
    return this.rows.filter((it) => it.isWanted);
  }

  get pending(): Row[] {
    return this.wanted.filter((it) => !it.isDone);
  }

  /** Adds the rows that are new since the last screen, and says how many it had too. */
  enlist(screen: Screen, lines: Line[], page: number, isWanted: (line: Line) => boolean): number {
    const keys = lines.map((it) => keyOf(screen, it));
    const hasGrown = keys.length > this.#last.length && this.#last.every((key, at) => key === keys[at]);
    // Two pages may well have a row alike.
    const known = hasGrown || this.rows.at(-1)?.page === page ? overlap(this.#last, keys) : 0;
    lines.forEach((line, at) => {
      const row = { key: keys[at] as string, cells: namesOf(screen, line), page, ref: refOf(screen, line) };
      if (at >= known) this.rows.push({ ...row, isWanted: isWanted(line) });
    });
    this.#last = keys;
    return known;
  }

  /** Which row each line is: by its ref, by what it reads, or by that without its figures if it stands where it did. */
  identify(screen: Screen, lines: Line[], page: number): Map<Row, Line> {
    const live = this.rows.filter((it) => !it.isGone);
    const [byKey, byWords] = [Map.groupBy(live, (it) => it.key), Map.groupBy(live, (it) => withoutFigures(it.key))];
    const byRef = new Map(live.map((it) => [it.ref ?? "", it]));
    const keys = lines.map((it) => keyOf(screen, it));
    const anchor = keys.findIndex((key) => byKey.get(key)?.length === 1);
    let expected = anchor < 0
      ? live.findIndex((it) => it.page === page)
      : live.indexOf(byKey.get(keys[anchor] as string)?.[0] as Row) - anchor;
    const found = new Map<Row, Line>();
    lines.forEach((line, at) => {
      const key = keys[at] as string;
      const isFree = (row: Row | undefined): boolean => !!row && !found.has(row);
      const away = (row: Row): number => Math.abs(live.indexOf(row) - expected);
      const same = byKey.get(key)?.filter(isFree).sort((a, b) => away(a) - away(b)) ?? [];
      const held = byRef.get(refOf(screen, line) ?? "none");
      const [like, rival] = byWords.get(withoutFigures(key)) ?? [];
      const isInPlace = !rival && like === live[expected] && !keys.includes(like?.key ?? "");
      const isHeld = held && (held.isDone || same.includes(held) || same.length === 0);
      const row = [isHeld ? held : undefined, same[0], isInPlace ? like : undefined].find(isFree);
      expected = (row ? live.indexOf(row) : expected) + 1;
      if (row) found.set(Object.assign(row, { ref: refOf(screen, line) }), line);
    });
    return found;
  }

  /** If one of some rows that read alike has gone from among the same neighbours, it is the one that was visited. */
  noteIfGone(row: Row, before: string[], after: string[]): void {
    const count = (keys: string[]): number => keys.filter((it) => it === row.key).length;
    if (count(after) !== count(before) - 1 || !before.every((it) => it === row.key || after.includes(it))) return;
    if (before.length === 1 && after.length > 1) return;
    row.isGone = true;
    // The page may have passed the first one's elements on to the next.
    for (const twin of this.rows) if (twin.key === row.key) twin.ref = undefined;
  }
}
