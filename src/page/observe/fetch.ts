import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore, tolerate } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { type AxNode, type AxTree, bareNode, CONTROLS } from "../../snapshot/tree.ts";

export interface Extent {
  /** The subtree to fetch. Omitted: the document. */
  root?: number;
  /** Skip what comes before this node. */
  from?: number;
  /** About how much snapshot text is wanted. */
  chars: number;
  /** The time, by `performance.now`, at which to stop with what there is. */
  until?: number;
}

/** A guess at the text under a node that is not fetched yet. A low one costs fetches, and a high one round trips. */
const UNSEEN_CHARS = 80;
const LINE_CHARS = 26;
export const BULK_CHARS = 100_000;
const CALLS_AT_ONCE = 2000;

type Answer = Promise<{ nodes: Protocol.Accessibility.AXNode[] } | undefined>;

const isGenerated = ({ role, childIds = [] }: Protocol.Accessibility.AXNode): boolean =>
  role?.value === "generic" && childIds.length > 0 && childIds.every((id) => id.startsWith("-"));

const keepingTree = new WeakSet<CdpSession>();

/** Stops Chrome keeping its tree up to date until it is next read. Building it once after a load costs less. */
export function restTree(session: CdpSession): void {
  if (keepingTree.delete(session)) session.post("Accessibility.disable", {});
}

/** Requests about one document's tree. Those that have been asked ahead are answered from then. */
export class AxRequests {
  readonly #nodes = new Map<number, Answer>();
  readonly #children = new Map<number, Answer>();

  constructor(readonly doc: Doc, readonly deadline: Deadline) {
    if (!keepingTree.has(doc.session)) doc.session.post("Accessibility.enable", {});
    keepingTree.add(doc.session);
  }

  node(backendNodeId: number): Answer {
    const params = { backendNodeId, fetchRelatives: false };
    return this.#nodes.get(backendNodeId) ??
      this.doc.session.send("Accessibility.getPartialAXTree", params, this.deadline).catch(tolerate("node"));
  }

  children(id: number): Answer {
    const params = { id: String(id), frameId: this.doc.frame.id };
    return this.#children.get(id) ??
      this.doc.session.send("Accessibility.getChildAXNodes", params, this.deadline).catch(tolerate("node"));
  }

  hasNode(id: number): boolean {
    return this.#nodes.has(id);
  }

  hasChildren(id: number): boolean {
    return this.#children.has(id);
  }

  /** Asks now for nodes, and for the children of others, that are likely to be wanted. */
  ahead(nodes: number[], parents: number[]): void {
    const keep = (answer: Answer): Answer => (answer.catch(ignore), answer);
    for (const id of nodes) this.#nodes.set(id, keep(this.node(id)));
    for (const id of parents.filter((it) => !this.#children.has(it))) {
      const answer = keep(this.children(id));
      this.#children.set(id, answer);
      // No script can name what CSS generates, so it is asked for as it turns up, while other answers are coming.
      answer.then(
        (it) => this.ahead([], it?.nodes.filter(isGenerated).map(({ nodeId }) => Number(nodeId)) ?? []),
        ignore,
      );
    }
  }
}

/** Fills one document's tree from Chrome, whole or a part at a time. */
export class Fetcher {
  /** The last element that `grow` reached. */
  last: number | undefined;
  readonly doc: Doc;
  readonly deadline: Deadline;
  /** The ancestors that `attach` has asked for. A wide one, fetched for each of its children, costs their square. */
  readonly #outer = new Map<number, Promise<AxNode>>();

  constructor(readonly tree: AxTree, readonly requests: AxRequests) {
    ({ doc: this.doc, deadline: this.deadline } = requests);
  }

  async whole(): Promise<void> {
    const { doc, tree } = this;
    const { nodes } = await doc.session.send("Accessibility.getFullAXTree", { frameId: doc.frame.id }, this.deadline);
    doc.check();
    for (const node of nodes) tree.add(node);
    for (const node of tree.nodes.values()) node.children = node.children.filter((child) => tree.nodes.has(child));
    tree.applyGrafts();
  }

  /** Fetches one node again. One that is gone is kept as hidden. */
  async node(id: number, parent?: number): Promise<AxNode> {
    const answer = await this.requests.node(id);
    this.doc.check();
    const raw = answer?.nodes[0];
    const known = this.tree.nodes.get(id);
    if (known && raw?.parentId && known.parent !== Number(raw.parentId) && !raw.ignored) this.tree.unlink(known);
    const node = (Number(raw?.nodeId) === id && raw && this.tree.add(raw)) || bareNode(id, { ignored: "hidden" });
    if (parent !== undefined) node.parent = parent;
    this.tree.nodes.set(id, node);
    return node;
  }

