import type { Point } from "../../../cdp/geometry.ts";
import * as dom from "../dom/dom.ts";
import * as guard from "./guard.ts";
import * as identity from "../identity/identity.ts";
import { isIdle } from "./settle.ts";
import { renderedText } from "../dom/text.ts";
import * as visibility from "../dom/visibility.ts";
import { editorAt } from "../widgets/editor.ts";

// Finds where the pointer reaches an element.

export type Obstruction =
  | { obstacle: "gone" | "hidden" | "disabled" | "moving" | "offscreen" | "scrolled" | "speck" }
  /** `isFinal`: nothing is under way that could change that. */
  | { obstacle: "inert"; isFinal: boolean }
  /** `mayFollowPointer`: it is like a hover card, and the target does not need the pointer where it is. */
  | { obstacle: "covered"; by: Element; mayFollowPointer?: boolean };

/** Where to press, and how to judge what a press and its release then land on. */
export type Aimed = Pick<guard.Press, "point" | "accepts" | "reaches">;

export interface Aim {
  /** How often this has been tried. Later tries scroll to other alignments, to get out from under sticky bars. */
  tries: number;
  /** Scroll even if the element is in view here, as its frame may not be. */
  scroll: boolean;
  /** `rest` takes a disabled element as it is, and `keys` and `set` a tiny one. `set` is for a value that script gives. */
  purpose: "press" | "rest" | "keys" | "set";
  /** The page has no frames, so the browser needs no new drawing to know where input goes. */
  alone: boolean;
  /** Chrome's tree says so. */
  disabled: boolean;
}

const SPOTS = [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85], [0.03, 0.1], [0.97, 0.9]] as const;
const ALIGNMENTS = ["center", "end", "start"] as const;

const CELL = "td,th,[role=gridcell],[role=cell],[role$=header]";
const TICKED = "[type=checkbox],[type=radio]";
const GAP_STEP_PX = 8;
const EDGE_PX = 2;
const SPACER_PX = 200;
const MOST_TEXTS = 10;
const isTiny = (element: Element): boolean => {
  const { width, height } = element.getBoundingClientRect();
  return width <= 2 || height <= 2;
};

/** The compact boxes that a styled widget draws around its one native field, innermost first. */
function wrappersOf(element: Element): Element[] {
  if (!dom.is(element, dom.FIELD)) return [];
  const most = Math.max(64, element.getBoundingClientRect().height * 1.5);
  const isOther = (it: Element): boolean => it !== element && !dom.is(it, "[aria-hidden=true],select[tabindex='-1']");
  const fits = (outer: Element): boolean =>
    outer !== document.body && outer.getBoundingClientRect().height <= most && dom.takesRoom(outer) &&
    !outer.querySelectorAll(dom.FIELD).values().some(isOther);
  const wrappers = [...dom.ancestry(element).drop(1).take(3)].filter(fits);
  // For a check box, a wider box may be a row that does something else.
  return dom.is(element, TICKED) ? wrappers.slice(0, 1) : wrappers.filter((it) => !isTiny(it));
}

/** The host of a web component whose shadow root holds only this control. */
function hostFor(control: Element): Element | undefined {
  const root = control.parentNode;
  return root instanceof ShadowRoot && root.querySelectorAll(dom.CONTROL).length === 1 ? root.host : undefined;
}

/** The elements whose pressing presses this one, best first. */
function surfacesOf(element: Element): Element[] {
  if (element instanceof HTMLAreaElement) {
    const used = `#${element.closest("map")?.name}`;
    return [...document.images].filter((image) => image.useMap === used && dom.takesRoom(image)).slice(0, 1);
  }
  const labels = dom.labelsOf(element);
  const passes = getComputedStyle(element).pointerEvents === "none"
    ? dom.closest(element.parentElement, dom.CONTROL) ?? hostFor(element)
    : undefined;
  const own = dom.is(element, dom.FIELD) && (isTiny(element) || dom.isClipped(element)) ? [] : [element];
  // A label ticks a box and opens a chooser, but only focuses a drawn list.
  const labelsLead = own.length > 0 || dom.is(element, `${TICKED},[type=file]`);
  return [...own, ...labelsLead ? labels : [], passes, ...wrappersOf(element), ...labelsLead ? [] : labels].filter((
    it,
  ): it is Element => !!it && dom.takesRoom(it));
}

