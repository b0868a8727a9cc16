import type { Deadline } from "../../cdp/deadline.ts";
import { ignore, tolerate } from "../../cdp/errors.ts";
import type { Exchange } from "../../cdp/network.ts";
import { isBotWall, WALL_ADVICE } from "../base/bot_wall.ts";
import { LIMITS } from "../base/limits.ts";
import { quote } from "../base/text.ts";
import type { Signs, Vacancy } from "../injected/read/vacancy.ts";
import { inVacancy } from "./remote.ts";
import { bodyOf, describeRequest, GIVEN_UP, hasFailed, isWrite, mayPass, siteOf } from "./requests.ts";
import type { Tab } from "./tab.ts";

// The one answer to "is this page's content all here?". The emptier a page looks, the more of its requests count.

/** Why some of a page's content is not there. */
export interface Gap {
  kind: "pending" | "failed" | "login" | "wall";
  reason: string;
  /** The fault is in the document itself, and not in something that it asked for. */
  isOfPage?: boolean;
  /** The page has gone on without it: a later request of its kind has been answered. */
  isPassed?: boolean;
  /** Asking again may help. */
  mayPass?: boolean;
  retryAfter?: string;
}

/** What a reader knows beside what the page shows. */
export interface Expecting {
  /** It has looked for more, and found this much missing. */
  vacancy?: Vacancy;
  /** Which demand for a password stands in its way. */
  login?: Signs["login"];
  /** For a list: the serial of the last request before its latest rows were seen. */
  rowsAt?: number;
  /** For a list: the notes of failure that stood beside those rows, and so are not about the next. */
  notes?: string[];
}

const [CHECK_MS, DRAW_MS] = [100, 500];
const [MOST_POLLS, ERROR_BYTES] = [100, 4000];
const CARRIES_CONTENT = /^(Fetch|XHR|Document|Script)$/;
const BACKGROUND =
  /(^|[/._-])(ads?|adserver|analytics|beacons?|collect|heartbeat|metrics|log|ping|pixel|(long-?)?poll(ing)?|rum|socket|sockjs|telemetry|track(ing)?)([/._-]|$)/i;
const PAGING = /[?&/](page|p|part|offset|cursor|after|start|skip)[=/]/i;
/** The start of a host or of a path, or the end of a path. A manual's `/docs/auth` is none. */
const LOGIN =
  /^([^/]*\/)?((log|sign)[-_]?(in|on)|sso|saml2?|o?auth2?)\b(?!-)|[/-]((log|sign)[-_]?in|authorize|sessions?\/new)(\.\w+|\/)?$/i;

/** The kinds of request that a tab has waited out, though its page lacked nothing. */
const longPolls = new WeakMap<Tab, Set<string>>();
/** Whether an answer that is called a success holds only an error. */
const refusals = new WeakMap<Exchange, boolean>();

