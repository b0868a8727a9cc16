import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clientTool, integer, optional, Text } from "../../dispatch/tool.ts";
import { RUN_OPTIONS, startRun, STARTS_RUN } from "./runs.ts";

const Goal = v.pipe(Text, v.maxLength(LIMITS.goalChars));
const Fields = v.record(v.string(), v.unknown());
const llm = optional(
  v.strictObject({
    base_url: v.optional(Text),
    api_key: v.optional(Text),
    model: v.optional(Text),
    extra_body: v.optional(Fields),
  }),
  "An OpenAI-compatible API, in place of LLM_BASE_URL, LLM_API_KEY, LLM_MODEL and LLM_EXTRA_BODY",
);
const max_steps = optional(integer(1, 10_000), `The most replies of the model. Default: ${LIMITS.agentSteps}`);
const max_tool_calls = optional(integer(1, 100_000), `Default: ${LIMITS.agentCalls}`);
const max_tokens = optional(integer(1, 1e9), `Sent and received, in all. Default: ${LIMITS.agentTokens}`);
const allow_human_input = optional(v.boolean(), "Whether it may ask the person. Default: true");

export const agent = clientTool({
  ...STARTS_RUN,
  name: "agent_run",
  summary: "Have the built-in agent do a task, with a model and under the same policy.",
  input: { task: Goal, llm, max_steps, max_tool_calls, max_tokens, allow_human_input, ...RUN_OPTIONS },
  async run(args, call) {
    const { task: goal, ...options } = args;
    const { planTask } = await import("../../extras/automation/agent/task.ts");
    return await startRun(call, await planTask({ kind: "agent", goal, ...options }, call), options, args);
  },
});

export const submit = clientTool({
  ...STARTS_RUN,
  name: "tasks_submit",
  summary:
    "Do a task by a saved skill or a template if one fits, and else by the agent. The result is checked against a schema.",
  input: {
    goal: Goal,
    inputs: v.optional(Fields),
    output_schema: optional(Fields, "A JSON Schema for the result"),
    constraints: v.optional(
      v.strictObject({ max_duration_ms: RUN_OPTIONS.time_limit_ms, max_steps, allow_human_input }),
    ),
    budget: v.optional(
      v.strictObject({
        max_retries: optional(integer(0, 10), "Repairs of the result. Default: 2"),
        max_tool_calls,
        max_tokens,
      }),
    ),
    llm,
    ...RUN_OPTIONS,
  },
  async run(args, call) {
    const { goal, inputs, output_schema: schema, constraints, budget, llm, ...options } = args;
    const { planTask } = await import("../../extras/automation/agent/task.ts");
    const job = await planTask({ kind: "task", goal, inputs, schema, llm, ...constraints, ...budget }, call);
    return await startRun(call, job, { time_limit_ms: constraints?.max_duration_ms, ...options }, args);
  },
});

export const answer = clientTool({
  name: "runs_answer",
  group: "tasks",
  summary: "Answer the question that a run waits on. A password goes to the page, and never to the model.",
  effect: "act",
  input: {
    run_id: Text,
    answers: v.pipe(
      v.record(v.string(), v.pipe(v.string(), v.maxLength(LIMITS.secretChars))),
      v.description("A value for each of the question's fields. With none, the question is skipped"),
    ),
    question_id: optional(Text, "Makes sure that it is this question that is answered"),
  },
  output: { runId: v.string(), answered: v.boolean() },
  async run({ run_id: runId, answers, question_id }, call) {
    const runs = (await import("../../extras/automation/runs/runs.ts")).Runs.of(call);
    const { waiting: { questionId, fields = [] } = {} } = await runs.read(call, runId);
    const run = runs.live.get(runId);
    if (!questionId || (question_id ?? questionId) !== questionId) {
      throw invalid("Cannot answer: the run is not waiting on that question", "runs_get says what it waits for");
    }
    if (!run?.answer) {
      throw invalid("Cannot answer: the run is in another process", "Answer through the axle that started it");
    }
    const names = fields.map(({ name }) => name);
    const given = Object.keys(answers).sort().join();
    if (given && given !== names.toSorted().join()) {
      throw invalid("Cannot use those answers", `Give exactly: ${names.join(", ")}`);
    }
    run.answer(answers);
    run.answer = undefined;
    // A look at the run straight afterwards must not find the question still open.
    run.update({ waiting: undefined });
    return { text: `answered ${runId}`, runId, answered: true };
  },
});
