import assert from "node:assert/strict";
import { connect, createServer } from "node:net";
import { openConsole, startWith } from "../../support/console.ts";
import { eventsOf, KEY, Server } from "../../support/http.ts";
import { calling, serveModel } from "../../support/model.ts";
import { serve } from "../../support/server.ts";
import { Axle, run, Sandbox, until } from "../../support/stdio.ts";

const PAY = { "/": `<button onclick="fetch('/paid' + location.search)">Pay</button>`, "/paid": "ok" };
const paid = (site) => site.requests.filter((it) => it.startsWith("GET /paid")).map((it) => it.slice(10));
const twice = (person, name) =>
  person.call("click", { by: { role: "button", name, exact: true, nth: 0 }, count: 2, timeout_ms: 30_000 });

/** Starts a session, and has a click held in it. */
async function holdIn(server, site, name, more = {}) {
  await server.call("sessions_start", { temporary: true, name });
  await server.call("browser_navigate", { session_id: name, url: site.url(`/?${name}`) });
  const click = async (status) =>
    (await server.json("POST /v1/tools/browser_click", { session_id: name, selector: "button", ...more }, status))
      .error;
  await click(409);
  return click;
}

Deno.test("a double click approves, closes or takes one thing, and a session's page has only its own cards", async () => {
  using sandbox = new Sandbox();
  await using site = await serve(PAY);
  await using server = await startWith(sandbox, { confirm: ["browser_click"] });
  for (const name of ["bob", "alice"]) await holdIn(server, site, name);
  await using person = await openConsole(server, "/console/sessions/alice");
  await person.sees("Waiting for your approval in alice");
  assert.doesNotMatch(await person.evaluate("document.body.innerText"), /bob/);
  await person.click("Sessions", "link");
  await person.sees("approval in bob");
  const place = () => person.evaluate(`[...document.querySelectorAll(".notice")].at(-1).getBoundingClientRect().top`);
  const before = await place();
  await twice(person, "Approve");
  await person.sees(`Approved: clicked button "Pay"`);
  await person.shot("decided");
  assert.deepEqual([paid(site), await place(), (await server.call("actions_confirm")).pending.length], [
    ["bob"],
    before,
    1,
  ]);
  await twice(person, "Close");
  await person.sees("Closed");
  assert.deepEqual((await server.call("sessions_list")).sessions.map(({ name }) => name), ["alice"]);

  await person.call("click", { selector: "td a", row: "alice" });
  await twice(person, "Take control");
  await person.sees("You have control");
  await person.click("Approve");
  await person.sees("Hand back first");
  await person.shot("handback");
  await person.click("Hand back");
  await person.sees("Watching");
  await person.click("Approve");
  await until("the click", () => paid(site).join() === "bob,alice");
});

Deno.test("a script that repeats its request is told that it waits, and then that it was refused", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ ...PAY, "/alerts": "<script>alert(1); alert(2)</script><button>After</button>" });
  await using server = await startWith(sandbox, { confirm: ["browser_click", "browser_screenshot"] });
  const click = await holdIn(server, site, "bob", { request_id: "one" });
  await click(409);
  await using person = await openConsole(server, "/console/sessions");
  await person.click("Drop");
  await person.sees("Dropped. Nothing was done");
  assert.match((await click(403)).message, /it was refused/);
  assert.deepEqual([(await server.call("actions_confirm")).pending, paid(site)], [[], []]);
  await person.click("Inspect", "link");
  await person.fill("Address", site.url("/alerts"));
  await person.click("Inspect");
  await person.sees(`button "After"`);
});

Deno.test("a person chooses from a native select, selects all with Command, and is shown a popup", async () => {
  await using site = await serve({
    "/": `<body style="margin:0"><select id=size style="width:200px;height:40px"><option>Small<option>Large</select><br>
      <button style="width:200px;height:99px" onclick="fetch('/under')">Under</button><br>
      <input id=note value=old style="width:200px;height:40px"><br><button style="width:200px;height:60px" onclick="window.open('/popup')">In</button>`,
    "/popup":
      "<title>Sign in here</title><button style='position:fixed;inset:0;width:100%;height:100%' onclick='window.close()'>Done</button>",
  });
  await using server = await Server.start();
  await server.call("browser_navigate", { url: site.url() });
  await using person = await openConsole(
    server,
    `/console/sessions/${(await server.call("sessions_list")).sessions[0].sessionId}`,
  );
  await person.click("Take control");
  await person.sees("You have control");
  await person.clickLive(50, 20);
  await person.has(".choices");
  await person.shot("select");
  await person.click("Large");
  await person.clickLive(150, 160);
  for (const key of ["Meta+a", "x"]) await person.call("press", { key });
  await person.clickLive(50, 215);
  await until(
    "the popup",
    () => person.evaluate(`document.querySelector(".tabs [aria-pressed=true]").textContent === "Sign in here"`),
  );
  await person.clickLive(50, 50);
  await person.has(".tabs button:only-child[aria-pressed=true]");
  await person.click("Hand back");
  assert.deepEqual((await server.call("browser_evaluate", { expression: "[size.value, note.value]" })).value, [
    "Large",
    "x",
  ]);
  assert.ok(!site.requests.includes("GET /under"));
});

