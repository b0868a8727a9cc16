import * as dom from "../dom/dom.ts";
import { compare, exactText, isWorded, type Piece, type Reader } from "./fingerprint.ts";
import { countNamesakes, isHuge, placeOf, type Run, runAt, type Side } from "./namesakes.ts";
import { ROW } from "../dom/table.ts";

// The part of a page that says what an element is for.

/** What lies around an element that has no namesakes. Neighbours share one. */
export interface Surroundings {
  /** Its dialog, form, section or landmark, or else its part of the page. */
  root: Element;
  near: Piece[];
  /** The text that leads up to that. Where that is no section, also what follows. */
  far: Piece[];
  sources: Node[];
}

/** The smallest part of the page that has text before a lone control, or else the line or the entry of a list that holds it. */
export interface Part {
  node: Element;
  pieces: Piece[];
  /** Those that may say what the control is for. */
  titles: Piece[];
  /** `listed`: it is one of like entries. `line`: it is one line. Either way all of its text is of one record. */
  entry?: "listed" | "line";
}

export interface Scope {
  element: Element;
  /** Where the element stands in the document, and the page's address without a fragment that is no route. */
  place: string;
  route: string;
  /** The element's own part of `record`. */
  own: Piece[];
  /** How many levels its record lies above it, and how many siblings that has. */
  depth: number;
  count: number;
  part?: Part;
  /** Its record, or else the element alone. */
  nodes: Node[];
  record: Piece[];
  /** The same with what is covered or transparent. */
  rendered: Piece[];
  /** `listed`: it has namesakes. `twin`: nothing tells it from the next. `item`: it is alone of its name, in a row. */
  kind: "listed" | "twin" | "item" | "lone";
  /** The records next to its own, or for an element with no namesakes, the siblings that are built like it. */
  beside: Piece[][];
  /** The first text of each record that holds its own, as a column holds a card. */
  titles: Piece[];
  /** Nearest first. */
  headings: Piece[][];
  surroundings?: Surroundings;
  /** The nodes that `record`, `beside` and `headings` were read from. */
  sources: Node[];
}

const ITEM = `${dom.ROW},article,[role=article]`;
const PAGE = "html,body,main,[role=main]";
const NAVIGATION = "nav,[role=navigation]";
const LANDMARK = "nav,aside,[role=navigation],[role=banner],[role=contentinfo],[role=complementary]," +
  ":is(header,footer):not(:is(main,article,section,aside,li,dialog) *)";
const SECTION =
  `${dom.DIALOG},${LANDMARK},${ITEM},form,section,search,[role=form],[role=region],[role=search],[role=tabpanel]`;
const FAR_PIECES = 40;
const FAR_NODES = 300;
const MOST_SIBLINGS = 30;
/** A wrapper with more elements than this holds more than a title. */
const TITLE_ELEMENTS = 60;

const readAll = (nodes: Node[], reader: Reader): Piece[] => nodes.flatMap((node) => reader.read(node));
const firstIn = (nodes: Node[], reader: Reader): Piece | undefined =>
  nodes.values().map((node) => reader.first(node)).find(Boolean);
const rankOf = (heading: Element): number => Number(heading.ariaLevel ?? heading.localName[1]) || 2;
const hasTextBesides = (pieces: Piece[], element: Element): boolean =>
  pieces.some((it) => it.kind !== "label" && it.kind !== "live" && isWorded(it) && !dom.contains(element, it.node));

/** The element and those around it that are small enough to read, innermost first. */
function* levelsOf(element: Element, reader: Reader): Generator<Element> {
  for (const outer of dom.ancestry(element)) {
    if (outer !== element && (dom.is(outer, PAGE) || isHuge(outer, reader))) return;
    yield outer;
  }
}

function titlesIn(element: Element, reader: Reader): Element[] {
  return reader.once("titles", element, () => {
    if (dom.is(element, dom.HEADING)) return [element];
    const isWrapper = (element.localName === "header" || !dom.is(element, SECTION)) &&
      !element.getElementsByTagName("*").item(TITLE_ELEMENTS);
    return isWrapper ? [...element.querySelectorAll(dom.HEADING)].reverse() : [];
  });
}

