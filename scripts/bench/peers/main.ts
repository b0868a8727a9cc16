// Races axle against three other MCP servers: `deno task bench:peers [--laps N] [--rtt MS]`.
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { parseArgs } from "node:util";
import { contentType, type Handler, serve } from "../../../tests/support/server.ts";
import { browserPath } from "../../../tests/support/stdio.ts";
import { median } from "../figures.ts";
import { Agent } from "./agent.ts";
import { farBrowser } from "./link.ts";
import { installPeers, type Racer, RACERS } from "./tools.ts";
import { PAGES, WORK } from "./work.ts";

type Figures = Record<string, number>;

const DOCS = "/usr/share/doc/python3.11/html";
const { values } = parseArgs({ options: { laps: { type: "string", default: "5" }, rtt: { type: "string" } } });
if (!existsSync(DOCS)) throw new Error("The large pages are Python's documentation: install python3.11-doc");

const fromDocs: Handler = (request, response) => {
  const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
  if (!existsSync(DOCS + pathname)) return response.writeHead(404).end();
  response.setHeader("content-type", contentType(pathname)).end(readFileSync(DOCS + pathname));
};
const wait: Handler = (request, response) => setTimeout(() => response.end("done"), Number(request.url?.split("?")[1]));
await using site = await serve({ ...PAGES, "/wait": wait, "*": fromDocs });

const modules = installPeers();

async function race(agent: Agent): Promise<Figures> {
  const figures: Figures = {};
  for (const [name, { page, samples, run }] of Object.entries(WORK)) {
    if (page) await agent.open(site.url(page)).then(() => agent.see("Count"));
    const costs: number[][] = [];
    for (let sample = 1; sample <= samples; sample++) {
      const before = [performance.now(), agent.calls, agent.chars];
      await run(agent, sample, site.url(""));
      costs.push([performance.now(), agent.calls, agent.chars].map((now, at) => now - (before[at] ?? 0)));
    }
    ["ms", "calls", "characters"].forEach((unit, at) =>
      figures[`${name}, ${unit}`] = median(costs.map((it) => it[at] ?? 0))
    );
  }
  return figures;
}

/** One new process of a tool, through all of the work. */
async function lap(racer: Racer): Promise<Figures> {
  await using link = values.rtt ? await farBrowser(Number(values.rtt)) : undefined;
  const scratch = mkdtempSync(join(tmpdir(), "race-"));
  const { env, ...line } = racer.start({
    modules,
    scratch,
    browser: browserPath(),
    connect: link?.address,
  });
  const [client, began] = [new Client({ name: "race", version: "1" }), performance.now()];
  const agent = new Agent(client, racer);
  try {
    const variables = { PATH: process.env.PATH ?? "", HOME: scratch, TMPDIR: scratch, ...env };
    await client.connect(new StdioClientTransport({ ...line, env: variables, cwd: scratch, stderr: "ignore" }));
    await agent.open(site.url());
    await agent.see("Begin");
    const start = { "Start to first view, ms": performance.now() - began };
    return { ...start, ...await race(agent), ...link && { "Bytes on the link, kB": link.bytes / 1000 } };
  } finally {
    if (racer.close) await agent.ask(racer.close).catch(console.error);
    await client.close();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  }
}

const table: Record<string, Record<string, number[]>> = {};
for (let count = 0; count < Number(values.laps); count++) {
  for (const [name, racer] of Object.entries(RACERS)) {
    for (const [figure, value] of Object.entries(await lap(racer))) ((table[figure] ??= {})[name] ??= []).push(value);
  }
}
const mapped = <T, U>(all: Record<string, T>, to: (it: T) => U): Record<string, U> =>
  Object.fromEntries(Object.entries(all).map(([key, it]) => [key, to(it)]));
console.table(mapped(table, (row) => mapped(row, (laps) => Math.round(median(laps)))));
