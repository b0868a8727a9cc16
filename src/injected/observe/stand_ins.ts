import * as dom from "../dom/dom.ts";
import * as layers from "./layers.ts";
import { isSecret } from "../dom/secrecy.ts";
import { isText, renderedText, saidBy, seenText, spelled } from "../dom/text.ts";
import { isShown, type VisibilityCache } from "../dom/visibility.ts";
import { knownEditor } from "../widgets/editor.ts";

// Chrome's tree leaves out what is under `aria-hidden`, though a person sees it. These nodes stand in for it.

export interface StandIn {
  node: Node;
  /** Undefined for the element that has the attribute. */
  parent?: Node;
  /** For that element: those around it and the nodes before it, nearest first. Chrome's tree has only some. */
  place?: { around: Node[]; after: Node[] };
  role: string;
  name: string;
  value?: string;
  properties?: Record<string, string | number | boolean | undefined>;
  inline?: boolean;
}

const MOST_NODES = 5000;
const MOST_NEIGHBOURS = 8;
const NAME_CHARS = 200;
const MEANINGFUL = /[\p{L}\p{N}\p{Sc}]|^[-−+✓✔✗✘]$/u;
const ROLES: Record<string, string> = {
  ...{ button: "button", summary: "button", select: "combobox", textarea: "textbox", img: "image", dialog: "dialog" },
  ...{ p: "paragraph", ul: "list", ol: "list", li: "listitem", table: "table", tr: "row", td: "cell", th: "cell" },
  ...{ iframe: "Iframe", br: "LineBreak", s: "deletion", del: "deletion", sup: "superscript", label: "LabelText" },
};
const INPUT_ROLES: Record<string, string> = {
  ...{ checkbox: "checkbox", radio: "radio", range: "slider", number: "spinbutton", search: "searchbox" },
  ...{ button: "button", submit: "button", reset: "button", image: "button", file: "button" },
};

function roleOf(element: Element): string {
  const [declared] = element.role?.split(" ") ?? [];
  if (declared) return /^(none|presentation)$/.test(declared) ? "generic" : declared;
  if (element instanceof HTMLInputElement) return INPUT_ROLES[element.type] ?? "textbox";
  if (dom.is(element, dom.HEADING)) return "heading";
  if (dom.is(element, "[contenteditable]:not([contenteditable=false])")) return "textbox";
  return dom.is(element, "a[href]") ? "link" : ROLES[element.localName] ?? "generic";
}

function nameFromContent(element: Element, role: string, isField: boolean): string {
  if (isField) return role === "button" ? (element as HTMLInputElement).value : "";
  return dom.is(element, `${dom.CONTROL},${dom.HEADING}`) && role !== "textbox" ? renderedText(element) : "";
}

function nameOf(element: Element, role: string, isField: boolean): string | null {
  const labels = [...element.ariaLabelledByElements ?? [], ...isField ? dom.labelsOf(element) : []];
  const name = element.ariaLabel || labels.map(renderedText).join(" ") || nameFromContent(element, role, isField);
  return name || element.getAttribute("alt") || element.getAttribute("placeholder") ||
    (role === "generic" ? "" : element.getAttribute("title"));
}

function shownValue(field: Element): string | undefined {
  if (field instanceof HTMLSelectElement) return field.selectedOptions[0]?.label;
  const { value } = field as HTMLInputElement;
  return isSecret(field) && value ? "•" : value.slice(0, 2000);
}

function describe(element: Element, eye: VisibilityCache): Omit<StandIn, "node"> {
  const role = roleOf(element);
  const { checked, readOnly, required } = element as HTMLInputElement;
  const isField = dom.is(element, "input,select,textarea");
  const name = nameOf(element, role, isField);
  const flag = (state: string): boolean | undefined =>
    dom.aria(element, state) === null ? undefined : dom.aria(element, state) === "true";
  return {
    role,
    name: dom.squash(name).slice(0, NAME_CHARS),
    value: isField ? shownValue(element) : undefined,
    inline: role === "generic" && getComputedStyle(element).display === "inline" && eye.of(element) !== "unseen",
    properties: role === "generic" ? undefined : {
      level: Number(element.ariaLevel ?? element.localName[1]) || 2,
      checked: isField ? checked : dom.aria(element, "checked") ?? undefined,
      disabled: dom.is(element, ":disabled,[aria-disabled=true]"),
      focused: dom.focused() === element,
      readonly: readOnly,
      required,
      expanded: flag("expanded"),
      selected: flag("selected"),
      pressed: flag("pressed"),
      modal: flag("modal"),
      url: role === "link" ? (element as HTMLAnchorElement).href : undefined,
    },
  };
}

