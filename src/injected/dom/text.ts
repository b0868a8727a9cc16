import * as dom from "./dom.ts";
import { formulaOf } from "./maths.ts";
import { isShown, type Visibility, VisibilityCache } from "./visibility.ts";

// The one reader of a page's text: what it says, in which pieces, and whether each is seen.

export interface TextPiece {
  /** A text node; or the element of a formula, of a list's options, or of text that a style adds. */
  node: Node;
  /** With its spaces as they are. It is never blank. */
  text: string;
  /** What parts it from the piece before: nothing, a space, or the edge of a block. */
  gap: "" | " " | "\n";
  /** A style adds it. */
  generated: boolean;
  /** Worked out when it is first asked for, which is what costs. */
  readonly visibility: Visibility;
}

/** Their children are source code, or fallbacks that are not drawn. */
const UNREAD = /^(script|style|template|datalist|defs|symbol|head|video|audio|progress|meter|textarea)$/;
const FLOWS = /^(inline|contents|ruby)$/;
const FIGURE = /\p{Nd}/u;
const WORDY = /[\p{L}\p{N}]/u;
/** As shares of the font's size: the gaps that part figures and letters, and a shift that reads as raised or lowered. */
const FIGURE_GAP = 0.2;
const WORD_GAP = 0.4;
const SHIFT = 0.15;
/** How many nodes back the text before a text is looked for. */
const MOST_STEPS = 12;

// `instanceof` fails for a node that was made in another frame.
export const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

/** The nodes that an element draws in itself. */
export function drawnChildren(element: Element, style: CSSStyleDeclaration): Node[] {
  if (UNREAD.test(element.localName) || style.contentVisibility === "hidden") return [];
  const children = dom.childrenOf(element);
  if (element.localName === "canvas") return children.filter(dom.isElement);
  if (element.localName !== "details" || element.hasAttribute("open")) return children;
  return children.filter((child) => dom.isElement(child) && child.localName === "summary");
}

function gapAround(element: Element, style: CSSStyleDeclaration): TextPiece["gap"] {
  if (element.localName === "br" || !/^(inline|contents|ruby|math)/.test(style.display)) return "\n";
  return FLOWS.test(style.display) || style.display === "math" ? "" : " ";
}

const isInline = (element: Element): boolean => /^(inline|contents|ruby)/.test(getComputedStyle(element).display);

/** Whether the markup has a space before a text. Most have, and need no style read. */
function followsSpace(text: Text): boolean {
  let node: Node = text;
  while (!node.previousSibling && node.parentNode) node = node.parentNode;
  const before = node.previousSibling;
  return !before || (isText(before) && before.data !== "" && before.data.slice(-1).trim() === "");
}

/** The text that comes right before a text, with no edge of a block between them. */
function textBefore(text: Text): Text | undefined {
  let node: Node = text;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    if (!node.previousSibling) {
      if (!node.parentElement || !isInline(node.parentElement)) return undefined;
      node = node.parentElement;
      continue;
    }
    node = node.previousSibling;
    while (dom.isElement(node) && dom.isRendered(node)) {
      // Words for screen readers are taken out of the line.
      if (getComputedStyle(node).position === "absolute") break;
      if (node.localName === "br" || !isInline(node)) return undefined;
      if (!node.lastChild) break;
      node = node.lastChild;
    }
    if (isText(node) && node.data) return node;
  }
}

function boxOfCharacter(text: Text, at: number): DOMRect {
  const range = new Range();
  range.setStart(text, at);
  range.setEnd(text, at + 1);
  return range.getBoundingClientRect();
}

