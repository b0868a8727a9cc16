// Saved pages with their main text, as axle reads them with scripts and the network off.
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Deadline, dispatch, resolveConfig, Runtime } from "../../src/mod.ts";
import { readContent, type Rendered } from "../../src/page/content/content.ts";
import { narrowed } from "../../src/policy/restrictions.ts";

export interface Page {
  id: string;
  kind: string;
  text: string;
  content: Rendered;
}

type Truths = Record<string, string | { kind: string; text: string }>;

const OFFLINE = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox allow-same-origin";

/** `folder` holds `ID.html.gz` for each key of its one JSON file. What is read is kept in `cache`. */
export async function pagesIn(folder: string, cache: string): Promise<Page[]> {
  const list = readdirSync(folder).find((name) => name.endsWith(".json"));
  if (!list) throw new Error(`${folder} has no JSON file of main texts`);
  const truths: Truths = JSON.parse(readFileSync(join(folder, list), "utf8"));
  await using server = createServer((request, response) => {
    const path = join(folder, `${basename(request.url ?? "")}.html.gz`);
    if (!existsSync(path)) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", "content-security-policy": OFFLINE });
    response.end(gunzipSync(readFileSync(path)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const runtime = new Runtime();
  const client = runtime.connect(resolveConfig({ policy: narrowed(undefined, { allowed_domains: ["127.0.0.1"] }) }));

  async function read(id: string): Promise<Rendered> {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${id}`;
    await dispatch(client, "browser_navigate", { url }, { quiet: true });
    const tab = runtime.sessions[0]?.tabs.active;
    if (!tab) throw new Error(`${id} did not open`);
    return await readContent(tab, { doc: tab.page.frames.main.doc }, { purpose: "text" }, new Deadline(60_000));
  }

  const pages: Page[] = [];
  mkdirSync(cache, { recursive: true });
  for (const [id, truth] of Object.entries(truths)) {
    const kept = join(cache, `${id}.json`);
    if (!existsSync(kept)) writeFileSync(kept, JSON.stringify(await read(id)));
    const content = JSON.parse(readFileSync(kept, "utf8"));
    pages.push({ id, content, ...typeof truth === "string" ? { kind: "news", text: truth } : truth });
  }
  await runtime.close();
  return pages;
}
