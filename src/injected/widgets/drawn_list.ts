import * as dom from "../dom/dom.ts";
import { ROW } from "../dom/table.ts";
import { isLigature } from "../naming/icons.ts";
import { renderedText, seenText } from "../dom/text.ts";
import * as visibility from "../dom/visibility.ts";
import { drawnAs, DrawnControls } from "./drawn_control.ts";
import { controlledBy, describe, type DrawnOption, MENU_ITEM, OPTION, stateOf, sublistOf } from "./option.ts";

// Drop-down lists that pages draw themselves.

export interface Choices {
  options: DrawnOption[];
  /** The field that filters the options. */
  filter?: Element;
  /** What the widget shows as chosen. */
  shown: string;
  /** The same, piece by piece, without what is typed in the field. */
  chips: string[];
  /** A `list` shows its options all the time. A `box` opens them, and shows the choice. A `button` need not show it. */
  form: "list" | "box" | "button";
  connected: boolean;
  expanded: boolean;
  /** Custom elements that may be options, though no attribute says so. */
  unread: Element[];
}

const OPENER = "[role=combobox],[aria-haspopup],[role=listbox]";
const FILTER = ":is(input:not([type]),[type=text],[type=search],textarea):read-write";
const GRID = "[role=grid],[role=treegrid]";
const STANDING = `[role=listbox],[role=tree],[role=tablist],${GRID}`;
const EDITOR = "iframe,textarea,[contenteditable]";
const MOST_OPTIONS = 1000;
/** What was shown before the list was opened, to tell a list that has no roles by. */
let before = new WeakSet<Element>();
let floatedBefore = new Set<string>();
/** Whether only its looks make the widget a list. The page may draw it anew as it opens. */
let isDrawn = false;
let besideBefore: string[] = [];
let left: HTMLElement | undefined;

const where = (test: (it: Element) => boolean, root?: Node): Element[] => [...dom.elements(root).filter(test)];
const everywhere = (selector: string, root?: Node): Element[] => where((it) => dom.is(it, selector), root);

function isItem(it: Element): boolean {
  if (dom.is(it, "li,[data-value]")) return true;
  if (dom.isCustom(it) && /-(item|option)$/.test(it.localName)) return true;
  return dom.is(it, ":is(a,button)[class*=item i]:not(li *)") ||
    (dom.is(it, "[class*=option i]") && dom.startsPointer(it));
}
const isInItem = (it: Element): boolean => {
  const root = it.getRootNode();
  return root instanceof ShadowRoot && isItem(root.host);
};
const plainItems = (): Element[] =>
  where((it) => isItem(it) && !isInItem(it) && !it.querySelector("li,input") && dom.takesRoom(it));

const isPlain = (it: Element): boolean => !dom.is(it, dom.CONTROL);
const isInLayer = (it: Element): boolean => dom.ancestry(it).some(dom.isOutOfFlow);
/** What can be clicked in a popup. It is known by its text, as a page that is drawn anew keeps no node. */
const floatingItems = (): Element[] =>
  where((it) => dom.startsPointer(it) && /[\p{L}\p{N}]/u.test(it.textContent) && dom.takesRoom(it) && isInLayer(it));

/** The box that holds a widget's field and what it shows as chosen, but no other field. */
function frameOf(widget: Element): Element {
  if (drawnAs(widget)) return widget;
  const others = (outer: Element): boolean =>
    everywhere("input:not([type=hidden]),textarea,[role=combobox]", outer).some((it) =>
      dom.takesRoom(it) && !it.contains(widget) && !widget.contains(it)
    );
  const isCompact = (outer: Element): boolean =>
    outer !== document.body && outer.getBoundingClientRect().height < 130 && !others(outer);
  return [...dom.ancestry(widget).take(4)].findLast((outer) => outer === widget || isCompact(outer)) as Element;
}

function linked(widget: Element): Element[] {
  const named = [widget, ...widget.querySelectorAll("[aria-controls],[aria-owns]")].flatMap(controlledBy);
  const menu = dom.is(widget, "[role=menuitem],[role=treeitem]") && sublistOf(widget);
  return menu ? [...named, menu] : named;
}

const rowsOf = (grid: Element): Element[] =>
  everywhere(ROW, grid).filter((row) => row.querySelector("td,[role=gridcell]"));

function optionsIn(list: Element): Element[] {
  if (dom.is(list, GRID)) return rowsOf(list);
  return everywhere(dom.is(list, "[role=tablist]") ? "[role=tab]" : OPTION, list);
}

