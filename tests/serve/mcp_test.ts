import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as TransportV1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { LIMITS } from "../../src/base/limits.ts";
import { catalog } from "../../src/catalog.ts";
import { SHARED } from "../../src/dispatch/tool.ts";
import { serve } from "../support/server.ts";
import { Axle, EXECUTABLE, INITIALIZE, type Json, refIn, Sandbox, until } from "../support/stdio.ts";

const MODERN = "2026-07-28";
const IDENTITY = { name: "test", version: "1" };
const envelope = (version: string): object => ({
  _meta: { "io.modelcontextprotocol/protocolVersion": version, "io.modelcontextprotocol/clientCapabilities": {} },
});

const CLIENTS: Record<string, () => [Json, Json]> = {
  "the 1.x client": () => [new ClientV1(IDENTITY), TransportV1],
  "the 2.x client with a handshake": () => [new Client(IDENTITY), StdioClientTransport],
  [`the 2.x client on ${MODERN}`]: () => [
    new Client(IDENTITY, { versionNegotiation: { mode: { pin: MODERN } } }),
    StdioClientTransport,
  ],
};

for (const [name, make] of Object.entries(CLIENTS)) {
  // The clients leave a timer running when they close.
  const leaky = { sanitizeOps: false, sanitizeResources: false };
  Deno.test(`${name} lists the tools without a browser, then submits a form`, leaky, async () => {
    await using site = await serve({
      "/": `<form action="/joined"><label>Name <input name="who"></label><button>Join</button></form>`,
      "/joined": "<h1>Welcome aboard</h1>",
    });
    using sandbox = new Sandbox();
    const [client, Transport] = make();
    await client.connect(new Transport({ command: EXECUTABLE, args: ["mcp"], env: sandbox.env, cwd: sandbox.cwd }));
    const call = async (name: string, args: object): Promise<string> => {
      const { content, isError, structuredContent } = await client.callTool({ name, arguments: args });
      assert.ok(!isError && !structuredContent, content[0].text);
      return content[0].text;
    };
    try {
      assert.equal((await client.listTools()).tools.length, 26);
      assert.deepEqual([sandbox.browsers(), sandbox.tempFiles()], [[], []]);

      const page = await call("browser_navigate", { url: site.url() });
      await call("browser_fill", { ref: refIn(page, 'textbox "Name"'), text: "Zoë" });
      assert.match(await call("browser_click", { ref: refIn(page, 'button "Join"') }), /Welcome aboard/);
      assert.ok(site.requests.includes("GET /joined?who=Zo%C3%AB"));
    } finally {
      await client.close();
    }
  });
}

function assertPortable(schema: Json, path: string): void {
  const known = ["type", "description", "enum", "items", "properties", "required"];
  assert.deepEqual(Object.keys(schema).filter((key) => !known.includes(key)), [], path);
  assert.equal(typeof schema.type, "string", path);
  if (schema.type === "array") assertPortable(schema.items, `${path}[]`);
  for (const [name, member] of Object.entries(schema.properties ?? {})) assertPortable(member, `${path}.${name}`);
}

Deno.test("the default listing is small, and the instructions cover the arguments that it hides", async () => {
  await using axle = new Axle();
  const { instructions } = await axle.call("initialize", INITIALIZE);
  const listing = await axle.call("tools/list");
  assert.ok(JSON.stringify(listing).length <= 16_000, `${JSON.stringify(listing).length} characters`);
  assert.ok(instructions.length < 2000);
  const shown = new Set(listing.tools.flatMap(({ inputSchema }: Json) => Object.keys(inputSchema.properties)));
  const hidden = Object.keys(SHARED).filter((name) => !shown.has(name) && name !== "session_id");
  for (const name of hidden) assert.match(instructions, new RegExp(`\\b${name}\\b`));
});

Deno.test("--tools all lists every tool, in a form that every client accepts", async () => {
  await using axle = new Axle(["stdio", "--tools", "all"]);
  await axle.call("initialize", INITIALIZE);
  const { tools } = await axle.call("tools/list");
  assert.deepEqual(tools.map(({ name }: Json) => name), [...catalog.keys()]);
  for (const { name, description, inputSchema, outputSchema } of tools) {
    assert.match(name, /^[a-z_]{1,32}$/);
    assert.ok(description.length < 2000 && !outputSchema);
    assertPortable(inputSchema, name);
    for (const own of catalog.get(name)!.own) assert.ok(own in inputSchema.properties);
  }
});

Deno.test("bad arguments are a tool's error, and a bad request is the protocol's", async () => {
  await using axle = new Axle();
  await axle.call("initialize", INITIALIZE);
  const { isError, content } = await axle.call("tools/call", { name: "browser_navigate", arguments: { link: "x" } });
  assert.equal(isError, true);
  assert.match(content[0].text, /^INVALID_PARAMETER: /);
  assert.equal((await axle.request("tools/call", { name: "browser_fly" })).error.code, -32602);
  assert.equal((await axle.request("tools/call", {})).error.code, -32602);
  assert.equal((await axle.request("tools/call", [1])).error.code, -32600);
  assert.equal((await axle.request("tools/list", { _meta: 5 })).error.code, -32600);
  assert.equal((await axle.request("resources/list")).error.code, -32601);
  assert.deepEqual(await axle.call("ping"), {});
});

Deno.test(`${MODERN} needs no handshake, and its results carry what it requires`, async () => {
  await using axle = new Axle();
  assert.equal((await axle.request("server/discover", envelope("2099-01-01"))).error.code, -32022);
  assert.ok((await axle.call("server/discover", envelope(MODERN))).supportedVersions.includes(MODERN));
  const { resultType, ttlMs, cacheScope } = await axle.call("tools/list", envelope(MODERN));
  assert.deepEqual([resultType, typeof ttlMs, typeof cacheScope], ["complete", "number", "string"]);

  const params = { ...envelope(MODERN), notifications: { toolsListChanged: true } };
  axle.send({ id: 1, method: "subscriptions/listen", params });
  assert.equal((await axle.end()).status, 0, "an open subscription must not keep it running");
  assert.equal(axle.messages.at(-1).method, "notifications/subscriptions/acknowledged");
});

Deno.test("a client that probes first can still fall back to the handshake", async () => {
  await using axle = new Axle();
  await axle.request("server/discover", {});
  assert.equal((await axle.call("initialize", INITIALIZE)).protocolVersion, INITIALIZE.protocolVersion);
});

Deno.test("a cancelled call is never answered, and replies stay within MCP's size", async () => {
  await using site = await serve({ "/": "<p>A line of text that is long enough.</p>".repeat(3000) });
  await using axle = new Axle();
  await axle.call("initialize", INITIALIZE);
  await axle.call("browser_navigate", { url: site.url() });
  const expression = "fetch('/began').then(() => new Promise(() => {}))";
  axle.send({ id: 1, method: "tools/call", params: { name: "browser_evaluate", arguments: { expression } } });
  await until("the call to begin", () => site.requests.includes("GET /began"));
  axle.send({ method: "notifications/cancelled", params: { requestId: 1 } });

  const { content } = await axle.call("tools/call", { name: "browser_read", arguments: { max_chars: 1e6 } });
  assert.ok(content[0].text.length > LIMITS.defaultChars && content[0].text.length <= LIMITS.maxCharsMcp);
  await axle.end();
  assert.ok(axle.messages.every(({ id }) => id !== 1));
});
