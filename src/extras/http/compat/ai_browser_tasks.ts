import * as v from "valibot";
import { invalid } from "../../../base/errors.ts";
import { isRecord } from "../../../base/json.ts";
import { LIMITS } from "../../../base/limits.ts";
import { setLatest } from "../../../base/latest.ts";
import type { RunEvent, RunRecord } from "../../../tools/automation/run_record.ts";
import type { Report } from "../../automation/runs/report.ts";
import { Text } from "../../../dispatch/tool.ts";
import { follow } from "../api.ts";
import { type App, asker, type Exchange } from "../request_context.ts";
import { eventStream, offsetOf } from "../sse.ts";
import type { Tenant } from "../tenants.ts";
import { bodyOf } from "./common.ts";

// ai-browser's routes for the agent and for tasks. Both are runs.

const [Words, Count, Fields] = [
  v.optional(v.string()),
  v.optional(v.number()),
  v.optional(v.record(v.string(), v.unknown())),
];
const Llm = { apiKey: Words, baseURL: Words, model: Words };
const Common = {
  ...Llm,
  llm: v.optional(v.object(Llm)),
  messages: v.optional(v.array(v.object({ role: v.string(), content: v.string() }))),
  maxIterations: Count,
  headless: v.optional(v.boolean()),
};
const Spec = {
  goal: Words,
  inputs: Fields,
  outputSchema: Fields,
  constraints: v.optional(v.object({ maxDurationMs: Count, maxSteps: Count })),
  budget: v.optional(v.object({ maxRetries: Count, maxToolCalls: Count })),
};
type Common = v.InferOutput<v.ObjectSchema<typeof Common, undefined>>;

/** The ids that callers have chosen for tasks, for as long as the server runs. */
const aliases = new WeakMap<Tenant, Map<string, string>>();
const runIdOf = (c: Exchange): string =>
  aliases.get(c.var.tenant)?.get(c.req.param("id") ?? "") ?? c.req.param("id") ?? "";
const traceOf = (runId: string): string => `trace_${runId}`;

function startedWith({ llm, headless, ...own }: Common): object {
  const { apiKey, baseURL, model } = { ...own, ...llm };
  return {
    mode: "async",
    headless,
    llm: { api_key: apiKey || undefined, base_url: baseURL || undefined, model: model || undefined },
  };
}

function withEarlier(task: string | undefined, { messages = [] }: Common): string | undefined {
  return task && messages.length > 0
    ? `${task}\n\nEarlier in this conversation:\n${messages.map((it) => `${it.role}: ${it.content}`).join("\n")}`
    : task;
}

function ending({ status, error, result }: Report): object {
  const success = status === "succeeded" || status === "partial_success";
  return {
    success,
    error: error?.message,
    iterations: result?.steps ?? 0,
    summary: result?.answer ?? error?.message ?? status,
  };
}

/** A run's event as one of the agent's, if it has a counterpart. */
function agentEvent(
  { type, message, seq: _, ts: __, ...rest }: RunEvent,
  { progress: { doneSteps, totalSteps } }: RunRecord,
): object | undefined {
  const percent = Math.round(100 * Math.min(1, Number(rest.iteration ?? doneSteps) / totalSteps));
  return {
    session_created: { type, ...rest },
    thinking: { type, content: message, ...rest },
    tool_call: { type, ...rest },
    tool_result: { type, summary: message, ...rest },
    error: { type, message },
    step: {
      type: "progress",
      iteration: rest.iteration,
      progress: { phase: "acting", percent, stepsRemaining: totalSteps - doneSteps },
    },
    waiting: {
      type: "input_required",
      requestId: rest.questionId ?? rest.confirmationId,
      question: message,
      fields: rest.fields ?? [],
    },
  }[type];
}

function taskEvent(event: RunEvent, report: Report): object | undefined {
  const { type, seq: _, message: __, ...rest } = event;
  if (type === "plan_created") {
    return { type, ...rest, plannerSource: isRecord(rest.plan) && rest.plan.id ? "rules" : "fallback_agent_goal" };
  }
  if (type === "verification_result" || type === "repair_attempted") return { type, ...rest };
  if (type === "step") {
    return { type: "task_progress", runId: report.runId, status: "running", progress: report.progress };
  }
  const inner = agentEvent(event, report);
  return inner && { type: "agent_event", event: inner };
}

