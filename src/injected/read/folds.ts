import { Contrast } from "../dom/contrast.ts";
import * as dom from "../dom/dom.ts";
import { seenText } from "../dom/text.ts";
import { isShown, type VisibilityCache } from "../dom/visibility.ts";

// What a page keeps folded: text that is not seen, and that a control which is seen brings out in its place.

const POINTERS = ["aria-controls", "data-target", "data-bs-target", "data-tab", "href"];
const NAMES_A_PANEL = "[aria-controls],[data-target],[data-bs-target],[data-tab],a[href^='#']";
const MENU = "nav,[role=navigation],[role=menu],[role=menubar]";
const NO_TEXT = "script,style,template,noscript,option";
/** These open over the page or tell of a moment. A row has no place for a mark. */
const NO_PANEL = `${dom.DIALOG},${dom.LIVE},${NO_TEXT},[role=listbox],[popover],tr,td,th`;
const OPENS_NO_PANEL = "[aria-haspopup]:not([aria-haspopup=false]),[role=combobox],:disabled,[aria-disabled=true]," +
  "[data-toggle=modal],[data-bs-toggle=modal],[data-toggle=dropdown],[data-bs-toggle=dropdown]";
/** The classes of accordions and tabs that have no ARIA, such as `faq-answer` and MkDocs' `tabbed-block`. */
const ACCORDION = /accordion|collaps|faq|answer|toggle|spoiler/i;
const TABS = /(^|[^a-z])tab(s|bed|pane|panel|content)?($|[^a-z])/i;
const KINDS_OF_TAB = ["[role=tab]", "label", "button", "a[href^='#']", "li"];
const MOST_TABS = 100;
const QUESTION_CHARS = 300;
const LABEL_CHARS = 60;
const SMALLEST_FONT_PX = 3;
const FAR_PX = 999;

const classOf = (element: Element | null): string => element?.getAttribute("class") ?? "";

