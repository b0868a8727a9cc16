import * as v from "valibot";
import { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { Failure } from "../../errors.ts";
import { LIMITS } from "../../limits.ts";
import { shortUrl } from "../../snapshot/text.ts";
import { integer, Text } from "../../tools/tool.ts";
import type { Driver } from "../runs/driver.ts";
import type { Fields } from "../runs/folder.ts";
import type { RunStatus } from "../runs/record.ts";
import { type Ask, Extract, extract, type Extracted } from "./extract.ts";
import { open, stepFailed } from "./steps.ts";
import { template } from "./template.ts";

// The templates that read many pages.

const urls = (most: number): v.GenericSchema<string[]> => v.pipe(v.array(Text), v.minLength(1), v.maxLength(most));
const Concurrency = v.optional(integer(1, 5), 3);
/** Faults that are not the page's answer, and so are worth one more try. */
const PASSING = new Set(["TIMEOUT", "NAVIGATION_TIMEOUT", "PAGE_CRASHED", "BROWSER_FAILED", "TAB_NOT_FOUND"]);
const TIDY_MS = 2000;

async function visit(ask: Ask, url: string, wanted: Extract): Promise<Extracted> {
  // Going to a fragment of the page that is open would not load it again.
  if (url.includes("#")) await open(ask, "about:blank");
  const { downloads } = await open(ask, url);
  if (downloads) throw stepFailed(`Cannot read ${shortUrl(url, 150)}: it is a download`, "Use browser_download");
  return await extract(ask, wanted);
}

/** Reads each page into an item, in a few tabs at once. One that fails is an item too. */
async function readAll(
  driver: Driver,
  { urls, concurrency, extract: wanted }: { urls: string[]; concurrency: number; extract: Extract },
  itemOf: (page: Extracted, index: number) => Fields,
): Promise<number> {
  const { run } = driver;
  const queue = urls.entries();
  let succeeded = 0;
  async function work(lane: Driver, tab: string): Promise<void> {
    const ask: Ask = (tool, args) => lane.call(tool, { ...args, tab });
    for (const [index, url] of queue) {
      const page = await visit(ask, url, wanted)
        .catch((failure: Failure) => PASSING.has(failure.code) ? visit(ask, url, wanted) : Promise.reject(failure))
        .catch((failure: Failure) => failure);
      run.stop.check();
      if (page instanceof Failure && /^(BROWSER_NOT_FOUND|SESSION_|PROFILE_)/.test(page.code)) throw page;
      const item = page instanceof Failure
        ? { success: false, error: page.message, errorCode: page.code }
        : { success: true, ...itemOf(page, index) };
      if (item.success) succeeded++;
      run.addItem(index, { url, ...item });
      run.advance(`${item.success ? "read" : "could not read"} ${shortUrl(url, 150)}`, {
        index,
        success: item.success,
      });
    }
  }
  const lanes = Array.from({ length: Math.min(concurrency, urls.length) }, async (_, number) => {
    const tab = `${run.record.runId} ${number + 1}`;
    try {
      await work(driver, tab);
    } finally {
      await Deadline.run(TIDY_MS, (own) => driver.call("browser_tabs", { action: "close", tab }, own)).catch(ignore);
    }
  });
  // Every lane must have stopped writing before the run ends.
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
  return succeeded;
}

function statusOf(succeeded: number, total: number): RunStatus {
  if (succeeded > 0) return succeeded === total ? "succeeded" : "partial_success";
  throw stepFailed("Cannot read any of the pages", "Each item of the result says why");
}

export const batchExtractPages = template({
  id: "batch_extract_pages",
  description: "Read many pages, a few at a time. One that fails does not fail the others.",
  inputs: { urls: urls(LIMITS.batchUrls), concurrency: Concurrency, extract: Extract },
  example: { urls: ["https://example.com/a", "https://example.com/b"] },
  steps: ({ urls }) => urls.length,
  long: ({ urls }) => urls.length > 10,
  async work(inputs, driver) {
    const total = inputs.urls.length;
    driver.run.setResult({ summary: { total } }, "items");
    const succeeded = await readAll(driver, inputs, ({ page, elementCount, sections, data }) => {
      const { url: finalUrl, title, type: pageType } = page;
      return { finalUrl, title, pageType, elementCount, contentSections: sections.length, ...data };
    });
    return statusOf(succeeded, total);
  },
});

const COMPARED = ["title", "elementCount", "topSections"] as const;
type Compared = { title: string; elementCount: number; topSections: string[] };

function differences(field: keyof Compared, pages: [url: string, Compared][], tolerance: number): Fields[] {
  const values = pages.map(([, page]) => page[field]);
  const head = { field, same: false, values: Object.fromEntries(pages.map(([url, page]) => [url, page[field]])) };
  if (field === "title") return new Set(values).size > 1 ? [head] : [];
  if (field === "elementCount") {
    const delta = Math.max(...values as number[]) - Math.min(...values as number[]);
    return delta > tolerance ? [{ ...head, delta }] : [];
  }
  const lists = values as string[][];
  const changedPositions = Array.from({ length: Math.max(0, ...lists.map(({ length }) => length)) }, (_, at) => at + 1)
    .filter((position) => new Set(lists.map((list) => list[position - 1])).size > 1);
  return changedPositions.length > 0 ? [{ ...head, changedPositions }] : [];
}

export const multiTabCompare = template({
  id: "multi_tab_compare",
  description: "Read up to 10 pages, and say where their titles, numbers of controls and most prominent blocks differ.",
  inputs: {
    urls: urls(10),
    concurrency: Concurrency,
    extract: Extract,
    compare: v.optional(
      v.strictObject({
        fields: v.optional(v.array(v.picklist(COMPARED)), [...COMPARED]),
        topSections: v.optional(integer(1, 20), 3),
        numericTolerance: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
      }),
      {},
    ),
  },
  example: { urls: ["https://example.com/old", "https://example.com/new"] },
  steps: ({ urls }) => urls.length,
  async work({ compare, ...inputs }, driver) {
    const summary = { total: inputs.urls.length };
    const pages: [string, Compared][] = [];
    driver.run.setResult({ summary, diffs: [] }, "snapshots");
    const reading = { ...inputs, extract: { ...inputs.extract, pageInfo: false, content: false } };
    const succeeded = await readAll(driver, reading, ({ page: { title }, elementCount, sections }, index) => {
      const topSections = sections.slice(0, compare.topSections).map(({ text }) => text);
      return (pages[index] = [inputs.urls[index] as string, { title, elementCount, topSections }])[1];
    });
    const diffs = compare.fields.flatMap((field) =>
      differences(field, pages.filter(Boolean), compare.numericTolerance)
    );
    driver.run.setResult({ summary, diffs }, "snapshots");
    return statusOf(succeeded, summary.total);
  },
});
