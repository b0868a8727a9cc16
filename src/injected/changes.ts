import * as dom from "./dom.ts";

// Notes where a document has changed, so that a large one need not be read again whole.

export interface Mark {
  /** The page's clock. */
  now: number;
  title: string;
  /** Whether the document has changed since it was read. */
  dirty: boolean;
}

export interface Regions {
  /** Small parts of the document that hold what changed. */
  changed: Node[];
  /** Parts whose attributes alone changed. They may look as they did. */
  restyled: Node[];
  /** Parts too large to read again. */
  large: Node[];
  removed: Node[];
  /** Whether the DOM has changed at all. Style and script can change what is shown without that. */
  mutated: boolean;
  /** Whether there were too many changes to note. */
  overflowed: boolean;
  /** Whether the page has scrolled since its reading began. */
  scrolled: boolean;
}

const REGION_SIZE = 400;
const NEIGHBOURHOOD_SIZE = 60;
const MOST_NOTED = 500;
const MOST_REGIONS = 60;
const ROW = "tr,li,[role=row],[role=listitem]";
const watched = new WeakSet<Node>();
const shadows = new Set<WeakRef<ShadowRoot>>();
const [changed, restyled, removed] = [new Set<Node>(), new Set<Node>(), new Set<Node>()];
let overflowed = false;
let mutated = false;
let noted = 0;
let countWhenRead = 0;
let valuesWhenRead: string | undefined;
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
  noted += records.length;
  mutated ||= records.length > 0;
  for (const mutation of records) {
    const { type, target, addedNodes, removedNodes } = mutation;
    if (overflowed) return;
    if (type !== "childList") note(type === "attributes" && !mayReveal(mutation) ? restyled : changed, target);
    for (const node of addedNodes) note(changed, node);
    for (const node of removedNodes) note(removed, node);
    if (removedNodes.length > 0 && isSmall(target)) note(changed, target);
  }
}

const observer = new MutationObserver(record);
const isSmall = (node: Node, most = REGION_SIZE): boolean =>
  ((node as Element).childElementCount ?? 0) < most && dom.size(node, most) < most;

function onInput({ target }: Event): void {
  noted++;
  if (target instanceof Node) note(changed, target);
}

/** Script can set a field, and that leaves no trace. */
function values(): string {
  const fields = document.querySelectorAll<HTMLInputElement>("input:not([type=hidden]),select,textarea");
  return Array.from(fields, ({ value }) => value.slice(0, 200)).join("\n");
}

const isDirty = (): boolean => noted !== countWhenRead || (valuesWhenRead !== undefined && values() !== valuesWhenRead);

function reset(): void {
  record(observer.takeRecords());
  for (const set of [changed, restyled, removed]) set.clear();
  overflowed = mutated = false;
  countWhenRead = noted;
  if (valuesWhenRead !== undefined) valuesWhenRead = values();
}

/** The row or block that a node's line belongs to. */
function blockOf(node: Node): Node {
  const row = dom.ancestry(node).take(12).find((outer) => dom.is(outer, ROW));
  if (row && isSmall(row)) return row;
  const block = dom.ancestry(node).find((outer) =>
    !/^(inline|contents)/.test(getComputedStyle(outer).display) && !dom.closest(outer.parentElement, dom.CONTROL)
  );
  return block && isSmall(block) ? block : node;
}

function outermost(nodes: Iterable<Node>): Node[] {
  const all = new Set(nodes);
  const inOrder = (a: Node, b: Node): number =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
  return [...all].filter((node) => !dom.ancestry(node).some((outer) => outer !== node && all.has(outer))).sort(
    inOrder,
  );
}

/** The small part of the document around a node. */
function neighbourhood(node: Node): Node {
  let found = blockOf(node);
  for (const outer of dom.ancestry(found)) {
    if (outer === found) continue;
    if (!isSmall(outer, NEIGHBOURHOOD_SIZE)) break;
    found = outer;
  }
  return found;
}

/** Starts a new reading. */
export function restart(small: boolean): void {
  valuesWhenRead = small ? "" : undefined;
  reset();
  scrollWhenViewed = scrollY;
}

export const neighbourhoods = (nodes: Node[]): Node[] => outermost(nodes.map(neighbourhood));

export function watch(root: Node): void {
  if (watched.has(root)) return;
  watched.add(root);
  if (root instanceof ShadowRoot) shadows.add(new WeakRef(root));
  observer.observe(root, { subtree: true, childList: true, attributeOldValue: true, characterData: true });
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

export const mark = (): Mark => ({ now: Date.now(), title: document.title.slice(0, 500), dirty: isDirty() });

/** The surroundings of the fields that have had input, and of `near`. Undefined if the DOM has changed too. */
export function takeInputs(near: Node[]): Node[] | undefined {
  record(observer.takeRecords());
  // Script can set any field, and that leaves no trace.
  const fields = dom.elements().filter((it) => dom.is(it, "input:not([type=hidden]),textarea,select"));
  const regions = mutated ? [] : outermost([...changed, ...near, ...fields].map(neighbourhood));
  if (mutated || regions.length > 3 || !regions.every((region) => isSmall(region, NEIGHBOURHOOD_SIZE))) {
    return undefined;
  }
  reset();
  return regions;
}

/** Whether a node, and the document, are as they were read. */
export function isAsRead(node: Node): boolean {
  record(observer.takeRecords());
  return !isDirty() && watched.has(node.getRootNode());
}

/** Where the document has changed since it was read, with the surroundings of `near` and of the focus. */
export function take(near: Node[]): Regions {
  record(observer.takeRecords());
  const focus = dom.focused();
  const attended = [...near, ...focus && focus !== document.body ? [focus] : []].filter((node) => node.isConnected);
  const shown = (nodes: Set<Node>): Node[] =>
    [...nodes].filter((node) => node.isConnected && !document.head?.contains(node)).map(blockOf);
  const [sure, unsure] = [new Set(shown(changed)), [...shown(restyled), ...attended.map(neighbourhood)]];
  const all = [...new Set([...sure, ...unsure])];
  const large = all.filter((node) => !isSmall(node));
  const small = outermost(all.filter((node) => !large.includes(node)));
  const holdsChange = (region: Node): boolean => sure.values().some((node) => dom.contains(region, node));
  const kept = small.slice(0, MOST_REGIONS);
  const regions = {
    changed: kept.filter(holdsChange),
    restyled: kept.filter((region) => !holdsChange(region)),
    large: overflowed || small.length > MOST_REGIONS ? [document] : large.slice(0, MOST_REGIONS),
    removed: [...removed].filter((node) => !node.isConnected),
    mutated,
    overflowed,
    scrolled: scrollY !== scrollWhenViewed,
  };
  reset();
  return regions;
}
