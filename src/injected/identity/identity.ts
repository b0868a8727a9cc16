import * as changes from "../observe/changes.ts";
import * as dom from "../dom/dom.ts";
import { type Piece, quotedText, Reader, valueOf } from "./fingerprint.ts";
import * as inputs from "../action/inputs.ts";
import { keyOf, placeOf } from "./namesakes.ts";
import { type Change, mayBeRenamed } from "./sameness.ts";
import { visibilityAt } from "../observe/scanned.ts";
import { routeNow, type Scope, scopeOf } from "./scope.ts";
import * as setting from "./setting.ts";
import { arrivalsLike, containersFor, type Sought, Successors } from "./successors.ts";
import * as timeline from "../observe/timeline.ts";

// Input is delivered only if the target's scope reads as it did when the caller last saw it. This keeps those readings.

/** What the changes since the last review are: the page's own, the caller's doing, or about to be shown to the caller. */
export type Cause = "page" | "caller" | "shown";

/** What has become of watched elements since it was last asked. */
export interface RefChanges {
  /** They stand for something else now. */
  lapsed: { element: Element; was: string; is: string }[];
  /** `replaced`: something like it has come, but not surely the same thing. */
  removed: { element: Element; was: string; replaced: boolean }[];
  /** `renamed`: it may have another name. It may then be the same element. `unseen`: the caller knows of no redraw. */
  followed: { from: Element; to: Element; renamed?: boolean; unseen?: boolean }[];
}

interface Watch extends Sought {
  at: number;
  /** The page has changed its scope unseen. */
  missed?: boolean;
}

const MOST_RIVALS = 200;
/** Past this many, a review passes over records whose own nodes are as they were. */
const MANY_WATCHES = 2000;

const watches = new WeakMap<Element, Watch>();
/** Those whose elements were in the document at the last review. */
const present = new Set<Watch>();
/** The containers that have refs, and where each stands. What they hold is free to change. */
const containers = new Map<Element, string>();
let refChanges: RefChanges = { lapsed: [], removed: [], followed: [] };

function keep(scope: Scope, plain: boolean, reader: Reader): Watch {
  const { element } = scope;
  const key = keyOf(element, reader);
  const fields = { element, plain, scope, key, isRendered: dom.isRendered(element), at: timeline.now(), missed: false };
  const watch = Object.assign(watches.get(element) ?? {}, fields);
  changes.watch(element.getRootNode());
  watches.set(element, watch);
  present.add(watch);
  return watch;
}

function lapse({ element, scope: then }: Watch, now: Scope): void {
  present.delete(watches.get(element) as Watch);
  watches.delete(element);
  const { was, is } = setting.contrast(then, now);
  refChanges.lapsed.push({ element, ...was === is ? { was: then.route, is: now.route } : { was, is } });
}

const hasNewValue = (pieces: Piece[]): boolean =>
  pieces.some(({ kind, node, text }) => kind === "value" && (valueOf(node as Element) ?? text) !== text);

