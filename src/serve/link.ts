import { connect, type Socket } from "node:net";
import { Failure, type Outcome } from "../base/errors.ts";
import { VERSION } from "../policy/config.ts";
import { publishedIn } from "./address.ts";
import { type Hello, LEAVE, type Welcome } from "./greeting.ts";
import type { Answer, Id } from "./jsonrpc.ts";
import { LineSplitter } from "./lines.ts";

const WELCOME_MS = 15_000;

export function hostFailure(message: string, hint: string, outcome: Outcome = "not_done"): Failure {
  return new Failure("BROWSER_FAILED", { message, hint, outcome });
}

function lost(outcome: Outcome): Failure {
  const message = outcome === "unknown" ? "The host ended during the call" : "The host has ended";
  return hostFailure(message, "Its sessions are gone. The next command starts a new host", outcome);
}

/** The client's end of a connection to a listener. It never sends a request twice. */
export class Link {
  welcome!: Welcome;
  readonly closed: Promise<void>;
  onNotification: ((message: object) => void) | undefined;
  readonly #socket: Socket;
  readonly #greeted = Promise.withResolvers<boolean>();
  readonly #open = new Map<Id, PromiseWithResolvers<Answer | undefined>>();
  #ended = false;

  private constructor(path: string, hello: Hello) {
    const socket = this.#socket = connect(path, () => this.#write(hello));
    const lines = new LineSplitter(Infinity, (line) => this.#receive(line as string));
    socket.on("data", (chunk: Uint8Array) => lines.push(chunk));
    this.closed = new Promise((resolve) => {
      const end = (): void => {
        this.#ended = true;
        socket.destroy();
        this.#greeted.resolve(false);
        for (const { reject } of this.#open.values()) reject(lost("unknown"));
        this.#open.clear();
        resolve();
      };
      socket.on("error", end).on("end", end).on("close", end);
    });
  }

  /** Resolves to `undefined` if nobody listens at `folder`, or the listener is just ending. */
  static async open(folder: string, hello: Omit<Hello, "version">): Promise<Link | undefined> {
    const path = publishedIn(folder);
    if (!path) return undefined;
    const link = new Link(path, { version: VERSION, ...hello });
    const timer = setTimeout(() => {
      link.#greeted.reject(hostFailure("The host does not answer", `End the process that ${folder}/address names`));
      link.#socket.destroy();
    }, WELCOME_MS);
    if (!await link.#greeted.promise.finally(() => clearTimeout(timer))) return undefined;
    const { version, pid } = link.welcome;
    if (!hello.config || version === VERSION) return link;
    link.#socket.destroy();
    throw hostFailure(
      `Cannot use the host (process ${pid}): it is axle ${version}, and this is axle ${VERSION}`,
      "`axle host stop` ends it and its sessions; another --home gets a host of its own",
    );
  }

  isOpen(id: Id): boolean {
    return this.#open.has(id);
  }

  /** Rejects with a `Failure` if the host ends first. */
  request(id: Id, method: string, params?: object): Promise<Answer | undefined> {
    if (this.#ended) return Promise.reject(lost("not_done"));
    const answer = Promise.withResolvers<Answer | undefined>();
    this.#write({ jsonrpc: "2.0", id, method, params });
    this.#open.set(id, answer);
    return answer.promise;
  }

  notify(method: string, params?: object): void {
    this.#write({ jsonrpc: "2.0", method, params });
  }

  cancel(id: Id): void {
    if (this.#open.has(id)) this.notify("$/cancelRequest", { id });
  }

  /** Cancels a request that gets no answer. */
  drop(id: Id): void {
    this.cancel(id);
    this.#settle(id, undefined);
  }

  close(): void {
    this.#socket.destroy();
  }

  /** Cancels what is still running, and resolves once this client's sessions are released. */
  leave(): Promise<void> {
    this.notify(LEAVE);
    return this.closed;
  }

  #write(message: object): void {
    if (!this.#ended) this.#socket.write(`${JSON.stringify(message)}\n`);
  }

  #receive(line: string): void {
    const message = JSON.parse(line) as Welcome & Answer & { id?: Id };
    if (!this.welcome) {
      this.welcome = message;
      this.#greeted.resolve(true);
    } else if ("method" in message) this.onNotification?.(message);
    else this.#settle(message.id ?? null, "error" in message ? { error: message.error } : { result: message.result });
  }

  #settle(id: Id, answer: Answer | undefined): void {
    this.#open.get(id)?.resolve(answer);
    this.#open.delete(id);
  }
}
