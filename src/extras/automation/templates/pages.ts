import * as v from "valibot";
import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { shortUrl } from "../../../base/text.ts";
import { toFailure } from "../../../dispatch/failures.ts";
import { integer, Text } from "../../../dispatch/tool.ts";
import { awaitContent } from "../../../page/gaps.ts";
import type { Fields } from "../runs/folder.ts";
import type { RunStatus } from "../../../tools/automation/run_record.ts";
import type { Ask, Driver } from "../runs/driver.ts";
import { Extract, extract, type Extracted } from "./extract.ts";
import { type LookInTab, PASSING, Readers } from "./readers.ts";
import { open, stepFailed } from "./steps.ts";
import { template } from "./template.ts";

// The templates that read many pages.

const urls = (most: number): v.GenericSchema<string[]> => v.pipe(v.array(Text), v.minLength(1), v.maxLength(most));
const Concurrency = v.optional(integer(1, 5), 3);

async function visit(
  ask: Ask,
  look: LookInTab,
  url: string,
  wanted: Extract,
): Promise<Extracted & { partial?: string }> {
  // Going to a fragment of the page that is open would not load it again.
  if (url.includes("#")) await open(ask, "about:blank");
  const { downloads } = await open(ask, url);
  if (downloads) throw stepFailed(`Cannot read ${shortUrl(url, 150)}: it is a download`, "Use browser_download");
  const gap = await look(({ tab, deadline }) => awaitContent(tab, deadline));
  return { ...await extract(ask, wanted), partial: gap?.reason };
}

interface Reading {
  urls: string[];
  concurrency: number;
  extract: Extract;
}

/** Reads each page into an item, a few at once. One that fails is an item too. */
async function readAll(
  driver: Driver,
  { urls, concurrency, extract: wanted }: Reading,
  itemOf: (page: Extracted, index: number) => Fields,
): Promise<RunStatus> {
  const { run } = driver;
  // The places of the pages that no lane has taken, the next one last.
  const left = [...urls.keys()].reverse();
  const retried = new Set<number>();
  let [succeeded, whole] = [0, 0];
  async function readNext(ask: Ask, look: LookInTab): Promise<void> {
    const index = left.pop();
    if (index === undefined) return;
    const url = urls[index] as string;
    const page = await visit(ask, look, url, wanted).catch((error) => toFailure(error));
    run.stop.check();
    const success = !(page instanceof Failure);
    if (success) {
      succeeded++;
      if (page.partial === undefined) whole++;
      run.addItem(index, { url, success, partial: page.partial, ...itemOf(page, index) });
    } else if (PASSING.has(page.code) && !retried.has(index)) {
      retried.add(index);
      return void left.push(index);
    } else run.addItem(index, { url, success, error: page.message, errorCode: page.code });
    run.advance(`${success ? "read" : "could not read"} ${shortUrl(url, 150)}`, { index, success });
  }
  const reading = { isOver: () => left.length === 0, reader: () => ({ skim: {}, readNext }) };
  await new Readers(driver, reading).run(Math.min(concurrency, urls.length));
  if (succeeded === 0) throw stepFailed("Cannot read any of the pages", "Each item of the result says why");
  return whole === urls.length ? "succeeded" : "partial_success";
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
    return await readAll(driver, inputs, ({ page, elementCount, sections, data }) => {
      const { url: finalUrl, title, type: pageType } = page;
      return { finalUrl, title, pageType, elementCount, contentSections: sections.length, ...data };
    });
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
    const status = await readAll(driver, reading, ({ page: { title }, elementCount, sections }, index) => {
      const topSections = sections.slice(0, compare.topSections).map(({ text }) => text);
      return (pages[index] = [inputs.urls[index] as string, { title, elementCount, topSections }])[1];
    });
    const diffs = compare.fields.flatMap((field) =>
      differences(field, pages.filter(Boolean), compare.numericTolerance)
    );
    driver.run.setResult({ summary, diffs }, "snapshots");
    return status;
  },
});
