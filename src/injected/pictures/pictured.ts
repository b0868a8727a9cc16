import type { Point } from "../../../cdp/geometry.ts";
import * as changes from "../observe/changes.ts";
import * as dom from "../dom/dom.ts";
import { compare, exactText, type Piece, Reader } from "../identity/fingerprint.ts";
import { crowdedBy } from "../identity/rows.ts";
import { FIGURE } from "../observe/timeline.ts";

// What each picture of the console's live view showed, so that a person's press goes only to what they saw.

/** Where keys would go. */
export interface Focus {
  /** Equal for an element that is drawn anew, and for the boxes of one code. */
  name: string;
  isField: boolean;
  isPassword: boolean;
  isFilled: boolean;
  /** Pages pass the focus on from it as one types, as from a card's number to its date. */
  advances: boolean;
  /** What Enter would be for: the heading of its part of the page, and the suggestion that is highlighted. */
  subject: string;
}

/** Where to press now for what was pictured. If that is a frame, `inside` is the pictured point in its viewport. */
export interface Found {
  shift: Point;
  frame?: Element;
  inside?: Point;
}

interface Thing {
  element: Element;
  boxes: DOMRect[];
  /** A control's label, or the words of another element that has its own. */
  words?: Piece[];
  isControl: boolean;
  /** It is a control whose middle lies under something else. */
  isCovered: boolean;
  /** The row, card or dialog that says what a control is for. */
  record?: Piece[];
  /** The few words beside a control that has no record. */
  caption?: Piece[];
  heading?: Piece[];
  checked?: string;
  /** It moved while the picture was taken, so the picture may have something else in its place. */
  hasMoved?: boolean;
}

interface Layout {
  things: Thing[];
  dialogs: number;
}

const KEPT_PICTURES = 100;
const LABEL_NODES = 30;
const RECORD_NODES = 200;
const CAPTION_PIECES = 8;
const LIST_CHILDREN = 50;
const NAME_CHARS = 500;
const FRAME = "iframe,frame";
const PRESSED = `${dom.CONTROL},label,[onclick]`;
const FIELD = "textarea,input:not([type=button],[type=submit],[type=reset],[type=image],[type=checkbox],[type=radio])";

const layouts = new Map<string, Layout>();
/** As the last press found it. */
let pressed: Layout | undefined;
let focused: { element: Element; isPassword: boolean; name: string } | undefined;

function keepAs(name: string, layout: Layout): void {
  layouts.delete(name);
  layouts.set(name, layout);
  if (layouts.size > KEPT_PICTURES) layouts.delete(layouts.keys().next().value as string);
}

/** A field's value is the person's own to change. */
const wordsIn = (element: Element, reader: Reader, most: number): Piece[] =>
  reader.read(element, most).filter(({ kind }) => kind !== "value");
const isEditable = (element: Element): boolean => (element as HTMLElement).isContentEditable === true;

function hasOwnWords(element: Element): boolean {
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (child.nodeType === Node.TEXT_NODE && child.nodeValue?.trim()) return !isEditable(element);
  }
  return false;
}

function isCovered(element: Element, [box]: DOMRect[]): boolean {
  const hit = box && dom.elementAt(box.x + box.width / 2, box.y + box.height / 2);
  return hit !== undefined && !dom.contains(element, hit);
}

/**
 * What lies in the viewport, outermost first. What is fixed may lie there though all around it is far away, so only
 * the entries of lists are passed over whole.
 */
function* shownIn(parent: Node): Generator<Element> {
  const children = dom.childrenOf(parent).filter(dom.isElement);
  for (const element of children) {
    const box = element.getBoundingClientRect();
    const isShown = dom.inViewport(box);
    if (isShown && element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) yield element;
    const isEntry = box.height > 0 && (children.length > LIST_CHILDREN || dom.is(element, dom.ROW));
    if (isShown || !isEntry) yield* shownIn(element);
  }
}

function captionOf(control: Element, reader: Reader): Piece[] | undefined {
  if (dom.is(control, FIELD)) return undefined;
  for (const around of dom.ancestry(control)) {
    if (around === document.body) return undefined;
    const words = wordsIn(around, reader, RECORD_NODES);
    if (words.length > CAPTION_PIECES) return undefined;
    const beside = words.filter(({ kind, node }) => kind === "text" && !control.contains(node));
    if (beside.length > 0) return beside;
  }
}

