import { createHash } from "node:crypto";
import * as v from "valibot";
import type { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { ElementInfo } from "../../snapshot/line.ts";
import { shortUrl } from "../../base/text.ts";
import { integer, Text } from "../../dispatch/tool.ts";
import { type Ask, Extract, extract, UNREAD } from "./extract.ts";
import { checkStatus, click, Condition, Locator, open, submit, targetOf, until } from "./steps.ts";
import { template } from "./template.ts";

// The templates that follow a site's search and its pager.

export const searchExtract = template({
  id: "search_extract",
  description: "Use a site's search, open one result if asked, and read the page.",
  inputs: {
    startUrl: Text,
    query: Text,
    searchField: Locator,
    submit: v.optional(Locator),
    waitForResults: v.optional(Condition),
    openResult: v.optional(Locator),
    extract: Extract,
  },
  example: { startUrl: "https://example.com/", query: "kettle", searchField: { mode: "semantic", query: "Search" } },
  steps: ({ openResult }) => openResult ? 4 : 3,
  async work({ startUrl, query, searchField, openResult, ...inputs }, driver) {
    const { run } = driver;
    const ask: Ask = driver.call.bind(driver);
    run.setResult({ success: false, query, resultOpened: false });
    await open(ask, startUrl);
    run.advance(`opened ${shortUrl(startUrl, 150)}`);
    const field = await targetOf(ask, searchField, "field");
    await ask("browser_fill", { ...field, text: query, ...UNREAD });
    checkStatus(await submit(ask, inputs.submit, {}));
    await until(ask, inputs.waitForResults);
    run.advance("searched");
    if (openResult) {
      // A selector for results matches them all, and the first is the one meant.
      const first = openResult.selector ? await firstShown(ask, openResult.selector, true) : undefined;
      checkStatus(await click(ask, first ? { ref: first.ref } : await targetOf(ask, openResult, "control")));
      run.advance("opened the result");
    }
    const { page: finalPage, data } = await extract(ask, inputs.extract);
    run.setResult({ success: true, finalPage, query, resultOpened: openResult !== undefined, ...data });
    run.advance("read the page");
    return "succeeded";
  },
});

async function firstShown(ask: Ask, selector: string, waits: boolean): Promise<ElementInfo | undefined> {
  if (waits) await ask("browser_wait", { selector, timeout_ms: LIMITS.reachTimeoutMs, ...UNREAD });
  const { elements } = await ask("browser_query", { selector, max_chars: 100_000 });
  return (elements as ElementInfo[]).find(({ states }) => !states.includes("hidden"));
}

/** Goes to the next page. False if there is no way on. */
async function turnPage(ask: Ask, next: Locator): Promise<boolean> {
  try {
    const target = next.selector
      ? await firstShown(ask, next.selector, false)
      : await targetOf(ask, next, "control", 0);
    if (!target || !("ref" in target)) return false;
    const [element] = (await ask("browser_query", { ref: target.ref })).elements as ElementInfo[];
    if (element?.states.includes("disabled")) return false;
    checkStatus(await click(ask, { ref: target.ref }));
    return true;
  } catch (error) {
    if ((error as Failure).code === "ELEMENT_NOT_FOUND") return false;
    throw error;
  }
}

export const paginatedExtract = template({
  id: "paginated_extract",
  description: "Read a page, go to the next, and so on until there is none, one repeats, or maxPages.",
  inputs: {
    startUrl: Text,
    pagination: v.strictObject({ next: Locator, maxPages: integer(1, 50), waitFor: v.optional(Condition) }),
    extract: Extract,
  },
  example: { startUrl: "https://example.com/list", pagination: { next: { selector: "a[rel=next]" }, maxPages: 5 } },
  steps: ({ pagination }) => pagination.maxPages,
  async work({ startUrl, pagination: { next, maxPages, waitFor }, extract: wanted }, driver) {
    const { run } = driver;
    const ask: Ask = driver.call.bind(driver);
    const seen = new Set<string>();
    const save = (stoppedReason?: string): "succeeded" => {
      const summary = { totalPages: seen.size, extractedPages: seen.size };
      run.setResult({ success: stoppedReason !== undefined, summary, stoppedReason }, "pages");
      if (stoppedReason) run.update({ progress: { doneSteps: seen.size, totalSteps: seen.size } });
      return "succeeded";
    };
    save();
    await open(ask, startUrl);
    for (;;) {
      // By its words, as a pager drawn by script keeps the address, and one that has run out changes only that.
      const { text } = await ask("browser_read", { format: "text", max_chars: LIMITS.maxChars });
      const digest = createHash("sha256").update(text).digest("hex");
      if (seen.has(digest)) return save("repeated_page");
      const { page, data } = await extract(ask, wanted);
      run.addItem(seen.size, { pageNumber: seen.add(digest).size, page, ...data });
      save();
      run.advance(`read ${shortUrl(page.url, 150)}`);
      if (seen.size === maxPages) return save("max_pages");
      if (!await turnPage(ask, next)) return save("next_unavailable");
      await until(ask, waitFor);
    }
  },
});
