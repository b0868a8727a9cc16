import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { History } from "../../../src/extras/automation/agent/history.ts";
import { Shell } from "../../support/host.ts";
import { eventsOf, Server } from "../../support/http.ts";
import { calling, serveModel } from "../../support/model.ts";
import { open } from "../../support/page.ts";
import { serve } from "../../support/server.ts";
import { serveShop } from "../../support/shop.ts";
import { Axle, refIn, Sandbox } from "../../support/stdio.ts";

const COUNTER =
  `<h1>Counter</h1><button onclick="this.nextSibling.textContent = 'Pressed ' + ++window.presses; fetch('/pressed')">Press</button><p></p><script>presses = 0</script>`;
const press = calling("browser_click", { selector: "button" });
const presses = (site) => site.requests.filter((it) => it.includes("/pressed")).length;

/** A page with a counter, and the agent with a scripted model in its session. */
async function setUp(script, pages = COUNTER) {
  const model = await serveModel(script);
  const page = await open(pages, { env: model.env });
  const session_id = await page.sessionId();
  const run = (args) => page.call("agent_run", { task: "Press the button", session_id, ...args });
  return {
    model,
    page,
    run,
    session_id,
    [Symbol.asyncDispose]: () => Promise.all([model, page].map((it) => it[Symbol.asyncDispose]())),
  };
}

