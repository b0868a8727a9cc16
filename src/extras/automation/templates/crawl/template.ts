import { join } from "node:path";
import * as v from "valibot";
import { invalid } from "../../../../base/errors.ts";
import { LIMITS } from "../../../../base/limits.ts";
import { integer, Text } from "../../../../dispatch/tool.ts";
import { resolveAddress } from "../../../../page/address.ts";
import type { Config } from "../../../../policy/config.ts";
import { allowedPath } from "../../../../policy/paths.ts";
import type { Driver } from "../../runs/driver.ts";
import { Readers } from "../readers.ts";
import { template } from "../template.ts";
import { Caution } from "./caution.ts";
import { Crawler } from "./crawler.ts";
import { CrawlFolder, isUnread } from "./folder.ts";
import { Seal, tokensIn } from "./seal.ts";

const Patterns = v.optional(v.array(Text), []);

function startOf(given: string, config: Config): string {
  const url = new URL(resolveAddress(given, config));
  if (/^https?:$/.test(url.protocol) && !url.username) return url.href.replace(/#(?![!/]).*/s, "");
  throw invalid("Cannot crawl that address", "Give an http or https one with no password. A profile can hold a login");
}

/** Only a session that the run has made for itself, from nothing, is known to have no login. */
function mayBeSignedIn({ client, caller, session: { config } }: Driver): boolean {
  return client === caller.client || Boolean(config.profile || config.connect || config.extensions);
}

export const crawl = template({
  id: "crawl",
  description: "Save a site's pages as Markdown, with an index. The same inputs go on where an earlier crawl stopped.",
  inputs: {
    startUrl: Text,
    out: Text,
    depth: v.optional(integer(0, LIMITS.crawlPages), 3),
    maxPages: v.optional(integer(1, LIMITS.crawlPages), 10_000),
    include: Patterns,
    exclude: Patterns,
    perSecond: v.optional(v.pipe(v.number(), v.minValue(0.01), v.maxValue(1000)), 5),
    concurrency: v.optional(integer(1, 16), 3),
  },
  example: { startUrl: "https://example.com/", out: "site", depth: 2 },
  steps: () => 1,
  long: () => true,
  check: ({ out, startUrl }, config) => CrawlFolder.check(allowedPath(config, out), startOf(startUrl, config)),
  async work({ startUrl, out, concurrency, ...bounds }, driver) {
    const { run, session, mask, client: { config } } = driver;
    const start = startOf(startUrl, config);
    // A page may repeat them under any name.
    for (const token of tokensIn(start, run.secrets.mask(start))) driver.conceal(token);
    using folder = await CrawlFolder.open(allowedPath(config, out), start, { mask, seal: await Seal.of(config.home) });
    const isSignedIn = mayBeSignedIn(driver) || mask(start) !== start;
    const crawler = new Crawler(run, folder, bounds, new Caution(folder, isSignedIn, session.config.policy?.writes));
    const summary = { saved: 0, partial: 0, redirected: 0, disallowed: 0, skipped: 0, not_a_page: 0, failed: 0 };
    let isWhole = false;
    try {
      await new Readers(driver, crawler).run(concurrency);
      if (folder.isFull) crawler.warnings.push(`Cannot queue more than ${LIMITS.crawlAddresses} addresses`);
      isWhole = crawler.warnings.length === 0 && !folder.entries().some(isUnread);
    } finally {
      await crawler.shared.release();
      for (const { outcome } of folder.entries()) summary[outcome]++;
      const { warnings, isCut } = crawler;
      const complete = isWhole && !isCut;
      await folder.writeIndex(complete);
      const index = join(folder.path, "index.json");
      run.setResult({ index, summary, complete, stoppedReason: isCut ? "max_pages" : undefined, warnings });
    }
    const { doneSteps } = run.record.progress;
    run.update({ progress: { doneSteps, totalSteps: doneSteps } });
    return isWhole ? "succeeded" : "partial_success";
  },
});
