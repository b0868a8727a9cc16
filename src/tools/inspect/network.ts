import { Buffer } from "node:buffer";
import * as v from "valibot";
import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import type { Exchange } from "../../../cdp/network.ts";
import { invalid } from "../../base/errors.ts";
import { urlMatcher } from "../../base/glob.ts";
import { LIMITS } from "../../base/limits.ts";
import { Paged, pageList, pageText } from "../../base/paging.ts";
import { bare, clip, plural, shortUrl } from "../../base/text.ts";
import { integer, optional, type TabCall, Text, tool } from "../../dispatch/tool.ts";
import { defuse } from "../../page/content/markdown/parts.ts";
import { maskFields, maskHeaders } from "../../policy/credentials.ts";
import { droppedNote, Issue, topIssues } from "./common.ts";

type Logged = Exchange & { seq: number };

const HEADER_CHARS = 500;
const UNREAD_MS = 300;
const HeaderValues = v.optional(v.record(v.string(), v.string()));
const Request = v.object({
  id: v.number(),
  method: v.string(),
  url: v.string(),
  type: v.string(),
  startedAt: v.number(),
  status: v.optional(v.number()),
  mimeType: v.optional(v.string()),
  bytes: v.optional(v.number()),
  durationMs: v.optional(v.number()),
  error: v.optional(v.string()),
  requestHeaders: HeaderValues,
  responseHeaders: HeaderValues,
  requestBody: v.optional(v.string()),
  responseBody: v.optional(v.string()),
});
type Request = v.InferOutput<typeof Request>;

/** One that has had no answer yet counts by how long it has waited. */
function isSlow({ durationMs, status, startedAt }: Exchange): boolean {
  return (durationMs ?? (status === undefined ? Date.now() - startedAt : 0)) > LIMITS.slowRequestMs;
}

const FILTERS = {
  all: () => true,
  xhr: ({ type }) => type === "XHR" || type === "Fetch",
  failed: ({ error, status = 0 }) => error !== undefined || status >= 400,
  slow: isSlow,
} satisfies Record<string, (exchange: Exchange) => boolean>;

function problemOf(exchange: Exchange): string | undefined {
  const { error, status = 0 } = exchange;
  if (status >= 400) return "http_error";
  if (error) return error.includes("TIMED_OUT") ? "timeout" : "request_failed";
  return isSlow(exchange) ? "slow_request" : undefined;
}

function describe(exchange: Logged, withHeaders: boolean): Request {
  const { seq: id, method, url, type, startedAt, status, mimeType, bytes, durationMs, error } = exchange;
  const shown = (headers?: Record<string, string>): Record<string, string> | undefined =>
    withHeaders && headers
      ? Object.fromEntries(
        Object.entries(maskHeaders(headers)).map(([name, value]) => [name, clip(value, HEADER_CHARS)]),
      )
      : undefined;
  const headers = { requestHeaders: shown(exchange.requestHeaders), responseHeaders: shown(exchange.responseHeaders) };
  return { id, method, url: maskFields(url), type, startedAt, status, mimeType, bytes, durationMs, error, ...headers };
}

function requestLines(request: Request): string {
  const { id, method, url, type, status, error, bytes, durationMs, requestHeaders, responseHeaders } = request;
  const ending = [status, error].filter(Boolean).join(" ") || (durationMs === undefined ? "pending" : "abandoned");
  const facts = [type.toLowerCase(), durationMs !== undefined && `${durationMs} ms`, bytes && `${bytes} bytes`];
  const headerLines = (mark: string, headers: Record<string, string> = {}): string[] =>
    Object.entries(headers).map(([name, value]) => `  ${mark} ${bare(`${name}: ${value}`)}`);
  return [
    `${id} ${method} ${shortUrl(url)} ${ending} (${facts.filter(Boolean).join(", ")})`,
    ...headerLines(">", requestHeaders),
    ...headerLines("<", responseHeaders),
  ].join("\n");
}

const GONE = "[Chrome no longer holds this body]";
const tolerateGone = tolerate("protocol", "detached", "crashed", "context");

function decode(body: string, isBase64 = false): string {
  if (!isBase64) return maskFields(body);
  const bytes = Buffer.from(body, "base64");
  const text = bytes.toString("utf8");
  return /[\0\ufffd]/.test(text)
    ? `[${bytes.length} bytes of binary data; browser_download saves it]`
    : maskFields(text);
}

