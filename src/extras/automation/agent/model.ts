import { Failure } from "../../../base/errors.ts";
import { isRecord, tryJson } from "../../../base/json.ts";
import { LIMITS } from "../../../base/limits.ts";
import { clip, squash } from "../../../base/text.ts";
import { mayPass } from "../../../page/requests.ts";
import type { Run } from "../runs/run.ts";
import { askedPauseMs } from "../templates/pace.ts";
import { CHAT, type Completion, type Dialect, type Message, RESPONSES } from "./dialects.ts";
import { type Endpoint, post, type Posted } from "./endpoint.ts";

const TRIES = 6;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [500, 5 * 60_000];
/** The endings that are known to be sound. Any other is a fault. */
const FINISHED = /^(stop|tool_calls|function_call|completed|end_turn|tool_use|stop_sequence|eos(_token)?|)$/i;
export const CUT = /^(length|model_length|max_(output_)?tokens)$/i;
const FILTERED = /filter|safety|refusal|prohibited|blocklist|recitation|spii/i;
/** No text takes fewer tokens than this, so a smaller count means that some was dropped. */
const MOST_CHARS_PER_TOKEN = 7;
/** The sizes that servers cut a prompt to by default. */
const SMALL_CONTEXTS = [2048, 4096, 8192];

/** The conversation is more than the model can take. */
export class TooLong extends Failure {}

/** The provider's own words for an error, which some put in an array or in the choice. */
function complaintIn(json: unknown): string | undefined {
  if (Array.isArray(json)) return json.map(complaintIn).filter(Boolean).join("; ") || undefined;
  if (!isRecord(json)) return typeof json === "string" ? json : undefined;
  return complaintIn(json.error ?? json.errors ?? json.detail ?? json.msg ?? json.choices) ??
    (typeof json.message === "string" ? json.message : undefined);
}

function pauseMs(attempt: number, { retryAfter, text }: Posted): number {
  const inBody = Number(/"retryDelay"\s*:\s*"([\d.]+)s"/.exec(text)?.[1]) * 1000;
  const asked = Math.max(inBody || 0, askedPauseMs(retryAfter));
  // Runs that were refused together must not come back together.
  return Math.min(LONGEST_PAUSE_MS, asked > 0 ? asked : FIRST_PAUSE_MS * 2 ** attempt * (0.75 + Math.random() / 2));
}

export class Model {
  #dialect: Dialect;
  /** What the provider has turned out to need. */
  #needs: { reasoning_effort?: string } = {};
  #lastSize = { chars: 0, tokens: 0 };

  /** `spend` hears of the tokens of replies that could not be used. */
  constructor(readonly endpoint: Endpoint, readonly run: Run, readonly spend: (usage: Completion["usage"]) => void) {
    this.#dialect = endpoint.responses ? RESPONSES : CHAT;
    if (endpoint.apiKey) run.secrets.add(endpoint.apiKey);
  }

