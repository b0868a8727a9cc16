import * as dom from "../dom/dom.ts";
import * as scan from "./scan.ts";
import { isSmallDocument, wideElements } from "./size.ts";
import { ROW } from "../dom/table.ts";
import * as viewport from "../dom/viewport.ts";
import * as visibility from "../dom/visibility.ts";

// Guesses which nodes of a large document a view will show, so that all can be asked of Chrome at once. A wrong guess
// costs a round trip or some bytes, and changes nothing that is shown.

export interface Route {
  /** Those whose children are wanted. */
  parents: Element[];
  /** Those that are wanted one by one, as their families are too large. */
  singles: Node[];
}

export interface FirstRoute extends Route {
  start: viewport.Start;
  /** Where it ends. */
  last: Element;
  /** The parents that the route goes only a part of the way through. */
  crossed: Element[];
  /** The headings that the view will not reach. */
  headings: Element[];
  /** How much of the document will follow the view. */
  share: number;
  /** If it ends early, in a table of which a map gives only the start: how much text it surely holds. */
  chars?: number;
}

/** Chrome gives these no node, unless an attribute or a style asks for one. */
const PLAIN = "span,b,i,u,small,font,slot,bdi,kbd,samp,var,cite,tt,picture";
const NOTED = "[id],[role],[title],[tabindex],[lang],[aria-label],[onclick]";
const CONTROL_CHARS = 34;
const LINE_CHARS = 10;
const ASIDE_CHARS = 200;
/** The share of a budget that a view's lines surely fill. */
const SURE = 0.8;

/** A map names at most 30 rows of a long table, on a page of over 4,000 characters. */
const MAP = { rows: 36, chars: 5000 };

const isPlain = (element: Element): boolean =>
  element.matches(PLAIN) && !element.matches(NOTED) && /^(inline|contents)$/.test(getComputedStyle(element).display);

function familyOf(element: Element): Node[] {
  return dom.childrenOf(element).flatMap((child) => dom.isElement(child) && isPlain(child) ? familyOf(child) : child);
}

class Walk implements Route {
  readonly parents: Element[] = [];
  readonly singles: Node[] = [];
  readonly crossed: Element[] = [];
  /** The last element reached within each amount of text. */
  readonly marks = new Map<number, Element>();
  used = 0;
  #path: Set<Node>;

  constructor(
    root: Element,
    from: Node | undefined,
    public chars: number,
    marks: number[] = [],
    readonly isMap = false,
  ) {
    this.#path = new Set(from ? [from, ...dom.ancestry(from)] : []);
    for (const mark of [...marks, Infinity]) this.marks.set(mark, root);
    this.singles.push(root, ...this.#path);
    this.#visit(root);
  }

  #visit(element: Element): void {
    if (!dom.isRendered(element) || element.ariaHidden === "true") return;
    const { used } = this;
    this.#enter(element);
    // A drawer that is off the screen is in the tree, and takes no room in the view.
    const isAside = this.used - used > ASIDE_CHARS && getComputedStyle(element).position !== "static";
    if (isAside && this.used < this.chars && visibility.of(element) === "unseen") this.used = used;
  }

  #enter(element: Element): void {
    for (const mark of this.marks.keys()) if (this.used < mark) this.marks.set(mark, element);
    const isControl = element.matches(dom.CONTROL);
    if (isControl && !element.checkVisibility({ visibilityProperty: true })) return;
    if (isControl) this.used += CONTROL_CHARS;
    else if (element.matches("p,li,tr,dt,pre")) this.used += LINE_CHARS;
    const family = element.matches("svg,input,textarea,select") ? [] : familyOf(element);
    const isWide = wideElements().has(element);
    if (family.length === 1 && element.matches("a[href],button")) {
      return void (this.used += element.textContent.trim().length);
    }
    // One that holds nothing may have what a style adds.
    if (!isWide && !element.matches("input,textarea,img,br,hr")) this.parents.push(element);
    const onPath = (child: Node): boolean => this.#path.has(child);
    const first = this.#path.has(element) ? Math.max(0, family.findIndex(onPath)) : 0;
    for (let index = first, rows = 0; index < family.length && this.used < this.chars; index++) {
      const child = family[index] as Node;
      const text = child.nodeType === Node.TEXT_NODE ? (child as Text).data.replace(/\s+/g, " ") : "";
      if (isWide && (text.trim() || (dom.isElement(child) && dom.isRendered(child)))) this.singles.push(child);
      if (text !== " ") this.used += text.length;
      if (!dom.isElement(child)) continue;
      this.#visit(child);
      if (this.isMap && child.matches(ROW) && dom.isRendered(child)) rows++;
      if (rows >= MAP.rows && this.used > MAP.chars && index * 2 < family.length) this.chars = this.used;
    }
    if (this.used >= this.chars) this.crossed.push(element);
  }
}

export function through(root: Node | undefined, from: Node | undefined, chars: number): Route {
  const { parents, singles } = new Walk(dom.isElement(root) ? root : document.documentElement, from, chars);
  return { parents, singles };
}

let planned: [from: Node, until: Node] | undefined;

/** For the first part of a snapshot, of `budget` characters. `chars` of the page are fetched for it. */
export async function first(
  budget: number,
  chars: number,
  sidebars: number,
  headings: number,
  isArrival: boolean,
): Promise<FirstRoute | undefined> {
  planned = undefined;
  // The scan that finds the wide elements may come later in the same message.
  await Promise.resolve();
  if (isSmallDocument()) return undefined;
  const start = viewport.startOfView(sidebars);
  const [root, from] = [document.documentElement, start.nodes[0]];
  const walk = new Walk(root, from, chars, [budget * SURE, budget * (1 + SURE) / 2], isArrival && !start.scrolled);
  const { parents, singles, crossed, marks } = walk;
  const [sure = root, likely = root, last = root] = marks.values();
  planned = [from ?? document, last];
  return {
    start,
    last,
    parents,
    singles: [...singles, ...start.nodes],
    crossed,
    headings: viewport.outline(sure, headings).headings,
    share: viewport.shareAfter(likely),
    chars: walk.chars < chars ? walk.chars * SURE : undefined,
  };
}

/** Scans what the latest first route goes through. */
export const scanFirst = (): scan.Scan | undefined => planned && scan.span(...planned);
