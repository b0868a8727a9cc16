import { Failure } from "../../../base/errors.ts";
import { isRecord, tryJson } from "../../../base/json.ts";
import { LIMITS } from "../../../base/limits.ts";
import { clip, squash } from "../../../base/text.ts";
import { mayPass } from "../../../page/requests.ts";
import { secretsOf } from "../../../session/proxy.ts";
import type { Run } from "../runs/run.ts";
import { CHAT, type Completion, type Dialect, RESPONSES, sizeOf } from "./dialects.ts";
import { type Endpoint, post, type Posted } from "./endpoint.ts";
import type { History } from "./history.ts";
import { Intake } from "./intake.ts";

const TRIES = 6;
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [500, 5 * 60_000];
/** The endings that are known to be sound. Any other is a fault. */
const FINISHED = /^(stop|tool_calls|function_call|completed|end_turn|tool_use|stop_sequence|eos(_token)?|)$/i;
export const CUT = /^(length|model_length|max_(output_)?tokens|model_context_window_exceeded)$/i;
const FILTERED = /filter|safety|refusal|prohibited|blocklist|recitation|spii/i;
const TOO_LONG =
  /context.?(length|window|size|limit)|(exceed|overflow).{0,40}context|too (long|many tokens)|(prompt|input) (length|token count)|token limit|reduce the length|`inputs` tokens/i;
const ABOUT_THOUGHTS = /think|thought|reasoning|signature|encrypted/i;
/** The model wrote a call that the provider could not read, which it seldom does twice. */
const BAD_CALL = /tool_use_failed|output_parse_failed/;
const MORE_CONTEXT =
  "Give it 32,768 tokens or more: OLLAMA_CONTEXT_LENGTH or num_ctx for Ollama, --ctx-size for llama.cpp";
/** Faults that no wait mends, though their status says that one may, each with its hint. */
const LASTING: [RegExp, string][] = [
  [/insufficient_quota/, "Add credit to the account, or use another key"],
  // Ollama has dropped the oldest messages, and the task with them.
  [/no user query found/i, MORE_CONTEXT],
  [/^no answer.*certificate/i, "If its authority is your own, name that one's file in NODE_EXTRA_CA_CERTS"],
  [
    /^(no answer.*)?(HTTP 407|proxy wants a login)/,
    "Check the name and password in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY",
  ],
];

/** The provider's own words for an error, which some put in an array or in the choice. */
function complaintIn(json: unknown): string | undefined {
  if (Array.isArray(json)) return json.map(complaintIn).filter(Boolean).join("; ") || undefined;
  if (!isRecord(json)) return typeof json === "string" ? json : undefined;
  return complaintIn(json.error ?? json.errors ?? json.detail ?? json.msg ?? json.choices) ??
    (typeof json.message === "string" ? json.message : undefined);
}

const errorIn = (json: unknown): Record<string, unknown> => isRecord(json) && isRecord(json.error) ? json.error : {};

/** A gateway that has already sent its 200 gives the real status in the body. */
function statusOf({ status }: Posted, json: unknown): number {
  const { code } = errorIn(json);
  return status === 200 && typeof code === "number" && code >= 400 && code < 600 ? code : status;
}

function pauseMs(attempt: number, { pauseMs: inHeader, text }: Posted): number {
  const inBody = Number(/"retryDelay"\s*:\s*"([\d.]+)s"/.exec(text)?.[1]) * 1000;
  const asked = Math.max(inBody || 0, inHeader);
  // Runs that were refused together must not come back together.
  return Math.min(LONGEST_PAUSE_MS, asked > 0 ? asked : FIRST_PAUSE_MS * 2 ** attempt * (0.75 + Math.random() / 2));
}

export class Model {
  #dialect: Dialect;
  /** What the provider has turned out to need. */
  #needs: { reasoning_effort?: string; include?: undefined } = {};
  /** A limit on replies from which on the model's own is the lower. */
  #needlessLimit = Infinity;
  readonly #intake = new Intake();

  /** `spend` hears of the tokens of replies that could not be used. */
  constructor(readonly endpoint: Endpoint, readonly run: Run, readonly spend: (usage: Completion["usage"]) => void) {
    this.#dialect = endpoint.responses ? RESPONSES : CHAT;
    if (endpoint.apiKey) run.secrets.add(endpoint.apiKey);
    for (const secret of endpoint.proxy ? secretsOf(endpoint.proxy) : []) run.secrets.add(secret);
  }

