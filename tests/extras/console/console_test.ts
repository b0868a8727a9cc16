import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { bunPath, ROOT } from "../../../scripts/paths.ts";
import { eventsOf, KEY, Server } from "../../support/http.ts";
import { openConsole, startWith } from "../../support/console.ts";
import { calling, serveModel } from "../../support/model.ts";
import { serve } from "../../support/server.ts";
import { serveShop } from "../../support/shop.ts";
import { Sandbox, until } from "../../support/stdio.ts";

const HOSTILE = `<img src=x onerror="window.hacked=1"><b id=injected>bold</b>`;
const ESCAPED = HOSTILE.replaceAll("<", "&lt;");

Deno.test("the document has a strict policy, is the same without a key, and asks for one", async () => {
  await using server = await Server.start([]);
  const [known, unknown] = [await server.fetch("GET /"), await fetch(`${server.url}/console/runs/any`)];
  assert.deepEqual([known.status, unknown.status], [200, 401]);
  assert.equal(await known.text(), await unknown.text());
  assert.match(unknown.headers.get("content-security-policy"), /^default-src 'none'; script-src 'sha256-[^ ]+';/);

  await using person = await openConsole(server, "/console/runs", "");
  await person.fill("API key", "wrong");
  await person.click("Sign in");
  await person.sees("does not accept that key");
  await person.shot("key");
  await person.fill("API key", KEY);
  await person.call("press", { key: "Enter" });
  await person.sees("No runs yet");

  await using site = await serve({ "/": "<h1>Private</h1>" });
  await person.click("Inspect", "link");
  await person.fill("Address", site.url());
  await person.click("Inspect");
  await person.has(".problem span");
  await person.sees("--trust local");
  await person.shot("refused");
  assert.deepEqual(site.requests, []);
  assert.deepEqual((await server.call("sessions_list")).sessions, []);
  await person.call("navigate", { action: "back" });
  await person.sees("No runs yet");
  await person.checkClean();
  await person.click("Sign out");
  assert.equal(await person.evaluate("sessionStorage.length + localStorage.length"), 0);
});

for (
  const [runtime, ...command] of [["Deno", process.execPath, "run", "-A", "--node-modules-dir=manual"], [
    "Bun",
    bunPath(),
  ]]
) {
  Deno.test(`the console works from source under ${runtime}`, async () => {
    await using server = await Server.start([], { command: [...command, join(ROOT, "src/main.ts")] });
    await using person = await openConsole(server, "/");
    await person.sees("No session is open");
    await person.click("Tasks", "link");
    await person.sees("From a template");
    await person.checkClean();
  });
}

Deno.test("Inspect highlights a ref in both views, keeps page text as text, and closes its session", async () => {
  await using site = await serve({
    "/": `<title>${ESCAPED}</title><h1>${ESCAPED}</h1><a href="/x">Help</a>
      <button style="position:absolute;left:320px;top:200px;width:128px;height:40px">Pay</button>`,
  });
  await using server = await Server.start();
  await using person = await openConsole(server, "/console/inspect");
  assert.equal(await person.evaluate("location.hash"), "");
  await person.fill("Address", site.url());
  await person.click("Inspect");
  await person.sees("<b id=injected>bold</b>");
  const lit = () =>
    person.evaluate(`[...document.querySelectorAll(".lit")].map((it) => it.style.left || it.innerText)`);
  await person.call("hover", { selector: `.box[style*="left: 25%"]` });
  assert.match((await lit()).join(), /^25%,.*button "Pay"/);
  await person.shot("inspect");
  await person.evaluate(`[...document.querySelectorAll(".tree button")].at(-1).focus()`);
  await person.call("press", { key: "Shift+Tab" });
  assert.match((await lit()).join(), /%,.*link "Help"/);
  await until("the session to close", async () => (await server.call("sessions_list")).sessions.length === 0);
  await person.checkClean();
});

