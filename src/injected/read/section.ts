import * as dom from "../dom/dom.ts";
import { renderedText } from "../dom/text.ts";

// Headings, and the sections that they open.

export function selectorOf(heading: Element): string | undefined {
  const parent = heading.parentElement;
  const opens = parent && dom.is(parent, "section[id],article[id]") &&
    parent.querySelector("h1,h2,h3,h4,h5,h6") === heading;
  const id = heading.id || (opens && parent?.id);
  return id ? `#${CSS.escape(id)}` : undefined;
}

export function levelOf(element: Element): number | undefined {
  const level = /^h([1-6])$/.exec(element.localName)?.[1] ?? (element.role === "heading" ? 2 : undefined);
  return level === undefined ? undefined : Math.max(1, Math.min(6, Number(element.ariaLevel) || Number(level)));
}

/** A heading stands for its section: what follows it, up to the next heading of its rank. */
export function sectionOf(element: Element): Node[] {
  const level = levelOf(element);
  if (level === undefined) return [element];
  let start = element;
  const text = renderedText(element);
  while (
    start.parentElement && dom.is(start.parentElement, "div,header,hgroup") &&
    renderedText(start.parentElement) === text
  ) {
    start = start.parentElement;
  }
  const nodes: Node[] = [start];
  for (let next = start.nextSibling; next; next = next.nextSibling) {
    if (dom.isElement(next) && dom.elements(next).some((inner) => (levelOf(inner) ?? 7) <= level)) break;
    nodes.push(next);
  }
  return nodes;
}
