import { setImmediate } from "node:timers";
import type { Protocol } from "./connection.ts";
import type { Deadline } from "./deadline.ts";
import { CdpError, tolerate } from "./errors.ts";
import type { Doc } from "./frames.ts";

/** A DOM node. Its id is Chrome's backend node id, which is unique only within the document's renderer. */
export class Handle {
  constructor(readonly doc: Doc, readonly id: number, readonly closedRoot?: number) {}
}

interface SerializedNode {
  backendNodeId: number;
  shadowRoot?: { value?: { backendNodeId: number; mode: string } } | null;
}

const MOST_HELD = 200;
/** Past this many nodes, both ends start numbering again. */
const MOST_NUMBERED = 100_000;

type PageCall = [module: string, method: string, args: unknown[]];

/** Scripts that define `axle.call`, which a world should have from its start, and a module that is sent on first use. */
export interface PageCode {
  core(): string;
  part?: string;
}

/** Calls made in one tick under one deadline. They travel as one message, run in order, and are answered together. */
interface Batch {
  deadline: Deadline;
  calls: PageCall[];
  parts: Set<string>;
  onSent(): void;
  results: Promise<unknown[]>;
}

export function scriptError({ exception, text }: Protocol.Runtime.ExceptionDetails): CdpError {
  return new CdpError("script", exception?.description ?? String(exception?.value ?? text));
}

