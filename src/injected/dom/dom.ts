// The tree as it is rendered: through shadow roots, closed ones too once we have met them, and slots.

/** So many elements are sorted faster than the document is walked. */
const FEW = 50;
const closedRoots = new WeakMap<Element, ShadowRoot>();
export const CONTROL = "a[href],button,input,select,textarea,summary,[contenteditable],[role=button],[role=link]," +
  "[role=checkbox],[role=radio],[role=switch],[role=tab],[role=option],[role^=menuitem],[role=textbox]," +
  "[role=combobox],[role=slider]";
export const BUTTON = "button,[role=button],input:is([type=button],[type=submit],[type=image])";
export const FIELD = "input:not([type=hidden]),select,textarea";
export const EDITABLE = "[contenteditable]:not([contenteditable=false]),[role=textbox]";
/** Native, or made by the page. */
export const ANY_FIELD = `${FIELD},${EDITABLE},[role=combobox],[role=checkbox],[role=radio],[role=switch],` +
  "[role=slider],[role=spinbutton],[role=listbox]";
/** One entry of a list or a table. */
export const ROW = "tr,li,[role=row],[role=listitem]";
export const HEADING = "h1,h2,h3,h4,h5,h6,[role=heading]";
export const DIALOG = "dialog,[role=dialog],[role=alertdialog]";
export const LIVE =
  "output,[aria-live]:not([aria-live=off]),[role=status],[role=alert],[role=timer],[role=log],[role=marquee],[role=tooltip]";

/** A custom element can keep its role and states where only Chrome's tree shows them. A detached twin has them. */
const twins = new WeakMap<Element, Element>();
export const isCustom = (element: Element): boolean => element.localName.includes("-");
export const is = (element: Element, selector: string): boolean =>
  element.matches(selector) || twins.get(element)?.matches(selector) === true;
export const closest = (element: Element | null, selector: string): Element | null =>
  element?.closest(selector) ?? null;

export const isElement = (node: Node | null | undefined): node is Element => node?.nodeType === Node.ELEMENT_NODE;
export const isInputOrTextarea = (it: Element): it is HTMLInputElement | HTMLTextAreaElement =>
  it instanceof HTMLInputElement || it instanceof HTMLTextAreaElement;
export const shadowOf = (element: Element): ShadowRoot | undefined => element.shadowRoot ?? closedRoots.get(element);

export function parentOf(node: Node): Element | undefined {
  const parent = (node as Element).assignedSlot ?? node.parentElement;
  if (parent) return parent;
  return node.parentNode instanceof ShadowRoot ? node.parentNode.host : undefined;
}

/** What holds a node in the DOM, whatever slot shows it. */
export const outerOf = (node: Node): Node | undefined =>
  node.parentNode ?? (node instanceof ShadowRoot ? node.host : undefined);

/** The node if it is an element, then the elements around it, innermost first. */
export function* ancestry(node: Node): Generator<Element> {
  for (let at = isElement(node) ? node : parentOf(node); at; at = parentOf(at)) yield at;
}

/** A custom element can have labels, but does not list them. */
export function labelsOf(element: Element): HTMLLabelElement[] {
  if (!isCustom(element)) return [...(element as HTMLInputElement).labels ?? []];
  const root = element.getRootNode() as ParentNode;
  const named = element.id ? root.querySelectorAll(`label[for="${CSS.escape(element.id)}"]`) : [];
  return [...new Set([element.closest("label"), ...named])]
    .filter((label): label is HTMLLabelElement => label instanceof HTMLLabelElement && label.control === element);
}

export function childrenOf(node: Node): Node[] {
  const children = node.nodeName === "SLOT" ? (node as HTMLSlotElement).assignedNodes?.() ?? [] : [];
  if (children.length > 0) return children;
  // Spreading `childNodes` takes several times as long.
  for (let it = (isElement(node) && shadowOf(node) || node).firstChild; it; it = it.nextSibling) children.push(it);
  return children;
}

