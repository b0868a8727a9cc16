import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LIMITS } from "../../src/base/limits.ts";
import { catalog, Failure } from "../../src/mod.ts";
import { parseArguments } from "../../src/dispatch/arguments.ts";
import { open } from "../support/page.ts";
import { until } from "../support/stdio.ts";

const COUNTER = `<title>Home</title><button onclick="out.textContent = 'Count ' + ++window.count">Add</button>
  <p id="out"></p><script>window.count = 0</script>`;
const BUTTON = { selector: "button" };
const parse = (name: string, args: unknown) => parseArguments(catalog.get(name), args);

Deno.test("arguments are coerced where one reading is possible, and unknown ones list the valid", () => {
  assert.deepEqual(parse("browser_click", { ref: "e1", count: "2", modifiers: '["Alt"]', humanize: "true", x: null }), {
    ref: "e1",
    count: 2,
    modifiers: ["Alt"],
    humanize: true,
  });
  assert.deepEqual(parse("browser_click", { wait: '{"text": 5}' }), { wait: { text: "5" } });
  assert.throws(() => parse("browser_click", { selecter: "a" }), { message: /"selecter"/, hint: /selector/ });
  assert.throws(() => parse("browser_click", { wait: { txet: "a" } }), { message: /wait.txet/, hint: /text/ });
  assert.throws(() => parse("browser_click", { count: 1.5 }), { message: /count must be a whole number/ });
});

Deno.test("any JSON is either parsed or refused as a parameter error", async () => {
  for (const tool of catalog.values()) {
    const key = fc.constantFrom(...Object.keys(tool.input.entries), "__proto__", "constructor");
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.json({ maxDepth: 2 }));
    const property = fc.property(fc.oneof(value, fc.dictionary(key, value, { maxKeys: 3 })), (args) => {
      try {
        assert.equal(typeof parseArguments(tool, args), "object");
      } catch (error) {
        assert.ok(error instanceof Failure && error.code === "INVALID_PARAMETER" && error.message.length < 400, error);
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 100 });
  }
});

Deno.test("a request_id acts once, unless nothing was done", async () => {
  await using page = await open(COUNTER);
  const args = { ...BUTTON, request_id: "a" };
  const [first, second] = await Promise.all([page.call("browser_click", args), page.call("browser_click", args)]);
  assert.deepEqual(second, first);
  assert.equal((await page.fails("browser_click", { ...args, count: 2 })).code, "INVALID_PARAMETER");
  assert.equal((await page.call("requests_status", { request_id: "a" })).status, "succeeded");

  const late = { ...BUTTON, request_id: "b", wait: { text: "Never" }, timeout_ms: 1000 };
  assert.equal((await page.fails("browser_click", late)).outcome, "done");
  assert.equal((await page.fails("browser_click", late)).outcome, "done");
  assert.equal(await page.evaluate("count"), 2);

  const missing = { selector: "#new", request_id: "c" };
  assert.equal((await page.fails("browser_click", { ...missing, timeout_ms: 1500 })).outcome, "not_done");
  await page.evaluate(`document.querySelector("button").id = "new"`);
  assert.match((await page.call("browser_click", missing)).text, /Count 3/);
});

Deno.test("pipelined calls keep their order through dialogs, popups and switches", async () => {
  await using page = await open({
    "/": `<button onclick="document.title = confirm('Sure?')">Ask</button><a href="/next" target="_blank">Open</a>`,
    "/next": "<title>Next</title>",
  });
  const title = () => page.evaluate("document.title");
  const replies = await Promise.all([
    page.call("browser_click", BUTTON),
    page.call("browser_dialog", { action: "accept" }),
    title(),
    page.call("browser_click", { selector: "a" }),
    page.call("browser_tabs", { action: "switch", index: 1 }),
    title(),
    page.call("browser_tabs", { action: "switch", index: 0 }),
    title(),
  ]);
  assert.deepEqual(replies.filter((reply) => typeof reply === "string"), ["true", "Next", "true"]);
});

Deno.test("a slow tab delays no other, and a cancelled call frees its own", async () => {
  await using page = await open(COUNTER);
  await page.call("browser_navigate", { url: page.site.url(), tab: "other" });
  const order: string[] = [];
  const [wait, click] = [page.call("browser_wait", { text: "Never" }), page.call("browser_click", BUTTON)];
  const calls = [
    wait.catch(({ code }) => order.push(code)),
    click.catch(({ outcome }) => order.push(outcome)),
    page.evaluate("count").then((count) => order.push(`count ${count}`)),
  ];
  await page.call("browser_click", { ...BUTTON, tab: "other" });
  assert.deepEqual(order, []);
  // The click first, or it might take the turn that the wait gives up.
  page.cancel(click, wait);
  await Promise.all(calls);
  assert.deepEqual(order.toSorted(), ["CANCELED", "count 0", "not_done"]);
});

