import type { Deadline } from "../../cdp/deadline.ts";
import { overLimit } from "./errors.ts";
import { LIMITS } from "./limits.ts";

/** Gives out turns in the order in which they were asked for. */
export class Queue {
  #tail: Promise<unknown> = Promise.resolve();
  #length = 0;

  /** Takes a place at once, and resolves when it is reached. Disposing the turn, which may be repeated, ends it. */
  async turn(deadline: Deadline): Promise<Disposable> {
    if (this.#length >= LIMITS.queuedCalls) {
      throw overLimit(`Cannot queue more than ${LIMITS.queuedCalls} calls`, "Wait for some replies first");
    }
    const { promise, resolve } = Promise.withResolvers<void>();
    const ahead = this.#tail;
    this.#length++;
    this.#tail = ahead.then(() => promise).then(() => void this.#length--);
    try {
      await deadline.race(ahead);
    } catch (error) {
      resolve();
      throw error;
    }
    return { [Symbol.dispose]: resolve };
  }

  get isIdle(): boolean {
    return this.#length === 0;
  }

  /** Resolves when every turn asked for so far has ended. */
  get drained(): Promise<unknown> {
    return this.#tail;
  }
}
