// Reads 1,000 addresses of Python's documentation, or as many as are asked for, with raw CDP and then with a template.
import { once } from "node:events";
import { createReadStream, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import process from "node:process";
import { Executable } from "../executable.ts";
import { Raw } from "./raw.ts";

const DOCS = process.env.PYTHON_DOCS ?? "/usr/share/doc/python3.11/html";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
const URLS = Number(process.argv[2] ?? 1000);
const TABS = 3;

const server = createServer((request, response) => {
  const path = join(DOCS, new URL(request.url ?? "/", "http://docs").pathname);
  response.setHeader("content-type", TYPES[extname(path)] ?? "image/png").setHeader("cache-control", "max-age=600");
  createReadStream(path).on("error", () => response.writeHead(404).end()).pipe(response);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = server.address() as AddressInfo;
const pages = readdirSync(DOCS, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".html")).sort();
const urls = Array.from(
  { length: URLS },
  (_, index) =>
    `http://127.0.0.1:${port}/${pages[Math.floor(index * Math.max(1, pages.length / URLS)) % pages.length]}?${index}`,
);

async function rawRate(): Promise<number> {
  const started = performance.now();
  await using raw = await Raw.start();
  const left = urls.values();
  await Promise.all(Array.from({ length: TABS }, async () => {
    const tab = await raw.tab();
    for (const url of left) await tab.open(url).then(() => tab.evaluate("document.body.innerText"));
  }));
  return URLS / (performance.now() - started) * 1000;
}

console.log(`Raw CDP: ${(await rawRate()).toFixed(1)} pages a second`);
await using axle = new Executable();
const started = performance.now();
const memory: number[] = [];
let run = await axle.call("templates_run", { template_id: "batch_extract_pages", inputs: { urls } });
while (!run.endedAt) {
  run = await axle.call("runs_get", { run_id: run.runId, wait_ms: 1000 });
  memory[Math.min(9, Math.floor((run.progress?.doneSteps ?? 0) / URLS * 10))] = axle.megabytes;
}
console.log(run.text.split("\n")[0]);
console.log(`${(URLS / (performance.now() - started) * 1000).toFixed(1)} pages a second`);
console.log(`Memory after each tenth: ${memory.map(Math.round).join(", ")} MB`);
server.close();
server.closeAllConnections();
