import * as v from "valibot";
import { isFault } from "../../../cdp/errors.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { Paged } from "../../base/paging.ts";
import { plural, shortUrl } from "../../base/text.ts";
import { listReply, optional, sessionTool, type TabCall, Text, tool } from "../../dispatch/tool.ts";
import { resolveAddress } from "../../page/address.ts";
import { describeDownload, type Download } from "../../page/downloads.ts";
import { frameOf, hasTarget } from "../../page/refs/target.ts";
import { inSave } from "../../page/remote.ts";
import { afterEarlierCalls, droppedNote } from "./common.ts";

/** How long a download may take to start, unless the caller has set a deadline. */
const START_MS = 10_000;

const Listed = v.object({
  id: v.string(),
  url: v.string(),
  filename: v.string(),
  state: v.picklist(["running", "completed", "failed"]),
  bytes: v.number(),
  targetId: v.string(),
  path: v.optional(v.string()),
  artifactId: v.optional(v.string()),
  error: v.optional(v.string()),
});

/** Fetches a URL as the tab would, with its cookies and routes, and leaves the page where it is. */
async function startFromUrl(address: string, frameId: string | undefined, call: TabCall): Promise<void> {
  const { tab, session, deadline } = call;
  const frame = frameOf(tab, frameId);
  const url = URL.parse(address) ?? URL.parse(address, frame.url);
  if (!url || !/^(https?|blob|data):$/.test(url.protocol)) {
    throw invalid(`Cannot download ${shortUrl(address, 120)}`, "Give an http, https, blob or data URL");
  }
  resolveAddress(url.href, call.config);
  call.ledger.record("unknown");
  if (!url.protocol.startsWith("http")) return await inSave(frame.doc, deadline).link(url.href);
  // With a fragment, the page's own address would only scroll.
  url.hash = "";
  using saving = await session.routes.save(tab, deadline);
  const referrer = /^https?:/.test(frame.url) ? frame.url : undefined;
  const params = { url: url.href, referrer, referrerPolicy: "strictOriginWhenCrossOrigin" } as const;
  const { isDownload, errorText } = await tab.page.session.send("Page.navigate", params, deadline).catch((error) => {
    // A navigation that went on unwatched would replace the page.
    if (!tab.dialogs.pending) tab.page.session.post("Page.stopLoading", {});
    throw error;
  });
  if (isDownload) return;
  const message = `Cannot download ${shortUrl(url.href, 120)}: ${saving.refusal ?? errorText ?? "it opened as a page"}`;
  throw new Failure("NAVIGATION_FAILED", { message, hint: "Check the address", outcome: "not_done" });
}

export const download = tool({
  name: "browser_download",
  group: "inspect",
  summary: "Click a target or fetch a URL, and wait until the file has been saved.",
  effect: "write",
  shared: ["target"],
  input: { url: optional(Text, "Saved whatever its type, with the session's cookies. May be relative to the page") },
  output: Listed.entries,
  async run(args, call) {
    const { url, ref, selector, by, row, frame_id, timeout_ms } = args;
    const { tab, session, deadline } = call;
    const { downloads } = session;
    if (hasTarget(args) === (url !== undefined)) {
      throw invalid("Cannot download without either a target or url", "Give one of them");
    }
    const before = downloads.history.last;
    tab.ask();
    if (url !== undefined) await startFromUrl(url, frame_id, call);
    else await call.step("browser_click", { ref, selector, by, row, frame_id, tab: tab.targetId }, { quiet: true });
    call.ledger.record("done");

    const ours = ({ targetId }: Download): boolean =>
      targetId === tab.targetId || session.tabs.find(targetId)?.opener === tab;
    const started = (): Download | undefined => downloads.history.after(before).find(ours);
    try {
      using starting = deadline.within(timeout_ms ?? START_MS);
      const file = await downloads.changed.until(started, starting);
      await downloads.changed.until(() => file.state !== "running", deadline);
      const text = describeDownload(file);
      session.tabs.find(file.targetId)?.notices.drop(file.id);
      if (file.state === "completed") return { ...file, text };
      throw new Failure("NAVIGATION_FAILED", {
        message: `The ${text}`,
        hint: "Try again",
        details: { download: file },
      });
    } catch (error) {
      if (!isFault(error, "timeout")) throw error;
      const file = started();
      throw new Failure("TIMEOUT", {
        message: file ? `Still ${describeDownload(file)}` : `No download started: ${error.message}`,
        hint: file ? "It carries on; browser_downloads says when it is done" : "Take a snapshot to see what happened",
      });
    }
  },
});

export const downloads = sessionTool({
  name: "browser_downloads",
  group: "inspect",
  summary: "List the session's downloads, newest first.",
  effect: "read",
  shared: ["cursor"],
  input: {},
  output: { downloads: v.array(Listed), dropped: v.number(), ...Paged },
  async run(_, call) {
    await afterEarlierCalls(call);
    const { history } = call.session.downloads;
    const { dropped } = history;
    const items = history.after().map((file) => ({ ...file })).reverse();
    return listReply(call, {
      items,
      head: plural(items.length, "download") + droppedNote(dropped),
      line: (file) => `- ${describeDownload(file)} from ${shortUrl(file.url, 120)}`,
      data: (downloads) => ({ downloads, dropped }),
    });
  },
});
