import type { Tool } from "../tool.ts";
import { cdp } from "./cdp.ts";
import { consoleLog } from "./console.ts";
import { download, downloads } from "./downloads.ts";
import { emulate } from "./emulate.ts";
import { events } from "./events.ts";
import { frames } from "./frames.ts";
import { info } from "./info.ts";
import { network } from "./network.ts";
import { pdf } from "./pdf.ts";
import { route } from "./route.ts";
import { requestsStatus, runtimeInfo } from "./status.ts";

export const inspectTools: Tool[] = [
  consoleLog,
  network,
  route,
  events,
  frames,
  info,
  download,
  downloads,
  pdf,
  emulate,
  cdp,
  requestsStatus,
  runtimeInfo,
];
