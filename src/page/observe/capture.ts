import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { Handle, World } from "../../../cdp/world.ts";
import type { Scan } from "../../injected/scan.ts";
import { build, type BuildOptions, everyItem } from "../../snapshot/build.ts";
import { type Extent, Fetcher } from "../../snapshot/fetch.ts";
import { type Item, type Line, lineText } from "../../snapshot/line.ts";
import { lineUp, type Lineups, recycled } from "../../snapshot/namesakes.ts";
import { Rows } from "../../snapshot/rows.ts";
import { clip, squash } from "../../base/text.ts";
import { AxTree, bareNode } from "../../snapshot/tree.ts";
import { type Crossed, inDom } from "../remote.ts";
import { inFallbackName, inScan } from "../remote.ts";
import { type Entry, markAlike, type Refs } from "../refs/refs.ts";

/** Up to this many elements, Chrome's whole tree is cheap enough to fetch after every action. */
const SMALL_DOCUMENT = 1200;
const REGION_CHARS = 20_000;
/** Past this many, one question about the whole document costs less than one about each. */
const MANY_REGIONS = 300;
const FIRST_VIEW_CHARS = 30_000;
const MOST_GUESSES = 400;
/** An element that listens for more kinds of event than this is a framework's root, and no control. */
const DELEGATED_TYPES = 50;
const ROW_ROLES = new Set(["row", "listitem", "article"]);
const PRESSES = new Set(["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup"]);

/** Those of some nodes that still exist. */
export async function existing(handles: Handle[], deadline: Deadline): Promise<Handle[]> {
  const found = await Promise.all(
    handles.map(({ doc, id }) => World.of(doc).objectId(id, deadline).catch(tolerate("node"))),
  );
  return handles.filter((_, index) => found[index]);
}

/** Chrome calls its own shadow roots closed too, as on a JSON document, and script that touches one crashes it. */
async function closedRootOf({ doc, id, closedRoot }: Handle, deadline: Deadline): Promise<Handle[]> {
  if (!closedRoot) return [];
  const host = await doc.session.send("DOM.describeNode", { backendNodeId: id }, deadline).catch(tolerate("node"));
  return host?.node.shadowRoots?.[0]?.shadowRootType === "closed" ? [new Handle(doc, closedRoot)] : [];
}

/** Scans, and again if that finds closed shadow roots to enter. */
async function scanned(
  doc: Doc,
  deadline: Deadline,
  how: (page: ReturnType<typeof inScan>) => Promise<Crossed<Scan>>,
): Promise<Crossed<Scan>> {
  const scan = await how(inScan(doc, deadline));
  const closed = (await Promise.all(scan.hosts.map((host) => closedRootOf(host, deadline)))).flat();
  if (closed.length === 0) return scan;
  await inDom(doc, deadline).adopt(closed);
  return await scanned(doc, deadline, how);
}

function learn(tree: AxTree, { findings, wide }: Crossed<Scan>): void {
  const ids = (handles: Handle[]): number[] => handles.map(({ id }) => id);
  for (const id of ids(wide)) tree.wide.add(id);
  for (const { element: { id }, traits, place } of findings) {
    tree.traits.set(id, { ...tree.traits.get(id), ...traits });
    if (place) {
      tree.grafts.push({ id, members: ids(place.members), before: place.before?.id, around: ids(place.around) });
    }
  }
  tree.applyGrafts();
}

/** Notes which elements under `roots` listen for presses and drops. */
async function listen(tree: AxTree, roots: Handle[], deadline: Deadline): Promise<void> {
  const listeners = await Promise.all(roots.map(({ doc, id }) => World.of(doc).listeners(id, true, deadline)));
  for (const [id, own] of Map.groupBy(listeners.flat(), ({ backendNodeId = NaN }) => backendNodeId)) {
    const types = new Set(own.map(({ type }) => type));
    if (types.size > DELEGATED_TYPES) continue;
    const traits = {
      ...!types.isDisjointFrom(PRESSES) && { listens: true },
      ...types.has("drop") && { dropZone: true },
    };
    if (traits.listens || traits.dropZone) tree.traits.set(id, { ...tree.traits.get(id), ...traits });
  }
}

/** What stands for a row with no text of its own. The rest may be other cells, as in a calendar's week. */
function leadOf({ children: [first, second] }: Item): string | undefined {
  return first?.name && (first.role === second?.role ? `${first.name} | …` : first.name);
}

/** One document as it was read: whole if it is small, and otherwise as far as anyone has looked. */
export class Capture {
  /** For a small document: all of its lines, and their refs. */
  all: Line[] = [];
  #entries: Entry[] = [];
  #lineups: Lineups = new Map();
  #surveyed = false;

