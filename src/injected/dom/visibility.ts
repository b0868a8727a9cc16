import * as clipping from "./clipping.ts";
import { Contrast } from "./contrast.ts";
import { Covering } from "./covering.ts";
import * as dom from "./dom.ts";
import { changedOnHover } from "./style_rules.ts";
import { editorOf, knownEditor } from "../widgets/editor.ts";

// What a person can see: the one definition that snapshots, diffs, reads, queries and waits share.

/**
 * `seen`: it is on screen, or scrolling brings it there. `coming`: it is transparent, and set to fade in.
 * `hidden`: it is worth a line, marked so, as the pointer or the page may bring it out. `unseen`: it is left out.
 */
export type Visibility = "seen" | "coming" | "hidden" | "unseen";

interface Standing {
  style: CSSStyleDeclaration;
  /** By its own transparency and that of those around it. */
  fading: Visibility;
  /** A clip or a scale, its own or of those around it, leaves nothing. */
  erased: boolean;
  /** It is on a face that is turned away. */
  turned?: boolean;
  /** By where its box lies. */
  place: Visibility;
  /** What its content is seen through: in the flow, placed absolutely, and fixed if that is not the screen. */
  flow: clipping.Aperture;
  absolute: clipping.Aperture;
  fixed?: clipping.Aperture;
  /** Chrome has not laid it out, as it is far from the screen. Measuring it would make it. */
  skipped?: boolean;
}

const ORDER: Visibility[] = ["seen", "coming", "hidden", "unseen"];
const FAINT = 0.04;
const SMALLEST_FONT_PX = 3;
/** Pages fade a part in once it is well inside the screen. */
const REVEALED_ABOVE = 0.7;
const MESSAGE_CHARS = 160;
const SENDER = `button,[role=button],${dom.FIELD}`;
/** How far a row's action may be from its row, and how many a row has. More make a menu. */
const ACTION_DEPTH = 6;
const MOST_ACTIONS = 8;

const worst = (a: Visibility, b: Visibility): Visibility => ORDER.indexOf(a) > ORDER.indexOf(b) ? a : b;
export const isShown = (visibility: Visibility): boolean => visibility === "seen" || visibility === "coming";

function placeOf(box: clipping.Edges, { reach, shown }: clipping.Aperture): Visibility {
  if (!clipping.touches(box, reach)) return "unseen";
  return clipping.touches(box, shown) ? "seen" : "hidden";
}

const isTransformed = (style: CSSStyleDeclaration): boolean => style.transform !== "none" || style.translate !== "none";

/** A few words with no heading or picture, as a message is and a section is not. */
const isRemark = (element: Element): boolean =>
  !element.matches(`section,article,li,figure,img,${dom.HEADING}`) && !element.querySelector(`img,${dom.HEADING}`) &&
  /\S/.test(element.textContent) && dom.squash(element.textContent).length <= MESSAGE_CHARS;

/** Transparent text in a form, or next to a visible button or field, is more likely a message that waits for input. */
function isByControl(element: Element): boolean {
  const { previousElementSibling: before, nextElementSibling: after } = element;
  return element.closest("form") !== null || [before, after].some((it) => {
    const control = it?.matches(SENDER) ? it : it?.querySelector(SENDER);
    return control?.checkVisibility({ opacityProperty: true });
  });
}

