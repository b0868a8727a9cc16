import type { Doc } from "../../../cdp/frames.ts";
import { type Point, toParent } from "../../../cdp/geometry.ts";
import { Handle } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip } from "../../base/text.ts";
import type { Aim, Obstruction } from "../../injected/action/pointer.ts";
import type { PrepareOptions, Refusal } from "../../injected/action/prepare.ts";
import { label } from "../../snapshot/line.ts";
import { type Attempt, Obstacle } from "../attempt.ts";
import { freshNode } from "../observe/internals.ts";
import { type Found, identifyAll, notActionable } from "../refs/target.ts";
import { type Crossed, inDrawnList, inLayers, inPointer, inText } from "../remote.ts";

// What can stand between input and its target, and what to say of it.

type Reason = Crossed<Refusal> | { obstacle: "elusive" };

const REASONS = {
  hidden: ["it is not visible", "Open whatever hides it first"],
  speck: ["it is there only for screen readers", "Give it a plain click"],
  disabled: ["it is disabled", "Complete what the page needs first"],
  inert: ["the page has made it inert, so it takes no input", "Undo what has switched its part of the page off"],
  moving: ["it does not stop moving", "Wait for the animation to end"],
  offscreen: [
    "it cannot be scrolled into view, or takes no pointer input",
    "Close any open list with Escape, or open the panel that holds it",
  ],
  scrolled: ["the page keeps scrolling it away", "Try again"],
  gone: ["the page keeps replacing it", "Try again"],
  changed: ["the page keeps changing what it stands for", "Give row, the text that its record must hold"],
  dirty: ["the page keeps changing", "Try again"],
  unsure: ["the figures around it are changing", "Give row, the text that its record must hold"],
  elusive: ["it changes whenever the pointer arrives", "Hover over it, then use the ref of what appears"],
  unfocused: ["it does not keep the focus", "Click it, and use the field that appears"],
} as const;

const VERBS: Record<string, string> = { elusive: "press", unfocused: "type in" };

/** Scrolling again is tried for each alignment, and then now and then. */
const scrollsOn = (tries: number): boolean => tries > 0 && (tries <= 4 || tries % 10 === 0);

/** `byPointer`: what covers the target comes whenever the pointer does. */
export async function explain(
  attempt: Attempt,
  found: Found,
  obstruction: Reason,
  byPointer = false,
): Promise<Failure> {
  if (obstruction.obstacle !== "covered") {
    const [why, hint] = REASONS[obstruction.obstacle];
    const drawn = obstruction.obstacle === "hidden" &&
      await inDrawnList(found.handle.doc, attempt.deadline).drawnFor(found.handle);
    const [widget] = drawn ? await identifyAll(attempt, [drawn]) : [];
    const instead = widget
      ? `Use ${widget.label}, which is drawn in its place`
      : found.role === "option" && obstruction.obstacle === "hidden" && "Use browser_select on its list";
    return notActionable(found, why, instead || hint, VERBS[obstruction.obstacle] ?? "reach");
  }
  const { by } = obstruction;
  // A menu that CSS shows on hover comes with no mutation, so the page is read again.
  if (obstruction.mayFollowPointer && attempt.tab.page.mouse.hasMoved) {
    await attempt.tab.observer.current(by.doc, attempt.deadline, true);
  }
  const [words, exits] = await Promise.all([
    inText(by.doc, attempt.deadline).seenText(by, undefined, 200),
    inLayers(by.doc, attempt.deadline).exitsOf(by, by.doc === found.handle.doc ? found.handle : by),
  ]);
  const [[blocker], buttons] = [await identifyAll(attempt, [by]), await identifyAll(attempt, exits ?? [])];
  const name = clip(blocker?.entry.name || words || blocker?.name || "", 80);
  const offer = `${byPointer ? "Use that instead" : "Deal with it first"}. It offers`;
  const otherwise = exits
    ? "Wait for it to go, or try Escape"
    : "Look at the page: a screenshot shows how they overlap";
  const hint = buttons.length > 0 ? `${offer} ${buttons.map(({ label }) => label).join(", ")}` : otherwise;
  return new Failure("ELEMENT_COVERED", {
    message: `Cannot reach ${found.label}: ${label({ role: blocker?.role ?? "generic", name, ref: blocker?.ref })} ${
      byPointer ? "comes over it whenever the pointer arrives" : "lies over it"
    }`,
    hint,
    details: { ref: found.ref, blocker: blocker?.ref, buttons: buttons.map(({ ref }) => ref) },
  });
}

export function obstacleOf(attempt: Attempt, found: Found, reason: Reason): Obstacle {
  return new Obstacle(() => explain(attempt, found, reason), /^(scrolled|gone|changed)$/.test(reason.obstacle));
}

/** How to aim at an element on this try. */
export async function aimOptions(
  { tab, deadline }: Attempt,
  found: Found,
  purpose: PrepareOptions["purpose"],
  tries: number,
): Promise<Pick<PrepareOptions, keyof Aim>> {
  const { handle, handle: { doc } } = found;
  if (doc.session !== tab.page.session && !await tab.page.responds(doc.session, LIMITS.frameSilenceMs, deadline)) {
    throw notActionable(found, "its frame does not answer", "Reload the page", "reach");
  }
  // No script can see that a custom element has called itself disabled.
  const wasDisabled = purpose !== "rest" &&
    tab.observer.lastCapture(doc)?.tree.nodes.get(handle.id)?.properties.disabled;
  return {
    tries,
    scroll: scrollsOn(tries),
    // A press on a frame goes to the frame's document, where this one's guard would not see it.
    purpose: purpose === "press" && found.role === "iframe" ? "rest" : purpose,
    disabled: !!wasDisabled && (await freshNode(handle, deadline)).properties.disabled === true,
    alone: tab.page.frames.main.children.size === 0,
  };
}

/** Carries a point of a frame out to the tab's viewport, unless something lies over a frame on the way. */
export async function throughFrames(
  { deadline }: Attempt,
  doc: Doc,
  start: Point,
  purpose: PrepareOptions["purpose"],
  onArmed?: (outer: Doc) => unknown,
): Promise<Point | Crossed<Obstruction>> {
  let point = start;
  // Editors take keys in a field that nobody sees, which has no point.
  for (
    let frame = doc.frame;
    frame.parent && (purpose === "press" || purpose === "rest" || point.x > 0);
    frame = frame.parent
  ) {
    const outer = frame.parent.doc;
    point = (await toParent(frame, deadline))(point);
    const owner = new Handle(outer, await frame.owner(deadline));
    const blocked = await inPointer(outer, deadline).through(owner, point, purpose === "press");
    if (blocked) return blocked;
    if (purpose === "press") onArmed?.(outer);
  }
  return point;
}
