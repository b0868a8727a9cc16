import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { resolveConfig } from "../../../src/mod.ts";
import { resolveAddress } from "../../../src/page/address.ts";
import { open } from "../../support/page.ts";
import { type Handler, serve } from "../../support/server.ts";
import { Sandbox } from "../../support/stdio.ts";

const HOME = "<title>Home</title><h1>Home</h1>";
const NEXT = "<title>Next</title><h1>Next</h1>";
const silent: Handler = () => {};
const endless: Handler = (_, response) => {
  response.writeHead(200, { "content-type": "text/html" });
  response.write(`<!doctype html><title>Slow</title><h1>First part</h1>${" ".repeat(2000)}`);
};

async function refusing(): Promise<string> {
  await using site = await serve({});
  return site.url();
}

Deno.test("a bare host gets a scheme, and what is no address is refused", async () => {
  const config = resolveConfig();
  assert.equal(resolveAddress("example.com/a?b", config), "https://example.com/a?b");
  assert.equal(resolveAddress("localhost:3000", config), "http://localhost:3000/");
  await using page = await open({ "/": HOME, "/next": NEXT });
  const reply = await page.call("browser_navigate", { url: page.site.url("/next").replace("http://", "") });
  assert.deepEqual([reply.url, reply.title, reply.status], [page.site.url("/next"), "Next", 200]);
  for (const args of [{ url: "two words" }, { url: "javascript:1" }, {}, { url: "about:blank", action: "back" }]) {
    assert.equal((await page.fails("browser_navigate", args)).code, "INVALID_PARAMETER");
  }
});

Deno.test("an error status is an answer, with or without a body", async () => {
  await using page = await open({
    "/": HOME,
    "/404": { status: 404, body: "<h1>No such kettle</h1>" },
    "/500": { status: 500, body: "<h1>Oops</h1>" },
    "/401": { status: 401, headers: { "www-authenticate": 'Basic realm="Staff"' }, body: "<h1>Log in</h1>" },
    "/bare404": { status: 404 },
    "/bare500": { status: 500 },
  });
  for (const path of ["/404", "/500", "/401", "/bare404", "/bare500"]) {
    const reply = await page.call("browser_navigate", { url: page.site.url(path) });
    assert.deepEqual([reply.status, reply.url], [Number(path.slice(-3)), page.site.url(path)]);
    assert.match(reply.text, new RegExp(`HTTP ${path.slice(-3)}`));
  }
});

Deno.test("a refused connection fails in Chrome's words, and the next navigation works", async () => {
  await using page = await open(HOME);
  const failure = await page.fails("browser_navigate", { url: await refusing() });
  assert.deepEqual([failure.code, failure.outcome], ["NAVIGATION_FAILED", "not_done"]);
  assert.match(failure.message, /ERR_CONNECTION_REFUSED/);
  assert.equal((await page.call("browser_navigate", { url: page.site.url() })).title, "Home");
});

Deno.test("a 204 leaves the page as it was, and the reply says why", async () => {
  await using page = await open({ "/": `${HOME}<a href="/empty">Ping</a>`, "/empty": { status: 204 } });
  const failure = await page.fails("browser_navigate", { url: page.site.url("/empty") });
  assert.deepEqual([failure.code, failure.outcome], ["NAVIGATION_FAILED", "done"]);
  assert.match(failure.message, /HTTP 204/);
  const click = await page.call("browser_click", { selector: "a" });
  assert.deepEqual([click.settled, click.navigation, click.after.title], [true, undefined, "Home"]);
  assert.match(click.text, /GET \/empty 204/);
});

Deno.test("redirects by header, script and meta tag are followed to the end", async () => {
  await using page = await open({
    "/": HOME,
    "/header": { status: 302, headers: { location: "{{other}}/script" } },
    "/script": `<script>location.replace("/meta")</script>`,
    "/meta": `<meta http-equiv="refresh" content="0; url={{self}}/next">`,
    "/next": NEXT,
    "/loop": { status: 302, headers: { location: "/loop" } },
  });
  const reply = await page.call("browser_navigate", { url: page.site.url("/header") });
  assert.deepEqual([reply.url, reply.status, reply.partial], [page.site.url("/next"), 200, false]);
  assert.match((await page.fails("browser_navigate", { url: page.site.url("/loop") })).message, /TOO_MANY_REDIRECTS/);
});

