import * as dom from "../dom/dom.ts";
import { ligatureOf } from "../naming/icons.ts";
import type { Part } from "./part.ts";
import { renderedText } from "../dom/text.ts";

// What a part needs, beyond its text, to be read as data.

const NAME_CHARS = 120;

function pathOf(element: Element): string | undefined {
  if (element.getRootNode() !== document) return undefined;
  const steps = dom.ancestry(element).map((it) =>
    it.parentElement ? `:nth-child(${[...it.parentElement.children].indexOf(it) + 1})` : ":root"
  );
  return [...steps].reverse().join(">");
}

/** What an element that shows no words stands for: an icon's name, or a bar's value. */
function meaningOf(element: Element): string | undefined {
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement) return String(element.value);
  const title = element.localName === "svg" ? element.querySelector("title")?.textContent : undefined;
  const said = element.ariaValueText ?? element.ariaValueNow ?? element.ariaLabel ?? element.getAttribute("title");
  return dom.squash(said ?? title).slice(0, NAME_CHARS) || undefined;
}

function reachOf(element: Element, { overflowY }: CSSStyleDeclaration): Part["reach"] {
  const isPane = overflowY === "auto" || overflowY === "scroll";
  if (!isPane && !/height|padding/.test(element.getAttribute("style") ?? "")) return undefined;
  const height = element.scrollHeight;
  return height > (isPane ? element.clientHeight : innerHeight * 2) ? { height, selector: pathOf(element) } : undefined;
}

export function describeData(part: Part, element: Element, style: CSSStyleDeclaration): void {
  if (part.block) part.reach = reachOf(element, style);
  const isStruck = (it: Element | null): boolean => !!it && getComputedStyle(it).textDecorationLine === "line-through";
  if (part.kind === "cell" && (isStruck(element) || isStruck(element.parentElement))) {
    part.children = [{ kind: "deleted", tag: "s", children: part.children }];
  }
  part.hint = (element.getAttribute("itemprop") ?? element.classList[0])?.slice(0, NAME_CHARS);
  if (part.kind === "table") {
    const namer = element.ariaLabelledByElements?.[0] ?? (element as HTMLTableElement).caption;
    const caption = dom.squash(namer ? renderedText(namer) : element.ariaLabel);
    Object.assign(part, { caption, label: pathOf(element), number: Number(element.ariaRowCount) });
  }
  if (part.kind === "row") {
    part.number = Number(element.ariaRowIndex);
    const section = element.parentElement?.localName;
    if (section === "thead" || section === "tfoot") part.role = section === "thead" ? "header" : "footer";
  }
  if (/^(table|row|cell|field|image|listing|frame)$/.test(part.kind)) return;
  const ligature = ligatureOf(element);
  if (ligature) Object.assign(part, { kind: "image", children: [] });
  part.label = meaningOf(element) ?? ligature;
  if (/^(checkbox|switch|radio)$/.test(part.role ?? "") && !element.querySelector("input")) {
    const role = part.role === "radio" ? "radio" : "checkbox";
    part.children.unshift({
      kind: "field",
      tag: "input",
      role,
      children: [element.ariaChecked === "true" ? "x" : " "],
    });
  }
}
