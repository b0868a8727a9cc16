import * as dom from "../dom/dom.ts";
import { selectOnce, wholeText as wholeCode } from "./code_document.ts";
import { codeAt } from "./editor.ts";

// Finding and selecting a passage, in any kind of field.

export { search } from "./code_document.ts";

export interface Finding {
  /** The whole text, in which any white space is one space if it is `loose`. */
  text: string;
  loose: boolean;
  count: number;
  selected: boolean;
}

function countIn(text: string, passage: string): number {
  let count = 0;
  for (let at = text.indexOf(passage); at >= 0; at = text.indexOf(passage, at + 1)) count++;
  return count;
}

/** An element's text as it reads, and for each character where it is. */
function flowOf(root: Element): { text: string; places: [Text, number][] } {
  const [characters, places]: [string[], [Text, number][]] = [[], []];
  const blockOf = (node: Node): Element | undefined =>
    dom.ancestry(node).find((it) => !/^(inline|contents)/.test(getComputedStyle(it).display));
  let block: Element | undefined;
  const add = (character: string, place: [Text, number]): void => {
    const isSpace = /\s/.test(character);
    if (/[\u200b\ufeff]/.test(character) || (isSpace && (characters.at(-1) ?? " ") === " ")) return;
    characters.push(isSpace ? " " : character);
    places.push(place);
  };
  for (const node of dom.texts(root).filter((it) => it.parentElement && dom.isRendered(it.parentElement))) {
    if (block !== (block = blockOf(node)) || node.previousSibling?.nodeName === "BR") add(" ", [node, 0]);
    for (let at = 0; at < node.length; at++) add(node.data.charAt(at), [node, at]);
  }
  return { text: characters.join("").trimEnd(), places };
}

/** Undefined for a code editor that will not give its text. */
export function wholeText(field: Element): string | undefined {
  if (codeAt(field)) return wholeCode(field);
  return dom.isInputOrTextarea(field) ? field.value : flowOf(field).text;
}

/** Selects the passage if it occurs exactly once. */
export function select(field: Element, passage: string): Finding | undefined {
  if (codeAt(field)) {
    const found = selectOnce(field, passage);
    return found && { ...found, loose: false, count: countIn(found.text, passage) };
  }
  if (dom.isInputOrTextarea(field)) {
    const [text, at] = [field.value, field.value.indexOf(passage)];
    const selected = countIn(text, passage) === 1 && field.selectionStart !== null;
    if (selected) field.setSelectionRange(at, at + passage.length);
    return { text, loose: false, count: countIn(text, passage), selected };
  }
  const [{ text, places }, wanted] = [flowOf(field), dom.squash(passage)];
  const [count, at] = [wanted ? countIn(text, wanted) : 0, text.indexOf(wanted)];
  const [first, last] = count === 1 ? [places[at], places[at + wanted.length - 1]] : [];
  if (first && last) getSelection()?.setBaseAndExtent(first[0], first[1], last[0], last[1] + 1);
  first?.[0].parentElement?.scrollIntoView({ block: "nearest", behavior: "instant" });
  return { text, loose: true, count, selected: count === 1 };
}

/** Ends a selection as the mouse would. A real press would move the caret, or follow a link. */
export function releaseMouse(field: Element): void {
  const selection = getSelection();
  const inText = !dom.isInputOrTextarea(field) && selection?.focusNode && selection.rangeCount > 0;
  const { right, top, height } = (inText ? selection.getRangeAt(0) : field).getBoundingClientRect();
  const target = inText && selection.focusNode.parentElement;
  const init = { clientX: right, clientY: top + height / 2, bubbles: true, composed: true, view: window };
  const receiver = target && field.contains(target) ? target : field;
  receiver.dispatchEvent(new PointerEvent("pointerup", { ...init, pointerType: "mouse" }));
  receiver.dispatchEvent(new MouseEvent("mouseup", init));
}

/** Whether it is still what is selected, once an editor has had its say. */
export const isSelected = (field: Element, passage: string): boolean =>
  !!codeAt(field) || dom.isInputOrTextarea(field) || dom.squash(getSelection()?.toString()) === dom.squash(passage);