Deno.test("a cancelled navigation does not block the tab", async () => {
  await using page = await open({ "/": COUNTER, "/never": () => {} });
  const going = page.call("browser_navigate", { url: page.site.url("/never") });
  await until("the request", () => page.site.requests.includes("GET /never"));
  page.cancel(going);
  await assert.rejects(going, { code: "CANCELED" });
  assert.equal((await page.call("browser_snapshot", { timeout_ms: 3000 })).title, "Home");
});

Deno.test("tabs are opened, listed, switched and closed, up to the limit", async () => {
  await using page = await open({ "/": COUNTER, "/next": "<title>Next</title><h1>Next</h1>" });
  const tabs = (args: object) => page.call("browser_tabs", args);
  const opened = await tabs({ action: "new", name: "docs", url: page.site.url("/next") });
  assert.match(opened.text, /^0: "Home".*\n1: "Next".*\[active\][^]*heading "Next"/);
  assert.equal((await page.fails("browser_tabs", { action: "new", name: "docs" })).code, "INVALID_PARAMETER");
  assert.equal((await page.fails("browser_tabs", { action: "switch", index: 5 })).code, "TAB_NOT_FOUND");
  assert.match((await tabs({ action: "switch", index: 0 })).text, /button "Add"/);
  assert.deepEqual((await tabs({ action: "close", tab: "docs" })).tabs.map(({ active }) => active), [true]);
  for (let count = 1; count < LIMITS.tabsPerSession; count++) await tabs({ action: "new" });
  assert.equal((await page.fails("browser_tabs", { action: "new" })).code, "LIMIT_EXCEEDED");
});

Deno.test("a batch gives a result for each step and one diff, and says where it stopped", async () => {
  await using page = await open(COUNTER);
  const click = { tool: "browser_click", args: BUTTON };
  const miss = { tool: "browser_click", args: { selector: "#no", timeout_ms: 1500 } };
  const reply = await page.call("browser_batch", { steps: [click, click] });
  assert.deepEqual([reply.succeeded, reply.diff.added], [2, ["- text: Count 2"]]);
  const wrong = await page.fails("browser_batch", { steps: [click, { tool: "browser_click", args: { no: 1 } }] });
  assert.deepEqual([wrong.code, wrong.outcome], ["INVALID_PARAMETER", "not_done"]);
  const stopped = await page.fails("browser_batch", { steps: [click, miss, click] });
  assert.deepEqual([stopped.code, stopped.outcome, stopped.details.step], ["ELEMENT_NOT_FOUND", "done", 2]);
  const onward = await page.call("browser_batch", { steps: [miss, click], stop_on_error: false });
  assert.deepEqual(onward.results.map(({ ok }) => ok), [false, true]);
  const script = { tool: "browser_evaluate", args: { expression: "++count" } };
  assert.equal((await page.fails("browser_batch", { steps: [script, miss] })).outcome, "done");
  assert.equal(await page.evaluate("count"), 5);
});

Deno.test("a step's stop_on_error overrides the batch's", async () => {
  await using page = await open(COUNTER);
  const click = { tool: "browser_click", args: BUTTON };
  const miss = { tool: "browser_click", args: { selector: "#no", timeout_ms: 1500 } };
  await page.call("browser_batch", { steps: [{ ...miss, stop_on_error: false }, click] });
  await page.fails("browser_batch", { steps: [{ ...miss, stop_on_error: true }, click], stop_on_error: false });
  assert.equal(await page.evaluate("count"), 1);
});

Deno.test("the configured detail holds for calls that give none", async () => {
  await using page = await open(`<p>Some prose</p><a href="/next">Next</a>`, { flags: ["--detail", "brief"] });
  assert.match(page.first.text, /link "Next"/);
  assert.doesNotMatch(page.first.text, /Some prose/);
  assert.match((await page.call("browser_navigate", { url: page.site.url(), detail: "normal" })).text, /Some prose/);
});

Deno.test("a batch carries on across a dialog and a navigation", async () => {
  await using page = await open({
    "/": `<a href="/next" onclick="return confirm('Go?')">Go</a>`,
    "/next": COUNTER,
  });
  const steps = [
    { tool: "browser_click", args: { selector: "a" } },
    { tool: "browser_dialog", args: { action: "accept" } },
    { tool: "browser_click", args: BUTTON },
  ];
  assert.match((await page.call("browser_batch", { steps })).text, /button "Add"[^]*Count 1/);
});

