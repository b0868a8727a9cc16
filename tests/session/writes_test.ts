import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isWrite } from "../../src/policy/writes.ts";
import { calling, serveModel } from "../support/model.ts";
import { open } from "../support/page.ts";
import { serve } from "../support/server.ts";
import { Axle, run, Sandbox, until } from "../support/stdio.ts";

const WAYS = {
  fetch:
    `fetch("/fetch", { method: "PUT", body: JSON.stringify({ name: "Lamp", password: "hunter22" }) }).catch(() => out.textContent = "Could not save")`,
  xhr: `const request = new XMLHttpRequest(); request.open("DELETE", "/xhr"); request.send()`,
  beacon: `navigator.sendBeacon("/beacon", "1")`,
  frame: `frames[0].postMessage("", "*")`,
  worker: `new Worker("/worker.js")`,
  shared: `new SharedWorker("/worker.js")`,
  service: `navigator.serviceWorker.register("/worker.js")`,
  popup: `send.target = "_blank"; send.submit(); send.target = ""`,
  form: `send.submit()`,
};
const PAGES = {
  "/":
    `<form id=send method=post action=/form><input name=note value=hello></form><p id=out role=alert></p><iframe src={{other}}/frame></iframe>
    ${Object.entries(WAYS).map(([id, code]) => `<button id=${id}_ onclick='${code}'>${id}</button>`).join("")}
    <script>onpagehide = () => navigator.sendBeacon("/leaving")</script>`,
  "/frame": `<script>onmessage = () => fetch("/framed", { method: "PATCH" })</script>`,
  "/worker.js": `fetch("/worked", { method: "POST" }).catch(() => {})`,
  "*": "<h1>Saved</h1>",
};
const written = (site) => site.requests.filter((it) => !it.startsWith("GET"));
const pendingOn = async (page) => (await page.call("actions_confirm")).pending;

Deno.test("under refuse no write arrives, whoever makes it, and the reply says so", async () => {
  await using site = await serve(PAGES);
  await using axle = new Axle(["stdio", "--writes", "refuse"]);
  await axle.call("browser_navigate", { url: site.url() });
  const refusals = async () =>
    (await axle.call("browser_events", { max_chars: 1e6 })).events.filter(({ type }) => type === "write.refused")
      .length;
  for (const [index, way] of Object.keys(WAYS).entries()) {
    const { text } = await axle.call("browser_click", { selector: `#${way}_` });
    if (way === "fetch") assert.match(text, /write refused, and not sent: PUT \S+ with .*"Lamp".*"•••"/);
    if (/form|popup/.test(way)) assert.match(text, /write refused, and not sent: POST \S+form with note=hello/);
    await until(way, async () => await refusals() > index);
  }
  await axle.call("browser_navigate", { url: site.url("/away") });
  await axle.call("browser_navigate", { url: site.url() });
  await axle.end();
  assert.deepEqual(written(site), []);
});

Deno.test("under confirm exactly the approved write arrives, once", async () => {
  await using page = await open(PAGES, { flags: ["--writes", "confirm"] });
  for (const way of ["fetch", "xhr", "worker", "beacon"]) await page.call("browser_click", { selector: `#${way}_` });
  await until("all four", async () => (await pendingOn(page)).length === 4);
  const [first, second] = (await pendingOn(page)).map(({ confirmationId }) => ({ confirmation_id: confirmationId }));
  assert.deepEqual(written(page.site), []);
  assert.match((await page.call("actions_confirm", second)).text, /^sent DELETE \S+: HTTP 200/);
  await page.fails("actions_confirm", second);
  await page.call("actions_confirm", { ...first, approve: false });
  assert.match(
    (await page.call("browser_wait", { text: "Could not save" })).text,
    /write approved and sent \(HTTP 200\): DELETE/,
  );

  const [, id] = /write held, and not sent until a person runs `axle confirm (\S+)`: POST/.exec(
    (await page.call("browser_click", { selector: "#form_" })).text,
  );
  assert.equal((await page.fails("browser_snapshot")).details.confirmationId, id);
  await page.call("actions_confirm", { confirmation_id: id });
  await page.call("browser_wait", { text: "Saved" });
  await page.call("browser_navigate", { url: page.site.url() });
  await page.call("browser_click", { selector: "#form_" });
  await page.call("browser_navigate", { url: page.site.url("/away") });
  await until(
    "the form to be given up",
    async () => (await pendingOn(page)).every(({ summary }) => !summary.includes("/form")),
  );
  await page.call("sessions_close");
  assert.deepEqual([written(page.site), await pendingOn(page)], [["DELETE /xhr", "POST /form"], []]);
});