/** How a text lies against the one that it follows with no space. A gap of `least` font sizes parts them. */
function placeAfter(before: Text, text: Text, least: number): "joined" | "apart" | "raised" | "lowered" {
  const [last, first] = [boxOfCharacter(before, before.length - 1), boxOfCharacter(text, 0)];
  if (last.height === 0 || first.height === 0) return "joined";
  const size = Math.min(last.height, first.height);
  // A line may end anywhere in a long word, or in a script that has no spaces.
  if (first.top >= last.bottom - size * SHIFT) return "joined";
  if (Math.max(first.left - last.right, last.left - first.right) > size * least) return "apart";
  // The baseline is about a fifth of the way up a character's box.
  const rise = (last.bottom - last.height / 5) - (first.bottom - first.height / 5);
  if (Math.abs(rise) <= size * SHIFT) return "joined";
  if (first.height > last.height) return "apart";
  return rise > 0 ? "raised" : "lowered";
}

/** The decimal point that a price lacks, if a raised text is its cents: $49⁹⁹, or 1.299⁹⁹ €. */
function pointBefore(raised: Text, before: Text): string | undefined {
  if (!/^\d\d\s*\p{Sc}?\s*$/u.test(raised.data)) return undefined;
  const lead = (textBefore(before)?.data ?? "").slice(-3) + before.data.slice(-20);
  const [, sign, whole] = /(\p{Sc}\s*)?(\d+(?:[.,\s]\d{3})*[.,]?)$/u.exec(lead) ?? [];
  const rest = raised.data.slice(2) + (raised.parentNode?.nextSibling?.textContent ?? "");
  if (!whole || (!sign && !/^\s*\p{Sc}(?!\s*\d)/u.test(rest))) return undefined;
  if (/[.,]$/.test(whole)) return "";
  return whole.includes(".") ? "," : ".";
}

/** A text as it is to be read: 10³ is `10^3`, and figures that stand apart get a space that the markup lacks. */
export function spelled(text: Text): string {
  const { data, parentElement: holder } = text;
  if (!holder || !/^[-−+]?[\p{L}\p{N}]|^[-−+]$/u.test(data) || followsSpace(text)) return data;
  const before = textBefore(text);
  if (!before || before.nextSibling === text) return data;
  const [end, isFigure] = [before.data.slice(-1), FIGURE.test(data.charAt(0))];
  if (!(isFigure ? /\S/ : /[\p{L}\p{N})]/u).test(end)) return data;
  const areFigures = isFigure && /\p{Nd}[.,]?$/u.test(before.data.slice(-2));
  const place = placeAfter(before, text, areFigures ? FIGURE_GAP : WORD_GAP);
  if (place === "joined") return data;
  if (place === "lowered") return areFigures ? `_${data}` : data;
  // The O of H₂O goes on with its word.
  if (place === "apart") {
    return areFigures || (WORDY.test(end) && !before.parentElement?.closest("sub")) ? ` ${data}` : data;
  }
  if (/\p{Sc}/u.test(end)) return data;
  // A footnote's link and the ending of 1st are no powers.
  if (holder.closest("a[href]") !== before.parentElement?.closest("a[href]")) return areFigures ? ` ${data}` : data;
  if (/^\p{L}{2,}\s*$/u.test(data)) return data;
  const { nextSibling: slash, nextElementSibling: under } = holder;
  if (areFigures && /^[/⁄]$/.test(slash?.nodeValue ?? "") && under?.localName === "sub") return ` ${data}`;
  const point = pointBefore(text, before);
  if (point !== undefined) return point + data;
  return /.[-−+/ ]./.test(data.trim()) && !text.nextSibling ? `^(${data})` : `^${data}`;
}

/** What a node says in place of its own text, if that would mislead. */
export function saidBy(node: Node): string | undefined {
  if (dom.isElement(node)) return formulaOf(node);
  const text = spelled(node as Text);
  return text === (node as Text).data ? undefined : text;
}

class Piece implements TextPiece {
  constructor(
    readonly node: Node,
    readonly text: string,
    readonly gap: TextPiece["gap"],
    readonly generated: boolean,
    private readonly eye: VisibilityCache,
  ) {}

  get visibility(): Visibility {
    return this.eye.of(this.node);
  }
}