async function requestBodyOf({ id, session, hasBody }: Exchange, deadline: Deadline): Promise<string | undefined> {
  if (!hasBody) return undefined;
  const sent = await session.send("Network.getRequestPostData", { requestId: id }, deadline).catch(tolerateGone);
  return sent ? decode(sent.postData, sent.base64Encoded) : GONE;
}

async function responseBodyOf(exchange: Exchange, deadline: Deadline): Promise<string | undefined> {
  const { id, session, status, durationMs } = exchange;
  // The hops of a redirect share an id, under which Chrome keeps only the last body.
  if (status === undefined || (status >= 300 && status < 400 && status !== 304)) return undefined;
  const got = await session.send("Network.getResponseBody", { requestId: id }, deadline).catch(tolerateGone);
  if (durationMs === undefined && !got?.body) return "[The page has not read this body to its end]";
  return got ? decode(got.body, got.base64Encoded) : GONE;
}

async function oneRequest(id: number, { tab, session, deadline, maxChars }: TabCall) {
  const log = tab.logs.network;
  const [exchange] = log.after(id - 1);
  if (exchange?.seq !== id) {
    const why = id <= log.dropped ? "it has been dropped from the log" : "this tab has made no such request";
    throw invalid(`Cannot find request ${id}: ${why}`, "Call browser_network without id to list them");
  }
  // Chrome reads a body that the page has left alone only after a moment.
  const isWhole = (): boolean => exchange.durationMs !== undefined || exchange.status === undefined;
  await deadline.attempt(UNREAD_MS, (brief) => tab.page.network.finished.until(isWhole, brief));
  // Bodies are held by the renderer, which a dialog blocks.
  const [sent, got] = tab.dialogs.pending
    ? [undefined, "[Answer the open dialog to read bodies]"]
    : session.secrets.mask(
      await Promise.all([requestBodyOf(exchange, deadline), responseBodyOf(exchange, deadline)]),
    );
  const request = describe(exchange, true);
  const text = [
    requestLines(request),
    sent && `request body:\n${defuse(sent)}`,
    got && `response body:\n${defuse(got)}`,
  ];
  const bodies = { requestBody: sent && clip(sent, maxChars), responseBody: got && clip(got, maxChars) };
  const data = { requests: [{ ...request, ...bodies }], total: 1, dropped: log.dropped, topIssues: [] };
  return pageText(text.filter(Boolean).join("\n"), data, maxChars, session.cursors);
}

export const network = tool({
  name: "browser_network",
  group: "inspect",
  summary: "List the tab's requests, newest first, or show one with its headers and bodies. Credentials are masked.",
  effect: "read",
  needs: "any",
  shared: ["cursor"],
  input: {
    filter: optional(v.picklist(["all", "xhr", "failed", "slow"]), "failed includes HTTP errors; slow is over 1 s"),
    url_pattern: optional(Text, "Part of the URL, or a pattern for all of it with * for anything"),
    after: optional(integer(0, Number.MAX_SAFE_INTEGER), "Only requests whose id is greater"),
    limit: optional(integer(1, LIMITS.networkEntries), "The most requests in one reply. Default: 50"),
    include_headers: optional(v.boolean(), "List each request's headers"),
    id: optional(integer(1, Number.MAX_SAFE_INTEGER), "Show this one request, with its bodies"),
  },
  uses: ({ id }) => id === undefined ? [] : ["bodies"],
  output: { requests: v.array(Request), total: v.number(), dropped: v.number(), topIssues: v.array(Issue), ...Paged },
  run({ filter = "all", url_pattern = "*", after = 0, limit = 50, include_headers = false, id }, call) {
    if (id !== undefined) return oneRequest(id, call);
    const { tab, session, maxChars } = call;
    const matches = urlMatcher(url_pattern);
    const exchanges = tab.logs.network.after(after).filter((it) => FILTERS[filter](it) && matches(it.url));
    const issues = topIssues(exchanges.flatMap((exchange) => {
      const kind = problemOf(exchange);
      return kind ? [{ kind, key: kind, sample: requestLines(describe(exchange, false)) }] : [];
    }));
    const dropped = Math.max(0, tab.logs.network.dropped - after);
    const counts = issues.map(({ kind, count }) => `; ${count} ${kind}`).join("");
    return pageList(
      {
        items: session.secrets.mask(exchanges.reverse().map((exchange) => describe(exchange, include_headers))),
        head: `${plural(exchanges.length, "request")}, newest first${counts}${droppedNote(dropped)}`,
        limit,
        line: requestLines,
        data: (requests) => ({ requests, total: exchanges.length, dropped, topIssues: issues }),
      },
      maxChars,
      session.cursors,
    );
  },
});
