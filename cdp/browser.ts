import type { CdpSession, Connection, Protocol } from "./connection.ts";
import type { Deadline } from "./deadline.ts";
import { Emitter } from "./emitter.ts";
import type { Endpoint } from "./endpoint.ts";
import { tolerate } from "./errors.ts";
import { launch, type Launched, type LaunchOptions } from "./launch.ts";
import { checkVersion } from "./version.ts";

export type TargetInfo = Protocol.Target.TargetInfo;

/** A target that has just been attached. If it is held, it runs nothing until it is resumed. */
export interface Attached {
  session: CdpSession;
  info: TargetInfo;
  /** It is a tab of the browser's own user, which is let go and never closed. */
  lent?: boolean;
}

/** Whoever takes a tab resumes it. */
export interface Claim {
  wants(info: TargetInfo): boolean;
  take(target: Attached): void;
}

const PAGES = [{ type: "page" }];
const WORKERS = [{ type: "shared_worker" }, { type: "service_worker" }];
const HOLDING = { autoAttach: true, waitForDebuggerOnStart: true, flatten: true };

export function letGo(session: CdpSession): void {
  // A target that is only detached stays frozen.
  session.post("Runtime.runIfWaitingForDebugger", {});
  session.parent?.post("Target.detachFromTarget", { sessionId: session.id });
}

function onAttached(parent: CdpSession, take: (target: Attached) => boolean): void {
  parent.on("Target.attachedToTarget", ({ sessionId, targetInfo }) => {
    const session = parent.connection.session(sessionId);
    if (session && !take({ session, info: targetInfo })) letGo(session);
  });
}

/** Attaches to the children of a target as they start, which reaches one level only. `take` says whether it has. */
export function autoAttach(
  parent: CdpSession,
  take: (target: Attached) => boolean,
  filter?: Protocol.Target.TargetFilter,
): void {
  onAttached(parent, take);
  parent.post("Target.setAutoAttach", { ...HOLDING, filter });
}

/** One running browser: its contexts, and who gets each new tab. */
export class Browser {
  readonly root: CdpSession;
  /** In a connected browser: the tabs that are ours to close, each with the tab that opened it. */
  readonly own = new Map<string, string | undefined>();
  readonly #lent = new Set<string>();
  readonly #claims = new Set<Claim>();
  /** What nobody may claim while a call to open a tab is unanswered, as it may be that tab. */
  readonly #unclaimed = new Map<string, Attached>();
  readonly #undecided = new Map<string, TargetInfo>();
  readonly #attached = new Emitter();
  /** A shared or service worker has been attached. Commands sent at once reach a new one before it runs. */
  readonly workers: Emitter<Attached> = new Emitter();
  #holdsWorkers = false;
  #opening = 0;
  #holding = false;

