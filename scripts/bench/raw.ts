import { join } from "node:path";
import type { CdpSession } from "../../cdp/connection.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { findBrowser } from "../../cdp/find.ts";
import { launch, type Launched } from "../../cdp/launch.ts";
import { resolveConfig } from "../../src/mod.ts";
import { keepsSandbox } from "../../src/session/browsers.ts";

const FOREVER = new Deadline(Infinity);

export function browserPath(): string {
  return findBrowser({
    executable: Deno.env.get("CHROME_PATH"),
    headless: true,
    downloads: join(resolveConfig().home, "browsers"),
  });
}

/** The least that any driver must send: no hit test, no check, no settling and no rendering. */
export class Raw implements AsyncDisposable {
  private constructor(readonly browser: Launched, readonly page: CdpSession) {}

  static async start(): Promise<Raw> {
    const browser = await launch(
      { executable: browserPath(), headless: true, sandbox: keepsSandbox(resolveConfig()) },
      FOREVER,
    );
    const raw = await Raw.#tabIn(browser);
    await raw.page.send("Accessibility.enable", {}, FOREVER);
    return raw;
  }

  static async #tabIn(browser: Launched): Promise<Raw> {
    const { root } = browser.connection;
    const { targetId } = await root.send("Target.createTarget", {
      url: "about:blank",
      newWindow: true,
      width: 1280,
      height: 720,
    }, FOREVER);
    const { sessionId } = await root.send("Target.attachToTarget", { targetId, flatten: true }, FOREVER);
    const page = browser.connection.session(sessionId) as CdpSession;
    await page.send("Page.enable", {}, FOREVER);
    return new Raw(browser, page);
  }

  /** Another tab, which keeps no accessibility tree. */
  tab(): Promise<Raw> {
    return Raw.#tabIn(this.browser);
  }

  async open(url: string): Promise<void> {
    const { promise, resolve } = Promise.withResolvers();
    using _ = this.page.on("Page.loadEventFired", resolve);
    await this.page.send("Page.navigate", { url }, FOREVER);
    await promise;
  }

  send(method: "Page.captureScreenshot" | "Page.printToPDF"): Promise<unknown> {
    return this.page.send(method, {}, FOREVER);
  }

  async tree(depth?: number): Promise<void> {
    await this.page.send("Accessibility.getFullAXTree", { depth }, FOREVER);
  }

  async evaluate<T>(expression: string): Promise<T> {
    return (await this.page.send("Runtime.evaluate", { expression, returnByValue: true }, FOREVER)).result.value;
  }

  async click(x: number, y: number): Promise<void> {
    const types = ["mouseMoved", "mousePressed", "mouseReleased"] as const;
    await Promise.all(
      types.map((type) =>
        this.page.send("Input.dispatchMouseEvent", {
          type,
          x,
          y,
          ...type !== "mouseMoved" && { button: "left", clickCount: 1 },
        }, FOREVER)
      ),
    );
  }

  async replaceText(text: string): Promise<void> {
    await this.evaluate("note.select()");
    await this.page.send("Input.insertText", { text }, FOREVER);
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.browser.close();
  }
}
