import * as dom from "../dom/dom.ts";
import { iconClassOf, isSymbol, ligatureOf, tellingWords, wordsIn, wordsOnceShown } from "./icons.ts";
import * as paint from "../dom/paint.ts";
import { captionOf, inheritedLabel, isInHeaderRow, type Labelled } from "./seen_label.ts";
import { shapeOf } from "./shapes.ts";
import { CELL } from "../dom/table.ts";
import { DrawnControls } from "../widgets/drawn_control.ts";

// Names for controls that have none, or a poor one, from what a person would go by.

export interface FallbackName {
  /** Empty if there is none, or none better than Chrome's. */
  name: string;
  /** `text`: it is simply the element's own. `code`: it is from a class, an id or a file name, which nobody sees. */
  from: "text" | "page" | "code";
  visible: boolean;
  /** The placeholder that a label has outranked. */
  placeholder?: string;
}

type Name = Omit<FallbackName, "visible">;

const TYPED = "input,select,textarea,[contenteditable],[role=textbox]";
const HEX_COLOUR = /^#[\da-f]{6}$/i;
const NAME_CHARS = 200;
/** What is taller is no icon, and goes by its title as a field goes by its label. */
const BOX_PX = 60;
const MOST_PARTS = 8;
const MOST_SWATCHES = 200;

/** A tooltip this long is a remark, and no name. */
const REMARK_WORDS = 5;

/** Whether a list's label is only a copy of its tooltip, while the words on it are a title and none of its choices. */
function isLabelledByRemark(list: Element): boolean {
  const label = list.ariaLabel ?? "";
  if (list.role !== "combobox" || label.split(" ").length < REMARK_WORDS) return false;
  if (![...list.attributes].some(({ name, value }) => /title|tip/.test(name) && value === label)) return false;
  const caption = [...list.childNodes].map((it) => dom.squash(it.textContent)).find(Boolean);
  const choices = [...list.querySelectorAll("[role=option]")].map((it) => dom.squash(it.textContent));
  return !!caption && choices.length > 0 && !choices.includes(caption);
}

const isDeclared = (element: Element): boolean =>
  element.hasAttribute("aria-labelledby") || (!!element.ariaLabel?.trim() && !isLabelledByRemark(element));
/** Asking a field for its labels searches the document. */
const tiedLabels = (field: Element): Element[] => field.id || field.closest("label") ? dom.labelsOf(field) : [];
const holdsLigature = (element: Element): boolean => dom.elements(element).take(MOST_PARTS * 2).some(ligatureOf);

/** Letters in a small drawing are part of the picture. */
const showsSign = (element: Element, text: string): boolean =>
  isSymbol(text) || (text.length <= 3 && element.querySelector("svg text")?.textContent.trim() === text);