function fadingOf(element: Element, style: CSSStyleDeclaration, box: DOMRect, position: string): Visibility {
  if (Number(style.opacity) > FAINT && !style.filter.includes("opacity(0)")) return "seen";
  const isFadingIn = element.getAnimations().some(({ playState, effect }) =>
    playState === "running" && effect instanceof KeyframeEffect && Number(effect.getKeyframes().at(-1)?.opacity) > FAINT
  );
  if (isFadingIn || dom.is(element, "html,body")) return "coming";
  const isAway = box.top > innerHeight * REVEALED_ABOVE || box.bottom < 0;
  if (!isAway || /fixed|absolute/.test(position) || dom.is(element, `${dom.CONTROL},${dom.LIVE},${dom.DIALOG}`)) {
    return "unseen";
  }
  const hasTransition = /all|opacity/.test(style.transitionProperty) && /[1-9]/.test(style.transitionDuration);
  const fades = hasTransition || style.transform !== "none" || style.animationName !== "none" ||
    style.willChange.includes("opacity");
  const doubtful = box.top > innerHeight ? "hidden" : "unseen";
  if (!isRemark(element)) return fades ? "coming" : doubtful;
  if (isByControl(element)) return "unseen";
  // Text that fades in on scrolling is shifted from its place until then, or has siblings of the same class.
  const isOneOfSeveral = [element.previousElementSibling, element.nextElementSibling]
    .some((it) => it?.className === element.className && it.className !== "" && it.localName === element.localName);
  const isSetOff = isTransformed(style);
  const canScroll = dom.ancestry(element).some((it) => it.scrollHeight > innerHeight && it.clientHeight <= innerHeight);
  return fades && canScroll && (isSetOff || isOneOfSeveral) ? "coming" : doubtful;
}

/** Whether an element stands in one of several like entries: a row, an item or a card. */
function isInRecord(element: Element): boolean {
  const isLike = (it: Element, other: Element | null): boolean =>
    other?.localName === it.localName && other.classList[0] === it.classList[0];
  const isRecord = (it: Element): boolean =>
    dom.is(it, dom.ROW) || isLike(it, it.previousElementSibling) || isLike(it, it.nextElementSibling);
  return !dom.closest(element, "nav,[role=navigation],[role=menubar],[role=menu]") &&
    dom.ancestry(element).drop(1).take(ACTION_DEPTH).some(isRecord);
}

/** Text that a style puts before or after an element, whether or not it is seen. */
export function generatedText({ content }: CSSStyleDeclaration): string {
  if (!content.includes('"')) return "";
  const [drawn = ""] = content.replace(/\w+\("[^"]*"\)/g, "").split(/(?<="|^) ?\/ (?=")/);
  return [...drawn.matchAll(/"((?:[^"\\]|\\.)*)"/g)].map(([, text = ""]) =>
    text.replace(/\\(?:([\da-f]{1,6}) ?|(.))/g, (_, code, plain) => plain ?? String.fromCodePoint(parseInt(code, 16)))
  ).join("").replace(/\p{Co}/gu, "");
}

/** `style` is that of the `::before` or `::after` of an element that is shown. */
function isGeneratedSeen(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display === "none" || style.visibility !== "visible") return false;
  const isLegible = Number(style.opacity) > FAINT && parseFloat(style.fontSize) >= SMALLEST_FONT_PX;
  if (!isLegible || new Contrast().isLost(element, style)) return false;
  const isPutAway = style.position === "absolute" && /^(-\d{4}|1px)/.test(style.left);
  return !isPutAway && !style.transform.startsWith("matrix(0, 0, 0, 0");
}

/** Judges nodes, each of them once. Make a new one when the document may have changed. */
export class VisibilityCache {
  readonly #standings = new Map<Element, Standing>();
  readonly #inks = new Map<Element, boolean>();
  readonly #contrast = new Contrast();
  readonly #styles = new Map<Element, CSSStyleDeclaration>();
  readonly #covering = new Covering((it) => this.styleOf(it), (it) => this.#plainly(it) === "seen");
  #onHover: ReturnType<typeof changedOnHover> | undefined;

  /** Making the object costs more than reading from it. */
  styleOf(element: Element): CSSStyleDeclaration {
    let style = this.#styles.get(element);
    if (!style) this.#styles.set(element, style = getComputedStyle(element));
    return style;
  }