/** The widget that is drawn in the place of a hidden native field. */
export function drawnFor(select: Element): Element | undefined {
  const { width, height } = select.getBoundingClientRect();
  const { opacity, pointerEvents } = getComputedStyle(select);
  // A transparent select that takes the pointer is meant to be used, whatever is drawn under it.
  const isShunned = select.ariaHidden === "true" ||
    (opacity === "0" && (pointerEvents === "none" || select.getAttribute("tabindex") === "-1"));
  if (width > 2 && height > 2 && select.checkVisibility({ visibilityProperty: true }) && !isShunned) return undefined;
  const beside = [select.nextElementSibling, select.previousElementSibling, select.parentElement?.nextElementSibling]
    .filter((it): it is Element => !!it && it.localName !== "label" && dom.takesRoom(it));
  const around = dom.ancestry(select).drop(1).take(2).filter((it) => dom.is(it, OPENER));
  const opener = [...around, ...beside.flatMap((it) => everywhere(OPENER, it))].find(dom.takesRoom);
  if (select.localName === "textarea") return beside.find((it) => it.querySelector(EDITOR));
  return opener ?? beside.find((it) => /select|dropdown|chosen|choice|combo/i.test(it.getAttribute("class") ?? ""));
}

export const fieldIn = (widget: Element): Element | undefined => everywhere(FILTER, widget).find(dom.takesRoom);

/** Older widgets close their list by clipping it away, or by moving it far to the left. */
const isPutAway = (item: Element): boolean => visibility.of(item) === "unseen";

/** Whether an item is drawn inside the combobox itself, or just before its field, as what is chosen is. */
function isChip(item: Element, field: Element | undefined): boolean {
  const precedes = field && item.parentElement?.contains(field) &&
    item.compareDocumentPosition(field) === Node.DOCUMENT_POSITION_FOLLOWING;
  if (precedes && !dom.is(item, OPTION)) return true;
  const { top, bottom } = item.getBoundingClientRect();
  const line = field?.ariaExpanded === "false" && field.getBoundingClientRect();
  if (line && top < line.bottom - 2 && bottom > line.top + 2 && dom.contains(frameOf(field), item)) return true;
  const box = dom.closest(item, "[role=combobox],[aria-haspopup=listbox]")?.getBoundingClientRect();
  if (!box || top < box.top || bottom > box.bottom) return false;
  return !dom.is(item, OPTION) || [...item.parentElement?.children ?? []].every((it) => it.ariaSelected === "true");
}

/** The options that a widget shows now. */
function offers(widget: Element): Element[] {
  const field = widget instanceof HTMLInputElement ? widget : fieldIn(widget);
  const isOffered = (it: Element): boolean =>
    it !== widget && dom.takesRoom(it) && !isChip(it, field) && !isPutAway(it);
  const fresh = (elements: Element[]): Element[] => elements.filter((it) => !before.has(it) && isOffered(it));
  const entries = new DrawnControls().entriesOf(widget).filter(isOffered);
  if (entries.length > 0) return entries;
  const own = (dom.is(widget, "[role=tablist]") ? [widget] : [widget, ...linked(widget)]).flatMap(optionsIn)
    .filter(isOffered);
  // A submenu is often drawn at the end of the page.
  if (own.some((it) => dom.is(it, MENU_ITEM))) return [...new Set([...own, ...fresh(everywhere(MENU_ITEM))])];
  if (own.length > 0) return [...new Set(own)];
  const withRoles = fresh(everywhere(OPTION));
  if (withRoles.length > 0) return withRoles;
  const floating = isDrawn ? floatingItems().filter((it) => !floatedBefore.has(it.textContent) && isOffered(it)) : [];
  // A picker has buttons too, to close it or to narrow it.
  if (floating.length > 0) return floating.some(isPlain) ? floating.filter(isPlain) : floating;
  const rows = widget.ariaHasPopup === "grid" ? fresh(everywhere(GRID)).flatMap(rowsOf).filter(isOffered) : [];
  return rows.length > 0 ? rows : fresh(plainItems());
}

const roleless = (root?: Element): Element[] =>
  where((it) => dom.isCustom(it) && !it.role && !!it.textContent.trim() && dom.takesRoom(it), root);

function unread(widget: Element): Element[] {
  const own = [widget, ...linked(widget)].flatMap(roleless);
  return [...new Set([...own, ...roleless().filter((it) => !before.has(it))])].slice(0, MOST_OPTIONS);
}

/** The hidden native select that a widget is drawn for, which knows best what is chosen. */
export function nativeFor(widget: Element): Element | undefined {
  const outer = [...dom.ancestry(widget).take(7)].at(-1);
  return [...outer?.querySelectorAll("select") ?? []].find((select) => {
    const drawn = drawnFor(select);
    return drawn && (drawn.contains(widget) || widget.contains(drawn));
  });
}

