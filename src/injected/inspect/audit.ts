import type { AxeResults, RunOptions } from "axe-core";
import * as dom from "../dom/dom.ts";
import { pressedAt } from "../observe/timeline.ts";

// What is wrong with a document that a developer would want to know.

export interface Fault {
  kind: string;
  what: string;
  count: number;
  cases: { element?: Element; note?: string }[];
}

export interface Timing {
  lcp?: { ms: number; element?: Element };
  cls: { score: number; element?: Element };
  inp?: { ms: number; element?: Element };
  tasks: { ms: number; cause: string; element?: Element; url: string; offset: number }[];
}

interface Entry extends PerformanceEntry {
  element?: Element;
  target?: Node;
  value: number;
  hadRecentInput: boolean;
  interactionId: number;
  processingStart: number;
  processingEnd: number;
  sources: { node?: Node }[];
  scripts: (Entry & { invoker: string; sourceURL: string; sourceCharPosition: number })[];
}

const MOST_CASES = 5;
const LONG_TASK_MS = 50;
const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

const fault = (kind: string, what: string, cases: Fault["cases"]): Fault[] =>
  cases.length > 0 ? [{ kind, what, count: cases.length, cases: cases.slice(0, MOST_CASES) }] : [];

/** axe-core must have been loaded into this world. */
export async function accessibility(): Promise<Fault[]> {
  const axe = Reflect.get(globalThis, "axe") as { run(root: Document, options: RunOptions): Promise<AxeResults> };
  const ofPages = { enabled: window === top };
  const { violations } = await axe.run(document, {
    runOnly: STANDARDS,
    rules: { "document-title": ofPages, "html-has-lang": ofPages, "bypass": ofPages },
    resultTypes: ["violations"],
    ...{ iframes: false, preload: false, elementRef: true, selectors: false },
  });
  const rank = ({ impact }: { impact?: string | null }): number =>
    ["critical", "serious", "moderate", "minor"].indexOf(impact ?? "minor");
  return violations.sort((a, b) => rank(a) - rank(b)).flatMap(({ id, help, nodes }) =>
    fault(
      id === "color-contrast" ? "contrast" : "accessibility",
      `${help} (${id})`,
      nodes.map(({ element, any }) => {
        const { contrastRatio, fgColor, bgColor, expectedContrastRatio } = any[0]?.data ?? {};
        const note = contrastRatio && `${contrastRatio}:1, ${fgColor} on ${bgColor}, needs ${expectedContrastRatio}`;
        return { element: element === document.documentElement ? undefined : element, note };
      }),
    )
  );
}

/** The outermost things that stick out of the page, with nothing to scroll or clip them. */
function stickingOut(width: number): Fault["cases"] {
  const isRtl = getComputedStyle(document.documentElement).direction === "rtl";
  const reachOf = ({ left, right }: DOMRect): number => Math.round(isRtl ? width - left - scrollX : right + scrollX);
  const found: { element: Element; reach: number }[] = [];
  const waiting: Element[] = [document.body ?? document.documentElement];
  for (const element of waiting) {
    const { position, overflowX } = getComputedStyle(element);
    if (!dom.isRendered(element) || position === "fixed") continue;
    const children = dom.childrenOf(element);
    const holds = overflowX === "visible" || element === document.body;
    const texts = holds ? children.filter((it) => it.nodeType === Node.TEXT_NODE && it.textContent?.trim()) : [];
    const reach = Math.max(reachOf(element.getBoundingClientRect()), ...texts.map((it) => reachOf(dom.boxOf(it))));
    if (reach > width + 1) found.push({ element, reach });
    else if (holds) { for (const child of children.filter(dom.isElement)) waiting.push(child); }
  }
  return found.sort((a, b) => b.reach - a.reach).map(({ element, reach }) => ({
    element,
    note: `reaches ${reach} px`,
  }));
}

