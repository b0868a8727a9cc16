import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { Buffer } from "node:buffer";
import type { Deadline } from "../../../cdp/deadline.ts";
import { tolerate } from "../../../cdp/errors.ts";
import type { Exchange } from "../../../cdp/network.ts";
import { maskFields } from "../../policy/credentials.ts";
import type { Tab } from "../../page/tab.ts";
import { valuesIn } from "./har_fields.ts";

// The bodies of requests, as text with its credentials masked. What cannot be given is said in square brackets.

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

/** Chrome gives plain text that names no charset as Windows-1252, where a page's script reads it as UTF-8. */
function asPageRead(body: string, { type, mimeType = "", responseHeaders = {} }: Exchange): string {
  const hasCharset = valuesIn(responseHeaders, "content-type").some((it) => /charset=/i.test(it));
  if (hasCharset || !/^(Fetch|XHR)$/.test(type) || !/^text\/(?!html|xml)/.test(mimeType)) return body;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(windows1252fromString(body));
  } catch {
    return body;
  }
}

export async function requestBodyOf(
  { id, session, hasBody, body }: Exchange,
  deadline: Deadline,
): Promise<string | undefined> {
  if (!hasBody) return undefined;
  if (body) return decode(Buffer.concat(body.map((part) => Buffer.from(part, "base64"))).toString("base64"), true);
  const sent = await session.send("Network.getRequestPostData", { requestId: id }, deadline).catch(tolerateGone);
  return sent ? decode(sent.postData, sent.base64Encoded) : GONE;
}

export async function responseBodyOf(
  { logs }: Tab,
  exchange: Exchange,
  deadline: Deadline,
): Promise<string | undefined> {
  const { id, session, status, durationMs, messages } = exchange;
  // The hops of a redirect share an id, under which Chrome keeps only the last body.
  if (messages || status === undefined || (status >= 300 && status < 400 && status !== 304)) return undefined;
  const got = await session.send("Network.getResponseBody", { requestId: id }, deadline).catch(tolerateGone);
  if (got?.body) return decode(got.base64Encoded ? got.body : asPageRead(got.body, exchange), got.base64Encoded);
  const unread = durationMs === undefined &&
      (await session.send("Network.streamResourceContent", { requestId: id }, deadline).catch(tolerateGone))
        ?.bufferedData ||
    logs.unread.get(exchange);
  if (unread) return decode(unread, true);
  if (durationMs === undefined) return "[This body has not come to its end]";
  return got ? "" : GONE;
}
