import { Buffer } from "node:buffer";
import type { Readable, Writable } from "node:stream";

export interface Command {
  id: number;
  method: string;
  params?: unknown;
  sessionId?: string;
}

/** A reply (with `id`) or an event (with `method`). */
export interface Incoming {
  id?: number;
  result?: unknown;
  error?: { message: string; data?: string };
  method?: string;
  params?: unknown;
  sessionId?: string;
}

export interface Transport {
  listen(onMessage: (message: Incoming) => void, onClose: () => void): void;
  send(command: Command): void;
  close(): void;
}

/** Chrome's `--remote-debugging-pipe`: JSON messages, each ended by a zero byte. */
export function pipeTransport(toChrome: Writable, fromChrome: Readable): Transport {
  let outgoing = "";
  const flush = (): void => {
    if (toChrome.writable) toChrome.write(outgoing);
    outgoing = "";
  };
  return {
    listen(onMessage, onClose) {
      let parts: Buffer[] = [];
      fromChrome.on("data", (chunk: Buffer) => {
        let start = 0;
        for (let end = chunk.indexOf(0); end >= 0; end = chunk.indexOf(0, start)) {
          const text = parts.length > 0
            ? Buffer.concat([...parts, chunk.subarray(start, end)]).toString()
            : chunk.toString("utf8", start, end);
          parts = [];
          start = end + 1;
          onMessage(JSON.parse(text));
        }
        if (start < chunk.length) parts.push(chunk.subarray(start));
      });
      fromChrome.on("close", onClose).on("error", onClose);
      toChrome.on("error", onClose);
    },
    // Commands sent in one tick share one write.
    send(command) {
      if (!outgoing) queueMicrotask(flush);
      outgoing += `${JSON.stringify(command)}\0`;
    },
    close() {
      toChrome.destroy();
      fromChrome.destroy();
    },
  };
}