const logIn = (shop) => [
  calling("browser_navigate", { url: shop.url("/login") }),
  calling("ask_human", { question: "Who are you?", fields: [{ name: "user" }, { name: "password", type: "text" }] }),
  (last) => {
    const { user, password } = JSON.parse(/\{.*/.exec(last)[0]);
    return calling("browser_fill_form", {
      fields: [{ name: "user", value: user }, { name: "pass", value: password }],
      submit: true,
    });
  },
  (last) => /Welcome, (\w+)/.exec(last)?.[0] ?? "Not in",
];

Deno.test("the agent acts until a reply has no tool call, and page text is marked as untrusted", async () => {
  await using it = await setUp([
    calling("browser_snapshot", {}),
    (last) => calling("browser_click", { ref: refIn(last, "Press") }),
    "Pressed once",
  ]);
  const { status, result } = await it.run();
  assert.deepEqual(
    [status, result.answer, result.steps, result.toolCalls, result.usage.output, presses(it.page.site)],
    ["succeeded", "Pressed once", 3, 2, 60, 1],
  );
  const { messages, tools, authorization, model } = it.model.asked.at(-1);
  const tag = /^<(untrusted-\w+)>\n[^]*Pressed 1[^]*<\/\1>$/.exec(messages.at(-1).content)[1];
  assert.deepEqual([messages[0].content.includes(tag), authorization, model], [
    true,
    "Bearer sk-of-the-server",
    "scripted",
  ]);
  assert.ok(tools.every(({ function: { name } }) => /^(browser_|ask_human$)/.test(name)));
});

Deno.test("each budget holds", async () => {
  for (const [budget, most] of [[{ max_steps: 3 }, 3], [{ max_tool_calls: 2 }, 2], [{ max_tokens: 14_000 }, 4]]) {
    await using it = await setUp([press]);
    const { error, result } = await it.run(budget);
    assert.deepEqual([error.code, error.details.budget], ["BUDGET_EXCEEDED", Object.keys(budget)[0]]);
    const count = await it.page.evaluate("presses");
    assert.ok(count > 0 && count <= most && result.usage.total <= (budget.max_tokens ?? Infinity), `${count} presses`);
  }
  await using batch = await setUp([
    calling("browser_batch", { steps: Array(3).fill({ tool: "browser_click", args: { selector: "button" } }) }),
  ]);
  assert.deepEqual([(await batch.run({ max_tool_calls: 2 })).error.code, presses(batch.page.site)], [
    "BUDGET_EXCEEDED",
    0,
  ]);
  await using silent = await setUp([() => new Promise(() => {})]);
  assert.equal((await silent.run({ time_limit_ms: 300 })).error.code, "RUN_TIMEOUT");
});

Deno.test("it backs off on 429 and 5xx, and stops at once on a refusal, which never shows the key", async () => {
  await using it = await setUp([
    { status: 429, headers: { "retry-after": "1" } },
    { status: 503 },
    { status: 200, body: "<html>" },
    "Done",
    {
      status: 401,
      body: JSON.stringify({ error: { message: "sk-of-the-server is wrong" } }),
    },
  ]);
  assert.equal((await it.run()).result.answer, "Done");
  assert.ok(it.model.asked[1].at - it.model.asked[0].at >= 990, "it did not wait as long as it was told to");
  const { error } = await it.run();
  assert.deepEqual([error.code, /HTTP 401: ••• is wrong/.test(error.message), it.model.asked.length], [
    "MODEL_FAILED",
    true,
    5,
  ]);
});

Deno.test("malformed calls are answered so that the model can mend them, but not for ever", async () => {
  const told = [];
  const then = (reply) => (last) => (told.push(last), reply);
  await using it = await setUp([
    calling("browser_click", '{"selector": "button"'),
    then(calling("browser_tap", {})),
    then({ content: '<tool_call>{"name": "browser_click"}' }),
    then({ tool_calls: [{ function: { name: "browser_click", arguments: { selector: "button" } } }] }),
    then({ tool_calls: [calling("browser_click", { reff: "e1" }), press].map((reply) => reply.tool_calls[0]) }),
    then("Done"),
    (_, { messages }) => calling(`browser_${messages.length}`, "{"),
  ]);
  assert.equal((await it.run()).status, "succeeded");
  [/not a JSON object/, /no tool "browser_tap"/, /could not be read/, /Pressed 1/, /Not run/].forEach((words, index) =>
    assert.match(told[index], words)
  );
  assert.match((await it.run()).error.message, /5 of its replies in a row/);
  assert.equal(await it.page.evaluate("presses"), 1);
});

Deno.test("a loop is pointed out, and then ended", async () => {
  await using it = await setUp([
    (_, { messages }) =>
      messages.length % 4 ? calling("browser_navigate", { action: "reload" }) : calling("browser_read", {}),
  ]);
  assert.match((await it.run()).error.message, /in a loop/);
  assert.match(it.model.asked.at(-1).messages.at(-1).content, /same result 4 times/);

  const boxes = Array.from({ length: 8 }, (_, index) => calling("browser_click", { ref: `e${index + 1}` }));
  await using busy = await setUp([...boxes, "Done"], "<input type=checkbox aria-label=Pick>".repeat(8));
  assert.equal((await busy.run()).status, "succeeded");
});

Deno.test("a long history is compressed, further if the model says so, and keeps the whole task", async () => {
  const task = `Count the words. ${"Mind this. ".repeat(300)}`;
  let page = 0;
  const tooLong = { status: 400, body: '{"error": {"message": "maximum context length"}}' };
  await using it = await setUp(
    [(_, { messages }) =>
      page > 20 && JSON.stringify(messages).length > 20_000
        ? tooLong
        : page < 24
        ? calling("browser_navigate", { url: it.page.site.url(`/${++page}`) })
        : "Done"],
    { "*": (request, response) => response.end(`Page ${request.url} ${"word ".repeat(1500)}`) },
  );
  assert.equal((await it.run({ task })).status, "succeeded");
  assert.ok(
    it.model.asked.every(({ messages }) =>
      messages[1].content.startsWith(task) && JSON.stringify(messages).length < 85_000
    ),
  );
  assert.match(it.model.asked[20].messages[1].content, /earlier steps[^]*Page \/1 /);
});

Deno.test("no history, however it is squeezed, parts a call from its result", async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(40_000), fc.boolean()), { maxLength: 40, size: "max" }), (turns) => {
      const history = new History(() => "rules", "task");
      for (const [size, tighten] of turns) {
        history.add({
          messages: [{ role: "assistant", content: "" }, { role: "tool", content: "x".repeat(size) }],
          digest: ["x".repeat(size)],
        });
        if (tighten) history.tighten();
      }
      const { messages } = history;
      return /^system user( assistant tool)*$/.test(messages.map(({ role }) => role).join(" ")) &&
        JSON.stringify(messages).length < 80_000;
    }),
    { seed: 10, numRuns: 50 },
  );
});

Deno.test("the agent is under the policy, and cannot confirm its own action or leave its session", async () => {
  await using site = await serve({ "/": COUNTER });
  const told = [];
  const then = (reply) => (last) => (told.push(last), reply);
  await using model = await serveModel([
    calling("browser_navigate", { url: site.other() }),
    then(calling("browser_batch", { steps: [{ tool: "actions_confirm" }] })),
    then(calling("browser_navigate", { url: site.url(), session_id: "another" })),
    then(press),
    then("Refused"),
  ]);
  using sandbox = new Sandbox();
  writeFileSync(
    join(sandbox.cwd, "policy.json"),
    JSON.stringify({ allowed_domains: ["127.0.0.1"], confirm: ["browser_click"], deny: ["browser_upload"] }),
  );
  await using axle = new Axle(["stdio", "--policy", "policy.json"], { sandbox, env: model.env });
  const { runId: run_id, waiting, changeCount: offset } = await axle.call("agent_run", { task: "Press it" });
  await axle.call("actions_confirm", { confirmation_id: waiting.confirmationId, approve: false });
  await axle.call("runs_get", { run_id, offset, wait_ms: 30_000 });
  assert.equal((await axle.call("runs_get", { run_id, wait_ms: 30_000 })).result.answer, "Refused");
  [/BLOCKED_BY_POLICY/, /no tool "actions_confirm"/, /Counter/, /it was refused/].forEach((words, index) =>
    assert.match(told[index], words)
  );
  assert.deepEqual([presses(site), JSON.stringify(model.asked[0].tools).includes("browser_upload")], [0, false]);
});

