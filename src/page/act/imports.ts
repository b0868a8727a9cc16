import type { Exchange, Network } from "../../../cdp/network.ts";

/** Between two waves Chrome parses what has come, off the page's thread and with no request open. */
const GAP_MS = { least: 30, most: 400 };
const GAP_MARGIN = 3;
const PARSED_BYTES_PER_MS = 5000;

/** Only a module is fetched with an origin, unless a classic script asks for that. */
const isModule = ({ type, requestHeaders }: Exchange): boolean => type === "Script" && "Origin" in requestHeaders;

/** Tells whether a page is still importing modules, which come in waves. No script can see a dynamic import. */
export class Imports implements Disposable {
  readonly #open = new Set<Exchange>();
  readonly #listeners = new DisposableStack();
  #endedAt = -Infinity;
  #longestGap = 0;
  /** When the next wave will have begun, if there is one. */
  #quietAt = 0;

  constructor(network: Network, isHabit: (request: Exchange) => boolean) {
    this.#listeners.use(network.started.on((request) => {
      if (!isModule(request) || isHabit(request)) return;
      const gap = performance.now() - this.#endedAt;
      if (this.#open.size === 0 && gap < GAP_MS.most) this.#longestGap = Math.max(this.#longestGap, gap);
      this.#open.add(request);
    }));
    this.#listeners.use(network.finished.on((request) => {
      if (!this.#open.delete(request)) return;
      const gap = Math.max(GAP_MS.least, this.#longestGap * GAP_MARGIN) + (request.bytes ?? 0) / PARSED_BYTES_PER_MS;
      this.#endedAt = performance.now();
      this.#quietAt = Math.max(this.#quietAt, this.#endedAt + Math.min(gap, GAP_MS.most));
    }));
  }

  get areComing(): boolean {
    return this.#open.size > 0 || this.mayFollow;
  }

  /** Whether a wave has just ended, so that another may be about to begin. */
  get mayFollow(): boolean {
    return this.#open.size === 0 && performance.now() < this.#quietAt;
  }

  [Symbol.dispose](): void {
    this.#listeners.dispose();
  }
}
