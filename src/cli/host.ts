import { invalid } from "../base/errors.ts";
import { hostFolder } from "../serve/address.ts";
import { Link } from "../serve/link.ts";
import { plural } from "../base/text.ts";
import { print } from "./output.ts";

/** Shows or stops the host, and never starts one. Resolves to the exit status. */
export async function manageHost(home: string, action: string, json = false): Promise<number> {
  if (action !== "status" && action !== "stop") {
    throw invalid(`Unknown action ${JSON.stringify(action)}`, "axle host takes status or stop");
  }
  const link = await Link.open(hostFolder(home), { want: action });
  if (!link) {
    await print(json ? JSON.stringify({ running: false }) : `No host is running for ${home}`);
    return action === "stop" ? 0 : 1;
  }
  await link.closed;
  const { version, pid, sessions, connections } = link.welcome;
  const running = action === "status";
  const load = `${plural(sessions, "session")}, ${plural(connections, "connection")}`;
  const text = `${running ? "running" : "stopped"}: axle ${version}, process ${pid}, ${load}`;
  await print(json ? JSON.stringify({ running, ...link.welcome }) : text);
  return 0;
}