/** Whether a press on something inside an element is meant for that thing, and not for the element. */
function isApart(inner: Element, element: Element): boolean {
  if (dom.is(inner, `${dom.CONTROL},[role=treeitem]`) || dom.isFixed(inner)) return true;
  // In a tree of plain `li` elements, a nested entry takes its own clicks.
  if (inner.localName === "li" && element.localName === "li") return true;
  if (!identity.isControl(inner) || dom.is(inner, CELL)) return false;
  // A button's own label or icon has the button's words, or none. A part with other words is another control.
  const words = dom.squash(inner.textContent);
  return words !== dom.squash(element.textContent) && (words !== "" || !dom.is(element, dom.CONTROL));
}

/** Whether a press on `hit` goes to the element, and not to another control that lies inside it. */
function reaches(hit: Element | undefined, element: Element, surfaces: Element[], orInner: boolean): boolean {
  if (!hit) return false;
  let inner = false;
  for (const outer of dom.ancestry(hit)) {
    if (outer === element) return orInner || !inner;
    if (surfaces.includes(outer) && element.localName !== "area") return !inner || dom.is(outer, dom.CONTROL);
    inner ||= isApart(outer, element);
  }
  return false;
}

/** Whether a point is on an icon or a word inside a row or a card. A handler far above may give that its own meaning. */
function isOnDetail({ x, y }: Point, element: Element): boolean {
  const hit = dom.elementAt(x, y);
  if (!hit || hit === element || element instanceof SVGElement || !dom.contains(element, hit)) return false;
  const [words, all] = [dom.squash(hit.textContent), dom.squash(element.textContent)];
  const holdsFirstWords = words !== "" && all.startsWith(words);
  const isWide = dom.boxOf(hit).width > dom.boxOf(element).width / 3;
  return all !== "" && !holdsFirstWords && !isWide && !dom.is(hit, CELL);
}

function* spotsOn(surface: Element): Generator<Point> {
  const own = [...surface.getClientRects()].filter(({ width, height }) => width * height >= 1);
  for (const box of (own.length > 0 ? own : [...dom.rangeOf(surface).getClientRects()]).slice(0, 8)) {
    const [left, top] = [Math.max(0, box.left), Math.max(0, box.top)];
    const [width, height] = [Math.min(innerWidth, box.right) - left, Math.min(innerHeight, box.bottom) - top];
    if (width < 1 || height < 1) continue;
    for (const [across, down] of SPOTS) {
      yield { x: Math.floor(left + width * across), y: Math.floor(top + height * down) };
    }
  }
}

/** Points on an element's texts and along its edges, for one that the things in it nearly fill. */
function* spotsBetween(surface: Element): Generator<Point> {
  const walker = document.createTreeWalker(surface, NodeFilter.SHOW_TEXT);
  for (let count = 0; count < MOST_TEXTS && walker.nextNode();) {
    const [box] = walker.currentNode.textContent?.trim() ? dom.rangeOf(walker.currentNode).getClientRects() : [];
    if (box && ++count) yield { x: Math.floor(box.left + box.width / 2), y: Math.floor(box.top + box.height / 2) };
  }
  const { left, top, right, bottom } = dom.boxOf(surface);
  for (const y of [top + EDGE_PX, bottom - EDGE_PX]) {
    for (const x of [left + EDGE_PX, (left + right) / 2, right - EDGE_PX]) yield { x: Math.floor(x), y: Math.floor(y) };
  }
}

/** Points on a shape that fills little of its box: a line of a drawing, or an area of an image. */
function spotsOnShape(element: Element, surface: Element): Point[] {
  if (element instanceof HTMLAreaElement) {
    const { left, top } = surface.getBoundingClientRect();
    const numbers = element.coords.split(/[\s,]+/).map(Number).slice(0, /^circ/i.test(element.shape) ? 2 : 200);
    const corners = numbers.flatMap((x, at) => at % 2 === 0 ? { x: left + x, y: top + (numbers[at + 1] ?? 0) } : []);
    const middle = (points: Point[]): Point => ({
      x: Math.round(points.reduce((sum, { x }) => sum + x, 0) / points.length),
      y: Math.round(points.reduce((sum, { y }) => sum + y, 0) / points.length),
    });
    return [corners, ...corners.slice(2).map((_, at) => corners.slice(at, at + 3))].map(middle);
  }
  if (!(element instanceof SVGElement)) return [];
  return [...dom.elements(element).take(20)].filter((it) => it instanceof SVGGeometryElement).flatMap((shape) => {
    const matrix = shape.checkVisibility() && shape.getTotalLength() > 0 && shape.getScreenCTM();
    if (!matrix) return [];
    return [0.5, 0.3, 0.7, 0.1, 0.9].map((share) => {
      const { x, y } = shape.getPointAtLength(shape.getTotalLength() * share).matrixTransform(matrix);
      return { x: Math.round(x), y: Math.round(y) };
    });
  });
}

