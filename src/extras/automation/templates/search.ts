import * as v from "valibot";
import { Text } from "../../../dispatch/tool.ts";
import { Extract, extract } from "./extract.ts";
import { firstShown, Locator, targetOf } from "./locators.ts";
import { ANYTHING, arrive, Condition, Steps, Tolerated, waitArguments } from "./steps.ts";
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
    tolerateRequests: Tolerated,
    extract: Extract,
  },
  example: { startUrl: "https://example.com/", query: "kettle", searchField: { mode: "semantic", query: "Search" } },
  steps: ({ openResult }) => openResult ? 4 : 3,
  async work({ startUrl, query, searchField, waitForResults, openResult, ...inputs }, driver) {
    const { run, ask } = driver;
    const steps = new Steps(driver, inputs.tolerateRequests);
    run.setResult({ success: false, query, resultOpened: false });
    await steps.open(startUrl);
    await steps.fill(searchField, query);
    // "No results" is an answer.
    const tolerates = { ...ANYTHING, requests: [] };
    await steps.submit(inputs.submit, {}, { tolerates, finish: arrive, patienceMs: waitForResults?.timeoutMs });
    if (waitForResults) await steps.perform({ tool: "browser_wait", args: waitArguments(waitForResults), tolerates });
    run.advance("searched");
    if (openResult) {
      // A selector for results matches them all, and the first is the one meant.
      const first = openResult.selector ? await firstShown(ask, openResult.selector, true) : undefined;
      const args = first ? { ref: first.ref } : await targetOf(ask, openResult, "control");
      await steps.perform({ tool: "browser_click", args, tolerates: ANYTHING, finish: arrive });
      run.advance("opened the result");
    }
    const { page: finalPage, data } = await extract(ask, inputs.extract);
    run.setResult({ success: true, finalPage, query, resultOpened: openResult !== undefined, ...data });
    run.advance("read the page");
    return "succeeded";
  },
});
