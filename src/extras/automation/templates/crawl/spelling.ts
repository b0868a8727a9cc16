import { Buffer } from "node:buffer";

export const escaped = (text: string): string => Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&");

/** One spelling for all that RFC 3986 counts as the same. `URL` has seen to the host, the port and the dots. */
export function normalised(address: string): string {
  return address.replace(/%[\da-f]{2}|[^\w.~:/?#@!$&'()*+,;=-]/giu, (found) => {
    if (found.length < 3) return escaped(found);
    const letter = String.fromCharCode(parseInt(found.slice(1), 16));
    return /[\w.~-]/.test(letter) ? letter : found.toUpperCase();
  });
}
