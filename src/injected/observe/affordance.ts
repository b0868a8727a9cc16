import * as dom from "../dom/dom.ts";
import { iconClassOf, isIcon, isSymbol, ligatureOf } from "../naming/icons.ts";
import { isChip } from "../naming/seen_label.ts";
import { shapeOf } from "../naming/shapes.ts";
import { pointerOnHover, withOwnPointer } from "../dom/style_rules.ts";

// What a person can do with an element, where no role says so.

export interface Affordance {
  clickable?: boolean;
  /** Another control does for it: a column's grip that a grid repeats in every row, or the frame of a field's chips. */
  spare?: boolean;
  draggable?: boolean;
  dropZone?: boolean;
  /** It is the label of a native control that is not shown. */
  standsFor?: { role: string; checked: boolean; disabled: boolean };
}

const GRAB = /^(move|grab|grabbing|all-scroll)$/;
const STOP_CHARS = 80;
const OWN_PURPOSE = "[onclick],[title],[aria-label],[data-action],[tabindex]";
/** How far out from an icon the box that it is in is looked for. */
const BOX_LEVELS = 6;

/** A few words or a picture, with no role, that the keyboard stops at. */
function isTabStop(element: Element): boolean {
  if (element.getAttribute("tabindex") !== "0" || !dom.is(element, "div,span,li,svg,img")) return false;
  if (!/^(|none|presentation|generic)$/.test(element.role ?? "") || element.textContent.length > STOP_CHARS) {
    return false;
  }
  return element.textContent.trim() !== "" || dom.elements(element).some((it) => dom.is(it, "svg,img"));
}

/** Something with no control's role that opens a popup, or that the keyboard stops at as it does at a button. */
function isOperable(element: Element): boolean {
  if (element.hasAttribute("aria-expanded") && dom.is(element, "tr,[role=row]")) return true;
  if (element.role === "menu" && element.localName === "button") return true;
  const opens = !/^(false)?$/.test(element.ariaHasPopup ?? "");
  if (!opens && !isTabStop(element)) return false;
  if (dom.closest(element, dom.CONTROL) || element.querySelector(`${dom.CONTROL},[tabindex="0"]`)) return false;
  return opens || !dom.scrolls(element);
}

function standsFor({ control }: HTMLLabelElement): Affordance["standsFor"] {
  if (!(control instanceof HTMLInputElement) || !/^(checkbox|radio|file)$/.test(control.type)) return undefined;
  if (control.checkVisibility({ visibilityProperty: true }) && control.ariaHidden !== "true") return undefined;
  return {
    role: control.type === "file" ? "button" : control.type,
    checked: control.checked,
    disabled: control.disabled,
  };
}

function isSpareGrip(element: Element, cursor: string): boolean {
  if (element.firstChild || !/resiz/i.test(`${cursor} ${element.getAttribute("class")}`)) return false;
  // An icon that says "resize" is wider, and belongs to its row.
  return element.getBoundingClientRect().width <= 10 &&
    dom.closest(element, "[role=row],tr")?.querySelector("[role=gridcell],td") != null;
}

/** The box around a multi-select's chips and field. As a control, it would be named after its first chip. */
function isFrameOfChips(element: Element): boolean {
  if (element.childElementCount < 2 || !element.querySelector(":scope > input[role=combobox]")) return false;
  return [...element.children].some(isChip);
}

/** A press on a label, or on the track or the box that is drawn in it, goes to its field. */
function isFaceOfField(element: Element): boolean {
  const label = element.closest("label");
  if (!label?.control || !dom.isRendered(label.control)) return false;
  return label === element || (!element.textContent.trim() && !element.matches(OWN_PURPOSE));
}

/** An arrow says that its box opens, and a tick that it is chosen. */
const isSignOfBox = (icon: Element): boolean =>
  /▼|arrow|chevron|caret|angle|expand|tick|check/.test(shapeOf(icon) ?? ligatureOf(icon) ?? iconClassOf(icon));

/** An icon that words follow is a picture for them. One at the end, as a chip's cross is, may take its own clicks. */
function leads(icon: Element, box: Element): boolean {
  if (!box.contains(icon)) return false;
  const after = dom.rangeOf(box);
  after.setStartAfter(icon);
  return /[\p{L}\p{N}]/u.test(after.toString());
}

/** Judges elements in document order. Make a new one when the document may have changed. */
export class Affordances {
  readonly #hovered = pointerOnHover();
  readonly #pointing = withOwnPointer();
  readonly #cursors = new Map<Element | undefined, string>();
  /** The icons that are controls of their own. The shapes inside them are not. */
  readonly #icons = new Set<Element>();

  /** `isPart`: it will not be shown what is around the elements that it judges. */
  constructor(readonly isPart: boolean) {}

  #cursorOf(element: Element | undefined): string {
    return this.#cursors.get(element) ?? (element && this.isPart ? getComputedStyle(element).cursor : "auto");
  }

  /** Whether an icon in a clickable box is a control of its own, as a row's star is and a menu's picture is not. */
  #actsAlone(icon: Element, style: CSSStyleDeclaration): boolean {
    if (icon.childElementCount > 1 && icon.localName !== "svg") return false;
    const text = icon.textContent.trim();
    const isPicture = isIcon(icon, style);
    const holdsPicture = !text && !!icon.firstElementChild?.matches("svg,img,i");
    if (!isPicture && !holdsPicture && !(text && isSymbol(text))) return false;
    if (dom.closest(icon, `${dom.CONTROL},label,svg *`)) return false;
    const around = [...dom.ancestry(icon).drop(1).take(BOX_LEVELS).filter((it) => this.#cursorOf(it) === "pointer")];
    const box = around.find((it) => /[\p{L}\p{N}]/u.test(it.textContent.replace(text, "")));
    if (!box || around.some((it) => this.#icons.has(it))) return false;
    if (icon.matches("[onclick],[data-action]") || icon.matches(this.#pointing)) return true;
    if (!isPicture) return false;
    return icon.matches(OWN_PURPOSE) || (!isSignOfBox(icon) && !leads(icon, box));
  }

  #isClickable(element: Element, style: CSSStyleDeclaration): boolean {
    const points = style.cursor === "pointer";
    if (element.localName === "a" ? !points || element.hasAttribute("href") : !points && !this.#hovered.has(element)) {
      return false;
    }
    if (isFaceOfField(element)) return false;
    if (!points || this.#cursorOf(dom.parentOf(element)) !== "pointer") return !dom.is(element, dom.CONTROL);
    return this.#actsAlone(element, style) && !!this.#icons.add(element);
  }

  of(element: Element, style: CSSStyleDeclaration): Affordance {
    const { cursor } = style;
    if (cursor !== "auto") this.#cursors.set(element, cursor);
    const found: Affordance = {};
    if (this.#isClickable(element, style)) found.clickable = true;
    if (GRAB.test(cursor) && this.#cursorOf(dom.parentOf(element)) !== cursor) found.draggable = true;
    const mayBeFrame = found.clickable || cursor === "text";
    if (isSpareGrip(element, cursor) || (mayBeFrame && isFrameOfChips(element))) found.spare = true;
    if (element instanceof HTMLLabelElement) found.standsFor = standsFor(element);
    if (!element.hasAttributes()) return found;
    const isEditable = element.hasAttribute("contenteditable") && (element as HTMLElement).isContentEditable;
    if (!isEditable && isOperable(element)) found.clickable = true;
    if (element.getAttribute("draggable") === "true") found.draggable = true;
    if (element.hasAttribute("ondrop")) found.dropZone = true;
    return found;
  }
}