Deno.test("a person takes over, logs in and hands back, while other calls wait", async () => {
  await using shop = await serveShop();
  await using server = await Server.start();
  await using person = await openConsole(server, "/");
  await person.fill("Address", shop.url("/login"));
  await person.click("Start session");
  await person.sees("page.navigated");
  const [{ sessionId: session_id }] = (await server.call("sessions_list")).sessions;
  const [{ bounds }] = (await server.call("browser_query", { session_id, selector: "#u" })).elements;

  await person.click("Take control");
  await person.sees("You have control");
  const { error } = await server.json(
    "POST /v1/tools/browser_click",
    { session_id, selector: "#go", timeout_ms: 1500 },
    409,
  );
  assert.deepEqual([error.code, error.outcome], ["SESSION_OWNED", "not_done"]);
  await server.json(`POST /v1/live/${session_id}/control`, {}, 409);
  await server.json(`POST /v1/live/${session_id}/input`, { token: "other", inputs: [] }, 409);
  const waiting = server.call("browser_snapshot", { session_id, timeout_ms: 120_000 });

  const shown = () => person.evaluate(`document.querySelector(".screen img").src`);
  const before = await shown();
  await person.clickLive(bounds.x + 20, bounds.y + 10);
  for (const key of ["a", "d", "x", "Backspace", "a", "Tab"]) await person.call("press", { key });
  await person.evaluate(`document.execCommand("insertText", false, "secret of ada")`);
  await person.call("press", { key: "Enter" });
  await person.sees(shop.url("/shop"));
  await until("a new picture", async () => await shown() !== before);
  await person.shot("session");
  await person.evaluate(
    `for (const _ of [1, 2]) document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }))`,
  );
  assert.equal(await person.evaluate("document.activeElement.textContent"), "Hand back");
  await person.call("press", { key: "Enter" });
  assert.match((await waiting).text, /Welcome, ada/);
  assert.doesNotMatch(JSON.stringify(await server.call("browser_events", { session_id })), /secret of/);

  // Leaving the page hands back too.
  await person.click("Take control");
  await person.sees("You have control");
  await person.click("Sessions", "link");
  await server.call("browser_snapshot", { session_id });
  await person.sees("This key");
  await person.shot("sessions");
  await person.click("Close");
  await person.sees("No session is open");
  await person.checkClean();
  server.signal("SIGTERM");
  assert.doesNotMatch((await server.ended).stderr, /secret of/);
});

Deno.test("the live view shows each tab, and a person answers a dialog", async () => {
  await using site = await serve({
    "/":
      `<title>${ESCAPED}</title><button style="position:fixed;inset:0" onclick="fetch('/said?' + prompt(document.title))">Ask</button>`,
    "*": "<title>Second</title>",
  });
  await using server = await Server.start();
  await server.call("browser_navigate", { url: site.url() });
  const [{ sessionId }] = (await server.call("sessions_list")).sessions;
  await server.call("browser_tabs", { action: "new", url: site.url("/second") });
  await using person = await openConsole(server, `/console/sessions/${sessionId}`);
  await person.sees("Second");
  await person.call("click", { selector: ".tabs button:first-child" });
  await person.has(".tabs button:first-child[aria-pressed=true]");
  await person.click("Take control");
  await person.sees("You have control");
  await person.clickLive(20, 10);
  await person.sees(`The page asks: ${HOSTILE}`);
  await person.fill("Answer", "yes");
  await person.shot("dialog");
  await person.click("Accept");
  await until("the answer", () => site.requests.includes("GET /said?yes"));
  await person.checkClean();
});

Deno.test("a held action is approved or dropped", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": `<button onclick="fetch('/paid')">Pay ${ESCAPED}</button>`, "/paid": "ok" });
  await using server = await startWith(sandbox, { confirm: ["browser_click"] });
  await server.call("browser_navigate", { url: site.url() });
  await using person = await openConsole(server, "/console/sessions");
  const paid = () => site.requests.filter((it) => it === "GET /paid").length;
  for (const [decision, count] of [["Drop", 0], ["Approve", 1]] as const) {
    await server.json("POST /v1/tools/browser_click", { selector: "button" }, 409);
    await person.sees("Waiting for your approval");
    await person.shot("confirm");
    await person.click(decision);
    await person.has("main:not(:has(.notice))");
    await until("the decision", () => paid() === count);
  }
  await person.checkClean();
});

