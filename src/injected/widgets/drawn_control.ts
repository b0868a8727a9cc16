import { remembered } from "../../base/remembered.ts";
import * as dom from "../dom/dom.ts";
import { iconClassOf, isIcon, ligatureOf, wordsIn } from "../naming/icons.ts";
import { isStyledAsNext, kindOf } from "../dom/likeness.ts";
import * as paint from "../dom/paint.ts";
import { Labels } from "../naming/seen_label.ts";
import { shapeOf } from "../naming/shapes.ts";
import { VisibilityCache } from "../dom/visibility.ts";
import { Toggles } from "./drawn_toggle.ts";

// Controls that have no role, and that a person knows by how they are drawn. Views and actions both ask here.

export interface Drawn {
  role: "switch" | "checkbox" | "radio" | "combobox" | "option";
  checked?: boolean | "mixed";
  value?: string;
  expanded?: boolean;
  selected?: boolean;
}

/** What is in one of these is a part of it, and what holds one is no control itself. */
const NATIVE = `${dom.CONTROL},[role=treeitem],[role=listbox],[aria-haspopup],[aria-pressed]`;
const PLAIN_BUTTON = "button:not([role],[aria-haspopup],[aria-pressed],[aria-checked])";
const ARROW = /[▾▼▿▽⌄˅∨⏷🞃▴▲⌃˄]\ufe0e?$/u;
const TALLEST_PX = 60;
const CAPTION_CHARS = 120;
const MOST_ENTRIES = 1000;

/** Whether the mark at a box's end is known to be a list's, and not a picture for its words. */
function pointsDown(box: Element): boolean {
  const names = dom.elements(box.lastElementChild ?? box).take(3).map((it) =>
    shapeOf(it) ?? ligatureOf(it) ?? iconClassOf(it)
  );
  return ARROW.test(box.textContent.trim()) || names.some((it) => /▼|down|caret$|expand|unfold/.test(it));
}

/** Whether it is the face of a native control, or lies beside the hidden one that keeps its state. */
function isFace(element: Element): boolean {
  const outer = dom.ancestry(element).take(8).find((it) => dom.is(it, NATIVE) || it.localName === "label");
  if (outer instanceof HTMLLabelElement) return outer.control !== null;
  if (outer && !(outer === element && dom.is(outer, PLAIN_BUTTON))) return true;
  const beside = [element.previousElementSibling, element.nextElementSibling];
  return !!element.querySelector(NATIVE) ||
    beside.some((it) => it?.matches("[type=checkbox],[type=radio]") && it.checkVisibility());
}

/** The longest run of like things with words in a panel, which may also have a title and a field to search in. */
function entriesIn(panel: Element, depth = 0): Element[] {
  const children = [...panel.children].slice(0, MOST_ENTRIES).filter((it) => it.textContent.trim());
  const runs = Map.groupBy(children, kindOf);
  const [longest = []] = [...runs.values()].sort((a, b) => b.length - a.length);
  // The chosen one may have a class of its own.
  const kin = children.filter((it) =>
    it.localName === longest[0]?.localName && dom.showsPointer(it) === dom.showsPointer(longest[0])
  );
  const isLast = depth === 2 || (kin.length > 1 && !kin.some((it) => it.querySelector("li"))) ||
    dom.showsPointer(kin[0]);
  const inner = isLast ? [] : children.flatMap((it) => entriesIn(it, depth + 1));
  return inner.length > kin.length ? inner : kin;
}

/** Reads drawn controls, each of them once. Make a new one when the document may have changed. */
export class DrawnControls {
  readonly #known = new Map<Element, Drawn | undefined>();
  readonly #entries = new Map<Element, Set<Element>>();
  readonly #toggles = new Toggles();
  readonly labels: Labels;

  constructor(readonly eye: VisibilityCache = new VisibilityCache()) {
    this.labels = new Labels(eye, (it) => this.#isField(it));
  }

  /** For finding labels. It asks for no label itself, so a box with an arrow counts. */
  #isField(element: Element): boolean {
    const style = getComputedStyle(element);
    if (!this.#mayBe(element, style)) return false;
    return this.#toggles.of(element, style) ? !isFace(element) : this.#hasArrow(element, style);
  }

  #mayBe(element: Element, { cursor }: CSSStyleDeclaration): boolean {
    const acts = cursor === "pointer" || element.hasAttribute("onclick") || element.localName === "button";
    if (!acts || !(element instanceof HTMLElement) || element.role || element.closest("a[href]")) return false;
    // The words in a clickable box are no control.
    const isWords = !element.firstElementChild && /\p{L}{2}/u.test(element.textContent) && !ligatureOf(element);
    if (isWords && dom.showsPointer(dom.parentOf(element))) return false;
    const { offsetHeight: height } = element;
    return height > 0 && height <= TALLEST_PX;
  }