/** The controls of a document or a shadow root, by the ids that they name. */
function controlsById(root: ParentNode): Map<string, { control: Element }[]> {
  const named = [...root.querySelectorAll(NAMES_A_PANEL)].flatMap((control) => {
    const ids = POINTERS.map((name) => control.getAttribute(name)).find(Boolean) ?? "";
    return ids.replace(/^#/, "").split(" ").map((id) => ({ id, control }));
  });
  return Map.groupBy(named, ({ id }) => id);
}

export class Folds {
  readonly #controls = new Map<Node, ReturnType<typeof controlsById>>();
  /** Whether each element in a fold would be drawn once that is open. */
  readonly #drawn = new Map<Element, boolean>();
  readonly #contrast = new Contrast();

  constructor(private readonly eye: VisibilityCache) {}

  /** The name that a folded element goes by, which is empty if its control stands right before it. */
  nameOf(element: Element, isInFold: boolean): string | undefined {
    if (!this.#isClosed(element, isInFold) || element.matches(NO_PANEL) || element.closest(MENU)) return undefined;
    const floats = /fixed|absolute/.test(this.eye.styleOf(element).position);
    if (floats && element.role !== "tabpanel") return undefined;
    const isUsable = (it: Element): boolean =>
      !it.matches(OPENS_NO_PANEL) && (isInFold ? this.wouldShow(it) : isShown(this.eye.of(it)));
    const panels = [element, ...dom.ancestry(element).drop(1).take(2).filter((it) => this.#onlyWraps(it, element))];
    const control = panels.flatMap((it) => this.#controlsOf(it)).find(isUsable);
    if (!control) return element.getAttribute("hidden") === "until-found" ? "" : undefined;
    if (control.role !== "tab" && panels.some((it) => it.previousElementSibling?.contains(control))) return "";
    const name = isInFold ? dom.squash(control.textContent) : seenText(control, this.eye, LABEL_CHARS);
    return name.slice(0, LABEL_CHARS);
  }

  #isClosed(element: Element, isInFold: boolean): boolean {
    const style = this.eye.styleOf(element);
    const { display } = style;
    if (display === "none" || display === "inline") return display === "none";
    if (this.#turnsInvisible(element) || style.contentVisibility === "hidden") return true;
    if (style.overflowY === "visible" && style.opacity !== "0") return false;
    return isInFold ? style.maxHeight === "0px" : element.clientHeight <= 1 || this.eye.of(element) === "unseen";
  }

  /** A grid with a row of `0fr` shuts the box in it, and is what the control stands by. */
  #onlyWraps(outer: Element, closed: Element): boolean {
    const parent = closed.parentElement;
    return this.#isShutGrid(parent) && (outer === parent || outer.childElementCount === 1);
  }

  #isShutGrid(element: Element | null): boolean {
    if (!element || this.eye.styleOf(element).display !== "grid") return false;
    return /\b0fr/.test(String(element.computedStyleMap().get("grid-template-rows")));
  }

  #turnsInvisible(element: Element): boolean {
    const isVisible = (it: Element): boolean => this.eye.styleOf(it).visibility === "visible";
    return !isVisible(element) && isVisible(dom.parentOf(element) ?? element);
  }

  #controlsOf(panel: Element): Element[] {
    const root = panel.getRootNode() as Document | ShadowRoot;
    if (panel.id && !this.#controls.has(root)) this.#controls.set(root, controlsById(root));
    const labeller = root.getElementById(panel.getAttribute("aria-labelledby") ?? "");
    const labelling = labeller?.closest(dom.CONTROL) ?? labeller?.querySelector(dom.CONTROL);
    const named = (panel.id && this.#controls.get(root)?.get(panel.id)?.map(({ control }) => control)) || [];
    return [...named, labelling, this.#tabOf(panel), this.#openerBefore(panel), this.#labelBefore(panel)].filter((it) =>
      !!it
    );
  }

  /** The tab that has the panel's place among as many tabs as there are panels. */
  #tabOf(panel: Element): Element | undefined {
    const parent = panel.parentElement;
    const isPanel = panel.role === "tabpanel" || TABS.test(classOf(panel)) || TABS.test(classOf(parent));
    if (!parent || !isPanel || parent.childElementCount > MOST_TABS) return undefined;
    const isLike = (it: Element): boolean => it.localName === panel.localName && it.classList[0] === panel.classList[0];
    const panels = [...parent.children].filter(isLike);
    if (panels.length < 2) return undefined;
    for (const outer of dom.ancestry(parent).take(3)) {
      for (const kind of KINDS_OF_TAB) {
        const tabs = [...outer.querySelectorAll(kind)].filter((tab) => !panels.some((it) => it.contains(tab)));
        if (tabs.length === panels.length) return tabs[panels.indexOf(panel)];
      }
    }
  }

  #openerBefore(panel: Element): Element | undefined {
    const before = panel.previousElementSibling;
    if (!before || dom.squash(before.textContent).length > QUESTION_CHARS) return undefined;
    const closed = "[aria-expanded=false]:not([aria-controls])";
    const said = before.matches(closed) ? before : before.querySelector(closed);
    if (said) return said;
    const isAccordion = [panel, before, panel.parentElement].some((it) => ACCORDION.test(classOf(it)));
    const canBePressed = before.matches(`button,label,dt,${dom.HEADING}`) ||
      before.querySelector("button,a[href^='#']") || this.eye.styleOf(before).cursor === "pointer";
    return isAccordion && canBePressed ? before : undefined;
  }

  /** The label of a box that is there only to open the panel by a style. What follows a form's box is its message. */
  #labelBefore(panel: Element): Element | undefined {
    const before = panel.previousElementSibling;
    const near = [before, before?.previousElementSibling, before?.querySelector("label")];
    const label = near.find((it) => it instanceof HTMLLabelElement) as HTMLLabelElement | undefined;
    const box = label?.control ?? near[1];
    if (!box?.matches("input:is([type=checkbox],[type=radio]):not(:checked,:required,form *)")) return undefined;
    const isDrawn = box.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      box.clientWidth > 1 && this.eye.styleOf(box).position !== "absolute";
    return isDrawn ? undefined : label ?? before ?? undefined;
  }

  /** From now on, what is in it is judged as if it were open. */
  open(panel: Element): void {
    this.#drawn.set(panel, true);
  }

  wouldShow(element: Element | undefined): boolean {
    if (!element) return false;
    const isDrawn = this.#drawn.get(element) ?? (this.#looksDrawn(element) && this.wouldShow(dom.parentOf(element)));
    this.#drawn.set(element, isDrawn);
    return isDrawn;
  }

  /** It has no box yet, so only its style can tell. */
  #looksDrawn(element: Element): boolean {
    const style = this.eye.styleOf(element);
    const height = this.#isShutGrid(element.parentElement) ? "" : style.height;
    const isErased = style.clip !== "auto" || style.clipPath.startsWith("inset(50%") ||
      (style.overflow !== "visible" && [style.width, height, style.maxHeight].some((it) => /^[01]px/.test(it)));
    const isAway = [style.left, style.top, style.textIndent].some((it) => Math.abs(parseFloat(it)) > FAR_PX);
    const isVeiled = style.display === "none" || style.opacity === "0" ||
      this.#turnsInvisible(element);
    return !isVeiled && !isErased && !isAway && element.localName !== "noscript";
  }

  /** The same for the text directly in an element. */
  wouldBeLegible(holder: Element): boolean {
    const style = this.eye.styleOf(holder);
    return this.wouldShow(holder) && parseFloat(style.fontSize) >= SMALLEST_FONT_PX &&
      !this.#contrast.isLost(holder, style);
  }
}

/** Where a page keeps words that are no part of what it says. */
const NO_CONTENT = `${dom.DIALOG},${MENU},${NO_TEXT},head,header,footer,a,svg,select,textarea`;

/** The length of the text in an element that is not rendered, outside its menus, links and code. */
export function hiddenLength(root: Element): number {
  if (root.matches(NO_CONTENT)) return 0;
  const walker = document.createTreeWalker(
    root,
    NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
    (node) => dom.isElement(node) && node.matches(NO_CONTENT) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT,
  );
  let length = 0;
  for (let node; (node = walker.nextNode());) length += node.nodeValue?.trim().length ?? 0;
  return length;
}
