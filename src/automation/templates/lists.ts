import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { extname } from "node:path";
import * as v from "valibot";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { shortUrl } from "../../base/text.ts";
import { integer, Text } from "../../dispatch/tool.ts";
import { csvLine } from "../../page/content/records/sheet.ts";
import type { Config } from "../../policy/config.ts";
import { allowedPath, writeAtomically } from "../../policy/paths.ts";
import type { ElementInfo } from "../../snapshot/line.ts";
import type { Result } from "../runs/folder.ts";
import type { Ask } from "../runs/driver.ts";
import { Extract, extract, UNREAD } from "./extract.ts";
import { firstShown, Locator, targetOf } from "./locators.ts";
import { type Row, RowCollector } from "./row_collector.ts";
import { arrive, Condition, open, waitArguments } from "./steps.ts";
import { template } from "./template.ts";

/** The ref of what leads to the next page, if there is a way on. */
async function nextOf(ask: Ask, next: Locator): Promise<string | undefined> {
  try {
    const target = next.selector
      ? await firstShown(ask, next.selector, false)
      : await targetOf(ask, next, "control", 0);
    if (!target || !("ref" in target)) return undefined;
    const [element] = (await ask("browser_query", { ref: target.ref })).elements as ElementInfo[];
    return element?.states.includes("disabled") ? undefined : target.ref;
  } catch (error) {
    if ((error as Failure).code === "ELEMENT_NOT_FOUND") return undefined;
    throw error;
  }
}

function newFile(config: Config, out: string): string {
  const path = allowedPath(config, out);
  if (!existsSync(path)) return path;
  throw new Failure("FILE_EXISTS", {
    message: `Cannot write ${JSON.stringify(out)}: it exists`,
    hint: "Choose another name",
  });
}

function* rowsIn(result: Result | undefined): Generator<Row> {
  for (let page = 0; page < (result?.count ?? 0); page++) yield* result?.item(page).rows as Row[] ?? [];
}

function* linesOf(result: Result | undefined, isCsv: boolean): Generator<string> {
  const columns = isCsv ? [...new Set(rowsIn(result).flatMap(Object.keys))] : [];
  if (columns.length > 0) yield `${csvLine(columns)}\r\n`;
  for (const row of rowsIn(result)) {
    yield isCsv
      ? `${csvLine(columns.map((name) => Object.hasOwn(row, name) && row[name] || ""))}\r\n`
      : `${JSON.stringify(row)}\n`;
  }
}

export const paginatedExtract = template({
  id: "paginated_extract",
  description: 'Read a list with every row whole, through its pager, its "load more", or with no next by scrolling.',
  inputs: {
    startUrl: Text,
    pagination: v.optional(
      v.strictObject({
        next: v.optional(Locator),
        maxPages: v.optional(integer(1, LIMITS.listPages), 1000),
        waitFor: v.optional(Condition),
      }),
      {},
    ),
    list: v.optional(Text),
    out: v.optional(v.pipe(Text, v.regex(/\.(csv|jsonl)$/i, "must end in .csv or .jsonl"))),
    extract: Extract,
  },
  example: { startUrl: "https://example.com/list", pagination: { next: { selector: "a[rel=next]" }, maxPages: 5 } },
  steps: ({ pagination }) => pagination.next ? pagination.maxPages : 1,
  check: ({ out }, config) => void (out && newFile(config, out)),
  async work({ startUrl, pagination: { next, maxPages, waitFor }, list, out, extract: wanted }, driver) {
    const { run } = driver;
    const ask: Ask = driver.call.bind(driver);
    const seen = new Set<string>();
    const collector = new RowCollector(
      (tool, args) => driver.call(tool, args, undefined, { quiet: true }),
      list,
      maxPages,
    );
    const path = out && newFile(driver.client.config, out);
    let omitted: string | undefined;
    const save = (stoppedReason?: string): void => {
      const summary = { totalPages: seen.size, extractedPages: seen.size, rows: collector.count };
      const lacking = collector.lacking ?? omitted;
      run.setResult({
        success: stoppedReason !== undefined,
        summary,
        stoppedReason,
        truncated: lacking !== undefined,
        omitted: lacking,
        path,
      }, "pages");
      if (stoppedReason) run.update({ progress: { doneSteps: seen.size, totalSteps: seen.size } });
    };
    async function readAll(): Promise<string> {
      for (;;) {
        // By its words, as a pager drawn by script keeps the address, and one that has run out changes only that.
        const { text } = await ask("browser_read", { format: "text", max_chars: LIMITS.maxChars });
        const digest = createHash("sha256").update(text).digest("hex");
        if (seen.has(digest)) return "repeated_page";
        const { page, data } = await extract(ask, wanted);
        const rows = await collector.take(!next);
        if (!rows && data.content?.truncated) omitted = "Some pages have more text than extract.maxContentLength";
        run.addItem(seen.size, { pageNumber: seen.add(digest).size, page, rows, ...data });
        save();
        run.advance(`read ${shortUrl(page.url, 150)}`);
        if (!next) return collector.isCut ? "max_pages" : "end_of_list";
        if (seen.size === maxPages) {
          if (await nextOf(ask, next).catch(() => true)) omitted = "There are more pages than maxPages";
          return "max_pages";
        }
        const ref = await nextOf(ask, next);
        if (!ref) return "next_unavailable";
        await arrive(await ask("browser_click", { ref, ...UNREAD }), ask);
        if (waitFor) await ask("browser_wait", waitArguments(waitFor));
      }
    }
    save();
    await open(ask, startUrl);
    if (waitFor && !next) await ask("browser_wait", waitArguments(waitFor));
    try {
      save(await readAll());
    } finally {
      if (path) await writeAtomically(path, linesOf(run.folder.result(), /csv/i.test(extname(path))), undefined, false);
    }
    return collector.lacking ? "partial_success" : "succeeded";
  },
});
