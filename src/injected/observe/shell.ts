import * as dom from "../dom/dom.ts";
import { seenText } from "../dom/text.ts";
import { VisibilityCache } from "../dom/visibility.ts";

// Tells an application that has yet to draw its content from a page that has little to show.

const MOST_ELEMENTS = 500;
const MOST_CHARS = 200;
const SLOT = { width: 200, height: 150 };
const WAITING = /\b(loading|connecting|starting|please wait)\b|(…|\.\.\.)$/i;
const SHOWS_ITSELF = `${dom.CONTROL},img,svg,canvas,video,iframe`;

/** Whether an element keeps a large place for something, and has nothing in it. */
function isEmptySlot(element: Element): boolean {
  const isLarge = element.clientWidth >= SLOT.width && element.clientHeight >= SLOT.height;
  if (!isLarge && !dom.is(element, "main,[role=main]")) return false;
  return !element.textContent.trim() && !dom.is(element, `${SHOWS_ITSELF},:has(${SHOWS_ITSELF})`);
}

export function isEmptyShell(): boolean {
  const { body } = document;
  if (!body || dom.size(body, MOST_ELEMENTS) >= MOST_ELEMENTS) return false;
  const eye = new VisibilityCache();
  const text = seenText(body, eye, MOST_CHARS + 1);
  if (text.length > MOST_CHARS) return false;
  const parts = [...dom.elements(body).filter(dom.isRendered)];
  if (WAITING.test(text) || parts.some((it) => dom.is(it, "[aria-busy=true],[role=progressbar]") || isEmptySlot(it))) {
    return true;
  }
  const onControls = parts.filter((it) => dom.is(it, dom.CONTROL)).map((it) => seenText(it, eye)).join(" ");
  return text.length <= onControls.length && !parts.some((it) => dom.is(it, "input,textarea,canvas,img"));
}