  private constructor(readonly doc: Doc, readonly tree: AxTree, readonly large: boolean, readonly refs: Refs) {}

  static async take(
    doc: Doc,
    refs: Refs,
    earlier: Capture | undefined,
    expectedSize: number,
    deadline: Deadline,
  ): Promise<Capture> {
    // Shadow roots can hold far more than the size says, but then the document was found large before.
    const small = expectedSize <= SMALL_DOCUMENT && earlier?.large === false ? earlier : undefined;
    const scanning = scanned(doc, deadline, (page) => page.whole(SMALL_DOCUMENT));
    const fill = (tree: AxTree, large: boolean): Promise<unknown> => {
      const fetcher = new Fetcher(doc, tree, deadline);
      return Promise.all([
        listen(tree, [new Handle(doc, tree.root)], deadline),
        large ? fetcher.grow({ chars: 0 }) : fetcher.whole(),
      ]);
    };
    // The scan starts the watch for changes, so it must come before the tree.
    await Promise.race([scanning, World.of(doc).sent()]);
    const tree = new AxTree(small?.tree.root ?? (await scanning).document.id);
    const [scan] = await Promise.all([scanning, fill(tree, !small && (await scanning).large)]);
    const capture = new Capture(doc, tree, scan.large, refs);
    learn(tree, scan);
    if (!capture.large) await capture.#listAll(earlier, deadline);
    return capture;
  }

  fetcher(deadline: Deadline): Fetcher {
    return new Fetcher(this.doc, this.tree, deadline);
  }

  /** Whether a small document's last whole capture showed this ref. */
  showed(entry: Entry): boolean {
    return this.#entries.includes(entry);
  }

