import { clip } from "../../../base/text.ts";
import type { LogEntry } from "./turns.ts";

/** The first and the last lines of a log, in so many characters. */
export class Log {
  readonly #head: string[] = [];
  #tail: string[] = [];
  #headChars = 0;
  #tailChars = 0;
  #leftOut = 0;

  constructor(readonly chars: number) {}

  get entries(): LogEntry[] {
    return [...this.#head, ...this.#leftOut > 0 ? [this.#leftOut] : [], ...this.#tail];
  }

  add(entry: LogEntry): void {
    if (typeof entry === "number") {
      this.#leftOut += this.#tail.length + entry;
      [this.#tail, this.#tailChars] = [[], 0];
      return;
    }
    const line = clip(entry, this.chars - 1);
    const isAtStart = this.#leftOut === 0 && this.#tail.length === 0;
    if (isAtStart && this.#headChars + line.length < this.chars / 2) {
      this.#head.push(line);
      this.#headChars += line.length + 1;
      return;
    }
    this.#tail.push(line);
    this.#tailChars += line.length + 1;
    while (this.#tail.length > 1 && this.#headChars + this.#tailChars > this.chars) {
      this.#tailChars -= (this.#tail.shift() as string).length + 1;
      this.#leftOut++;
    }
    if (this.#headChars + this.#tailChars <= this.chars) return;
    this.#tail = [clip(line, this.chars - this.#headChars - 1)];
    this.#tailChars = this.chars - this.#headChars;
  }
}
