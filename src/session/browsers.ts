import { basename, join } from "node:path";
import process from "node:process";
import { Browser } from "../../cdp/browser.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { isProfile } from "../../cdp/endpoint.ts";
import { ignore, LaunchError, LinkLost } from "../../cdp/errors.ts";
import { findBrowsers } from "../../cdp/find.ts";
import { INTERCEPTED_FLAGS, type LaunchOptions } from "../../cdp/launch.ts";
import { LIMITS } from "../base/limits.ts";
import type { Config } from "../policy/config.ts";
import { guardsWrites } from "../policy/policy.ts";
import type { Leftovers } from "../extras/far/downloads.ts";
import { farDownloads } from "./far_downloads.ts";
import type { Resolver } from "../extras/isolation/gate/gate.ts";

const LEAVE_MS = 3000;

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
    env: display,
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

/** What a link has put in someone else's browser. */
interface Traces {
  tabs: string[];
  files: Leftovers[];
}

const tracesIn = (browser: Browser): Traces => ({
  tabs: [...browser.own.keys()],
  files: farDownloads.get(browser)?.leftovers ?? [],
});

async function remove(browser: Browser, { tabs, files }: Traces, deadline: Deadline): Promise<void> {
  await browser.closeTabs(tabs, deadline);
  for (const left of files) await (await import("../extras/far/downloads.ts")).removeLeftovers(browser, left, deadline);
}

async function leave(browser: Browser): Promise<void> {
  await Deadline.run(LEAVE_MS, (deadline) => remove(browser, tracesIn(browser), deadline))
    .catch(() => browser.root.connection.close(new LinkLost("has gone silent")));
  await browser.close();
}

/** The browsers that temporary sessions share. Each starts on first use, and again after it has gone. */
export class Browsers {
  readonly #running = new Map<string, Promise<Browser>>();
  /** For each link that was lost: what it has left behind, which the next one removes. */
  readonly #stranded = new Map<string, { config: Config } & Traces>();
  readonly #dialling = new Set<Deadline>();

  /** `resolve` replaces the system's look-up of names, for sessions whose network is filtered. */
  constructor(readonly resolve?: Resolver) {}

  shared(config: Config, args: string[] = []): Promise<Browser> {
    const { connect, connectHeaders, browser: path, headless, browserSandbox, display } = config;
    const key = JSON.stringify(
      connect
        ? [connect, connectHeaders]
        : [args, config.browserArgs, path, headless, browserSandbox, headless || display],
    );
    let browser = this.#running.get(key);
    if (!browser) {
      // Not the caller's deadline: others may be waiting for the same browser.
      browser = connect
        ? Deadline.run(
          isProfile(connect) ? LIMITS.allowMs : LIMITS.defaultTimeoutMs,
          (own) => this.#link(key, config, own),
        )
        : Deadline.run(LIMITS.defaultTimeoutMs, (own) => launchBrowser(config, { args }, own));
      const forget = (): boolean => this.#running.delete(key);
      browser.then(({ root }) => root.ended.on(forget), forget);
      this.#running.set(key, browser);
    }
    return browser;
  }

  async close(): Promise<void> {
    for (const dialling of this.#dialling) dialling.end(new Error("axle is closing"));
    await Promise.all([...this.#running.values()].map((browser) => browser.then(leave, ignore)));
    // A person is not asked to allow a link only so that it can tidy up.
    const stranded = [...this.#stranded].filter(([, { config }]) => !isProfile(config.connect ?? ""));
    await Promise.all(
      stranded.map(([key, { config }]) =>
        Deadline.run(LEAVE_MS, (own) => this.#link(key, config, own)).then(leave, ignore)
      ),
    );
  }

  async #link(key: string, config: Config, deadline: Deadline): Promise<Browser> {
    this.#dialling.add(deadline);
    const browser = await connectTo(config, deadline).finally(() => this.#dialling.delete(deadline));
    browser.root.ended.on((failure) => {
      const { tabs, files } = tracesIn(browser);
      if (!(failure instanceof LinkLost) || tabs.length + files.length === 0) return;
      // This link may have been lost before it had tidied up after the last.
      const earlier = this.#stranded.get(key) ?? { tabs: [], files: [] };
      this.#stranded.set(key, { config, tabs: [...earlier.tabs, ...tabs], files: [...earlier.files, ...files] });
    });
    await remove(browser, this.#stranded.get(key) ?? { tabs: [], files: [] }, deadline).catch(ignore);
    if (browser.alive) this.#stranded.delete(key);
    return browser;
  }
}
