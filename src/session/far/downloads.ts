import { Buffer } from "node:buffer";
import type { Browser } from "../../../cdp/browser.ts";
import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import { Deadline } from "../../../cdp/deadline.ts";
import { Emitter } from "../../../cdp/emitter.ts";
import { ignore } from "../../../cdp/errors.ts";
import { scriptError } from "../../../cdp/world.ts";
import { CHUNK_BYTES, CHUNKS_AHEAD } from "../../base/limits.ts";
import type { Collect } from "../../page/downloads.ts";

// Chrome downloads to its own disk, however the page began it. The file is then read from there through a file input
// in a hidden tab, as the protocol has no other way to a file.

const STEP_MS = 60_000;

const SLICE = `async function (start, end) {
  return new Uint8Array(await this.files[0].slice(start, end).arrayBuffer()).toBase64();
}`;
const SAVE_NOTHING = `function (download) {
  const href = URL.createObjectURL(new Blob([], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download }).click();
}`;

function run(session: CdpSession, objectId: string | undefined, source: string, ...args: unknown[]): Promise<string> {
  return Deadline.run(STEP_MS, async (deadline) => {
    const call = { objectId, functionDeclaration: source, arguments: args.map((value) => ({ value })) };
    const { result, exceptionDetails } = await session.send(
      "Runtime.callFunctionOn",
      { ...call, awaitPromise: true, returnByValue: true },
      deadline,
    );
    if (exceptionDetails) throw scriptError(exceptionDetails);
    return result.value;
  });
}

/** The downloads of one browser whose disk is not ours. */
export class FarDownloads {
  static readonly #all = new WeakMap<Browser, FarDownloads>();
  /** Where the browser puts them, where that is ours to say. */
  readonly #folder: string;
  #overhears = false;

  private constructor(readonly browser: Browser) {
    const temp = browser.version?.userAgent.includes("Windows") ? "C:\\Windows\\Temp\\" : "/tmp/";
    this.#folder = `${temp}axle-downloads-${crypto.randomUUID()}`;
  }

  static of(browser: Browser): FarDownloads {
    if (!this.#all.has(browser)) this.#all.set(browser, new FarDownloads(browser));
    return this.#all.get(browser) as FarDownloads;
  }

  /** Sends a context's downloads to our folder, or turns them down. */
  direct(browserContextId: string | undefined, allowed: boolean): void {
    const how = allowed
      ? { behavior: "allowAndName", downloadPath: this.#folder } as const
      : { behavior: "deny" } as const;
    this.browser.root.post("Browser.setDownloadBehavior", { browserContextId, ...how, eventsEnabled: true });
  }

  /** Hears of the default context's downloads, and leaves where they go to the browser's owner. */
  overhear(allowed: boolean): void {
    if (this.#overhears) return;
    this.#overhears = true;
    // The headless shell has no place of its own for them, and drops them unannounced.
    if (this.browser.version?.product.startsWith("HeadlessChrome")) return this.direct(undefined, allowed);
    // The events are the whole browser's, but come only with a setting for some context.
    const { root } = this.browser;
    Deadline.run(STEP_MS, (deadline) => root.send("Target.createBrowserContext", { disposeOnDetach: true }, deadline))
      .then(
        ({ browserContextId }) => this.direct(browserContextId, false),
        () => root.post("Browser.setDownloadBehavior", { behavior: "default", eventsEnabled: true }),
      );
  }

  readonly collect: Collect = (event) => this.#read(event);

  async *#read({ filePath, guid, receivedBytes }: Protocol.Browser.DownloadProgressEvent): AsyncGenerator<Uint8Array> {
    if (!filePath) throw new Error("the browser does not say where it has put it");
    const { browser, browser: { root } } = this;
    const isOurs = filePath.startsWith(this.#folder);
    using opening = new Deadline(STEP_MS);
    const { browserContextId } = isOurs
      ? await root.send("Target.createBrowserContext", { disposeOnDetach: true }, opening)
      : { browserContextId: undefined };
    const { session, info } = await browser.openTab({ browserContextId, hidden: true, background: true }, opening);
    let input: string | undefined;
    try {
      const expression = `Object.assign(document.createElement("input"), { type: "file" })`;
      input = (await session.send("Runtime.evaluate", { expression }, opening)).result.objectId;
      await session.send("DOM.setFileInputFiles", { objectId: input, files: [filePath] }, opening);
      const asked: Promise<string>[] = [];
      for (let start = 0; start < receivedBytes || asked.length > 0; start += CHUNK_BYTES) {
        if (start < receivedBytes) asked.push(run(session, input, SLICE, start, start + CHUNK_BYTES));
        asked.at(-1)?.catch(ignore);
        if (asked.length === CHUNKS_AHEAD || start >= receivedBytes) {
          yield Buffer.from(await asked.shift() ?? "", "base64");
        }
      }
    } finally {
      if (browserContextId) await this.#empty(guid, browserContextId, session, input).catch(ignore);
      root.post("Target.closeTarget", { targetId: info.targetId });
      if (browserContextId) root.post("Target.disposeBrowserContext", { browserContextId });
    }
  }

  /** The protocol deletes no file, but an empty download of the same name replaces one. */
  async #empty(name: string, browserContextId: string, session: CdpSession, input: string | undefined): Promise<void> {
    const { root } = this.browser;
    const [changed, downloadPath] = [new Emitter(), this.#folder];
    let ours: string | undefined;
    let ended = false;
    using deadline = new Deadline(5000);
    using _begun = root.on(
      "Browser.downloadWillBegin",
      (it) => it.suggestedFilename.startsWith(name) && (ours = it.guid),
    );
    using _ended = root.on("Browser.downloadProgress", ({ guid, state }) => {
      ended ||= guid === ours && state !== "inProgress";
      changed.emit();
    });
    root.post("Browser.setDownloadBehavior", {
      browserContextId,
      behavior: "allow",
      downloadPath,
      eventsEnabled: true,
    });
    await run(session, input, SAVE_NOTHING, name);
    await changed.until(() => ended, deadline);
  }
}