/** Calls into a document's isolated world, where the page's own scripts cannot interfere. */
export class World {
  static readonly #all = new WeakMap<Doc, World>();
  readonly #objects = new Map<number, Promise<string>>();
  readonly #ungrouped = new Map<number | "document", Promise<string>>();
  readonly #installed = new Set<string>();
  /** The nodes that the page knows by number, so that naming one takes no round trip. Ours are negative. */
  readonly #numbers = new Map<number, number>();
  readonly #handles = new Map<number, Handle>();
  /** A borrowed tab may still hold the numbers of an earlier visit. */
  #generation = Math.ceil(Math.random() * 2 ** 40);
  #latest: Promise<void> = Promise.resolve();
  #contextId: string | undefined;
  #batch: Batch | undefined;
  #held = 0;
  /** Frames that share a process share its groups. */
  get #group(): string {
    return `axle-${this.doc.serial}`;
  }

  private constructor(readonly doc: Doc) {}

  static of(doc: Doc): World {
    let world = World.#all.get(doc);
    if (!world) World.#all.set(doc, world = new World(doc));
    return world;
  }

  /** Calls `axle[module][method]`. Handles stand for nodes, and one that no longer exists arrives as a detached one. */
  async call(call: PageCall, { core, part }: PageCode, deadline: Deadline): Promise<unknown> {
    const batch = this.#batch?.deadline === deadline ? this.#batch : this.#begin(core, deadline);
    if (part) batch.parts.add(part);
    const index = batch.calls.push(call) - 1;
    return (await batch.results)[index];
  }

  /** Resolves once the calls made so far have gone out, so that a command sent then comes after them. */
  sent(): Promise<void> {
    return this.#latest;
  }

  #begin(core: () => string, deadline: Deadline): Batch {
    const { promise, resolve: onSent } = Promise.withResolvers<void>();
    // Batches keep their order, though one may have to wait for its nodes.
    const results = Promise.all([this.#latest, new Promise((resolve) => setImmediate(resolve))]).then(() => {
      if (this.#batch === batch) this.#batch = undefined;
      return this.#send(batch, core);
    });
    results.then(() => onSent(), () => onSent());
    this.#latest = promise;
    const batch: Batch = this.#batch = {
      deadline,
      calls: [],
      parts: new Set(),
      onSent,
      results: deadline.race(results),
    };
    return batch;
  }

  #renumber(): void {
    this.#generation++;
    this.#numbers.clear();
    this.#handles.clear();
  }

  #learn(number: number, handle: Handle): void {
    this.#numbers.set(handle.id, number);
    this.#handles.set(number, handle);
  }

  async #send(batch: Batch, core?: () => string): Promise<unknown[]> {
    const { calls, parts, deadline } = batch;
    const { session } = this.doc;
    const { uniqueId: uniqueContextId } = await this.#context(deadline);
    if (this.#handles.size > MOST_NUMBERED) this.#renumber();
    const unnumbered = new Set<number>();
    const json = JSON.stringify(calls, (_, value) => {
      if (!(value instanceof Handle)) return value;
      if (!this.#numbers.has(value.id)) unnumbered.add(value.id);
      return { $node: this.#numbers.get(value.id) ?? -value.id };
    });
    const given = (await Promise.all([...unnumbered].map(async (id) => {
      const objectId = await this.#objectId(id, deadline).catch(tolerate("node"));
      return objectId ? { id, objectId } : [];
    }))).flat();
    for (const part of parts.difference(this.#installed)) {
      session.post("Runtime.evaluate", { expression: part, uniqueContextId });
      this.#installed.add(part);
    }
    for (const { id } of given) this.#learn(-id, new Handle(this.doc, id));
    this.#held++;
    batch.onSent();
    const { result, exceptionDetails } = await session.send("Runtime.callFunctionOn", {
      functionDeclaration: "axle.call",
      uniqueContextId,
      arguments: [this.#generation, json, given.map(({ id }) => -id)].map((value): object => ({ value }))
        .concat(given.map(({ objectId }) => ({ objectId }))),
      awaitPromise: true,
      objectGroup: this.#group,
      serializationOptions: { serialization: "deep", maxDepth: 2, additionalParameters: { maxNodeDepth: 0 } },
    }, deadline).catch((error) => {
      // Either end may now have numbers that the other lacks, and a part may not have arrived.
      this.#renumber();
      this.#installed.clear();
      throw error;
    });
    if (!exceptionDetails) return this.#revive(result.deepSerializedValue?.value);
    this.#renumber();
    this.#installed.clear();
    const { message } = scriptError(exceptionDetails);
    if (!core || !message.includes("axle is not defined")) throw new CdpError("bug", message);
    // A world that was made on demand has run no script.
    session.post("Runtime.evaluate", { expression: core(), uniqueContextId });
    return await this.#send(batch);
  }

  /** Nodes travel beside the JSON, as deep serialization gives their ids without a call for each. */
  #revive([text, first, ...nodes]: [{ value: string }, { value: number }, ...{ value: SerializedNode }[]]): unknown[] {
    nodes.forEach(({ value: { backendNodeId, shadowRoot } }, index) => {
      const root = shadowRoot?.value?.mode === "closed" ? shadowRoot.value.backendNodeId : undefined;
      this.#learn(first.value + index, new Handle(this.doc, backendNodeId, root));
    });
    const [freed, ...results] = JSON.parse(text.value, (_, value) => {
      if (value?.$node === undefined) return value ?? undefined;
      if (this.#handles.has(value.$node)) return this.#handles.get(value.$node);
      throw new CdpError("node", "the node's number was lost");
    });
    for (const number of freed) {
      this.#numbers.delete(this.#handles.get(number)?.id ?? NaN);
      this.#handles.delete(number);
    }
    return results;
  }

  /** The node as an object of this world, until `release`. */
  #objectId(backendNodeId: number, deadline: Deadline): Promise<string> {
    let object = this.#objects.get(backendNodeId);
    if (!object) {
      this.#objects.set(backendNodeId, object = this.#resolve(backendNodeId, deadline));
      object.catch(() => this.#objects.delete(backendNodeId));
    }
    return object;
  }

  /** Starts getting hold of a node whose listeners will be asked for, so that this takes no round trip of its own. */
  willListen(node: number | "document", deadline: Deadline): Promise<string> {
    let object = this.#ungrouped.get(node);
    if (!object) {
      this.#ungrouped.set(node, object = this.#inMainWorld(node, deadline));
      object.catch(() => this.#ungrouped.delete(node));
    }
    return object;
  }

  /** The page's event listeners on a node and on all below it. */
  async listeners(node: number | "document", deadline: Deadline): Promise<Protocol.DOMDebugger.EventListener[]> {
    const { session } = this.doc;
    const objectId = await this.willListen(node, deadline);
    const answer = session.send("DOMDebugger.getEventListeners", { objectId, depth: -1, pierce: true }, deadline);
    if (node !== "document" && this.#ungrouped.delete(node)) session.post("Runtime.releaseObject", { objectId });
    return (await answer).listeners;
  }

  // Given an object in a group, Chrome also wraps each handler for the object's world. Given one of the isolated
  // world, that crashes the renderer at a later garbage collection.
  async #inMainWorld(node: number | "document", deadline: Deadline): Promise<string> {
    const { session } = this.doc;
    const object = node === "document"
      ? (await session.send("Runtime.evaluate", {
        expression: "document",
        uniqueContextId: (await this.doc.context("main", deadline)).uniqueId,
      }, deadline)).result
      : (await session.send("DOM.resolveNode", { backendNodeId: node }, deadline)).object;
    this.doc.check();
    return object.objectId ?? "";
  }

  /** Lets the page free the nodes that we have touched, once there are many. The next call often needs the same few. */
  release(): void {
    if (this.#held < MOST_HELD) return;
    this.#held = 0;
    this.#objects.clear();
    this.doc.session.post("Runtime.releaseObjectGroup", { objectGroup: this.#group });
  }

  async #context(deadline: Deadline): Promise<Protocol.Runtime.ExecutionContextDescription> {
    const context = await this.doc.context("isolated", deadline);
    if (this.#contextId !== undefined && this.#contextId !== context.uniqueId) {
      this.#installed.clear();
      this.#ungrouped.clear();
      this.#objects.clear();
      this.#renumber();
    }
    this.#contextId = context.uniqueId;
    return context;
  }

  async #resolve(backendNodeId: number, deadline: Deadline): Promise<string> {
    const { id } = await this.#context(deadline);
    this.#held++;
    const params = { backendNodeId, executionContextId: id, objectGroup: this.#group };
    const { object } = await this.doc.session.send("DOM.resolveNode", params, deadline);
    // After a navigation the same number may name a node of the new document.
    this.doc.check();
    if (!object.objectId) throw new CdpError("node", "the node is gone");
    return object.objectId;
  }
}
