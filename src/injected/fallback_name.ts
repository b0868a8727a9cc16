import * as dom from "./dom.ts";
import { seenText } from "./text.ts";
import * as visibility from "./visibility.ts";

// Names for controls that have none, from what a person would go by.

export interface FallbackName {
  name: string;
  /** Whether the name is simply the element's text. */
  own: boolean;
  visible: boolean;
}

const NOISE = new RegExp(
  "^(fa[srlbd]?|bi|mdi|ti|ri|ph|svg|icons?|ico|glyphicon|octicon|codicon|lucide|material|btn|button|js|is|has|ui|el|ant|mat|mui|" +
    "solid|regular|outlined?|primary|secondary|default|small|large|xs|sm|md|lg|xl|fw|flex|inline|block|grid|" +
    "items|justify|center|text|bg|border|rounded|cursor|pointer|hover|relative|absolute|form|control|input|" +
    "field|wrapper|corner|all|first|last|state|widget|container|root|png|gif|jpe?g|webp)$",
  "i",
);

const ICON_CLASS = /(?<=^| )(fa|bi|mdi|ti|ri|ph|icon|glyphicon|codicon|octicon|lucide)-\S+/g;

/** What is taller is no icon, and goes by its title as a field goes by its label. */
const BOX_PX = 60;

/** The telling words in a class list, an id or a file name. */
function words(text: string | null | undefined): string {
  const parts = (text ?? "").replace(/([a-z])([A-Z])/g, "$1 $2").split(/[^\p{L}\d]+/u);
  const kept = parts.filter((part) =>
    /^\p{L}{2,}$/u.test(part) && /[aeiouy\P{ASCII}]/iv.test(part) && !NOISE.test(part)
  );
  return [...new Set(kept)].slice(0, 4).join(" ").toLowerCase();
}