Deno.test("the live routes keep to the policy and to their key, and refuse bad input", async () => {
  const cases = [
    [{ deny: ["browser_screenshot"] }, 403, 403],
    [{ deny: ["browser_press"] }, 200, 403],
    [{ confirm: ["browser_type"], confirmers: ["shell"] }, 200, 403],
    [{ confirm: ["browser_type"] }, 200, 200],
  ] as const;
  for (const [policy, viewing, controlling] of cases) {
    using sandbox = new Sandbox();
    await using server = await startWith(sandbox, policy);
    const path = `/v1/live/${(await server.call("sessions_start", { temporary: true })).sessionId}`;
    const [view, control] = [await server.fetch(`GET ${path}`), await server.fetch(`POST ${path}/control`)];
    assert.deepEqual([view.status, control.status], [viewing, controlling], JSON.stringify(policy));
    await Promise.all([view.body.cancel(), control.body.cancel()]);
  }

  await using server = await Server.start(undefined, { env: { AXLE_API_KEYS: "other:the-others-key" } });
  await server.call("browser_navigate", { url: "about:blank" });
  const path = `/v1/live/${(await server.call("sessions_list")).sessions[0].sessionId}`;
  await server.json(`GET ${path}`, undefined, 401, { authorization: "" });
  await server.json(`GET ${path}`, undefined, 404, { authorization: "Bearer the-others-key" });
  const control = eventsOf(await server.fetch(`POST ${path}/control`));
  const { token } = (await control.next()).value;
  const refusal = await server.json(`POST ${path}/input`, { token, inputs: [{ type: "hunter2" }] }, 400);
  assert.doesNotMatch(JSON.stringify(refusal), /hunter2/);
  await server.json(`POST ${path}/input`, { token, inputs: [{ type: "key", key: "NoSuchKey" }] });
  for (const [more, status] of [[0, 200], [1, 400]]) {
    const moves = Array(200 + more).fill({ type: "move", x: 1, y: 1 });
    for (const inputs of [moves, [{ type: "text", text: "x".repeat(100_000 + more) }]]) {
      await server.json(`POST ${path}/input`, { token, inputs }, status);
    }
  }
  await control.return(undefined);
  await server.call("browser_snapshot");
  await server.json(`POST ${path}/input`, { token, inputs: [] }, 409);
});

Deno.test("the agent asks for a password, and its run becomes a skill that runs and is deleted", async () => {
  await using shop = await serveShop();
  await using model = await serveModel([
    calling("browser_navigate", { url: shop.url("/login") }),
    calling("browser_fill", { selector: "#u", text: "ada" }),
    calling("ask_human", {
      question: "What is the password for the shop?",
      fields: [{ name: "password", label: "Shop password", type: "password" }],
    }),
    (said) => calling("browser_fill", { selector: "#p", text: /\{\{.+?\}\}/.exec(said)[0] }),
    calling("browser_click", { selector: "#go" }),
    `Signed in. ${HOSTILE}`,
  ]);
  await using server = await Server.start();
  await using person = await openConsole(server, "/console/agent");
  await person.fill("Task", "Sign in to the shop as ada");
  await person.fill("Base URL", model.baseUrl);
  await person.fill("Model name", "scripted");
  await person.fill("Model key", "sk-of-the-person");
  await person.shot("agent");
  await person.click("Run the agent");
  await person.sees("The agent asks");
  await person.has(".screen img[src]");
  await person.shot("question");
  await person.fill("Shop password", "secret of ada");
  await person.click("Answer");
  await person.sees("Keep it");
  await person.sees(`Signed in. ${HOSTILE}`);
  await person.shot("answer");
  assert.ok(shop.requests.includes("GET /shop"));
  assert.equal(model.asked[0].authorization, "Bearer sk-of-the-person");
  assert.doesNotMatch(JSON.stringify(model.asked), /secret of ada/);

  await person.fill("Skill name", "Shop login");
  await person.click("Save as a skill");
  await person.sees("Run it");
  await person.shot("skill");
  await person.call("fill", { selector: "input[type=password]", text: "secret of ada" });
  await person.click("Run skill");
  await person.has(".badge[data-kind=succeeded]");
  assert.equal(shop.requests.filter((it) => it === "GET /shop").length, 2);
  await person.click("Skills", "link");
  await person.sees("Shop login");
  await person.shot("skills");
  await person.click("Shop login", "link");
  await person.click("Delete");
  await person.click("Delete for good");
  await person.sees("No skills yet");
  await person.checkClean();
});

