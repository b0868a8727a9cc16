import * as dom from "./dom.ts";

// The colours that things are painted in, and what a person calls them.

export type Colour = [red: number, green: number, blue: number, alpha: number];

type Property = keyof CSSStyleDeclaration & string;

export const WHITE: Colour = [255, 255, 255, 1];
const MOST_REMEMBERED = 2000;
/** Where each hue ends, in degrees. */
const HUES = Object.entries(
  { red: 14, orange: 42, yellow: 68, green: 165, teal: 195, blue: 250, purple: 305, pink: 346 },
);
const parsed = new Map<string, Colour>();
let canvas: OffscreenCanvasRenderingContext2D | null | undefined;

/** A style's colour, in whichever space it is given. What is no colour, such as `none`, is transparent. */
export function parse(css: string): Colour {
  const known = parsed.get(css);
  if (known) return known;
  if (parsed.size > MOST_REMEMBERED) parsed.clear();
  const [red = 0, green = 0, blue = 0, alpha = 1] = css.startsWith("rgb")
    ? css.match(/[\d.]+/g)?.map(Number) ?? []
    : inRgb(css);
  parsed.set(css, [red, green, blue, alpha]);
  return [red, green, blue, alpha];
}

function inRgb(css: string): number[] {
  if (css === "none" || !CSS.supports("color", css)) return [0, 0, 0, 0];
  canvas ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas) return [0, 0, 0, 0];
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = css;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data].map((it, at) => at === 3 ? it / 255 : it);
}

/** A style as it will be once its transitions have ended. An action does not wait for a colour to fade. */
export function settledStyle(element: Element, pseudo?: string): (property: Property) => string {
  const style = getComputedStyle(element, pseudo);
  const isMoving = /[1-9]/.test(style.transitionDuration);
  const ends = (isMoving ? element.getAnimations({ subtree: !!pseudo }) : []).flatMap((animation) => {
    const { effect } = animation;
    const isOwn = effect instanceof KeyframeEffect && effect.target === element &&
      effect.pseudoElement === (pseudo ?? null);
    return isOwn && animation instanceof CSSTransition ? effect.getKeyframes().slice(-1) : [];
  });
  return (property) => String(ends.find((end) => property in end)?.[property] ?? style[property]);
}

/** How a colour looks on another. */
export function over([red, green, blue, alpha]: Colour, ground: Colour): Colour {
  const mix = (own: number, under: number): number => own * alpha + under * (1 - alpha);
  return [mix(red, ground[0]), mix(green, ground[1]), mix(blue, ground[2]), 1];
}

export const hasBackground = (style: CSSStyleDeclaration): boolean =>
  style.backgroundImage !== "none" || parse(style.backgroundColor)[3] > 0;

/** The colour of an element's box, once that has settled. */
export const fillOf = (element: Element, ground: Colour): Colour =>
  over(parse(settledStyle(element)("backgroundColor")), ground);

/** The colour that an element is drawn on. */
export function groundOf(element: Element): Colour {
  const layers: Colour[] = [];
  for (const outer of dom.ancestry(element).drop(1)) {
    layers.push(parse(getComputedStyle(outer).backgroundColor));
    if (layers.at(-1)?.[3] === 1) break;
  }
  return layers.reduceRight((ground, layer) => over(layer, ground), WHITE);
}

/** How far apart two colours are, summed over their channels. */
export const distance = (a: Colour, b: Colour): number =>
  Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);

/** How far a colour is from grey, up to 255. */
export const chroma = ([red, green, blue]: Colour): number => Math.max(red, green, blue) - Math.min(red, green, blue);

export function nameOf(colour: Colour): string {
  const [red, green, blue] = colour;
  const lightness = (Math.max(red, green, blue) + Math.min(red, green, blue)) / 510;
  if (chroma(colour) < 28) return ["black", "grey", "white"][Number(lightness > 0.15) + Number(lightness > 0.93)] ?? "";
  const angle = (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180 / Math.PI + 360) % 360;
  const hue = HUES.find(([, end]) => angle < end)?.[0] ?? "red";
  if (lightness < 0.36 && hue === "orange") return "brown";
  if (lightness > 0.78) return `light ${hue}`;
  return lightness < 0.22 ? `dark ${hue}` : hue;
}

export const hexOf = (colour: Colour): string =>
  `#${colour.slice(0, 3).map((it) => Math.round(it).toString(16).padStart(2, "0")).join("")}`;

/** Whether a box is drawn as a disc, or with round ends. */
export function isRound({ borderTopLeftRadius: radius }: CSSStyleDeclaration, height: number): boolean {
  return radius.endsWith("%") ? parseFloat(radius) >= 40 : parseFloat(radius) >= height * 0.4;
}