Deno.test("a person's password reaches the page, and not the model, the events or the disk", async () => {
  await using shop = await serveShop();
  const script = logIn(shop);
  script.splice(3, 0, (last) => calling("browser_evaluate", { expression: `${/Welcome, bo/.test(last)}` }));
  await using model = await serveModel(script);
  await using server = await Server.start(undefined, { env: model.env });
  const { agentId } = await server.json("POST /v1/agent/run", { task: "Log in", maxIterations: 9 });
  const events = [];
  for await (const event of eventsOf(await server.fetch(`GET /v1/agent/${agentId}/events`))) {
    events.push(event);
    if (event.type !== "input_required") continue;
    assert.deepEqual([event.fields.map(({ type }) => type), /only on 127\.0\.0\.1/.test(event.question)], [[
      "text",
      "password",
    ], true]);
    await server.json(`POST /v1/agent/${agentId}/input`, { requestId: event.requestId, response: { user: "bo" } }, 400);
    await server.json(`POST /v1/agent/${agentId}/input`, {
      requestId: event.requestId,
      response: { user: "bo", password: "secret of bo" },
    });
  }
  const [done, script_] = [events.at(-1), events.findLast(({ type }) => type === "tool_call")];
  assert.deepEqual([events[0].type, done.type, done.success, done.iterations, script_.args.expression], [
    "session_created",
    "done",
    true,
    5,
    "true",
  ]);
  assert.match(events.findLast(({ type }) => type === "tool_result").summary, /BLOCKED_BY_POLICY/);
  const files = readdirSync(join(server.sandbox.home, ".axle", "runs"), { recursive: true, withFileTypes: true })
    .filter((it) => it.isFile());
  assert.doesNotMatch(
    JSON.stringify([model.asked, events, files.map((it) => readFileSync(join(it.parentPath, it.name), "utf8"))]),
    /secret of/,
  );
});

Deno.test("the server's key goes to no address that a request names, and a remote caller's must be public", async () => {
  await using own = await serveModel(["Ours"]);
  await using other = await serveModel(["Theirs", {
    status: 307,
    headers: { location: `${own.baseUrl}/chat/completions` },
  }]);
  await using local = await Server.start(undefined, { env: own.env });
  const ask = (llm) => local.call("agent_run", { task: "Say", llm });
  assert.equal((await ask({ base_url: other.baseUrl })).result.answer, "Theirs");
  assert.equal((await ask({ base_url: other.baseUrl, api_key: "sk-theirs" })).error.code, "MODEL_FAILED");
  assert.deepEqual([other.asked.map(({ authorization }) => authorization), own.asked], [
    [undefined, "Bearer sk-theirs"],
    [],
  ]);
  await using remote = await Server.start([], { env: own.env });
  await remote.json("POST /v1/agent/run", { task: "Say", baseURL: other.baseUrl }, 403);
  assert.equal((await remote.call("agent_run", { task: "Say" })).result.answer, "Ours");
});

Deno.test("`axle agent` puts the question on standard input, and prints the answer", async () => {
  await using shop = await serveShop();
  await using model = await serveModel([...logIn(shop), ...logIn(shop)]);
  await using shell = new Shell();
  const { status, stdout, stderr } = await shell.run(["agent", "Log in"], {
    env: model.env,
    input: "bo\nsecret of bo\n",
  });
  assert.deepEqual([status, /Welcome, bo/.test(stdout), /Who are you/.test(stderr)], [0, true, true], stdout + stderr);
  assert.match((await shell.run(["agent", "run", "Log in"], { env: model.env })).stdout, /canceled/);
  assert.match((await shell.run(["agent", "Log in"])).stderr, /LLM_API_KEY/);
});

const SCHEMA = {
  type: "object",
  required: ["items"],
  properties: { items: { type: "array", minItems: 1, items: { $ref: "#/$defs/item" } } },
  $defs: {
    item: {
      type: "object",
      required: ["name", "price"],
      properties: { price: { type: "number", minimum: 0 }, url: { format: "uri" } },
    },
  },
};

