import * as changes from "./changes.ts";
import * as dom from "./dom.ts";
import { compare, type Likeness, type Piece, Reader, textOf, valueOf } from "./fingerprint.ts";
import { keyOf } from "./namesakes.ts";
import { contrast, hasOnlyGrown, isEdited, isRetitled, isSameRecord, isSameSetting, mayBeTicking } from "./sameness.ts";
import { type Scope, scopeOf } from "./scope.ts";
import * as timeline from "./timeline.ts";

// Input is delivered only if the target's scope reads as it did when the caller last saw it. This keeps those readings.

/** What the changes since the last review are: the page's own, the caller's doing, or about to be shown to the caller. */
export type Cause = "page" | "caller" | "shown";

/** What has become of watched elements since it was last asked. */
export interface Turnover {
  /** They stand for something else now. */
  lapsed: { element: Element; was: string; is: string }[];
  /** `replaced`: something like it has come, but not surely the same thing. */
  removed: { element: Element; was: string; replaced: boolean }[];
  followed: { from: Element; to: Element }[];
}

interface Watch {
  element: Element;
  /** It is no control, so its own text is free to change. */
  plain: boolean;
  key: string;
  scope: Scope;
  address: string;
  at: number;
  /** The page has changed its scope unseen. */
  missed?: boolean;
}

const MOST_RIVALS = 200;
const MOST_SUCCESSORS = 5000;
/** Past this many, a review passes over records whose own nodes are as they were. */
const MANY_WATCHES = 2000;

const watches = new WeakMap<Element, Watch>();
/** Those whose elements were in the document at the last review. */
const present = new Set<Watch>();
let acted: Element[] = [];
let turnover: Turnover = { lapsed: [], removed: [], followed: [] };