Deno.test("every kind of wait ends when its condition holds, and names it when it does not", async () => {
  await using page = await open(`<p id="a">Loading</p><p id="b" hidden>Shown</p><button disabled>Go</button>`);
  const cases = [
    [{ selector: "#b" }, "b.hidden = false"],
    [{ selector: "#b", state: "hidden" }, "b.hidden = true"],
    [{ selector: "button", state: "enabled" }, "document.querySelector('button').disabled = false"],
    [{ selector: "#b", state: "detached" }, "b.remove()"],
    [{ selector: "hr", state: "attached" }, "a.after(document.createElement('hr'))"],
    [{ text: "Ready" }, "a.after('Ready')"],
    [{ text: "Loading", state: "hidden" }, "a.remove()"],
    [{ url: "**/done" }, "history.pushState({}, '', '/done')"],
    [{ expression: "app.ready" }, "window.app = { ready: true }"],
  ] as const;
  for (const [args, change] of cases) {
    const failure = await page.fails("browser_wait", { ...args, timeout_ms: 1500 });
    assert.deepEqual([failure.code, failure.outcome], ["TIMEOUT", "not_done"]);
    await page.evaluate(`void setTimeout(() => { ${change} }, 30)`);
    assert.match((await page.call("browser_wait", { ...args, timeout_ms: 5000 })).text, /^waited for/);
  }
  assert.match((await page.fails("browser_wait", { text: "Never", timeout_ms: 1500 })).message, /the text "Never"/);
  for (const args of [{ load: "load" }, { load: "stable" }, { ms: 5 }]) {
    assert.equal((await page.call("browser_wait", args)).settled, true);
  }
  assert.equal((await page.fails("browser_wait", {})).code, "INVALID_PARAMETER");
});

Deno.test("an action's wait outlasts settling", async () => {
  await using page = await open(`<button onclick="window.asked = true">Go</button>
    <script>let ticks = 0; setInterval(() => window.asked && ++ticks === 5 && document.body.append("Ready"), 60)</script>`);
  assert.match((await page.call("browser_click", { ...BUTTON, wait: { text: "Ready" } })).text, /Ready/);
});

Deno.test("a brief view keeps the controls, and a full one adds addresses", async () => {
  await using page = await open(`<p>Some prose</p><a href="/terms">Terms</a>`);
  const shows = async (detail: string): Promise<boolean[]> => {
    const { text } = await page.call("browser_navigate", { action: "reload", detail });
    return ['link "Terms"', "Some prose", "/terms"].map((part) => text.includes(part));
  };
  assert.deepEqual(await shows("brief"), [true, false, false]);
  assert.deepEqual(await shows("normal"), [true, true, false]);
  assert.deepEqual(await shows("full"), [true, true, true]);
});

Deno.test("detail and max_chars bound every kind of reply", async () => {
  const links = (word: string): string =>
    Array.from({ length: 500 }, (_, index) => `<p><a href=#>${word} number ${index}</a></p>`).join("");
  await using page = await open(`<title>${"Long ".repeat(100)}</title>
    <button onclick="out.innerHTML = '${links("Added")}'">Add</button><div id="out"></div>${links("Link")}`);
  const sizes = [];
  for (const detail of ["brief", "normal", "full"]) {
    sizes.push((await page.call("browser_snapshot", { detail })).text.length);
  }
  assert.ok(sizes[0] <= 2000 && sizes[0] < sizes[1] && sizes[1] < sizes[2], String(sizes));
  const calls = {
    browser_navigate: { action: "reload" },
    browser_click: BUTTON,
    browser_read: {},
    browser_query: { selector: "a" },
    browser_tabs: { action: "switch", index: 0 },
    browser_batch: { steps: Array(4).fill({ tool: "browser_read" }) },
  };
  for (const [name, args] of Object.entries(calls)) {
    const reply = await page.call(name, { ...args, max_chars: 400 });
    assert.ok(reply.text.length <= 400, `${name}: ${reply.text}`);
    assert.match(reply.text, new RegExp(`cursor=${reply.nextCursor}$`), name);
    assert.notEqual((await page.call("browser_snapshot", { cursor: reply.nextCursor })).text, "");
  }
  const steps = [...Array(8).fill({ tool: "browser_read" }), { tool: "browser_dialog", args: { action: "accept" } }];
  const failure = await page.fails("browser_batch", { steps, max_chars: 400 });
  assert.ok(failure.message.length <= 400, failure.message);
  assert.match(failure.message, /no dialog is open/);
});
