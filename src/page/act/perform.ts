import { tolerate } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import type { Point } from "../../../cdp/geometry.ts";
import type { Verdict } from "../../injected/action/current.ts";
import type { Received } from "../../injected/action/finish.ts";
import type { Preparation, PrepareOptions } from "../../injected/action/prepare.ts";
import { Obstacle, persist } from "../attempt.ts";
import type { Use } from "../../injected/find/words.ts";
import { staleRef } from "../refs/stale.ts";
import { type Found, locate, notActionable, replacementFor, type Target } from "../refs/target.ts";
import { type Crossed, inFinish, inPointer, inPrepare } from "../remote.ts";
import type { Action, FieldState } from "./action.ts";
import { aimOptions, obstacleOf, throughFrames } from "./actionability.ts";
import { Way } from "./way.ts";

// One input of an action: prepare, input and finish, of one round trip each. An action with several, such as choosing
// from a drawn list, repeats them.

export type Intent = Pick<PrepareOptions, "purpose" | "field" | "holds">;

export interface Prepared {
  found: Found;
  field?: FieldState;
  /** In the tab's viewport. Undefined if it was not aimed at. */
  point?: Point;
  /** The documents whose guards are armed, innermost first. */
  guards: Doc[];
  /** It is there only for screen readers. */
  speck?: boolean;
}

export interface Delivery extends Pick<Intent, "holds"> {
  /** No input follows, so the final wait can travel with the guard's verdict. */
  last?: boolean;
  /** Read the target as a field, straight after the input. */
  reads?: boolean;
  /** Commit the target's value once the page has settled. */
  commits?: boolean;
  /** It is a plain click, which script can give to a control that no pointer can reach. */
  plain?: boolean;
  /** The first try, if it has been prepared already. */
  prepared?: Prepared;
}

export interface Step extends Delivery {
  target: Target;
  purpose: "press" | "keys";
  send(point: Point): Promise<unknown>;
}

export interface Performed extends Prepared {
  point: Point;
  /** The page answered the press itself, and the target was gone, covered or disabled before a click could follow. */
  onlyPressed?: boolean;
}

const NOWHERE = { x: 0, y: 0 };
/** Input that the page may have acted on, though the target did not get all of it. */
const MISSES: Partial<Record<Verdict, [verb: string, why: string]>> = {
  unseen: ["reach", "the input was sent but did not arrive there"],
  moved: ["click", "it moved away between the press and the release"],
  redrawn: ["click", "the page drew it anew between the press and the release, so it got no click"],
};

function identityOf({ entry, target: { row, derived } }: Found): PrepareOptions["identity"] {
  if (row) return { row, orTitle: derived === true };
  if (!entry.watched) return "any";
  return derived ? "found" : "seen";
}

function useOf({ field }: Intent): Use {
  if (typeof field === "object") return "toggle";
  return field ? "field" : "pointer";
}

async function askPage(action: Action, found: Found, intent: Intent, tries: number): Promise<Crossed<Preparation>> {
  const { handle, handle: { doc } } = found;
  const aim = await aimOptions(action, found, intent.purpose, tries);
  const [, preparation] = await Promise.all([
    !action.begun.has(doc) && action.mark(doc),
    inPrepare(doc, action.deadline).prepare(handle, {
      ...intent,
      ...aim,
      identity: identityOf(found),
      ownChanges: action.hasStirred || action.ledger.outcome !== "not_done",
      wantsClean: !action.isCaughtUp,
    }),
  ]);
  return preparation;
}

/** Carries what the target's own document has prepared out to the tab. */
async function inTab(
  action: Action,
  found: Found,
  { field, point, purpose }: Crossed<Exclude<Preparation, { obstacle: string }>>,
): Promise<Prepared | Obstacle> {
  const guards: Doc[] = [];
  const noteArmed = (doc: Doc): unknown => (guards.push(doc), action.armed.add(doc));
  action.isCaughtUp = true;
  if (!point || !purpose) return { found, field, guards };
  if (purpose === "press" || purpose === "keys") noteArmed(found.handle.doc);
  const placed = await throughFrames(action, found.handle.doc, point, purpose, noteArmed);
  if (!("obstacle" in placed)) return { found, field, point: placed, guards };
  action.disarm();
  return obstacleOf(action, found, placed);
}

