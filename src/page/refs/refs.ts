import type { Doc, Frame } from "../../../cdp/frames.ts";
import type { Item } from "../../snapshot/line.ts";
import type { Row, Rows } from "../../snapshot/rows.ts";
import { type AxNode, bareNode } from "../../snapshot/tree.ts";

/** What a ref stands for. */
export interface Entry {
  ref: string;
  /** Undefined once the document is gone. */
  doc: Doc | undefined;
  id: number;
  /** Chrome's role and name, and the rows around it: if any of them changes, it is another thing. */
  role: string;
  name: string;
  rows: Row[];
  /** As its line showed it. */
  shown: { role: string; name: string };
  /** Another control has its name, and no row tells the two apart. */
  alike?: boolean;
  /** Its node has come to stand for something else. */
  retired?: boolean;
  /** It has passed to a re-rendered node, and no reply has said so yet. */
  followed?: boolean;
}

/** A ref whose node has left the tree, and the one new node that is just like it. */
export interface Succession {
  entry: Entry;
  id: number;
  rows: Row[];
}

/** Refs that are remembered though their elements are not shown, per document, and after their document has gone. */
const UNSEEN_KEPT = 2000;
const PER_DOCUMENT = 500_000;

const likeness = (role: string, name: string, rows: Row[]): string =>
  JSON.stringify([role, name, rows.map(({ text }) => text)]);

/** Notes which of one document's refs only their place tells apart. */
export function markAlike(entries: Entry[]): void {
  for (const group of Map.groupBy(entries, ({ shown, rows }) => likeness(shown.role, shown.name, rows)).values()) {
    for (const entry of group) entry.alike = group.length > 1;
  }
}

/** A session's refs. They count upward and are never reused. */
export class Refs {
  readonly #entries = new Map<string, Entry>();
  readonly #byNode = new Map<Doc, Map<number, Entry>>();
  readonly #former = new Set<Entry>();
  #last = 0;

  get(ref: string): Entry | undefined {
    return this.#entries.get(ref.replace("@", ""));
  }

  wasIssued(ref: string): boolean {
    return Number(ref.replace(/\D/g, "")) <= this.#last;
  }

  frameOf(ref: string): Frame | undefined {
    return this.get(ref)?.doc?.frame;
  }

  at(doc: Doc, id: number): Entry | undefined {
    return this.#byNode.get(doc)?.get(id);
  }

  /** The ref for an item: its node's old one if that still stands for the same thing, else a new one. */
  issue(doc: Doc, rows: Rows, item: Item): Entry {
    const node = rows.tree.nodes.get(item.id) ?? bareNode(item.id);
    const known = this.at(doc, item.id);
    const shown = { role: item.role, name: item.name };
    if (known && this.#holds(known, node, rows, item)) {
      // Chrome gives no role to what is hidden or inert.
      return node.ignored === "hidden" || !rows.tree.nodes.has(node.id) ? known : Object.assign(known, { shown });
    }
    if (known) this.#retire(known);

    const { id, role, name } = node;
    const entry = {
      ref: `e${++this.#last}`,
      doc,
      id,
      role,
      name,
      shown,
      rows: rows.around(node, item.byContent === true),
    };
    if (!doc.current) return entry;
    const nodes = this.#byNode.get(doc) ?? new Map<number, Entry>();
    this.#byNode.set(doc, nodes.set(id, entry));
    this.#entries.set(entry.ref, entry);
    if (nodes.size > PER_DOCUMENT) this.#retire(nodes.values().next().value as Entry);
    return entry;
  }

  /** Retires the refs of nodes that now stand for other things, unless their rows know better. */
  recycle(doc: Doc, ids: number[]): void {
    for (const id of ids) {
      const entry = this.at(doc, id);
      if (entry?.alike) this.#retire(entry);
    }
  }

  /** Pairs the refs of the last whole capture with the nodes that have replaced theirs, where there is no doubt. */
  successions(doc: Doc, rows: Rows, earlier: Entry[], items: Item[]): Succession[] {
    const present = new Set(items.map(({ id }) => id));
    if (earlier.every(({ id }) => present.has(id))) return [];
    const before = Map.groupBy(earlier, (entry) => likeness(entry.role, entry.name, entry.rows));
    const described = items.map((item) => {
      const node = rows.tree.nodes.get(item.id) ?? bareNode(item.id);
      return { node, item, rows: rows.around(node, item.byContent === true) };
    });
    return [...Map.groupBy(described, ({ node, rows }) => likeness(node.role, node.name, rows))].flatMap(
      ([key, now]) => {
        const [[entry, twin] = [], [match, rival]] = [before.get(key), now];
        if (!entry || twin || !match || rival || present.has(entry.id) || entry.retired) return [];
        // Two nameless things in no row are alike only in having nothing to tell them by.
        const known = entry.name !== "" || entry.rows.length > 0 ||
          (entry.shown.name !== "" && entry.shown.name === match.item.name);
        return known && !this.at(doc, match.node.id) ? { entry, id: match.node.id, rows: match.rows } : [];
      },
    );
  }

  follow(doc: Doc, { entry, id, rows }: Succession): void {
    const nodes = this.#byNode.get(doc);
    nodes?.delete(entry.id);
    nodes?.set(id, Object.assign(entry, { id, rows, followed: true }));
  }

  /** Lets go of the oldest refs that a whole capture of the document did not show. */
  prune(doc: Doc, shown: Entry[]): void {
    const nodes = this.#byNode.get(doc);
    if (!nodes || nodes.size <= shown.length + 2 * UNSEEN_KEPT) return;
    const kept = new Set(shown);
    for (const entry of nodes.values()) {
      if (nodes.size <= shown.length + UNSEEN_KEPT) break;
      if (!kept.has(entry)) this.#retire(entry);
    }
  }

  forget(doc: Doc): void {
    for (const entry of this.#byNode.get(doc)?.values() ?? []) {
      this.#bury(Object.assign(entry, { doc: undefined, rows: [] }));
    }
    for (const entry of this.#former) if (entry.doc === doc) entry.doc = undefined;
    this.#byNode.delete(doc);
  }

  #holds(entry: Entry, node: AxNode, rows: Rows, item: Item): boolean {
    // An element that is hidden for now has no role or name to compare.
    if (node.ignored === "hidden" || !rows.tree.holds(node.id)) return true;
    if (entry.role !== node.role || entry.name !== node.name) return false;
    if (entry.rows.length === 0) return true;
    const around = new Set([node.id, ...rows.tree.ancestors(node.id).map(({ id }) => id)]);
    if (entry.rows.every(({ id }) => around.has(id))) return entry.rows.every((row) => rows.holds(row));
    // It has moved, or its row was rebuilt around it.
    const now = rows.around(node, item.byContent === true);
    if (!entry.rows.every((row) => now.some(({ id }) => rows.holds(row, id)))) return false;
    entry.rows = now;
    return true;
  }

  #retire(entry: Entry): void {
    if (entry.doc) this.#byNode.get(entry.doc)?.delete(entry.id);
    this.#bury(Object.assign(entry, { retired: true }));
  }

  /** Keeps a dead ref for a while, so that an error can say what it was. */
  #bury(entry: Entry): void {
    this.#former.add(entry);
    if (this.#former.size <= UNSEEN_KEPT) return;
    const oldest = this.#former.values().next().value as Entry;
    this.#former.delete(oldest);
    this.#entries.delete(oldest.ref);
  }
}
