import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openConsole } from "../../support/console.ts";
import { Server } from "../../support/http.ts";
import { calling, serveModel } from "../../support/model.ts";
import { serve } from "../../support/server.ts";
import { until } from "../../support/stdio.ts";

const TASK = `Order the lamp.\n${"Mind the colour and the size.  ".repeat(20)}\nDo NOT pay.`;
const LOGIN = `<form method=post action=/in><label>User <input name=user></label>
  <label>Word <input id=w name=word type=password></label><button>Go</button></form>`;

type Person = Awaited<ReturnType<typeof openConsole>>;

const valueOf = (person: Person, label: string) =>
  person.evaluate(`[...document.querySelectorAll("label")].find((it) => it.textContent === "${label}")?.control.value`);

async function reloadAndRunAgain(person: Person) {
  await person.sees("Run again");
  await person.call("navigate", { action: "reload" });
  await person.click("Run again");
  await person.sees("Filled in from an earlier run");
}

function storedRuns(server: Server): string {
  return readdirSync(join(server.sandbox.home, ".axle", "runs"), { recursive: true, withFileTypes: true })
    .filter((it) => it.isFile()).map((it) => readFileSync(join(it.parentPath, it.name), "utf8")).join("\n");
}

Deno.test("Run again gives the whole task, and neither the key nor the budget that failed", async () => {
  await using site = await serve({ "/": "<h1>Lamps</h1>" });
  await using model = await serveModel([
    { status: 401, body: `{"error": {"message": "Bad key"}}` },
    calling("browser_navigate", { url: site.url() }),
    "Ordered",
  ]);
  await using server = await Server.start();
  await using person = await openConsole(server, "/console/agent");
  const form = { "Task": TASK, "Base URL": model.baseUrl, "Model name": "scripted", "Steps": "1", "Tokens": "900000" };
  for (const [label, text] of Object.entries(form)) await person.fill(label, text);
  await person.fill("Model key", "sk-that-is-wrong");
  await person.click("Run the agent");
  await person.sees("MODEL_FAILED");
  await reloadAndRunAgain(person);
  for (const [label, text] of Object.entries(form)) assert.equal(await valueOf(person, label), text);
  assert.equal(await valueOf(person, "Model key"), "");
  assert.equal(model.asked.length, 1);
  await person.shot("again-agent");

  await person.fill("Model key", "sk-that-is-right");
  await person.click("Run the agent");
  await person.sees("BUDGET_EXCEEDED");
  await reloadAndRunAgain(person);
  assert.deepEqual([await valueOf(person, "Steps"), await valueOf(person, "Tokens")], ["", "900000"]);
  await person.click("Run the agent");
  await person.sees("Ordered");
  assert.ok(model.asked[2].messages.some(({ content }) => content?.includes(TASK)));
  assert.equal(model.asked[2].authorization, "Bearer sk-that-is-right");
  assert.doesNotMatch(storedRuns(server), /sk-that-is/);

  // The person's key does not follow another caller's run to its address.
  await using other = await serveModel([calling("browser_navigate", { url: site.url() })]);
  const llm = { base_url: other.baseUrl, model: "other", extra_body: { user_key: "hidden-in-the-body" } };
  const { runId } = await server.call("agent_run", { task: "Look", llm, max_steps: 1 });
  await person.call("navigate", { url: `${server.url}/console/runs/${runId}` });
  await reloadAndRunAgain(person);
  assert.deepEqual([await valueOf(person, "Base URL"), await valueOf(person, "Model key")], [other.baseUrl, ""]);
  assert.doesNotMatch(storedRuns(server), /hidden-in-the-body/);
  await person.checkClean();
});

Deno.test("Run again gives a task, a template and a skill their own inputs, and asks for the secrets", async () => {
  await using site = await serve({ "/": LOGIN, "/in": "<p role=alert>Wrong password</p>" });
  await using model = await serveModel([
    calling("browser_navigate", { url: site.url() }),
    calling("browser_fill", { selector: "#w", text: "secret in prose" }),
    { status: 400, body: "{}" },
  ]);
  await using server = await Server.start(undefined, { env: model.env });
  await using person = await openConsole(server, "/console/tasks");
  const again = async ({ runId, status }) => {
    assert.equal(status, "failed");
    await person.call("navigate", { url: `${server.url}/console/runs/${runId}` });
    await reloadAndRunAgain(person);
  };
  await person.fill("Inputs", `{"of": "another run"}`);
  await person.fill("Output schema", `{"type": "array"}`);
  await person.fill("Repairs", "7");

  const inputs = { url: site.url(), size: 2, account: { password: "secret of ada", pin: 987654 } };
  await again(await server.call("tasks_submit", { goal: `Enter secret in prose. ${TASK}`, inputs }));
  assert.equal(await valueOf(person, "Goal"), `Enter •••. ${TASK}`);
  assert.deepEqual(JSON.parse(await valueOf(person, "Inputs")), {
    ...inputs,
    account: { password: "•••", pin: "•••" },
  });
  assert.deepEqual([await valueOf(person, "Output schema"), await valueOf(person, "Repairs")], ["", ""]);
  await person.click("Submit task");
  await person.sees("a secret is missing");
  await person.shot("again-task");
  assert.equal((await server.call("runs_list")).total, 1);

  const fields = { usernameSelector: "[name=user]", passwordSelector: "#w" };
  const login = { startUrl: site.url(), credentials: { username: "bo", password: "secret of bo" }, fields };
  await again(await server.call("templates_run", { template_id: "login_keep_session", inputs: login }));
  await person.sees("Template inputs");
  assert.deepEqual(JSON.parse(await valueOf(person, "Template inputs")), {
    ...login,
    credentials: { username: "bo", password: "•••" },
  });
  await person.fill("Template inputs", JSON.stringify(login));
  await person.click("Run template");
  await until("the second login", () => site.requests.filter((it) => it === "POST /in").length === 2);
  await person.sees("Run again");

  // This one fails before it has seen what kind of field takes the value.
  const unsent = { startUrl: site.url("/missing"), fields: [{ name: "Password", value: "secret of cy" }] };
  await server.call("templates_run", { template_id: "submit_and_verify", inputs: unsent });

  const { runId: run_id } = await server.call("agent_run", {
    task: "Pay by 4111 1111 1111 1111, with password: hunter22 or {{secret:WORD_2}}",
  });
  const { request } = await server.call("runs_get", { run_id, request: true });
  assert.deepEqual(request, { task: "Pay by •••, with password: ••• or {{secret:WORD_2}}" });

  await server.call("skills_record");
  await server.call("browser_navigate", { url: site.url() });
  await server.call("browser_fill", { selector: "[name=user]", text: "ada" });
  await server.call("browser_fill", { selector: "#w", text: "secret of ada" });
  await server.call("skills_save", { name: "in", parameters: { at: site.url(), user: "ada", word: "secret of ada" } });
  const given = (user: string) => ({ at: site.url("/missing"), user, word: "xq" });
  const first = await server.call("skills_run", { skill_id: "in", inputs: given("di") });
  await again(await server.call("skills_run", { skill_id: "in", inputs: given("ed") }));
  await again(first);
  await person.sees("Run skill");
  assert.deepEqual([await valueOf(person, "user"), await valueOf(person, "word")], ["di", ""]);
  await person.shot("again-skill");
  assert.doesNotMatch(storedRuns(server), /secret of|secret in prose|987654|4111 1111|hunter22|"xq"/);
  await person.checkClean();
});
