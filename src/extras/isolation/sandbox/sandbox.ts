import { mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { LaunchError } from "../../../../cdp/errors.ts";
import { localeVariables, type Wrapper } from "../../../../cdp/launch.ts";
import { makeScratch, removeScratch } from "../../../../cdp/scratch.ts";
import type { Config, SandboxSettings } from "../../../policy/config.ts";
import { Failure, invalid } from "../../../base/errors.ts";
import type { BrowserContext } from "../../../session/browser_context.ts";
import { watchMemory } from "./memory.ts";
import { chooseCpus, isolator } from "./platform.ts";
import { systemView } from "./view.ts";

const ENDED = new Set(["BROWSER_FAILED", "PAGE_CRASHED", "TAB_NOT_FOUND"]);
const UNREACHABLE = /ERR_(INTERNET_DISCONNECTED|NAME_|ADDRESS_|CONNECTION_|PROXY_|SOCKS_|TUNNEL_|NETWORK_)/;

/** One browser's place apart from the host: its folders, its limits, and what to say when it meets them. */
export class Sandbox {
  /** Set once the browser has been ended for passing its memory limit. */
  breach: Failure | undefined;
  readonly #folder = makeScratch();
  readonly #temp = this.#make("tmp");
  readonly #downloads = this.#make("downloads");
  /** The browser can read what is copied here. It stays, as a page may read a file at any time. */
  readonly uploads = this.#make("uploads");

  private constructor(readonly config: Config, readonly settings: SandboxSettings, readonly isolator: string[]) {}

  /** Runs `open`, which starts a browser of its own through the wrapper, and keeps that browser to its limits. */
  static async around(
    config: Config,
    asked: SandboxSettings,
    open: (wrap: Wrapper) => Promise<BrowserContext>,
  ): Promise<BrowserContext> {
    if (!config.headless) {
      throw invalid(
        "Cannot show a window from a sandbox: the display would let it watch and control other windows",
        "Give headless: true. To log in, open the profile once without a sandbox",
      );
    }
    const cpus = chooseCpus(asked.vcpus);
    const sandbox = new Sandbox(config, { ...asked, vcpus: cpus.length }, await isolator(asked.network, cpus));
    try {
      return sandbox.#enclose(await open((command, folders) => sandbox.#wrap(command, folders)));
    } catch (error) {
      await removeScratch(sandbox.#folder);
      if (!(error instanceof LaunchError) || !/not found|No such file|shared libraries/i.test(error.message)) {
        throw error;
      }
      const hint = "A sandbox shows only system folders and the browser's own: give --browser the real executable";
      throw new LaunchError(error.missing, error.message, hint);
    }
  }

  #explain(failure: Failure): Failure {
    if (this.breach && ENDED.has(failure.code)) {
      return new Failure(this.breach.code, { ...this.breach, message: this.breach.message, outcome: failure.outcome });
    }
    if (this.settings.network || failure.code !== "NAVIGATION_FAILED") return failure;
    if (!UNREACHABLE.test(failure.message + JSON.stringify(failure.details))) return failure;
    return new Failure("BLOCKED_BY_POLICY", {
      ...failure,
      message: `This session's sandbox has no network, not even loopback. ${failure.message}`,
      hint: "Use a data: address or browser_route, or start a session whose sandbox has network: true",
    });
  }

  #make(name: string): string {
    mkdirSync(join(this.#folder, name));
    return join(this.#folder, name);
  }

  #wrap([program = "", ...args]: string[], folders: string[]): string[] {
    const executable = realpathSync(program);
    const env = [
      ["PATH", "/usr/local/bin:/usr/bin:/bin"],
      ["HOME", "/tmp"],
      ...Object.entries(localeVariables()),
      ...process.env.TZ ? [["TZ", process.env.TZ]] : [],
    ];
    for (const folder of folders) mkdirSync(folder, { recursive: true, mode: 0o700 });
    return [
      ...this.isolator,
      ...["--proc", "/proc", "--dev", "/dev", "--bind", this.#temp, "/tmp", "--bind", this.#temp, "/dev/shm"],
      ...systemView(this.config, executable),
      ...[...folders, this.#downloads].flatMap((folder) => ["--bind", folder, folder]),
      // Read-only, or the browser could plant a link there for a later copy to follow.
      ...["--ro-bind", this.uploads, this.uploads],
      // Files written to these two would take memory that belongs to no process.
      ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/tmp"],
      ...env.flatMap((pair) => ["--setenv", ...pair]),
      ...["--", executable, ...args],
    ];
  }

  #enclose(context: BrowserContext): BrowserContext {
    const { root, launched } = context.browser;
    const { memoryMb } = this.settings;
    root.post("Browser.setDownloadBehavior", {
      browserContextId: context.id,
      behavior: "allowAndName",
      downloadPath: this.#downloads,
      eventsEnabled: true,
    });
    const watch = launched?.pid === undefined ? undefined : watchMemory(launched.pid, memoryMb, (usedMb) => {
      this.breach = new Failure("LIMIT_EXCEEDED", {
        message: `The sandbox's browser was ended: it used ${usedMb} MB of memory, and its limit is ${memoryMb} MB`,
        hint: "browser_navigate starts it again. For more, start a session with a higher sandbox.memory_mb",
        details: { limit: "memory_mb", limitMb: memoryMb, usedMb },
      });
      launched.kill();
    });
    return {
      ...context,
      sandbox: this,
      explain: (failure) => this.#explain(failure),
      staging: this.#downloads,
      close: async (deadline) => {
        try {
          await context.close(deadline);
        } finally {
          watch?.[Symbol.dispose]();
          await removeScratch(this.#folder);
        }
      },
    };
  }
}