  /** Whether a framed box ends in a small mark, as a closed list does. */
  #hasArrow(box: Element, style: CSSStyleDeclaration): boolean {
    const isFramed = parseFloat(style.borderBottomWidth) > 0 || paint.parse(style.backgroundColor)[3] > 0 ||
      style.boxShadow !== "none";
    if (!isFramed || box.childElementCount > 4 || box.textContent.trim().length > CAPTION_CHARS) return false;
    if (ARROW.test(box.textContent.trim())) return true;
    const last = box.lastElementChild;
    if (!last || last.nextSibling?.textContent?.trim()) return getComputedStyle(box, "::after").content !== "none";
    const ligature = ligatureOf(last.firstElementChild ?? last);
    if (ligature) return /down|expand|unfold|up$/.test(ligature);
    const icon = last.firstElementChild?.localName === "svg" ? last.firstElementChild : last;
    return box.childNodes.length > 1 && !last.textContent.trim() && isIcon(icon, getComputedStyle(icon));
  }

  /** The entries of the panel that follows a box, whether it is open or not. */
  #entriesAfter(box: Element): Set<Element> {
    return remembered(this.#entries, box, () => {
      const panel = box.nextElementSibling;
      return new Set(panel && !isStyledAsNext(box) && !dom.is(panel, NATIVE) ? entriesIn(panel) : []);
    });
  }

  #asList(box: Element, style: CSSStyleDeclaration): Drawn | undefined {
    const panel = box.nextElementSibling;
    const isPopup = !!panel?.firstElementChild && (dom.isOutOfFlow(panel) || !panel.checkVisibility());
    const hasArrow = this.#hasArrow(box, style);
    if (!hasArrow && !isPopup) return undefined;
    const value = wordsIn(box, this.eye, CAPTION_CHARS).replace(ARROW, "").trim();
    const entries = [...this.#entriesAfter(box)];
    const holdsValue = value !== "" && entries.length > 1 && entries.some((it) => this.#reads(it, value));
    const expanded = (isPopup || holdsValue) && !!entries[0] && this.eye.ofWhole(entries[0]) === "seen";
    if (holdsValue) return { role: "combobox", value, expanded };
    if (!hasArrow) return undefined;
    // Neither a menu of commands nor a section that folds has a label, or values for its entries.
    const hasValues = isPopup && entries.length > 0 && entries.every((it) => it.hasAttribute("data-value"));
    const isLabelled = (): boolean => (isPopup || pointsDown(box)) && this.labels.of(box, "field")?.isOwn === true;
    const folds = !!panel && !dom.isOutOfFlow(panel) && panel.querySelector(`p,${dom.CONTROL}`) !== null;
    return hasValues || (!folds && isLabelled()) ? { role: "combobox", value, expanded } : undefined;
  }

  /** Whether an entry, or its first line, is this text. A closed list has no layout to go by. */
  #reads(entry: Element, text: string): boolean {
    const plain = (it: Node): string => dom.squash(it.textContent?.replace(/[✓✔]/g, ""));
    return [entry, ...entry.childNodes].some((it) => plain(it) === text);
  }

  #asEntry(element: Element): Drawn | undefined {
    for (const panel of dom.ancestry(element).drop(1).take(3)) {
      const box = panel.previousElementSibling;
      const list = box && this.of(box);
      if (!box || list?.role !== "combobox" || !list.expanded) continue;
      if (!this.#entriesAfter(box).has(element) || dom.is(element, NATIVE) || element.querySelector(NATIVE)) return;
      // One with a drawn tick leaves that to be read.
      if (dom.elements(element).take(6).some((it) => this.#toggles.of(it, getComputedStyle(it)))) return;
      return { role: "option", selected: this.#reads(element, list.value ?? "") };
    }
  }

  #judge(element: Element, style: CSSStyleDeclaration): Drawn | undefined {
    if (!this.#mayBe(element, style)) return undefined;
    const drawn = this.#toggles.of(element, style) ?? this.#asList(element, style);
    return drawn && !isFace(element) ? drawn : undefined;
  }

  /** What an element is drawn as, if it is a field. */
  of(element: Element, style: CSSStyleDeclaration = getComputedStyle(element)): Drawn | undefined {
    return remembered(this.#known, element, () => this.#judge(element, style));
  }

  /** Whether an element may be an entry of a list that has been asked about. */
  isListed(element: Element): boolean {
    return this.#entries.size > 0 && this.#entries.values().some((entries) => entries.has(element));
  }

  /** The same as `of`, or an entry of an open list. The list must have been asked about, which spares asking of every element. */
  orEntry(element: Element, style: CSSStyleDeclaration, isAlone: boolean): Drawn | undefined {
    const isListed = isAlone || this.isListed(element);
    return (isListed && element.checkVisibility() ? this.#asEntry(element) : undefined) ?? this.of(element, style);
  }

  /** The entries that a drawn list shows now. */
  entriesOf(box: Element): Element[] {
    return this.of(box)?.expanded ? [...this.#entriesAfter(box)] : [];
  }
}

export const drawnAs = (element: Element): Drawn | undefined => new DrawnControls().of(element);
