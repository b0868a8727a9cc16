import * as dom from "./dom.ts";

// Where the content of a box can be seen, now or by scrolling.

export interface Edges {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Nothing outside `reach` can be brought into view. What is outside `shown` is cut off until the page moves it. */
export interface Aperture {
  reach: Edges;
  shown: Edges;
}

const EVERYWHERE: Edges = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const NOWHERE: Edges = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
export const OPEN: Aperture = { reach: EVERYWHERE, shown: EVERYWHERE };
/** A taller box that hides its overflow is usually scrolled by the page's own script. */
const SCRIPTED_PANE_PX = 150;
/** The panes of one grid differ by a scroll bar at most, and are near each other in the document. */
const SCROLL_BAR_PX = 20;
const LEAST_PANE_PX = 40;
const MOST_NEIGHBOURS = 80;

export const overlaps = (a: Edges, b: Edges): boolean =>
  a.right > b.left && a.left < b.right && a.bottom > b.top && a.top < b.bottom;

export const intersection = (a: Edges, b: Edges): Edges => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** As `overlaps`, but a box with no width or height counts by where it lies. */
export function touches(box: Edges, area: Edges): boolean {
  const across = box.right > box.left
    ? box.right > area.left && box.left < area.right
    : box.left >= area.left && box.left <= area.right;
  return across &&
    (box.bottom > box.top
      ? box.bottom > area.top && box.top < area.bottom
      : box.top >= area.top && box.top <= area.bottom);
}

export const screen = (): Edges => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });

export function ofPage(): Aperture {
  const root = document.scrollingElement ?? document.documentElement;
  const styles = [document.documentElement, document.body ?? document.documentElement].map((it) =>
    getComputedStyle(it)
  );
  if (styles.some(({ writingMode }) => writingMode !== "horizontal-tb")) return OPEN;
  const sides = styles[1]?.direction === "rtl"
    ? { right: Math.max(innerWidth, root.clientWidth) - scrollX }
    : { left: -scrollX };
  const isLocked = styles.some(({ overflowX }) => /hidden|clip/.test(overflowX));
  return {
    reach: { ...EVERYWHERE, top: -scrollY, ...sides },
    shown: isLocked ? { ...EVERYWHERE, left: 0, right: innerWidth } : EVERYWHERE,
  };
}

/** For what is in a box that is fixed to the screen. One taller than the screen is moved by script. */
export function ofFixed(box: Edges): Aperture {
  if (!touches(box, screen())) return { reach: screen(), shown: screen() };
  return box.bottom - box.top > innerHeight + 1 ? OPEN : { reach: EVERYWHERE, shown: screen() };
}

/** How far a box that hides its overflow moves along with a pane that scrolls, as a grid's header does. Else 0. */
function followedRange(element: Element, start: "left" | "top"): number {
  const [whole, shown] = start === "left"
    ? ["scrollWidth", "clientWidth"] as const
    : ["scrollHeight", "clientHeight"] as const;
  // Content that a style has moved back no longer counts as overflow.
  const extent = Math.max(element[whole], element.firstElementChild?.[whole] ?? 0);
  const range = extent - element[shown];
  if (range <= 2 || element[shown] < LEAST_PANE_PX || !element.firstElementChild) return 0;
  const near = [...dom.ancestry(element).drop(1).take(3)].slice(-1);
  for (const other of near) {
    const isAlike = Math.abs(other[whole] - extent) <= SCROLL_BAR_PX && other[whole] > other[shown] + 2;
    if (isAlike && !other.contains(element) && dom.scrolls(other)) return range;
    if (near.length > MOST_NEIGHBOURS || other === element || dom.is(other, dom.ROW)) continue;
    // Of many children, the ones that matter are around the box itself.
    const own = dom.ancestry(element).take(3).find((it) => it.parentElement === other);
    const first = own?.previousElementSibling?.previousElementSibling ?? other.firstElementChild;
    for (let child = first, count = 0; child && count < 6; child = child.nextElementSibling, count++) near.push(child);
  }
  return 0;
}

