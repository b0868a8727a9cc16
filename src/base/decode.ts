import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** A file's text: UTF-8, or what its byte-order mark says. Throws a `TypeError` if it is neither. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