Deno.test("back, forward and reload cross documents, fragments and pushed states", async () => {
  await using page = await open({
    "/": `${HOME}<button onclick="history.pushState({}, '', '/pushed')">Push</button>`,
    "/next": NEXT,
  });
  const go = async (action: string) => (await page.call("browser_navigate", { action })).url;
  assert.equal((await page.fails("browser_navigate", { action: "back" })).code, "NAVIGATION_FAILED");
  const ref = await page.ref("button", "Push");
  const moved = await page.call("browser_navigate", { url: page.site.url("/#part") });
  assert.deepEqual([moved.navigation.sameDocument, moved.status], [true, 200]);
  assert.equal((await page.call("browser_click", { ref })).navigation.url, page.site.url("/pushed"));
  assert.equal(await go("back"), page.site.url("/#part"));
  assert.equal(await go("back"), page.site.url());
  assert.equal(await go("forward"), page.site.url("/#part"));
  await page.call("browser_navigate", { url: page.site.other("/next") });
  assert.equal(await go("reload"), page.site.other("/next"));
  assert.equal(page.site.requests.filter((line) => line === "GET /next").length, 2);
  assert.equal((await page.fails("browser_navigate", { action: "forward" })).outcome, "not_done");
  assert.equal(await go("back"), page.site.url("/#part"));
});

Deno.test("a server that never answers times out, and the old page stays usable", async () => {
  await using page = await open({ "/": `${HOME}<a href="/never">Go</a>`, "/never": silent });
  const failure = await page.fails("browser_navigate", { url: page.site.url("/never"), timeout_ms: 1500 });
  assert.equal(failure.code, "NAVIGATION_TIMEOUT");
  assert.match((await page.call("browser_snapshot")).text, /heading "Home"/);
  const click = await page.fails("browser_click", { selector: "a", timeout_ms: 1200 });
  assert.deepEqual([click.code, click.outcome], ["NAVIGATION_TIMEOUT", "done"]);
  assert.equal(await page.evaluate("document.title"), "Home");
});

Deno.test("a navigation that is not waited for can be replaced by another", async () => {
  await using page = await open({ "/": `<a href="/never">Go</a>`, "/never": silent, "/next": NEXT });
  const click = await page.call("browser_click", { selector: "a", wait: "none", timeout_ms: 3000 });
  assert.equal(click.settled, false);
  assert.equal((await page.call("browser_navigate", { url: page.site.url("/next") })).title, "Next");
});

Deno.test("a page that never finishes is shown as partial", async () => {
  await using page = await open({ "/": HOME, "/slow": endless });
  const reply = await page.call("browser_navigate", { url: page.site.url("/slow"), timeout_ms: 2000 });
  assert.deepEqual([reply.partial, reply.settled, reply.status], [true, false, 200]);
  assert.match(reply.text, /First part/);
  assert.equal((await page.call("browser_navigate", { url: page.site.url() })).partial, false);
});

Deno.test("wait_until chooses how much loading to wait for", async () => {
  await using page = await open({
    "/": HOME,
    "/stuck": `<h1>Text</h1><img src="/never">`,
    "/never": silent,
    "/late": `<script>onload = () => fetch("/data").then(() => document.title = "Done")</script>`,
    "/data": { body: "1", delayMs: 200 },
  });
  const go = (path: string, wait_until: string, timeout_ms = 5000) =>
    page.call("browser_navigate", { url: page.site.url(path), wait_until, timeout_ms });
  assert.equal((await go("/stuck", "domcontentloaded")).partial, false);
  assert.equal((await go("/stuck?again", "load", 2000)).partial, true);
  assert.equal((await go("/late", "networkidle")).title, "Done");
});

Deno.test("an address that is a download is saved, and the page stays", async () => {
  const headers = { "content-disposition": 'attachment; filename="a.csv"' };
  await using page = await open({ "/": HOME, "/file": { body: new TextEncoder().encode("1,2"), headers } });
  const reply = await page.call("browser_navigate", { url: page.site.url("/file") });
  assert.equal(readFileSync(reply.downloads[0].path, "utf8"), "1,2");
  assert.equal(reply.url, page.site.url());
  assert.doesNotMatch(reply.text, /^navigated/);
});

