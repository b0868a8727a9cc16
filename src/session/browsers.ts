import { basename, join } from "node:path";
import process from "node:process";
import { Browser } from "../../cdp/browser.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { ignore, LaunchError } from "../../cdp/errors.ts";
import { findBrowsers } from "../../cdp/find.ts";
import { INTERCEPTED_FLAGS, type LaunchOptions } from "../../cdp/launch.ts";
import { LIMITS } from "../base/limits.ts";
import type { Config } from "../policy/config.ts";
import { guardsWrites } from "../policy/policy.ts";
import type { Links } from "../extras/far/links.ts";
import type { Resolver } from "../extras/isolation/gate/gate.ts";
import { NO_VARIABLES } from "./proxy.ts";

/** Chrome refuses to start as root with its sandbox on. */
export const keepsSandbox = ({ browserSandbox }: Config): boolean => browserSandbox ?? process.getuid?.() !== 0;

/** Starts the best browser that will do here. One that is too old, or is denied its sandbox, gives way to the next. */
export async function launchBrowser(
  config: Config,
  own: Pick<LaunchOptions, "dataDir" | "args" | "wrap">,
  deadline: Deadline,
): Promise<Browser> {
  const { browser, headless, home, display, extensions, browserArgs = [] } = config;
  // One build should write a profile's folder, whether or not it shows a window.
  const [executable = "", ...others] = findBrowsers({
    executable: browser,
    headless,
    preferFull: own.dataDir !== undefined || extensions !== undefined,
    downloads: join(home, "browsers"),
  });
  if ((!headless || extensions) && /headless.shell/.test(basename(executable))) {
    throw new LaunchError(
      true,
      `Cannot ${extensions ? "load an extension" : "show a window"} with ${executable}`,
      "Name a full browser with --browser, or run `axle install --headed`",
    );
  }
  const options = {
    headless,
    sandbox: keepsSandbox(config),
    env: { ...NO_VARIABLES, ...display },
    extensions,
    ...own,
    args: [...own.args ?? [], ...guardsWrites(config.policy) ? INTERCEPTED_FLAGS : [], ...browserArgs],
  };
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

export const connectTo = (
  { connect = "", connectHeaders, edge = false }: Config,
  deadline: Deadline,
): Promise<Browser> => Browser.connect({ address: connect, headers: connectHeaders }, edge, deadline);

/** The browser that runs under `key`, or a new one. It has a deadline of its own, as others may be waiting for it too. */
export function share(
  running: Map<string, Promise<Browser>>,
  key: string,
  ms: number,
  start: (deadline: Deadline) => Promise<Browser>,
): Promise<Browser> {
  let browser = running.get(key);
  if (!browser) {
    running.set(key, browser = Deadline.run(ms, start));
    const forget = (): boolean => running.delete(key);
    browser.then(({ root }) => root.ended.on(forget), forget);
  }
  return browser;
}

/** The browsers that temporary sessions share. Each starts on first use, and again after it has gone. */
export class Browsers {
  /** Set once a session has connected to a browser that someone else runs. */
  links: Links | undefined;
  readonly #running = new Map<string, Promise<Browser>>();

  /** `resolve` replaces the system's look-up of names, for sessions whose network is filtered. */
  constructor(readonly resolve?: Resolver) {}

  shared(config: Config, args: string[]): Promise<Browser> {
    const { browser, browserArgs, headless, browserSandbox, display } = config;
    const key = JSON.stringify([args, browserArgs, browser, headless, browserSandbox, headless || display]);
    return share(this.#running, key, LIMITS.defaultTimeoutMs, (own) => launchBrowser(config, { args }, own));
  }

  async close(): Promise<void> {
    const closing = this.#running.values().map((running) => running.then((browser) => browser.close(), ignore));
    await Promise.all([...closing, this.links?.close()]);
  }
}