/** The headings that a node comes under, nearest first. */
export function headingsOver(node: Node, reader: Reader): Element[] {
  return reader.once("headings", node, () => {
    const parent = dom.parentOf(node);
    if (!parent || (dom.isElement(node) && dom.is(node, dom.DIALOG))) return [];
    const earlier: Element[] = [];
    let sibling = (node as Element).previousElementSibling;
    for (; sibling && earlier.length < MOST_SIBLINGS; sibling = sibling.previousElementSibling) earlier.push(sibling);
    if (sibling?.parentNode?.firstElementChild) earlier.push(sibling.parentNode.firstElementChild);
    let rank = Infinity;
    return [...earlier.flatMap((it) => titlesIn(it, reader)), ...headingsOver(parent, reader)]
      .filter((it) => rankOf(it) < rank && reader.read(it).length > 0 && (rank = rankOf(it)));
  });
}

/** Toasts are often fixed one by one, in a box that is not. */
const floats = (element: Element): boolean =>
  dom.isFixed(element) ||
  (element.clientHeight === 0 && element.childElementCount > 0 && [...element.children].every(dom.isFixed));

function farFrom(root: Element, sides: Side[], reader: Reader): Node[] {
  const isApart = (node: Node): boolean =>
    dom.isElement(node) &&
    reader.once("apart", node, () => dom.is(node, `${NAVIGATION},${dom.DIALOG}`) || floats(node));
  return sides.flatMap((side) => {
    const nodes: Node[] = [];
    let pieces = 0;
    for (const level of dom.ancestry(root)) {
      if (dom.is(level, `${PAGE},${dom.DIALOG}`)) break;
      for (let node = level[side], count = 0; node && count < MOST_SIBLINGS; node = node[side]) {
        if (pieces >= FAR_PIECES) return nodes;
        if (dom.isElement(node)) count++;
        if (isApart(node)) continue;
        nodes.push(node);
        // A toolbar that comes out must not push a title out of reach.
        pieces += reader.read(node, FAR_NODES).filter(({ kind }) => kind !== "label").length;
      }
    }
    return nodes;
  });
}

function sidesToRead(section: Element | undefined, isInPane: boolean): Side[] {
  // What follows a pane that scrolls is another part of the screen.
  if (!section) return isInPane ? ["previousSibling"] : ["previousSibling", "nextSibling"];
  return dom.is(section, LANDMARK) && !dom.closest(section, "main") ? [] : ["previousSibling"];
}

function surroundingsOf(element: Element, reader: Reader, earlier?: Scope): Surroundings {
  const levels = [...levelsOf(element, reader)];
  // A blank row among like rows keeps its earlier surroundings once it is filled in, though it now has text of its own.
  const former = earlier?.kind === "twin" ? earlier.surroundings?.root : undefined;
  const section = levels.slice(Math.max(1, former ? levels.indexOf(former) : 1)).find((it) =>
    dom.is(it, NAVIGATION) || (dom.is(it, SECTION) && hasTextBesides(reader.read(it), element))
  );
  const root = section ?? levels.at(-1) ?? element;
  const isInPane = levels.slice(1).some((it) => reader.once("scrolls", it, () => dom.scrolls(it)));
  const sectionless = isInPane ? "pane" : "part";
  return reader.once(section ? "section" : sectionless, root, () => {
    const far = farFrom(root, sidesToRead(section, isInPane), reader);
    return {
      root,
      near: reader.read(root),
      far: far.flatMap((it) => reader.read(it, FAR_NODES)),
      sources: [root, ...far],
    };
  });
}

/** A record's text, without the records that are nested in it. */
function readRecord(nodes: Node[], element: Element, reader: Reader): Piece[] {
  const nested = nodes.filter(dom.isElement).flatMap((node) =>
    reader.once("items", node, () => [...node.querySelectorAll(ITEM)])
  )
    .filter((it) => !it.contains(element) && countNamesakes(it, element, reader) > 0);
  const pieces = readAll(nodes, reader);
  return nested.length === 0 ? pieces : pieces.filter(({ node }) => !nested.some((it) => it.contains(node)));
}

/** Some nodes with the pieces of their rows that a grid pins apart. */
const withPinned = (nodes: Node[], reader: Reader): Node[] =>
  nodes.flatMap((it): Node[] =>
    dom.isElement(it) && dom.is(it, ROW) ? reader.once("pinned", it, () => reader.tables.piecesOf(it)) : [it]
  );

