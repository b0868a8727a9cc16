import type { Doc, Frame } from "../../../cdp/frames.ts";
import type { RefChanges } from "../../injected/identity/identity.ts";
import type { Item } from "../../snapshot/line.ts";
import { nameOf } from "../../snapshot/record.ts";
import { type AxTree, bareNode } from "../../snapshot/tree.ts";
import type { Crossed } from "../remote.ts";

/** What a ref stands for. The page keeps the other half: how the element's scope read (`injected/identity/`). */
export interface Entry {
  ref: string;
  /** Undefined once the document is gone. */
  doc: Doc | undefined;
  id: number;
  /** Chrome's role and name: if either changes, it is another thing, unless it `mayRename`. */
  role: string;
  name: string;
  /** As its line showed it. */
  shown: { role: string; name: string };
  /** That name is put together from the texts in it. */
  isComposed?: boolean;
  /** Whether the page watches its scope. It does not for a container, whose content comes and goes. */
  watched: boolean;
  /** Its node has come to stand for something else. */
  retired?: boolean;
  /** How its scope read when it was last seen, and how it reads since it was retired. */
  was?: string;
  is?: string;
  /** It was removed, and something like it came that is not surely the same. */
  replaced?: boolean;
  /** It has passed to a node that the page drew by itself, and no reply has said so yet. */
  followed?: boolean;
  /** The page says that it is the same thing, though a count or a state in its name has changed. */
  mayRename?: boolean;
}

/** Refs that are remembered though their elements are not shown, per document, and after their document has gone. */
const UNSEEN_KEPT = 2000;
const PER_DOCUMENT = 500_000;
const CONTAINERS = new RegExp(
  "^(.*dialog|region|group|list|form|search|navigation|main|complementary|banner|contentinfo|tabpanel|radiogroup|toolbar|" +
    "menu|menubar|tablist|tree|treegrid|grid|table|rowgroup|application|document|feed|iframe|RootWebArea)$",
);

/** How the page is to watch an item that has a ref. */
export function watchOf({ kind, role, states }: Item): "control" | "plain" | "container" {
  if (kind === "control") return kind;
  return CONTAINERS.test(role) || states.scrollable ? "container" : "plain";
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

  in(doc: Doc): Entry[] {
    return [...this.#byNode.get(doc)?.values() ?? []];
  }

  /** The ref for an item: its node's old one if that still stands for the same thing, else a new one. */
  issue(doc: Doc, tree: AxTree, item: Item): Entry {
    const { id, role, name, ignored } = tree.nodes.get(item.id) ?? bareNode(item.id);
    const known = this.at(doc, id);
    const shown = { role: item.role, name: nameOf(item) };
    const isComposed = item.texts !== undefined || (item.cells !== undefined && !item.name);
    // Chrome gives no role or name to what is hidden or inert.
    if (known && (ignored === "hidden" || !tree.holds(id))) return known;
    const isSame = known?.role === role && (known.name === name || known.mayRename);
    if (isSame) return Object.assign(known, { name, shown, isComposed, mayRename: false });
    if (known) this.retire(Object.assign(known, { was: known.shown.name, is: shown.name }));

    const watched = watchOf(item) !== "container";
    const entry = { ref: `e${++this.#last}`, doc, id, role, name, shown, isComposed, watched };
    if (!doc.current) return entry;
    const nodes = this.#byNode.get(doc) ?? new Map<number, Entry>();
    this.#byNode.set(doc, nodes.set(id, entry));
    this.#entries.set(entry.ref, entry);
    if (nodes.size > PER_DOCUMENT) this.retire(nodes.values().next().value as Entry);
    return entry;
  }

  /** Takes in what the page says has become of its elements. */
  apply(doc: Doc, { lapsed, removed, followed }: Crossed<RefChanges>): void {
    const nodes = this.#byNode.get(doc);
    for (const { from, to, renamed, unseen } of followed) {
      const entry = nodes?.get(from.id);
      if (entry && renamed) entry.mayRename = true;
      if (!entry || nodes?.has(to.id)) continue;
      nodes?.delete(from.id);
      nodes?.set(to.id, Object.assign(entry, { id: to.id, followed: unseen }));
    }
    for (const { element, ...fate } of removed) Object.assign(nodes?.get(element.id) ?? {}, fate);
    for (const { element, ...texts } of lapsed) {
      const entry = nodes?.get(element.id);
      if (entry) this.retire(Object.assign(entry, texts));
    }
  }

  /** Lets go of the oldest refs that a whole capture of the document did not show. */
  prune(doc: Doc, shown: Set<string | undefined>): void {
    const nodes = this.#byNode.get(doc);
    if (!nodes || nodes.size <= shown.size + 2 * UNSEEN_KEPT) return;
    for (const entry of nodes.values()) {
      if (nodes.size <= shown.size + UNSEEN_KEPT) break;
      if (!shown.has(entry.ref)) this.retire(entry);
    }
  }

  forget(doc: Doc): void {
    for (const entry of this.in(doc)) this.#bury(Object.assign(entry, { doc: undefined }));
    for (const entry of this.#former) if (entry.doc === doc) entry.doc = undefined;
    this.#byNode.delete(doc);
  }

  retire(entry: Entry): void {
    if (entry.retired) return;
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
