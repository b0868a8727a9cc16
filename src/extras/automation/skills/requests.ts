import type { Deadline } from "../../../../cdp/deadline.ts";
import { ignore } from "../../../../cdp/errors.ts";
import type { Exchange } from "../../../../cdp/network.ts";
import type { ActionRecord } from "../../../page/act/record.ts";
import type { Logs } from "../../../page/logs.ts";
import { bodyOf, GIVEN_UP, hasFailed, isWrite, siteOf } from "../../../page/requests.ts";
import type { Tab } from "../../../page/tab.ts";
import type { Session } from "../../../session/session.ts";
import { type Inputs, matches } from "./pattern.ts";
import { pathOf } from "./sighting.ts";

// What becomes of the requests that a step is judged by: its writes to any origin, and what the page reads.

const MOST_TEXTS = 200;

type Sent = Pick<Exchange, "method" | "url">;
type Places = Partial<Pick<ActionRecord, "before" | "after">>;

export interface Answer {
  /** As `POST /cart`, or with another origin `POST api.example/cart`. */
  request: string;
  status?: number;
  error?: string;
  /** It is a write that a step has made. */
  made?: boolean;
  /** It goes to another site, and nothing says that this is the page's own API. */
  isThirdParty?: boolean;
  /** It has had no answer within a step's patience. */
  overdue?: boolean;
  /** It is a form's own navigation. */
  isPage?: boolean;
}

export const isOpen = ({ status, error }: Omit<Answer, "request">): boolean => !status && !error;

/** A step's own writes must succeed. Of the page's other requests, only a fault of its own site counts. */
export const isTrouble = (answer: Answer): boolean =>
  hasFailed(answer) && (answer.made || (!answer.isThirdParty && (answer.status ?? 500) >= 500));

/** Part by part, as `{{*}}` would otherwise take in another host's name or a longer path. */
export function isRead(pattern: string, inputs: Inputs, request: string): boolean {
  const [wanted, parts] = [pattern.split("/"), request.split("/")];
  return wanted.length === parts.length && wanted.every((it, at) => matches(it, inputs, parts[at] ?? ""));
}

/** Whether the page gave a request up, or left, before it was answered. */
export const isDropped = ({ status, error, durationMs }: Exchange): boolean =>
  status === undefined && (error ? error === GIVEN_UP : durationMs !== undefined);

export const isForeign = ({ url }: Sent, { before, after }: Places): boolean =>
  ![before, after].some((place) => place && URL.parse(place.url)?.origin === URL.parse(url)?.origin);

/** The texts in an answer that a page could show. */
async function textsIn({ session, id }: Exchange, deadline: Deadline): Promise<string[]> {
  const texts: string[] = [];
  await session.send("Network.getResponseBody", { requestId: id }, deadline)
    .then(({ body }) => JSON.parse(body, (_, it) => typeof it === "string" && /\p{L}{3}/u.test(it) && texts.push(it)))
    .catch(ignore);
  return texts.slice(0, MOST_TEXTS);
}

export const nameOf = (sent: Sent, places: Places): string =>
  `${sent.method} ${isForeign(sent, places) ? URL.parse(sent.url)?.host ?? "" : ""}${pathOf(sent.url)}`;

/** Whether a request that has failed was repeated with success. A write that was not given up must be the very same. */
async function isMadeGood(failed: Exchange, { logs }: Tab, deadline: Deadline): Promise<boolean> {
  const later = logs.network.after().filter(({ serial, method, status }) =>
    serial > failed.serial && method === failed.method && Number(status) < 400
  );
  if (!isWrite(failed) || isDropped(failed)) {
    return later.some(({ url }) => url.split("?")[0] === failed.url.split("?")[0]);
  }
  for (const again of later.filter(({ url }) => url === failed.url)) {
    if (await bodyOf(again, deadline) === await bodyOf(failed, deadline)) return true;
  }
  return false;
}

/** Nobody learns how a request ends whose page has been left, so it is like a beacon. */
const isLeftBehind = (exchange: Exchange, { page: { frames } }: Tab): boolean =>
  isDropped(exchange) && exchange.type !== "Document" &&
  frames.get(exchange.frameId ?? "")?.doc.loaderId !== exchange.loaderId;

