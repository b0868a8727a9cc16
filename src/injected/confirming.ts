import * as dom from "./dom.ts";
import { dialogs } from "./layers.ts";
import { renderedText } from "./text.ts";
import { isShown, VisibilityCache } from "./visibility.ts";

// The button that says yes in a dialog that the page has drawn.

const DECLINES = /^\W*$|^\W*(cancel|no|not now|never ?mind|keep|back|go back|stay|close|dismiss|x)\b/i;
/** "Cancel order" and "Close account" may be the yes, beside a "Keep it" or a plain "Cancel". */
const MAY_AGREE = /^\W*(cancel|close|dismiss) (?!(modal|dialog|window|this dialog)\b)\w/i;

/** Undefined if no dialog is open. A dialog with a field is a form, and has no yes. */
export function agreeing(): Element[] | undefined {
  const open = dialogs();
  const { element: dialog } = open.findLast(({ kind }) => kind === "modal") ??
    open.find(({ element, kind }) => kind === "dialog" && element.matches(":focus-within")) ?? {};
  if (!dialog) return undefined;
  const eye = new VisibilityCache();
  const controls = [
    ...dom.elements(dialog).drop(1).filter((it) => dom.is(it, dom.CONTROL) && isShown(eye.ofWhole(it))),
  ];
  if (controls.some((it) => dom.is(it, dom.ANY_FIELD) && !dom.is(it, dom.BUTTON))) return [];
  return controls.filter((it) => {
    const words = it instanceof HTMLInputElement ? it.value : renderedText(it);
    return dom.is(it, dom.BUTTON) && (!DECLINES.test(words) || MAY_AGREE.test(words));
  });
}
