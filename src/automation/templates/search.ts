import * as v from "valibot";
import { LIMITS } from "../../base/limits.ts";
import { shortUrl } from "../../base/text.ts";
import { Text } from "../../dispatch/tool.ts";
import type { ElementInfo } from "../../snapshot/line.ts";
import { type Ask, Extract, extract, UNREAD } from "./extract.ts";
import { checkStatus, click, Condition, Locator, open, submit, targetOf, until } from "./steps.ts";
import { template } from "./template.ts";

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

export async function firstShown(ask: Ask, selector: string, waits: boolean): Promise<ElementInfo | undefined> {
  if (waits) await ask("browser_wait", { selector, timeout_ms: LIMITS.reachTimeoutMs, ...UNREAD });
  const { elements } = await ask("browser_query", { selector, max_chars: 100_000 });
  return (elements as ElementInfo[]).find(({ states }) => !states.includes("hidden"));
}
