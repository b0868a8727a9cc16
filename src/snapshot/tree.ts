import type { Protocol } from "../../cdp/connection.ts";
import { withoutGlyphs } from "../base/text.ts";
import type { LayerKind } from "../injected/observe/layers.ts";
import type { Traits } from "../injected/observe/traits.ts";

/** What we keep of an accessibility node. For a node that is in the DOM, `id` is its backend node id. */
export interface AxNode {
  id: number;
  parent: number | undefined;
  children: number[];
  role: string;
  name: string;
  value: string;
  /** `plain` has no meaning of its own but is on the page; `hidden` is not shown. Either may hold shown nodes. */
  ignored: false | "plain" | "hidden";
  properties: Record<string, string | number | boolean | undefined>;
}

/** An element that a person can act on, and that Chrome may have left out of the tree. */
export interface Graft {
  id: number;
  /** Its descendants, which take its place in the tree. */
  members: number[];
  /** The node before it, then those around it. */
  before: number | undefined;
  around: number[];
}

export const roles = (names: string): Set<string> => new Set(names.split(" "));

export const TEXT_FIELDS = roles("textbox searchbox spinbutton Date DateTime InputTime ColorWell");
export const TOGGLES = roles("checkbox radio switch menuitemcheckbox menuitemradio");
export const CONTROLS = roles(
  "button link combobox listbox option menuitem tab treeitem slider PopUpButton DisclosureTriangle " +
    "DisclosureTriangleGrouped doc-noteref doc-backlink doc-biblioref doc-glossref",
).union(TEXT_FIELDS).union(TOGGLES);
/** Their controls are Chrome's own, where input cannot be checked. They take keys themselves. */
export const MEDIA = new Set(["Video", "Audio"]);
export const ROWS = new Set(["row", "LayoutTableRow"]);
export const CELLS = new Set(["cell", "gridcell", "columnheader", "rowheader", "LayoutTableCell"]);
const INLINE = roles("strong emphasis code mark time superscript subscript deletion insertion Abbr Ruby");
/** One call fetches a family, unless it may have more members than this and only a few are wanted. */
const WIDE_FAMILY = 300;
const PLAIN_REASONS = new Set(["uninteresting", "presentationalRole", "labelFor", "labelContainer", "emptyAlt"]);

/** Chrome keeps a fraction in single precision, so 0.4 arrives as 0.4000000059604645. */
const plainValue = (value: unknown): string =>
  String(typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(7)) : value ?? "");

export function bareNode(id: number, fields: Partial<AxNode> = {}): AxNode {
  const blank = { parent: undefined, role: "generic", name: "", value: "", ignored: false } as const;
  return { id, children: [], properties: {}, ...blank, ...fields };
}

/** One document's accessibility tree, or as much of it as has been fetched. */
export class AxTree {
  readonly nodes = new Map<number, AxNode>();
  /** Elements that give a control its name, and that name. */
  readonly labels = new Map<number, string>();
  /** Elements with very many children, and those around them. Chrome sends an ignored child's children along. */
  readonly wide = new Set<number>();
  grafts: Graft[] = [];
  /** What lies over the page. */
  layers: ReadonlyMap<number, LayerKind> = new Map();
  /** Text that styles add and nobody sees. */
  unseenTexts: ReadonlySet<string> = new Set();
  /** The nodes that are ours, and not Chrome's. */
  readonly standIns = new Set<number>();

  constructor(readonly root: number, readonly traits: Map<number, Traits> = new Map()) {}

  add(raw: Protocol.Accessibility.AXNode): AxNode | undefined {
    const role: string = raw.role?.value ?? "generic";
    if (role === "InlineTextBox") return undefined;
    const reasons = raw.ignoredReasons ?? [];
    const plain = reasons.every(({ name }) => PLAIN_REASONS.has(name));
    const node: AxNode = {
      id: Number(raw.nodeId),
      parent: raw.parentId ? Number(raw.parentId) : undefined,
      children: role === "StaticText" || role === "LineBreak" ? [] : [...new Set(raw.childIds ?? [])].map(Number),
      role: raw.ignored ? "generic" : role,
      name: raw.ignored ? "" : withoutGlyphs(raw.name?.value ?? ""),
      value: plainValue(raw.value?.value),
      ignored: raw.ignored && (plain ? "plain" : "hidden"),
      properties: {},
    };
    for (const { name, value } of raw.properties ?? []) {
      if (name !== "labelledby") node.properties[name] = value.value;
      else if (CONTROLS.has(role)) value.relatedNodes?.forEach((it) => this.labels.set(it.backendDOMNodeId, node.name));
    }
    if (node.children.length >= WIDE_FAMILY) this.wide.add(node.id);
    if (this.standIns.size > 0) this.#keepStandIns(node);
    this.nodes.set(node.id, node);
    return node;
  }

