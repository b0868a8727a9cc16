import { remembered } from "../../base/remembered.ts";
import * as dom from "../dom/dom.ts";
import { iconClassOf, ligatureOf } from "../naming/icons.ts";
import * as paint from "../dom/paint.ts";
import { shapeOf } from "../naming/shapes.ts";

// Switches, check boxes and radio buttons that only their looks make such. In doubt a box is none of them.

export interface DrawnToggle {
  role: "switch" | "checkbox" | "radio";
  checked: boolean | "mixed";
}

/** What a small box shows. A `picture` or a `fill` may be an icon or a swatch, unless a box like it is `empty`. */
type Content = "empty" | "tick" | "dash" | "dot" | "picture" | "fill";

const PSEUDOS = ["::before", "::after"];
const TICK = /^([✓✔√✅]\ufe0f?|check|done)$/u;
const GLYPHS: Record<string, DrawnToggle> = {
  "☐": { role: "checkbox", checked: false },
  "☑": { role: "checkbox", checked: true },
  "☒": { role: "checkbox", checked: true },
  "check box outline blank": { role: "checkbox", checked: false },
  "check box": { role: "checkbox", checked: true },
  "indeterminate check box": { role: "checkbox", checked: "mixed" },
  "radio button unchecked": { role: "radio", checked: false },
  "radio button checked": { role: "radio", checked: true },
  "toggle off": { role: "switch", checked: false },
  "toggle on": { role: "switch", checked: true },
};
/** As distances between colours: a mark that can be seen, and a fill that is more than a tint under the pointer. */
const SEEN = 60;
const STRONG = 150;
const MOST_PEERS = 40;

/** The kinds of box that have been seen empty. One of them that is filled is ticked, though it is the only one. */
const emptied = new Set<string>();

const isFramed = (style: CSSStyleDeclaration): boolean =>
  [style.borderTopWidth, style.borderRightWidth, style.borderBottomWidth, style.borderLeftWidth].every(parseFloat);

/** Where the middle of a track's knob lies, as a share of its length. */
function knobOf(track: Element, box: DOMRect): number | undefined {
  const fits = (width: number, height: number): boolean =>
    Math.abs(width - height) <= height * 0.3 && height >= box.height * 0.5 && height <= box.height * 1.6;
  for (const part of dom.elements(track).drop(1).take(4)) {
    const { left, width, height } = part.getBoundingClientRect();
    if (fits(width, height) && paint.hasBackground(getComputedStyle(part))) {
      return (left + width / 2 - box.left) / box.width;
    }
  }
  for (const side of PSEUDOS) {
    const style = getComputedStyle(track, side);
    const width = parseFloat(style.width);
    if (style.content === "none" || !paint.hasBackground(style) || !fits(width, parseFloat(style.height))) continue;
    const shift = (parseFloat(style.translate) || 0) * (/^\S+%/.test(style.translate) ? width / 100 : 1);
    const left = [style.left, style.marginLeft].reduce((sum, it) => sum + (parseFloat(it) || 0), track.clientLeft);
    return (left + new DOMMatrix(style.transform).e + shift + width / 2) / (track as HTMLElement).offsetWidth;
  }
}

function asSwitch(track: Element, style: CSSStyleDeclaration, box: DOMRect): DrawnToggle | undefined {
  const isTrackSized = box.height >= 10 && box.height <= 40 && box.width <= box.height * 3;
  const isTrack = isTrackSized &&
    paint.isRound(style, box.height) && (paint.hasBackground(style) || isFramed(style));
  // A chip has an avatar at one end, and words.
  if (!isTrack || !/^(on|off|\s)*$/i.test(track.textContent)) return undefined;
  const knob = knobOf(track, box);
  if (knob === undefined || Math.abs(knob - 0.5) < 0.08) return undefined;
  return { role: "switch", checked: knob > 0.5 !== (style.direction === "rtl") };
}

function ownText(part: Element, pseudo: string | undefined, style: CSSStyleDeclaration): string | undefined {
  if (pseudo) return /^"(.*)"$/.exec(style.content)?.[1];
  return part.firstElementChild ? "" : part.textContent.trim();
}

