import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import { Failure } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import type { Item } from "../../session/visited.ts";

/** The local or session storage of a frame in this renderer. It runs no script, so a page cannot falsify it. */
export class WebStorage {
  readonly #session: CdpSession;
  readonly #storageId: Protocol.DOMStorage.StorageId;

  private constructor(session: CdpSession, readonly key: string, isLocalStorage: boolean) {
    this.#session = session;
    this.#storageId = { storageKey: key, isLocalStorage };
  }

  static async of(session: CdpSession, frameId: string, local: boolean, deadline: Deadline): Promise<WebStorage> {
    const { storageKey } = await session.send("Storage.getStorageKeyForFrame", { frameId }, deadline);
    return new WebStorage(session, storageKey, local);
  }

  get origin(): string {
    return this.key.replace(/\/(\^.*)?$/, "");
  }

  /** The session storage of the same frame. */
  get ofTab(): WebStorage {
    return new WebStorage(this.#session, this.key, false);
  }

  get partitioned(): boolean {
    return this.key.includes("^");
  }

  async items(deadline: Deadline): Promise<Item[]> {
    const storageId = this.#storageId;
    const { entries } = await this.#session.send("DOMStorage.getDOMStorageItems", { storageId }, deadline);
    return entries.map(([name = "", value = ""]) => ({ name, value })).sort((a, b) => a.name < b.name ? -1 : 1);
  }

  /** Reads the items back, because Chrome reports success for one that did not fit. */
  async set(items: Item[], deadline: Deadline): Promise<void> {
    const storageId = this.#storageId;
    await Promise.all(
      items.map(({ name: key, value }) =>
        this.#session.send("DOMStorage.setDOMStorageItem", { storageId, key, value }, deadline).catch(
          tolerate("protocol"),
        )
      ),
    );
    const stored = new Map((await this.items(deadline)).map(({ name, value }) => [name, value]));
    const wanted = new Map(items.map(({ name, value }) => [name, value]));
    const lost = items.find(({ name }) => stored.get(name) !== wanted.get(name));
    if (!lost) return;
    throw new Failure("LIMIT_EXCEEDED", {
      message: `Cannot store ${
        quote(clip(lost.name, 60))
      }: the storage of ${this.origin} is full, or a page changed it at once`,
      hint: "Chrome allows an origin about 5 MB",
      outcome: "not_done",
    });
  }

  async remove(key: string, deadline: Deadline): Promise<void> {
    await this.#session.send("DOMStorage.removeDOMStorageItem", { storageId: this.#storageId, key }, deadline);
  }

  async clear(deadline: Deadline): Promise<void> {
    await this.#session.send("DOMStorage.clear", { storageId: this.#storageId }, deadline);
  }
}
