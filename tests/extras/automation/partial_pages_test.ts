import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "../../support/page.ts";
import { serve } from "../../support/server.ts";
import { run, Sandbox } from "../../support/stdio.ts";

const html = (response, status = 200, more = {}) =>
  response.writeHead(status, { "content-type": "text/html", ...more });
const linking = (...links) => `<h1>Index</h1>${links.map((it) => `<a href="${it}">More</a>`).join(" ")}`;
const filling = (path, place = "Loading…") =>
  `<nav>Menu</nav><main><h1>Report</h1><p>The year in figures.</p><div id=slot>${place}</div></main><script>
  fetch("${path}").then(async (it) => it.ok && (slot.textContent = await it.text()))</script>`;
const breaking = (body) => (_, response) =>
  html(response, 200, { "content-length": 90_000 }).write(
    body.padEnd(3000),
    () => setTimeout(() => response.destroy(), 100),
  );
const LOGIN = "<h1>Members</h1><form><input name=user><input type=password><button>Go</button></form>";

async function crawl(sandbox, site, ...more) {
  const { status, stdout } = await run(["crawl", site.url(), "--out", "site", "--per-second", "100", ...more], {
    sandbox,
  });
  const read = (name) => readFileSync(join(sandbox.cwd, "site", name), "utf8");
  const { complete, pages } = JSON.parse(read("index.json"));
  const outcomes = Object.fromEntries(pages.map(({ url, outcome }) => [url.replace(site.url(""), ""), outcome]));
  return { status, stdout, complete, outcomes, words: pages.map(({ file }) => file && read(file)).join() };
}

Deno.test("a read says what its page lacks, and nothing of harmless failures", async () => {
  await using page = await open({
    "/": `<p>All of it</p><p>Loading comments…</p><img src=/x.png><script src={{other}}/widget.js></script><script>
      fetch("/track"); fetch("/poll"); fetch("/me"); fetch("{{other}}/x"); navigator.sendBeacon("/x")</script>`,
    "/failed": filling("/x", ""),
    "/refused": filling("/refusal"),
    "/rowless": filling("/refusal", "<table><tr><th>Region<th>Sales</table>"),
    "/rows": filling("/refusal", "<table><tr><th>Region<tr><td>North</table>"),
    "/anonymous": filling("/refusal", ""),
    "/mended": `<p>Text</p><script>fetch("/once").then(() => fetch("/once")).then((it) => it.text())</script>`,
    "/once": (_, response) =>
      html(response, page.site.requests.filter((it) => /once/.test(it))[1] ? 200 : 500).end("."),
    "/shell": "<div id=root></div><script src=/app.js></script>",
    "/refusal": { status: 401 },
    "/me": { status: 404 },
    "/poll": { body: "", delayMs: 500 },
    "*": { status: 500 },
  });
  const lacks = {
    "/": null,
    "/anonymous": null,
    "/rows": null,
    "/rowless": /401/,
    "/mended": null,
    "/failed": /x 500/,
    "/refused": /401/,
    "/shell": /app.js/,
  };
  for (const [path, reason] of Object.entries(lacks)) {
    await page.call("browser_navigate", { url: page.site.url(path) });
    const { partial, text } = await page.call("browser_read");
    if (reason) [partial, text].forEach((it) => assert.match(it, reason));
    else assert.equal(partial, undefined, path);
  }
});

Deno.test("a batch waits for what is coming, but not for a long poll, and marks what is partial", async () => {
  await using page = await open({
    "/": "Home",
    "/polls":
      `Text<script>(async () => { for (let n = 0;; n++) await (await fetch("/slow?since=" + n)).text() })()</script>`,
    "/late": filling("/slow"),
    "/slow": { body: "Rain", delayMs: 3200 },
    "/failed": filling("/x"),
    "/x": { status: 500 },
  });
  const inputs = { urls: ["/polls", "/late", "/failed"].map((it) => page.site.url(it)) };
  const { status, result } = await page.call("templates_run", { template_id: "batch_extract_pages", inputs });
  assert.deepEqual([status, ...result.items.map((it) => "partial" in it)], ["partial_success", false, false, true]);
  assert.match(JSON.stringify(result.items[1]), /Rain/);
});

