import { Buffer } from "node:buffer";
import type { CdpSession } from "./connection.ts";
import type { Deadline } from "./deadline.ts";

const CHUNK_BYTES = 1_000_000;

/** The bytes behind one of Chrome's stream handles, which is then closed. */
export async function* readStream(session: CdpSession, handle: string, deadline: Deadline): AsyncGenerator<Buffer> {
  try {
    for (;;) {
      const { data, base64Encoded, eof } = await session.send("IO.read", { handle, size: CHUNK_BYTES }, deadline);
      yield Buffer.from(data, base64Encoded ? "base64" : "utf8");
      if (eof) return;
    }
  } finally {
    session.post("IO.close", { handle });
  }
}

/** All of some chunks, or undefined as soon as they are more than `most` bytes. */
export async function gather(chunks: AsyncIterable<Buffer>, most: number): Promise<Buffer | undefined> {
  const all: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    if ((bytes += chunk.length) > most) return undefined;
    all.push(chunk);
  }
  return Buffer.concat(all);
}
