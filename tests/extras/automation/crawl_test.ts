import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { fileOf } from "../../../src/extras/automation/templates/crawl/folder.ts";
import { readSitemap } from "../../../src/extras/automation/templates/crawl/sitemaps.ts";
import { serve } from "../../support/server.ts";
import { Axle, run, Sandbox, until } from "../../support/stdio.ts";

const linking = (...links) =>
  `<h1>A page</h1>${links.map((it) => `<a href="${it}">More</a>`).join(" ")}<img src=/a.png>`;
const moved = (location) => ({ status: 302, headers: { location } });
const words = (site, ...more) => ["crawl", site.url(), "--out", "site", "--per-second", "100", ...more];
const indexOf = ({ cwd }) => JSON.parse(readFileSync(join(cwd, "site", "index.json"), "utf8"));
const outcomes = (sandbox, site) =>
  Object.fromEntries(indexOf(sandbox).pages.map(({ url, outcome }) => [url.replace(site.url(""), ""), outcome]));
const asked = (site) => site.requests.map((it) => it.slice(4)).filter((it) => it !== "/favicon.ico");

Deno.test("a crawl keeps to the site and its robots.txt, through redirects too, and asks for nothing twice", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({
    "/robots.txt": "\ufeffUser-agent: *\r\nDisallow: /private\r\nSitemap: {{self}}/maps.xml",
    "/maps.xml": "<sitemapindex><sitemap><loc>{{self}}/map.xml</loc></sitemap></sitemapindex>",
    "/map.xml": "<urlset><url><loc>{{self}}/orphan?a=1&amp;b=2</loc></url><url><loc>{{other}}/far</loc></url></urlset>",
    "/": linking(
      "/a",
      "/a#top",
      "/a?p=2",
      "/old",
      "/leaves",
      "/sneaks",
      "/script",
      "/private/x",
      "/gone",
      "/b.zip",
      "/logout",
      "/skip/1",
      "/new",
    ),
    "/a": linking("/", "/deep"),
    "/deep": linking("/deeper"),
    "/orphan": linking(),
    "/old": moved("/a"),
    "/new": moved("/newer"),
    "/newer": linking("/new"),
    "/leaves": moved("{{other}}/far"),
    "/sneaks": moved("/private/y"),
    "/script": "<script>location = '/private/z'</script>",
    "/b.zip": "PK",
  });
  const { status: code, stderr } = await run(words(site, "--depth", "2", "--exclude", "/skip/*"), { sandbox });
  assert.equal(code, 0, stderr);
  assert.match(stderr, /\[\d+\/\d+\] saved/);
  const pages = {
    ...Object.fromEntries(
      ["/", "/a", "/a?p=2", "/deep", "/orphan?a=1&b=2", "/newer", "/script"].map((it) => [it, "saved"]),
    ),
    ...Object.fromEntries(["/old", "/new", "/leaves", "/sneaks"].map((it) => [it, "redirected"])),
    "/gone": "failed",
    "/b.zip": "not_a_page",
  };
  assert.deepEqual(outcomes(sandbox, site), { ...pages, "/private/x": "disallowed", "/logout": "skipped" });
  assert.deepEqual(asked(site).sort(), [...Object.keys(pages), "/robots.txt", "/maps.xml", "/map.xml"].sort());
  const { file } = indexOf(sandbox).pages.find(({ url }) => url.endsWith("p=2"));
  assert.match(readFileSync(join(sandbox.cwd, "site", file), "utf8"), /^---\nurl: ".*p=2"\n.*\n---\n\n# A page/);
});

Deno.test("a crawl that was killed, or reached its limit, goes on where it was", async () => {
  using sandbox = new Sandbox();
  const paths = Array.from({ length: 30 }, (_, at) => `/p${at}`);
  let holds = true;
  await using site = await serve({
    "/": linking(...paths),
    "/sitemap.xml": { status: 404 },
    "/p20": (_, response) => holds || response.setHeader("content-type", "text/html").end("Late"),
    "*": linking("/"),
  });
  await run(words(site, "--max-pages", "5"), { sandbox });
  assert.deepEqual([indexOf(sandbox).pages.length, indexOf(sandbox).complete], [5, false]);
  await using killed = new Axle(words(site, "--jobs", "1"), { sandbox });
  await until("it is held", () => site.requests.includes("GET /p20"));
  assert.match((await run(words(site), { sandbox })).stdout, /another crawl is writing/);
  killed.signal("SIGKILL");
  await killed.end();
  appendFileSync(join(sandbox.cwd, "site", ".crawl", "done.jsonl"), '{"url":"htt');
  holds = false;
  assert.equal((await run(words(site), { sandbox })).status, 0);
  assert.deepEqual(asked(site).filter((it) => /^\/(p|$)/.test(it)).sort(), ["/", ...paths, "/p20"].sort());
  assert.deepEqual([indexOf(sandbox).pages.filter(({ file }) => file).length, indexOf(sandbox).complete], [31, true]);
});

