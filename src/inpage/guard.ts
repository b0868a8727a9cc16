import type { Dom } from "./dom.ts";

export type Guard = ReturnType<typeof guard>;

/** `unseen`: no input reached this document. */
export type Verdict = "landed" | "blocked" | "unseen";

/** Checks input where it lands, as the page can change after we aim, and keeps misplaced input from the page. */
export function guard(dom: Dom) {
  const PRESS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "auxclick", "dblclick", "contextmenu"];
  const KEYS = ["keydown", "keypress", "beforeinput", "keyup"];
  /** A guard that nobody collects must not go on blocking a person. */
  const LIFE_MS = 5000;
  let armed: { types: string[]; accepts: (event: Event) => boolean; until: number; verdict: Verdict } | undefined;

  function inspect(event: Event): void {
    if (!armed || !event.isTrusted || !armed.types.includes(event.type) || performance.now() > armed.until) return;
    if (armed.verdict === "unseen") armed.verdict = armed.accepts(event) ? "landed" : "blocked";
    if (armed.verdict === "landed") return;
    event.stopImmediatePropagation();
    // Cancelling `pointerdown` would skip `mousedown`, whose default moves the focus.
    if (event.type !== "pointerdown") event.preventDefault();
  }

  function listen(): void {
    for (const type of [...PRESS, ...KEYS]) addEventListener(type, inspect, true);
  }

  function arm(types: string[], accepts: (event: Event) => boolean): void {
    // `document.open` removes listeners.
    listen();
    armed = { types, accepts, until: performance.now() + LIFE_MS, verdict: "unseen" };
  }

  listen();
  return {
    expectPress: (accepts: (event: MouseEvent) => boolean): void => arm(PRESS, accepts as (event: Event) => boolean),

    /** Expects the next key to go to whatever has the focus now. */
    expectKeys(): void {
      const field = dom.focused();
      arm(KEYS, () => dom.focused() === field);
    },

    verdict(): Verdict {
      const verdict = armed?.verdict ?? "unseen";
      armed = undefined;
      return verdict;
    },
  };
}
