import * as dom from "../dom/dom.ts";
import { isSecret } from "../dom/secrecy.ts";
import { withAddedWords } from "../dom/style_rules.ts";
import * as visibility from "../dom/visibility.ts";
import { undrawn } from "./glyphs.ts";

// Measures for a screenshot, and draws on one. The canvas never joins the document, so the page sees nothing.

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Label extends Box {
  text: string;
}

const COLOURS = ["#d6001c", "#0050d0", "#007a33", "#8a1fb8", "#a85400"];
const FONTS_MS = 1000;
const SMALLEST_PANE_PX = 50;
const TAG_HEIGHT = 14;
/** Beyond Latin, and drawn with a shape of their own. Private characters are icons, whose fonts are the page's. */
const NEEDS_FONT = /[[\p{L}\p{N}\p{S}]--[\0-\u024f]]/gv;
const MOST_GLYPHS = 500;

const plain = ({ x, y, width, height }: Box): Box => ({ x, y, width, height });
const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** A place for a tag at the edge of its box that hides no earlier tag and no other box, if there is one. */
function placeTag(box: Box, width: number, taken: Box[], boxes: Box[], canvas: HTMLCanvasElement): Box {
  const { x, y } = box;
  const places = [[x, y - TAG_HEIGHT], [x + box.width, y], [x - width, y], [x, y + box.height], [x, y]]
    .map(([left = 0, top = 0]) => ({
      x: Math.max(0, Math.min(left, canvas.width - width)),
      y: Math.max(0, Math.min(top, canvas.height - TAG_HEIGHT)),
      width,
      height: TAG_HEIGHT,
    }));
  const free = places.filter((place) => !taken.some((other) => overlap(place, other)));
  // A box that this one lies in is a container, and cannot be avoided.
  const hides = (place: Box): boolean => boxes.some((other) => overlap(place, other) && !overlap(box, other));
  return free.find((place) => !hides(place)) ?? free[0] ?? places[0] as Box;
}

/** Waits a little for web fonts, whose text is invisible until they arrive. */
export async function view(): Promise<{ width: number; height: number; pixelRatio: number }> {
  if (document.fonts.status === "loading") {
    await Promise.race([document.fonts.ready, dom.sleep(FONTS_MS)]);
  }
  return { width: innerWidth, height: innerHeight, pixelRatio: devicePixelRatio };
}

/** Loads the images that wait to be scrolled to, and says what a picture of the whole page will still lack. */
export async function completePage(ms: number): Promise<string[]> {
  const all = [...dom.elements().filter(dom.isRendered)];
  const waiting = all.filter((it): it is HTMLImageElement =>
    it instanceof HTMLImageElement && it.loading === "lazy" && !it.complete
  );
  for (const image of waiting) image.loading = "eager";
  await Promise.race([Promise.allSettled(waiting.map((image) => image.decode())), dom.sleep(ms)]);
  for (const image of waiting) image.loading = "lazy";

  const isAway = (it: Element): boolean => !dom.inViewport(it.getBoundingClientRect());
  const isUnloaded = (it: Element): boolean =>
    it instanceof HTMLImageElement
      ? !it.complete ||
        (it.hasAttribute("data-src") && it.getAttribute("src") !== it.getAttribute("data-src") && isAway(it))
      : it instanceof HTMLIFrameElement && it.loading === "lazy" && it.contentDocument?.URL === "about:blank";
  const eye = new visibility.VisibilityCache();
  const isWaiting = (it: Element): boolean =>
    getComputedStyle(it).opacity === "0" && isAway(it) && /coming|hidden/.test(eye.of(it)) && !dom.is(it, dom.CONTROL);
  const panes = all.filter((it) => it !== document.body && it.clientHeight > SMALLEST_PANE_PX && dom.scrolls(it));
  const beyond = panes.reduce(
    (sum, it) => sum + it.scrollHeight - it.clientHeight + it.scrollWidth - it.clientWidth,
    0,
  );
  const count = (some: Element[], what: string): string | false => some.length > 0 && `${some.length} ${what}`;
  return [
    count(all.filter(isUnloaded), "of its images or frames, which have not loaded: scroll to them first"),
    count(all.filter(isWaiting), "of its parts, which fade in on scrolling: scroll to them first"),
    panes.length > 0 &&
    `${beyond} px that are scrolled out of sight inside ${
      panes.length === 1 ? "a pane" : `${panes.length} panes`
    }: scroll there for the rest`,
  ].filter((it) => typeof it === "string");
}

