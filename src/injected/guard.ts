import * as dom from "./dom.ts";
import * as identity from "./identity.ts";

// Checks input where it lands, as the page can change after we aim, and keeps misplaced input from the page.

/** `unseen`: no input reached this document. `slipped`: the press landed, but not the release. */
export type Verdict = "landed" | "blocked" | "unseen" | "slipped";

const PRESS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "auxclick", "dblclick", "contextmenu"];
const KEYS = ["keydown", "keypress", "beforeinput", "keyup"];
/** A guard that nobody collects must not go on blocking a person. */
const LIFE_MS = 5000;
type Test = (hit: Element | undefined) => boolean;
let armed:
  | {
    types: string[];
    field?: Element;
    target?: Element;
    accepts: Test;
    slips?: Test;
    released?: boolean;
    until: number;
    verdict: Verdict;
  }
  | undefined;

let heldBack = false;

/** The element that an event was sent to. Testing the point again could find another, as hovering restyles. */
function targetOf(event: Event): Element | undefined {
  const [target] = event.composedPath() as Element[];
  const { clientX = 0, clientY = 0 } = event as MouseEvent;
  const inner = dom.isElement(target) && dom.shadowOf(target) ? dom.elementAt(clientX, clientY) : undefined;
  return inner && dom.contains(target as Element, inner) ? inner : target;
}

function inspect(event: Event): void {
  if (!armed || !event.isTrusted || !armed.types.includes(event.type) || performance.now() > armed.until) return;
  if (armed.verdict === "unseen") armed.verdict = armed.accepts(targetOf(event)) ? "landed" : "blocked";
  const released = armed.verdict === "landed" && event.type === "pointerup" && !armed.released;
  if (released && armed.slips?.(targetOf(event))) armed.verdict = "slipped";
  armed.released ||= released;
  if (armed.verdict !== "blocked") return;
  event.stopImmediatePropagation();
  // Cancelling `pointerdown` would skip `mousedown`, whose default moves the focus.
  if (event.type !== "pointerdown") event.preventDefault();
}

/** Inserted text goes to the selection with no `beforeinput` if a picker has just taken the focus. */
function onInput(event: Event): void {
  if (armed?.verdict !== "unseen" || !armed.field || !event.isTrusted) return;
  if (dom.contains(armed.field, event.composedPath()[0] as Node)) armed.verdict = "landed";
}

function listen(): void {
  addEventListener("input", onInput, true);
  for (const type of [...PRESS, ...KEYS]) addEventListener(type, inspect, true);
}

function arm(expected: Pick<NonNullable<typeof armed>, "types" | "accepts" | "slips" | "field" | "target">): void {
  // `document.open` removes listeners.
  listen();
  armed = { ...expected, until: performance.now() + LIFE_MS, verdict: "unseen" };
}

listen();

export const expectPress = (accepts: Test, slips?: Test, target?: Element): void =>
  arm({ types: PRESS, accepts, slips, target });

/** Expects the next key to go to a field, or to something in it, while `holds`. */
export function expectKeys(field: Element, holds: () => boolean): void {
  arm({ types: KEYS, accepts: () => dom.contains(field, dom.focused() ?? document) && holds(), field, target: field });
}

export function verdict(): Verdict {
  const { verdict = "unseen", target } = armed ?? {};
  heldBack = armed !== undefined && verdict !== "landed" && verdict !== "slipped";
  if (target && !heldBack) identity.actOn(target);
  armed = undefined;
  return verdict;
}

/** Whether the last input was kept from the page, so that nothing since is its doing. */
export const hasHeldBack = (): boolean => heldBack;

export function reset(): void {
  [armed, heldBack] = [undefined, false];
}
