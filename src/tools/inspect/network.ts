import * as v from "valibot";
import type { Exchange } from "../../../cdp/network.ts";
import { tripOf } from "../../../cdp/trips.ts";
import { invalid } from "../../base/errors.ts";
import { urlMatcher } from "../../base/glob.ts";
import { LIMITS } from "../../base/limits.ts";
import { Paged, pageText, whole } from "../../base/paging.ts";
import { bare, clip, plural, quote, shortUrl } from "../../base/text.ts";
import { integer, listReply, optional, type TabCall, Text, tool, usualLimit } from "../../dispatch/tool.ts";
import { defuse } from "../../page/content/markdown/parts.ts";
import { maskFields, maskHeaders } from "../../policy/credentials.ts";
import { mayUse } from "../../policy/permissions.ts";
import { planArtifact } from "../../session/artifacts.ts";
import { droppedNote, Issue, topIssues } from "./common.ts";

type Logged = Exchange & { seq: number };

const HEADER_CHARS = 500;
/** Of a socket's messages, in the list. */
const LISTED = { messages: 4, chars: 150 };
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
  cache: v.optional(v.picklist(["hit", "revalidated"])),
  requestHeaders: HeaderValues,
  responseHeaders: HeaderValues,
  requestBody: v.optional(v.string()),
  responseBody: v.optional(v.string()),
  messageCount: v.optional(v.number()),
  messages: v.optional(v.array(v.object({ sent: v.boolean(), text: v.string() }))),
});
type Request = v.InferOutput<typeof Request>;

