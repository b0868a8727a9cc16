import type { CdpSession } from "./connection.ts";
import type { Frame, Frames } from "./frames.ts";
import type { Network } from "./network.ts";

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
  #answer: { loaderId: string; status?: number; error?: string } | undefined;
  #shown: { status?: number; error?: string } = {};
  readonly #frames: Frames;

  constructor(frames: Frames, network: Network) {
    this.#frames = frames;
    frames.committed.on((frame) => {
      const { loaderId } = frame.doc;
      // An error page can commit after the next navigation has begun.
      if ((this.underway.get(frame.id)?.loaderId ?? loaderId) === loaderId) this.underway.delete(frame.id);
      if (frame === frames.main) this.#shown = this.#answer?.loaderId === loaderId ? this.#answer : {};
    });
    frames.dropped.on(({ frame }) => frame.detached && this.underway.delete(frame.id));
    network.answered.on(({ type, frameId, loaderId, status }) => {
      if (type === "Document" && frameId === frames.main.id) this.#answer = { loaderId, status };
    });
    network.finished.on(({ type, frameId = "", loaderId, status, error }) => {
      if (type !== "Document" || !error) return;
      if (frameId === frames.main.id) this.#answer = { loaderId, status, error };
      // A download, a 204 and a cancelled request commit nothing. Other failures commit an error page.
      if (error === "net::ERR_ABORTED" && this.underway.get(frameId)?.loaderId === loaderId) this.end(frameId);
    });
  }

  /** The HTTP status of the main document. */
  get status(): number | undefined {
    return this.#shown.status;
  }

  /** Why the main document is Chrome's error page. */
  get error(): string | undefined {
    return this.#shown.error;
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
