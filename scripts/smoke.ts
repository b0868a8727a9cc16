// Installs this system's files from a release, and drives a browser with each: smoke.ts [FOLDER].
// It imports none of axle, so Node 24 or Deno runs it on any system that has npm, Python and a browser.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { platformPackage } from "../sdk/typescript/src/executable.ts";

const WINDOWS = process.platform === "win32";
const PROGRAM = WINDOWS ? "axle.exe" : "axle";
const PYTHON = WINDOWS ? "python" : "python3";
const NPM = WINDOWS ? ["cmd.exe", "/c", "npm"] : ["npm"];
const PLATFORM = platformPackage().replace("axle-browser-", "");
const STEP_MS = 180_000;

const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const release = resolve(process.argv[2] ?? "dist/release");
// The space is a test too.
const root = mkdtempSync(join(tmpdir(), "axle smoke-"));
const env = { ...process.env, AXLE_HOME: join(root, "home"), AXLE_EXECUTABLE: "" };

let orders = 0;
const site = createServer((request, response) => {
  response.setHeader("content-type", "text/html");
  if (request.url === "/order") response.end(`Order number ${++orders}`);
  else response.end(`<button onclick="fetch('/order').then(async (it) => this.after(await it.text()))">Buy</button>`);
}).listen(0, "127.0.0.1");
await once(site, "listening");
const url = `http://127.0.0.1:${(site.address() as AddressInfo).port}/`;

async function run(cwd: string, ...[program, ...args]: string[]): Promise<string> {
  return (await promisify(execFile)(program as string, args, { cwd, env, timeout: STEP_MS })).stdout;
}

/** The path of a file of the release, which must match its checksum. */
function shipped(name: string): string {
  const digest = createHash("sha256").update(readFileSync(join(release, name))).digest("hex");
  assert.ok(readFileSync(join(release, "SHA256SUMS"), "utf8").includes(`${digest}  ${name}\n`), `${name} is damaged`);
  return join(release, name);
}

/** That the server got one order, and that the reply shows its answer. */
async function assertBuys(buy: () => Promise<string>): Promise<void> {
  const expected = orders + 1;
  assert.match(await buy(), new RegExp(`Order number ${expected}\\b`));
  assert.equal(orders, expected);
}

/** Buys as an MCP client would. */
async function assertServes(cwd: string, ...[program, ...args]: string[]): Promise<void> {
  const child = spawn(program as string, args, { cwd, env, stdio: ["pipe", "pipe", "inherit"], timeout: STEP_MS });
  await once(child, "spawn");
  const exited = once(child, "exit");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let id = 0;
  async function ask(method: string, params: object): Promise<string> {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const { id: answered, result } = JSON.parse(line.value);
      if (answered !== id) continue;
      assert.ok(result && !result.isError, line.value);
      return result.serverInfo?.version ?? result.content[0].text;
    }
    assert.fail(`axle ended without answering ${method}`);
  }
  const use = (name: string, args: object): Promise<string> => ask("tools/call", { name, arguments: args });
  try {
    const clientInfo = { name: "smoke", version };
    assert.equal(await ask("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo }), version);
    await use("browser_navigate", { url });
    await assertBuys(() => use("browser_click", { selector: "button" }));
    assert.match(await use("browser_run", { script: "return page.getByRole('button').innerText()" }), /Buy/);
  } finally {
    child.stdin.end();
  }
  assert.deepEqual(await exited, [0, null]);
}

const ROUTES: Record<string, (cwd: string) => Promise<void>> = {
  async executable(cwd): Promise<void> {
    const archive = shipped(`axle-${PLATFORM}.${WINDOWS ? "zip" : "tar.gz"}`);
    await run(cwd, PYTHON, "-m", WINDOWS ? "zipfile" : "tarfile", "-e", archive, ".");
    const axle = (...args: string[]): Promise<string> => run(cwd, join(cwd, PROGRAM), ...args);
    // The host, its socket and the writing of files differ from system to system, as does the gate of a policy.
    try {
      await axle("open", url);
      await assertBuys(() => axle("click", "Buy"));
      await axle("screenshot", "page.png");
      assert.equal(readFileSync(join(cwd, "page.png")).toString("latin1", 1, 4), "PNG");
    } finally {
      await axle("host", "stop");
    }
    await assertServes(cwd, join(cwd, PROGRAM), "stdio", "--allow-domain", "127.0.0.1");
  },

  async "npm package"(cwd): Promise<void> {
    writeFileSync(join(cwd, "package.json"), "{}");
    const packages = ["axle-browser", platformPackage()].map((name) => shipped(`${name}-${version}.tgz`));
    await run(cwd, ...NPM, "install", "--offline", "--ignore-scripts", "--no-audit", "--cache=cache", ...packages);
    await assertServes(cwd, ...NPM, "exec", "--offline", "--no", "--", "axle", "stdio");
    const program = `import { Axle } from "axle-browser";
      const axle = new Axle({ private: true });
      await axle.call("browser_navigate", { url: "${url}" });
      console.log((await axle.call("browser_click", { selector: "button" })).text);
      await axle.close();`;
    writeFileSync(join(cwd, "buy.mjs"), program);
    await assertBuys(() => run(cwd, ...NPM, "exec", "--offline", "--call", "node buy.mjs"));
  },

  async wheel(cwd): Promise<void> {
    await run(cwd, PYTHON, "-m", "venv", "venv");
    const scripts = join(cwd, "venv", WINDOWS ? "Scripts" : "bin");
    const python = (...args: string[]): Promise<string> => run(cwd, join(scripts, "python"), ...args);
    await python("-m", "pip", "install", "--no-index", "--find-links", release, `axle-browser==${version}`);
    await assertServes(cwd, join(scripts, PROGRAM), "stdio");
    const program = [
      "from axle_browser import Browser",
      "with Browser.launch(private=True) as browser:",
      `  browser.page.open("${url}")`,
      `  print(browser.page.observe().one(role="button").click().evidence["diff"]["added"])`,
    ];
    writeFileSync(join(cwd, "buy.py"), program.join("\n"));
    await assertBuys(() => python("buy.py"));
  },

  async "MCP bundle"(cwd): Promise<void> {
    await run(cwd, PYTHON, "-m", "zipfile", "-e", shipped(`axle-${PLATFORM}.mcpb`), ".");
    // As some clients leave it.
    chmodSync(join(cwd, PROGRAM), 0o600);
    const { command, args } = JSON.parse(readFileSync(join(cwd, "manifest.json"), "utf8")).server.mcp_config;
    await assertServes(root, ...[command, ...args].map((it: string) => it.replace("${__dirname}", () => cwd)));
  },
};

let failed = 0;
for (const [name, route] of Object.entries(ROUTES)) {
  mkdirSync(join(root, name));
  try {
    await route(join(root, name));
    console.log(`${PLATFORM} ${name}: ok`);
  } catch (error) {
    failed++;
    console.log(`${PLATFORM} ${name}: FAILED`, error);
  }
}
console.log(`${Object.keys(ROUTES).length - failed} passed, ${failed} failed`);
rmSync(root, { recursive: true, force: true, maxRetries: 20 });
process.exit(failed > 0 ? 1 : 0);
