import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { Handle } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { Fetcher } from "../../snapshot/fetch.ts";
import { label, type Line } from "../../snapshot/line.ts";
import { ROW_CHARS, Rows } from "../../snapshot/rows.ts";
import { clip, quote } from "../../base/text.ts";
import { AxTree } from "../../snapshot/tree.ts";
import { inDom } from "../remote.ts";
import { existing } from "../observe/capture.ts";
import type { Entry } from "./refs.ts";
import type { Tab } from "../tab.ts";

// Whether a ref still reaches what was shown, and what to say when it does not.

const CANDIDATES = 3;

/** An element's line with its row, for telling it from others of the same name. */
export function labelInRow({ ref, shown, rows }: Entry, withRef = true): string {
  const row = rows.find(({ text }) => text !== shown.name)?.text;
  const own = label({ role: shown.role, name: clip(shown.name, 50), ref: withRef ? ref : undefined });
  return row ? `${own} in ${quote(clip(row, 40))}` : own;
}

/** A quick check, from the element and its rows alone. A no means only that a closer look is needed. */
export async function looksUnchanged(tab: Tab, doc: Doc, entry: Entry, deadline: Deadline): Promise<boolean> {
  if (entry.alike) return false;
  const tree = new AxTree(NaN, tab.observer.lastCapture(doc)?.tree.traits);
  const fetcher = new Fetcher(doc, tree, deadline);
  const [node] = await Promise.all([
    new Fetcher(doc, new AxTree(NaN), deadline).node(entry.id),
    ...entry.rows.map(({ id, length }) => fetcher.grow({ root: id, chars: length === 1 ? 200 : ROW_CHARS })),
  ]);
  const rows = new Rows(tree);
  return node.role === entry.role && node.name === entry.name && node.ignored !== "hidden" &&
    entry.rows.every((row) => rows.holds(row));
}

/** Reads the page again, which follows a re-rendered element. Throws if the ref no longer stands for anything. */
export async function recheck(tab: Tab, entry: Entry, deadline: Deadline): Promise<void> {
  const { doc } = entry;
  if (doc?.current && !entry.retired) {
    if (!tab.observer.lastCapture(doc)?.large) await tab.observer.read(doc, deadline);
    const handles = await existing([new Handle(doc, entry.id)], deadline);
    if ((await inDom(doc, deadline).connected(handles))[0]) {
      await tab.observer.describe(handles, deadline);
      if (!entry.retired) return;
    }
  }
  throw await staleRef(tab, entry.ref, entry, deadline);
}

async function candidates(tab: Tab, entry: Entry, deadline: Deadline): Promise<Entry[]> {
  const { observer, around: { refs } } = tab;
  const doc = entry.doc?.current ? entry.doc : tab.doc;
  if ((await observer.current(doc, deadline)).large) await observer.read(doc, deadline);
  const { lines } = await observer.look({ chars: 5000, viewportOnly: observer.lastCapture(doc)?.large }, deadline, doc);
  const score = (other: Entry): number =>
    (other.shown.name === entry.shown.name ? 2 : 0) +
    (entry.rows[0] && other.rows[0]?.text === entry.rows[0].text ? 3 : 0) +
    (other.id === entry.id && other.doc === entry.doc ? 1 : 0);
  return lines.flatMap(({ element }: Line) => element?.role === entry.shown.role ? refs.get(element.ref) ?? [] : [])
    .filter((other) => other !== entry && score(other) > 0).sort((a, b) => score(b) - score(a)).slice(0, CANDIDATES);
}

export async function staleRef(tab: Tab, ref: string, entry: Entry | undefined, deadline: Deadline): Promise<Failure> {
  if (!entry) {
    const why = tab.around.refs.wasIssued(ref)
      ? "its element is long gone"
      : "no snapshot of this session has given that ref";
    return new Failure("STALE_REF", {
      message: `Cannot use ${ref}: ${why}`,
      hint: "Take a snapshot, and use a ref from it",
    });
  }
  const near = await deadline.attempt(1500, (brief) => candidates(tab, entry, brief)).catch(ignore) ?? [];
  const why = !entry.doc?.current
    ? "its page is gone"
    : entry.retired
    ? "it now stands for something else"
    : "it has been removed";
  return new Failure("STALE_REF", {
    message: `Cannot use ${entry.ref}, ${labelInRow(entry, false)}: ${why}`,
    hint: near.length > 0 ? `Nearest now: ${near.map((other) => labelInRow(other)).join(", ")}` : "Take a new snapshot",
    details: {
      ref: entry.ref,
      candidates: near.map(({ ref, shown, rows }) => ({ ref, ...shown, row: rows[0]?.text })),
    },
  });
}
