import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "../support/page.ts";

const READ = `<script>var first = sessionStorage.pass ?? null</script>`;
const PAGES = {
  "/": `${READ}<script>onmessage = ({ data }) => self.inner = data</script><iframe src="{{other}}/frame"></iframe>`,
  "/frame": `${READ}<script>sessionStorage.pass ??= "made"; parent.postMessage(first, "*")</script>`,
};

Deno.test("a login in session storage is saved, is there before a page's scripts, and can be signed out of", async () => {
  await using page = await open(PAGES);
  await page.evaluate(`sessionStorage.pass = "k1 </script> \\u2028"`);
  const { path, notes } = await page.call("browser_state", { action: "save", path: "login.json" });
  const saved = JSON.parse(readFileSync(path, "utf8"));
  assert.deepEqual([notes, saved.origins.map((it) => it.localStorage)], [[], [[], []]]);

  await page.call("sessions_close");
  await page.call("browser_state", { action: "load", path });
  const again = await page.call("browser_state", { action: "save", path: "again.json" });
  assert.deepEqual(JSON.parse(readFileSync(again.path, "utf8")), saved);
  await page.call("browser_navigate", { url: page.site.other("/frame") });
  assert.equal(await page.evaluate("first"), null);
  await page.call("browser_navigate", { url: page.site.url() });
  assert.deepEqual(await page.evaluate("[first, inner]"), ["k1 </script> \u2028", "made"]);
  const left = await page.call("browser_state", { action: "save", path: "left.json" });
  assert.deepEqual(left.notes, []);

  await page.evaluate("sessionStorage.clear()");
  await page.call("browser_navigate", { url: page.site.url("/?again") });
  assert.equal(await page.evaluate("first"), null);
  await page.call("browser_state", { action: "load", path });
  assert.equal(await page.evaluate("sessionStorage.pass"), "k1 </script> \u2028");
});

Deno.test("session storage that cannot be saved or loaded is named", async () => {
  await using page = await open({ "/": "Home" });
  await page.call("browser_navigate", { url: page.site.other("/") });
  const { notes } = await page.call("browser_state", { action: "save", path: "login.json" });
  assert.match(notes[0], new RegExp(`${new URL(page.site.url()).origin} keeps its login in session storage`));
  const codes: string[] = [];
  for (const value of [1, "x".repeat(6_000_000)]) {
    const origins = [{ origin: page.site.url(), sessionStorage: [{ name: "pass", value }] }];
    writeFileSync(join(page.dir, "bad.json"), JSON.stringify({ cookies: [], origins }));
    codes.push((await page.fails("browser_state", { action: "load", path: "bad.json" })).code);
  }
  assert.deepEqual(codes, ["INVALID_PARAMETER", "LIMIT_EXCEEDED"]);
});