/** One try at making sure of the target, aiming at it, and focusing it and arming the guard if `intent` needs that. */
export async function prepare(
  action: Action,
  given: Target,
  intent: Intent,
  tries = 0,
  way = new Way(action),
): Promise<Prepared | Obstacle> {
  const { tab, deadline } = action;
  for (let target = given;;) {
    const found = await locate(action, target, useOf(intent));
    if (found instanceof Obstacle) {
      if (await way.revealInRow(target)) continue;
      return found;
    }
    if (action.begun.size === 0 && (found.handle.doc !== tab.doc || tab.observer.isBehind)) {
      await action.begin();
      continue;
    }
    const isFirstTouch = await action.touch(found);
    const result = await askPage(action, found, intent, tries);
    if (!("obstacle" in result)) return await inTab(action, found, result);

    const { obstacle, field } = result;
    // The page has changed since the element was found, so the next try may find another.
    if (isFirstTouch && /^(dirty|gone|changed)$/.test(obstacle)) action.touched.pop();
    if (obstacle === "dirty") {
      await action.catchUp();
      continue;
    }
    if (obstacle === "gone") {
      const isPromised = target.ref !== undefined;
      target = await replacementFor(action, found, target);
      if (isPromised) continue;
    }
    if (obstacle === "changed") {
      await tab.observer.current(found.handle.doc, deadline, true);
      if (!found.target.row) tab.around.refs.retire(found.entry);
      // A query promised no particular element, so it is run again.
      if (target.ref) throw await staleRef(tab, target.ref, deadline, found.target.row);
    }
    action.hasStirred ||= obstacle === "scrolled";
    // A field that cannot be reached yet can still be told what it is.
    if (field && obstacle !== "inert") return { found, field, guards: [] };
    if (obstacle === "speck") return { found, guards: [], speck: true };
    if (!await way.clear(found, result, tries)) return obstacleOf(action, found, result);
  }
}

/** Waits until the target is sure, and can be reached by the pointer (`rest`) or be given a value (`set`). */
export async function reach(action: Action, target: Target, purpose: "rest" | "set" | "check"): Promise<Performed> {
  const way = new Way(action);
  const prepared = await persist(action, (tries) => prepare(action, target, { purpose }, tries, way));
  return { ...prepared, point: prepared.point ?? NOWHERE };
}

/** What each guard says of the input, innermost first. A document that has gone says nothing. */
async function finish(action: Action, { found, guards }: Prepared, step: Step): Promise<Crossed<Received>[]> {
  const field = step.reads ? found.handle : undefined;
  if (step.commits) action.commit(found);
  if (step.last && action.options.settles) {
    const { received } = await action.finish(field);
    return guards.map((doc) => received.get(doc) ?? {});
  }
  const ask = (doc: Doc): Promise<Crossed<Received> | undefined> =>
    inFinish(doc, action.deadline).receive(doc === field?.doc ? field : undefined)
      .catch(tolerate("context", "node", "detached"));
  return (await Promise.all(guards.map(ask))).map((it) => it ?? {});
}

/** Sends one guarded input to a target. It tries again only if the target is known to have got nothing that counts. */
export async function perform(action: Action, step: Step): Promise<Performed> {
  const { tab: { page: { navigation, mouse } }, deadline, ledger } = action;
  const { target, purpose, holds } = step;
  const way = new Way(action);
  if (action.humanize) await way.glideTo((await reach(action, target, purpose === "press" ? "rest" : "set")).point);
  return await persist(action, async (tries): Promise<Performed | Obstacle> => {
    const prepared = (tries === 0 && step.prepared) || await prepare(action, target, { purpose, holds }, tries, way);
    if (prepared instanceof Obstacle) return prepared;
    const { found, point = NOWHERE } = prepared;
    if (prepared.speck) {
      if (!step.plain) return obstacleOf(action, found, { obstacle: "speck" });
      await action.input(() => inPointer(found.handle.doc, deadline).activate(found.handle));
      return { ...prepared, point };
    }

    const navigations = navigation.serial;
    await action.input(() => step.send(point));

    const received = await finish(action, prepared, step);
    action.armed.clear();
    const [{ verdict = "landed", field } = {}] = received;
    if (verdict === "displaced" || received.some((it) => it.verdict === "blocked")) {
      ledger.heldBack();
      way.noteHeldBack(verdict);
      await action.settle();
      mouse.abandon();
      return obstacleOf(action, found, { obstacle: purpose === "press" ? "elusive" : "unfocused" });
    }
    // Input that was held back starts no navigation, so a document that has gone took it.
    const miss = verdict === "unseen" && navigation.serial !== navigations ? undefined : MISSES[verdict];
    if (!miss) return { ...prepared, point, field, onlyPressed: verdict === "pressed" };
    ledger.record("unknown");
    throw notActionable(found, miss[1], "Look at the page before trying again", miss[0]);
  });
}
