import type { Config } from "../config.ts";
import { Failure } from "../errors.ts";
import { stricter } from "../policy/restrictions.ts";
import type { Runtime } from "./runtime.ts";
import type { Session } from "./session.ts";

/** All shell commands of one host count as one owner, as each lasts only a moment. */
const SHELL = "shell";

export interface ClientOptions {
  /** Set for a shell command: the id or name of its default session, which belongs to the host and outlives it. */
  shell?: { session?: string };
}

/** One caller: its settings, the sessions that it owns, and the one that it gets by default. */
export class Client {
  readonly owner: string;
  #default: Session | undefined;
  #desk: Session | undefined;

  constructor(readonly runtime: Runtime, readonly config: Config, readonly options: ClientOptions = {}) {
    this.owner = options.shell ? SHELL : crypto.randomUUID();
  }

  /** A session that this client may drive. The default one is made on first use. */
  session(id?: string): Session {
    const session = id === undefined ? this.#defaultSession() : this.runtime.get(id);
    if (session.owner !== this.owner) throw owned(session);
    this.#admit(session);
    return session;
  }

  /** The session that orders, and holds the cursors of, calls that need none. It starts no browser for them. */
  get desk(): Session {
    return this.options.shell ? this.#desk ??= this.runtime.create(this.config) : this.#defaultSession();
  }

  /** The default session, if it has been started. */
  get current(): Session | undefined {
    const session = this.options.shell ? this.runtime.find(this.#shellName()) : this.#default;
    return session?.started && !session.closed ? session : undefined;
  }

  start(config: Config, name?: string): Session {
    return this.runtime.add(Object.assign(this.runtime.create(config), { owner: this.owner, name }));
  }

  attach(session: Session): void {
    if (session.owner !== undefined && session.owner !== this.owner) throw owned(session);
    this.#admit(session);
    session.owner = this.owner;
    session.touch();
  }

  /** Lets go of a session, which keeps its window, tabs and refs. */
  detach(session: Session): void {
    session.owner = undefined;
    session.pinned = false;
    session.touch();
    if (this.#default === session) this.#default = undefined;
  }

  /** Detaches the sessions of profiles, which may hold a person's login in a window, and closes the others. */
  async close(): Promise<void> {
    const own = this.runtime.sessions.filter(({ owner }) => owner === this.owner);
    const lasts = (session: Session): boolean =>
      session.started && (this.options.shell !== undefined || session.profile !== undefined);
    if (!this.options.shell) own.filter(lasts).forEach((session) => this.detach(session));
    await Promise.all(
      own.filter((session) => !lasts(session) && (!this.options.shell || session.idle)).map((session) =>
        session.close()
      ),
    );
  }

  #shellName(): string {
    const { profile, connect } = this.config;
    return this.options.shell?.session ??
      (profile ? `profile ${profile}` : connect ? `connect ${URL.parse(connect)?.host || connect}` : "default");
  }

  #defaultSession(): Session {
    const { runtime, config } = this;
    if (this.options.shell) {
      const name = this.#shellName();
      const session = runtime.find(name) ?? this.#left() ??
        (name.startsWith("s-") ? runtime.get(name) : this.start(config, name));
      // A session that the shell names is the shell's to take up again.
      if (session.owner === undefined) this.attach(session);
      return Object.assign(session, { name: session.name ?? (session.id === name ? undefined : name) });
    }
    if (this.#default && !this.#default.closed) return this.#default;
    const session = this.#left() ?? this.start(config);
    this.attach(session);
    return this.#default = Object.assign(session, { pinned: true });
  }

  /** The session that an earlier client with the same `--profile` left open. */
  #left(): Session | undefined {
    const { profile } = this.config;
    if (!profile) return undefined;
    return this.runtime.sessions.find((session) =>
      session.owner === undefined && (session.profile?.id === profile || session.profile?.name === profile)
    );
  }

  #admit(session: Session): void {
    const why = session.config === this.config ? undefined : stricter(this.config, session.config);
    if (!why) return;
    const message = `Cannot use session ${session.name ?? session.id}: ${why}`;
    throw new Failure("BLOCKED_BY_POLICY", { message, hint: "Start a session of your own" });
  }
}

function owned({ id, owner }: Session): Failure {
  return new Failure("SESSION_OWNED", {
    message: `Cannot use session ${id}: ${owner === undefined ? "it is detached" : "another client controls it"}`,
    hint: owner === undefined ? "Take it with sessions_attach" : "Attach once that client has detached or exited",
  });
}
