import type { Deadline } from "../../../cdp/deadline.ts";
import { Handle } from "../../../cdp/world.ts";
import { type Diff, diffLines } from "../../snapshot/diff.ts";
import { AxRequests, Fetcher } from "./fetch.ts";
import { type Line, nodesOf, textLine } from "../../snapshot/line.ts";
import { screenOf } from "../../snapshot/screen.ts";
import { type AxNode, AxTree } from "../../snapshot/tree.ts";
import { inLayers, inRegions } from "../remote.ts";
import type { Capture, Occasion } from "./capture.ts";

// What has changed in a document that is too large to read whole.

/** Where an action took place. */
export interface Attention extends Occasion {
  near: Handle[];
  typed: boolean;
}

/** How many children of one node are checked for having been hidden. */
const MOST_CHECKED = 500;

const unique = (lines: Line[]): Line[] => [...Map.groupBy(lines, ({ key }) => key).values()].map(([it]) => it as Line);

async function linesOf(capture: Capture, regions: Handle[], deadline: Deadline): Promise<Line[]> {
  const held = regions.filter(({ id }) => capture.tree.holds(id));
  const parts = await Promise.all(held.map(({ id }) => capture.lines({ root: id, pastGaps: true }, deadline)));
  return unique(parts.flatMap(({ lines }) => screenOf(lines)));
}

/** Each region's place among its parent's children, where that is known. */
function placesOf(regions: { id: number }[], { nodes }: AxTree): Map<number, number> {
  const parents = new Set(regions.map(({ id }) => nodes.get(nodes.get(id)?.parent ?? NaN)));
  const wanted = new Set(regions.map(({ id }) => id));
  const places = new Map<number, number>();
  for (const parent of parents) parent?.children.forEach((id, place) => wanted.has(id) && places.set(id, place));
  return places;
}

function inTreeOrder(regions: Handle[], tree: AxTree): Handle[] {
  const steps = regions.map(({ id }) => [{ id }, ...tree.ancestors(id)].reverse());
  const places = placesOf(steps.flat(), tree);
  const paths = new Map(regions.map((it, at) => [it, steps[at]?.map(({ id }) => places.get(id) ?? 0) ?? []]));
  return regions.toSorted((a, b) => {
    const [first = [], second = []] = [paths.get(a), paths.get(b)];
    const fork = first.findIndex((place, depth) => place !== second[depth]);
    return (first[fork] ?? -1) - (second[fork] ?? (fork < 0 ? 0 : -1));
  });
}

/** Fetches a node again, and returns the children that we had read and that it no longer shows. */
async function lostChildren(capture: Capture, id: number, checked: boolean, deadline: Deadline): Promise<Handle[]> {
  const { doc, tree } = capture;
  const had = tree.nodes.get(id)?.children.filter((child) => (tree.nodes.get(child)?.ignored ?? "hidden") !== "hidden");
  const parent = tree.nodes.get(id)?.parent;
  const aside = new Fetcher(new AxTree(tree.root), new AxRequests(doc, deadline));
  const kept = checked
    ? had?.filter((child) => child > 0 && !tree.standIns.has(child)).slice(0, MOST_CHECKED) ?? []
    : [];
  const [node, ...children] = await Promise.all([
    capture.fetcher(deadline).node(id),
    ...kept.map((it) => aside.node(it)),
  ]);
  // One that has gone must hang from the root for as long as it takes to name what it held.
  node.parent ??= parent;
  const has = new Set(node.children);
  // Chrome keeps some hidden elements, such as rows, among the children.
  for (const child of children) if (child.ignored === "hidden") has.delete(child.id);
  return had?.filter((child) => !has.has(child)).map((child) => new Handle(doc, child)) ?? [];
}

function drop(tree: AxTree, removed: Handle[]): void {
  for (const [id, members] of Map.groupBy(removed, ({ id }) => tree.nodes.get(id)?.parent ?? NaN)) {
    const [parent, gone] = [tree.nodes.get(id), new Set(members.map((member) => member.id))];
    if (parent) parent.children = parent.children.filter((child) => !gone.has(child));
  }
  for (const { id } of removed) {
    tree.forgetBelow(id);
    tree.nodes.delete(id);
  }
}