/** Follows requests until they have ended. */
export class RequestWatch {
  readonly #watched = new Map<Exchange, { request: string; tab: Tab; made: boolean }>();
  /** How far each tab's log has been read. */
  readonly #marks = new WeakMap<Logs, number>();
  /** Origins of other sites that have proved to be the page's API. */
  readonly #apis = new Set<string | undefined>();

  constructor(readonly session: Session) {}

  /** Passes over what a tab has sent before this time. */
  skip({ logs }: Tab, time: number): void {
    this.#marks.set(logs, logs.network.after().findLast(({ startedAt }) => startedAt < time)?.seq ?? 0);
  }

  /** Takes in the writes that an action has made. */
  add(record: Partial<ActionRecord>, tab: Tab): void {
    const watch = (exchange: Exchange | undefined, its: Tab): unknown =>
      exchange && isWrite(exchange) &&
      this.#watched.set(exchange, { request: nameOf(exchange, record), tab: its, made: true });
    for (const { exchange } of record.requests ?? []) watch(exchange, tab);
    // A form may be sent into a new tab.
    for (const opened of record.newTabs?.flatMap(({ targetId }) => this.session.tabs.find(targetId) ?? []) ?? []) {
      watch(opened.logs.network.after().find(({ type }) => type === "Document"), opened);
    }
  }

  /** Takes in what else a tab has sent. `claims`: its writes count as a step's, though no record has them. */
  catchUp(tab: Tab, claims: boolean): void {
    const [{ logs }, places] = [tab, { after: { url: tab.url, title: "" } }];
    for (const exchange of logs.network.after(this.#marks.get(logs))) {
      if (this.#watched.has(exchange) || this.session.writes?.stopped.has(exchange.id)) continue;
      const isScripts = /^(Fetch|XHR)$/.test(exchange.type);
      const made = claims && isWrite(exchange) && (isScripts || exchange.type === "Document");
      if (made || isScripts) this.#watched.set(exchange, { request: nameOf(exchange, places), tab, made });
    }
    this.#marks.set(logs, logs.network.last);
  }

  /** Takes another site for the page's API once the page has shown a text that it sent. */
  async findApis(shown: string, deadline: Deadline): Promise<void> {
    for (const [exchange, { tab }] of this.#watched) {
      if (!exchange.status || !this.#isThirdParty(exchange, tab)) continue;
      const texts = await textsIn(exchange, deadline);
      if (texts.some((it) => shown.includes(it))) this.#apis.add(URL.parse(exchange.url)?.origin);
    }
  }

  #isThirdParty({ url }: Exchange, tab: Tab): boolean {
    return siteOf(url) !== siteOf(tab.url) && !this.#apis.has(URL.parse(url)?.origin);
  }

  /** Whether the policy, or the person whom it asked, has kept a write from the server. */
  get isBlocked(): boolean {
    return this.#watched.keys().some(({ id }) => this.session.writes?.stopped.get(id) === "refused");
  }

  /** How each stands now, but for failures that the page has made good. */
  async answers(patienceMs: number, deadline: Deadline): Promise<Answer[]> {
    const answers: Answer[] = [];
    for (const [exchange, { request, tab, made }] of this.#watched) {
      if (made ? isLeftBehind(exchange, tab) : isDropped(exchange)) continue;
      if (hasFailed(exchange) && await isMadeGood(exchange, tab, deadline)) continue;
      const { status, error, type, startedAt, waitMs = exchange.durationMs ?? Date.now() - startedAt } = exchange;
      const [overdue, isThirdParty] = [waitMs >= patienceMs, this.#isThirdParty(exchange, tab)];
      answers.push({ request, status, error, made, isThirdParty, overdue, isPage: type === "Document" });
    }
    return answers;
  }

  /** From now on, follows only those that have no answer yet, and whose answer matters. */
  forgetEnded(isTolerated?: (request: string) => boolean): void {
    for (const [exchange, { request }] of this.#watched) {
      if (!isOpen(exchange) || isDropped(exchange) || isTolerated?.(request)) this.#watched.delete(exchange);
    }
  }
}