function events(asTask: boolean): (c: Exchange) => Promise<Response> {
  return async (c) => {
    const [runId, offset] = [runIdOf(c), offsetOf(c)];
    await asker(c)("runs_get", { run_id: runId, offset });
    const marks = asTask && { taskId: c.req.param("id"), traceId: traceOf(runId) };
    return eventStream(c, async (send, open) => {
      for await (const report of follow(c, runId, offset, open)) {
        for (const event of report.changes) {
          const theirs = (asTask ? taskEvent : agentEvent)(event, report);
          if (theirs) await send({ ...theirs, ...marks && { ...marks, ts: event.ts } }, { id: event.seq });
        }
        if (!report.endedAt || report.changes.length > 0) continue;
        const own = marks
          ? { ...marks, runId, ts: report.endedAt }
          : { result: report.result?.answer, tokenUsage: report.result?.usage };
        await send({ type: "done", ...ending(report), ...own });
      }
    });
  };
}

function taskSummary(c: Exchange, { runId, name, createdAt, endedAt }: RunRecord): object {
  const taskId = aliases.get(c.var.tenant)?.entries().find(([, id]) => id === runId)?.[0] ?? runId;
  const updatedAt = endedAt ? Date.parse(endedAt) : Date.now();
  return {
    taskId,
    status: endedAt ? "done" : "running",
    traceId: traceOf(runId),
    createdAt: Date.parse(createdAt),
    updatedAt,
    goal: name,
  };
}

async function submit(c: Exchange): Promise<Response> {
  const TaskId = v.optional(v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, "must be up to 64 letters, digits, _ and -")));
  const body = await bodyOf(
    c,
    v.object({ ...Common, ...Spec, taskSpec: v.optional(v.object({ ...Spec, taskId: TaskId })) }),
  );
  const { goal, inputs, outputSchema, constraints, budget, taskId } = { ...body, ...body.taskSpec };
  const known = aliases.get(c.var.tenant) ?? new Map<string, string>();
  aliases.set(c.var.tenant, known);
  if (taskId && known.has(taskId)) {
    return c.json({ error: { code: "INVALID_REQUEST", message: "There is a task with that id" } }, 409);
  }
  if (taskId) known.set(taskId, "");
  const { runId } = await asker(c)("tasks_submit", {
    ...startedWith(body),
    goal: withEarlier(goal, body),
    inputs,
    output_schema: outputSchema,
    constraints: {
      max_duration_ms: constraints?.maxDurationMs,
      max_steps: body.maxIterations ?? constraints?.maxSteps,
    },
    budget: { max_retries: budget?.maxRetries ?? 0, max_tool_calls: budget?.maxToolCalls },
  }).catch((error) => (known.delete(taskId ?? ""), Promise.reject(error)));
  if (taskId) setLatest(known, taskId, runId as string, LIMITS.keptRuns);
  return c.json({ taskId: taskId ?? runId, traceId: traceOf(runId as string), status: "running" });
}

async function taskStatus(c: Exchange): Promise<Response> {
  const report = await asker(c)("runs_get", {
    run_id: runIdOf(c),
    offset: 0,
    max_chars: LIMITS.maxChars,
  }) as unknown as Report;
  const { runId, endedAt, error, artifactIds: artifacts, result: { verification, output, ...fields } = {} } = report;
  const lastEvent = endedAt
    ? { type: "done", ...ending(report) }
    : report.changes.map((it) => taskEvent(it, report)).findLast(Boolean);
  const checked = verification ?? { pass: !error, missingFields: [], typeMismatches: [] };
  const result = endedAt &&
    {
      ...ending(report),
      runId,
      result: output ?? fields.answer ?? fields,
      artifacts,
      verification: checked,
      traceId: traceOf(runId),
    };
  return c.json({ ...taskSummary(c, report), lastEvent, result, error: error?.message });
}

export function addAiBrowserTasks(app: App): void {
  app.post("/v1/agent/run", async (c) => {
    const body = await bodyOf(c, v.object({ task: Text, ...Common }));
    const { runId } = await asker(c)("agent_run", {
      ...startedWith(body),
      task: withEarlier(body.task, body),
      max_steps: body.maxIterations,
    });
    return c.json({ agentId: runId });
  });
  app.get("/v1/agent/:id/events", events(false));
  app.post("/v1/agent/:id/input", async (c) => {
    const { requestId, response } = await bodyOf(c, v.object({ requestId: Text, response: Fields }));
    if (!response) throw invalid("Cannot read the request: response is required", "Give a value for each field");
    await asker(c)("runs_answer", { run_id: runIdOf(c), question_id: requestId, answers: response });
    return c.json({ success: true });
  });
  app.post("/v1/tasks", submit);
  app.get("/v1/tasks", async (c) => {
    const { runs } = await asker(c)("runs_list", { kind: "task", limit: 1000, max_chars: LIMITS.maxChars });
    return c.json({ tasks: (runs as RunRecord[]).map((run) => taskSummary(c, run)) });
  });
  app.get("/v1/tasks/:id", taskStatus);
  app.get("/v1/tasks/:id/events", events(true));
}
