import type { Deadline } from "../../cdp/deadline.ts";
import type { Frame } from "../../cdp/frames.ts";
import { guardsWrites } from "../policy/policy.ts";
import { getWrites } from "../policy/writes.ts";
import type { Tab } from "./tab.ts";

// What stands in the way of axle's own fetches.

export const isGuarded = ({ around: { config: { policy } } }: Tab, url: string): boolean =>
  guardsWrites(policy) && getWrites(policy?.writes, url);

/** Chrome holds what axle loads in a frame to the frame's content policy, and reports a breach as the page's. */
export async function limitsFetches({ session, id }: Frame, deadline: Deadline): Promise<boolean> {
  const { status: { csp = [] } } = await session.send("Network.getSecurityIsolationStatus", { frameId: id }, deadline);
  return csp.some(({ effectiveDirectives }) => /(connect|default)-src/i.test(effectiveDirectives));
}
