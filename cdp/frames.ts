import type { CdpSession, Protocol } from "./connection.ts";
import { Deadline } from "./deadline.ts";
import { Emitter } from "./emitter.ts";
import { CdpError, ignore } from "./errors.ts";

/** The name of the isolated world that all of our page code runs in. */
export const WORLD = "axle";

/** The function by which that world speaks unasked. */
export const BINDING = "axleNotify";

function enableRuntime(session: CdpSession): void {
  session.post("Runtime.enable", {});
  session.post("Runtime.addBinding", { name: BINDING, executionContextName: WORLD });
}

/** Makes Chrome announce every script context again. */
function repeatContexts(session: CdpSession): void {
  session.post("Runtime.disable", {});
  enableRuntime(session);
}

type Context = Protocol.Runtime.ExecutionContextDescription;

const RESTORE_MS = 30_000;

let documents = 0;

/** One document in one renderer. Node ids and script contexts mean something only within it. */
export class Doc {
  readonly serial: number = ++documents;
  main: Context | undefined;
  isolated: Context | undefined;
  /** Lifecycle events so far, such as `DOMContentLoaded` and `load`. */
  readonly reached = new Set<string>();

  constructor(readonly frame: Frame, readonly session: CdpSession, readonly loaderId: string) {}

  get current(): boolean {
    return this.frame.doc === this && !this.frame.detached;
  }

  check(): void {
    if (!this.current) throw new CdpError("context", "the document was replaced");
  }

  /** A script context of this document. The isolated one is made on demand in documents older than our set-up. */
  async context(world: "main" | "isolated", deadline: Deadline): Promise<Context> {
    if (!this[world]) {
      await this.session.send("Page.createIsolatedWorld", { frameId: this.frame.id, worldName: WORLD }, deadline);
    }
    this.check();
    const context = this[world];
    if (!context) throw new CdpError("context", "the document has no script context yet");
    return context;
  }
}

export class Frame {
  doc: Doc;
  url = "about:blank";
  name = "";
  /** The address that failed to load, when the document is Chrome's error page. */
  unreachableUrl: string | undefined;
  detached = false;
  readonly children = new Set<Frame>();
  #owner: number | undefined;

  constructor(readonly id: string, readonly parent: Frame | undefined, session: CdpSession) {
    this.doc = new Doc(this, session, "");
    parent?.children.add(this);
  }

  get session(): CdpSession {
    return this.doc.session;
  }

  /** Whether this frame is the top one of its process. */
  get isRoot(): boolean {
    return this.parent?.session !== this.session;
  }

  /** The node id of this frame's `<iframe>` in the parent's document. */
  async owner(deadline: Deadline): Promise<number> {
    if (!this.parent) throw new CdpError("node", "the main frame has no owner");
    this.#owner ??= (await this.parent.session.send("DOM.getFrameOwner", { frameId: this.id }, deadline)).backendNodeId;
    return this.#owner;
  }

  *tree(): Generator<Frame> {
    yield this;
    for (const child of this.children) yield* child.tree();
  }
}

/** The frames of one tab, across all of its processes. */
export class Frames {
  readonly main: Frame;
  /** A frame has a new document. */
  readonly committed = new Emitter<Frame>();
  /** A document has been replaced or removed. */
  readonly dropped = new Emitter<Doc>();
  readonly changed = new Emitter();
  readonly #byId = new Map<string, Frame>();
  /** The sessions of frames in other processes. Those of a restored page attach before the page commits. */
  readonly #remote = new Map<CdpSession, { id: string; parentId: string | undefined }>();

  constructor(mainId: string, session: CdpSession) {
    this.main = new Frame(mainId, undefined, session);
    this.#byId.set(mainId, this.main);
  }

  get(id: string): Frame | undefined {
    return this.#byId.get(id);
  }

  all(): Frame[] {
    return [...this.main.tree()];
  }

