import { Emitter } from "../../cdp/emitter.ts";
import { Failure, invalid, overLimit } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { clip } from "../base/text.ts";
import type { Config } from "../policy/config.ts";
import { Browsers } from "./browsers.ts";
import { Client, type ClientOptions } from "./client.ts";
import { Confirmations } from "./confirmations.ts";
import type { Resolver } from "../extras/isolation/gate/gate.ts";
import { Session } from "./session.ts";

export type { Client };

/** Everything that one process runs: its sessions and their browsers. */
export class Runtime {
  /** A session has closed, or some work has ended. */
  readonly changed = new Emitter();
  readonly confirmations: Confirmations = new Confirmations();
  /** Only those count that have asked for a browser. */
  maxSessions: number = LIMITS.sessions;
  readonly #browsers: Browsers;
  readonly #sessions = new Set<Session>();
  readonly #work = new Map<Promise<void>, () => void>();

  /** `resolve` replaces the system's look-up of names where a policy filters the network. */
  constructor({ resolve }: { resolve?: Resolver } = {}) {
    this.#browsers = new Browsers(resolve);
  }

  connect(config: Config, options?: ClientOptions): Client {
    return new Client(this, config, options);
  }

  get sessions(): Session[] {
    return [...this.#sessions].filter(({ closed }) => !closed);
  }

  get idle(): boolean {
    return this.sessions.length === 0 && this.#work.size === 0;
  }

  /** Counts work that no call waits for. On closing, `stop` is called and the work is awaited. */
  keepAlive(work: Promise<void>, stop: () => void): void {
    this.#work.set(work, stop);
    work.finally(() => (this.#work.delete(work), this.changed.emit()));
  }

  find(idOrName: string): Session | undefined {
    return this.sessions.find(({ id, name }) => id === idOrName || name === idOrName);
  }

  get(idOrName: string): Session {
    const session = this.find(idOrName);
    if (session) return session;
    throw new Failure("SESSION_NOT_FOUND", {
      message: `Cannot find session ${JSON.stringify(clip(idOrName, 60))}: it has closed or expired, or never was`,
      hint: "sessions_list shows the open ones",
    });
  }

  /** A session that is not listed until it is added. */
  create(config: Config): Session {
    return new Session(config, this.#browsers, this.confirmations, () => {
      if (this.sessions.filter(({ admitted }) => admitted).length < this.maxSessions) return;
      throw overLimit(`Cannot run more than ${this.maxSessions} sessions`, "Close some with sessions_close");
    });
  }

  add(session: Session): Session {
    if (session.name && this.find(session.name)) {
      throw invalid(`Cannot start a second session named ${JSON.stringify(session.name)}`, "Choose another name");
    }
    this.#sessions.add(session);
    session.ended.on(() => {
      this.#sessions.delete(session);
      this.changed.emit();
    });
    return session;
  }

  /** Lets running downloads end, and says which have been lost. */
  async finishDownloads(): Promise<string[]> {
    const lost = await Promise.all(this.sessions.map(({ downloads }) => downloads.finish()));
    return lost.flat().map(({ filename, bytes }) =>
      `gave up the download of ${JSON.stringify(filename)} after ${bytes} bytes`
    );
  }

  async close(): Promise<void> {
    await Promise.all([...this.#work].map(([work, stop]) => (stop(), work)));
    await Promise.all([...this.#sessions].map((session) => session.close()));
    await this.#browsers.close();
  }
}
