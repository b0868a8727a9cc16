import { DomUtils, parseDocument } from "htmlparser2";
import type { Buffer } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { decodeText } from "../../../../base/decode.ts";
import { LIMITS } from "../../../../base/limits.ts";
import { shortUrl } from "../../../../base/text.ts";
import { mayPass } from "../../../../page/requests.ts";
import { Site } from "./site.ts";
import type { Go } from "./visitor.ts";

const GZIP = 0x1f8b;
const ROOT = /(^|:)(urlset|sitemapindex|rss|feed|RDF)$/;
const NO_SITEMAP = "it is not a sitemap";

interface Found {
  pages: string[];
  sitemaps: string[];
  /** Why there may be more. */
  fault?: string;
}

/** The pages, and the further sitemaps, that a sitemap names. It is XML, a feed or lines, and may be compressed. */
export function readSitemap(bytes: Buffer): Found {
  const isPacked = bytes.length > 2 && bytes.readUInt16BE() === GZIP;
  const text = decodeText(isPacked ? gunzipSync(bytes, { maxOutputLength: LIMITS.sitemapBytes }) : bytes).trim();
  if (!text.startsWith("<")) {
    const pages = text.split(/[\r\n]+/).map((it) => it.trim()).filter((it) => /^https?:/i.test(it));
    return { pages, sitemaps: [], fault: text && pages.length === 0 ? NO_SITEMAP : undefined };
  }
  const document = parseDocument(text, { xmlMode: true });
  const named = (name: string) => (tag: string): boolean => tag.replace(/^.*:/, "") === name;
  const inside = (outer: string, inner: string) =>
    DomUtils.getElementsByTagName(named(outer), document).flatMap(({ children }) =>
      DomUtils.getElementsByTagName(named(inner), children, false)
    );
  const placesOf = (outer: string, inner: string): string[] =>
    inside(outer, inner).filter(({ attribs: { rel = "alternate" } }) => rel === "alternate")
      .map((it) => (it.attribs.href ?? DomUtils.textContent(it)).trim());
  const pages = [...placesOf("url", "loc"), ...placesOf("item", "link"), ...placesOf("entry", "link")];
  const found = { pages, sitemaps: placesOf("sitemap", "loc") };
  const root = DomUtils.getElementsByTagName((tag) => ROOT.test(tag), document, true, 1)[0];
  if (!root) return { ...found, fault: NO_SITEMAP };
  const isClosed = text.includes(`</${root.name}`) || (root.children.length === 0 && text.endsWith("/>"));
  return isClosed ? found : { ...found, fault: "it breaks off" };
}

/** Reads a site's sitemaps, on whatever host, and those that they name. */
export class Sitemaps {
  readonly #hosts: Map<string, Site>;

  constructor(readonly site: Site, readonly go: Go, readonly isHarmless: (url: string) => boolean) {
    this.#hosts = new Map([[site.origin, site]]);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<{ pages: string[]; warning?: string; isLast: boolean }> {
    const { origin, robots: { sitemaps: named } } = this.site;
    const absolute = (all: string[], base: string): string[] =>
      all.flatMap((it) => URL.parse(it, base)?.href.replace(/#(?![!/]).*/s, "") ?? []);
    const all = new Set(absolute(named.length > 0 ? named : ["/sitemap.xml"], origin));
    let count = 0;
    for (const url of all) {
      if (count++ === LIMITS.sitemaps) {
        return yield { pages: [], warning: `Cannot read more than ${LIMITS.sitemaps} sitemaps`, isLast: true };
      }
      const { pages = [], sitemaps = [], fault } = await this.#read(url, named.length === 0 && count === 1)
        .catch((error: Error): Partial<Found> => ({ fault: error.message }));
      for (const more of absolute(sitemaps, url)) all.add(more);
      const warning = fault && `Cannot read the sitemap ${shortUrl(url, 150)}: ${fault}`;
      yield { pages: absolute(pages, url), warning, isLast: count === all.size };
    }
  }

  /** `isGuess`: the site names no sitemap, so it may have none, and answers for one as it likes. */
  async #read(url: string, isGuess: boolean): Promise<Partial<Found>> {
    const missing = (fault: string): Partial<Found> => isGuess ? {} : { fault };
    if (!/^https?:/.test(url) || !this.isHarmless(url)) return missing("it may not be safe to ask for");
    const { origin } = new URL(url);
    if (!this.#hosts.has(origin)) this.#hosts.set(origin, await Site.at(origin, this.go, this.isHarmless));
    const follows = (it: string): boolean =>
      this.isHarmless(it) && this.#hosts.get(new URL(it).origin)?.allows(it) !== false;
    if (!follows(url)) return missing("robots.txt disallows it");
    const { bytes, failure, hops, type = "" } = await this.go(url, { raw: true, follows });
    const status = hops.at(-1)?.status;
    if (failure || mayPass({ status })) return { fault: failure?.message ?? `HTTP ${status}` };
    if (!bytes) return missing(`HTTP ${status}`);
    // A page in another encoding is no more a sitemap than one in UTF-8.
    if (type.includes("html") && /<html/i.test(bytes.toString("latin1", 0, 1000))) return missing(NO_SITEMAP);
    const found = readSitemap(bytes);
    return found.fault === NO_SITEMAP || bytes.length === 0 ? missing(NO_SITEMAP) : found;
  }
}
