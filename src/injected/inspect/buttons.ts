import * as dom from "../dom/dom.ts";
import { isEnabled } from "../find/find.ts";
import { renderedText } from "../dom/text.ts";

// The buttons that a page has come to offer.

/** Work that offers only this goes on by itself. */
const GIVES_UP = /^\W*(cancel|stop|abort|close|dismiss|undo)\b/i;

let known = new WeakSet<Element>();

const usable = (): Element[] => [
  ...dom.elements(document).filter((it) => dom.is(it, dom.BUTTON) && dom.takesRoom(it) && isEnabled(it)),
];

export function remember(): void {
  known = new WeakSet(usable());
}

/** Those among `heeded` or that send a form among them. With none, those that were not usable when remembered. */
export function offered(heeded: Node[]): Element[] {
  const isHeeded = (button: Element): boolean => {
    const { form, type } = button as HTMLButtonElement;
    return heeded.includes(button) || (/^(submit|image)$/.test(type) && !!form && heeded.includes(form));
  };
  const buttons = usable();
  const found = buttons.some(isHeeded) ? buttons.filter(isHeeded) : buttons.filter((it) => !known.has(it));
  return found.every((it) => GIVES_UP.test(it.ariaLabel ?? renderedText(it))) ? [] : found;
}
