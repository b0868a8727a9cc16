import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { type Handle, World } from "../../../cdp/world.ts";
import type { FirstRoute } from "../../injected/observe/route.ts";
import type { Scan } from "../../injected/observe/scan.ts";
import { AxRequests, BULK_CHARS } from "./fetch.ts";
import type { AxTree } from "../../snapshot/tree.ts";
import { type Crossed, inRoute } from "../remote.ts";

/** From this distance on, a round trip costs more than the nodes that are fetched to spare it. */
const FAR_MS = 4;
/** How much more than a budget is asked for ahead, near and far. */
const SURPLUS = { near: 1.1, far: 1.45 };

export const isFar = (doc: Doc): boolean => doc.session.connection.latencyMs >= FAR_MS;

export const withSurplus = (doc: Doc, chars: number): number => chars * SURPLUS[isFar(doc) ? "far" : "near"];

export const idsOf = (handles: Handle[]): number[] => handles.map(({ id }) => id);

/** All that the first part of a large document's snapshot will need, asked for in one flight. */
export class Prefetch {
  readonly requests: AxRequests;
  readonly #whole: Set<number>;

  private constructor(
    readonly doc: Doc,
    readonly route: Crossed<FirstRoute>,
    readonly scan: Promise<Crossed<Scan> | undefined>,
    deadline: Deadline,
  ) {
    const { parents, singles, crossed, headings } = route;
    this.requests = new AxRequests(doc, deadline);
    this.requests.ahead(idsOf([...singles, ...headings]), idsOf(parents));
    this.#whole = new Set(idsOf([...parents, ...singles])).difference(new Set(idsOf(crossed)));
  }

  /** It travels with the start of a capture. Undefined for a small document. */
  static async ask(
    doc: Doc,
    { budget, sidebars, headings, isArrival }: {
      budget: number;
      sidebars: number;
      headings: number;
      isArrival: boolean;
    },
    deadline: Deadline,
  ): Promise<Prefetch | undefined> {
    if (budget >= BULK_CHARS) return undefined;
    const page = inRoute(doc, deadline);
    const routing = page.first(budget, withSurplus(doc, budget), sidebars, headings, isArrival);
    // The page scans while its answer and our questions travel.
    const scan = World.of(doc).sent().then(() => page.scanFirst());
    scan.catch(ignore);
    const route = await routing;
    return route && new Prefetch(doc, route, scan, deadline);
  }

  startsAt(tree: AxTree, id: number): boolean {
    return id === (this.route.start.nodes[0]?.id ?? tree.root);
  }

  /** Whether the scan has gone through a node. */
  covers(tree: AxTree, id: number): boolean {
    return this.#whole.has(id) || tree.ancestors(id).some((outer) => this.#whole.has(outer.id));
  }
}