Deno.test("file addresses stay inside the file roots", async () => {
  using sandbox = new Sandbox();
  const root = join(sandbox.cwd, "root");
  mkdirSync(root);
  await using page = await open(HOME, { sandbox, flags: ["--file-root", root] });
  writeFileSync(join(root, "in.html"), NEXT);
  writeFileSync(join(page.dir, "out.html"), HOME);
  const url = (path: string): string => pathToFileURL(join(page.dir, path)).href;
  assert.equal((await page.call("browser_navigate", { url: url("root/in.html") })).title, "Next");
  assert.equal((await page.fails("browser_navigate", { url: url("out.html") })).code, "PATH_NOT_ALLOWED");
  assert.equal((await page.fails("browser_navigate", { url: url("root/no.html") })).code, "NAVIGATION_FAILED");
});

Deno.test("an unknown tab name opens a tab, unless the call is wrong", async () => {
  await using page = await open({ "/": HOME, "/next": NEXT });
  await page.call("browser_navigate", { url: page.site.url("/next"), tab: "docs" });
  assert.equal((await page.call("browser_snapshot", { tab: "docs" })).title, "Next");
  assert.equal((await page.fails("browser_snapshot", { tab: "dcos" })).code, "TAB_NOT_FOUND");
  assert.equal((await page.fails("browser_navigate", { tab: "dcos", action: "reload" })).code, "TAB_NOT_FOUND");
  assert.equal((await page.fails("browser_navigate", { tab: "x", url: "two words" })).code, "INVALID_PARAMETER");
  assert.deepEqual((await page.call("browser_tabs")).tabs.map(({ name }) => name), [undefined, "docs"]);
});

Deno.test("links that do not navigate settle on the same page", async () => {
  await using page = await open(`<a id="mail" href="mailto:nobody@localhost">Mail</a>
    <a id="script" href="javascript:void(document.title = 'Ran')">Script</a>
    <a id="prevented" href="/next" onclick="return false">Prevented</a>
    <a id="cancelled" href="/cancelled">Cancelled</a> <a id="routed" href="/routed">Routed</a><p></p>
    <script>navigation.onnavigate = (event) => {
      if (event.destination.url.endsWith("/cancelled")) event.preventDefault();
      if (event.destination.url.endsWith("/routed")) {
        event.intercept({ handler: async () => document.querySelector("p").append("Routed here") });
      }
    }</script>`);
  for (const id of ["script", "prevented", "cancelled", "mail"]) {
    const reply = await page.call("browser_click", { selector: `#${id}`, timeout_ms: 4000 });
    assert.deepEqual([id, reply.settled, reply.navigation], [id, true, undefined]);
  }
  assert.equal(await page.evaluate("document.title"), "Ran");
  const routed = await page.call("browser_click", { selector: "#routed", timeout_ms: 4000 });
  assert.equal(routed.navigation.sameDocument, true);
  assert.match(routed.text, /Routed here/);
});

Deno.test("a click whose navigation fails was still done", async () => {
  await using page = await open(`<a href="${await refusing()}">Go</a>`);
  const failure = await page.fails("browser_click", { selector: "a" });
  assert.deepEqual([failure.code, failure.outcome], ["NAVIGATION_FAILED", "done"]);
  assert.match(failure.message, /ERR_CONNECTION_REFUSED/);
  assert.equal((await page.call("browser_navigate", { action: "back" })).url, page.site.url());
});

Deno.test("a JSON document is shown as its text, and a page's own closed shadow root is still read", async () => {
  await using page = await open({
    "/": `<div id="host"></div><script>host.attachShadow({ mode: "closed" }).innerHTML = "<p>Inside</p>"</script>`,
    "/a.json": '{"kettles":12}',
  });
  assert.match((await page.call("browser_read")).text, /Inside/);
  assert.match((await page.call("browser_navigate", { url: page.site.url("/a.json") })).text, /kettles.*12/);
});
