import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore, tolerate } from "../../../cdp/errors.ts";
import type { Doc, Frame } from "../../../cdp/frames.ts";
import type { Exchange } from "../../../cdp/network.ts";
import { World } from "../../../cdp/world.ts";
import { Ledger } from "../../base/ledger.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, shortUrl } from "../../base/text.ts";
import type { Finished } from "../../injected/finish.ts";
import { usable } from "../attempt.ts";
import type { Download } from "../downloads.ts";
import { endpoint } from "../habits.ts";
import { type ConsoleEntry, headline } from "../logs.ts";
import { type Crossed, inFinish } from "../remote.ts";
import { isEmptyAnswer } from "../requests.ts";
import type { Tab } from "../tab.ts";
import type { Pending } from "./record.ts";

const CHECK_MS = 4;
/** How long a page that has committed may take to parse before it is shown as it is. */
const PARSE_MS = 10_000;
const MOST_REDIRECTS = 10;
/** Requests that no script is told to wait for, though what the page shows depends on them. */
const BLOCKING = new Set(["Script", "Stylesheet"]);
const REPORTED = new Set(["Fetch", "XHR", "Document"]);
const STILL_LOADING: Pending = { kind: "load", label: "the page's loading" };

const work = (label: string): Pending => ({ kind: "work", label });

/** What happens in a tab from the start of an action on, and the wait for it to end. */
export class Settler implements Disposable {
  readonly popups: Tab[] = [];
  /** When the action began, by the page's clock. */
  since = 0;
  /** Whether the last settling asked the page only once. */
  wasBrief = false;
  readonly doc: Doc;
  readonly url: string;
  readonly #docs: Set<Doc>;
  readonly #marks: { navigation: number; request: number; download: number; log: number };
  readonly #listeners: Disposable[];
  readonly #givenUp = Promise.withResolvers<Pending[]>();
  #otherErrors: string[] = [];
  /** What is thrown once the page has settled is not the action's. */
  #judgedUpTo = Infinity;
  /** What a new document was asked while it loaded. */
  #early: { doc: Doc; answer: Promise<Crossed<Finished> | undefined> } | undefined;
  #popupsExpected = 0;
  #popupAwaitsPage = false;
  #downloadExpected = false;

