import * as dom from "../dom.ts";

/** A code editor that draws its own text. */
export interface Editor {
  root: Element;
  input: Element;
  lines: Element;
}

const editors = new WeakMap<Element, Editor>();

/** The editor that `editorOf` has found an element to be the root, the field or the lines of. */
export const knownEditor = (element: Element): Editor | undefined => editors.get(element);

/** Code editors take keys in a field that nobody sees, and draw the text beside it. */
function isInputOnly(element: Element): boolean {
  if ("editContext" in element && element.editContext) return true;
  if (element.localName !== "textarea" || element.ariaHidden === "true" || !element.checkVisibility()) return false;
  const holder = element.parentElement;
  return element.clientWidth < 20 ||
    (!!holder && holder.clientWidth < 20 && getComputedStyle(holder).overflowX === "hidden");
}

/** The text in an element, but for its parts that are hidden from assistive tools, such as line numbers. */
function lineText(node: Node): string {
  if (!dom.isElement(node)) {
    return node instanceof Text ? node.data.replaceAll("\u00a0", " ").replaceAll("\u200b", "") : "";
  }
  return node.ariaHidden === "true" ? "" : [...node.childNodes].map(lineText).join("");
}

/** Whether an element's children are single lines of code, one below another. */
function holdsLines(element: Element): boolean {
  if (!(element.firstElementChild?.clientWidth! >= 150) || element.childElementCount > 1000) return false;
  const { fontFamily, fontSize, visibility } = getComputedStyle(element);
  const isCode = /mono|courier|consolas|menlo/i.test(fontFamily) ||
    [...element.children].every((line) => dom.is(line, "pre,:has(>pre)"));
  if (!isCode || visibility !== "visible") return false;
  const boxes = [...element.children].map((line) => line.getBoundingClientRect());
  return boxes.every(({ width, height }) => width >= 150 && height > 0) &&
    new Set(boxes.map(({ top }) => top)).size === boxes.length &&
    boxes.some(({ height }) => height < parseFloat(fontSize) * 2.5);
}

/** The editor that a field takes the keys for. */
export function editorOf(input: Element): Editor | undefined {
  if (!isInputOnly(input)) return undefined;
  for (const root of dom.ancestry(input).drop(1).take(2)) {
    if (root === document.body) break;
    const sized = [...dom.elements(root).take(5000).filter((it) => holdsLines(it) && !it.contains(input))].map((
      lines,
    ) => ({
      lines,
      size: [...lines.children].map(lineText).join("").trim().length,
    }));
    const { lines } = sized.sort((a, b) => a.size - b.size).at(-1) ?? {};
    if (!lines) continue;
    const editor = { root, input, lines };
    editors.set(lines, editor).set(root, editor).set(input, editor);
    return editor;
  }
  return undefined;
}

/** The lines that an editor has drawn, with the numbers from its gutter if asked. */
export function drawnCode({ root, lines }: Editor, numbered = false): string {
  const numbers: { middle: number; text: string }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (numbered && walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode as Text;
    const apart = dom.closest(parent, "[aria-hidden=true]");
    if (!/^\d+$/.test(data) || (lines.contains(parent) && (apart === lines || !lines.contains(apart ?? null)))) {
      continue;
    }
    const { top, height } = dom.boxOf(walker.currentNode);
    if (dom.takesRoom(walker.currentNode)) numbers.push({ middle: top + height / 2, text: data });
  }
  const boxed = [...lines.children].map((line) => ({ line, box: line.getBoundingClientRect() }));
  return boxed.sort((a, b) => a.box.top - b.box.top).map(({ line, box }) => {
    const number = numbers.find(({ middle }) => middle > box.top && middle < box.bottom);
    return (number ? `${number.text}| ` : "") + lineText(line);
  }).join("\n");
}

/** The editor that an element is the field, the lines or a wrapper of. */
export function editorAt(element: Element): Editor | undefined {
  if (dom.is(element, `${dom.CONTROL},label`)) return editorOf(element);
  const near = [...dom.ancestry(element).take(8), ...dom.elements(element).take(4)];
  const known = near.map((it) => editors.get(it)).find((it) =>
    it && (it.lines.contains(element) || element.contains(it.lines))
  );
  return known && editorOf(known.input);
}
