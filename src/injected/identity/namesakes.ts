import * as dom from "../dom/dom.ts";
import { areOfAKind } from "../dom/likeness.ts";
import type { Reader } from "./fingerprint.ts";

// Finding the records of a list, from the control that each of them repeats.

/** One record: the child of a list that holds the control, and the siblings that belong with it. */
export interface Run {
  nodes: Node[];
  /** Those that are surely its own. Where the page does not show which side a text belongs to, `nodes` has both. */
  own: Node[];
  /** The records before and after it. */
  beside: Node[][];
  /** What comes just before the list. */
  start: Node;
}

const SIDES = ["previousSibling", "nextSibling"] as const;
export type Side = typeof SIDES[number];

const MOST_SIBLINGS = 30;
const MOST_ELEMENTS = 600;
const LABEL_CHARS = 100;

export const isHuge = (element: Element, reader: Reader): boolean =>
  reader.once("huge", element, () => element.getElementsByTagName("*").item(MOST_ELEMENTS) !== null);

function labelOf(element: Element): string {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let text = "";
  for (let count = 0; count < 20 && text.length < LABEL_CHARS && walker.nextNode(); count++) {
    text += (walker.currentNode as Text).substringData(0, LABEL_CHARS).trim();
  }
  return text;
}

function iconOf(element: Element): string | null | undefined {
  const icon = element.querySelector("use,path,img,i") ?? element.firstElementChild ?? element;
  return ["href", "xlink:href", "d", "alt", "class", "title"].map((name) => icon.getAttribute(name)).find(Boolean);
}

/** What a person would call an element. It need not be Chrome's name: a miss only makes the element's scope wider. */
export function keyOf(element: Element, reader: Reader): string {
  return reader.once("key", element, () => {
    const named = (): string | null | undefined => {
      if (!dom.is(element, "input,select,textarea")) {
        return labelOf(element) || element.getAttribute("title") || iconOf(element);
      }
      if (element.matches("[type=button],[type=submit],[type=reset]")) return element.getAttribute("value");
      const label = element.closest("label") ?? (element.id ? dom.labelsOf(element)[0] : undefined);
      return (label && labelOf(label)) || element.getAttribute("placeholder") ||
        element.getAttribute("name")?.replace(/\d+/g, "");
    };
    const name = element.getAttribute("aria-label") ?? named() ?? "";
    return `${element.localName} ${element.role} ${element.getAttribute("type")} ${name.slice(0, LABEL_CHARS)}`;
  });
}

/** The way to an element from the root, as in `/body:0/div:2`, counting the siblings with its tag. */
export function placeOf(element: Element, reader: Reader): string {
  const places = reader.once("places", document, () => new Map<Element, string>());
  const unknown: Element[] = [];
  for (let at: Node | undefined = element; at && !places.has(at as Element); at = dom.outerOf(at)) {
    if (dom.isElement(at)) unknown.push(at);
  }
  // From the outside in, as a document can be deeper than the stack.
  for (const outer of unknown.reverse()) {
    const parent = outer.parentNode;
    const start = parent instanceof ShadowRoot ? `${places.get(parent.host)}/#` : places.get(parent as Element) ?? "";
    const counts = new Map<string, number>();
    for (let child = parent?.firstElementChild; child; child = child.nextElementSibling) {
      const count = counts.get(child.localName) ?? 0;
      counts.set(child.localName, count + 1);
      places.set(child, `${start}/${child.localName}:${count}`);
    }
  }
  return places.get(element) ?? "";
}

/** How many elements in and under `root` are called what `element` is. */
export function countNamesakes(root: Element, element: Element, reader: Reader): number {
  const tag = element.localName;
  const groups = reader.once(`keys ${tag}`, root, () => {
    const all = element.getRootNode() !== root.getRootNode()
      ? [...dom.elements(root).take(MOST_ELEMENTS).filter((it) => it.localName === tag)]
      : [...root.localName === tag ? [root] : [], ...isHuge(root, reader) ? [] : root.getElementsByTagName(tag)];
    return Map.groupBy(all, (it) => keyOf(it, reader));
  });
  return groups.get(keyOf(element, reader))?.length ?? 0;
}

const shapeOf = (node: Node): string =>
  node instanceof HTMLTableRowElement ? `tr ${node.cells.length} ${node.firstElementChild?.localName}` : node.nodeName;

