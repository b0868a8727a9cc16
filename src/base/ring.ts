import { LIMITS } from "./limits.ts";
import { sizeOf } from "./size.ts";

/** The latest entries of a log, by count and by size. Each has a number that counts upward from 1, so a reader can resume. */
export class Ring<T extends object> {
  readonly #entries: (T & { seq: number })[] = [];
  readonly #sizes = new Map<T, number>();
  #chars = 0;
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
    this.#entries.push(numbered);
    this.#sizes.set(entry, 0);
    this.grow(entry, sizeOf(entry));
    return numbered;
  }

  /** Counts what has been added to an entry, or taken from it. The newest entry always stays. */
  grow(entry: T, chars: number): void {
    const size = this.#sizes.get(entry);
    if (size === undefined) return;
    this.#sizes.set(entry, size + chars);
    this.#chars += chars;
    while (this.#entries.length > (this.#chars > LIMITS.logChars ? 1 : this.capacity)) {
      const oldest = this.#entries.shift() as T;
      this.#chars -= this.#sizes.get(oldest) ?? 0;
      this.#sizes.delete(oldest);
    }
  }

  after(seq = 0): (T & { seq: number })[] {
    return this.#entries.slice(Math.max(0, seq - this.dropped));
  }
}