Deno.test("a crawl waits as a 429 asks, and a page that fails is tried by the next crawl", async () => {
  using sandbox = new Sandbox();
  const times = [];
  let status = 500;
  await using site = await serve({
    "/": linking("/busy", "/flaky"),
    "/flaky": (_, response) => response.writeHead(status, { "content-type": "text/html" }).end("Text"),
    "/busy": (_, response) =>
      response.writeHead(times.push(Date.now()) === 1 ? 429 : 200, { "content-type": "text/html", "retry-after": "2" })
        .end("Text"),
  });
  assert.equal((await run(words(site), { sandbox })).status, 1);
  assert.ok(times.length === 2 && times[1] - times[0] >= 2000);
  status = 200;
  assert.equal((await run(words(site), { sandbox })).status, 0);
  assert.deepEqual(indexOf(sandbox).pages.map(({ outcome }) => outcome), ["saved", "saved", "saved"]);
});

Deno.test("a crawl follows its start to another origin, with a profile's login", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({
    "/": moved("{{other}}/home"),
    "/in": { body: "In", headers: { "set-cookie": "user=1; Max-Age=999" } },
    "/home": linking("/mine"),
    "/mine": (request, response) =>
      response.writeHead(request.headers.cookie ? 200 : 403, { "content-type": "text/html" }).end("Mine"),
  });
  {
    await using axle = new Axle(["stdio"], { sandbox });
    await axle.call("profiles_create", { name: "work" });
  }
  await run(["read", site.other("/in"), "--profile", "work"], { sandbox });
  await run(words(site, "--profile", "work"), { sandbox });
  assert.deepEqual(outcomes(sandbox, site), {
    "/": "redirected",
    [site.other("/home")]: "saved",
    [site.other("/mine")]: "saved",
  });
});

const HARMFUL = {
  "/notes/1/delete": "<a href=#>Go</a>",
  "/post?id=2&action=trash": "<a href=#>Go</a>",
  "/?logout=1": "<a href=#>Go</a>",
  "/h/1": "<a href=# data-method=delete>Go</a>",
  "/h/2": "<a href=# hx-delete=/h/2>Go</a>",
  "/h/3": "<a href=#>Delete</a>",
  "/h/four": `<a href=# onclick="return confirm('Sure?')">Remove this note</a>`,
};
const DOUBTFUL = {
  "/d/a": "<a href=#>Notiz löschen</a>",
  "/d/b": "<a href=#><svg><title>Supprimer</title></svg></a>",
  "/d/c": "<a href=# aria-label='Delete the note Seeds for next spring'><b></b></a>",
  "/d/d": "<a href=#><i class='fa fa-trash-alt'></i></a>",
  "/d/e": "<a href=#><img alt=削除する></a>",
  "/d/f": "<a href=# data-turbo-confirm=Sure?>Go</a>",
  "/d/g": "<a href=# rel='noopener nofollow'>Go</a>",
  "/d/h?_wpnonce=5f2a": "<a href=#>Go</a>",
  "/d/i": "<a href=#>Cerrar sesión</a>",
  "/d/j": "<a href=#>Details</a><a href=#>Move to trash</a>",
  "/mail/7/archive": "<a href=#>Go</a>",
  "/keys/7/roll": "<a href=#>Go</a>",
  "/docs/sql/delete": "<a href=#>DELETE</a>",
  "/docs/auth/logout": "<a href=#>logout()</a>",
  "/docs/16/delete": "<a href=#>DELETE</a>",
  "/tags/delete/2": "<a href=#>2</a>",
  "/blog/delete-all": "<a href=#>Go</a>",
  "/questions/12": "<a href=#>Remove a stain from wool</a>",
};
const ORDINARY = {
  "/notes/1": "<a href=# data-method=delete data-confirm=Sure?>Delete</a><a href=#>Seed list</a>",
  "/how-to-delete-a-note": "<a href=#>How to delete a note</a>",
  "/help/delete-your-account": "<a href=#>Delete your account</a>",
  "/archive/2024": "<a href=#>Archive</a>",
  "/keys/7/uses": "<a href=#>Go</a>",
  "/search?q=delete": "<a href=#>More results</a>",
  "/later": "<a href=# rel=nofollow>Go</a>",
};