function checkedState(control: Element): string | undefined {
  const box = (control as HTMLLabelElement).control ?? control;
  return dom.is(box, "[type=checkbox]") ? String((box as HTMLInputElement).checked) : box.ariaChecked ?? undefined;
}

/** Gives each control its record: the most that lies around it and around no namesake, or else its row or dialog. */
function addRecords(controls: Thing[], reader: Reader): void {
  const groups = Map.groupBy(controls, ({ words = [] }) => exactText(words.filter(({ kind }) => kind !== "address")));
  for (const namesakes of groups.values()) {
    const crowded = crowdedBy(namesakes.map(({ element }) => element));
    for (const thing of namesakes) {
      const around = [...dom.ancestry(thing.element)];
      const own = namesakes.length > 1 ? around.findLast((it) => !crowded.has(it)) : undefined;
      const record = around.find((it) => dom.is(it, dom.ROW)) ?? own ?? around.find((it) => dom.is(it, dom.DIALOG));
      // Buttons come and go in a row as the pointer passes.
      thing.record = record && wordsIn(record, reader, RECORD_NODES).filter(({ kind }) => kind !== "label");
      if (!record) thing.caption = captionOf(thing.element, reader);
    }
  }
}

function readLayout(): Layout {
  changes.watch(document);
  changes.count();
  const reader = new Reader();
  const layout: Layout = { things: [], dialogs: 0 };
  let heading: Piece[] | undefined;
  for (const element of shownIn(document)) {
    if (dom.is(element, dom.HEADING)) heading = wordsIn(element, reader, LABEL_NODES);
    if (dom.is(element, "dialog:modal,[aria-modal=true]")) layout.dialogs++;
    const isControl = dom.is(element, PRESSED);
    const words = isControl || hasOwnWords(element) ? wordsIn(element, reader, LABEL_NODES) : undefined;
    const boxes = [...element.getClientRects()];
    layout.things.push({
      element,
      boxes,
      words,
      isControl,
      isCovered: isControl && isCovered(element, boxes),
      heading,
      checked: isControl ? checkedState(element) : undefined,
    });
  }
  addRecords(layout.things.filter(({ isControl }) => isControl), reader);
  return layout;
}

/** Notes what is shown, just before a picture is taken. */
export const note = (draft: string): void => keepAs(draft, readLayout());

/** Files that under the picture's name, once it has been taken. */
export function file(draft: string, view: string): void {
  const layout = layouts.get(draft);
  layouts.delete(draft);
  if (!layout) return;
  for (const thing of layout.things) {
    const { x, y } = shiftOf(thing);
    thing.hasMoved = x !== 0 || y !== 0;
  }
  keepAs(view, layout);
}

function shiftOf({ element, boxes: [then] }: Thing): Point {
  const now = element.getClientRects()[0];
  return now && then ? { x: now.x - then.x, y: now.y - then.y } : { x: 0, y: 0 };
}

function thingsAt({ things }: Layout, { x, y }: Point): Thing[] {
  return things.filter(({ boxes }) => boxes.some((it) => x >= it.left && x < it.right && y >= it.top && y < it.bottom));
}

/** The controls among them, or with none, the words. What goes on beneath a panel is no matter, unless it is `hit`. */
function telling(all: Thing[], hit: Element | undefined): Thing[] {
  const things = all.filter(({ isCovered, element }) => !isCovered || (hit && dom.contains(element, hit)));
  const controls = things.filter(({ isControl, element }) => isControl || dom.is(element, FRAME));
  return controls.length > 0 ? controls : things.filter(({ words }) => words);
}

function readsAlike(then: Piece[] = [], now: Piece[] = [], anyFigures = false): boolean {
  if (compare(then, now) !== "changed") return true;
  return anyFigures && exactText(then).replace(FIGURE, "#") === exactText(now).replace(FIGURE, "#");
}

/** `hasActed`: the person's own input has landed since the picture, and may have changed a count or a total. */
function isSame(then: Thing, now: Thing | undefined, layout: Layout, hasActed: boolean): boolean {
  if (now?.element.localName !== then.element.localName || now.isCovered !== then.isCovered) return false;
  const isItself = now.element === then.element;
  if (!isItself && (then.element.isConnected || dom.is(now.element, FRAME))) return false;
  const anyFigures = hasActed && isItself;
  if (!readsAlike(then.words, now.words, anyFigures)) return false;
  if (!hasActed && then.checked !== now.checked) return false;
  if (!hasActed && then.caption && now.caption && !readsAlike(then.caption, now.caption)) return false;
  // Scrolling changes which namesakes are in view, and so whether it needs a record.
  if (then.record && now.record) return readsAlike(then.record, now.record, anyFigures);
  const hasScrolledAway = then.heading?.every(({ node, text }) => node.isConnected && node.nodeValue?.trim() === text);
  return !then.heading || hasScrolledAway ||
    layout.things.some(({ heading }) => heading && readsAlike(then.heading, heading, anyFigures));
}

