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

const GROUP = "axle";

// Runs in the page. Nodes travel beside the JSON, as deep serialization gives their ids without a call for each.
const CALL = `async function (module, method, json, ...nodes) {
  const args = JSON.parse(json, (_, value) => value?.$node === undefined ? value ?? undefined : nodes[value.$node]);
  const found = new Map();
  const index = (node) => found.get(node) ?? (found.set(node, found.size), found.size - 1);
  const result = await globalThis.axle[module][method](...args);
  const text = JSON.stringify([result], (_, value) => value?.nodeType ? { $node: index(value) } : value);
  return [text, ...found.keys()];
}`;

export function scriptError({ exception, text }: Protocol.Runtime.ExceptionDetails): CdpError {
  return new CdpError("script", exception?.description ?? String(exception?.value ?? text));
}

/** Calls into a document's isolated world, where the page's own scripts cannot interfere. */
export class World {
  static readonly #all = new WeakMap<Doc, World>();
  readonly #objects = new Map<number, Promise<string>>();
  readonly #installed = new Set<string>();
  #contextId: string | undefined;
  #holding = false;

  private constructor(readonly doc: Doc) {}

  static of(doc: Doc): World {
    let world = World.#all.get(doc);
    if (!world) World.#all.set(doc, world = new World(doc));
    return world;
  }

  /** Calls `axle[module][method]`, after running `source` if this world has not had it. Handles stand for nodes. */
  async call(module: string, source: string, method: string, args: unknown[], deadline: Deadline): Promise<unknown> {
    const { session } = this.doc;
    const handles: Handle[] = [];
    const json = JSON.stringify(
      args,
      (_, value) => value instanceof Handle ? { $node: handles.push(value) - 1 } : value,
    );
    const { uniqueId } = await this.#context(deadline);
    const objects = await Promise.all(handles.map((handle) => this.objectId(handle.id, deadline)));
    if (!this.#installed.has(module)) {
      this.#installed.add(module);
      session.post("Runtime.evaluate", { expression: source, uniqueContextId: uniqueId });
    }
    this.#holding = true;
    const { result, exceptionDetails } = await session.send("Runtime.callFunctionOn", {
      functionDeclaration: CALL,
      uniqueContextId: uniqueId,
      arguments: [{ value: module }, { value: method }, { value: json }, ...objects.map((objectId) => ({ objectId }))],
      awaitPromise: true,
      objectGroup: GROUP,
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
    return JSON.parse(text.value, revive)[0];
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
    const { object: { objectId = "" } } = await session.send("DOM.resolveNode", { backendNodeId }, deadline);
    const answer = session.send(
      "DOMDebugger.getEventListeners",
      { objectId, depth: deep ? -1 : 0, pierce: deep },
      deadline,
    );
    session.post("Runtime.releaseObject", { objectId });
    return (await answer).listeners;
  }

  /** Lets the page free the nodes that we have touched. */
  release(): void {
    if (!this.#holding) return;
    this.#holding = false;
    this.#objects.clear();
    this.doc.session.post("Runtime.releaseObjectGroup", { objectGroup: GROUP });
  }

  async #context(deadline: Deadline): Promise<Protocol.Runtime.ExecutionContextDescription> {
    const context = await this.doc.context("isolated", deadline);
    if (this.#contextId !== undefined && this.#contextId !== context.uniqueId) {
      this.#installed.clear();
      this.#objects.clear();
    }
    this.#contextId = context.uniqueId;
    return context;
  }

  async #resolve(backendNodeId: number, deadline: Deadline): Promise<string> {
    const { id } = await this.#context(deadline);
    this.#holding = true;
    const params = { backendNodeId, executionContextId: id, objectGroup: GROUP };
    const { object } = await this.doc.session.send("DOM.resolveNode", params, deadline);
    // After a navigation the same number may name a node of the new document.
    this.doc.check();
    if (!object.objectId) throw new CdpError("node", "the node is gone");
    return object.objectId;
  }
}
