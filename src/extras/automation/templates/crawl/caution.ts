import type { Link } from "../../../../injected/read/links.ts";
import type { WriteRules } from "../../../../policy/policy.ts";
import { getWrites } from "../../../../policy/writes.ts";
import { type Doubt, doubtOfAddress, doubtOfLink } from "./doubts.ts";
import { type CrawlFolder, keyOf } from "./folder.ts";

/** Of two links to one address, the one that weighs more decides. A link with no words says nothing for it. */
function weightOf(doubt: Doubt | undefined, hasWords = true): number {
  if (!doubt) return hasWords ? 3 : 0;
  return (doubt.isOfLink ? 1 : 4) + (doubt.isSure ? 1 : 0);
}

/** Decides which addresses a crawl leaves alone, by what they and their links say. */
export class Caution {
  readonly #skipped = new Set<number>();
  /** Those that a plain link has led to. */
  readonly #plain = new Set<number>();

  constructor(readonly folder: CrawlFolder, readonly isSignedIn: boolean, readonly rules: WriteRules | undefined) {}

  /** Notes what a page's links say, before their addresses are queued. */
  hear(links: Link[]): void {
    const { folder } = this;
    for (const link of links) {
      const [{ url, labels }, doubt] = [link, doubtOfLink(link)];
      const key = keyOf(url);
      const earlier = folder.doubtOf(url);
      if (weightOf(doubt, labels.length > 0) <= weightOf(earlier, this.#plain.has(key))) continue;
      if (doubt || earlier) folder.doubt(url, doubt);
      if (doubt) continue;
      this.#plain.add(key);
      if (this.#skipped.delete(key)) folder.forget(url);
    }
  }

  /** Why an address is not to be asked for, if it is not. With no login, little can be harmed. */
  reasonToSkip(url: string): string | undefined {
    if (url === this.folder.startUrl) return undefined;
    if (getWrites(this.rules, url)) return "the policy counts it as a write";
    const doubt = [this.folder.doubtOf(url), doubtOfAddress(url)].find((it) => it && (it.isSure || this.isSignedIn));
    if (doubt?.isOfLink) this.#skipped.add(keyOf(url));
    return doubt?.reason;
  }
}
