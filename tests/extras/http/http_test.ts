import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport as StreamableV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { bunPath, ROOT } from "../../../scripts/paths.ts";
import { catalog } from "../../../src/catalog.ts";
import { eventsOf, KEY, Server } from "../../support/http.ts";
import { serve } from "../../support/server.ts";
import { refIn, run, until } from "../../support/stdio.ts";

const FORM = {
  "/":
    `<form action="/joined"><label>Name <input name="who"></label><label>PIN <input type=password></label><button>Join</button></form>`,
  "/joined": "<h1>Welcome aboard</h1>",
  "/slow": { body: "<h1>At last</h1>", delayMs: 800 },
  "/hang": () => {},
};
const bearer = (key) => ({ authorization: `Bearer ${key}` });
const statusOf = async (pending) => (await pending.then(async (response) => (await response.text(), response))).status;

function token(claims, secret, alg = "HS256") {
  const signed = [{ alg, typ: "JWT" }, claims].map((part) => btoa(JSON.stringify(part)).replace(/=+$/, "")).join(".");
  return `${signed}.${alg === "none" ? "" : createHmac("sha256", secret).update(signed).digest("base64url")}`;
}

Deno.test("tools, JSON-RPC, OpenAPI and metrics are served, and the log holds no secret", async () => {
  await using site = await serve(FORM);
  await using server = await Server.start();
  const { text } = await server.call("browser_navigate", { url: site.url("/?token=hush-hush") });
  await server.call("browser_fill", { ref: refIn(text, "PIN"), text: "hush-hush" });
  const calls = [{ id: 1, method: "browser_click", params: { ref: refIn(text, "Join") } }, {
    id: 2,
    method: "nothing",
  }];
  const [clicked, unknown] = await server.json(
    "POST /rpc",
    JSON.stringify(calls.map((it) => ({ jsonrpc: "2.0", ...it })), null, 2),
  );
  assert.deepEqual([/Welcome aboard/.test(clicked.result.text), unknown.error.code], [true, -32601]);
  assert.equal((await server.json("POST /rpc", "{")).error.code, -32700);
  for (
    const [tool, body, status, code] of [
      ["browser_click", "{hush-hush", 400, "INVALID_PARAMETER"],
      ["browser_click", { ref: "e1" }, 409, "STALE_REF"],
      ["browser_click", { selector: "#none", timeout_ms: 1500 }, 422, "ELEMENT_NOT_FOUND"],
      ["browser_snapshot", { session_id: "none" }, 404, "SESSION_NOT_FOUND"],
      ["hush-hush", {}, 404, "INVALID_PARAMETER"],
    ]
  ) assert.equal((await server.json(`POST /v1/tools/${tool}`, body, status)).error.code, code);

  const { paths } = await server.json("GET /openapi.json");
  assert.ok(catalog.keys().every((name) => paths[`/v1/tools/${name}`].post.requestBody));
  const metrics = await (await server.fetch("GET /metrics")).text();
  assert.match(
    metrics,
    /^axle_http_requests_total\{route="\/v1\/tools\/:name",tool="browser_click",status="409"\} 1$/m,
  );
  assert.match(metrics, /^axle_sessions 1$/m);
  assert.match((await run(["sessions", "list"], { sandbox: server.sandbox })).stdout, /temporary, 1 tab/);

  server.signal("SIGTERM");
  const { status, stderr } = await server.ended;
  assert.equal(status, 0);
  assert.ok(
    stderr.trim().split("\n").map((line) => JSON.parse(line)).some((it) =>
      it.tool === "browser_fill" && it.status === 200
    ),
  );
  assert.doesNotMatch(stderr + metrics, new RegExp(`hush|${KEY}`));
  assert.deepEqual([server.sandbox.browsers(), server.sandbox.tempFiles()], [[], []]);
});

Deno.test("with no settings it makes a key, listens on loopback, and trusts no one with private addresses", async () => {
  await using site = await serve(FORM);
  await using server = await Server.start([], { env: { AXLE_API_KEY: "" } });
  const key = (await until("the key", () => server.lines[1])).split(" ").at(-1);
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
  assert.equal((await server.json("GET /health")).status, "healthy");
  const routes =
    "GET /,GET /metrics,GET /openapi.json,POST /rpc,POST /mcp,GET /mcp/sse,POST /v1/sessions,GET /api/v1/executor/help,POST /sandboxes/a/browser/start,GET /nothing";
  for (const route of routes.split(",")) assert.equal(await statusOf(server.fetch(route)), 401, route);
  const { error } = await server.json("POST /v1/tools/browser_navigate", { url: site.url() }, 403, {
    "x-browserwing-key": key,
  });
  assert.match(`${error.message} ${error.hint}`, /private.*--trust local/);
  assert.equal(
    (await server.json("POST /v1/tools/browser_evaluate", { expression: "1" }, 403, bearer(key))).error.code,
    "TRUST_LEVEL_NOT_ALLOWED",
  );
  assert.deepEqual(site.requests, []);
});

