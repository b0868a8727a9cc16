import Papa from "papaparse";
import type { Part } from "../markdown/parts.ts";

export interface Records {
  columns: string[];
  /** Each has a cell for every column. */
  rows: string[][];
  selector?: string;
  /** How many rows a grid says that it has, drawn or not. -1: it does not know. */
  total?: number;
  /** The place of each row among those. */
  places?: number[];
  /** How many of the last rows are the footer. */
  footer?: number;
  /** From the top of the first row to that of the last, in pixels. */
  height: number;
}

const NUMBER = String.raw`[-+]?\p{Sc}?\d[\d.,' ]*(e[-+]?\d+)?\s?[%\p{Sc}]?`;
const FORMULA = new RegExp(String.raw`^(?!(${NUMBER}|-)$)[-+=@\t\r＝＋－＠]`, "iu");

/** One line of CSV, in which a cell that a spreadsheet would run is text. */
export const csvLine = (cells: string[]): string =>
  Papa.unparse([cells], { escapeFormulae: FORMULA, quotes: cells.length === 1 && cells[0] === "" });

export const topOf = (part: Part | undefined): number => part?.measure?.top ?? 0;

/** Names that can be keys: none is empty, and no two are alike. */
export function distinct(names: string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((given, index) => {
    const stem = given || `column ${index + 1}`;
    let name = stem;
    while (counts.has(name)) name = `${stem} ${counts.set(stem, (counts.get(stem) ?? 1) + 1).get(stem)}`;
    counts.set(name, 1);
    return name;
  });
}
