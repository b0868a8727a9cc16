import { ignore } from "../../../cdp/errors.ts";
import { Handle } from "../../../cdp/world.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { label } from "../../snapshot/line.ts";
import { clip } from "../../base/text.ts";
import { type Attempt, Obstacle, persist } from "../attempt.ts";
import { inDom } from "../remote.ts";
import { existing } from "../observe/capture.ts";
import type { Entry } from "./refs.ts";
import { describeQuery, type Match, type Query, search } from "./search.ts";
import { labelInRow, looksUnchanged, recheck, staleRef } from "./stale.ts";

export { frameOf } from "./search.ts";

/** Which element a call means: exactly one of `ref`, `selector`, `by` and `field`. */
export interface Target extends Query {
  ref?: string;
}

export interface Found {
  entry: Entry;
  handle: Handle;
  ref: string;
  role: string;
  name: string;
  /** As in `button "Pay" [ref=e3]`. */
  label: string;
}

const SHOWN_MATCHES = 5;

export function hasTarget({ ref, selector, by, field }: Target): boolean {
  const given = [ref, selector, by, field].filter((it) => it !== undefined).length;
  if (given > 1) throw invalid("Cannot use more than one of ref, selector and by", "Give exactly one");
  return given === 1;
}

export function requireTarget(target: Target): void {
  if (!hasTarget(target)) {
    throw invalid("Cannot tell which element is meant", "Give a ref from a snapshot, a selector or by");
  }
}

function foundOf(entry: Entry): Found | undefined {
  const { doc, ref, shown: { role, name } } = entry;
  if (!doc?.current || entry.retired) return undefined;
  return {
    entry,
    handle: new Handle(doc, entry.id),
    ref,
    role,
    name,
    label: label({ role, name: clip(name, 80), ref }),
  };
}

/** A ref's node, and those of its rows. */
export function nodesOf({ doc, id, rows }: Entry): Handle[] {
  return doc?.current ? [id, ...rows.map((row) => row.id).filter((it) => it > 0)].map((it) => new Handle(doc, it)) : [];
}

/** Starts getting hold of a ref's nodes, so that this takes no round trip of its own. */
export function prefetch({ tab, deadline }: Pick<Attempt, "tab" | "deadline">, ref: string): void {
  const entry = tab.around.refs.get(ref);
  if (entry) existing(nodesOf(entry), deadline).catch(ignore);
}

/** Gives refs to nodes, which may be in several documents. */
export async function identifyAll({ tab, deadline }: Attempt, handles: Handle[]): Promise<Found[]> {
  for (const group of Map.groupBy(handles, ({ doc }) => doc).values()) await tab.observer.describe(group, deadline);
  return handles.flatMap(({ doc, id }) => {
    const entry = tab.around.refs.at(doc, id);
    return (entry && foundOf(entry)) ?? [];
  });
}

async function byRef({ tab, deadline }: Attempt, ref: string): Promise<Found> {
  const entry = tab.around.refs.get(ref);
  const found = entry && foundOf(entry);
  if (!found) throw await staleRef(tab, ref, entry, deadline);
  if (tab.page.frames.get(found.handle.doc.frame.id)) return found;
  throw invalid(`Cannot use ${ref} in this tab: it is from another`, "Leave out tab, as a ref knows its own");
}

async function ambiguous(attempt: Attempt, target: Target, matches: Match[], total: number): Promise<Failure> {
  const found = await identifyAll(attempt, matches.slice(0, SHOWN_MATCHES).map(({ handle }) => handle));
  const count = matches.length > SHOWN_MATCHES ? total : matches.length;
  const list = found.map(({ entry }) => labelInRow(entry)).join(", ");
  return new Failure("AMBIGUOUS_TARGET", {
    message: `Cannot choose among ${count} matches for ${describeQuery(target)}: ${list}${
      count > found.length ? ", …" : ""
    }`,
    hint: "Use one of these refs, or narrow the target",
    details: { count, refs: found.map(({ ref }) => ref) },
  });
}

/** One look for the target. A ref is not yet checked against the page. With `visible`, hidden matches come second. */
export async function locate(attempt: Attempt, target: Target): Promise<Found | Obstacle> {
  requireTarget(target);
  if (target.ref) return await byRef(attempt, target.ref);
  const nth = target.by?.nth;
  const range = { start: 0, most: (nth ?? SHOWN_MATCHES) + 1, choosing: true };
  const { matches, total } = await search(attempt.tab, target, range, attempt.deadline);
  const visible = matches.filter((match) => match.visible);
  const choices = visible.length > 0 ? visible : matches;
  if (nth === undefined && choices.length > 1) {
    if (visible.length > 0) throw await ambiguous(attempt, target, choices, total);
    return new Obstacle(() => ambiguous(attempt, target, choices, total));
  }
  const chosen = choices[nth ?? 0];
  const [found] = chosen ? await identifyAll(attempt, [chosen.handle]) : [];
  return found ?? new Obstacle(() =>
    new Failure("ELEMENT_NOT_FOUND", {
      message: `Cannot find ${describeQuery(target)}${choices.length > 0 ? `: there are only ${choices.length}` : ""}`,
      hint: "Take a snapshot, or search with browser_query",
    })
  );
}

/** Makes sure that a ref still stands for what was shown. Returns where it is now, which differs if it was re-rendered. */
export async function confirm({ tab, deadline }: Attempt, { entry, handle }: Found, suspect = false): Promise<Found> {
  if (suspect || !await looksUnchanged(tab, handle.doc, entry, deadline)) await recheck(tab, entry, deadline);
  const found = foundOf(entry);
  if (!found) throw await staleRef(tab, entry.ref, entry, deadline);
  return found;
}

/** Waits for the target to exist, and to be visible unless told otherwise. */
export function findTarget(attempt: Attempt, target: Target, { visible = true } = {}): Promise<Found> {
  return persist(attempt, async () => {
    const located = await locate(attempt, target);
    if (located instanceof Obstacle) return located;
    const found = target.ref ? await confirm(attempt, located) : located;
    const [handle] = await existing([found.handle], attempt.deadline);
    if (!visible || (handle && await inDom(handle.doc, attempt.deadline).isVisible(handle))) return found;
    return new Obstacle(() => notActionable(found, "it is not visible", "Open whatever hides it first"));
  });
}

export function notActionable({ label, ref }: Found, why: string, hint: string, verb = "use"): Failure {
  return new Failure("NOT_ACTIONABLE", { message: `Cannot ${verb} ${label}: ${why}`, hint, details: { ref } });
}