const areSame = (then: Thing[], now: Thing[], layout: Layout, hasActed: boolean): boolean =>
  then.length === now.length && then.every((it, at) => isSame(it, now[at], layout, hasActed));

/** Finds what a picture showed at a point: still there, or moved as by scrolling. Nothing, if it has changed or gone. */
export function find(view: string, point: Point, hasActed: boolean): Found | undefined {
  const [then, now] = [layouts.get(view), readLayout()];
  pressed = now;
  if (!then || then.dialogs !== now.dialogs) return undefined;
  const pictured = thingsAt(then, point);
  const anchor = telling(pictured, undefined).at(-1) ?? pictured.at(-1);
  const shifts = [{ x: 0, y: 0 }, ...anchor && !anchor.hasMoved ? [shiftOf(anchor)] : []];
  for (const shift of shifts) {
    const [x, y] = [point.x + shift.x, point.y + shift.y];
    const hit = dom.elementAt(x, y);
    const [meant, there] = [telling(pictured, hit), telling(thingsAt(now, { x, y }), hit)];
    if (!areSame(meant, there, now, hasActed) || !dom.inViewport(new DOMRect(x, y, 1, 1))) continue;
    const box = pictured.find(({ element }) => element === hit)?.boxes[0];
    if (!hit || !box || !dom.is(hit, FRAME)) return { shift };
    const { paddingLeft, paddingTop } = getComputedStyle(hit);
    const scale = box.width / (hit as HTMLElement).offsetWidth;
    const inside = {
      x: (point.x - box.x) / scale - hit.clientLeft - parseFloat(paddingLeft),
      y: (point.y - box.y) / scale - hit.clientTop - parseFloat(paddingTop),
    };
    return { shift, frame: hit, inside };
  }
  return undefined;
}

/** Whether a picture's point was still as pictured at the last press. After it, a drag changes the page itself. */
export function wasAsPictured(view: string, point: Point, shift: Point): boolean {
  const [then, now] = [layouts.get(view), pressed];
  if (!then || !now) return true;
  const meant = telling(thingsAt(then, point), undefined);
  const there = telling(thingsAt(now, { x: point.x + shift.x, y: point.y + shift.y }), undefined);
  return areSame(meant, there, now, true);
}

function subjectOf(element: Element): string {
  const [heading] = dom.ancestry(element).map((it) => it.querySelector(dom.HEADING)).filter(Boolean);
  return `${heading?.textContent?.replace(FIGURE, "#")}\n${element.ariaActiveDescendantElement?.textContent}`
    .slice(-NAME_CHARS);
}

function nameOf(element: Element, isField: boolean): string {
  const attributes = ["type", "name", "aria-label"].map((it) => element.getAttribute(it));
  const label = isField
    ? dom.labelsOf(element)[0]?.textContent ?? element.getAttribute("placeholder")
    : dom.is(element, dom.CONTROL) && exactText(wordsIn(element, new Reader(), LABEL_NODES));
  return [element.localName, ...attributes, label].join(" ").replace(/\d+/g, "#").slice(0, NAME_CHARS);
}

/** The focus of this document, or the frame that has it. */
export function focus(): Focus & { frame?: Element } {
  const element = dom.focused() ?? document.documentElement;
  const isField = dom.is(element, FIELD) || isEditable(element);
  const isPassword = dom.is(element, "input[type=password]");
  const isFilled = isField && Boolean((element as HTMLInputElement).value ?? element.textContent);
  const isShort = dom.is(element, "input:is([maxlength],[inputmode=numeric],[type=tel],[autocomplete^=cc-])");
  // A label may gain a hint or an error as one types.
  const isKept = isFilled && focused?.element === element && focused.isPassword === isPassword;
  focused = isKept && focused ? focused : { element, isPassword, name: nameOf(element, isField) };
  return {
    name: focused.name,
    isField,
    isPassword,
    isFilled,
    advances: !isField || (isShort && !isPassword),
    subject: subjectOf(element),
    frame: dom.is(element, FRAME) ? element : undefined,
  };
}
