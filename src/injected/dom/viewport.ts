import { type Edges, intersection, overlaps, screen } from "./clipping.ts";
import * as dom from "./dom.ts";
import { probes } from "../observe/layers.ts";
import * as visibility from "./visibility.ts";

/** What a line costs besides its words. */
const LINE_CHARS = 20;

// Where the user is in a document.

export interface Outline {
  /** How much of the document follows, from 0 to 1. */
  share: number;
  headings: Element[];
}

const MOST_NODES = 1500;
const MOST_PARAGRAPHS = 400;
const [SENTENCE_CHARS, ARTICLE_CHARS] = [60, 400];

const isPinned = (element: Element): boolean => /^(fixed|sticky)$/.test(getComputedStyle(element).position);

/** Text and childless elements that are on screen, in document order. */
function* shown(node: Node, clip: Edges, skipPinned: boolean): Generator<Node> {
  if (!dom.isElement(node)) {
    if (node.nodeType === Node.TEXT_NODE && node.textContent?.trim() && overlaps(dom.boxOf(node), clip)) yield node;
    return;
  }
  const box = node.getBoundingClientRect();
  const hasArea = box.width > 0 && box.height > 0;
  // Content can overflow its box, and a scrolled page's body is often one screen tall.
  if (hasArea && !overlaps(box, clip) && node.scrollHeight <= node.clientHeight + 1) return;
  const { display, overflowY } = getComputedStyle(node);
  if (display === "none" || (skipPinned && isPinned(node))) return;
  if (hasArea && overlaps(box, clip) && (!node.firstChild || dom.is(node, `${dom.CONTROL},svg,[aria-hidden]`))) {
    yield node;
  }
  const clips = overflowY !== "visible" && node !== document.body && node !== document.documentElement;
  const inner = clips ? intersection(clip, box) : clip;
  for (const child of dom.childrenOf(node)) yield* shown(child, inner, skipPinned);
}

/** Things that float over the page, whose place in the document may be far from the screen. */
function floating(): Element[] {
  const hits = probes().map(([x, y]) => dom.elementAt(x, y)).map((hit) => hit && dom.ancestry(hit).find(isPinned));
  return [...new Set(hits)].filter((element) => element !== undefined);
}

function fragmentTarget(): Element | undefined {
  const target = document.querySelector(":target");
  const top = target?.getBoundingClientRect().top ?? NaN;
  return target && top > -50 && top < innerHeight ? target : undefined;
}

/** A node and those that could stand in for it if it is not in the accessibility tree. */
function startingAt(node: Node): Node[] {
  const block = dom.ancestry(node).take(12).find((outer) => dom.is(outer, "tr,[role=row]")) ??
    dom.ancestry(node).find((outer) => !getComputedStyle(outer).display.startsWith("inline"));
  const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  walker.currentNode = node;
  const starts = [block && dom.size(block, 200) < 200 ? block : node];
  while (starts.length < 4 && walker.nextNode()) {
    if (walker.currentNode.textContent?.trim()) starts.push(walker.currentNode);
  }
  return starts;
}

export function nodes(): Node[] {
  const all = [document.documentElement, ...floating()].flatMap((
    root,
  ) => [...shown(root, screen(), false).take(MOST_NODES)]);
  return [...new Set(all)];
}

function scrolledTo(): Node[] {
  const target = fragmentTarget();
  if (target) return startingAt(target);
  const middle = dom.elementAt(innerWidth / 2, innerHeight / 2);
  const pane = middle &&
    dom.ancestry(middle).find((outer) => outer.scrollTop > 0 && outer.clientHeight > innerHeight / 2);
  if (!pane && scrollY === 0) return [];
  const first = shown(pane ?? document.documentElement, screen(), pane === undefined || !isPinned(pane)).next().value;
  return first ? startingAt(first) : [];
}

