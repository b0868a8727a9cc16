import { basename } from "node:path";
import { Browser } from "../../../cdp/browser.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { type Endpoint, type Headers, withLogin } from "../../../cdp/endpoint.ts";
import { ignore, LaunchError } from "../../../cdp/errors.ts";
import { merged, PAGE_FLAGS } from "../../../cdp/launch.ts";
import { clip, squash } from "../../base/text.ts";
import type { Config } from "../../policy/config.ts";

/** A grid ends a session that has had no WebDriver command for some minutes, whatever else it has had. */
const KEEP_ALIVE_MS = 5000;
const ANSWER_MS = 10_000;
/** A hub gives up on a request for a session after five minutes. */
const QUEUE_MS = 310_000;

interface Created {
  sessionId: string;
  capabilities: { "se:cdp"?: string };
}

/** One browser of a Selenium Grid, from asking for it to giving it back. */
export class GridSession {
  readonly #hub: URL;
  readonly #headers: Headers;
  #id: string | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(readonly config: Config) {
    this.#hub = new URL(config.grid as string);
    this.#headers = withLogin(this.#hub, config.connectHeaders ?? {});
  }

  async open(deadline: Deadline): Promise<Browser> {
    const { headless, browserSandbox, browser: wanted = "", edge = false } = this.config;
    const args = merged([
      ...PAGE_FLAGS,
      ...this.config.browserArgs ?? [],
      ...headless ? ["--headless", "--hide-scrollbars"] : [],
      // Who we run as says nothing of the node.
      ...browserSandbox === false ? ["--no-sandbox"] : [],
    ]);
    // WebDriver would otherwise answer a page's dialogs when it is asked anything.
    const alwaysMatch = { unhandledPromptBehavior: "ignore" };
    const firstMatch = [
      .../edge/i.test(basename(wanted)) ? [] : [{ "browserName": "chrome", "goog:chromeOptions": { args } }],
      { "browserName": "MicrosoftEdge", "ms:edgeOptions": { args } },
    ];
    const asked = this.#send<Created>("POST", "session", QUEUE_MS, { capabilities: { alwaysMatch, firstMatch } });
    try {
      const { sessionId, capabilities: { "se:cdp": address } } = await deadline.race(asked);
      this.#id = sessionId;
      if (!address) throw new Error("its browser has no se:cdp address");
      const browser = await Browser.connect(this.#throughHub(address), edge, deadline);
      browser.hold();
      let misses = 0;
      this.#timer = setInterval(() => {
        this.#send("GET", `session/${sessionId}/timeouts`, ANSWER_MS).then(
          () => misses = 0,
          () => ++misses >= 2 ? browser.close() : undefined,
        );
      }, KEEP_ALIVE_MS);
      return browser;
    } catch (error) {
      // The grid may yet grant what nobody waits for.
      asked.then(({ sessionId }) => (this.#id = sessionId, this.release()), ignore);
      const why = error === deadline.reason ? "no node had room in time" : clip(squash((error as Error).message), 300);
      throw new LaunchError(
        false,
        `Cannot get a browser from the grid at ${this.#hub.host}: ${why}`,
        "Look at the grid's status page",
      );
    }
  }

  async release(): Promise<void> {
    clearInterval(this.#timer);
    if (this.#id) await this.#send("DELETE", `session/${this.#id}`, ANSWER_MS / 2).catch(ignore);
  }

  /** A node names the grid by a guess that often cannot be reached from here. The hub relays the same path. */
  #throughHub(address: string): Endpoint {
    const path = /\/session\/[^/]+\/se\/cdp$/.exec(address)?.[0];
    if (!path) return { address };
    return { address: this.#hub.href.replace(/^http/, "ws").replace(/(\/wd\/hub)?\/?$/, path), headers: this.#headers };
  }

  async #send<T>(method: string, path: string, ms: number, body?: object): Promise<T> {
    const url = `${this.#hub.href.replace(/\/$/, "")}/${path}`;
    const response = await fetch(url, {
      method,
      headers: { ...this.#headers, "content-type": "application/json; charset=utf-8" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ms),
    });
    const { value } = await response.json().catch(() => ({}));
    if (!response.ok || value === undefined) {
      throw new Error(value?.message ?? `it answered HTTP ${response.status}, and not as a grid does`);
    }
    return value;
  }
}
