import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { Handle } from "../../../cdp/world.ts";
import type { Scan } from "../../injected/observe/scan.ts";
import { type Crossed, inDom } from "../remote.ts";

/** Chrome calls its own shadow roots closed too, as on a JSON document, and script that touches one crashes it. */
async function closedRootOf({ doc, id, closedRoot }: Handle, deadline: Deadline): Promise<Handle[]> {
  if (!closedRoot) return [];
  const host = await doc.session.send("DOM.describeNode", { backendNodeId: id }, deadline).catch(tolerate("node"));
  return host?.node.shadowRoots?.[0]?.shadowRootType === "closed" ? [new Handle(doc, closedRoot)] : [];
}

/** Lets our page code into the closed shadow roots of some elements. False if they have none. */
export async function enterClosedRoots(doc: Doc, hosts: Handle[], deadline: Deadline): Promise<boolean> {
  const closed = (await Promise.all(hosts.map((host) => closedRootOf(host, deadline)))).flat();
  if (closed.length > 0) await inDom(doc, deadline).adopt(closed);
  return closed.length > 0;
}

/** Scans again with `rescan` if a scan has met closed shadow roots. */
export async function entered(
  scan: Crossed<Scan>,
  rescan: () => Promise<Crossed<Scan>>,
  deadline: Deadline,
): Promise<Crossed<Scan>> {
  if (!await enterClosedRoots(scan.document.doc, scan.hosts, deadline)) return scan;
  return await entered(await rescan(), rescan, deadline);
}

export const scanned = async (how: () => Promise<Crossed<Scan>>, deadline: Deadline): Promise<Crossed<Scan>> =>
  entered(await how(), how, deadline);
