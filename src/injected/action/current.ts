import type { Appearance } from "./look.ts";

// The action that is under way in this document. `prepare` fills it in, and `finish` uses it up.

/**
 * What became of input.
 * - `blocked`: it would have gone elsewhere, so the page was kept from seeing it.
 * - `unseen`: none reached this document.
 * - `displaced`: the press made a field lose the focus, and the page's answer to that took the click away.
 * - `moved`, `redrawn`: the target did that between the press and the release, and so got no click.
 * - `pressed`: the page answered the press itself, by covering, disabling or removing the target.
 */
export type Verdict = "landed" | "blocked" | "unseen" | "displaced" | "moved" | "redrawn" | "pressed";

export interface Guard {
  /** Undefined if no input is meant for this document. */
  readonly target: Element | undefined;
  readonly verdict: Verdict;
  hear(event: Event): void;
}

interface Action {
  /** How many changes the document had had when it began. */
  changesAtStart: number;
  guard?: Guard;
  /** Where the page and the panes around its targets were scrolled to. */
  scrollTops?: Map<Element, number>;
  /** How its target looked as the press landed. */
  look?: Appearance;
  /** The field that the next wait ends by committing. */
  uncommitted?: Element;
  /** Whether its last input was kept from the page, so that nothing since is its doing. */
  wasHeldBack?: boolean;
  /** It has found its target disabled, and waits for that to change. */
  awaitsEnabling?: boolean;
}

let action: Action = { changesAtStart: -1 };

export const current = (): Action => action;

export const start = (changesAtStart: number): void => void (action = { changesAtStart });

/** Gives a part of the action once. */
export function take<K extends "guard" | "look" | "uncommitted">(part: K): Action[K] {
  const value = action[part];
  action[part] = undefined;
  return value;
}
