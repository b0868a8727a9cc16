import { Buffer } from "node:buffer";
import { autoAttach } from "../../../cdp/browser.ts";
import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import { Deadline } from "../../../cdp/deadline.ts";
import { Emitter } from "../../../cdp/emitter.ts";
import { ignore, tolerate } from "../../../cdp/errors.ts";
import { scriptError } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { DATABASES } from "../../injected/bundles.ts";
import type * as Databases from "../../injected/main_world/databases.ts";
import type { BrowserContext } from "../../session/browser_context.ts";
import { WebStorage } from "./storage.ts";
import type { Area } from "../../session/visited.ts";

const CLOSE_MS = 5000;
const RETRY_MS = 5;

/**
 * Chrome reaches an origin's storage only through a document of that origin. This tab, which is not among the
 * session's, shows empty ones, and answers its requests itself.
 */
export class StandIn implements AsyncDisposable {
  /** The addresses that it lets through to their servers. */
  readonly passing = new Set<string>();
  /** The addresses of the page and of the frames within it, outermost first. */
  #chain: string[] = [];
  #innermost: { session: CdpSession; frame: Protocol.Page.Frame } | undefined;
  #visits = 0;
  readonly #arrived = new Emitter();

  private constructor(readonly session: CdpSession, readonly targetId: string, readonly inProfile: boolean) {}

  /** One that is `hidden` is in no window. */
  static async open({ browser, id, profile }: BrowserContext, deadline: Deadline, hidden = false): Promise<StandIn> {
    // A tab that Chrome made after the caller gave up could not be closed.
    const opening = Deadline.run(
      deadline.remaining + CLOSE_MS,
      (own) => browser.openTab({ browserContextId: id, background: true, hidden }, own),
    ).then(({ session, info }) => new StandIn(session, info.targetId, profile !== undefined && !hidden));
    try {
      const tab = await deadline.race(opening);
      await tab.#prepare(tab.session, deadline);
      return tab;
    } catch (error) {
      opening.then((tab) => tab[Symbol.asyncDispose](), ignore);
      throw error;
    }
  }

  /** The area's local storage, usable until the next visit. */
  async visit({ origin, embeddedIn }: Area, deadline: Deadline): Promise<WebStorage> {
    const visit = ++this.#visits;
    this.#chain = [...embeddedIn, origin].map((it, depth) => `${it}/axle-storage/${visit}/${depth}`);
    this.#innermost = undefined;
    const { errorText } = await this.session.send("Page.navigate", { url: this.#chain[0] as string }, deadline);
    const reached = errorText ? undefined : await this.#arrived.until(() => this.#innermost, deadline);
    if (!reached || reached.frame.unreachableUrl) {
      throw new Failure("NAVIGATION_FAILED", {
        message: `Cannot reach the storage of ${origin}: ${errorText ?? "Chrome refuses to embed it"}`,
        hint: "Chrome may allow this site only over https",
      });
    }
    // The renderer can announce a document before the browser, which knows the storage key, has heard of it.
    for (;; await deadline.sleep(RETRY_MS)) {
      const storage = await WebStorage.of(reached.session, reached.frame.id, true, deadline).catch(
        tolerate("protocol"),
      );
      if (storage?.origin === origin) return storage;
    }
  }

  /** Calls a function of `injected/main_world/databases.ts` in the area that was last visited. */
  async databases<K extends keyof typeof Databases>(
    name: K,
    argument: Parameters<typeof Databases[K]>[0],
    deadline: Deadline,
  ): Promise<Awaited<ReturnType<typeof Databases[K]>>> {
    const { session = this.session, frame } = this.#innermost ?? {};
    const { executionContextId } = await session.send(
      "Page.createIsolatedWorld",
      { frameId: frame?.id ?? "" },
      deadline,
    );
    const { result, exceptionDetails } = await session.send("Runtime.callFunctionOn", {
      functionDeclaration: `async (json) => JSON.stringify([await ${DATABASES}.${name}(JSON.parse(json))])`,
      arguments: [{ value: JSON.stringify(argument) }],
      executionContextId,
      awaitPromise: true,
    }, deadline);
    if (exceptionDetails) throw scriptError(exceptionDetails);
    return JSON.parse(result.value)[0] ?? undefined;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    const { session: { connection: { root } }, targetId } = this;
    await Deadline.run(CLOSE_MS, async (own) => {
      // When a profile's last window closes, Chrome deletes its session cookies.
      if (this.inProfile) {
        const { targetInfos } = await root.send("Target.getTargets", { filter: [{ type: "page" }] }, own);
        if (targetInfos.length === 1) return await this.session.send("Page.navigate", { url: "about:blank" }, own);
      }
      await root.send("Target.closeTarget", { targetId }, own);
    }).catch(ignore);
  }

  #prepare(session: CdpSession, deadline: Deadline): Promise<unknown> {
    session.on("Fetch.requestPaused", (paused) => this.#answer(session, paused));
    session.on("Page.frameNavigated", ({ frame }) => {
      if (frame.url !== this.#chain.at(-1) && !this.#chain.includes(frame.unreachableUrl ?? "")) return;
      this.#innermost = { session, frame };
      this.#arrived.emit();
    });
    autoAttach(session, (child) => {
      Deadline.run(CLOSE_MS, (own) => this.#prepare(child.session, own)).catch(ignore);
      return true;
    }, [{ type: "iframe" }]);
    return Promise.all([
      session.send("Page.enable", {}, deadline),
      session.send("Network.enable", {}, deadline),
      // A service worker would answer with the site's real page, and run its scripts.
      session.send("Network.setBypassServiceWorker", { bypass: true }, deadline),
      session.send("Fetch.enable", {}, deadline),
      session.send("Runtime.runIfWaitingForDebugger", {}, deadline),
    ]);
  }

  #answer(session: CdpSession, { requestId, request }: Protocol.Fetch.RequestPausedEvent): void {
    if (this.passing.has(request.url)) return session.post("Fetch.continueRequest", { requestId });
    const depth = this.#chain.indexOf(request.url);
    // Chrome may try https first, and falls back when that fails.
    if (depth < 0) return session.post("Fetch.failRequest", { requestId, errorReason: "ConnectionRefused" });
    const next = this.#chain[depth + 1]?.replace(/[&"]/g, (it) => `&#${it.charCodeAt(0)};`);
    const html = `<!doctype html><link rel="icon" href="data:,">${next ? `<iframe src="${next}"></iframe>` : ""}`;
    session.post("Fetch.fulfillRequest", {
      requestId,
      // Chrome keeps a 404 out of a profile's history.
      responseCode: 404,
      responseHeaders: [{ name: "content-type", value: "text/html" }],
      body: Buffer.from(html).toString("base64"),
    });
  }
}
