import type { CdpSession, Protocol } from "./connection.ts";
import { Deadline } from "./deadline.ts";
import { ignore } from "./errors.ts";
import type { Frames } from "./frames.ts";
import type { Network } from "./network.ts";

type Entry = Protocol.Page.NavigationEntry;

const ASK_MS = 30_000;

/** Which entries of a tab's history are answers to a POST. Chrome's list of entries does not say. */
export class Posts {
  /** For each such entry, the loader of its document. */
  readonly #loaders = new Map<number, string>();
  #noting: Promise<unknown> = Promise.resolve();
  #posting: string | undefined;
  hasAny = false;

  constructor(readonly session: CdpSession, readonly frames: Frames, network: Network) {
    network.started.on(({ type, frameId, method, loaderId }) => {
      // After a redirect, the last hop counts.
      if (type === "Document" && frameId === frames.main.id) this.#posting = method === "POST" ? loaderId : undefined;
    });
    frames.committed.on((frame) => frame === frames.main && this.#note(frame.doc.loaderId === this.#posting));
    session.on("Page.navigatedWithinDocument", ({ frameId, navigationType }) => {
      // A fragment keeps the method, and the history API resets it.
      if (frameId === frames.main.id) {
        this.#note(navigationType !== "historyApi" && frames.main.doc.loaderId === this.#posting);
      }
    });
  }

  async has(entry: Entry | undefined): Promise<boolean> {
    await this.#noting;
    return entry !== undefined && this.#loaders.has(entry.id);
  }

  /** Whether an entry is of the document that is shown, so that going to it requests nothing. */
  isShown({ id }: Entry): boolean {
    return this.#loaders.get(id) === this.frames.main.doc.loaderId;
  }

  #note(posted: boolean): void {
    if (!(this.hasAny ||= posted)) return;
    const { url, doc: { loaderId } } = this.frames.main;
    this.#noting = Deadline.run(ASK_MS, async (deadline) => {
      const { entries, currentIndex } = await this.session.send("Page.getNavigationHistory", {}, deadline);
      // The page may have moved on meanwhile.
      const { id = NaN } = entries.slice(0, currentIndex + 1).findLast((it) => it.url === url) ?? {};
      if (posted) this.#loaders.set(id, loaderId);
      else this.#loaders.delete(id);
    }).catch(ignore);
  }
}
