import { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer, type Server, type Socket } from "node:net";
import process from "node:process";
import { PassThrough } from "node:stream";
import { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import { ignore } from "../../cdp/errors.ts";
import { isRecord } from "../base/json.ts";
import { type Config, VERSION } from "../policy/config.ts";
import type { Runtime } from "../session/runtime.ts";
import { Address } from "./address.ts";
import { type Hello, LEAVE, type Welcome } from "./greeting.ts";
import { Peer } from "./peer.ts";
import { ClientRoots } from "./roots.ts";
import { Router } from "./router.ts";

const HELLO_MS = 10_000;
const HELLO_BYTES = 4 * 1024 * 1024;
/** How long a departed client's cancelled calls may take to unwind. */
const UNWIND_MS = 1000;

/** Resolves to the first line, if it is a greeting, and sends all that follows it to `rest`. */
function readHello(socket: Socket, rest: PassThrough): Promise<Hello | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => socket.destroy(), HELLO_MS);
    const settle = (hello?: Hello): void => (clearTimeout(timer), resolve(hello));
    let head: Buffer | undefined = Buffer.alloc(0);
    socket.once("close", () => settle()).on("data", (chunk: Buffer) => {
      if (!head) return void rest.write(chunk);
      head = Buffer.concat([head, chunk]);
      const end = head.indexOf("\n");
      if (end < 0) return void (head.length > HELLO_BYTES && socket.destroy());
      const line = head.toString("utf8", 0, end);
      rest.write(head.subarray(end + 1));
      head = undefined;
      try {
        const hello: unknown = JSON.parse(line);
        settle(isRecord(hello) ? hello as unknown as Hello : undefined);
      } catch {
        // The parser's message would quote the line, which may hold secrets.
        settle();
      }
    });
  });
}

/** Serves a runtime on a socket that only this user can open. Each connection is a client with its own settings. */
export class Listener {
  /** A connection has come or gone. */
  readonly changed = new Emitter();
  /** Someone has asked the process to stop. Their connection stays open until it has. */
  readonly stopAsked = new Emitter();
  readonly #server: Server = createServer((socket) => void this.#accept(socket));
  readonly #sockets = new Set<Socket>();
  #closed = false;

  private constructor(readonly runtime: Runtime, readonly address: Address) {}

  /** The caller must be the only one that listens at `folder`. */
  static async open(runtime: Runtime, folder: string): Promise<Listener> {
    const listener = new Listener(runtime, new Address(folder));
    const listening = once(listener.#server, "listening");
    listener.#server.listen(listener.address.path);
    await listening;
    listener.#server.on("error", (error) => console.error("axle:", error));
    await listener.address.publish();
    return listener;
  }

  get connections(): number {
    return this.#sockets.size;
  }

  /** Stops listening, and drops every client. */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.address[Symbol.dispose]();
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  async #accept(socket: Socket): Promise<void> {
    socket.on("error", ignore);
    if (this.#closed) return void socket.destroy();
    this.#sockets.add(socket);
    this.changed.emit();
    // A client that means to wait for its answers keeps the socket open, so an end is a death.
    socket.once("end", () => socket.destroy());
    const input = new PassThrough();
    try {
      const hello = await readHello(socket, input);
      if (!hello || socket.destroyed) return void socket.destroy();
      await using guest = hello.want === "console" && hello.version === VERSION && hello.config && hello.key
        ? await (await import("../extras/http/front/guest.ts")).openGuest(this.runtime, hello.config, hello.key)
        : undefined;
      socket.write(`${JSON.stringify({ ...this.#welcome(), url: guest?.url })}\n`);
      if (guest && !socket.destroyed) await once(socket, "close");
      if (hello.want === "stop") {
        this.#sockets.delete(socket);
        return this.stopAsked.emit();
      }
      if (hello.want === "calls" && hello.version === VERSION && isRecord(hello.config)) {
        await this.#serve(socket, input, hello.config, hello);
      }
      socket.end();
    } catch (error) {
      console.error("axle:", error);
      socket.destroy();
    } finally {
      this.#sockets.delete(socket);
      this.changed.emit();
    }
  }

  #welcome(): Welcome {
    const sessions = this.runtime.sessions.filter(({ started }) => started).length;
    return { version: VERSION, pid: process.pid, connections: this.connections - 1, sessions };
  }

  async #serve(socket: Socket, input: PassThrough, config: Config, { shell }: Hello): Promise<void> {
    const client = this.runtime.connect(config, { shell });
    const peer = new Peer(input, socket);
    const router = new Router(client, peer, undefined, new ClientRoots(client.config, peer));
    const { promise: gone, resolve: leave } = Promise.withResolvers<void>();
    socket.once("close", () => leave());
    const served = peer.serve({
      answer: (request, deadline) =>
        request.method === LEAVE ? Promise.resolve(void leave()) : router.answer(request, deadline),
      inputEnded: () => router.inputEnded(),
    });
    await Promise.race([gone, served]);
    peer.abandon();
    socket.removeAllListeners("data");
    input.end();
    await Deadline.run(UNWIND_MS, (deadline) => deadline.race(served)).catch(ignore);
    await client.close();
  }
}
