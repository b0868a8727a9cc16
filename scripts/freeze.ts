// Writes fixtures/released/<version>: what this version offers, and a sample of every file that it stores.
import { SmartRouter } from "hono/router/smart-router";
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { COMMANDS } from "../src/cli/commands.ts";
import type { Flags } from "../src/dispatch/grammar/flags.ts";
import { withSettings } from "../src/cli/flags.ts";
import { slotsOf, usageOf } from "../src/dispatch/grammar/operands.ts";
import { argumentFlags, verbsOf } from "../src/dispatch/grammar/verbs.ts";
import { jsonSchemaOf } from "../src/dispatch/schema.ts";
import { catalog, ERROR_CODES, type ErrorCode, resolveConfig, Runtime, VERSION } from "../src/mod.ts";
import { HttpServer } from "../src/extras/http/server.ts";
import { numberOf } from "../src/serve/jsonrpc.ts";
import { type Routes, serve } from "../tests/support/server.ts";
import { Axle, type Json, run, Sandbox } from "../tests/support/stdio.ts";

export const RELEASED = fileURLToPath(new URL("../fixtures/released", import.meta.url));
/** What stands in the samples for the folder and the server that they were made with. */
export const [ROOT, HOST] = ["/sample", "127.0.0.1:40000"];

/** Moves a sample to another server. A crawl also knows its start by a digest of the address. */
export function rehost(text: string, from: string, to: string): string {
  const keyOf = (host: string): string =>
    `${parseInt(createHash("sha256").update(`http://${host}/`).digest("hex").slice(0, 13), 16)}`;
  return text.replaceAll(from, to).replaceAll(keyOf(from), keyOf(to));
}

export const PAGES: Routes = {
  "/login": {
    body: "<title>Welcome</title><script>localStorage.theme = 'dark'</script>",
    headers: { "set-cookie": ["visit=one; HttpOnly", "member=two; Max-Age=86400"] },
  },
  "/": `<title>Order</title><label>Product <input id=product></label>
    <button onclick="note.textContent = 'Added ' + product.value; fetch('/add/' + product.value)">Add</button>
    <p role=status id=note></p>`,
  "/whoami": (request, response) => response.end(`cookies: ${request.headers.cookie?.split("; ").sort().join(" ")}`),
  "/passkey": `<script>const challenge = new Uint8Array(16);
    const user = { id: challenge, name: "member", displayName: "Member" };
    const make = () => navigator.credentials.create({ publicKey: { challenge, user, rp: { name: "Shop" },
      pubKeyCredParams: [{ type: "public-key", alg: -7 }], authenticatorSelection: { residentKey: "required" } } });
    const use = () => navigator.credentials.get({ publicKey: { challenge } }).then(({ id }) => id)</script>`,
  "*": "ok",
};

/** The two files that a person writes, with every key. */
const WRITTEN = {
  "policy.json": {
    version: 1,
    trust: "local",
    allowed_domains: ["127.0.0.1", "*.shop.example"],
    blocked_domains: ["ads.shop.example"],
    default: "allow",
    allow: ["browser_evaluate"],
    confirm: ["browser_hover"],
    deny: ["profiles_*"],
    confirmers: ["program"],
    confirm_timeout_ms: 60_000,
    cdp_methods: ["Browser.getVersion"],
    writes: "allow",
    read_requests: ["POST /search"],
    write_requests: ["/logout"],
    graphql_requests: ["/graphql"],
  },
  "secrets.json": {
    version: 1,
    secrets: {
      CODE: { value: "sample-code", domains: ["127.0.0.1"] },
      OTP: { totp: "GEZDGNBVGY3TQOJQ", domains: ["127.0.0.1"] },
    },
  },
};

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).filter((it) => it.isFile())
    .map((it) => relative(folder, join(it.parentPath, it.name))).sort();
}

/** The routes that a real server gives its router, without the names of their parameters. */
async function routes(): Promise<string[]> {
  const found = new Set<string>();
  const { add } = SmartRouter.prototype;
  SmartRouter.prototype.add = function (method, path, handler): void {
    if (path !== "/*") found.add(`${method} ${path.replace(/:\w+/g, ":")}`);
    add.call(this, method, path, handler);
  };
  try {
    const none = { keys: [], allowedHosts: [], corsOrigins: [], bodyBytes: 1, requestsPerSecond: 1, sessions: 1 };
    await (await HttpServer.open(new Runtime(), resolveConfig(), { ...none, host: "127.0.0.1", port: 0 })).close();
  } finally {
    SmartRouter.prototype.add = add;
  }
  return [...found].sort();
}

/** `name` is a switch, `name=` takes a value and `name=...` may be repeated. `$NAME` is another variable for one. */
function spelt(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([name, { value, separator, alias }]) => [
    name + (value ? "=" : ""),
    ...separator ? [`${name}=...`] : [],
    ...alias ? [`$${alias}`] : [],
  ]);
}

