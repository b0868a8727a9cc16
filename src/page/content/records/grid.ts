import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { squash } from "../../../base/text.ts";
import { type Part, textOf } from "../markdown/parts.ts";
import { dataTable, gather, isHeader } from "../markdown/table.ts";
import { distinct, type Records, topOf } from "./sheet.ts";
import { actionsIn, ASIDES, nameOf, type Value, valueOf } from "./value.ts";

const ACTIONS = /^(actions?|options|operations?|controls|tools)?$/i;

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

/** How many rows of data a table says it has, or -1 if it says that it does not know. */
function totalOf(table: Part, headerRows: number): number | undefined {
  const said = table.number ?? 0;
  if (said > 0) return said - headerRows;
  return said < 0 ? -1 : undefined;
}

function isHeaded({ part, cells }: Row): boolean {
  if (part.role === "header") return true;
  const hasOnlyHeaders = cells.some(isHeader) && cells.every((it) => isHeader(it) || !textOf(it.children));
  return hasOnlyHeaders && (cells.slice(1).some(isHeader) || cells.length === 1);
}

/** Whether only a row's first cell says anything, as in a title or the heading of a group. */
const isLone = ({ cells }: Row): boolean => cells.slice(1).every((it) => !nameOf(it));

const isGroup = (row: Row): boolean => isHeaded(row) && isLone(row);

/** How many rows at the top are the header. The heading of the first group looks like one more. */
function headerLength(all: Row[]): number {
  const end = all.findIndex((row) => !isHeaded(row));
  const top = end < 0 ? all : all.slice(0, end);
  const declared = top.filter(({ part }) => part.role === "header");
  if (declared.length > 0 && !declared.every(isLone)) return declared.length;
  const named = top.findLastIndex((row) => !isLone(row)) + 1;
  if (named > 0) return named;
  const hasGroups = all.slice(top.length).some(isGroup);
  const isWide = all.some(({ cells }) => cells.length > 1);
  if (!isWide) return Math.min(top.length, Math.max(declared.length, 1));
  return Math.max(declared.length, top.length - (hasGroups ? 1 : 0));
}

/** The values of a column. A button that is all that a cell holds is its value, unless the column is for actions. */
function columnOf(name: string, cells: (Part | undefined)[], known: Map<Part, Value>): (Value | undefined)[] {
  const fresh = [...new Set(cells)].filter((it): it is Part => it !== undefined && !known.has(it));
  const isAction = actionsIn(fresh);
  for (const cell of fresh) {
    const value = valueOf(cell.children, isAction);
    known.set(cell, value.text || ACTIONS.test(name) ? value : valueOf(cell.children, () => false));
  }
  return cells.map((cell) => cell && known.get(cell));
}

/** A table's rows, unless it only lays the page out. */
export function gridOf(table: Part): Records | undefined {
  const all = rowsOf(table);
  if (!all[0] || (!isHeaded(all[0]) && !dataTable(table))) return undefined;
  const heads = headerLength(all);
  const lines = layOut(all);
  const used = new Set<number>();
  // A cell that spans a hundred columns means all of them, and makes no new ones.
  for (const line of lines) line.forEach((cell, at) => cell !== line[at - 1] && used.add(at));
  const places = [...used].sort((a, b) => a - b);
  if (places.length * lines.length > LIMITS.tableCells) throw tooLarge();
  const isTitle = (at: number): boolean =>
    at < heads && heads > 1 && places.length > 1 && new Set(lines[at]).size === 1;
  const header = lines.slice(0, heads).filter((_, at) => !isTitle(at));
  const names = places.map((at) =>
    squash([...new Set(header.map((line) => line[at]))].map((cell) => cell ? nameOf(cell) : "").join(" "))
  );
  // A long table says its header again, in the middle or at the foot.
  const wordsOf = ({ cells }: Row): string => cells.map(nameOf).join("\n");
  const headings = new Set(all.slice(0, heads).map(wordsOf));
  const isEcho = (row: Row): boolean => (isHeaded(row) || row.part.role === "footer") && headings.has(wordsOf(row));
  // Each group may have the header under its heading, and the first heading then looks like a title.
  const isRepeated = all.slice(heads).some((row) => row.part.role !== "footer" && isEcho(row)) &&
    all.slice(heads).some((row) => isGroup(row) && !isEcho(row));
  const body = all.map((row, at) => ({ ...row, at }))
    .filter((row) => row.at < heads ? isRepeated && isTitle(row.at) : !isEcho(row));
  const known = new Map<Part, Value>();
  const values = places.map((place, index) =>
    columnOf(names[index] ?? "", body.map(({ at }) => lines[at]?.[place]), known)
  );
  const added = ASIDES.flatMap((aside) =>
    values.map((column, index) => ({ aside, column, name: `${names[index]} ${aside}`.trim() }))
      .filter(({ column }) => column.some((it) => it?.[aside]))
  );
  return {
    columns: distinct([...names, ...added.map(({ name }) => name)]),
    rows: body.map((_, at) => [
      ...values.map((column) => column[at]?.text ?? ""),
      ...added.map(({ column, aside }) => column[at]?.[aside] ?? ""),
    ]),
    selector: table.label,
    total: totalOf(table, all.length - body.length),
    places: body.every(({ part }) => part.number) ? body.map(({ part }) => part.number ?? 0) : undefined,
    footer: body.length - 1 - body.findLastIndex(({ part }) => part.role !== "footer"),
    height: topOf(body.at(-1)?.part) - topOf(body[0]?.part),
  };
}