  /** `resumed` takes over a navigation that is under way. */
  constructor(readonly tab: Tab, readonly ledger: Pick<Ledger, "outcome">, resumed = false) {
    const { page, logs, around } = tab;
    this.doc = tab.doc;
    this.url = tab.url;
    tab.habits.acting = true;
    this.#docs = new Set(page.frames.all().map(({ doc }) => doc).filter((doc) => !resumed || doc.reached.has("load")));
    this.#marks = {
      navigation: resumed ? 0 : page.navigation.serial,
      request: page.network.serial,
      download: around.downloads.history.last,
      log: logs.console.last,
    };
    this.#listeners = [
      tab.opening.on((url) => {
        this.#popupsExpected = Math.max(this.#popupsExpected, this.popups.length + 1);
        this.#popupAwaitsPage = /^(https?|file|blob):/.test(url);
      }),
      tab.opened.on((popup) => popup ? this.popups.push(popup) : this.#popupsExpected = 0),
      page.network.finished.on(({ type, error, status, mimeType, responseHeaders = {} }) => {
        const attaches = Object.entries(responseHeaders).some(([name, value]) =>
          /^content-disposition: *attachment/i.test(`${name}:${value}`)
        );
        const cannotBeShown = status === 200 && error === "net::ERR_ABORTED" && mimeType !== "text/html";
        if (type === "Document" && error && (attaches || cannotBeShown)) this.#downloadExpected = true;
      }),
    ];
  }

  get downloads(): Download[] {
    return this.tab.around.downloads.history.after(this.#marks.download).filter(({ targetId }) =>
      targetId === this.tab.targetId
    );
  }

  /** Errors that nothing caught, but for those that the page throws anyway. */
  get errors(): ConsoleEntry[] {
    const thrown = this.tab.logs.console.after(this.#marks.log).filter(({ source, seq }) =>
      source === "exception" && seq <= this.#judgedUpTo
    );
    return [...Map.groupBy(thrown, ({ text }) => headline(text))]
      .filter(([error]) => !this.tab.habits.has(error) && !this.#otherErrors.some((other) => other.endsWith(error)))
      .slice(0, 3).flatMap(([, [first]]) => first ?? []);
  }

  /** The page's own requests, but for those that it was making anyway. */
  get requests(): Exchange[] {
    const recent = this.tab.logs.network.after(Math.min(this.tab.requestsSeen, this.#marks.request))
      .filter((request) => REPORTED.has(request.type));
    const polled = new Set(
      recent.filter(({ serial, method, type }) =>
        serial <= this.#marks.request && method === "GET" && type !== "Document"
      ).map(endpoint),
    );
    return recent.filter((request) => request.serial > this.#marks.request && !polled.has(endpoint(request)));
  }

  /** Waits for what the action caused, and returns what is still pending when the time for that is up. */
  settle(deadline: Deadline, afterFrame = false): Promise<Pending[]> {
    return Promise.race([this.#settle(deadline, afterFrame), this.#givenUp.promise]);
  }

  /** Ends every wait, as one thing will stay pending however long it lasts. */
  giveUp(pending: Pending): void {
    this.#givenUp.resolve([pending]);
  }

  async #settle(deadline: Deadline, afterFrame: boolean): Promise<Pending[]> {
    const { frames } = this.tab.page;
    let end = performance.now() + LIMITS.settleMs;
    let doc = this.doc;
    let asked = 0;
    let latest = performance.now() + usable(deadline, 1000);
    // A message from one frame to another arrives after the second may have been asked.
    let rounds = frames.main.children.size > 0 ? 2 : 1;
    for (let redirects = 0;; afterFrame = false) {
      await frames.changed.until(() => !this.#navigating(frames.main), deadline);
      if (frames.main.doc !== doc || !this.#docs.has(doc)) {
        this.wasBrief = false;
        if (!await this.#parsed(deadline)) return [STILL_LOADING];
        if (frames.main.doc !== doc && redirects++ < MOST_REDIRECTS) end = performance.now() + LIMITS.settleMs;
        doc = frames.main.doc;
        latest = performance.now() + usable(deadline, 1000);
      }
      const left = (): number => Math.min(end, latest) - performance.now();
      const inside = await this.#inPages(left(), afterFrame, deadline);
      let outside = this.#outside();
      const waited = outside.length > 0;
      this.wasBrief = ++asked === 1 && !waited;
      const leaving = (): boolean => frames.main.doc !== doc || this.#navigating(frames.main);
      for (; outside.length > 0 && left() > CHECK_MS && !leaving(); outside = this.#outside()) {
        await deadline.sleep(CHECK_MS);
      }
      if (leaving() && redirects < MOST_REDIRECTS) continue;
      if (left() <= CHECK_MS || (!waited && --rounds <= 0)) {
        return [...new Map([...inside, ...outside].map((it) => [it.label, it])).values()].slice(0, 5);
      }
    }
  }

  /** Whether a frame loads one page after another by itself, as an advertisement does. */
  rotates(frame: Frame): boolean {
    const { habits, page: { navigation }, doc } = this.tab;
    const url = navigation.of(frame)?.url ?? frame.url;
    const loading = doc !== this.doc;
    return !!frame.parent &&
      (habits.has(frame.id, loading) || habits.has(endpoint({ method: "GET", url }), loading) ||
        this.rotates(frame.parent));
  }

  #navigating(frame: Frame): boolean {
    return (this.tab.page.navigation.of(frame)?.serial ?? 0) > this.#marks.navigation;
  }

  async #parsed(deadline: Deadline): Promise<boolean> {
    const { frames } = this.tab.page;
    const parsed = (): boolean => frames.main.doc.reached.has("DOMContentLoaded") || this.#navigating(frames.main);
    const [{ doc }, ms] = [frames.main, Math.min(PARSE_MS, usable(deadline, 1500))];
    return parsed() || await deadline.attempt(ms, async (brief) => {
          await frames.changed.until(() => parsed() || (doc.main && doc.isolated), brief);
          if (!parsed() && doc.current) {
            const acted = this.ledger.outcome !== "not_done";
            World.of(doc).willListen("document", deadline);
            const answer = inFinish(doc, deadline).onceParsed(ms, LIMITS.settleMs, usable(deadline, 1000), acted);
            answer.catch(ignore);
            this.#early = { doc, answer };
          }
          return await frames.changed.until(parsed, brief);
        }) === true;
  }

  async #inPages(ms: number, afterFrame: boolean, deadline: Deadline): Promise<Pending[]> {
    const { page, observer } = this.tab;
    if (this.#navigating(page.frames.main)) return [];
    const frames = await observer.answering(deadline);
    const early = this.#early;
    this.#early = undefined;
    const answers = await Promise.all(
      frames.filter((frame) => !page.navigation.of(frame) && (this.#docs.has(frame.doc) || !this.rotates(frame))).map(
        ({ doc, parent }) => {
          // All that a new document does follows from its loading.
          const since = this.#docs.has(doc) ? this.since : 1;
          const ask = (limit: Deadline) =>
            inFinish(doc, limit).finish(since, ms, afterFrame, this.ledger.outcome !== "not_done");
          World.of(doc).willListen("document", deadline);
          const answer = early?.doc === doc && early.answer.then((it) => it ?? ask(deadline));
          if (!parent) return (answer || ask(deadline)).catch(tolerate("context"));
          return deadline.attempt(Math.max(0, ms) + 200, ask).catch(tolerate("context", "detached", "crashed"));
        },
      ),
    );
    const [main] = answers;
    if (main) observer.expect(main.document.doc, { root: main.document.id, small: main.small });
    if (answers.some((answer) => answer?.downloading)) this.#downloadExpected = true;
    if (main) this.#judgedUpTo = this.tab.logs.console.last;
    this.#otherErrors = answers.flatMap((answer) => answer?.otherErrors ?? []).map(headline);
    return answers.flatMap((answer) => answer ? [...answer.pending, ...answer.late] : []).map((it) => ({
      ...it,
      label: clip(it.label, 100),
    }));
  }

  /** What only the browser knows to be pending. */
  #outside(): Pending[] {
    const { page } = this.tab;
    // A page's load waits for its frames, which may never all be loaded at once.
    const isHeld = page.frames.all().some((frame) => this.rotates(frame));
    const isLoading = ({ doc, url, parent }: Frame): boolean =>
      !this.#docs.has(doc) && (!!parent || !isHeld) && doc.loaderId !== "" && !doc.reached.has("load") &&
      !doc.session.failure &&
      (!parent || !url.startsWith("about:"));
    const frames = page.frames.all().filter((frame) =>
      (isLoading(frame) || this.#navigating(frame)) && !this.rotates(frame)
    );
    const requests = page.network.open.values().filter((request) => {
      const { serial, type, url, loaderId, frameId = "" } = request;
      // A worker's script has no loader, and ends in the worker, where we do not hear of it.
      if (serial <= this.#marks.request || !BLOCKING.has(type) || !loaderId || url.startsWith("blob:")) return false;
      return !this.tab.habits.has(endpoint(request), this.tab.doc !== this.doc) &&
        !this.rotates(page.frames.get(frameId) ?? page.frames.main);
    });
    const { downloads } = this;
    const isOpening = ({ doc, failure, dialogs, logs, page: popup, url }: Tab): boolean =>
      !failure && !dialogs.pending && downloads.length === 0 &&
      (popup.navigation.of(popup.frames.main) !== undefined ||
        (url === "about:blank"
          // A navigation that becomes a download ends a moment before the download begins.
          ? this.#popupAwaitsPage && !logs.network.after(0).some(isEmptyAnswer)
          : !doc.reached.has("DOMContentLoaded")));
    return [
      ...frames.map((frame): Pending =>
        frame.parent ? work(`the frame ${shortUrl(page.navigation.of(frame)?.url ?? frame.url, 80)}`) : STILL_LOADING
      ),
      ...requests.map(({ url }) => work(`GET ${shortUrl(url, 80)}`)),
      ...(this.popups.length < this.#popupsExpected && downloads.length === 0) || this.popups.some(isOpening)
        ? [work("a new tab")]
        : [],
      ...downloads.some(({ state }) => state === "running") || (this.#downloadExpected && downloads.length === 0)
        ? [work("a download")]
        : [],
    ];
  }

  [Symbol.dispose](): void {
    for (const listener of this.#listeners) listener[Symbol.dispose]();
    this.tab.habits.acting = false;
    this.tab.requestsSeen = this.tab.page.network.serial;
  }
}
