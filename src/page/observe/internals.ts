import type { Deadline } from "../../../cdp/deadline.ts";
import type { Handle } from "../../../cdp/world.ts";
import { AxRequests, Fetcher } from "./fetch.ts";
import { type AxNode, AxTree, CONTROLS } from "../../snapshot/tree.ts";
import { inDom } from "../remote.ts";

// Roles and states that custom elements set through `ElementInternals`, where no script can read them.

const STATES = ["checked", "pressed", "selected", "readonly", "multiselectable", "valuemin", "valuemax"];

export function freshNode({ doc, id }: Handle, deadline: Deadline): Promise<AxNode> {
  return new Fetcher(new AxTree(NaN), new AxRequests(doc, deadline)).node(id);
}

function attributesOf({ role, value, properties }: AxNode): Record<string, string> {
  if (!CONTROLS.has(role)) return {};
  const states = STATES.filter((name) => name in properties).map((name) => [`aria-${name}`, String(properties[name])]);
  return { role, "aria-valuenow": value, ...Object.fromEntries(states) };
}

/** Tells our page code what Chrome's tree says of some elements of one document. */
export async function readInternals(handles: Handle[], deadline: Deadline): Promise<void> {
  const read = handles.map(async (it): Promise<[Handle, Record<string, string>]> => [
    it,
    attributesOf(await freshNode(it, deadline)),
  ]);
  if (handles[0]) await inDom(handles[0].doc, deadline).imply(await Promise.all(read));
}
