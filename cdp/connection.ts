import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.d.ts";
import { Deadline } from "./deadline.ts";
import { Emitter } from "./emitter.ts";
import { CdpError, ignore, protocolError } from "./errors.ts";
import type { Incoming, Transport } from "./transport.ts";

export type { Protocol } from "devtools-protocol";

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;
export type Method = keyof Commands;
export type Params<M extends Method> = Commands[M]["paramsType"] extends [] ? Record<string, never>
  : NonNullable<Commands[M]["paramsType"][0]>;
export type Result<M extends Method> = Commands[M]["returnType"];

/** The limit on calls that no caller waits for. */
const UNATTENDED_MS = 30_000;

const RECENT_CALLS = 64;

interface Pending {
  session: CdpSession;
  method: string;
  resolve(result: unknown): void;
  reject(error: Error): void;
  forget(): void;
  sentAt: number;
}

/** The channel to one target, or to the browser itself. */
export class CdpSession {
  readonly ended = new Emitter<CdpError>();
  /** Set once the target is gone. Later calls fail with it at once. */
  failure: CdpError | undefined;
  readonly #events = new Map<string, Emitter<unknown>>();

  constructor(readonly connection: Connection, readonly id?: string, readonly parent?: CdpSession) {}

  send<M extends Method>(method: M, params: Params<M>, deadline: Deadline): Promise<Result<M>> {
    return this.connection.call(this, method, params, deadline) as Promise<Result<M>>;
  }

  /** Sends a command whose answer does not matter. */
  post<M extends Method>(method: M, params: Params<M>): void {
    Deadline.run(UNATTENDED_MS, (deadline) => this.send(method, params, deadline)).catch(ignore);
  }

  on<E extends keyof Events>(event: E, listener: (params: Events[E][0]) => void): Disposable {
    let emitter = this.#events.get(event);
    if (!emitter) this.#events.set(event, emitter = new Emitter());
    return emitter.on(listener as (params: unknown) => void);
  }

  deliver(event: string, params: unknown): void {
    this.#events.get(event)?.emit(params);
  }
}

/** Matches replies to calls, routes events to sessions, and fails the calls of a target that has gone. */
export class Connection {
  readonly root: CdpSession = new CdpSession(this);
  /** How many messages have come. */
  heard = 0;
  readonly #sessions = new Map<string, CdpSession>();
  readonly #pending = new Map<number, Pending>();
  readonly #transport: Transport;
  readonly #times = new Array<number>(RECENT_CALLS).fill(Infinity);
  #lastId = 0;

  /** `loss` says what it means when the transport ends. */
  constructor(transport: Transport, loss?: () => CdpError) {
    this.#transport = transport;
    transport.listen((message) => this.#receive(message), () => this.close(loss?.()));
  }

  /** The least time that a recent call has taken, which is how far away the browser is. */
  get latencyMs(): number {
    return Math.min(...this.#times, 1000);
  }

  session(id: string): CdpSession | undefined {
    return this.#sessions.get(id);
  }

  call(session: CdpSession, method: string, params: unknown, deadline: Deadline): Promise<unknown> {
    const refusal = deadline.reason ?? session.failure;
    if (refusal) return Promise.reject(refusal);
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      const forget = deadline.onEnd((reason) => this.#take(id)?.reject(reason));
      this.#pending.set(id, { session, method, resolve, reject, forget, sentAt: performance.now() });
      this.#transport.send({ id, method, params, sessionId: session.id });
    });
  }

  close(failure: CdpError = new CdpError("closed", "the browser has gone")): void {
    if (this.root.failure) return;
    this.#end(this.root, failure);
    this.#transport.close();
  }

  #take(id: number): Pending | undefined {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    pending?.forget();
    return pending;
  }

  #receive({ id, result, error, method, params, sessionId }: Incoming): void {
    this.heard++;
    if (id !== undefined) {
      const pending = this.#take(id);
      if (pending) this.#times[id % RECENT_CALLS] = performance.now() - pending.sentAt;
      if (!error) return pending?.resolve(result);
      return pending?.reject(protocolError(pending.method, [error.message, error.data].filter(Boolean).join(": ")));
    }
    const session = sessionId ? this.#sessions.get(sessionId) : this.root;
    if (!session || !method) return;
    const childId = (params as { sessionId?: string } | undefined)?.sessionId;
    if (method === "Target.attachedToTarget" && childId) {
      this.#sessions.set(childId, new CdpSession(this, childId, session));
    } else if (method === "Target.detachedFromTarget" && childId) {
      const child = this.#sessions.get(childId);
      if (child) this.#end(child, new CdpError("detached", "the target was closed"));
    } else if (method === "Inspector.targetCrashed") {
      // A crash leaves the session open and its calls unanswered.
      this.#fail(session, new CdpError("crashed", "the renderer crashed"));
    } else if (method === "Inspector.targetReloadedAfterCrash") {
      session.failure = undefined;
    }
    session.deliver(method, params);
  }

  #fail(session: CdpSession, failure: CdpError): void {
    session.failure = failure;
    for (const [id, pending] of this.#pending) if (pending.session === session) this.#take(id)?.reject(failure);
    session.ended.emit(failure);
  }

  #end(session: CdpSession, failure: CdpError): void {
    if (session.id) this.#sessions.delete(session.id);
    this.#fail(session, failure);
    for (const child of this.#sessions.values()) if (child.parent === session) this.#end(child, failure);
  }
}
