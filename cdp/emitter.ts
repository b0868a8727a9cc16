import type { Deadline } from "./deadline.ts";

/** One kind of event, with typed listeners. */
export class Emitter<T = void> {
  readonly #listeners = new Set<(value: T) => void>();

  on(listener: (value: T) => void): Disposable {
    this.#listeners.add(listener);
    return { [Symbol.dispose]: () => void this.#listeners.delete(listener) };
  }

  emit(value: T): void {
    for (const listener of [...this.#listeners]) listener(value);
  }

  /** Resolves with the first truthy result of `check`, which runs now and after each event. */
  async until<R>(check: () => R, deadline: Deadline): Promise<NonNullable<R>> {
    const now = check();
    if (now) return now;
    const { promise, resolve } = Promise.withResolvers<NonNullable<R>>();
    using _ = this.on(() => {
      const result = check();
      if (result) resolve(result);
    });
    return await deadline.race(promise);
  }
}
