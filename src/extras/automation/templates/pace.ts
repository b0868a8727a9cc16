import type { Deadline } from "../../../../cdp/deadline.ts";

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [1000, 10 * 60_000];
const SLOWEST_MS = 10_000;

/** What a `Retry-After` header asks for, in seconds or as a date. 0 if it asks for nothing. */
export const askedPauseMs = (retryAfter = ""): number =>
  Math.max(0, (/^[\d.]+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now()) || 0);

/** The rate at which one host is asked for pages. */
export class Pace {
  #next = 0;

  constructor(public gapMs: number) {}

  async turn(deadline: Deadline): Promise<void> {
    while (Date.now() < this.#next) await deadline.sleep(this.#next - Date.now());
    this.#next = Date.now() + this.gapMs;
  }

  /** The host has asked for less. Every reader waits, and all go on more slowly. */
  backOff(retryAfter: string | undefined, tries: number): void {
    const pause = Math.min(askedPauseMs(retryAfter) || FIRST_PAUSE_MS * 2 ** tries, LONGEST_PAUSE_MS);
    if (Date.now() + this.gapMs >= this.#next) {
      this.gapMs = Math.max(this.gapMs, Math.min(SLOWEST_MS, this.gapMs * 1.5));
    }
    this.#next = Math.max(this.#next, Date.now() + pause);
  }
}
