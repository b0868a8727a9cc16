import { join } from "node:path";
import { Browser } from "../../cdp/browser.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import { findBrowser } from "../../cdp/find.ts";
import type { Config } from "../config.ts";
import { LIMITS } from "../limits.ts";

function start({ connect, browser, headless, browserSandbox, home }: Config, deadline: Deadline): Promise<Browser> {
  if (connect) return Browser.connect(connect, deadline);
  const executable = findBrowser({ executable: browser, headless, downloads: join(home, "browsers") });
  return Browser.launch({ executable, headless, sandbox: browserSandbox }, deadline);
}

/** The browsers that temporary sessions share. Each starts on first use, and again after it has gone. */
export class Browsers {
  readonly #running = new Map<string, Promise<Browser>>();

  shared(config: Config): Promise<Browser> {
    const key = JSON.stringify([config.connect, config.browser, config.headless, config.browserSandbox]);
    let browser = this.#running.get(key);
    if (!browser) {
      // Not the caller's deadline: others may be waiting for the same browser.
      browser = Deadline.run(LIMITS.defaultTimeoutMs, (deadline) => start(config, deadline));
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