/** The runs that repeat an element, innermost first, and the first of them that reads unlike its neighbours. */
function runsOf(element: Element, reader: Reader): { runs: Run[]; telling?: Run } {
  const runs = [...levelsOf(element, reader)].filter((level) => !dom.is(level, LANDMARK))
    .map((level) => runAt(level, element, reader)).filter((run) => run !== undefined)
    .map(({ nodes, own, beside, start }) => ({
      nodes: withPinned(nodes, reader),
      own: withPinned(own, reader),
      beside: beside.map((it) => withPinned(it, reader)),
      start,
    }));
  const differ = (a: Node[], b: Node[]): boolean =>
    firstIn(a, reader)?.text !== firstIn(b, reader)?.text ||
    exactText(readAll(a, reader)) !== exactText(readAll(b, reader));
  const telling = runs.find(({ nodes, beside }) => firstIn(nodes, reader) && beside.every((it) => differ(it, nodes)));
  return { runs, telling };
}

function itemOf(element: Element, reader: Reader): Element | undefined {
  return levelsOf(element, reader).find((it) =>
    dom.is(it, ITEM) && (it === element || hasTextBesides(readAll(withPinned([it], reader), reader), element))
  );
}

const columnOf = (element: Element, { tables }: Reader): Node[] => [tables.headerOf(element) ?? []].flat();