/** How many nodes at the start of two lists are built alike. */
function alike(some: Node[], others: Node[]): number {
  const index = some.findIndex((node, at) => !others[at] || shapeOf(node) !== shapeOf(others[at]));
  return index < 0 ? some.length : index;
}

/** Whether a node is built as `level` is, with another control in the place of `element`, as a starred row has. */
function hasCounterpart(node: Node, level: Element, element: Element): boolean {
  if (!dom.isElement(node) || !areOfAKind(level, node)) return false;
  if (node.childElementCount !== level.childElementCount || !level.contains(element)) return false;
  const steps: number[] = [];
  for (let at = element; at !== level; at = at.parentElement as Element) {
    steps.unshift([...at.parentElement?.children ?? []].indexOf(at));
  }
  return areOfAKind(element, steps.reduce((at: Element | undefined, step) => at?.children[step], node));
}

/** The record that `level` is or is part of, if its siblings repeat `element`. */
export function runAt(level: Element, element: Element, reader: Reader): Run | undefined {
  const { parentElement: parent } = level;
  const isAlone = parent && parent.getRootNode() === element.getRootNode() && !isHuge(parent, reader) &&
    countNamesakes(parent, element, reader) < 2;
  if (isAlone) return undefined;
  const hasNamesake = (node: Node): boolean => {
    if (!dom.isElement(node) || node.localName !== level.localName) return false;
    // A hidden copy of the control itself, as for another size of screen, makes no list.
    return countNamesakes(node, element, reader) > 0 && (level !== element || dom.isRendered(node));
  };
  const isHolder = (node: Node): boolean => hasNamesake(node) || (hasText && hasCounterpart(node, level, element));

  /** The siblings from `first` up to the next holder, nearest first. */
  function walk(first: Node | null, side: Side, isEnd = isHolder): { passed: Node[]; holder?: Element } {
    const passed: Node[] = [];
    for (let node = first, count = 0; node && count < MOST_SIBLINGS; node = node[side]) {
      if (isEnd(node)) return { passed, holder: node as Element };
      if (dom.isElement(node)) count++;
      passed.push(node);
    }
    return { passed };
  }
  const shown = (nodes: Node[]): Node[] => nodes.filter((node) => reader.first(node));
  const from = (holder: Element | undefined, side: Side) => walk(holder?.[side] ?? null, side);

  if (SIDES.every((side) => !walk(level[side], side, hasNamesake).holder)) return undefined;
  const hasText = reader.read(level).some(({ kind, node }) => kind === "text" && !dom.contains(element, node));
  const [before, after] = [from(level, "previousSibling"), from(level, "nextSibling")];
  const list = level.parentNode;
  if (!list) return undefined;
  const [earlier, later] = [from(before.holder, "previousSibling"), from(after.holder, "nextSibling")];
  const gaps = [
    ...[earlier, before].filter(({ holder }) => holder).map(({ passed }) => shown(passed).reverse()),
    ...[after, later].filter(({ holder }) => holder).map(({ passed }) => shown(passed)),
  ];
  // Some gaps also hold a group's title, or a record that lacks the control. The shortest is what every record has.
  const gap = gaps.reduce((a, b) => b.length < a.length ? b : a);
  const [head = [], tail = []] = [walk(list.firstChild, "nextSibling"), walk(list.lastChild, "previousSibling")]
    .map(({ passed, holder }) => holder ? shown(passed).reverse() : []);
  // What lies before the first holder and after the last shows which side of a gap belongs to which.
  const [leading, trailing] = [alike(gap.toReversed(), head), alike(gap, tail)];
  const isSplit = leading + trailing === gap.length && (gaps.length > 1 || gap.length === 0 || !hasText);
  const [lead, trail] = isSplit ? [leading, trailing] : [gap.length, gap.length];

  const around = (holder: Element): Node[] =>
    gap.length === 0 ? [holder] : [
      ...shown(from(holder, "previousSibling").passed).slice(0, lead).reverse(),
      holder,
      ...shown(from(holder, "nextSibling").passed).slice(0, trail),
    ];
  const nodes = around(level);
  const beside = [before.holder, after.holder].filter((it) => it !== undefined).map(around);
  return { nodes, own: isSplit ? nodes : [level], beside, start: head[lead]?.nextSibling ?? list };
}
