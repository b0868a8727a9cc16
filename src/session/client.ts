import { shownAddress } from "../../cdp/endpoint.ts";
import { blocked, Failure, invalid } from "../base/errors.ts";
import type { Profiles } from "../extras/profiles/profiles.ts";
import type { Config } from "../policy/config.ts";
import { stricter } from "../policy/restrictions.ts";
import type { Runtime } from "./runtime.ts";
import type { Session } from "./session.ts";

/** All shell commands of one host count as one owner, as each lasts only a moment. */
export const SHELL = "shell";

/** A cursor or a request id that one shell command was given must still work in the next. */
const shellMemory = new WeakMap<Runtime, Pick<Session, "cursors" | "requests">>();

export interface ClientOptions {
  /** Set for a shell command: the id or name of its default session, which belongs to the host and outlives it. */
  shell?: { session?: string };
  /** It never leaves, so its default session ends when it is idle. */
  lasting?: boolean;
  /** The sessions that are only detached when it leaves. Omitted: those of profiles. */
  keeps?: "windows";
}

/** One caller: its settings, the sessions that it owns, and the one that it gets by default. */
export class Client {
  readonly owner: string;
  #default: Session | undefined;
  #desk: Session | undefined;
  /** Shell commands share an owner, so each may tidy up only the sessions that it has used. */
  readonly #used = new WeakSet<Session>();
  #closed = false;

  constructor(readonly runtime: Runtime, readonly config: Config, readonly options: ClientOptions = {}) {
    this.owner = options.shell ? SHELL : crypto.randomUUID();
  }

  /** A session that this client may drive. The default one is made on first use. */
  session(id?: string): Session {
    const session = id === undefined ? this.#defaultSession() : this.runtime.get(id);
    if (session.owner !== this.owner) throw owned(session);
    this.#admit(session);
    this.#used.add(session);
    return session;
  }

  /** The session that orders, and holds the cursors of, calls that need none. It starts no browser for them. */
  get desk(): Session {
    return this.options.shell ? this.#desk ??= this.#shellDesk() : this.#defaultSession();
  }

  /** Whether a session that is handed to this client would be looked after. The shell is never gone. */
  get isPresent(): boolean {
    return !this.#closed || this.options.shell !== undefined;
  }

  /** The default session, if it has been started. */
  get current(): Session | undefined {
    const session = this.options.shell ? this.runtime.find(this.#shellName()) : this.#default;
    return session?.started && !session.closed ? session : undefined;
  }

  /** The saved profiles of its home. */
  async profiles(): Promise<Profiles> {
    return new (await import("../extras/profiles/profiles.ts")).Profiles(this.config.home);
  }

  start(config: Config, name?: string): Session {
    this.#checkOpen();
    const session = this.runtime.add(Object.assign(this.runtime.create(config), { owner: this.owner, name }));
    this.#used.add(session);
    return session;
  }

  attach(session: Session): void {
    this.#checkOpen();
    if (session.owner !== undefined && session.owner !== this.owner) throw owned(session);
    this.#admit(session);
    session.owner = this.owner;
    session.touch();
  }

  /** Lets go of a session, which keeps its window, tabs and refs. */
  detach(session: Session): void {
    session.owner = undefined;
    session.routes.dropVetters();
    session.pinned = false;
    session.touch();
    if (this.#default === session) this.#default = undefined;
  }

  /** Detaches the sessions of profiles, which may hold a person's login in a window, and closes the others. */
  async close(): Promise<void> {
    this.#closed = true;
    const own = this.runtime.sessions.filter((session) =>
      session.owner === this.owner && (!this.options.shell || this.#used.has(session))
    );
    const lasts = (session: Session): boolean =>
      session.started &&
      (this.options.shell !== undefined ||
        (this.options.keeps ? !session.config.headless : session.profile !== undefined));
    if (!this.options.shell) own.filter(lasts).forEach((session) => this.detach(session));
    await Promise.all(
      own.filter((session) => !lasts(session) && (!this.options.shell || session.idle)).map((session) =>
        session.close()
      ),
    );
  }

  /** A call that is still unwinding must not take a session that nobody would release. */
  #checkOpen(): void {
    if (this.#closed) throw new Failure("CANCELED", { message: "The client has left", hint: "Connect again" });
  }

  #shellDesk(): Session {
    const desk = this.runtime.create(this.config);
    if (!shellMemory.has(this.runtime)) {
      shellMemory.set(this.runtime, { cursors: desk.cursors, requests: desk.requests });
    }
    return Object.assign(desk, shellMemory.get(this.runtime));
  }

  #shellName(): string {
    const { profile, connect } = this.config;
    const given = this.options.shell?.session;
    if (typeof given === "string") return given;
    if (profile) return `profile ${profile}`;
    return connect ? `connect ${shownAddress(connect)}` : "default";
  }

  #defaultSession(): Session {
    const { runtime, config } = this;
    if (this.options.shell) {
      const name = this.#shellName();
      const session = runtime.find(name) ?? this.#left() ??
        (name.startsWith("s-") ? runtime.get(name) : this.start(config, name));
      checkFits(config, session, name);
      // A session that the shell names is the shell's to take up again.
      if (session.owner === undefined) this.attach(session);
      return Object.assign(session, { name: session.name ?? (session.id === name ? undefined : name) });
    }
    if (this.#default && !this.#default.closed) return this.#default;
    const session = this.#left() ?? this.start(config);
    this.attach(session);
    return this.#default = Object.assign(session, { pinned: !this.options.lasting });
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
    const why = stricter(this.config, session.config);
    if (!why) return;
    throw blocked(`Cannot use session ${session.name ?? session.id}: ${why}`, "Start a session of your own");
  }
}

/** Flags that shape a browser cannot change one that is running, and must not seem to. */
function checkFits(wanted: Config, session: Session, name: string): void {
  const { headless, profile, connect, proxy } = wanted;
  const { config } = session;
  const profiles = [config.profile, session.profile?.id, session.profile?.name].map((it) => it?.toLowerCase());
  const clash = [
    !headless && config.headless && !config.connect && "--headed: it is running headless",
    profile && !profiles.includes(profile.toLowerCase()) && "--profile: it was not started on that profile",
    connect && connect !== config.connect && "--connect: it was not started in that browser",
    wanted.passkeys && !config.passkeys && "--passkeys: it was started without it",
    proxy && proxy !== config.proxy && "--proxy: it was not started with that proxy",
    ...([["browserArgs", "browser-arg"], ["extensions", "extension"], ["insecureOrigins", "insecure-origin"]] as const)
      .map(([key, flag]) =>
        wanted[key]?.some((it) => !config[key]?.includes(it)) && `--${flag}: it was started without it`
      ),
  ].find(Boolean);
  if (!clash) return;
  const hint = `End it first with \`axle close ${JSON.stringify(name)}\`, or name another with --session`;
  throw invalid(`Cannot use session ${JSON.stringify(name)} with ${clash}`, hint);
}

function owned({ id, owner }: Session): Failure {
  return new Failure("SESSION_OWNED", {
    message: `Cannot use session ${id}: ${owner === undefined ? "it is detached" : "another client controls it"}`,
    hint: owner === undefined ? "Take it with sessions_attach" : "Attach once that client has detached or exited",
  });
}
