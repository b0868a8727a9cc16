import assert from "node:assert/strict";
import { templateOf } from "../../../src/extras/automation/templates/index.ts";
import { resolveConfig } from "../../../src/mod.ts";
import { open } from "../../support/page.ts";
import { serveShop } from "../../support/shop.ts";
import { Axle } from "../../support/stdio.ts";

const runOn = (page) => (template_id, inputs, more) => page.call("templates_run", { template_id, inputs, ...more });
const html = (render) => (request, response) =>
  response.setHeader("content-type", "text/html").end(render(new URL(request.url, "http://a").searchParams));
const words = (content) => content.sections.map(({ text }) => text).join(" ");

Deno.test("every template's example is valid, and bad inputs are refused before anything starts", async () => {
  await using page = await open("Hello");
  const { templates } = await page.call("templates_list");
  assert.equal(templates.length, 7);
  for (const { templateId, exampleInputs } of templates) {
    assert.ok(templateOf(templateId).plan(exampleInputs, resolveConfig()).totalSteps > 0);
    assert.match((await page.fails("templates_run", { template_id: templateId, inputs: {} })).message, /is required/);
  }
  const url = page.site.url("/never");
  for (
    const [template_id, inputs, message] of [
      ["nothing", {}, /Cannot find the template/],
      ["batch_extract_pages", { urls: [url, "not an address"] }, /not an address/],
      ["batch_extract_pages", { urls: Array(1001).fill(url) }, /urls must have a length <=1000/],
      ["batch_extract_pages", { urls: [url], extract: { maxElement: 1 } }, /unknown argument "extract.maxElement"/],
      [
        "search_extract",
        { start_url: url, query: "a", search_field: { mode: "selector", query: "b" } },
        /searchField must have/,
      ],
    ]
  ) assert.match((await page.fails("templates_run", { template_id, inputs })).message, message);
  assert.deepEqual([(await page.call("runs_list")).total, page.site.requests.includes("GET /never")], [0, false]);
});

Deno.test("batch_extract_pages keeps the order, and pages that fail do not fail the others", async () => {
  await using page = await open({
    "/": "Hello",
    "/slow": {
      body: `<title>Slow</title><meta name=description content=Late><h1>First</h1><p>Words</p><a href="/x">On</a>`,
      delayMs: 300,
    },
    "/asks": "<title>Asks</title><script>alert(1)</script><p>After the alert",
    "/drop": (request) => request.socket.destroy(),
    "/file.zip": new Uint8Array(9).toString(),
  });
  const urls = ["/slow", "/missing", "/drop", "/file.zip", "/asks"].map((path) => page.site.url(path));
  const { status, result: { summary, items } } = await runOn(page)("batch_extract_pages", { urls });
  assert.deepEqual([status, summary], ["partial_success", { total: 5, succeeded: 2, failed: 3 }]);
  assert.deepEqual(items.map(({ url, success }) => [url, success]), urls.map((url, index) => [url, index % 4 === 0]));
  const [{ title, content, pageInfo }] = items;
  assert.deepEqual([title, words(content), content.metadata.description], ["Slow", "First Words On", "Late"]);
  assert.deepEqual([pageInfo.elements.at(-1).name, content.links], ["On", [{ text: "On", url: page.site.url("/x") }]]);
  assert.match(items[1].error, /HTTP 404/);
  assert.equal(words(items[4].content), "After the alert");
  assert.equal((await runOn(page)("batch_extract_pages", { urls: [urls[1]] })).status, "failed");
  assert.equal((await page.call("sessions_list")).sessions.length, 1);
});

Deno.test("multi_tab_compare names only what differs", async () => {
  const plan = (price, extra = "") => `<title>Plans</title><h1>Plans</h1><p>It costs ${price}</p><input>${extra}`;
  await using page = await open({ "/": plan(5), "/new": plan(7, "<input><input>") });
  const urls = ["/", "/new", "/gone"].map((path) => page.site.url(path));
  const { status, result } = await runOn(page)("multi_tab_compare", { urls });
  assert.equal(status, "partial_success");
  assert.deepEqual(result.diffs.map(({ field, delta, changedPositions }) => [field, delta ?? changedPositions]), [[
    "elementCount",
    2,
  ], ["topSections", [2]]]);
  assert.deepEqual(result.snapshots.map(({ success }) => success), [true, true, false]);
  const compare = { fields: ["title", "elementCount"], numericTolerance: 2 };
  assert.deepEqual((await runOn(page)("multi_tab_compare", { urls, compare })).result.diffs, []);
});