Deno.test("other hosts and origins are refused unless they are named, and tokens must be signed and current", async () => {
  await using server = await Server.start(["--allow-host", "axle.test", "--cors-origin", "https://app.test"], {
    env: { AXLE_JWT_SECRET: "s" },
  });
  const get = async (headers, method = "GET") => {
    const [response] = await once(
      request(`${server.url}/metrics`, { method, headers: { ...bearer(KEY), ...headers } }).end(),
      "response",
    );
    response.resume();
    return [response.statusCode, response.headers["access-control-allow-origin"]];
  };
  assert.deepEqual(await get({ host: "rebound.test" }), [403, undefined]);
  for (const origin of ["https://other.test", "null", "http://127.0.0.1:1"]) {
    assert.deepEqual(await get({ origin }), [403, undefined]);
  }
  assert.deepEqual(await get({ host: "axle.test:80" }), [200, undefined]);
  assert.deepEqual(await get({ origin: server.url }), [200, undefined]);
  assert.deepEqual(await get({ origin: "https://app.test", authorization: "" }, "OPTIONS"), [204, "https://app.test"]);
  assert.equal((await get(bearer(token({ sub: "a" }, "s"))))[0], 200);
  for (
    const bad of [token({ sub: "a" }, "other"), token({ sub: "a", exp: 1 }, "s"), token({ sub: "a" }, "s", "none")]
  ) {
    assert.equal((await get(bearer(bad)))[0], 401);
  }
});

Deno.test("one key's sessions, profiles, runs, artifacts and files are invisible to another", async () => {
  await using site = await serve(FORM);
  await using server = await Server.start(undefined, { env: { AXLE_API_KEYS: "a:key-a,b:key-b" } });
  const mine = (tool, args) => server.call(tool, args, "key-a");
  const { sessionId: session_id } = await mine("sessions_start", { temporary: true });
  const { profileId: profile_id } = await mine("profiles_create", { name: "p" });
  const { artifactId: artifact_id, path } = await mine("browser_screenshot", { session_id });
  const { runId: run_id } = await mine("templates_run", {
    template_id: "batch_extract_pages",
    inputs: { urls: [site.url()] },
  });
  for (const key of [KEY, "key-b"]) {
    for (
      const [tool, args] of Object.entries({
        sessions_attach: { session_id },
        profiles_get: { profile_id },
        runs_get: { run_id },
        artifacts_get: { artifact_id },
      })
    ) {
      await server.json(`POST /v1/tools/${tool}`, args, 404, bearer(key));
    }
    await server.json("POST /v1/tools/browser_navigate", { url: `file://${path}` }, 403, bearer(key));
    for (const kind of ["sessions", "profiles", "runs"]) {
      assert.deepEqual((await server.call(`${kind}_list`, {}, key))[kind], []);
    }
  }
});

Deno.test("limits on body, sessions and rate answer 413 and 429", async () => {
  await using server = await Server.start(["--max-body-bytes", "100", "--max-sessions", "2", "--rate-limit", "20"]);
  const padded = (bytes) => "{}".padEnd(bytes);
  await server.json("POST /v1/tools/sessions_list", padded(100));
  await server.json("POST /v1/tools/sessions_list", padded(101), 413);
  const { sessionId: session_id } = await server.call("sessions_start", { temporary: true });
  await server.json("POST /v1/sessions");
  for (
    const route of [
      "/v1/tools/browser_snapshot",
      "/v1/sessions",
      "/sandboxes/a/browser/start",
      "/api/v1/executor/reload",
    ]
  ) await server.json(`POST ${route}`, {}, 429);
  await server.call("sessions_close", { session_id });
  await server.call("browser_snapshot");
  await until(
    "a refusal",
    async () =>
      (await Promise.all(Array.from({ length: 50 }, () => statusOf(server.fetch("GET /metrics"))))).includes(429),
  );
});

Deno.test("events stream, and resume after the last one seen", async () => {
  await using site = await serve(FORM);
  await using server = await Server.start();
  await server.call("browser_navigate", { url: site.url() });
  let last;
  for await (last of eventsOf(await server.fetch("GET /v1/events"))) if (last.type === "page.navigated") break;
  const resumed = Array.fromAsync(
    eventsOf(await server.fetch("GET /v1/events", undefined, { "last-event-id": `${last.seq}` })),
  );
  await server.call("browser_fill", { by: { label: "Name" }, text: "a" });
  await server.call("sessions_close");
  assert.deepEqual((await resumed).map(({ seq, type }) => [seq, type])[0], [last.seq + 1, "page.filled"]);

  const inputs = { urls: [site.url("/slow"), site.url()] };
  const { runId } = await server.call("templates_run", { template_id: "batch_extract_pages", inputs, mode: "async" });
  const types = async (offset) =>
    (await Array.fromAsync(eventsOf(await server.fetch(`GET /v1/runs/${runId}/events?offset=${offset}`)))).map((
      { type },
    ) => type);
  assert.deepEqual([await types(0), await types(2)], [["step", "step", "succeeded"], ["succeeded"]]);
});