export function layout(): Fault[] {
  const { scrollWidth, clientWidth } = document.scrollingElement ?? document.documentElement;
  const isLocked = [document.documentElement, document.body].some((it) =>
    it && /hidden|clip/.test(getComputedStyle(it).overflowX)
  );
  const cases = window === top && scrollWidth > clientWidth + 1 ? stickingOut(clientWidth) : undefined;
  const what = `The page is ${scrollWidth} px wide in a viewport of ${clientWidth}, and ${
    isLocked ? "is cut off" : "scrolls sideways"
  }`;
  const broken = dom.elements().filter((it) => it instanceof HTMLImageElement)
    .filter((it) => it.complete && it.currentSrc && it.naturalWidth === 0 && dom.isRendered(it));
  return [
    ...cases ? fault("overflow", what, cases.length > 0 ? cases : [{}]) : [],
    ...fault("image", "Images are broken", [
      ...broken.map((element) => ({ element, note: element.currentSrc.slice(0, 150) })),
    ]),
  ];
}

/** Chrome keeps these from the document's start, whether or not anyone has asked. */
function recorded(type: string): Entry[] {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type, buffered: true });
  const entries = observer.takeRecords() as Entry[];
  observer.disconnect();
  return entries;
}

const elementOf = (node: Node | null | undefined): Element | undefined =>
  node?.isConnected ? dom.ancestry(node).next().value : undefined;

/** The worst burst of shifts: those less than a second apart, within five. */
function shifting(): Timing["cls"] {
  const bursts: Entry[][] = [];
  for (const shift of recorded("layout-shift").filter((it) => !it.hadRecentInput)) {
    const burst = bursts.at(-1) ?? [];
    const since = (other?: Entry): number => shift.startTime - (other?.startTime ?? -Infinity);
    if (since(burst.at(-1)) < 1000 && since(burst[0]) < 5000) burst.push(shift);
    else bursts.push([shift]);
  }
  const scoreOf = (burst: Entry[]): number => burst.reduce((sum, { value }) => sum + value, 0);
  const [worst = []] = bursts.sort((a, b) => scoreOf(b) - scoreOf(a));
  return {
    score: scoreOf(worst),
    element: elementOf(worst.toSorted((a, b) => b.value - a.value)[0]?.sources[0]?.node),
  };
}

export async function timing(): Promise<Timing> {
  // A frame is recorded only once the next has been drawn.
  await dom.nextFrame();
  await dom.nextFrame();
  const paint = recorded("largest-contentful-paint").at(-1);
  const inputs = [...recorded("event"), ...recorded("first-input")].filter(({ interactionId }) => interactionId);
  const [slowest] = inputs.toSorted((a, b) => b.duration - a.duration);
  // Only the page's own scripts are named in a long frame, so what axle does there does not count.
  const scripts: Pick<
    Entry["scripts"][number],
    "startTime" | "duration" | "invoker" | "sourceURL" | "sourceCharPosition"
  >[] = recorded("long-animation-frame").flatMap(({ scripts }) => scripts).filter((it) => it.duration >= LONG_TASK_MS);
  // A busy Chrome sometimes records no frame for the load event, which its navigation timing still shows.
  const [{ loadEventStart: start = 0, loadEventEnd: end = 0 } = {}] = performance.getEntriesByType(
    "navigation",
  ) as PerformanceNavigationTiming[];
  if (end - start >= LONG_TASK_MS && !scripts.some(({ startTime }) => startTime >= start - 1 && startTime <= end)) {
    scripts.push({
      startTime: start,
      duration: end - start,
      invoker: "DOMWindow.onload",
      sourceURL: "",
      sourceCharPosition: -1,
    });
  }
  return {
    lcp: paint && { ms: Math.round(paint.startTime), element: elementOf(paint.element) },
    cls: shifting(),
    inp: slowest &&
      {
        ms: slowest.duration,
        element: elementOf(
          slowest.target ?? inputs.find((it) => it.interactionId === slowest.interactionId && it.target)?.target,
        ),
      },
    tasks: scripts.sort((a, b) => b.duration - a.duration).map((script) => {
      const middle = script.startTime + script.duration / 2;
      const input = inputs.find((it) => it.processingStart <= middle && middle <= it.processingEnd);
      const { sourceURL: url, sourceCharPosition: offset } = script;
      // A busy Chrome sometimes keeps no entry for a click whose frame it has dropped.
      const pressed = !input && script.invoker.endsWith(".onclick") ? pressedAt(script.startTime) : undefined;
      const cause = input?.name ?? (pressed && "click") ??
        (script.invoker.includes("://") ? "loading" : script.invoker.slice(0, 80));
      return { ms: Math.round(script.duration), cause, element: elementOf(input?.target ?? pressed), url, offset };
    }),
  };
}
