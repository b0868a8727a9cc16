import type { Point } from "../../cdp/geometry.ts";
import * as dom from "./dom.ts";
import * as guard from "./guard.ts";
import * as visibility from "./visibility.ts";
import { editorAt } from "./widgets/editor.ts";

// Finds where the pointer reaches an element.

export type Obstruction =
  | { obstacle: "gone" | "hidden" | "disabled" | "moving" | "offscreen" | "scrolled" | "speck" }
  | { obstacle: "covered"; by: Element };

/** Where to press, and how to judge what a press and its release then land on. */
export interface Aimed {
  point: Point;
  accepts(hit: Element | undefined): boolean;
  slips?(hit: Element | undefined): boolean;
}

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
const FIELD = "input:not([type=hidden]),textarea,select";

const TICKED = "[type=checkbox],[type=radio]";
const MOUSE_POINTER = 1;
const GAP_STEP_PX = 8;
const hasCapture = (element: Element): boolean => element.hasPointerCapture(MOUSE_POINTER);
const isTiny = (element: Element): boolean => {
  const { width, height } = element.getBoundingClientRect();
  return width <= 2 || height <= 2;
};

/** The compact boxes that a styled widget draws around its one native field, innermost first. */
function wrappersOf(element: Element): Element[] {
  if (!dom.is(element, FIELD)) return [];
  const most = Math.max(64, element.getBoundingClientRect().height * 1.5);
  const isOther = (it: Element): boolean => it !== element && !dom.is(it, "[aria-hidden=true],select[tabindex='-1']");
  const fits = (outer: Element): boolean =>
    outer !== document.body && outer.getBoundingClientRect().height <= most && dom.takesRoom(outer) &&
    !outer.querySelectorAll(FIELD).values().some(isOther);
  const wrappers = [...dom.ancestry(element).drop(1).take(3)].filter(fits);
  // For a check box, a wider box may be a row that does something else.
  return dom.is(element, TICKED) ? wrappers.slice(0, 1) : wrappers.filter((it) => !isTiny(it));
}

/** The component that a control is all of. */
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
  const own = dom.is(element, FIELD) && (isTiny(element) || dom.isClipped(element)) ? [] : [element];
  // A label ticks a box and opens a chooser, but only focuses a drawn list.
  const labelsLead = own.length > 0 || dom.is(element, `${TICKED},[type=file]`);
  return [...own, ...labelsLead ? labels : [], passes, ...wrappersOf(element), ...labelsLead ? [] : labels].filter((
    it,
  ): it is Element => !!it && dom.takesRoom(it));
}

