import { ignore } from "../../../cdp/errors.ts";
import { goTo, goToEntry, historyEntry, reload, START_MS } from "../../../cdp/travel.ts";
import { World } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { shortUrl } from "../../base/text.ts";
import type { Action, Done } from "./action.ts";
import { isEmptyAnswer } from "./settler.ts";

export function navigationFailed(url: string, error = "the browser showed an error page"): Failure {
  return new Failure("NAVIGATION_FAILED", {
    message: `Cannot load ${shortUrl(url, 150)}: ${error}`,
    hint: "Check the address and that its server is up",
    details: { url, error },
  });
}

/** Sends a navigation right behind the mark on the page that it leaves, without waiting for that. */
async function leave<T>(action: Action, send: () => Promise<T>): Promise<T> {
  const { doc } = action.tab;
  const marked = action.mark(doc).catch(ignore);
  await World.of(doc).sent();
  const result = await action.input(send);
  if (doc.current && !action.tab.page.navigation.of(doc.frame)) await marked;
  return result;
}

export async function open(action: Action, url: string): Promise<Done> {
  const { tab: { page, around: { downloads } }, deadline } = action;
  const downloadsBefore = downloads.history.last;
  let empty: number | undefined;
  using _ = page.network.answered.on((request) => {
    if (request.frameId === page.frames.main.id && isEmptyAnswer(request)) empty = request.status;
  });
  const instead = await leave(action, () => goTo(page, url, deadline));
  if (!instead) return { summary: "navigated" };
  if (instead === "download") {
    await deadline.attempt(
      START_MS,
      (brief) => downloads.changed.until(() => downloads.history.last > downloadsBefore, brief),
    );
    return { summary: "the address is a download, so the page has stayed" };
  }
  if (!empty) throw Object.assign(navigationFailed(url, instead.error), { outcome: "not_done" });
  throw new Failure("NAVIGATION_FAILED", {
    message: `Cannot show ${shortUrl(url, 150)}: the server answered HTTP ${empty}, which has no content`,
    hint: "The request was made, and the tab still shows the page that it had",
    details: { url, status: empty },
  });
}

export async function travel(action: Action, way: "back" | "forward" | "reload"): Promise<Done> {
  const { tab: { page }, deadline } = action;
  if (way === "reload") {
    await leave(action, () => reload(page, deadline));
    return { summary: "reloaded" };
  }
  const entry = await historyEntry(page, way === "back" ? -1 : 1, deadline);
  if (!entry) {
    throw new Failure("NAVIGATION_FAILED", {
      message: `Cannot go ${way}: the tab has no such page`,
      hint: "Give a url",
    });
  }
  await leave(action, () => goToEntry(page, entry.id, deadline));
  return { summary: `went ${way}` };
}
