import { Buffer } from "node:buffer";
import type { CdpSession, Protocol } from "../../cdp/connection.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import { Failure, invalid, overLimit } from "../base/errors.ts";
import { urlMatcher } from "../base/glob.ts";
import { LIMITS } from "../base/limits.ts";
import { resolveAddress } from "../page/address.ts";
import type { Tab } from "../page/tab.ts";
import type { Config } from "../policy/config.ts";
import { Openings } from "./openings.ts";
import type { Proxy } from "./proxy.ts";
import { configureAll, configureNew, type Preparing, type Renderer } from "./renderers.ts";
import type { Tabs } from "./tabs.ts";
import type { Vetter } from "./vetting.ts";

type Paused = Protocol.Fetch.RequestPausedEvent;
type Header = Protocol.Fetch.HeaderEntry;

export interface Mock {
  status: number;
  headers: Record<string, string>;
  body: string;
}

export interface Rule {
  pattern: string;
  method?: string;
  /** Omitted: the request is blocked. */
  mock?: Mock;
  /** How many requests it takes. Omitted: all. */
  times?: number;
}

export interface Route extends Rule {
  id: string;
  hits: number;
  matches(url: string): boolean;
}

export interface ExtraHeaders {
  values: Record<string, string>;
  /** Who gets them. `*` is everyone, and none the origin of the next page. */
  origins: string[];
}

/** The answer to one origin's HTTP authentication. */
export interface Credentials {
  origin: string;
  username: string;
  password: string;
}

/** While it is held, a tab's navigations save what they fetch and leave the page in place. */
export interface Saving extends Disposable {
  /** The status or network error that left nothing to save. */
  refusal?: string;
}

/** A tab that is only read. It loads no pictures, fonts or media. */
export interface Skim {
  /** Asked before each of its pages is requested, and when that is answered. False leaves the present page in place. */
  admits?(paused: Paused, session: CdpSession): Promise<boolean>;
}

const UNREAD = ["Image", "Font", "Media"] as const;

export function valueOf(headers: Header[], name: string): string | undefined {
  return headers.find((header) => header.name.toLowerCase() === name)?.value;
}

function listed(headers: Record<string, string>): Header[] {
  return Object.entries(headers).map(([name, value]) => ({ name, value }));
}

function asAttachment(headers: Header[]): Header[] {
  const parameters = /;.*/.exec(valueOf(headers, "content-disposition") ?? "")?.[0] ?? "";
  const others = headers.filter(({ name }) => name.toLowerCase() !== "content-disposition");
  return [...others, { name: "content-disposition", value: `attachment${parameters}` }];
}

/** A mock is of no use to a page that may not read it. */
function permitting(request: Header[]): Record<string, string> {
  const origin = valueOf(request, "origin");
  if (!origin) return {};
  const [method, headers] = ["method", "headers"].map((name) => valueOf(request, `access-control-request-${name}`));
  return {
    "access-control-allow-origin": origin,
    "access-control-allow-credentials": "true",
    ...method && { "access-control-allow-methods": method, "access-control-max-age": "0" },
    ...headers && { "access-control-allow-headers": headers },
  };
}

