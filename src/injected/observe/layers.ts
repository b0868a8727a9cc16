import * as dom from "../dom/dom.ts";
import { seenText } from "../dom/text.ts";
import { isShown, VisibilityCache } from "../dom/visibility.ts";

// What lies over the page: dialogs, walls and banners.

const SHARES = [0.03, 0.25, 0.5, 0.75, 0.97];
const MOST_BESIDE = 40;
const MOST_EXITS = 6;
const BANNER_CHARS = { least: 20, most: 1500 };

export const probes = (): [x: number, y: number][] =>
  SHARES.flatMap((x) => SHARES.map((y): [number, number] => [x * innerWidth, y * innerHeight]));

function isOnTop(element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const middle = (from: number, to: number, end: number): number => (Math.max(0, from) + Math.min(end, to)) / 2;
  const hit = dom.elementAt(middle(left, right, innerWidth), middle(top, bottom, innerHeight));
  return !!hit && dom.contains(element, hit);
}

/** Whether it is more than an application's own frame, which is fixed too but has nothing under it. */
function isWall(layer: Element, points: [number, number][]): boolean {
  return points.length > SHARES.length ** 2 / 2 &&
    points.some(([x, y]) =>
      document.elementsFromPoint(x, y).some((under) =>
        !dom.contains(layer, under) && !dom.contains(under, layer) && under.textContent.trim() !== ""
      )
    );
}

function isBanner(layer: Element, eye: VisibilityCache): boolean {
  if (layer.matches("nav,header,aside,main,:has(nav,main,h1,[role=navigation])") || !layer.querySelector(dom.BUTTON)) {
    return false;
  }
  const controls = [...layer.querySelectorAll(dom.CONTROL)];
  const prose = seenText(layer, eye, BANNER_CHARS.most + 1).length;
  return controls.length <= 8 && prose <= BANNER_CHARS.most &&
    controls.reduce((left, it) => left - seenText(it, eye).length, prose) >= BANNER_CHARS.least - 5;
}

/** A backdrop is often one element, and what is shown on it another. */
function panelsOn(wall: Element): Element[] {
  const last = (parent: Element | null | undefined): Element[] => [...parent?.children ?? []].slice(-MOST_BESIDE);
  const near = [...new Set([...last(dom.parentOf(wall)), ...last(document.body)])];
  return [...near, ...near.flatMap((it) => [...it.children].slice(-3))]
    .filter((it) => dom.isOutOfFlow(it) && isOnTop(it));
}

const outermost = (all: Element[]): Element[] =>
  [...new Set(all)].filter((it) => !all.some((other) => other !== it && dom.contains(other, it)));

/**
 * `modal`: a dialog that keeps the page from being used. `under`: one that another has opened over.
 * `dialog`: one beside which the page can be used. `over`: a banner, a toast or a menu.
 */
export type LayerKind = "modal" | "under" | "dialog" | "over";

const POPUP = "[role=menu],[role=listbox]";

const isFloating = (element: Element): boolean => dom.ancestry(element).take(4).some(dom.isOutOfFlow);

const onTop = (selector: string): Element[] =>
  [...document.querySelectorAll(selector)].filter((it) => dom.isRendered(it) && isFloating(it) && isOnTop(it));

function survey(): { walls: Element[]; fixed: Element[]; banners: Element[] } {
  const hits = Map.groupBy(probes(), ([x, y]) => {
    const hit = dom.elementAt(x, y);
    return hit && dom.ancestry(hit).find(dom.isFixed);
  });
  const fixed = [...hits.keys()].filter((it) => it !== undefined);
  return {
    fixed,
    walls: fixed.filter((it) => isWall(it, hits.get(it) ?? [])),
    banners: fixed.filter((it) => (hits.get(it)?.length ?? 0) < SHARES.length ** 2 / 2),
  };
}

/** The layers that keep the page from being used, with nothing to show or not. */
export function barring(): Element[] {
  const [eye, { walls, fixed }] = [new VisibilityCache(), survey()];
  const beside = walls.length > 0 ? [...walls.flatMap(panelsOn), ...fixed] : [];
  return outermost([...onTop(`${dom.DIALOG},${POPUP}`), ...beside].filter((it) => isShown(eye.of(it))));
}

/** The backdrops of earlier dialogs: they fill the screen, and the page lies under them. */
function wallsUnder(layers: Element[]): Element[] {
  const stack = document.elementsFromPoint(innerWidth / 2, innerHeight / 2)
    .filter((it) => !layers.some((layer) => dom.contains(layer, it)));
  const hasPageUnder = (wall: Element): boolean =>
    [...document.body.children].some((it) => !dom.contains(it, wall) && !dom.isFixed(it) && dom.takesRoom(it)) ||
    stack.slice(stack.indexOf(wall)).some((it) => !dom.contains(it, wall) && !dom.contains(wall, it));
  return stack.filter((it) =>
    dom.isFixed(it) && areaOf(it) > innerWidth * innerHeight * 0.9 && it.textContent.trim() !== "" && hasPageUnder(it)
  );
}

