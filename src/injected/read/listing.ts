import * as dom from "../dom/dom.ts";
import { drawnChildren, isText } from "../dom/text.ts";
import type { Part } from "./part.ts";

// Code as it was written: its lines and indents, without the numbers that a highlighter puts beside them.

const NUMBERS = /^\s*\d[\d\s]*$/;
const LINE_NUMBER = /^ *\d+[.:|]? *$/;
const GUTTER_CLASS = /line-?n(o|um)|gutter|\blnt?\b/i;
const LANGUAGE_CLASS = /(?:^|\s)(?:(?:language|lang|highlight(?:-source)?)-|brush: ?|sourceCode )([\w+#]+)/;
/** These lay their children out themselves, and draw no spaces between them. */
const ARRANGES = /flex|grid|table(?!-cell)/;

const countUp = (numbers: number[]): boolean => numbers.every((it, at) => at === 0 || it > Number(numbers[at - 1]));

function isCode(element: Element): boolean {
  if (!/[^\d\s]/.test(element.textContent)) return false;
  const { whiteSpace, fontFamily } = getComputedStyle(
    element.querySelector("pre,code") ?? element.querySelector("div:not(:has(div))") ?? element,
  );
  return whiteSpace === "pre" || (/pre-wrap|break-spaces/.test(whiteSpace) && /mono/i.test(fontFamily));
}

/** The numbers in the first of a row's two children, if that is all it holds. `[]`: a style draws one. */
function gutterOf(row: Element): number[] | undefined {
  const gutter = row.firstElementChild;
  if (row.childElementCount !== 2 || !(gutter instanceof HTMLElement)) return undefined;
  if ([...row.childNodes].some((it) => isText(it) && it.data.trim())) return undefined;
  if (NUMBERS.test(gutter.textContent)) return gutter.innerText.match(/\d+/g)?.map(Number);
  if (gutter.textContent.trim()) return undefined;
  const isDrawn = gutter.matches("[data-line-number],:has(>[data-line-number])") ||
    (row.localName === "tr" && getComputedStyle(gutter, "::before").content.includes("counter("));
  return isDrawn ? [] : undefined;
}

/** Whether a row has all its numbers in one gutter, and all its code beside that. */
function hasGutter(row: Element): boolean {
  const [numbers, gutter, code] = [gutterOf(row), row.firstElementChild, row.lastElementChild];
  if (!numbers || !gutter || !code) return false;
  if (!countUp(numbers) || !isCode(code)) return false;
  if (numbers.length < 2 && !gutter.querySelector("pre") && !GUTTER_CLASS.test(gutter.className)) return false;
  // Only a row with the file's name may share its table.
  const rows = row.localName === "tr" ? row.closest("table")?.rows ?? [] : [];
  const isAlone = rows.length < 3 && [...rows].every((it) => it === row || it.cells.length < 2);
  return isAlone && (!dom.isRendered(row) || dom.boxOf(gutter).bottom > dom.boxOf(code).top + 1);
}

/** The rows of a numbered listing that starts here: one with a gutter, or one for each line. Each ends with its code. */
export function numberedRows(first: Element): Element[] {
  const start = gutterOf(first);
  if (!start) return [];
  if (hasGutter(first) && (start.length > 1 || !gutterOf(first.nextElementSibling ?? document.head))) return [first];
  // Under the names of columns, numbers are data.
  if (first.localName === "tr" && first.closest("table")?.querySelector("tr:has(> * + *)") !== first) return [];
  const rows: Element[] = [];
  for (let row: Element | null = first; row; row = row.nextElementSibling) {
    const isNext = gutterOf(row)?.join() === start.map((it) => it + rows.length).join();
    if (!isNext || row.lastElementChild?.querySelector("pre,code")?.textContent.trim().includes("\n")) break;
    rows.push(row);
  }
  const areCode = first.querySelector("[data-line-number]") !== null;
  return rows.length > 1 && (areCode || rows.some((it) => isCode(it.lastElementChild ?? it))) ? rows : [];
}

/** Whether a number has a box of its own, as no number in the code has. */
function isLineNumber(text: Text): boolean {
  // A gutter that numbers only some lines keeps spaces in the others.
  if (/^ +$/.test(text.data)) return text.parentElement?.matches(".linenos,.lineno") === true;
  if (!LINE_NUMBER.test(text.data)) return false;
  return dom.ancestry(text).take(2).filter((it) => it.textContent === text.data).some((it) => {
    const { userSelect, display, paddingRight, marginRight } = getComputedStyle(it);
    const isSpaced = parseFloat(paddingRight) + parseFloat(marginRight) > 0;
    return userSelect === "none" || display !== "inline" || isSpaced || GUTTER_CLASS.test(it.className);
  });
}

interface Line {
  number?: string;
  text: string;
}

function withoutNumbers(lines: Line[]): string {
  const numbered = lines.filter(({ number }) => number);
  const areNumbered = numbered.length * 2 > lines.filter(({ number, text }) => number ?? text).length &&
    numbered.some(({ text }) => text.trim()) &&
    countUp(numbered.map(({ number = "" }) => parseInt(number)).filter(Number.isInteger));
  return lines.map(({ number = "", text }) => areNumbered ? text : number + text).join("\n");
}

/** The text under an element with its spaces kept, and a line for each block. `seen` gives what is read of a text. */
export function verbatim(root: Element, seen: (node: Node, text: string) => string): string {
  let line: Line = { text: "" };
  const lines = [line];
  /** The line that the end of a block has begun. A newline there ends the block's own line. */
  let afterBlock: Line | undefined;
  const newLine = (): unknown => lines.push(line = { text: "" });
  const endLine = (): unknown => (line.number || line.text) && newLine();
  const addText = (node: Text, { whiteSpaceCollapse, display }: CSSStyleDeclaration): void => {
    const isFirst = !line.number && !line.text;
    if (!node.data.trim() && ARRANGES.test(display)) return;
    if (whiteSpaceCollapse === "collapse" && /^\s*\n\s*$/.test(node.data)) return void (line.text &&= `${line.text} `);
    if (isFirst && isLineNumber(node)) return void (line.number = node.data);
    seen(node, node.data).split("\n").forEach((text, at) => {
      if (at > 0 && line === afterBlock && !line.number && !line.text) afterBlock = undefined;
      else if (at > 0) newLine();
      line.text += text;
    });
  };
  // A stack of what is left to do, as this also reads what lies too deep for recursion.
  const steps: (() => unknown)[] = [() => addElement(root, false)];
  const addElement = (element: Element, inRow: boolean): void => {
    const style = getComputedStyle(element);
    if (style.display === "none" && element !== root) return;
    if (element.localName === "br") return void newLine();
    if (!inRow && /^(block|flex|grid|list-item|table-row)$/.test(style.display) && style.position !== "absolute") {
      endLine();
      const count = lines.length;
      steps.push(() => {
        const isOpen = lines.length === count && element.clientHeight > 0;
        if (isOpen ? newLine() : endLine()) afterBlock = line;
      });
    }
    const isRow = (style.display.endsWith("flex") && style.flexDirection === "row") ||
      (style.display.endsWith("grid") && style.gridTemplateColumns.includes(" "));
    const wraps = (inRow || style.display === "table-cell") && element.childNodes.length === 1;
    const gutter = hasGutter(element) && element.firstElementChild;
    for (const child of drawnChildren(element, style).toReversed()) {
      if (isText(child)) steps.push(() => addText(child, style));
      else if (dom.isElement(child) && child !== gutter) {
        steps.push(() => addElement(child, isRow || wraps || isFloat(child)));
      }
    }
  };
  while (steps.length > 0) steps.pop()?.();
  return withoutNumbers(lines);
}

const isFloat = (element: Element): boolean => getComputedStyle(element).float !== "none";

/** The code in the rows of a numbered listing. */
export function codeIn(rows: Element[], seen: (node: Node, text: string) => string): string {
  return rows.map((row) => {
    const code = row.lastElementChild;
    const text = code ? verbatim(code.querySelector("pre") ?? code, seen) : "";
    return text.replaceAll("\u00a0", " ").trimEnd();
  }).join("\n");
}

export function numberingOf(list: HTMLOListElement): Pick<Part, "number" | "counting"> {
  const endsAtOne = list.reversed && !list.hasAttribute("start");
  return {
    number: endsAtOne ? list.querySelectorAll(":scope > li:not([hidden])").length : list.start,
    counting: { step: list.reversed ? -1 : 1, style: getComputedStyle(list).listStyleType },
  };
}

export function languageOf(listing: Element): string | undefined {
  const around = dom.ancestry(listing).take(listing.localName === "pre" ? 3 : 6);
  for (const element of [...listing.querySelectorAll("code"), ...around]) {
    const named = LANGUAGE_CLASS.exec(element.getAttribute("class") ?? "");
    const language = element.getAttribute("data-language") ?? element.getAttribute("data-lang") ?? named?.[1];
    if (language && /^[\w+#-]{1,30}$/.test(language) && !/^(default|none)$/.test(language)) return language;
  }
}
