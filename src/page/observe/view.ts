import * as v from "valibot";
import type { Deadline } from "../../../cdp/deadline.ts";
import { Handle } from "../../../cdp/world.ts";
import type { Cursors } from "../../base/cursors.ts";
import { Paged } from "../../base/paging.ts";
import { type Line, sizeOf } from "../../snapshot/line.ts";
import { screenOf } from "../../snapshot/screen.ts";
import { inLayers, inViewport } from "../remote.ts";
import type { Tab } from "../tab.ts";
import { Prefetch } from "./prefetch.ts";
import { isArrival, type Layout, readLines, type Start, type ViewOptions } from "./layout.ts";
import { headingsFor, outlineRoom, Pager, type View } from "./pager.ts";

export const Element = v.object({
  ref: v.string(),
  role: v.string(),
  name: v.string(),
  states: v.array(v.string()),
  frameId: v.string(),
});
export const Viewed = {
  url: v.string(),
  title: v.string(),
  refs: v.array(v.string()),
  elements: v.array(Element),
  ...Paged,
};

/** What comes before the main part may take this share of a first view. */
const SIDEBARS_SHARE = 0.5;

/** Whether the page, as last read, is too long to show whole. */
export function isOverBudget(tab: Tab, maxChars: number): boolean {
  const capture = tab.observer.lastCapture(tab.doc);
  return capture !== undefined && (capture.large || sizeOf(screenOf(capture.all)) > maxChars - 300);
}

/** Where the user is, if the page is too long to show whole and that is not its top. */
async function startOf(
  tab: Tab,
  maxChars: number,
  deadline: Deadline,
  prefetch?: Prefetch,
): Promise<Start | undefined> {
  const capture = tab.observer.lastCapture(tab.doc);
  if (!capture || !isOverBudget(tab, maxChars)) return undefined;
  const { nodes, scrolled } = prefetch?.route.start ??
    await inViewport(tab.doc, deadline).startOfView(maxChars * SIDEBARS_SHARE);
  for (const handle of nodes) {
    if (capture.large) await capture.fetcher(deadline, prefetch).attach(handle.id);
    if (capture.tree.holds(handle.id)) return { handle, scrolled };
  }
  return undefined;
}

async function linesOver(tab: Tab, options: ViewOptions, chars: number, deadline: Deadline): Promise<Line[]> {
  const capture = tab.observer.lastCapture(tab.doc);
  const layers = [...capture?.tree.layers ?? []].filter(([, kind]) => kind !== "under").map(([id]) =>
    new Handle(tab.doc, id)
  );
  if (layers.length > 0 && capture?.large) await capture.refreshAround(layers, deadline);
  const lines: Line[] = [];
  for (const root of layers) {
    lines.push(...(await readLines(tab, { ...options, viewportOnly: false, root }, { chars }, deadline)).lines);
  }
  return lines;
}

/** Reads the tab afresh, and returns the first part of its snapshot. */
export function view(
  tab: Tab,
  cursors: Cursors,
  options: ViewOptions,
  maxChars: number,
  deadline: Deadline,
): Promise<View> {
  const { observer } = tab;
  return observer.steady(deadline, async () => {
    const scope = options.root ?? options.from;
    const { doc } = tab;
    const isPlain = !scope && !options.viewportOnly && !options.limit &&
      !(options.expected?.doc === doc && options.expected.small);
    const wanted = {
      budget: maxChars,
      sidebars: maxChars * SIDEBARS_SHARE,
      headings: headingsFor(outlineRoom(maxChars)),
      isArrival: isArrival(options),
    };
    const [title, layers, , prefetch] = await Promise.all([
      observer.title(deadline),
      scope ? undefined : inLayers(doc, deadline).over(),
      observer.refresh(deadline, { expected: options.expected }),
      isPlain ? Prefetch.ask(doc, wanted, deadline) : undefined,
    ]);
    const capture = observer.lastCapture(doc);
    if (layers) capture?.cover(layers);
    if (scope) await observer.describe([scope], deadline, !observer.partial);
    using _watching = capture?.watchLater();
    const layout: Layout = {
      start: scope || options.viewportOnly ? undefined : await startOf(tab, maxChars, deadline, prefetch),
      cover: scope ? [] : await linesOver(tab, options, maxChars, deadline),
      isBarred: !scope && capture?.isBarred === true && options.mode !== "full" && options.mode !== "nodes",
    };
    const first = await new Pager(tab, cursors, options, { url: tab.url, title }, layout).part(maxChars, deadline, {
      prefetch,
    });
    observer.baseline.url = tab.url;
    observer.baseline.hasGaps = first.hasMore || !!scope || !!options.viewportOnly || options.mode === "interactive";
    return first;
  });
}
