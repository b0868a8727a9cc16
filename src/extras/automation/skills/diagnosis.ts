import { Deadline } from "../../../../cdp/deadline.ts";
import { ignore } from "../../../../cdp/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { withoutCursor } from "../../../base/paging.ts";
import { bare, clip, shortUrl, squash } from "../../../base/text.ts";
import type { Reply } from "../../../dispatch/tool.ts";
import { maskFields } from "../../../policy/credentials.ts";
import type { Replay } from "./replay.ts";

// What the page is like when a run ends, for whoever must find out why it stopped.

export interface Page {
  url?: string;
  title?: string;
  view: string;
}

export interface Causes {
  /** Uncaught errors, and those that the page logged. */
  errors: string[];
  requests: { method: string; url: string; answer: string; body?: string }[];
}

const VIEW_CHARS = 3000;
const MOST_CAUSES = 5;
const CAUSE_CHARS = 1000;
const LINE_CHARS = 300;

/** It has a deadline of its own, as the run's may be over. */
const ask = ({ driver, tab }: Replay, tool: string, args: object): Promise<Reply> =>
  Deadline.run(
    LIMITS.reachTimeoutMs,
    (own) => driver.call(tool, { ...args, tab: tab?.failure ? undefined : tab?.targetId }, own),
  );

export async function pageOf(replay: Replay, max_chars: number = VIEW_CHARS): Promise<Page> {
  if (!replay.tab) return { view: "" };
  const reply = await ask(replay, "browser_snapshot", { max_chars })
    .catch((failure) => ({ text: failure.message }) as Reply);
  const { url = replay.tab.url, title } = reply;
  return { url: url as string, title: title as string | undefined, view: withoutCursor(reply) };
}

/** The latest errors and failed requests of the run. */
export async function causesOf(replay: Replay): Promise<Causes> {
  const { tab, startedAt, driver: { session: { secrets } } } = replay;
  const logged =
    tab?.logs.console.after().filter(({ level, source, timestamp }) =>
      level === "error" && source !== "browser" && timestamp >= startedAt
    ) ?? [];
  const errors = logged.map(({ source, text }) =>
    `${source === "exception" ? "uncaught" : "logged"} ${clip(secrets.mask(text), CAUSE_CHARS)}`
  );
  const failed =
    tab?.logs.network.after().filter(({ status = 0, error = "", url, ...it }) =>
      it.startedAt >= startedAt && (status >= 400 || !/^(net::ERR_ABORTED)?$/.test(error)) &&
      !url.endsWith("/favicon.ico")
    ) ?? [];
  const requests = failed.slice(-MOST_CAUSES).map(async ({ seq: id, method, url, status, error }) => {
    // Through the tool, as a policy may keep bodies back.
    const reply = status
      ? await ask(replay, "browser_network", { id, max_chars: CAUSE_CHARS }).catch(ignore)
      : undefined;
    const body = (reply?.requests as { responseBody?: string }[] | undefined)?.[0]?.responseBody;
    return { method, url: shortUrl(secrets.mask(maskFields(url))), answer: String(status ?? error), body };
  });
  return { errors: [...new Set(errors)].slice(-MOST_CAUSES), requests: await Promise.all(requests) };
}

/** A line for each. */
export const causeLines = ({ errors, requests }: Causes): string[] =>
  [
    ...errors.map((text) => text.split("\n", 2).join(" ")),
    ...requests.map(({ method, url, answer, body }) => `${method} ${url} answered ${answer}${body ? `: ${body}` : ""}`),
  ].map((line) => bare(clip(squash(line), LINE_CHARS)));
