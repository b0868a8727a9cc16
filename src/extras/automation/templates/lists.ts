import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import * as v from "valibot";
import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { shortUrl } from "../../../base/text.ts";
import { integer, Text } from "../../../dispatch/tool.ts";
import { csvLine } from "../../../page/content/records/sheet.ts";
import type { Config } from "../../../policy/config.ts";
import { allowedPath, writeAtomically } from "../../../policy/paths.ts";
import type { ElementInfo } from "../../../snapshot/line.ts";
import type { Result } from "../runs/folder.ts";
import type { Ask } from "../runs/driver.ts";
import { Extract, extract, UNREAD } from "./extract.ts";
import { ListWatch, type Turn } from "./list_watch.ts";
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

function* linesOf(result: Result, isCsv: boolean): Generator<string> {
  const rows = (): IteratorObject<Row> => result.items().flatMap((page) => page.rows as Row[] ?? []);
  const columns = isCsv ? [...new Set(rows().flatMap(Object.keys))] : [];
  if (columns.length > 0) yield `${csvLine(columns)}\r\n`;
  for (const row of rows()) {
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
    const { run, ask } = driver;
    const seen = new Set<string>();
    const watch = new ListWatch(driver);
    const collector: RowCollector = new RowCollector(
      (tool, args) => driver.call(tool, args, undefined, { quiet: true, listMemory: collector.memory }),
      watch,
      list,
      maxPages,
    );
    const path = out && newFile(driver.client.config, out);
    let omitted: string | undefined;
    const save = (stoppedReason?: string): void => {
      const summary = { totalPages: seen.size, extractedPages: seen.size, rows: collector.count };
      const lacking = watch.lacking ?? collector.lacking ?? omitted;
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
    let digest = "";
    async function hasMore(): Promise<boolean> {
      // By its words, as a pager drawn by script keeps the address, and one that has run out changes only that.
      const { text } = await ask("browser_read", { format: "text", max_chars: LIMITS.maxChars });
      digest = createHash("sha256").update(text).digest("hex");
      const hasRows = await collector.look();
      return !seen.has(digest) && (hasRows || (seen.size > 0 && collector.count === 0));
    }
    async function start(): Promise<boolean> {
      await open(ask, startUrl);
      if (waitFor && !next) await ask("browser_wait", waitArguments(waitFor));
      return true;
    }
    function turnBy(next: Locator, first: string): Turn["ask"] {
      const { doc } = watch.tab;
      return async (isAgain) => {
        const hasLeft = isAgain && watch.tab.doc !== doc;
        const ref = isAgain && !hasLeft ? await nextOf(ask, next) : first;
        if (!ref) return false;
        const [tool, args] = hasLeft ? ["browser_navigate", { action: "reload" }] : ["browser_click", { ref }];
        await arrive(await ask(tool, { ...args, ...UNREAD }), ask);
        if (waitFor) await ask("browser_wait", waitArguments(waitFor));
        return true;
      };
    }
    async function readAll(): Promise<string> {
      let rowless: number | undefined;
      for (let turn: Turn = { ask: start, hasMore, vacancy: "some" };;) {
        await watch.take(turn);
        if (watch.isStuck) return "load_failed";
        if (seen.has(digest)) return "repeated_page";
        const { page, data } = await extract(ask, wanted);
        const rows = await collector.take(!next);
        if (!rows && list) throw collector.absence;
        if (rows?.length && rowless) watch.lacking ??= `Page ${rowless} had no new rows, though a later one has`;
        if (!rows?.length && collector.count > 0) rowless ??= seen.size + 1;
        if (!rows && data.content?.truncated) omitted = "Some pages have more text than extract.maxContentLength";
        run.addItem(seen.size, { pageNumber: seen.add(digest).size, page, rows, ...data });
        save();
        run.advance(`read ${shortUrl(page.url, 150)}`);
        if (watch.isStuck) return "load_failed";
        if (!next) return collector.isCut ? "max_pages" : "end_of_list";
        if (seen.size === maxPages) {
          if (await nextOf(ask, next).catch(() => true)) omitted = "There are more pages than maxPages";
          return "max_pages";
        }
        const ref = await nextOf(ask, next);
        if (!ref) return await watch.noteRows(true).then(() => "next_unavailable");
        turn = { ask: turnBy(next, ref), hasMore, vacancy: "all" };
      }
    }
    save();
    try {
      save(await readAll());
    } catch (error) {
      omitted = (error as Error).message;
      save();
      throw error;
    } finally {
      if (path && seen.size > 0) {
        await writeAtomically(path, linesOf(run.folder.result() as Result, /\.csv$/i.test(path)), undefined, false);
      }
    }
    return watch.lacking ?? collector.lacking ? "partial_success" : "succeeded";
  },
});
