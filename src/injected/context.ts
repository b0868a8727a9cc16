import * as dom from "./dom.ts";

// Describes elements by their surroundings, in terms that outlast a change of markup.

/** What tells an element from others, besides its role and name. */
export interface Context {
  label?: string;
  placeholder?: string;
  testId?: string;
  /** A form field's `name`. */
  field?: string;
  secret: boolean;
  /** The texts of the row, card or box that it belongs to. */
  row: string[];
  /** Whether that is one item of a list or a table. */
  inItem: boolean;
  /** The title of the widest part of the page that holds it and none of the others. */
  section?: string;
}

const ITEM = "tr,li,article,[role=row],[role=listitem],[role=article]";
const BOX = "body,main,form,section,fieldset,dialog,[role$=dialog]";
const HEADING = "h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]";
const UNREAD = "script,style,template,button,select,textarea,[role=button],[role=status],[role=alert]";
const MOST_TEXTS = 30;

function* textsIn(node: Node, own: Element[]): Generator<string> {
  if (node.nodeType === Node.TEXT_NODE) {
    const text = dom.squash(node.nodeValue).slice(0, 200);
    if (/[\p{L}\p{N}]/u.test(text)) yield text;
  } else if (dom.isElement(node) && !own.includes(node) && !dom.is(node, UNREAD)) {
    if (getComputedStyle(node).display === "none") return;
    if (node instanceof HTMLImageElement && node.alt) yield dom.squash(node.alt);
    for (const child of dom.childrenOf(node)) yield* textsIn(child, own);
  }
}

const isWorded = (element: Element, own: Element[]): boolean =>
  textsIn(element, own).some((text) => /\p{L}{2}/u.test(text));
const shapeOf = (element: Element): string =>
  `${element.localName}.${element.classList[0]}>${element.firstElementChild?.localName}`;

/** Whether it is built like a neighbour, as the items of a list of plain elements are. */
function hasLookalike(element: Element): boolean {
  return [element.previousElementSibling, element.nextElementSibling].some((other) =>
    other && !dom.is(other, "td,th,[role$=cell]") && shapeOf(other) === shapeOf(element) && isWorded(other, [])
  );
}

function describe(element: Element, crowded: Set<Element>): Context {
  const labels = [...(element as HTMLInputElement).labels ?? []];
  const own = [element, ...labels];
  const above = [...dom.ancestry(element).drop(1)].filter((outer) => !crowded.has(outer));
  // The climb must end at the item: the list around it holds the words of every other.
  const row = above.find((outer) =>
    dom.is(outer, BOX) ||
    (isWorded(outer, own) && (dom.is(outer, ITEM) || hasLookalike(outer) || outer.querySelector(HEADING)))
  ) ?? above.at(-1);
  const label = element.ariaLabel ?? labels.flatMap((it) => [...textsIn(it, [element])]).join(" ");
  const attribute = (...names: string[]): string | undefined =>
    names.map((name) => element.getAttribute(name)).find(Boolean)?.slice(0, 200);
  return {
    label: dom.squash(label).replace(/[\s:*]+$/, "").slice(0, 200) || undefined,
    placeholder: attribute("placeholder"),
    testId: attribute("data-testid", "data-test-id", "data-test"),
    field: dom.is(element, "input:not([type=radio],[type=checkbox],[type=submit]),textarea,select")
      ? attribute("name")
      : undefined,
    secret: dom.isSecret(element),
    row: row && !dom.is(row, "body,main") ? [...textsIn(row, own).take(MOST_TEXTS)] : [],
    inItem: row !== undefined && (dom.is(row, ITEM) || (!dom.is(row, BOX) && hasLookalike(row))),
    section: dom.squash(above.at(-1)?.querySelector(HEADING)?.textContent).slice(0, 200) || undefined,
  };
}

/** Each of some elements that could be taken for one another. */
export function of(elements: Element[]): Context[] {
  const [seen, crowded] = [new Set<Element>(), new Set<Element>()];
  for (const element of elements) {
    for (const outer of dom.ancestry(element)) (seen.has(outer) ? crowded : seen).add(outer);
  }
  return elements.map((element) => describe(element, crowded));
}

export const frameTitle = (frame: Element): string =>
  dom.squash(frame.getAttribute("title") ?? frame.ariaLabel).slice(0, 200);
