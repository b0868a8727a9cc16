import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { buildEdge } from "../../scripts/bundle/edge.ts";
import { ROOT } from "../../scripts/paths.ts";
import { runningBrowser } from "../support/browser.ts";
import { gateway } from "../support/gateway.ts";
import { serve } from "../support/server.ts";
import { run, Sandbox, until } from "../support/stdio.ts";

const PAGE =
  `<h1>Harbour</h1><input aria-label=Boat><button onclick="this.after('Moored ' + previousSibling.value)">Moor</button>`;

const VISIT = `
async function visit({ connect, url }) {
  const runtime = new Runtime();
  const client = runtime.connect(resolveConfig({ connect, connectHeaders: { "x-key": "sesame" } }));
  const call = (name, args = {}) => dispatch(client, name, args).catch(({ message }) => ({ text: message }));
  try {
    return [
      (await call("browser_navigate", { url })).text,
      (await call("browser_fill", { by: { label: "Boat" }, text: "Tern" })).text,
      (await call("browser_click", { by: { role: "button" } })).text,
      (await call("browser_read")).text,
      atob((await call("browser_screenshot")).image?.data ?? "").slice(1, 4),
      atob((await call("browser_pdf")).data ?? "").slice(-6),
      (await call("browser_cookies", { action: "list" })).text,
      (await call("sessions_start", { temporary: true })).text,
      (await call("browser_screenshot", { path: "a.png" })).text,
      (await call("skills_list")).text,
      (await call("browser_run", { script: "return 1" })).text,
    ];
  } finally {
    await runtime.close();
  }
}`;
const EXPECTED = [
  /heading "Harbour"/,
  /^filled/,
  /Moored Tern/,
  /# Harbour/,
  /^PNG$/,
  /%%EOF/,
  /cookie/,
  /^started/,
  /a disk/,
  /a disk/,
  /a thread/,
];

async function assertVisits(visit) {
  await using site = await serve({ "/": PAGE });
  await using browser = await runningBrowser();
  await using door = await gateway(
    browser,
    ({ url, headers }) => headers["x-key"] === "sesame" && !url.includes("shut") ? undefined : [401, "Bad key"],
  );
  const texts = await visit({ connect: door.http, url: site.url() });
  EXPECTED.forEach((pattern, index) => assert.match(texts[index], pattern));
  await until("its tab to close", async () => (await browser.tabs()).length === 1);
  assert.match((await visit({ connect: `${door.http}/shut`, url: site.url() }))[0], /HTTP 401: Bad key/);
}

const WORKER = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "main", worker = (
      modules = [(name = "main.js", esModule = embed "main.js"), (name = "edge.js", esModule = embed "edge.js")],
      compatibilityDate = "2026-09-01",
      compatibilityFlags = ["nodejs_compat"],
    )),
    (name = "internet", network = (allow = ["local"])),
  ],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
);`;

function workerdPath() {
  const builds = join(realpathSync(join(ROOT, "node_modules", "workerd")), "..", "@cloudflare");
  return join(builds, readdirSync(builds)[0], "bin", "workerd");
}

Deno.test("axle/edge drives a page from workerd", async () => {
  using box = new Sandbox();
  buildEdge(join(box.cwd, "edge.js"));
  const handler = "export default { fetch: async (request) => Response.json(await visit(await request.json())) };";
  writeFileSync(
    join(box.cwd, "main.js"),
    `import { dispatch, resolveConfig, Runtime } from "edge.js";${VISIT}${handler}`,
  );
  writeFileSync(join(box.cwd, "config.capnp"), WORKER);
  const workerd = spawn(workerdPath(), ["serve", "config.capnp", "--control-fd=1"], { cwd: box.cwd });
  const closed = once(workerd, "close");
  let said = "";
  for (const stream of [workerd.stdout, workerd.stderr]) stream.on("data", (chunk) => said += chunk);
  try {
    const port = await until(
      "workerd",
      () => (assert.equal(workerd.exitCode, null, said), /"port":(\d+)/.exec(said)?.[1]),
    );
    await assertVisits(async (given) => {
      const response = await fetch(`http://127.0.0.1:${port}`, { method: "POST", body: JSON.stringify(given) });
      assert.ok(response.ok, said);
      return await response.json();
    });
  } finally {
    workerd.kill("SIGKILL");
    await closed;
  }
});

Deno.test("the manual's worker answers with a page's text", async () => {
  using box = new Sandbox();
  await using site = await serve({ "/": PAGE });
  await using browser = await runningBrowser();
  buildEdge(join(box.cwd, "edge.js"));
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs", "edge.md"), "utf8"));
  writeFileSync(join(box.cwd, "main.js"), example.replace("axle/edge", "./edge.js"));
  const { default: worker } = await import(join(box.cwd, "main.js"));
  const response = await worker.fetch(undefined, { BROWSER_URL: browser.ws, PAGE_URL: site.url() });
  assert.match(await response.text(), /# Harbour/);
});

Deno.test("axle/edge drives a page from Deno with no permission but the network", async () => {
  using sandbox = new Sandbox();
  buildEdge(join(sandbox.cwd, "edge.js"));
  const main = `import { dispatch, resolveConfig, Runtime } from "./edge.js";${VISIT}
    console.log(JSON.stringify(await visit(JSON.parse(Deno.args[0]))));`;
  writeFileSync(join(sandbox.cwd, "main.js"), main);
  await assertVisits(async (given) => {
    const command = [process.execPath, "run", "--allow-net=127.0.0.1", "--no-prompt", "main.js"];
    const { stdout, stderr, status } = await run([JSON.stringify(given)], { sandbox, command });
    assert.equal(status, 0, stderr);
    return JSON.parse(stdout);
  });
});
