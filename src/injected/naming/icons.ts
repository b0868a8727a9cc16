import * as dom from "../dom/dom.ts";
import { joined, textPieces } from "../dom/text.ts";
import { isShown, type VisibilityCache } from "../dom/visibility.ts";

// What is an icon, and what it is called.

const NOISE = new RegExp(
  "^(fa[srlbd]?|bi|mdi|ti|ri|ph|svg|icons?|ico|glyphicon|octicon|codicon|lucide|material|btn|button|js|is|has|ui|el|ant|mat|mui|" +
    "solid|regular|outlined?|primary|secondary|default|small|large|xs|sm|md|lg|xl|fw|flex|inline|block|grid|" +
    "items|justify|center|text|bg|border|rounded|cursor|pointer|hover|relative|absolute|form|control|input|" +
    "field|dropdown|custom|trigger|wrapper|corner|all|first|last|state|widget|container|root|png|gif|jpe?g|webp)$",
  "i",
);
const ICON_CLASS = /(?<=^| )(fa|bi|mdi|ti|ri|ph|icon|glyphicon|codicon|octicon|lucide)-\S+/g;
const ICON_FONT = /^[^,]*(\bicons?\b|(material|google) symbols|awesome|icomoon)/i;
/** A font that has not loaded leaves only the mark by which its style sheet would have found the element. */
const AWAITS_FONT = "mat-icon,md-icon,[class*=material-icons],[class*=material-symbols],.google-symbols";
const LIGATURE = /^\s*[a-z\d][a-z\d_]{1,39}\s*$/;
const ICON_PX = 48;

/** The telling words in a class list, an id or a file name. */
export function tellingWords(text: string | null | undefined): string {
  const parts = (text ?? "").replace(/([a-z])([A-Z])/g, "$1 $2").split(/[^\p{L}\d]+/u);
  const kept = parts.filter((part) =>
    /^\p{L}{2,}$/u.test(part) && /[aeiouy\P{ASCII}]/iv.test(part) && !NOISE.test(part)
  );
  return [...new Set(kept.map((it) => it.toLowerCase()))].slice(0, 4).join(" ");
}

/** The word that an icon font draws as a picture, if that is all that an element holds. */
export function ligatureOf(element: Element): string | undefined {
  if (element.firstElementChild || !LIGATURE.test(element.textContent) || !/[a-z]/.test(element.textContent)) return;
  const isIcon = element.matches(AWAITS_FONT) || ICON_FONT.test(getComputedStyle(element).fontFamily);
  // An icon's outline is the same icon, and its look says whether it is filled.
  return isIcon ? element.textContent.trim().replace(/_(border|outlined?)$/, "").replaceAll("_", " ") : undefined;
}

/** What a class of an icon set calls an element. */
export const iconClassOf = (element: Element): string =>
  tellingWords(element.getAttribute("class")?.match(ICON_CLASS)?.join(" "));

export const isLigature = (node: Node): boolean =>
  !dom.isElement(node) && !!node.parentElement && ligatureOf(node.parentElement) !== undefined;

/** The text that a person sees in a node, without what icon fonts draw. */
export function wordsIn(root: Node, eye: VisibilityCache, most = 200): string {
  const text = joined(textPieces(root, eye), (it) => !isLigature(it.node) && isShown(it.visibility), most);
  return dom.squash(text.replace(/\p{Co}/gu, ""));
}

/** The same for a control that only comes out under the pointer, whose text is not seen now. */
export function wordsOnceShown(node: Node): string {
  if (!dom.isElement(node)) return node.nodeType === Node.TEXT_NODE && !isLigature(node) ? node.textContent ?? "" : "";
  return node.localName === "svg"
    ? ""
    : dom.squash(dom.childrenOf(node).map(wordsOnceShown).join(" ").replace(/\p{Co}/gu, ""));
}

/** A sign, an emoji or a lone letter, such as the B that stands for bold. */
export const isSymbol = (text: string): boolean => /^[^\p{L}\p{N}]*[a-z]?[^\p{L}\p{N}]*$/iu.test(text);

/** Whether an element is a small picture, or holds only one. */
export function isIcon(element: Element, style: CSSStyleDeclaration): boolean {
  if (ligatureOf(element)) return true;
  if (/[\p{L}\p{N}]/u.test(element.textContent) || dom.closest(element, "svg *")) return false;
  const { width, height } = element.getBoundingClientRect();
  if (width > ICON_PX || height > ICON_PX) return false;
  return /^(img|svg|i)$/.test(element.localName) || style.backgroundImage !== "none" || style.content !== "normal";
}
