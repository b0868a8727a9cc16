import type { Attached, Browser } from "../../cdp/browser.ts";
import type { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import { makeScratch, removeScratch } from "../../cdp/scratch.ts";
import type { Config } from "../config.ts";

export const VIEWPORT = { width: 1280, height: 720 };

/** The part of a browser that one session uses: its cookies and storage, and where its downloads land. */
export class Context {
  /** Whatever listens to the browser on the session's behalf. */
  readonly listeners: Disposable[] = [];

  private constructor(
    readonly browser: Browser,
    /** Undefined for the browser's own default context. */
    readonly id: string | undefined,
    /** Where Chrome writes downloads. Undefined when they are left to the browser. */
    readonly staging: string | undefined,
    readonly headless: boolean,
  ) {}

  /** In a browser that someone else runs, a session uses their logins and changes none of their settings. */
  static async open(browser: Browser, { proxy, headless }: Config, deadline: Deadline): Promise<Context> {
    const { root } = browser;
    if (!browser.launched) {
      root.post("Browser.setDownloadBehavior", { behavior: "default", eventsEnabled: true });
      return new Context(browser, undefined, undefined, false);
    }
    const { browserContextId } = await root.send("Target.createBrowserContext", { proxyServer: proxy }, deadline);
    const downloadPath = makeScratch();
    const saving = { behavior: "allowAndName", downloadPath, eventsEnabled: true } as const;
    root.post("Browser.setDownloadBehavior", { browserContextId, ...saving });
    return new Context(browser, browserContextId, downloadPath, headless);
  }

  openTab(deadline: Deadline): Promise<Attached> {
    const window = this.headless && { newWindow: true, ...VIEWPORT };
    return this.browser.openTab({ browserContextId: this.id, background: !this.browser.launched, ...window }, deadline);
  }

  async close(deadline: Deadline): Promise<void> {
    for (const listener of this.listeners) listener[Symbol.dispose]();
    if (this.id) {
      await this.browser.root.send("Target.disposeBrowserContext", { browserContextId: this.id }, deadline).catch(
        ignore,
      );
    }
    if (this.staging) await removeScratch(this.staging);
  }
}
