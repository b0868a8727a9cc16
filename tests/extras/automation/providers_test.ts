import assert from "node:assert/strict";
import { createServer } from "node:net";
import { json } from "node:stream/consumers";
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
    choice({ content: "Hello" }, "stop", { prompt_tokens: 4096, completion_tokens: 2 }),
  ]);
  assert.match((await runWith(model.env, { task: "Read this. ".repeat(2000) })).error.hint, /OLLAMA_CONTEXT_LENGTH/);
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