function fileName(url: string | null | undefined): string {
  return !url || /data:|blob:/.test(url) ? "" : tellingWords(/([^/#"]*?)(\.\w+)?(\?[^"#]*)?("\))?$/.exec(url)?.[1]);
}

/** An element and what it is drawn with. A button inside it has a name of its own, and another purpose. */
const partsOf = (element: Element): Element[] =>
  [...dom.elements(element).take(MOST_PARTS)].filter((part) => {
    const button = dom.closest(part, "button,[role=button]");
    return !button || dom.contains(button, element);
  });

const first = (parts: Element[], read: (part: Element) => string | null | undefined): string =>
  dom.squash(parts.values().map(read).find(Boolean));

const attribute = (parts: Element[], ...names: string[]): string =>
  first(parts, (part) => names.map((name) => part.getAttribute(name)).find(Boolean));

const titleOf = (parts: Element[]): string =>
  attribute(parts, "aria-label", "title", "alt", "data-placeholder", "data-tooltip", "data-tip", "data-title") ||
  attribute(parts, "data-original-title", "data-bs-original-title", "data-tooltip-content");

function pictureName(parts: Element[]): string {
  const sourceOf = (part: Element): string | null =>
    part.localName === "use" ? part.getAttribute("href") ?? part.getAttribute("xlink:href") : part.getAttribute("src");
  return tellingWords(attribute(parts, "data-icon")) || first(parts, (part) => fileName(sourceOf(part)));
}

function nameInCode(element: Element, parts: Element[]): string {
  const background = (part: Element): string | undefined =>
    /url\(.*?\)/.exec(getComputedStyle(part).backgroundImage + getComputedStyle(part).content)?.[0];
  return tellingWords(attribute(parts, "data-action")) || tellingWords(attribute(parts, "data-testid")) ||
    // An icon's name says more than those of the boxes around it.
    first(parts, iconClassOf) ||
    // A long list of classes is for styling, and says less than the drawing.
    first(parts, (part) => part.classList.length <= 2 ? tellingWords(part.getAttribute("class")) : "") ||
    first(parts, shapeOf) ||
    first(parts, (part) => tellingWords(part.getAttribute("class"))) ||
    first(parts, (part) => fileName(background(part))) ||
    tellingWords(element.id);
}

/** The one colour that an element shows, if it shows nothing else. */
function swatchColour(element: Element): paint.Colour | undefined {
  const face = element.childElementCount === 1 ? element.firstElementChild : undefined;
  if (element.textContent.trim().length > 1 || element.childElementCount > 1) return undefined;
  const colours = [face, element].map((it) => {
    const style = it && getComputedStyle(it);
    if (!style || style.backgroundImage !== "none" || it.localName === "svg") return undefined;
    return paint.parse(it instanceof SVGElement ? style.fill : style.backgroundColor);
  });
  return colours.find((it) => it && it[3] > 0.5);
}

/** A swatch is one of several plain boxes that differ in colour. Two of one colour's name are told apart by number. */
function swatchName(element: Element): string {
  const own = swatchColour(element);
  if (!own) return "";
  const isWrapped = element.parentElement?.childElementCount === 1;
  const family = (isWrapped ? element.parentElement : element)?.parentElement?.children ?? [];
  const kin = Iterator.from(family).take(MOST_SWATCHES).map((it) => isWrapped ? it.firstElementChild : it)
    .filter((it) => it?.localName === element.localName).map((it) => swatchColour(it as Element));
  const colours = new Map(kin.filter((it) => it !== undefined).map((it) => [paint.hexOf(it), paint.nameOf(it)]));
  // One button of a toolbar may be lit.
  if (colours.size < (element.firstElementChild ? 3 : 2)) return "";
  const name = paint.nameOf(own);
  return [...colours.values()].filter((it) => it === name).length > 1 ? `${name} ${paint.hexOf(own)}` : name;
}

/**
 * Whether Chrome's name for an element may be no name to a person: a placeholder, a symbol that has a title, or words
 * with an icon's ligature among them.
 */
export function mayBeMisnamed(element: Element): boolean {
  if (isDeclared(element)) return false;
  if (isLabelledByRemark(element)) return true;
  if (element.matches("input,textarea,select")) {
    const labels = tiedLabels(element);
    return labels.length > 0 ? labels.some(holdsLigature) : element.matches("[placeholder]:not([title])");
  }
  if (element.childElementCount > MOST_PARTS || element.matches(TYPED)) return false;
  const text = element.textContent.trim();
  if (HEX_COLOUR.test(element.getAttribute("title") ?? "")) return isSymbol(text);
  return text !== "" && ((showsSign(element, text) && titleOf(partsOf(element)) !== "") || holdsLigature(element));
}

/** Names elements. Make a new one when the document may have changed. */
export class Namer {
  constructor(readonly drawn: DrawnControls = new DrawnControls()) {}

  #kindOf(element: Element): Labelled | undefined {
    const role = this.drawn.of(element)?.role ?? element.role ?? element.getAttribute("type");
    if (role === "switch") return role;
    if (role === "checkbox" || role === "radio") return "tick";
    return role === "combobox" || dom.is(element, dom.ANY_FIELD) ? "field" : undefined;
  }

  /** `ownOnly`: the field has a placeholder, which a mere neighbour does not outrank. */
  #labelOf(field: Element, kind: Labelled, ownOnly: boolean): string {
    const { labels, eye } = this.drawn;
    const tied = dom.labelsOf(field).map((it) => wordsIn(it, eye)).join(" ").trim();
    const given = tied || inheritedLabel(field, eye) || labels.columnOf(field);
    if (given) return given;
    const isBox = kind === "tick" && !dom.is(field, "[type=radio],[role=radio]");
    if (isBox && isInHeaderRow(field)) return "Select all";
    if (isBox && labels.selectsRecord(field)) return "Select";
    const label = labels.of(field, kind);
    if (label && (label.isOwn || !ownOnly)) return label.text;
    return field.hasAttribute("contenteditable") ? captionOf(field) : "";
  }

  #ofField(field: Element, kind: Labelled): Name {
    const placeholder = dom.squash(field.getAttribute("placeholder"));
    const label = this.#labelOf(field, kind, placeholder !== "");
    if (label) {
      const isShown = placeholder !== "" && !(field as HTMLInputElement).value;
      // In a column, every row would say it.
      const isNews = placeholder.toLowerCase() !== label.toLowerCase() &&
        !this.drawn.labels.columnOf(field);
      return { name: label, from: "page", placeholder: isShown && isNews ? placeholder : undefined };
    }
    const parts = partsOf(field);
    const isCaptioned = isLabelledByRemark(field);
    const title = isCaptioned ? "" : placeholder || titleOf(parts);
    if (title) return { name: title, from: "page" };
    const drawn = this.drawn.of(field);
    const key = tellingWords(field.getAttribute("name") ?? (field.id || (drawn && field.parentElement?.id)));
    if (key && !isCaptioned) return { name: key, from: "code" };
    // Of a list only the caption, as it may open inside it.
    const caption = [...field.childNodes].values().map((it) => wordsIn(it, this.drawn.eye)).find(Boolean);
    const words = dom.is(field, `${TYPED},[role=listbox]`) ? "" : caption ?? wordsIn(field, this.drawn.eye);
    if (words && drawn?.role !== "switch") return { name: words, from: "text" };
    return { name: pictureName(parts) || nameInCode(field, parts), from: "code" };
  }

  #ofOther(element: Element): Name {
    const { labels, eye } = this.drawn;
    const parts = partsOf(element);
    const isPlain = eye.of(element) === "hidden" ||
      parts.some((it) => it.textContent === element.textContent && ligatureOf(it));
    const own = isPlain ? wordsOnceShown(element) : wordsIn(element, eye, NAME_CHARS);
    const words = own.replace(/^[✓✔]\s+|\s+[✓✔]$/g, "");
    if (!showsSign(element, words)) return { name: words, from: "text" };
    // An empty cell is empty, whatever its classes say.
    if (dom.is(element, CELL) && !element.firstElementChild) return { name: words, from: "text" };
    const title = titleOf(parts) || first(parts, ligatureOf) || swatchName(element);
    if (HEX_COLOUR.test(title)) return { name: `${paint.nameOf(paint.parse(title))} ${title}`, from: "page" };
    if (title || words) return title ? { name: title, from: "page" } : { name: words, from: "text" };
    const picture = pictureName(parts);
    const label = !picture && element.clientHeight > BOX_PX && labels.of(element, "field")?.text;
    if (label) return { name: label, from: "page" };
    const code = picture || nameInCode(element, parts);
    return code ? { name: code, from: "code" } : { name: labels.columnOf(element), from: "page" };
  }

  /** The name alone, for a search. */
  nameOf(element: Element): Name {
    // The label of a hidden check box stands for it.
    const control = element instanceof HTMLLabelElement && !wordsIn(element, this.drawn.eye) && element.control;
    const kind = this.#kindOf(control || element);
    const found = kind ? this.#ofField(control || element, kind) : this.#ofOther(element);
    return { ...found, name: found.name.slice(0, NAME_CHARS).toWellFormed() };
  }

  /** A name, which may be empty, and whether the element takes up any room. */
  describe(element: Element): FallbackName {
    const visible = this.drawn.eye.ofWhole(element) !== "unseen" && getComputedStyle(element).pointerEvents !== "none";
    return { ...this.nameOf(element), visible };
  }

  /** Whether a view may name a control itself, as Chrome does not. */
  needsName(element: Element): boolean {
    if (isDeclared(element) || element.matches("[type=submit],[type=hidden]")) return false;
    if (mayBeMisnamed(element) || this.drawn.of(element)) return true;
    if (element.matches("[title],[placeholder]")) return false;
    if (element.matches("input,select,textarea")) return !tiedLabels(element).some((it) => it.textContent.trim());
    if (dom.is(element, "[role=combobox],[role=textbox],[role=listbox],[contenteditable]")) return true;
    return !dom.isCustom(element) && !element.querySelector("img[alt]") &&
      !(element.childElementCount > 3 || /[\p{L}\p{N}]/u.test(element.textContent));
  }
}

const asked = new WeakSet<Element>();

/** Whether a view has had to ask for an element's name. Sending it unasked then saves a round trip. */
export const wasAsked = (element: Element): boolean => asked.has(element);

export function namesOf(elements: Element[]): FallbackName[] {
  const namer = new Namer();
  return elements.map((it) => {
    // Chrome's tree has nodes for what a style adds, too.
    if (!(it instanceof Element)) return { name: "", from: "code", visible: true };
    asked.add(it);
    return namer.describe(it);
  });
}
