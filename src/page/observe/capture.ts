import { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { Handle, World } from "../../../cdp/world.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, squash } from "../../base/text.ts";
import type { FallbackName } from "../../injected/naming/fallback_name.ts";
import type { Cause } from "../../injected/identity/identity.ts";
import type { LayerKind } from "../../injected/observe/layers.ts";
import type { Scan } from "../../injected/observe/scan.ts";
import { build, type BuildOptions } from "../../snapshot/build.ts";
import { AxRequests, BULK_CHARS, type Extent, Fetcher } from "./fetch.ts";
import { type Item, type Line, type Lines, printItem } from "../../snapshot/line.ts";
import { nameOf } from "../../snapshot/record.ts";
import { printStates } from "../../snapshot/states.ts";
import { AxTree, bareNode } from "../../snapshot/tree.ts";
import { type Refs, watchOf } from "../refs/refs.ts";
import { type Crossed, inIdentity, inLayers, inRegions, inRoute, inScan } from "../remote.ts";
import { idsOf, isFar, type Prefetch, withSurplus } from "./prefetch.ts";
import { entered, scanned } from "./closed_roots.ts";
import { listen } from "./listeners.ts";
import { named } from "./names.ts";

const REGION_CHARS = 20_000;
/** Past this many, one question about the whole document costs less than one about each. */
const MANY_REGIONS = 300;
const ROW_ROLES = new Set(["row", "listitem", "article"]);
const PLACES = new Set(["list", "listbox", "table", "grid", "treegrid", "tree", "menu", "radiogroup", "group"]);

/** What stands for a row with no text of its own. The rest may be other cells, as in a calendar's week. */
function leadOf({ children: [first, second] }: Item): string | undefined {
  return first?.name && (first.role === second?.role ? `${first.name} | …` : first.name);
}

/** Whether an item is a record that comes under a heading, and has none of its own of that rank. */
function isUnder({ tabular, listed, children }: Item, heading: Line | undefined): boolean {
  const rank = heading?.item.states.level ?? 0;
  return !!(tabular || listed) && !children.some(({ states: { level = Infinity } }) => level <= rank);
}

/** What is known of a document a moment before it is captured, which saves asking first. */
export interface Expectation {
  doc: Doc;
  root: number;
  small: boolean;
}

/** Why a document is captured now. */
export interface Occasion {
  /** Whose doing its changes are. */
  cause?: Cause;
  expected?: Expectation;
}

/** One document as it was read: whole if it is small, and otherwise as far as anyone has looked. */
export class Capture {
  /** For a small document: all of its lines. */
  all: Line[] = [];
  /** The time up to which it has taken in every change, by the page's count. */
  at = 0;
  /** The nodes in which nothing changed, at the last look, but what ticks by itself. */
  ticking = new Set<number>();
  /** For a large document: all of it has been read, and every change since has been of a part that was read again. */
  isWhole = false;
  readonly #names = new Map<number, FallbackName>();
  #surveyed = false;
  #wholeLines: Lines | undefined;
  /** The items that have got refs while watching is put off. */
  #unwatched: Item[] | undefined;
  #spanned: { start: number; last: number; chars: number } | undefined;

  private constructor(readonly doc: Doc, readonly tree: AxTree, public large: boolean, readonly refs: Refs) {}

  static async take(
    doc: Doc,
    refs: Refs,
    expected: Expectation | undefined,
    cause: Cause | undefined,
    deadline: Deadline,
  ): Promise<Capture> {
    const scanning = scanned(async () => {
      const scan = await inScan(doc, deadline).whole(cause);
      if (scan.refChanges) refs.apply(doc, scan.refChanges);
      return scan;
    }, deadline);
    const layering = inLayers(doc, deadline).dialogs();
    layering.catch(ignore);
    // The scan starts the watch for changes, so it must come before the tree.
    await Promise.race([scanning, World.of(doc).sent()]);
    const tree = new AxTree(expected?.root ?? (await scanning).document.id);
    const fetcher = new Fetcher(tree, new AxRequests(doc, deadline));
    const large = expected ? !expected.small : (await scanning).large;
    const [scan] = await Promise.all([
      scanning,
      listen(tree, [new Handle(doc, tree.root)], deadline),
      large ? fetcher.grow({ chars: 0 }) : fetcher.whole(),
    ]);
    if (large && !scan.large) await fetcher.whole();
    const capture = Object.assign(new Capture(doc, tree, scan.large, refs), { at: scan.at });
    capture.#learn(scan);
    capture.cover(await layering);
    capture.ticking = new Set(scan.ticking.map(({ id }) => id));
    if (capture.large) return capture;
    capture.all = (await capture.lines({}, deadline)).lines;
    refs.prune(doc, new Set(capture.all.map(({ element }) => element?.ref)));
    return capture;
  }

  #learn({ findings, wide, names, standIns, unseenTexts }: Crossed<Scan>): void {
    const { tree } = this;
    this.#wholeLines = undefined;
    if (unseenTexts.length > 0) tree.unseenTexts = new Set(unseenTexts);
    for (const { node: { id }, parent, place, role, name, value = "", properties = {}, inline } of standIns) {
      const where = place
        ? { around: idsOf(place.around), after: idsOf(place.after) }
        : { around: [parent?.id ?? NaN] };
      tree.standIn(id, where, { role, name, value, properties });
      if (inline) tree.traits.set(id, { ...tree.traits.get(id), inline });
    }
    for (const id of idsOf(wide)) tree.wide.add(id);
    for (const [{ id }, name] of names) this.#names.set(id, name);
    for (const { element: { id }, traits, place } of findings) {
      tree.traits.set(id, { ...tree.traits.get(id), ...traits });
      if (place) {
        tree.grafts.push({ id, members: idsOf(place.members), before: place.before?.id, around: idsOf(place.around) });
      }
    }
    tree.applyGrafts();
  }

  /** Notes what lies over the page. */
  cover(layers: { element: Handle; kind: LayerKind }[]): void {
    const wasBarred = this.isBarred;
    this.#wholeLines = undefined;
    this.tree.layers = new Map(layers.map(({ element, kind }) => [element.id, kind]));
    // Chrome drops all that is behind a modal dialog from its tree.
    this.isWhole &&= !wasBarred && !this.isBarred;
  }

  /** Whether a dialog keeps the page from being used. */
  get isBarred(): boolean {
    return this.tree.layers.values().some((kind) => kind === "modal");
  }

  isSeen(id: number): boolean {
    return (this.tree.traits.get(id)?.visibility ?? "seen") === "seen";
  }

  fetcher(deadline: Deadline, prefetch?: Prefetch): Fetcher {
    return new Fetcher(this.tree, prefetch?.requests ?? new AxRequests(this.doc, deadline));
  }

  /** Scans all of a large document, which its first view does without. */
  async survey(deadline: Deadline, shown = false): Promise<void> {
    if (!this.large || (this.#surveyed && !shown)) return;
    this.#learn(await scanned(() => inScan(this.doc, deadline).survey(shown), deadline));
    this.#surveyed = true;
  }

  /** Fetches more of a large document. */
  async grow(extent: Extent, deadline: Deadline, prefetch?: Prefetch): Promise<void> {
    const { doc, tree } = this;
    const fetcher = this.fetcher(deadline, prefetch);
    const isWhole = extent.chars === Infinity && !extent.root;
    if (isWhole && this.isWhole && await inScan(doc, deadline).isAllScanned()) return await fetcher.grow(extent);
    if (isFar(doc) && !prefetch && extent.chars < BULK_CHARS && fetcher.lacks(extent)) {
      const [root, from] = [extent.root, extent.from].map((id) => id === undefined ? id : new Handle(doc, id));
      const { singles, parents } = await inRoute(doc, deadline).through(root, from, withSurplus(doc, extent.chars));
      fetcher.requests.ahead(
        idsOf(singles).filter((id) => !tree.nodes.has(id)),
        idsOf(parents).filter((id) => !tree.holdsWhole(id)),
      );
    }
    if (isWhole) {
      // The page scans while its tree is taken in here.
      const [, scan] = await Promise.all([
        fetcher.whole(),
        scanned(() => inScan(doc, deadline).surveyWhole(), deadline),
      ]);
      // A scan names only what is not seen, so it would not take back an earlier one's word.
      for (const traits of tree.traits.values()) delete traits.visibility;
      this.#learn(scan);
      this.isWhole = this.#surveyed = true;
      return;
    }
    await fetcher.grow(extent);
    if (!fetcher.last) return await this.survey(deadline, true);
    // Each part of a long snapshot goes on where the last one ended.
    const start = extent.from ?? extent.root ?? tree.root;
    const resumed = this.#spanned?.start === start && this.#spanned.chars < extent.chars
      ? this.#spanned.last
      : undefined;
    const early = resumed === undefined && prefetch?.startsAt(tree, start) ? await prefetch.scan : undefined;
    const until = new Handle(doc, fetcher.last);
    const spanFrom = (id: number) => (): Promise<Crossed<Scan>> =>
      inScan(doc, deadline).span(new Handle(doc, id), until);
    if (early) this.#learn(await entered(early, spanFrom(start), deadline));
    if (!early || !prefetch?.covers(tree, until.id)) {
      this.#learn(await scanned(spanFrom(resumed ?? (early && prefetch?.route.last.id) ?? start), deadline));
    }
    this.#spanned = { start, last: fetcher.last, chars: extent.chars };
  }

  /** Fetches parts of a document again. `scan` is of those parts, and `fetcher` may have begun on them. `further` lie deep in them. */
  async refresh(
    regions: Handle[],
    first: Crossed<Scan>,
    fetcher: Fetcher,
    deadline: Deadline,
    further: Handle[] = [],
  ): Promise<void> {
    if (regions.length === 0) return;
    const { doc, tree } = this;
    const forget = (id: number): void => {
      tree.traits.delete(id);
      this.#names.delete(id);
      tree.nodes.get(id)?.children.forEach(forget);
    };
    const fetch = ({ id }: Handle): Promise<void> =>
      fetcher.attach(id).then(() => fetcher.grow({ root: id, chars: REGION_CHARS }));
    const scan = await entered(first, () => inScan(doc, deadline).parts(regions), deadline);
    for (const { id } of regions) {
      forget(id);
      tree.forgetBelow(id);
    }
    await Promise.all([
      listen(tree, regions.length > MANY_REGIONS ? [new Handle(doc, tree.root)] : regions, deadline),
      ...regions.map(fetch),
    ]);
    await Promise.all(further.map(fetch));
    this.#learn(scan);
  }

  /** Asks for all that `refresh` will need in one round trip, where it would take one for each level. */
  askAhead(regions: Handle[], { holders, around }: Crossed<Scan>, deadline: Deadline): Fetcher {
    const { doc, tree } = this;
    const fetcher = new Fetcher(tree, new AxRequests(doc, deadline));
    const unattached = regions.flatMap(({ id }, index) => {
      const outers = tree.holds(id) ? [] : around[index] ?? [];
      const known = outers.findIndex((outer) => tree.holds(outer.id));
      return known < 0 ? outers : outers.slice(0, known + 1);
    });
    fetcher.requests.ahead(idsOf([...regions, ...unattached]), idsOf(holders));
    if (regions.length <= MANY_REGIONS) { for (const { id } of regions) World.of(doc).willListen(id, deadline); }
    return fetcher;
  }

  /** Fetches the surroundings of some nodes afresh. */
  async refreshAround(nodes: Handle[], deadline: Deadline): Promise<void> {
    const { regions, scan } = await inRegions(this.doc, deadline).around(nodes);
    await this.refresh(regions, scan, this.askAhead(regions, scan, deadline), deadline);
  }

  /** The lines of what has been fetched, and whether that is all of what was asked for. */
  async lines(options: BuildOptions, deadline: Deadline): Promise<{ lines: Line[]; complete: boolean }> {
    const { items, complete } = build(this.tree, options);
    return {
      lines: this.#list(
        await named(items, this.tree, this.#names, this.doc, deadline),
        this.#placeAround(options.root),
      ),
      complete,
    };
  }

  /** Those of a large document that is whole. Some refs in them may have lapsed. */
  async wholeLines(deadline: Deadline): Promise<Lines> {
    return this.#wholeLines ??= await this.lines({}, deadline);
  }

  /** A line with a ref for each node, whether or not a snapshot would give it one. */
  async linesFor(ids: number[], deadline: Deadline): Promise<Line[]> {
    return this.#list(await this.itemsFor(ids, deadline));
  }

  /** Each node as a view would give it, without what it holds. */
  async itemsFor(ids: number[], deadline: Deadline): Promise<Item[]> {
    const items = ids.map((id): Item => {
      const node = this.tree.nodes.get(id) ?? bareNode(id);
      const [own] = node.children.length > 200 ? [] : build(this.tree, { root: id }).items;
      if (own?.id === id && own.role !== "text") return { ...own, kind: own.kind ?? "scope", children: [] };
      return { id, role: node.role, name: clip(squash(node.name), 200), states: {}, kind: "scope", children: [] };
    });
    await named(items, this.tree, this.#names, this.doc, deadline);
    return items;
  }

  /** The named list or table that a part of the document lies in. */
  #placeAround(id: number | undefined): Line["place"] {
    const holder = this.tree.ancestors(id ?? NaN).find(({ role, name }) => name && PLACES.has(role));
    return holder && { key: `${this.doc.serial}:${holder.id}`, words: holder.name };
  }

  #list(items: Item[], around?: Line["place"]): Line[] {
    const { doc, refs, tree } = this;
    const fresh: Item[] = [];
    const lines: Line[] = [];
    let heading: Line | undefined;
    const add = (item: Item, depth: number, place?: Line["place"], outer?: Line): void => {
      const { id, role, kind, block } = item;
      const name = nameOf(item);
      const states = role === "text" ? [] : printStates(item.states);
      const known = refs.at(doc, id);
      const entry = kind && id > 0 ? refs.issue(doc, tree, item) : undefined;
      if (entry && entry !== known) fresh.push(item);
      const key = `${doc.serial}:${id}${role === "text" ? "t" : ""}`;
      const previous = lines.at(-1)?.key;
      const line: Line = {
        // A long text takes several lines.
        key: previous === key || previous?.startsWith(`${key}+`)
          ? `${key}+${Number(previous.split("+")[1] ?? 0) + 1}`
          : key,
        depth,
        place: place ?? (isUnder(item, heading) ? heading : undefined),
        outer,
        item,
        words: item.text ? `${item.name} ${item.text}`.trim() : item.name,
        text: `- ${printItem(item, entry?.ref, states)}`,
        isParent: item.children.length > 0 && !item.text,
        // The page may have drawn it anew since the scan.
        ticks: this.ticking.has(block ?? id) ||
          (this.ticking.size > 0 && !kind && tree.ancestors(id).take(4).some((outer) => this.ticking.has(outer.id))),
        handle: new Handle(doc, id),
        element: entry && { ref: entry.ref, role, name, states, frameId: doc.frame.id },
      };
      lines.push(line);
      if (role === "heading" && name && !outer?.item.cells) heading = line;
      const words = ROW_ROLES.has(role) ? line.words || leadOf(item) : PLACES.has(role) && name;
      for (const child of item.children) add(child, depth + 1, words ? { key: line.key, words } : place, line);
    };
    for (const item of items) add(item, 0, around);
    if (this.#unwatched) this.#unwatched = this.#unwatched.concat(fresh);
    else this.#watch(fresh);
    return lines;
  }

  /** Puts off watching new refs, which would hold up what a view has yet to ask the page. */
  watchLater(): Disposable {
    this.#unwatched ??= [];
    return {
      [Symbol.dispose]: () => {
        this.#watch(this.#unwatched ?? []);
        this.#unwatched = undefined;
      },
    };
  }

  /** Has the page note how the scopes of new refs read. No reply need wait for that: a later call comes after it. */
  #watch(items: Item[]): void {
    if (items.length === 0) return;
    const [controls = [], others = [], holders = []] = ["control", "plain", "container"].map((kind) =>
      items.filter((it) => watchOf(it) === kind).map(({ id }) => new Handle(this.doc, id))
    );
    Deadline.run(LIMITS.defaultTimeoutMs, (own) => inIdentity(this.doc, own).watch(controls, others, holders, this.at))
      .catch(
        ignore,
      );
  }
}
