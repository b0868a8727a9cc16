import * as channel from "./channel.ts";
import * as dom from "./dom.ts";

// When each part of the document last changed, and which figures tick by themselves.

/** A number as a person reads it, with its sign. */
export const FIGURE = /[-+−▲▼]?\d+(?:[.,:]\d+)*/g;

/** One change may be another record. This many, with no input to cause them, is a clock or a price. */
const TICKS = 3;
/** The slowest beat that is worth waiting for, to learn whether a figure ticks. */
const AWAITED_BEAT_MS = 1200;
const PAUSE_MS = 2000;
const SAME_TICK_MS = 5;
const MOST_PAIRED = 1000;
const LONGEST_TICKER = 300;
const SHOWN_ATTRIBUTES = /^(href|value|aria-label|alt|title)$/;

interface Beat {
  /** How often each of the text's figures has changed. */
  counts: number[];
  at: number;
  longestGap: number;
}

/** Counts batches of mutations. */
let clock = 0;
let provokedUntil = 0;
const below = new WeakMap<Node, number>();
const itself = new WeakMap<Node, number>();
/** When a node arrived or was rewritten, and when in more than its figures. */
const written = new WeakMap<Node, { at: number; wordsAt: number }>();
const beats = new WeakMap<Node, Beat>();
/** How often the page's background work has rewritten a text. */
const pulses = new WeakMap<Node, number>();
/** When something under a node last changed other than by ticking. */
const earnest = new WeakMap<Node, number>();
const ticked = new Set<Element>();
/** Texts that background work has rewritten, too seldom so far to say that they tick. */
const unproven = new Set<Node>();
let tickingTakenAt = 0;
/** What made the mutations at hand: whether the page did by itself, and if a timer or a message did, its first cause. */
let cause: { isOwn: boolean; turnSince: number } | undefined;

export const now = (): number => clock;

/** Whether anything in or under a node has changed since then. */
export const changedBelow = (node: Node, since: number): boolean => (below.get(node) ?? 0) > since;

/** Whether a node's own attributes or list of children have. */
export const changedItself = (node: Node, since: number): boolean => (itself.get(node) ?? 0) > since;

export function writtenSince(node: Node, since: number): "words" | "figures" | undefined {
  const { at = 0, wordsAt = 0 } = written.get(node) ?? {};
  return wordsAt > since ? "words" : at > since ? "figures" : undefined;
}

/** What changes in the next `ms` is the caller's doing, and no tick. */
export const provoke = (ms: number): void => void (provokedUntil = performance.now() + ms);

export const isProvoked = (): boolean => performance.now() < provokedUntil;

/** Whether the page keeps rewriting a text by itself. */
export const isRestless = (node: Node): boolean => (pulses.get(node) ?? 0) >= TICKS;

/** The elements in which nothing but ticks has changed since a capture was last `shown`. */
export function takeTicking(shown = true): Element[] {
  for (const node of unproven) stamp(earnest, node);
  unproven.clear();
  const quiet = (it: Element): boolean => (earnest.get(it) ?? 0) <= tickingTakenAt;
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
  const [isOwn, since] = channel.ask("cause").split(" ");
  return cause = { isOwn: isOwn === "true", turnSince: Number(since) };
}

const byItself = (): boolean => causeOfBatch().isOwn;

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

function pulse(earlier: Node, was: string, node: Text): void {
  const count = pulses.get(earlier) ?? 0;
  const isOwn = was !== node.data && byItself();
  pulses.set(node, count + Number(isOwn && !isProvoked()));
  const wasUnproven = unproven.delete(earlier);
  if ((isOwn || wasUnproven) && !isRestless(node) && unproven.size < MOST_PAIRED) unproven.add(node);
  else if (was !== node.data && !(isOwn && isRestless(node))) stamp(earnest, node);
  else if (isRestless(node) && node.parentElement && ticked.size < MOST_PAIRED) ticked.add(node.parentElement);
}

/** For each figure of a text, whether it ticks. */
export function ticking(node: Node): boolean[] | undefined {
  const beat = beats.get(node);
  const isLively = beat && performance.now() - beat.at < beat.longestGap * 2 + PAUSE_MS;
  return isLively ? beat.counts.map((count) => count >= TICKS) : undefined;
}

/** Whether a text's figures have just changed by themselves, and may turn out to tick. */
export const mayTick = (node: Node): boolean =>
  performance.now() - (beats.get(node)?.at ?? -Infinity) < AWAITED_BEAT_MS;

/** Notes that `node` now stands where `earlier` read `was`. */
function rewrite(earlier: Node, was: string, node: Text): void {
  pulse(earlier, was, node);
  const isShort = was.length < LONGEST_TICKER && node.length < LONGEST_TICKER;
  if (!isShort || was.replace(FIGURE, "#") !== node.data.replace(FIGURE, "#")) {
    beats.delete(node);
    return void written.set(node, { at: clock, wordsAt: clock });
  }
  const { at = 0, wordsAt = 0 } = written.get(earlier) ?? {};
  written.set(node, { at: was === node.data ? at : clock, wordsAt });
  const [beat, time] = [beats.get(earlier), performance.now()];
  const gap = beat ? time - beat.at : 0;
  if (was === node.data || isProvoked() || (beat && gap < SAME_TICK_MS)) {
    return void (beat && beats.set(node, beat));
  }
  const old: string[] = was.match(FIGURE) ?? [];
  const counts = [...node.data.match(FIGURE) ?? []].map((it, index) =>
    (beat?.counts[index] ?? 0) + Number(it !== old[index])
  );
  beats.set(node, { counts, at: time, longestGap: Math.max(gap, beat?.longestGap ?? 0) });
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
  stamp(earnest, target);
  for (const node of addedNodes) {
    written.set(node, { at: clock, wordsAt: clock });
    earnest.set(node, clock);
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
    if (type === "attributes" && !isFlash()) stamp(earnest, target);
    if (type === "childList") noteChildren(record);
    else if (type === "characterData") rewrite(target, oldValue ?? "", target as Text);
    else if (SHOWN_ATTRIBUTES.test(attributeName ?? "")) written.set(target, { at: clock, wordsAt: clock });
  }
}
