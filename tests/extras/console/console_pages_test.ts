import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { openConsole } from "../../support/console.ts";
import { Server } from "../../support/http.ts";
import { calling, serveModel } from "../../support/model.ts";
import { serve } from "../../support/server.ts";
import { Axle, run, Sandbox, until } from "../../support/stdio.ts";

type Person = Awaited<ReturnType<typeof openConsole>>;

const rowsOf = (person: Person): Promise<string[]> =>
  person.evaluate(`[...document.querySelectorAll("tbody tr")].map((it) => it.innerText)`);

/** Nothing is off to the side, and each cell has room and says its column. */
async function checkOnPhone(person: Person, name: string) {
  await person.shot(name);
  await person.call("emulate", { viewport: { width: 360, height: 740 } });
  await person.shot(`${name}-phone`);
  const faults = await person.evaluate(`[...document.querySelectorAll("td:not(:empty)")].filter((it) => {
    const { right, width } = it.getBoundingClientRect();
    const column = it.closest("table").tHead.rows[0].cells[it.cellIndex].textContent;
    return right > 360 || width < 250 || it.scrollWidth > width + 1 || getComputedStyle(it, "::before").content !== '"' + column + '"';
  }).map((it) => it.outerHTML)`);
  assert.deepEqual(faults, []);
  assert.ok(await person.evaluate("document.documentElement.scrollWidth <= 360"));
  await person.call("emulate", { viewport: { width: 1280, height: 720 } });
}

const TEXT = Array.from({ length: 30 }, (_, at) => `<p>${`Many words fill part ${at}. `.repeat(20)}</p>`).join("");

Deno.test("a batch of 150 pages shows its counts, and its one failure first", async () => {
  await using site = await serve({
    "/140": (_, response) => response.writeHead(500).end("Broken"),
    "*": `<title>A page</title><h1>A page</h1>${TEXT}`,
  });
  await using server = await Server.start();
  await using person = await openConsole(server, "/console/tasks");
  const urls = Array.from({ length: 150 }, (_, at) => site.url(`/${at}`));
  await person.fill("Template inputs", JSON.stringify({ urls, extract: { maxContentLength: 10_000 } }));
  await person.click("Run template");
  await person.sees("Stop");
  const [{ runId: run_id }] = (await server.call("runs_list")).runs;
  const whole = await server.call("runs_get", { run_id, wait_ms: 140_000, max_chars: 1_000_000 });
  assert.ok(whole.result.items.length < 140, "the failure lies beyond one reply");
  await person.sees("150 pages: 149 succeeded, 1 failed");
  const rows = await rowsOf(person);
  assert.equal(rows.length, 150);
  assert.match(rows[0], /\/140\s+failed\s.*500/s);
  await checkOnPhone(person, "batch");

  // These addresses alone are more than one reply holds.
  const long = urls.slice(138, 142).map((url) => `${url}#${"x ".repeat(150_000)}`);
  const { runId } = await server.call("templates_run", { template_id: "batch_extract_pages", inputs: { urls: long } });
  assert.ok((await server.call("runs_get", { run_id: runId, outline: true, max_chars: 1_000_000 })).nextCursor);
  await person.call("navigate", { url: `${server.url}/console/runs/${runId}` });
  await person.has("tbody tr:nth-child(4):last-child");
  await person.has("tbody tr:first-child [data-kind=failed]");
  await person.click("Runs", "link");
  await person.sees("1 to 2 of 2");
  await checkOnPhone(person, "runs");
  await person.checkClean();
});

Deno.test("a question's field may stay empty, a download keeps its name, and the run becomes a skill for a profile", async () => {
  const cookies = [];
  await using site = await serve({
    "/in": (_, response) => response.writeHead(200, { "set-cookie": "user=ada; Max-Age=999" }).end("In"),
    "/": `<label>Month <input></label> <a href="/file">Get it</a>`,
    "/file": (request, response) => {
      cookies.push(request.headers.cookie);
      response.writeHead(200, { "content-disposition": `attachment; filename="May report.xlsx"` }).end("figures");
    },
  });
  await using model = await serveModel([
    calling("ask_human", { question: "Who?", fields: [{ name: "first" }, { name: "middle" }] }),
    calling("browser_navigate", { url: site.url() }),
    calling("browser_fill", { selector: "input", text: "May" }),
    calling("browser_click", { selector: "a" }),
    "Fetched",
  ]);
  await using server = await Server.start(undefined, { env: model.env });
  await server.call("profiles_create", { name: "work" });
  const { sessionId: session_id } = await server.call("sessions_start", { profile_id: "work" });
  await server.call("browser_navigate", { session_id, url: site.url("/in") });
  await server.call("sessions_close", { session_id });

  await using person = await openConsole(server, "/console/tasks");
  await person.fill("Goal", "Download the report");
  await person.fill("Inputs", JSON.stringify({ profile: "May", unused: "never typed", too: "never typed" }));
  await person.call("select", { selector: `[aria-label="From a goal"] [name=profile]`, values: ["work"] });
  await person.click("Submit task");
  await person.fill("first", "Ada");
  await person.click("Answer");
  await person.sees("Keep it");
  assert.match(model.asked[1].messages.at(-1).content, /"first":"Ada","middle":""/);

  await person.click("May report.xlsx", "link");
  await person.sees("This file cannot be shown");
  await checkOnPhone(person, "download");
  const { path } = await person.call("download", { by: { role: "button", name: "Download" } });
  assert.deepEqual([basename(path), readFileSync(path, "utf8")], ["May report.xlsx", "figures"]);

  await person.call("navigate", { action: "back" });
  await person.fill("Skill name", "Report");
  await person.click("Save as a skill");
  await person.sees("Run it");
  assert.deepEqual(Object.keys((await server.call("skills_describe", { skill_id: "Report" })).parameters), ["profile"]);
  await checkOnPhone(person, "skill");
  for (const choice of [undefined, "Temporary", "work"]) {
    await person.call("fill", { selector: "form input", text: "June" });
    if (choice) await person.call("select", { selector: "select", values: [choice] });
    await person.click("Run skill");
    await person.has(".badge[data-kind=succeeded]");
    await person.call("navigate", { action: "back" });
  }
  assert.deepEqual(cookies, ["user=ada", "user=ada", undefined, "user=ada"]);
  await person.checkClean();
});

