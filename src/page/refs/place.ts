import type { Deadline } from "../../../cdp/deadline.ts";
import { Handle } from "../../../cdp/world.ts";
import { inDom, inRows } from "../remote.ts";
import type { Tab } from "../tab.ts";
import { staleRef } from "./stale.ts";

// What `row` says of where a target is. A caller may give words, a ref, or a line copied from a view.

export interface Place {
  row?: string;
  anchor?: Handle;
}

const LEAD = /^\s*(- )?(row|text|item|listitem)( \[[^\]]*\])*: /;
const CONTROL = /^(?:- )?[a-z]+ "(.*?)"(?: \[.*\])?:?$/;

function refIn({ around: { refs } }: Tab, row: string): string | undefined {
  const ref = (/^@?(e\d+)$/.exec(row) ?? /\[ref=(e\d+)\]/.exec(row))?.[1];
  return ref && refs.wasIssued(ref) ? ref : undefined;
}

/** The words of a `row`. Undefined if it is a ref. */
export function rowText(tab: Tab, row: string | undefined): string | undefined {
  if (!row || refIn(tab, row)) return undefined;
  const cells = row.replace(LEAD, "").split(" | ").filter((it) => !/^(@e\d+ ?)+$|^…$/.test(it));
  return cells.map((it) => CONTROL.exec(it)?.[1] ?? it).join(" | ") || row;
}

/** The element of a ref that says where to look. As for input, it must still be what the caller saw. */
export async function anchorOf(tab: Tab, ref: string, deadline: Deadline): Promise<Handle> {
  const entry = tab.around.refs.get(ref);
  const doc = entry?.doc?.current && tab.page.frames.get(entry.doc.frame.id) ? entry.doc : undefined;
  if (entry && doc) {
    await tab.observer.current(doc, deadline);
    const handle = new Handle(doc, entry.id);
    const [[line], [isConnected]] = entry.retired
      ? [[], []]
      : await Promise.all([tab.observer.show([handle], deadline), inDom(doc, deadline).connected([handle])]);
    if (line && isConnected && !entry.retired) return handle;
  }
  throw await staleRef(tab, ref, deadline);
}

export async function placeOf(tab: Tab, row: string | undefined, deadline: Deadline): Promise<Place> {
  const ref = row && refIn(tab, row);
  return ref ? { anchor: await anchorOf(tab, ref, deadline) } : { row: rowText(tab, row) };
}

/** Whether an element is where `row` says. `derived`: a search has just found it, so a title over it will do. */
export async function isIn(
  tab: Tab,
  handle: Handle,
  { row: given, derived }: { row?: string; derived?: boolean },
  deadline: Deadline,
): Promise<boolean> {
  const { row, anchor } = await placeOf(tab, given, deadline);
  const page = inRows(handle.doc, deadline);
  if (anchor) return anchor.doc === handle.doc && (await page.near([handle], anchor)).length > 0;
  return !row || await page.holds(handle, row, derived);
}
