import { type CdpSession, Connection, type Protocol } from "./connection.ts";
import type { Deadline } from "./deadline.ts";
import { Emitter } from "./emitter.ts";
import { launch, type Launched, type LaunchOptions } from "./launch.ts";
import { checkVersion } from "./version.ts";

type TargetInfo = Protocol.Target.TargetInfo;

/** A target that has just been attached. It runs nothing until it is resumed. */
export interface Attached {
  session: CdpSession;
  info: TargetInfo;
}

/** Takes a new target and returns true, or leaves it. Whoever takes a target resumes it. */
export type Claim = (target: Attached) => boolean;

function letGo(session: CdpSession): void {
  // A target that is only detached stays frozen.
  session.post("Runtime.runIfWaitingForDebugger", {});
  session.parent?.post("Target.detachFromTarget", { sessionId: session.id });
}

/** Attaches to the children of a target as they start, which reaches one level only. */
export function autoAttach(parent: CdpSession, claim: Claim, filter?: Protocol.Target.TargetFilter): void {
  parent.on("Target.attachedToTarget", ({ sessionId, targetInfo }) => {
    const session = parent.connection.session(sessionId);
    if (session && !claim({ session, info: targetInfo })) letGo(session);
  });
  parent.post("Target.setAutoAttach", { autoAttach: true, waitForDebuggerOnStart: true, flatten: true, filter });
}

/** One running browser: its contexts, and who gets each new tab. */
export class Browser {
  readonly root: CdpSession;
  readonly #claims = new Set<Claim>();
  /** Tabs that nobody has claimed while a call to open one is unanswered. */
  readonly #unclaimed = new Map<string, Attached>();
  readonly #attached = new Emitter();
  #opening = 0;

  private constructor(connection: Connection, readonly launched?: Launched) {
    this.root = connection.root;
    autoAttach(this.root, (target) => this.#offer(target), [{ type: "page" }]);
  }

  static async launch(options: LaunchOptions, deadline: Deadline): Promise<Browser> {
    const launched = await launch(options, deadline);
    return new Browser(launched.connection, launched);
  }

  static async connect(address: string, deadline: Deadline): Promise<Browser> {
    const { webSocketTransport } = await import("./websocket.ts");
    const connection = new Connection(await webSocketTransport(address, deadline));
    try {
      checkVersion((await connection.root.send("Browser.getVersion", {}, deadline)).product);
    } catch (error) {
      connection.close();
      throw error;
    }
    return new Browser(connection);
  }

  get alive(): boolean {
    return !this.root.failure;
  }

  /** Offers `claim` every tab that a page opens. */
  onPopup(claim: Claim): Disposable {
    this.#claims.add(claim);
    return { [Symbol.dispose]: () => void this.#claims.delete(claim) };
  }

  /** Opens an empty tab. */
  async openTab(params: Omit<Protocol.Target.CreateTargetRequest, "url">, deadline: Deadline): Promise<Attached> {
    this.#opening++;
    try {
      const { targetId } = await this.root.send("Target.createTarget", { url: "about:blank", ...params }, deadline);
      const target = await this.#attached.until(() => this.#unclaimed.get(targetId), deadline);
      this.#unclaimed.delete(targetId);
      return target;
    } finally {
      if (--this.#opening === 0) this.#releaseUnclaimed();
    }
  }

  /** Ends a browser that we started, and only leaves one that we connected to. */
  async close(): Promise<void> {
    if (this.launched) await this.launched.close();
    else this.root.connection.close();
  }

  #offer(target: Attached): boolean {
    if (this.#opening === 0 || target.info.openerId) return this.#claims.values().some((claim) => claim(target));
    // The tab is attached before the reply that says which one is ours.
    this.#unclaimed.set(target.info.targetId, target);
    this.#attached.emit();
    return true;
  }

  #releaseUnclaimed(): void {
    for (const target of this.#unclaimed.values()) if (!this.#offer(target)) letGo(target.session);
    this.#unclaimed.clear();
  }
}
