import { Buffer } from "node:buffer";
import type { Browser } from "../../../cdp/browser.ts";
import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import { Deadline } from "../../../cdp/deadline.ts";
import { Emitter } from "../../../cdp/emitter.ts";
import { ignore, tolerate } from "../../../cdp/errors.ts";
import { scriptError } from "../../../cdp/world.ts";
import { CHUNK_BYTES, CHUNKS_AHEAD } from "../../base/limits.ts";
import type { Collect } from "../../page/downloads.ts";

// Chrome downloads to its own disk, however the page began it. The file is then read from there through a file input
// in a hidden tab, as the protocol has no other way to a file.

const STEP_MS = 60_000;
const EMPTY_MS = 5000;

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

/** Downloads that may lie in a folder of ours on the browser's machine. */
export interface Leftovers {
  folder: string;
  guids: string[];
  /** Whether the default context's downloads go there, so that they are ours to cancel. */
  ownsDefault: boolean;
}

/** A hidden tab, in a context whose downloads can be directed, and an object to call functions on. */
interface Helper extends Disposable {
  browserContextId: string | undefined;
  session: CdpSession;
  input: string | undefined;
}

async function openHelper(browser: Browser, isApart: boolean, deadline: Deadline): Promise<Helper> {
  const { root } = browser;
  const { browserContextId } = isApart
    ? await root.send("Target.createBrowserContext", { disposeOnDetach: true }, deadline)
    : { browserContextId: undefined };
  using undo = new DisposableStack();
  if (browserContextId) undo.defer(() => root.post("Target.disposeBrowserContext", { browserContextId }));
  const { session, info } = await browser.openTab({ browserContextId, hidden: true, background: true }, deadline);
  undo.defer(() => root.post("Target.closeTarget", { targetId: info.targetId }));
  const expression = `Object.assign(document.createElement("input"), { type: "file" })`;
  const input = (await session.send("Runtime.evaluate", { expression }, deadline)).result.objectId;
  const closing = undo.move();
  return { browserContextId, session, input, [Symbol.dispose]: () => closing.dispose() };
}

/** The protocol deletes no file, but an empty download of the same name replaces one. */
async function empty({ browserContextId, session, input }: Helper, downloadPath: string, name: string): Promise<void> {
  const { root } = session.connection;
  const changed = new Emitter();
  let ours: string | undefined;
  let ended = false;
  using deadline = new Deadline(EMPTY_MS);
  using _begun = root.on(
    "Browser.downloadWillBegin",
    (it) => it.suggestedFilename.startsWith(name) && (ours = it.guid),
  );
  using _ended = root.on("Browser.downloadProgress", ({ guid, state }) => {
    ended ||= guid === ours && state !== "inProgress";
    changed.emit();
  });
  root.post("Browser.setDownloadBehavior", { browserContextId, behavior: "allow", downloadPath, eventsEnabled: true });
  await run(session, input, SAVE_NOTHING, name);
  await changed.until(() => ended, deadline);
}

/** Cancels those that still run, which deletes them, and empties the rest. They may be an earlier link's. */
export async function removeLeftovers(browser: Browser, left: Leftovers, deadline: Deadline): Promise<void> {
  for (const guid of left.guids) {
    if (left.ownsDefault) {
      await browser.root.send("Browser.cancelDownload", { guid }, deadline).catch(tolerate("protocol"));
    }
    // Chrome lets a page start only one download unasked.
    using helper = await openHelper(browser, true, deadline);
    await deadline.race(empty(helper, left.folder, guid));
  }
}

const farDownloads = new WeakMap<Browser, FarDownloads>();

/** The downloads of one browser whose disk is not ours. */
export class FarDownloads {
  /** Where the browser puts them, where that is ours to say. Chrome makes it so that only its user can enter. */
  readonly #folder: string;
  /** Our downloads that have begun, and are not known to be elsewhere or emptied. */
  readonly #left = new Set<string>();
  /** The contexts whose downloads go to our folder. The default one is `undefined`. */
  readonly #directed = new Set<string | undefined>();
  #overhears = false;

  private constructor(readonly browser: Browser) {
    const temp = browser.version?.userAgent.includes("Windows") ? "C:\\Windows\\Temp\\" : "/tmp/";
    this.#folder = `${temp}axle-downloads-${crypto.randomUUID()}`;
    browser.root.on("Browser.downloadProgress", ({ guid, state, filePath, receivedBytes }) => {
      const isHeld = state === "completed" && receivedBytes > 0 && filePath?.startsWith(this.#folder);
      if (state !== "inProgress" && !isHeld) this.#left.delete(guid);
    });
  }

  /** Notes a download of one of our tabs. Those of the browser's other users are left alone. */
  readonly expect = (guid: string): void => {
    if (this.#directed.size > 0) this.#left.add(guid);
  };

  /** What a link would leave behind if it ended now. */
  get leftovers(): Leftovers[] {
    if (this.#left.size === 0) return [];
    return [{ folder: this.#folder, guids: [...this.#left], ownsDefault: this.#directed.has(undefined) }];
  }

  static of(browser: Browser): FarDownloads {
    if (!farDownloads.has(browser)) farDownloads.set(browser, new FarDownloads(browser));
    return farDownloads.get(browser) as FarDownloads;
  }

  /** Sends a context's downloads to our folder, or turns them down. */
  direct(browserContextId: string | undefined, allowed: boolean): void {
    if (allowed) this.#directed.add(browserContextId);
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
    const isOurs = filePath.startsWith(this.#folder);
    using opening = new Deadline(STEP_MS);
    using helper = await openHelper(this.browser, isOurs, opening);
    const { session, input } = helper;
    try {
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
      if (isOurs) await empty(helper, this.#folder, guid).then(() => this.#left.delete(guid), ignore);
    }
  }
}
