import { isJSONRPCRequest, type JSONRPCMessage, type Transport } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Deadline } from "../../cdp/deadline.ts";
import { invalid } from "../base/errors.ts";
import type { Client } from "../session/runtime.ts";
import { type Answer, type Id, INVALID_REQUEST, refusal, type Request } from "./jsonrpc.ts";
import { mcpServer } from "./mcp_server.ts";
import type { Outlet, Started } from "./router.ts";

interface Exchange {
  method: string;
  deadline: Deadline;
  begin(): void;
  settle(answer: Answer | undefined): void;
}

/** Carries MCP messages between a JSON-RPC peer and the SDK, which decides the era and checks its rules. */
export class McpDoor {
  readonly #open = new Map<Id, Exchange>();
  readonly #wire: Transport;

  constructor(client: Client, outlet: Outlet) {
    this.#wire = {
      start: () => Promise.resolve(),
      close: () => Promise.resolve(),
      send: (message) => {
        if ("method" in message) outlet.notify(message);
        else if ("error" in message) this.#settle(message.id ?? null, { error: message.error });
        else this.#settle(message.id, { result: message.result });
        return Promise.resolve();
      },
    };
    serveStdio(() => mcpServer(client, (id) => this.#begin(id), outlet.congestion), { transport: this.#wire });
  }

  /** Resolves once a tool call has reached the dispatcher or been refused, and at once for anything else. */
  start({ id, method, params }: Request, deadline: Deadline): Promise<Started> | Started {
    const message = { jsonrpc: "2.0", ...id !== undefined && { id }, method, ...params && { params } };
    if (id === undefined) {
      this.#wire.onmessage?.(message as JSONRPCMessage);
      return { answer: undefined };
    }
    // The SDK would drop these without a word, and the client would wait for ever.
    if (!isJSONRPCRequest(message) || this.#open.has(id)) {
      const hint = 'Give a string or integer "id" that no open request has, and objects for "params" and its "_meta"';
      return { answer: refusal(invalid(`Invalid ${method} request`, hint), INVALID_REQUEST) };
    }
    return new Promise((resolve) => {
      const { promise: answer, resolve: settle } = Promise.withResolvers<Answer | undefined>();
      const begin = (): void => resolve({ answer });
      this.#open.set(id, { method, deadline, begin, settle });
      this.#wire.onmessage?.(message);
      if (method === "subscriptions/listen") deadline.onEnd(() => this.#unsubscribe(id));
      if (method !== "tools/call") begin();
    });
  }

  endSubscriptions(): void {
    for (const [id, { method }] of this.#open) if (method === "subscriptions/listen") this.#unsubscribe(id);
  }

  #unsubscribe(requestId: Id): void {
    this.#wire.onmessage?.({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId } });
    this.#settle(requestId, undefined);
  }

  #begin(id: Id): Deadline {
    const exchange = this.#open.get(id)!;
    exchange.begin();
    return exchange.deadline;
  }

  #settle(id: Id, answer: Answer | undefined): void {
    const exchange = this.#open.get(id);
    this.#open.delete(id);
    exchange?.begin();
    exchange?.settle(answer);
  }
}
