import {
  createMcpHandler,
  isLegacyRequest,
  type McpHttpHandler,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { Failure, invalid, overLimit } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Client } from "../../session/runtime.ts";
import { mcpServer } from "../../serve/mcp_server.ts";
import { Peer } from "../../serve/peer.ts";
import { Router } from "../../serve/router.ts";
import { oneLine } from "./api.ts";
import { type App, type Exchange, jsonBody } from "./request_context.ts";
import { eventStream } from "./sse.ts";
import type { Tenant } from "./tenants.ts";

// MCP over HTTP, in its three forms.

/** Clients often leave by only dropping their stream. One that has not come back in this long has gone. */
const RECONNECT_MS = 5000;

/** The connections of MCP clients. Each has sessions of its own, and is known only to the key that made it. */
class Connections<T> {
  readonly #open = new Map<string, { tenant: Tenant; it: T }>();

  /** A new client for the key, if it may have another connection. */
  connect(tenant: Tenant): Client {
    if (this.#open.values().filter((open) => open.tenant === tenant).toArray().length >= LIMITS.mcpConnections) {
      throw overLimit(`Cannot have more than ${LIMITS.mcpConnections} MCP connections`, "Close some");
    }
    return tenant.runtime.connect(tenant.config, { keeps: "windows" });
  }

  add(id: string, tenant: Tenant, it: T): void {
    this.#open.set(id, { tenant, it });
  }

  get(id: string, tenant: Tenant): T {
    const open = this.#open.get(id);
    if (open?.tenant === tenant) return open.it;
    throw new Failure("SESSION_NOT_FOUND", { message: "Cannot find that MCP connection", hint: "Connect again" });
  }

  delete(id: string): void {
    this.#open.delete(id);
  }
}

/** One client of Streamable HTTP with a handshake. */
class Streamable {
  readonly transport: WebStandardStreamableHTTPServerTransport;
  #requests = 0;
  #hasStreamed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly id: string, readonly ended: () => void) {
    this.transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => id,
      onsessionclosed: ended,
    });
  }

  async serve(c: Exchange, parsedBody: unknown): Promise<Response> {
    const { deadline, stopping, tenant: { config } } = c.var;
    clearTimeout(this.#timer);
    this.#requests++;
    const isStream = c.req.method === "GET";
    const forget = isStream ? stopping.onEnd(() => this.transport.closeStandaloneSSEStream()) : undefined;
    deadline.onEnd(() => {
      forget?.();
      const patience = this.#hasStreamed ? RECONNECT_MS : config.sessionIdleMs ?? LIMITS.sessionIdleMs;
      if (--this.#requests === 0) this.#timer = setTimeout(this.ended, this.transport.sessionId ? patience : 0);
    });
    const response = await this.transport.handleRequest(c.req.raw, { parsedBody });
    this.#hasStreamed ||= isStream && response.ok;
    return response;
  }
}

export function addMcp(app: App): void {
  const streamables = new Connections<Streamable>();
  const stateless = new WeakMap<Tenant, McpHttpHandler>();

  app.all("/mcp", async (c) => {
    const { tenant } = c.var;
    const id = c.req.header("mcp-session-id");
    const parsedBody = c.req.method === "POST" ? await jsonBody(c) : undefined;
    if (id) return await streamables.get(id, tenant).serve(c, parsedBody);
    if (!await isLegacyRequest(c.req.raw, parsedBody)) {
      // This revision has no connections, so its calls share the key's sessions.
      const handler = stateless.get(tenant) ??
        createMcpHandler(() => mcpServer(tenant.client));
      stateless.set(tenant, handler);
      return await handler.fetch(c.req.raw, { parsedBody });
    }
    const client = streamables.connect(tenant);
    const server = mcpServer(client);
    const connection: Streamable = new Streamable(crypto.randomUUID(), () => {
      streamables.delete(connection.id);
      server.close().finally(() => client.close());
    });
    streamables.add(connection.id, tenant, connection);
    await server.connect(connection.transport);
    return await connection.serve(c, parsedBody);
  });

  // The oldest form is the stdio protocol with a stream for its output and a route for its input.
  const inputs = new Connections<PassThrough>();

  app.get("/mcp/sse", (c) => {
    const { tenant } = c.var;
    const client = inputs.connect(tenant);
    const [id, input, output] = [crypto.randomUUID(), new PassThrough(), new PassThrough()];
    inputs.add(id, tenant, input);
    return eventStream(c, async (send, open) => {
      const peer = new Peer(input, output);
      peer.serve(new Router(client, peer, "mcp"));
      open.onEnd(() => (peer.abandon(), input.end(), output.end()));
      try {
        const lines = createInterface({ input: output })[Symbol.asyncIterator]();
        await send(`/mcp/message?sessionId=${id}`, { event: "endpoint" });
        for await (const line of lines) await send(line, { event: "message" });
      } finally {
        inputs.delete(id);
        await client.close();
      }
    });
  });

  app.post("/mcp/message", async (c) => {
    const id = c.req.query("sessionId");
    if (!id) throw invalid("sessionId is required", "/mcp/sse gives the address");
    inputs.get(id, c.var.tenant).write(oneLine(await c.req.text()));
    return c.text("Accepted", 202);
  });
}
