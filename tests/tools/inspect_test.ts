import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { LIMITS } from "../../src/base/limits.ts";
import { urlMatcher } from "../../src/base/glob.ts";
import { open } from "../support/page.ts";
import type { Handler } from "../support/server.ts";

/** One field of each item in a reply's list. */
const column = (items: unknown, field: string): unknown[] =>
  (items as Record<string, unknown>[]).map((it) => it[field]);
const fetched = (url: string, init = {}): string =>
  `fetch("${url}", ${JSON.stringify(init)}).then((response) => response.text(), () => "failed")`;
const echoHeaders: Handler = (request, response) => response.end(JSON.stringify(request.headers));

Deno.test("a URL pattern matches as the regular expression for it would", async () => {
  const word = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 8 });
  const property = fc.property(word("a", "b", "?", "*"), word("a", "b", "?"), (pattern, url) => {
    const source = pattern.replaceAll("?", "\\?").replaceAll("*", ".*");
    return urlMatcher(pattern)(url) === new RegExp(pattern.includes("*") ? `^${source}$` : source).test(url);
  });
  await fc.assert(property, { seed: 7, numRuns: 5000 });
  assert.equal(urlMatcher(`${"*a".repeat(200)}*b*`)("a".repeat(100_000)), false);
});

Deno.test("the console is filtered by level, groups its issues and says what it dropped", async () => {
  await using page = await open(`<script>
    console.log("hello %s", "you"); console.warn("careful"); for (const n of [1, 2]) console.error("row " + n + " bad");
    throw new TypeError("boom");</script>`);
  const reply = await page.call("browser_console", { level: "warn" });
  assert.deepEqual(column(reply.entries, "level"), ["error", "error", "error", "warn"]);
  assert.match(reply.text, /error uncaught: TypeError: boom/);
  assert.deepEqual((reply.topIssues as unknown[])[0], { kind: "error", count: 2, sample: "row 2 bad" });
  assert.deepEqual(column((await page.call("browser_console", { search: "HELLO" })).entries, "text"), ["hello you"]);
  await page.evaluate(`for (let n = 0; n < ${LIMITS.consoleEntries}; n++) console.log(n)`);
  const flooded = await page.call("browser_console", {});
  assert.deepEqual([flooded.dropped, flooded.hasMore], [5, true]);
  assert.match(flooded.text, /5 older ones dropped/);
});

Deno.test("the network log is filtered, and shows bodies with credentials masked", async () => {
  await using page = await open({
    "/": "App",
    "/login.json": `{"user":"ada","access_token":"t0k"}`,
    "/slow": { delayMs: 1100 },
  });
  const init = { method: "POST", headers: { authorization: "Bearer b34r" }, body: "user=ada&password=pw1" };
  for (const script of [fetched("/login.json?api_key=k3y", init), fetched("/missing"), fetched("/slow")]) {
    await page.evaluate(script);
  }
  const list = (args: object) => page.call("browser_network", { url_pattern: "*127.0.0.1*", ...args });
  assert.equal((await list({ filter: "xhr" })).total, 3);
  const failed = await list({ filter: "failed" });
  assert.deepEqual([column(failed.requests, "status"), column(failed.topIssues, "kind")], [[404], ["http_error"]]);
  assert.equal(column((await list({ filter: "slow" })).requests, "url")[0], page.site.url("/slow"));
  const [id] = column((await list({ url_pattern: "login" })).requests, "id");
  const one = await page.call("browser_network", { id });
  assert.match(one.text, /authorization: •••[^]*user=ada&password=•••[^]*"user":"ada"/i);
  assert.doesNotMatch(JSON.stringify(one), /b34r|pw1|t0k|k3y/);
  assert.equal((await page.fails("browser_network", { id: 999 })).code, "INVALID_PARAMETER");
});