const placeOf = (url: string): string => url.replace(/^\w+:\/\/|[?#].*/gs, "");
export const isLoginAddress = (url: string): boolean => LOGIN.test(placeOf(url));

const firstOf = (hop: Exchange): Exchange => hop.redirectedFrom ? firstOf(hop.redirectedFrom) : hop;
/** Without what only gets it past caches. */
const addressOf = (it: Exchange): string => firstOf(it).url.replace(/[?&](_|t|ts|r|v|cb|time\w*)=[\d.]{10,}/g, "");
/** The pages of one list are of one kind. */
const kindOf = (it: Exchange): string => `${it.method} ${placeOf(firstOf(it).url).replace(/(?<=\/.*)\d+/g, "")}`;
const isOpen = ({ durationMs }: Exchange): boolean => durationMs === undefined;
const isRead = (it: Exchange): boolean => !isWrite(it) && it.type !== "Script";
const hasContent = (it: Exchange): boolean => Number(it.status) < 300 && !it.error && !isOpen(it) && !!it.hasData;

const isFilled = (it: unknown): boolean => typeof it === "object" ? Object.values(it ?? {}).some(isFilled) : !!it;

async function isRefusal({ session, id }: Exchange, deadline: Deadline): Promise<boolean> {
  const { body } = await session.send("Network.getResponseBody", { requestId: id }, deadline);
  const { error, errors, ok, success, extensions: _, meta: __, ...rest } = JSON.parse(body);
  const hasData = Object.values(rest).some((it) => typeof it === "object" && isFilled(it));
  // Some APIs answer the page after a list's last with an error such as "no more results".
  const isEnd = /no more|not found/i.test(body);
  return (isFilled([error, errors]) || (ok ?? success) === false) && !hasData && !isEnd;
}

function failure(exchange: Exchange, reason: string): Gap {
  const retryAfter = Object.entries(exchange.responseHeaders ?? {}).find(([name]) => /^retry-after$/i.test(name))?.[1];
  return { kind: "failed", reason, retryAfter, mayPass: !hasFailed(exchange) || mayPass(exchange) };
}

function gapOfDocument({ page: { navigation, frames } }: Tab, isList: boolean): Gap | undefined {
  const { answer, status = 0, error } = navigation;
  if (!answer) return undefined;
  const ofPage = (reason: string): Gap => ({ ...failure(answer, reason), isOfPage: true });
  // An error page is whole, but is no part of a list.
  if (status >= 400 || frames.main.unreachableUrl) {
    return isList ? ofPage(`the page failed: ${describeRequest(answer, answer.url)}`) : undefined;
  }
  if (error && error !== GIVEN_UP) return ofPage(`the page's connection broke (${error})`);
  if (isOpen(answer)) return { kind: "pending", reason: "the page is still arriving", isOfPage: true };
  return isList && !answer.hasData ? ofPage("the page was answered with nothing") : undefined;
}

/** The requests of the present document that may have been for its content. */
class Requests {
  readonly #all: Exchange[];
  readonly #kinds: Map<string, Exchange[]>;

  constructor(readonly tab: Tab, readonly rowsAt: number | undefined) {
    const { logs, page: { navigation: { answer }, frames } } = tab;
    const log = logs.network.after();
    const followed = new Set(log.map((it) => it.redirectedFrom));
    this.#all = log.filter((it) => {
      if (!CARRIES_CONTENT.test(it.type) || followed.has(it) || it.serial <= (answer?.serial ?? 0)) return false;
      const frame = frames.get(it.frameId ?? "");
      const isOfPage = it.type === "Document" ? frame?.parent : frame?.doc.loaderId === it.loaderId;
      return isOfPage && (!frame?.parent || siteOf(it.documentUrl ?? "") === siteOf(tab.url));
    });
    this.#kinds = Map.groupBy(this.#all, kindOf);
  }

  /** Looks once into each short answer of data. */
  async hear(deadline: Deadline): Promise<void> {
    const unheard = this.#all.filter((it) =>
      hasContent(it) && it.mimeType?.includes("json") && Number(it.bytes) < ERROR_BYTES && !refusals.has(it)
    );
    await Promise.all(unheard.map(async (it) => refusals.set(it, !!await isRefusal(it, deadline).catch(ignore))));
  }

  get troubled(): Exchange[] {
    return this.#all.filter((it) => this.#faultOf(it) || this.#isAwaited(it));
  }

  #alike(request: Exchange): Exchange[] {
    return this.#kinds.get(kindOf(request)) ?? [];
  }

  #isPassed(request: Exchange): boolean {
    return this.#alike(request).some((it) => it.serial > request.serial && hasContent(it) && !this.#faultOf(it));
  }

  /** Whether it only repeats the one before it, with nothing new to cause it. */
  #isPoll(request: Exchange): boolean {
    const last = this.#alike(request).findLast((it) => it.serial < request.serial && !isOpen(it));
    if (!last || placeOf(last.url) !== placeOf(request.url) || isWrite(request)) return false;
    return !this.tab.logs.causes.follows(request, last.startedAt + 1);
  }

  #isAwaited(request: Exchange): boolean {
    return isOpen(request) && !hasFailed(request) && request.mimeType !== "text/event-stream";
  }

  /** What is wrong with an answer. One that is called a success may still be unlike the others of its kind. */
  #faultOf(request: Exchange): string | undefined {
    const said = (more = ""): string => describeRequest({ ...request, url: firstOf(request).url }, this.tab.url) + more;
    if (hasFailed(request)) return request.error === GIVEN_UP && !request.status ? undefined : said();
    if (request.redirectedFrom && isLoginAddress(request.url)) return said(", from a login page");
    if (refusals.get(request)) return said(", with only an error in it");
    if (this.rowsAt === undefined || request.status !== 200 || isOpen(request) || request.error) return undefined;
    const usual = this.#alike(request).find(hasContent);
    if (!usual) return undefined;
    if (!request.hasData) return said(", with nothing in it");
    return request.mimeType === "text/html" && usual.mimeType !== "text/html"
      ? said(", with a page for data")
      : undefined;
  }

  #isOwn(request: Exchange): boolean {
    return siteOf(firstOf(request).url) === siteOf(this.tab.url);
  }

  /** Whether its like has brought data, which makes even another site the page's API. */
  #isSource(request: Exchange): boolean {
    return request.type !== "Script" && this.#alike(request).some((it) => hasContent(it) && !refusals.get(it));
  }

  /** Whether a request was for a list's rows, where the list's history tells. */
  #wasForRows(request: Exchange, vacancy: Vacancy, rowsAt: number): boolean | undefined {
    const { status, hasData, error, mimeType = "", serial } = request;
    const { url } = firstOf(request);
    const isPaged = PAGING.test(url) && this.#isOwn(request);
    // A list of tracks or of ads has an address like a tracker's. Its paging shows that it is content.
    if (!isPaged && (BACKGROUND.test(placeOf(url)) || this.#isPoll(request))) return false;
    // An app may send all its queries to one address. One that was refused before the rows came was not for them.
    if (!isPaged && refusals.get(request) && serial <= rowsAt) return false;
    if (!this.#isAwaited(request)) {
      // Many lists end with a page that is not found, or with an empty piece of HTML.
      const isBlank = status === 200 && !hasData && !error && !mimeType.includes("json");
      const mayEnd = isBlank || status === 404 || status === 416;
      if (mayEnd && !this.#isPassed(request)) return vacancy === "all" && serial > rowsAt;
      if (isPaged || (this.#isSource(request) && status !== 404)) return true;
    }
    const isLikely = this.#isSource(request) || (this.#isOwn(request) && isRead(request));
    const [earliest = request] = isLikely ? [] : this.#alike(request);
    // A request that the page was already making when its rows came is not what brings them.
    return earliest.serial <= rowsAt && !isPaged ? false : undefined;
  }

  /** Whether the page would show more if this request had gone well. */
  #counts(request: Exchange, vacancy: Vacancy): boolean {
    const { tab, rowsAt } = this;
    if (rowsAt === undefined && BACKGROUND.test(placeOf(firstOf(request).url))) return false;
    const known = rowsAt === undefined ? undefined : this.#wasForRows(request, vacancy, rowsAt);
    if (known !== undefined) return known;
    if (vacancy === "all") return true;
    if (vacancy === "some") return (this.#isOwn(request) || this.#isSource(request)) && request.status !== 404;
    if (!this.#isOwn(request) || !isRead(request) || !tab.logs.causes.follows(request, tab.actedAt)) return false;
    return this.#isAwaited(request) ? !this.#isPoll(request) : mayPass(request);
  }

  /** Whether the same thing has been asked for with success: since, or as a poll does, before. */
  async #isMadeGood(request: Exchange, deadline: Deadline): Promise<boolean> {
    const isGoodTwin = (it: Exchange): boolean =>
      addressOf(it) === addressOf(request) && Number(it.status) < 300 && !this.#faultOf(it) && it !== request;
    const isInTime = (it: Exchange): boolean => it.serial > request.serial || this.rowsAt === undefined;
    const same = this.#alike(request).filter((it) => isGoodTwin(it) && isInTime(it));
    for (const again of same) if (await bodyOf(again, deadline) === await bodyOf(request, deadline)) return true;
    return false;
  }

  /** What is still coming goes first, as it may make up for what has failed. */
  async gap(vacancy: Vacancy, waits: boolean, deadline: Deadline): Promise<Gap | undefined> {
    const { tab } = this;
    const polls = longPolls.get(tab) ?? new Set();
    longPolls.set(tab, polls);
    let failed: Gap | undefined;
    for (const request of this.troubled.filter((it) => this.#counts(it, vacancy))) {
      const fault = this.#faultOf(request);
      if (await this.#isMadeGood(request, deadline)) continue;
      if (fault) {
        const isPassed = this.#isPassed(request);
        if (!failed?.isPassed) failed = { ...failure(request, `a request has failed: ${fault}`), isPassed };
        continue;
      }
      // On a page that looks complete, an open request may be a long poll. Only its age tells it from a slow answer.
      const isSure = vacancy !== "none";
      const isOld = Date.now() - request.startedAt > (request.status ? LIMITS.settleMs : LIMITS.longPollMs);
      if (!isSure && isOld && polls.size < MOST_POLLS) polls.add(kindOf(request));
      if (!isSure && (!waits || isOld || polls.has(kindOf(request)))) continue;
      return { kind: "pending", reason: `a request has not ended: ${describeRequest(request, tab.url)}` };
    }
    return failed;
  }
}

/** How the page stands now. `waits`: the caller will ask again, so what may only be a long poll is named too. */
export async function gapIn(
  tab: Tab,
  deadline: Deadline,
  { vacancy = "none", login, rowsAt, notes }: Expecting = {},
  waits = false,
): Promise<Gap | undefined> {
  const ofDocument = tab.showsPdf ? undefined : gapOfDocument(tab, rowsAt !== undefined);
  if (ofDocument || tab.showsPdf) return ofDocument;
  const requests = new Requests(tab, rowsAt);
  await requests.hear(deadline);
  const signs = await inVacancy(tab.doc, deadline).signs(requests.troubled.length > 0).catch(tolerate("context"));
  if (!signs) return { kind: "pending", reason: "the page is being replaced" };
  if (isBotWall(signs.notice, tab.page.navigation.answer)) {
    return { kind: "wall", reason: `the page is a check for bots: ${WALL_ADVICE}`, isOfPage: true };
  }
  if (login && (signs.login === "page" || signs.login === login)) {
    return { kind: "login", reason: "the page asks for a login", isOfPage: true };
  }
  const most = (["all", "some"] as const).find((it) => it === vacancy || it === signs.vacancy) ?? "none";
  const gap = await requests.gap(most, waits, deadline);
  if (gap) return gap;
  if (signs.isPlaceholder) return { kind: "pending", reason: "the page only says that it is loading" };
  const isBlank = vacancy === "all" && signs.vacancy === "all";
  if (isBlank) return { kind: "failed", reason: "the page shows nothing, or only an error" };
  const shown = notes && await inVacancy(tab.doc, deadline).failures().catch(tolerate("context"));
  const note = shown?.find((it) => !notes?.includes(it));
  return note ? { kind: "failed", reason: `the page says ${quote(note)}` } : undefined;
}

/** Waits for what is on its way, and says what is still missing. */
export async function awaitContent(tab: Tab, deadline: Deadline, expecting?: Expecting): Promise<Gap | undefined> {
  const { frames, navigation } = tab.page;
  const end = Date.now() + Math.min(LIMITS.contentMs, deadline.remaining - LIMITS.settleMs);
  for (let isDrawn = true;;) {
    const gap: Gap | undefined = navigation.of(frames.main)
      ? { kind: "pending", reason: "the page has not been answered", isOfPage: true }
      : await gapIn(tab, deadline, expecting, true);
    const isComing = gap?.kind === "pending";
    if (Date.now() >= end || (!isComing && isDrawn)) return gap;
    await (isComing
      ? deadline.sleep(CHECK_MS)
      : inVacancy(tab.doc, deadline).drawn(DRAW_MS).catch(tolerate("context")));
    isDrawn = !isComing;
  }
}