export function contains(outer: Node, inner: Node): boolean {
  if (outer.contains(inner)) return true;
  return outer.getRootNode() !== inner.getRootNode() && ancestry(inner).some((element) => element === outer);
}

/** Every element in and under `root`, in document order, entering shadow roots. */
export function* elements(root: Node = document): Generator<Element> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let node = isElement(root) ? root : walker.nextNode(); node; node = walker.nextNode()) {
    yield node as Element;
    const shadow = shadowOf(node as Element);
    if (shadow) yield* elements(shadow);
  }
}

/** The text nodes under `root`, in document order. It enters no shadow root. */
export function* texts(root: Node): Generator<Text> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) yield walker.currentNode as Text;
}

/** The shadow roots in and under `root`, in document order. */
export function shadowsIn(root: Node = document, found: ShadowRoot[] = []): ShadowRoot[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
  for (let node = isElement(root) ? root : walker.nextNode(); node; node = walker.nextNode()) {
    const shadow = shadowOf(node as Element);
    if (!shadow) continue;
    found.push(shadow);
    shadowsIn(shadow, found);
  }
  return found;
}

let knownRoots: (Document | ShadowRoot)[] | undefined;

/** The document and its shadow roots. Finding them takes a walk of all of it, so one call from axle does that once. */
export function roots(): (Document | ShadowRoot)[] {
  if (!knownRoots) queueMicrotask(() => knownRoots = undefined);
  return knownRoots ??= [document, ...shadowsIn()];
}

/** What a selector matches, in shadow roots too. Those of each root come together. */
export const all = (selector: string): Element[] => roots().flatMap((root) => [...root.querySelectorAll(selector)]);

/** Each once, in document order. */
export function inOrder(all: Element[]): Element[] {
  const wanted = new Set(all);
  if (wanted.size > FEW || all.some((it) => it.getRootNode() !== document)) {
    return wanted.size < 2 ? [...wanted] : [...elements().filter((it) => wanted.has(it))];
  }
  return [...wanted].sort((a, b) => a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1);
}

/** How many elements `root` holds, counting no further than `most`. */
export function size(root: Node, most: number): number {
  return elements(root).take(most).reduce((count) => count + 1, 0);
}

/** A grid that is painted keeps its rows as a table in the canvas, which stands for what is drawn. */
export function isPainted(element: Element): boolean {
  const canvas = element.parentElement?.closest("canvas");
  if (!canvas?.checkVisibility()) return false;
  const table = "table,[role=grid],[role=table],[role=treegrid]";
  return canvas.contains(element.closest(table)) || element.querySelector(table) !== null;
}

/** Whether a style lets an element, or anything in it, be drawn. */
export function isRendered(element: Element): boolean {
  if (element.checkVisibility()) return true;
  const { display } = getComputedStyle(element);
  const passes = display === "contents" || (display !== "none" && isPainted(element));
  return passes && isRendered(parentOf(element) ?? document.documentElement);
}

/** Whether a node has a box that the pointer could meet, seen or not. One with no box of its own counts by its content. */
export function takesRoom(node: Node): boolean {
  if (!isElement(node)) return boxOf(node).width > 0 && getComputedStyle(parentOf(node)!).visibility === "visible";
  const { display, visibility } = getComputedStyle(node);
  if (display === "contents") return childrenOf(node).some(takesRoom);
  if (visibility !== "visible" || !node.checkVisibility()) return false;
  const { width, height } = node.getBoundingClientRect();
  return (width > 0 && height > 0) || [...node.children].slice(0, 20).some(takesRoom);
}

/** Whether a field is kept for screen readers alone, in a box of one pixel. */
export function isClipped(field: Element): boolean {
  const box = parentOf(field);
  return !!box && box.clientWidth <= 1 && box.clientHeight <= 1 && getComputedStyle(box).overflowX === "hidden";
}

