import { Buffer } from "node:buffer";
import { appendFileSync, closeSync, existsSync, openSync, readSync, rmSync, truncateSync } from "node:fs";
import { Failure } from "../../../base/errors.ts";

const VERSION = 1;
const CHUNK_BYTES = 1 << 18;

/** Where one entry lies in its file. */
export interface Span {
  start: number;
  bytes: number;
}

/** A file that only grows, one JSON entry a line after a line with its version. A line that a crash cut is ignored. */
export class Journal<T> {
  constructor(readonly path: string) {}

  append(entry: T): void {
    const head = existsSync(this.path) ? "" : `${JSON.stringify({ version: VERSION })}\n`;
    appendFileSync(this.path, `${head}${JSON.stringify(entry)}\n`, { mode: 0o600 });
  }

  /** Takes off a line that a crash cut, so that more can be added. */
  mend(): void {
    let end = 0;
    for (const [line, start] of this.#lines()) end = start + line.length + 1;
    if (end > 0) truncateSync(this.path, end);
    else rmSync(this.path, { force: true });
  }

  /** Every whole entry, with no more than one in memory at a time. */
  *entries(): Generator<[T, Span]> {
    for (const [line, start] of this.#lines()) {
      const entry = JSON.parse(line.toString());
      if (start > 0) yield [entry, { start, bytes: line.length }];
      else if (entry.version !== VERSION) {
        const message = `Cannot read ${this.path}: its format version is ${entry.version}`;
        throw new Failure("EXECUTION_ERROR", { message, hint: "Use the newer axle that wrote it" });
      }
    }
  }

  at({ start, bytes }: Span): T {
    return JSON.parse(this.#read(start, bytes).toString());
  }

  *#lines(): Generator<[Buffer, number]> {
    if (!existsSync(this.path)) return;
    for (let start = 0, size = CHUNK_BYTES;;) {
      const chunk = this.#read(start, size);
      let from = 0;
      for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, from = end + 1)) {
        yield [chunk.subarray(from, end), start + from];
      }
      if (chunk.length < size) return;
      start += from;
      if (from === 0) size *= 2;
    }
  }

  #read(start: number, bytes: number): Buffer {
    const file = openSync(this.path, "r");
    try {
      const buffer = Buffer.allocUnsafe(bytes);
      return buffer.subarray(0, readSync(file, buffer, 0, bytes, start));
    } finally {
      closeSync(file);
    }
  }
}

/** The JSON of `fields` with `items` under the name `list`, which need not all be in memory at once. */
export function* jsonPieces(fields: object, list: string, items: IteratorObject<object>): Generator<string> {
  const { [list]: _, ...others } = fields as Record<string, unknown>;
  yield JSON.stringify({ ...others, [list]: [] }).slice(0, -"]}".length);
  yield* items.map((item, at) => `${at ? "," : ""}\n${JSON.stringify(item)}`);
  yield "\n]}\n";
}
