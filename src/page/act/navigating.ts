import { ignore } from "../../../cdp/errors.ts";
import { goTo, goToEntry, historyEntry, reload, START_MS } from "../../../cdp/travel.ts";
import { World } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { shortUrl } from "../../base/text.ts";
import { explainLoad } from "../load_errors.ts";
import { inCommit } from "../remote.ts";
import { isEmptyAnswer } from "../requests.ts";
import type { Tab } from "../tab.ts";
import type { Action, Done } from "./action.ts";

export function navigationFailed(url: string, error = "the browser showed an error page"): Failure {
  const { words, hint } = explainLoad(error, url);
  return new Failure("NAVIGATION_FAILED", {
    message: `Cannot load ${shortUrl(url, 150)}: ${words}`,
    hint,
    details: { url, error },
  });
}

/** Sends a navigation right behind the mark on the page that it leaves, without waiting for that. */
async function leave<T>(action: Action, send: () => Promise<T>): Promise<T> {
  const { doc } = action.tab;
  const marked = Promise.all([action.mark(doc), inCommit(doc, action.deadline).leave()]).catch(ignore);
  await World.of(doc).sent();
  const result = await action.input(send);
  if (doc.current && !action.tab.page.navigation.of(doc.frame)) await marked;
  return result;
}

export async function open(action: Action, url: string): Promise<Done> {
  const { tab: { page, around: { downloads } }, deadline } = action;
  const downloadsBefore = downloads.history.last;
  let isPdf = false;
  let empty: number | undefined;
  using _ = page.network.answered.on((request) => {
    if (request.frameId !== page.frames.main.id) return;
    if (isEmptyAnswer(request)) empty = request.status;
    if (request.type === "Document") isPdf = request.mimeType === "application/pdf";
  });
  action.tab.untrusted = undefined;
  const instead = await leave(action, () => goTo(page, url, deadline));
  if (!instead) return { summary: isPdf ? "navigated to a PDF, whose text browser_read gives" : "navigated" };
  if (instead === "download") {
    await deadline.attempt(
      START_MS,
      (brief) => downloads.changed.until(() => downloads.history.last > downloadsBefore, brief),
    );
    const download = downloads.history.after(downloadsBefore).find(({ targetId }) => targetId === page.targetId);
    const summary = "the address is a download, so the page has stayed";
    if (!download || !(isPdf || /\.pdf$/i.test(download.filename))) return { summary };
    action.tab.download = download;
    return { summary: `${summary}; browser_read gives the PDF's text` };
  }
  const failed = action.tab.untrusted as Tab["untrusted"] ?? { url, error: instead.error };
  if (!empty) {
    action.ledger.heldBack();
    throw navigationFailed(failed.url, failed.error);
  }
  throw new Failure("NAVIGATION_FAILED", {
    message: `Cannot show ${shortUrl(url, 150)}: the server answered HTTP ${empty}, which has no content`,
    hint: "The request was made, and the tab still shows the page that it had",
    details: { url, status: empty },
  });
}

function wouldResubmit(way: string, url: string): Failure {
  return new Failure("NAVIGATION_FAILED", {
    message: `Cannot ${way === "reload" ? way : `go ${way}`}: ${
      shortUrl(url, 150)
    } is the answer to a form, which would be sent again`,
    hint: "Give resubmit: true to send it again, or open a url",
    details: { url, resubmit: true },
  });
}

export async function travel(action: Action, way: "back" | "forward" | "reload", resubmit: boolean): Promise<Done> {
  const { tab: { page, url }, deadline } = action;
  if (way === "reload") {
    const posted = page.posts.isPosted;
    if (posted && !resubmit) throw wouldResubmit(way, url);
    await leave(action, () => reload(page, deadline));
    return { summary: posted ? "reloaded, and sent the form again" : "reloaded" };
  }
  const entry = await historyEntry(page, way === "back" ? -1 : 1, deadline);
  if (!entry) {
    throw new Failure("NAVIGATION_FAILED", {
      message: `Cannot go ${way}: the tab has no such page`,
      hint: "Give a url",
    });
  }
  const posted = await page.posts.has(entry) && !page.posts.isShown(entry);
  if (posted && !resubmit) throw wouldResubmit(way, entry.url);
  await leave(action, () => goToEntry(page, entry.id, deadline));
  if (!posted) return { summary: `went ${way}` };
  const { main } = page.frames;
  // An error page cannot be reloaded until it has loaded.
  await page.frames.changed.until(
    () => !page.navigation.of(main) && (!main.unreachableUrl || main.doc.reached.has("load")),
    deadline,
  );
  // Chrome looks in its cache, and shows an error page if the answer is not there.
  if (main.unreachableUrl) await action.input(() => reload(page, deadline));
  return { summary: `went ${way}` };
}
