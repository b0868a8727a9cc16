import { Failure } from "../../../../base/errors.ts";
import { urlMatcher } from "../../../../base/glob.ts";
import { shortUrl } from "../../../../base/text.ts";
import { mayPass } from "../../../../page/requests.ts";
import { Robots } from "./robots.ts";
import { normalised } from "./spelling.ts";
import type { Go } from "./visitor.ts";

/** One origin, and what its robots.txt asks of crawlers. */
export class Site {
  private constructor(readonly origin: string, readonly robots: Robots) {}

  /** RFC 9309: a missing file allows everything, and one that the server cannot give allows nothing. */
  static async at(origin: string, go: Go, follows: (url: string) => boolean): Promise<Site> {
    const { hops, bytes, failure } = await go(`${origin}/robots.txt`, { raw: true, follows });
    const status = hops.at(-1)?.status ?? 0;
    if (failure) throw failure;
    if (mayPass({ status })) {
      const message = `Cannot crawl ${shortUrl(origin)}: its robots.txt answered HTTP ${status}`;
      throw new Failure("NAVIGATION_FAILED", { message, hint: "Try again later" });
    }
    return new Site(origin, new Robots(bytes));
  }

  has(url: string): boolean {
    return URL.parse(url)?.origin === this.origin;
  }

  allows(url: string): boolean {
    return this.robots.allows(url);
  }
}

/** Whether the user wants an address. A pattern that starts with a slash is for its path. */
export function filterOf(include: string[], exclude: string[]): (url: string) => boolean {
  const test = (pattern: string): (url: URL) => boolean => {
    const matches = urlMatcher(normalised(pattern));
    return ({ href, origin }) => matches(normalised(pattern.startsWith("/") ? href.slice(origin.length) : href));
  };
  const [wanted, unwanted] = [include.map(test), exclude.map(test)];
  return (address) => {
    const url = new URL(address);
    return (wanted.length === 0 || wanted.some((it) => it(url))) && !unwanted.some((it) => it(url));
  };
}
