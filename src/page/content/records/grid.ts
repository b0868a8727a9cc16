import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { squash } from "../../../base/text.ts";
import { descendants, type Part } from "../markdown/parts.ts";
import { dataTable, gather, isHeader } from "../markdown/table.ts";
import { cellText, distinct, type Records, topOf } from "./sheet.ts";

interface Row {
  part: Part;
  cells: Part[];
}

const rowsOf = (table: Part): Row[] =>
  gather(table, "row", []).map((part) => ({ part, cells: gather(part, "cell", []) }))
    .filter(({ cells }) => cells.length > 0);

/** The cell that lies in each place. */
function layOut(rows: Row[]): (Part | undefined)[][] {
  const lines = rows.map((): (Part | undefined)[] => []);
  let area = 0;
  rows.forEach(({ cells }, index) => {
    let column = 0;
    for (const cell of cells) {
      if (cell.number) column = Math.min(cell.number, LIMITS.tableColumns) - 1;
      while (lines[index]?.[column]) column++;
      const [across, down] = cell.span ?? [1, 1];
      for (const line of lines.slice(index, index + down)) {
        if ((area += across) > LIMITS.tableCells) throw tooLarge();
        for (let at = column; at < column + across; at++) line[at] ??= cell;
      }
      column += across;
    }
  });
  return lines;
}

const tooLarge = (): Failure =>
  new Failure("LIMIT_EXCEEDED", {
    message: `Cannot read a table of more than ${LIMITS.tableCells} cells`,
    hint: "Read it as markdown",
  });

/** A cell with no text may show its value as a picture. */
function textOf(cell: Part): string {
  const labels = (): string[] => descendants(cell).flatMap(({ kind, label }) => kind === "image" && label ? label : []);
  return cellText(cell.children) || labels().join(" ");
}

/** A table's rows, unless it only lays the page out. */
export function gridOf(table: Part): Records | undefined {
  const all = rowsOf(table);
  const isHeaded = ({ part, cells }: Row): boolean =>
    part.role === "header" || (cells.some(isHeader) && cells.every((it) => isHeader(it) || !textOf(it)) &&
      (cells.slice(1).some(isHeader) || cells.length === 1));
  const headed = all.findIndex((row) => !isHeaded(row));
  const heads = headed < 0 ? all.length : headed;
  if (all.length === 0 || (heads === 0 && !dataTable(table))) return undefined;
  const lines = layOut(all);
  const used = new Set<number>();
  // A cell that spans a hundred columns means all of them, and makes no new ones.
  for (const line of lines) line.forEach((cell, at) => cell !== line[at - 1] && used.add(at));
  const places = [...used].sort((a, b) => a - b);
  if (places.length * lines.length > LIMITS.tableCells) throw tooLarge();
  const texts = new Map(all.flatMap(({ cells }) => cells.map((cell) => [cell as Part | undefined, textOf(cell)])));
  const isTitle = (line: (Part | undefined)[]): boolean => heads > 1 && places.length > 1 && new Set(line).size === 1;
  const names = places.map((at) => {
    const cells = new Set(lines.slice(0, heads).filter((line) => !isTitle(line)).map((line) => line[at]));
    return squash([...cells].map((cell) => texts.get(cell) ?? "").join(" "));
  });
  const body = all.slice(heads);
  const said = table.number ?? 0;
  return {
    columns: distinct(names),
    rows: lines.slice(heads).map((line) => places.map((at) => texts.get(line[at]) ?? "")),
    selector: table.label,
    total: said > 0 ? said - heads : said < 0 ? -1 : undefined,
    places: body.every(({ part }) => part.number) ? body.map(({ part }) => part.number ?? 0) : undefined,
    height: topOf(body.at(-1)?.part) - topOf(body[0]?.part),
  };
}
