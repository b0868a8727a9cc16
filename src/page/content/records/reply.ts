import type { Cursors, Held } from "../../../base/cursors.ts";
import { Failure } from "../../../base/errors.ts";
import { type Cut, cut, FOOTER_CHARS, whole } from "../../../base/paging.ts";
import { plural } from "../../../base/text.ts";
import { defuse, defuseJson } from "../markdown/parts.ts";
import { csvLine, type Records } from "./sheet.ts";

export interface RowsReply extends Cut {
  columns: string[];
  rows?: Record<string, string>[];
  table: Omit<Records, "columns" | "rows">;
}

const NOTE_CHARS = 120;

/** As many whole rows as fit. Each part is CSV or JSON by itself, unless a line after it says what it lacks. */
export function pageRecords<D extends { partial?: string }>(
  records: Records & { format: "csv" | "json"; data: D; complete: boolean },
  maxChars: number,
  cursors: Cursors,
  from = 0,
  given?: Held,
): RowsReply & D {
  const { columns, rows, format, data, complete, places, ...table } = records;
  const objectOf = (row: string[]): Record<string, string> =>
    Object.fromEntries(columns.map((name, index) => [name, row[index] ?? ""]));
  const lineOf = (row: string[]): string =>
    format === "csv" ? defuse(csvLine(row)) : defuseJson(JSON.stringify(objectOf(row)));
  const isVirtual = table.total === -1 || (table.total ?? 0) > rows.length;
  const head = format === "csv" ? lineOf(columns) : "[";
  const lines: string[] = [];
  let used = head.length + FOOTER_CHARS + (isVirtual || !complete ? NOTE_CHARS : 0) + (data.partial?.length ?? 0);
  while (from + lines.length < rows.length) {
    const line = lineOf(rows[from + lines.length] ?? []);
    if ((used += line.length + 2) > maxChars) break;
    lines.push(line);
  }
  if (lines.length === 0 && rows.length > 0) {
    throw new Failure("RESULT_TOO_LARGE", {
      message: `Cannot fit one row in ${maxChars} characters`,
      hint: `Give max_chars: ${used}`,
    });
  }
  const end = from + lines.length;
  const text = format === "csv" ? [head, ...lines].join("\n") : `[\n${lines.join(",\n")}\n]`;
  const footer = Math.min(lines.length, end - rows.length + (table.footer ?? 0));
  const part = {
    ...data,
    columns,
    rows: format === "json" ? rows.slice(from, end).map(objectOf) : undefined,
    table: { ...table, places: places?.slice(from, end), footer: footer > 0 ? footer : undefined },
  };
  if (end < rows.length) {
    const held = given ?? { chars: used / lines.length * rows.length };
    const cursor = cursors.add((chars) => pageRecords(records, chars, cursors, end, held), maxChars, held);
    return { ...part, ...cut(text, plural(rows.length - end, "more row"), cursor) };
  }
  if (data.partial) return { ...part, ...whole(`${text}\n... this may be only a part: ${defuse(data.partial)}`) };
  if (complete && !isVirtual) return { ...part, ...whole(text) };
  const note = complete
    ? `the page has drawn ${rows.length} of ${
      table.total === -1 ? "its" : table.total
    } rows; the template paginated_extract gets all`
    : "the page holds more than one read takes";
  return { ...part, ...whole(`${text}\n... ${note}`), truncated: true };
}
