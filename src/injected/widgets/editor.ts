import * as dom from "../dom/dom.ts";

/** A code editor that draws its own text. */
export interface Editor {
  root: Element;
  input: Element;
  lines: Element;
}

const editors = new WeakMap<Element, Editor>();
let ruler: OffscreenCanvasRenderingContext2D | undefined;

/** The editor that `editorOf` has found an element to be the root, the field or the lines of. */
export const knownEditor = (element: Element): Editor | undefined => editors.get(element);

/** Code editors take keys in a field that nobody sees, and draw the text beside it. */
function isInputOnly(element: Element): boolean {
  if ("editContext" in element && element.editContext) return true;
  if (element.localName !== "textarea" || element.ariaHidden === "true" || !element.checkVisibility()) return false;
  const { parentElement: holder, clientWidth, clientHeight } = element;
  if (clientWidth < 20 || clientHeight < 4) return true;
  // One that wraps its lines has a field as wide as they are, behind them.
  const { zIndex, fontSize } = getComputedStyle(element);
  if (Number(zIndex) < 0 && clientHeight < parseFloat(fontSize) * 2.5) return true;
  return !!holder && holder.clientWidth < 20 && getComputedStyle(holder).overflowX === "hidden";
}

function isMonospaced({ fontFamily }: CSSStyleDeclaration): boolean {
  if (/mono|courier|consolas|menlo/i.test(fontFamily)) return true;
  const pen = ruler ??= new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.font = `16px ${fontFamily}`;
  return pen.measureText("iiii").width === pen.measureText("WWWW").width;
}

/** An editable area that is laid out as code, and so may render only the lines near the view. */
export function isEditableCode(element: Element): boolean {
  if (!(element as HTMLElement).isContentEditable || element.role !== "textbox") return false;
  const style = getComputedStyle(element);
  return style.whiteSpaceCollapse !== "collapse" && isMonospaced(style);
}

/** What a field and the boxes around it call themselves. */
export const labelsAround = (input: Element): string =>
  [...dom.ancestry(input).take(4).filter((it) => it !== document.body)]
    .map((it) => `${it.ariaLabel} ${it.ariaRoleDescription} ${it.id} ${it.getAttribute("class")}`).join(" ");

/** Whether keys that go to this field may go on to a shell. */
export const isTerminal = (input: Element): boolean =>
  input.localName === "textarea" && isInputOnly(input) &&
  /term(inal)?\b|\bshell\b|\btty\b/i.test(labelsAround(input)) &&
  !/editor|mirror/i.test(`${input.ariaLabel} ${input.ariaRoleDescription} ${input.getAttribute("class")}`);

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
  const style = getComputedStyle(element);
  const { fontSize, visibility } = style;
  const isCode = isMonospaced(style) ||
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
    const holders = [...dom.elements(root).take(5000).filter((it) => holdsLines(it) && !it.contains(input))];
    const sized = holders.map((lines) => ({ lines, size: [...lines.children].map(lineText).join("").trim().length }));
    const { lines } = sized.sort((a, b) => a.size - b.size).at(-1) ?? {};
    if (!lines) continue;
    const editor = { root, input, lines };
    editors.set(lines, editor).set(root, editor).set(input, editor);
    return editor;
  }
  return undefined;
}

/** The lines that an editor has drawn, from the top. It keeps them in any order. */
const drawnLines = (lines: Element): { text: string; box: DOMRect }[] =>
  [...lines.children].map((line) => ({ text: lineText(line), box: line.getBoundingClientRect() }))
    .sort((a, b) => a.box.top - b.box.top);

/** An editor's drawn lines, with the numbers from its gutter if asked. */
export function drawnCode({ root, lines }: Editor, numbered = false): string {
  const numbers: { middle: number; text: string }[] = [];
  for (const node of numbered ? dom.texts(root) : []) {
    const { parentElement: parent, data } = node;
    const apart = dom.closest(parent, "[aria-hidden=true]");
    const isCode = lines.contains(parent) && (apart === lines || !lines.contains(apart));
    if (!/^\d+$/.test(data) || isCode || !dom.takesRoom(node)) continue;
    const { top, height } = dom.boxOf(node);
    numbers.push({ middle: top + height / 2, text: data });
  }
  return drawnLines(lines).map(({ text, box }) => {
    const number = numbers.find(({ middle }) => middle > box.top && middle < box.bottom);
    return number ? `${number.text}| ${text}` : text;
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

/** The same, or an editable area of code, which is its own field and lines. */
export function codeAt(element: Element): Editor | undefined {
  const area = dom.closest(element, "[contenteditable][role=textbox]");
  return area && isEditableCode(area)
    ? { root: area.parentElement ?? area, input: area, lines: area }
    : editorAt(element);
}

/** The drawn lines with a mark for each stretch that is not, if there may be one. */
export function partialCode({ root, input, lines }: Editor): string | undefined {
  const style = getComputedStyle(lines);
  const [box, step] = [lines.getBoundingClientRect(), parseFloat(style.fontSize) * 1.2];
  const drawn = drawnLines(lines).filter((it) => it.text || it.box.height < step * 3);
  const isOwn = input === lines;
  let reach = box.top + parseFloat(style.paddingTop);
  const texts = drawn.flatMap(({ text, box: { top, bottom } }) => {
    const hasGap = top - reach > step / 2;
    reach = bottom;
    return hasGap ? ["…", text] : [text];
  });
  // Past its last line an editor may leave room to scroll into, but it draws up to the edge of its box.
  const isFull =
    dom.ancestry(lines).drop(1).take(8).some((it) =>
      root.contains(it) && getComputedStyle(it).overflowY !== "visible" &&
      reach >= it.getBoundingClientRect().bottom - 1
    ) || reach >= Math.min(root.getBoundingClientRect().bottom - 1, isOwn ? innerHeight : Infinity);
  const goesOn = isFull && (!isOwn || box.bottom - parseFloat(style.paddingBottom) - reach > step);
  return goesOn || texts.length > drawn.length ? [...texts, ...goesOn ? ["…"] : []].join("\n") : undefined;
}

/** What the page would put on the clipboard. The event is made here, so that the real one stays as it is. */
export function copied(input: Element): string | undefined {
  const clipboardData = new DataTransfer();
  input.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true, cancelable: true, composed: true }));
  return clipboardData.types.includes("text/plain")
    ? clipboardData.getData("text/plain").replaceAll("\r\n", "\n")
    : undefined;
}
