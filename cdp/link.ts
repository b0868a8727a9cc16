import { Connection } from "./connection.ts";
import type { Deadline } from "./deadline.ts";
import { dial, type Endpoint } from "./endpoint.ts";
import { LinkLost } from "./errors.ts";

const BEAT_MS = 5000;
/** Counted, and not timed, so that a machine that has slept asks before it gives up. */
const MOST_SILENT_BEATS = 4;

/** The browser's own process answers whatever its pages do, so silence means that the link has died. */
function watch(connection: Connection): void {
  let [heard, silent] = [connection.heard, 0];
  const timer = setInterval(() => {
    [heard, silent] = [connection.heard, connection.heard === heard ? silent + 1 : 0];
    if (silent === 1) connection.root.post("Browser.getVersion", {});
    if (silent === MOST_SILENT_BEATS) connection.close(new LinkLost("has gone silent"));
  }, BEAT_MS);
  connection.root.ended.on(() => clearInterval(timer));
}

/** A connection to a browser that someone else runs. `edge`: use only what every platform has. */
export async function openLink(endpoint: Endpoint, edge: boolean, deadline: Deadline): Promise<Connection> {
  const { dialer } = await (edge ? import("./platform_socket.ts") : import("./websocket.ts"));
  const abort = new AbortController();
  const forget = deadline.onEnd((reason) => abort.abort(reason));
  const transport = await dial(endpoint, dialer, abort.signal).finally(forget);
  const connection = new Connection(transport, () => new LinkLost("has dropped"));
  watch(connection);
  return connection;
}
