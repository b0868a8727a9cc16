import { basename, join } from "node:path";
import { Browser } from "../../cdp/browser.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { ignore, LaunchError } from "../../cdp/errors.ts";
import { findBrowsers } from "../../cdp/find.ts";
import type { LaunchOptions } from "../../cdp/launch.ts";
import { LIMITS } from "../base/limits.ts";
import type { Config } from "../policy/config.ts";
import type { Resolver } from "./isolation/gate/gate.ts";

/** Starts the best browser that will do here. One that is too old, or is denied its sandbox, gives way to the next. */
export async function launchBrowser(
  config: Config,
  own: Pick<LaunchOptions, "dataDir" | "args" | "wrap">,
  deadline: Deadline,
): Promise<Browser> {
  const { browser, headless, browserSandbox, home, display } = config;
  // One build should write a profile's folder, whether or not it shows a window.
  const [executable = "", ...others] = findBrowsers({
    executable: browser,
    headless,
    preferFull: own.dataDir !== undefined,
    downloads: join(home, "browsers"),
  });
  if (!headless && /headless.shell/.test(basename(executable))) {
    throw new LaunchError(
      true,
      `Cannot show a window with ${executable}`,
      "Name a full browser with --browser, or run `axle install --headed`",
    );
  }
  const options = { headless, sandbox: browserSandbox, env: display, ...own };
  try {
    return await Browser.launch({ executable, ...options }, deadline);
  } catch (error) {
    // A wrapper shows the browser only the one that it was made for.
    if (!(error instanceof LaunchError && error.unfit) || own.wrap) throw error;
    for (const other of others) {
      const started = await Browser.launch({ executable: other, ...options }, deadline).catch(ignore);
      if (!started) continue;
      console.error(`axle: using ${other} in place of ${executable}. ${error.message}. ${error.hint}`);
      return started;
    }
    throw error;
  }
}

async function start(config: Config, args: string[], deadline: Deadline): Promise<Browser> {
  return await (config.connect ? Browser.connect(config.connect, deadline) : launchBrowser(config, { args }, deadline));
}

/** The browsers that temporary sessions share. Each starts on first use, and again after it has gone. */
export class Browsers {
  readonly #running = new Map<string, Promise<Browser>>();

  /** `resolve` replaces the system's look-up of names, for sessions whose network is filtered. */
  constructor(readonly resolve?: Resolver) {}

  shared(config: Config, args: string[] = []): Promise<Browser> {
    const key = JSON.stringify([
      args,
      config.connect,
      config.browser,
      config.headless,
      config.browserSandbox,
      config.headless || config.display,
    ]);
    let browser = this.#running.get(key);
    if (!browser) {
      // Not the caller's deadline: others may be waiting for the same browser.
      browser = Deadline.run(LIMITS.defaultTimeoutMs, (deadline) => start(config, args, deadline));
      const forget = (): boolean => this.#running.delete(key);
      browser.then(({ root }) => root.ended.on(forget), forget);
      this.#running.set(key, browser);
    }
    return browser;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#running.values()].map((browser) => browser.then((it) => it.close(), ignore)));
  }
}
