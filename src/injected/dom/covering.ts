import { type Edges, intersection } from "./clipping.ts";
import { isOpaque } from "./contrast.ts";
import * as dom from "./dom.ts";
import { CELL, ROW } from "./table.ts";

// Whether an opaque part of the page lies over something. In doubt it does not.
// It goes by boxes and the order of painting, as a hit test is slow, and blind outside the screen.

interface Cover {
  element: Element;
  box: Edges;
  /** It is beside or around what it may cover, in this element. */
  within: Element;
}

/** What is opened over the page for a moment hides nothing: the page is there when it closes. */
const POPUP = `${dom.DIALOG},[popover],[role=menu],[role=listbox],[role=tooltip]`;
/** A cover is one of the first or last children of its parent, or a little way inside one. */
const MOST_AT_AN_END = 12;
const MOST_WRAPPERS = 2;
/** A line's box is a little larger than its letters. */
const SLACK_PX = 2;
const IN_FLOW = -0.5;
const NO_STACK = /^(table|thead|tbody|tr|select|svg|g|pre|code)$/;
const NONE: Cover[] = [];

const encloses = (outer: Edges, inner: Edges): boolean =>
  outer.left <= inner.left + SLACK_PX && outer.right >= inner.right - SLACK_PX &&
  outer.top <= inner.top + SLACK_PX && outer.bottom >= inner.bottom - SLACK_PX;

function atEnds(parent: Element): Element[] {
  const inner = dom.shadowOf(parent) ?? parent;
  const ends: Element[] = [];
  for (let it = inner.firstElementChild; it && ends.length < MOST_AT_AN_END; it = it.nextElementSibling) ends.push(it);
  if (ends.length < MOST_AT_AN_END) return ends;
  const last = ends.at(-1);
  for (let it = inner.lastElementChild; it && it !== last && ends.length < MOST_AT_AN_END * 2;) {
    ends.push(it);
    it = it.previousElementSibling;
  }
  return ends;
}

/** Whether an element has children that could lie over one another. Most have not, which keeps this cheap. */
function hasRivals(element: Element): boolean {
  const inner = dom.shadowOf(element) ?? element;
  return inner.firstChild !== inner.lastChild && inner.firstElementChild !== null && !NO_STACK.test(element.localName);
}

const isUncut = (style: CSSStyleDeclaration): boolean =>
  style.clipPath === "none" && style.clip === "auto" && style.maskImage === "none";
const isUnblended = (style: CSSStyleDeclaration): boolean =>
  style.mixBlendMode === "normal" && !style.filter.includes("opacity");
