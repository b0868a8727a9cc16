import { setImmediate } from "node:timers";
import type { Protocol } from "./connection.ts";
import type { Deadline } from "./deadline.ts";
import { CdpError } from "./errors.ts";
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
/** The nodes whose listeners were last asked for: the document and the field in use. */
const UNGROUPED_KEPT = 4;

// Runs in the page. Nodes travel beside the JSON, as deep serialization gives their ids without a call for each.
const CALL = `globalThis.axle.call ??= async (json, ...nodes) => {
  const calls = JSON.parse(json, (_, value) => value?.$node === undefined ? value ?? undefined : nodes[value.$node]);
  const found = new Map();
  const index = (node) => found.get(node) ?? (found.set(node, found.size), found.size - 1);
  const results = await Promise.all(calls.map(([module, method, args]) => globalThis.axle[module][method](...args)));
  const text = JSON.stringify(results, (_, value) => value?.nodeType ? { $node: index(value) } : value);
  return [text, ...found.keys()];
};`;

/** Calls made in one tick under one deadline. They travel as one message, run in order, and are answered together. */
interface Batch {
  deadline: Deadline;
  calls: [module: string, method: string, args: unknown[]][];
  sources: Set<string>;
  results: Promise<unknown[]>;
}

export function scriptError({ exception, text }: Protocol.Runtime.ExceptionDetails): CdpError {
  return new CdpError("script", exception?.description ?? String(exception?.value ?? text));
}

/** Calls into a document's isolated world, where the page's own scripts cannot interfere. */
export class World {
  static readonly #all = new WeakMap<Doc, World>();
  readonly #objects = new Map<number, Promise<string>>();
  readonly #ungrouped = new Map<number, string>();
  readonly #installed = new Set<string>();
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

  /** Calls `axle[module][method]`, after running those of `sources` that this world has not had. Handles stand for nodes. */
  async call(module: string, sources: string[], method: string, args: unknown[], deadline: Deadline): Promise<unknown> {
    const batch = this.#batch?.deadline === deadline ? this.#batch : this.#begin(deadline);
    for (const source of sources) batch.sources.add(source);
    const index = batch.calls.push([module, method, args]) - 1;
    return (await batch.results)[index];
  }

  /** Resolves once the calls made so far have gone out, so that a command sent then comes after them. */
  sent(): Promise<void> {
    return new Promise((resolve) => setImmediate(resolve));
  }

  #begin(deadline: Deadline): Batch {
    const results = this.sent().then(() => {
      if (this.#batch === batch) this.#batch = undefined;
      return this.#send(batch);
    });
    const batch: Batch = this.#batch = { deadline, calls: [], sources: new Set(), results };
    return batch;
  }

  async #send({ calls, sources, deadline }: Batch): Promise<unknown[]> {
    const { session } = this.doc;
    const handles: Handle[] = [];
    const json = JSON.stringify(
      calls,
      (_, value) => value instanceof Handle ? { $node: handles.push(value) - 1 } : value,
    );
    const { uniqueId } = await this.#context(deadline);
    const objects = await Promise.all(handles.map((handle) => this.objectId(handle.id, deadline)));
    const missing = [...sources.add(CALL).difference(this.#installed)];
    if (missing.length > 0) {
      session.post("Runtime.evaluate", { expression: missing.join(""), uniqueContextId: uniqueId });
    }
    for (const source of missing) this.#installed.add(source);
    this.#held++;
    const { result, exceptionDetails } = await session.send("Runtime.callFunctionOn", {
      functionDeclaration: "axle.call",
      uniqueContextId: uniqueId,
      arguments: [{ value: json }, ...objects.map((objectId) => ({ objectId }))],
      awaitPromise: true,
      objectGroup: this.#group,
      serializationOptions: { serialization: "deep", maxDepth: 2, additionalParameters: { maxNodeDepth: 0 } },
    }, deadline);
    if (exceptionDetails) throw scriptError(exceptionDetails);
    const [text, ...nodes] = result.deepSerializedValue?.value as [{ value: string }, ...{ value: SerializedNode }[]];
    const found = nodes.map(({ value }) => {
      const root = value.shadowRoot?.value;
      return new Handle(this.doc, value.backendNodeId, root?.mode === "closed" ? root.backendNodeId : undefined);
    });
    const revive = (_: string, value: { $node?: number } | null): unknown =>
      value?.$node === undefined ? value ?? undefined : found[value.$node];
    return JSON.parse(text.value, revive);
  }

  /** The node as an object of this world, until `release`. */
  objectId(backendNodeId: number, deadline: Deadline): Promise<string> {
    let object = this.#objects.get(backendNodeId);
    if (!object) {
      this.#objects.set(backendNodeId, object = this.#resolve(backendNodeId, deadline));
      object.catch(() => this.#objects.delete(backendNodeId));
    }
    return object;
  }

  /** The page's event listeners on a node, and on all below it if `deep`. */
  async listeners(
    backendNodeId: number,
    deep: boolean,
    deadline: Deadline,
  ): Promise<Protocol.DOMDebugger.EventListener[]> {
    const { session } = this.doc;
    // Given an object in a group, Chrome also wraps each handler for the object's world. Given one of the isolated
    // world, that crashes the renderer at a later garbage collection.
    let objectId = this.#ungrouped.get(backendNodeId);
    if (!objectId) {
      objectId = (await session.send("DOM.resolveNode", { backendNodeId }, deadline)).object.objectId ?? "";
      this.doc.check();
    }
    const answer = session.send(
      "DOMDebugger.getEventListeners",
      { objectId, depth: deep ? -1 : 0, pierce: deep },
      deadline,
    );
    this.#ungrouped.delete(backendNodeId);
    this.#ungrouped.set(backendNodeId, objectId);
    for (const [id, oldest] of this.#ungrouped) {
      if (this.#ungrouped.size <= UNGROUPED_KEPT) break;
      this.#ungrouped.delete(id);
      session.post("Runtime.releaseObject", { objectId: oldest });
    }
    return (await answer).listeners;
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