  #standingOf(element: Element): Standing {
    let standing = this.#standings.get(element);
    if (standing) return standing;
    // From the outside in, as a document can be deeper than the stack.
    const unknown: Element[] = [];
    for (const outer of dom.ancestry(element)) {
      if ((standing = this.#standings.get(outer))) break;
      unknown.push(outer);
    }
    for (const outer of unknown.reverse()) this.#standings.set(outer, standing = this.#measure(outer, standing));
    return standing as Standing;
  }

  #measure(element: Element, parent: Standing | undefined): Standing {
    const style = this.styleOf(element);
    const page = parent ? undefined : clipping.ofPage();
    let outer = parent ??
      { style, fading: "seen", erased: false, place: "seen", flow: page, absolute: page } as Standing;
    if (!element.checkVisibility({ contentVisibilityAuto: true })) {
      const skipped = element.checkVisibility();
      // Chrome works out the style of what is not rendered only when it is read, which costs.
      if (outer.erased) return { ...outer, style, skipped };
      // An option has no box, and is shown by its list.
      const passes = skipped || style.display === "contents" ||
        (style.display !== "none" && dom.is(element, "select *,map,area,canvas *"));
      return { ...outer, style, skipped, erased: !passes };
    }
    const { position } = style;
    const placed = position === "absolute" || position === "fixed";
    if (placed && element.matches(":modal,:popover-open")) {
      outer = { style, fading: "seen", erased: false, place: "seen", flow: clipping.OPEN, absolute: clipping.OPEN };
    }
    const box = element.getBoundingClientRect();
    const inherited = placed ? outer.absolute : outer.flow;
    const through = position === "fixed" ? outer.fixed ?? clipping.ofFixed(box) : inherited;
    const clips = style.overflow !== "visible" && parent && !/^(inline|table-row.*)$/.test(style.display) &&
      element !== document.body;
    const flow = clips ? clipping.ofBox(element, style, box, through) : through;
    const isOwnAperture = (flow !== outer.absolute || flow !== outer.fixed) && flow !== clipping.OPEN;
    const holdsFixed = isOwnAperture && element.firstElementChild &&
      (isTransformed(style) || style.willChange.includes("transform"));
    return {
      style,
      fading: outer.fading === "unseen" ? "unseen" : worst(outer.fading, fadingOf(element, style, box, position)),
      erased: outer.erased || clipping.isClippedAway(element, style, box, placed),
      turned: clipping.isTurnedAway(element, style, outer.style) ?? outer.turned,
      place: flow.reach.left === Infinity && element.localName !== "hr" ? "unseen" : placeOf(box, through),
      flow,
      absolute: position !== "static" || holdsFixed ? flow : outer.absolute,
      fixed: holdsFixed ? flow : outer.fixed,
    };
  }

