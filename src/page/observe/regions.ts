import type { Deadline } from "../../../cdp/deadline.ts";
import type { Handle } from "../../../cdp/world.ts";
import { inChanges, inViewport } from "../remote.ts";
import { type Capture, existing } from "./capture.ts";

// Reading parts of a document that is too large to read whole.

/** Fetches the surroundings of some nodes afresh. */
export async function refreshAround(capture: Capture, nodes: Handle[], deadline: Deadline): Promise<Handle[]> {
  const regions = await inChanges(capture.doc, deadline).neighbourhoods(await existing(nodes, deadline));
  await capture.refresh(regions, deadline);
  return regions;
}

/** The nodes that are on screen, with all that is around them in the tree. */
export async function onScreen(capture: Capture, deadline: Deadline): Promise<Set<number>> {
  const { tree, doc } = capture;
  const nodes = await inViewport(doc, deadline).nodes();
  if (capture.large) await refreshAround(capture, nodes, deadline);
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