/** Whether a node that had not been read was also not there to be read. */
function wasHidden(id: number, tree: AxTree, earlier: Map<number, AxNode>): boolean {
  const path = [id, ...tree.ancestors(id).map((outer) => outer.id)];
  const known = path.findIndex((step) => earlier.has(step));
  const outer = earlier.get(path[known] ?? NaN);
  return outer !== undefined && (known === 0 || !outer.children.includes(path[known - 1] as number));
}

/** Captures again where the document changed, around `near`, and if need be the screen. `typed`: only text was entered. */
export async function regionChanges(
  capture: Capture,
  { near, typed, cause }: Attention,
  deadline: Deadline,
): Promise<Diff> {
  const { doc, tree } = capture;
  const [{ changed, restyled, screen, large, further, removed, overflowed, scrolled, scan }, layers] = await Promise
    .all([
      inRegions(doc, deadline).take(near, typed, cause),
      inLayers(doc, deadline).dialogs(),
    ]);
  const wide = large.length > 0;
  capture.isWhole &&= !wide;
  const regions = [...new Map([...changed, ...restyled, ...screen].map((region) => [region.id, region])).values()];
  const parents = [
    ...new Set([
      ...wide ? [...large.map(({ id }) => id), ...tree.wide] : [],
      ...screen.flatMap(({ id }) => tree.nodes.get(id)?.parent ?? []),
    ]),
  ].filter((id) => tree.holds(id));
  const fetcher = capture.askAhead(regions, scan, deadline);
  const sure = new Set(changed.map(({ id }) => id));
  const unknown = new Set(regions.filter(({ id }) => !sure.has(id) && !tree.holds(id)));
  const earlier = unknown.size > 0 ? new Map(tree.nodes) : tree.nodes;
  const places = placesOf(overflowed ? screen : [], tree);

  const { refChanges = { lapsed: [], removed: [], followed: [] } } = scan;
  let before: Line[];
  try {
    const read = await linesOf(capture, inTreeOrder(regions, tree), deadline);
    const lost = await Promise.all(parents.map((id) => lostChildren(capture, id, wide, deadline)));
    const gone = [...removed, ...lost.flat()];
    const ids = new Set(regions.map(({ id }) => id));
    const went = gone.filter(({ id }) => !tree.ancestors(id).some((it) => ids.has(it.id)));
    before = unique([...read, ...await linesOf(capture, went, deadline)]);
    drop(tree, gone);
  } finally {
    // Refs change only now, as the old lines had to be read with their old refs.
    capture.refs.apply(doc, refChanges);
  }
  await capture.refresh(regions, scan, fetcher, deadline, further);
  capture.cover(layers);
  capture.at = scan.at;
  capture.ticking = new Set(scan.ticking.map(({ id }) => id));

  // A region that was never fetched has no old lines to compare. It is reported only if it has just come into view.
  const arrived = new Set(wide && (overflowed || !scrolled) ? screen.map(({ id }) => id) : []);
  const news = inTreeOrder(regions, tree).filter((region) =>
    !unknown.has(region) || arrived.has(region.id) || wasHidden(region.id, tree, earlier)
  );
  const lostRefs = new Set(refChanges.removed.flatMap(({ element, replaced }) => replaced ? [] : element.id));
  const after = await linesOf(capture, news, deadline);
  const diff = diffLines(before, after, (line) => nodesOf(line).some((it) => it.element && lostRefs.has(it.handle.id)));

  for (const { element, was } of refChanges.removed) {
    // The target's record may have been fetched only in part.
    const isMissed = was && lostRefs.has(element.id) && near.some(({ id }) => id === element.id) &&
      !before.some((line) => nodesOf(line).some(({ handle }) => handle.id === element.id));
    if (isMissed) diff.removed.push(textLine(element, was));
  }

  // Sorting brings rows to the screen that have been read before, somewhere else.
  const now = placesOf(screen, tree);
  const displaced = screen.filter(({ id }) => places.has(id) && places.get(id) !== now.get(id));
  const keys = new Set([...diff.updated, ...await linesOf(capture, displaced, deadline)].map(({ key }) => key));
  for (const { key } of diff.added) keys.delete(key);
  // Regions are not next to each other, so they say nothing of what a line now follows.
  return { ...diff, updated: after.filter(({ key }) => keys.has(key)), moved: new Map() };
}
