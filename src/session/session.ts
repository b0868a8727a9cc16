import { existsSync } from "node:fs";
import { acceptCertificates } from "../../cdp/certificates.ts";
import type { CdpSession, Protocol } from "../../cdp/connection.ts";
import { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import { ignore } from "../../cdp/errors.ts";
import type { Wrapper } from "../../cdp/launch.ts";
import { Cursors } from "../base/cursors.ts";
import { Failure } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { Queue } from "../base/queue.ts";
import { Ring } from "../base/ring.ts";
import { clip } from "../base/text.ts";
import { describeDownload, Downloads, fromFolder } from "../page/downloads.ts";
import { Refs } from "../page/refs/refs.ts";
import type { Surroundings, Tab } from "../page/tab.ts";
import type { Config } from "../policy/config.ts";
import { guardsWrites } from "../policy/policy.ts";
import { checkEnforceable } from "../policy/restrictions.ts";
import { Secrets } from "../policy/secrets.ts";
import { Artifacts, newArtifactId } from "./artifacts.ts";
import { type BrowserContext, localContext } from "./browser_context.ts";
import type { Browsers } from "./browsers.ts";
import type { Confirmations } from "./confirmations.ts";
import { Emulation } from "./emulation.ts";
import { Visited } from "./visited.ts";
import { setPermissions } from "./permissions.ts";
import type { Profile } from "../extras/profiles/profiles.ts";
import { Requests } from "./requests.ts";
import { secretsOf } from "./proxy.ts";
import { Routes } from "./routes.ts";
import { Tabs } from "./tabs.ts";
import { Takeover } from "./takeover.ts";
import type { Writes } from "../extras/writes/writes.ts";

export interface SessionEvent {
  type: string;
  /** The tab's name, or else its target id. */
  page: string;
  ts: string;
  [field: string]: unknown;
}

const CLOSE_MS = 5000;

async function openContext(config: Config, browsers: Browsers, deadline: Deadline): Promise<BrowserContext> {
  checkEnforceable(config);
  if (config.connect || config.grid) {
    return await (await import("../extras/far/context.ts")).farContext(config, browsers, deadline);
  }
  async function open(wrap?: Wrapper): Promise<BrowserContext> {
    if (!config.profile) return await localContext(config, browsers, deadline, { wrap });
    return await (await import("../extras/profiles/context.ts")).profileContext(config, browsers, deadline, wrap);
  }
  if (!config.sandbox) return await open();
  return await (await import("../extras/isolation/sandbox/sandbox.ts")).Sandbox.around(config, config.sandbox, open);
}

/** Where the tabs are the user's own, so are the workers, and those are left alone. */
async function holdWorkers({ browser, lends }: BrowserContext, deadline: Deadline): Promise<void> {
  if (!lends) await browser.holdWorkers(deadline);
}

/** One identity in a browser, with its tabs, refs and history. Its browser starts when it first needs a tab. */
export class Session implements Surroundings {
  readonly id: string = `s-${crypto.randomUUID()}`;
  readonly createdAt: number = Date.now();
  readonly ended = new Emitter();
  name: string | undefined;
  /** The client that controls it. Undefined while it is detached. */
  owner: string | undefined;
  /** It is a connection's default session, and lasts as long as the connection. */
  pinned = false;
  /** Whether it has asked for a browser, and been counted. */
  admitted = false;
  /** Whether it has had a browser. */
  started = false;
  profile: Profile | undefined;
  /** Set while it has a browser whose writes the policy guards. */
  writes: Writes | undefined;
  usedAt: number = this.createdAt;
  readonly refs: Refs = new Refs();
  readonly secrets: Secrets;
  readonly cursors: Cursors = new Cursors();
  readonly requests: Requests = new Requests();
  readonly events: Ring<SessionEvent> = new Ring(LIMITS.events);
  readonly recorded = new Emitter();
  readonly visited: Visited = new Visited();
  readonly takeover: Takeover = new Takeover();
  readonly downloads: Downloads;
  readonly tabs: Tabs = new Tabs(this, async (deadline) => (await this.context(deadline)).openTab(deadline));
  /** Calls choose their tab in the order in which they arrived. */
  readonly arrivals: Queue = new Queue();
  /** A renderer is about to start. Commands that listeners send at once reach it before any script runs. */
  readonly preparing = new Emitter<{ session: CdpSession; tab: Tab }>();
  readonly routes: Routes = new Routes(this.tabs, this.preparing);
  readonly emulation: Emulation = new Emulation(
    this.tabs,
    this.preparing,
    async (deadline) => holdWorkers(await this.context(deadline), deadline),
  );
  readonly #browsers: Browsers;
  #context: Promise<BrowserContext> | undefined;
  #opening: Deadline | undefined;
  /** The latest context, which may have ended. */
  #latest: BrowserContext | undefined;
  #release: (() => Promise<void>) | undefined;
  #released: Promise<void> | undefined;
  #closing: Promise<void> | undefined;
  #expiry: ReturnType<typeof setTimeout> | undefined;
  #passkeys: { saved: Promise<unknown> } | undefined;
  #calls = 0;

  /** `checkRoom` throws if the process may not have another session. */
  constructor(
    readonly config: Config,
    browsers: Browsers,
    readonly confirmations: Confirmations,
    readonly checkRoom: () => void,
  ) {
    this.#browsers = browsers;
    this.secrets = new Secrets(config.secrets);
    this.downloads = new Downloads(config, async (path, owned) => {
      const id = newArtifactId("download");
      await new Artifacts(config).add(id, path, owned);
      return id;
    });
    this.downloads.changed.on((download) => {
      const { id, state, filename, targetId } = download;
      const tab = this.tabs.find(targetId);
      // It may begin or end after the reply to its action.
      tab?.notices.add(describeDownload(download), id);
      if (tab) this.record(`download.${state === "running" ? "started" : state}`, tab, { filename });
    });
    const { insecureOrigins } = config;
    this.preparing.on(({ session, tab }) =>
      insecureOrigins && acceptCertificates(session, insecureOrigins, (url, error) => tab.noteUntrusted(url, error))
    );
    this.tabs.areConfigured = insecureOrigins !== undefined;
    this.tabs.removed.on((tab) => this.record("page.closed", tab));
    this.tabs.added.on((tab) => this.#follow(tab));
  }

  get unattended(): boolean {
    return this.config.headless && !this.config.connect;
  }

  prepare(session: CdpSession, tab: Tab): void {
    this.preparing.emit({ session, tab });
  }

  record(type: string, tab: Tab, fields: Record<string, unknown> = {}): void {
    const event = { type, page: tab.name ?? tab.targetId, ts: new Date().toISOString(), ...fields };
    this.events.add(this.secrets.mask(event));
    this.recorded.emit();
  }

  context(deadline: Deadline): Promise<BrowserContext> {
    if (this.closed) {
      throw new Failure("SESSION_NOT_FOUND", { message: "The session has closed", hint: "Start another" });
    }
    if (!this.admitted) this.checkRoom();
    this.admitted = true;
    if (!this.#context) {
      this.#context = Deadline.run(LIMITS.defaultTimeoutMs + CLOSE_MS, (own) => this.#open(this.#opening = own));
      this.#context.catch(() => this.#context = undefined);
    }
    return deadline.race(this.#context);
  }

  /** Names the policy, the sandbox or the grid where it is the real cause of a failure. */
  explain(failure: Failure, tab: Tab | undefined): Failure {
    const { gate, explain } = this.#latest ?? {};
    const guarded = this.writes?.explain(failure) ?? failure;
    const explained = explain?.(guarded) ?? guarded;
    // After a redirect, only the error page knows which address failed.
    const addresses = [tab?.page.frames.main.unreachableUrl, failure.details?.url].filter((it) =>
      typeof it === "string"
    );
    const outside = failure.code === "NAVIGATION_FAILED" && this.routes.fileRefusal(addresses[0] ?? "");
    return outside || addresses.reduce((so, address) => gate?.explain(so, address) ?? so, explained);
  }

  /** When the session closes unless it is used. */
  get expiresAt(): number | undefined {
    const { sessionIdleMs, profile, headless } = this.config;
    if (this.pinned) return undefined;
    return this.usedAt + (sessionIdleMs ?? (profile || !headless ? LIMITS.keptSessionIdleMs : LIMITS.sessionIdleMs));
  }

  get closed(): boolean {
    return this.#closing !== undefined;
  }

  get idle(): boolean {
    return this.#calls === 0;
  }

  /** Counts as use of the session until it is disposed. */
  use(): Disposable {
    this.#calls++;
    return { [Symbol.dispose]: () => (this.#calls--, this.touch()) };
  }

  touch(): void {
    this.usedAt = Date.now();
    if (this.started) this.#watchExpiry();
  }

  /** Rejects if a profile's login cannot be written, while there is still time to mend that. */
  async keepLogin(): Promise<void> {
    if (this.#release) await this.#latest?.jar?.flush();
  }

  close(): Promise<void> {
    return this.#closing ??= Deadline.run(CLOSE_MS, async (deadline) => {
      clearTimeout(this.#expiry);
      for (const { id, session } of this.confirmations.all) {
        if (session === this) this.confirmations.withdraw(id, "its session has closed");
      }
      // A grid may keep a request waiting for long.
      if (this.config.grid && !this.#release) this.#opening?.end(new Error("the session has closed"));
      const context = await this.#context?.catch(ignore);
      if (context && this.config.connect) {
        await Promise.all([...this.tabs.all].map((tab) => this.tabs.close(tab, deadline).catch(ignore)));
      }
      await Promise.all([this.#release?.() ?? this.#released, this.#passkeys?.saved]);
    }).finally(() => this.ended.emit());
  }

  #watchExpiry(): void {
    const { expiresAt } = this;
    if (this.#expiry || this.closed || expiresAt === undefined) return;
    this.#expiry = setTimeout(() => {
      this.#expiry = undefined;
      if (!this.idle) return;
      if ((this.expiresAt ?? Infinity) <= Date.now()) this.close();
      else this.#watchExpiry();
    }, Math.min(expiresAt - Date.now(), LIMITS.keptSessionIdleMs));
  }

  async #open(deadline: Deadline): Promise<BrowserContext> {
    // A profile's last browser must have let go of it.
    await this.#released;
    const context = await openContext(this.config, this.#browsers, deadline);
    const { browser, browser: { root }, profile, proxies = [], staging } = context;
    const collect = staging ? fromFolder(staging) : context.collect;
    const extras = await this.#equip(context, deadline).catch(async (error) => {
      await Deadline.run(CLOSE_MS, (own) => context.close(own));
      throw error;
    });
    if (this.tabs.areConfigured) browser.hold();
    const listeners = [
      ...extras,
      ...context.equip?.(this) ?? [],
      browser.onPopup({
        wants: (info) =>
          !this.tabs.find(info.targetId) && (!!this.tabs.find(info.openerId ?? "") || context.owns(info)),
        take: (target) => this.tabs.adopt(target, this.tabs.find(target.info.openerId ?? "") ?? this.tabs.active),
      }),
      root.on("Browser.downloadWillBegin", (event) => this.#beginDownload(event, context)),
      root.on("Browser.downloadProgress", (event) => this.downloads.progress(event, collect)),
      this.tabs.configured.on(() => browser.hold()),
      browser.workers.on(({ session, info }) => {
        if (!context.owns(info)) return;
        // Its requests can be slowed or cut off only while they are watched.
        session.post("Network.enable", { maxTotalBufferSize: 0 });
        this.emulation.adopt(session);
      }),
      context.gate?.refused.on(({ host, port }) =>
        this.tabs.active && this.record("request.blocked", this.tabs.active, { host, port })
      ),
      root.ended.on(() => {
        this.#context = undefined;
        this.#release?.();
      }),
    ];
    this.#release = () => {
      this.#release = undefined;
      for (const listener of listeners) listener?.[Symbol.dispose]();
      this.downloads.abandon();
      this.routes.close();
      return this.#released = Deadline.run(CLOSE_MS, (own) => context.close(own));
    };
    this.#latest = context;
    this.profile = profile;
    // A gate logs in to the proxy by itself.
    this.routes.proxies = context.gate ? [] : proxies.filter(({ username }) => username !== undefined);
    for (const secret of proxies.flatMap(secretsOf)) this.secrets.add(secret);
    if (this.emulation.concernsWorkers) holdWorkers(context, deadline).catch(ignore);
    const { permissions } = this.emulation.settings;
    if (permissions && !context.lends) setPermissions(context, permissions, { granted: true }, deadline).catch(ignore);
    this.started = true;
    this.touch();
    return context;
  }

  /** What only some sessions have, and the others never load. */
  async #equip({ browser, gate, passkeys: file }: BrowserContext, deadline: Deadline): Promise<Disposable[]> {
    const { policy, passkeys } = this.config;
    const extras: Disposable[] = [];
    if (policy && guardsWrites(policy)) {
      const writes = this.writes = new (await import("../extras/writes/writes.ts")).Writes(this, browser.root, policy);
      await writes.start(browser, gate, deadline);
      extras.push(writes, this.preparing.on(({ session, tab }) => writes.watch(session, tab)));
    }
    if (passkeys || (file && existsSync(file))) {
      const keys = this.#passkeys = new (await import("../extras/logins/passkeys.ts")).Passkeys(file);
      this.tabs.areConfigured = true;
      extras.push(this.preparing.on((renderer) => keys.equip(renderer)));
    }
    return extras;
  }

  #beginDownload(event: Protocol.Browser.DownloadWillBeginEvent, { browser, expectDownload }: BrowserContext): void {
    // A popup that was not held may have begun it before it was attached.
    const tab = this.tabs.all.find(({ page }) => page.frames.get(event.frameId)) ??
      this.tabs.find(browser.own.get(event.frameId) ?? "");
    if (!tab) return;
    // A popup that turns out to be a download never shows a page, and Chrome does not always close it.
    const opener = tab.url === "about:blank" && tab !== this.tabs.active ? tab.opener : undefined;
    // What a person does in a window is no call.
    const asked = (opener ?? tab).isAsked || this.takeover.held || !this.config.headless;
    expectDownload?.(event.guid);
    this.downloads.begin(event, (opener ?? tab).targetId, asked);
    if (opener && tab.targetId === event.frameId && (tab.page.navigation.serial > 0 || this.config.connect)) {
      Deadline.run(CLOSE_MS, (deadline) => this.tabs.close(tab, deadline)).catch(ignore);
    }
  }

  #follow(tab: Tab): void {
    const { frames, session } = tab.page;
    const navigated = (): void => this.record("page.navigated", tab, { url: clip(tab.url, 500) });
    this.record("page.created", tab);
    frames.committed.on((frame) => frame === frames.main && navigated());
    frames.committed.on((frame) => this.visited.see(frame));
    session.on("Page.navigatedWithinDocument", ({ frameId }) => frameId === frames.main.id && navigated());
    session.ended.on(({ fault }) => fault === "crashed" && this.record("page.crashed", tab));
    tab.dialogs.opened.on(({ type, message }) => {
      this.record("dialog.opened", tab, { dialog: type, message: clip(message, 200) });
    });
  }
}
