import type { Deadline } from "../../../../cdp/deadline.ts";
import { ignore } from "../../../../cdp/errors.ts";
import type { Tab } from "../../../page/tab.ts";
import { isControl, isRecord, type Line } from "../../../snapshot/line.ts";
import { leadsOn } from "../each/pager.ts";
import { filled, type Inputs, matches } from "./pattern.ts";
import { pathOf } from "./sighting.ts";
import type { Expectation } from "../../../tools/automation/skill_format.ts";

// What a write has done to a page's list: a notice can say "Deleted" while the row is still there.

/** Each row's texts. */
type Rows = string[][];
export interface Listing {
  /** As the run last saw this page before a step. */
  before?: Rows;
  after: Rows;
  /** It goes on over other pages, where a row may be. */
  isPaged: boolean;
}

const AMOUNT = /^-?\d+([.,]\d+)?$/;
const LOOK_CHARS = 100_000;

/** Beside records, an item that is one text is a notice or the like. */
function rowsIn(lines: Line[]): Rows {
  const records = lines.filter(isRecord);
  const rows = records.length > 0 ? records : lines.filter(({ item }) => item.role === "listitem");
  return rows.map(({ item: { cells, text = "" } }) =>
    cells?.flat().map((part) => typeof part === "string" ? part : part.name || part.text || "") ?? [text]
  );
}

async function linesOf(tab: Tab, deadline: Deadline): Promise<Line[] | undefined> {
  if (tab.dialogs.pending) return undefined;
  return (await tab.observer.look({ chars: LOOK_CHARS }, deadline).catch(ignore))?.lines;
}

/** The rows that each page of a run has had. */
export class Lists {
  readonly #rows = new Map<string, Rows>();

  /** Before a step. Gives the page's lines. */
  async note(tab: Tab, deadline: Deadline): Promise<Line[]> {
    const lines = await linesOf(tab, deadline);
    if (lines) this.#rows.set(pathOf(tab.url), rowsIn(lines));
    return lines ?? [];
  }

  async compare(tab: Tab, deadline: Deadline): Promise<Listing> {
    const lines = await linesOf(tab, deadline) ?? [];
    const isPaged = lines.some((it) => isControl(it) && leadsOn(it));
    return { before: this.#rows.get(pathOf(tab.url)), after: rowsIn(lines), isPaged };
  }
}

/** Whether a cell is an amount as a page writes it: "1234.5" as "€1,234.50" or "1.234,50 €". */
function isAmount(typed: string, cell: string): boolean {
  const [, figure] = AMOUNT.test(typed) && /^\D{0,4}?(-?\d[\d.,\s']*)\D{0,4}$/.exec(cell.trim()) || [];
  const readings = figure ? [figure.replace(/[,\s']/g, ""), figure.replace(/[.\s']/g, "").replace(",", ".")] : [];
  return readings.some((it) => Number(it) === Number(typed.replace(",", ".")));
}

export function countIn(rows: Rows, has: string[], inputs: Inputs): number {
  const fits = (pattern: string, cell: string): boolean =>
    matches(pattern, inputs, cell) || isAmount(filled(pattern, inputs), cell);
  return rows.filter((row) => has.every((pattern) => row.some((cell) => fits(pattern, cell)))).length;
}

/** The row that a step has removed, added or edited. `picked` are the inputs by which the skill has found elements. */
export function changedRow({ before, after }: Listing, values: Inputs, picked: string[]): Expectation["row"] {
  if (!before) return undefined;
  const growth = (has: string[]): number => countIn(after, has, values) - countIn(before, has, values);
  const keys = picked.map((name) => `{{${name}}}`);
  // A page may write another date in another form than it was typed in, and a short figure may be there by chance.
  const isTelling = (value = ""): boolean => /\p{L}/u.test(value) || (AMOUNT.test(value) && value.length > 2);
  const inputs = Object.keys(values).filter((name) => picked.includes(name) || isTelling(values[name]))
    .map((name) => `{{${name}}}`);
  const [has] = after.map((row) => inputs.filter((it) => countIn([row], [it], values) > 0))
    .filter((its) => its.length > 0 && growth(its) === 1).sort((a, b) => b.length - a.length);
  // In a list that is full, or was filtered, the next input's row may well be on another page.
  if (has && after.length === before.length + 1) return { has, change: 1 };
  const isEdited = has?.some((it) => keys.includes(it)) && (after.length === before.length || has.length > 1);
  if (has && isEdited) return { has };
  const gone = keys.find((it) => growth([it]) === -1);
  return gone ? { has: [gone], change: -1 } : undefined;
}
