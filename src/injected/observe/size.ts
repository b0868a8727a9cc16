import * as dom from "../dom/dom.ts";

// What it costs Chrome to describe a part of the page.

/** Up to this weight, Chrome's whole tree is cheap enough to fetch after every action. */
const SMALL_DOCUMENT = 1200;
const SMALL_REGION = 400;
/** What is not rendered costs Chrome little, but it is still scanned. */
const MOST_UNRENDERED = 10_000;
/** Chrome gives each line of a text a node. */
const LINE_CHARS = 100;
const WEIGHT_HOLDS_MS = 100;

/** One for each rendered element and each line of text, counting no further than `most`. */
function weightOf(node: Node, most: number): number {
  if (node.nodeType === Node.TEXT_NODE) return (node as Text).length / LINE_CHARS;
  if (node instanceof ShadowRoot) return weightOf(node.host, most);
  if (node === document) return Infinity;
  if (!dom.isElement(node) || (!dom.isRendered(node) && !dom.is(node, "option,optgroup"))) return 0;
  let weight = 1;
  for (const parent of [dom.shadowOf(node), node]) {
    for (let child = parent?.firstChild; child && weight < most; child = child.nextSibling) {
      weight += weightOf(child, most - weight);
    }
  }
  return weight;
}

export const isLighter = (node: Node, most: number): boolean => weightOf(node, most) < most;

let weighed = { elements: -1, at: 0, small: true };

/** An action's last phases ask in turn, and only the first weighs it `afresh`. */
export function isSmallDocument(afresh = false): boolean {
  const [elements, at] = [document.getElementsByTagName("*").length, performance.now()];
  if (!afresh && elements === weighed.elements && at - weighed.at < WEIGHT_HOLDS_MS) return weighed.small;
  const small = elements <= MOST_UNRENDERED &&
    (!document.documentElement || isLighter(document.documentElement, SMALL_DOCUMENT));
  return (weighed = { elements, at, small }).small;
}

let wide = new Set<Element>();

/** The elements with very many children and those around them, as `findWide` last found them. */
export const wideElements = (): ReadonlySet<Element> => wide;

export function findWide(): Element[] {
  const crowded = [...document.querySelectorAll(":nth-child(300)")];
  wide = new Set(crowded.flatMap((child) => [...dom.ancestry(child).drop(1)]));
  return [...wide];
}

/** Whether a part of a large document is cheap to fetch again. */
export const isSmall = (node: Node): boolean => isLighter(node, SMALL_REGION);