function areaOf(element: Element): number {
  const { width, height } = element.getBoundingClientRect();
  return width * height;
}

/** The layers that have something to show, dialogs first. */
export function over(): { element: Element; kind: LayerKind }[] {
  const [eye, { walls, fixed, banners }, declared] = [new VisibilityCache(), survey(), onTop(dom.DIALOG)];
  const isBarred = walls.length > 0 || declared.some((it) => it.matches(":modal,[aria-modal=true]"));
  const others = isBarred
    ? [...walls, ...[...walls, ...declared].flatMap(panelsOn), ...fixed, ...onTop(`${POPUP},${dom.LIVE}`)]
    : banners.filter((it) => isBanner(it, eye));
  const shows = (it: Element): boolean =>
    isShown(eye.of(it)) &&
    (seenText(it, eye, 1) !== "" || it.localName === "iframe" || !!it.querySelector(`${dom.CONTROL},iframe`));
  const layers = outermost([...declared, ...others].filter(shows));
  const dialogs = layers.filter((it) => declared.some((dialog) => dom.contains(it, dialog)));
  // A dialog with no role is the largest thing on its backdrop.
  if (isBarred && dialogs.length === 0) dialogs.push(...layers.toSorted((a, b) => areaOf(b) - areaOf(a)).slice(0, 1));
  return [
    ...dialogs.map((element) => ({ element, kind: isBarred ? "modal" as const : "dialog" as const })),
    ...isBarred ? wallsUnder(layers).map((element) => ({ element, kind: "under" as const })) : [],
    ...layers.filter((it) => !dialogs.includes(it)).map((element) => ({ element, kind: "over" as const })),
  ];
}

/** As `over`, but for banners, and at little cost where there is no dialog. */
export function dialogs(): ReturnType<typeof over> {
  const hasBackdrop = [[0.5, 0.5], [0.03, 0.97], [0.97, 0.5]].some(([x = 0, y = 0]) => {
    const hit = dom.elementAt(x * innerWidth, y * innerHeight);
    return hit && dom.ancestry(hit).some(dom.isFixed);
  });
  return hasBackdrop || onTop(dom.DIALOG).length > 0 ? over() : [];
}

/** Of some elements, those in the dialog that bars the page, if any are. */
export function unbarred<T>(all: T[], elementOf: (it: T) => Element): T[] {
  const layers = all.length > 1 ? dialogs() : [];
  if (!layers.some(({ kind }) => kind === "modal")) return all;
  const open = layers.filter(({ kind }) => kind !== "under");
  const inside = all.filter((it) => open.some(({ element }) => dom.contains(element, elementOf(it))));
  return inside.length > 0 ? inside : all;
}

/** The dialogs, menus and lists that are open. */
export const popups = (): Element[] => onTop(`${dom.DIALOG},${POPUP}`);

/** The controls that lead past something that is in the way of `target`. Undefined if it is no layer, but a part of the page. */
export function exitsOf(blocker: Element, target: Element): Element[] | undefined {
  const isLayer = dom.is(blocker, dom.DIALOG) || /fixed|sticky|absolute/.test(getComputedStyle(blocker).position);
  if (!isLayer || dom.is(blocker, dom.CONTROL)) return undefined;
  const eye = new VisibilityCache();
  const within = (roots: Element[], selector: string): Element[] => [
    ...roots.values().flatMap((root) => dom.elements(root)).filter((it) =>
      dom.is(it, selector) && isShown(eye.ofWhole(it))
    )
      .take(MOST_EXITS),
  ];
  const { width, height } = blocker.getBoundingClientRect();
  const isBackdrop = width * height > innerWidth * innerHeight / 2 && within([blocker], dom.CONTROL).length === 0;
  const roots = isBackdrop ? panelsOn(blocker).filter((it) => !dom.contains(it, target)) : [blocker];
  const isOver = isBackdrop || dom.is(blocker, dom.DIALOG) ||
    over().some(({ element: it }) => dom.contains(it, blocker) || dom.contains(blocker, it));
  // A bar's controls are for other things than getting past it, unlike those of a card that has come up.
  if (!isOver) return getComputedStyle(blocker).position === "absolute" ? within(roots, dom.CONTROL) : [];
  const buttons = within(roots, dom.BUTTON);
  return buttons.length > 0 ? buttons : within(roots, dom.CONTROL);
}
