// Times every tool on every page through every door. ONLY names the tools, pages and doors to keep, with commas.
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { serve } from "../../../tests/support/server.ts";
import { median, timed } from "../figures.ts";
import { installPeers } from "../peers/tools.ts";
import { browserPath, Raw } from "../raw.ts";
import { DOORS } from "./doors.ts";
import { PATHS, ROUTES } from "./pages.ts";
import { type Peer, WORK } from "./work.ts";

const SAMPLES = { least: 3, most: 15, ms: 1000 };
const ONLY = process.env.ONLY?.split(",") ?? [];

function chosen<T>(all: Record<string, T>): [string, T][] {
  const named = Object.entries(all).filter(([name]) => ONLY.includes(name));
  return named.length > 0 ? named : Object.entries(all);
}

/** The first call is not counted, as it loads code. */
async function measured(work: (count: number) => Promise<unknown>): Promise<number> {
  await work(0);
  const samples: number[] = [];
  const end = performance.now() + SAMPLES.ms;
  while (samples.length < SAMPLES.least || (samples.length < SAMPLES.most && performance.now() < end)) {
    samples.push(await timed(() => work(samples.length + 1)));
  }
  return Number(median(samples).toFixed(1));
}

type Row = Record<string, number | string>;

async function others(url: string, rows: Record<string, Row>): Promise<void> {
  {
    await using raw = await Raw.start();
    const tab = await raw.tab();
    await tab.open(url);
    for (const [name, { raw: work }] of chosen(WORK)) {
      if (work) rows[name] = { beside: "raw CDP", other: await measured((count) => work(tab, count, url)) };
    }
  }
  const { chromium } = createRequire(join(installPeers(), "any"))("playwright-core");
  await using browser = await chromium.launch({ executablePath: browserPath() });
  const page: Peer = await browser.newPage();
  await page.goto(url);
  for (const [name, { peer }] of chosen(WORK)) {
    if (peer) rows[name] = { beside: "Playwright", other: await measured((count) => peer(page, count)) };
  }
}

async function through(
  name: string,
  open: typeof DOORS[string],
  url: string,
  rows: Record<string, Row>,
): Promise<void> {
  await using ending = new AsyncDisposableStack();
  const home = ending.adopt(mkdtempSync(join(tmpdir(), "axle-bench-")), (it) => rmSync(it, { recursive: true }));
  const door = ending.use(await open(home));
  await door.call("browser_navigate", { url });
  for (const [work, { tool, args, shows }] of chosen(WORK)) {
    const row = rows[work] ??= {};
    row[name] = await measured(async (count) => {
      const reply = await door.call(tool, args(count, url));
      if (!reply.text?.includes(shows)) throw new Error(`${work} lacks "${shows}": ${JSON.stringify(reply)}`);
    });
    if (name === "stdio") row.ratio = Number((Number(row.stdio) / Number(row.other)).toFixed(1));
  }
}

export async function tools(): Promise<void> {
  await using site = await serve(ROUTES);
  for (const [page, path] of chosen(PATHS)) {
    const rows: Record<string, Row> = {};
    await others(site.url(path), rows);
    for (const [name, open] of chosen(DOORS)) await through(name, open, site.url(path), rows);
    console.log(`The ${page} page, in ms:`);
    console.table(rows);
  }
}
