// Node's own decoder reads Windows-1252 as Latin-1 in some versions, and so loses € and ’.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";

/** A file's text, in the encoding of its byte-order mark, or else `unmarked`. Throws a `TypeError` if it is not. */
export const decodeText = (bytes: Uint8Array, unmarked = "utf-8"): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? unmarked, { fatal: true }).decode(bytes);
