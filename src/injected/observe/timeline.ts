import * as channel from "../channel.ts";
import * as dom from "../dom/dom.ts";

// When each part of the document last changed, and which figures tick by themselves.

/** A number as a person reads it, with its sign. */
export const FIGURE = /[-+−▲▼]?\d+(?:[.,:]\d+)*/g;

/** One change may be another record. This many, with no input to cause them, is a clock or a price. */
const TICKS = 3;
/** The slowest beat that is worth waiting for, to learn whether a figure ticks. */
const AWAITED_BEAT_MS = 1200;
const PAUSE_MS = 2000;
const MOST_PRESSES = 100;
const PRESS_MS = 2000;
const SAME_TICK_MS = 5;
const MOST_PAIRED = 1000;
const LONGEST_TICKER = 300;
const SHOWN_ATTRIBUTES = /^(href|value|aria-label|alt|title)$/;

/** How a text has been rewritten with no input to cause it. It passes to the node that takes the text's place. */
interface Beat {
  /** How often the page's background work has rewritten it, in figures or in words. */
  rewrites: number;
  /** How often each of its figures has changed since its words last did, and when one last has. */
  figures: number[];
  at: number;
  longestGap: number;
}

const STILL: Beat = { rewrites: 0, figures: [], at: -Infinity, longestGap: 0 };

/** Counts batches of mutations. */
let clock = 0;
let provokedUntil = 0;
/** When the input at hand was prepared, by `Date.now`. */
let provokedAt = 0;
const below = new WeakMap<Node, number>();
const itself = new WeakMap<Node, number>();
/** When a node arrived or was rewritten, and when in more than its figures. */
const written = new WeakMap<Node, { at: number; wordsAt: number }>();
const beats = new WeakMap<Node, Beat>();
/** When something under a node last changed other than by ticking. */
const news = new WeakMap<Node, number>();
const ticked = new Set<Element>();
/** Texts that background work has rewritten, too seldom so far to say that they tick. */
const unproven = new Set<Node>();
let tickingTakenAt = 0;
/** What made the mutations at hand: whether the page did by itself, their first cause, and that if a timer or a message did. */
let cause: { isOwn: boolean; since: number; turnSince: number } | undefined;

export const now = (): number => clock;

/** Whether anything in or under a node has changed since then. */
export const changedBelow = (node: Node, since: number): boolean => (below.get(node) ?? 0) > since;

/** Whether a node's own attributes or list of children have. */
export const changedItself = (node: Node, since: number): boolean => (itself.get(node) ?? 0) > since;

export function writtenSince(node: Node, since: number): "words" | "figures" | undefined {
  const { at = 0, wordsAt = 0 } = written.get(node) ?? {};
  if (wordsAt > since) return "words";
  return at > since ? "figures" : undefined;
}

/** What changes in the next `ms` is the caller's doing, and no tick. */
export function provoke(ms: number): void {
  [provokedAt, provokedUntil] = [Date.now(), performance.now() + ms];
}

const presses: { at: number; element: WeakRef<Element> }[] = [];

export function notePress(element: Element): void {
  if (presses.push({ at: performance.now(), element: new WeakRef(element) }) > MOST_PRESSES) presses.shift();
}

/** What axle had just pressed at a time. */
export const pressedAt = (time: number): Element | undefined =>
  presses.findLast(({ at }) => at <= time && time - at < PRESS_MS)?.element.deref();

export const isProvoked = (): boolean => performance.now() < provokedUntil;

const beatOf = (node: Node): Beat => beats.get(node) ?? STILL;

/** Whether the page keeps rewriting a text by itself. */
export const isRestless = (node: Node): boolean => beatOf(node).rewrites >= TICKS;

/** The elements in which nothing but ticks has changed since a capture was last `shown`. */
export function takeTicking(shown = true): Element[] {
  for (const node of unproven) stamp(news, node);
  unproven.clear();
  const quiet = (it: Element): boolean => (news.get(it) ?? 0) <= tickingTakenAt;
  const elements = new Set(
    [...ticked].filter((it) => it.isConnected).flatMap((it) => [...dom.ancestry(it).take(6).filter(quiet)]),
  );
  for (const it of ticked) if (shown || !it.isConnected) ticked.delete(it);
  if (shown) tickingTakenAt = clock;
  return [...elements];
}

function stamp(stamps: WeakMap<Node, number>, from: Node): void {
  for (let node: Node | undefined = from; node && stamps.get(node) !== clock; node = dom.outerOf(node)) {
    stamps.set(node, clock);
  }
}

function causeOfBatch(): NonNullable<typeof cause> {
  if (cause) return cause;
  const [isOwn, turnSince, since] = channel.ask("cause").split(" ");
  return cause = { isOwn: isOwn === "true", since: Number(since), turnSince: Number(turnSince) };
}

const byItself = (): boolean => causeOfBatch().isOwn;

/** A poll that began before the input goes on ticking while the input is on its way. */
const isByInput = (): boolean => isProvoked() && !(causeOfBatch().since < provokedAt);

