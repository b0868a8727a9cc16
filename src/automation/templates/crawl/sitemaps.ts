import { DomUtils, parseDocument } from "htmlparser2";
import type { Buffer } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { decodeText } from "../../../base/decode.ts";
import { LIMITS } from "../../../base/limits.ts";

const GZIP = 0x1f8b;

/** The pages, and the further sitemaps, that a sitemap names. It is XML or a list of lines, and may be compressed. */
export function readSitemap(bytes: Buffer): { pages: string[]; sitemaps: string[] } {
  const isPacked = bytes.length > 2 && bytes.readUInt16BE() === GZIP;
  const text = decodeText(isPacked ? gunzipSync(bytes, { maxOutputLength: LIMITS.sitemapBytes }) : bytes).trim();
  if (!text.startsWith("<")) return { pages: text.split(/\s+/).filter((it) => /^https?:/i.test(it)), sitemaps: [] };
  const document = parseDocument(text, { xmlMode: true });
  const named = (name: string) => (tag: string): boolean => tag.replace(/^.*:/, "") === name;
  const placesOf = (name: string): string[] =>
    DomUtils.getElementsByTagName(named(name), document).flatMap(({ children }) =>
      DomUtils.getElementsByTagName(named("loc"), children, false, 1).map((it) => DomUtils.textContent(it).trim())
    );
  return { pages: placesOf("url"), sitemaps: placesOf("sitemap") };
}