/** An address without the fragment, unless that is a route. */
const routeOf = (address: string): string => address.replace(/#(?![!/]).*/, "");

function scopeFor(element: Element, plain: boolean, reader: Reader, earlier?: Scope): Scope {
  const scope = scopeOf(element, reader, earlier);
  if (!plain || scope.nodes[0] === element && scope.kind !== "lone") return scope;
  return { ...scope, record: scope.record.filter(({ node }) => !dom.contains(element, node)) };
}

function keep(element: Element, plain: boolean, scope: Scope, reader: Reader): Watch {
  const fields = {
    element,
    plain,
    scope,
    key: keyOf(element, reader),
    address: location.href,
    at: timeline.now(),
    missed: false,
  };
  const watch = Object.assign(watches.get(element) ?? {}, fields);
  changes.watch(element.getRootNode());
  watches.set(element, watch);
  present.add(watch);
  return watch;
}

function drop(watch: Watch): void {
  watches.delete(watch.element);
  present.delete(watch);
}

function lapse(watch: Watch, now: Scope): void {
  drop(watch);
  const moved = routeOf(watch.address) !== routeOf(location.href);
  const { was, is } = contrast(watch.scope, now);
  turnover.lapsed.push({
    element: watch.element,
    ...was === is && moved ? { was: watch.address, is: location.href } : { was, is },
  });
}

const hasNewValue = (pieces: Piece[]): boolean =>
  pieces.some(({ kind, node, text }) => kind === "value" && (valueOf(node as Element) ?? text) !== text);

/** Whether a scope could read differently. Without a mutation, only the caller's pointer and focus restyle it. */
function isTouched({ element, scope, address, at, missed }: Watch, reader: Reader, quickly = false): boolean {
  const touched = (nodes: Node[]): boolean => nodes.some((it) => timeline.changedBelow(it, at) || !it.isConnected);
  if (missed || address !== location.href || hasNewValue(scope.record)) return true;
  const { surroundings } = scope;
  if (
    surroundings &&
    reader.once(
      `values ${at}`,
      surroundings.root,
      () => hasNewValue(surroundings.near) || hasNewValue(surroundings.far),
    )
  ) return true;
  if (timeline.now() === at) return false;
  if (touched(scope.sources) || touched(surroundings?.sources ?? [])) return true;
  if (quickly && !surroundings) return false;
  for (let outer = dom.outerOf(element); outer; outer = dom.outerOf(outer)) {
    if (timeline.changedItself(outer, at)) return true;
  }
  return false;
}

function rivalsOf(watch: Watch, reader: Reader): Piece[][] {
  const groups = reader.once("rivals", document, () => Map.groupBy(present, ({ key }) => key));
  return groups.get(watch.key)?.slice(0, MOST_RIVALS).filter((it) => it !== watch).map(({ scope }) => scope.record) ??
    [];
}

/** What is hidden along with its record shows nothing to compare. */
const isAway = (element: Element, now: Scope): boolean =>
  !dom.isRendered(element) && now.nodes.every((it) => !dom.isElement(it) || !dom.isRendered(it)) &&
    (now.surroundings?.near.length ?? 0) === 0 ||
  (!dom.isRendered(element) && now.kind === "lone" && !element.matches("[type=file]"));

const holdsRecord = (watch: Watch, now: Scope, reader: Reader): boolean =>
  isSameRecord(watch.scope, now, () => rivalsOf(watch, reader));

const isAsSeen = (watch: Watch, now: Scope, reader: Reader): boolean =>
  holdsRecord(watch, now, reader) && isSameSetting(watch.scope, now) &&
  (watch.scope.kind === "listed" || routeOf(watch.address) === routeOf(location.href));

/** Passes each watch on to the one new element that reads as its own did. */
function follow(orphans: Watch[], reader: Reader): void {
  const tags = new Set(orphans.map(({ element }) => element.localName));
  const arrived = [
    ...changes.arrivals().flatMap((root) => dom.elements(root)).filter((it) =>
      tags.has(it.localName) && !watches.has(it)
    )
      .take(MOST_SUCCESSORS + 1),
  ];
  const candidates = Map.groupBy(new Set(arrived), (it) => keyOf(it, reader));
  const [peers, successions] = [Map.groupBy([...present], ({ key }) => key), new Map<Watch, Element>()];
  for (const watch of orphans) {
    const { element, scope: then, plain, key } = watch;
    const isActed = acted.includes(element);
    const scopeNow = (it: Element): Scope => reader.once(`scope ${plain}`, it, () => scopeFor(it, plain, reader));
    const unvalued = ({ record }: Scope): Piece[] => record.filter(({ kind }) => !isActed || kind !== "value");
    const likeness = (other: Scope): Likeness => compare(unvalued(then), unvalued(other));
    const isExact = candidates.get(key)?.some((it) => likeness(scopeNow(it)) === "same");
    const isLike = (other: Scope): boolean => isExact ? likeness(other) === "same" : likeness(other) !== "changed";
    const [match, another] = candidates.get(key)?.filter((it) => isLike(scopeNow(it))) ?? [];
    const isSole = match && !another && arrived.length <= MOST_SUCCESSORS && then.kind !== "twin" &&
      !peers.get(key)?.some((other) => other !== watch && other.scope.kind !== "lone" && isLike(other.scope));
    const isKnown = textOf(then.record) !== "" || !key.endsWith(" ");
    if (isSole && isKnown && (isActed || hasOnlyGrown(then, scopeNow(match), acted))) successions.set(watch, match);
    else {
      const name = then.record.find(({ kind }) => kind === "text")?.text;
      const resembles = (it: Element): boolean =>
        name === undefined || scopeNow(it).record.some(({ text }) => text.includes(name));
      const replaced = isActed && (candidates.get(key)?.some(resembles) ?? false);
      turnover.removed.push({ element, was: then.kind === "lone" ? "" : textOf(then.record).slice(0, 200), replaced });
    }
  }
  for (const watch of orphans) present.delete(watch);
  for (const [to, [sole, rival]] of Map.groupBy(successions.keys(), (watch) => successions.get(watch) as Element)) {
    if (!sole || rival) continue;
    turnover.followed.push({ from: sole.element, to });
    if (acted.includes(sole.element)) acted.push(to);
    watches.delete(sole.element);
    watches.set(to, Object.assign(sole, { element: to, at: -1 }));
    present.add(sole);
  }
}

/** Starts watching elements that have been given refs, as they read at the time `since`. */
export function watch(controls: Element[], others: Element[], since: number): void {
  changes.count();
  const reader = new Reader(since);
  for (const [plain, nodes] of [[false, controls], [true, others]] as const) {
    for (const element of nodes.filter((it) => dom.isElement(it) && it.isConnected)) {
      dom.adopt([element]);
      keep(element, plain, scopeFor(element, plain, reader), reader).at = since;
    }
  }
}

/** Notes what the caller's input has gone to. With nothing, a new action starts. */
export function actOn(element?: Element): void {
  acted = element ? [...acted, element] : [];
}

/** Brings every watch up to date with changes that the caller knows of, and ends those that stand for other things now. */
export function review(cause?: Cause): void {
  changes.count();
  const reader = new Reader();
  const orphans = [...present].filter(({ element }) => !element.isConnected);
  if (orphans.length > 0) follow(orphans, reader);
  changes.forgetArrivals();
  const quickly = present.size > MANY_WATCHES;
  // Each is judged against the others as they were.
  const updates = [...present].filter((it) => isTouched(it, reader, quickly)).map((watch) => {
    const { element, plain, scope: then, missed } = watch;
    const now = scopeFor(element, plain, reader, then);
    const renew = (): unknown => keep(element, plain, now, reader);
    if (isAway(element, now)) return undefined;
    if (isAsSeen(watch, now, reader)) return renew;
    const isKept = (holdsRecord(watch, now, reader) || isEdited(then, now, acted)) &&
      (plain || !isRetitled(element, then, now, acted));
    if (!isKept) return () => lapse(watch, now);
    if (cause === "shown" || (cause === "caller" && !missed)) return renew;
    return () => watch.missed ||= cause === "page";
  });
  for (const update of updates) update?.();
  if (cause === "shown") acted = [];
}

export function takeTurnover(): Turnover {
  const taken = turnover;
  turnover = { lapsed: [], removed: [], followed: [] };
  return taken;
}

/** Whether an element's scope reads as the caller last saw it. `unsure` may become `same`, if a figure goes on ticking. */
export function check(element: Element): "same" | "unsure" | "changed" {
  changes.count();
  const [watch, reader] = [watches.get(element), new Reader()];
  if (!watch) return "changed";
  present.add(watch);
  if (!isTouched(watch, reader)) return "same";
  const now = scopeFor(element, watch.plain, reader, watch.scope);
  return isAway(element, now) || isAsSeen(watch, now, reader)
    ? "same"
    : mayBeTicking(watch.scope, now)
    ? "unsure"
    : "changed";
}

/** Ends the watches of those elements that are not as the caller last saw them. */
export function endIfChanged(elements: Element[]): void {
  const reader = new Reader();
  for (const element of elements) {
    const watch = watches.get(element);
    if (watch && element.isConnected && check(element) !== "same") {
      lapse(watch, scopeFor(element, watch.plain, reader, watch.scope));
    }
  }
}

/** Whether an element still stands for the record that it did, whatever has changed around that. */
export const isWatched = (element: Element): boolean => watches.has(element);

/** Whether an element has a ref as something that can be acted on. */
export const isControl = (element: Element): boolean => watches.get(element)?.plain === false;

/** Takes an element to be what the caller means, as it reads now. */
export function accept(element: Element): void {
  const [plain, reader] = [watches.get(element)?.plain ?? false, new Reader()];
  keep(element, plain, scopeFor(element, plain, reader), reader);
}

/** For the moment that input lands: whether no more has changed than the pointer or the focus adds as it arrives. */
export function stillHolds(element: Element, typed: boolean): boolean {
  changes.count();
  const [watch, reader] = [watches.get(element), new Reader()];
  if (!watch || !isTouched(watch, reader)) return true;
  const { scope: then, plain, address } = watch;
  const [now, own] = [scopeFor(element, plain, reader, then), typed ? [element] : []];
  return (holdsRecord(watch, now, reader) || isEdited(then, now, own)) && hasOnlyGrown(then, now, own) &&
    (then.kind === "listed" || routeOf(address) === routeOf(location.href));
}
