import { remembered } from "../../base/remembered.ts";
import * as dom from "./dom.ts";

// The rows, cells and headers of a native or ARIA table, as a person sees them.

export const TABLE = "table:not([role=presentation],[role=none]),[role=table],[role=grid],[role=treegrid]";
export const ROW = "tr,[role=row]";
export const CELL = "td,th,[role=cell],[role=gridcell],[role=columnheader],[role=rowheader]";

const ROW_INDEX = ["aria-rowindex", "row-index", "data-rowindex", "data-row-index"];
/** Borders and rounding keep the panes of one grid this far apart. */
const SEAM_PX = 3;
/** How far out from a table its other panes are looked for, and how many tables may be there. */
const PANE_DEPTH = 4;
const MOST_PANES = 9;
const MOST_HEADER_ROWS = 8;

const isNear = (a: number, b: number): boolean => Math.abs(a - b) <= SEAM_PX;
const isLevel = (a: DOMRect, b: DOMRect): boolean => a.height > 0 && isNear(a.top, b.top) && isNear(a.bottom, b.bottom);
const isBeside = (a: DOMRect, b: DOMRect): boolean => a.right <= b.left + SEAM_PX || b.right <= a.left + SEAM_PX;
const indexOf = (row: Element): string | undefined =>
  ROW_INDEX.map((name) => row.getAttribute(name)).find((it) => it !== null);
const columnOf = (cell: Element): number => Number(dom.aria(cell, "colindex"));
const isHeaderCell = (cell: Element): boolean => dom.is(cell, "th:not([scope=row],[role]),[role=columnheader]");

const spanOf = (cell: Element): number =>
  (cell as HTMLTableCellElement).colSpan ?? (Number(dom.aria(cell, "colspan")) || 1);

/** The rendered elements of one kind under `root`, through wrappers. It enters no cell. */
function* under(root: Element, selector: string): Generator<Element> {
  for (const stack = dom.childrenOf(root).reverse(); stack.length > 0;) {
    const node = stack.pop();
    if (!dom.isElement(node)) continue;
    if (!dom.is(node, selector)) {
      if (!dom.is(node, CELL)) { for (const child of dom.childrenOf(node).reverse()) stack.push(child); }
    } else if (dom.isRendered(node)) yield node;
  }
}

const around = (node: Node, selector: string): Element | undefined =>
  dom.ancestry(node).find((it) => dom.is(it, selector));

/** The row, or the piece of one, that a node is in. */
export const rowAround = (node: Node): Element | undefined => around(node, ROW);
export const cellAround = (node: Node): Element | undefined => around(node, CELL);

/** The table that a node is in. A grid may hold a table for each of its panes, and is then the table. */
function tableAround(node: Node): Element | undefined {
  let table: Element | undefined;
  for (const outer of dom.ancestry(node)) {
    if (table && dom.is(outer, CELL)) break;
    if (dom.is(outer, TABLE)) table = outer;
  }
  return table;
}

/** Whether a table is only a part of the grid around it. */
export function isPane(table: Element): boolean {
  const outer = dom.ancestry(table).drop(1).find((it) => dom.is(it, `${CELL},${TABLE}`));
  return !!outer && dom.is(outer, TABLE);
}

/** Whether a row names the columns. A row of data may start with a header of its own. */
export function isHeaderRow(row: Element): boolean {
  if (row.parentElement?.localName === "thead") return true;
  const cells = [...under(row, CELL)];
  const namesColumns = cells.slice(cells.length > 1 ? 1 : 0).some(isHeaderCell);
  return namesColumns && cells.every((it) => isHeaderCell(it) || !it.textContent.trim());
}

/** A table under a header of its own may keep a flattened copy of that, for the widths of its columns. */
const rowsOf = (pane: Element): IteratorObject<Element> =>
  under(pane, ROW).filter((it) =>
    !(it.parentElement?.localName === "thead" && it.checkVisibility() && it.clientHeight <= SEAM_PX)
  );

/** The box that a table is seen through, as it may be scrolled in a pane. */
function paneBox(table: Element, other: Element): DOMRect {
  const own = dom.ancestry(table).take(PANE_DEPTH).filter((it) => !it.contains(other));
  return (own.find((it) => it !== table && getComputedStyle(it).overflowX !== "visible") ?? table)
    .getBoundingClientRect();
}

