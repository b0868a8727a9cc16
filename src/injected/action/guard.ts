import type { Point } from "../../../cdp/geometry.ts";
import { current, type Guard, type Verdict } from "./current.ts";
import * as dom from "../dom/dom.ts";
import * as inputs from "./inputs.ts";
import * as timeline from "../observe/timeline.ts";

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

const hasCapture = (element: Element): boolean => element.hasPointerCapture(MOUSE_POINTER);

const isAt = (element: Element, { x, y }: Point): boolean => {
  const { left, top, right, bottom } = dom.boxOf(element);
  return x >= left - 1 && x <= right && y >= top - 1 && y <= bottom;
};

/** Calls back once the page's listeners have had an event, and before the browser acts on it. */
function afterListeners(event: Event, callback: () => void): void {
  const done = new AbortController();
  for (const node of event.composedPath()) {
    node.addEventListener(event.type, (heard) => {
      if (heard === event && node !== window && !event.cancelBubble) return;
      done.abort();
      if (heard === event) callback();
    }, { signal: done.signal });
  }
}

/** Whether the focus is in a field, here or in another frame, that a press on an element would take it from. */
function isEditingOutside(element: Element): boolean {
  const focus = dom.focused();
  if (!document.hasFocus()) return true;
  return !!focus && dom.is(focus, "input,textarea,select,[contenteditable],iframe") && !dom.contains(focus, element);
}

class PressGuard implements Guard {
  readonly target: Element | undefined;
  verdict: Verdict = "unseen";
  /** What the press has landed on, if a click is to follow. */
  #pressed: Element | undefined;
  #leavesField = false;
  #isReleased = false;
  /** The events that are kept from the page from now on. */
  #barred: string[] = [];

  constructor(readonly press: Press) {
    this.target = press.target;
  }

  hear(event: Event): void {
    const { type } = event;
    if (!PRESS.includes(type)) return;
    if (this.verdict === "unseen") this.#onPress(event as MouseEvent);
    else if (this.#pressed && !this.#barred.includes(type)) this.#follow(event, this.#pressed);
    if (this.#barred.includes(type)) swallow(event);
  }

  #onPress(event: MouseEvent): void {
    const hit = targetOf(event);
    this.verdict = this.press.accepts(hit) ? "landed" : "blocked";
    if (this.verdict === "blocked") this.#barred = PRESS;
    else if (event.button === 0 && !this.press.holds && !dom.closest(hit ?? null, TAKES_PRESS)) this.#pressed = hit;
  }

  #follow(event: Event, pressed: Element): void {
    const { type } = event;
    if (type === "click" && this.press.reaches(targetOf(event))) this.verdict = "landed";
    // The second press of a double click would go to whatever has taken the target's place.
    if (type === "pointerdown" && this.#hasMoved(pressed)) [this.verdict, this.#barred] = ["moved", PRESS];
    if (this.#isReleased) return;
    if (type === "mousedown" && isEditingOutside(pressed)) afterListeners(event, () => this.#capture(event, pressed));
    if (type !== "pointerup") return;
    this.#isReleased = true;
    this.verdict = this.#withoutClick(pressed, targetOf(event));
    if (this.verdict === "displaced") this.#barred = ["click"];
  }

  /** Leaving a field often moves what follows it. The release then goes after the target, as a person's hand would. */
  #capture(mouseDown: Event, pressed: Element): void {
    const { point, reaches } = this.press;
    // The press keeps the focus where it is, or the page has answered the press itself.
    if (mouseDown.defaultPrevented || !reaches(dom.elementAt(point.x, point.y))) return;
    this.#leavesField = true;
    if (!dom.ancestry(pressed).some(hasCapture)) pressed.setPointerCapture(MOUSE_POINTER);
  }

  #hasMoved(pressed: Element): boolean {
    return dom.takesRoom(pressed) && !isAt(pressed, this.press.point);
  }

  /** What it will mean if no click follows a release on `hit`. */
  #withoutClick(pressed: Element, hit: Element | undefined): Verdict {
    const { target = pressed, point, reaches } = this.press;
    const [under, hasMoved] = [dom.elementAt(point.x, point.y), this.#hasMoved(pressed)];
    const isOnTarget = reaches(hit) && pressed.isConnected && !dom.is(target, ":disabled");
    // The capture would also bring a click to what is now covered or hidden, where a person's could not go.
    if (this.#leavesField) return isOnTarget && (hasMoved || reaches(under)) ? "landed" : "displaced";
    // The target's own handler of the release may take it away, and the page may take the pointer for itself.
    if (isOnTarget || (hit && hasCapture(hit))) return "landed";
    const needsClick = dom.is(target, NEEDS_CLICK);
    // What has moved only while it was `:active` is back in its place by now.
    const isAroundTarget = !!hit && dom.contains(hit, target) && !reaches(hit);
    const isBehind = isAroundTarget && (hasMoved || reaches(under));
    if (isBehind || (hasMoved && needsClick)) return "moved";
    if (!needsClick) return "landed";
    const isTwin = (it: Element): boolean => it.localName === target.localName && it.textContent === target.textContent;
    return !pressed.isConnected && under && dom.ancestry(under).some(isTwin) ? "redrawn" : "pressed";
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
  if (!event.isTrusted) return;
  if (performance.now() < armedUntil) current().guard?.hear(event);
  const hit = event.type === "pointerdown" && timeline.isProvoked() && !event.cancelBubble && targetOf(event);
  if (hit && dom.isElement(hit)) inputs.notePress(hit);
}

function listen(): void {
  for (const type of [...PRESS, ...KEYS, "input"]) addEventListener(type, inspect, true);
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
