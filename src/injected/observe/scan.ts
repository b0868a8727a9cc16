import { Affordances } from "./affordance.ts";
import { Arranger } from "./arrangement.ts";
import { forget } from "../bridge.ts";
import * as changes from "./changes.ts";
import * as dom from "../dom/dom.ts";
import { type FallbackName, mayBeMisnamed, Namer, wasAsked } from "../naming/fallback_name.ts";
import * as identity from "../identity/identity.ts";
import * as messages from "../action/messages.ts";
import { OddOnes } from "../naming/odd_ones.ts";
import { editorTraits, noteLayout, noteStates } from "./own_traits.ts";
import { ratingSays } from "../naming/rating.ts";
import { keepVisibility } from "./scanned.ts";
import { isSecret, tell } from "../dom/secrecy.ts";
import { Sides } from "./sides.ts";
import { findWide, isSmallDocument } from "./size.ts";
import { type StandIn, standInFor, standInsFor } from "./stand_ins.ts";
import { withAddedWords } from "../dom/style_rules.ts";
import { saidBy } from "../dom/text.ts";
import * as timeline from "./timeline.ts";
import type { Traits } from "./traits.ts";
import { emptyCellLabel, spinners, textSays, unsaidOf } from "./unsaid.ts";
import { generatedText, isShown, Visibility, VisibilityCache } from "../dom/visibility.ts";
import { DrawnControls } from "../widgets/drawn_control.ts";
import { editorOf } from "../widgets/editor.ts";

export interface Finding {
  /** Text has no trait but its visibility. */
  element: Node;
  traits: Traits;
  /** Where it belongs, for an element that Chrome may leave out of the tree. */
  place?: { members: Node[]; before?: Node; around: Element[] };
}

export interface Scan {
  document: Node;
  /** The document is too large to be captured whole, so nothing was looked at. */
  large: boolean;
  wide: Element[];
  findings: Finding[];
  /** Elements not met before, which may have closed shadow roots. */
  hosts: Element[];
  /** What may get a ref. Once an element has crossed, naming it takes no round trip. */
  controls: Element[];
  /** For controls that Chrome may have no name for. */
  names: [Element, FallbackName][];
  /** For a scan of parts: the elements in them that hold others, and those around each part. Their nodes can be fetched at once. */
  holders: Element[];
  around: Element[][];
  standIns: StandIn[];
  /** Text that styles add and nobody sees. */
  unseenTexts: string[];
  /** Elements in which nothing has changed but what ticks by itself. */
  ticking: Element[];
  refChanges?: identity.RefChanges;
  /** The time of the scan, by `timeline`. */
  at: number;
}

const SKIPPED = /^(html|head|body|script|style|meta|link|title|template|br|option)$/;
const MOST_LISTED = 1500;
const MOST_NAMED = 400;
const LABEL_CHARS = 200;

/** For each element, `lookOf` it when it was last scanned. */
const looks = new WeakMap<Element, number>();
const probed = new WeakSet<Element>();

/** A custom element, or a plain one that shows something though it holds nothing. */
export function mayHideRoot(element: Element): boolean {
  if (dom.isCustom(element)) return dom.is(element, ":defined");
  return !element.firstChild && /^(div|section|article|aside)$/.test(element.localName) && element.clientHeight > 0;
}

const isDrawn = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true, contentVisibilityAuto: true });

/** A number that stands for where an element is drawn, and 0 if it is not. */
function lookOf(element: Element): number {
  if (!isDrawn(element)) return 0;
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left, top, width, height].reduce((sum, it) => (Math.imul(sum, 8191) + it) | 0, 1) || 1;
}

/** Whether every element has been scanned, and is still as shown or hidden. A style can change that with no mutation. */
export const isAllScanned = (): boolean =>
  dom.elements().every((it) => looks.has(it) && (looks.get(it) !== 0) === isDrawn(it)) &&
  untraced() === untracedAtWhole;

let untracedAtWhole: string | undefined;

/** What can change a line with no mutation near it: a value, a distant label, or a definition. */
function untraced(): string {
  const texts = dom.all("input,textarea,select,label[for],[aria-labelledby]").map((it) => {
    const { value, checked } = it as HTMLInputElement;
    const labels = it.localName === "label" ? [it] : it.ariaLabelledByElements ?? [];
    return `${value} ${checked} ${labels.map((label) => label.textContent.slice(0, LABEL_CHARS))}`;
  });
  return `${dom.roots().length} ${dom.all(":not(:defined)").length} ${texts}`;
}

