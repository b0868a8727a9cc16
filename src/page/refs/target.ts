import { Handle } from "../../../cdp/world.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { clip } from "../../base/text.ts";
import type { Use } from "../../injected/find/words.ts";
import { label } from "../../snapshot/line.ts";
import { type Attempt, Obstacle, persist } from "../attempt.ts";
import { inDom, inVisibility } from "../remote.ts";
import type { Entry } from "./refs.ts";
import { missing } from "./missing.ts";
import { isIn, rowText } from "./place.ts";
import { describeQuery, type Match, nthOf, type Query, search, soleInPage } from "./search.ts";
import { labelInRow, placeAll, staleRef, successorOf } from "./stale.ts";

export { frameOf } from "./search.ts";

/** Which element a call means: exactly one of `ref`, `selector`, `by` and `field`. */
export interface Target extends Query {
  ref?: string;
  /** The ref is not the caller's: a search has just found it. */
  derived?: boolean;
}

export interface Found {
  entry: Entry;
  handle: Handle;
  ref: string;
  role: string;
  name: string;
  /** As in `button "Pay" [ref=e3]`. */
  label: string;
  /** How to ask for the same element again. */
  target: Target;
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

function foundOf(entry: Entry, { row, derived }: Target = { derived: true }): Found | undefined {
  const { doc, ref, shown: { role, name } } = entry;
  if (!doc?.current || entry.retired) return undefined;
  return {
    entry,
    handle: new Handle(doc, entry.id),
    ref,
    role,
    name,
    label: label({ role, name: clip(name, 80), ref }),
    target: { ref, row, derived },
  };
}

/** Gives refs to nodes, which may be in several documents. `areFresh`: a search has just found them. */
export async function identifyAll({ tab, deadline }: Attempt, handles: Handle[], areFresh = false): Promise<Found[]> {
  for (const group of Map.groupBy(handles, ({ doc }) => doc).values()) {
    await tab.observer.describe(group, deadline, areFresh);
  }
  return handles.flatMap(({ doc, id }) => {
    const entry = tab.around.refs.at(doc, id);
    return (entry && foundOf(entry)) ?? [];
  });
}

/** A ref that has been retired still leads to its node, for a caller who says which record is meant. */
async function entryFor({ tab, deadline }: Attempt, ref: string, row: string | undefined): Promise<Entry | undefined> {
  const entry = tab.around.refs.get(ref);
  if (!entry?.retired || !row) return entry;
  const fresh = await successorOf(tab, entry, deadline);
  return fresh?.role === entry.role && fresh.name === entry.name ? fresh : entry;
}

async function byRef(attempt: Attempt, ref: string, target: Target): Promise<Found> {
  const { tab, deadline } = attempt;
  const entry = await entryFor(attempt, ref, target.row);
  const found = entry && foundOf(entry, target);
  if (!found) throw await staleRef(tab, ref, deadline, target.row);
  if (tab.page.frames.get(found.handle.doc.frame.id)) return found;
  throw invalid(`Cannot use ${ref} in this tab: it is from another`, "Leave out tab, as a ref knows its own");
}

/** What to try in the place of a ref whose element the page has removed. Throws if there is nothing. */
export async function replacementFor(attempt: Attempt, { entry, handle }: Found, target: Target): Promise<Target> {
  const { tab, deadline } = attempt;
  await tab.observer.current(handle.doc, deadline, true);
  if (!target.ref || entry.id !== handle.id) return target;
  const { role, name } = entry.shown;
  const byRow = { by: { role, name, exact: true }, row: target.row, frame_id: handle.doc.frame.id };
  const { total } = target.row
    ? await search(tab, byRow, { start: 0, most: 2, choosing: true }, deadline)
    : { total: 0 };
  if (total === 1) return byRow;
  throw await staleRef(tab, target.ref, deadline, target.row);
}

/** The nearest thing around an element that has a role of its own, for one whose row does not tell it from another. */
function holderOf({ tab }: Attempt, { doc, id }: Entry): string {
  const outer = doc &&
    tab.observer.lastCapture(doc)?.tree.ancestors(id).find(({ ignored, role, name }) =>
      !ignored && !/^(generic|none|RootWebArea)$/.test(role) &&
      (name || /^(dialog|navigation|main|banner|contentinfo)$/.test(role))
    );
  return outer ? ` in ${label({ role: outer.role, name: clip(outer.name, 40) })}` : "";
}

async function ambiguous(attempt: Attempt, target: Target, matches: Match[], total: number): Promise<Failure> {
  const found = await identifyAll(attempt, matches.slice(0, SHOWN_MATCHES).map(({ handle }) => handle));
  const count = matches.length > SHOWN_MATCHES ? total : matches.length;
  const placed = await placeAll(found.map(({ entry }) => entry), attempt.deadline);
  const alike = Map.groupBy(placed, (it) => labelInRow(it, false));
  const list = placed.map((it) =>
    labelInRow(it) + (alike.get(labelInRow(it, false))?.length === 1 ? "" : holderOf(attempt, it.entry))
  ).join(", ");
  return new Failure("AMBIGUOUS_TARGET", {
    message: `Cannot choose among ${count} matches for ${describeQuery(target)}: ${list}${
      count > found.length ? ", …" : ""
    }`,
    hint: "Use one of these refs, or say which row",
    details: { count, refs: found.map(({ ref }) => ref) },
  });
}

/** Each field of a form changes the page. The next needs no new capture if it has a ref, which `prepare` checks. */
async function laterField({ tab, ledger, deadline }: Attempt, target: Target): Promise<Found | undefined> {
  const handle = ledger.outcome === "done" ? await soleInPage(tab, target, deadline) : undefined;
  const entry = handle && tab.around.refs.at(handle.doc, handle.id);
  return entry && foundOf(entry);
}

/** One look for the target, which `use` says is for input. A ref is not yet checked against the page. */
export async function locate(attempt: Attempt, target: Target, use?: Use): Promise<Found | Obstacle> {
  const { tab, deadline } = attempt;
  requireTarget(target);
  const row = rowText(tab, target.row);
  if (target.ref) {
    const found = await byRef(attempt, target.ref, { ...target, row });
    // Text is checked as the input lands.
    if (row || await isIn(tab, found.handle, target, deadline)) return found;
    throw notActionable(found, `it is not in ${clip(target.row ?? "", 60)}`, "Leave out row");
  }
  const known = use === "field" && await laterField(attempt, target);
  if (known) return known;
  const nth = nthOf(target);
  const range = { start: 0, most: (nth ?? SHOWN_MATCHES) + 1, choosing: true };
  const { matches, total } = await search(tab, target, range, deadline, nth === undefined ? use : undefined);
  const visible = matches.filter((match) => match.visible);
  const choices = visible.length > 0 ? visible : matches;
  if (nth === undefined && choices.length > 1) {
    if (visible.length > 0) throw await ambiguous(attempt, target, choices, total);
    return new Obstacle(() => ambiguous(attempt, target, choices, total));
  }
  const chosen = choices[nth ?? 0];
  const [found] = chosen ? await identifyAll(attempt, [chosen.handle], true) : [];
  if (found) return { ...found, target: { ...found.target, row } };
  return Object.assign(new Obstacle(() => missing(attempt, target, use, choices.length)), { needsChange: true });
}

/** For work that sends no input: waits for the target to exist, and to be visible unless told otherwise. */
export function findTarget(attempt: Attempt, given: Target, { visible = true } = {}): Promise<Found> {
  const { tab, deadline } = attempt;
  let target = given;
  return persist(attempt, async () => {
    const doc = target.ref ? tab.around.refs.get(target.ref)?.doc : undefined;
    if (doc?.current) await tab.observer.current(doc, deadline);
    const found = await locate(attempt, target);
    if (found instanceof Obstacle || (!target.ref && !visible)) return found;
    const { handle } = found;
    const [[connected], shown, inRow] = await Promise.all([
      inDom(handle.doc, deadline).connected([handle]),
      !visible || inVisibility(handle.doc, deadline).of(handle).then((it) => it !== "unseen"),
      !target.ref || isIn(tab, handle, target, deadline),
    ]);
    if (!connected) target = await replacementFor(attempt, found, target);
    else if (!inRow) throw await staleRef(tab, found.ref, deadline, target.row);
    else if (shown) return found;
    return new Obstacle(() => notActionable(found, "it is not visible", "Open whatever hides it first"), !connected);
  });
}

export function notActionable({ label, ref }: Found, why: string, hint: string, verb = "use"): Failure {
  return new Failure("NOT_ACTIONABLE", { message: `Cannot ${verb} ${label}: ${why}`, hint, details: { ref } });
}
