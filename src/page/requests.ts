import type { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import type { Exchange } from "../../cdp/network.ts";
import { plural, shortUrl } from "../base/text.ts";

// Telling what became of a request, and putting it into words.

type Answered = Pick<Exchange, "method" | "url" | "status" | "error">;

const REQUESTS_NAMED = 3;

export const isWrite = ({ method }: Pick<Answered, "method">): boolean => !/^(GET|HEAD|OPTIONS)$/.test(method);

/** Chrome says this of a request that the page has cancelled, and of an answer whose body it has not read. */
export const GIVEN_UP = "net::ERR_ABORTED";

/** A read that the page has cancelled has not. */
export function hasFailed({ method = "POST", status = 0, error }: Partial<Answered>): boolean {
  if (error === GIVEN_UP && status === 0) return isWrite({ method });
  return status >= 400 || (error !== undefined && error !== GIVEN_UP);
}

/** Whether a failure is the server's or the network's, and not a refusal that would only be repeated. */
export function mayPass({ status = 0, error = "" }: Partial<Answered>): boolean {
  if (status >= 400) return status >= 500 || status === 408 || status === 429;
  return /ERR_(CONNECTION|EMPTY|TIMED|NETWORK|INTERNET|CONTENT_|INCOMPLETE|HTTP2|QUIC|SOCKET|FAILED)/.test(error);
}

/** A host without its port and its subdomains. */
export const siteOf = (url: string): string | undefined =>
  /^[\d.]+$|[^.]+(\.(com?|org?|net?|ac|edu|gov?)(?=\.\w\w$))?(\.[^.]+)?$/.exec(URL.parse(url)?.hostname ?? "")?.[0];

export async function bodyOf({ session, id, hasBody }: Exchange, deadline: Deadline): Promise<string | undefined> {
  if (!hasBody) return "";
  const body = await session.send("Network.getRequestPostData", { requestId: id }, deadline).catch(ignore);
  // A form's data gets a new boundary each time that it is sent.
  return body?.postData.replace(/WebKitFormBoundary\w+/g, "");
}

/** Whether a server has answered a navigation by telling the browser to stay where it is. */
export function isEmptyAnswer({ type, status }: Exchange): boolean {
  return type === "Document" && (status === 204 || status === 205);
}

/** As in `POST /cart 201`. Another origin than the page's is named by its host. */
export function describeRequest({ method, url, status, error }: Answered, pageUrl: string): string {
  const address = URL.parse(url);
  const host = address?.origin === URL.parse(pageUrl)?.origin ? "" : address?.host;
  const cut = status && status < 400 && error && error !== GIVEN_UP ? `, cut short by ${error}` : "";
  return `${method} ${shortUrl(address ? host + address.pathname : url, 80)} ${status ?? error ?? "pending"}${cut}`;
}

/** The first few: those that failed, then writes, then the rest. */
export function describeRequests(requests: Answered[], pageUrl: string): string[] {
  const weight = (request: Answered): number => 2 * Number(hasFailed(request)) + Number(isWrite(request));
  const isCancelled = (it: Answered): boolean => !it.status && it.error === GIVEN_UP && !isWrite(it);
  const sorted = requests.filter((it) => !isCancelled(it)).sort((a, b) => weight(b) - weight(a));
  const groups = [...Map.groupBy(sorted, (it) => describeRequest(it, pageUrl))];
  const named = groups.slice(0, REQUESTS_NAMED).map(([text, like]) =>
    like.length > 1 && like.some(weight) ? `${text} (${like.length} times)` : text
  );
  const rest = groups.slice(REQUESTS_NAMED).flatMap(([, like]) => like);
  const failed = rest.filter(hasFailed).length;
  if (rest.length === 0) return named;
  return [...named, `${plural(rest.length, "more request")}${failed > 0 ? `, of which ${failed} failed` : ""}`];
}
