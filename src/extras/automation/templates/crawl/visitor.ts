import type { Buffer } from "node:buffer";
import type { CdpSession, Protocol } from "../../../../../cdp/connection.ts";
import type { Deadline } from "../../../../../cdp/deadline.ts";
import { gather, readStream } from "../../../../../cdp/streams.ts";
import { Failure } from "../../../../base/errors.ts";
import { LIMITS } from "../../../../base/limits.ts";
import { shortUrl } from "../../../../base/text.ts";
import { toFailure } from "../../../../dispatch/failures.ts";
import { awaitContent, type Gap } from "../../../../page/gaps.ts";
import { inVacancy } from "../../../../page/remote.ts";
import { type Skim, valueOf } from "../../../../session/routes.ts";
import { UNREAD } from "../extract.ts";
import type { AskInTab, LookInTab } from "../readers.ts";

/** One address, followed as far as it may be. */
export interface Visit {
  /** The addresses that were asked for, in order. */
  hops: { url: string; status?: number }[];
  /** Where the last of them led, if that was not followed. */
  unfollowed?: string;
  /** Whether the tab shows the last of them. */
  isShown: boolean;
  type?: string;
  retryAfter?: string;
  bytes?: Buffer;
  failure?: Failure;
  /** What the page that is shown lacks. */
  gap?: Gap;
  /** All that it shows, if that is little. */
  gist?: string;
}

export interface Wish {
  follows(url: string): boolean;
  /** The answer's bytes are wanted, and not a page. */
  raw?: boolean;
  wantsGist?: boolean;
}

export type Go = (url: string, wish: Wish) => Promise<Visit>;

const PAGE_TYPE = /^(text\/(html|plain)|application\/xhtml\+xml|$)/i;

/** Decides on each request of one tab before it is sent, and on each answer before it is shown. */
export class Visitor implements Skim {
  #now: { visit: Visit; wish: Wish } | undefined;

  constructor(readonly stop: Deadline) {}

  async admits(paused: Protocol.Fetch.RequestPausedEvent, session: CdpSession): Promise<boolean> {
    if (!this.#now) return false;
    const { visit, wish } = this.#now;
    const { request, requestId, responseStatusCode: status, responseErrorReason, responseHeaders = [] } = paused;
    const last = visit.hops.at(-1);
    if (responseErrorReason) return true;
    if (status === undefined) {
      // A site may send a visitor away for a cookie, and then back.
      const isKnown = !last || visit.hops.some(({ url }) => url === request.url);
      if (request.method !== "GET" || (isKnown && visit.isShown)) return false;
      if (isKnown || wish.follows(request.url)) return visit.hops.push({ url: request.url }) > 0;
      visit.unfollowed = request.url;
      return false;
    }
    if (last) last.status = status;
    const header = (name: string): string | undefined => valueOf(responseHeaders, name);
    if (status >= 300 && status < 400 && header("location")) return true;
    Object.assign(visit, { type: header("content-type"), retryAfter: header("retry-after") });
    if (wish.raw && status < 300) {
      // It stands until the last byte has come, as a part of robots.txt would allow too much.
      const message = `Cannot load ${shortUrl(request.url, 150)}: it breaks off, or is too large`;
      visit.failure = new Failure("NAVIGATION_FAILED", { message, hint: "Try again later" });
      const { stream } = await session.send("Fetch.takeResponseBodyAsStream", { requestId }, this.stop);
      visit.bytes = await gather(readStream(session, stream, this.stop), LIMITS.sitemapBytes);
      const promised = header("content-encoding") ? 0 : Number(header("content-length") ?? 0);
      if (visit.bytes && visit.bytes.length >= promised) visit.failure = undefined;
    }
    const isPage = PAGE_TYPE.test(visit.type ?? "") && !/^attachment/i.test(header("content-disposition") ?? "");
    return visit.isShown = !wish.raw && status < 400 && isPage;
  }

  async go(ask: AskInTab, look: LookInTab, url: string, wish: Wish): Promise<Visit> {
    const visit: Visit = { hops: [], isShown: false };
    // Going to a fragment of the page that is open would not load it again.
    if (url.includes("#")) await ask("browser_navigate", { url: "about:blank" });
    this.#now = { visit, wish };
    try {
      const { dialog } = await ask("browser_navigate", { url, ...UNREAD });
      if (dialog) await ask("browser_dialog", { action: "dismiss", ...UNREAD });
      if (visit.isShown) visit.gap = await look(({ tab, deadline }) => awaitContent(tab, deadline, { login: "page" }));
      if (visit.isShown && wish.wantsGist && !visit.gap) {
        visit.gist = await look(({ tab, deadline }) => inVacancy(tab.doc, deadline).gist());
      }
    } catch (error) {
      this.stop.check();
      const isAnswered = (visit.hops.at(-1)?.status ?? 0) > 0 && !visit.isShown &&
        toFailure(error).message.includes("ERR_ABORTED");
      if (!isAnswered) visit.failure = toFailure(error);
    } finally {
      this.#now = undefined;
    }
    return visit;
  }
}
