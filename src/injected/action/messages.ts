import * as channel from "../channel.ts";
import * as dom from "../dom/dom.ts";
import { seenText } from "../dom/text.ts";
import * as timeline from "../observe/timeline.ts";
import { VisibilityCache } from "../dom/visibility.ts";

// Messages that come and go between two captures, which no diff would show.

interface Sample {
  text: string;
  parent: Element | undefined;
  /** It is announced, floats, or came with the caller's input. Other text must leave an empty place to count. */
  isPointed: boolean;
  /** It is announced or is a toast, and so no part of the page that an action may take away. */
  isToast: boolean;
  url: string;
}

/** What is shown for less is a flicker. */
const SHOWN_MS = 100;
const MOST_WATCHED = 60;
const MOST_ELEMENTS = 30;
const MOST_CHARS = 300;
const NO_MESSAGE =
  `${dom.CONTROL},[aria-busy=true],[role=listbox],[role=tree],[role=menu],[role=progressbar],[role=tooltip],[role=timer],head`;

/** For each element that has changed: whether only its attributes have, and whether input had just come. */
const candidates = new Map<Element, { restyled: boolean; provoked: boolean }>();
const samples = new Map<Element, Sample>();
const captured = new WeakSet<Element>();
const told = new Set<string>();
let isDue = false;

function reportGone(eye: VisibilityCache, leaving = false): void {
  for (const [element, { text, parent, isPointed, isToast, url }] of samples) {
    const now = element.isConnected && !leaving ? seenText(element, eye, MOST_CHARS * 2) : "";
    if (now.includes(text)) continue;
    samples.delete(element);
    // It was part of a route that has been left.
    if (!isToast && url !== location.href) continue;
    const isRemoved = !element.isConnected && !leaving;
    const place = isRemoved && parent?.isConnected ? seenText(parent, eye, 5000) : now;
    // It has been drawn anew, or only its figures have changed.
    if (place.replace(timeline.FIGURE, "#").includes(text.replace(timeline.FIGURE, "#"))) continue;
    if (!isPointed && (now !== "" || leaving || told.has(text))) continue;
    if (!isPointed && told.size < MOST_WATCHED) told.add(text);
    channel.notify({ kind: "message", text });
  }
}

/** A dropdown of plain elements comes and goes as a message does, but each of its entries shows the pointer. */
function offersChoice(element: Element): boolean {
  const entries = [...element.children].filter((it) => it.textContent.trim());
  return entries.length > 1 && !dom.showsPointer(element) &&
    entries.every(dom.showsPointer);
}

/** Whether an element is small, and is no control, list or menu. */
function mayBeMessage(element: Element): boolean {
  if (dom.closest(element, NO_MESSAGE) || dom.size(element, MOST_ELEMENTS) >= MOST_ELEMENTS) return false;
  return !element.querySelector("[role=option],[role^=menuitem]") && !offersChoice(element);
}

function sample(eye: VisibilityCache): void {
  for (const [element, { restyled, provoked }] of candidates) {
    if (!element.isConnected || samples.has(element) || samples.size >= MOST_WATCHED) continue;
    if (!mayBeMessage(element)) continue;
    const isInOrAround = (selector: string): boolean =>
      !!(element.closest(selector) ?? element.querySelector(selector));
    const isLive = isInOrAround(dom.LIVE);
    const floater = dom.ancestry(element).take(3).find(dom.isFixed);
    // A small dialog floats as a toast does, but stays until an action closes it.
    const isToast = isLive || (!!floater && floater.clientHeight < innerHeight / 4 && !isInOrAround(dom.DIALOG));
    const text = restyled && captured.has(element) ? "" : seenText(element, eye, MOST_CHARS + 1);
    // Text that ends in an ellipsis, as "Saving…" does, is a placeholder for the message to come.
    if (text.length > MOST_CHARS || !/\p{L}/u.test(text) || /(…|\.\.\.)$/.test(text)) continue;
    const isPointed = isLive || !!floater || provoked;
    samples.set(element, { text, parent: dom.parentOf(element), isPointed, isToast, url: location.href });
  }
  candidates.clear();
}

function consider(element: Element | undefined, restyled: boolean): void {
  if (!element || (candidates.size >= MOST_WATCHED && !dom.is(element, dom.LIVE))) return;
  candidates.set(element, {
    restyled: restyled && candidates.get(element)?.restyled !== false,
    provoked: timeline.isProvoked(),
  });
  if (isDue) return;
  isDue = true;
  dom.sleep(SHOWN_MS).then(() => {
    isDue = false;
    const eye = new VisibilityCache();
    reportGone(eye);
    sample(eye);
  });
}

export function note(records: MutationRecord[]): void {
  for (const { type, target, addedNodes } of records) {
    if (type === "attributes" && !captured.has(target as Element)) consider(target as Element, true);
    for (const node of type === "characterData" ? [target] : addedNodes) {
      if (dom.isElement(node)) consider(node, false);
      else if (!timeline.isRestless(node)) consider(dom.parentOf(node), false);
    }
  }
}

/** For a document that has not been captured yet, and so was not watched. */
export function noteAnnounced(): void {
  for (const element of document.querySelectorAll(dom.LIVE)) consider(element, false);
}

export const noteCaptured = (element: Element, seen: boolean): void =>
  void (seen ? captured.add(element) : captured.delete(element));

/** Another action begins. What that takes away, as a dialog or a list, has not come and gone. */
export function keepToasts(): void {
  review(false);
  for (const [element, { isToast }] of samples) if (!isToast) samples.delete(element);
  for (const element of candidates.keys()) if (!dom.closest(element, dom.LIVE)) candidates.delete(element);
}

/** Reports what has gone. With `shown`, the caller is about to see what has not. */
export function review(shown: boolean): void {
  if (samples.size > 0) reportGone(new VisibilityCache());
  if (!shown) return;
  samples.clear();
  candidates.clear();
}

channel.beforeLeaving(() => samples.size > 0 && reportGone(new VisibilityCache(), true));