/** The first paragraph of the block that has the most prose, if that is as much as an article has. */
function openingOfArticle(): Element | undefined {
  const blocks = new Map<Element | null, { opening: Element; chars: number }>();
  const paragraphs = document.querySelectorAll("p:not(nav *,aside *,footer *,li *,figure *,[class*=comment] > * > *)");
  for (const paragraph of paragraphs.values().take(MOST_PARAGRAPHS)) {
    const chars = dom.squash(paragraph.textContent).length;
    if (chars < SENTENCE_CHARS || !paragraph.checkVisibility()) continue;
    const block = blocks.get(paragraph.parentElement) ?? { opening: paragraph, chars: 0 };
    blocks.set(paragraph.parentElement, { ...block, chars: block.chars + chars });
  }
  const most = Math.max(...blocks.values().map(({ chars }) => chars));
  return blocks.values().find(({ chars }) => chars >= Math.max(ARTICLE_CHARS, most / 2))?.opening;
}

/** Whether the lines between two places would take more than so many characters. */
function isFar(from: Node, to: Node, chars: number): boolean {
  const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  walker.currentNode = from;
  for (let size = 0; walker.nextNode() && follows(to, walker.currentNode);) {
    const text = walker.currentNode as Text;
    const length = text.data.trim().length;
    if (length > 0 && text.parentElement?.checkVisibility({ visibilityProperty: true })) size += length + LINE_CHARS;
    if (size > chars) return true;
  }
  return false;
}

/** The page's main part, or an article's title, if the lines before it would take more than so many characters. */
function mainAfter(chars: number): Node[] {
  const main = [...document.querySelectorAll("main,[role=main]")].find(dom.takesRoom);
  const start = main && isFar(document, main, chars) ? main : undefined;
  const isArticle = document.querySelector("meta[property='og:type'][content=article],[itemprop~=articleBody]") ??
    (!main && document.querySelector("article"));
  const opening = isArticle && openingOfArticle();
  if (!opening || !isFar(start ?? document, opening, chars)) return start ? startingAt(start) : [];
  const title = [...document.querySelectorAll("h1")].findLast((it) => follows(opening, it) && it.checkVisibility());
  return startingAt(title && !isFar(title, opening, chars) ? title : opening);
}

export interface Start {
  /** The first that is in the tree is taken. Empty for the top. */
  nodes: Node[];
  scrolled: boolean;
}

/** Where a view that cannot show everything should start. What comes before the main part may take `sidebars`. */
export function startOfView(sidebars: number): Start {
  const scrolled = scrolledTo();
  return { nodes: scrolled.length > 0 ? scrolled : mainAfter(sidebars), scrolled: scrolled.length > 0 };
}

const follows = (node: Node, earlier: Node): boolean =>
  (earlier.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;

/** How much of the document follows a node, from 0 to 1. */
export function shareAfter(node: Node): number {
  const all = document.getElementsByTagName("*");
  let [low, high] = [0, all.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (follows(all[middle] as Element, node)) high = middle;
    else low = middle + 1;
  }
  return 1 - low / Math.max(1, all.length);
}

/** The most important headings after a node. */
export function outline(after: Node, most: number): Outline {
  const levelOf = (heading: Element): number => Number(heading.ariaLevel ?? heading.localName[1]) || 2;
  const headings = [...document.querySelectorAll("h1,h2,h3,h4,[role=heading]")].filter((it) => follows(it, after))
    .slice(0, 2000)
    .filter((heading) =>
      heading.checkVisibility() && heading.textContent?.trim() && !dom.closest(heading, "nav,[role=navigation]")
    );
  const depth = [4, 3, 2].find((level) => headings.filter((it) => levelOf(it) <= level).length <= most) ?? 2;
  const kept = headings.filter((heading) => levelOf(heading) <= depth);
  const step = Math.ceil(kept.length / most);
  return {
    share: shareAfter(after),
    headings: kept.filter((it, index) => index % step === 0 && visibility.isShown(visibility.of(it))),
  };
}
