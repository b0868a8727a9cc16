import { identify, type Pattern, stillHolds } from "./identity.ts";
import type { Item } from "./line.ts";
import { squash } from "../base/text.ts";
import { type AxNode, type AxTree, CONTROLS, ROWS } from "./tree.ts";

/** Something around an element that says what the element is for. */
export interface Row {
  id: number;
  /** How many stretches of its text count. */
  length: number;
  patterns: Pattern[];
  /** Its text when the ref was given, for messages. */
  text: string;
}

const SEGMENTS = 16;
const SEGMENT_CHARS = 200;
const ROWS_KEPT = 3;
const NEIGHBOURS = 2;
/** How much of a row must be fetched to know it. */
export const ROW_CHARS = 1500;

const ITEMS = new Set([...ROWS, "listitem", "article"]);
/** Controls whose name is often the row's subject. */
const SUBJECTS = new Set(["link", "checkbox", "radio"]);
const PASSING = new Set([
  "status",
  "alert",
  "timer",
  "log",
  "marquee",
  "progressbar",
  "meter",
  "tooltip",
  "ListMarker",
]);
const NESTED = new Set(["list", "table", "grid", "menu", "tree", "LayoutTable"]);

/** Finds and checks the rows of one tree. It remembers what it has read, so make a new one when the tree changes. */
export class Rows {
  readonly #segments = new Map<number, { texts: string[]; whole: boolean }>();
  readonly #rows = new Map<number, Row | undefined>();
  readonly #verdicts = new Map<Row, boolean>();
  readonly #positions = new Map<number, Map<number, number>>();
  readonly #crowded = new Map<string, Set<number>>();
  #names: Map<number, string> | undefined;
  #namesakes: Map<string, AxNode[]> | undefined;

  /** `items` give names to the controls that Chrome has none for. */
  constructor(readonly tree: AxTree, readonly items: Item[] = []) {}

  /** The rows around a node, innermost first. */
  around(node: AxNode, includeSelf: boolean): Row[] {
    const rows = includeSelf ? [this.#row(node)] : [];
    let inItem = false;
    for (const outer of this.tree.ancestors(node.id)) {
      if (rows.length >= ROWS_KEPT || outer.id === this.tree.root) break;
      const isItem = ITEMS.has(outer.role);
      const asks = outer.role.endsWith("dialog") && this.#read(outer.id).texts.length <= 3;
      const row: Row | undefined = isItem || (!inItem && (asks || outer.role === "paragraph" || this.#isHeaded(outer)))
        ? this.#row(outer)
        : undefined;
      if (row) rows.push(row);
      inItem ||= row !== undefined && outer.role !== "paragraph";
    }
    if (!rows.some((row) => row && ITEMS.has(this.tree.nodes.get(row.id)?.role ?? ""))) {
      rows.push(this.#ownContainer(node));
    }
    return [...new Set(rows)].filter((row) => row !== undefined);
  }

  /** Whether a row stands for what it did. One that is only partly fetched gets the benefit of the doubt. */
  holds(row: Row, id: number = row.id): boolean {
    let verdict = id === row.id ? this.#verdicts.get(row) : undefined;
    if (verdict === undefined) {
      const { texts, whole } = this.#read(id);
      verdict = (texts.length === 0 && !whole) || stillHolds(row.patterns, texts.slice(0, row.length));
      if (id === row.id) this.#verdicts.set(row, verdict);
    }
    return verdict;
  }

  /** In a list made of plain elements, a row is the largest container that holds this "Delete" and no other. */
  #ownContainer(node: AxNode): Row | undefined {
    const names = this.#names ??= new Map(
      this.items.filter(({ kind }) => kind === "control").map(({ id, name }) => [id, name]),
    );
    const keyOf = ({ id, role, name }: AxNode): string => `${role} ${name || names.get(id) || ""}`;
    this.#namesakes ??= Map.groupBy(
      this.tree.nodes.values().filter(({ id, role }) => CONTROLS.has(role) || names.has(id)),
      keyOf,
    );
    const namesakes = this.#namesakes.get(keyOf(node)) ?? [];
    if (namesakes.length < 2) return undefined;
    let crowded = this.#crowded.get(keyOf(node));
    if (!crowded) {
      const seen = new Set<number>();
      crowded = new Set();
      for (const namesake of namesakes) {
        for (const { id } of this.tree.ancestors(namesake.id)) (seen.has(id) ? crowded : seen).add(id);
      }
      this.#crowded.set(keyOf(node), crowded);
    }
    const own = [...this.tree.ancestors(node.id)].findLast(({ id }) => !crowded.has(id));
    return own && this.#row(own);
  }

  /** Whether a node's content starts with a heading. The page's own body does not count. */
  #isHeaded(node: AxNode): boolean {
    const first = (of: AxNode): AxNode | undefined => this.tree.nodes.get(of.children[0] ?? NaN);
    const lead = first(node);
    if (lead?.role !== "heading" && !(lead && node.children.length > 1 && first(lead)?.role === "heading")) {
      return false;
    }
    return this.tree.ancestors(node.id).drop(2).some(() => true);
  }

