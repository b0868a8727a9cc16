import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Exchange } from "../../../cdp/network.ts";
import type { ActionRecord } from "../../page/act/record.ts";
import { hasFailed, isWrite } from "../../page/requests.ts";
import type { Tab } from "../../page/tab.ts";
import type { Session } from "../../session/session.ts";
import { pathOf } from "./sighting.ts";

// What becomes of the writes that actions have made.

type Sent = Pick<Exchange, "method" | "url">;
type Places = Partial<Pick<ActionRecord, "before" | "after">>;

export interface Answer {
  /** As `POST /cart`, or with another origin `POST api.example/cart`. */
  request: string;
  status?: number;
  error?: string;
}

export interface Write extends Answer {
  /** It has had no answer within a step's patience. */
  overdue?: boolean;
  /** It is a form's own navigation. */
  isPage?: boolean;
}

/** After a request's name in `tolerates`, this allows it to stay unanswered, though not to fail. */
export const UNANSWERED = "unanswered";

export const isOpen = ({ status, error }: Omit<Answer, "request">): boolean => !status && !error;

/** Whether the page gave a request up, or left, before it was answered. */
export const isDropped = ({ status, error, durationMs }: Exchange): boolean =>
  status === undefined && (error ? error === "net::ERR_ABORTED" : durationMs !== undefined);

export const isForeign = ({ url }: Sent, { before, after }: Places): boolean =>
  ![before, after].some((place) => place && URL.parse(place.url)?.origin === URL.parse(url)?.origin);

export const nameOf = (sent: Sent, places: Places): string =>
  `${sent.method} ${isForeign(sent, places) ? URL.parse(sent.url)?.host ?? "" : ""}${pathOf(sent.url)}`;

async function bodyOf({ session, id, hasBody }: Exchange, deadline: Deadline): Promise<string | undefined> {
  if (!hasBody) return "";
  const body = await session.send("Network.getRequestPostData", { requestId: id }, deadline).catch(ignore);
  // A form's data gets a new boundary each time that it is sent.
  return body?.postData.replace(/WebKitFormBoundary\w+/g, "");
}

/** Whether a write that has failed was sent again with success. One that was given up may be replaced by another. */
async function isMadeGood(failed: Exchange, { logs }: Tab, deadline: Deadline): Promise<boolean> {
  const later = logs.network.after().filter(({ serial, method, status }) =>
    serial > failed.serial && method === failed.method && Number(status) < 400
  );
  if (isDropped(failed)) return later.some(({ url }) => url.split("?")[0] === failed.url.split("?")[0]);
  for (const again of later.filter(({ url }) => url === failed.url)) {
    if (await bodyOf(again, deadline) === await bodyOf(failed, deadline)) return true;
  }
  return false;
}

/** Nobody learns how a request ends whose page has been left, so it is like a beacon. */
const isLeftBehind = (exchange: Exchange, { page: { frames } }: Tab): boolean =>
  isDropped(exchange) && exchange.type !== "Document" &&
  frames.get(exchange.frameId ?? "")?.doc.loaderId !== exchange.loaderId;

/** Follows writes to any origin until they have ended. */
export class WriteWatch {
  readonly #watched = new Map<Exchange, { request: string; tab: Tab }>();
  readonly #known = new WeakSet<Exchange>();

  constructor(readonly session: Session) {}

  add(record: Partial<ActionRecord>, tab: Tab): void {
    for (const { exchange } of record.requests ?? []) this.#watch(exchange, tab, record);
    // A form may be sent into a new tab.
    for (const { targetId } of record.newTabs ?? []) {
      const opened = this.session.tabs.find(targetId);
      const first = opened?.logs.network.after().find(({ type }) => type === "Document");
      if (opened && first) this.#watch(first, opened, record);
    }
  }

  /** Adds all that a tab has written since some time, whatever the cause, but for what the policy has stopped. */
  addLogged(tab: Tab, since: number): void {
    for (const exchange of tab.logs.network.after()) {
      const isSent = /^(Fetch|XHR|Document)$/.test(exchange.type) && !this.session.writes?.stopped.has(exchange.id);
      if (isSent && exchange.startedAt >= since) this.#watch(exchange, tab, { after: { url: tab.url, title: "" } });
    }
  }

  #watch(exchange: Exchange, tab: Tab, places: Places): void {
    if (!isWrite(exchange) || this.#known.has(exchange)) return;
    this.#known.add(exchange);
    this.#watched.set(exchange, { request: nameOf(exchange, places), tab });
  }

  /** Whether the policy, or the person whom it asked, has kept one from the server. */
  get isBlocked(): boolean {
    return this.#watched.keys().some(({ id }) => this.session.writes?.stopped.get(id) === "refused");
  }

  /** How each stands now, but for failures that the page has made good. */
  async all(patienceMs: number, deadline: Deadline): Promise<Write[]> {
    const writes: Write[] = [];
    for (const [exchange, { request, tab }] of this.#watched) {
      const { status, error, type, startedAt, waitMs = exchange.durationMs ?? Date.now() - startedAt } = exchange;
      if (isLeftBehind(exchange, tab) || (hasFailed(exchange) && await isMadeGood(exchange, tab, deadline))) continue;
      writes.push({ request, status, error, overdue: waitMs >= patienceMs, isPage: type === "Document" });
    }
    return writes;
  }

  /** From now on, follows only those that have no answer yet, and whose answer matters. */
  forgetEnded(isTolerated?: (request: string) => boolean): void {
    for (const [exchange, { request }] of this.#watched) {
      if (!isOpen(exchange) || isDropped(exchange) || isTolerated?.(request)) this.#watched.delete(exchange);
    }
  }
}
