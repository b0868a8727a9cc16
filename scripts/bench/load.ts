// Twenty HTTP clients buy things for two minutes. Every reply is checked against what the shop itself has seen.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { EXECUTABLE } from "../paths.ts";
import { checkout, serveShop } from "../shop.ts";

const [CLIENTS, SECONDS] = [20, 120];

await using shop = await serveShop();
const home = mkdtempSync(join(tmpdir(), "axle-load-"));
const args = [
  "serve",
  "--port=0",
  "--trust=local",
  `--max-sessions=${CLIENTS}`,
  `--home=${home}`,
  "--timeout-ms=60000",
];
const key = crypto.randomUUID();
const server = spawn(EXECUTABLE, args, {
  env: { ...process.env, AXLE_API_KEY: key },
  stdio: ["ignore", "pipe", "ignore"],
});
const url = String(await once(createInterface({ input: server.stdout }), "line")).split(" ").at(-1);

let calls = 0;
const send = (path: string, body?: object): Promise<Response> =>
  fetch(url + path, {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${key}` },
    body: JSON.stringify(body),
  });

async function call(tool: string, args: object): Promise<{ text: string; sessionId?: string }> {
  const response = await send(`/v1/tools/${tool}`, args);
  calls++;
  if (response.ok) return await response.json();
  throw new Error(`${tool}: ${await response.text()}`);
}

const sessions = await Promise.all(Array.from({ length: CLIENTS }, () => call("sessions_start", { temporary: true })));
const extra = (await send("/v1/tools/sessions_start", { temporary: true })).status;
const memory: number[] = [];
const sampler = setInterval(async () => {
  memory.push(
    Math.round(
      Number(/^process_resident_memory_bytes (\d+)/m.exec(await (await send("/metrics")).text())?.[1]) / 2 ** 20,
    ),
  );
}, SECONDS * 100);

const end = Date.now() + SECONDS * 1000;
const faults: string[] = [];
let bought = 0;
await Promise.all(sessions.map(async ({ sessionId: session_id }, client) => {
  for (let lap = 0; Date.now() < end; lap++) {
    const buyer = `buyer-${client}-${lap}`;
    await checkout((tool, args) => call(tool, { ...args, session_id }), shop.url, buyer).catch((error) =>
      faults.push(error.message)
    );
    if (shop.orders.get(buyer) === 1) bought++;
    else faults.push(`the shop has ${shop.orders.get(buyer) ?? 0} orders of ${buyer}`);
  }
}));
clearInterval(sampler);
server.kill();
await once(server, "exit");
rmSync(home, { recursive: true });

console.log(
  `${bought} checkouts in ${calls} calls, with ${faults.length} faults. One session more was answered ${extra}`,
);
console.log(`Memory after each tenth: ${memory.join(", ")} MB`, ...faults.slice(0, 5));
process.exitCode = faults.length === 0 && extra === 429 ? 0 : 1;
