import type { Buffer } from "node:buffer";
import { connect, type Socket } from "node:net";
import type { Duplex } from "node:stream";

/** How long one address has to itself before the next is tried too. */
const HEAD_START_MS = 250;

export interface Endpoint {
  host: string;
  port: number;
}

/** Reads exactly `count` bytes, and leaves what follows in the stream. */
export function take(socket: Duplex, count: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const look = (): void => {
      const bytes: Buffer | null = socket.read(count);
      if (!bytes && !socket.destroyed && !socket.readableEnded) return;
      socket.off("readable", look).off("close", look).off("end", look);
      if (bytes?.length === count) resolve(bytes);
      else reject(new Error("the connection was closed"));
    };
    socket.on("readable", look).on("close", look).on("end", look);
    look();
  });
}

function hostOf(name: Buffer, kind: number | undefined): string {
  if (kind === 1) return name.join(".");
  return kind === 4 ? name.toString("hex").replace(/.{4}(?!$)/g, "$&:") : name.toString("latin1");
}

/** Reads the address and port that end a SOCKS5 request or reply. */
export async function takeEndpoint(socket: Duplex, kind: number | undefined): Promise<Endpoint> {
  const length = { 1: 4, 4: 16 }[kind ?? 0] ?? (await take(socket, 1)).readUInt8();
  const bytes = await take(socket, length + 2);
  const host = hostOf(bytes.subarray(0, length), kind);
  return { host, port: bytes.readUInt16BE(length) };
}

/** Connects to whichever of the addresses answers first. */
export function dial(addresses: string[], port: number, hold: (socket: Socket) => void): Promise<Socket> {
  return new Promise((resolve, reject) => {
    const waiting = [...addresses];
    const trying = new Set<Socket>();
    let timer: ReturnType<typeof setTimeout> | undefined;
    let failure = new Error("the connection was closed");
    const next = (): void => {
      clearTimeout(timer);
      const host = waiting.shift();
      if (host === undefined) return trying.size === 0 ? reject(failure) : undefined;
      const socket = connect({ host, port });
      trying.add(socket);
      if (waiting.length > 0) timer = setTimeout(next, HEAD_START_MS);
      socket.on("error", (error) => failure = error).on("close", () => trying.delete(socket) && next());
      socket.once("connect", () => {
        clearTimeout(timer);
        const others = [...trying].filter((it) => it !== socket);
        trying.clear();
        for (const other of others) other.destroy();
        resolve(socket.setNoDelay(true));
      });
      hold(socket);
    };
    next();
  });
}
