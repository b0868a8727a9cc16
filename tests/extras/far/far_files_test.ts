import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runningBrowser } from "../../support/browser.ts";
import { gateway } from "../../support/gateway.ts";
import { open } from "../../support/page.ts";
import { serve } from "../../support/server.ts";
import { Axle, Sandbox, until } from "../../support/stdio.ts";

const BIG = randomBytes(5_000_001);
const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");

const UPLOADS = `<input type=file id=many multiple onchange="take(files); value = ''">
  <button onclick="Object.assign(document.createElement('input'), { type: 'file', onchange() { take(this.files) } }).click()">Pick</button>
  <div id=zone ondragover="return false" ondrop="take(event.dataTransfer.files); return false">Drop here</div><p id=plain>Not here</p>
  <iframe src="{{other}}/frame"></iframe>
  <script>
    const describe = async (file) => [file.name, file.type,
      new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer())).toHex()];
    const take = (files) => self.taken = Promise.all([...files].map(describe));
    onmessage = ({ data }) => take(data);
  </script>`;

Deno.test("uploads reach a browser that cannot see the disk", async () => {
  using sandbox = new Sandbox();
  await using browser = await runningBrowser({ blind: sandbox.cwd });
  const frame = `<input type=file id=inner onchange="parent.postMessage([...files], '*')">`;
  await using page = await open({ "/": UPLOADS, "/frame": frame }, { sandbox, flags: ["--connect", browser.ws] });
  const files = { "résumé 1.pdf": [BIG, "application/pdf"], "empty.csv": ["", "text/csv"], "odd": ["\0", ""] };
  for (const [name, [bytes]] of Object.entries(files)) writeFileSync(join(page.dir, name), bytes);
  const all = Object.keys(files);
  for (
    const [args, paths] of [
      [{ selector: "#many" }, all],
      [{ selector: "button" }, ["odd"]],
      [{ selector: "#zone", drop: true }, all],
      [{ selector: "#inner" }, ["empty.csv"]],
    ]
  ) {
    await page.call("browser_upload", { ...args, paths });
    assert.deepEqual(await page.evaluate("taken"), paths.map((name) => [name, files[name][1], digest(files[name][0])]));
  }
  const refusal = await page.fails("browser_upload", { selector: "#plain", drop: true, paths: ["odd"] });
  assert.deepEqual([refusal.code, refusal.outcome], ["NOT_ACTIONABLE", "not_done"]);
});

const attachment = (body) => ({ body, headers: { "content-disposition": "attachment" } });
const DOWNLOADS = {
  "/": {
    headers: { "content-security-policy": "connect-src 'none'" },
    body: `<a id=big href=/big.bin>Big</a> <a id=popup href=/popup.txt target=_blank>Popup</a>
      <a id=empty href=/empty.txt download>Empty</a><form method=post action=/posted.txt><button id=post>Post</button></form>
      <button id=blob onclick="const href = self.URL.createObjectURL(new Blob(['made'])); Object.assign(document.createElement('a'),
        { href, download: 'made.txt' }).click(); self.URL.revokeObjectURL(href)">Make</button>`,
  },
  "/big.bin": attachment(BIG),
  "/popup.txt": attachment("popup"),
  "/empty.txt": "",
  "/posted.txt": attachment("posted"),
  "/page": "<!doctype html>A page",
};

for (const full of [false, true]) {
  Deno.test(`downloads arrive whole, asked for once, from a connected ${full ? "browser" : "shell"}`, async () => {
    using sandbox = new Sandbox();
    await using browser = await runningBrowser({ blind: sandbox.root, full });
    await using page = await open(DOWNLOADS, { sandbox, flags: ["--connect", browser.ws] });
    const before = new Set(readdirSync("/tmp"));
    for (const [id, bytes] of Object.entries({ big: BIG, popup: "popup", empty: "", post: "posted", blob: "made" })) {
      const { path } = await page.call("browser_download", { selector: `#${id}` }).catch((it) =>
        assert.fail(`${id}: ${it.message}`)
      );
      assert.equal(digest(readFileSync(path)), digest(bytes), id);
    }
    assert.equal(
      readFileSync((await page.call("browser_download", { url: "/page" })).path, "utf8"),
      DOWNLOADS["/page"],
    );
    const { downloads: [clicked] } = await page.call("browser_click", { selector: "#blob" });
    assert.equal(readFileSync(clicked.path, "utf8"), "made");
    assert.equal(page.site.requests.filter((it) => /posted|big|popup/.test(it)).length, 3);
    assert.equal((await page.call("browser_tabs")).tabs.length, 1);
    // A browser with a folder of its own keeps its copy. In the one that axle chose, none stays.
    if (full) return assert.ok(readdirSync(join(browser.home, "Downloads")).includes("posted.txt"));
    const folders = readdirSync("/tmp").filter((name) => name.startsWith("axle-downloads-") && !before.has(name));
    const sizes = folders.map((name) =>
      readdirSync(`/tmp/${name}`).map((file) => statSync(`/tmp/${name}/${file}`).size)
    );
    assert.ok(sizes.some((list) => list.length === 7 && list.every((size) => size === 0)), String(sizes));
  });
}

for (const ending of ["navigates", "ends"]) {
  Deno.test(`a download that a lost link cuts off is not left behind when axle ${ending}`, async () => {
    const { promise: cut, resolve: finish } = Promise.withResolvers<void>();
    const body = () =>
      new ReadableStream({
        async start(stream) {
          stream.enqueue(BIG);
          await cut;
          // One of the two is still running when the link is back.
          if (ending === "ends") stream.close();
        },
      });
    await using files = Deno.serve(
      { hostname: "127.0.0.1", port: 0, onListen() {} },
      () => new Response(body(), { headers: { "content-disposition": "attachment" } }),
    );
    await using site = await serve({ "/": `<a href="http://127.0.0.1:${files.addr.port}/payroll.bin">Payroll</a>` });
    await using browser = await runningBrowser();
    await using door = await gateway(browser);
    await using axle = new Axle(["stdio", "--connect", door.ws]);
    const before = new Set(readdirSync("/tmp"));
    await axle.call("browser_navigate", { url: site.url() });
    const { downloads: [{ id }] } = await axle.call("browser_click", { selector: "a" });
    const folder = await until(
      "the folder",
      () =>
        readdirSync("/tmp").filter((name) => name.startsWith("axle-downloads-") && !before.has(name))
          .map((name) => `/tmp/${name}`).find((path) => readdirSync(path).some((name) => name.startsWith(id))),
    );
    assert.equal(statSync(folder).mode & 0o077, 0);
    door.drop();
    await axle.request("browser_snapshot");
    finish();
    if (ending === "ends") {
      await until("the whole file", () => readdirSync(folder).includes(id));
      await axle.end();
    } else await axle.call("browser_navigate", { url: site.url() });
    await until("no byte to be left", () => readdirSync(folder).every((it) => statSync(join(folder, it)).size === 0));
  });
}
