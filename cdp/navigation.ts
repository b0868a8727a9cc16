import type { CdpSession } from "./connection.ts";
import type { Frame, Frames } from "./frames.ts";
import type { Exchange, Network } from "./network.ts";

/** A navigation that has not committed yet. */
export interface Underway {
  url: string;
  /** Counts upward within the tab. */
  serial: number;
  /** Unknown until the browser has taken the request over from the page. */
  loaderId?: string;
}

/** Keeps navigations that are under way apart from the documents that have committed. */
export class Navigation {
  readonly underway = new Map<string, Underway>();
  serial = 0;
  /** The answer to the main frame's latest document request. */
  #answer: Exchange | undefined;
  /** The request that the main document came from. */
  answer: Exchange | undefined;
  readonly #frames: Frames;

  constructor(frames: Frames, network: Network) {
    this.#frames = frames;
    frames.committed.on((frame) => {
      const { loaderId } = frame.doc;
      // An error page can commit after the next navigation has begun.
      if ((this.underway.get(frame.id)?.loaderId ?? loaderId) === loaderId) this.underway.delete(frame.id);
      if (frame === frames.main) this.answer = this.#answer?.loaderId === loaderId ? this.#answer : undefined;
    });
    frames.dropped.on(({ frame }) => frame.detached && this.underway.delete(frame.id));
    network.answered.on((exchange) => {
      if (exchange.type === "Document" && exchange.frameId === frames.main.id) this.#answer = exchange;
    });
    network.finished.on((exchange) => {
      const { type, frameId = "", loaderId, error } = exchange;
      if (type !== "Document" || !error) return;
      if (frameId === frames.main.id) this.#answer = exchange;
      // A download, a 204 and a cancelled request commit nothing. Other failures commit an error page.
      if (error === "net::ERR_ABORTED" && this.underway.get(frameId)?.loaderId === loaderId) this.end(frameId);
      if (exchange === this.answer) frames.changed.emit();
    });
  }

  /** The HTTP status of the main document. */
  get status(): number | undefined {
    return this.answer?.status;
  }

  /** Why the main document is Chrome's error page. */
  get error(): string | undefined {
    return this.answer?.error;
  }

  of(frame: Frame): Underway | undefined {
    return this.underway.get(frame.id);
  }

  /** Records that a navigation came to nothing. */
  end(frameId: string): void {
    if (this.underway.delete(frameId)) this.#frames.changed.emit();
  }

  watch(session: CdpSession): void {
    const begin = (frameId: string, url: string, loaderId?: string): void => {
      this.underway.set(frameId, { url, loaderId, serial: ++this.serial });
      this.#frames.changed.emit();
    };
    const endUnstarted = ({ frameId }: { frameId: string }): void => {
      if (!this.underway.get(frameId)?.loaderId) this.end(frameId);
    };
    session.on("Page.frameRequestedNavigation", ({ frameId, url, disposition }) => {
      // Other schemes go to an outside program or run as script, and no event says that they are done.
      if (disposition === "currentTab" && /^(https?|file|blob|about):/.test(url)) begin(frameId, url);
    });
    session.on("Page.frameStartedNavigating", ({ frameId, url, loaderId, navigationType }) => {
      if (!/sameDocument/i.test(navigationType)) begin(frameId, url, loaderId);
    });
    session.on("Page.navigatedWithinDocument", ({ frameId, url }) => {
      if (this.underway.get(frameId)?.url === url) this.end(frameId);
    });
    session.on("Page.frameStoppedLoading", ({ frameId }) => {
      if (this.underway.get(frameId)?.loaderId) this.end(frameId);
    });
    session.on("Page.downloadWillBegin", endUnstarted);
    // Staying on the page cancels the navigation without an event.
    let leaving: string | undefined;
    session.on("Page.javascriptDialogOpening", ({ type, frameId }) => {
      leaving = type === "beforeunload" ? frameId : undefined;
    });
    session.on("Page.javascriptDialogClosed", ({ result }) => {
      if (leaving === undefined || result) return;
      this.end(leaving);
      this.end(this.#frames.main.id);
    });
  }
}
