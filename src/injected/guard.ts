import type { Point } from "../../cdp/geometry.ts";
import { current, type Guard, type Verdict } from "./current.ts";
import * as dom from "./dom.ts";

// Checks input where it lands, as the page can change after we aim, and keeps misplaced input from the page.

type Test = (hit: Element | undefined) => boolean;

export interface Press {
  target?: Element;
  point: Point;
  /** Whether a press on an element may go through. */
  accepts: Test;
  /** Whether an event that is sent to an element gets to the target. */
  reaches: Test;
  /** The button stays down, as for a drag. */
  holds?: boolean;
}

const PRESS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "auxclick", "dblclick", "contextmenu"];
const KEYS = ["keydown", "keypress", "beforeinput", "keyup"];
/** A guard that nobody collects must not go on blocking a person. */
const LIFE_MS = 5000;
const MOUSE_POINTER = 1;
/** These do their work as the button goes down or up. */
const TAKES_PRESS = "select,canvas,[aria-haspopup]:not([aria-haspopup=false]),[role=combobox],[role=option]," +
  "[role^=menuitem],[role=slider]";
/** These do nothing without a click. */
const NEEDS_CLICK = "button,a[href],summary,label,[onclick],[role=button],[role=link],[role=checkbox],[role=radio]," +
  "[role=switch],input:is([type=submit],[type=button],[type=image],[type=checkbox],[type=radio])";

/** The element that an event was sent to. Testing the point again could find another, as hovering restyles. */
function targetOf(event: Event): Element | undefined {
  const [target] = event.composedPath() as Element[];
  const { clientX = 0, clientY = 0 } = event as MouseEvent;
  const inner = dom.isElement(target) && dom.shadowOf(target) ? dom.elementAt(clientX, clientY) : undefined;
  return inner && dom.contains(target as Element, inner) ? inner : target;
}

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  // Cancelling `pointerdown` would skip `mousedown`, whose default moves the focus.
  if (event.type !== "pointerdown") event.preventDefault();
}

const isAt = (element: Element, { x, y }: Point): boolean => {
  const { left, top, right, bottom } = dom.boxOf(element);
  return x >= left - 1 && x <= right && y >= top - 1 && y <= bottom;
};

class PressGuard implements Guard {
  readonly target: Element | undefined;
  verdict: Verdict = "unseen";
  /** What the press landed on, while its click has yet to come. */
  #pressed: Element | undefined;
  #hasLeftField = false;
  #isReleased = false;

  constructor(readonly press: Press) {
    this.target = press.target;
  }

  hear(event: Event): void {
    const { type } = event;
    if (type === "blur" || type === "change") return this.#onLeavingField(event);
    if (!PRESS.includes(type)) return;
    if (this.verdict === "unseen") this.#onPress(event as MouseEvent);
    else if (type === "pointerup" && !this.#isReleased) this.#onRelease(event);
    else if (type === "click") this.#onClick(event);
    if (this.verdict === "blocked") swallow(event);
  }

  #onPress(event: MouseEvent): void {
    const hit = targetOf(event);
    this.verdict = this.press.accepts(hit) ? "landed" : "blocked";
    if (this.verdict === "landed" && event.button === 0 && !this.press.holds) this.#pressed = hit;
  }

  /** Leaving a field often moves what follows it. The release then goes after the target, as a person's hand would. */
  #onLeavingField(event: Event): void {
    const [pressed, { target, point, reaches }] = [this.#pressed, this.press];
    if (!pressed || !target || this.#isReleased || this.#hasLeftField || dom.closest(pressed, TAKES_PRESS)) return;
    const [left] = event.composedPath();
    const isField = left instanceof Element && dom.is(left, "input,textarea,select,[contenteditable]");
    // The page's own answer to the press has come by now.
    if (!(isField || left === window) || !reaches(dom.elementAt(point.x, point.y))) return;
    this.#hasLeftField = true;
    if (!dom.ancestry(pressed).some((it) => it.hasPointerCapture(MOUSE_POINTER))) {
      pressed.setPointerCapture(MOUSE_POINTER);
    }
  }

  /** Says what it will mean if no click follows. */
  #onRelease(event: Event): void {
    this.#isReleased = true;
    const [pressed, { target, point, reaches }] = [this.#pressed, this.press];
    if (!pressed || !target || dom.closest(pressed, TAKES_PRESS)) return;
    const [hit, under] = [targetOf(event), dom.elementAt(point.x, point.y)];
    const hasMoved = dom.takesRoom(pressed) && !isAt(pressed, point);
    const needsClick = dom.is(target, NEEDS_CLICK);
    if (this.#hasLeftField) {
      // The capture would bring the click to what is now covered or hidden, where a person's could not go.
      if (!dom.takesRoom(target) || (!hasMoved && !reaches(under))) this.#pressed = undefined;
      if (!this.#pressed || !pressed.isConnected || dom.is(target, ":disabled")) this.verdict = "displaced";
      else if (!reaches(hit)) this.verdict = "displaced";
      return;
    }
    // Its own handler of the release may take it away, and then no click follows.
    if (reaches(hit) && pressed.isConnected) return;
    if (hit?.hasPointerCapture(MOUSE_POINTER)) return;
    const isTwin = (it: Element): boolean => it.localName === target.localName && it.textContent === target.textContent;
    if (hasMoved && (needsClick || (hit && dom.contains(hit, target)))) this.verdict = "moved";
    else if (needsClick && under && dom.ancestry(under).some(isTwin)) this.verdict = "redrawn";
    else if (needsClick) this.verdict = "pressed";
  }

  #onClick(event: Event): void {
    if (this.verdict === "displaced" && !this.#pressed) return swallow(event);
    if (this.#pressed && this.press.reaches(targetOf(event))) this.verdict = "landed";
  }
}

class KeyGuard implements Guard {
  verdict: Verdict = "unseen";

  constructor(readonly target: Element, readonly holds: () => boolean) {}

  hear(event: Event): void {
    const isKey = KEYS.includes(event.type);
    if (this.verdict === "unseen" && isKey) {
      this.verdict = dom.contains(this.target, dom.focused() ?? document) && this.holds() ? "landed" : "blocked";
    }
    // Inserted text goes to the selection with no `beforeinput` if a picker has just taken the focus.
    const isInserted = event.type === "input" && dom.contains(this.target, event.composedPath()[0] as Node);
    if (this.verdict === "unseen" && isInserted) this.verdict = "landed";
    if (this.verdict === "blocked" && isKey) swallow(event);
  }
}

let armedUntil = 0;

function inspect(event: Event): void {
  if (event.isTrusted && performance.now() < armedUntil) current().guard?.hear(event);
}

function listen(): void {
  for (const type of [...PRESS, ...KEYS, "input", "change", "blur"]) addEventListener(type, inspect, true);
}

listen();

function arm(guard: Guard): void {
  // `document.open` removes listeners.
  listen();
  armedUntil = performance.now() + LIFE_MS;
  current().guard = guard;
}

export const expectPress = (press: Press): void => arm(new PressGuard(press));

/** Expects the next key to go to a field, or to something in it, while `holds`. */
export const expectKeys = (field: Element, holds: () => boolean): void => arm(new KeyGuard(field, holds));
