import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Server } from "../../support/http.ts";
import { serve } from "../../support/server.ts";

const LONG = "word ".repeat(20_000);
const PAGES = {
  "/":
    `<html lang=en><title>Home</title><meta property="og:title" content="Shared"><nav><a href="/other">Sign Up</a></nav>
    <form action=/sent><input name=username aria-label=Email placeholder="your@email.com"><input name=password type=password aria-label=Password>
    <label><input type=checkbox name=remember> Remember</label><input name=age type=number aria-label=Age>
    <select name=country id=country aria-label=Country><option>Norway<option>United States</select><button id=submit>Login</button></form>
    <a class=item href="/a">One<br>line more</a><a class=item href="/b">Two</a><p class=loading>Loading</p>
    <button id=ask onclick="document.title = confirm('Sure?')" onmouseenter="this.dataset.hovered = 1">Ask</button><input type=file>
    <div id=from draggable=true>From</div><div id=to ondragover="return false" ondrop="this.textContent = 'Dropped'">To</div>
    <p>${LONG}</p><script>console.log("hello"); setTimeout(() => document.querySelector(".loading").remove(), 600);
    onkeydown = (event) => window.pressed = [event.ctrlKey, event.key.toLowerCase()]</script>`,
  "/other": "<title>Other</title><h1>Other page</h1>",
  "/sent": "<title>Sent</title><p class=welcome>Welcome</p>",
};
const sent = (site) => site.requests.findLast((it) => it.includes("/sent?"));
const isPng = (base64) => Buffer.from(base64, "base64").toString("latin1", 1, 4) === "PNG";

async function executor() {
  const [site, server] = [await serve(PAGES), await Server.start()];
  const raw = (route, body, status) => server.json(route.replace(" ", " /api/v1/executor/"), body, status);
  async function data(route, body) {
    const reply = await raw(route, body);
    assert.ok(reply.success === true && reply.message && Date.parse(reply.timestamp), JSON.stringify(reply));
    return reply.data;
  }
  const value = async (script) => (await data("POST evaluate", { script })).result;
  assert.equal((await data("POST navigate", { url: site.url() })).url, site.url());
  return {
    site,
    server,
    raw,
    data,
    value,
    [Symbol.asyncDispose]: () => Promise.all([server, site].map((it) => it[Symbol.asyncDispose]())),
  };
}

Deno.test("BrowserWing: help, snapshots and reading", async () => {
  await using it = await executor();
  const { raw, data } = it;
  const { commands, total_commands } = await raw("GET help");
  assert.equal(commands.length, total_commands);
  assert.equal((await raw("GET help?command=extract")).command.parameters.selector.required, true);
  await raw("GET help?command=none", undefined, 404);
  const { snapshot, snapshot_text } = await raw("GET snapshot");
  assert.match(
    snapshot_text,
    /^Clickable Elements:\n {2}@e\d+ Sign Up \(role: link\)[^]*\n\nInput Elements:\n {2}@e\d+ Email \(role: textbox\) \[placeholder: your@email.com\]/,
  );
  assert.deepEqual([snapshot, (await raw("GET semantic-tree")).snapshot], [snapshot_text, snapshot_text]);
  assert.equal((await raw("GET clickable-elements")).elements[0].Label, "Sign Up");
  assert.equal((await raw("GET input-elements")).count, 4);

  await data("POST wait", { identifier: ".loading", state: "hidden", timeout: 10 });
  assert.equal(await it.value("return document.querySelector('.loading')"), null);
  const extract = async (body) => (await data("POST extract", { selector: ".item", ...body })).result;
  assert.deepEqual(await extract({ fields: ["text", "href", "src"], multiple: true }), [{
    text: "One\nline more",
    href: "/a",
  }, { text: "Two", href: "/b" }]);
  assert.deepEqual(await extract({ type: "property", attr: "href" }), { href: it.site.url("/a") });
  assert.match((await extract({ type: "html" })).html, /^<a class="item"/);
  assert.equal((await data("POST get-text", { identifier: "#submit" })).text, "Login");
  assert.ok(
    (await data("GET page-text")).text.includes(LONG.trim()) && (await data("GET page-content")).html.includes(LONG),
  );
  const info = await data("GET page-info");
  assert.deepEqual([info.title, info.metadata.ogTitle, info.elementCounts.forms, info.language.language], [
    "Home",
    "Shared",
    1,
    "en",
  ]);
  for (const full_page of [false, true]) assert.ok(isPng((await data("POST screenshot", { full_page })).data));
  assert.deepEqual((await data("GET console-messages")).messages[0].args, ["hello"]);
  assert.equal((await data("GET network-requests")).requests[0].url, it.site.url());
  assert.equal((await raw("POST click", {}, 400)).error, "error.invalidRequest");
  const failure = await raw("POST click", { identifier: "Nothing here", timeout: 0.2 }, 500);
  assert.deepEqual([failure.error, /Nothing here/.test(failure.detail)], ["error.operationFailed", true]);
});

