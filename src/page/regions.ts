import type { Deadline } from "../../cdp/deadline.ts";
import type { Handle } from "../../cdp/world.ts";
import { type Diff, diffLines } from "../snapshot/diff.ts";
import type { Line } from "../snapshot/line.ts";
import { inChanges, inViewport } from "./modules.ts";
import { existing, type Reading } from "./reading.ts";

// Reading parts of a document that is too large to read whole.

/** Fetches the surroundings of some nodes afresh. */
export async function refreshAround(reading: Reading, nodes: Handle[], deadline: Deadline): Promise<Handle[]> {
  const regions = await inChanges(reading.doc, deadline).neighbourhoods(await existing(nodes, deadline));
  await reading.refresh(regions, deadline);
  return regions;
}

async function linesOf(reading: Reading, regions: Handle[], deadline: Deadline): Promise<Line[]> {
  const held = regions.filter(({ id }) => reading.tree.holds(id));
  const parts = await Promise.all(held.map(({ id }) => reading.lines({ root: id }, deadline)));
  return parts.flatMap(({ lines }) => lines);
}

/** The nodes that are on screen, with all that is around them in the tree. */
export async function onScreen(reading: Reading, deadline: Deadline): Promise<Set<number>> {
  const { tree, doc } = reading;
  const nodes = await inViewport(doc, deadline).nodes();
  if (reading.large) await refreshAround(reading, nodes, deadline);
  const ids = new Set<number>();
  const addBelow = (id: number): void =>
    tree.nodes.get(id)?.children.forEach((child) => ids.add(child) && addBelow(child));
  for (const { id } of nodes) {
    ids.add(id);
    addBelow(id);
    for (const outer of tree.ancestors(id)) ids.add(outer.id);
  }
  return ids;
}

/** What has changed in a large document, from reading again only where it mutated, and around `near`. */
export async function regionChanges(reading: Reading, near: Handle[], deadline: Deadline): Promise<Diff> {
  const { doc, tree } = reading;
  const changes = inChanges(doc, deadline);
  const { changed, restyled, large, removed } = await changes.take(await existing(near, deadline));
  // A change to something large, such as a class on the body, can show or hide anything: look at the screen.
  const screen = large.length > 0 ? await changes.neighbourhoods(await inViewport(doc, deadline).nodes()) : [];
  const wasHeld = new Set(large.filter(({ id }) => tree.holds(id)));
  const [sure, unsure] = [changed, [...restyled, ...screen]];
  const regions = [...new Map([...sure, ...unsure].map((region) => [region.id, region])).values()];

  const before = await linesOf(reading, [...regions, ...removed], deadline);
  for (const region of wasHeld) {
    const shown = await linesOf(reading, [region], deadline);
    if ((await reading.fetcher(deadline).node(region.id)).children.length > 0) continue;
    for (const line of shown) before.push(line);
  }
  // With nothing to compare to, a part that may not have changed is no news, unless it has only now been shown.
  const sureIds = new Set(sure.map(({ id }) => id));
  const unknown = new Set(regions.filter(({ id }) => !sureIds.has(id) && !tree.holds(id)));
  const earlier = unknown.size > 0 ? new Map(tree.nodes) : tree.nodes;
  for (const { id } of removed) {
    const parent = tree.nodes.get(tree.nodes.get(id)?.parent ?? NaN);
    if (parent) parent.children = parent.children.filter((child) => child !== id);
    tree.forgetBelow(id);
    tree.nodes.delete(id);
  }
  await reading.refresh(regions, deadline);
  const wasHidden = ({ id }: Handle): boolean => {
    const path = [id, ...tree.ancestors(id).map((outer) => outer.id)];
    const known = path.findIndex((step) => earlier.has(step));
    const outer = earlier.get(path[known] ?? NaN);
    return outer !== undefined && (known === 0 || !outer.children.includes(path[known - 1] as number));
  };
  const news = regions.filter((region) => !unknown.has(region) || wasHidden(region));
  const unique = (lines: Line[]): Line[] =>
    [...Map.groupBy(lines, ({ key }) => key).values()].map(([first]) => first as Line);
  // Regions are not next to each other, so they say nothing of what a line now follows.
  return { ...diffLines(unique(before), unique(await linesOf(reading, news, deadline))), moved: new Map() };
}