Deno.test("Inspect lights nothing for what is scrolled out of its pane, and a % in an address is no dead end", async () => {
  const items = Array.from({ length: 8 }, (_, at) => `<button style="display:block;height:40px">Item ${at}</button>`);
  await using site = await serve({
    "/": `<body style="margin:0"><div style="height:100px;width:300px;overflow:auto">${items.join("")}</div>
      <button style="display:block;width:400px;height:300px">Beneath</button>`,
  });
  await using server = await Server.start();
  await using person = await openConsole(server, "/console/inspect");
  await person.fill("Address", site.url());
  await person.click("Inspect");
  await person.sees("Item 7");
  const pointAt = async (x: number, y: number) => {
    const box = await person.evaluate(`document.querySelector(".screen img").getBoundingClientRect().toJSON()`);
    await person.call("click", { x: box.x + x * box.width / 1280, y: box.y + y * box.width / 1280 });
    return await person.evaluate(`document.querySelector(".tree .lit").innerText`);
  };
  // The third is cut by the pane's edge.
  for (const [y, name] of [[20, "Item 0"], [110, "Beneath"], [90, "Item 2"], [220, "Beneath"]] as const) {
    assert.match(await pointAt(20, y), new RegExp(name));
  }
  await person.call("hover", { by: { role: "button", name: "Item 5" } });
  await person.sees("is not in the picture");
  assert.equal(await person.evaluate(`document.querySelector(".box.lit")`), null);
  await checkOnPhone(person, "inspect");

  for (
    const [path, words] of [
      ["runs/100%", "Not found"],
      ["skills/%E0%A4", "Not found"],
      ["%", "Not found"],
      ["skills/100%25", "SKILL_NOT_FOUND"],
    ]
  ) {
    await person.call("navigate", { url: `${server.url}/console/${path}` });
    await person.sees(words);
  }
  await person.click("Runs", "link");
  await person.sees("No runs yet");
  await person.checkClean();
});

Deno.test("sessions are listed with their page and client, but not to a client that may not see the page", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({
    "/bank": "<title>The bank</title>",
    "/mail": "<title>The &lt;b id=injected>mail</title>",
    "*": "<title>Other</title>",
  });
  await using model = await serveModel([
    calling("browser_navigate", { url: site.url("/other") }),
    calling("ask_human", { question: "Which?" }),
  ]);
  const options = { sandbox, env: model.env };
  await run(["open", site.url(`/bank?access_token=abcdef123456&view=${"long".repeat(40)}`)], options);
  await using _ = { [Symbol.asyncDispose]: () => run(["host", "stop"], options) };
  await using editor = new Axle(["stdio", "--shared"], options);
  const clientInfo = { name: "Some Editor", version: "1" };
  editor.send(
    { id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
    { id: 2, method: "tools/call", params: { name: "browser_navigate", arguments: { url: site.url("/mail") } } },
  );
  await editor.response(2);
  const { runId } = await editor.call("agent_run", { task: "Look" });
  const listed = JSON.stringify(await editor.call("sessions_list"));
  assert.match(listed, /\/mail/);
  assert.doesNotMatch(listed, /bank/);

  await using served = new Axle(["console"], options);
  const [, url, key] = /(http:\S+)\/(#\S+)/.exec(await until("the link", () => served.lines[0]));
  await using person = await openConsole({ url }, "/", key);
  await person.has("tbody tr:nth-child(3)");
  const [shell, mcp, agent] = await rowsOf(person);
  assert.match(shell, /The bank\s+http.*\/bank\?access_token=•••.*Shell/s);
  assert.match(mcp, /The <b id=injected>mail\s+http.*\/mail.*MCP Some Editor/s);
  assert.match(agent, new RegExp(`Other.*Run ${runId}`, "s"));
  await checkOnPhone(person, "sessions");
  await person.checkClean();
});
