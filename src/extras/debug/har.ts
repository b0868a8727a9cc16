import type { Deadline } from "../../../cdp/deadline.ts";
import type { Exchange } from "../../../cdp/network.ts";
import { LIMITS } from "../../base/limits.ts";
import { VERSION } from "../../policy/config.ts";
import { maskFields, maskHeaders } from "../../policy/credentials.ts";
import type { Tab } from "../../page/tab.ts";
import { requestBodyOf, responseBodyOf } from "./bodies.ts";

// HAR 1.2. Cookies are left out, as their headers are masked.

const AT_ONCE = 20;
const UNKNOWN = -1;
const REMARK = /^\[(Chrome no longer|This body has|\d+ bytes of binary)[^\]]*\]$/;

const pairs = (all: Iterable<[string, string]>): object[] => [...all].map(([name, value]) => ({ name, value }));
const headerIn = (headers: Record<string, string>, wanted: string): string =>
  Object.entries(headers).find(([name]) => name.toLowerCase() === wanted)?.[1] ?? "";
const contentOf = (body?: string): object => REMARK.test(body ?? "") ? { comment: body?.slice(1, -1) } : { text: body };

function entryOf(exchange: Exchange, sent: string | undefined, got: string | undefined): object {
  const { method, status = 0, statusText = "", protocol = "", mimeType = "", bytes = UNKNOWN, messages } = exchange;
  const { startedAt, durationMs, waitMs = durationMs ?? 0, error, type } = exchange;
  const [asked, answered] = [maskHeaders(exchange.requestHeaders), maskHeaders(exchange.responseHeaders ?? {})];
  const [url, time] = [maskFields(exchange.url).replace(/#.*/, ""), Math.max(durationMs ?? 0, waitMs)];
  const shared = { httpVersion: protocol, cookies: [], headersSize: UNKNOWN };
  return {
    startedDateTime: new Date(startedAt).toISOString(),
    time,
    request: {
      method,
      url,
      ...shared,
      headers: pairs(Object.entries(asked)),
      queryString: pairs(URL.parse(url)?.searchParams ?? []),
      postData: sent === undefined
        ? undefined
        : { mimeType: headerIn(asked, "content-type"), text: "", ...contentOf(sent) },
      bodySize: sent === undefined ? 0 : UNKNOWN,
    },
    response: {
      status,
      statusText,
      ...shared,
      headers: pairs(Object.entries(answered)),
      content: { size: got === undefined || REMARK.test(got) ? 0 : new Blob([got]).size, mimeType, ...contentOf(got) },
      redirectURL: headerIn(answered, "location"),
      bodySize: UNKNOWN,
      _transferSize: bytes,
      _error: error,
    },
    cache: {},
    timings: { send: 0, wait: waitMs, receive: time - waitMs },
    _resourceType: type.toLowerCase(),
    _webSocketMessages: messages?.map(({ sent, at, text }) => {
      return { type: sent ? "send" : "receive", time: at / 1000, opcode: 1, data: maskFields(text) };
    }),
  };
}

/** The file's text, a few requests at a time. */
export async function* harOf(tab: Tab, exchanges: Exchange[], deadline: Deadline): AsyncGenerator<string> {
  yield `{"log":{"version":"1.2","creator":{"name":"axle","version":"${VERSION}"},"entries":[`;
  for (let [start, chars] = [0, 0]; start < exchanges.length; start += AT_ONCE) {
    // Bodies are held by the renderer, which a dialog blocks.
    const hasBodies = !tab.dialogs.pending && chars < LIMITS.harBodyChars;
    const entries = await Promise.all(
      exchanges.slice(start, start + AT_ONCE).map(async (it) => {
        const isText = !/^(Image|Font|Media)$/.test(it.type);
        const [sent, got] = hasBodies && isText
          ? await Promise.all([requestBodyOf(it, deadline), responseBodyOf(tab, it, deadline)])
          : [];
        return JSON.stringify(tab.around.secrets.mask(entryOf(it, sent, got)));
      }),
    );
    const text = `${start > 0 ? "," : ""}\n${entries.join(",\n")}`;
    chars += text.length;
    yield text;
  }
  yield "\n]}}\n";
}
