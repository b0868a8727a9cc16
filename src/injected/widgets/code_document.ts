import * as dom from "../dom/dom.ts";
import { codeAt, copied, drawnCode, type Editor, isTerminal, labelsAround, partialCode } from "./editor.ts";

// One driver for every code editor. They keep their text to themselves, but all select by the same keys and answer a copy.

type Selection = [anchor: number, head: number];

const KEY_CODES = {
  a: 65,
  Home: 36,
  End: 35,
  PageUp: 33,
  PageDown: 34,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};
type Key = keyof typeof KEY_CODES;
const MOST_CORRECTIONS = 40;
const PAGE_FROM_ROWS = 100;

const rowsIn = (text: string): number => text.split("\n").length - 1;

/** Keys must never reach a shell, so it takes a sign that this is an editor. */
const isDrivable = (editor: Editor): boolean =>
  !isTerminal(editor.input) &&
  (editor.input === editor.lines || /edit|code|mirror/i.test(labelsAround(editor.input)) ||
    /^\d+\| /.test(drawnCode(editor, true)));

class Driver {
  text = "";
  readonly #isMac = /Mac/.test(navigator.platform);

  constructor(readonly editor: Editor) {}

  /** Says whether the editor took the key. */
  #press(key: Key, held: KeyboardEventInit = {}, times = 1): boolean {
    const [keyCode, code] = [KEY_CODES[key], key === "a" ? "KeyA" : key];
    const init = { key, code, keyCode, which: keyCode, bubbles: true, cancelable: true, composed: true, ...held };
    let taken = true;
    for (let count = 0; count < times; count++) {
      taken = !this.editor.input.dispatchEvent(new KeyboardEvent("keydown", init));
    }
    this.editor.input.dispatchEvent(new KeyboardEvent("keyup", init));
    return taken;
  }

  #toEdge(edge: "Home" | "End", shiftKey: boolean): boolean {
    return this.#isMac
      ? this.#press(edge === "Home" ? "ArrowUp" : "ArrowDown", { metaKey: true, shiftKey })
      : this.#press(edge, { ctrlKey: true, shiftKey });
  }

  /** With nothing selected, most give the caret's line. Some leave the copying to the browser. */
  #selected(): string {
    const { input } = this.editor;
    const given = copied(input);
    return given ??
      (input instanceof HTMLTextAreaElement ? input.value.slice(input.selectionStart, input.selectionEnd) : "");
  }

  /** Reads the text, and gives the selection that there was. Undefined if the editor does not take the keys. */
  read(): Selection | undefined {
    let first = this.#selected();
    if (!this.#press("ArrowRight", { shiftKey: true }) && !this.#toEdge("Home", true)) return undefined;
    const nudged = this.#selected();
    // One that has only now got the focus may copy nothing until its first key.
    if (!first && nudged && this.#press("ArrowLeft", { shiftKey: true })) first = this.#selected();
    const [before = "", after = ""] = (["Home", "End"] as const).map((
      edge,
    ) => (this.#toEdge(edge, true), this.#selected()));
    if (!this.#press("a", this.#isMac ? { metaKey: true } : { ctrlKey: true })) return undefined;
    const all = this.#selected();
    // An empty document is copied as one empty line.
    const text = this.text = all === "\n" && this.editor.lines.childElementCount <= 1 ? "" : all;
    const anchor = before + after === text || before === text ? before.length : 0;
    // The first key has moved the head by one, which shows on which side of the anchor it was, if on any.
    const isForward = text.startsWith(first, anchor) && nudged.startsWith(first);
    const isBackward = text.endsWith(first, anchor) && ([...first].length === 1 || first.endsWith(nudged));
    if (isForward) return [anchor, anchor + first.length];
    return [anchor, isBackward && nudged !== first ? anchor - first.length : anchor];
  }

  /** Moves the selection's head from the anchor. Wrapped lines make a row's worth of keys fall short, so it measures. */
  #extend(anchor: number, to: number): void {
    const { text } = this;
    const shift = { shiftKey: true };
    let [pageRows, earlier] = [0, -1];
    for (let [at, turn] = [anchor, 0]; at !== to && turn < MOST_CORRECTIONS; turn++) {
      const gap = text.slice(Math.min(at, to), Math.max(at, to));
      const [rows, forward] = [rowsIn(gap), at < to];
      const byPage = rows > PAGE_FROM_ROWS && pageRows >= 0 && pageRows < rows;
      if (byPage) this.#press(forward ? "PageDown" : "PageUp", shift, pageRows ? Math.floor(rows / pageRows) : 1);
      else if (rows > 1 && turn < MOST_CORRECTIONS / 2) this.#press(forward ? "ArrowDown" : "ArrowUp", shift, rows - 1);
      else this.#press(forward ? "ArrowRight" : "ArrowLeft", shift, [...gap].length);
      const now = anchor + Math.sign(to - anchor) * this.#selected().length;
      if (byPage && !pageRows) pageRows = rowsIn(text.slice(Math.min(at, now), Math.max(at, now))) || -1;
      // Some step over an indentation as a whole, and cannot stop inside it.
      if (now === earlier && rows <= 1) return;
      [earlier, at] = [at, now];
    }
  }

  /** Says whether the editor then has that text selected. */
  select([anchor, head]: Selection): boolean {
    const { length } = this.text;
    const fromEnd = anchor > length / 2;
    const edge = fromEnd ? length : 0;
    this.#toEdge(fromEnd ? "End" : "Home", false);
    this.#extend(edge, anchor);
    if (anchor !== edge) this.#press(fromEnd ? "ArrowLeft" : "ArrowRight");
    this.#extend(anchor, head);
    return anchor === head || this.#selected() === this.text.slice(Math.min(anchor, head), Math.max(anchor, head));
  }
}

/** Runs `work` on the editor's text. Unless that gives a selection to leave, the selection, focus and scrolling are put back. */
function driving(
  element: Element,
  work: (text: string) => Selection | undefined,
): { text: string; selected: boolean } | undefined {
  const editor = codeAt(element);
  if (!editor || !isDrivable(editor)) return undefined;
  const focus = dom.focused();
  const panes = [...dom.ancestry(editor.lines)].map((it) => ({ it, top: it.scrollTop, left: it.scrollLeft }));
  (editor.input as HTMLElement).focus({ preventScroll: true });
  const driver = new Driver(editor);
  const old = dom.focused() === editor.input ? driver.read() : undefined;
  const wanted = old && work(driver.text);
  if (wanted && driver.select(wanted)) return { text: driver.text, selected: true };
  if (old) driver.select(old);
  const scrollBack = (): void => panes.forEach(({ it, top, left }) => it.scrollTo({ top, left, behavior: "instant" }));
  scrollBack();
  // Some scroll to the caret only with the next frame.
  requestAnimationFrame(scrollBack);
  if (focus !== editor.input) (editor.input as HTMLElement).blur();
  if (focus !== editor.input && focus instanceof HTMLElement) focus.focus({ preventScroll: true });
  return old && { text: driver.text, selected: false };
}

/** All of an editor's text, drawn or not. */
export const wholeText = (element: Element): string | undefined => driving(element, () => undefined)?.text;

/** Selects a passage if it occurs exactly once, and gives the whole text. */
export const selectOnce = (element: Element, passage: string): { text: string; selected: boolean } | undefined =>
  driving(element, (text) => {
    const at = text.indexOf(passage);
    return at >= 0 && !text.includes(passage, at + 1) ? [at, at + passage.length] : undefined;
  });

/** The lines that hold some words, in the editors that draw only part of their text. */
export function search(scope: Element | undefined, words: string, most: number): { input: Element; lines: string[] }[] {
  const inputs = [
    ...dom.elements(scope && (codeAt(scope)?.root ?? scope)).filter((it) => dom.is(it, "textarea,[role=textbox]")),
  ];
  return inputs.flatMap((input) => {
    const editor = codeAt(input);
    const text = editor?.input === input && dom.takesRoom(editor.lines) && partialCode(editor) !== undefined &&
      wholeText(input);
    const lines = (text || "").split("\n").entries().filter(([, line]) =>
      line.toLowerCase().includes(words.toLowerCase())
    )
      .take(most).map(([index, line]) => {
        const from = Math.max(0, line.toLowerCase().indexOf(words.toLowerCase()) - 100);
        return `${index + 1}| ${from > 0 ? "…" : ""}${line.slice(from, from + 300).toWellFormed()}`;
      }).toArray();
    return lines.length > 0 ? [{ input, lines }] : [];
  });
}