Deno.test("login_keep_session hands over a session that is logged in, and only that", async () => {
  await using shop = await serveShop();
  await using page = await open("Hello");
  const fields = { mode: "semantic", usernameQuery: "user name", passwordQuery: "password", submitQuery: "sign in" };
  const inputs = (password, more) => ({
    startUrl: shop.url("/login"),
    credentials: { username: "bo", password },
    fields,
    ...more,
  });
  const successIndicator = { type: "urlContains", value: "/shop", timeoutMs: 500 };
  const { result, text } = await runOn(page)("login_keep_session", inputs("secret of bo", { successIndicator }));
  assert.equal(result.loginState, "authenticated", text);
  assert.match((await page.call("browser_snapshot", { session_id: result.sessionId })).text, /Welcome, bo/);
  for (const more of [{}, { successIndicator }]) {
    const failed = await runOn(page)("login_keep_session", inputs("a wrong one", more));
    assert.deepEqual([failed.status, failed.error.code, failed.result.sessionId], ["failed", "STEP_FAILED", undefined]);
  }
  await using remote = new Axle(["stdio", "--trust", "remote"]);
  const { error } = await remote.request("templates_run", { template_id: "login_keep_session" });
  assert.equal(error.data.code, "TRUST_LEVEL_NOT_ALLOWED");
});

Deno.test("search_extract searches, opens the first result and reads it", async () => {
  await using page = await open({
    "/":
      `<h1>Search</h1><form action=/find><input name=q type=search aria-label="Search the shop"><button>Go</button></form>`,
    "/find": html((query) =>
      query.get("q") === "kettle"
        ? `<a class=hit href=/one target=_blank>Kettle</a> <a class=hit href=/two>Other</a>`
        : "None"
    ),
    "/one": "<title>Kettle</title><p>It boils",
  }, { flags: ["--timeout-ms", "2000"] });
  const inputs = {
    startUrl: page.site.url(),
    query: "kettle",
    searchField: { mode: "semantic", query: "search" },
    openResult: { selector: ".hit" },
  };
  const { result, text } = await runOn(page)("search_extract", inputs);
  assert.deepEqual([result.finalPage?.title, result.resultOpened], ["Kettle", true], text);
  assert.equal(words(result.content), "It boils");
  const waitForResults = { type: "selector", value: ".hit", timeoutMs: 300 };
  const failed = await runOn(page)("search_extract", {
    ...inputs,
    query: "moon",
    waitForResults,
    submit: { query: "go" },
  });
  assert.deepEqual([failed.status, failed.error.code, failed.result.success], ["failed", "TIMEOUT", false]);
});

Deno.test("paginated_extract stops at the end, at a repeat, at maxPages, and keeps its pages when one fails", async () => {
  const pager = (next) =>
    html((query) => {
      const number = Number(query.get("n") ?? 1);
      return `${next(number)}<p>Page ${Math.min(number, 3)}</p>${next(number)}`;
    });
  await using page = await open({
    "/": pager((number) => number < 3 ? `<a class=next href="?n=${number + 1}">Next</a>` : ""),
    "/endless": pager((number) => `<a class=next href="?n=${number + 1}">Next</a>`),
    "/broken": pager(() => `<a class=next href="/gone">Next</a>`),
    "/script":
      `<p id=p>Page 1</p><button class=next onclick="p.textContent = 'Page 2'; this.disabled = true">Next</button>`,
  });
  for (
    const [path, maxPages, next, pages, ending] of [
      ["/", 9, { query: "next" }, 3, "next_unavailable"],
      ["/", 2, { selector: ".next" }, 2, "max_pages"],
      ["/endless", 9, { selector: ".next" }, 3, "repeated_page"],
      ["/script", 9, { selector: ".next" }, 2, "next_unavailable"],
      ["/broken", 9, { selector: ".next" }, 1, "NAVIGATION_FAILED"],
    ]
  ) {
    const { result, error, text } = await runOn(page)("paginated_extract", {
      startUrl: page.site.url(path),
      pagination: { next, maxPages },
    });
    assert.deepEqual([result.summary.extractedPages, result.stoppedReason ?? error.code], [pages, ending], text);
    result.pages.forEach(({ content }, index) => assert.match(words(content), new RegExp(`Page ${index + 1}`)));
  }
});

Deno.test("submit_and_verify submits once, and claims no success that it did not see", async () => {
  await using page = await open({
    "/":
      `<form action=/sent><label>Email <input name=email type=email></label><label>Topic <select name=topic><option>Sales<option>Help</select></label>
      <label><input type=checkbox name=copy> Send a copy</label><button>Send</button></form>`,
    "/sent": html((query) => query.get("topic") === "Help" ? "Thank you" : "Closed"),
  });
  const submit = (email, topic, successIndicator) =>
    runOn(page)("submit_and_verify", {
      startUrl: page.site.url(),
      fields: [{ name: "email", value: email, locator: { query: "email" } }, { name: "topic", value: topic }, {
        name: "copy",
        value: true,
      }],
      successIndicator,
    });
  const thanks = { type: "textIncludes", value: "Thank you", timeoutMs: 400 };
  const { result, text } = await submit("a@b.example", "Help", thanks);
  assert.deepEqual([result.indicatorMatched, result.submittedFields], [true, ["email", "topic", "copy"]], text);
  const closed = await submit("a@b.example", "Sales", thanks);
  assert.deepEqual([closed.status, words(closed.result.content)], ["failed", "Closed"]);
  assert.equal((await submit("not an email", "Help")).status, "failed");
  assert.deepEqual(
    page.site.requests.filter((it) => it.includes("/sent")),
    ["Help", "Sales"].map((topic) => `GET /sent?email=a%40b.example&topic=${topic}&copy=on`),
  );
});
