import assert from "node:assert/strict";
import { createServer } from "node:net";
import { json } from "node:stream/consumers";
import { Intake } from "../../../src/extras/automation/agent/intake.ts";
import { calling, serveModel } from "../../support/model.ts";
import { serve } from "../../support/server.ts";
import { Axle } from "../../support/stdio.ts";

const raw = (body, status = 200) => ({ status, body: JSON.stringify(body) });
const choice = (message, finish_reason, usage) => raw({ choices: [{ message, finish_reason }], usage });
const LOOK = calling("browser_navigate", { url: "about:blank" });

async function runWith(env, more = {}) {
  await using axle = new Axle(["stdio"], { env });
  return await axle.call("agent_run", { task: "When does it open?", mode: "sync", ...more });
}

Deno.test("a message goes back as it came, with the extra fields of the request, and thinking is counted", async () => {
  const message = {
    role: "assistant",
    content: null,
    reasoning_content: "Look",
    tool_calls: [{ ...LOOK.tool_calls[0], extra_content: { signature: "x" } }],
  };
  await using model = await serveModel([
    choice(message, "tool_calls", { prompt_tokens: 5000, completion_tokens: 9, total_tokens: 9000 }),
    "Nine",
  ]);
  const { result } = await runWith({ ...model.env, LLM_EXTRA_BODY: '{"top_k": 3, "messages": []}' }, {
    llm: { extra_body: { seed: 1 } },
  });
  assert.deepEqual([model.asked[1].messages[2], model.asked[1].top_k, model.asked[1].seed, result.usage.output], [
    message,
    3,
    1,
    4020,
  ]);
});

Deno.test("a broken reply is asked for again, and a refusal fails the run with its words", async () => {
  await using model = await serveModel([
    choice({ content: "At" }, "error"),
    choice({ content: null }, "MALFORMED_FUNCTION_CALL"),
    choice({ refusal: "Not that" }, "stop"),
  ]);
  const { status, error } = await runWith(model.env);
  assert.deepEqual([status, model.asked.length], ["failed", 3]);
  assert.match(error.message, /it refused: Not that/);
  await assert.rejects(runWith({ ...model.env, LLM_MODEL: "" }), /Set LLM_MODEL/);
});

Deno.test("a prompt that the server has silently cut fails the run, and names the setting", async () => {
  await using model = await serveModel([
    choice({ content: "Hello" }, "stop", { prompt_tokens: 2050, completion_tokens: 2 }),
    raw({ error: { message: "no user query found in messages" } }, 500),
  ]);
  for (const _ of [1, 2]) assert.match((await runWith(model.env)).error.hint, /OLLAMA_CONTEXT_LENGTH/);
  assert.equal(model.asked.length, 2);
});

Deno.test("a count is taken for a cut only if it is too low for the text", () => {
  const thinking = Object.assign(new Intake(), { hasMetThoughts: true });
  assert.ok(![[16_000, 4000], [20_000, 9000], [26_000, 6000]].some((it) => thinking.isCut(...it)));
  const cutAt = (...prompts) => {
    const intake = new Intake();
    return prompts.findIndex(([chars, tokens]) => intake.isCut(chars, tokens));
  };
  assert.equal(cutAt([37_000, 4096]), 0);
  assert.equal(cutAt([45_000, 5002]), 0);
  assert.equal(cutAt([16_000, 4000], [30_000, 7500], [34_000, 4098]), 2);
  assert.equal(cutAt([16_000, 4000], [32_700, 8192], [36_000, 8192]), 2);
  assert.equal(cutAt([16_000, 4000], [30_000, 7500], [40_000, 6900]), 2);
  assert.equal(cutAt([16_000, 4000], [20_000, 7900], [20_600, 4098]), 2);
  assert.equal(cutAt([16_000, 3200], [20_500, 4098], [41_000, 8190], [44_000, 8900]), -1);
  assert.equal(cutAt([16_000, 4000], [32_300, 8068], [37_600, 8057]), 2);
  // Thoughts that were counted, and then left out.
  assert.equal(cutAt([16_000, 4000], [20_000, 15_000], [24_000, 6000]), -1);
});

const aisle = (number) => calling("browser_evaluate", { expression: `"aisle ${number}"` });
const refusing = (message, status = 400) => raw({ error: { message } }, status);

Deno.test("a shortened history has no thought out of its place, and no call without its thought", async () => {
  const signed = new Map();
  const faults = [];
  await using model = await serveModel([(_, { messages }) => {
    for (const [index, { role, seal }] of messages.entries()) {
      if (role === "assistant" && signed.get(seal) !== JSON.stringify(messages.slice(0, index))) faults.push(index);
    }
    if (signed.size === 18) return "Nine";
    const seal = `${signed.size}`.padEnd(30_000, "x");
    signed.set(seal, JSON.stringify(messages));
    return choice({ ...aisle(signed.size), seal }, "tool_calls");
  }]);
  assert.equal((await runWith(model.env, { max_tokens: 200_000 })).result.answer, "Nine");
  assert.deepEqual([faults, model.asked[15].messages.length, model.asked[17].messages.length], [[], 32, 4]);
  assert.match(model.asked[16].messages[1].content, /earlier steps[^]*aisle 1\b[^]*Result:\n<untrusted.*\n.*aisle 16/);
});

