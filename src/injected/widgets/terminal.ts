import * as channel from "../channel.ts";
import * as dom from "../dom/dom.ts";
import { copied, drawnCode, editorOf, isTerminal } from "./editor.ts";

// Waits for a terminal's answer, which comes by a socket that nothing else waits on, and reads one that is a canvas.

const LOOK_MS = 40;
const ECHO_MS = 250;
const PROMPT = /[$#>%❯➜:?\]]\s*$/;
const MOST_TOLD = 3000;

const last = new WeakMap<Element, string>();
let pressed: { target: EventTarget | undefined; enter: boolean } | undefined;

addEventListener("keydown", (event) => {
  if (event.isTrusted) pressed = { target: event.composedPath()[0], enter: event.key === "Enter" };
}, true);

const canvasOf = (input: Element): Element | undefined =>
  dom.ancestry(input).drop(1).take(3).filter((it) => it !== document.body)
    .flatMap((it) => [...it.querySelectorAll("canvas")]).find((it) => it.clientWidth >= 150);

/** Selects the screen with a scripted mouse, and copies it. Not where that would cost a selection or reach the shell. */
function fromCanvas(input: HTMLTextAreaElement, canvas: Element): string | undefined {
  if (dom.closest(input, "[class*=mouse-events]") || copied(input)) return undefined;
  const { left, top, right, bottom } = canvas.getBoundingClientRect();
  const [start, end] = [{ clientX: left + 1, clientY: top + 1 }, { clientX: right - 1, clientY: bottom - 1 }];
  const send = (type: string, at: MouseEventInit): boolean =>
    canvas.dispatchEvent(
      new MouseEvent(type, {
        ...at,
        detail: 1,
        buttons: Number(type !== "mouseup"),
        bubbles: true,
        cancelable: true,
        view: window,
      }),
    );
  const { value } = input;
  send("mousedown", start);
  send("mousemove", end);
  const text = copied(input);
  send("mouseup", end);
  send("mousedown", end);
  send("mouseup", end);
  input.value = value;
  return text;
}

/** Undefined if it cannot be read. */
export function screenOf(input: Element): string | undefined {
  const editor = editorOf(input);
  const canvas = !editor && canvasOf(input);
  let text: string | undefined;
  if (editor) text = drawnCode(editor);
  else if (canvas) text = fromCanvas(input as HTMLTextAreaElement, canvas);
  return text?.replaceAll("\u00a0", " ").replace(/ +$/gm, "").trimEnd();
}

/** The field of the terminal whose screen a canvas is. */
export function terminalOf(canvas: Element): Element | undefined {
  return dom.ancestry(canvas).drop(1).take(2).flatMap((it) => [...it.querySelectorAll("textarea")])
    .find((it) => isTerminal(it) && canvasOf(it) === canvas);
}

export interface Terminal {
  input: Element;
  /** What holds its screen. */
  box: Element;
  height: number;
}

/** What a terminal draws on. */
export const surfaceOf = (input: Element): Element | undefined => editorOf(input)?.lines ?? canvasOf(input);

/** The terminals that can be seen. */
export function all(): Terminal[] {
  return [...dom.elements(document).filter(isTerminal)].flatMap((input) => {
    const box = editorOf(input)?.root ?? canvasOf(input)?.parentElement;
    return box ? { input, box, height: box.clientHeight } : [];
  });
}

/** Has the next reply give a canvas's text, which no snapshot shows. */
export function tell(input: Element, text: string | undefined): void {
  if (!editorOf(input)) channel.notify({ kind: "terminal", text: text?.slice(-MOST_TOLD) ?? "" });
}

/** The lines of `now` from the first that `before` did not have, though the screen may have scrolled. */
function newsIn(now: string, before: string): string {
  const [lines, old] = [now.split("\n"), before.split("\n").slice(0, -1)];
  const scrolled = old.findIndex((_, from) => old.slice(from).every((line, at) => line === lines[at]));
  return lines.slice(scrolled < 0 ? 0 : old.length - scrolled).join("\n");
}

/** After keys have gone to a terminal: waits for their echo, or after Enter for the prompt. Says if that has not come. */
export async function awaitAnswer(end: number): Promise<string[]> {
  const { target: input, enter } = pressed ?? {};
  pressed = undefined;
  if (!(input instanceof Element) || !isTerminal(input)) return [];
  const before = last.get(input) ?? "";
  let [now, earlier] = [screenOf(input), before];
  const isOver = (): boolean => {
    if (now === undefined) return true;
    const hasSettled = now !== before && now === earlier;
    return hasSettled && (!enter || PROMPT.test(now));
  };
  for (
    const limit = enter ? end : Math.min(end, performance.now() + ECHO_MS);
    !isOver() && performance.now() < limit;
  ) {
    await dom.sleep(LOOK_MS);
    [earlier, now] = [now ?? "", screenOf(input)];
  }
  last.set(input, now ?? "");
  tell(input, now && newsIn(now, before));
  return enter && !isOver() ? ["a command in the terminal"] : [];
}