  #plainly(element: Element): Visibility {
    const { style, fading, erased, turned, place } = this.#standingOf(element);
    return erased || turned || style.visibility !== "visible" ? "unseen" : worst(fading, place);
  }

  /** A control that is not seen may still be how a person uses the page. */
  #ofControl(control: Element, plainly: Visibility): Visibility {
    const { style, place, erased, turned } = this.#standingOf(control);
    if (turned || !control.checkVisibility() || style.visibility !== "visible") return "unseen";
    const [parent, grandparent] = dom.ancestry(control).drop(1);
    const isIn = (it: Element | undefined): boolean => !!it && isShown(this.#plainly(it));
    const { width, height } = control.getBoundingClientRect();
    if (dom.is(control, "input,select,textarea,[role=textbox]")) {
      // Widgets draw over a native field, or keep it in a speck of a box.
      const isWrapped = !!parent && parent.clientWidth <= 5 && isIn(grandparent);
      const isDrawnOver =
        dom.is(control, "select,[type=checkbox],[type=radio],[type=file],[type=range],[role=combobox]") ||
        place === "seen" || width <= 5;
      if (isWrapped || (isIn(parent) && isDrawnOver)) return "seen";
      if (this.#standingOf(control).fading !== "unseen" && editorOf(control)) return "seen";
      if (isIn(parent) || dom.focused() === control) return "hidden";
    } else if (width <= 2 && height <= 2 && isIn(parent) && control.localName !== "a") return "hidden";
    // A row's buttons often come out under the pointer.
    return !erased && place !== "unseen" && style.pointerEvents !== "none" ? "hidden" : plainly;
  }

  /** Whether it is a row's action, which a style brings out while the pointer is on the row. */
  #awaitsPointer(control: Element): boolean {
    if (!dom.is(control, dom.CONTROL)) return false;
    const { displayed, revealed } = this.#onHover ??= changedOnHover();
    const around = [...dom.ancestry(control).take(ACTION_DEPTH)];
    if (!around.some((outer) => outer.matches(`${displayed},${revealed}`))) return false;
    for (const outer of around) {
      const isDisplayed = this.#standingOf(outer).style.display !== "none";
      // No `:hover` rule displays it, so the pointer would not bring it out.
      if (!isDisplayed && !outer.matches(displayed)) return false;
      const parent = dom.parentOf(outer);
      if (!parent || !isShown(this.#plainly(parent))) continue;
      const comesOut = !isDisplayed || outer.matches(revealed) || control.matches(revealed);
      return comesOut && !dom.is(outer, "ul,ol") && isInRecord(outer) &&
        outer.querySelectorAll(dom.CONTROL).length <= MOST_ACTIONS;
    }
    return false;
  }

  #asItIs(element: Element): Visibility {
    const plainly = this.#plainly(element);
    if (!dom.is(element, dom.CONTROL)) return plainly;
    if (!isShown(plainly)) return this.#ofControl(element, plainly);
    // Widgets draw over a native field.
    return !dom.is(element, dom.ANY_FIELD) && this.#isCovered(element) ? "hidden" : plainly;
  }

  #isCovered(element: Element): boolean {
    return !this.#standingOf(element).skipped && this.#covering.hides(element, element);
  }

  /** For an element, by its box. For text, also by its size, its colour and what lies over it. */
  of(node: Node): Visibility {
    if (dom.isElement(node)) {
      const visibility = this.#asItIs(node);
      return visibility === "unseen" && this.#awaitsPointer(node) ? "hidden" : visibility;
    }
    const holder = dom.parentOf(node);
    if (!holder) return "unseen";
    const { style, flow, skipped } = this.#standingOf(holder);
    const plainly = this.#plainly(holder);
    if (plainly === "unseen" || skipped) return plainly;
    if (!this.#inks.has(holder)) this.#inks.set(holder, this.#isInked(holder, style));
    if (!this.#inks.get(holder) || this.#covering.hides(node, holder)) return "unseen";
    const mayLieApart = flow !== this.#standingOf(dom.parentOf(holder) ?? holder).flow ||
      Math.abs(parseFloat(style.textIndent)) > 99;
    const box = mayLieApart && !(holder instanceof SVGElement) ? dom.boxOf(node) : undefined;
    return box && box.width + box.height > 0 ? worst(plainly, placeOf(box, flow)) : plainly;
  }

  #isInked(holder: Element, style: CSSStyleDeclaration): boolean {
    return holder instanceof SVGElement ||
      (parseFloat(style.fontSize) >= SMALLEST_FONT_PX && !this.#contrast.isLost(holder, style));
  }

  /** The text that a style puts before or after an element, if it is seen. */
  generated(element: Element, side: "::before" | "::after"): string {
    const style = getComputedStyle(element, side);
    const text = generatedText(style);
    if (!text.trim() || !isShown(this.#plainly(element))) return "";
    return isGeneratedSeen(element, style) ? text : "";
  }

  /** For an element as a whole: one that holds only unseen text is unseen. */
  ofWhole(element: Element): Visibility {
    // A switch's own box often has no size, as its label draws it.
    const needsNoRoom = (): boolean =>
      dom.isPainted(element) || element.matches("label > input:is([type=checkbox],[type=radio])");
    if (!dom.takesRoom(element) && !(needsNoRoom() && dom.isRendered(element))) return "unseen";
    const own = this.#asItIs(element);
    if (own === "seen" && !dom.is(element, `${dom.CONTROL},${dom.ANY_FIELD}`) && this.#isCovered(element)) {
      return "unseen";
    }
    const isTextOnly = own !== "unseen" && !element.firstElementChild && !dom.is(element, dom.CONTROL);
    const text = isTextOnly &&
      [...element.childNodes].find((it) => it.nodeType === Node.TEXT_NODE && it.textContent?.trim());
    return text ? this.of(text) : own;
  }
}

/** An editor's field is as visible as its lines. */
export function of(element: Element): Visibility {
  const editor = knownEditor(element);
  return new VisibilityCache().ofWhole(editor?.input === element ? editor.lines : element);
}