Deno.test("thoughts that are refused are dropped, and then the calls that need them", async () => {
  let turns = 0;
  const next = () => ++turns > 4 ? "<think>Hm</think> Nine" : { ...aisle(turns), reasoning_content: "Hm" };
  await using strict = await serveModel([
    (_, { messages }) => messages.some((it) => it.reasoning_content) ? refusing("Extra inputs", 422) : next(),
  ]);
  assert.equal((await runWith(strict.env)).result.answer, "Nine");
  assert.deepEqual([strict.asked.length, strict.asked.at(-1).messages.length], [7, 10]);

  await using needy = await serveModel([
    { ...aisle(1), extra_content: { google: { thought_signature: "x" } } },
    refusing("Corrupted thought signature"),
    refusing("Function call is missing a thought_signature"),
    (told) => /Result:[^]*aisle 1/.test(told) ? "Nine" : "Lost",
  ]);
  assert.equal((await runWith(needy.env)).result.answer, "Nine");
});

Deno.test("each provider's way of saying no gets its own remedy", async () => {
  await using model = await serveModel([
    refusing("max_tokens is too large: this model supports at most 4096 completion tokens"),
    raw({ error: { code: "tool_use_failed", message: "Failed to call a function" } }, 400),
    choice(aisle("cut"), "length"),
    calling("browser_evaluate", { expression: `"word ".repeat(1000)` }),
    refusing("The input token count (9000) exceeds the maximum number of tokens allowed (8192)"),
    "Nine",
    raw({ error: { code: "insufficient_quota", message: "No credit" } }, 429),
    raw({ error: { code: 402, message: "Pay first" } }),
  ]);
  const { result } = await runWith(model.env, { max_tokens: 21_000 });
  assert.deepEqual([result.answer, "max_tokens" in model.asked[0], "max_tokens" in model.asked[1]], [
    "Nine",
    true,
    false,
  ]);
  assert.ok(!JSON.stringify(model.asked).includes("aisle cut"), "a call that was cut off was made");
  assert.match((await runWith(model.env)).error.hint, /credit/);
  assert.match((await runWith(model.env)).error.message, /HTTP 402: Pay first/);
  assert.equal(model.asked.length, 8);
});

Deno.test("/responses works with a model that does not reason, and with a server that keeps no items", async () => {
  const said = (text, phase) => ({ type: "message", phase, content: [{ type: "output_text", text }] });
  const call = { type: "function_call", id: "fc_1", call_id: "c", name: "browser_snapshot", arguments: "{}" };
  await using site = await serve({
    "/v1/responses": async (request, response) => {
      const { include, input } = await json(request);
      const output = input.length > 2 ? [said("Looking", "commentary"), said("Nine", "final_answer")] : [call];
      const { status, body } = include && refusing("Encrypted content is not supported with this model.") ||
        input.some(({ id }) => id) && refusing("Item with id 'fc_1' not found", 404) || raw({ output });
      response.writeHead(status).end(body);
    },
  });
  assert.equal((await runWith({ LLM_BASE_URL: site.url("/v1/responses"), LLM_MODEL: "old" })).result.answer, "Nine");
});

Deno.test("a model that takes tools only on /responses is asked there, and gets its thoughts back", async () => {
  const asked = [];
  const output = [{ type: "reasoning", id: "rs_1", summary: [], encrypted_content: "x" }, {
    type: "function_call",
    id: "fc_1",
    call_id: "call_1",
    name: "browser_navigate",
    arguments: '{"url":"about:blank"}',
  }];
  await using site = await serve({
    "/v1/chat/completions": raw({ error: { message: "This model is only supported in v1/responses" } }, 404),
    "/v1/responses": async (request, response) => {
      const isFirst = asked.push(await json(request)) === 1;
      response.end(
        JSON.stringify({
          status: "completed",
          error: null,
          output: isFirst ? output : [{ type: "message", content: [{ type: "output_text", text: "Nine" }] }],
        }),
      );
    },
  });
  assert.equal((await runWith({ LLM_BASE_URL: site.url("/v1"), LLM_MODEL: "new" })).result.answer, "Nine");
  assert.deepEqual([asked[1].input.slice(2, 4), asked[1].input[4].call_id, asked[1].store], [output, "call_1", false]);
  assert.ok(asked[0].tools.some(({ name }) => name === "browser_click"));
});

Deno.test("the proxy variables are obeyed", async () => {
  const heads = [];
  const body = choice({ content: "Nine" }, "stop").body;
  const proxy = createServer((socket) =>
    socket.on("error", () => {}).once("data", (data) => {
      heads.push(String(data).split("\r\n")[0]);
      if (!String(data).startsWith("CONNECT")) {
        return socket.end(`HTTP/1.1 200 OK\r\ncontent-length: ${body.length}\r\n\r\n${body}`);
      }
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.once("data", (hello) => (heads.push(hello.includes("model.test")), socket.destroy()));
    })
  );
  using _ = { [Symbol.dispose]: () => proxy.close() };
  await new Promise((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const env = { LLM_MODEL: "any", http_proxy: address, https_proxy: address, no_proxy: "other.test" };
  assert.equal((await runWith({ ...env, LLM_BASE_URL: "http://model.test/v1" })).result.answer, "Nine");
  await runWith({ ...env, LLM_BASE_URL: "https://model.test/v1" }, { time_limit_ms: 3000 });
  await using local = await serveModel(["Ten"]);
  assert.equal((await runWith({ ...env, ...local.env })).result.answer, "Ten");
  assert.deepEqual(heads.slice(0, 3), [
    "POST http://model.test/v1/chat/completions HTTP/1.1",
    "CONNECT model.test:443 HTTP/1.1",
    true,
  ]);
});