type Step = Node | TextPiece["gap"] | { after: Element };

/**
 * The pieces of text in and under a node, in order, through shadow roots and slots. It leaves out only what is not
 * rendered, and the values of fields. With `generated`, it adds the text of styles, if that is seen.
 */
export function* textPieces(
  root: Node,
  eye: VisibilityCache = new VisibilityCache(),
  generated = true,
): Generator<TextPiece> {
  let gap: TextPiece["gap"] = "";
  const part = (by: TextPiece["gap"]): void => void (gap = gap === "\n" ? gap : by || gap);
  function* piece(node: Node, text: string, isGenerated = false): Generator<TextPiece> {
    if (!/\S/.test(text)) return part(text && " ");
    yield new Piece(node, text, gap, isGenerated, eye);
    gap = "";
  }
  for (let stack: Step[] = [root], step; (step = stack.pop()) !== undefined;) {
    if (typeof step === "string") part(step);
    else if (!("nodeType" in step)) yield* piece(step.after, eye.generated(step.after, "::after"), true);
    else if (isText(step)) yield* piece(step, step === root ? step.data : spelled(step));
    else if (dom.isElement(step) && dom.isRendered(step)) {
      const style = eye.styleOf(step);
      const edge = gapAround(step, style);
      part(edge);
      stack.push(edge);
      const said = step instanceof HTMLSelectElement ? step.innerText : formulaOf(step);
      if (said !== undefined) {
        yield* piece(step, said);
        continue;
      }
      if (generated) {
        yield* piece(step, eye.generated(step, "::before"), true);
        stack.push({ after: step });
      }
      for (const child of drawnChildren(step, style).reverse()) stack.push(child);
    }
  }
}

/** Some pieces on one line, as far as `most` characters. Those that do not count still part their neighbours. */
export function joined(pieces: Iterable<TextPiece>, counts: (piece: TextPiece) => boolean, most = Infinity): string {
  const parts: string[] = [];
  let length = 0;
  for (const piece of pieces) {
    if (piece.gap) parts.push(" ");
    if (!counts(piece)) continue;
    parts.push(piece.text);
    if (most < Infinity && (length += dom.squash(piece.text).length) > most) break;
  }
  return dom.squash(parts.join(""));
}

/** The text that a person sees in a node, or will once it has faded in. It stops a little past `most` characters. */
export const seenText = (root: Node, eye: VisibilityCache = new VisibilityCache(), most = Infinity): string =>
  joined(textPieces(root, eye), ({ visibility }) => isShown(visibility), most);

/** The same without what has yet to fade in, for waits and expectations. */
export const presentText = (root: Node, eye: VisibilityCache = new VisibilityCache(), most = Infinity): string =>
  joined(textPieces(root, eye), ({ visibility }) => visibility === "seen", most);

/** With what is transparent or kept for screen readers. For an element that is not rendered, all that it holds. */
export function renderedText(root: Element): string {
  if (!dom.isRendered(root)) return dom.squash(root.textContent);
  const eye = new VisibilityCache();
  const isVisible = ({ node }: TextPiece): boolean =>
    eye.styleOf(dom.isElement(node) ? node : dom.parentOf(node) ?? root).visibility === "visible";
  return joined(textPieces(root, eye, false), isVisible);
}

/** Whether a text has some words, in any case. "m2" finds m², as no figure changes by it. */
export function holdsWords(text: string, words: string): boolean {
  const plain = (it: string): string => dom.squash(it).toLowerCase().replaceAll(" ^", "^").replace(/(?<!\d)\^/g, "");
  return plain(text).includes(plain(words));
}

/** A message without the words on its buttons, which stand at its end and may repeat its own. */
export const withoutLabels = (text: string, labels: string[]): string =>
  labels.reduceRight((rest, label) => {
    const at = rest.lastIndexOf(label);
    return at < 0 ? rest : rest.slice(0, at) + rest.slice(at + label.length);
  }, text);
