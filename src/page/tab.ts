import type { Attached } from "../../cdp/browser.ts";
import type { CdpSession } from "../../cdp/connection.ts";
import type { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import type { CdpError } from "../../cdp/errors.ts";
import { BINDING, type Doc, WORLD } from "../../cdp/frames.ts";
import type { Exchange } from "../../cdp/network.ts";
import { Page } from "../../cdp/page.ts";
import { Handle, World } from "../../cdp/world.ts";
import { LIMITS } from "../base/limits.ts";
import { Queue } from "../base/queue.ts";
import { shortUrl } from "../base/text.ts";
import type { Signal } from "../injected/channel.ts";
import type { Config } from "../policy/config.ts";
import type { Secrets } from "../policy/secrets.ts";
import { restTree } from "./observe/fetch.ts";
import { Dialogs } from "./dialogs.ts";
import type { Download, Downloads } from "./downloads.ts";
import { Habits } from "./habits.ts";
import { Logs } from "./logs.ts";
import { Notices } from "./notices.ts";
import { Observer } from "./observe/observer.ts";
import type { Refs } from "./refs/refs.ts";
import { startScripts } from "./remote.ts";
import { describeRequest, hasFailed } from "./requests.ts";

/** An export may take this long to prepare. */
const ASKED_MS = 5 * 60_000;

/** What the tabs of one session share. */
export interface Surroundings {
  config: Config;
  refs: Refs;
  downloads: Downloads;
  secrets: Secrets;
  /** Whether the browser has no window, so that nobody can answer its prompts. */
  unattended: boolean;
  /** Runs for every renderer of every tab, before its scripts do. */
  prepare(session: CdpSession, tab: Tab): void;
}

/** One tab as an agent sees it. */
export class Tab {
  name: string | undefined;
  opener: Tab | undefined;
  /** The address of the crashed or hung tab that this one stands in for, until it navigates. */
  replacedUrl: string | undefined;
  /** A call has gone unanswered since the tab last navigated. */
  mayBeHung = false;
  /** When the latest action began, by the page's clock. */
  actedAt = 0;
  /** The latest request whose certificate was refused. */
  untrusted: { url: string; error: string } | undefined;
  /** The file input whose chooser the page has opened, until it is given files. */
  chooser: Handle | undefined;
  /** The PDF that the tab was sent to and could only download. It stands for the page until the next action. */
  download: Download | undefined;
  /** It is a tab of the browser's own user, which is let go and never closed. */
  readonly lent: boolean;
  readonly page: Page;
  readonly dialogs: Dialogs;
  readonly logs: Logs;
  readonly observer: Observer;
  readonly notices: Notices;
  readonly habits: Habits;
  /** This tab is about to open another, at this address. */
  readonly opening = new Emitter<string>();
  /** It has opened another. Undefined if that was one too many, and has been closed. */
  readonly opened = new Emitter<Tab | undefined>();
  /** A renderer is about to run its first script. */
  readonly preparing = new Emitter<CdpSession>();
  #asked: { doc: Doc; at: number } | undefined;
  /** How the present document's requests have failed, in words. */
  readonly #failures = new Set<string>();

  constructor(target: Attached, readonly around: Surroundings, readonly queue: Queue = new Queue()) {
    this.lent = target.lent === true;
    this.page = new Page(target);
    this.dialogs = new Dialogs(target.session, (answer) => around.secrets.add(answer));
    this.logs = new Logs(this.page);
    this.observer = new Observer(this.page, around.refs);
    this.notices = new Notices(around.unattended, around.secrets);
    this.habits = new Habits(this.page);
    this.page.network.answered.on((it) => this.#noteIfFailed(it));
    this.page.network.finished.on((it) => this.#noteIfFailed(it));
    this.page.frames.committed.on((frame) => frame.isRoot && restTree(frame.session));
    this.page.frames.committed.on((frame) => !frame.parent && this.#failures.clear());
    this.page.frames.dropped.on((doc) => around.refs.forget(doc));
    target.session.ended.on(() => this.page.frames.all().forEach(({ doc }) => around.refs.forget(doc)));
  }

  start(): void {
    const { main, isolated } = startScripts(this.around.unattended);
    this.page.start((session) => {
      const early = { runImmediately: true };
      session.post("Page.addScriptToEvaluateOnNewDocument", { source: main, ...early });
      session.post("Page.addScriptToEvaluateOnNewDocument", { source: isolated, worldName: WORLD, ...early });
      session.post("Page.setInterceptFileChooserDialog", { enabled: true });
      session.on("Page.windowOpen", ({ url }) => this.opening.emit(url));
      session.on(
        "Page.frameRequestedNavigation",
        ({ disposition, url }) => disposition.startsWith("new") && this.opening.emit(url),
      );
      session.on("Page.fileChooserOpened", ({ frameId, backendNodeId }) => {
        const doc = this.page.frames.get(frameId)?.doc;
        this.chooser = doc && backendNodeId ? new Handle(doc, backendNodeId) : undefined;
      });
      this.logs.watch(session);
      this.notices.watch(session);
      session.on("Runtime.bindingCalled", ({ name, payload }) => {
        const signal: Signal | undefined = name === BINDING ? JSON.parse(payload) : undefined;
        if (signal?.kind === "caused") this.logs.causes.hear(session, signal.text, signal.since);
        else if (signal) this.notices.hear(signal);
      });
      this.preparing.emit(session);
      this.around.prepare(session, this);
    });
  }

  /** A request may fail after the reply to its action, or be sent by a loop that the action has only fed. */
  #noteIfFailed(request: Exchange): void {
    if (!/^(Fetch|XHR)$/.test(request.type) || !hasFailed(request)) return;
    // One that a policy or the page itself has stopped is no news.
    if (!request.status && /ABORTED|BLOCKED|PROXY|SOCKS/.test(request.error ?? "")) return;
    const words = describeRequest(request, this.url);
    if (this.#failures.has(words) || this.#failures.size >= LIMITS.networkEntries) return;
    this.#failures.add(words);
    if (this.isAsked) this.notices.add(`a request has failed: ${words}`, request.id);
  }

  /** Chrome reports a request whose certificate we have refused only as cancelled. */
  noteUntrusted(url: string, error: string): void {
    this.untrusted = { url, error };
    this.notices.add(
      `the certificate of ${shortUrl(URL.parse(url)?.origin ?? "")} is not trusted; --insecure-origin accepts it`,
    );
  }

  /** Notes that the caller is asking the present document for something, which may be a file. */
  ask(): void {
    this.download = undefined;
    this.#asked = { doc: this.doc, at: Date.now() };
  }

  get isAsked(): boolean {
    return this.#asked?.doc === this.doc && Date.now() - this.#asked.at < ASKED_MS;
  }

  get showsPdf(): boolean {
    return this.download !== undefined || this.page.navigation.answer?.mimeType === "application/pdf";
  }

  get targetId(): string {
    return this.page.targetId;
  }

  get url(): string {
    return this.page.frames.main.url;
  }

  get doc(): Doc {
    return this.page.frames.main.doc;
  }

  /** Why the tab cannot be used: it crashed, it was closed, or the browser has gone. */
  get failure(): CdpError | undefined {
    return this.page.session.failure;
  }

  /** Asks the browser, which answers even when the page does not. */
  async title(deadline: Deadline): Promise<string> {
    const { root } = this.page.session.connection;
    return (await root.send("Target.getTargetInfo", { targetId: this.targetId }, deadline)).targetInfo.title;
  }

  /** Lets the page free the nodes that a call has touched. */
  release(): void {
    for (const { doc } of this.page.frames.main.tree()) World.of(doc).release();
  }
}
