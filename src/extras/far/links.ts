import type { Browser } from "../../../cdp/browser.ts";
import { Deadline } from "../../../cdp/deadline.ts";
import { isProfile } from "../../../cdp/endpoint.ts";
import { ignore, LinkLost } from "../../../cdp/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Config } from "../../policy/config.ts";
import { connectTo, share } from "../../session/browsers.ts";
import { FarDownloads, type Leftovers, removeLeftovers } from "./downloads.ts";

const LEAVE_MS = 3000;

/** What a link has put in someone else's browser. */
interface Traces {
  tabs: string[];
  files: Leftovers[];
}

const tracesIn = (browser: Browser): Traces => ({
  tabs: [...browser.own.keys()],
  files: FarDownloads.of(browser).leftovers,
});

async function remove(browser: Browser, { tabs, files }: Traces, deadline: Deadline): Promise<void> {
  await browser.closeTabs(tabs, deadline);
  for (const left of files) await removeLeftovers(browser, left, deadline);
}

async function leave(browser: Browser): Promise<void> {
  await Deadline.run(LEAVE_MS, (deadline) => remove(browser, tracesIn(browser), deadline))
    .catch(() => browser.root.connection.close(new LinkLost("has gone silent")));
  await browser.close();
}

/** The links to browsers that someone else runs, which sessions share. */
export class Links {
  readonly #open = new Map<string, Promise<Browser>>();
  /** For each link that was lost: what it has left behind, which the next one removes. */
  readonly #stranded = new Map<string, { config: Config } & Traces>();
  readonly #dialling = new Set<Deadline>();

  to(config: Config): Promise<Browser> {
    const key = JSON.stringify([config.connect, config.connectHeaders]);
    const ms = isProfile(config.connect ?? "") ? LIMITS.allowMs : LIMITS.defaultTimeoutMs;
    return share(this.#open, key, ms, (own) => this.#link(key, config, own));
  }

  async close(): Promise<void> {
    for (const dialling of this.#dialling) dialling.end(new Error("axle is closing"));
    await Promise.all([...this.#open.values()].map((browser) => browser.then(leave, ignore)));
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
