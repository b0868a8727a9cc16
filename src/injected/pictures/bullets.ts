import { forget } from "../bridge.ts";
import * as dom from "../dom/dom.ts";
import { mayHideRoot } from "../observe/scan.ts";
import { isSecret } from "../dom/secrecy.ts";

// Draws secrets as bullets while pictures are taken. It adds style sheets and changes no node, so neither the page's
// observers nor a diff meet it.

export interface Wanted {
  /** Texts to hide, each on one origin or on any. */
  texts: { text: string; origin?: string }[];
  /** The page is read meanwhile. Bullets would change what its text says, so that is painted over instead. */
  isFilm: boolean;
}

type Root = Document | ShadowRoot;
type Field = HTMLInputElement | HTMLTextAreaElement;

/** A shorter text would hide ordinary words and numbers, unless it is all that a field holds. */
const LEAST_IN_TEXT = 4;
const SOUGHT_CHARS = 200;
const HIGHLIGHT = "axle-secret";
const EVENTS = ["input", "DOMContentLoaded", "beforeprint"];

const wanted = new Map<string, Wanted>();
const given = new WeakSet<Element>();
const probed = new WeakSet<Element>();
const silentFrames = new Set<Element>();
const sheets = new Map<Root, { sheet: CSSStyleSheet; css: string }>();
let hidden: Element[] = [];
/** Fields whose placeholder repeats a secret. */
let hinting: Element[] = [];
let frame = 0;

const mutations = new MutationObserver(writeSheets);
/** It is called after the page's own animation callbacks, and before the paint. */
const beforePaint = new ResizeObserver(refresh);

function selectorOf(element: Element): string {
  const parent = element.parentNode;
  if (!parent || parent === document) return ":root";
  const outer = dom.isElement(parent) ? selectorOf(parent) : ":host";
  return `${outer} > :nth-child(${[...parent.children].indexOf(element) + 1})`;
}

/** In a layer, what is important beats the page's rules and the rest yields to them. */
function cssFor(root: Root, isPainted: boolean): string {
  const isHere = (it: Element): boolean => it.getRootNode() === root;
  const rules = [
    ...hidden.filter(isHere).map(selectorOf)
      .map((it) => `${it} { -webkit-text-security: disc !important; & > * { -webkit-text-security: none } }`),
    ...hinting.filter(isHere).map((it) => `${selectorOf(it)}::placeholder { color: transparent !important }`),
    ...silentFrames.values().filter(isHere).map((it) => `${selectorOf(it)} { opacity: 0 !important }`),
    ...isPainted ? [`::highlight(${HIGHLIGHT}) { color: #555; background: #555; text-shadow: none }`] : [],
  ];
  return rules.length > 0 ? `@layer { ${rules.join("\n")} }` : "";
}

/** The selectors go by position, so they are written again whenever an element comes or goes. */
function writeSheets(): void {
  const painted = [...CSS.highlights.get(HIGHLIGHT) ?? []].map((range) => range.startContainer.getRootNode());
  const holders = [...hidden, ...hinting, ...silentFrames].filter((it) => it.isConnected).map((it) => it.getRootNode());
  for (const root of new Set([...sheets.keys(), ...holders, ...painted] as Root[])) {
    if (!root.adoptedStyleSheets) continue;
    const css = cssFor(root, painted.includes(root));
    const { sheet, css: before } = sheets.get(root) ?? { sheet: new CSSStyleSheet(), css: "" };
    if (!css) {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((it) => it !== sheet);
      sheets.delete(root);
      continue;
    }
    if (css !== before) sheet.replaceSync(css);
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
    sheets.set(root, { sheet, css });
    mutations.observe(root, { childList: true, subtree: true });
  }
}