export function rangeOf(node: Node): Range {
  const range = new Range();
  range.selectNodeContents(node);
  return range;
}

export function boxOf(node: Node): DOMRect {
  return (isElement(node) && node.getClientRects().length > 0 ? node : rangeOf(node)).getBoundingClientRect();
}

export function inViewport({ left, top, right, bottom }: DOMRect): boolean {
  return right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
}

/** The innermost element at a point. */
export function elementAt(x: number, y: number): Element | undefined {
  let found = document.elementFromPoint(x, y) ?? undefined;
  for (;;) {
    const inner = found && shadowOf(found)?.elementFromPoint(x, y);
    if (!inner || inner === found) return found;
    found = inner;
  }
}

export function focused(): Element | undefined {
  let found = document.activeElement ?? undefined;
  for (let inner; found && (inner = shadowOf(found)?.activeElement);) found = inner;
  return found;
}

export const isFixed = (element: Element): boolean => getComputedStyle(element).position === "fixed";
export const isOutOfFlow = (element: Element): boolean => /absolute|fixed/.test(getComputedStyle(element).position);

export const showsPointer = (element: Element | null | undefined): boolean =>
  !!element && getComputedStyle(element).cursor === "pointer";
/** The cursor is inherited, so only the outermost element that shows the pointer is the thing to click. */
export const startsPointer = (element: Element): boolean => showsPointer(element) && !showsPointer(parentOf(element));

export function scrolls(element: Element, style: CSSStyleDeclaration = getComputedStyle(element)): boolean {
  if (element === document.scrollingElement || element === document.documentElement) return false;
  const allows = (overflow: string): boolean => overflow === "auto" || overflow === "scroll";
  return (allows(style.overflowY) && element.scrollHeight > element.clientHeight + 2) ||
    (allows(style.overflowX) && element.scrollWidth > element.clientWidth + 2);
}

export const squash = (text: string | null | undefined): string => (text ?? "").replace(/\s+/g, " ").trim();

/** Remembers the closed shadow roots that are, or lie around, these nodes. */
export function adopt(nodes: Node[]): void {
  for (const node of nodes) {
    for (let root = node.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
      // Reading the mode of one of Chrome's own roots, as in a video, crashes the renderer.
      if (root.host.shadowRoot !== root && !root.host.matches("video,audio,input,select,textarea")) {
        closedRoots.set(root.host, root);
        knownRoots = undefined;
      }
    }
  }
}

export const aria = (element: Element, name: string): string | null =>
  element.getAttribute(`aria-${name}`) ?? twins.get(element)?.getAttribute(`aria-${name}`) ?? null;

/** Notes the attributes that each element behaves as if it had. */
export function imply(elements: [Element, Record<string, string>][]): void {
  for (const [element, attributes] of elements) {
    const twin = document.createElement("span");
    for (const [name, value] of Object.entries(attributes)) twin.setAttribute(name, value);
    twins.set(element, twin);
  }
}

/** Each node, or for text the block that holds it. Undefined for one that has left the document. */
export const elementsFor = (nodes: Node[]): (Element | undefined)[] =>
  nodes.map((node) => {
    if (!node.isConnected) return undefined;
    const isBlock = (outer: Element): boolean => outer === node || getComputedStyle(outer).display !== "inline";
    return ancestry(node).find(isBlock) ?? document.documentElement;
  });

export const connected = (nodes: Node[]): boolean[] => nodes.map((node) => node.isConnected);

/** Where a page may run no scripts, `setTimeout` never fires. */
export const sleep = (ms: number): Promise<unknown> =>
  new Promise((resolve) => AbortSignal.timeout(ms).onabort = resolve);

/** Resolves after the next frame is drawn, or soon if this frame is not being drawn. */
export function nextFrame(): Promise<unknown> {
  return Promise.race([new Promise((resolve) => requestAnimationFrame(resolve)).then(() => sleep(0)), sleep(100)]);
}
