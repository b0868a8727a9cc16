import type { Exchange } from "../../cdp/network.ts";
import type { Page } from "../../cdp/page.ts";

/** Seen this often with no action under way, something is the page's habit. */
const TIMES = 2;
const MOST_KEPT = 500;

export const endpoint = ({ method, url }: Pick<Exchange, "method" | "url">): string => `${method} ${url.split("?")[0]}`;

/** The frames and scripts that a page loads by itself between calls. No script can see what causes those. */
export class Habits {
  #actions = 0;
  readonly #counts = new Map<string, number>();
  /** All that the document has requested, action or none. */
  readonly #ever = new Map<string, number>();

  constructor({ network, frames }: Page) {
    frames.committed.on((frame) => frame === frames.main && (this.#counts.clear(), this.#ever.clear()));
    network.started.on((request) => {
      const isFrame = request.type === "Document" && request.frameId !== frames.main.id;
      if (!isFrame && request.type !== "Script") return;
      for (const key of [endpoint(request), ...isFrame ? [request.frameId ?? ""] : []]) {
        this.#note(key);
        if (this.#ever.size < MOST_KEPT) this.#ever.set(key, (this.#ever.get(key) ?? 0) + 1);
      }
    });
  }

  /** What is loaded during an action is no habit. */
  pause(): Disposable {
    this.#actions++;
    return { [Symbol.dispose]: () => void this.#actions-- };
  }

  #note(key: string): void {
    if (this.#actions === 0 && this.#counts.size < MOST_KEPT) this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }

  /** `key` is an endpoint or a frame's id. With `loading`, the document has had no time between calls, so what it repeats counts. */
  has(key: string, loading = false): boolean {
    return (this.#counts.get(key) ?? 0) >= TIMES || (loading && (this.#ever.get(key) ?? 0) > TIMES + 1);
  }
}