Deno.test("a task's result is held to the whole schema, repaired within the budget, and its faults are named", async () => {
  const wrong = 'Here it is: {"items": [{"price": "20", "url": "no"}]}';
  await using model = await serveModel([wrong, '```json\n{"items": [{"name": "Lamp", "price": 20}]}\n```', wrong]);
  await using axle = new Axle(["stdio"], { env: model.env });
  const submit = (more) => axle.call("tasks_submit", { goal: "List the products", output_schema: SCHEMA, ...more });
  const { status, result } = await submit();
  assert.deepEqual([status, result.output, result.verification.pass], ["succeeded", {
    items: [{ name: "Lamp", price: 20 }],
  }, true]);
  assert.match(
    model.asked[1].messages.at(-1).content,
    /items\.0\.name is missing; items\.0\.price must be number; items\.0\.url must match format/,
  );
  const { error } = await submit({ budget: { max_retries: 1 } });
  assert.deepEqual([error.code, error.details.missingFields, error.details.typeMismatches, model.asked.length], [
    "VERIFICATION_FAILED",
    ["items.0.name"],
    ["items.0.price"],
    4,
  ]);
  assert.match(
    (await axle.request("tasks_submit", { goal: "a", output_schema: { type: "text" } })).error.message,
    /Cannot use output_schema/,
  );
});

Deno.test("a task that a template fits needs no model", async () => {
  await using site = await serve({ "/": COUNTER });
  await using server = await Server.start();
  const spec = {
    goal: "Batch extract page summaries",
    inputs: { urls: [site.url()] },
    constraints: { maxDurationMs: 30_000, maxSteps: 20 },
    budget: { maxRetries: 1, maxToolCalls: 120 },
  };
  const { taskId, traceId, status } = await server.json("POST /v1/tasks", {
    ...spec,
    outputSchema: { required: ["items"] },
  });
  const events = await Array.fromAsync(eventsOf(await server.fetch(`GET /v1/tasks/${taskId}/events`)));
  assert.deepEqual([status, ...events.map(({ type }) => type)], [
    "running",
    "agent_event",
    "plan_created",
    "task_progress",
    "verification_result",
    "done",
  ]);
  assert.ok(events.every((event) => event.traceId === traceId));
  const task = await server.json(`GET /v1/tasks/${taskId}`);
  assert.deepEqual([task.status, task.result.success, task.result.result.items[0].content.sections[0].text], [
    "done",
    true,
    "Counter",
  ]);
  await server.json("POST /v1/tasks", { taskSpec: { ...spec, taskId: "mine" } });
  await server.json("POST /v1/tasks", { taskSpec: { ...spec, taskId: "mine" } }, 409);
  assert.deepEqual((await server.json("GET /v1/tasks")).tasks.map((it) => it.taskId), ["mine", taskId]);
  assert.match(
    (await server.json("POST /v1/tasks", { ...spec, goal: "Buy the cheapest" }, 400)).error.message,
    /no model/,
  );
});

Deno.test("a successful run is saved as a skill, and the second time costs no tokens", async () => {
  await using shop = await serveShop();
  await using model = await serveModel([
    calling("browser_navigate", { url: shop.url("/login") }),
    (_, { messages }) =>
      calling("browser_fill_form", {
        fields: [{ name: "user", value: "ada" }, {
          name: "pass",
          value: /\{\{secret:\w+\}\}/.exec(messages[1].content)[0],
        }],
        submit: true,
      }),
    calling("browser_click", { selector: "#row-20 button" }),
    "Added",
  ]);
  using sandbox = new Sandbox();
  const task = (user, product) => ({
    goal: `Put a ${product} in the cart at ${shop.url()}`,
    inputs: { user, product, password: `secret of ${user}` },
  });
  await using first = new Axle(["stdio"], { sandbox, env: model.env });
  const { runId: run_id, status, text } = await first.call("tasks_submit", task("ada", "Lamp"));
  assert.equal(status, "succeeded", text);
  await first.end();

  await using second = new Axle(["stdio"], { sandbox });
  const { path } = await second.call("skills_save", { run_id, name: "Cart" });
  const again = await second.call("tasks_submit", task("bo", "Teapot"));
  assert.deepEqual([again.status, again.result.plan, again.result.usage.total], ["succeeded", {
    type: "skill",
    id: "cart",
  }, 0], again.text);
  assert.match(again.result.view, /Welcome, bo[^]*Added Teapot/);
  assert.doesNotMatch(readFileSync(path, "utf8") + JSON.stringify(model.asked), /secret of|stand-in/);
});