  #row(node: AxNode): Row | undefined {
    if (this.#rows.has(node.id)) return this.#rows.get(node.id);
    const { texts } = this.#read(node.id);
    const neighbours = this.#neighbours(node).map((id) => this.#read(id).texts).filter((other) => other.length > 0);
    // A section is known by its heading, and its text is free to change, unless its neighbours are headed alike.
    const isSection = !ROWS.has(node.role) && node.role !== "listitem" && !node.role.endsWith("dialog") &&
      (this.#isHeaded(node) || texts.length === SEGMENTS);
    const length = isSection && !neighbours.some(([lead]) => lead === texts[0]) ? 1 : SEGMENTS;
    const kept = texts.slice(0, length);
    const patterns = identify(kept, neighbours.map((other) => other.slice(0, length)));
    const row = kept.length > 0 ? { id: node.id, length, patterns, text: kept.join(" | ") } : undefined;
    this.#rows.set(node.id, row);
    return row;
  }

  #neighbours({ id, parent = NaN, role }: AxNode): number[] {
    const siblings = this.tree.nodes.get(parent)?.children ?? [];
    let positions = this.#positions.get(parent);
    if (!positions) {
      this.#positions.set(parent, positions = new Map(siblings.map((sibling, index) => [sibling, index])));
    }
    const at = positions.get(id) ?? 0;
    return siblings.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
      .filter((sibling) => sibling !== id && this.tree.nodes.get(sibling)?.role === role);
  }

  /** A node's text outside controls, cut where blocks and controls cut it. */
  #read(id: number): { texts: string[]; whole: boolean } {
    const known = this.#segments.get(id);
    if (known) return known;
    const { tree } = this;
    const result = { texts: [] as string[], whole: tree.nodes.has(id) };
    let open = "";
    const close = (): void => {
      const text = squash(open.slice(0, SEGMENT_CHARS));
      if (/[\p{L}\p{N}]/u.test(text) && result.texts.length < SEGMENTS) result.texts.push(text);
      open = "";
    };
    const visit = (node: AxNode): void => {
      for (const childId of node.children) {
        if (!result.whole || result.texts.length >= SEGMENTS) return;
        const child = tree.nodes.get(childId);
        if (!child) result.whole = tree.isLeaf(node);
        else if (tree.traits.get(childId)?.drawn) close();
        else if (child.role === "StaticText") open += child.name;
        else if (tree.isInline(child)) visit(child);
        else {
          close();
          if (SUBJECTS.has(child.role) || child.role === "image") open = child.name;
          else if (!CONTROLS.has(child.role) && !PASSING.has(child.role) && !child.properties.editable) {
            if (!NESTED.has(child.role) || result.texts.length === 0) visit(child);
          }
          close();
        }
      }
    };
    const root = tree.nodes.get(id);
    if (root) visit(root);
    if (result.whole) close();
    this.#segments.set(id, result);
    return result;
  }
}