Deno.test("routes block and mock until they are cleared or used up", async () => {
  await using page = await open({ "/": "App", "/api": "real", "/ad": "ad" });
  await page.call("browser_route", { action: "block", url_pattern: "*/ad" });
  await page.call("browser_route", { action: "mock", url_pattern: "/api", body: "möck", status: 299, times: 2 });
  assert.equal(await page.evaluate(fetched("/ad")), "failed");
  assert.equal(await page.evaluate(fetched("/api")), "möck");
  assert.equal(
    await page.evaluate(fetched(page.site.other("/api"), { method: "PUT", headers: { "x-a": "1" } })),
    "möck",
  );
  assert.deepEqual(page.site.requests.filter((request) => /api|ad/.test(request)), []);
  assert.match(await page.evaluate(fetched("/api")) as string, /real/);
  assert.deepEqual(column((await page.call("browser_route", {})).routes, "hits"), [2, 1]);
  await page.call("browser_route", { action: "clear" });
  assert.match(await page.evaluate(fetched("/ad")) as string, /ad$/);
});

Deno.test("a route holds in frames of other processes, and from a popup's first request", async () => {
  await using page = await open({
    "/": `<iframe src="{{other}}/frame"></iframe><a href="/popup" target="_blank">Open</a>`,
    "/frame": "<p id='inner'>Frame</p>",
    "/popup": `<script src="/api.js"></script><script>document.write("got " + answer)</script>`,
  });
  await page.call("browser_wait", { selector: "#inner" });
  await page.call("browser_route", { action: "mock", url_pattern: "/api.js", body: "answer = 42" });
  const { frames } = await page.call("browser_frames", {});
  assert.deepEqual([column(frames, "depth"), column(frames, "outOfProcess")], [[0, 1], [false, true]]);
  const inFrame = await page.call("browser_evaluate", {
    frame_id: column(frames, "frameId")[1],
    expression: fetched("/api.js"),
  });
  assert.equal(inFrame.value, "answer = 42");
  await page.call("browser_click", { selector: "a" });
  await page.call("browser_tabs", { action: "switch", index: 1 });
  await page.call("browser_wait", { text: "got 42" });
});

Deno.test("a target gives the frames of one iframe", async () => {
  await using page = await open({
    "/": `<iframe name=near srcdoc=Near></iframe><iframe name=far id=pay src="{{other}}/frame"></iframe>`,
    "/frame": "<iframe name=inner srcdoc='<p id=deep>Deep'></iframe>",
  });
  await page.call("browser_wait", { selector: "#deep" });
  assert.deepEqual(column((await page.call("browser_frames", { selector: "#pay" })).frames, "name"), ["far", "inner"]);
  assert.match((await page.fails("browser_frames", { selector: "#deep" })).message, /holds no frame/);
});

Deno.test("events resume from an offset", async () => {
  await using page = await open("<button>Go</button>");
  const first = await page.call("browser_events", {});
  assert.ok(column(first.events, "type").includes("page.navigated"));
  await page.call("browser_click", { selector: "button" });
  await page.call("browser_click", { selector: "button" });
  const next = await page.call("browser_events", { offset: first.nextOffset, limit: 1 });
  assert.deepEqual([column(next.events, "type"), next.hasMore], [["page.clicked"], true]);
  const last = await page.call("browser_events", { offset: next.nextOffset });
  assert.deepEqual([column(last.events, "seq"), last.hasMore], [[Number(next.nextOffset) + 1], false]);
});

Deno.test("download waits for the whole file of a click", async () => {
  await using page = await open({
    "/": `<a href="/export">Export</a><button>Nothing</button>`,
    "/export": (_, response) => {
      response.writeHead(200, { "content-type": "text/csv", "content-disposition": "attachment; filename=a.csv" });
      response.write("first,");
      setTimeout(() => response.end("last"), 500);
    },
  });
  const { path, filename } = await page.call("browser_download", { selector: "a" });
  assert.deepEqual([filename, readFileSync(path as string, "utf8")], ["a.csv", "first,last"]);
  assert.deepEqual(column((await page.call("browser_downloads", {})).downloads, "state"), ["completed"]);
  const none = await page.fails("browser_download", { selector: "button", timeout_ms: 1500 });
  assert.deepEqual([none.code, none.outcome], ["TIMEOUT", "done"]);
});