  /** Asking is harmless to repeat, unlike acting, so faults that may pass are waited out. */
  async complete(
    messages: Message[],
    tools: { function: object }[],
    mostTokens: number | undefined,
  ): Promise<Completion> {
    const { endpoint, run } = this;
    for (let attempt = 0;;) {
      using deadline = run.stop.within(LIMITS.modelMs);
      const { route, limitName, request, read } = this.#dialect;
      const body = {
        model: endpoint.model,
        ...endpoint.extraBody,
        ...this.#needs,
        ...request(messages, tools),
        ...mostTokens && { [limitName]: mostTokens },
      };
      const posted = await post(endpoint, route, body, deadline).catch((error: Error): Posted => {
        if (error instanceof Failure) throw error;
        return { status: 0, text: error.message };
      });
      const { status, text } = posted;
      const json = tryJson(text);
      const completion = status === 200 ? read(json) : undefined;
      const fault = completion && this.#faultOf(completion, complaintIn(json));
      if (completion && !fault) return this.#whole(completion, JSON.stringify(body).length);
      this.spend(completion?.usage);

      const words = fault ?? `${status ? `HTTP ${status}` : "no answer"}: ${complaintIn(json) ?? text}`;
      const info = this.#about(words, "Check LLM_BASE_URL, LLM_API_KEY and LLM_MODEL");
      if ((status === 400 || status === 404) && this.#adapt(text)) continue;
      if (status === 413 || (status === 400 && /context|too (long|many tokens)/i.test(text))) {
        throw new TooLong("MODEL_FAILED", info);
      }
      if (++attempt >= TRIES || (status >= 300 && !mayPass({ status }))) throw new Failure("MODEL_FAILED", info);
      const ms = pauseMs(attempt - 1, posted);
      run.note("error", `${info.message}; trying again in ${Math.round(ms)} ms`);
      await run.stop.sleep(ms);
    }
  }

  #about(why: string, hint: string): { message: string; hint: string } {
    return {
      message: `Cannot use the model at ${this.endpoint.url.host} (${clip(this.run.secrets.mask(squash(why)), 300)})`,
      hint,
    };
  }

  /** What is wrong with a reply, if asking again may mend it. It throws if that would not. */
  #faultOf({ reason, refusal, content, calls }: Completion, complaint: string | undefined): string | undefined {
    if (refusal || FILTERED.test(reason)) {
      throw new Failure(
        "MODEL_FAILED",
        this.#about(`it refused: ${refusal || reason}`, "Reword the task, or use another model"),
      );
    }
    if (CUT.test(reason)) return undefined;
    if (!FINISHED.test(reason) || complaint) {
      return `its reply ended with ${reason}${complaint ? `: ${complaint}` : ""}`;
    }
    return content.trim() || calls.length > 0 ? undefined : "its reply is empty";
  }

  /** Refuses a reply to a prompt that the server has cut short without a word, as Ollama does. */
  #whole(completion: Completion, chars: number): Completion {
    const [last, tokens = 0] = [this.#lastSize, completion.usage?.input];
    this.#lastSize = { chars, tokens };
    const isAtLimit = SMALL_CONTEXTS.some((size) => tokens <= size && tokens >= size - 8);
    const hasStalled = chars > last.chars + 4000 && tokens <= last.tokens;
    const isCut = isAtLimit
      ? chars > tokens * 4.5 || hasStalled
      : tokens > 1000 && chars > tokens * MOST_CHARS_PER_TOKEN && hasStalled;
    if (!isCut) return completion;
    throw new Failure(
      "MODEL_FAILED",
      this.#about(
        `it read only ${tokens} tokens of ${chars} characters, so its context is too small`,
        "Give it 32,768 tokens or more: OLLAMA_CONTEXT_LENGTH or num_ctx for Ollama, --ctx-size for llama.cpp",
      ),
    );
  }

  /** Takes up what a refusal asks for. Each change is made once at most. */
  #adapt(complaint: string): boolean {
    const dialect = this.#dialect;
    if (dialect === RESPONSES) return false;
    const isChosen = "reasoning_effort" in { ...this.endpoint.extraBody, ...this.#needs };
    if (dialect === CHAT && complaint.includes("max_completion_tokens")) {
      this.#dialect = { ...CHAT, limitName: "max_completion_tokens" };
    } else if (!isChosen && /reasoning_effort.*none/s.test(complaint)) this.#needs = { reasoning_effort: "none" };
    else if (
      /v1\/responses|responses api/i.test(complaint) ||
      this.#needs.reasoning_effort && complaint.includes("reasoning_effort")
    ) {
      const { reasoning_effort: effort, ...rest } = this.endpoint.extraBody as { reasoning_effort?: string };
      this.endpoint.extraBody = { ...effort && { reasoning: { effort } }, ...rest };
      [this.#dialect, this.#needs] = [RESPONSES, {}];
    } else return false;
    return true;
  }
}
