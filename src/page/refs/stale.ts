import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { Handle } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import { label } from "../../snapshot/line.ts";
import { inDom, inRows } from "../remote.ts";
import type { Tab } from "../tab.ts";
import type { Entry } from "./refs.ts";

// What to say when a ref no longer reaches what was shown.

const CANDIDATES = 3;
const MOST_COMPARED = 300;
const LOOK_MS = 1500;

export interface Placed {
  entry: Entry;
  /** The text of its record, or else its heading. */
  row: string;
  record: string;
  /** It changes only with what the element is for. */
  scope: string;
}

export function placeAll(entries: Entry[], deadline: Deadline): Promise<Placed[]> {
  const groups = [...Map.groupBy(entries, ({ doc }) => doc)].map(async ([doc, group]) => {
    const texts = doc ? await inRows(doc, deadline).describe(group.map(({ id }) => new Handle(doc, id))) : [];
    return texts.map((it, index) => ({ ...it, entry: group[index] as Entry }));
  });
  return Promise.all(groups).then((all) => all.flat());
}

/** An element's line with its row, for telling it from others of the same name. */
export function labelInRow({ entry: { ref, shown }, row }: Pick<Placed, "entry" | "row">, withRef = true): string {
  const own = label({ role: shown.role, name: clip(shown.name, 50), ref: withRef ? ref : undefined });
  return row && row !== shown.name ? `${own} in ${quote(clip(row, 40))}` : own;
}

/** The ref that an entry's node has now, if it is still in the page. */
export async function successorOf(tab: Tab, { doc, id }: Entry, deadline: Deadline): Promise<Entry | undefined> {
  const handle = doc?.current && new Handle(doc, id);
  if (!handle || !(await inDom(doc, deadline).connected([handle]))[0]) return undefined;
  await tab.observer.describe([handle], deadline);
  return tab.around.refs.at(doc, id);
}

async function namesakesOf(tab: Tab, doc: Doc, entry: Entry, deadline: Deadline): Promise<Entry[]> {
  const alike = tab.around.refs.in(doc).filter(({ shown }) =>
    shown.role === entry.shown.role && shown.name === entry.shown.name
  )
    .slice(-MOST_COMPARED);
  const connected = await inDom(doc, deadline).connected(alike.map(({ id }) => new Handle(doc, id)));
  return alike.filter((_, index) => connected[index]);
}

/** What the caller may have meant, best first. The node's own new ref is always among them. */
async function candidates(tab: Tab, entry: Entry, row: string | undefined, deadline: Deadline): Promise<Placed[]> {
  const doc = entry.doc?.current ? entry.doc : tab.doc;
  await tab.observer.current(doc, deadline);
  const fresh = await successorOf(tab, entry, deadline);
  const all = await placeAll(
    [...new Set([...fresh ? [fresh] : [], ...await namesakesOf(tab, doc, entry, deadline)])],
    deadline,
  );
  const wordsOf = (text = ""): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
  const meant = wordsOf(row ?? entry.was);
  const score = ({ record }: Placed): number =>
    wordsOf(record).intersection(meant).size / (wordsOf(record).union(meant).size || 1);
  const best = all.toSorted((a, b) => score(b) - score(a)).slice(0, CANDIDATES);
  const own = all.find((it) => it.entry === fresh);
  return own && !best.includes(own) ? [...best.slice(0, -1), own] : best;
}

function reasonOf(entry: Entry, row: string | undefined, now: Placed | undefined): string {
  const { doc, was, is } = entry;
  if (!doc?.current) return "its page is gone";
  if (!now && !entry.retired) return "it has been removed";
  if (row) return `its record does not hold ${quote(clip(row, 80))}, but reads ${quote(now?.record ?? is ?? "")}`;
  if (was === undefined || is === undefined || was === is) return "it may now stand for something else";
  return `it has changed since you saw it. It read ${quote(was)}, and now reads ${quote(is)}`;
}

/** `row` is the text that the caller wanted its record to hold. */
export async function staleRef(tab: Tab, ref: string, deadline: Deadline, row?: string): Promise<Failure> {
  const entry = tab.around.refs.get(ref);
  if (!entry) {
    const why = tab.around.refs.wasIssued(ref)
      ? "its element is long gone"
      : "no snapshot of this session has given that ref";
    return new Failure("STALE_REF", {
      message: `Cannot use ${ref}: ${why}`,
      hint: "Take a snapshot, and use a ref from it",
    });
  }
  const near = await deadline.attempt(LOOK_MS, (brief) => candidates(tab, entry, row, brief)).catch(ignore) ?? [];
  const now = near.find((it) => it.entry.doc === entry.doc && it.entry.id === entry.id);
  const listed = near.map((it) => labelInRow(it) + (it === now && near.length > 1 ? " (the same element)" : "")).join(
    ", ",
  );
  return new Failure("STALE_REF", {
    message: `Cannot use ${entry.ref}, ${labelInRow({ entry, row: entry.retired ? "" : entry.was ?? "" }, false)}: ${
      reasonOf(entry, row, now)
    }`,
    hint: near.length > 0 ? `Nearest now: ${listed}` : "Take a new snapshot",
    details: {
      ref: entry.ref,
      was: entry.was,
      now: entry.is,
      freshRef: now?.entry.ref,
      candidates: near.map(({ entry: { ref, shown }, row }) => ({ ref, ...shown, row: row || undefined })),
    },
  });
}
