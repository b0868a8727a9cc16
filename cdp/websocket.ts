import RemoteInterface from "chrome-remote-interface/lib/chrome.js";
import { EventEmitter, once } from "node:events";
import { get as getHttp, type IncomingMessage } from "node:http";
import { get as getHttps } from "node:https";
import WebSocket from "ws";
import { type Dialer, Refusal } from "./endpoint.ts";
import { ignore } from "./errors.ts";
import type { Incoming, Transport } from "./transport.ts";

// Reaching a browser where Node's sockets are to be had. Neither request goes through a proxy.

/** The part of chrome-remote-interface that we use. It has no option for headers, so it is handed an open socket. */
interface Client extends EventEmitter {
  _ws: WebSocket;
  _connectToWebSocket(): void;
  _handleMessage(message: unknown): void;
  send(method: string, params: unknown, sessionId?: string): Promise<unknown>;
}
const Chrome = RemoteInterface as unknown as new (options: object, notifier: EventEmitter) => Client;

const BODY_CHARS = 100_000;
const MESSAGE_BYTES = 256 * 1024 * 1024;
/** A silent link never answers a request to close. */
const GOODBYE_MS = 1000;

async function textOf(response: IncomingMessage): Promise<string> {
  let text = "";
  for await (const chunk of response.setEncoding("utf8")) if ((text += chunk).length > BODY_CHARS) break;
  const { statusCode = 0, headers } = response;
  if (statusCode !== 200) throw new Refusal(statusCode, text, headers.location);
  return text;
}

async function overSocket(socket: WebSocket): Promise<Transport> {
  const notifier = new EventEmitter();
  const client = new Chrome({ target: socket.url, protocol: { domains: [] } }, notifier);
  Object.assign(client, { _ws: socket, _connectToWebSocket: ignore });
  await once(notifier, "connect");
  let deliver: (message: Incoming) => void = ignore;
  return {
    listen(onMessage, onClose) {
      client.on("event", deliver = onMessage);
      socket.on("close", onClose).on("message", (data) => {
        try {
          client._handleMessage(JSON.parse(String(data)));
        } catch (error) {
          if (!(error instanceof SyntaxError)) throw error;
          onClose();
        }
      });
      if (socket.readyState !== WebSocket.OPEN) onClose();
    },
    send({ id, method, params, sessionId }) {
      client.send(method, params, sessionId).then(
        (result) => deliver({ id, result }),
        (error: Error) => socket.readyState === WebSocket.OPEN && deliver({ id, error: { message: error.message } }),
      );
    },
    close() {
      socket.close();
      const timer = setTimeout(() => socket.terminate(), GOODBYE_MS);
      (timer as unknown as NodeJS.Timeout).unref?.();
    },
  };
}

export const dialer: Dialer = {
  async get(url, headers, signal) {
    const [response] = await once(
      (url.protocol === "https:" ? getHttps : getHttp)(url, { headers, signal }),
      "response",
    );
    return await textOf(response);
  },

  async open(url, headers, signal) {
    // A redirect would take the headers along.
    const followRedirects = Object.keys(headers).length === 0;
    const socket = new WebSocket(url.href, { headers, followRedirects, maxPayload: MESSAGE_BYTES });
    await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      socket.on("open", resolve).on("error", reject).on(
        "unexpected-response",
        (_, response) => textOf(response).then(() => reject(new Error("it answered with no socket")), reject),
      );
    }).catch((error) => {
      socket.terminate();
      throw error;
    });
    return await overSocket(socket);
  },
};
