import * as dom from "../dom/dom.ts";
import { iconClassOf, isSymbol, ligatureOf } from "./icons.ts";
import { PASSING } from "../action/look.ts";
import { kindOf } from "../dom/likeness.ts";
import * as paint from "../dom/paint.ts";

// How one thing is drawn, in the terms in which it is compared with those like it.

export interface Profile {
  /** What its own markup says of it: its classes, and its inline style. */
  tokens: string[];
  markup: string;
  fill: paint.Colour;
  /** Its borders, its outline and its shadow, as colours that are seen. */
  edges: paint.Colour[];
  opacity: number;
  /** The colour of its first text or icon. */
  ink?: paint.Colour;
  /** The weight of each text, and the kind of element that holds it, by its place. */
  weights: Map<string, { weight: number; kind: string }>;
  /** The dots and icons in it. */
  marks: string[];
}

export const MOST_PARTS = 40;
const DOT_PX = 12;
/** A distance between colours that is plain to see. */
export const CLEAR = 90;
export const PRESSED = "a[href],button,summary,[role=button],[role=link],[role=tab],[role=option],[role^=menuitem]";
const HOLLOW = /(border|outline|outlined|off)$/;

/** An element, and those in it for as long as each is an only child. */
export function chainOf(element: Element): Element[] {
  const chain = [element];
  for (let at = element; chain.length < 3 && at.childElementCount === 1;) {
    chain.push(at = at.firstElementChild as Element);
  }
  return chain;
}

export function tokensOf(element: Element): string[] {
  return chainOf(element).flatMap((it) => {
    const flags = [...it.attributes].filter(({ name, value }) =>
      name === "style" || name === "fill" || (name.startsWith("data-") && /^(true|on|active|selected|)$/.test(value))
    );
    return [...it.classList, ...flags.map(({ name, value }) => `${name}=${value}`)];
  }).filter((it) => !PASSING.test(it));
}

/** All that could make a thing look different. Things that agree in it need no closer look. */
export function markupOf(member: Element): string {
  return dom.elements(member).take(MOST_PARTS).reduce(
    (all, it) => `${all}<${it.localName} ${it.getAttribute("class")} ${it.getAttribute("style")} ${ligatureOf(it)}`,
    tokensOf(member).join(),
  );
}

function dotOf(part: Element, pseudo: string | undefined, fill: paint.Colour): string | undefined {
  const style = getComputedStyle(part, pseudo);
  if (pseudo && style.content !== '""') return undefined;
  const [width, height] = [parseFloat(style.width), parseFloat(style.height)];
  const isDot = width >= 4 && width <= DOT_PX && Math.abs(width - height) < 1 && paint.isRound(style, height);
  if (!isDot || style.visibility !== "visible" || Number(style.opacity) < 0.5) return undefined;
  const colour = paint.over(paint.parse(style.backgroundColor), fill);
  return paint.distance(colour, fill) > CLEAR ? `${paint.nameOf(colour)} dot` : undefined;
}

/** An icon that is off often keeps its place: hidden, clear, or shrunk to nothing. */
function isDrawn(icon: Element): boolean {
  if (!icon.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
  const { width, height } = icon.getBoundingClientRect();
  if (icon.localName !== "svg") return inkOf(icon)?.[3] !== 0 || getComputedStyle(icon).backgroundImage !== "none";
  const hasArea = width > 0 && height > 0;
  return hasArea && (inkOf(icon) !== undefined || icon.childElementCount > 1 || !!icon.querySelector("g,use"));
}

function markOf(part: Element, fill: paint.Colour): string | undefined {
  const icon = ligatureOf(part) ?? (part.matches("svg,i:empty,span:empty") ? iconClassOf(part) : "");
  if (icon) return HOLLOW.test(icon) || !isDrawn(part) ? undefined : icon;
  return part.firstChild ? undefined : dotOf(part, undefined, fill);
}

function edgesOf(element: Element, fill: paint.Colour): paint.Colour[] {
  const style = paint.settledStyle(element);
  const sides = (["Top", "Right", "Bottom", "Left"] as const).map((side) =>
    parseFloat(style(`border${side}Width`)) > 0 ? style(`border${side}Color`) : "none"
  );
  const outline = style("outlineStyle") === "none" || element.matches(":focus") ? "none" : style("outlineColor");
  const shadow = /^\w+\(.*?\)/.exec(style("boxShadow"))?.[0] ?? "none";
  return [...sides, outline, shadow].map((it) => paint.over(paint.parse(it), fill));
}

/** What draws an icon, or the first text. */
function inkOf(part: Element): paint.Colour | undefined {
  if (part.localName !== "svg") return paint.parse(paint.settledStyle(part)("color"));
  const style = paint.settledStyle(part.firstElementChild ?? part);
  return [style("fill"), style("stroke")].map(paint.parse).find((it) => it[3] > 0);
}

export function profileOf(member: Element, ground: paint.Colour): Profile {
  const chain = chainOf(member).filter((it, at) => at === 0 || it.clientWidth * 2 > member.clientWidth);
  const faces = member.localName === "tr" ? [member, member.firstElementChild ?? member] : chain;
  const fill = faces.reduce((under, it) => paint.fillOf(it, under), ground);
  const profile: Profile = {
    tokens: tokensOf(member),
    markup: markupOf(member),
    fill,
    edges: edgesOf(chain.findLast((it) => dom.is(it, PRESSED)) ?? member, ground),
    opacity: Number(paint.settledStyle(member)("opacity")),
    weights: new Map(),
    marks: [dotOf(member, "::before", fill), dotOf(member, "::after", fill)].filter((it) => it !== undefined),
  };
  const counts = new Map<string, number>();
  let budget = MOST_PARTS;
  const visit = (part: Element, place: string): void => {
    if (budget-- <= 0 || !dom.isRendered(part)) return;
    const mark = markOf(part, fill);
    if (mark) profile.marks.push(mark);
    const hasText = [...part.childNodes].some((it) => it.nodeType === Node.TEXT_NODE && it.textContent?.trim());
    if (hasText || part.matches("svg,i:empty")) profile.ink ??= inkOf(part);
    if (hasText && !mark && !isSymbol(part.textContent.trim())) {
      const { fontSize, fontWeight } = getComputedStyle(part);
      const key = `${place} ${fontSize}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      profile.weights.set(`${key} ${counts.get(key)}`, { weight: Number(fontWeight), kind: kindOf(part) });
    }
    if (part.localName === "svg") return;
    for (const child of part.children) {
      // A row's own buttons, and the list under an entry, have looks of their own.
      if (child.matches("ul,ol,[role=group]") || (child.matches("button,[role=button]") && !chain.includes(child))) {
        continue;
      }
      const isEmphasis = child.matches("b,strong") && !hasText;
      const step = `/${child.localName}${(child as HTMLTableCellElement).cellIndex ?? ""}`;
      visit(child, isEmphasis ? place : place + step);
    }
  };
  visit(member, "");
  return profile;
}
