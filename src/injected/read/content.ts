import * as dom from "../dom/dom.ts";
import { type Listings, noteListings } from "./editors.ts";
import { Folds, hiddenLength } from "./folds.ts";
import { codeIn, languageOf, numberedRows, numberingOf, verbatim } from "./listing.ts";
import { formulaOf } from "../dom/maths.ts";
import { declared } from "./metadata.ts";
import type { Content, Extent, Part, Purpose } from "./part.ts";
import { describeData } from "./record_part.ts";
import { mayHideRoot } from "../observe/scan.ts";
import { levelOf, sectionOf, selectorOf } from "./section.ts";
import { isSecret, tell } from "../dom/secrecy.ts";
import { withContent } from "../dom/style_rules.ts";
import * as tables from "../dom/table.ts";
import { drawnChildren, isText, renderedText, spelled } from "../dom/text.ts";
import { shareAfter } from "../dom/viewport.ts";
import * as visibility from "../dom/visibility.ts";
import * as editor from "../widgets/editor.ts";

// Reads a document into parts.

// Deeper elements are read as plain text, which keeps every later recursion shallow.
const MAX_DEPTH = 250;
const PART_COST = 10;
const ALL_ROWS = 65_534;
const HINT_CHARS = 120;
/** Less unseen text than this is a form's messages or the like, and is not worth a note. */
const NOTABLE_CHARS = 200;
/** With less than this share of a page after its opening, reading on costs less than reading again. */
const WORTH_STOPPING = 0.6;
const table = <T extends string>(names: Record<T, string>): Map<string, T> =>
  new Map(Object.entries<string>(names).flatMap(([key, list]) => list.split(" ").map((name) => [name, key as T])));
const BY_TAG = table({
  heading: "h1 h2 h3 h4 h5 h6",
  list: "ul ol menu",
  item: "li",
  term: "dt",
  definition: "dd",
  quote: "blockquote",
  listing: "pre",
  table: "table",
  row: "tr",
  cell: "td th",
  rule: "hr",
  frame: "iframe frame",
  image: "img",
  code: "code kbd samp tt",
  strong: "b strong",
  emphasis: "em i",
  deleted: "del s strike",
  break: "br",
  field: "input select textarea",
});
const BY_ROLE = table({
  heading: "heading",
  list: "list",
  item: "listitem",
  table: "table grid treegrid",
  row: "row",
  cell: "cell gridcell columnheader rowheader",
});
const BLOCKS = /^(heading|list|item|term|definition|quote|listing|table|row|cell|rule|frame)$/;
const PHRASING = /^(span|a|button|label|img|svg|b|i|em|strong|code|time|small|input|select)$/;
/** Within a line, these say what their words are for. */
const TELLING = /^(button|label|time)$/;

let room = 0;
let purpose: Purpose;
let isTargeted = false;
let frames: Element[] = [];
const tableElements: Element[] = [];
let hosts: Element[] = [];
let [bottom, hasMore] = [Infinity, false];
let eye: visibility.VisibilityCache;
/** Whether the line that is being read has been marked as hidden. */
let marked = false;

/** Absent where folded text is not wanted. */
let folds: Folds | undefined;
/** Set while folded text is being read. */
let fold: Folds | undefined;
/** How many characters were read, and how many were left out as unseen. */
let [seenChars, unseen] = [0, 0];
/** The count of characters read at which the opening ends. Links put that off, as a menu is no opening. */
let openingEnd = Infinity;
let unread: number | undefined;
/** The only elements that a style may add text to, if the style sheets tell. */
let decorated: Set<Element> | undefined;

let grids: tables.Tables;
/** The panes, rows and cells of grids, which are read in the order seen and then passed over. */
let taken = new Set<Element>();

const isDrawn = (element: Element): boolean => fold ? fold.wouldShow(element) : dom.isRendered(element);
const isSeen = (element: Element): boolean => !!fold || visibility.isShown(eye.of(element));

/** What a reader gets of a node's text. */
function seenPart(node: Node, text: string): string {
  if (!text.trim()) return text;
  if (fold) return fold.wouldBeLegible(dom.parentOf(node) as Element) ? text : "";
  const seen = eye.of(node);
  if (seen === "unseen") unseen += text.trim().length;
  else seenChars += text.trim().length;
  const mark = seen === "hidden" && !marked ? "[hidden] " : "";
  if (seen !== "unseen") marked = seen === "hidden";
  return seen === "unseen" ? "" : mark + text;
}