const isUpright = (style: CSSStyleDeclaration): boolean =>
  style.rotate === "none" && /^(none|matrix\([^,]+, 0, 0,)/.test(style.transform);
const fillsItsBox = (style: CSSStyleDeclaration): boolean =>
  style.opacity === "1" && isUncut(style) && isUnblended(style) && isUpright(style);

/** A drawn menu has no role, but it has a shadow or things to choose, and does not fill what it opens in. */
function isPopup({ element, box, within }: Cover): boolean {
  const layers = [...dom.ancestry(element).take(MOST_WRAPPERS + 1)].filter((it) => !dom.contains(it, within));
  if (layers.some((it) => dom.is(it, POPUP)) || element.querySelector(POPUP)) return true;
  if (within !== document.body && encloses(box, dom.boxOf(within))) return false;
  const isChoice = (it: Element): boolean => dom.is(it, `${dom.CONTROL},li`) || dom.showsPointer(it);
  return layers.some((it) => getComputedStyle(it).boxShadow !== "none") ||
    dom.elements(element).take(MOST_AT_AN_END * 4).some(isChoice);
}

/** The layer that an element is painted in, among the things in `within`. */
function layerOf(element: Element, within: Element): number {
  let layer = IN_FLOW;
  for (const outer of dom.ancestry(element)) {
    if (outer === within) break;
    const { position, zIndex, opacity, transform, translate, filter, isolation } = getComputedStyle(outer);
    const isItem = /flex|grid/.test(getComputedStyle(dom.parentOf(outer) ?? outer).display);
    const isGroup = opacity !== "1" || isolation === "isolate" || /fixed|sticky/.test(position) ||
      [transform, translate, filter].some((it) => it !== "none");
    if (zIndex !== "auto" && (position !== "static" || isItem)) layer = Number(zIndex);
    else if (isGroup || (position !== "static" && layer === IN_FLOW)) layer = 0;
  }
  return layer;
}

function isAbove({ element, within }: Cover, holder: Element): boolean {
  const [own, other] = [layerOf(element, within), layerOf(holder, within)];
  if (own !== other) return own > other;
  // In the flow, all backgrounds are painted before any text, but for a grid's items.
  if (own === IN_FLOW && !getComputedStyle(within).display.includes("grid")) return false;
  return (holder.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}

export class Covering {
  readonly #covers = new Map<Element, Cover[]>();

  constructor(
    readonly styleOf: (element: Element) => CSSStyleDeclaration,
    readonly isDrawn: (element: Element) => boolean,
  ) {}

  /** Whether a text or an element is wholly under a cover. An element is its own `holder`. */
  hides(node: Node, holder: Element): boolean {
    const covers = this.#covers.get(holder) ?? this.#over(holder);
    if (covers.length === 0) return false;
    const box = dom.boxOf(node);
    return box.width * box.height > 0 &&
      covers.some((it) =>
        encloses(it.box, box) && !dom.contains(node, it.element) && isAbove(it, holder) && !isPopup(it)
      );
  }

  /** What may cover the content of an element. */
  #over(element: Element): Cover[] {
    const unknown: Element[] = [];
    let known: Element | undefined = element;
    for (; known && !this.#covers.has(known); known = dom.parentOf(known)) unknown.push(known);
    let covers = known && this.#covers.get(known) || NONE;
    for (const outer of unknown.reverse()) {
      const inherited = covers.length > 0 ? this.#reaching(outer, covers) : NONE;
      const own = hasRivals(outer) ? this.#among(outer, outer, 0, false) : NONE;
      this.#covers.set(outer, covers = own.length > 0 ? [...inherited, ...own] : inherited);
    }
    return covers;
  }

  /** Those of its parent's covers that count in an element. Scrolling clears a bar, unless both are fixed. */
  #reaching(element: Element, covers: Cover[]): Cover[] {
    const box = element.getBoundingClientRect();
    const isLevel = (cover: Cover): boolean =>
      cover.element !== element && (box.height === 0 || (box.bottom > cover.box.top && box.top < cover.box.bottom));
    if (!covers.some(isLevel)) return NONE;
    const { position, overflow } = this.styleOf(element);
    if (position === "sticky" || dom.is(element, POPUP)) return NONE;
    const slides = overflow !== "visible" &&
      (element.scrollHeight > element.clientHeight + SLACK_PX || element.scrollWidth > element.clientWidth + SLACK_PX);
    return covers.filter(isLevel).filter((cover) => {
      const isFixed = dom.isFixed(cover.element);
      if (isFixed !== (position === "fixed") && (position === "fixed" || cover.within === element.parentNode)) {
        return false;
      }
      return !(slides || isFixed) || encloses(cover.box, box);
    });
  }

  #among(parent: Element, within: Element, depth: number, isPlaced: boolean): Cover[] {
    const outer = this.styleOf(parent);
    const isStacked = isPlaced || outer.display.includes("grid");
    const placed = atEnds(parent).filter((it) => isStacked || this.styleOf(it).position !== "static");
    if (placed.length === 0 || outer.transformStyle === "preserve-3d") return NONE;
    return placed.flatMap((element): Cover[] => {
      const style = this.styleOf(element);
      const { position } = style;
      // A grid pins cells and rows by script, as others do with `sticky`.
      if (position === "sticky" || dom.is(element, `${ROW},${CELL}`)) return NONE;
      const isSolid = isOpaque(style);
      const isWrapper = position === "absolute" && depth < MOST_WRAPPERS;
      if (!isSolid && !isWrapper) return NONE;
      if (style.display === "inline" || !fillsItsBox(style) || !this.isDrawn(element)) return NONE;
      const box = element.getBoundingClientRect();
      const isWall = position === "fixed" && (depth > 0 || box.width * box.height > innerWidth * innerHeight / 2);
      if (isSolid) return isWall ? NONE : [{ element, box, within }];
      const inner = this.#among(element, within, depth + 1, true);
      return style.overflow === "visible" ? inner : inner.map((it) => ({ ...it, box: intersection(it.box, box) }));
    });
  }
}