function placeOf(root: Element): StandIn["place"] {
  const around = [...dom.ancestry(root).drop(1).take(MOST_NEIGHBOURS)];
  const after: Node[] = [];
  for (const level of [root, ...around.slice(0, 3)]) {
    for (let node = level.previousSibling; node && after.length < MOST_NEIGHBOURS * 2; node = node.previousSibling) {
      const isBlank = dom.isElement(node)
        ? !dom.isRendered(node) && dom.isRendered(root)
        : !isText(node) || !node.data.trim();
      if (isBlank) continue;
      const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT, (it) => it.textContent?.trim() ? 1 : 3);
      after.push(node, walker.lastChild() ?? node.lastChild ?? node);
    }
  }
  return { around, after };
}

/** For a control that only the pointer brings out, which Chrome's tree lacks until then. */
export function standInFor(control: Element, eye: VisibilityCache): StandIn {
  const described = describe(control, eye);
  const name = described.name || dom.squash(control.textContent || control.querySelector("img")?.alt);
  return { node: control, place: placeOf(control), ...described, name: name.slice(0, NAME_CHARS) };
}

/** Icons, a control's own decoration and an editor's gutter are hidden for good reason. */
function isDecoration(root: Element, eye: VisibilityCache): boolean {
  const isInWidget = dom.ancestry(root).drop(1).take(8).some((it) =>
    dom.is(it, dom.CONTROL) || knownEditor(it) !== undefined
  );
  if (isInWidget || dom.is(root, "input,select,textarea,[inert]") || dom.closest(root, "[inert]")) return true;
  const { fontFamily, userSelect } = getComputedStyle(root);
  const text = seenText(root, eye, NAME_CHARS);
  const isGutter = /^[\d ]+$/.test(text) && /mono|courier|consolas|menlo/i.test(fontFamily) &&
    (userSelect === "none" || root.childElementCount > 0);
  if (/icon|awesome|material symbols/i.test(fontFamily) || isGutter) return true;
  return !MEANINGFUL.test(text) && !dom.is(root, dom.DIALOG);
}

/** Gives stand-ins for the elements that are under `aria-hidden` and seen. */
export function standInsFor(roots: Element[], eye: VisibilityCache): StandIn[] {
  const all: StandIn[] = [];
  let barring: Element[] | undefined;
  function add(node: Node, parent?: Node): void {
    if (node.nodeType === Node.TEXT_NODE) {
      return void all.push({ node, parent, role: "StaticText", name: spelled(node as Text).replace(/\s+/g, " ") });
    }
    if (all.length > MOST_NODES || !dom.isElement(node) || !dom.isRendered(node)) return;
    if (parent && node.ariaHidden === "true" && isDecoration(node, eye)) return;
    const place = parent ? undefined : placeOf(node);
    const formula = saidBy(node);
    if (formula !== undefined) return void all.push({ node, parent, place, role: "StaticText", name: formula });
    all.push({ node, parent, place, ...describe(node, eye) });
    if (!dom.is(node, "select,textarea,iframe")) { for (const child of dom.childrenOf(node)) add(child, node); }
  }
  for (const root of roots) {
    const isEmpty = !root.textContent.trim() && !dom.isCustom(root) && !saidBy(root);
    if (isEmpty || !isShown(eye.of(root)) || isDecoration(root, eye)) continue;
    // A modal layer hides the rest of the page on purpose.
    barring ??= layers.barring();
    const parent = dom.parentOf(root) as Element;
    const isBehind = barring.some((layer) =>
      dom.contains(parent, layer) && !dom.contains(root, layer) && !dom.contains(layer, root)
    );
    if (!isBehind || barring.some((layer) => dom.contains(root, layer) || dom.contains(layer, root))) add(root);
  }
  return all;
}
