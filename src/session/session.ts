import type { Attached } from "../../cdp/browser.ts";
import type { CdpSession, Protocol } from "../../cdp/connection.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import { ignore } from "../../cdp/errors.ts";
import type { Config } from "../config.ts";
import { Failure } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { Downloads } from "../page/downloads.ts";
import { Queue } from "../page/queue.ts";
import { Refs } from "../page/refs.ts";
import { Ring } from "../page/ring.ts";
import type { Surroundings, Tab } from "../page/tab.ts";
import { Secrets } from "../policy/secrets.ts";
import { clip } from "../snapshot/text.ts";
import type { Browsers } from "./browsers.ts";
import { Context } from "./context.ts";
import { Cursors } from "./cursors.ts";
import { Emulation } from "./emulation.ts";
import { Requests } from "./requests.ts";
import { Routes } from "./routes.ts";
import { Tabs } from "./tabs.ts";

export interface SessionEvent {
  type: string;
  /** The tab's name, or else its target id. */
  page: string;
  ts: string;
  [field: string]: unknown;
}

const CLOSE_MS = 5000;

/** One identity in a browser, with its tabs, refs and history. Its browser starts when it first needs a tab. */
export class Session implements Surroundings {
  readonly id: string = `s-${crypto.randomUUID()}`;
  readonly refs: Refs = new Refs();
  readonly secrets: Secrets = new Secrets();
  readonly cursors: Cursors = new Cursors();
  readonly requests: Requests = new Requests();
  readonly events: Ring<SessionEvent> = new Ring(LIMITS.events);
  readonly downloads: Downloads;
  readonly tabs: Tabs = new Tabs(this, async (deadline) => (await this.context(deadline)).openTab(deadline));
  /** Calls choose their tab in the order in which they arrived. */
  readonly arrivals: Queue = new Queue();
  /** A renderer is about to start. Commands that listeners send at once reach it before any script runs. */
  readonly preparing = new Emitter<{ session: CdpSession; tab: Tab }>();
  readonly routes: Routes = new Routes(this.tabs, this.preparing);
  readonly emulation: Emulation = new Emulation(this.tabs, this.preparing);
  readonly #browsers: Browsers;
  #context: Promise<Context> | undefined;
  #closed = false;

  constructor(readonly config: Config, browsers: Browsers) {
    this.#browsers = browsers;
    this.downloads = new Downloads(config.downloadDir);
    this.downloads.changed.on(({ state, filename, targetId }) => {
      const tab = this.tabs.find(targetId);
      if (tab) this.record(`download.${state === "running" ? "started" : state}`, tab, { filename });
    });
    this.tabs.removed.on((tab) => this.record("page.closed", tab));
    this.tabs.added.on((tab) => this.#follow(tab));
  }

  prepare(session: CdpSession, tab: Tab): void {
    this.preparing.emit({ session, tab });
  }

  record(type: string, tab: Tab, fields: Record<string, unknown> = {}): void {
    const event = { type, page: tab.name ?? tab.targetId, ts: new Date().toISOString(), ...fields };
    this.events.add(this.secrets.mask(event));
  }

  context(deadline: Deadline): Promise<Context> {
    if (this.#closed) {
      throw new Failure("SESSION_NOT_FOUND", { message: "The session has closed", hint: "Start another" });
    }
    if (!this.#context) {
      this.#context = Deadline.run(LIMITS.defaultTimeoutMs + CLOSE_MS, (own) => this.#open(own));
      this.#context.catch(() => this.#context = undefined);
    }
    return deadline.race(this.#context);
  }

  async close(): Promise<void> {
    this.#closed = true;
    const context = await this.#context?.catch(ignore);
    await Deadline.run(CLOSE_MS, async (deadline) => {
      if (!context?.id) {
        await Promise.all([...this.tabs.all].map((tab) => this.tabs.close(tab, deadline).catch(ignore)));
      }
      await context?.close(deadline);
    });
  }

  async #open(deadline: Deadline): Promise<Context> {
    const browser = await this.#browsers.shared(this.config);
    const context = await Context.open(browser, this.config, deadline);
    const { root } = browser;
    context.listeners.push(
      browser.onPopup((target) => this.#claim(target, context)),
      root.on("Browser.downloadWillBegin", (event) => this.#beginDownload(event)),
      root.on(
        "Browser.downloadProgress",
        (event) => this.downloads.progress(event, context.staging),
      ),
      root.ended.on(() => {
        this.#context = undefined;
        this.downloads.abandon();
        Deadline.run(CLOSE_MS, (own) => context.close(own));
      }),
    );
    return context;
  }

  #beginDownload(event: Protocol.Browser.DownloadWillBeginEvent): void {
    const tab = this.tabs.all.find(({ page }) => page.frames.get(event.frameId));
    if (!tab) return;
    // A popup that turns out to be a download never shows a page, and Chrome does not always close it.
    const opener = tab.url === "about:blank" && tab !== this.tabs.active ? tab.opener : undefined;
    this.downloads.begin(event, (opener ?? tab).targetId);
    if (opener && tab.page.navigation.serial > 0) {
      Deadline.run(CLOSE_MS, (deadline) => this.tabs.close(tab, deadline)).catch(ignore);
    }
  }

  #claim(target: Attached, context: Context): boolean {
    const opener = this.tabs.find(target.info.openerId ?? "");
    // A link opened with Ctrl or the middle button has no opener.
    const ours = opener || (context.id !== undefined && target.info.browserContextId === context.id);
    if (ours) this.tabs.adopt(target, opener ?? this.tabs.active);
    return Boolean(ours);
  }

  #follow(tab: Tab): void {
    const { frames, session } = tab.page;
    const navigated = (): void => this.record("page.navigated", tab, { url: clip(tab.url, 500) });
    this.record("page.created", tab);
    frames.committed.on((frame) => frame === frames.main && navigated());
    session.on("Page.navigatedWithinDocument", ({ frameId }) => frameId === frames.main.id && navigated());
    session.ended.on(({ fault }) => fault === "crashed" && this.record("page.crashed", tab));
    tab.dialogs.opened.on(({ type, message }) => {
      this.record("dialog.opened", tab, { dialog: type, message: clip(message, 200) });
    });
  }
}
