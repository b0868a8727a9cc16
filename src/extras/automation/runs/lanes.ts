import type { Deadline } from "../../../../cdp/deadline.ts";

interface Ticket {
  place: string | undefined;
  admit(): void;
}

/** Lets a few work at once, first come first served, except that those who need one place take turns in it. */
export class Lanes {
  readonly #waiting = new Set<Ticket>();
  readonly #working = new Set<Ticket>();

  constructor(readonly width: number) {}

  async turn(place: string | undefined, deadline: Deadline): Promise<Disposable> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const ticket = { place, admit: resolve };
    const leave = (): void => {
      this.#waiting.delete(ticket);
      this.#working.delete(ticket);
      this.#admit();
    };
    this.#waiting.add(ticket);
    this.#admit();
    await deadline.race(promise).catch((error) => {
      leave();
      throw error;
    });
    return { [Symbol.dispose]: leave };
  }

  #admit(): void {
    for (const ticket of this.#waiting) {
      if (this.#working.size >= this.width) return;
      if (ticket.place && this.#working.values().some(({ place }) => place === ticket.place)) continue;
      this.#waiting.delete(ticket);
      this.#working.add(ticket);
      ticket.admit();
    }
  }
}
