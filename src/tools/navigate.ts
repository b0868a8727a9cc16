import * as v from "valibot";
import { Failure, invalid } from "../base/errors.ts";
import type { Done } from "../page/act/action.ts";
import { resolveAddress } from "../page/address.ts";
import { usable } from "../page/attempt.ts";
import { awaitConditions } from "../page/act/conditions.ts";
import { isEmptyAnswer, STILL_LOADING } from "../page/act/settler.ts";
import { shortUrl } from "../base/text.ts";
import { act, ActionResult, navigationFailed } from "../dispatch/action_result.ts";
import { optional, type TabCall, Text, tool } from "../dispatch/tool.ts";

/** How long Chrome may take to start a navigation that it has accepted. */
const START_MS = 1000;
/** Chrome's errors for what are still answers: an error status with no body, and a demand to log in. */
const ANSWERS = new Set(["net::ERR_HTTP_RESPONSE_CODE_FAILURE", "net::ERR_INVALID_AUTH_CREDENTIALS"]);

async function started({ tab, deadline }: TabCall, send: () => Promise<unknown>): Promise<void> {
  const { frames, navigation, session } = tab.page;
  const { serial } = navigation;
  let moved = false;
  using _ = session.on("Page.navigatedWithinDocument", () => (moved = true, frames.changed.emit()));
  await send();
  await deadline.attempt(START_MS, (brief) => frames.changed.until(() => moved || navigation.serial > serial, brief));
}

async function open(call: TabCall, url: string): Promise<Done> {
  const { tab: { page, around: { downloads } }, deadline } = call;
  const [from, downloadsBefore] = [page.frames.main.doc, downloads.history.last];
  let summary = "navigated";
  let empty: number | undefined;
  using _ = page.network.answered.on((request) => {
    if (request.frameId === page.frames.main.id && isEmptyAnswer(request)) empty = request.status;
  });
  call.outcome = "unknown";
  await started(call, async () => {
    const { errorText, isDownload } = await page.session.send("Page.navigate", { url }, deadline);
    if (isDownload) {
      summary = "the address is a download, so the page has stayed";
      const begun = (): boolean => downloads.history.last > downloadsBefore;
      return await deadline.attempt(START_MS, (brief) => downloads.changed.until(begun, brief));
    }
    if (!errorText || ANSWERS.has(errorText)) return;
    const ended = (): boolean =>
      errorText === "net::ERR_ABORTED" ? !page.navigation.of(page.frames.main) : !from.current;
    await deadline.attempt(START_MS, (brief) => page.frames.changed.until(ended, brief));
    if (!empty) throw Object.assign(navigationFailed(url, errorText), { outcome: "not_done" });
    throw new Failure("NAVIGATION_FAILED", {
      message: `Cannot show ${shortUrl(url, 150)}: the server answered HTTP ${empty}, which has no content`,
      hint: "The request was made, and the tab still shows the page that it had",
      outcome: "done",
      details: { url, status: empty },
    });
  });
  call.outcome = "done";
  return { summary };
}

async function travel(call: TabCall, action: "back" | "forward" | "reload"): Promise<Done> {
  const { tab: { page: { session } }, deadline } = call;
  const { currentIndex, entries } = await session.send("Page.getNavigationHistory", {}, deadline);
  const index = currentIndex + { back: -1, forward: 1, reload: 0 }[action];
  const entry = entries[index];
  // Every tab starts on an empty page, which nobody means to go back to.
  if (!entry || (action === "back" && index === 0 && entry.url === "about:blank")) {
    throw new Failure("NAVIGATION_FAILED", {
      message: `Cannot go ${action}: the tab has no such page`,
      hint: "Give a url",
    });
  }
  call.outcome = "unknown";
  await started(
    call,
    () =>
      action === "reload"
        ? session.send("Page.reload", {}, deadline)
        : session.send("Page.navigateToHistoryEntry", { entryId: entry.id }, deadline),
  );
  call.outcome = "done";
  return { summary: action === "reload" ? "reloaded" : `went ${action}` };
}

export const navigate = tool({
  name: "browser_navigate",
  group: "core",
  summary:
    "Open a URL, or go back, forward or reload. Answers with the page's snapshot. An unknown tab name opens a tab.",
  effect: "act",
  needs: "fresh",
  shared: ["wait"],
  input: {
    url: v.optional(Text),
    action: v.optional(v.picklist(["back", "forward", "reload"])),
    wait_until: optional(
      v.picklist(["load", "domcontentloaded", "networkidle", "stable"]),
      "Omitted: until the page has settled",
    ),
  },
  output: {
    ...ActionResult,
    url: v.string(),
    title: v.string(),
    status: v.optional(v.number()),
    partial: v.boolean(),
    refs: v.optional(v.array(v.string())),
  },
  check({ url, action }, config) {
    if ((url === undefined) === (action === undefined)) {
      throw invalid("Cannot tell where to go", "Give either url or action");
    }
    if (url) resolveAddress(url, config);
  },
  async run(args, call) {
    const { tab, deadline } = call;
    const { url, action, wait_until: load } = args;
    const address = url ? resolveAddress(url, call.config) : action === "reload" ? tab.replacedUrl : undefined;
    tab.replacedUrl = undefined;
    if (address?.startsWith("file:")) await call.session.routes.holdFiles(call.config, deadline);
    let late = false;
    const early = load === "domcontentloaded" && !args.wait ? { wait: "none" } as const : {};
    const result = await act(call, { ...args, ...early }, action ?? "navigate", async () => {
      const done = await (address ? open(call, address) : travel(call, action ?? "reload"));
      if (!load) return done;
      await tab.page.frames.changed.until(() => !tab.page.navigation.of(tab.page.frames.main), deadline);
      using sooner = deadline.within(usable(deadline, 1500));
      await awaitConditions({ ...call, deadline: sooner }, { load }).catch((error) => {
        if (!sooner.expired && (error as Failure).code !== "TIMEOUT") throw error;
        late = true;
      });
      return late ? { summary: `${done.summary}, but the page has not reached ${load}` } : done;
    }, { start: "leaving", shows: "view" });
    const partial = late || result.pending?.includes(STILL_LOADING) === true || result.dialog !== undefined;
    return { ...result, ...result.after, status: tab.page.navigation.status, partial };
  },
});
