import * as dom from "../dom/dom.ts";
import { ROW } from "../dom/table.ts";
import { wordsIn } from "../naming/icons.ts";
import { isText, renderedText, seenText } from "../dom/text.ts";
import type { VisibilityCache } from "../dom/visibility.ts";

// What one option of a drawn list, menu, tree or grid says of itself.

export interface DrawnOption {
  element: Element;
  /** Where to click. A row of a tree may take clicks only on its words. */
  face: Element;
  label: string;
  /** What else a caller may know it by, such as its name in a snapshot. */
  aliases: string[];
  value: string;
  /** Undefined if it does not say. */
  selected?: boolean;
  /** A `command` runs and keeps no state. A `setting` is ticked in a menu, and a `node` is in a tree. */
  kind: "option" | "command" | "setting" | "node";
  /** It can be chosen along with others. */
  multiple: boolean;
  disabled: boolean;
  /** For a setting: the menu, or the group in it, that it belongs to. */
  menu?: Element;
  /** Set if it leads to more options. `holds` are their labels, where the page has made them already. */
  branch?: { open: boolean; focusable: boolean; holds: string[] };
}

export const MENU_ITEM = "[role=menuitem],[role=menuitemradio],[role=menuitemcheckbox]";
export const OPTION = `[role=option],${MENU_ITEM},[role=treeitem]`;
const SUBLIST = "[role=menu],[role=group]";
/** A tick, a shortcut, a button or a branch's children are in an option, and no part of its label. */
const ASIDE = `[aria-hidden=true],kbd,button[aria-label],${SUBLIST},${OPTION}`;
const MARKS = /^[✓✔☑☐✅]\s*|\s*[✓✔☑☐✅▸▶►›]$/gu;
const MOST_HELD = 1000;

/** What an element says that it controls or owns. */
export function controlledBy(element: Element): Element[] {
  const ids = `${element.getAttribute("aria-controls") ?? ""} ${element.getAttribute("aria-owns") ?? ""}`.split(/\s+/);
  const root = element.getRootNode();
  if (!(root instanceof Document || root instanceof ShadowRoot)) return [];
  return ids.flatMap((id) => id && root.getElementById(id) || []);
}

/** The list that an item or a menu's button opens. */
export function sublistOf(item: Element): Element | undefined {
  const near = [...controlledBy(item), item.querySelector(SUBLIST), item.nextElementSibling];
  const opens = dom.is(item, "[aria-expanded],[aria-haspopup]:not([aria-haspopup=false])");
  return opens ? near.find((it): it is Element => !!it && dom.is(it, SUBLIST)) : undefined;
}

/** An option's own words. With no `eye`, those that it would show if its list were open. */
function wordsOf(node: Node, eye?: VisibilityCache): string {
  if (!dom.isElement(node)) return node instanceof Text ? node.data : "";
  if (!node.querySelector(ASIDE)) return eye ? ` ${seenText(node, eye)} ` : node.textContent;
  return dom.childrenOf(node).filter((it) => !dom.isElement(it) || !dom.is(it, ASIDE)).map((it) => wordsOf(it, eye))
    .join("");
}

const unmarked = (text: string): string => dom.squash(text).replace(MARKS, "");

/** Whether an option says that it is chosen. A tree of links calls its choice current. */
export function stateOf(option: Element): boolean | undefined {
  const states = ["checked", "selected"].flatMap((name) => dom.aria(option, name) ?? []);
  const box = option.querySelector(`:scope > [type=checkbox], :scope > :not(${SUBLIST}) > [type=checkbox]`);
  if (states.length > 0) return states[0] === "true";
  if (box instanceof HTMLInputElement) return box.checked;
  if (dom.is(option, "[role=treeitem][aria-current]:not([aria-current=false])")) return true;
  return (!option.role || option.role === "treeitem") && /\bselected\b/.test(option.getAttribute("class") ?? "") ||
    undefined;
}

function kindOf(option: Element): DrawnOption["kind"] {
  if (dom.is(option, "[role=menuitem]")) return "command";
  if (dom.is(option, MENU_ITEM)) return "setting";
  return dom.is(option, "[role=treeitem]") ? "node" : "option";
}

function branchOf(option: Element): DrawnOption["branch"] {
  const opens =
    "[role=treeitem][aria-expanded],[role=menuitem]:is([aria-expanded],[aria-haspopup=true],[aria-haspopup=menu])";
  if (!dom.is(option, opens)) return undefined;
  const list = sublistOf(option);
  const held = list ? [...dom.elements(list).filter((it) => dom.is(it, OPTION)).take(MOST_HELD)] : [];
  return {
    open: dom.aria(option, "expanded") === "true" ||
      (!option.hasAttribute("aria-expanded") && held.some(dom.takesRoom)),
    focusable: dom.is(option, "[tabindex],a[href],button"),
    holds: held.map((it) => unmarked(wordsOf(it)) || (it.ariaLabel ?? "")),
  };
}

function faceOf(item: Element): Element {
  const words = dom.squash(wordsOf(item));
  const holder = [...item.children].find((it) =>
    !dom.is(it, ASIDE) && dom.squash(it.textContent) === words && dom.takesRoom(it)
  );
  return words && holder ? faceOf(holder) : item;
}

/** The link or button that an item with no role is, or is made of. */
function controlOf(item: Element): Element | undefined {
  if (item.role) return undefined;
  return [item, ...item.children].find((it) => dom.is(it, "a,button") && renderedText(it) === renderedText(item));
}

/** An entry with no role often has a remark under its label, or beside it. */
function firstLineOf(entry: Element, eye: VisibilityCache): string | undefined {
  const parts = [...entry.children].filter((it) => unmarked(wordsIn(it, eye)));
  const [first] = parts;
  if (!first) return undefined;
  const isBox = getComputedStyle(first).display !== "inline" &&
    ![...first.childNodes].some((it) => isText(it) && it.data.trim());
  return (isBox && firstLineOf(first, eye)) || unmarked(wordsIn(first, eye));
}

/** `mayRun`: its list is no choice, so a link or a button in it is a command. */
export function describe(element: Element, eye: VisibilityCache, mayRun: boolean): DrawnOption {
  const control = mayRun ? controlOf(element) : undefined;
  const kind = control ? "command" : kindOf(element);
  const seen = wordsIn(element, eye, Infinity);
  const spoken = renderedText(element);
  const own = element.querySelector(ASIDE) ? wordsOf(element, eye) : seen;
  const firstCell = dom.is(element, ROW) && element.querySelector("td,th,[role$=cell],[role=rowheader]");
  const firstLine = element.role ? undefined : firstLineOf(element, eye);
  return {
    element,
    face: kind === "node" ? faceOf(element) : control ?? element,
    label: unmarked(own) || seen || spoken || (element.ariaLabel ?? ""),
    aliases: [seen, spoken, element.ariaLabel, firstCell && seenText(firstCell, eye), firstLine].filter((
      it,
    ): it is string => !!it),
    value: element.getAttribute("data-value") ?? element.getAttribute("value") ?? "",
    selected: stateOf(element),
    kind,
    disabled: [element, control].some((it) => it && dom.is(it, ":disabled,[aria-disabled=true],.disabled")),
    menu: kind === "setting" ? dom.closest(element, SUBLIST) ?? dom.parentOf(element) : undefined,
    multiple: dom.is(element, "[role=menuitemcheckbox]") ||
      dom.ancestry(element).take(20).some((it) => dom.is(it, "[aria-multiselectable=true]")),
    branch: branchOf(element),
  };
}
