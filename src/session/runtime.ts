import type { Config } from "../config.ts";
import { Failure } from "../errors.ts";
import { Browsers } from "./browsers.ts";
import { Session } from "./session.ts";

/** One caller: its settings, and the session that it gets by default. */
export class Client {
  #default: Session | undefined;

  constructor(readonly runtime: Runtime, readonly config: Config) {}

  session(id?: string): Session {
    if (id === undefined) return this.#default ??= this.runtime.start(this.config);
    if (this.#default?.id === id) return this.#default;
    throw new Failure("SESSION_NOT_FOUND", {
      message: `Cannot find session ${JSON.stringify(id)}`,
      hint: "Leave out session_id to use the default session",
    });
  }

  async close(): Promise<void> {
    if (this.#default) await this.runtime.end(this.#default);
  }
}

/** Everything that one process runs: its sessions and their browsers. */
export class Runtime {
  readonly #browsers = new Browsers();
  readonly #sessions = new Set<Session>();

  connect(config: Config): Client {
    return new Client(this, config);
  }

  start(config: Config): Session {
    const session = new Session(config, this.#browsers);
    this.#sessions.add(session);
    return session;
  }

  async end(session: Session): Promise<void> {
    if (this.#sessions.delete(session)) await session.close();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#sessions].map((session) => this.end(session)));
    await this.#browsers.close();
  }
}
