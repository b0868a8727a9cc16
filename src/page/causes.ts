import type { CdpSession } from "../../cdp/connection.ts";
import type { Exchange } from "../../cdp/network.ts";

const MOST_WAITING = 200;
const KEY_CHARS = 900;

/** When the first cause of each request and error was, by the page's clock. The page says so just before each. */
export class Causes {
  readonly #told = new WeakMap<CdpSession, Map<string, number>>();
  readonly #known = new WeakMap<object, number>();

  hear(session: CdpSession, key: string, since: number): void {
    const told = this.#told.get(session) ?? new Map();
    // Some never come, as a request for a bad address does not.
    if (told.size >= MOST_WAITING) told.clear();
    this.#told.set(session, told.set(key.slice(0, KEY_CHARS), since));
  }

  noteRequest(exchange: Exchange): void {
    const { session, method, url, redirectedFrom } = exchange;
    const since = redirectedFrom ? this.#known.get(redirectedFrom) : this.#take(session, `${method} ${url}`);
    if (since !== undefined) this.#known.set(exchange, since);
  }

  noteError(entry: object, session: CdpSession): void {
    const since = this.#take(session, "error");
    if (since !== undefined) this.#known.set(entry, since);
  }

  /** Whether a request or an error follows from what happened at `since` or later. One of unknown cause may. */
  follows(it: object, since: number): boolean {
    return (this.#known.get(it) ?? Infinity) >= since;
  }

  #take(session: CdpSession, key: string): number | undefined {
    const told = this.#told.get(session);
    const since = told?.get(key.slice(0, KEY_CHARS));
    told?.delete(key.slice(0, KEY_CHARS));
    return since;
  }
}
