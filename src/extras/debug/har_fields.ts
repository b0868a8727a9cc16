import type { Exchange } from "../../../cdp/network.ts";
import type { Trip } from "../../../cdp/trips.ts";
import { MASK } from "../../policy/credentials.ts";

// The cookies, sizes and timings of a HAR entry.

export const UNKNOWN = -1;

export interface Pair {
  name: string;
  value: string;
}

/** Chrome joins the values of a repeated header with line breaks. */
export const pairsOf = (headers: Record<string, string>): Pair[] =>
  Object.entries(headers).flatMap(([name, values]) => values.split("\n").map((value) => ({ name, value })));

export const valuesIn = (headers: Record<string, string>, wanted: string): string[] =>
  pairsOf(headers).filter(({ name }) => name.toLowerCase() === wanted).map(({ value }) => value);

export const lengthIn = (headers: Record<string, string>): number | undefined =>
  valuesIn(headers, "content-length").filter((it) => /^\d{1,15}$/.test(it)).map(Number)[0];

/** One with no `=` is all value. */
const cookieOf = (pair: string): Pair => ({ name: /^[^=;]*(?==)/.exec(pair)?.[0].trim() ?? "", value: MASK });

export const cookiesSent = (headers: Record<string, string>): Pair[] =>
  valuesIn(headers, "cookie").flatMap((line) => line.split(";")).map(cookieOf);

/** `at` is when they came. */
export function cookiesSet(headers: Record<string, string>, at: number): object[] {
  return valuesIn(headers, "set-cookie").map((line) => {
    const attributes = new Map(
      line.split(";").slice(1).map((part) => {
        const [name = "", ...value] = part.split("=");
        return [name.trim().toLowerCase(), value.join("=").trim()];
      }),
    );
    const age = attributes.get("max-age") ?? "";
    const end = new Date(/^-?\d+$/.test(age) ? at + Number(age) * 1000 : attributes.get("expires") ?? NaN);
    return {
      ...cookieOf(line),
      path: attributes.get("path"),
      domain: attributes.get("domain"),
      expires: end.toJSON() ?? undefined,
      httpOnly: attributes.has("httponly"),
      secure: attributes.has("secure"),
    };
  });
}

/** Of the answer's body: as it travelled, and decoded. `textBytes` stands in where Chrome has counted nothing. */
export function sizesOf(
  exchange: Exchange,
  trip: Trip | undefined,
  textBytes: number,
): { bodySize: number; size: number; compression?: number } {
  const { method, status, bytes, headBytes = 0, dataBytes, cached } = exchange;
  const headers = trip?.received ?? exchange.responseHeaders ?? {};
  const size = dataBytes ?? textBytes;
  if (cached || method === "HEAD" || [101, 204, 304].includes(trip?.status ?? status ?? 0)) {
    return { bodySize: 0, size };
  }
  // It has not been read to its end.
  if (bytes === undefined) return { bodySize: lengthIn(headers) === 0 ? 0 : UNKNOWN, size };
  if (!trip) return { bodySize: UNKNOWN, size };
  if (valuesIn(headers, "content-encoding").length === 0) {
    const length = dataBytes ?? lengthIn(headers) ?? size;
    return { bodySize: length, size: length };
  }
  const bodySize = lengthIn(headers) ?? Math.max(0, bytes - headBytes);
  return { bodySize, size, compression: size - bodySize };
}

const rounded = (ms: number): number => Math.round(ms * 1000) / 1000;

/** The phases follow one another and add up to `time`, but for `ssl`, which is a part of `connect`. */
export function timesOf({ clock, timing, startedAt, durationMs }: Exchange): { time: number; timings: object } {
  const total = clock?.end ? (clock.end - clock.start) * 1000 : durationMs ?? Date.now() - startedAt;
  if (!clock || !timing) {
    const time = rounded(Math.max(0, total));
    const absent = { blocked: UNKNOWN, dns: UNKNOWN, connect: UNKNOWN, ssl: UNKNOWN };
    return { time, timings: { ...absent, send: 0, wait: time, receive: 0 } };
  }
  const { requestTime, dnsStart, connectStart, connectEnd, sslStart, sslEnd, sendStart, sendEnd } = timing;
  const queued = (requestTime - clock.start) * 1000;
  let time = 0;
  // Chrome's marks count from `requestTime`. Those of different processes may be a little out of order.
  const until = (mark: number): number => {
    const ms = rounded(Math.max(0, queued + mark - time));
    time += ms;
    return ms;
  };
  const blocked = until([dnsStart, connectStart, sendStart].find((it) => it >= 0) ?? 0);
  const dns = dnsStart >= 0 ? until(timing.dnsEnd) : UNKNOWN;
  const connect = connectStart >= 0 ? until(connectEnd) : UNKNOWN;
  const ssl = sslStart >= 0 ? Math.min(connect, rounded(sslEnd - sslStart)) : UNKNOWN;
  const [send, wait, receive] = [sendEnd, timing.receiveHeadersEnd, total - queued].map(until);
  return { time: rounded(time), timings: { blocked, dns, connect, ssl, send, wait, receive } };
}
