import { createHash } from "node:crypto";
import { join } from "node:path";
import { overLimit } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Config } from "../../policy/config.ts";
import type { Door } from "../../policy/policy.ts";
import { type Client, Runtime } from "../../session/runtime.ts";
import type { HttpSettings } from "./settings.ts";

export const OWNER = "owner";

export const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 24);

/** All that one key has. Its runtime, browsers and home are no other's, so there is nothing of theirs for it to see. */
export class Tenant {
  readonly client: Client;
  #allowance: number;
  #countedAt = performance.now();

  constructor(
    readonly name: string,
    readonly runtime: Runtime,
    readonly config: Config,
    readonly rate: number,
    readonly door: Door,
  ) {
    this.client = runtime.connect(config, { lasting: true });
    this.#allowance = rate;
  }

  /** Counts a request. False if it is one too many for now. */
  admits(): boolean {
    const now = performance.now();
    this.#allowance = Math.min(this.rate, this.#allowance + (now - this.#countedAt) / 1000 * this.rate);
    this.#countedAt = now;
    return this.#allowance >= 1 && this.#allowance-- >= 1;
  }
}

export class Tenants {
  readonly #all = new Map<string, Tenant>();

  /** The owner shares `runtime` with the host's other clients. */
  constructor(readonly runtime: Runtime, readonly config: Config, readonly settings: HttpSettings) {}

  get all(): Tenant[] {
    return [...this.#all.values()];
  }

  of(name: string): Tenant {
    const known = this.#all.get(name);
    if (known) return known;
    if (this.#all.size >= LIMITS.httpUsers) {
      throw overLimit(`Cannot serve more than ${LIMITS.httpUsers} users`, "Start another server");
    }
    const home = join(this.config.home, "users", digestOf(name));
    const files = join(home, "files");
    const folders = {
      home,
      cwd: files,
      fileRoots: [files],
      rootsGiven: true,
      downloadDir: join(files, "downloads"),
      artifactDir: join(files, "artifacts"),
    };
    // A profile, a running browser and secrets hold the owner's logins.
    const config = name === OWNER ? this.config : {
      ...this.config,
      ...folders,
      profile: undefined,
      connect: undefined,
      connectHeaders: this.config.connect ? undefined : this.config.connectHeaders,
      secrets: undefined,
    };
    const runtime = Object.assign(name === OWNER ? this.runtime : new Runtime(), {
      maxSessions: this.settings.sessions,
    });
    const tenant = new Tenant(
      name,
      runtime,
      config,
      this.settings.requestsPerSecond,
      this.settings.guest ? "shell" : "program",
    );
    this.#all.set(name, tenant);
    return tenant;
  }

  async close(): Promise<void> {
    await Promise.all(this.all.map(({ runtime, client }) => {
      if (!this.settings.guest) return runtime.close();
      // A person may be half way through a login in a session that they started in the console.
      for (const it of runtime.sessions) if (it.started && it.owner === client.owner) client.detach(it);
      return client.close();
    }));
  }
}
