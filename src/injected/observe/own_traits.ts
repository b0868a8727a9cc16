import * as dom from "../dom/dom.ts";
import { isSecret, tell } from "../dom/secrecy.ts";
import { codeAt, drawnCode, isTerminal, knownEditor, partialCode } from "../widgets/editor.ts";
import { marksOf } from "../widgets/rich_text.ts";
import { virtualRows } from "../widgets/virtual_list.ts";
import type { Traits } from "./traits.ts";

// The traits that an element tells by itself, whatever else a scan has met.

const DRAWN_CHARS = 6000;
const UNRENDERED_CHARS = 200;

function unrenderedText(element: Element): string | undefined {
  if ((element as HTMLElement).innerText || !element.checkVisibility({ contentVisibilityAuto: true })) {
    return undefined;
  }
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let text = "";
  while (text.length < UNRENDERED_CHARS && walker.nextNode()) {
    const { parentElement, data } = walker.currentNode as Text;
    if (data.trim() && parentElement?.checkVisibility({ visibilityProperty: true })) text += ` ${dom.squash(data)}`;
  }
  return text;
}

/** What a code editor or a rich one draws, and the tree lacks. */
export function editorTraits(element: Element): Traits {
  const traits: Traits = {};
  const editor = knownEditor(element);
  if (editor?.lines === element) {
    traits.drawn = drawnCode(editor, true).slice(0, DRAWN_CHARS);
    if (!isTerminal(editor.input) && partialCode(editor)) traits.partial = "…";
  }
  if (editor?.input === element) traits.empty = true;
  if (!element.hasAttribute("contenteditable") || !(element as HTMLElement).isContentEditable) return traits;
  const code = codeAt(element);
  if (code) traits.partial = partialCode(code)?.slice(0, DRAWN_CHARS);
  else if (!element.parentElement?.isContentEditable) traits.marks = marksOf(element);
  return traits;
}

export function noteStates(element: Element, traits: Traits): void {
  if (isSecret(element)) {
    traits.secret = true;
    tell(element);
  }
  if (element.role === "spinbutton" && !element.ariaValueNow) traits.empty = !(element as HTMLInputElement).value;
  if ((element as HTMLInputElement).required && (element as HTMLInputElement).validity?.valueMissing) {
    traits.untouched = !element.matches(":user-invalid,[aria-invalid]:not([aria-invalid=false])");
  }
  if (element instanceof HTMLMediaElement) traits.playing = !element.paused;
  if (element instanceof HTMLIFrameElement && element.loading === "lazy" && /^http/.test(element.src)) {
    traits.deferred = element.contentDocument?.URL === "about:blank";
  }
  if (element.ariaCurrent && element.ariaCurrent !== "false") traits.current = true;
}

export function noteLayout(element: Element, style: CSSStyleDeclaration, traits: Traits): void {
  const name = element.localName;
  if (style.overflowY !== "visible" && name !== "textarea" && dom.scrolls(element, style)) traits.scrollable = true;
  if (style.textDecorationLine === "line-through" && !/^(s|del)$/.test(name)) traits.struck = true;
  if (style.contentVisibility === "auto") traits.unrendered = unrenderedText(element);
  const mayShow = element.id || element.hasAttribute("title") || element.hasAttribute("tabindex");
  if (mayShow && name !== "a" && element.firstChild && style.display === "inline") traits.inline = true;
  if (traits.scrollable || element.role || name === "table") {
    traits.rows = virtualRows(element, traits.scrollable === true);
  }
}
