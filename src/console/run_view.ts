import type { RunEvent, Waiting } from "../automation/runs/record.ts";
import { call, poll, stream } from "./api.ts";
import { liveView } from "./live_view.ts";
import { go } from "./navigation.ts";
import type { Child, Run } from "./types.ts";
import {
  approval,
  badge,
  button,
  card,
  code,
  field,
  fill,
  form,
  h,
  jsonIn,
  logLine,
  notice,
  painter,
  problem,
  slot,
  time,
} from "./ui.ts";

function summaryOf({ status, waiting, kind, progress, createdAt }: Run): Child[] {
  return [
    h("span", { role: "status" }, badge(waiting && status === "running" ? "waiting" : status)),
    h("span", {}, kind),
    time(createdAt, true),
    h("progress", {
      "aria-label": "Progress",
      max: status === "succeeded" ? 1 : Math.max(1, progress.totalSteps),
      value: status === "succeeded" ? 1 : progress.doneSteps,
    }),
    h("span", {}, `${progress.doneSteps} ${progress.doneSteps === 1 ? "step" : "steps"} done`),
  ];
}

function answerForm(runId: string, { questionId, fields = [] }: Waiting): HTMLElement {
  const inputs = fields.map((it) => ({
    ...it,
    input: h("input", { type: it.type, autocomplete: "off", required: true }),
  }));
  const answer = (): Promise<unknown> =>
    call("runs_answer", {
      run_id: runId,
      question_id: questionId,
      answers: Object.fromEntries(inputs.map(({ name, input }) => [name, input.value])),
    });
  const help = "The model never sees it.";
  return form(
    "Answer",
    answer,
    ...inputs.map(({ label, input, type }) => field(label, input, type === "password" ? help : undefined)),
  );
}

function waitingNotice(runId: string, waiting: Waiting, errors: Element): HTMLElement {
  const summary = h("p", {}, waiting.summary);
  if (waiting.for === "answer") return notice(h("h2", {}, "The agent asks"), summary, answerForm(runId, waiting));
  const decide = (approve: boolean): Promise<unknown> =>
    call("actions_confirm", { confirmation_id: waiting.confirmationId, approve });
  return notice(h("h2", {}, "Waiting for your approval"), summary, approval(errors, decide));
}

function resultOf({ result, truncated }: Run): Child {
  if (!result || Object.keys(result).length === 0) return undefined;
  const { answer, usage, output, ...rest } = result;
  const tokens = usage as Record<string, number> | undefined;
  const told = typeof answer === "string" || output !== undefined;
  return card(
    "Result",
    typeof answer === "string" && h("p", { class: "answer" }, answer),
    output !== undefined && code(output),
    Object.keys(rest).length > 0 &&
      (told ? h("details", {}, h("summary", {}, "Details"), code(rest)) : code(rest)),
    tokens && h("small", {}, `${tokens.total} tokens: ${tokens.input} in, ${tokens.output} out`),
    truncated && h("small", {}, "This is the start of the result. The first artifact has all of it."),
  );
}

function saveAsSkill(runId: string): HTMLElement {
  const name = h("input", { required: true, maxlength: 200 });
  const parameters = h("input", { class: "mono", placeholder: '{"product": "Lamp"}' });
  const save = async (): Promise<void> => {
    const args = { run_id: runId, name: name.value, parameters: jsonIn(parameters, "the parameters") };
    go(`/console/skills/${encodeURIComponent((await call<{ skillId: string }>("skills_save", args)).skillId)}`);
  };
  const fields = h(
    "div",
    { class: "row" },
    field("Skill name", name, "A skill repeats these steps with no model."),
    field("Parameters", parameters, "Optional: each name, with the value that it had in this run."),
  );
  return card("Keep it", form("Save as a skill", save, fields));
}

function outcomeOf(run: Run): Child[] {
  const links = run.artifactIds.map((id) =>
    h("li", {}, h("a", { href: `/console/artifacts/${encodeURIComponent(id)}` }, id))
  );
  return [
    run.error && problem(run.error),
    resultOf(run),
    links.length > 0 && card("Artifacts", h("ul", { class: "links" }, ...links)),
    run.status === "succeeded" && (run.kind === "agent" || run.kind === "task") && saveAsSkill(run.runId),
  ];
}

/** One run as it goes: its progress, steps, questions, screen and result. */
export function runView(signal: AbortSignal, runId: string): HTMLElement {
  const [errors, summary, waiting, outcome, live] = [slot(), h("div", { class: "facts" }), slot(), slot(), slot()];
  const log = h("div", { class: "log", role: "log", "aria-label": "Steps", tabindex: 0 });
  const stop = button("Stop", errors, async () => paint(await call<Run>("runs_cancel", { run_id: runId })), "danger");
  let previous = "";
  let [ended, asking, stale] = [false, false, false];

  const paintSummary = painter(summary, summaryOf);
  const paintWaiting = painter(waiting, (it: Waiting | undefined) => [it && waitingNotice(runId, it, errors)]);

  function paint(run: Run): void {
    if (ended) return;
    ended = run.endedAt !== undefined;
    stop.hidden = ended;
    paintSummary(run);
    paintWaiting(ended ? undefined : run.waiting);
    if (!ended) {
      if (run.sessionId && !live.hasChildNodes()) fill(live, liveView(signal, run.sessionId));
      return;
    }
    // The last picture is worth keeping, but not an empty frame.
    live.hidden = !live.querySelector("img[src]");
    fill(outcome, ...outcomeOf(run));
  }

  async function refresh(): Promise<void> {
    stale = true;
    if (asking) return;
    asking = true;
    try {
      while (stale && !ended) {
        stale = false;
        paint(await call<Run>("runs_get", { run_id: runId }));
      }
    } finally {
      asking = false;
    }
  }

  const report = (error?: unknown): void => void (error && fill(errors, problem(error)));
  stop.hidden = true;
  // Not every change of a run is an event.
  poll(signal, refresh, report);
  stream<RunEvent>(`GET /v1/runs/${encodeURIComponent(runId)}/events`, signal, ({ ts, type, message }) => {
    // The step that follows a tool's result only names the tool again.
    if (type !== "step" || previous !== "tool_result") logLine(log, ts, type, message === type ? "" : message);
    previous = type;
    refresh().catch(report);
  }).catch(report);

  return h(
    "div",
    { class: "stack" },
    h("div", { class: "card bar" }, summary, stop),
    errors,
    h("div", { class: "run" }, h("div", { class: "stack" }, waiting, outcome, card("Steps", log)), live),
  );
}
