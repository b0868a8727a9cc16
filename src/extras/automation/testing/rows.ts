import { chardet } from "jschardet";
import Papa from "papaparse";
import { decodeText } from "../../../base/decode.ts";
import { invalid } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { clip, quote } from "../../../base/text.ts";
import { readText } from "../../../policy/files.ts";

export interface Row {
  /** As a spreadsheet counts it. */
  number: number;
  /** By the input's name. */
  cells: Map<string, string>;
}

/** How far down the header may be, under a title. */
const TITLE_LINES = 20;

/** A few names are too little to tell one code page from another, so there is only one to choose. */
const ENCODINGS = { includeEncodings: ["ascii", "utf-8", "windows-1252"], maxBytes: LIMITS.testDataBytes };

/** What Cyrillic, Japanese or Polish becomes when it is read as Western. */
const GARBLED = /\P{ASCII}{4}|\p{L}[£¥³¹¿¾¼]\p{Ll}|£\p{Ll}{2}/u;

const keyOf = (name: string): string => name.normalize("NFKC").trim().toLowerCase().replace(/[\s-]+/g, "_");

/** `above` is the number of lines before `text`. */
function recordsOf(
  text: string,
  delimiter: string,
  above: number,
  refuse: (why: string) => Error,
): { number: number; cells: string[] }[] {
  // People put spaces around a quoted value, whose quotes would then be read as text.
  const spaces = `[^\\S\n${delimiter}]*`;
  const padded = new RegExp(`(^|[\n${delimiter}])${spaces}((?:"[^"]*")+)${spaces}`, "g");
  const { data, errors: [error] } = Papa.parse<string[]>(text.replace(padded, "$1$2"), { delimiter, newline: "\n" });
  if (error) throw refuse(`row ${above + (error.row ?? 0) + 1} has a quote that is not closed where it should be`);
  return data.map((cells, at) => ({ number: above + at + 1, cells: cells.map((cell) => cell.trim()) }));
}

/** The rows under the line that names some of `inputs`, of which the `settled` are given otherwise. An error never quotes a row, as it may hold a password. */
export function readRows(path: string, inputs: string[], settled: string[] = []): { rows: Row[]; skipped: string[] } {
  const known = new Set(inputs.map(keyOf));
  const hint = `Save it as CSV in UTF-8, with a header that names inputs: ${
    inputs.join(", ") || "the skills have none"
  }`;
  const refuse = (why: string): Error => invalid(`Cannot use the data file ${path}: ${why}`, hint);
  const skipped: string[] = [];
  let encoding: string | null = null;
  const text = readText(path, LIMITS.testDataBytes, refuse, (bytes) => {
    ({ encoding } = chardet.detect(bytes, ENCODINGS));
    return decodeText(bytes, encoding ?? undefined);
  });
  if (encoding === "Windows-1252") {
    if (GARBLED.test(text)) throw refuse("it is in a code page other than UTF-8 and Windows-1252");
    skipped.push(`other code pages for ${path}, which is not UTF-8 and was read as ${encoding}`);
  }
  const lines = text.split(/\r\n|\r|\n/);
  const heads = lines.slice(0, TITLE_LINES).map((line) => Papa.parse<string[]>(line));
  const at = heads.findIndex(({ data: [cells] }) => cells?.some((cell) => known.has(keyOf(cell.replaceAll('"', "")))));
  if (at < 0) throw refuse("no line at its top names an input");
  if (lines.slice(0, at).join("").trim()) skipped.push(`what is above row ${at + 1} of ${path}, its header`);
  const [header, ...body] = recordsOf(lines.slice(at).join("\n"), heads[at]?.meta.delimiter ?? ",", at, refuse);
  const names = header?.cells ?? [];
  const keys = names.map(keyOf);
  const strange = names.filter((name) => name && !known.has(keyOf(name))).map((name) => quote(clip(name, 60)));
  // While an input has no column, a strange one may be that input, misspelt.
  const lacking = inputs.find((name) => !keys.includes(keyOf(name)) && !settled.includes(name));
  if (strange[0] && lacking) {
    throw refuse(`the column ${strange[0]} is no input, and ${lacking} has no column`);
  }
  const twice = keys.find((key, index) => key && keys.indexOf(key) < index);
  if (twice) throw refuse(`it has two columns ${quote(twice)}`);

  const columns = inputs.map((name) => [name, keys.indexOf(keyOf(name))] as const).filter(([, at]) => at >= 0).sort((
    a,
    b,
  ) => a[1] - b[1]);
  const rows = body.flatMap(({ number, cells }): Row[] => {
    if (cells.every((cell) => cell === "")) return [];
    if (cells.join("") === "```" || keys.every((key, column) => key === keyOf(cells[column] ?? ""))) {
      skipped.push(`row ${number} of ${path}, which repeats the header or ends a code block`);
      return [];
    }
    if (cells.some((cell, column) => cell && !keys[column])) {
      throw refuse(`row ${number} has a value under no header; quote one that holds the separator`);
    }
    if (keys.some((key, column) => key && column >= cells.length)) {
      throw refuse(`row ${number} has fewer cells than the header`);
    }
    return [{ number, cells: new Map(columns.map(([name, column]) => [name, cells[column] as string])) }];
  });
  const last = [...rows.at(-1)?.cells.values() ?? []];
  if (rows.length > 1 && /^(grand )?(totals?|sum):?$/i.test(last[0] ?? "") && last.includes("")) {
    throw refuse(`row ${rows.at(-1)?.number} looks like a total; remove it, or move it up if it is a test`);
  }
  if (rows.length === 0) throw refuse("it has a header and no rows");
  return { rows, skipped: [...skipped, ...strange.map((name) => `the column ${name} of ${path}, which is no input`)] };
}
