import { Buffer } from "node:buffer";
import type { Duplex } from "node:stream";
import { take } from "./sockets.ts";

/** The first bytes of a connection, and what they show it to be. */
export interface Opening {
  bytes: Buffer;
  /** It speaks HTTP, plain or over TLS. WebRTC's relays do not. */
  isWeb: boolean;
  /** For plain HTTP: the path and query of a WebSocket that it asks for. */
  socketPath?: string;
}

const [TLS_HANDSHAKE, TLS_HEAD_BYTES] = [22, 5];
/** As a ClientHello offers it: Chrome does so for every request and socket. */
const OFFERS_HTTP = "\x08http/1.1";
const HEAD_BYTES = 300_000;

export async function takeOpening(client: Duplex): Promise<Opening> {
  const start = await take(client, TLS_HEAD_BYTES);
  if (start[0] === TLS_HANDSHAKE) {
    const bytes = Buffer.concat([start, await take(client, start.readUInt16BE(3))]);
    return { bytes, isWeb: bytes.includes(OFFERS_HTTP) };
  }
  let bytes = start;
  if (!/^[A-Za-z]/.test(start.toString("latin1"))) return { bytes, isWeb: false };
  while (!bytes.includes("\r\n\r\n") && bytes.length < HEAD_BYTES) {
    bytes = Buffer.concat([bytes, await take(client, client.readableLength || 1)]);
  }
  const [head = ""] = bytes.toString("latin1").split("\r\n\r\n", 1);
  const path = /^\S+ (\S+) HTTP\/1\.1\r\n/.exec(head)?.[1];
  return { bytes, isWeb: path !== undefined, socketPath: /^upgrade: websocket/im.test(head) ? path : undefined };
}
