import { Buffer } from "node:buffer";

/** What is kept of a line that was over the limit. Its ends often show which request it was. */
export interface Oversized {
  bytes: number;
  head: string;
  tail: string;
}

const NEWLINE = 0x0a;
const END_BYTES = 256;

/** Cuts a byte stream into lines. It decodes whole lines only, so a chunk may end inside a character. */
export class LineSplitter {
  #parts: Buffer[] = [];
  #bytes = 0;
  /** Set while the rest of an oversized line is being skipped. */
  #head: string | undefined;

  constructor(readonly maxBytes: number, readonly onLine: (line: string | Oversized) => void) {}

  push(data: Uint8Array): void {
    const chunk = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      this.#add(chunk.subarray(start, end));
      this.endLine();
      start = end + 1;
    }
    this.#add(chunk.subarray(start));
  }

  /** Also for the end of input, whose last line needs no newline. */
  endLine(): void {
    const [parts, bytes, head] = [this.#parts, this.#bytes, this.#head];
    this.#parts = [];
    this.#bytes = 0;
    this.#head = undefined;
    const text = (parts.length === 1 ? parts[0]! : Buffer.concat(parts)).toString();
    if (head !== undefined) return this.onLine({ bytes, head, tail: text });
    // This also takes off a carriage return and a byte-order mark.
    const line = text.trim();
    if (line) this.onLine(line);
  }

  #add(part: Buffer): void {
    if (part.length === 0) return;
    this.#parts.push(part);
    this.#bytes += part.length;
    if (this.#bytes <= this.maxBytes) return;
    this.#head ??= Buffer.concat(this.#parts, Math.min(this.#bytes, END_BYTES)).toString();
    const ends = this.#parts.slice(-END_BYTES).map((kept) => kept.subarray(-END_BYTES));
    this.#parts = [Buffer.concat(ends).subarray(-END_BYTES)];
  }
}
