import { type Dialer, type Headers, Refusal } from "./endpoint.ts";
import type { Transport } from "./transport.ts";

// Reaching a browser with nothing but the platform's own `fetch` and `WebSocket`.

type WorkersResponse = Response & { webSocket?: WebSocket & { accept(): void } };

const refusalOf = async (response: Response): Promise<Refusal> =>
  new Refusal(response.status, await response.text(), response.headers.get("location"));

/** In Cloudflare's runtime, only `fetch` can give a socket's request headers. */
async function upgraded(url: URL, headers: Headers, signal: AbortSignal): Promise<WebSocket> {
  const init = { headers: { ...headers, upgrade: "websocket" }, redirect: "manual", signal } as const;
  const response: WorkersResponse = await fetch(url.href.replace(/^ws/, "http"), init);
  if (!response.webSocket) throw await refusalOf(response);
  response.webSocket.accept();
  return response.webSocket;
}

function constructed(url: URL, headers: Headers, signal: AbortSignal): Promise<WebSocket> {
  // Deno, Bun and Node take options where the standard has only protocols.
  const socket = new WebSocket(url, Object.keys(headers).length > 0 ? { headers } as unknown as string : undefined);
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => (socket.close(), reject(signal.reason)));
    socket.addEventListener("open", () => resolve(socket));
    socket.addEventListener(
      "error",
      (event) => reject(new Error((event as ErrorEvent).message || "it gave no socket")),
    );
  });
}

export const dialer: Dialer = {
  async get(url, headers, signal) {
    const response = await fetch(url, { headers, signal, redirect: "manual" });
    if (!response.ok) throw await refusalOf(response);
    return await response.text();
  },

  async open(url, headers, signal): Promise<Transport> {
    const socket = await ("WebSocketPair" in globalThis ? upgraded : constructed)(url, headers, signal);
    return {
      listen(onMessage, onClose) {
        socket.addEventListener("message", ({ data }) => onMessage(JSON.parse(data)));
        socket.addEventListener("close", onClose);
        socket.addEventListener("error", onClose);
      },
      send: (command) => void (socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(command))),
      close: () => void (socket.readyState === WebSocket.OPEN && socket.close()),
    };
  },
};