/** What an element draws itself, without its child elements. */
function ownText(element: Element, isStyled: boolean): string {
  if (element instanceof HTMLSelectElement) return element.selectedOptions[0]?.label ?? "";
  if (dom.isInputOrTextarea(element)) return isSecret(element) ? "" : element.value || element.placeholder;
  const sides = isStyled ? ["::before", "::after"] : [];
  let text = sides.map((side) => visibility.generatedText(getComputedStyle(element, side))).join("");
  for (let child = element.firstChild; child; child = child.nextSibling) if (child instanceof Text) text += child.data;
  return text;
}

/** The characters that are drawn as empty boxes, in the viewport or in the whole page. */
export function missingGlyphs(isWhole: boolean): string[] {
  const families = new Map<string, Set<string>>();
  const styled = withAddedWords();
  let count = 0;
  for (const element of dom.elements()) {
    const characters = ownText(element, styled.has(element)).match(NEEDS_FONT);
    if (!characters || !dom.isRendered(element) || !(isWhole || dom.inViewport(dom.boxOf(element)))) continue;
    const { fontFamily } = getComputedStyle(element);
    const known = families.get(fontFamily) ?? new Set();
    const all = known.union(new Set(characters));
    families.set(fontFamily, all);
    count += all.size - known.size;
    if (count > MOST_GLYPHS) break;
  }
  const missing = new Set([...families].flatMap(([family, characters]) => undrawn([...characters], family)));
  return [...missing];
}

export const box = (node: Node): Box => plain(dom.boxOf(node));

/** The part of each node that lies within this frame's viewport. */
export const shownBoxes = (nodes: Node[]): Box[] =>
  nodes.map((node) => {
    const { left, top, right, bottom } = dom.boxOf(node);
    const [x, y] = [Math.max(0, left), Math.max(0, top)];
    return { x, y, width: Math.min(innerWidth, right) - x, height: Math.min(innerHeight, bottom) - y };
  });

/** Takes and returns base64. */
export async function annotate(png: string, labels: Label[], mimeType: string, quality: number): Promise<string> {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const canvas = document.createElementNS("http://www.w3.org/1999/xhtml", "canvas") as HTMLCanvasElement;
  Object.assign(canvas, { width: image.width, height: image.height });
  const pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.drawImage(image, 0, 0);
  image.close();
  Object.assign(pen, { font: "bold 11px sans-serif", textBaseline: "middle", direction: "ltr", lineWidth: 1 });
  const colourOf = (index: number): string => COLOURS[index % COLOURS.length] as string;
  labels.forEach(({ x, y, width, height }, index) => {
    pen.strokeStyle = colourOf(index);
    pen.strokeRect(Math.round(x) + 0.5, Math.round(y) + 0.5, Math.round(width) - 1, Math.round(height) - 1);
  });
  const taken: Box[] = [];
  labels.forEach((label, index) => {
    const tag = placeTag(label, Math.ceil(pen.measureText(label.text).width) + 4, taken, labels, canvas);
    taken.push(tag);
    pen.fillStyle = colourOf(index);
    pen.fillRect(tag.x, tag.y, tag.width, tag.height);
    pen.fillStyle = "#fff";
    pen.fillText(label.text, tag.x + 2, tag.y + TAG_HEIGHT / 2 + 1);
  });
  const url = canvas.toDataURL(mimeType, quality / 100);
  return url.slice(url.indexOf(",") + 1);
}