for (const isSignedIn of [true, false]) {
  Deno.test(`a crawl ${isSignedIn ? "with" : "without"} a login skips what may change something, and says why`, async () => {
    using sandbox = new Sandbox();
    const links = Object.entries({ ...HARMFUL, ...DOUBTFUL, ...ORDINARY });
    await using site = await serve({
      "/": links.map(([path, html]) => html.replaceAll("href=#", `href="${path}"`)).join("") + linking("/old", "/deep"),
      "/sitemap.xml":
        "<urlset><url><loc>{{self}}/notes/2/delete</loc></url><url><loc>{{self}}/h/1</loc></url></urlset>",
      "/old": moved("/notes/3/delete"),
      "/deep": linking("/deeper"),
      "/deeper": linking("/later"),
      "*": "<p>Text</p>",
    });
    await using axle = new Axle(["stdio"], { sandbox });
    const place = isSignedIn ? { session_id: (await axle.call("sessions_start", { temporary: true })).sessionId } : {};
    const inputs = { startUrl: site.url(), out: "site", perSecond: 100 };
    const crawl = () => axle.call("templates_run", { template_id: "crawl", mode: "sync", inputs, ...place });
    assert.equal((await crawl()).status, "succeeded");
    await crawl();
    const unasked = [...Object.keys({ ...HARMFUL, ...isSignedIn && DOUBTFUL }), "/notes/2/delete", "/notes/3/delete"];
    const skipped = indexOf(sandbox).pages.filter(({ outcome, reason }) => outcome === "skipped" && reason);
    assert.deepEqual(skipped.map(({ url }) => url.replace(site.url(""), "")).sort(), unasked.sort());
    for (const path of [...links.map(([it]) => it), ...unasked]) {
      assert.equal(asked(site).filter((it) => it === path).length, unasked.includes(path) ? 0 : 1, path);
    }
  });
}

Deno.test("a crawl opens links with tokens, goes on after a kill or in another home, and stores no token", async () => {
  using sandbox = new Sandbox();
  const [start, ...links] = ["/?access_token=", "/a?api_key=", "/a?api_key=", "/b;jsessionid=", "/held?jwt=", "/c?jwt="]
    .map((it, at) => `${it}decoy0123456789abcdef${at}`);
  let holds = true;
  await using site = await serve({
    "/": `<p>Your key is ${start.split("=")[1]}</p>${linking(...links)}`,
    "/a": (request, response) =>
      response.setHeader("content-type", "text/html").end(`<title>${request.url.split("=")[1]}</title>Text`),
    "/held": (_, response) => holds || response.setHeader("content-type", "text/html").end("Late"),
    "*": "<p>Text</p>",
  });
  const crawl = ["crawl", site.url(start), "--out", "site", "--per-second", "100", "--jobs", "1"];
  const assertNoToken = () => {
    for (const it of readdirSync(join(sandbox.cwd, "site"), { recursive: true, withFileTypes: true })) {
      assert.doesNotMatch(it.name + (it.isFile() ? readFileSync(join(it.parentPath, it.name), "utf8") : ""), /decoy/);
    }
  };
  await using killed = new Axle(crawl, { sandbox });
  await until("it is held", () => asked(site).includes(links[3]));
  killed.signal("SIGKILL");
  await killed.end();
  assertNoToken();
  holds = false;
  assert.equal((await run(crawl, { sandbox })).status, 0);
  assert.deepEqual(asked(site).filter((it) => it.includes("decoy")).sort(), [start, ...links, links[3]].sort());
  crawl.push("--home", join(sandbox.root, "another"));
  assert.equal((await run(crawl, { sandbox })).status, 0);
  assert.equal(new Set(indexOf(sandbox).pages.map(({ file }) => file)).size, 6);
  assertNoToken();
});

Deno.test("a crawl refuses a folder that is not its own, and a site whose robots.txt fails", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": "Home", "/robots.txt": { status: 500 } });
  writeFileSync(join(sandbox.cwd, "index.json"), "{}");
  assert.match((await run(["crawl", site.url(), "--out", "."], { sandbox })).stderr, /an index.json of its own/);
  assert.match((await run(words(site), { sandbox })).stdout, /robots.txt answered HTTP 500/);
  assert.deepEqual(asked(site), ["/robots.txt", "/robots.txt"]);
});

Deno.test("every address has a harmless file of its own, and a sitemap is read however it is saved", () => {
  const address = fc.oneof(fc.webPath(), fc.string().map((it) => `/${encodeURIComponent(it)}/..%2f.git/CON`)).map((
    it,
  ) => new URL(`http://a.test${it}`).href);
  fc.assert(
    fc.property(address, address, (a, b) => {
      assert.match(fileOf(a), /^([^./][^/]*\/)*[^./][^/]*-[\da-f]{10}\.md$/);
      assert.equal(fileOf(a).toLowerCase() === fileOf(b).toLowerCase(), a === b);
    }),
    { seed: 21, numRuns: 300 },
  );
  const xml =
    '<?xml version="1.0"?>\r\n<s:urlset><s:url><i:image><i:loc>http://a/i</i:loc></i:image><s:loc> <![CDATA[http://a/é]]> </s:loc></s:url></s:urlset>';
  for (
    const bytes of [
      Buffer.from(`\ufeff${xml}`),
      Buffer.from(`\ufeff${xml}`, "utf16le"),
      gzipSync(xml),
      Buffer.from("\r\nhttp://a/é\r\n"),
    ]
  ) {
    assert.deepEqual(readSitemap(bytes).pages, ["http://a/é"]);
  }
});