function spend(text: string): string {
  const kept = text.slice(0, Math.max(0, room));
  room -= text.length;
  return kept;
}

function valueOf(field: Element): string {
  const { selectedOptions } = field as Partial<HTMLSelectElement>;
  if (selectedOptions) return [...selectedOptions].map(({ label }) => label).join(", ");
  const { type, value, checked } = field as HTMLInputElement;
  if (type === "checkbox" || type === "radio") return checked ? "x" : " ";
  if (!isSecret(field)) return value;
  tell(field);
  return value && "•••";
}

const hintOf = (element: Element): string | undefined =>
  ["itemprop", "id", "class"].map((name) => element.getAttribute(name) ?? "").join(" ").trim().slice(0, HINT_CHARS) ||
  undefined;

/** A link that shows no words, as an icon does, may keep some for screen readers. */
function labelOf(link: Element, { children }: Part): string | undefined {
  const named = link.ariaLabel ?? link.getAttribute("title");
  const hasWords = children.some((it) => typeof it === "string" && it.trim());
  return named ?? (hasWords ? undefined : renderedText(link).slice(0, 100));
}

/** Fills in what is particular to the part's kind. Returns false if its children are then not to be read. */
function describe(part: Part, element: Element): boolean {
  const address = (url: string): string | undefined => /^(data|javascript):/i.test(url) ? undefined : spend(url);
  switch (part.kind) {
    case "heading":
      Object.assign(part, { number: levelOf(element), label: fold ? undefined : selectorOf(element) });
      return true;
    case "list":
      if (part.tag === "ol") Object.assign(part, numberingOf(element as HTMLOListElement));
      return true;
    case "item":
      if (/\d/.test(element.getAttribute("value") ?? "")) part.number = (element as HTMLLIElement).value;
      return true;
    case "table":
      if (purpose === "data") part.table = tableElements.push(element) - 1;
      return true;
    case "cell": {
      const { colSpan = Number(element.ariaColSpan) || 1, rowSpan = Number(element.ariaRowSpan) || 1 } =
        element as HTMLTableCellElement;
      if (colSpan > 1 || rowSpan !== 1) part.span = [colSpan, rowSpan || ALL_ROWS];
      if (element.ariaColIndex) part.number = Number(element.ariaColIndex);
      if (part.tag === "th") part.role ??= "header";
      return true;
    }
    case "link":
      part.url = address((element as HTMLAnchorElement).href);
      return true;
    case "image":
      part.label = spend(dom.squash(element.getAttribute("alt") ?? element.ariaLabel));
      part.url = address((element as HTMLImageElement).currentSrc || (element as HTMLImageElement).src || "");
      return false;
    case "listing":
      Object.assign(part, { label: languageOf(element), children: [spend(verbatim(element, seenPart))] });
      return false;
    case "field":
      part.role = isSecret(element) ? "password" : (element as HTMLInputElement).type;
      part.children = [spend(valueOf(element))];
      return false;
    case "frame":
      Object.assign(part, { frame: frames.push(element) - 1, label: dom.squash(element.getAttribute("title")) });
      return false;
    default:
      return true;
  }
}

function addText(text: string, style: CSSStyleDeclaration, into: Part): void {
  const lines = style.whiteSpaceCollapse === "collapse" ? [text] : text.split("\n");
  lines.forEach((line, index) => {
    if (index > 0) into.children.push({ kind: "break", tag: "br", children: [] });
    into.children.push(spend(line.replace(/\s+/g, " ")));
  });
}

function addChildren(nodes: Node[], style: CSSStyleDeclaration, into: Part, depth: number): void {
  const inRow = style.display.endsWith("flex") && style.flexDirection.startsWith("row");
  for (const node of nodes) {
    if (room < 0 || unread) return;
    if (dom.isElement(node)) add(node, into, depth, inRow);
    else if (isText(node)) addText(seenPart(node, spelled(node)), style, into);
  }
}

/** Styles also add bullets, arrows and separators, which say nothing. */
function addGenerated(element: Element, side: "::before" | "::after", into: Part): void {
  if (decorated?.has(element) === false && shadowDepth === 0) return;
  const text = eye.generated(element, side);
  const isSign = /^\s*[-−+(]$/.test(text) && side === "::before" && /^\s*\p{Sc}?\d/u.test(element.textContent) &&
    into.kind !== "item";
  if (isSign || /[\p{L}\p{N}\p{Sc}%)✓✔✗✘]/u.test(text)) into.children.push(spend(text.replace(/\s+/g, " ")));
}

