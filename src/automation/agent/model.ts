import * as v from "valibot";
import { Failure } from "../../base/errors.ts";
import { tryJson } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, squash } from "../../base/text.ts";
import type { Run } from "../runs/run.ts";
import { type Endpoint, post, type Posted } from "./endpoint.ts";

// The chat completions API, as OpenAI and the servers that copy it speak it.

export interface ToolCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  content: string;
  tool_calls?: ToolCall[];
  tool_call_id?: string;
}

export interface Completion {
  content: string;
  /** As the model wrote them, which may be anyhow. */
  calls: { name: string; args: unknown }[];
  /** Whether it ran out of room before it had finished. */
  cut: boolean;
  usage?: { input: number; output: number };
}

const Reply = v.object({
  choices: v.pipe(
    v.array(v.object({
      finish_reason: v.nullish(v.string()),
      message: v.object({
        content: v.nullish(v.union([v.string(), v.array(v.object({ text: v.optional(v.string()) }))])),
        tool_calls: v.nullish(
          v.array(
            v.object({
              function: v.nullish(v.object({ name: v.nullish(v.string()), arguments: v.optional(v.unknown()) })),
            }),
          ),
        ),
      }),
    })),
    v.minLength(1),
  ),
  usage: v.fallback(v.optional(v.object({ prompt_tokens: v.number(), completion_tokens: v.number() })), undefined),
});

const TRIES = 6;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [500, 60_000];

/** The conversation is more than the model can take. */
export class TooLong extends Failure {}

function completionOf({ choices: [choice], usage }: v.InferOutput<typeof Reply>): Completion {
  const { content, tool_calls } = choice?.message ?? {};
  return {
    content: Array.isArray(content) ? content.map(({ text = "" }) => text).join("") : content ?? "",
    calls: tool_calls?.map((call) => ({ name: call.function?.name ?? "", args: call.function?.arguments })) ?? [],
    cut: choice?.finish_reason === "length",
    usage: usage && { input: usage.prompt_tokens, output: usage.completion_tokens },
  };
}

function pauseMs(attempt: number, retryAfter: string | undefined): number {
  const asked = retryAfter === undefined ? NaN : Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now();
  // Runs that were refused together must not come back together.
  return Math.min(LONGEST_PAUSE_MS, asked > 0 ? asked : FIRST_PAUSE_MS * 2 ** attempt * (0.75 + Math.random() / 2));
}

export class Model {
  /** Newer models take only the second name, and many servers only the first. */
  #limitName = "max_tokens";

  constructor(readonly endpoint: Endpoint, readonly run: Run) {
    if (endpoint.apiKey) run.secrets.add(endpoint.apiKey);
  }

  /** Asking is harmless to repeat, unlike acting, so faults that may pass are waited out. */
  async complete(messages: Message[], tools: object[], mostTokens: number | undefined): Promise<Completion> {
    const { endpoint, run } = this;
    for (let attempt = 0;; attempt++) {
      using deadline = run.stop.within(LIMITS.modelMs);
      const request = { model: endpoint.model, messages, tools, [this.#limitName]: mostTokens };
      const { status, text, retryAfter } = await post(endpoint, request, deadline).catch((error: Error): Posted => {
        if (error instanceof Failure) throw error;
        return { status: 0, text: error.message };
      });
      const json = tryJson(text);
      const reply = v.safeParse(Reply, json);
      if (status === 200 && reply.success) return completionOf(reply.output);

      const words = (json as { error?: { message?: unknown } } | undefined)?.error?.message ?? text;
      const why = `${status ? `HTTP ${status}` : "no answer"}: ${clip(run.secrets.mask(squash(String(words))), 300)}`;
      const info = {
        message: `Cannot use the model at ${endpoint.url.host} (${why})`,
        hint: "Check LLM_BASE_URL, LLM_API_KEY and LLM_MODEL",
      };
      if (status === 400 && this.#limitName === "max_tokens" && text.includes("max_completion_tokens")) {
        this.#limitName = "max_completion_tokens";
        continue;
      }
      if (status === 413 || (status === 400 && /context|too (long|many tokens)/i.test(text))) {
        throw new TooLong("MODEL_FAILED", info);
      }
      if (attempt + 1 >= TRIES || !(status < 300 || status === 408 || status === 429 || status >= 500)) {
        throw new Failure("MODEL_FAILED", info);
      }
      const ms = pauseMs(attempt, retryAfter);
      run.note("error", `${info.message}; trying again in ${Math.round(ms)} ms`);
      await run.stop.sleep(ms);
    }
  }
}
