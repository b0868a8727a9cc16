import type { Point } from "../../../cdp/geometry.ts";
import * as changes from "../observe/changes.ts";
import * as commit from "./commit.ts";
import { current, start, take } from "./current.ts";
import * as dom from "../dom/dom.ts";
import * as fields from "./fields.ts";
import * as guard from "./guard.ts";
import * as identity from "../identity/identity.ts";
import * as inputs from "./inputs.ts";
import * as look from "./look.ts";
import * as messages from "./messages.ts";
import * as pointer from "./pointer.ts";
import * as rows from "../identity/rows.ts";
import * as scrolled from "./scrolled.ts";
import * as timeline from "../observe/timeline.ts";

// The first phase of an action: all that must happen in the page before input, in one call.

export interface PrepareOptions extends Omit<pointer.Aim, "purpose"> {
  /** `check` only makes sure of the target. */
  purpose: pointer.Aim["purpose"] | "check";
  /** Which element is meant: as it was `seen`, as a search `found` it, `any`, or the one whose record holds a text. */
  identity: "seen" | "found" | "any" | { row: string; orTitle: boolean };
  /** Whether what has changed since the last phase is the action's doing. */
  ownChanges: boolean;
  /** Stop if the page has changed since it was captured. */
  wantsClean: boolean;
  /** Read the field first. Go on only if it takes text, or is a toggle that is not in this state. */
  field?: "text" | { checked: boolean } | "read";
  /** The press is not followed by its release, as in a drag. */
  holds?: boolean;
}

export type Refusal = pointer.Obstruction | { obstacle: "dirty" | "unsure" | "changed" | "unfocused" };
export type Preparation = { field?: fields.Field } & ({ point?: Point; purpose?: pointer.Aim["purpose"] } | Refusal);

/** Input that is prepared and never finished must not hide ticking for good. */
const LONGEST_ACTION_MS = 5000;

/** Starts an action in this document. */
export function begin(): changes.Mark {
  inputs.endAction();
  messages.keepToasts();
  start(changes.count());
  scrolled.note();
  return changes.mark();
}

/** Notes that input is about to come with no target to prepare. */
export function expectInput(): void {
  identity.review("page");
  timeline.provoke(LONGEST_ACTION_MS);
}

/** Ends what was prepared, if no input has followed. */
export function abandon(): void {
  take("guard");
  timeline.provoke(0);
}

function refusalOf(element: Element, { identity: meant, ownChanges, wantsClean }: PrepareOptions): Refusal | undefined {
  const { wasHeldBack, awaitsEnabling } = current();
  const isOwn = ownChanges && !wasHeldBack;
  if (meant === "seen" && !isOwn && element.isConnected && identity.check(element) === "unsure") {
    return { obstacle: "unsure" };
  }
  if (awaitsEnabling && element.isConnected && !pointer.isDisabled(element)) identity.acceptNote(element);
  Object.assign(current(), { guard: undefined, wasHeldBack: false });
  // The pointer has arrived, though its press was held back.
  if (wasHeldBack && identity.isWatched(element) && identity.stillHolds(element)) {
    identity.accept(element);
  }
  identity.review(isOwn ? "caller" : "page");
  if (wantsClean && changes.mark().dirty) return { obstacle: "dirty" };
  if (!element.isConnected) return { obstacle: "gone" };
  if (meant === "seen") {
    // Halfway through its own inputs, an action asks only that its target stands for the same thing.
    const isBegun = isOwn && inputs.wentInto(element) && identity.isWatched(element);
    if (isBegun) identity.accept(element);
    if (identity.check(element) === "same") return undefined;
    identity.endIfChanged([element]);
    return { obstacle: "changed" };
  }
  if (meant === "any") return undefined;
  if (meant === "found" ? !identity.isWatched(element) : !rows.holds(element, meant.row, meant.orTitle)) {
    return { obstacle: "changed" };
  }
  identity.accept(element);
  return undefined;
}

function takesInput(element: Element, field: fields.Field, wanted: PrepareOptions["field"]): boolean {
  if (field.element !== element || field.custom || wanted === "read") return false;
  if (typeof wanted !== "object") return field.kind === "text" && !field.readonly;
  return field.kind === "toggle" && field.checked === !wanted.checked && (wanted.checked || field.type === "checkbox");
}

export async function prepare(element: Element, request: PrepareOptions): Promise<Preparation> {
  const refusal = refusalOf(element, request);
  if (refusal) return refusal;
  const { purpose, identity: meant } = request;
  const field = request.field && fields.read(element);
  if (purpose === "check" || (field && !takesInput(element, field, request.field))) return { field };

  scrolled.note(element);
  const aiming = pointer.aim(element, { ...request, purpose });
  // Only scrolling takes time, and then there is another try. Otherwise nothing may run between the check and the guard.
  if (aiming instanceof Promise) return { field, ...await aiming };
  if ("obstacle" in aiming) {
    current().awaitsEnabling ||= aiming.obstacle === "disabled";
    return { field, ...aiming };
  }
  const holds = (): boolean =>
    typeof meant === "object" ? rows.holds(element, meant.row, meant.orTitle) : identity.stillHolds(element);
  timeline.provoke(LONGEST_ACTION_MS);
  const accepts = (hit: Element | undefined): boolean => {
    const isRight = aiming.accepts(hit) && holds();
    if (isRight) timeline.notePress(element);
    if (isRight && !field) current().look = look.of(element, request.holds);
    return isRight;
  };
  if (purpose === "keys") commit.noteTyping(element, dom.focused() === element);
  if (purpose === "press") guard.expectPress({ ...aiming, target: element, accepts, holds: request.holds });
  else inputs.noteTarget(element);
  if (purpose === "keys") {
    const [before, wasWatched] = [changes.count(), identity.isWatched(element)];
    if (!fields.focus(element)) return { field, obstacle: "unfocused" };
    // The field that is left may answer with a note, or with a value in another form.
    if (changes.count() !== before) identity.review("caller");
    guard.expectKeys(element, () => identity.isWatched(element) === wasWatched && holds());
  }
  return { field, point: aiming.point, purpose };
}
