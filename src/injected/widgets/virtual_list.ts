import * as dom from "../dom/dom.ts";
import { ROW } from "../dom/table.ts";

export interface RowCount {
  shown: number;
  total: number;
  estimated: boolean;
}

/** How many rows a list has, if it draws only some of them. */
export function virtualRows(element: Element, scrollable: boolean): RowCount | undefined {
  const declared = Number(element.getAttribute("aria-rowcount"));
  if (declared > 0) {
    const rows = [...element.querySelectorAll(ROW)];
    const shown = new Set(rows.map((row) => row.ariaRowIndex ?? row)).size;
    const headerRows = rows.filter((row) => row.querySelector("[role=columnheader]"));
    const headers = new Set(headerRows.map((row) => row.ariaRowIndex)).size;
    return shown < declared ? { shown: shown - headers, total: declared - headers, estimated: false } : undefined;
  }
  const first = scrollable || /^(listbox|tree|list)$/.test(element.role ?? "")
    ? element.querySelector("[aria-setsize]")
    : null;
  if (first) {
    const [shown, total] = [element.querySelectorAll("[aria-setsize]").length, Number(first.ariaSetSize)];
    return shown < total ? { shown, total, estimated: false } : undefined;
  }
  if (!scrollable || element.scrollHeight < element.clientHeight * 4) return undefined;
  // A count of -1 says that it is not known.
  if (Number(dom.closest(element, "[aria-rowcount]")?.ariaRowCount) > 0) return undefined;
  // Rows of one height that fill only a small part of what can be scrolled.
  const holders = [...dom.elements(element).take(30)];
  const fullest = holders.reduce((most, it) => it.childElementCount > most.childElementCount ? it : most);
  const children = fullest.children;
  if (children.length < 4 || children.length > 300) return undefined;
  const heights = [...children].map((row) => row.getBoundingClientRect().height).sort((a, b) => a - b);
  const height = heights[heights.length >> 1] as number;
  const shown = heights.filter((other) => other < height * 4 && other > height / 4).length;
  const total = Math.round(element.scrollHeight / height);
  if (!(height > 8 && shown >= 4 && total > shown * 3)) return undefined;
  const leaves = dom.elements(element).take(5000).filter((it) => !it.firstElementChild && it.textContent?.trim());
  const all = [...leaves];
  const isClose = (some: Element[]): boolean => {
    const tops = some.map((it) => dom.boxOf(it).top);
    return Math.max(...tops) - Math.min(...tops) < element.scrollHeight / 2;
  };
  // Measuring costs, and the ends of a whole list are far apart.
  const isSparse = isClose([...all.slice(0, 1), ...all.slice(-1)]) && isClose(all) && dom.size(element, 5000) < 5000;
  return isSparse ? { shown, total, estimated: true } : undefined;
}
