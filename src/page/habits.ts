import type { Exchange } from "../../cdp/network.ts";
import type { Page } from "../../cdp/page.ts";

/** Seen this often with no action under way, something is the page's habit. */
const TIMES = 2;
const MOST_KEPT = 500;

export const endpoint = ({ method, url }: Pick<Exchange, "method" | "url">): string => `${method} ${url.split("?")[0]}`;

/** What a page does by itself between calls, which an action neither waits for nor is said to have caused. */
export class Habits {
  /** Whether an action is under way. */
  acting = false;
  readonly #counts = new Map<string, number>();
  /** All that the document has requested, action or none. */
  readonly #ever = new Map<string, number>();

  constructor({ network, frames }: Page) {
    frames.committed.on((frame) => frame === frames.main && (this.#counts.clear(), this.#ever.clear()));
    network.started.on((request) => {
      const isFrame = request.type === "Document" && request.frameId !== frames.main.id;
      if (!isFrame && request.type !== "Script") return;
      for (const key of [endpoint(request), ...isFrame ? [request.frameId ?? ""] : []]) {
        this.note(key);
        if (this.#ever.size < MOST_KEPT) this.#ever.set(key, (this.#ever.get(key) ?? 0) + 1);
      }
    });
  }

  /** `key` is an endpoint, a frame's id or an error's text. */
  note(key: string): void {
    if (!this.acting && this.#counts.size < MOST_KEPT) this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  }

  /** With `loading`, the document has had no time between calls, so what it repeats counts. */
  has(key: string, loading = false): boolean {
    return (this.#counts.get(key) ?? 0) >= TIMES || (loading && (this.#ever.get(key) ?? 0) > TIMES + 1);
  }
}