  /** A frame has moved to a process of its own. Its target id is its frame id. */
  adopt(id: string, parentId: string | undefined, session: CdpSession): void {
    this.#remote.set(session, { id, parentId });
    session.ended.on(() => this.#remote.delete(session));
    const frame = this.#attach(id, parentId, session);
    if (frame && frame.session !== session) this.#replace(frame, session, "");
  }

  /** Follows one session's frames. Resolves once those that it already had are known. */
  async watch(session: CdpSession, deadline: Deadline): Promise<void> {
    // After a frame changes process, the old one goes on sending events about it.
    const owned = (id: string | undefined): Frame | undefined => {
      const frame = this.#byId.get(id ?? "");
      return frame?.session === session ? frame : undefined;
    };
    session.on("Page.frameAttached", ({ frameId, parentFrameId }) => this.#attach(frameId, parentFrameId, session));
    session.on("Page.frameDetached", ({ frameId, reason }) => {
      const frame = this.#byId.get(frameId);
      if (frame && reason !== "swap") this.#remove(frame);
    });
    session.on("Page.frameNavigated", ({ frame, type }) => {
      const navigated = this.#navigated(frame, session);
      if (navigated && type === "BackForwardCacheRestore") this.#restore(navigated.doc);
      this.changed.emit();
    });
    session.on("Page.navigatedWithinDocument", ({ frameId, url }) => {
      const frame = owned(frameId);
      if (frame) frame.url = url;
      this.changed.emit();
    });
    session.on("Page.lifecycleEvent", ({ frameId, loaderId, name }) => {
      const doc = owned(frameId)?.doc;
      if (doc && (doc.loaderId === loaderId || !doc.loaderId)) doc.reached.add(name);
      this.changed.emit();
    });
    session.on("Runtime.executionContextCreated", ({ context }) => {
      const { frameId, isDefault } = context.auxData as { frameId?: string; isDefault?: boolean } ?? {};
      const doc = owned(frameId)?.doc;
      if (doc && isDefault) doc.main = context;
      else if (doc && context.name === WORLD) doc.isolated = context;
      this.changed.emit();
    });
    session.on("Runtime.executionContextDestroyed", ({ executionContextUniqueId }) => {
      for (const { doc } of this.#byId.values()) {
        if (doc.main?.uniqueId === executionContextUniqueId) doc.main = undefined;
        if (doc.isolated?.uniqueId === executionContextUniqueId) doc.isolated = undefined;
      }
    });
    session.on("Runtime.executionContextsCleared", () => {
      for (const { doc } of this.#byId.values()) if (doc.session === session) doc.main = doc.isolated = undefined;
    });

    session.post("Page.enable", {});
    const answer = session.send("Page.getFrameTree", {}, deadline);
    session.post("Page.setLifecycleEventsEnabled", { enabled: true });
    enableRuntime(session);
    const existing = this.#merge((await answer).frameTree, session);
    // Contexts and load events of frames that were not known yet went unheard; enabling again repeats them.
    if (existing > 0) {
      repeatContexts(session);
      await session.send("Page.setLifecycleEventsEnabled", { enabled: true }, deadline);
    }
  }

  /** A page from the back-forward cache fires no load event, and announces neither its frames nor its contexts. */
  #restore(doc: Doc): void {
    const { session } = doc;
    doc.reached.add("DOMContentLoaded").add("load");
    Deadline.run(RESTORE_MS, async (deadline) => {
      const answer = session.send("Page.getFrameTree", {}, deadline);
      repeatContexts(session);
      const { frameTree } = await answer;
      if (!doc.current) return;
      if (this.#merge(frameTree, session) > 0) repeatContexts(session);
      for (const [remote, { id, parentId }] of this.#remote) {
        const frame = this.#byId.has(id) ? undefined : this.#attach(id, parentId, remote);
        if (frame) this.#restore(frame.doc);
      }
    }).catch(ignore);
  }

  /** Adds what events have not told us, as they may be newer than the tree. Returns how many frames were new. */
  #merge({ frame: info, childFrames = [] }: Protocol.Page.FrameTree, session: CdpSession): number {
    const known = this.#byId.has(info.id);
    const frame = this.#attach(info.id, info.parentId, session);
    if (frame && !frame.doc.loaderId && info.url.length > 1) frame.url = info.url + (info.urlFragment ?? "");
    return childFrames.reduce((count, child) => count + this.#merge(child, session), known ? 0 : 1);
  }

  #attach(id: string, parentId: string | undefined, session: CdpSession): Frame | undefined {
    const parent = this.#byId.get(parentId ?? "");
    if (parent && !this.#byId.has(id)) this.#byId.set(id, new Frame(id, parent, session));
    return this.#byId.get(id);
  }

  #navigated(info: Protocol.Page.Frame, session: CdpSession): Frame | undefined {
    const frame = info.parentId ? this.#attach(info.id, info.parentId, session) : this.main;
    if (!frame) return undefined;
    frame.url = info.unreachableUrl ?? info.url + (info.urlFragment ?? "");
    frame.unreachableUrl = info.unreachableUrl;
    frame.name = info.name ?? "";
    this.#replace(frame, session, info.loaderId);
    this.committed.emit(frame);
    return frame;
  }

  #replace(frame: Frame, session: CdpSession, loaderId: string): void {
    for (const child of frame.children) this.#remove(child);
    const old = frame.doc;
    frame.doc = new Doc(frame, session, loaderId);
    // The first real document of a frame or popup can keep the window, and so the contexts, of its empty one.
    if (old.session === session && !old.loaderId) {
      frame.doc.main = old.main;
      frame.doc.isolated = old.isolated;
    }
    this.dropped.emit(old);
  }

  #remove(frame: Frame): void {
    for (const child of frame.children) this.#remove(child);
    frame.detached = true;
    frame.parent?.children.delete(frame);
    this.#byId.delete(frame.id);
    this.dropped.emit(frame.doc);
    this.changed.emit();
  }
}
