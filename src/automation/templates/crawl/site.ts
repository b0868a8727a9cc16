import robotsParser from "robots-parser";
import { Failure } from "../../../base/errors.ts";
import { urlMatcher } from "../../../base/glob.ts";
import { shortUrl } from "../../../base/text.ts";
import type { Visit } from "./visitor.ts";

/** The name that robots.txt may address. */
const AGENT = "axle";

interface Robots {
  isAllowed(url: string, agent: string): boolean | undefined;
  getCrawlDelay(agent: string): number | undefined;
  getSitemaps(): string[];
}

/** One origin, and what its robots.txt asks of crawlers. */
export class Site {
  readonly #robots: Robots;

  /** RFC 9309: a missing file allows everything, and one that the server cannot give allows nothing. */
  constructor(readonly origin: string, { hops, bytes, failure }: Visit) {
    const status = hops.at(-1)?.status ?? 0;
    if (failure) throw failure;
    if (status >= 500 || status === 429) {
      const message = `Cannot crawl ${shortUrl(origin)}: its robots.txt answered HTTP ${status}`;
      throw new Failure("NAVIGATION_FAILED", { message, hint: "Try again later" });
    }
    const parse = robotsParser as unknown as (url: string, text: string) => Robots;
    this.#robots = parse(`${origin}/robots.txt`, new TextDecoder().decode(bytes));
  }

  get gapMs(): number {
    return (this.#robots.getCrawlDelay(AGENT) ?? 0) * 1000;
  }

  get sitemaps(): string[] {
    const named = this.#robots.getSitemaps();
    return (named.length > 0 ? named : ["/sitemap.xml"]).flatMap((it) => URL.parse(it, this.origin)?.href ?? []);
  }

  has(url: string): boolean {
    return URL.parse(url)?.origin === this.origin;
  }

  allows(url: string): boolean {
    return this.#robots.isAllowed(url, AGENT) !== false;
  }
}

/** Whether the user wants an address. A pattern that starts with a slash is for its path. */
export function filterOf(include: string[], exclude: string[]): (url: string) => boolean {
  const test = (pattern: string): (url: URL) => boolean => {
    const matches = urlMatcher(pattern);
    return ({ href, origin }) => matches(pattern.startsWith("/") ? href.slice(origin.length) : href);
  };
  const [wanted, unwanted] = [include.map(test), exclude.map(test)];
  return (address) => {
    const url = new URL(address);
    return (wanted.length === 0 || wanted.some((it) => it(url))) && !unwanted.some((it) => it(url));
  };
}