/** One that has had no answer yet counts by how long it has waited. */
function isSlow({ durationMs, status, startedAt, messages }: Exchange): boolean {
  return !messages && (durationMs ?? (status === undefined ? Date.now() - startedAt : 0)) > LIMITS.slowRequestMs;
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

/** The server has said that the cache's copy is still good. */
const isRevalidated = (exchange: Exchange): boolean => tripOf(exchange)?.status === 304 && exchange.status !== 304;

function headersOf(exchange: Exchange, { session }: TabCall): Pick<Request, "requestHeaders" | "responseHeaders"> {
  const { sent = exchange.requestHeaders, received = exchange.responseHeaders } = tripOf(exchange) ?? {};
  const shown = (headers: Record<string, string>): Record<string, string> => {
    const masked = Object.entries(session.secrets.mask(maskHeaders(headers, session.routes.addedHeaders)));
    const clipped = (values: string): string => values.split("\n").map((it) => clip(it, HEADER_CHARS)).join("\n");
    return Object.fromEntries(masked.map(([name, values]) => [name, clipped(values)]));
  };
  // The status is that of the copy, so its headers belong with it.
  const stored = isRevalidated(exchange) ? exchange.responseHeaders : undefined;
  return { requestHeaders: shown(sent), responseHeaders: received && shown({ ...stored, ...received }) };
}

function describe(exchange: Logged, mostMessages = 0): Request {
  const { seq: id, method, url, wholeUrl, type, startedAt, status, mimeType, bytes, durationMs, error } = exchange;
  const hit = exchange.cached ? "hit" : undefined;
  const cache = isRevalidated(exchange) ? "revalidated" : hit;
  const messages = exchange.messages?.slice(mostMessages ? -mostMessages : Infinity).map(({ sent, text }) => {
    return { sent, text: clip(maskFields(text), mostMessages === Infinity ? Infinity : LISTED.chars) };
  });
  const facts = { type, startedAt, status, mimeType, bytes, durationMs, error, messageCount: exchange.messageCount };
  return { id, method, url: maskFields(url) + (wholeUrl ? "…" : ""), ...facts, cache, messages };
}

function requestLines(request: Request): string {
  const { id, method, url, type, status, error, bytes, durationMs, requestHeaders, responseHeaders } = request;
  const ending = [status, error].filter(Boolean).join(" ") || (durationMs === undefined ? "pending" : "abandoned");
  const facts = [
    type.toLowerCase(),
    durationMs !== undefined && `${durationMs} ms`,
    bytes && `${bytes} bytes`,
    request.cache && `cache ${request.cache}`,
    request.messageCount && plural(request.messageCount, "message"),
  ];
  const headerLines = (mark: string, headers: Record<string, string> = {}): string[] =>
    Object.entries(headers).flatMap(([name, values]) =>
      values.split("\n").map((value) => `  ${mark} ${bare(`${name}: ${value}`)}`)
    );
  return [
    `${id} ${method} ${shortUrl(url)} ${ending} (${facts.filter(Boolean).join(", ")})`,
    ...headerLines(">", requestHeaders),
    ...headerLines("<", responseHeaders),
    ...request.messages?.map(({ sent, text }) => `  ${sent ? "sent" : "received"}: ${bare(text)}`) ?? [],
  ].join("\n");
}

async function oneRequest(id: number, call: TabCall) {
  const { tab, session, deadline, maxChars } = call;
  const log = tab.logs.network;
  const [exchange] = log.after(id - 1);
  if (exchange?.seq !== id) {
    const why = id <= log.dropped ? "it has been dropped from the log" : "this tab has made no such request";
    throw invalid(`Cannot find request ${id}: ${why}`, "Call browser_network without id to list them");
  }
  // Chrome reads a body that the page has left alone only after a moment.
  const isWhole = (): boolean =>
    exchange.durationMs !== undefined || exchange.status === undefined || !!exchange.messages;
  await deadline.attempt(UNREAD_MS, (brief) => tab.page.network.finished.until(isWhole, brief));
  const { requestBodyOf, responseBodyOf } = await import("../../extras/debug/bodies.ts");
  // Bodies are held by the renderer, which a dialog blocks.
  const [sent, got] = tab.dialogs.pending
    ? [undefined, "[Answer the open dialog to read bodies]"]
    : session.secrets.mask(
      await Promise.all([requestBodyOf(exchange, deadline), responseBodyOf(tab, exchange, deadline)]),
    );
  const request = { ...describe(exchange, Infinity), ...headersOf(exchange, call) };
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
  listedWithCore: true,
  summary: "List requests and WebSocket messages, newest first, or show one whole. Credentials are masked.",
  effect: "write",
  needs: "any",
  shared: ["cursor"],
  input: {
    filter: v.optional(v.picklist(["all", "xhr", "failed", "slow"])),
    url_pattern: optional(Text, "Part of the URL, or all with *"),
    after: optional(integer(0, Number.MAX_SAFE_INTEGER), "An id"),
    limit: optional(integer(1, LIMITS.networkEntries), "Default: 50"),
    include_headers: v.optional(v.boolean()),
    id: optional(integer(1, Number.MAX_SAFE_INTEGER), "Show this one, with its bodies"),
    har: optional(Text, "Write them to this HAR file"),
    overwrite: v.optional(v.boolean()),
  },
  uses({ id, har }) {
    if (har) return ["bodies", "paths"];
    return id === undefined ? [] : ["bodies"];
  },
  output: {
    requests: v.array(Request),
    total: v.number(),
    dropped: v.number(),
    topIssues: v.array(Issue),
    path: v.optional(v.string()),
    ...Paged,
  },
  async run(args, call) {
    const { filter = "all", url_pattern = "*", after = 0, include_headers = false, id, har, overwrite } = args;
    const limit = args.limit ?? usualLimit(args.detail, 50);
    if (id !== undefined && har) throw invalid("Cannot use both id and har", "Narrow the file with url_pattern");
    if (id !== undefined) return await oneRequest(id, call);
    const { tab, session, config } = call;
    // A socket's messages are bodies.
    const mostMessages = mayUse("bodies", [call.client.config, config]) ? LISTED.messages : 0;
    const matches = urlMatcher(url_pattern);
    const exchanges = tab.logs.network.after(after).filter((it) =>
      FILTERS[filter](it) && matches(it.wholeUrl ?? it.url)
    );
    const issues = topIssues(exchanges.flatMap((exchange) => {
      const kind = problemOf(exchange);
      return kind ? [{ kind, key: kind, sample: requestLines(describe(exchange)) }] : [];
    }));
    const dropped = Math.max(0, tab.logs.network.dropped - after);
    if (har) {
      const save = planArtifact(call.config, { path: har, overwrite }, "network", "har");
      const { harOf } = await import("../../extras/debug/har.ts");
      const { path } = await save(harOf(exchanges, call));
      call.ledger.record("done");
      const text = `saved ${plural(exchanges.length, "request")} to ${quote(path)}${droppedNote(dropped)}`;
      return { ...whole(text), path, requests: [], total: exchanges.length, dropped, topIssues: issues };
    }
    const counts = issues.map(({ kind, count }) => `; ${count} ${kind}`).join("");
    return listReply(call, {
      items: session.secrets.mask(
        exchanges.reverse().map((exchange) => ({
          ...describe(exchange, mostMessages),
          ...include_headers && headersOf(exchange, call),
        })),
      ),
      head: `${plural(exchanges.length, "request")}, newest first${counts}${droppedNote(dropped)}`,
      limit,
      line: requestLines,
      data: (requests) => ({ requests, total: exchanges.length, dropped, topIssues: issues }),
    });
  },
});