Deno.test("download saves any URL with the session's cookies, and leaves the page in place", async () => {
  await using page = await open({
    "/": `<script>var kept = 7; document.cookie = "who=ada"</script>`,
    "/moved": { status: 302, headers: { location: "/echo" } },
    "/echo": echoHeaders,
    "/page.html": "<p>A page</p>",
  });
  const contentOf = async (url: unknown): Promise<string> =>
    readFileSync((await page.call("browser_download", { url })).path as string, "utf8");
  assert.match(await contentOf("/moved"), /who=ada/);
  assert.match(await contentOf(page.site.other("/page.html")), /A page/);
  assert.equal(await contentOf(await page.evaluate(`URL.createObjectURL(new Blob(["made here"]))`)), "made here");
  assert.match((await page.fails("browser_download", { url: "/missing" })).message, /HTTP 404/);
  assert.equal(await page.evaluate("kept"), 7);
  assert.equal((await page.call("browser_navigate", { url: page.site.url("/page.html") })).status, 200);
});

Deno.test("pdf prints the chosen pages", async () => {
  await using page = await open(`<p style="break-after: page">One</p><p>Two</p>`);
  const pagesIn = async (args: object): Promise<number | undefined> =>
    readFileSync((await page.call("browser_pdf", { ...args })).path as string, "latin1").match(/\/Type \/Page\b/g)
      ?.length;
  assert.deepEqual([await pagesIn({}), await pagesIn({ pages: "2", path: "two.pdf" })], [2, 1]);
  assert.equal((await page.fails("browser_pdf", { pages: "9" })).code, "INVALID_PARAMETER");
});

Deno.test("emulation holds in new tabs and in frames of other processes, until it is reset", async () => {
  await using page = await open({
    "/": `<iframe src="{{other}}/frame"></iframe>`,
    "/frame": "<p id='inner'>Frame</p>",
    "/echo": echoHeaders,
  });
  const expression = `[navigator.language, 1.5.toLocaleString(), new Date(0).getHours(), navigator.userAgent,
    matchMedia("(prefers-color-scheme: dark)").matches]`;
  const before = [await page.evaluate(expression), await page.evaluate("innerWidth")];
  await page.call("browser_emulate", {
    viewport: { width: 500, height: 400 },
    locale: "de-DE",
    timezone: "Asia/Tokyo",
  });
  await page.call("browser_emulate", { color_scheme: "dark", user_agent: "Probe/1", headers: { "X-Team": "blue" } });
  const expected = ["de-DE", "1,5", 9, "Probe/1", true];
  assert.deepEqual([await page.evaluate(expression), await page.evaluate("innerWidth")], [expected, 500]);
  await page.call("browser_tabs", { action: "new", url: page.site.url("/") });
  assert.deepEqual([await page.evaluate(expression), await page.evaluate("innerWidth")], [expected, 500]);
  assert.deepEqual((await page.call("browser_evaluate", { selector: "#inner", expression })).value, expected);
  const sent = JSON.parse(await page.evaluate(fetched("/echo")) as string);
  assert.deepEqual([sent["x-team"], sent["accept-language"].slice(0, 5)], ["blue", "de-DE"]);
  assert.equal((await page.fails("browser_emulate", { timezone: "Mars/Base" })).code, "INVALID_PARAMETER");
  await page.call("browser_emulate", { reset: true });
  await page.call("browser_navigate", { action: "reload" });
  assert.deepEqual([await page.evaluate(expression), await page.evaluate("innerWidth")], before);
});

Deno.test("a raw command answers with Chrome's result, or its refusal", async () => {
  await using page = await open("Page");
  const sum = await page.call("browser_cdp", { method: "Runtime.evaluate", params: { expression: "1 + 1" } });
  assert.equal((sum.result as { result: { value: number } }).result.value, 2);
  const unknown = await page.fails("browser_cdp", { method: "Page.nothing" });
  assert.deepEqual([unknown.code, unknown.outcome], ["EXECUTION_ERROR", "not_done"]);
});

Deno.test("requests_status says what became of a call, and runtime_info names the session", async () => {
  await using page = await open("Page");
  await page.call("browser_evaluate", { expression: "6 * 7", request_id: "good" });
  await page.fails("browser_evaluate", { expression: ")", request_id: "bad" });
  const { sessionId, limits, trust } = await page.call("runtime_info", {});
  assert.deepEqual([limits, trust], [LIMITS, "local"]);
  const status = (request_id: string) => page.call("requests_status", { request_id, session_id: sessionId });
  const [good, bad, never] = [await status("good"), await status("bad"), await status("never")];
  assert.deepEqual([good.status, (good.result as { value: number }).value], ["succeeded", 42]);
  assert.deepEqual([bad.status, bad.outcome, never.status], ["failed", "not_done", "unknown"]);
});
