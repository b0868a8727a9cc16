import { resolve } from "node:path";
import { invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { printOutcome } from "../../cli/call.ts";
import type { Values } from "../../dispatch/grammar/flags.ts";
import type { CRAWL_FLAGS } from "../../cli/flags.ts";
import { privately } from "../../cli/one_shot.ts";
import { attend, statusOfRun } from "./runs.ts";
import { configOf } from "../../cli/settings.ts";

/** It runs in this process, so that ending the command ends the crawl. */
export async function crawl(flags: Values<typeof CRAWL_FLAGS>, startUrl: string | undefined): Promise<number> {
  if (!startUrl || !flags.out) {
    throw invalid("Cannot tell what to crawl, or where to", "Write axle crawl URL --out DIR");
  }
  const [config, out] = [await configOf(flags), resolve(flags.out)];
  const { depth, include, exclude, jobs: concurrency, "max-pages": maxPages, "per-second": perSecond } = flags;
  const inputs = { startUrl, out, depth, include, exclude, concurrency, maxPages, perSecond };
  const args = { template_id: "crawl", inputs, mode: "sync", time_limit_ms: LIMITS.maxRunMs };
  const allowed = { ...config, fileRoots: [...config.fileRoots, out] };
  return printOutcome(
    privately(allowed, (call) => attend(call, "templates_run", args, true)),
    flags.json === true,
    statusOfRun,
  );
}