  #keepStandIns(fresh: AxNode): void {
    const isOurs = (id: number): boolean => this.standIns.has(id) && this.nodes.has(id);
    const old = this.standIns.delete(fresh.id) ? [] : this.nodes.get(fresh.id)?.children ?? [];
    fresh.children = fresh.children.filter((id) => !isOurs(id));
    old.forEach((id, index) =>
      isOurs(id) && fresh.children.splice(fresh.children.indexOf(old[index - 1] ?? NaN) + 1, 0, id)
    );
  }

  /** Adds a node of our own for one that Chrome hides. Those around it and before it must have come first. */
  standIn(id: number, { around, after }: { around: number[]; after?: number[] }, fields: Partial<AxNode>): void {
    const parent = this.nodes.get(around.find((outer) => this.holds(outer)) ?? NaN);
    if (!parent || (!after && !this.standIns.has(parent.id))) return;
    this.unlink(this.nodes.get(id) ?? bareNode(id));
    const children = after ? parent.children.filter((child) => child !== id) : parent.children;
    const places = after?.values().flatMap((other) => [other, ...this.ancestors(other).map((it) => it.id)])
      .map((other) => children.indexOf(other));
    children.splice(places ? (places.find((at) => at >= 0) ?? -1) + 1 : children.length, 0, id);
    parent.children = children;
    this.nodes.set(id, bareNode(id, { ...fields, parent: parent.id }));
    this.standIns.add(id);
  }

  /** Drops everything below a node, so that it is fetched again. */
  forgetBelow(id: number): void {
    for (const child of this.nodes.get(id)?.children ?? []) {
      this.forgetBelow(child);
      this.nodes.delete(child);
    }
  }

  /** Takes a node out of its parent's children. */
  unlink({ id, parent = NaN }: AxNode): void {
    const outer = this.nodes.get(parent);
    if (outer) outer.children = outer.children.filter((child) => child !== id);
  }

  /** The fetched nodes around one, innermost first. */
  *ancestors(id: number): Generator<AxNode> {
    const parentOf = (of: number): AxNode | undefined => this.nodes.get(this.nodes.get(of)?.parent ?? NaN);
    for (let node = parentOf(id); node; node = parentOf(node.id)) yield node;
  }

  /** For each node around `from`, the child that leads to it. */
  pathTo(from: number | undefined): Map<number, number> {
    const path = new Map<number, number>();
    let child = from ?? NaN;
    for (const { id } of this.ancestors(child)) {
      path.set(id, child);
      child = id;
    }
    return path;
  }

  /** Whether a node is fetched and hangs from the root. */
  holds(id: number): boolean {
    return id === this.root || this.ancestors(id).some((node) => node.id === this.root);
  }

  /** Whether it also has its children, or needs none. */
  holdsWhole(id: number): boolean {
    const node = this.nodes.get(id);
    return !!node && this.holds(id) && (this.isLeaf(node) || node.children.every((child) => this.nodes.has(child)));
  }

  isInline(node: AxNode): boolean {
    return INLINE.has(node.role) || (node.role === "generic" && this.traits.get(node.id)?.inline === true);
  }

  /** Whether a node's line says all there is, so that its children need not be fetched. */
  isLeaf({ role, name, children, properties }: AxNode): boolean {
    if (role === "ListMarker" || MEDIA.has(role) || (TEXT_FIELDS.has(role) && properties.editable !== "richtext")) {
      return true;
    }
    const isNamedByContent = role === "button" || role === "link" || role === "option";
    return isNamedByContent && children.length === 1 && name !== "";
  }

  /** Gives nodes to the elements that Chrome left out, as far as their surroundings have been fetched. */
  applyGrafts(): void {
    this.grafts = this.grafts.filter((graft) => !this.holds(graft.id) && !this.#graft(graft));
  }

  #graft({ id, members, before, around }: Graft): boolean {
    const first = members.find((member) => this.holds(member));
    const neighbour = first ?? (before !== undefined && this.holds(before) ? before : undefined);
    const parent = neighbour === undefined
      ? this.nodes.get(around.find((outer) => this.holds(outer)) ?? NaN)
      : this.ancestors(neighbour).next().value as AxNode | undefined;
    if (!parent || parent.ignored === "hidden" || parent.children.some((child) => !this.nodes.has(child))) return false;
    const children = parent.children.filter((child) => members.includes(child));
    const at = neighbour === undefined ? 0 : parent.children.indexOf(neighbour) + (first === undefined ? 1 : 0);
    parent.children = parent.children.toSpliced(at, 0, id).filter((child) => !children.includes(child));
    for (const child of children) (this.nodes.get(child) as AxNode).parent = id;
    this.nodes.set(id, bareNode(id, { parent: parent.id, children }));
    this.traits.set(id, { ...this.traits.get(id), inline: true });
    return true;
  }
}
