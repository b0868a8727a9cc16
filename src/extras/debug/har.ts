import { Buffer } from "node:buffer";
import type { Deadline } from "../../../cdp/deadline.ts";
import type { Exchange } from "../../../cdp/network.ts";
import { tripOf } from "../../../cdp/trips.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Tab } from "../../page/tab.ts";
import { VERSION } from "../../policy/config.ts";
import { maskFields, maskHeaders } from "../../policy/credentials.ts";
import type { Session } from "../../session/session.ts";
import { requestBodyOf, responseBodyOf } from "./bodies.ts";
import { cookiesSent, cookiesSet, lengthIn, pairsOf, sizesOf, timesOf, UNKNOWN, valuesIn } from "./har_fields.ts";

// HAR 1.2. Sizes are those of what travelled, before anything was masked.

interface Call {
  tab: Tab;
  session: Session;
  deadline: Deadline;
}

const AT_ONCE = 20;
const REMARK = /^\[(Chrome no longer|This body |\d+ bytes of binary)[^\]]*\]$/;
const LEFT_OUT = "[This body is left out]";
const VERSIONS: Record<string, string> = { h2: "HTTP/2", h3: "HTTP/3" };

function contentOf(body: string | undefined): { text?: string; comment?: string } {
  return REMARK.test(body ?? "") ? { comment: body?.slice(1, -1) } : { text: body };
}

const startOf = ({ clock, startedAt }: Exchange): number => clock ? clock.wallTime * 1000 : startedAt;
const addressOf = ({ url, wholeUrl = url }: Exchange): string => wholeUrl.replace(/#.*/s, "");

function versionOf({ protocol = "", messages }: Exchange): string {
  if (messages) return "HTTP/1.1";
  return VERSIONS[protocol] ?? (protocol.startsWith("http/") ? protocol.toUpperCase() : "");
}

function postDataOf(headers: Record<string, string>, body: string): object {
  const [mimeType = ""] = valuesIn(headers, "content-type");
  const lacksFiles = mimeType.startsWith("multipart/") && /; filename="[^"]+"\r\n(.+\r\n)*\r\n\r\n--/.test(body);
  const comment = lacksFiles ? "The contents of its files are left out" : undefined;
  return { mimeType, text: "", comment, ...contentOf(body) };
}

function requestOf(exchange: Exchange, body: string | undefined, hidden: Set<string>): object {
  const { method, hasBody, requestHeaders, cached } = exchange;
  const trip = tripOf(exchange);
  const headers = trip?.sent ?? requestHeaders;
  const url = maskFields(addressOf(exchange));
  const isPartial = !trip && !cached && !exchange.messages;
  return {
    method,
    url,
    httpVersion: versionOf(exchange),
    cookies: cookiesSent(headers),
    headers: pairsOf(maskHeaders(headers, hidden)),
    queryString: [...URL.parse(url)?.searchParams ?? []].map(([name, value]) => ({ name, value })),
    postData: hasBody ? postDataOf(headers, body ?? LEFT_OUT) : undefined,
    headersSize: UNKNOWN,
    bodySize: hasBody ? lengthIn(headers) ?? UNKNOWN : 0,
    comment: isPartial
      ? "Chrome has told of nothing sent, so these are only the headers that the page gave"
      : undefined,
  };
}

function responseOf(exchange: Exchange, body: string | undefined, hidden: Set<string>): object {
  const { responseHeaders = {}, statusText = "", bytes = UNKNOWN, error } = exchange;
  const trip = tripOf(exchange);
  // The page hears of no 304 that the cache has asked for, and of no answer that it may not read.
  const { received: headers = responseHeaders, status = exchange.status ?? 0 } = trip ?? {};
  const content = contentOf(body);
  const { bodySize, ...sizes } = sizesOf(exchange, trip, Buffer.byteLength(content.text ?? ""));
  const [mimeType = exchange.mimeType ?? ""] = valuesIn({ ...responseHeaders, ...headers }, "content-type");
  const [location] = status >= 300 && status < 400 ? valuesIn(headers, "location") : [];
  const otherText = status === 304 ? "Not Modified" : "";
  return {
    status,
    statusText: status === exchange.status ? statusText : otherText,
    httpVersion: versionOf(exchange),
    cookies: cookiesSet(headers, startOf(exchange)),
    headers: pairsOf(maskHeaders(headers, hidden)),
    content: { ...sizes, mimeType, ...content },
    redirectURL: location ? maskFields(URL.parse(location, addressOf(exchange))?.href ?? location) : "",
    headersSize: trip?.headBytes ?? UNKNOWN,
    bodySize,
    _transferSize: bytes,
    _error: error,
  };
}

async function entryOf(exchange: Exchange, hasBodies: boolean, { tab, session, deadline }: Call): Promise<object> {
  const { type, messages, cached, durationMs, hasData } = exchange;
  const [sent, got] = hasBodies && !/^(Image|Font|Media)$/.test(type)
    ? await Promise.all([requestBodyOf(exchange, deadline), responseBodyOf(tab, exchange, deadline)])
    : [undefined, hasData ? LEFT_OUT : undefined];
  return session.secrets.mask({
    startedDateTime: new Date(startOf(exchange)).toISOString(),
    ...timesOf(exchange),
    request: requestOf(exchange, sent, session.routes.addedHeaders),
    response: responseOf(exchange, got, session.routes.addedHeaders),
    cache: {},
    comment: durationMs === undefined ? "It had not ended when this file was written" : undefined,
    _fromCache: cached || undefined,
    _resourceType: type.toLowerCase(),
    _webSocketMessages: messages?.map(({ sent, at, text }) => {
      return { type: sent ? "send" : "receive", time: at / 1000, opcode: 1, data: maskFields(text) };
    }),
  });
}

/** The file's text, a few requests at a time. */
export async function* harOf(exchanges: Exchange[], call: Call): AsyncGenerator<string> {
  const sorted = exchanges.toSorted((a, b) => startOf(a) - startOf(b));
  yield `{"log":{"version":"1.2","creator":{"name":"axle","version":"${VERSION}"},"entries":[`;
  for (let [start, chars] = [0, 0]; start < sorted.length; start += AT_ONCE) {
    // Bodies are held by the renderer, which a dialog blocks.
    const hasBodies = !call.tab.dialogs.pending && chars < LIMITS.harBodyChars;
    const entries = await Promise.all(sorted.slice(start, start + AT_ONCE).map((it) => entryOf(it, hasBodies, call)));
    const text = `${start > 0 ? "," : ""}\n${entries.map((it) => JSON.stringify(it)).join(",\n")}`;
    chars += text.length;
    yield text;
  }
  yield "\n]}}\n";
}
