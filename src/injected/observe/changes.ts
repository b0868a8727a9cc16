import * as dom from "../dom/dom.ts";
import * as messages from "../action/messages.ts";
import { isSmall } from "./size.ts";
import * as timeline from "./timeline.ts";

// Notes where a document has changed, so that a large one need not be read again whole.

export interface Mark {
  /** The page's clock. */
  now: number;
  title: string;
  /** Whether the document has changed since it was read. */
  dirty: boolean;
}

const MOST_NOTED = 500;
const MANY_CHILDREN = 30;
const MOST_ARRIVALS = 5000;
const MOST_TRACKED = 10_000;
const fieldStates = new Map<Element, string>();
const drawnStates = new Map<Element, string>();
/** The `position` of those that a style can slide off the screen. */
const floating = new WeakMap<Element, string>();
const arrived = new Set<Node>();
const watched = new WeakSet<Node>();
const shadows = new Set<WeakRef<ShadowRoot>>();
const [changed, restyled, removed] = [new Set<Node>(), new Set<Node>(), new Set<Node>()];
/** Those that have lost many children at once. Their new ones are not noted one by one. */
const redrawn = new Set<Node>();
let overflowed = false;
let mutated = false;
let noted = 0;
let countWhenRead = 0;
let scrollWhenViewed = 0;

function note(set: Set<Node>, node: Node): void {
  if (set.size < MOST_NOTED) set.add(node);
  else overflowed = true;
}

/** Dialogs, menus and messages often wait hidden at the end of a document, far from what has been read. */
function mayReveal({ attributeName, oldValue, target }: MutationRecord): boolean {
  if (/^(hidden|open|aria-hidden|inert)$/.test(attributeName ?? "")) return true;
  const before = oldValue ?? "";
  const now = (target as Element).getAttribute(attributeName ?? "") ?? "";
  const hides = /\b(none|hidden|hide|collapsed?|closed)\b/;
  const shows = /\b(block|flex|show|shown|open|visible|active)\b/;
  return (hides.test(before) && !hides.test(now)) || (!shows.test(before) && shows.test(now));
}

function record(records: MutationRecord[]): void {
  timeline.note(records);
  messages.note(records);
  noted += records.length;
  mutated ||= records.length > 0;
  for (const mutation of records) {
    const { type, target, addedNodes, removedNodes } = mutation;
    for (const node of addedNodes) if (arrived.size <= MOST_ARRIVALS && dom.isElement(node)) arrived.add(node);
    if (removedNodes.length > MANY_CHILDREN && dom.isElement(target)) note(redrawn, target);
    if (overflowed || (type === "childList" && redrawn.has(target))) continue;
    if (type !== "childList") note(type === "attributes" && !mayReveal(mutation) ? restyled : changed, target);
    for (const node of addedNodes) note(changed, node);
    for (const node of removedNodes) note(removed, node);
    if (removedNodes.length > 0 && !changed.has(target) && isSmall(target)) note(changed, target);
  }
}

const observer = new MutationObserver(record);

function onInput({ target }: Event): void {
  noted++;
  if (target instanceof Node) note(changed, target);
}

function stateOf(element: Element): string {
  if (!element.matches(dom.FIELD)) {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return "false";
    const box = floating.has(element) ? element.getBoundingClientRect() : undefined;
    if (box && floating.get(element) === "fixed") return String(dom.inViewport(box));
    const isAside = box && (box.right + scrollX < 0 || box.left > document.documentElement.scrollWidth);
    return String(!isAside && (element.clientHeight > 0 || element.scrollHeight === 0));
  }
  const { value, checked, indeterminate } = element as HTMLInputElement;
  return `${element.checkVisibility({ visibilityProperty: true })} ${checked} ${indeterminate} ${value.length} ${
    value.slice(0, 200)
  }`;
}

/** Script can set a field, and that leaves no trace. */
const isDirty = (): boolean =>
  count() !== countWhenRead || fieldStates.entries().some(([field, state]) => stateOf(field) !== state);

export function reset(): void {
  record(observer.takeRecords());
  for (const set of [changed, restyled, removed, redrawn]) set.clear();
  overflowed = mutated = false;
  countWhenRead = noted;
}

/** Starts a new capture. */
export function restart(): void {
  fieldStates.clear();
  drawnStates.clear();
  reset();
  scrollWhenViewed = scrollY;
}

export function watch(root: Node): void {
  if (watched.has(root)) return;
  watched.add(root);
  if (root instanceof ShadowRoot) shadows.add(new WeakRef(root));
  observer.observe(root, { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true });
  for (const type of ["input", "change", "toggle"]) root.addEventListener(type, onInput, true);
}

/** The document's own list leaves out those in shadow roots. */
export function animations(): Animation[] {
  const inShadows = [...shadows].flatMap((held) => held.deref()?.getAnimations() ?? (shadows.delete(held), []));
  return [...document.getAnimations(), ...inShadows];
}

/** How many changes there have been. */
export function count(): number {
  record(observer.takeRecords());
  return noted;
}

export const title = (): string => document.title.slice(0, 500);

export const mark = (): Mark => ({ now: Date.now(), title: title(), dirty: isDirty() });

/** The roots of what has been added since `forgetArrivals`. */
export const arrivals = (): IteratorObject<Node> => arrived.values().filter((node) => node.isConnected);

/** The elements that have arrived or been restyled since the last capture. */
export const recent = (): IteratorObject<Element> =>
  new Set([...arrived, ...changed, ...restyled]).values().filter(dom.isElement).filter((it) => it.isConnected).take(
    MOST_NOTED,
  );

export const isWatched = (root: Node): boolean => watched.has(root);

export const forgetArrivals = (): void => arrived.clear();

/** Notes how an element is shown, so that a change by style or script alone is found on a large page too. */
export function track(element: Element): void {
  const states = element.matches(dom.FIELD) ? fieldStates : drawnStates;
  const { position } = getComputedStyle(element);
  if (position === "fixed" || position === "absolute") floating.set(element, position);
  states.set(element, stateOf(element));
  if (states.size > MOST_TRACKED) states.delete(states.keys().next().value as Element);
}

/** Whether an element was drawn when it was last captured. */
export const wasDrawn = (node: Node): boolean => drawnStates.get(node as Element) === "true";

export interface Noted {
  changed: Node[];
  /** Their attributes alone changed. They may look as they did. */
  restyled: Node[];
  removed: Node[];
  redrawn: Node[];
  /** Whether the DOM has changed at all. Style and script can change what is shown without that. */
  mutated: boolean;
  /** Whether there were too many changes to note. */
  overflowed: boolean;
  /** Whether the page has scrolled since its capture began. */
  scrolled: boolean;
}

export function peek(): Noted {
  count();
  const flipped = new Set<Element>();
  for (const states of [fieldStates, drawnStates]) {
    for (const [element, was] of states) {
      const state = element.isConnected ? stateOf(element) : undefined;
      if (state === was) continue;
      // What is drawn or hidden along with its parent is part of that change.
      const parent = dom.parentOf(element);
      if (state !== undefined && !(parent && flipped.has(parent))) note(changed, element);
      if (state === undefined) states.delete(element);
      else states.set(element, state);
      if (states === drawnStates) flipped.add(element);
    }
  }
  const scrolled = scrollY !== scrollWhenViewed;
  return {
    changed: [...changed],
    restyled: [...restyled],
    removed: [...removed],
    redrawn: [...redrawn],
    mutated,
    overflowed,
    scrolled,
  };
}