function isMoving(element: Element): boolean {
  const MOVES = /^(transform|translate|scale|rotate|left|top|right|bottom|inset|margin|width|height|max|offset[A-Z])/;
  return dom.ancestry(element).some((outer) =>
    outer.getAnimations().some(({ effect, playState, currentTime }) =>
      playState === "running" && effect instanceof KeyframeEffect &&
      Number(effect.getComputedTiming().endTime) - Number(currentTime) < 3000 &&
      effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => MOVES.test(property)))
    )
  );
}

/** What a person would say is in the way: the dialog or bar, not the word in it that the pointer met. */
function blockerOf(hit: Element, target: Element): Element {
  const DIALOG = "dialog[open],[role=dialog],[role=alertdialog]";
  const apart = [...dom.ancestry(hit)].filter((outer) => !dom.contains(outer, target));
  const layer = apart.find((outer) => dom.is(outer, DIALOG)) ??
    apart.findLast((outer) => /fixed|sticky|absolute/.test(getComputedStyle(outer).position)) ?? hit;
  if (dom.is(layer, DIALOG)) return layer;
  const dialogs = [...(layer.textContent?.trim() ? layer : document).querySelectorAll(DIALOG)];
  return dialogs.findLast((dialog) => dom.takesRoom(dialog) && !dom.contains(dialog, target)) ?? layer;
}

/** Moves an element that bars or frozen columns lie over to the middle of the widest stretch that none covers. */
function scrollIntoGap(element: Element, axis: "x" | "y"): void {
  const { left, top, width, height } = dom.boxOf(element);
  const within = (at: number, end: number): number => Math.min(end - 1, Math.max(0, at));
  const middle = { x: left + width / 2, y: top + height / 2 };
  const pane = dom.ancestry(element).drop(1).find((outer) =>
    dom.scrolls(outer) &&
    (axis === "x" ? outer.scrollWidth > outer.clientWidth : outer.scrollHeight > outer.clientHeight)
  );
  const isBar = (it: Element): boolean =>
    /fixed|sticky/.test(getComputedStyle(it).position) && !dom.contains(it, element);
  const isFree = (at: number): boolean => {
    const [x, y] = axis === "x" ? [at, middle.y] : [middle.x, at];
    const hit = dom.elementAt(within(x, innerWidth), within(y, innerHeight));
    return !!hit && (!pane || dom.contains(pane, hit)) && !dom.ancestry(hit).some(isBar);
  };
  if (isFree(middle[axis])) return;
  let [widest, from] = [{ from: 0, to: 0 }, 0];
  for (let at = 0; at < (axis === "x" ? innerWidth : innerHeight); at += GAP_STEP_PX) {
    if (!isFree(at)) from = at + GAP_STEP_PX;
    else if (at - from >= widest.to - widest.from) widest = { from, to: at };
  }
  const way = { [axis === "x" ? "left" : "top"]: middle[axis] - (widest.from + widest.to) / 2 };
  if (widest.to > 0) (pane ?? window).scrollBy({ ...way, behavior: "instant" });
}

/** Returns whether the element has moved. */
function scrollTo(element: Element, tries: number): boolean {
  const before = dom.boxOf(element);
  const block = ALIGNMENTS[tries % ALIGNMENTS.length];
  const boxed = element.getClientRects().length > 0 ? element : element.firstElementChild ?? dom.parentOf(element);
  boxed?.scrollIntoView({ block, inline: tries === 0 ? "nearest" : block, behavior: "instant" });
  if (tries > 0) { for (const axis of ["y", "x"] as const) scrollIntoGap(element, axis); }
  const after = dom.boxOf(element);
  return after.top !== before.top || after.left !== before.left;
}

/** Scroll handlers run with the next frame, and a virtual list recycles its rows in them. */
async function afterScroll(): Promise<Obstruction> {
  await dom.nextFrame();
  return { obstacle: "scrolled" };
}

/** The tall, empty box that a virtual list keeps for the rows that it has not drawn. */
const isSpacer = (it: Element | null): boolean => !!it && it.clientHeight > SPACER_PX && !it.textContent?.trim();