function fileName(url: string | null | undefined): string {
  return !url || /data:|blob:/.test(url) ? "" : words(/([^/#"]*?)(\.\w+)?(\?[^"#]*)?("\))?$/.exec(url)?.[1]);
}

function shortText(node: Node | null): string {
  if (!node || (dom.isElement(node) && (dom.is(node, dom.CONTROL) || node.querySelector(dom.CONTROL)))) return "";
  if (node.nodeType === Node.COMMENT_NODE || !dom.takesRoom(node)) return "";
  // An editor's line numbers are no label.
  if (dom.isElement(node) && node.ariaHidden === "true") return "";
  const text = dom.isElement(node) ? seenText(node, undefined, 200) : dom.squash(node.textContent);
  // A sentence is no label, and nor is one that has its value.
  return text.length <= 60 && !/\s.*\s.*\.$|: +[^\s*]/.test(text) ? text.replace(/\s*[:*]+$/, "") : "";
}

/** The text just before a field, or just after a check box. `worded`: a count is passed over. */
export function nearbyLabel(field: Element, worded = false): string {
  const after = field.matches("[type=checkbox],[type=radio],[role=checkbox],[role=radio],[role=switch]");
  for (const outer of dom.ancestry(field).take(3)) {
    if (outer === document.body) break;
    if (outer !== field && outer.querySelectorAll("input:not([type=hidden]),select,textarea").length > 1) break;
    for (const side of after ? ["nextSibling", "previousSibling"] as const : ["previousSibling"] as const) {
      for (let node = outer[side], steps = 0; node && steps < 4; node = node[side], steps++) {
        const text = shortText(node);
        if (text && (!worded || /\p{L}/u.test(text))) return text;
        if (dom.isElement(node) && dom.is(node, dom.CONTROL) && dom.takesRoom(node)) break;
      }
    }
  }
  return "";
}

/** The label of the hidden select that a widget is drawn after, or of the custom field that it is part of. */
function inheritedLabel(widget: Element): string {
  const [label] = dom.ancestry(widget).take(4).filter(dom.isCustom).flatMap(dom.labelsOf);
  if (label && shortText(label)) return shortText(label);
  const select = dom.ancestry(widget).take(6).map((outer) => outer.previousElementSibling)
    .find((it) => it instanceof HTMLSelectElement);
  const isHidden = select && (select.ariaHidden === "true" || !dom.takesRoom(select));
  return isHidden && select.labels[0] && !select.labels[0].contains(select) ? shortText(select.labels[0]) : "";
}

/** The title of the nearest part of the page that has no other field than this editor. */
export function captionOf(editor: Element): string {
  const fields = "input:not([type=hidden]),select,textarea,[contenteditable=true],[role=textbox]";
  for (const outer of dom.ancestry(editor).drop(1).take(14)) {
    const others = [...outer.querySelectorAll(fields)].filter((it) => !editor.contains(it) && dom.takesRoom(it));
    if (outer === document.body || others.length > 0) break;
    const title = outer.ariaLabelledByElements?.[0] ??
      [...outer.querySelectorAll(`label,legend,${dom.HEADING}`)].find((it) =>
        !editor.contains(it) && dom.takesRoom(it)
      );
    const text = outer.ariaLabel ?? (title && seenText(title, undefined, 200));
    if (text) return text.replace(/\s*[:*]+$/, "");
  }
  return "";
}

/** Of a drawn field only the caption, as its list may open inside it. */
function ownText(element: Element, isField: boolean): string {
  const caption = isField && [...element.children].find((it) => seenText(it, undefined, 200));
  return seenText(caption || element, undefined, 200).replace(/\p{Co}/gu, "").trim().slice(0, 80);
}

function guess(element: Element): string {
  // A button inside it has a name of its own, and another purpose.
  const parts = [...dom.elements(element).take(8)].filter((part) => {
    const button = dom.closest(part, "button,[role=button]");
    return !button || dom.contains(button, element);
  });
  const first = (read: (part: Element) => string | null | undefined): string =>
    dom.squash(parts.map(read).find(Boolean));
  const attribute = (...names: string[]): string =>
    first((part) => names.map((name) => part.getAttribute(name)).find(Boolean));
  const isField =
    dom.is(element, "input,select,textarea,[contenteditable],[role=textbox],[role=combobox],[role=slider]") ||
    dom.is(element, "[role=checkbox],[role=radio],[role=switch],[role=listbox]");
  const isTyped = dom.is(element, "input,select,textarea,[contenteditable],[role=textbox]");
  return (isField && (inheritedLabel(element) || nearbyLabel(element))) ||
    (element.hasAttribute("contenteditable") && captionOf(element)) ||
    attribute("aria-label", "title", "alt", "data-placeholder", "data-tooltip", "data-title", "data-icon") ||
    (isField && words(element.getAttribute("name") ?? element.id)) ||
    (!isTyped && element.role !== "listbox" && ownText(element, isField)) ||
    first((part) =>
      fileName(part.getAttribute("src") ?? (part.localName === "use" ? part.getAttribute("href") : ""))
    ) ||
    (!isField && element.clientHeight > BOX_PX && nearbyLabel(element, true)) ||
    words(attribute("data-testid", "data-action")) ||
    // An icon's name says more than those of the boxes around it.
    first((part) => words(part.getAttribute("class")?.match(ICON_CLASS)?.join(" "))) ||
    first((part) => words(part.getAttribute("class"))) ||
    first((part) =>
      fileName(/url\(.*?\)/.exec(getComputedStyle(part).backgroundImage + getComputedStyle(part).content)?.[0])
    ) ||
    words(element.id);
}

const asked = new WeakSet<Element>();

/** A name, which may be empty, and whether the element takes up any room. */
export function nameOf(element: Element): FallbackName {
  const name = guess(element).slice(0, 80);
  return {
    name,
    own: seenText(element, undefined, 200).slice(0, 80) === name,
    visible: visibility.of(element) !== "unseen" && getComputedStyle(element).pointerEvents !== "none",
  };
}

/** Whether to send a name unasked, which saves a round trip. */
export function mayNeedName(element: Element, isControl: boolean): boolean {
  if (asked.has(element)) return true;
  if (
    !isControl || element.matches("[aria-label],[aria-labelledby],[title],[placeholder],[type=submit],[type=hidden]")
  ) return false;
  if (dom.is(element, "input,select,textarea")) {
    return !element.closest("label") && !(element.id && dom.labelsOf(element)[0]);
  }
  return !dom.isCustom(element) && !element.querySelector("img[alt]") &&
    !(element.childElementCount > 3 || /[\p{L}\p{N}]/u.test(element.textContent));
}

export function namesOf(elements: Element[]): FallbackName[] {
  for (const element of elements) asked.add(element);
  // Chrome's tree has nodes for what a style adds, too.
  return elements.map((it) => it instanceof Element ? nameOf(it) : { name: "", own: false, visible: true });
}
