import { CdpError } from "./errors.ts";

/** A time limit that can also be ended early. Every call to Chrome and every wait takes one. */
export class Deadline implements Disposable {
  readonly #endsAt: number;
  readonly #listeners = new Set<(reason: Error) => void>();
  readonly #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #leaveParent: (() => void) | undefined;
  #reason: Error | undefined;
  #expired = false;

  constructor(ms: number, parent?: Deadline) {
    const inherited = parent?.remaining ?? Infinity;
    this.#endsAt = performance.now() + Math.min(ms, inherited);
    if (ms < inherited) {
      this.#timer = setTimeout(() => {
        this.#expired = !this.#reason;
        this.end(new CdpError("timeout", `no answer within ${Math.round(ms)} ms`));
      }, Math.max(0, ms));
    }
    this.#leaveParent = parent?.onEnd((reason) => this.end(reason));
  }

  /** Runs `work` under a new deadline. */
  static async run<T>(ms: number, work: (deadline: Deadline) => Promise<T>): Promise<T> {
    using deadline = new Deadline(ms);
    return await work(deadline);
  }

  get remaining(): number {
    return Math.max(0, this.#endsAt - performance.now());
  }

  get reason(): Error | undefined {
    return this.#reason;
  }

  /** Whether this deadline's own time ran out, as opposed to its parent's. */
  get expired(): boolean {
    return this.#expired;
  }

  within(ms: number): Deadline {
    return new Deadline(ms, this);
  }

  /** Gives `work` at most `ms`, and resolves to `undefined` if that was not enough. */
  async attempt<T>(ms: number, work: (deadline: Deadline) => Promise<T>): Promise<T | undefined> {
    using inner = this.within(ms);
    try {
      return await inner.race(work(inner));
    } catch (error) {
      if (inner.expired && error === inner.reason) return undefined;
      throw error;
    }
  }

  end(reason: Error): void {
    if (this.#reason) return;
    this.#reason = reason;
    clearTimeout(this.#timer);
    for (const listener of this.#listeners) listener(reason);
    this.#listeners.clear();
  }

  check(): void {
    if (this.#reason) throw this.#reason;
  }

  onEnd(listener: (reason: Error) => void): () => void {
    if (this.#reason) listener(this.#reason);
    else this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const stop = this.onEnd(reject);
      work.then(resolve, reject).finally(stop);
    });
  }

  async sleep(ms: number): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      await this.race(new Promise((resolve) => timer = setTimeout(resolve, ms)));
    } finally {
      clearTimeout(timer);
    }
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
    this.#leaveParent?.();
  }
}