/** The one owner of Chrome's request interception, which a renderer can have only one set-up of. */
export class Routes {
  /** Oldest first. The newest that matches decides. */
  readonly all: Route[] = [];
  /** Those that have credentials, which answer their own challenges and never a site's. */
  proxies: Proxy[] = [];
  headers: ExtraHeaders | undefined;
  /** The names of all the extra headers that there have been. Any may hold a key, so no log shows their values. */
  readonly addedHeaders = new Set<string>();
  credentials: Credentials[] = [];
  /** By the names of tabs that have yet to be opened. */
  readonly skims = new Map<string | undefined, Skim>();
  /** By name. A request must pass all of them. */
  readonly vetters = new Map<string, Vetter>();
  readonly #openings = new Openings(async (paused) =>
    !this.#tabs.find(paused.frameId)?.opener || await this.#passes(paused, true)
  );
  readonly #saving = new Map<CdpSession, Saving>();
  readonly #tabs: Tabs;
  /** Set once a `file:` page is opened, as no other page can load a file. */
  #filesHeldTo: Config | undefined;
  #last = 0;

  constructor(tabs: Tabs, preparing: Preparing) {
    this.#tabs = tabs;
    preparing.on((renderer) => {
      renderer.session.on("Fetch.requestPaused", (paused) => void this.#screen(renderer, paused));
      const answered = new Set<string>();
      renderer.session.on("Fetch.authRequired", ({ requestId, request, authChallenge: { source, origin } }) => {
        const known = source === "Proxy"
          ? this.#proxyAt(origin, request.url)
          : this.credentials.find((it) => it.origin === origin);
        const { username, password } = known ?? {};
        // A second challenge to one request means that the credentials are wrong.
        const answers = username !== undefined && answered.size < answered.add(`${source} ${requestId}`).size;
        if (answered.size > LIMITS.networkEntries) answered.delete(answered.values().next().value as string);
        const authChallengeResponse = answers
          ? { response: "ProvideCredentials", username, password } as const
          : { response: "CancelAuth" } as const;
        renderer.session.post("Fetch.continueWithAuth", { requestId, authChallengeResponse });
      });
      const isAsked = this.#judgesAll || this.headers || this.skims.has(renderer.tab.name);
      if (isAsked || this.proxies[0] || this.#filesHeldTo || this.credentials[0]) {
        configureNew(renderer, this.#configure);
      }
    });
  }

  /** One proxy may have a login for each scheme. */
  #proxyAt(origin: string, url: string): Proxy | undefined {
    const own = this.proxies.filter(({ server }) => URL.parse(server)?.origin === URL.parse(origin)?.origin);
    return own.find(({ scheme }) => url.startsWith(`${scheme}:`)) ?? own[0];
  }

  async add(rule: Rule, deadline: Deadline): Promise<Route> {
    if (this.all.length >= LIMITS.routes) {
      throw overLimit(`Cannot hold more than ${LIMITS.routes} routes`, "Clear some with browser_route");
    }
    const route = { ...rule, id: `r${++this.#last}`, hits: 0, matches: urlMatcher(rule.pattern) };
    if (this.all.push(route) === 1) await configureAll(this.#tabs, this.#configure, deadline);
    return route;
  }

  /** Removes the chosen routes, and returns how many there were. */
  async remove(chosen: (route: Route) => boolean, deadline: Deadline): Promise<number> {
    const before = this.all.length;
    this.all.splice(0, before, ...this.all.filter((route) => !chosen(route)));
    if (before > 0 && this.all.length === 0) await configureAll(this.#tabs, this.#configure, deadline);
    return before - this.all.length;
  }

  /** Chrome's own way of adding headers sends them to every site, and along every redirect. */
  async setHeaders(headers: ExtraHeaders | undefined, deadline: Deadline): Promise<void> {
    this.headers = headers;
    for (const name of Object.keys(headers?.values ?? {})) this.addedHeaders.add(name.toLowerCase());
    await configureAll(this.#tabs, this.#configure, deadline);
  }

  async setCredentials(credentials: Credentials[], deadline: Deadline): Promise<void> {
    this.credentials = credentials;
    await configureAll(this.#tabs, this.#configure, deadline);
  }

  /** Puts a vetter in the place of the one that has this name. */
  async vet(name: string, vetter: Vetter | undefined, deadline: Deadline): Promise<void> {
    this.vetters.get(name)?.end();
    if (vetter) this.vetters.set(name, vetter);
    else this.vetters.delete(name);
    // Its refusals must reach Chrome first, which sends what it holds when interception ends.
    await deadline.sleep(0);
    if (this.vetters.size === 0) this.#openings.stop();
    await configureAll(this.#tabs, this.#configure, deadline);
  }

  /** For a session that the vetters' program has let go of. */
  dropVetters(): void {
    for (const name of this.vetters.keys()) {
      Deadline.run(LIMITS.defaultTimeoutMs, (deadline) => this.vet(name, undefined, deadline)).catch(ignore);
    }
  }

  /** The browser may outlast the session. */
  close(): void {
    this.#openings.stop();
  }

  get #judgesAll(): boolean {
    return this.all.length > 0 || this.vetters.size > 0;
  }

  get holdsFiles(): boolean {
    return this.#filesHeldTo !== undefined;
  }

  /** Keeps what `file:` pages link to and embed inside the file roots. */
  async holdFiles(config: Config, deadline: Deadline): Promise<void> {
    const first = !this.#filesHeldTo;
    this.#filesHeldTo = config;
    if (first) await configureAll(this.#tabs, this.#configure, deadline);
  }

  /** Why an address may not be loaded, if it is a file outside the roots. */
  fileRefusal(url: string): Failure | undefined {
    try {
      if (this.#filesHeldTo && url.startsWith("file:")) resolveAddress(url, this.#filesHeldTo);
    } catch (error) {
      return error instanceof Failure ? error : invalid("Cannot open this file: address", "Give a plain path");
    }
  }

  async save(tab: Tab, deadline: Deadline): Promise<Saving> {
    const renderer = { session: tab.page.session, tab };
    const saving: Saving = {
      [Symbol.dispose]: () => {
        this.#saving.delete(renderer.session);
        configureNew(renderer, this.#configure);
      },
    };
    this.#saving.set(renderer.session, saving);
    try {
      await this.#configure(renderer, deadline);
    } catch (error) {
      saving[Symbol.dispose]();
      throw error;
    }
    return saving;
  }

  readonly #configure = ({ session, tab }: Renderer, deadline: Deadline): Promise<unknown> => {
    const patterns: Protocol.Fetch.RequestPattern[] = [];
    const handleAuthRequests = this.proxies.length > 0 || this.credentials.length > 0;
    if (this.#judgesAll || handleAuthRequests || this.headers) patterns.push({ requestStage: "Request" });
    else if (this.#filesHeldTo) patterns.push({ requestStage: "Request", urlPattern: "file:*" });
    const skim = this.skims.get(tab.name);
    if (skim) patterns.push(...UNREAD.map((resourceType) => ({ resourceType })));
    if (skim?.admits) patterns.push({ requestStage: "Request", resourceType: "Document" });
    if (this.#saving.has(session) || skim?.admits) {
      patterns.push({ requestStage: "Response", resourceType: "Document" });
    }
    const on = this.#judgesAll || this.#saving.has(session);
    return Promise.all([
      this.vetters.size > 0 && this.#openings.start(session.connection.root),
      // What the cache or a service worker answers is never paused.
      session.send("Network.setCacheDisabled", { cacheDisabled: on }, deadline),
      session.send("Network.setBypassServiceWorker", { bypass: on || skim !== undefined }, deadline),
      patterns.length > 0
        ? session.send("Fetch.enable", { patterns, handleAuthRequests }, deadline)
        : session.send("Fetch.disable", {}, deadline),
    ]);
  };

  async #screen({ session, tab }: Renderer, paused: Paused): Promise<void> {
    const { requestId, resourceType, frameId } = paused;
    const skim = this.skims.get(tab.name);
    const isPage = resourceType === "Document" && frameId === tab.page.frames.main.id;
    if (this.vetters.size > 0 && !await this.#passes(paused, isPage)) {
      // Any other reason would replace a page with an error page.
      return session.post("Fetch.failRequest", { requestId, errorReason: isPage ? "Aborted" : "BlockedByClient" });
    }
    const isRefused = skim &&
      (isPage && skim.admits
        ? !await skim.admits(paused, session).catch(() => false)
        : UNREAD.some((it) => it === resourceType));
    if (isRefused) session.post("Fetch.failRequest", { requestId, errorReason: "Aborted" });
    else this.#answer(session, paused, isPage);
  }

  async #passes(paused: Paused, isPage: boolean): Promise<boolean> {
    if (paused.responseStatusCode !== undefined || paused.responseErrorReason) return true;
    const within = paused.resourceType === "Document" ? "frame" : "resource";
    const verdicts = this.vetters.values().map((it) => it.allows(paused.request.url, isPage ? "page" : within));
    return (await Promise.all(verdicts)).every(Boolean);
  }

  #answer(session: CdpSession, paused: Paused, isPage: boolean): void {
    const { requestId, request } = paused;
    const saving = isPage ? this.#saving.get(session) : undefined;
    if (paused.responseStatusCode !== undefined || paused.responseErrorReason) {
      return this.#answerResponse(session, paused, saving);
    }
    if (this.fileRefusal(request.url)) {
      return session.post("Fetch.failRequest", { requestId, errorReason: "AccessDenied" });
    }
    const sent = listed(request.headers);
    const askedFor = request.method === "OPTIONS" ? valueOf(sent, "access-control-request-method") : undefined;
    const route = this.all.findLast(({ method, hits, times = Infinity, matches }) =>
      hits < times && (!method || method === (askedFor ?? request.method)) && matches(request.url)
    );
    if (!route) {
      return session.post("Fetch.continueRequest", { requestId, headers: this.#headersFor(request.url, sent, isPage) });
    }
    if (askedFor) {
      // The request itself follows its preflight, and is the one that counts.
      const responseHeaders = listed(permitting(sent));
      return session.post("Fetch.fulfillRequest", { requestId, responseCode: 204, responseHeaders, body: "" });
    }
    route.hits++;
    const { mock } = route;
    if (saving && (!mock || mock.status >= 400)) {
      return this.#refuse(session, requestId, saving, mock ? `HTTP ${mock.status}` : `route ${route.id} blocks it`);
    }
    if (!mock) return session.post("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
    const headers = listed({ ...permitting(sent), ...mock.headers });
    session.post("Fetch.fulfillRequest", {
      requestId,
      responseCode: mock.status,
      // Chrome refuses a status that it has no phrase for.
      responsePhrase: "Mocked",
      responseHeaders: saving ? asAttachment(headers) : headers,
      body: Buffer.from(mock.body).toString("base64"),
    });
  }

  #headersFor(url: string, sent: Header[], isPage: boolean): Header[] | undefined {
    if (!this.headers || !url.startsWith("http")) return undefined;
    const [{ values, origins }, { origin }] = [this.headers, new URL(url)];
    if (origins.length === 0 && isPage) origins.push(origin);
    // A site may move its visitors to https.
    if (!origins.some((it) => it === "*" || it === origin || it.replace("http:", "https:") === origin)) {
      return undefined;
    }
    const extra = listed(values);
    return [...sent.filter(({ name }) => valueOf(extra, name.toLowerCase()) === undefined), ...extra];
  }

  #answerResponse(session: CdpSession, paused: Paused, saving: Saving | undefined): void {
    const { requestId, responseStatusCode: status = 0, responseErrorReason, responseHeaders = [] } = paused;
    const redirects = status >= 300 && status < 400 && valueOf(responseHeaders, "location");
    if (!saving || redirects) return session.post("Fetch.continueRequest", { requestId });
    if (responseErrorReason || status >= 300 || status === 204 || status === 205) {
      return this.#refuse(session, requestId, saving, responseErrorReason ?? `HTTP ${status}`);
    }
    const changed = { responseCode: status, responsePhrase: "OK", responseHeaders: asAttachment(responseHeaders) };
    session.post("Fetch.continueResponse", { requestId, ...changed });
  }

  #refuse(session: CdpSession, requestId: string, saving: Saving, refusal: string): void {
    saving.refusal = refusal;
    // Any other reason would replace the page with an error page.
    session.post("Fetch.failRequest", { requestId, errorReason: "Aborted" });
  }
}