Deno.test("BrowserWing: acting", async () => {
  await using it = await executor();
  const { raw, data, value, site } = it;
  const email = /(@e\d+) Email/.exec((await raw("GET snapshot")).snapshot)[1];
  await data("POST type", { identifier: email, text: "user" });
  assert.match((await data("POST type", { identifier: "your@email", text: "@x" })).semantic_tree, /\[value: user@x\]/);
  assert.equal((await data("POST get-value", { identifier: "Email" })).value, "user@x");
  await data("POST select", { identifier: "#country", value: "United States" });
  await data("POST press-key", { key: "Ctrl+S" });
  await data("POST hover", { identifier: "Ask" });
  await data("POST drag", { from_identifier: "#from", to_identifier: "#to" });
  writeFileSync(join(it.server.sandbox.cwd, "a.txt"), "a");
  await data("POST file-upload", { identifier: "input[type=file]", file_paths: ["a.txt"] });
  await data("POST handle-dialog", { accept: false });
  await data("POST click", { identifier: "//button[@id='ask']" });
  await data("POST resize", { width: 700, height: 500 });
  await data("POST scroll-to-bottom");
  assert.deepEqual(
    await value(
      "() => [pressed, ask.dataset.hovered, to.textContent, document.querySelector('[type=file]').files.length, document.title, innerWidth, scrollY > 0]",
    ),
    [[true, "s"], "1", "Dropped", 1, "false", 700, true],
  );
  await data("POST type", { identifier: email, text: "bo", clear: true });
  await data("POST press-key", { key: "enter" });
  await data("POST wait", { identifier: ".welcome", state: "visible", timeout: 10 });
  assert.match(sent(site), /username=bo&.*country=United\+States/);
  for (const [route, title] of [["go-back", "Home"], ["go-forward", "Sent"], ["reload", "Sent"]]) {
    await data(`POST ${route}`);
    assert.equal(await value("document.title"), title);
  }

  const step = (type, params) => ({ type, params, stop_on_error: true });
  const operations = [
    step("navigate", { url: site.url() }),
    step("type", { identifier: "[name=username]", text: "x" }),
    step("type", { identifier: "[name=username]", text: "John" }),
    step("select", { identifier: "#country", value: "Norway" }),
    step("click", { identifier: "Login" }),
    step("none"),
    step("reload"),
  ];
  const batch = await raw("POST batch", { operations });
  assert.deepEqual([batch.success, batch.failed, batch.operations.length, /username=John&/.test(sent(site))], [
    5,
    1,
    6,
    true,
  ]);
});

Deno.test("BrowserWing: tabs and forms, by route and by its MCP address", async () => {
  await using it = await executor();
  const { data, site, server } = it;
  const mcp = async (name, args) => {
    const { result } = await server.json("POST /api/v1/mcp/message", {
      method: "tools/call",
      params: { name, arguments: args },
    });
    assert.ok(!result.isError, result.content[0].text);
    return result.content[0].text;
  };
  assert.deepEqual(await data("POST tabs", { action: "new", url: site.url("/other") }), {
    index: 1,
    url: site.url("/other"),
    title: "Other",
  });
  await mcp("browser_tabs", { action: "new", url: site.url("/other") });
  await mcp("browser_tabs", { action: "switch", index: 1 });
  assert.match(await mcp("browser_tabs", { action: "list" }), /^\[1\] Other - \S+ \(active\)$/m);
  await mcp("browser_tabs", { action: "close", index: 2 });
  assert.equal((await data("POST tabs", { action: "close", index: 1 })).title, "Other");
  await data("POST tabs", { action: "switch", index: 0 });
  assert.deepEqual(await data("POST tabs", { action: "list" }), {
    tabs: [{ index: 0, title: "Home", url: site.url(), active: true, type: "page" }],
    count: 1,
  });

  const form = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));
  await mcp("browser_fill_form", { fields: form({ age: 25, country: "United States" }), submit: false });
  const login = {
    fields: form({ username: "john", password: "secret123", remember: true }),
    submit: true,
    timeout: 10,
  };
  assert.deepEqual(await data("POST fill-form", login), {
    filled_count: 3,
    total_fields: 3,
    errors: [],
    submitted: true,
  });
  assert.equal(sent(site), "GET /sent?username=john&password=secret123&remember=on&age=25&country=United+States");
  await mcp("browser_navigate", { url: site.url() });
  await mcp("browser_fill_form", login);
  assert.match(sent(site), /remember=on&age=&/);
  const { result: { tools } } = await server.json("POST /api/v1/mcp/message", {
    jsonrpc: "2.0",
    id: 1,
    method: "tools/list",
  });
  assert.ok(
    ["browser_wait_for", "browser_scroll", "browser_take_screenshot"].every((name) =>
      tools.some((tool) => tool.name === name)
    ),
  );
  await data("POST close-page");
  assert.equal((await data("POST tabs", { action: "list" })).count, 0);
});