export function surveyWhole(): Scan {
  untracedAtWhole = untraced();
  return survey(true);
}

/** The same for a part, all of which must also be where it was. */
export const isAsScanned = (root: Node = document): boolean =>
  dom.elements(root).every((it) => looks.get(it) === lookOf(it));

/** Much of a page is closed menus, which no view shows. A row's action may come out under the pointer. */
export const isAbsent = (element: Element, eye: VisibilityCache): boolean =>
  !dom.isRendered(element) && (!dom.is(element, dom.CONTROL) || eye.of(element) === "unseen");

function placeOf(element: Element): Finding["place"] {
  const members: Node[] = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  while (members.length < 30 && walker.nextNode()) {
    if (!dom.closest(walker.currentNode.parentElement, "svg")) members.push(walker.currentNode);
  }
  let before = element.previousSibling;
  while (before && !dom.isElement(before) && !before.textContent?.trim()) before = before.previousSibling;
  return { members, before: before ?? undefined, around: [...dom.ancestry(element).drop(1).take(6)] };
}

/** The elements from one node to another, and those around the first. */
function* between(first: Node, last: Node): Generator<Element> {
  // Text that a style adds has a node in Chrome's tree, and here stands for the element that it is added to.
  const real = (it: Node): Node =>
    it instanceof Node ? it : (it as { element?: Node }).element ?? document.documentElement;
  const [from, until] = [real(first), real(last)];
  if (from.getRootNode() !== document || until.getRootNode() !== document) return yield* dom.elements();
  yield* [...dom.ancestry(from)].reverse();
  const walker = document.createTreeWalker(document, NodeFilter.SHOW_ELEMENT);
  walker.currentNode = from;
  const isPast = (from.compareDocumentPosition(until) & Node.DOCUMENT_POSITION_PRECEDING) !== 0;
  for (let reached = from === until || isPast; walker.nextNode();) {
    const element = walker.currentNode as Element;
    if (reached && !until.contains(element)) return;
    reached ||= element === until;
    yield element;
    const shadow = dom.shadowOf(element);
    if (shadow) yield* dom.elements(shadow);
  }
}

function emptyScan(): Scan {
  changes.count();
  return {
    document,
    large: false,
    wide: [],
    findings: [],
    hosts: [],
    controls: [],
    names: [],
    holders: [],
    around: [],
    standIns: [],
    unseenTexts: [],
    ticking: [],
    at: timeline.now(),
  };
}

/** Starts a new capture of the document, and looks at all of it if it is small. */
export function whole(cause?: identity.Cause): Scan {
  changes.watch(document);
  identity.review(cause);
  messages.review(cause !== undefined);
  changes.restart();
  const refChanges = identity.takeRefChanges();
  const ticking = timeline.takeTicking(cause !== undefined);
  if (isSmallDocument()) return { ...read(dom.elements(), "whole"), refChanges, ticking };
  return { ...emptyScan(), large: true, wide: findWide(), refChanges };
}

/** A `survey` is of all of a large document, most of which will not be shown. With `all`, it will. */
type Extent = "whole" | "span" | "parts" | "survey" | "all";

