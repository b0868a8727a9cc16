import { type Attached, autoAttach } from "./browser.ts";
import type { CdpSession } from "./connection.ts";
import { Deadline } from "./deadline.ts";
import { ignore } from "./errors.ts";
import { Frames } from "./frames.ts";
import { Keyboard } from "./keyboard.ts";
import { Mouse } from "./mouse.ts";
import { Navigation } from "./navigation.ts";
import { Network } from "./network.ts";
import { Posts } from "./posts.ts";

const SETUP_MS = 30_000;

/** One tab as Chrome sees it: a session for the top frame, and one more for each frame in another process. */
export class Page {
  readonly targetId: string;
  readonly session: CdpSession;
  readonly sessions = new Set<CdpSession>();
  readonly frames: Frames;
  readonly network: Network = new Network();
  readonly navigation: Navigation;
  readonly posts: Posts;
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
  /** Resolves once the frames that the tab already had are known. */
  ready: Promise<void> = Promise.resolve();
  /** By owner, what runs before a new worker does. */
  readonly prepareWorker = new Map<object, (worker: CdpSession) => unknown>();
  readonly #probes = new WeakMap<CdpSession, { answer: Promise<unknown>; since: number }>();

  constructor({ session, info }: Attached) {
    this.targetId = info.targetId;
    this.session = session;
    this.frames = new Frames(info.targetId, session);
    this.navigation = new Navigation(this.frames, this.network);
    this.posts = new Posts(session, this.frames, this.network);
    this.keyboard = new Keyboard(session);
    this.mouse = new Mouse(session);
    this.frames.dropped.on((doc) => this.network.abandon(doc.loaderId));
  }

  /** Sets the tab up. `prepare` runs for every session, now and later, before the session's scripts do. */
  start(prepare: (session: CdpSession) => void): void {
    const setUp = (session: CdpSession): Promise<void> => {
      this.sessions.add(session);
      session.ended.on(({ fault }) => fault !== "crashed" && this.sessions.delete(session));
      const ready = Deadline.run(SETUP_MS, (deadline) => this.frames.watch(session, deadline)).catch(ignore);
      this.network.watch(session);
      this.navigation.watch(session);
      session.post("Inspector.enable", {});
      prepare(session);
      autoAttach(session, ({ session: child, info }) => {
        if (info.type === "worker") return this.#adoptWorker(child);
        // Chrome holds a new worklet even when it is filtered out, so those are attached only to be let go.
        if (info.type !== "iframe") return false;
        this.frames.adopt(info.targetId, info.parentFrameId, child);
        setUp(child);
        return true;
      }, [{ type: "iframe" }, { type: "worker" }, { type: "worklet" }]);
      session.post("Runtime.runIfWaitingForDebugger", {});
      return ready;
    };
    // Activating a prerendered page would replace the session.
    this.session.post("Page.setPrerenderingAllowed", { isAllowed: false });
    this.session.post("Emulation.setFocusEmulationEnabled", { enabled: true });
    this.keyboard.start();
    this.ready = setUp(this.session);
  }

  /** A worker's requests are the tab's, and only its own session hears of them. */
  #adoptWorker(worker: CdpSession): true {
    this.network.watch(worker);
    worker.ended.on(() => this.network.abandon(worker));
    for (const prepare of this.prepareWorker.values()) prepare(worker);
    autoAttach(worker, ({ session }) => this.#adoptWorker(session), [{ type: "worker" }]);
    worker.post("Runtime.runIfWaitingForDebugger", {});
    return true;
  }

  /** Gives up the main frame's navigation, if one is under way: until it ends, Chrome holds back other commands. */
  stopNavigating(asked = false): void {
    // One that we asked for may be under way before we have heard of it.
    if (asked || this.navigation.of(this.frames.main)) this.session.post("Page.stopLoading", {});
  }

  /** Whether a renderer answers within `ms`. One that has already been silent for that long is not waited for again. */
  async responds(session: CdpSession, ms: number, deadline: Deadline): Promise<boolean> {
    if (session.failure) return false;
    let probe = this.#probes.get(session);
    if (!probe) {
      const answer = session.send("Runtime.evaluate", { expression: "0" }, new Deadline(Infinity))
        .catch(ignore).finally(() => this.#probes.delete(session));
      this.#probes.set(session, probe = { answer, since: performance.now() });
    }
    const { answer, since } = probe;
    const answered = await deadline.attempt(since + ms - performance.now(), () => answer.then(() => true));
    return answered === true && !session.failure;
  }
}