/** Leaves a widget whose list stays open, where it would lie over the next field. Says whether it was open. */
export function leave(widget: Element): boolean {
  const focus = dom.focused();
  const expanded = dom.closest(widget, "[role=combobox]")?.ariaExpanded;
  const isOpen = expanded
    ? expanded === "true"
    : !dom.is(widget, `${STANDING},[role=menubar]`) && offers(widget).length > 0;
  left = isOpen && focus instanceof HTMLElement && focus !== document.body ? focus : undefined;
  if (left && (dom.contains(frameOf(widget), left) || (expanded && dom.is(left, OPTION)))) left.blur();
  return left !== undefined;
}

/** Focuses a widget that is still open, if Escape could close nothing but its list. Says whether it did. */
export function readyForEscape(widget: Element): boolean {
  const isLayer = (it: Element): boolean => dom.is(it, "dialog,[popover],[role$=dialog]") || dom.isOutOfFlow(it);
  const isShutOut = (it: Element): boolean => dom.closest(it, "[aria-hidden=true],[inert]") !== null;
  // A list that has shut out the dialog around its widget is the top layer.
  const isOnTop = left?.isConnected && isShutOut(widget) && !isShutOut(left) && offers(widget).length > 0;
  if (widget.ariaExpanded !== "true" || (!isOnTop && dom.ancestry(frameOf(widget)).some(isLayer))) return false;
  // A list that had the focus takes the key itself.
  (left?.isConnected ? left : widget as HTMLElement).focus({ preventScroll: true });
  return true;
}

/** Whether something but closing may apply a choice: a button of the list, or a field that would show it if it had. */
export function mayNeedApplying(widget: Element): boolean {
  if (widget instanceof HTMLInputElement) return true;
  const [option] = offers(widget);
  const lists = [
    ...linked(widget),
    ...option ? dom.ancestry(option).drop(1).take(3).filter((it) => !it.contains(widget) || it === widget) : [],
  ];
  return lists.some((it) => everywhere("button:not([role]),[role=button],[type=submit]", it).some(dom.takesRoom));
}

/** The buttons of a modal dialog that a widget offers an option in. There, a choice counts once it is confirmed. */
export function confirmers(widget: Element, option: Element): Element[] {
  const dialog = dom.ancestry(option).find((it) => dom.is(it, "dialog:modal,[aria-modal=true]"));
  if (!dialog || dom.contains(dialog, widget)) return [];
  return everywhere("button:not([role]),[role=button]", dialog).filter(dom.takesRoom).slice(-3);
}

/** The texts that are seen near a widget, outside it and its list. */
function beside(widget: Element): string[] {
  const around = [...dom.ancestry(widget).take(4)].findLast((it) => dom.size(it, MOST_OPTIONS) < MOST_OPTIONS) ??
    widget;
  const floats = (option: Element): boolean =>
    dom.ancestry(option).some((it) => !dom.contains(it, widget) && dom.isOutOfFlow(it));
  const lists = [widget, ...linked(widget), ...offers(widget).filter(floats)];
  const eye = new visibility.VisibilityCache();
  return [...dom.elements(around)].filter((it) =>
    !dom.closest(it, `${OPTION},[role=alert]`) && !lists.some((list) => dom.contains(list, it))
  ).flatMap((it) =>
    [...it.childNodes].filter((node) => node instanceof Text && dom.takesRoom(node) && visibility.isShown(eye.of(node)))
  )
    .map((node) => dom.squash(node.textContent)).filter(Boolean);
}

/** Those that have come since the widget was opened, as in a list of what is chosen. */
export function newBeside(widget: Element): string[] {
  const old = Map.groupBy(besideBefore, (text) => text);
  return beside(widget).filter((text) => !old.get(text)?.pop());
}

/** Notes what is on the page before a widget's list opens. Says whether it is open already. */
export function begin(widget: Element): boolean {
  const items = [...everywhere(`${OPTION},${GRID}`).filter(dom.takesRoom), ...plainItems(), ...roleless()];
  before = new WeakSet(items.filter((it) => !isPutAway(it)));
  isDrawn = drawnAs(widget) !== undefined;
  floatedBefore = new Set(isDrawn ? floatingItems().filter((it) => !isPutAway(it)).map((it) => it.textContent) : []);
  besideBefore = beside(widget);
  return widget.ariaExpanded === "true";
}

/** Leaves room under a menu bar. Scrolling once a menu is open would bring another item under the pointer. */
export function makeRoom(item: Element): void {
  const isInBar = dom.closest(item, "[role=menu],[role=menubar]")?.role === "menubar";
  if (isInBar && dom.boxOf(item).top > innerHeight / 2) item.scrollIntoView({ block: "center", behavior: "instant" });
}

/** Scrolls a list to its start, or on until `option` is at its top. Tells whether it moved. */
export function scrollList(option: Element, toStart: boolean): boolean {
  const pane = dom.ancestry(option).take(6).find((it) =>
    it !== document.body && it !== document.documentElement && it.scrollHeight > it.clientHeight + 1 &&
    getComputedStyle(it).overflowY !== "visible"
  );
  if (!pane) return false;
  const from = pane.scrollTop;
  const top = toStart ? -from : option.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  pane.scrollBy({ top, behavior: "instant" });
  return Math.abs(pane.scrollTop - from) >= 1;
}