let listings: Listings = new Map();
/** How many hosts of shadow roots are being read. Their style sheets are their own. */
let shadowDepth = 0;

function addFormula(element: Element, formula: string, style: CSSStyleDeclaration, into: Part): void {
  const text = spend(seenPart(element, formula));
  if (!style.display.startsWith("block")) return void into.children.push(text);
  into.block = true;
  into.children.push({ kind: "box", tag: "p", block: true, children: [text] });
}

/** Reads a grid's rows, or a row's cells, whole and in the order seen. False for what is plain in the document's order. */
function addGrid(element: Element, into: Part, depth: number): boolean {
  if (grids.isPlain(element)) return false;
  const isRow = into.kind === "row";
  let wholes = [element];
  if (isRow) wholes = grids.piecesOf(element);
  else if (into.kind === "table") wholes = grids.panesOf(element);
  for (const whole of wholes) taken.add(whole);
  for (const member of isRow ? grids.cellsOf(element) : grids.rowsIn(wholes)) {
    if (room >= 0) add(member, into, depth, false);
    taken.add(member);
  }
  for (const whole of wholes) {
    const style = getComputedStyle(whole);
    addChildren(drawnChildren(whole, style), style, into, depth);
  }
  return true;
}

function addContent(element: Element, style: CSSStyleDeclaration, into: Part, depth: number): void {
  const isUntilFound = fold && style.contentVisibility === "hidden";
  const drawn = isUntilFound ? dom.childrenOf(element) : drawnChildren(element, style);
  addChildren(drawn, style, into, depth);
  if (!folds || element.localName !== "details" || element.matches("[open],nav *")) return;
  const [summary] = drawn.filter(dom.isElement);
  if (!isSeen(summary ?? element)) return;
  const rest = dom.childrenOf(element).filter((it) => it !== summary);
  addFold(element, "", into, (folded) => addChildren(rest, style, folded, depth + 1));
}

/** A table is written as a whole, and an open dialog comes first wherever it stands. */
function endsOpening(element: Element): boolean {
  if (seenChars < openingEnd || element.closest("table,[role=table],[role$=grid],a")) return false;
  openingEnd = Infinity;
  const share = shareAfter(element);
  if (share < WORTH_STOPPING || [...document.querySelectorAll(dom.DIALOG)].some(dom.isRendered)) return false;
  unread = share;
  return true;
}

function add(element: Element, into: Part, depth: number, inRow: boolean): void {
  if (taken.has(element) || endsOpening(element)) return;
  if (bottom < Infinity && element.getBoundingClientRect().top > bottom) return void (hasMore = true);
  const name = folds?.nameOf(element, !!fold);
  if (name !== undefined) addFold(element, name, into, (folded) => addDrawn(element, folded, depth + 1, false));
  else if (isDrawn(element)) addDrawn(element, into, depth, inRow);
  else if (folds) unseen += hiddenLength(element);
}

function addFold(panel: Element, name: string, into: Part, fill: (folded: Part) => void): void {
  const [outer, folded] = [fold, { kind: "box", tag: "div", block: true, folded: name, children: [] } satisfies Part];
  fold = folds;
  fold?.open(panel);
  fill(folded);
  fold = outer;
  into.block = true;
  into.children.push(folded);
}

function addDrawn(element: Element, into: Part, depth: number, inRow: boolean): void {
  const shadow = dom.shadowOf(element);
  if (!shadow) {
    if (mayHideRoot(element)) hosts.push(element);
    return addPart(element, into, depth, inRow);
  }
  noteListings(shadow, listings, isTargeted);
  shadowDepth++;
  addPart(element, into, depth, inRow);
  shadowDepth--;
}

