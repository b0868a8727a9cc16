import type { Exchange } from "../../cdp/network.ts";
import { shortUrl } from "../base/text.ts";

// Telling what became of a request, and putting it into words.

type Answered = Pick<Exchange, "method" | "url" | "status" | "error">;

const REQUESTS_NAMED = 3;

export const isWrite = ({ method }: Answered): boolean => !/^(GET|HEAD|OPTIONS)$/.test(method);

export const hasFailed = ({ status, error }: Pick<Exchange, "status" | "error">): boolean =>
  status ? status >= 400 : error !== undefined;

/** Whether a server has answered a navigation by telling the browser to stay where it is. */
export function isEmptyAnswer({ type, status }: Exchange): boolean {
  return type === "Document" && (status === 204 || status === 205);
}

/** As in `POST /cart 201`. Another origin than the page's is named by its host. */
export function describeRequest({ method, url, status, error }: Answered, pageUrl: string): string {
  const address = URL.parse(url);
  const host = address?.origin === URL.parse(pageUrl)?.origin ? "" : address?.host;
  return `${method} ${shortUrl(address ? host + address.pathname : url, 80)} ${status ?? error ?? "pending"}`;
}

/** The first few: those that failed, then writes, then the rest. */
export function describeRequests(requests: Answered[], pageUrl: string): string[] {
  const weight = (request: Answered): number => 2 * Number(hasFailed(request)) + Number(isWrite(request));
  const sorted = requests.toSorted((a, b) => weight(b) - weight(a));
  const byText = new Map(sorted.map((it) => [describeRequest(it, pageUrl), it]));
  const rest = [...byText.values()].slice(REQUESTS_NAMED);
  const failed = rest.filter(hasFailed).length;
  const more = `${rest.length} more requests${failed > 0 ? `, of which ${failed} failed` : ""}`;
  return [...byText.keys().take(REQUESTS_NAMED), ...rest.length > 0 ? [more] : []];
}