/** Whether a press on `hit` goes to the element, and not to another control that lies inside it. */
function reaches(hit: Element | undefined, element: Element, surfaces: Element[], orInner: boolean): boolean {
  if (!hit) return false;
  let inner = false;
  for (const outer of dom.ancestry(hit)) {
    if (outer === element) return orInner || !inner;
    if (surfaces.includes(outer) && element.localName !== "area") return !inner || dom.is(outer, dom.CONTROL);
    inner ||= dom.is(outer, dom.CONTROL) || getComputedStyle(outer).position === "fixed";
  }
  return false;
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

/** Moves an element that a bar lies over to the middle of the widest stretch that no bar covers. */
function scrollIntoGap(element: Element): void {
  const { left, top, width, height } = dom.boxOf(element);
  const x = Math.min(innerWidth - 1, Math.max(0, left + width / 2));
  const pane = dom.ancestry(element).drop(1).find((outer) => dom.scrolls(outer));
  const isFree = (y: number): boolean => {
    const hit = dom.elementAt(x, y);
    return !!hit && (!pane || dom.contains(pane, hit)) &&
      !dom.ancestry(hit).some((it) => /fixed|sticky/.test(getComputedStyle(it).position) && !dom.contains(it, element));
  };
  if (isFree(top + height / 2)) return;
  let [widest, from] = [{ from: 0, to: 0 }, 0];
  for (let y = 0; y < innerHeight; y += GAP_STEP_PX) {
    if (!isFree(y)) from = y + GAP_STEP_PX;
    else if (y - from >= widest.to - widest.from) widest = { from, to: y };
  }
  if (widest.to > 0) {
    (pane ?? window).scrollBy({ top: top + height / 2 - (widest.from + widest.to) / 2, behavior: "instant" });
  }
}

/** Returns whether the element has moved. */
function scrollTo(element: Element, tries: number): boolean {
  const before = dom.boxOf(element);
  const block = ALIGNMENTS[tries % ALIGNMENTS.length];
  const boxed = element.getClientRects().length > 0 ? element : element.firstElementChild ?? dom.parentOf(element);
  boxed?.scrollIntoView({ block, inline: tries === 0 ? "nearest" : block, behavior: "instant" });
  if (tries > 0) scrollIntoGap(element);
  const after = dom.boxOf(element);
  return after.top !== before.top || after.left !== before.left;
}

/** Scroll handlers run with the next frame, and a virtual list recycles its rows in them. */
async function afterScroll(): Promise<Obstruction> {
  await dom.nextFrame();
  return { obstacle: "scrolled" };
}

/** Whether scrolling to an element could make the page put something else in it. */
function mayRecycle(element: Element): boolean {
  const isPlaced = (outer: Element): boolean => {
    const { position, transform, paddingTop } = getComputedStyle(outer);
    return position === "absolute" || transform !== "none" || parseFloat(paddingTop) > 200 || dom.scrolls(outer) ||
      (outer.firstElementChild?.clientHeight ?? 0) > 200 && !outer.firstElementChild?.textContent?.trim() ||
      (outer.lastElementChild?.clientHeight ?? 0) > 200 && !outer.lastElementChild?.textContent?.trim();
  };
  return dom.ancestry(element).some(isPlaced);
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
  const disabled = options.disabled || dom.is(element, ":disabled") ||
    dom.closest(element, "[aria-disabled=true],button:disabled");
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
  if (purpose === "press" && seen === "hidden" && isTiny(element) && first === element && surfaces.length === 1) {
    return { obstacle: "speck" };
  }
  if (unseenField) return { point: { x: 0, y: 0 }, accepts: () => false };
  if (!first) return { obstacle: "hidden" };
  // Scrolling would drag it into view inside its folded panel, and what lies at its place has nothing to do with it.
  const isMet = (): boolean => spotsOn(first).some(({ x, y }) => reaches(dom.elementAt(x, y), element, surfaces, true));
  if (seen === "unseen" && !isMoving(first) && surfaces.every((it) => visibility.of(it) === "unseen") && !isMet()) {
    return { obstacle: "hidden" };
  }
  // In a frame, the scrolling may be its parent's alone, which takes effect later.
  if (scroll && (scrollTo(first, tries) || (window !== top && tries % 2 === 1))) return afterScroll();
  if (purpose !== "keys" && isMoving(first)) return { obstacle: "moving" };

  const spots = surfaces.flatMap((surface) => [...spotsOn(surface), ...spotsOnShape(element, surface)]);
  // An element that only wraps a control is pressed through it. One that holds others is pressed beside them.
  const isHost = dom.shadowOf(element) !== undefined;
  const [control, another] = isHost
    ? dom.elements(element).drop(1).take(2000).filter((it) => dom.is(it, dom.CONTROL) && dom.takesRoom(it))
    : element.querySelectorAll(dom.CONTROL);
  const inner = (isHost && control && dom.closest(control, "label")) || control;
  const words = (it: Element): string => isHost ? dom.textOf(it) : dom.squash(it.textContent);
  const wraps = inner && !another && words(inner) === words(element);
  if (wraps && dom.takesRoom(inner)) spots.unshift(...spotsOn(inner));
  for (const orInner of wraps ? [true] : purpose === "press" ? [false] : [false, true]) {
    const point = spots.find(({ x, y }) => reaches(dom.elementAt(x, y), element, surfaces, orInner));
    if (!point) continue;
    // The press itself may start the hover that collapses its target, and then the release would miss.
    const wasTiny = isTiny(first);
    const hasCollapsed = (): boolean => !wasTiny && first.checkVisibility() && isTiny(first);
    return {
      point,
      accepts: (hit) => reaches(hit, element, surfaces, orInner) && !hasCollapsed(),
      // A release on what lies behind the element is no click. One on a menu that the press opened is usual.
      slips: (hit) =>
        !!hit && hit !== document.documentElement && !reaches(hit, element, surfaces, true) &&
        dom.contains(hit, element) &&
        dom.takesRoom(element) && !hasCapture(hit) && getComputedStyle(element).pointerEvents !== "none" &&
        !dom.ancestry(element).some((outer) => outer.hasAttribute("inert")),
    };
  }
  if (tries === 0 && !scrolled && scrollTo(first, tries)) {
    return alone && purpose !== "rest" && !mayRecycle(element) ? aim(element, options, true) : afterScroll();
  }
  const hit = spots[0] && dom.elementAt(spots[0].x, spots[0].y);
  const isOutside = !hit ||
    (dom.contains(hit, element) && !document.querySelector(":modal") && !dom.closest(element, "[inert]"));
  return isOutside ? { obstacle: "offscreen" } : { obstacle: "covered", by: blockerOf(hit, element) };
}

/** Whether a point lies on a frame. A press that then reaches this document, and not the frame, is held back. */
export function through(frame: Element, { x, y }: Point, guarded: boolean): Obstruction | undefined {
  dom.adopt([frame]);
  const hit = dom.elementAt(x, y);
  if (!hit || (hit !== frame && dom.contains(hit, frame))) return { obstacle: "offscreen" };
  if (hit !== frame) return { obstacle: "covered", by: blockerOf(hit, frame) };
  if (isMoving(frame)) return { obstacle: "moving" };
  if (guarded) guard.expectPress(() => false);
  return undefined;
}

/** Presses a control as a screen reader does. */
export const activate = (element: Element): void => (element as HTMLElement).click();

export const leaveFullScreen = (): Promise<void> => document.exitFullscreen().catch(() => {});

/** What a press at a point would meet. */
export function at({ x, y }: Point): Element | undefined {
  const hit = dom.elementAt(x, y);
  return hit && (dom.ancestry(hit).take(5).find((outer) => dom.is(outer, dom.CONTROL)) ?? hit);
}

export const box = (element: Element): { x: number; y: number; width: number; height: number } =>
  dom.boxOf(element).toJSON();
