import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import { type Handle, World } from "../../../cdp/world.ts";
import type { AxTree } from "../../snapshot/tree.ts";

/** An element that listens for more kinds of event than this is a framework's root, and no control. */
const DELEGATED_TYPES = 50;
const PRESSES = new Set(["click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup"]);

/** Notes what the elements under `roots` listen for. */
export async function listen(tree: AxTree, roots: Handle[], deadline: Deadline): Promise<void> {
  const listeners = await Promise.all(
    roots.map(({ doc, id }) =>
      World.of(doc).listeners(id === tree.root ? "document" : id, deadline).catch(tolerate("node"))
    ),
  );
  for (
    const [id, own] of Map.groupBy(listeners.flatMap((it) => it ?? []), ({ backendNodeId = NaN }) => backendNodeId)
  ) {
    const heard = new Set(own.map(({ type }) => type));
    if (heard.size > DELEGATED_TYPES) continue;
    const traits = {
      ...!heard.isDisjointFrom(PRESSES) && { listens: true },
      ...heard.has("drop") && { dropZone: true },
    };
    tree.traits.set(id, { ...tree.traits.get(id), ...traits, heard: [...heard] });
  }
}
