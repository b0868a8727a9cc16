import type { Deadline } from "./deadline.ts";
import { ignore, LaunchError } from "./errors.ts";
import type { Incoming, Transport } from "./transport.ts";

/** The part of chrome-remote-interface that we use. Its own types demand a literal method name. */
interface Client {
  send(method: string, params: unknown, sessionId?: string): Promise<unknown>;
  on(event: "event", listener: (message: Incoming) => void): void;
  on(event: "disconnect", listener: () => void): void;
  close(): Promise<void>;
}

async function socketUrl(address: string): Promise<string> {
  if (/^wss?:/.test(address)) return address;
  const origin = /^\d+$/.test(address) ? `127.0.0.1:${address}` : address;
  const base = /^https?:/.test(origin) ? origin : `http://${origin}`;
  const version = await (await fetch(new URL("/json/version", base))).json();
  if (typeof version?.webSocketDebuggerUrl !== "string") throw new Error("it does not name a debugging socket");
  return version.webSocketDebuggerUrl;
}

async function open(address: string): Promise<Client> {
  const { default: connect } = await import("chrome-remote-interface");
  const options = { target: await socketUrl(address), protocol: { domains: [] } };
  return await (connect as unknown as (options: unknown) => Promise<Client>)(options);
}

/** Connects to a running browser, given its `ws://` address, its `http://` address or a local port. */
export async function webSocketTransport(address: string, deadline: Deadline): Promise<Transport> {
  const client = await deadline.race(open(address)).catch((error: Error) => {
    // The path and query of a remote browser's address often hold its key.
    const shown = URL.parse(address)?.host || address;
    throw new LaunchError(
      false,
      `Cannot connect to the browser at ${shown}: ${error.message}`,
      "Start it with --remote-debugging-port and a --user-data-dir of its own",
    );
  });
  let deliver: (message: Incoming) => void = ignore;
  return {
    listen(onMessage, onClose) {
      deliver = onMessage;
      client.on("event", onMessage);
      client.on("disconnect", onClose);
    },
    send({ id, method, params, sessionId }) {
      client.send(method, params, sessionId).then(
        (result) => deliver({ id, result }),
        (error: Error) => deliver({ id, error: { message: error.message } }),
      );
    },
    close: () => void client.close().catch(ignore),
  };
}
