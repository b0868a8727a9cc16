import type { CdpSession, Protocol } from "./connection.ts";
import { Deadline } from "./deadline.ts";
import { ignore, tolerate } from "./errors.ts";
import type { Frames } from "./frames.ts";
import type { Network } from "./network.ts";

type Entry = Protocol.Page.NavigationEntry;

const ASK_MS = 5000;
const RETRY_MS = 10;

/** Which entries of a tab's history are answers to a POST. Chrome's list of entries does not say. */
export class Posts {
  /** For each such entry, the loader of its document. */
  readonly #loaders = new Map<number, string>();
  #noting: Promise<unknown> = Promise.resolve();
  #posting: string | undefined;
  /** Whether the present entry is one. */
  isPosted = false;

  constructor(readonly session: CdpSession, readonly frames: Frames, network: Network) {
    network.started.on(({ type, frameId, method, loaderId }) => {
      // After a redirect, the last hop counts.
      if (type === "Document" && frameId === frames.main.id) this.#posting = method === "POST" ? loaderId : undefined;
    });
    frames.committed.on((frame) => frame === frames.main && this.#note(frame.doc.loaderId === this.#posting));
    session.on("Page.navigatedWithinDocument", ({ frameId, navigationType }) => {
      // A fragment keeps the method, and the history API resets it.
      if (frameId === frames.main.id) {
        this.#note(navigationType !== "historyApi" && this.isPosted);
      }
    });
  }

  async has({ id }: Entry): Promise<boolean> {
    await this.#noting;
    return this.#loaders.has(id);
  }

  /** Whether an entry is of the document that is shown, so that going to it requests nothing. */
  isShown({ id }: Entry): boolean {
    return this.#loaders.get(id) === this.frames.main.doc.loaderId;
  }

  #note(posted: boolean): void {
    this.isPosted = posted;
    if (!posted && this.#loaders.size === 0) return;
    const { url, doc: { loaderId } } = this.frames.main;
    this.#noting = Deadline.run(ASK_MS, async (deadline) => {
      let history;
      // Just after a commit, Chrome may say that it is attached to no page.
      while (
        !(history = await this.session.send("Page.getNavigationHistory", {}, deadline).catch(
          tolerate("protocol", "context"),
        ))
      ) {
        await deadline.sleep(RETRY_MS);
      }
      const { entries, currentIndex } = history;
      // The page may have moved on meanwhile.
      const { id = NaN } = entries.slice(0, currentIndex + 1).findLast((it) => it.url === url) ?? {};
      if (posted) this.#loaders.set(id, loaderId);
      else this.#loaders.delete(id);
    }).catch(ignore);
  }
}
