import * as dom from "../dom/dom.ts";
import { dialogs } from "../observe/layers.ts";
import { renderedText, withoutLabels } from "../dom/text.ts";
import { isShown, VisibilityCache } from "../dom/visibility.ts";
import { fit } from "../dom/wording.ts";

// The button that says yes in a dialog that the page has drawn.

const ASKS = /[?？؟]|\b(are you sure|confirm|cannot be undone)\b/i;
const AGREES = /^\W*(yes|ok|okay|confirm|continue|proceed)\b/i;
/** Only alone, as "Cancel order" may be the yes. */
const DECLINES = /^\W*(cancel|close|dismiss)\W*$|^\W*(no|not|don.t|never|keep|stay)\b/i;

const wordsOn = (button: Element): string => button instanceof HTMLInputElement ? button.value : renderedText(button);

/** Those that agree, or that repeat a word of the question. Undefined if no dialog is open, and none for a form or a notice. */
export function agreeing(): Element[] | undefined {
  const open = dialogs();
  const { element: dialog } = open.findLast(({ kind }) => kind === "modal") ??
    open.find(({ element, kind }) => kind === "dialog" && element.matches(":focus-within")) ?? {};
  if (!dialog) return undefined;
  const eye = new VisibilityCache();
  const controls = [...dom.elements(dialog).filter((it) => dom.is(it, dom.CONTROL) && isShown(eye.ofWhole(it)))];
  const buttons = controls.filter((it) => dom.is(it, dom.BUTTON));
  const question = withoutLabels(renderedText(dialog), buttons.map(wordsOn));
  if (!ASKS.test(question) || controls.some((it) => dom.is(it, dom.ANY_FIELD) && !buttons.includes(it))) return [];
  return buttons.filter((it) => {
    const [words, [verb] = []] = [wordsOn(it), /\p{L}{2,}/u.exec(wordsOn(it)) ?? []];
    return AGREES.test(words) || (!!verb && !DECLINES.test(words) && fit([question], verb));
  });
}