/** Whether a scope could read differently. Without a mutation, only the caller's pointer and focus restyle it. */
function isTouched({ element, scope, at, missed }: Watch, reader: Reader, quickly = false): boolean {
  const touched = (nodes: Node[]): boolean => nodes.some((it) => timeline.changedBelow(it, at) || !it.isConnected);
  if (missed || scope.route !== reader.once("route", document, routeNow) || hasNewValue(scope.record)) return true;
  const { surroundings } = scope;
  const hasNewValueAround = (): boolean =>
    hasNewValue(surroundings?.near ?? []) || hasNewValue(surroundings?.far ?? []);
  if (surroundings && reader.once(`values ${at}`, surroundings.root, hasNewValueAround)) return true;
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

function changeOf(watch: Watch, reader: Reader, now?: Scope): Change {
  const { element, plain, scope: then } = watch;
  now ??= scopeOf(element, reader, { plain, earlier: then });
  return { then, now, rivals: () => rivalsOf(watch, reader) };
}

/** What is hidden along with its record shows nothing to compare. */
function isAway({ element, kind, nodes, surroundings }: Scope): boolean {
  if (dom.isRendered(element)) return false;
  if (kind === "lone" && !element.matches("[type=file]")) return true;
  return nodes.every((it) => !dom.isElement(it) || !dom.isRendered(it)) && !surroundings?.near.length;
}

function noteRemoved({ element, scope: { kind, record }, key }: Watch, arrived: Element[], reader: Reader): void {
  const name = record.find((it) => it.kind === "text")?.text;
  const resembles = (it: Element): boolean =>
    keyOf(it, reader) === key &&
    (name === undefined || scopeOf(it, reader).record.some(({ text }) => text.includes(name)));
  const replaced = inputs.wentInto(element) && arrived.some(resembles);
  refChanges.removed.push({ element, was: kind === "lone" ? "" : quotedText(record).slice(0, 200), replaced });
}

function followContainers(gone: Element[], arrived: Element[], reader: Reader): void {
  const places = new Map(gone.map((it) => [it, containers.get(it) ?? ""]));
  for (const element of gone) containers.delete(element);
  for (const [from, to] of containersFor(places, arrived, reader)) {
    containers.set(to, placeOf(to, reader));
    refChanges.followed.push({ from, to });
  }
}

/** Passes on the watches of elements that have been drawn anew, and gives their new scopes. */
function follow(reader: Reader, cause?: Cause): Map<Watch, Scope> {
  const { orphans = [], staying = [] } = Object.groupBy(
    present,
    (it) => it.element.isConnected ? "staying" : "orphans",
  );
  const emptied = [...containers.keys()].filter((it) => !it.isConnected);
  if (orphans.length + emptied.length === 0) return new Map();
  const isKnown = (it: Element): boolean => watches.has(it) || containers.has(it);
  const arrived = arrivalsLike([...orphans.map(({ element }) => element), ...emptied], isKnown);
  const found = new Successors(orphans, staying, arrived, reader, (it) => rivalsOf(it, reader)).find(
    cause === "caller",
  );
  const unseen = cause !== "caller" && cause !== "shown";
  for (const watch of orphans) {
    const [from, to] = [watch.element, found.get(watch)?.element];
    if (!to) {
      noteRemoved(watch, arrived, reader);
      present.delete(watch);
      continue;
    }
    refChanges.followed.push({
      from,
      to,
      unseen,
      renamed: mayBeRenamed(changeOf(watch, reader, found.get(watch))),
    });
    watches.delete(from);
    watches.set(to, Object.assign(watch, { element: to, at: -1 }));
  }
  for (const [{ scope }, { element }] of found) inputs.noteRedrawn(scope.element, element);
  followContainers(emptied, arrived.filter((it) => !watches.has(it)), reader);
  return found;
}

/** Starts watching elements that have been given refs, as they read at the time `since`. */
export function watch(controls: Element[], others: Element[], holders: Element[], since: number): void {
  changes.count();
  const reader = new Reader(since, visibilityAt(since));
  const live = (nodes: Element[]): Element[] => nodes.filter((it) => dom.isElement(it) && it.isConnected);
  dom.adopt(live([...controls, ...others, ...holders]));
  for (const [plain, nodes] of [[false, controls], [true, others]] as const) {
    for (const element of live(nodes)) keep(scopeOf(element, reader, { plain }), plain, reader).at = since;
  }
  for (const element of live(holders)) containers.set(element, placeOf(element, reader));
}

/** Brings every watch up to date with changes that the caller knows of, and ends those that stand for other things now. */
export function review(cause?: Cause): void {
  changes.count();
  const reader = new Reader();
  const followed = follow(reader, cause);
  changes.forgetArrivals();
  const quickly = present.size > MANY_WATCHES;
  // Each is judged against the others as they were.
  const updates = [...present].filter((it) => isTouched(it, reader, quickly)).map((watch) => {
    const { element, plain, missed } = watch;
    const change = changeOf(watch, reader, followed.get(watch));
    const renew = (): unknown => keep(change.now, plain, reader);
    if (isAway(change.now)) return undefined;
    if (setting.isAsSeen(change)) return renew;
    if (!followed.has(watch)) {
      if (!setting.isSameThing(change, plain)) return () => lapse(watch, change.now);
      if (mayBeRenamed(change)) refChanges.followed.push({ from: element, to: element, renamed: true });
    }
    if (cause === "shown" || (cause === "caller" && !missed)) return renew;
    return () => watch.missed ||= cause === "page";
  });
  for (const update of updates) update?.();
  if (cause === "shown") inputs.endAction();
}

export function takeRefChanges(): RefChanges {
  const taken = refChanges;
  refChanges = { lapsed: [], removed: [], followed: [] };
  return taken;
}

/** How an element's scope has changed, if it may have. */
function pendingChange(element: Element): Change | undefined {
  changes.count();
  const [watch, reader] = [watches.get(element), new Reader()];
  return watch && isTouched(watch, reader) ? changeOf(watch, reader) : undefined;
}

/** Whether an element's scope reads as the caller last saw it. `unsure` may become `same`, if a figure goes on ticking. */
export function check(element: Element): "same" | "unsure" | "changed" {
  const watch = watches.get(element);
  if (!watch) return "changed";
  present.add(watch);
  const change = pendingChange(element);
  if (!change || isAway(change.now) || setting.isAsSeen(change)) return "same";
  return setting.mayBeTicking(change) ? "unsure" : "changed";
}

/** Ends the watches of those elements that are not as the caller last saw them. */
export function endIfChanged(elements: Element[]): void {
  const reader = new Reader();
  for (const element of elements) {
    const watch = watches.get(element);
    if (watch && element.isConnected && check(element) !== "same") lapse(watch, changeOf(watch, reader).now);
  }
}

/** Whether an element still stands for the record that it did, whatever has changed around that. */
export const isWatched = (element: Element): boolean => watches.has(element);

/** Whether an element has a ref as something that can be acted on. */
export const isControl = (element: Element): boolean => watches.get(element)?.plain === false;

/** Takes an element to be what the caller means, as it reads now. */
export function accept(element: Element): void {
  const [plain, reader] = [watches.get(element)?.plain ?? false, new Reader()];
  keep(scopeOf(element, reader, { plain }), plain, reader);
}

/** For a control that has just been enabled: takes the note that says so as seen. */
export function acceptNote(element: Element): void {
  const change = pendingChange(element);
  if (change && setting.hasOneNewNote(change)) accept(element);
}

/** For the moment that input lands: whether no more has changed than the pointer or the focus adds as it arrives. */
export function stillHolds(element: Element): boolean {
  const change = pendingChange(element);
  return !change || setting.hasOnlyGrown(change);
}