Deno.test("axle read waits for what is coming, and fails on a page whose connection broke", async () => {
  await using site = await serve({
    "/": filling("/slow"),
    "/slow": { body: "Rain", delayMs: 3200 },
    "/cut": breaking("<p>One"),
  });
  const [slow, cut] = await Promise.all(["/", "/cut"].map((it) => run(["read", site.url(it)])));
  assert.deepEqual([slow.status, /Rain/.test(slow.stdout), cut.status], [0, true, 1]);
  assert.match(cut.stdout, /One\n+\[This may be only a part: the page's connection broke/);
});

Deno.test("a crawl marks what is partial, and the next one gets it", async () => {
  using sandbox = new Sandbox();
  let status = 503;
  const mending = (_, response) => html(response, status).end("Figures");
  await using site = await serve({
    "/": filling("/data") + linking("/moved", "/late", "/account"),
    "/data": mending,
    "/moved": { status: 302, headers: { location: "/new" } },
    "/new": mending,
    "/late": filling("/slow", ""),
    "/slow": { body: "Rain", delayMs: 3200 },
    "/account": { status: 302, headers: { location: "/login" } },
    "/login": LOGIN,
  });
  const first = await crawl(sandbox, site);
  assert.deepEqual([first.status, first.complete, first.outcomes["/"], first.outcomes["/new"]], [
    1,
    false,
    "partial",
    "failed",
  ]);
  assert.match(first.words, /^partial: ".*GET \/data 503"$[^]*Rain/m);
  status = 200;
  const second = await crawl(sandbox, site);
  assert.deepEqual([second.status, second.complete, second.words.match(/Figures/g).length], [0, true, 2]);
});

Deno.test("a crawl notices a lost login, however the site says it", async () => {
  using sandbox = new Sandbox();
  let isIn = false;
  const member = (refuse) => ({ url }, response) =>
    isIn ? html(response).end(`<p>Minutes of ${url}`) : refuse(response);
  const to = (location) => member((response) => html(response, 302, { location }).end());
  const pages = {
    "/a": to("/gate"),
    "/b": to("/gate"),
    "/c": member((response) => html(response, 302, { location: site.other("/oauth/authorize") }).end()),
    "/d": member((response) => html(response, 401).end("No")),
    "/e": member((response) => html(response).end(LOGIN)),
  };
  await using site = await serve({
    ...pages,
    "/": linking(...Object.keys(pages), "/login"),
    "/gate": LOGIN,
    "/login": LOGIN,
  });
  await run(["profiles", "create", "work"], { sandbox });
  const first = await crawl(sandbox, site, "--profile", "work");
  assert.deepEqual([first.status, first.complete], [1, false]);
  assert.deepEqual(Object.keys(pages).map((it) => first.outcomes[it]), [...Array(4).fill("failed"), "partial"]);
  isIn = true;
  const second = await crawl(sandbox, site, "--profile", "work");
  assert.deepEqual([second.status, second.complete, second.words.match(/Minutes/g).length], [0, true, 5]);
});

Deno.test("a crawl reads sitemaps on other hosts, and is not complete while one fails", async () => {
  using sandbox = new Sandbox();
  const names = ["{{other}}/feed.xml", "/cut.xml", "/page.xml", "/gone.xml"];
  await using site = await serve({
    "/": "Home",
    "/robots.txt": { status: 301, headers: { location: "/rules.txt" } },
    "/rules.txt": names.map((it) => `Sitemap: ${it}\n`).join(""),
    "/feed.xml": `<feed><entry><link href="{{self}}/far"/></entry></feed>`,
    "/cut.xml": breaking("http://a.test/"),
    "/page.xml": LOGIN,
    "/far": "Far",
  });
  const { status, complete, outcomes, stdout } = await crawl(sandbox, site);
  assert.deepEqual([status, complete, outcomes["/far"]], [1, false, "saved"]);
  for (const name of names.slice(1)) assert.ok(stdout.includes(`sitemap ${site.url(name)}`), stdout);
});

Deno.test("a robots.txt that breaks off allows nothing", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": "Home", "/robots.txt": breaking("User-agent: *\n") });
  assert.notEqual((await crawl(sandbox, site)).status, 0);
  assert.ok(!site.requests.includes("GET /"));
});

Deno.test("a crawl takes no wall for a page, whatever its words, and the next one gets what was behind it", async () => {
  using sandbox = new Sandbox();
  let isIn = false;
  const behind = (body, ...head) => ({ url }, response) =>
    isIn ? html(response).end(`<p>Minutes of ${url}`) : html(response, ...head).end(body);
  const thrice = (name, answer) => Object.fromEntries([1, 2, 3].map((it) => [`/${name}${it}`, answer]));
  const pages = {
    ...thrice("same", behind("<h1>Sitzung abgelaufen</h1>")),
    "/mail": behind("<h1>Sign in to continue</h1><form><input type=email></form>"),
    ...thrice("home", behind("", 302, { location: "/" })),
    "/bots": behind("<h1>Verify you are human</h1>"),
  };
  const whole = { ...thrice("old", { status: 301, headers: { location: "/" } }), "/few": "Few", "/few/": "Few" };
  await using site = await serve({
    ...pages,
    ...whole,
    "/": linking(...Object.keys({ ...pages, ...whole }), "/few?sort=a"),
  });
  await run(["profiles", "create", "work"], { sandbox });
  const first = await crawl(sandbox, site, "--profile", "work");
  assert.deepEqual(Object.keys(pages).map((it) => first.outcomes[it]), [
    ...Array(4).fill("partial"),
    ...Array(4).fill("failed"),
  ]);
  assert.deepEqual([first.complete, first.words.match(/^partial:/gm).length, /human/.test(first.words)], [
    false,
    4,
    false,
  ]);
  isIn = true;
  const second = await crawl(sandbox, site, "--profile", "work");
  assert.deepEqual([second.complete, second.words.match(/Minutes/g).length], [true, 8]);
});

Deno.test("a crawl and a batch say why no lane got a browser", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": "Home" });
  const crawled = await crawl(sandbox, site, "--profile", "nosuch");
  assert.deepEqual([crawled.status > 0, crawled.complete], [true, false]);
  const urls = `urls=${JSON.stringify([site.url(), site.url()])}`;
  const batch = await run(["templates", "run", "batch_extract_pages", urls], {
    sandbox,
    env: { CHROME_PATH: "/bin/false" },
  });
  assert.match(batch.stdout + batch.stderr, /BROWSER_/);
});
