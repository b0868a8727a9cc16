import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { serve } from "./server.ts";

/** A reply that calls one tool. */
export const calling = (name: string, args: unknown) => ({
  tool_calls: [{
    id: "any",
    type: "function",
    function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
  }],
});

/** What real servers insist on: each call has an id, arguments that parse, and a result that follows it. */
function checkHistory(messages) {
  const open = [];
  for (const { role, tool_calls = [], tool_call_id } of messages) {
    if (role === "tool") assert.equal(tool_call_id, open.shift());
    else assert.deepEqual(open, []);
    for (const call of tool_calls) open.push((JSON.parse(call.function.arguments), call.id));
  }
  assert.deepEqual(open, []);
}

/**
 * An OpenAI-compatible server that follows a script, whose last entry repeats. An entry is a final answer, a message
 * such as `calling` gives, `{status, headers, body}`, or a function of the last message's text that gives one of those.
 */
export async function serveModel(script: unknown[]) {
  const asked = [];
  const site = await serve({
    "/v1/chat/completions": async (request, response) => {
      const body = JSON.parse(await text(request));
      asked.push({ ...body, authorization: request.headers.authorization, at: Date.now() });
      checkHistory(body.messages);
      const entry = script[Math.min(asked.length, script.length) - 1];
      const reply = await (typeof entry === "function" ? entry(body.messages.at(-1).content, body) : entry);
      if (reply.status) return response.writeHead(reply.status, reply.headers).end(reply.body);
      const message = { role: "assistant", content: null, ...typeof reply === "string" ? { content: reply } : reply };
      const usage = { prompt_tokens: Math.ceil(JSON.stringify(body).length / 4), completion_tokens: 20 };
      response.end(
        JSON.stringify({ choices: [{ message, finish_reason: message.tool_calls ? "tool_calls" : "stop" }], usage }),
      );
    },
  });
  return Object.assign(site, {
    asked,
    baseUrl: site.url("/v1"),
    env: { LLM_BASE_URL: site.url("/v1"), LLM_API_KEY: "sk-of-the-server", LLM_MODEL: "scripted" },
  });
}