Deno.test("a held write is not sent when axle is killed", async () => {
  using sandbox = new Sandbox();
  await using site = await serve(PAGES);
  await using axle = new Axle(["stdio", "--writes", "confirm"], { sandbox });
  await axle.call("browser_navigate", { url: site.url() });
  for (const way of ["beacon", "fetch", "form"]) await axle.call("browser_click", { selector: `#${way}_` });
  assert.match((await run(["confirm"], { sandbox })).stdout, /PUT /);
  axle.signal("SIGKILL");
  await until("the browser to end", () => sandbox.browsers().length === 0);
  assert.deepEqual(written(site), []);
});

Deno.test("a policy names the requests that only read, and the GETs that write", async () => {
  const rules = {
    ruling: "refuse",
    reads: ["POST /search", "https://a.test/api/*/find"],
    writes: ["/*?action=delete*", "GET /logout"],
    graphql: ["/graphql"],
  };
  const judged = (line, body = "") =>
    isWrite(rules, {
      method: line.split(" ")[0],
      url: `https://a.test${line.split(" ")[1]}`,
      body: JSON.stringify(body),
    });
  const query = { query: "{ lamps { id } }" };
  for (
    const read of [["GET /"], ["POST /search?q=1"], ["POST /api/v1/find"], ["POST /graphql", [query, query]], [
      "OPTIONS /logout",
    ]]
  ) assert.ok(!judged(...read), read[0]);
  for (
    const write of [
      ["DELETE /search"],
      ["POST /pay?x=/search"],
      ["POST /api/pay?/find"],
      ["GET /logout?a"],
      ["HEAD /logout"],
      ["GET //%6Cogout"],
      ["GET /a?action=%64elete"],
      ["GET /a?action=delete&id=1"],
      ["MOVE /a"],
      ["POST /graphql", [query, { query: "#c\nmutation{pay}" }]],
      ["POST /graphql", { extensions: {} }],
      ["GET /graphql?query=mutation{pay}"],
    ]
  ) assert.ok(judged(...write), write[0]);

  using sandbox = new Sandbox();
  const file = join(sandbox.root, "policy.json");
  writeFileSync(file, JSON.stringify({ writes: "refuse", read_requests: ["/fetch"], write_requests: ["/away"] }));
  await using page = await open(PAGES, { sandbox, flags: ["--policy", file, "--writes", "allow"] });
  for (const way of ["fetch", "xhr"]) await page.call("browser_click", { selector: `#${way}_` });
  assert.equal((await page.fails("browser_navigate", { url: page.site.url("/away") })).code, "BLOCKED_BY_POLICY");
  assert.deepEqual([written(page.site), page.site.requests.includes("GET /away")], [["PUT /fetch"], false]);
  assert.equal((await run(["stdio", "--writes", "refuse", "--connect", "9"])).status, 2);
});

Deno.test("a recording under refuse is a dry run, which expects nothing of the refusal and never passes under it", async () => {
  await using page = await open(PAGES, { flags: ["--writes", "refuse"] });
  await page.call("skills_record");
  await page.call("browser_click", { selector: "#fetch_" });
  const { notes, path } = await page.call("skills_save", { name: "Save" });
  assert.match(notes[0], /step 2 was a dry run/);
  assert.doesNotMatch(readFileSync(path, "utf8"), /Could not save/);
  assert.equal((await page.call("skills_run", { skill_id: "Save" })).status, "failed");
  assert.deepEqual(written(page.site), []);
  assert.equal((await run(["skills", "run", path])).status, 0);
  assert.ok(written(page.site).includes("PUT /fetch"));
});

Deno.test("the agent waits for a write to be decided, and is told how it went", async () => {
  await using site = await serve(PAGES);
  await using model = await serveModel([
    calling("browser_navigate", { url: site.url() }),
    calling("browser_click", { selector: "#form_" }),
    "Sent",
  ]);
  await using axle = new Axle(["stdio", "--writes", "confirm"], { env: model.env });
  const { runId, waiting } = await axle.call("agent_run", { task: "Send it" });
  assert.deepEqual([model.asked.length, written(site)], [2, []]);
  await axle.call("actions_confirm", { confirmation_id: waiting.confirmationId });
  await until("its end", async () => (await axle.call("runs_get", { run_id: runId })).endedAt);
  assert.match(model.asked[2].messages.at(-1).content, /sent POST \S+: HTTP 200/);
});
