import Papa from "papaparse";
import { invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, quote } from "../../base/text.ts";
import { readText } from "../../policy/files.ts";

export interface Row {
  /** As a spreadsheet counts it. */
  number: number;
  /** By `keyOf` the input's name. */
  cells: Map<string, string>;
}

/** How far down the header may be, under a title. */
const TITLE_LINES = 20;

export const keyOf = (name: string): string => name.normalize("NFKC").trim().toLowerCase().replace(/[\s-]+/g, "_");

/** The rows under the line that names some of `inputs`, of which the `settled` are given otherwise. An error never quotes a row, as it may hold a password. */
export function readRows(path: string, inputs: string[], settled: string[] = []): Row[] {
  const known = new Set(inputs.map(keyOf));
  const hint = `Save it as CSV in UTF-8, with a header that names inputs: ${
    inputs.join(", ") || "the skills have none"
  }`;
  const refuse = (why: string): Error => invalid(`Cannot use the data file ${path}: ${why}`, hint);
  const lines = readText(path, LIMITS.testDataBytes, refuse).split(/\r\n|\r|\n/);
  const heads = lines.slice(0, TITLE_LINES).map((line) => Papa.parse<string[]>(line));
  const at = heads.findIndex(({ data: [cells] }) => cells?.some((cell) => known.has(keyOf(cell))));
  if (at < 0) throw refuse("no line at its top names an input");
  const { data: [names = [], ...body], errors: [error] } = Papa.parse<string[]>(lines.slice(at).join("\n"), {
    delimiter: heads[at]?.meta.delimiter,
  });
  if (error) throw refuse(`row ${at + (error.row ?? 0) + 1} has a quote that is not closed where it should be`);
  const keys = names.map(keyOf);
  const unknown = names.find((name) => name.trim() && !known.has(keyOf(name)));
  // While an input has no column, a strange one may be that input, misspelt.
  const lacking = inputs.find((name) => !keys.includes(keyOf(name)) && !settled.includes(name));
  if (unknown && lacking) {
    throw refuse(`the column ${quote(clip(unknown, 60))} is no input, and ${lacking} has no column`);
  }
  const twice = keys.find((key, index) => key && keys.indexOf(key) < index);
  if (twice) throw refuse(`it has two columns ${quote(twice)}`);

  const rows = body.flatMap((given, index): Row[] => {
    const [cells, number] = [given.map((cell) => cell.trim()), at + index + 2];
    if (cells.every((cell) => cell === "") || keys.every((key, column) => key === keyOf(cells[column] ?? ""))) {
      return [];
    }
    if (cells.some((cell, column) => cell && !keys[column])) {
      throw refuse(`row ${number} has a value under no header; quote one that holds the separator`);
    }
    if (keys.some((key, column) => key && column >= cells.length)) {
      throw refuse(`row ${number} has fewer cells than the header`);
    }
    return [{
      number,
      cells: new Map(keys.flatMap((key, column) => known.has(key) ? [[key, cells[column] as string]] : [])),
    }];
  });
  const last = [...rows.at(-1)?.cells.values() ?? []];
  if (rows.length > 1 && /^(grand )?(totals?|sum):?$/i.test(last[0] ?? "") && last.includes("")) {
    throw refuse(`row ${rows.at(-1)?.number} looks like a total; remove it, or move it up if it is a test`);
  }
  if (rows.length === 0) throw refuse("it has a header and no rows");
  return rows;
}