Deno.test("a caller that hangs up cancels its call, and a stop lets calls finish", async () => {
  await using site = await serve(FORM);
  await using server = await Server.start();
  const hangUp = new AbortController();
  const hung = server.fetch(
    "POST /v1/tools/browser_navigate",
    { url: site.url("/hang"), request_id: "a", timeout_ms: 600_000 },
    {},
    hangUp.signal,
  );
  await until("the request", () => site.requests.includes("GET /hang"));
  hangUp.abort();
  await assert.rejects(hung);
  await until(
    "its end",
    async () => (await server.call("requests_status", { request_id: "a" })).error?.code === "CANCELED",
  );

  const stream = Array.fromAsync(eventsOf(await server.fetch("GET /v1/events")));
  const slow = server.call("browser_navigate", { url: site.url("/slow") });
  await until("the request", () => site.requests.includes("GET /slow"));
  server.signal("SIGTERM");
  assert.match((await slow).text, /At last/);
  await stream;
  assert.equal((await server.ended).status, 0);
});

/** Passes requests on with the key added, and changes nothing else. */
async function relayTo(server) {
  const relay = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, ...bearer(KEY) };
    const sent = request(server.url + incoming.url, { method: incoming.method, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
      answer.on("error", () => {}).pipe(outgoing);
    });
    outgoing.on("close", () => sent.destroy());
    incoming.pipe(sent.on("error", () => {}));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => relay.close().closeAllConnections();
  return { url: `http://127.0.0.1:${relay.address().port}`, cut, [Symbol.dispose]: cut };
}

const IDENTITY = { name: "test", version: "1" };
for (
  const [name, make, path, hasSessions] of [
    ["the 1.x client", () => [new ClientV1(IDENTITY), StreamableV1], "/mcp", true],
    ["the 1.x client on SSE", () => [new ClientV1(IDENTITY), SSEClientTransport], "/mcp/sse", true],
    ["the 2.x client with a handshake", () => [new Client(IDENTITY), StreamableHTTPClientTransport], "/mcp", true],
    [
      "the 2.x client with none",
      () => [
        new Client(IDENTITY, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
        StreamableHTTPClientTransport,
      ],
      "/mcp",
      false,
    ],
  ]
) {
  Deno.test(`${name} submits a form over HTTP`, { sanitizeOps: false, sanitizeResources: false }, async () => {
    await using site = await serve(FORM);
    await using server = await Server.start();
    using relay = await relayTo(server);
    const [client, Transport] = make();
    await client.connect(new Transport(new URL(relay.url + path), { requestInit: { headers: bearer(KEY) } }));
    const call = async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text;
    assert.equal((await client.listTools()).tools.length, 26);
    const page = await call("browser_navigate", { url: site.url() });
    await call("browser_fill", { ref: refIn(page, "Name"), text: "Zoë" });
    assert.match(await call("browser_click", { ref: refIn(page, "Join") }), /Welcome aboard/);
    assert.ok(site.requests.includes("GET /joined?who=Zo%C3%AB"));
    assert.equal((await server.call("sessions_list")).sessions.length, 1);
    await client.close();
    // As when its process exits. Deno may keep an aborted stream open.
    relay.cut();
    if (hasSessions) {
      await until("its session to close", async () => (await server.call("sessions_list")).sessions.length === 0);
    }
  });
}

Deno.test("MCP's conformance suite passes for what a server of tools offers", async () => {
  await using server = await Server.start();
  // The suite cannot be given a key.
  using relay = await relayTo(server);
  const suite = join(ROOT, "node_modules/@modelcontextprotocol/conformance/dist/index.js");
  // The other scenarios call the suite's own sample tools, resources and prompts.
  for (
    const scenario of [
      "server-initialize",
      "ping",
      "tools-list",
      "server-sse-multiple-streams",
      "dns-rebinding-protection",
    ]
  ) {
    const args = [suite, "server", "--url", `${relay.url}/mcp`, "--scenario", scenario];
    const { stdout } = await promisify(execFile)(bunPath(), args, { cwd: server.sandbox.cwd }).catch((error) => error);
    assert.match(stdout, /Passed: ([1-9])\/\1, 0 failed/, stdout);
  }
});
