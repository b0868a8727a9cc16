import { inline, linesOf } from "./inline.ts";
import { type Child, descendants, isPart, type Part, textOf } from "./parts.ts";

// A few spans could otherwise multiply into an output far larger than the page.
const SPANNED_COLUMNS = 64;
const REPEATED_CHARS = 200;

export interface Table {
  /** What the table holds outside its rows, such as a caption. */
  loose: Child[];
  rows: Part[][];
}

const isFooter = (child: Child): boolean => isPart(child) && child.tag === "tfoot";
const hasLines = ({ kind, children }: Part): boolean => kind === "listing" && children.join("").trim().includes("\n");

/** The parts of one kind under `parent`, through any wrappers. Whatever else is there goes to `loose`. */
export function gather(parent: Part, kind: Part["kind"], loose: Child[], found: Part[] = []): Part[] {
  // A footer is drawn last, wherever it is written.
  for (const child of parent.children.toSorted((a, b) => Number(isFooter(a)) - Number(isFooter(b)))) {
    if (isPart(child) && child.kind === kind) found.push(child);
    else if (isPart(child) && child.kind === "box" && child.tag !== "caption") gather(child, kind, loose, found);
    else loose.push(child);
  }
  return found;
}

/** A table's rows of cells, unless it only lays the page out. */
export function dataTable(table: Part): Table | undefined {
  if (table.role === "presentation" || table.role === "none") return undefined;
  const inner = descendants(table, (part) => part === table || part.kind !== "table").slice(1);
  const headed = inner.some(isHeader);
  if (inner.some(({ kind }) => kind === "table" || kind === "frame")) return undefined;
  if (!headed && inner.some(({ kind }) => kind === "heading" || kind === "listing")) return undefined;
  const loose: Child[] = [];
  const rows = gather(table, "row", loose).map((row) => gather(row, "cell", loose)).filter((row) => row.length > 0);
  if (inner.some(hasLines)) return rows.some((row) => row.length > 1) ? asBlocks(loose, rows) : undefined;
  return rows.some((row) => row.length > 1 || headed) ? { loose, rows } : undefined;
}

/** No cell of Markdown can hold lines of code, so each cell becomes a block after its column's name. */
function asBlocks(loose: Child[], rows: Part[][]): Table {
  const names = rows[0]?.every(isHeader) && rows[0].length > 1 ? rows.shift() ?? [] : [];
  const named = (row: Part[]): Part[] =>
    row.map((cell, at) => {
      const name = row.length === names.length && textOf(names[at]?.children ?? []);
      return name ? { ...cell, children: [`${name}: `, ...cell.children] } : cell;
    });
  const isNamed = rows.some((row) => row.length === names.length);
  return { loose: [...loose, ...isNamed ? [] : names, ...rows.flatMap(named)], rows: [] };
}

export function isHeader({ kind, role }: Part): boolean {
  return kind === "cell" && (role === "header" || role === "columnheader");
}

/** The text of each cell in its column. A cell that spans rows is repeated, so that each row stands alone. */
function grid(rows: Part[][], textOf: (cell: Part) => string): string[][] {
  const above: ({ text: string; until: number } | undefined)[] = [];
  // A grid that numbers its columns may leave out empty cells, and columns that it has not drawn.
  const numbers = [...new Set(rows.flat().map(({ number }) => number ?? 0))].sort((a, b) => a - b);
  const places = new Map(numbers[0] ? numbers.slice(0, SPANNED_COLUMNS).map((number, at) => [number, at]) : []);
  return rows.map((cells, index) => {
    const line: string[] = [];
    const carry = (): void => {
      for (let held; (held = above[line.length]) && held.until > index;) line.push(held.text);
    };
    for (const cell of cells) {
      for (carry(); line.length < (places.get(cell.number ?? 0) ?? 0); carry()) line.push("");
      const [columns, down] = cell.span ?? [1, 1];
      for (let column = 0; column === 0 || (column < columns && line.length < SPANNED_COLUMNS); column++) {
        const text = column === 0 ? textOf(cell) : "";
        const repeated = text.length > REPEATED_CHARS ? "(as above)" : text;
        if (down > 1 && line.length < SPANNED_COLUMNS) above[line.length] = { text: repeated, until: index + down };
        line.push(text);
      }
    }
    carry();
    return line;
  });
}

export function tableLines({ rows }: Table, plain: boolean): string[] {
  if (rows.length === 0) return [];
  const cellLines = (cell: Part): string[] => linesOf(inline(cell.children, plain));
  if (plain) return grid(rows, (cell) => cellLines(cell).join(" ")).map((line) => line.join("\t"));
  const lines = grid(rows, (cell) => cellLines(cell).join("<br>").replaceAll("|", "\\|"));
  const width = lines.reduce((most, line) => Math.max(most, line.length), 0);
  // Markdown needs a header row, and a row of data must not pass for one.
  const first = rows[0] ?? [];
  const head = first.some(isHeader) && first.slice(1).every(isHeader) ? lines.shift() ?? [] : [];
  const columns = Array.from({ length: width }, (_, column) => head[column] ?? "");
  return [columns, columns.map(() => "---"), ...lines].map((line) => `| ${line.join(" | ")} |`);
}
