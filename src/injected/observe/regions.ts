import { remembered } from "../../base/remembered.ts";
import { recordAround } from "./arrangement.ts";
import * as changes from "./changes.ts";
import * as dom from "../dom/dom.ts";
import * as identity from "../identity/identity.ts";
import * as messages from "../action/messages.ts";
import * as scan from "./scan.ts";
import { isLighter, isSmall } from "./size.ts";
import * as timeline from "./timeline.ts";
import * as viewport from "../dom/viewport.ts";
import { VisibilityCache } from "../dom/visibility.ts";

// The parts of a document to capture again, so that a large one need not be captured whole.

export interface Regions extends Pick<changes.Noted, "removed" | "overflowed" | "scrolled"> {
  /** Parts that hold what changed. */
  changed: Node[];
  /** Parts that may look as they did. */
  restyled: Node[];
  /** What is on screen, if the change could have shown or hidden anything. */
  screen: Node[];
  /** Changed parts that are too large to capture again. */
  large: Node[];
  /** Within a large part that is captured only at its start: what follows its long lists, and where the caller is. */
  further: Node[];
  /** Of `changed`, `restyled` and `screen`. */
  scan: scan.Scan;
}

const NEIGHBOURHOOD = 60;
const LONG_LIST = 40;
const LAST_OF_LIST = 4;
const MOST_REGIONS = 60;

/** The row or block that a node's line belongs to. */
function blockOf(node: Node): Node {
  // What stands in for such a part is made whole.
  const muted = dom.ancestry(node).filter((outer) => outer.ariaHidden === "true").toArray().at(-1);
  if (muted?.parentElement && !dom.closest(muted, dom.CONTROL)) {
    return getComputedStyle(muted).display.startsWith("inline") ? blockOf(muted.parentElement) : muted;
  }
  const row = dom.ancestry(node).take(12).find((outer) => dom.is(outer, dom.ROW)) ?? recordAround(node);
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
  return [...all].filter((node) => !dom.ancestry(node).some((outer) => outer !== node && all.has(outer))).sort(inOrder);
}

/** The small part of the document around a node. `light` remembers which elements are small enough. */
function neighbourhood(node: Node, light = new Map<Element, boolean>()): Node {
  let found = blockOf(node);
  for (const outer of dom.ancestry(found)) {
    if (outer === found) continue;
    if (!remembered(light, outer, () => isLighter(outer, NEIGHBOURHOOD))) break;
    found = outer;
  }
  return found;
}

function neighbourhoods(nodes: Node[]): Node[] {
  const [found, light] = [[] as Node[], new Map<Element, boolean>()];
  for (const node of nodes) {
    if (node.isConnected && !found.at(-1)?.contains(node)) found.push(neighbourhood(node, light));
  }
  return outermost(found);
}

/** The small parts of a large one that come after something large, or at the end of a long list. */
function* endsOf(part: Node): Generator<Node> {
  const children = dom.childrenOf(part).filter(dom.isElement);
  let isPast = children.length > LONG_LIST;
  for (const child of isPast ? children.slice(-LAST_OF_LIST) : children) {
    if (!isSmall(child)) {
      yield* endsOf(child);
      isPast = true;
    } else if (isPast && dom.isRendered(child)) yield child;
  }
}

/** The surroundings of some nodes, scanned. */
export function around(nodes: Node[]): { regions: Node[]; scan: scan.Scan } {
  const eye = new VisibilityCache();
  const isAbsent = (node: Node): boolean => dom.isElement(node) && scan.isAbsent(node, eye);
  // A closed menu weighs nothing, however much it holds, and none of that is in the tree.
  const { absent = [], present = [] } = Object.groupBy(nodes, (it) => isAbsent(it) ? "absent" : "present");
  const regions = outermost([...neighbourhoods(present), ...absent.filter((it) => it.isConnected)]);
  return { regions, scan: scan.parts(regions) };
}

/** Where the document has changed since it was captured, with the surroundings of `near` and of the focus. */
export function take(near: Node[], typed: boolean, cause?: identity.Cause): Regions {
  identity.review(cause);
  messages.review(cause !== undefined);
  const refChanges = identity.takeRefChanges();
  const { mutated, ...noted } = changes.peek();
  changes.reset();
  const focus = dom.focused();
  const attended = [...near, ...focus && focus !== document.body ? [focus] : []].filter((node) => node.isConnected);
  const blocks = (nodes: Node[]): Node[] =>
    nodes.filter((node) => node.isConnected && !document.head?.contains(node)).map(blockOf);
  const sure = new Set([...blocks(noted.changed), ...noted.redrawn.filter((it) => it.isConnected)]);
  const renamed = blocks(refChanges.lapsed.slice(0, MOST_REGIONS / 2).map(({ element }) => element));
  const all = [
    ...new Set([...sure, ...blocks(noted.restyled), ...renamed, ...attended.map((it) => neighbourhood(it))]),
  ];
  const large = all.filter((node) => !isSmall(node));
  // What has only now been shown, such as a dialog, is captured whatever its size.
  const isNewlyDrawn = (node: Node): boolean =>
    sure.has(node) && !changes.wasDrawn(node) && dom.isElement(node) && !node.matches("html,body");
  const fresh = large.filter((node) => noted.redrawn.includes(node) || isNewlyDrawn(node));
  const parts = outermost(all.filter((node) => !large.includes(node) || fresh.includes(node)));
  const holdsChange = (region: Node): boolean => sure.values().some((node) => dom.contains(region, node));
  const isWide = noted.overflowed || parts.length > MOST_REGIONS;
  // A change to something large, such as a class on the body, can show or hide anything. So can a hover or a check.
  const mayBeStyleOnly = !mutated && !typed && near.length > 0;
  const isBroad = isWide || large.length > 0;
  const onScreen = (isBroad || mayBeStyleOnly ? neighbourhoods(viewport.nodes()) : [])
    .filter((it) => isBroad || !dom.isElement(it) || !scan.isAsScanned(it));
  const kept = [...parts.filter(holdsChange), ...parts.filter((it) => !holdsChange(it))].slice(0, MOST_REGIONS);
  const opened = fresh.filter((it) => kept.includes(it));
  const screen = onScreen.filter((it) => !opened.some((region) => dom.contains(region, it)));
  return {
    changed: kept.filter(holdsChange),
    restyled: kept.filter((region) => !holdsChange(region)),
    screen,
    large: isWide ? [document] : large.filter((node) => !fresh.includes(node)).slice(0, MOST_REGIONS),
    further: opened.flatMap((region) => [
      ...endsOf(region).take(MOST_REGIONS),
      ...[...attended.map((it) => neighbourhood(it)), ...onScreen].filter((it) => dom.contains(region, it)),
    ]),
    removed: noted.removed.filter((node) => !node.isConnected),
    overflowed: noted.overflowed,
    scrolled: noted.scrolled,
    scan: { ...scan.parts([...new Set([...kept, ...screen])]), refChanges, ticking: timeline.takeTicking() },
  };
}
