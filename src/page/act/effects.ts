import type { Doc, Frame } from "../../../cdp/frames.ts";
import type { Exchange } from "../../../cdp/network.ts";
import { shortUrl } from "../../base/text.ts";
import type { Download } from "../downloads.ts";
import { endpoint } from "../habits.ts";
import { type ConsoleEntry, errorIn } from "../logs.ts";
import { hasFailed, isEmptyAnswer } from "../requests.ts";
import type { Tab } from "../tab.ts";
import { Imports } from "./imports.ts";
import type { Pending } from "./record.ts";

/** Requests that no script is told to wait for, though what the page shows depends on them. */
const BLOCKING = new Set(["Script", "Stylesheet"]);
const REPORTED = new Set(["Fetch", "XHR", "EventSource", "Document"]);
const MOST_ERRORS = 3;
export const STILL_LOADING: Pending = { kind: "load", label: "the page's loading" };

/** What a new page fails to load is in its network log, and would crowd every reply. */
const isFailedPart = (request: Exchange): boolean =>
  /^(Script|Stylesheet|WebSocket)$/.test(request.type) && hasFailed(request);

const work = (label: string): Pending => ({ kind: "work", label });

function becomesDownload({ type, error, status, mimeType, responseHeaders = {} }: Exchange): boolean {
  if (type !== "Document" || !error) return false;
  const attaches = Object.entries(responseHeaders).some(([name, value]) =>
    /^content-disposition: *attachment/i.test(`${name}:${value}`)
  );
  return attaches || (status === 200 && error === "net::ERR_ABORTED" && mimeType !== "text/html");
}

/** What has followed in a tab from an action, as far as the browser tells of it. */
export class Effects implements Disposable {
  /** When the action began, by the page's clock. */
  since: number;
  /** The page that it began on. */
  readonly doc: Doc;
  readonly url: string;
  readonly popups: Tab[] = [];
  readonly imports: Imports;
  /** How many downloads are known to be coming. */
  downloadsAskedFor = 0;
  readonly #docs: Set<Doc>;
  readonly #marks: { navigation: number; request: number; download: number; log: number };
  readonly #listeners = new DisposableStack();
  #popupsExpected = 0;
  #popupAwaitsPage = false;

