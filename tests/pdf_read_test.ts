import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "./support/page.ts";
import { serve } from "./support/server.ts";
import { EXECUTABLE, run, Sandbox } from "./support/stdio.ts";

const PAGES = {
  "/": {
    body: "<h1>Invoice 4471</h1><p style='break-before:page'>Zwölf Messingteile",
    headers: { "set-cookie": "user=1" },
  },
  "/scan": "<div style='height:99px;border:9px solid'></div>",
};

async function printed(path) {
  await using page = await open(PAGES, {});
  await page.call("browser_navigate", { url: page.site.url(path) });
  return readFileSync((await page.call("browser_pdf")).path);
}

const [invoice, scan] = await Promise.all([printed("/"), printed("/scan")]);
const pdf = (body) => ({ body, headers: { "content-type": "application/pdf" } });
const behindLogin = (request, response) =>
  request.headers.cookie
    ? response.setHeader("content-type", "application/pdf").end(invoice)
    : response.writeHead(403).end();

Deno.test("a PDF behind a login is read by page, and the page is read again after an action", async () => {
  await using page = await open({
    ...PAGES,
    "/invoice": behindLogin,
    "/scan.pdf": pdf(scan),
    "/bad.pdf": pdf("Not one"),
  }, {});
  const read = async (path) => {
    assert.match((await page.call("browser_navigate", { url: page.site.url(path) })).text, /browser_read gives/);
    return await page.call("browser_read");
  };
  const { text, pageCount } = await read("/invoice");
  assert.deepEqual([text, pageCount], ["[Page 1 of 2]\nInvoice 4471\n\n[Page 2 of 2]\nZwölf Messingteile", 2]);
  assert.match((await read("/scan.pdf")).text, /no text on its page. It may be a scan/);
  await assert.rejects(read("/bad.pdf"), /damaged, or is no PDF/);
  await page.call("browser_navigate", { url: page.site.url() });
  assert.match((await page.call("browser_read")).text, /^# Invoice/);
  const { path } = await page.call("browser_pdf");
  assert.match((await page.call("browser_read", { file: path })).text, /^\[Page 1 of 2/);
  assert.equal((await page.fails("browser_read", { file: "/etc/hostname" })).code, "PATH_NOT_ALLOWED");
  assert.equal((await page.call("browser_tabs")).tabs.length, 1);
});

Deno.test("one-shot commands leave no file, print every match, and fail on an error page or a download", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/a.pdf": pdf(invoice), "/": "<p>One".repeat(150), "/a.zip": "PK" });
  const axle = (...args) => run(args, { sandbox });
  assert.match((await axle("read", site.url("/a.pdf"))).stdout, /Invoice 4471/);
  assert.equal((await axle("query", site.url(), "p")).stdout.trim().split("\n").length, 150);
  const [gone, zip] = [await axle("read", site.url("/gone")), await axle("read", site.url("/a.zip"))];
  assert.deepEqual([gone.status, zip.status, gone.stdout.trim(), readdirSync(sandbox.cwd)], [1, 1, "# Not found", []]);
});

Deno.test("a read that is redirected into a file is whole", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": `${"<p>Some words of a long page".repeat(2000)}<p>The end` });
  const script = '"$0" open "$1" && "$0" read > page.md; "$0" host stop';
  await run([script, EXECUTABLE, site.url()], { sandbox, command: ["sh", "-c"] });
  assert.match(readFileSync(join(sandbox.cwd, "page.md"), "utf8"), /The end\n$/);
});
