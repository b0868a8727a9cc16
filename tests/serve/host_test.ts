import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import process from "node:process";
import { bunPath, ROOT } from "../../scripts/paths.ts";
import { Address, hostFolder, publishedIn } from "../../src/serve/address.ts";
import { Link } from "../../src/serve/link.ts";
import { Shell } from "../support/host.ts";
import { serve } from "../support/server.ts";
import { Axle, INITIALIZE, type Json, refIn, until } from "../support/stdio.ts";

const PAGE = `<button onclick="this.after('Pressed ' + event.isTrusted)">Press</button>`;
const HANG = { expression: "fetch('/began').then(() => new Promise(() => {}))", timeout_ms: 600_000 };

const shared = ({ sandbox }: Shell, ...flags: string[]): Axle => new Axle(["stdio", "--shared", ...flags], { sandbox });
const folderOf = ({ sandbox }: Shell): string => hostFolder(join(sandbox.home, ".axle"));

Deno.test("one client detaches and exits, and another attaches and clicks its ref", async () => {
  await using site = await serve({ "/": PAGE });
  await using shell = new Shell();
  await using first = shared(shell);
  await using second = shared(shell);
  const { sessionId: session_id } = await first.call("sessions_start", { temporary: true });
  const ref = refIn((await first.call("browser_navigate", { session_id, url: site.url() })).text, "Press");
  assert.equal((await second.request("sessions_attach", { session_id })).error.data.code, "SESSION_OWNED");
  await first.call("sessions_detach", { session_id });
  assert.equal((await first.end()).status, 0);

  await second.call("sessions_attach", { session_id });
  assert.match((await second.call("browser_click", { session_id, ref })).text, /Pressed true/);
  assert.equal((await second.end()).status, 0);
  assert.equal((await shell.json("host")).sessions, 0);
});

Deno.test("a client that is killed mid-call has its profile's session detached and its temporary one closed", async () => {
  await using site = await serve({ "/": PAGE });
  await using shell = new Shell();
  await using axle = shared(shell);
  await axle.call("profiles_create", { name: "Work" });
  const { sessionId } = await axle.call("sessions_start", { profile_id: "Work" });
  for (const session_id of [undefined, sessionId]) {
    await axle.call("browser_navigate", { session_id, url: site.url() });
    axle.send({ id: session_id ?? 1, method: "browser_evaluate", params: { session_id, ...HANG } });
  }
  await until("both calls", () => site.requests.filter((line) => line === "GET /began").length === 2);
  axle.signal("SIGKILL");
  await until("the release", async () => (await shell.json("host")).connections === 0);
  const { sessions } = await shell.json("sessions", "list");
  assert.deepEqual(sessions.map((it: Json) => [it.sessionId, it.owner]), [[sessionId, "nobody"]]);
  assert.match(await shell.ok("snapshot", "--session", sessionId), /Press/);
});

Deno.test("--shared answers bad lines, batches and MCP as plain stdio does", async () => {
  await using shell = new Shell();
  const line = (message: object): string => JSON.stringify({ jsonrpc: "2.0", ...message });
  const input = [
    "{oops",
    line({ id: "hello", method: "initialize", params: INITIALIZE }),
    line({ method: "notifications/initialized" }),
    line({ method: "browser_evaluate", params: { expression: "globalThis.n = 41" } }),
    line({ id: 1, method: "tools/call", params: { name: "browser_evaluate", arguments: { expression: "++n" } } }),
    `[${line({ id: 2, method: "nope" })},${line({ id: 2, method: "browser_evaluate", params: { expression: "n" } })}]`,
  ].join("\n");
  const answers = async (...flags: string[]): Promise<unknown> => {
    const { status, stdout, stderr } = await shell.run(["stdio", ...flags], { input });
    assert.match(stdout, /"value":42/);
    return [status, stderr, stdout.split("\n").sort()];
  };
  assert.deepEqual(await answers("--shared"), await answers());
});

Deno.test("very large messages pass through the host both ways, after the end of input", async () => {
  await using shell = new Shell();
  await using axle = shared(shell);
  const params = { expression: `'${"é".repeat(3e6)}'.repeat(3)`, max_chars: 10e6, timeout_ms: 120_000 };
  axle.send({ id: 1, method: "browser_evaluate", params });
  assert.equal((await axle.end()).status, 0);
  assert.ok((await axle.response(1)).result.value === "é".repeat(9e6));
});

Deno.test("an MCP subscription through the host is acknowledged, and does not hold up the exit", async () => {
  await using shell = new Shell();
  await using axle = shared(shell);
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": {},
    "io.modelcontextprotocol/clientInfo": INITIALIZE.clientInfo,
  };
  axle.send({ id: 1, method: "subscriptions/listen", params: { _meta, notifications: { toolsListChanged: true } } });
  assert.match(await until("the acknowledgement", () => axle.lines[0]), /subscriptions\/acknowledged/);
  assert.equal((await axle.end()).status, 0);
});

Deno.test("--shared cancels a call on request, and releases its sessions on a signal", async () => {
  await using site = await serve({ "/": PAGE });
  await using shell = new Shell();
  await using axle = shared(shell);
  await axle.call("browser_navigate", { url: site.url() });
  axle.send({ id: 1, method: "browser_evaluate", params: HANG });
  await until("the call", () => site.requests.includes("GET /began"));
  axle.send({ method: "$/cancelRequest", params: { id: 1 } });
  assert.equal((await axle.response(1)).error.data.code, "CANCELED");
  axle.signal("SIGTERM");
  assert.equal((await axle.ended).status, 143);
  assert.equal((await shell.json("host")).sessions, 0);
});