Deno.test("after a cut connection the view and the steps go on, and a click on an old picture is refused", async () => {
  await using site = await serve({ "*": "<button style='position:fixed;inset:0' onclick=fetch('/hit')>Go</button>" });
  const cut = Promise.withResolvers();
  await using model = await serveModel([
    calling("browser_navigate", { url: site.url() }),
    () => cut.promise.then(() => calling("browser_navigate", { url: site.url("/next") })),
    () => new Promise(() => {}),
  ]);
  await using server = await Server.start(undefined, { env: model.env });
  let [sockets, isCut] = [[], false];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(server.url).port), "127.0.0.1");
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
    if (isCut) near.destroy();
    else near.pipe(far).pipe(near);
  });
  using _ = { [Symbol.dispose]: () => (relay.close(), sockets.forEach((it) => it.destroy())) };
  await new Promise((resolve) => relay.listen(0, "127.0.0.1", resolve));
  const { runId } = await server.call("agent_run", { task: "Look", mode: "async" });
  await using person = await openConsole({ url: `http://127.0.0.1:${relay.address().port}` }, `/console/runs/${runId}`);
  await until("the second question", () => model.asked.length === 2);
  await person.has(".screen img[src]:not([hidden])");
  const path = `/v1/live/${(await server.call("runs_get", { run_id: runId })).sessionId}`;
  const { frame: { view } } = await server.json(`GET ${path}/look`);
  isCut = true;
  sockets.splice(0).forEach((it) => it.destroy());
  await person.has(".screen img[hidden]");
  await person.has(".live button.primary[aria-disabled]");
  cut.resolve();
  await until("the third question", () => model.asked.length === 3);
  isCut = false;
  await person.sees("2 steps done");
  await until(
    "the new page",
    () => person.evaluate(`document.querySelector(".address").textContent.endsWith("/next")`),
  );
  const control = eventsOf(await server.fetch(`POST ${path}/control`));
  const { token } = (await control.next()).value;
  const inputs = ["down", "up"].map((type) => ({ type, x: 9, y: 9, button: "left" }));
  assert.equal((await server.json(`POST ${path}/input`, { token, view, inputs }, 409)).error.code, "STALE_REF");
  await control.return(undefined);
  assert.ok(!site.requests.includes("GET /hit"));
});

Deno.test("Stop works with many runs open in tabs, a question is skipped, and a run is run again", async () => {
  await using model = await serveModel([
    (said) => said.includes("Ask") ? calling("ask_human", { question: "Which?" }) : "Done without",
  ]);
  await using server = await Server.start(undefined, { env: model.env });
  const start = async () => (await server.call("agent_run", { task: `Ask ${"long".repeat(60)}`, mode: "async" })).runId;
  const ids = [await start(), await start(), await start(), await start()];
  await using person = await openConsole(server, `/console/runs/${ids[0]}`);
  for (const id of ids.slice(1)) {
    await person.call("tabs", { action: "new", url: `${server.url}/console/runs/${id}#key=${KEY}` });
  }
  await person.click("Stop");
  await person.has(".badge[data-kind=canceled]");
  await person.click("Run again");
  await until("its task", () => person.evaluate(`document.querySelector("textarea")?.value.startsWith("Ask long")`));
  await person.click("Run the agent");
  await person.click("Skip");
  await person.sees("Done without");
  assert.doesNotMatch(await person.evaluate("document.body.innerText"), /Save as a skill/);
  await person.call("navigate", { action: "back" });
  await until("its task", () => person.evaluate(`document.querySelector("textarea")?.value.startsWith("Ask long")`));
  await person.click("Runs", "link");
  await person.sees("1 to 5 of 5");
  await person.call("emulate", { viewport: { width: 360, height: 700 } });
  await person.shot("phone");
  assert.ok(
    await person.evaluate(
      `[...document.querySelectorAll("nav a, td a")].every((it) => it.getBoundingClientRect().right <= 360)`,
    ),
  );
});

Deno.test("axle console shows the shell's session and an MCP client's, approves for them, and leaves them open", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({
    "/": "<title>Form</title><form method=post action=/sent><input name=a value=1><button>Send</button></form>",
    "*": "<title>Other</title>",
  });
  await using plain = new Axle(["stdio"], { sandbox });
  await using guarded = new Axle(["stdio", "--writes", "confirm"], { sandbox });
  await Promise.all([
    plain.call("browser_navigate", { url: site.url("/other") }),
    guarded.call("browser_navigate", { url: site.url() }),
  ]);
  await run(["open", site.url("/shell")], { sandbox });
  await using _ = { [Symbol.asyncDispose]: () => run(["host", "stop"], { sandbox }) };
  await using served = new Axle(["console"], { sandbox });
  const [, url, key] = /(http:\S+)\/(#\S+)/.exec(await until("the link", () => served.lines[0]));
  assert.equal((await fetch(`${url}/v1/tools/sessions_list`, { method: "POST" })).status, 401);
  await using person = await openConsole({ url }, "/", key);
  await person.has("tbody tr:nth-child(3)");
  await person.sees("default");
  await guarded.call("browser_click", { selector: "button" });
  await person.sees("/sent with a=1");
  await person.shot("write");
  await person.click("Approve");
  await person.sees("HTTP 200");
  await person.call("click", { selector: `a[href$="${(await plain.call("sessions_list")).sessions[0].sessionId}"]` });
  await person.has(".screen img[src]");
  await person.click("Take control");
  await person.sees("You have control");
  served.signal("SIGINT");
  await served.ended;
  assert.match((await plain.call("browser_snapshot")).text, /Other/);
  assert.match((await run(["snapshot"], { sandbox })).stdout, /shell/);
  assert.deepEqual([site.requests.filter((it) => it.startsWith("POST")), plain.stderr], [["POST /sent"], ""]);
});