/** Whether two tables are one to the eye: the first is only the header of the second, or they touch row for row. */
function areJoined(a: Element, b: Element): boolean {
  const [first, second] = [paneBox(a, b), paneBox(b, a)];
  if (first.width === 0 || second.width === 0) return false;
  if (isNear(first.bottom, second.top) && isNear(first.left, second.left)) {
    const [top] = rowsOf(b);
    return !!top && !isHeaderRow(top) && under(a, ROW).every(isHeaderRow);
  }
  if (!isNear(first.right, second.left) || !isNear(first.top, second.top)) return false;
  const [left, right] = [[...under(a, ROW)], [...under(b, ROW)]];
  const boxAt = (rows: Element[], at: number): DOMRect => dom.boxOf(rows.at(at) as Element);
  return left.length > 0 && left.length === right.length &&
    [0, -1].every((at) => isLevel(boxAt(left, at), boxAt(right, at)));
}

/** From the side where reading starts. */
function across(elements: Element[]): Element[] {
  const [first] = elements;
  if (!first || elements.length === 1) return elements;
  const isReversed = getComputedStyle(first).direction === "rtl";
  // A pane's rows move as it scrolls, and may pass behind those of the pane before it.
  const startOf = (it: Element): number => {
    const own = [...dom.ancestry(it).take(PANE_DEPTH * 2)].filter((outer) =>
      elements.every((other) => other === it || !outer.contains(other))
    );
    const scrolled = own.slice(1).reduce((sum, outer) => sum + outer.scrollLeft, 0);
    const { left, right } = dom.boxOf(it);
    return isReversed ? -right - scrolled : left + scrolled;
  };
  const starts = new Map(elements.map((it) => [it, startOf(it)]));
  return elements.toSorted((a, b) => Number(starts.get(a)) - Number(starts.get(b)));
}

/** A row that has scrolled behind a header or a footer is level with it too, but their panes start together. */
function inPanesAbreast(a: Element, b: Element): boolean {
  const paneOf = (row: Element, other: Element): DOMRect =>
    dom.boxOf([...dom.ancestry(row)].findLast((it) => !dom.contains(it, other)) ?? row);
  const [first, second] = [paneOf(a, b), paneOf(b, a)];
  return !isNear(first.left, second.left) && !isNear(first.right, second.right);
}

/** Gathers the pieces that a grid pins apart. Pieces have different parents, and one index or one level. */
function joinPieces(rows: Element[]): Map<Element, Element[]> {
  const joined = new Map<Element, Element[]>();
  const begun = new Map<string | number, Element[][]>();
  for (const row of rows) {
    const [index, box] = [indexOf(row), dom.boxOf(row)];
    const fits = (other: Element): boolean => {
      if (other.parentNode === row.parentNode) return false;
      const isInLine = isLevel(box, dom.boxOf(other));
      return index === undefined ? isInLine && inPanesAbreast(row, other) : isInLine || isBeside(box, dom.boxOf(other));
    };
    const level = Math.round(box.top / SEAM_PX);
    const near = (index === undefined ? [level, level - 1, level + 1] : [index]).flatMap((it) => begun.get(it) ?? []);
    const pieces = near.slice(-MOST_PANES).find((it) => it.every(fits)) ?? [];
    if (pieces.push(row) === 1) remembered(begun, index ?? level, () => []).push(pieces);
    joined.set(row, pieces);
  }
  return joined;
}

/** Reads tables, each part of them once. Make a new one when the document may have changed. */
export class Tables {
  readonly #neighbours = new Map<Element, Element[]>();
  readonly #plain = new Map<Element, boolean>();
  readonly #panes = new Map<Element, Element[]>();
  readonly #pieces = new Map<Element, Map<Element, Element[]>>();
  readonly #cells = new Map<Element, Element[]>();
  readonly #headerRows = new Map<Element, Element[]>();

  /** The tables that make one with this, itself too, in document order. */
  panesOf(table: Element): Element[] {
    return remembered(this.#panes, table, () => {
      const tablesIn = (outer: Element): Element[] =>
        remembered(this.#neighbours, outer, () => [...outer.querySelectorAll(TABLE)]);
      const all = [...dom.ancestry(table).drop(1).take(PANE_DEPTH)].map(tablesIn)
        .findLast((it) => it.length <= MOST_PANES && it.includes(table)) ?? [table];
      const panes = new Set([table]);
      for (const pane of panes) {
        for (const other of all) {
          const isApart = !panes.has(other) && !pane.contains(other) && !other.contains(pane);
          if (isApart && (areJoined(pane, other) || areJoined(other, pane))) panes.add(other);
        }
      }
      return all.filter((it) => panes.has(it));
    });
  }