Deno.test("a run pauses while a person has its session, and can be stopped", async () => {
  await using site = await serve({ "*": "<h1>Page</h1>" });
  const taken = Promise.withResolvers<void>();
  await using model = await serveModel([
    calling("browser_navigate", { url: site.url() }),
    () => taken.promise.then(() => calling("browser_navigate", { url: site.url("/next") })),
    () => new Promise(() => {}),
  ]);
  await using server = await Server.start(undefined, { env: model.env });
  await using person = await openConsole(server, "/console/agent");
  await person.fill("Task", "Look around");
  await person.click("Run the agent");
  await until("the second question", () => model.asked.length === 2);
  await person.click("Take control");
  await person.sees("You have control");
  taken.resolve();
  await person.clickLive(100, 100);
  assert.ok(!site.requests.includes("GET /next"));
  await person.click("Hand back");
  await until("the run to go on", () => site.requests.includes("GET /next"));
  await person.click("Stop");
  await person.has(".badge[data-kind=canceled]");
  assert.equal((await server.call("runs_list")).runs[0].status, "canceled");
  await person.checkClean();
});

Deno.test("tasks and templates are submitted, and their runs and artifacts have addresses", async () => {
  await using site = await serve({ "/": `<title>Lamps</title><h1>Lamps</h1><p>${ESCAPED}</p>` });
  await using model = await serveModel([`{"price": 20}`]);
  await using server = await Server.start(undefined, { env: model.env });
  await using person = await openConsole(server, "/console/tasks");
  await person.fill("Goal", "Say what a lamp costs");
  await person.shot("tasks");
  await person.fill("Output schema", "{");
  await person.click("Submit task");
  await person.sees("Cannot read the output schema as JSON");
  await person.fill("Output schema", `{"type": "object", "required": ["price"]}`);
  await person.click("Submit task");
  await person.has(".badge[data-kind=succeeded]");
  await person.sees(`"price": 20`);

  await person.click("Tasks", "link");
  await person.call("select", { by: { label: "Template", exact: true }, values: ["batch_extract_pages"] });
  await person.fill("Template inputs", JSON.stringify({ urls: [site.url()] }));
  await person.click("Run template");
  await person.has(".badge[data-kind=succeeded]");
  await person.shot("run");
  await person.call("click", { selector: ".links a" });
  await person.sees("application/json");
  await person.sees("Lamps");
  await person.shot("artifact");
  const { path } = await person.call("download", { by: { role: "button", name: "Download" } });
  assert.match(readFileSync(path, "utf8"), /Lamps/);

  await person.click("Runs", "link");
  await person.sees("1 to 2 of 2");
  await person.shot("runs");
  await person.call("select", { by: { label: "Status" }, values: ["failed"] });
  await person.sees("No run has that status");
  await person.checkClean();

  await server.call("browser_navigate", { url: site.url() });
  const { artifactId } = await server.call("browser_screenshot");
  await person.call("navigate", { url: `${server.url}/console/artifacts/${artifactId}` });
  await until("the picture", () => person.evaluate(`document.querySelector(".screen img")?.naturalWidth === 1280`));
  await person.call("navigate", { url: `${server.url}/console/runs/none` });
  await person.sees("RUN_NOT_FOUND");
  await person.checkClean();
});
