import { Deadline } from "../../../cdp/deadline.ts";
import { ignore, tolerate } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { type Point, toParent } from "../../../cdp/geometry.ts";
import type { ClickOptions } from "../../../cdp/mouse.ts";
import { Handle } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import type { Verdict } from "../../injected/guard.ts";
import type { Aim, Obstruction } from "../../injected/pointer.ts";
import { LIMITS } from "../../base/limits.ts";
import { label } from "../../snapshot/line.ts";
import { clip } from "../../base/text.ts";
import { type Attempt, Obstacle, persist } from "../attempt.ts";
import { type Crossed, inDom } from "../remote.ts";
import { freshNode } from "../observe/internals.ts";
import { inChanges, inDrawnList, inGuard, inPointer } from "../remote.ts";
import { existing } from "../observe/capture.ts";
import { confirm, type Found, identifyAll, locate, nodesOf, notActionable, type Target } from "../refs/target.ts";

// Getting the pointer onto an element, through scrolling, overlays and frames.

export interface Reached {
  found: Found;
  /** In the tab's viewport. */
  point: Point;
  /** The documents whose guards are armed, innermost first. */
  docs: Doc[];
}

const REASONS = {
  hidden: ["it is not visible", "Open whatever hides it first"],
  disabled: ["it is disabled", "Complete what the page needs first"],
  moving: ["it does not stop moving", "Wait for the animation to end"],
  offscreen: [
    "it cannot be scrolled into view, or takes no pointer input",
    "Close any open list with Escape, or open the panel that holds it",
  ],
  scrolled: ["the page keeps scrolling it away", "Try again"],
  gone: ["the page keeps replacing it", "Try again"],
} as const;

/** Scrolling again is tried for each alignment, and then now and then. */
const scrollsOn = (tries: number): boolean => tries > 0 && (tries <= 4 || tries % 10 === 0);

async function explain(attempt: Attempt, found: Found, obstruction: Crossed<Obstruction>): Promise<Failure> {
  if (obstruction.obstacle !== "covered") {
    const [why, hint] = REASONS[obstruction.obstacle];
    const drawn = obstruction.obstacle === "hidden" &&
      await inDrawnList(found.handle.doc, attempt.deadline).drawnFor(found.handle);
    const [widget] = drawn ? await identifyAll(attempt, [drawn]) : [];
    const instead = widget
      ? `Use ${widget.label}, which is drawn in its place`
      : found.role === "option" && obstruction.obstacle === "hidden" && "Use browser_select on its list";
    return notActionable(found, why, instead || hint, "reach");
  }
  const [blocker] = await identifyAll(attempt, [obstruction.by]);
  const words = await inDom(obstruction.by.doc, attempt.deadline).textOf(obstruction.by);
  const name = clip(blocker?.entry.name || words || blocker?.name || "", 80);
  return new Failure("ELEMENT_COVERED", {
    message: `Cannot reach ${found.label}: ${
      label({ role: blocker?.role ?? "generic", name, ref: blocker?.ref })
    } lies over it`,
    hint: `Close ${blocker?.ref ?? "it"}, then repeat the call`,
    details: { ref: found.ref, blocker: blocker?.ref },
  });
}

function disarm(docs: Doc[]): void {
  for (const doc of docs) Deadline.run(LIMITS.defaultTimeoutMs, (own) => inGuard(doc, own).verdict()).catch(ignore);
}