function addPart(element: Element, into: Part, depth: number, inRow: boolean): void {
  const style = eye.styleOf(element);
  const { display } = style;
  if (depth > MAX_DEPTH) return void into.children.push(spend(verbatim(element, seenPart)).replace(/\s+/g, " "));
  const numbered = purpose === "data" ? [] : numberedRows(element);
  for (const row of numbered) taken.add(row);
  const listing = numbered.length > 0 ? codeIn(numbered, seenPart) : listings.get(element);
  if (listing !== undefined) {
    into.block = true;
    return void (listing !== null &&
      into.children.push({
        kind: "listing",
        tag: "pre",
        block: true,
        label: languageOf(element),
        children: [spend(listing)],
      }));
  }
  const formula = formulaOf(element);
  if (formula !== undefined) return addFormula(element, formula, style, into);
  const tag = element.localName;
  const role = element.role ?? (/^(main|dialog|search)$/.test(tag) ? tag : undefined);
  const { href } = element as HTMLAnchorElement;
  const isLink = tag === "a" && typeof href === "string" && href !== "" && isSeen(element);
  const named = BY_ROLE.get(role ?? "") ?? (isLink ? "link" : BY_TAG.get(tag)) ??
    (element.hasAttributes() && style.textDecorationLine === "line-through" ? "deleted" : "box");
  const kind = named === "table" && tables.isPane(element) ? "box" : named;
  if (/^(image|field|frame|rule)$/.test(kind) && !isSeen(element)) return;
  if (kind === "frame" && fold) return;
  // Flex items count as blocks, though those of a row share a line.
  const flows = /^(inline|contents|ruby|math)/.test(display) || (inRow && PHRASING.test(tag)) ||
    element.namespaceURI !== "http://www.w3.org/1999/xhtml";
  const part: Part = { kind, tag, children: [], role, block: BLOCKS.test(kind) || !flows || undefined };
  if (part.block) marked = false;
  const charsBefore = seenChars;
  if (describe(part, element)) {
    addGenerated(element, "::before", part);
    const isGridPart = kind === "table" || kind === "row" || (depth === 0 && kind === "box");
    if (!isGridPart || !addGrid(element, part, depth + 1)) {
      addContent(element, style, part, depth + 1);
    }
    addGenerated(element, "::after", part);
  }
  if (kind === "link") {
    part.label = labelOf(element, part);
    openingEnd += seenChars - charsBefore;
  }
  // Words for screen readers, which are taken out of their line, do not break it.
  if (kind === "box" && part.children.every((it) => it === "") && style.position === "absolute") return;
  if (part.block) marked = false;
  if (part.block) into.block = true;
  if (role?.endsWith("dialog")) {
    part.floats = dom.ancestry(element).take(4).some(dom.isOutOfFlow);
  }
  if (purpose === "data") describeData(part, element, style);
  else if (part.block && element.hasAttributes()) part.hint = hintOf(element);
  if (part.block) {
    const { top, left, width, height } = dom.boxOf(element);
    part.measure = { top, left, width, height, fontSize: parseFloat(style.fontSize) };
  }
  const gap = !part.block && (tag === "text" || /^(inline-|block$|flex$)/.test(display));
  if (gap) into.children.push(" ");
  const isBareSpan = kind === "box" && !part.block && !role && !TELLING.test(tag);
  if (isBareSpan && purpose !== "data") {
    for (const child of part.children) into.children.push(child);
  } else {
    room -= PART_COST;
    into.children.push(part);
  }
  if (gap) into.children.push(" ");
}

/** Reads an element, or the whole document. The parts go as JSON, which spares both ends a search of them for nodes. */
export function read(
  given: Element | undefined,
  wanted: Purpose,
  { allowance, screens = Infinity, opening = Infinity }: Extent,
): Omit<Content, "root"> & { json: string } {
  [bottom, hasMore, hosts, openingEnd, unread] = [screens * innerHeight, false, [], opening, undefined];
  const scope = given && (editor.codeAt(given)?.root ?? given);
  [listings, grids, taken, isTargeted, shadowDepth] = [new Map(), new tables.Tables(), new Set(), !!scope, 0];
  decorated = scope ? undefined : withContent();
  noteListings(scope ?? document, listings, isTargeted);
  [room, purpose, frames, eye, marked] = [allowance, wanted, [], new visibility.VisibilityCache(), false];
  [folds, fold, seenChars, unseen] = [wanted === "text" ? new Folds(eye) : undefined, undefined, 0, 0];
  const root: Part = { kind: "box", tag: "body", children: [], block: true };
  const top = scope ?? document.documentElement;
  if (top) addChildren(scope ? sectionOf(scope) : [top], getComputedStyle(dom.parentOf(top) ?? top), root, 0);
  const viewport = { width: innerWidth, height: innerHeight };
  return {
    json: JSON.stringify(root),
    frames: frames.splice(0),
    tables: tableElements.splice(0),
    hosts: hosts.splice(0),
    hasMore,
    unread,
    title: document.title,
    declared: scope ? undefined : declared(),
    unseen: folds && !hasMore && unseen > Math.max(NOTABLE_CHARS, seenChars) ? unseen : undefined,
    viewport,
    room,
  };
}
