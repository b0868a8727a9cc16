import { getRequestListener } from "@hono/node-server";
import { Hono, type Next } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { routePath } from "hono/route";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import process from "node:process";
import { Deadline } from "../../../cdp/deadline.ts";
import { Emitter } from "../../../cdp/emitter.ts";
import { ignore } from "../../../cdp/errors.ts";
import { Failure, invalid, overLimit } from "../../base/errors.ts";
import { toFailure } from "../../dispatch/failures.ts";
import { type Config, VERSION } from "../../policy/config.ts";
import type { Runtime } from "../../session/runtime.ts";
import { foreignness, userOf } from "./access.ts";
import { addApi } from "./api.ts";
import { addAgentkernel } from "./compat/agentkernel.ts";
import { addAiBrowser } from "./compat/ai_browser.ts";
import { addBrowserWing } from "./compat/browserwing.ts";
import { addConsole, addConsoleCalls } from "./console.ts";
import { addLive } from "./live.ts";
import { addMcp } from "./mcp.ts";
import { Metrics } from "./metrics.ts";
import { type App, type Exchange, refuse, whileConnected } from "./request_context.ts";
import type { HttpSettings } from "./settings.ts";
import { Tenants } from "./tenants.ts";
import { bracketed } from "../../policy/domains.ts";

/** How long calls in flight may take to finish once the server is told to stop. */
export const DRAIN_MS = 10_000;

function unauthorized(c: Exchange): Response {
  const failure = new Failure("UNAUTHORIZED", {
    message: "The key is missing or wrong",
    hint: "Send it as Authorization: Bearer KEY",
  });
  c.header("www-authenticate", "Bearer");
  if (c.req.path.startsWith("/api/v1/")) return c.json({ error: "error.unauthorized" }, 401);
  return c.req.path.startsWith("/sandboxes")
    ? c.json({ success: false, error: failure.message }, 401)
    : refuse(c, failure, 401);
}

/** The dispatcher on HTTP. */
export class HttpServer {
  readonly #app: App = new Hono();
  readonly #server = createServer(getRequestListener(this.#app.fetch, { overrideGlobalObjects: false }));
  readonly #metrics = new Metrics();
  readonly #stopping = new Deadline(Infinity);
  readonly #finished = new Emitter();
  readonly #tenants: Tenants;

  private constructor(runtime: Runtime, config: Config, readonly settings: HttpSettings) {
    const app = this.#app;
    this.#tenants = new Tenants(runtime, config, settings);
    app.use((c, next) => this.#observe(c, next));
    // The union of what the compatible systems answer here.
    app.get("/health", (c) => c.json({ status: "healthy", version: VERSION, success: true, data: "ok" }));
    app.use(async (c, next) => {
      const failure = foreignness(c, settings);
      return failure ? refuse(c, failure) : await next();
    });
    if (settings.corsOrigins.length > 0) {
      app.use(cors({ origin: settings.corsOrigins, exposeHeaders: ["mcp-session-id"] }));
    }
    addConsole(app, settings);
    app.use((c, next) => this.#admit(c, next));
    const message = `Cannot accept a body of more than ${settings.bodyBytes} bytes`;
    const tooLarge = overLimit(message, "--max-body-bytes allows more");
    app.use(
      bodyLimit({
        maxSize: settings.bodyBytes,
        onError: (c) => (c.header("connection", "close"), refuse(c, tooLarge, 413)),
      }),
    );
    app.get(
      "/metrics",
      (c) => c.text(this.#metrics.text(this.#tenants), 200, { "content-type": "text/plain; version=0.0.4" }),
    );
    const families = [addApi, addLive, addConsoleCalls, addMcp, addBrowserWing, addAiBrowser, addAgentkernel];
    for (const add of families) add(app);
    app.notFound((c) => refuse(c, invalid("Cannot find that route", "/openapi.json lists axle's own"), 404));
    app.onError((error, c) => refuse(c, toFailure(error), error instanceof Failure ? undefined : 500));
  }

  static async open(runtime: Runtime, config: Config, settings: HttpSettings): Promise<HttpServer> {
    const it = new HttpServer(runtime, config, settings);
    const { host, port } = settings;
    // Longer than a client's or a proxy's, so that a request is never sent just as its connection is closed.
    it.#server.keepAliveTimeout = 120_000;
    await once(it.#server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
      throw invalid(
        `Cannot listen on ${host}, port ${port}: ${error.code ?? error.message}`,
        "Choose another --port or --host",
      );
    });
    it.#log({ event: "listening", url: it.url, trust: config.policy?.trust ?? "local" });
    return it;
  }

  get url(): string {
    const { address, port } = this.#server.address() as AddressInfo;
    return `http://${bracketed(address)}:${port}`;
  }

  /** Takes no more requests, ends the streams, lets calls finish, and closes every key's browsers. */
  async close(): Promise<void> {
    this.#log({ event: "stopping", inFlight: this.#metrics.inFlight });
    this.#stopping.end(
      new Failure("BROWSER_FAILED", { message: "The server is stopping", hint: "Try again once it is back" }),
    );
    const drained = (ms: number): Promise<unknown> =>
      Deadline.run(ms, (deadline) => this.#finished.until(() => this.#metrics.inFlight === 0, deadline)).catch(ignore);
    await drained(DRAIN_MS);
    // What is still running now fails, and is told so.
    await this.#tenants.close();
    await drained(1000);
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #log(entry: object): void {
    if (!this.settings.guest) process.stderr.write(`${JSON.stringify({ ts: new Date().toISOString(), ...entry })}\n`);
  }

  /** The log has the route's pattern and never its address or body, where secrets could be. */
  async #observe(c: Exchange, next: Next): Promise<Response | undefined> {
    const started = performance.now();
    c.set("deadline", whileConnected(c.env));
    c.set("stopping", this.#stopping);
    c.header("x-content-type-options", "nosniff");
    c.header("cache-control", "no-store");
    if (this.#stopping.reason) return refuse(c, this.#stopping.reason as Failure);
    this.#metrics.inFlight++;
    c.var.deadline.onEnd(() => (this.#metrics.inFlight--, this.#finished.emit()));
    await next();
    const [route, ms] = [routePath(c, -1), performance.now() - started];
    const { tenant, tool, code } = c.var;
    this.#metrics.count(route, tool, c.res.status, ms / 1000);
    // A live view looks several times a second.
    if (c.res.ok && route.endsWith("/look")) return;
    this.#log({
      event: "request",
      method: c.req.method,
      route,
      tool,
      status: c.res.status,
      code,
      ms: Math.round(ms),
      user: tenant?.name,
    });
  }

  async #admit(c: Exchange, next: Next): Promise<Response | void> {
    const user = await userOf(c, this.settings);
    if (user === undefined) return unauthorized(c);
    c.set("tenant", this.#tenants.of(user));
    if (c.var.tenant.admits()) return await next();
    c.header("retry-after", "1");
    const message = `Cannot take more than ${this.settings.requestsPerSecond} requests a second`;
    return refuse(c, overLimit(message, "Slow down; --rate-limit allows more"));
  }
}
