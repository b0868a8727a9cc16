// Mixed work while renderers, browsers and clients are killed at random, on Linux. The argument is the minutes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { type Answer, Executable } from "../executable.ts";
import { EXECUTABLE } from "../paths.ts";
import { serveShop } from "../shop.ts";
import { descendants, descriptors, mentioning } from "./processes.ts";
import { Work } from "./work.ts";

const minutes = Number(process.argv[2] ?? 20);
const root = mkdtempSync(join(tmpdir(), "soak-"));
const [home, temp, files] = ["home", "tmp", "files"].map((name) => join(root, name)) as [string, string, string];
for (const folder of [temp, files]) mkdirSync(folder);
Object.assign(process.env, { AXLE_HOME: home, AXLE_FILE_ROOT: files, TMPDIR: temp, AXLE_API_KEY: crypto.randomUUID() });

await using shop = await serveShop();
const work = new Work(shop.url);
const { faults } = work;
const host = spawn(EXECUTABLE, ["serve", "--port=0", "--trust=local"], { stdio: ["ignore", "pipe", "pipe"] });
createInterface({ input: host.stderr }).on(
  "line",
  (line) => line.startsWith("{") || faults.push(`the host said: ${line}`),
);
const url = String(await once(createInterface({ input: host.stdout }), "line")).split(" ").at(-1);

async function overHttp(tool: string, args: object): Promise<Answer> {
  const headers = { authorization: `Bearer ${process.env.AXLE_API_KEY}` };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: tool, params: args });
  return await (await fetch(`${url}/rpc`, { method: "POST", headers, body })).json();
}

/** The host's descriptors with no session open, and both of its shared browsers running. */
async function restingDescriptors(): Promise<number> {
  for (const allowed_domains of [undefined, ["127.0.0.1"]]) {
    await overHttp("sessions_start", { temporary: true, allowed_domains });
  }
  const { sessions } = (await overHttp("sessions_list", {})).result as unknown as { sessions: { sessionId: string }[] };
  for (const { sessionId: session_id } of sessions) await overHttp("sessions_close", { session_id });
  await sleep(2000);
  return descriptors(host.pid as number);
}

const PROFILES = ["private", "shared", "http", "spare"];
for (const name of PROFILES) await overHttp("profiles_create", { name });
const before = await restingDescriptors();
const end = Date.now() + minutes * 60_000;
const clients = new Set<number>();

async function onStdio(profile: string, ...flags: string[]): Promise<void> {
  while (Date.now() < end) {
    await using axle = new Executable(flags);
    clients.add(axle.pid);
    while (Date.now() < end && await work.lap((tool, args) => axle.ask(tool, args), profile));
    clients.delete(axle.pid);
  }
}

async function onHttp(): Promise<void> {
  while (Date.now() < end) await work.lap(overHttp, "http");
}

async function chaos(): Promise<void> {
  for (await sleep(3000); Date.now() < end - 5000; await sleep(2000 + Math.random() * 6000)) {
    const kinds = Map.groupBy(descendants(), ({ pid, command }) => {
      if (clients.has(pid)) return "clients";
      return command.includes("--type=renderer")
        ? "renderers"
        : /--remote-debugging-pipe/.test(command) && !command.includes("--type=") && "browsers";
    });
    const kind = (["renderers", "renderers", "browsers", "clients"] as const)[Math.floor(Math.random() * 4)] ?? false;
    const victim = kinds.get(kind)?.[Math.floor(Math.random() * (kinds.get(kind)?.length ?? 0))];
    try {
      if (victim && process.kill(victim.pid, "SIGKILL")) work.count(`${kind} killed`);
    } catch {
      // It had just ended.
    }
  }
}

await Promise.all([onStdio("private"), onStdio("shared", "--shared"), onHttp(), chaos()]);

for (const [buyer, allowed] of work.allowed) {
  const orders = shop.orders.get(buyer) ?? 0;
  if (!allowed.includes(orders)) {
    faults.push(`${buyer} has ${orders} orders, where the replies allow ${allowed.join(" or ")}`);
  }
}
const after = await restingDescriptors();
// Connections that the HTTP client keeps open account for a few.
if (after > before + 4) faults.push(`the host's descriptors went from ${before} to ${after}`);
for (const name of PROFILES) {
  const { error } = await overHttp("sessions_start", { profile_id: name });
  if (error) faults.push(`the profile ${name} does not open: ${error.message}`);
}
for (const run_id of readdirSync(join(home, "runs"))) {
  const { result, error } = await overHttp("runs_get", { run_id });
  // A client that was killed before it had written the record was never told of the run.
  if (!result?.endedAt && error?.data.code !== "RUN_NOT_FOUND") {
    faults.push(`${run_id}: ${error?.message ?? result?.status}`);
  }
}
host.kill();
await once(host, "exit");
// What a killed process leaves is swept by the next.
await new Executable()[Symbol.asyncDispose]();
for (
  const name of readdirSync(home, { recursive: true, encoding: "utf8" }).filter((it) =>
    /^(?!.*\/data\/).*\.json$/.test(it)
  )
) {
  await Promise.try(() => JSON.parse(readFileSync(join(home, name), "utf8"))).catch(() =>
    faults.push(`${name} is not whole`)
  );
}
faults.push(...readdirSync(temp).map((name) => `the folder ${name} is left`));
faults.push(
  ...[...mentioning(root), ...descendants()].map(({ command }) => `a process is left: ${command.slice(0, 100)}`),
);

console.log(Object.fromEntries([...work.counts].sort()));
console.log(
  `${shop.orders.size} orders; the host's descriptors went from ${before} to ${after}; ${faults.length} faults`,
);
for (const fault of faults.slice(0, 30)) console.log(fault.slice(0, 500));
if (faults.length === 0) rmSync(root, { recursive: true });
process.exitCode = Math.sign(faults.length);