/** Whether scrolling to an element could make the page put something else in it, as a virtual list does. */
function mayRecycle(element: Element): boolean {
  return dom.ancestry(element).some((outer) => {
    const { position, transform, paddingTop } = getComputedStyle(outer);
    const isShifted = position === "absolute" || transform !== "none" || parseFloat(paddingTop) > SPACER_PX;
    return isShifted || dom.scrolls(outer) || isSpacer(outer.firstElementChild) || isSpacer(outer.lastElementChild);
  });
}

export function aim(
  element: Element,
  options: Aim,
  scrolled = false,
): Aimed | Obstruction | Promise<Obstruction> {
  const { tries, scroll, alone } = options;
  const purpose = options.purpose === "set" ? "keys" : options.purpose;
  if (!element.isConnected) return { obstacle: "gone" };
  dom.adopt([element]);
  // All pointer input goes to the element that has locked it. A person would press Escape.
  if (purpose !== "keys" && document.pointerLockElement && document.pointerLockElement !== element) {
    document.exitPointerLock();
  }
  const surfaces = surfacesOf(element);
  const disabled = options.disabled || isDisabled(element);
  if (purpose !== "rest" && disabled) return { obstacle: "disabled" };
  // An editor's field lies under its lines, so it is as reachable as they are.
  const lines = purpose === "keys" && !isTiny(element) && editorAt(element)?.lines;
  const surface = lines && dom.ancestry(lines).find((it) => getComputedStyle(it).pointerEvents !== "none");
  if (surface && surface !== element) {
    return aim(surface, { ...options, purpose: surface === lines ? options.purpose : "rest" }, scrolled);
  }
  const [first] = surfaces;
  // Editors take keys in a field that nobody sees.
  const unseenField = purpose === "keys" && element.checkVisibility({ visibilityProperty: true }) &&
    (isTiny(element) || !first);
  const seen = visibility.of(first ?? element);
  const isOnlySurface = first === element && surfaces.length === 1;
  if (purpose === "press" && seen === "hidden" && isTiny(element) && isOnlySurface) return { obstacle: "speck" };
  if (unseenField) return { point: { x: 0, y: 0 }, accepts: () => false, reaches: () => false };
  if (!first) return { obstacle: "hidden" };
  // A control in a folded panel is hidden: scrolling would drag it into view there, and what lies at its place is no
  // cover.
  const isMet = (): boolean => spotsOn(first).some(({ x, y }) => reaches(dom.elementAt(x, y), element, surfaces, true));
  if (seen === "unseen" && !isMoving(first) && surfaces.every((it) => visibility.of(it) === "unseen") && !isMet()) {
    return { obstacle: "hidden" };
  }
  // In a frame, the scrolling may be its parent's alone, which takes effect later.
  if (scroll && (scrollTo(first, tries) || (window !== top && tries % 2 === 1))) return afterScroll();
  if (purpose !== "keys" && isMoving(first)) return { obstacle: "moving" };

  const spots = surfaces.flatMap((surface) => [...spotsOn(surface), ...spotsOnShape(element, surface)]);
  if (isInert(element)) return obstructionOf(element, spots[0] && dom.elementAt(spots[0].x, spots[0].y));
  // An element that only wraps a control is pressed through it. One that holds others is pressed beside them.
  const isHost = dom.shadowOf(element) !== undefined;
  const [control, another] = isHost
    ? dom.elements(element).drop(1).take(2000).filter((it) => dom.is(it, dom.CONTROL) && dom.takesRoom(it))
    : element.querySelectorAll(dom.CONTROL);
  const inner = (isHost && control && dom.closest(control, "label")) || control;
  const words = (it: Element): string => isHost ? renderedText(it) : dom.squash(it.textContent);
  const wraps = inner && !another && words(inner) === words(element);
  // A row may take clicks only on its title, though all of it shows the pointer.
  if (dom.is(element, "tr,[role=row]")) spots.unshift(...spotsBetween(first).take(1));
  // In a narrow field, the middle is on the arrows that change its number.
  if (dom.is(element, "input[type=number]")) spots.unshift(...spots.slice(dom.is(element, ":dir(rtl)") ? 2 : 1));
  if (wraps && dom.takesRoom(inner)) spots.unshift(...spotsOn(inner));
  const unwrappedPasses = purpose === "press" ? [false] : [false, true];
  for (const orInner of wraps ? [true] : unwrappedPasses) {
    const isGood = ({ x, y }: Point): boolean => reaches(dom.elementAt(x, y), element, surfaces, orInner);
    const isBest = (spot: Point): boolean => isGood(spot) && !isOnDetail(spot, element);
    const spotThat = (test: (spot: Point) => boolean): Point | undefined =>
      spots.find(test) ?? spotsBetween(first).find(test);
    const point = (purpose === "press" && !dom.is(element, "[contenteditable]") ? spotThat(isBest) : undefined) ??
      spotThat(isGood);
    if (!point) continue;
    // The press itself may start the hover that collapses its target, and then the release would miss.
    const wasTiny = isTiny(first);
    const hasCollapsed = (): boolean => !wasTiny && first.checkVisibility() && isTiny(first);
    return {
      point,
      accepts: (hit) => reaches(hit, element, surfaces, orInner) && !hasCollapsed(),
      reaches: (hit) => reaches(hit, element, surfaces, true),
    };
  }
  if (tries === 0 && !scrolled && scrollTo(first, tries)) {
    return alone && purpose !== "rest" && !mayRecycle(element) ? aim(element, options, true) : afterScroll();
  }
  return obstructionOf(element, spots[0] && dom.elementAt(spots[0].x, spots[0].y));
}