  /** `resumed` takes over a navigation that is under way. */
  constructor(readonly tab: Tab, resumed = false) {
    const { page, logs, around } = tab;
    [this.since, this.doc, this.url] = [tab.actedAt, tab.doc, tab.url];
    this.#docs = new Set(page.frames.all().map(({ doc }) => doc).filter((doc) => !resumed || doc.reached.has("load")));
    this.#marks = {
      navigation: resumed ? 0 : page.navigation.serial,
      request: page.network.serial,
      download: around.downloads.history.last,
      log: logs.console.last,
    };
    const listeners = this.#listeners;
    listeners.use(tab.habits.pause());
    this.imports = listeners.use(new Imports(page.network, (request) => this.#isHabit(request)));
    listeners.use(tab.opening.on((url) => {
      this.#popupsExpected = Math.max(this.#popupsExpected, this.popups.length + 1);
      this.#popupAwaitsPage = /^(https?|file|blob):/.test(url);
    }));
    listeners.use(tab.opened.on((popup) => popup ? this.popups.push(popup) : this.#popupsExpected = 0));
    listeners.use(page.network.finished.on((it) => becomesDownload(it) && (this.downloadsAskedFor ||= 1)));
  }

  get downloads(): Download[] {
    const { around: { downloads }, targetId } = this.tab;
    return downloads.history.after(this.#marks.download).filter((it) => it.targetId === targetId);
  }

  /** The first few errors that it caused, whether the page has thrown them or only logged them. */
  get errors(): ConsoleEntry[] {
    const { logs } = this.tab;
    const own = logs.console.after(this.#marks.log).filter((it) => errorIn(it) && logs.causes.follows(it, this.since));
    const uncaughtFirst = own.toSorted((a, b) => Number(a.source === "console") - Number(b.source === "console"));
    return [...Map.groupBy(uncaughtFirst, errorIn).values()].slice(0, MOST_ERRORS).flatMap(([first]) => first ?? []);
  }

  get requests(): Exchange[] {
    const { logs, doc } = this.tab;
    const isReported = (it: Exchange): boolean =>
      REPORTED.has(it.type) || (doc === this.doc && isFailedPart(it) && !this.#isHabit(it));
    return logs.network.after(this.#marks.request).filter((it) =>
      isReported(it) && logs.causes.follows(it, this.since) && !this.#isInRotatingFrame(it)
    );
  }

  /** Whether a document has come since the action began. */
  isNew(doc: Doc): boolean {
    return !this.#docs.has(doc);
  }

  isNavigating(frame: Frame): boolean {
    return (this.tab.page.navigation.of(frame)?.serial ?? 0) > this.#marks.navigation;
  }

  /** Whether a frame loads one page after another by itself, as an advertisement does. */
  rotates(frame: Frame): boolean {
    if (!frame.parent) return false;
    const url = this.tab.page.navigation.of(frame)?.url ?? frame.url;
    return this.#isKnownHabit(frame.id) || this.#isKnownHabit(endpoint({ method: "GET", url })) ||
      this.rotates(frame.parent);
  }

  /** What has yet to end, and no script in the page can know of. */
  pending(): Pending[] {
    const { page: { navigation } } = this.tab;
    const { downloads } = this;
    const isPopupComing = downloads.length === 0 &&
      (this.popups.length < this.#popupsExpected || this.popups.some((it) => this.#isOpening(it)));
    const isDownloading = downloads.length < this.downloadsAskedFor || downloads.some((it) => it.state === "running");
    return [
      ...this.#loadingFrames().map((frame) =>
        frame.parent ? work(`the frame ${shortUrl(navigation.of(frame)?.url ?? frame.url, 80)}`) : STILL_LOADING
      ),
      ...this.#blockingRequests().map(({ url }) => work(`GET ${shortUrl(url, 80)}`)),
      ...this.imports.mayFollow ? [work("the page's modules")] : [],
      ...isPopupComing ? [work("a new tab")] : [],
      ...isDownloading ? [work("a download")] : [],
    ];
  }

  #isKnownHabit(key: string): boolean {
    return this.tab.habits.has(key, this.tab.doc !== this.doc);
  }

  #isInRotatingFrame({ frameId = "" }: Exchange): boolean {
    const frame = this.tab.page.frames.get(frameId);
    return frame !== undefined && this.rotates(frame);
  }

  #isHabit(request: Exchange): boolean {
    return this.#isKnownHabit(endpoint(request)) || this.#isInRotatingFrame(request);
  }

  #loadingFrames(): Frame[] {
    const frames = this.tab.page.frames.all();
    // A page's load waits for its frames, which may never all be loaded at once.
    const isLoadHeld = frames.some((frame) => this.rotates(frame));
    const isLoading = ({ doc, url, parent }: Frame): boolean => {
      if (!this.isNew(doc) || doc.loaderId === "" || doc.reached.has("load") || doc.session.failure) return false;
      return parent ? !url.startsWith("about:") : !isLoadHeld;
    };
    return frames.filter((frame) => (isLoading(frame) || this.isNavigating(frame)) && !this.rotates(frame));
  }

  #blockingRequests(): Exchange[] {
    return [...this.tab.page.network.open.values()].filter((request) => {
      const { serial, type, url, loaderId } = request;
      // A worker's script has no loader, and the page does not wait for it.
      if (serial <= this.#marks.request || !BLOCKING.has(type) || !loaderId || url.startsWith("blob:")) return false;
      return !this.#isHabit(request);
    });
  }

  #isOpening({ doc, failure, dialogs, logs, page, url }: Tab): boolean {
    if (failure || dialogs.pending) return false;
    if (page.navigation.of(page.frames.main)) return true;
    if (url !== "about:blank") return !doc.reached.has("DOMContentLoaded");
    // A navigation that becomes a download ends a moment before the download begins.
    return this.#popupAwaitsPage && !logs.network.after(0).some(isEmptyAnswer);
  }

  [Symbol.dispose](): void {
    this.#listeners.dispose();
  }
}