/** Tells the page's world of a timer or a message that has added words, as more may then be on their way. */
function noteWriting(records: MutationRecord[]): void {
  const { turnSince } = causeOfBatch();
  if (!turnSince) return;
  const sizeOf = (text: string | null): number => text?.replace(FIGURE, "").length ?? 0;
  const sizeOfAll = (nodes: NodeList): number => [...nodes].reduce((sum, it) => sum + sizeOf(it.textContent), 0);
  const growthOf = ({ type, target, oldValue, addedNodes, removedNodes }: MutationRecord): number =>
    type === "characterData"
      ? sizeOf(target.nodeValue) - sizeOf(oldValue)
      : sizeOfAll(addedNodes) - sizeOfAll(removedNodes);
  if (records.reduce((sum, it) => sum + growthOf(it), 0) > 0) channel.ask("written", turnSince);
}

/** For each figure of a text, whether it ticks. */
export function ticking(node: Node): boolean[] | undefined {
  const { figures, at, longestGap } = beatOf(node);
  return performance.now() - at < longestGap * 2 + PAUSE_MS ? figures.map((count) => count >= TICKS) : undefined;
}

/** Whether a text's figures have just changed by themselves, and may turn out to tick. */
export const mayTick = (node: Node): boolean => performance.now() - beatOf(node).at < AWAITED_BEAT_MS;

const hasSameWords = (was: string, is: string): boolean =>
  was.length < LONGEST_TICKER && is.length < LONGEST_TICKER && was.replace(FIGURE, "#") === is.replace(FIGURE, "#");

function nextBeat(beat: Beat, was: string, is: string): Beat {
  if (was === is) return beat;
  const rewrites = beat.rewrites + Number(!isProvoked() && byItself());
  if (!hasSameWords(was, is)) return { ...STILL, rewrites };
  const at = performance.now();
  if (isByInput() || at - beat.at < SAME_TICK_MS) return { ...beat, rewrites };
  const old: string[] = was.match(FIGURE) ?? [];
  const figures = [...is.match(FIGURE) ?? []].map((it, index) =>
    (beat.figures[index] ?? 0) + Number(it !== old[index])
  );
  return { rewrites, figures, at, longestGap: beat.at < 0 ? 0 : Math.max(at - beat.at, beat.longestGap) };
}

/** Sorts a rewritten text into news, a tick, or what may yet prove to be one. */
function sort(earlier: Node, node: Text, isChanged: boolean): void {
  const isOwn = isChanged && byItself();
  const wasUnproven = unproven.delete(earlier);
  if ((isOwn || wasUnproven) && !isRestless(node) && unproven.size < MOST_PAIRED) unproven.add(node);
  else if (isChanged && !(isOwn && isRestless(node))) stamp(news, node);
  else if (isRestless(node) && node.parentElement && ticked.size < MOST_PAIRED) ticked.add(node.parentElement);
}

/** Notes that `node` now stands where `earlier` read `was`. */
function rewrite(earlier: Node, was: string, node: Text): void {
  const { data } = node;
  const { at = 0, wordsAt = 0 } = written.get(earlier) ?? {};
  beats.set(node, nextBeat(beatOf(earlier), was, data));
  sort(earlier, node, was !== data);
  if (was === data) written.set(node, { at, wordsAt });
  else written.set(node, { at: clock, wordsAt: hasSameWords(was, data) ? wordsAt : clock });
}

function* textsIn(nodes: NodeList): Generator<Text> {
  for (const node of nodes) {
    if (node.nodeType === Node.TEXT_NODE) yield node as Text;
    const walker = node.firstChild && document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
    while (walker?.nextNode()) yield walker.currentNode as Text;
  }
}

function noteChildren({ target, addedNodes, removedNodes }: MutationRecord): void {
  const [old = [], fresh = []] = addedNodes.length > 0 && removedNodes.length > 0
    ? [removedNodes, addedNodes].map((nodes) => [...textsIn(nodes).take(MOST_PAIRED)])
    : [];
  // A ticker often draws its text anew.
  if (old.length > 0 && old.length === fresh.length && old.length < MOST_PAIRED) {
    old.forEach((earlier, index) => rewrite(earlier, earlier.data, fresh[index] as Text));
    return;
  }
  stamp(news, target);
  for (const node of addedNodes) {
    written.set(node, { at: clock, wordsAt: clock });
    news.set(node, clock);
  }
}

export function note(records: MutationRecord[]): void {
  if (records.length > 0) clock++;
  cause = undefined;
  if (records.length > 0 && isProvoked()) noteWriting(records);
  for (const record of records) {
    const { type, target, attributeName, oldValue } = record;
    itself.set(target, clock);
    stamp(below, target);
    // A ticker often flashes what it changes.
    const isFlash = (): boolean =>
      /^(class|style|data-.*|title)$/.test(attributeName ?? "") && (!isProvoked() || byItself());
    if (type === "attributes" && !isFlash()) stamp(news, target);
    if (type === "childList") noteChildren(record);
    else if (type === "characterData") rewrite(target, oldValue ?? "", target as Text);
    else if (SHOWN_ATTRIBUTES.test(attributeName ?? "")) written.set(target, { at: clock, wordsAt: clock });
  }
}