  /** Fetches a node again, and as many of those around it as it takes to hang it from the root. */
  async attach(id: number): Promise<void> {
    const { tree } = this;
    for (let node = await this.node(id); node.parent !== undefined;) {
      if (tree.nodes.get(node.parent)?.children.includes(node.id) && tree.holds(node.parent)) return;
      const { parent } = node;
      if (!this.#outer.has(parent)) this.#outer.set(parent, this.node(parent));
      node = await (this.#outer.get(parent) as Promise<AxNode>);
    }
  }

  /** Fetches in reading order until the wanted amount has no gaps. */
  async grow(extent: Extent): Promise<void> {
    const root = extent.root ?? this.tree.root;
    if (!this.tree.nodes.has(root)) await this.node(root);
    for (let gaps = this.#gaps(root, extent); gaps.length > 0; gaps = this.#gaps(root, extent)) {
      const left = (extent.until ?? Infinity) - performance.now();
      const fill = async (): Promise<true> => {
        for (let start = 0; start < gaps.length; start += CALLS_AT_ONCE) {
          await Promise.all(gaps.slice(start, start + CALLS_AT_ONCE).map((fill) => fill()));
        }
        return true;
      };
      if (left <= 0 || !await (left === Infinity ? fill() : this.deadline.attempt(left, fill))) break;
    }
    this.tree.applyGrafts();
  }

  /** Whether any of an extent is still to be fetched. */
  lacks(extent: Extent): boolean {
    const root = extent.root ?? this.tree.root;
    return !this.tree.nodes.has(root) || this.#gaps(root, extent).length > 0;
  }

  #gaps(root: number, { from, chars }: Extent): (() => Promise<unknown>)[] {
    const { tree } = this;
    const path = tree.pathTo(from);
    const gaps: (() => Promise<unknown>)[] = [];
    // What has been asked ahead costs nothing, and may show that the other gaps lie past the end.
    const asked: typeof gaps = [];
    let left = chars;
    const isAskedWithFamily = (id: number, parent: AxNode): boolean => {
      // A node with no DOM node can be asked for only through its parent.
      if (id < 0) return true;
      if (chars >= BULK_CHARS || this.requests.hasChildren(parent.id)) return true;
      return parent.children.length > 1 && !tree.wide.has(parent.id);
    };
    const visit = (node: AxNode): void => {
      if (node.role === "StaticText") left -= node.name.length;
      else if (CONTROLS.has(node.role)) left -= LINE_CHARS;
      else if (node.role === "paragraph" || node.role === "row") left -= LINE_CHARS / 2;
      const isElement = node.role !== "ListMarker" &&
        (node.children.length > 0 || (!node.ignored && node.role !== "StaticText"));
      if (node.id > 0 && isElement) this.last = node.id;
      if (tree.isLeaf(node)) return void (left -= node.name.length);
      const { children } = node;
      for (let index = Math.max(0, children.indexOf(path.get(node.id) ?? NaN)); index < children.length; index++) {
        if (left <= 0) return;
        const id = children[index] as number;
        const child = tree.nodes.get(id);
        if (child) visit(child);
        else if (isAskedWithFamily(id, node)) {
          left -= UNSEEN_CHARS * Math.min(children.length - index, 8);
          return void (this.requests.hasChildren(node.id) ? asked : gaps).push(() => this.#children(node));
        } else {
          left -= UNSEEN_CHARS;
          (this.requests.hasNode(id) ? asked : gaps).push(() => this.node(id, node.id));
        }
      }
    };
    visit(tree.nodes.get(root) as AxNode);
    return asked.length > 0 ? asked : gaps;
  }

  async #children(parent: AxNode): Promise<void> {
    const { doc, tree } = this;
    const answer = await this.requests.children(parent.id);
    doc.check();
    for (const raw of answer?.nodes ?? []) {
      const known = tree.nodes.get(Number(raw.nodeId));
      if (known && raw.ignored && tree.standIns.has(known.id)) continue;
      if (known?.parent === Number(raw.parentId) && (known.ignored !== "hidden" || raw.ignored)) continue;
      // The node has a new parent. That also happens when a hidden target of `aria-describedby` is shown.
      if (known && known.parent !== Number(raw.parentId)) tree.unlink(known);
      if (known?.ignored === "hidden") tree.forgetBelow(known.id);
      tree.add(raw);
    }
    parent.children = parent.children.filter((child) => tree.nodes.has(child));
  }
}