function patternOf(text: string): string {
  // A page adds and strips the spaces of a card's number.
  if (/^\d[\d -]{11,22}$/.test(text)) return [...text.replace(/\D/g, "")].join("[\\s-]?");
  return text.slice(0, SOUGHT_CHARS).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function rangesIn(element: Element, pattern: RegExp): StaticRange[] {
  return [...element.childNodes, ...dom.shadowOf(element)?.childNodes ?? []].flatMap((node) =>
    node instanceof Text
      ? [...node.data.matchAll(pattern)].map(({ index, 0: { length } }) =>
        new StaticRange({ startContainer: node, startOffset: index, endContainer: node, endOffset: index + length })
      )
      : []
  );
}

function refresh(): void {
  if (wanted.size === 0) return;
  const texts = [...wanted.values()].flatMap((it) => it.texts)
    .filter((it) => !it.origin || it.origin === origin).map(({ text }) => text);
  const sought = texts.map((it) => it.trim()).filter(({ length }) => length >= LEAST_IN_TEXT);
  const pattern = sought.length > 0 ? new RegExp(sought.map(patternOf).join("|"), "g") : undefined;
  const holdsText = ({ value }: Field): boolean => texts.includes(value) || (!!pattern && value.search(pattern) >= 0);

  // A sheet restyles the whole page, so none is spent on a field that shows nothing.
  const all = [...dom.elements()];
  const showsSecret = (field: Field): boolean => field.value !== "" && (holdsText(field) || isSecret(field));
  const fields = all.filter(dom.isInputOrTextarea).filter((it) =>
    it.type !== "password" && (given.has(it) || showsSecret(it))
  );
  const roots = [document.documentElement, ...all.map(dom.shadowOf)];
  const isInText = pattern && roots.some((root) => (root?.textContent?.search(pattern) ?? -1) >= 0);
  const ranges = isInText ? all.flatMap((it) => dom.isInputOrTextarea(it) ? [] : rangesIn(it, pattern)) : [];
  const isFilm = wanted.values().every((it) => it.isFilm);
  const around = isFilm ? [] : ranges.flatMap(({ startContainer }) => dom.parentOf(startContainer) ?? []);
  // A select draws its option's text itself.
  const selects = ranges.flatMap(({ startContainer }) => startContainer.parentElement?.closest("select") ?? []);
  hidden = [...new Set([...fields, ...around, ...selects])];
  hinting = pattern
    ? all.filter(dom.isInputOrTextarea).filter(({ placeholder }) => placeholder.search(pattern) >= 0)
    : [];
  if (isFilm && ranges.length > 0) CSS.highlights.set(HIGHLIGHT, new Highlight(...ranges));
  else CSS.highlights.delete(HIGHLIGHT);
  writeSheets();
}

/** A script can set a value with no event and no mutation, so each frame is looked at. */
function watch(): void {
  frame = requestAnimationFrame(watch);
  beforePaint.disconnect();
  if (document.documentElement) beforePaint.observe(document.documentElement);
}

/** Hides secrets from now until `stop`. Calling it again with the same id replaces what is wanted. */
export function start(id: string, what: Wanted, silent: Element[] = []): void {
  if (wanted.size === 0) watch();
  wanted.set(id, what);
  for (const it of silent) silentFrames.add(it);
  for (const type of EVENTS) addEventListener(type, refresh, type === "input");
  refresh();
}

export function stop(id: string): void {
  wanted.delete(id);
  silentFrames.clear();
  if (wanted.size > 0) return refresh();
  cancelAnimationFrame(frame);
  for (const type of EVENTS) removeEventListener(type, refresh, type === "input");
  beforePaint.disconnect();
  mutations.disconnect();
  hidden = hinting = [];
  CSS.highlights.delete(HIGHLIGHT);
  writeSheets();
}

/** Resolves once the bullets have been drawn, as a frame in another process is pictured as it was last drawn. */
export async function drawn(): Promise<void> {
  if (sheets.size > 0) await dom.nextFrame().then(dom.nextFrame);
}

/** The elements that may have a closed shadow root, and have not been asked about. */
export function hosts(): Element[] {
  const found = [...dom.elements().filter((it) => !dom.shadowOf(it) && !probed.has(it) && mayHideRoot(it))];
  for (const it of found) forget(it);
  for (const it of found) if (it.matches(":defined")) probed.add(it);
  return found;
}

/** Notes a field that is about to be given a secret, which it will hold in part as it is typed. */
export const expectSecret = (field: Element): void => void given.add(field);