/** All that a caller can depend on, without its wording. */
export async function offered(): Promise<Json> {
  const tools = [...catalog.values()].map(({ name, group, input, output }) => [
    name,
    { group, arguments: jsonSchemaOf(input), result: jsonSchemaOf(output) },
  ]);
  const commands = [
    ...COMMANDS.flatMap(({ name, alias, operands = [], flags }) =>
      [name, ...alias ? [alias] : []].map((word) => [word, { operands, flags: spelt(flags) }])
    ),
    ...verbsOf().map((verb) => {
      const members = verb.tool.members;
      const operands = slotsOf(verb, members).map((slot) => usageOf([{ ...slot, required: true, many: false }]));
      return [verb.name, { tool: verb.tool.name, operands, flags: spelt(withSettings(argumentFlags(members))) }];
    }),
  ];
  const all = {
    tools: Object.fromEntries(tools),
    errors: Object.fromEntries(Object.keys(ERROR_CODES).map((code) => [code, numberOf(code as ErrorCode)])),
    commands: Object.fromEntries(commands),
    routes: Object.fromEntries((await routes()).map((route) => [route, true])),
  };
  return JSON.parse(JSON.stringify(all, (key, it) => key === "description" && typeof it === "string" ? undefined : it));
}

function oneEntryALine(sections: Record<string, object>): string {
  const lines = (section: object): string =>
    Object.entries(section).map(([name, it]) => `    ${JSON.stringify(name)}: ${JSON.stringify(it)}`).join(",\n");
  return `{\n${Object.entries(sections).map(([name, it]) => `  "${name}": {\n${lines(it)}\n  }`).join(",\n")}\n}\n`;
}

/** Has the executable store one of everything. Returns the server's host and port. */
async function makeSamples(sandbox: Sandbox): Promise<string> {
  const replies: object[] = [];
  await using site = await serve({
    ...PAGES,
    "/v1/chat/completions": (_, response) => response.end(JSON.stringify({ choices: [{ message: replies.shift() }] })),
  });
  await using axle = new Axle(["stdio"], { sandbox, env: { LLM_BASE_URL: site.url("/v1"), LLM_MODEL: "scripted" } });
  const order: [string, object][] = [
    ["browser_navigate", { url: site.url() }],
    ["browser_fill", { selector: "#product", text: "Lamp" }],
    ["browser_click", { selector: "button" }],
  ];
  await axle.call("skills_record");
  for (const [tool, args] of order) await axle.call(tool, args);
  await axle.call("skills_save", { name: "Order", description: "Adds a product", parameters: { product: "Lamp" } });
  await axle.call("browser_navigate", { url: site.url("/login") });
  await axle.call("browser_state", { action: "save", path: "login.json" });

  const patch = { locale: { timezone: "Europe/Berlin" }, viewport: { width: 900, height: 700 }, notes: { desk: 4 } };
  await axle.call("profiles_create", { name: "Work", group_name: "Office", language: "de-DE", default: true, patch });
  const { sessionId: session_id } = await axle.call("sessions_start", { profile_id: "Work", passkeys: true });
  await axle.call("browser_navigate", { url: site.other("/passkey"), session_id });
  await axle.call("browser_evaluate", { expression: "await make()", session_id });
  await axle.call("browser_navigate", { url: site.url("/login"), session_id });
  await axle.call("sessions_close", { session_id });

  for (const [name, args] of order) {
    replies.push({ tool_calls: [{ id: name, type: "function", function: { name, arguments: JSON.stringify(args) } }] });
  }
  replies.push({ content: "Added" });
  const runs: [string, object][] = [
    ["templates_run", { template_id: "batch_extract_pages", inputs: { urls: [site.url(), site.url("/login")] } }],
    ["tasks_submit", { goal: "Add a Lamp", inputs: { product: "Lamp" } }],
  ];
  for (const [tool, args] of runs) {
    const { status, text } = await axle.call(tool, { ...args, mode: "sync" });
    assert.equal(status, "succeeded", text);
  }
  await axle.end();
  await run(["crawl", site.url(), "--out", "site", "--home", join(sandbox.root, "apart")], { sandbox });
  for (const [name, it] of Object.entries(WRITTEN)) {
    writeFileSync(join(sandbox.cwd, name), `${JSON.stringify(it, null, 2)}\n`);
  }
  return new URL(site.url()).host;
}

if (import.meta.main) {
  using sandbox = new Sandbox();
  const host = await makeSamples(sandbox);
  const files = new Map([["catalog.json", oneEntryALine(await offered())]]);
  // A profile's data folder is in Chrome's format.
  const ours = /^(work\/|home\/\.axle\/(skills|runs|artifacts|profiles)\/)(?!.*\b(data|lock)\/)/;
  for (const name of filesIn(sandbox.root).filter((it) => ours.test(it))) {
    const text = rehost(readFileSync(join(sandbox.root, name), "utf8"), host, HOST)
      .replaceAll(sandbox.root, ROOT).replaceAll(
        `localhost:${host.split(":")[1]}`,
        `localhost:${HOST.split(":")[1]}`,
      )
      .replace(/"\d{4}(-\d\d-\d\dT)/g, '"2996$1')
      .replace(/"expires": \d[\d.]*/g, '"expires": 32503680000')
      .replace(/"expiresAt": \d+/g, '"expiresAt": 32503680000000')
      .replace(/"sourcePort": \d+/g, `"sourcePort": ${HOST.split(":")[1]}`);
    files.set(name.replace("home/.axle", "home"), text);
  }
  const folder = join(RELEASED, VERSION);
  rmSync(folder, { recursive: true, force: true });
  for (const [name, text] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  console.log(`Wrote ${files.size} files to ${folder}`);
}
