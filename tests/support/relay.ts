import { once } from "node:events";
import { runningBrowser } from "./browser.ts";

/** Starts a browser behind a relay, for `--connect`. The relay can delay calls, count their round trips and fail one. */
export async function relayed(url = "about:blank") {
  await using ending = new AsyncDisposableStack();
  const { ws: target } = ending.use(await runningBrowser({ url }));

  // A call is one trip deeper than the deepest message that axle had heard when it made it.
  const depths = new Map();
  let [heard, forwarded] = [0, 0];
  const relay = {
    address: "",
    delayMs: 0,
    /** Every call since `restart`, as `{method, depth}`. */
    calls: [],
    /** The call with this place in `calls` is answered with an error, and does not reach the browser. */
    failing: -1,
    restart() {
      depths.clear();
      [heard, forwarded, relay.calls] = [0, 0, []];
    },
    get trips() {
      return heard;
    },
  };

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { socket, response } = Deno.upgradeWebSocket(request);
    const browser = new WebSocket(target);
    await once(browser, "open");
    const later = (work) => relay.delayMs > 0 ? setTimeout(work, relay.delayMs) : work();
    const answer = (data) => socket.readyState === WebSocket.OPEN && socket.send(data);
    socket.onclose = () => browser.close();
    socket.onmessage = ({ data }) => {
      const { id, method, sessionId } = JSON.parse(data);
      if (relay.calls.push({ method, depth: heard + 1 }) - 1 === relay.failing) {
        return answer(JSON.stringify({ id, sessionId, error: { code: -32603, message: "Internal error" } }));
      }
      depths.set(id, forwarded = heard + 1);
      browser.send(data);
    };
    browser.onmessage = ({ data }) => {
      const { id } = JSON.parse(data);
      const depth = id === undefined ? Math.min(forwarded, heard) : depths.get(id) ?? 0;
      later(() => {
        heard = Math.max(heard, depth);
        answer(data);
      });
    };
    return response;
  });
  ending.defer(() => server.shutdown());
  relay.address = `ws://127.0.0.1:${server.addr.port}/`;
  const owned = ending.move();
  return Object.assign(relay, { [Symbol.asyncDispose]: () => owned.disposeAsync() });
}