function widgetFormOf(widget: Element): Choices["form"] {
  if (dom.is(widget, STANDING) && !widget.hasAttribute("aria-expanded")) return "list";
  return dom.is(widget, "input,[role=combobox],[role=listbox]") || drawnAs(widget) ? "box" : "button";
}

/** The options that an open branch leads to. A flat tree, or a submenu that is drawn elsewhere, has them after it. */
function beneath(branch: Element, options: Element[]): Element[] {
  const list = sublistOf(branch);
  return list ? options.filter((it) => dom.contains(list, it)) : options.slice(options.indexOf(branch) + 1);
}

/** What each option says of itself, also once its list has closed. Undefined for one that has left the page. */
export const statesOf = (options: Element[]): (boolean | undefined)[] =>
  options.map((it) => it.isConnected ? stateOf(it) : undefined);

/** `under` is the branch whose options are wanted. */
export function choices(widget: Element, under?: Element): Choices {
  const frame = frameOf(widget);
  const found = offers(widget);
  const focus = dom.focused();
  const filter = [widget, focus].find((it) => it && dom.is(it, FILTER));
  const offered = new Set<Node>(found);
  const eye = new visibility.VisibilityCache();
  const shownIn = (node: Node): string[] => {
    if (node instanceof Text) return dom.takesRoom(node) && !isLigature(node) ? [dom.squash(node.data)] : [];
    const isOffer = offered.has(node) ||
      (dom.isElement(node) && dom.is(node, "label,select,[aria-live]") && !dom.contains(node, widget));
    return isOffer ? [] : dom.childrenOf(node).flatMap(shownIn);
  };
  const chips = dom.closest(frame, "label") ? [] : shownIn(frame);
  const caption = renderedText(widget);
  const showsChoice = (): boolean => found.some((it) => renderedText(it) !== "" && caption.endsWith(renderedText(it)));
  const mayRun = widgetFormOf(widget) === "button" && widget.ariaHasPopup !== "listbox" && !showsChoice();
  return {
    filter,
    chips,
    expanded: widget.ariaExpanded === "true",
    unread: found.some((it) => it.role) ? [] : unread(widget),
    form: widgetFormOf(widget),
    connected: widget.isConnected,
    shown: dom.squash([widget instanceof HTMLInputElement ? widget.value : "", ...chips].join(" ")),
    options: (under ? beneath(under, found) : found).slice(0, MOST_OPTIONS).map((it) => describe(it, eye, mayRun)),
  };
}

export interface Chip {
  label: string;
  element: Element;
  /** What a person would press to take it out. */
  remover?: Element;
}

const REMOVING = /remove|delete|close|cancel|clear|dismiss|times|cross|(^|[^a-z])x(mark)?([^a-z]|$)/i;

/** An icon must say that it removes, as a caption may have a cog or an arrow beside it. */
const isRemover = (it: Element): boolean =>
  dom.is(it, "button,[role=button]") || /^[×✕✖]$/.test(dom.squash(it.textContent)) ||
  ["class", "aria-label", "title", "href", "data-icon", "data-testid"].some((name) =>
    REMOVING.test(it.getAttribute(name) ?? "")
  );

/** What a widget shows as chosen, each thing in a box of its own. `known` are the labels that it is known to hold. */
export function chipsOf(widget: Element, known: string[]): Chip[] {
  const offered = offers(widget);
  // The buttons in a standing list are its options' actions.
  if (widgetFormOf(widget) === "list" && offered.length > 0) return [];
  const labelOf = (it: Element): string => seenText(it).replace(/^[×✕✖]\s*|\s*[×✕✖]$/g, "");
  const chips = [...dom.elements(frameOf(widget)).drop(1).take(500)].flatMap((element): Chip[] => {
    const label = labelOf(element);
    const holdsField = element.querySelector("input:not([type=hidden]),select,textarea,[role=combobox]");
    if (!label || holdsField || dom.is(element, OPENER)) return [];
    if (offered.some((it) => it.contains(element) || element.contains(it))) return [];
    const remover = [...element.querySelectorAll("*")].find((it) =>
      dom.takesRoom(it) && labelOf(it) === "" && isRemover(it)
    );
    return remover || known.includes(label) ? [{ label, element, remover }] : [];
  });
  const innermost = (some: Chip[]): Chip[] =>
    some.filter((it) => !some.some((other) => other !== it && it.element.contains(other.element)));
  const removable = innermost(chips.filter(({ remover }) => remover));
  return [...removable, ...innermost(chips).filter(({ label }) => !removable.some((it) => it.label === label))];
}