  /** Asking is harmless to repeat, unlike acting, so faults that may pass are waited out. */
  async complete(
    history: History,
    tools: { function: object }[],
    mostTokens: number | undefined,
  ): Promise<Completion> {
    const { endpoint, run } = this;
    for (let attempt = 0;;) {
      using deadline = run.stop.within(LIMITS.modelMs);
      const { route, limitName, request, read } = this.#dialect;
      const { messages } = history;
      const own = Number((endpoint.extraBody as Record<string, unknown>)[limitName]) || Infinity;
      const limit = mostTokens && mostTokens < Math.min(own, this.#needlessLimit) ? mostTokens : undefined;
      const body = {
        model: endpoint.model,
        ...endpoint.extraBody,
        ...request(messages, tools),
        ...this.#needs,
        ...limit && { [limitName]: limit },
      };
      const posted = await post(endpoint, route, body, deadline).catch((error: Error): Posted => {
        if (error instanceof Failure) throw error;
        return { status: 0, pauseMs: 0, text: error.message };
      });
      const json = tryJson(posted.text);
      const completion = posted.status === 200 ? read(json) : undefined;
      const fault = completion && this.#faultOf(completion, complaintIn(json));
      if (completion && !fault) return this.#whole(completion, sizeOf(messages, tools));
      this.spend(completion?.usage);

      const [status, { text }] = [statusOf(posted, json), posted];
      const words = fault ?? `${status ? `HTTP ${status}` : "no answer"}: ${complaintIn(json) ?? text}`;
      const [, lasting] = LASTING.find(([pattern]) => pattern.test(status >= 400 ? `${words} ${text}` : words)) ?? [];
      const info = this.#about(words, lasting ?? "Check LLM_BASE_URL, LLM_API_KEY and LLM_MODEL");
      const isBadCall = status === 400 && BAD_CALL.test(text);
      const isRefused = [400, 404, 422].includes(status) && !isBadCall;
      if (isRefused && this.#adapt(text, limit)) continue;
      if (status === 413 || ((isRefused || status === 500) && TOO_LONG.test(`${words} ${errorIn(json).code}`))) {
        if (history.tighten()) continue;
        if (status !== 500) {
          throw new Failure(
            "MODEL_FAILED",
            this.#about(words, "Shorten the task, or use a model with a larger context"),
          );
        }
      }
      if (isRefused && (history.simplify() || (ABOUT_THOUGHTS.test(text) && history.retell()))) continue;
      const isFinal = lasting || (status >= 300 && !isBadCall && !mayPass({ status }));
      if (++attempt >= TRIES || isFinal) throw new Failure("MODEL_FAILED", info);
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
    const tokens = completion.usage?.input;
    this.#intake.hasMetThoughts ||= completion.original?.hasThoughts === true;
    if (!tokens || !this.#intake.isCut(chars, tokens)) return completion;
    this.spend(completion.usage);
    const why = `it read only ${tokens} tokens of ${chars} characters, so its context is too small`;
    throw new Failure("MODEL_FAILED", this.#about(why, MORE_CONTEXT));
  }

  /** Takes up what a refusal asks for. Each change is made once at most. */
  #adapt(complaint: string, limit: number | undefined): boolean {
    const dialect = this.#dialect;
    const isLimitHigh = /too large|range|less than|at most|maximum|exceed|<=/i.test(complaint);
    if (limit && isLimitHigh && complaint.includes(dialect.limitName)) {
      this.#needlessLimit = limit;
      return true;
    }
    if (dialect === RESPONSES) {
      // A model that does not reason has no thoughts to include. One that cannot read a thought is another matter.
      const isUnwanted = /\binclude\b|encrypted.content.{0,30}(not |un)supported/i.test(complaint);
      if (!isUnwanted || "include" in this.#needs) return false;
      this.#needs = { include: undefined };
      return true;
    }
    const isChosen = "reasoning_effort" in { ...this.endpoint.extraBody, ...this.#needs };
    if (dialect === CHAT && complaint.includes("max_completion_tokens")) {
      this.#dialect = { ...CHAT, limitName: "max_completion_tokens" };
    } else if (!isChosen && /reasoning_effort.*none/s.test(complaint)) this.#needs = { reasoning_effort: "none" };
    else if (
      /v1\/responses|responses api/i.test(complaint) ||
      this.#needs.reasoning_effort && complaint.includes("reasoning_effort")
    ) {
      const { reasoning_effort: effort, max_tokens, max_completion_tokens = max_tokens, ...rest } = this.endpoint
        .extraBody as { reasoning_effort?: string; max_tokens?: number; max_completion_tokens?: number };
      this.endpoint.extraBody = {
        ...effort && { reasoning: { effort } },
        max_output_tokens: max_completion_tokens,
        ...rest,
      };
      [this.#dialect, this.#needs] = [RESPONSES, {}];
    } else return false;
    return true;
  }
}
