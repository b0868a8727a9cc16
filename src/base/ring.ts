/** The latest entries of a log. Each has a number that counts upward from 1, so a reader can resume. */
export class Ring<T extends object> {
  readonly #entries: (T & { seq: number })[] = [];
  #last = 0;

  constructor(readonly capacity: number) {}

  /** The number of the newest entry. */
  get last(): number {
    return this.#last;
  }

  /** How many entries have been pushed out. */
  get dropped(): number {
    return this.#last - this.#entries.length;
  }

  add(entry: T): T & { seq: number } {
    const numbered = Object.assign(entry, { seq: ++this.#last });
    if (this.#entries.push(numbered) > this.capacity) this.#entries.shift();
    return numbered;
  }

  after(seq = 0): (T & { seq: number })[] {
    return this.#entries.slice(Math.max(0, seq - this.dropped));
  }
}