  /** Whether a part of a table needs no putting together: the table is native and all in one, or there is none. */
  isPlain(part: Element): boolean {
    return remembered(this.#plain, dom.is(part, ROW) && part.parentElement || part, () => {
      const table = tableAround(part);
      return !table || (table.localName === "table" && this.panesOf(table).length === 1);
    });
  }

  #joined(panes: Element[]): Map<Element, Element[]> {
    return remembered(this.#pieces, panes[0] as Element, () => joinPieces(panes.flatMap((it) => [...under(it, ROW)])));
  }

  /** All the pieces of the row that this is a piece of, in the order seen. Most rows are their own one piece. */
  piecesOf(row: Element): Element[] {
    const table = this.isPlain(row) ? undefined : tableAround(row);
    return across(table && this.#joined(this.panesOf(table)).get(row) || [row]);
  }

  /** The rows in some panes or parts of a table, from the top, each by its first piece. A grid reuses rows in any order. */
  rowsIn(panes: Element[]): Element[] {
    const all = panes.flatMap((it) => [...panes.length > 1 ? rowsOf(it) : under(it, ROW)]);
    const rows = [...new Set(all.map((it) => this.piecesOf(it)[0] ?? it))];
    const isNumbered = rows.every((it) => Number(it.ariaRowIndex));
    // Rows scroll up behind their header.
    const heads = rows.findIndex((it) => !isHeaderRow(it));
    const placeOf = (row: Element, at: number): number => at < heads ? Number.MIN_SAFE_INTEGER : dom.boxOf(row).top;
    const places = new Map(rows.map((it, at) => [it, isNumbered ? Number(it.ariaRowIndex) : placeOf(it, at)]));
    return rows.sort((a, b) => Number(places.get(a)) - Number(places.get(b)));
  }

  /** The cells of a whole row in the order seen, empty ones too. */
  cellsOf(row: Element): Element[] {
    return remembered(this.#cells, row, () => {
      const cells = this.piecesOf(row).flatMap((piece) => {
        const own = [...under(piece, CELL)];
        // A grid that places its cells itself keeps them in any order.
        const isPlaced = own.length > 1 && own.every((it) => getComputedStyle(it).position === "absolute");
        return isPlaced ? across(own) : own;
      });
      return cells.every(columnOf) ? cells.sort((a, b) => columnOf(a) - columnOf(b)) : cells;
    });
  }

  /** The rows that name a table's columns, from the top, each by one of its pieces. */
  #headerRowsOf(table: Element): Element[] {
    return remembered(this.#headerRows, table, () => {
      const rows: Element[] = [];
      const panes = this.panesOf(table);
      for (const pane of panes) {
        for (const row of (panes.length > 1 ? rowsOf(pane) : under(pane, ROW)).take(MOST_HEADER_ROWS)) {
          if (!isHeaderRow(row)) break;
          if (!this.piecesOf(row).some((it) => rows.includes(it))) rows.push(row);
        }
      }
      return rows;
    });
  }

  /** The header of the column that an element is in. Under a group's header, it is the column's own. */
  headerOf(element: Element): Element | undefined {
    const cell = cellAround(element);
    const [row, table] = cell ? [rowAround(cell), tableAround(cell)] : [];
    if (!cell || !row || !table) return undefined;
    const named = ((cell as HTMLTableCellElement).headers ?? "").split(" ")
      .flatMap((id) => id && (cell.getRootNode() as Document).getElementById(id) || [])
      .findLast((it) => rowAround(it) !== row);
    if (named) return named;
    const rows = this.#headerRowsOf(table);
    if (this.piecesOf(row).some((it) => rows.includes(it))) return undefined;
    return rows.map((it) => headerAmong(this.cellsOf(it), cell, this.cellsOf(row), rows.length === 1)).findLast(
      Boolean,
    );
  }
}

const widthOf = (cells: Element[]): number => cells.reduce((sum, it) => sum + spanOf(it), 0);

/** The one of a row of headers that stands over a cell: by ARIA's numbers, by counting, or else by where it lies. */
function headerAmong(headers: Element[], cell: Element, cells: Element[], isOnlyRow: boolean): Element | undefined {
  const column = columnOf(cell);
  if (column && headers.every(columnOf)) {
    return headers.find((it) => columnOf(it) <= column && column < columnOf(it) + spanOf(it));
  }
  const box = dom.boxOf(cell);
  const isDrawn = box.width > 0 && headers.some((it) => dom.boxOf(it).width > 1);
  // A cell that spans rows leaves the rows below it short, and counting would then go wrong.
  if (widthOf(headers) === widthOf(cells) || (isOnlyRow && !isDrawn)) {
    let before = widthOf(cells.slice(0, cells.indexOf(cell)));
    return headers.find((it) => (before -= spanOf(it)) < 0);
  }
  const start = getComputedStyle(cell).direction === "rtl" ? box.right - SEAM_PX : box.left + SEAM_PX;
  return headers.find((it) => dom.boxOf(it).left <= start && start < dom.boxOf(it).right);
}