/** One try at finding a point where the pointer reaches the target and nothing else. */
export async function aim(
  attempt: Attempt,
  target: Target,
  purpose: Aim["purpose"],
  tries: number,
): Promise<Reached | Obstacle> {
  const { tab, deadline } = attempt;
  const located = await locate(attempt, target);
  if (located instanceof Obstacle) return located;
  await attempt.touch?.(located);
  const { handle, entry } = located;
  const { doc } = handle;
  if (doc.session !== tab.page.session && !await tab.page.responds(doc.session, LIMITS.frameSilenceMs, deadline)) {
    throw notActionable(located, "its frame does not answer", "Reload the page", "reach");
  }
  const obstacle = (it: Crossed<Obstruction>): Obstacle =>
    new Obstacle(() => explain(attempt, located, it), it.obstacle === "scrolled" || it.obstacle === "gone");

  // No script can see that a custom element has called itself disabled.
  const wasDisabled = purpose !== "rest" &&
    tab.observer.lastCapture(doc)?.tree.nodes.get(handle.id)?.properties.disabled;
  const disabled = !!wasDisabled && (await freshNode(handle, deadline)).properties.disabled === true;
  const [own, ...rows] = await existing([handle, ...nodesOf(entry).slice(1)], deadline);
  // A press on a frame goes to the frame's document, where this one's guard would not see it.
  const guarded = purpose === "press" && located.role !== "iframe";
  const options = {
    tries,
    scroll: scrollsOn(tries),
    purpose: purpose === "press" && !guarded ? "rest" : purpose,
    rows,
    disabled,
    alone: tab.page.frames.main.children.size === 0,
  } as const;
  // The second call runs after the first has armed the guard, so that no change falls between the two.
  const [aimed, asRead] = own?.id !== handle.id ? [{ obstacle: "gone" } as const, false] : await Promise.all([
    inPointer(doc, deadline).aim(handle, options),
    tab.observer.lastCapture(doc)?.showed(entry) && inChanges(doc, deadline).isAsRead(handle),
  ]);
  const docs = guarded ? [doc] : [];
  let reached: Reached | undefined;
  try {
    const suspect = "obstacle" in aimed ? aimed.obstacle === "gone" : !aimed.inRows;
    const sure = "obstacle" in aimed ? tries > 0 || aimed.obstacle === "scrolled" : asRead;
    const found = sure && !suspect ? located : await confirm(attempt, located, suspect).catch((error) => {
      // A query promised no particular element, so it is run again.
      if (target.ref || (error as Failure).code !== "STALE_REF") throw error;
    });
    if (found?.handle.id !== handle.id) return obstacle({ obstacle: "gone" });
    if ("obstacle" in aimed) return obstacle(aimed);

    let { point } = aimed;
    for (let frame = doc.frame; frame.parent && (purpose !== "keys" || point.x > 0); frame = frame.parent) {
      const outer = frame.parent.doc;
      point = (await toParent(frame, deadline))(point);
      const blocked = await inPointer(outer, deadline).through(
        new Handle(outer, await frame.owner(deadline)),
        point,
        guarded,
      );
      if (blocked) return obstacle(blocked);
      if (guarded) docs.push(outer);
    }
    return reached = { found, point, docs };
  } finally {
    if (!reached && !("obstacle" in aimed)) disarm(docs);
  }
}

export function reach(attempt: Attempt, target: Target, purpose: "rest" | "keys"): Promise<Reached> {
  return persist(attempt, (tries) => aim(attempt, target, purpose, tries));
}

/** Sends guarded input. Returns false if the guards held it back, in which case the page saw none of it. */
export async function guardedInput(
  attempt: Attempt,
  found: Found,
  docs: Doc[],
  send: () => Promise<unknown>,
  /** Runs once the input is sent, without waiting for the guards' answer. */
  alongside?: () => Promise<unknown>,
): Promise<boolean> {
  const { tab, deadline, outcome } = attempt;
  const navigations = tab.page.navigation.serial;
  let verdicts: (Verdict | undefined)[] | undefined;
  try {
    attempt.outcome = "unknown";
    await send();
    attempt.outcome = "done";
    const ask = (doc: Doc): Promise<Verdict | undefined> =>
      inGuard(doc, deadline).verdict().catch(tolerate("context", "detached"));
    [verdicts] = await Promise.all([Promise.all(docs.map(ask)), alongside?.()]);
  } finally {
    if (!verdicts) disarm(docs);
  }
  if (verdicts.includes("blocked")) {
    attempt.outcome = outcome;
    return false;
  }
  if (verdicts[0] === "slipped") {
    attempt.outcome = "unknown";
    throw notActionable(
      found,
      "it moved away between the press and the release",
      "Look at the page before trying again",
      "click",
    );
  }
  // Input that was held back starts no navigation, so a document that has gone took it.
  if (verdicts[0] !== "unseen" || tab.page.navigation.serial !== navigations) return true;
  attempt.outcome = "unknown";
  throw notActionable(
    found,
    "the input was sent but did not arrive there",
    "Look at the page before trying again",
    "reach",
  );
}

export interface Press extends ClickOptions {
  humanize?: boolean;
  /** Runs as soon as the press has been sent. */
  sent?(): void;
}

/** Presses on the target with `send`, and tries again if the page changed under the pointer. */
export function pressOn(
  attempt: Attempt,
  target: Target,
  humanize: boolean | undefined,
  send: (point: Point) => Promise<void>,
): Promise<Reached> {
  const { tab: { page: { mouse } }, deadline } = attempt;
  return persist(attempt, async (tries) => {
    if (humanize && tries === 0) await mouse.glide((await reach(attempt, target, "rest")).point, deadline);
    const reached = await aim(attempt, target, "press", tries);
    if (reached instanceof Obstacle) return reached;
    const { found, point, docs } = reached;
    if (await guardedInput(attempt, found, docs, () => send(point))) return reached;
    mouse.abandon();
    return new Obstacle(() =>
      notActionable(
        found,
        "it changes whenever the pointer arrives",
        "Hover over it, then use the ref of what appears",
        "press",
      )
    );
  });
}

export function click(attempt: Attempt, target: Target, options: Press = {}): Promise<Reached> {
  return pressOn(
    attempt,
    target,
    options.humanize,
    (point) => attempt.tab.page.mouse.click(point, options, attempt.deadline).then(options.sent),
  );
}