export const routeNow = (): string => location.href.replace(/#(?![!/]).*/, "");

const buildOf = (it: Element): string => `${it.localName} ${it.classList[0] ?? it.firstElementChild?.localName}`;

/** The siblings next to an element that are built like it, and have words. */
function peersOf(element: Element, reader: Reader): Element[] {
  const isLike = (other: Element): boolean =>
    buildOf(other) === buildOf(element) || (other.localName === element.localName && !other.className);
  return [element.previousElementSibling, element.nextElementSibling].filter((it) => it !== null)
    .filter((it) => isLike(it) && !isHuge(it, reader) && reader.read(it).some(isWorded));
}

export const isLikeNeighbour = (element: Element, reader: Reader): boolean =>
  element.firstElementChild !== null && peersOf(element, reader).some((it) => buildOf(it) === buildOf(element));

function entryOf(outer: Element, element: Element, reader: Reader): Part["entry"] {
  if (outer.className && isPlainItem(outer, element, reader)) return "listed";
  return outer.getBoundingClientRect().height < element.getBoundingClientRect().height * 2 ? "line" : undefined;
}

function partOf(element: Element, reader: Reader): Part | undefined {
  const isClickable = (it: Element): boolean => reader.once("clickable", it, () => dom.showsPointer(it));
  for (const node of levelsOf(element, reader).drop(1)) {
    const pieces = reader.read(node);
    // The other entries of a menu that is made of plain elements are no titles.
    const isPlainText = (it: Piece): boolean => it.kind === "text" && (isClickable(node) || !isClickable(it.holder));
    const mayBeTitle = (it: Piece): boolean => isWorded(it) && (it.kind === "value" || isPlainText(it));
    const texts = reader.once("plain texts", node, () => pieces.filter(mayBeTitle).slice(0, FAR_PIECES));
    const others = texts.filter((it) => !dom.contains(element, it.node));
    const entry = others.length > 0 ? entryOf(node, element, reader) : undefined;
    const isBefore = ({ node: it }: Piece): boolean =>
      (element.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_PRECEDING) !== 0;
    const titles = entry ? others : others.filter(isBefore);
    if (titles.length > 0) return { node, pieces, titles, entry };
    if (dom.is(node, LANDMARK)) break;
  }
}

/** What was an element's record when the rest of its list was still there. */
function lastRecordOf(element: Element, { kind, nodes, depth }: Scope): Node[] | undefined {
  if (kind !== "listed") return undefined;
  if (nodes.every((it) => it.isConnected) && nodes.some((it) => dom.contains(it, element))) return nodes;
  const holder = nodes.length === 1 && dom.ancestry(element).drop(depth).next().value;
  return holder && holder.nodeName === nodes[0]?.nodeName ? [holder] : undefined;
}

export interface ScopeOptions {
  /** It is no control, so its own text is free to change. */
  plain?: boolean;
  /** Its last scope. A record stays one when the rest of its list has gone. */
  earlier?: Scope;
}

export function scopeOf(element: Element, reader: Reader, { plain, earlier }: ScopeOptions = {}): Scope {
  const { runs, telling } = runsOf(element, reader);
  const last = runs.length === 0 && earlier ? lastRecordOf(element, earlier) : undefined;
  const run = telling ?? runs[0];
  const item = run || last ? undefined : itemOf(element, reader);
  let kind: Scope["kind"] = "lone";
  if (telling || last) kind = "listed";
  else if (run) kind = "twin";
  else if (item) kind = "item";
  const nodes = run?.nodes ?? last ?? (item ? withPinned([item], reader) : [element]);
  const surroundings = kind === "listed" && earlier?.kind !== "twin"
    ? undefined
    : surroundingsOf(element, reader, earlier);

  // The same line can be in two orders, and the same box in two columns.
  const titles = runs.slice(run ? runs.indexOf(run) + 1 : 0).flatMap((it) => firstIn(it.nodes, reader) ?? []);
  const groups = telling
    ? [
      ...titles.filter(({ node }) => !(telling.nodes[0] as Node).parentNode?.contains(node)),
      ...runs[0] === telling ? [] : readAll(columnOf(element, reader), reader),
    ]
    : [];
  const whole = [...readRecord(nodes, element, reader), ...groups];
  const own = whole.filter(({ node }) => dom.contains(element, node));
  const isFree = plain && (nodes[0] !== element || kind === "lone");
  const over = headingsOver(runs.at(-1)?.start ?? nodes[0] as Node, reader);
  const headings = over.map((it) => reader.read(it));
  // A dialog that has no heading is known by its question.
  if (over.length === 0 && surroundings && dom.is(surroundings.root, dom.DIALOG)) {
    headings.push(surroundings.near.filter((it) => it.kind === "text" && isWorded(it)).slice(0, 1));
  }
  const levels = [...dom.ancestry(element)];
  const depth = Math.max(0, levels.findIndex((it) => nodes.includes(it)));
  const beside = run?.beside ?? peersOf(levels[depth] ?? element, reader).map((it) => [it]);
  const list = levels[depth]?.parentNode;
  return {
    element,
    place: placeOf(element, reader),
    route: reader.once("route", document, routeNow),
    own: isFree ? [] : own,
    depth,
    count: run && list ? reader.once("count", list, () => list.childElementCount) : 1,
    part: kind === "lone" ? partOf(element, reader) : undefined,
    nodes,
    record: isFree ? whole.filter((it) => !own.includes(it)) : whole,
    rendered: nodes.flatMap((it) => reader.rendered(it)),
    kind,
    beside: beside.map((other) => other.flatMap((it) => reader.rendered(it))),
    titles,
    headings,
    surroundings,
    sources: [...nodes, ...beside.flat(), ...over, ...groups.map(({ node }) => node)],
  };
}

/** Whether it is built like a neighbour and reads unlike it, as the entries of a list of plain elements do. */
function isPlainItem(level: Element, element: Element, reader: Reader): boolean {
  const labels = dom.labelsOf(element);
  const pieces = reader.read(level).filter(({ node }) => !labels.some((label) => label.contains(node)));
  return hasTextBesides(pieces, element) && !dom.is(level, "td,th,[role$=cell]") &&
    [level.previousElementSibling, level.nextElementSibling].some((other) =>
      other && buildOf(other) === buildOf(level) && reader.read(other).some(isWorded) &&
      compare(reader.read(other), pieces) === "changed"
    );
}

export interface Row {
  pieces: Piece[];
  /** Whether it is one entry of a list or a table. */
  isItem: boolean;
}

/** The text that is surely an element's own, and no namesake's. `crowded` are known to hold other candidates. */
export function rowOf(element: Element, reader: Reader, crowded?: Set<Element>): Row {
  const { runs, telling } = runsOf(element, reader);
  const run = telling ?? runs[0];
  if (run) {
    return {
      pieces: readRecord([...run.own, ...telling ? [] : columnOf(element, reader)], element, reader),
      isItem: true,
    };
  }
  const { root, far } = surroundingsOf(element, reader);
  const levels = [...levelsOf(element, reader)];
  const sole = levels.slice(0, levels.indexOf(root) + 1)
    .filter((it) => it === element || (!crowded?.has(it) && countNamesakes(it, element, reader) < 2));
  const item = itemOf(element, reader);
  const entry = item && sole.includes(item) ? item : sole.find((it) => isPlainItem(it, element, reader));
  if (entry) return { pieces: readAll(withPinned([entry], reader), reader), isItem: true };
  const top = sole.at(-1) ?? element;
  const pieces = reader.read(top);
  if (top !== root || crowded?.has(dom.parentOf(top) ?? top) || dom.is(root, dom.DIALOG)) {
    return { pieces, isItem: false };
  }
  const titles = readAll(headingsOver(root, reader), reader);
  return { pieces: [...pieces, ...hasTextBesides(pieces, element) ? titles : far], isItem: false };
}