function isSmall(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width * height < innerWidth * innerHeight / 2;
}

/** A modal dialog can be used even inside an inert element. */
const isInert = (element: Element): boolean =>
  getComputedStyle(element).getPropertyValue("interactivity") === "inert" ||
  dom.ancestry(element).find((it) => dom.is(it, "[inert],:modal"))?.hasAttribute("inert") === true;

/** Why the pointer meets `hit` where an element is. */
function obstructionOf(element: Element, hit: Element | undefined): Obstruction {
  const isBehind = !hit || dom.contains(hit, element);
  // A page makes itself inert to show a dialog, which is then the thing to deal with.
  const dialog = [...document.querySelectorAll(isInert(element) ? `:modal,${dom.DIALOG}` : ":modal")]
    .findLast((it) => dom.takesRoom(it) && !dom.contains(it, element));
  if (isBehind && dialog) return { obstacle: "covered", by: dialog };
  if (!hit || isBehind) return isInert(element) ? { obstacle: "inert", isFinal: isIdle() } : { obstacle: "offscreen" };
  const by = blockerOf(hit, element);
  const isCard = (it: Element): boolean => dom.isOutOfFlow(it) && isSmall(it);
  const isInMenu = dom.ancestry(element).drop(1).some((it) => isCard(it) && !dom.contains(it, by));
  return { obstacle: "covered", by, mayFollowPointer: isCard(by) && !isInMenu };
}

/** The element if it is seen, or else the nearest thing around it that is, if a person would point at that. */
export function shownHolderOf(element: Element): Element | undefined {
  const holder = dom.ancestry(element).find((it) => dom.takesRoom(it) && visibility.isShown(visibility.of(it)));
  return holder && holder !== document.body && dom.boxOf(holder).height < innerHeight / 2 ? holder : undefined;
}

/** Where the pointer is on an element or on something in it, once that has been scrolled to. */
export function restingPointOn(element: Element): Point | undefined {
  const isOn = ({ x, y }: Point): boolean => reaches(dom.elementAt(x, y), element, [element], true);
  return spotsOn(element).find(isOn) ?? (scrollTo(element, 1) ? spotsOn(element).find(isOn) : undefined);
}

/** Whether a point lies on a frame. A press that then reaches this document, and not the frame, is held back. */
export function through(frame: Element, { x, y }: Point, guarded: boolean): Obstruction | undefined {
  dom.adopt([frame]);
  const hit = dom.elementAt(x, y);
  if (!hit || (hit !== frame && dom.contains(hit, frame))) return { obstacle: "offscreen" };
  if (hit !== frame) return { obstacle: "covered", by: blockerOf(hit, frame) };
  if (isMoving(frame)) return { obstacle: "moving" };
  if (guarded) guard.expectPress({ point: { x, y }, accepts: () => false, reaches: () => false });
  return undefined;
}

/** Presses a control as a screen reader does. */
export const activate = (element: Element): void => (element as HTMLElement).click();

export const leaveFullScreen = (): Promise<void> => document.exitFullscreen().catch(() => {});

/** What a press at a point would meet. */
export function at({ x, y }: Point): Element | undefined {
  const hit = dom.elementAt(x, y);
  const acts = (it: Element): boolean => identity.isControl(it) || dom.is(it, `${dom.CONTROL},canvas`);
  return hit && (dom.ancestry(hit).take(10).find(acts) ?? hit);
}

export const box = (element: Element): { x: number; y: number; width: number; height: number } =>
  dom.boxOf(element).toJSON();

export const isDisabled = (element: Element): boolean =>
  dom.is(element, ":disabled") || dom.closest(element, "[aria-disabled=true],button:disabled") !== null;