/** Notes what cannot be seen of an element and its text. Chrome's tree may lack the element that hides them. */
function noteUnseen(element: Element, eye: VisibilityCache, sides: Sides, traits: Traits, into: Scan): void {
  const marked = (node: Node | undefined): Visibility => {
    const visibility = node ? eye.of(node) : "seen";
    return isShown(visibility) ? "seen" : visibility;
  };
  const own = marked(element);
  messages.noteCaptured(element, own === "seen");
  if (own === "hidden" && !element.checkVisibility({ visibilityProperty: true })) {
    into.standIns.push(standInFor(element, eye));
    into.names.push([element, new Namer().describe(element)]);
    traits.visibility = own;
    traits.misnamed = mayBeMisnamed(element);
  }
  if (!dom.isRendered(element)) return;
  if (element.localName === "math") traits.says = saidBy(element);
  sides.note(element);
  const outer = marked(dom.parentOf(element));
  if (own !== outer || (own !== "seen" && !element.matches("div:not([role]),span:not([role]),svg *"))) {
    traits.visibility = own;
  }
  for (let child = (dom.shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) {
    if (child.nodeType !== Node.TEXT_NODE || !/\S/.test((child as Text).data)) continue;
    const spelled = saidBy(child);
    const text = spelled ?? (child as Text).data;
    const says = textSays(child, text) ?? ratingSays(child as Text) ?? sides.says(child, text) ?? spelled;
    const visibility = marked(child);
    if (visibility !== "seen" || own !== "seen" || says !== undefined) {
      into.findings.push({ element: child, traits: { visibility, says } });
    }
  }
}

/** Whether a style that may conceal an element is worth a closer look, in a document too large to look at all. */
const mayBeConcealed = (element: Element, style: CSSStyleDeclaration): boolean =>
  element.checkVisibility({ contentVisibilityAuto: true }) &&
  (!element.checkVisibility({ opacityProperty: true })
    ? style.opacity === "0"
    : style.position === "fixed" || (style.overflowY === "hidden" && element.clientHeight === 0));

function unseenTexts(eye: VisibilityCache): string[] {
  const [seen, all] = [new Set<string>(), new Set<string>()];
  for (const element of withAddedWords().values().take(MOST_LISTED).filter(dom.isRendered)) {
    for (const side of ["::before", "::after"] as const) {
      all.add(generatedText(getComputedStyle(element, side)).trim());
      seen.add(eye.generated(element, side).trim());
    }
  }
  return [...all.difference(seen)];
}

const findEditors = (root: ParentNode): void => root.querySelectorAll("textarea,[role=textbox]").forEach(editorOf);

/** One pass over some elements, in document order. */
class Scanner {
  readonly #scan = emptyScan();
  readonly #eye = new VisibilityCache();
  readonly #drawn = new DrawnControls(this.#eye);
  readonly #namer = new Namer(this.#drawn);
  readonly #oddOnes = new OddOnes();
  readonly #arranger = new Arranger();
  readonly #sides = new Sides();
  readonly #spinners = spinners();
  readonly #ariaHidden: Element[] = [];
  readonly #affordances: Affordances;

  constructor(readonly extent: Extent) {
    this.#affordances = new Affordances(extent === "parts");
    findEditors(document);
  }

  #noteRoot(element: Element): void {
    const shadow = dom.shadowOf(element);
    if (shadow) {
      changes.watch(shadow);
      findEditors(shadow);
    } else if (!probed.has(element) && mayHideRoot(element)) {
      probed.add(element);
      forget(element);
      this.#scan.hosts.push(element);
    }
  }

  /** Notes what is only drawn. It is worth its cost for what will be shown. */
  #noteDrawing(element: Element, style: CSSStyleDeclaration, traits: Traits): void {
    if (!element.checkVisibility({ contentVisibilityAuto: true })) return;
    const drawnAs = this.#drawn.orEntry(element, style, this.extent === "parts" && traits.clickable === true);
    if (drawnAs) traits.drawnAs = drawnAs;
    const acts = traits.clickable || drawnAs !== undefined;
    const isNamed = acts || dom.is(element, `${dom.CONTROL},${dom.HEADING},[role=treeitem]`);
    const isCaptioned = drawnAs?.role === "combobox" && !element.ariaLabel;
    if (isNamed && (isCaptioned || mayBeMisnamed(element))) traits.misnamed = true;
    const looks = drawnAs || traits.visibility === "unseen" ? [] : this.#oddOnes.of(element, style, acts);
    if (looks.length > 0) traits.looks = looks;
    const says = this.#spinners.has(element) ? "[spinner]" : emptyCellLabel(element);
    if (says && !acts && !element.hasAttribute("tabindex")) traits.says = says;
  }

  /** Notes what else a capture needs of an element that it will show. */
  #enlist(element: Element, { clickable, draggable, standsFor, drawnAs }: Traits): void {
    const [extent, { controls, names, holders }] = [this.extent, this.#scan];
    if (extent === "survey" || extent === "all") return;
    if (extent !== "whole" || dom.is(element, "input,select,textarea")) changes.track(element);
    if (!dom.isRendered(element)) return;
    const acts = clickable || draggable || standsFor || drawnAs;
    const isControl = acts ||
      dom.is(element, `${dom.CONTROL},[onclick],[tabindex]`);
    if ((isControl || element.role || dom.is(element, dom.HEADING)) && controls.length < MOST_LISTED) {
      controls.push(element);
    }
    const needsName = wasAsked(element) || drawnAs || (isControl && this.#namer.needsName(element));
    if (needsName && names.length < MOST_NAMED) names.push([element, this.#namer.describe(element)]);
    const holds = extent === "parts" && (element.firstChild ?? dom.shadowOf(element)) && !dom.closest(element, "svg");
    if (holds && holders.length < MOST_LISTED) holders.push(element);
  }

  /** Whether Chrome's tree may have no node for an element. */
  #mayBeMissing(element: Element, style: CSSStyleDeclaration, traits: Traits): boolean {
    if (traits.drawn || traits.drawnAs || this.#spinners.has(element)) return true;
    const acts = traits.clickable || traits.draggable;
    if ((acts || traits.struck) && style.display.startsWith("inline")) return true;
    return !!acts && (!element.firstElementChild || dom.is(element, "[aria-haspopup],[tabindex]"));
  }

  #report(element: Element, style: CSSStyleDeclaration, traits: Traits): void {
    const { findings } = this.#scan;
    const acts = traits.clickable || traits.draggable || traits.drawn || traits.drawnAs;
    if ((acts || traits.struck) && (!dom.takesRoom(element) || traits.visibility === "unseen")) {
      if (traits.visibility) findings.push({ element, traits: { visibility: traits.visibility } });
      return;
    }
    const mayBeMissing = this.#mayBeMissing(element, style, traits);
    const hidden = !traits.drawn && mayBeMissing && dom.closest(element, "[aria-hidden=true],[inert]");
    findings.push({ element, traits, place: mayBeMissing && !hidden ? placeOf(element) : undefined });
  }

  #noteAbsent(element: Element): void {
    if (isSecret(element)) tell(element);
    if (this.extent !== "survey") messages.noteCaptured(element, false);
    this.#enlist(element, {});
  }

  add(element: Element): void {
    this.#noteRoot(element);
    if (this.extent !== "survey") looks.set(element, lookOf(element));
    const isBody = element.localName === "body";
    if (SKIPPED.test(element.localName) && !isBody) return;
    if (!isBody && isAbsent(element, this.#eye)) return this.#noteAbsent(element);
    const style = this.#eye.styleOf(element);
    const isSurvey = this.extent === "survey";
    const traits: Traits = this.#affordances.of(element, style);
    if (!isSurvey) noteUnseen(element, this.#eye, this.#sides, traits, this.#scan);
    else if (mayBeConcealed(element, style)) changes.track(element);
    if (isBody) return this.#enlist(element, {});
    noteLayout(element, style, traits);
    noteStates(element, traits);
    Object.assign(traits, editorTraits(element));
    if (!isSurvey) {
      Object.assign(traits, this.#arranger.of(element, style), unsaidOf(element));
      this.#noteDrawing(element, style, traits);
      const startsHiding = element.ariaHidden === "true" && !dom.closest(element.parentElement, "[aria-hidden=true]");
      if (startsHiding) this.#ariaHidden.push(element);
    }
    this.#enlist(element, traits);
    if (Object.values(traits).some(Boolean)) this.#report(element, style, traits);
  }

  end(): Scan {
    if (this.extent === "survey") return this.#scan;
    keepVisibility(this.#eye);
    const standIns = [...standInsFor([...new Set(this.#ariaHidden)], this.#eye), ...this.#scan.standIns];
    return { ...this.#scan, standIns, unseenTexts: unseenTexts(this.#eye) };
  }
}

function read(elements: Iterable<Element>, extent: Extent): Scan {
  const scanner = new Scanner(extent);
  for (const element of elements) scanner.add(element);
  return scanner.end();
}

export function parts(roots: Node[]): Scan {
  const around = roots.map((root) => [...dom.ancestry(root)].filter((outer) => outer !== root));
  return { ...read(roots.values().flatMap((root) => dom.elements(root)), "parts"), around };
}

export const span = (from: Node, until: Node): Scan => read(between(from, until), "span");

export const survey = (shown: boolean): Scan => read(dom.elements(), shown ? "all" : "survey");