/** For what is in a box that does not let it overflow, where the box itself is seen through `outer`. */
export function ofBox(element: Element, style: CSSStyleDeclaration, box: DOMRect, outer: Aperture): Aperture {
  const { overflowX, overflowY } = style;
  const isFolded = (overflowX !== "visible" && element.clientWidth <= 1) ||
    (overflowY !== "visible" && element.clientHeight <= 1);
  if (isFolded || !touches(box, outer.reach)) return { reach: NOWHERE, shown: NOWHERE };
  const [reach, shown] = [{ ...outer.reach }, touches(box, outer.shown) ? { ...outer.shown } : { ...NOWHERE }];
  const isCut = shown.left === Infinity;
  // An ellipsis tells the reader that there is more.
  const isAbridged = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
  const axes = [
    ["left", "right", overflowX, element.scrollWidth - element.clientWidth, isAbridged],
    [
      "top",
      "bottom",
      overflowY,
      element.scrollHeight - element.clientHeight,
      isAbridged || box.height >= SCRIPTED_PANE_PX,
    ],
  ] as const;
  for (const [start, end, overflow, ownRange, goesOn] of axes) {
    if (overflow === "visible") continue;
    const hasBar = overflow === "auto" || overflow === "scroll";
    const range = hasBar || goesOn ? ownRange : followedRange(element, start);
    const scrolls = hasBar || (!goesOn && range > 0);
    if (scrolls) [reach[start], reach[end]] = [box[start] - range, box[end] + range];
    else if (goesOn && start === "top") [reach.top, reach.bottom] = [-Infinity, Infinity];
    if (isCut) continue;
    [shown[start], shown[end]] = scrolls || goesOn
      ? [-Infinity, Infinity]
      : [Math.max(shown[start], box[start]), Math.min(shown[end], box[end])];
  }
  return { reach, shown };
}

/** Whether `clip`, `clip-path` or a scale leaves nothing of a box. */
export function isClippedAway(element: Element, style: CSSStyleDeclaration, box: DOMRect, placed: boolean): boolean {
  const { offsetWidth = 0, offsetHeight = 0 } = box.width < 3 || box.height < 3 ? element as HTMLElement : {};
  if ((box.width < 3 && offsetWidth > 8) || (box.height < 3 && offsetHeight > 8)) return true;
  if (placed && style.clip !== "auto") {
    const [top = 0, right = 0, bottom = 0, left = 0] = style.clip.slice(5).split(",").map(parseFloat);
    if (right - left <= 1 || bottom - top <= 1) return true;
  }
  const [, shape, given = ""] = /^(\w+)\((.*)\)/.exec(style.clipPath) ?? [];
  if (!shape) return false;
  if (shape === "circle" || shape === "ellipse") return parseFloat(given) === 0;
  if (shape === "polygon") {
    const corners = given.split(", ").map((it) => it.split(" ").map((part) => parseFloat(part) === 0 ? "0" : part));
    return [0, 1].some((axis) => new Set(corners.map((it) => it[axis])).size === 1);
  }
  if (shape !== "inset" || box.width * box.height === 0) return false;
  const [top = "", right = top, bottom = top, left = right] = given.replace(/ round.*/, "").split(" ");
  const share = (length: string, of: number): number => parseFloat(length) / (length.endsWith("%") ? 100 : of);
  return share(top, box.height) + share(bottom, box.height) >= 1 ||
    share(left, box.width) + share(right, box.width) >= 1;
}

function turnOf({ rotate, transform }: CSSStyleDeclaration): DOMMatrix {
  const words = rotate.split(" ");
  const axis = { x: "1,0,0", y: "0,1,0" }[words[0] as string] ??
    (words.length === 4 ? words.slice(0, 3).join() : "0,0,1");
  return new DOMMatrix(rotate === "none" ? "" : `rotate3d(${axis},${words.at(-1)})`).multiply(new DOMMatrix(transform));
}

/** Whether an element shows a back that it does not draw. Undefined if it lies in its parent's face. */
export function isTurnedAway(
  element: Element,
  style: CSSStyleDeclaration,
  outer: CSSStyleDeclaration,
): boolean | undefined {
  if (style.backfaceVisibility !== "hidden") return undefined;
  let turn = turnOf(style);
  for (const around of dom.ancestry(element).drop(1)) {
    const aroundStyle = getComputedStyle(around);
    if (aroundStyle.transformStyle !== "preserve-3d") break;
    turn = turnOf(aroundStyle).multiply(turn);
  }
  return turn.inverse().m33 < 0 || (outer.transformStyle === "preserve-3d" ? false : undefined);
}