  private constructor(
    connection: Connection,
    readonly launched?: Launched,
    readonly version?: Protocol.Browser.GetVersionResponse,
  ) {
    const root = this.root = connection.root;
    onAttached(root, (target) => this.#offer(target));
    if (launched) {
      this.hold();
      return;
    }
    root.on("Target.targetCreated", ({ targetInfo }) => this.#notice(targetInfo));
    root.on("Target.targetDestroyed", ({ targetId }) => (this.own.delete(targetId), this.#lent.delete(targetId)));
    root.post("Target.setDiscoverTargets", { discover: true, filter: PAGES });
  }

  static async launch(options: LaunchOptions, deadline: Deadline): Promise<Browser> {
    const launched = await launch(options, deadline);
    return new Browser(launched.connection, launched);
  }

  static async connect(endpoint: Endpoint, edge: boolean, deadline: Deadline): Promise<Browser> {
    const connection = await (await import("./link.ts")).openLink(endpoint, edge, deadline);
    try {
      const version = await connection.root.send("Browser.getVersion", {}, deadline);
      checkVersion(version.product);
      return new Browser(connection, undefined, version);
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  get alive(): boolean {
    return !this.root.failure;
  }

  /**
   * From now on, every new tab waits for us before its first request. A connected browser is spared this until it is
   * needed: it reaches the user's tabs too, and a link that died unnoticed would hold them for good.
   */
  hold(): void {
    if (!this.#holding) this.root.post("Target.setAutoAttach", { ...HOLDING, filter: PAGES });
    this.#holding = true;
  }

  /** Attaches every shared or service worker, now and later. These belong to no tab. */
  async holdWorkers(deadline: Deadline): Promise<void> {
    this.#holding = this.#holdsWorkers = true;
    await this.root.send("Target.setAutoAttach", { ...HOLDING, filter: [...PAGES, ...WORKERS] }, deadline);
  }

  /** Offers `claim` every tab that a page opens. */
  onPopup(claim: Claim): Disposable {
    this.#claims.add(claim);
    return { [Symbol.dispose]: () => void this.#claims.delete(claim) };
  }

  /** Opens an empty tab. */
  openTab(params: Omit<Protocol.Target.CreateTargetRequest, "url">, deadline: Deadline): Promise<Attached> {
    const arrives = this.#holding && !params.hidden;
    return this.#reserving(async () => {
      const { targetId } = await this.root.send("Target.createTarget", { url: "about:blank", ...params }, deadline);
      if (!this.launched) this.own.set(targetId, undefined);
      return await this.#attach(targetId, arrives, deadline);
    });
  }

  /** The tabs that are neither ours nor borrowed. Listing them disturbs none. */
  async otherTabs(deadline: Deadline): Promise<TargetInfo[]> {
    const { targetInfos } = await this.root.send("Target.getTargets", { filter: PAGES }, deadline);
    return targetInfos.filter(({ targetId, subtype }) =>
      !subtype && !this.own.has(targetId) && !this.#lent.has(targetId)
    );
  }

  /** Attaches to one of `otherTabs`. */
  borrow(targetId: string, deadline: Deadline): Promise<Attached> {
    return this.#reserving(async () => {
      this.#lent.add(targetId);
      const target = await this.#attach(targetId, false, deadline).catch((error) => {
        this.#lent.delete(targetId);
        throw error;
      });
      return this.#asLent(target);
    });
  }

  async closeTabs(ids: Iterable<string>, deadline: Deadline): Promise<void> {
    const close = (targetId: string): Promise<unknown> =>
      this.root.send("Target.closeTarget", { targetId }, deadline).catch(tolerate("detached", "protocol"));
    await Promise.all([...ids].map(close));
  }

  /** Ends a browser that we started, and only leaves one that we connected to. */
  async close(): Promise<void> {
    if (this.launched) await this.launched.close();
    else this.root.connection.close();
  }

  async #reserving(open: () => Promise<Attached>): Promise<Attached> {
    this.#opening++;
    try {
      return await open();
    } finally {
      if (--this.#opening === 0) this.#releaseUnclaimed();
    }
  }

  /** `arrives`: Chrome attaches it unasked. */
  async #attach(targetId: string, arrives: boolean, deadline: Deadline): Promise<Attached> {
    if (!arrives) await this.root.send("Target.attachToTarget", { targetId, flatten: true }, deadline);
    const target = await this.#attached.until(() => this.#unclaimed.get(targetId), deadline);
    this.#unclaimed.delete(targetId);
    this.#undecided.delete(targetId);
    return target;
  }

  #asLent(target: Attached): Attached {
    const { targetId } = target.info;
    this.#lent.add(targetId);
    target.session.ended.on(({ fault }) => fault !== "crashed" && this.#lent.delete(targetId));
    return { ...target, lent: true };
  }

  /** Discovery tells of a tab. Only one that is wanted is attached. */
  #notice(info: TargetInfo): void {
    const { targetId, openerId } = info;
    if (this.#opening > 0 && !openerId) return void this.#undecided.set(targetId, info);
    if (!this.#claims.values().some((claim) => claim.wants(info))) return;
    if (!this.#lent.has(openerId ?? "")) this.own.set(targetId, openerId);
    if (!this.#holding) this.root.post("Target.attachToTarget", { targetId, flatten: true });
  }

  #offer(target: Attached): boolean {
    const { info, info: { targetId, openerId } } = target;
    // A second channel to the browser is its opener's to end.
    if (info.type === "browser") return true;
    if (WORKERS.some(({ type }) => type === info.type)) {
      this.workers.emit(target);
      target.session.post("Runtime.runIfWaitingForDebugger", {});
      return this.#holdsWorkers;
    }
    if (this.#opening > 0 && (!openerId || this.#lent.has(targetId))) {
      if (this.#unclaimed.has(targetId)) return false;
      // The tab is attached before the reply that says which one is ours.
      this.#unclaimed.set(targetId, target);
      this.#attached.emit();
      return true;
    }
    const claim = this.#claims.values().find((it) => it.wants(info));
    // The user may be the one who has made their tab open another.
    claim?.take(this.#lent.has(openerId ?? "") ? this.#asLent(target) : target);
    return claim !== undefined;
  }

  #releaseUnclaimed(): void {
    for (const target of this.#unclaimed.values()) if (!this.#offer(target)) letGo(target.session);
    for (const info of this.#undecided.values()) this.#notice(info);
    this.#unclaimed.clear();
    this.#undecided.clear();
  }
}