  /** Scans all of a large document, which its first view does without. */
  async survey(deadline: Deadline): Promise<void> {
    if (!this.large || this.#surveyed) return;
    learn(this.tree, await scanned(this.doc, deadline, (page) => page.parts([new Handle(this.doc, this.tree.root)])));
    this.#surveyed = true;
  }

  /** Fetches more of a large document. */
  async grow(extent: Extent, deadline: Deadline): Promise<void> {
    const { doc, tree } = this;
    const fetcher = this.fetcher(deadline);
    await (extent.chars === Infinity && !extent.root ? fetcher.whole() : fetcher.grow(extent));
    if (this.#surveyed) return;
    const ends = fetcher.last && extent.chars <= FIRST_VIEW_CHARS
      ? [extent.from ?? extent.root ?? tree.root, fetcher.last]
      : [];
    const [from, until] = await existing(ends.map((id) => new Handle(doc, id)), deadline);
    if (!from || !until) return await this.survey(deadline);
    learn(tree, await scanned(doc, deadline, (page) => page.span(from, until)));
  }

  /** Reads a small document again only around some nodes, for when nothing else can have changed. */
  async patch(regions: Handle[], deadline: Deadline): Promise<void> {
    await this.refresh(regions, deadline);
    await this.#listAll(this, deadline);
  }

  /** Fetches parts of a document again. */
  async refresh(regions: Handle[], deadline: Deadline): Promise<void> {
    if (regions.length === 0) return;
    const { tree } = this;
    const forget = (id: number): void => {
      tree.traits.delete(id);
      tree.nodes.get(id)?.children.forEach(forget);
    };
    const scan = await scanned(this.doc, deadline, (page) => page.parts(regions));
    for (const { id } of regions) {
      forget(id);
      tree.forgetBelow(id);
    }
    const fetcher = this.fetcher(deadline);
    await Promise.all([
      listen(tree, regions.length > MANY_REGIONS ? [new Handle(this.doc, tree.root)] : regions, deadline),
      ...regions.map(({ id }) => fetcher.attach(id).then(() => fetcher.grow({ root: id, chars: REGION_CHARS }))),
    ]);
    learn(tree, scan);
  }

  /** The lines of what has been fetched, and whether that is all of what was asked for. */
  async lines(options: BuildOptions, deadline: Deadline): Promise<{ lines: Line[]; complete: boolean }> {
    const { items, complete } = build(this.tree, options);
    const named = await this.#named(items, deadline);
    return { lines: this.#list(named, new Rows(this.tree, everyItem(named)), []), complete };
  }

  /** A line with a ref for each node, whether or not a snapshot would give it one. */
  async linesFor(ids: number[], deadline: Deadline): Promise<Line[]> {
    const items = ids.map((id): Item => {
      const node = this.tree.nodes.get(id) ?? bareNode(id);
      const [own] = node.children.length > 200 ? [] : build(this.tree, { root: id }).items;
      if (own?.id === id && own.role !== "text") return { ...own, kind: own.kind ?? "scope", children: [] };
      return { id, role: node.role, name: clip(squash(node.name), 200), states: [], kind: "scope", children: [] };
    });
    await this.#named(items, deadline);
    return this.#list(items, new Rows(this.tree), []);
  }

  async #listAll(earlier: Capture | undefined, deadline: Deadline): Promise<void> {
    const { doc, refs } = this;
    const items = await this.#named(build(this.tree).items, deadline);
    const flat = everyItem(items);
    const rows = new Rows(this.tree, flat);
    const lineups = lineUp(flat, this.tree);
    if (earlier) refs.recycle(doc, recycled(earlier.#lineups, lineups));
    this.#lineups = lineups;
    const successions = refs.successions(doc, rows, earlier ? earlier.#entries : [], flat.filter(({ kind }) => kind));
    if (successions.length > 0) {
      // A node that is only hidden was not re-rendered: its look-alike is another thing.
      const old = await existing(successions.map(({ entry }) => new Handle(doc, entry.id)), deadline);
      const connected = await inDom(doc, deadline).connected(old);
      const hidden = new Set(old.filter((_, index) => connected[index]).map(({ id }) => id));
      for (const succession of successions) if (!hidden.has(succession.entry.id)) refs.follow(doc, succession);
    }
    this.all = this.#list(items, rows, this.#entries = []);
    markAlike(this.#entries);
    refs.prune(doc, this.#entries);
  }

  /** Guesses names for controls that have none, and drops those that turn out to be empty space. */
  async #named(items: Item[], deadline: Deadline): Promise<Item[]> {
    const isBlank = ({ role, kind, name, text, children }: Item): boolean =>
      kind !== undefined && !name && !text && role !== "code" && role !== "gridcell" &&
      (children.length === 0 || /box$/.test(role));
    const blank = new Map(everyItem(items).filter(isBlank).slice(0, MOST_GUESSES).map((item) => [item.id, item]));
    if (blank.size === 0) return items;
    const handles = await existing(
      [...blank.keys()].filter((id) => id > 0).map((id) => new Handle(this.doc, id)),
      deadline,
    );
    const unseen = new Set<Item>();
    (await inFallbackName(this.doc, deadline).names(handles)).forEach(({ name, own, visible }, index) => {
      const item = blank.get(handles[index]?.id ?? NaN) as Item;
      if (!visible && item.states.includes("clickable")) unseen.add(item);
      if (name) Object.assign(item, { name, states: own ? item.states : ["guessed", ...item.states] });
    });
    const labels = (text: Item, next: Item | undefined): boolean =>
      text.role === "text" && next?.states[0] === "guessed" && text.text?.replace(/\s*:$/, "") === next.name;
    const without = (list: Item[]): Item[] =>
      list.filter((item, index) => !unseen.has(item) && !labels(item, list[index + 1])).map((item) =>
        Object.assign(item, { children: without(item.children) })
      );
    return without(items);
  }

  #list(items: Item[], rows: Rows, entries: Entry[]): Line[] {
    const { doc } = this;
    const lines: Line[] = [];
    const add = (item: Item, depth: number, row?: Line["row"]): void => {
      const { id, role, name, states, kind, block } = item;
      const entry = kind && id > 0 ? this.refs.issue(doc, rows, item) : undefined;
      if (entry) entries.push(entry);
      const key = `${doc.serial}:${id}${role === "text" ? "t" : ""}`;
      const previous = lines.at(-1)?.key;
      const line: Line = {
        // A long text takes several lines.
        key: previous === key || previous?.startsWith(`${key}+`)
          ? `${key}+${Number(previous.split("+")[1] ?? 0) + 1}`
          : key,
        slot: block === undefined ? undefined : `${doc.serial}:${block}`,
        depth,
        row,
        role,
        words: item.text ? `${name} ${item.text}`.trim() : name,
        text: lineText(item, entry?.ref),
        isParent: item.children.length > 0 && !item.text,
        isControl: kind === "control",
        handle: new Handle(doc, id),
        element: entry && { ref: entry.ref, role, name, states, frameId: doc.frame.id },
      };
      lines.push(line);
      const words = item.children.length > 0 && ROW_ROLES.has(role) && (line.words || leadOf(item));
      for (const child of item.children) add(child, depth + 1, words ? { key: line.key, words } : row);
    };
    for (const item of items) add(item, 0);
    return lines;
  }
}