/** What one part of a box shows on the box's fill, if it is seen. */
function markOf(part: Element, pseudo: string | undefined, fill: paint.Colour): Content | undefined {
  const style = getComputedStyle(part, pseudo);
  const settled = paint.settledStyle(part, pseudo);
  if (pseudo ? style.content === "none" || style.display === "none" : !part.checkVisibility()) return undefined;
  const isShrunk = /^(matrix\(0, 0, 0, 0|scale\(0[,)])/.test(settled("transform")) || settled("scale") === "0";
  if (style.visibility !== "visible" || Number(settled("opacity")) < 0.5 || isShrunk) return undefined;
  const shows = (colour: string): boolean => paint.distance(paint.over(paint.parse(colour), fill), fill) > SEEN;
  if (part.localName === "svg") {
    const shape = part.querySelector("path,polyline,use,line,rect,circle");
    const inkOf = shape && paint.settledStyle(shape);
    if (!inkOf || ![inkOf("stroke"), inkOf("fill")].some(shows)) return undefined;
    return shapeOf(part) === "tick" ? "tick" : "picture";
  }
  const text = ownText(part, pseudo, style);
  if (text && !shows(settled("color"))) return undefined;
  if (text) return TICK.test(text) ? "tick" : "picture";
  if (part.localName === "img" || style.backgroundImage !== "none") return "picture";
  const [width, height] = [parseFloat(style.width), parseFloat(style.height)];
  const isBent = parseFloat(style.borderBottomWidth) > 0 && !isFramed(style) && style.transform !== "none";
  if (isBent && shows(settled("borderBottomColor"))) return "tick";
  if (!shows(settled("backgroundColor")) || width === 0 || height === 0) return undefined;
  return height <= 3 && width > height * 2 ? "dash" : "dot";
}

function contentOf(box: Element): Content | undefined {
  const [style, ground] = [getComputedStyle(box), paint.groundOf(box)];
  const fill = paint.fillOf(box, ground);
  const inner = [...box.children].slice(0, 3);
  const marks = [
    ...[box, ...inner].map((it) => markOf(it, undefined, fill)),
    ...[box, ...inner].flatMap((it) => it.localName === "svg" ? [] : PSEUDOS.map((side) => markOf(it, side, fill))),
  ];
  // A box's own colour is no mark on it.
  const mark = marks.find((it, at) => it && (at > 0 || it === "tick" || it === "picture"));
  const isFilled = paint.distance(fill, ground) > STRONG && paint.nameOf(fill) !== "white";
  if (!isFilled && !isFramed(style)) return undefined;
  // A radio button's dot is often drawn by a thick border, or by a shadow.
  const isRinged = parseFloat(style.borderTopWidth) >= 4 || style.boxShadow.includes("inset") && isFilled;
  return mark ?? (isFilled || isRinged ? "fill" : "empty");
}

const kindOf = (box: Element): string =>
  `${box.localName} ${box.classList[0]} ${(box as HTMLElement).offsetWidth} ${getComputedStyle(box).borderRadius}`;

/** What the boxes of one kind show, and in how many colours they are filled. */
function peersOf(box: Element, kind: string): { contents: (Content | undefined)[]; fills: number } {
  const [name] = box.classList;
  const all = name
    ? (box.getRootNode() as ParentNode).querySelectorAll(`.${CSS.escape(name)}`)
    : (box.parentElement?.parentElement ?? box).querySelectorAll(box.localName);
  const boxes = [...all.values().take(MOST_PEERS * 10).filter((it) => kindOf(it) === kind).take(MOST_PEERS)];
  const contents = boxes.map(contentOf);
  const fills = boxes.filter((_, at) => contents[at] === "fill").map((it) => paint.fillOf(it, paint.groundOf(it)));
  return { contents, fills: new Set(fills.map(paint.nameOf)).size };
}

/** Judges boxes, each of them once. Make a new one when the document may have changed. */
export class Toggles {
  readonly #peers = new Map<string, ReturnType<typeof peersOf>>();

  #asTick(box: Element, style: CSSStyleDeclaration, { width, height }: DOMRect): DrawnToggle | undefined {
    if (width < 10 || width > 26 || Math.abs(width - height) > 2 || box.childElementCount > 2) return undefined;
    const text = ligatureOf(box.firstElementChild ?? box) ?? box.textContent.trim();
    const content = text && !TICK.test(text) ? undefined : contentOf(box);
    if (!content) return undefined;
    const kind = kindOf(box);
    const { contents, fills } = remembered(this.#peers, kind, () => peersOf(box, kind));
    // Swatches come in several colours, and a white one is not empty.
    if (fills > 1) return undefined;
    const saysSo = /check|tick/i.test(box.getAttribute("class") ?? "");
    // An icon's button is empty too, if its font or its picture has not loaded.
    const mayLackIcon = box.localName === "button" || box.querySelector("i,img") !== null || iconClassOf(box) !== "";
    const isBorneOut = saysSo || contents.includes("tick") || emptied.has(kind);
    if (mayLackIcon && !isBorneOut) return undefined;
    if (content === "empty" || contents.includes("empty")) emptied.add(kind);
    // A button that confirms has a tick too, but no class calls it a check box.
    if (!emptied.has(kind) && !(content === "tick" && saysSo)) return undefined;
    const chosen = contents.filter((it) => it !== "empty");
    const isRadio = paint.isRound(style, height) && contents.length > 1 && chosen.length <= 1 &&
      chosen.every((it) => it === "dot" || it === "fill");
    return { role: isRadio ? "radio" : "checkbox", checked: content === "dash" ? "mixed" : content !== "empty" };
  }

  of(element: Element, style: CSSStyleDeclaration): DrawnToggle | undefined {
    if (!(element instanceof HTMLElement) || element.childElementCount > 3) return undefined;
    const glyph = element.firstElementChild ? undefined : ligatureOf(element) ?? element.textContent.trim();
    if (glyph && Object.hasOwn(GLYPHS, glyph)) return GLYPHS[glyph];
    const box = element.getBoundingClientRect();
    return box.width >= box.height * 1.4 ? asSwitch(element, style, box) : this.#asTick(element, style, box);
  }
}
