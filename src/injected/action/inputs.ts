import * as dom from "../dom/dom.ts";

// Where the caller's input has gone, which tells its own changes from the page's.

interface Input {
  /** The element that was meant, and those that have been drawn in its place. */
  targets: Element[];
  /** The elements that the input landed in, as they were before the page answered it. */
  around: Set<Node>;
  /** The text of what was pressed. */
  text: string;
}

/** A cell is often edited, and a list chosen from, by a click, an entry and a confirmation. */
const RECENT_ACTIONS = 3;
const MOST_INPUTS = 200;
const TEXT_CHARS = 200;

let latest: Input[] = [];
let earlier: Input[][] = [];

/** What follows is not the doing of the inputs so far. */
export function endAction(): void {
  if (latest.length > 0) earlier = [latest, ...earlier].slice(0, RECENT_ACTIONS - 1);
  latest = [];
}

function add(element: Element, targets: Element[], text = ""): void {
  latest = [{ targets, around: new Set(dom.ancestry(element)), text }, ...latest].slice(0, MOST_INPUTS);
}

export function noteTarget(element: Element): void {
  if (latest[0]?.targets[0] !== element) add(element, [element]);
}

export const notePress = (hit: Element): void => add(hit, [], dom.squash(hit.textContent.slice(0, TEXT_CHARS)));

export function noteRedrawn(from: Element, to: Element): void {
  for (const { targets, around } of [latest, ...earlier].flat().filter((it) => it.around.has(from))) {
    if (targets.includes(from)) targets.push(to);
    for (const outer of dom.ancestry(to)) around.add(outer);
  }
}

/** Whether the present action has given any input. */
export const hasActed = (): boolean => latest.length > 0;

/** Whether the present action's input has gone to a node, or to something in it. */
export const wentInto = (node: Node): boolean => latest.some(({ around }) => around.has(node));

/** The children of a node that the present action's input has gone into. */
export const childrenEntered = (parent: Node): Node[] =>
  latest.flatMap(({ around }) => [...around].filter((it) => it.parentNode === parent));

/** As `wentInto`, for the last few actions. */
export const latelyWentInto = (node: Node): boolean =>
  wentInto(node) || earlier.some((inputs) => inputs.some(({ around }) => around.has(node)));

/** Whether the present action has had a field as its target, or a part or the wrapper of it. */
export const wentToField = (field: Node): boolean =>
  wentInto(field) || latest.some(({ targets }) => targets.some((it) => dom.contains(it, field)));

/** Whether the present action has pressed something that holds a text. */
export const hasPressed = (text: string): boolean => latest.some((it) => it.text.includes(text));
