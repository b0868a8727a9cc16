import { overlaps } from "./clipping.ts";
import * as dom from "./dom.ts";
import { type Colour, distance, hasBackground, parse, WHITE } from "./paint.ts";

// Whether text can be told from what it is drawn on. In doubt it can.

/** The most that two colours differ, summed over their channels, and still look the same. */
const ALIKE = 16;
const FAINT = 0.04;
const MOST_PAINTERS = 3000;
const PICTURE = /^(img|video|canvas|svg|iframe|object|embed)$/;

/** Whether nothing shows through a background. A picture may have clear parts. */
export const isOpaque = ({ backgroundColor, backgroundImage, backgroundClip }: CSSStyleDeclaration): boolean =>
  (parse(backgroundColor)[3] === 1 ||
    /^linear-gradient\((?!.*(rgba|\/|url))/.test(backgroundImage)) && !/text|content/.test(backgroundClip);

const hasPaintedPseudo = (element: Element): boolean =>
  ["::before", "::after"].map((it) => getComputedStyle(element, it)).some((it) =>
    it.content !== "none" && hasBackground(it)
  );

/** Whether anything in `ground` that is not around the text may lie under it, as a photograph does under a title. */
function hasBackdrop(ground: Element, holder: Element): boolean {
  const text = dom.boxOf(holder);
  const waiting = [ground];
  for (let count = 0, element; (element = waiting.pop()); count++) {
    if (count > MOST_PAINTERS) return true;
    const box = element.getBoundingClientRect();
    const isAround = dom.contains(element, holder);
    const isUnder = overlaps(box, text);
    if (!isAround && (!dom.isRendered(element) || (!isUnder && box.width * box.height > 0))) continue;
    const style = getComputedStyle(element);
    if (isUnder && !isAround && (PICTURE.test(element.localName) || hasBackground(style))) return true;
    if (isAround && (style.mixBlendMode !== "normal" || style.filter !== "none" || style.boxShadow.includes("inset"))) {
      return true;
    }
    if ((isAround || isUnder) && hasPaintedPseudo(element)) return true;
    if (element !== holder) waiting.push(...dom.childrenOf(element).filter(dom.isElement).slice(0, MOST_PAINTERS + 1));
  }
  return false;
}

/** The plain colour behind an element, and whose it is. */
type Ground = { owner: Element; colour: Colour } | undefined;

export class Contrast {
  readonly #grounds = new Map<Element, Ground>();

  /** Whether the text directly in an element is transparent, or has the colour of its background. */
  isLost(element: Element, style: CSSStyleDeclaration): boolean {
    if (element instanceof SVGElement) return false;
    const ink = parse(style.webkitTextFillColor);
    const isOutlined = (): boolean => style.textShadow !== "none" || parseFloat(style.webkitTextStrokeWidth) > 0;
    if (ink[3] < FAINT) {
      return !isOutlined() && !dom.ancestry(element).some((it) => getComputedStyle(it).backgroundClip.includes("text"));
    }
    const ground = this.#groundOf(element, style);
    if (!ground || distance(ink, ground.colour) > ALIKE || isOutlined()) return false;
    // Text that is placed outside its parent is not on its parent's background.
    const isOn = ground.owner.matches("html,body") || overlaps(dom.boxOf(ground.owner), dom.boxOf(element));
    return isOn && !hasBackdrop(ground.owner, element);
  }

  #groundOf(element: Element, style: CSSStyleDeclaration = getComputedStyle(element)): Ground {
    if (!this.#grounds.has(element)) this.#grounds.set(element, this.#findGround(element, style));
    return this.#grounds.get(element);
  }

  #findGround(element: Element, style: CSSStyleDeclaration): Ground {
    const colour = style.backgroundImage === "none" ? parse(style.backgroundColor) : undefined;
    if (colour?.[3] === 1) return { owner: element, colour };
    if (colour?.[3] !== 0) return undefined;
    const parent = dom.parentOf(element);
    if (parent) return this.#groundOf(parent);
    // A frame shows its parent through, and a page with a dark scheme is not white.
    const isBlank = window === top && !style.colorScheme.includes("dark") &&
      !document.querySelector("meta[name=color-scheme][content*=dark]");
    return isBlank ? { owner: element, colour: WHITE } : undefined;
  }
}