Deno.test("when the host is killed, calls in flight fail as unknown, and the next command starts another", async () => {
  await using site = await serve({ "/": PAGE });
  await using shell = new Shell();
  await using axle = shared(shell);
  await axle.call("browser_navigate", { url: site.url() });
  await shell.ok("open", site.url());
  axle.send({ id: 1, method: "browser_evaluate", params: HANG });
  const command = shell.json("eval", HANG.expression);
  await until("both calls", () => site.requests.filter((line) => line === "GET /began").length === 2);
  const { pid } = await shell.json("host");
  process.kill(pid, "SIGKILL");

  assert.equal((await axle.ended).status, 1);
  assert.equal((await axle.response(1)).error.data.outcome, "unknown");
  assert.equal((await command).error.outcome, "unknown");
  assert.equal(await shell.ok("sessions", "list"), "No sessions");
  assert.notEqual((await shell.json("host")).pid, pid);
  assert.equal(site.requests.filter((line) => line === "GET /began").length, 2);
});

Deno.test("ten commands at once share one host, whose socket is private", async () => {
  await using shell = new Shell();
  const counts = await Promise.all(
    Array.from({ length: 10 }, () => shell.ok("eval", "window.n = (window.n ?? 0) + 1")),
  );
  assert.deepEqual(counts.map(Number).sort((a, b) => a - b), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  const socket = publishedIn(folderOf(shell))!;
  assert.deepEqual([socket, dirname(socket)].map((path) => statSync(path).mode & 0o777), [0o600, 0o700]);
  assert.match((await shell.run(["serve"])).stderr, /Cannot start a second host/);
  assert.match(await shell.ok("host", "stop"), /^stopped: .* 1 session/);
  assert.deepEqual([shell.sandbox.browsers(), shell.sandbox.tempFiles(), existsSync(socket)], [[], [], false]);
});

Deno.test("a home too deep for a socket gets one in a private temporary folder", async () => {
  await using shell = new Shell();
  const home = shell.sandbox.env.AXLE_HOME = join(shell.sandbox.home, "deep".repeat(40));
  await shell.ok("sessions", "list");
  const folder = dirname(publishedIn(hostFolder(home))!);
  assert.deepEqual([dirname(folder), statSync(folder).mode & 0o777], [shell.sandbox.temp, 0o700]);
  await shell.ok("host", "stop");
  assert.equal(existsSync(folder), false);
});

Deno.test("each command brings its own folder and settings, and the host keeps none of the first's", async () => {
  await using shell = new Shell();
  const { cwd, root } = shell.sandbox;
  const other = join(root, "other");
  mkdirSync(other);
  await shell.run(["eval", "1"], { cwd: other, env: { AXLE_ARTIFACT_DIR: join(other, "first-only") } });
  assert.equal(dirname((await shell.json("screenshot")).path), join(cwd, "axle-artifacts"));
  if (process.platform !== "linux") return;
  const { pid } = await shell.json("host");
  assert.equal(readlinkSync(`/proc/${pid}/cwd`), "/");
  assert.doesNotMatch(readFileSync(`/proc/${pid}/environ`, "utf8"), /first-only/);
});

Deno.test("the host ends once it has no connection and no session", async () => {
  await using shell = new Shell();
  await shell.ok("eval", "window.kept = 7", "--host-idle-ms", "1");
  assert.equal(await shell.ok("eval", "kept"), "7");
  await shell.ok("close");
  await until("the host to end", () => !publishedIn(folderOf(shell)) && shell.sandbox.browsers().length === 0);
  assert.equal((await shell.run(["host", "status"])).status, 1);
});

Deno.test("a host of another version is named and not used", async () => {
  await using shell = new Shell();
  using address = new Address(folderOf(shell));
  const welcome = JSON.stringify({ version: "0.0.1", pid: 123, connections: 0, sessions: 0 });
  const server = createServer((socket) => socket.on("error", () => {}).once("data", () => socket.end(`${welcome}\n`)));
  await once(server.listen(address.path), "listening");
  await address.publish();
  const { status, stderr } = await shell.run(["snapshot"]);
  const stop = await Link.open(address.folder, { want: "stop" });
  await stop?.closed;
  await once(server.close(), "close");
  assert.deepEqual([status, stop?.welcome.pid], [7, 123]);
  assert.match(stderr, /process 123.* axle 0\.0\.1.*\n`axle host stop`/);
});

const MAIN = join(ROOT, "src", "main.ts");
const SOURCES: Record<string, () => string[]> = {
  Deno: () => [process.execPath, "run", "-A", "--node-modules-dir=manual", MAIN],
  Bun: () => [bunPath(), "run", MAIN],
};

for (const [name, command] of Object.entries(SOURCES)) {
  Deno.test(`the source under ${name} starts a host that outlives the command`, async () => {
    await using shell = new Shell();
    const options = { command: command(), env: { DENO_NO_UPDATE_CHECK: "1" } };
    assert.deepEqual(await shell.run(["eval", "window.kept = 7"], options), { status: 0, stdout: "7\n", stderr: "" });
    assert.equal(await shell.ok("eval", "kept"), "7");
    const input = '{"jsonrpc":"2.0","id":1,"method":"sessions_list"}';
    const { status, stdout } = await shell.run(["stdio", "--shared"], { ...options, input });
    assert.deepEqual([status, JSON.parse(stdout).result.sessions.length], [0, 1]);
  });
}
