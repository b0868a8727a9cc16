import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { copyFileSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import * as fc from "fast-check";
import { Failure } from "../../src/base/errors.ts";
import { LIMITS } from "../../src/base/limits.ts";
import { parseCookies, parseLogin } from "../../src/extras/logins/parse.ts";
import { runningBrowser } from "../support/browser.ts";
import { open } from "../support/page.ts";
import { until } from "../support/stdio.ts";

const SITE = {
  "/": "<title>Home</title>",
  "/login": { delayMs: 200, headers: { "set-cookie": "sid=s3cret-sid; HttpOnly" }, body: "<title>In</title>" },
  "/echo": (request, response) => response.end(request.headers.cookie ?? ""),
  "/outer": '<iframe src="{{other}}/inner"></iframe>',
  "/inner": "<script>parent.postMessage(localStorage.widget ?? 'new', '*'); localStorage.widget = 'known'</script>",
  "/worker.js": "onfetch = (event) => event.respondWith(fetch('/from-worker'))",
};

const sent = (page) => page.evaluate("fetch('/echo').then((response) => response.text())");
const jar = async (page, filter = {}) =>
  (await page.call("browser_cookies", { values: true, max_chars: 1e6, ...filter })).cookies;
const names = async (page, filter = {}) => (await jar(page, filter)).map(({ name }) => name);

function write(page, content) {
  writeFileSync(join(page.dir, "in.json"), typeof content === "string" ? content : JSON.stringify(content));
  return "in.json";
}

Deno.test("cookies wait for earlier calls, hide their values, and are set, filtered and cleared", async () => {
  await using page = await open(SITE);
  const [, listed] = await Promise.all([
    page.call("browser_navigate", { url: page.site.url("/login") }),
    page.call("browser_cookies"),
  ]);
  assert.equal(listed.cookies[0].name, "sid");
  assert.doesNotMatch(JSON.stringify(listed), /s3cret/);

  await page.call("browser_cookies", { action: "set", name: "lang", value: "de" });
  assert.equal(await sent(page), "sid=s3cret-sid; lang=de");
  await page.call("browser_cookies", {
    action: "set",
    cookies: [
      { name: "wide", value: "1", domain: ".a.test" },
      { name: "deep", value: "1", url: "https://www.a.test", path: "/x" },
      { name: "chip", value: "1", domain: "ba.test", secure: true, partitionKey: "https://top.test" },
    ],
  });
  assert.deepEqual(await names(page, { domain: "a.test" }), ["wide", "deep"]);
  assert.deepEqual(await names(page, { url: "https://www.a.test/xy" }), ["wide"]);
  assert.equal((await jar(page, { name: "chip" }))[0].partitionKey, "https://top.test");

  await page.call("browser_cookies", { action: "clear", name: "sid" });
  assert.equal(await sent(page), "lang=de");
  assert.equal((await page.fails("browser_cookies", { action: "clear", path: "/x" })).code, "INVALID_PARAMETER");
  await page.call("browser_cookies", { action: "clear" });
  assert.deepEqual(await jar(page), []);
});

Deno.test("each exporter's file gives the same cookies, and the expired one is named", async () => {
  await using page = await open(SITE);
  for (const path of ["curl.txt", "quick-manager.json", "mixed.json"]) {
    copyFileSync(new URL(`../../fixtures/cookies/${path}`, import.meta.url), join(page.dir, path));
    const reply = await page.call("browser_cookies", { action: "import", path });
    assert.match(reply.text, /1 already expired.*"lapsed"/);
    assert.doesNotMatch(JSON.stringify(reply), /poetry|r=41/);
    assert.deepEqual(
      (await jar(page)).map((c) => [c.name, c.value, c.domain, c.path, c.session, c.httpOnly, c.secure]),
      [
        ["__Host-reader", "r=41==", "books.test", "/", true, true, true],
        ["seen", "", "books.test", "/loans", false, false, false],
        ["shelf", "poetry", ".books.test", "/", false, false, false],
      ],
    );
    await page.call("browser_cookies", { action: "clear" });
  }
});

Deno.test("an import that fails names the entry, shows no value, and changes nothing", async () => {
  await using page = await open(SITE);
  await page.call("browser_cookies", { action: "set", name: "old", value: "kept" });
  await page.evaluate("localStorage.old = 'kept'");
  const before = await jar(page);
  const cookie = (name, more = {}) => ({ name, value: "s3cret", domain: "127.0.0.1", ...more });
  const item = (name, value = "s3cret") => ({ name, value });
  const origins = [
    { origin: page.site.url(), localStorage: [item("old"), item("new")] },
    { origin: page.site.other(), localStorage: [item("huge", "x".repeat(11e6))] },
  ];
  for (
    const [content, message] of [
      [[cookie("old"), cookie("when", { expires: "01/02/2090" })], /cookies\[1\] "when": its expiry/],
      ["127.0.0.1\tFALSE\t/\tFALSE\t0\told\tx\n127.0.0.1\tFALSE\t/\tFALSE\tsid\ts3cret\n", /line 2/],
      ['[{"name": "a", \n"value": s3cret}]', /JSON is broken.* line 2/],
      [[cookie("old"), cookie("new"), cookie("", { value: "__Host-s3cret" })], /cookies\[2\].*Chrome/],
      [[cookie("old"), cookie("suffix", { domain: ".co.uk" })], /"suffix".*Chrome/],
      [Array.from({ length: 200 }, (_, n) => cookie(`c${n}`)), /did not keep/],
      [{ cookies: [cookie("old")], origins }, /"huge".*full/],
    ]
  ) {
    const failure = await page.fails("browser_cookies", { action: "import", path: write(page, content) });
    assert.match(failure.message, message);
    assert.equal(failure.outcome, "not_done");
    assert.doesNotMatch(failure.text + JSON.stringify(failure.data), /s3cret/);
    assert.deepEqual(await jar(page), before);
  }
  await until("the storage to be as it was", () => page.evaluate(`JSON.stringify(localStorage) == '{"old":"kept"}'`));
  truncateSync(join(page.dir, "in.json"), LIMITS.loginFileBytes + 1);
  assert.equal((await page.fails("browser_state", { action: "load", path: "in.json" })).code, "LIMIT_EXCEEDED");
  assert.equal((await page.fails("browser_state", { action: "load", path: "../x" })).code, "PATH_NOT_ALLOWED");
});

Deno.test("storage is set, read and cleared, and a long value is paged", async () => {
  await using page = await open(SITE);
  await page.call("browser_storage", { action: "set", key: "token", value: "s3cret" });
  await page.call("browser_storage", { action: "set", area: "session", key: "step", value: "2" });
  assert.deepEqual(await page.evaluate("[localStorage.token, sessionStorage.step]"), ["s3cret", "2"]);
  assert.doesNotMatch(JSON.stringify(await page.call("browser_storage")), /s3cret/);
  assert.equal(
    (await page.call("browser_storage", { action: "get", key: "token", values: true })).items[0].value,
    "s3cret",
  );

  await page.evaluate("void (localStorage.long = 'x'.repeat(15000) + 'end')");
  const { nextCursor: cursor } = await page.call("browser_storage", { action: "get", key: "long", values: true });
  assert.match((await page.call("browser_storage", { cursor })).text, /xend"/);

  await page.call("browser_storage", { action: "clear", key: "long" });
  await page.call("browser_storage", { action: "clear", area: "session" });
  assert.deepEqual(await page.evaluate("[Object.keys(localStorage), sessionStorage.length]"), [["token"], 0]);
  await page.call("browser_navigate", { url: "data:text/html,hi" });
  assert.match((await page.fails("browser_storage")).message, /has none/);
});

Deno.test("state covers frames and closed tabs, and moves without a request, a tab or an event", async () => {
  await using page = await open(SITE);
  const { site } = page;
  await page.call("browser_navigate", { url: site.url("/login") });
  await page.call("browser_navigate", { url: site.url("/outer"), wait_until: "load" });
  await page.call("browser_navigate", { url: site.other(), tab: "side" });
  await page.call("browser_evaluate", { tab: "side", expression: "localStorage.side = 'é😀'" });
  await page.call("browser_tabs", { action: "close", tab: "side" });
  await page.evaluate(`localStorage.main = '1', navigator.serviceWorker.register('/worker.js')
    .then(() => navigator.serviceWorker.ready).then(() => true)`);

  await using fresh = await open(SITE);
  const traces = async (it) => [
    await it.evaluate("history.length"),
    await it.call("browser_tabs"),
    (await it.call("browser_events")).events.filter(({ type }) => type !== "page.evaluated"),
    [...site.requests],
  ];
  const before = [await traces(page), await traces(fresh)];
  const { path } = await page.call("browser_state", { action: "save", path: "state.json" });
  await fresh.call("browser_state", { action: "load", path: write(fresh, readFileSync(path, "utf8")) });
  assert.deepEqual([await traces(page), await traces(fresh)], before);
  assert.equal(statSync(path).mode & 0o777, 0o600);
  assert.equal((await page.fails("browser_state", { action: "save", path })).code, "FILE_EXISTS");

  const again = await fresh.call("browser_state", { action: "save", path: "again.json" });
  assert.equal(readFileSync(again.path, "utf8"), readFileSync(path, "utf8"));
  await fresh.call("browser_navigate", { url: site.url() });
  assert.deepEqual([await sent(fresh), await fresh.evaluate("localStorage.main")], ["sid=s3cret-sid", "1"]);
  const widget = await fresh.evaluate(`new Promise((resolve) => {
    onmessage = ({ data }) => resolve(data);
    document.body.innerHTML = '<iframe src="${site.other("/inner")}"></iframe>';
  })`);
  assert.equal(widget, "known");
  await fresh.call("browser_navigate", { url: site.other() });
  assert.equal(await fresh.evaluate("localStorage.side"), "é😀");
});

Deno.test("a profile takes a state before it has a tab, and keeps it", async () => {
  await using page = await open(SITE);
  await page.call("profiles_create", { name: "P" });
  const path = write(page, {
    cookies: [{ name: "sid", value: "1", domain: "127.0.0.1" }],
    origins: [{ origin: page.site.url(), localStorage: [{ name: "k", value: "v" }] }],
  });
  let { sessionId: session_id } = await page.call("sessions_start", { profile_id: "P" });
  await page.call("browser_state", { action: "load", path, session_id });
  await page.call("sessions_close", { session_id });
  ({ sessionId: session_id } = await page.call("sessions_start", { profile_id: "P" }));
  await page.call("browser_navigate", { url: page.site.url(), session_id });
  const { value } = await page.call("browser_evaluate", { expression: "document.cookie + localStorage.k", session_id });
  await page.call("sessions_close", { session_id });
  assert.equal(value, "sid=1v");
  assert.deepEqual(await jar(page), []);
});

Deno.test("a connected browser is never cleared whole, and only visited sites are saved", async () => {
  await using chrome = await runningBrowser();
  await using page = await open(SITE, { flags: ["--connect", chrome.ws] });
  await page.call("browser_cookies", { action: "set", name: "bank", value: "1", domain: "bank.test" });
  await page.call("browser_navigate", { url: page.site.url("/login") });
  await page.evaluate("localStorage.k = 'v'");
  assert.equal((await page.fails("browser_cookies", { action: "clear" })).code, "BLOCKED_BY_POLICY");
  const saved = await page.call("browser_state", { action: "save", path: "state.json" });
  assert.deepEqual([saved.cookieCount, saved.originCount], [1, 1]);
  await page.call("browser_cookies", { action: "clear", domain: "127.0.0.1" });
  assert.deepEqual(await names(page), ["bank"]);
});

const NOW = 1_700_000_000;
const SEEDED = { seed: 20_417, numRuns: 300 };

Deno.test("a cookie reads the same in every format, unit and encoding", async () => {
  const cookie = fc.record({
    name: fc.stringMatching(/^[a-z][\w.-]{0,12}$/),
    value: fc.stringMatching(/^[\w=%"#/+é-]{0,30}$/),
    domain: fc.constantFrom("a.test", ".a.test", "www.b.test", "127.0.0.1", "[::1]"),
    path: fc.constantFrom("/", "/a b"),
    expires: fc.oneof(fc.constant(-1), fc.integer({ min: NOW + 1, max: 4e9 })),
    httpOnly: fc.boolean(),
    secure: fc.boolean(),
  }, { noNullPrototype: true });
  const unit = fc.constantFrom(
    (s) => s,
    (s) => s * 1000,
    (s) => `${s + 11_644_473_600}000000`,
    (s) => new Date(s * 1000).toISOString(),
    (s) => new Date(s * 1000).toUTCString(),
  );
  const encoding = fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  );
  await fc.assert(
    fc.property(cookie, unit, encoding, (c, spell, encode) => {
      const { expires, ...rest } = c;
      const [expiry, wide] = [expires === -1 ? 0 : spell(expires), c.domain.startsWith(".")];
      const extension = { ...rest, domain: c.domain.replace(/^\./, ""), hostOnly: !wide, expirationDate: expiry };
      const line = [(c.httpOnly ? "#HttpOnly_" : "") + c.domain, wide, c.path, c.secure, expiry, c.name, c.value];
      for (
        const text of [
          JSON.stringify([extension]),
          JSON.stringify({ cookies: [{ ...rest, expiry }] }),
          `${line.join("\t")}\n`,
        ]
      ) {
        assert.deepEqual(parseLogin(encode(text), NOW).cookies.map((it) => it.cookie), [c]);
      }
    }),
    SEEDED,
  );
});

Deno.test("whatever a field holds, the cookie is accounted for or refused without its value", async () => {
  const field = fc.constantFrom("name", "domain", "path", "expires", "secure", "sameSite", "partitionKey", "hostOnly");
  await fc.assert(
    fc.property(field, fc.jsonValue({ maxDepth: 2 }), (name, junk) => {
      try {
        const { cookies, expired } = parseCookies(
          [{ name: "a", value: "s3cret", domain: "a.test", [name]: junk }],
          NOW,
        );
        assert.equal(cookies.length + expired.length, 1);
      } catch (error) {
        assert.ok(error instanceof Failure, error);
        assert.match(error.message, /cookies\[0\]/);
        assert.doesNotMatch(error.text, /s3cret/);
      }
    }),
    SEEDED,
  );
});