Deno.test("ai-browser: a session from its creation to its end", async () => {
  await using site = await serve(PAGES);
  await using server = await Server.start();
  const { sessionId, status } = await server.json("POST /v1/sessions", {
    options: { headless: true, viewport: { width: 900, height: 600 }, timeout: 600 },
  });
  assert.deepEqual([/^sess_/.test(sessionId), status], [true, "created"]);
  const on = (route, body, status) => server.json(route.replace(" ", ` /v1/sessions/${sessionId}`), body, status);
  const { tabId, page } = await on("POST /navigate", { url: site.url() });
  assert.deepEqual(page, { url: site.url(), title: "Home" });
  const { elements, regions, intents, page: { type } } = await on("GET /semantic");
  assert.deepEqual([type, intents[0].name, regions[0].name], ["form", "submit_form", "navigation"]);
  const id = (label) => elements.find((it) => it.label === label).id;
  assert.match(id("Sign Up"), /^link_Sign_Up_\d+$/);
  const content = await on("GET /content");
  assert.deepEqual([content.tabId, content.links[0], typeof content.sections[0].attention], [tabId, {
    text: "Sign Up",
    url: site.url("/other"),
  }, "number"]);
  const [head, image] = (await on("GET /screenshot")).image.split(",");
  assert.deepEqual([head, Buffer.from(image, "base64").readUInt32BE(16)], ["data:image/png;base64", 900]);

  const act = (action, label, value) => on("POST /action", { action, elementId: label && id(label), value });
  await act("type", "Email", "bo");
  await act("select", "Country", "United States");
  await act("hover", "Ask");
  await act("scroll");
  assert.equal((await act("click", "Ask")).page.title, "true");
  assert.equal((await act("click", "Login")).page.title, "Sent");
  assert.match(sent(site), /username=bo&.*United/);
  assert.equal(
    (await on("POST /action", { action: "click", elementId: id("Login") }, 400)).error.code,
    "ACTION_FAILED",
  );
  assert.deepEqual([(await act("back")).page.title, (await act("forward")).page.title], ["Home", "Sent"]);

  const second = await on("POST /tabs", { url: site.url("/other") });
  assert.deepEqual((await on("GET /tabs")).tabs.map((tab) => [tab.id, tab.title, tab.isActive]), [[
    tabId,
    "Sent",
    false,
  ], [second.tabId, "Other", true]]);
  await on("POST /navigate", { url: site.url(), tabId: "tab_0" }, 404);
  const details = await on("GET ");
  assert.deepEqual([details.activeTabId, details.expiresAt - details.lastActivityAt], [second.tabId, 600_000]);
  assert.deepEqual(await on("DELETE "), { success: true });
  assert.equal((await on("GET ", undefined, 404)).error.code, "SESSION_NOT_FOUND");
});

for (const flags of [[], ["--sandbox"]]) {
  Deno.test(`agentkernel: named sandboxes and pages ${flags}`, async () => {
    await using site = await serve(PAGES);
    await using server = await Server.start(["--trust", "local", ...flags]);
    const on = (route, body, status) => server.json(route.replace(" ", " /sandboxes/my-browser/browser"), body, status);
    assert.deepEqual((await Promise.all([on("POST /start"), on("POST /start")])).map(({ success }) => success), [
      true,
      true,
    ]);
    assert.deepEqual((await server.call("sessions_list")).sessions.map(({ sandbox }) => sandbox !== undefined), [
      flags.length > 0,
    ]);
    const { snapshot, title, refs } = await on("POST /pages/default/goto", { url: site.url() });
    const ref = (name) => new RegExp(`"${name}".*\\[ref=(e\\d+)`).exec(snapshot)[1];
    assert.deepEqual([title, refs.includes(ref("Login"))], ["Home", true]);
    assert.deepEqual(await on("POST /pages", { name: "docs" }), { page: "docs", pages: ["default", "docs"] });
    assert.match(
      (await on("POST /pages/default/fill", { ref: ref("Email"), value: "query" })).snapshot,
      /value="query"/,
    );
    const content = await on("GET /pages/default/content");
    assert.deepEqual([content.text.includes(LONG.trim()), content.links[0]], [true, {
      text: "Sign Up",
      href: site.url("/other"),
    }]);
    assert.ok(isPng((await on("POST /pages/default/screenshot")).screenshot));
    assert.equal((await on("POST /pages/default/click", { selector: "#submit" })).title, "Sent");
    assert.match(sent(site), /username=query/);
    assert.match((await on("POST /pages/default/click", { ref: "e9999" })).error, /e9999/);
    assert.equal((await on("GET /pages/default/snapshot")).url, site.url(sent(site).slice(4)));
    assert.deepEqual(await on("POST /pages/docs/evaluate", { expression: "location.href" }), { result: "about:blank" });
    assert.deepEqual([await on("DELETE /pages/docs"), await on("GET /pages")], [{ closed: "docs" }, {
      pages: ["default"],
    }]);
    assert.equal((await on("GET /pages/docs/snapshot", undefined, 404)).success, false);
    const clicked = (await on("GET /events")).find(({ type }) => type === "page.clicked");
    assert.deepEqual([clicked.page, await on(`GET /events?offset=${clicked.seq - 1}&limit=1`)], ["default", [clicked]]);
    await server.json("POST /sandboxes/a--b/browser/start", {}, 400);
    await server.json("DELETE /sandboxes/my-browser");
    assert.deepEqual((await server.call("sessions_list")).sessions, []);
  });
}
