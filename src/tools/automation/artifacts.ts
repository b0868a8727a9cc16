import { Buffer, isUtf8 } from "node:buffer";
import { open } from "node:fs/promises";
import { basename } from "node:path";
import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { Artifacts } from "../../session/artifacts.ts";
import { clientTool, integer, optional, Text } from "../../dispatch/tool.ts";

const HEAD_CHARS = 150;
/** The most bytes that follow the first of a character. */
const TRAIL = 3;

const continues = (byte = 0): boolean => (byte & 0xc0) === 0x80;

/** Up to `limit` of the bytes, ending between characters. The first character is whole however long it is. */
export function wholeCharacters(bytes: Buffer, limit: number): Buffer {
  let end = Math.min(limit, bytes.length);
  while (end > 0 && continues(bytes[end])) end--;
  if (end === 0) { for (end = 1; continues(bytes[end]);) end++; }
  return bytes.subarray(0, end);
}

export const artifactsGet = clientTool({
  name: "artifacts_get",
  group: "tasks",
  summary: "Read a screenshot, PDF, download or run result in chunks: text as it is, anything else as Base64.",
  effect: "read",
  input: {
    artifact_id: Text,
    offset: optional(integer(0, Number.MAX_SAFE_INTEGER), "In bytes. Pass nextOffset to go on"),
    limit: optional(integer(1, LIMITS.maxChars), "The most bytes. Default: what fits max_chars"),
  },
  output: {
    artifactId: v.string(),
    filename: v.string(),
    mimeType: v.string(),
    encoding: v.picklist(["utf8", "base64"]),
    totalSize: v.number(),
    offset: v.number(),
    length: v.number(),
    nextOffset: v.number(),
    complete: v.boolean(),
    data: v.string(),
    expiresAt: v.string(),
  },
  budget: ({ limit }) => limit && Math.max(LIMITS.defaultChars, Math.ceil(limit * 4 / 3) + 2 * HEAD_CHARS),
  async run({ artifact_id: artifactId, offset = 0, limit = Infinity }, { config, maxChars }) {
    const { path, mimeType, bytes: totalSize, expiresAt } = new Artifacts(config).get(artifactId);
    if (offset > totalSize) throw invalid(`Cannot read from byte ${offset}`, `The artifact has ${totalSize} bytes`);
    const room = Math.min(limit, maxChars - HEAD_CHARS, totalSize - offset);
    const file = await open(path);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(room + TRAIL), 0, room + TRAIL, offset)
      .finally(() => file.close());
    const read = buffer.subarray(0, bytesRead);
    const words = /^text\/|json$/.test(mimeType) ? wholeCharacters(read, room) : undefined;
    // A download in another encoding, or a read that starts inside a character, loses nothing as Base64.
    const encoding = words && isUtf8(words) ? "utf8" as const : "base64" as const;
    const fitting = Math.floor((maxChars - HEAD_CHARS) / 4) * 3;
    const chunk = encoding === "utf8" && words ? words : read.subarray(0, Math.min(room, fitting));
    const [data, nextOffset] = [chunk.toString(encoding), offset + chunk.length];
    const complete = nextOffset === totalSize;
    const head = `${mimeType}, ${encoding}, bytes ${offset} to ${nextOffset} of ${totalSize}`;
    const place = { totalSize, offset, length: chunk.length, nextOffset, complete };
    const text = `${head}${complete ? "" : `; go on with offset ${nextOffset}`}\n${data}`;
    const about = { artifactId, filename: basename(path), mimeType, encoding };
    return { text, ...about, ...place, data, expiresAt: new Date(expiresAt).toISOString() };
  },
});
