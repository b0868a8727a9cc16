import * as v from "valibot";
import type { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import { invalid } from "../base/errors.ts";
import { catalog, dispatch } from "../catalog.ts";
import type { Progress } from "../dispatch/tool.ts";
import type { Door } from "../policy/policy.ts";
import { offer } from "../policy/uploads.ts";
import type { Client } from "../session/runtime.ts";
import { type Answer, MCP_METHOD, METHOD_NOT_FOUND, OFFER_FILES, refusal, type Request } from "./jsonrpc.ts";
import type { McpDoor } from "./mcp.ts";
import type { Handler, Peer } from "./peer.ts";
import type { ClientRoots } from "./roots.ts";

/** A request that has taken its place in the dispatcher's queues, if it needs one. */
export interface Started {
  answer: Promise<Answer | undefined> | Answer | undefined;
}

/** Where messages go that answer no request. */
export type Outlet = Pick<Peer, "notify"> & Partial<Pick<Peer, "congestion">>;

const Offer = v.object({ paths: v.array(v.string()) });

/** Serves one client: tools by name, `rpc.discover`, and MCP. */
export class Router implements Handler {
  /** Loading MCP and passing through its SDK take time, in which a later call must not overtake. */
  #turn: Promise<unknown> = Promise.resolve();
  #mcp: McpDoor | undefined;

  constructor(
    readonly client: Client,
    readonly outlet: Outlet,
    readonly door?: Door,
    readonly roots?: ClientRoots,
  ) {}

  answered(message: Record<string, unknown>): void {
    this.roots?.answered(message);
  }

  async answer(request: Request, deadline: Deadline): Promise<Answer | undefined> {
    const started = this.#turn.then(() => this.#start(request, deadline));
    this.#turn = started.catch(ignore);
    return await (await started).answer;
  }

  inputEnded(): void {
    this.#turn = this.#turn.then(() => this.#mcp?.endSubscriptions());
  }

  async #start(request: Request, deadline: Deadline): Promise<Started> {
    const { method, params } = request;
    const listing = this.roots?.hear(request);
    if (listing) await listing;
    if (catalog.has(method)) return { answer: this.#call(method, params, deadline) };
    if (method === OFFER_FILES && request.id === undefined) return { answer: void this.#offer(params) };
    if (MCP_METHOD.test(method)) {
      this.client.config.offered = undefined;
      this.#mcp ??= new (await import("./mcp.ts")).McpDoor(this.client, this.outlet);
      return await this.#mcp.start(request, deadline);
    }
    if (method === "rpc.discover") return { answer: { result: (await import("./openrpc.ts")).openRpc() } };
    const unknown = invalid(
      `Unknown method ${JSON.stringify(method.slice(0, 80).toWellFormed())}`,
      `The methods are rpc.discover, ${[...catalog.keys()].join(", ")}`,
    );
    return { answer: refusal(unknown, METHOD_NOT_FOUND) };
  }

  #offer(params: unknown): void {
    // Over HTTP there are no roots to ask for, and the caller's files are elsewhere.
    if (this.roots && !this.#mcp && v.is(Offer, params)) offer(this.client.config, params.paths);
  }

  async #call(name: string, params: object = {}, deadline: Deadline): Promise<Answer> {
    if (Array.isArray(params) && params.length > 0) {
      throw invalid(`Cannot call ${name} with arguments by position`, 'Give "params" as an object of named arguments');
    }
    // Other programs expect nothing but answers.
    const onProgress = (params: Progress): unknown =>
      this.client.options.shell && this.outlet.notify({ jsonrpc: "2.0", method: "$/progress", params });
    const { image, ...result } = await dispatch(this.client, name, { ...params }, {
      deadline,
      onProgress,
      door: this.door,
      congestion: this.outlet.congestion,
    });
    // A picture is attached only where it is in no file.
    return { result: result.path === "" ? { ...result, image } : result };
  }
}
