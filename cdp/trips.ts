import type { CdpSession } from "./connection.ts";
import type { Exchange } from "./network.ts";

type Headers = Record<string, string>;

/** One passage over the network, with the headers as they travelled. A page is told of only some of them. */
export interface Trip {
  /** The `requestTime` of the hop that made it. */
  requestTime: number;
  sent: Headers;
  received?: Headers;
  status?: number;
  /** Only HTTP/1 has the answer's head as text. */
  headBytes?: number;
}

const EARLY_CHARS = 4_000_000;
const ENDED_KEPT = 1000;
/** What a header costs beside its text. */
const OVERHEAD = 16;

export const charsOf = (headers: Headers = {}): number =>
  Object.entries(headers).reduce((sum, [name, value]) => sum + name.length + value.length + OVERHEAD, OVERHEAD);
const charsOfAll = (trips: Trip[]): number =>
  trips.reduce((sum, it) => sum + charsOf(it.sent) + charsOf(it.received), 0);

/**
 * Gathers the trips of a tab's requests. Chrome's network process tells of them in their own order, but before, amid
 * or after the request's other events, and a worker's on the session of its page.
 */
export class Trips {
  /** Of requests that have not been heard of, and may never be. */
  readonly #early = new Map<string, Trip[]>();
  #earlyChars = 0;
  readonly #ended = new Map<string, WeakRef<Exchange>>();

  constructor(
    readonly open: ReadonlyMap<string, Exchange>,
    readonly grow: (exchange: Exchange, chars: number) => void,
  ) {}

  watch(session: CdpSession): void {
    session.on("Network.requestWillBeSentExtraInfo", ({ requestId, headers, connectTiming: { requestTime } }) => {
      this.#note(requestId, headers, (trips) => trips.push({ requestTime, sent: headers }));
    });
    session.on("Network.responseReceivedExtraInfo", ({ requestId, headers, statusCode, headersText }) => {
      const answer = { received: headers, status: statusCode, headBytes: headersText?.length };
      this.#note(requestId, headers, (trips) => Object.assign(trips.at(-1) ?? {}, answer));
    });
  }

  /** Those that have come before their request. */
  take(id: string): Trip[] {
    const trips = this.#early.get(id) ?? [];
    this.#early.delete(id);
    this.#earlyChars -= charsOfAll(trips);
    return trips;
  }

  /** Keeps a request that has ended within reach of what comes late. */
  linger(exchange: Exchange): void {
    this.#ended.set(exchange.id, new WeakRef(exchange));
    if (this.#ended.size > ENDED_KEPT) this.#ended.delete(this.#ended.keys().next().value as string);
  }

  #note(id: string, headers: Headers, change: (trips: Trip[]) => unknown): void {
    const exchange = this.open.get(id) ?? this.#ended.get(id)?.deref();
    const trips = exchange?.trips ?? this.take(id);
    change(trips);
    if (exchange) return this.grow(exchange, charsOf(headers));
    if (trips.length > 0) this.#early.set(id, trips);
    this.#earlyChars += charsOfAll(trips);
    while (this.#earlyChars > EARLY_CHARS) this.take(this.#early.keys().next().value as string);
  }
}

/** The trip that one hop made, if any. After a challenge for a password, it is the last. */
export function tripOf({ trips, travels, timing, status, redirectedFrom }: Exchange): Trip | undefined {
  if (travels === false) return undefined;
  if (timing) return trips.findLast(({ requestTime }) => requestTime === timing.requestTime);
  // Chrome gives no timing for a worker's script, or where the page has had no answer.
  const earlier = redirectedFrom && (redirectedFrom.timing ?? tripOf(redirectedFrom));
  const later = trips.filter(({ requestTime }) => requestTime > (earlier?.requestTime ?? -Infinity));
  return later.find((it) => status && it.status === status) ?? later.at(-1);
}
