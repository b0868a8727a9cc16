import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LIMITS } from "../../src/base/limits.ts";
import { Ring } from "../../src/base/ring.ts";
import { Requests } from "../../src/session/requests.ts";
import { open } from "../support/page.ts";
import { serve } from "../support/server.ts";
import { Axle } from "../support/stdio.ts";

Deno.test("a log drops its oldest entries by size, also when one grows, and keeps the newest", () => {
  const log = new Ring<{ text: string }>(100);
  const add = (share: number) => log.add({ text: "x".repeat(LIMITS.logChars * share) });
  const [, , third] = [add(0.4), add(0.4), add(0.4)];
  assert.deepEqual([log.dropped, log.after().map(({ seq }) => seq)], [1, [2, 3]]);
  log.grow(third, LIMITS.logChars);
  assert.deepEqual(log.after().map(({ seq }) => seq), [3]);
  assert.deepEqual([add(0).seq, add(0).seq, log.dropped], [4, 5, 3]);
});

Deno.test("a request_id whose reply has been dropped still acts only once", async () => {
  const requests = new Requests();
  let acts = 0;
  const text = "x".repeat(LIMITS.rememberedChars * 0.4);
  const call = (id: string) => requests.once(id, "browser_click", {}, () => Promise.resolve((acts++, { text })));
  for (const id of ["a", "b", "c", "b"]) await call(id);
  await assert.rejects(call("a"), { code: "LIMIT_EXCEEDED", outcome: "done" });
  assert.deepEqual([acts, requests.get("a")?.status], [3, "succeeded"]);
});

Deno.test("requests with large headers push older ones out of the network log", async () => {
  await using page = await open("Home");
  await page.evaluate(`for (let n = 0; n < 20; n++) {
    await fetch("/", { headers: { "x-large": "x".repeat(1e6) } }).catch(() => {});
  }`);
  assert.ok((await page.call("browser_network", { limit: 1 })).dropped > 0);
});

// Two of these pass the limit.
const mappings = `AAAA,CAAC${`;AAAA${",CAAC".repeat(99)}`.repeat(LIMITS.keptMapBytes / 18_000)}`;

Deno.test("a source map is fetched once, and again after larger ones have taken its place", async () => {
  const routes = Object.fromEntries(["a", "b"].flatMap((name) => [
    [`/${name}.js`, `function ${name}() { console.error("failed") }\n//# sourceMappingURL=/${name}.json`],
    [`/${name}.json`, { body: JSON.stringify({ version: 3, sources: [`src/${name}.ts`], names: [], mappings }) }],
  ]));
  await using page = await open({ "/": `<script src="/a.js"></script><script src="/b.js"></script>`, ...routes });
  const fetches: number[] = [];
  for (const name of ["a", "a", "b", "a"]) {
    await page.evaluate(`${name}()`);
    assert.match((await page.call("browser_console")).text, new RegExp(`src/${name}.ts`));
    fetches.push(page.site.requests.filter((it) => it.includes(".json")).length);
  }
  assert.deepEqual(fetches, [1, 1, 2, 3]);
});

Deno.test(
  "the source maps of earlier builds give their memory back",
  { ignore: Deno.build.os !== "linux" },
  async () => {
    await using site = await serve({
      "/": "Home",
      "/app.js": `console.error("failed")\n//# sourceMappingURL=/app.json`,
      "/app.json": { body: JSON.stringify({ version: 3, sources: ["src/app.ts"], names: [], mappings }) },
    });
    await using axle = new Axle();
    await axle.call("browser_navigate", { url: site.url() });
    const peaks: number[] = [];
    for (let build = 0; build < 16; build++) {
      await axle.call("browser_evaluate", { expression: `void await import("/app.js?build=${build}")` });
      assert.match((await axle.call("browser_console")).text, /src\/app.ts/);
      peaks.push(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${axle.child.pid}/status`, "utf8"))[1]) * 1024);
    }
    assert.ok(peaks.at(-1) - peaks[0] < LIMITS.keptMapBytes, String(peaks));
  },
);
