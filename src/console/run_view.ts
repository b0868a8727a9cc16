import type { RunEvent, Waiting } from "../automation/runs/record.ts";
import type { Child, Kit, Run } from "./types.ts";

/** One run as it goes: its progress, steps, questions, screen and result. */
export function runView(kit: Kit, runId: string): HTMLElement {
  const { h, fill, button, card, call } = kit;
  const slot = (): HTMLElement => h("div", { class: "slot" });
  const [errors, summary, waiting, outcome, live] = [slot(), h("div", { class: "facts" }), slot(), slot(), slot()];
  const log = h("div", { class: "log", role: "log", "aria-label": "Steps", tabindex: 0 });
  const stop = button("Stop", errors, async () => paint(await call<Run>("runs_cancel", { run_id: runId })), "danger");
  let previous = "";
  let [ended, asking, stale] = [false, false, false];

  const paintSummary = kit.painter(summary, ({ status, waiting, kind, progress, createdAt }: Run) => [
    h("span", { role: "status" }, kit.badge(waiting && status === "running" ? "waiting" : status)),
    h("span", {}, kind),
    kit.time(createdAt, true),
    h("progress", {
      "aria-label": "Progress",
      max: status === "succeeded" ? 1 : Math.max(1, progress.totalSteps),
      value: status === "succeeded" ? 1 : progress.doneSteps,
    }),
    h("span", {}, `${progress.doneSteps} ${progress.doneSteps === 1 ? "step" : "steps"} done`),
  ]);

  const paintWaiting = kit.painter(waiting, (it: Waiting | undefined) => {
    if (!it) return [];
    const decide = (approve: boolean) => () => call("actions_confirm", { confirmation_id: it.confirmationId, approve });
    const inputs = (it.fields ?? []).map((field) => ({
      ...field,
      input: h("input", { type: field.type, autocomplete: "off", required: true }),
    }));
    const answer = (): Promise<unknown> =>
      call("runs_answer", {
        run_id: runId,
        question_id: it.questionId,
        answers: Object.fromEntries(inputs.map(({ name, input }) => [name, input.value])),
      });
    const help = "The model never sees it.";
    return [h(
      "div",
      { class: "notice", role: "alert" },
      h("h2", {}, it.for === "answer" ? "The agent asks" : "Waiting for your approval"),
      h("p", {}, it.summary),
      it.for === "answer"
        ? kit.form(
          "Answer",
          answer,
          ...inputs.map(({ label, input, type }) => kit.field(label, input, type === "password" ? help : undefined)),
        )
        : h(
          "div",
          { class: "actions" },
          button("Approve", errors, decide(true), "primary"),
          button("Drop", errors, decide(false)),
        ),
    )];
  });

  function resultOf({ result, truncated }: Run): Child {
    if (!result || Object.keys(result).length === 0) return undefined;
    const { answer, usage, output, ...rest } = result;
    const tokens = usage as Record<string, number> | undefined;
    const told = typeof answer === "string" || output !== undefined;
    return card(
      "Result",
      typeof answer === "string" && h("p", { class: "answer" }, answer),
      output !== undefined && kit.code(output),
      Object.keys(rest).length > 0 &&
        (told ? h("details", {}, h("summary", {}, "Details"), kit.code(rest)) : kit.code(rest)),
      tokens && h("small", {}, `${tokens.total} tokens: ${tokens.input} in, ${tokens.output} out`),
      truncated && h("small", {}, "This is the start of the result. The first artifact has all of it."),
    );
  }

  function keeping(): HTMLElement {
    const name = h("input", { required: true, maxlength: 200 });
    const parameters = h("input", { class: "mono", placeholder: '{"product": "Lamp"}' });
    const save = async (): Promise<void> => {
      const args = { run_id: runId, name: name.value, parameters: kit.jsonIn(parameters, "the parameters") };
      kit.go(`/console/skills/${encodeURIComponent((await call<{ skillId: string }>("skills_save", args)).skillId)}`);
    };
    const fields = h(
      "div",
      { class: "row" },
      kit.field("Skill name", name, "A skill repeats these steps with no model."),
      kit.field("Parameters", parameters, "Optional: each name, with the value that it had in this run."),
    );
    return card("Keep it", kit.form("Save as a skill", save, fields));
  }

  function paint(run: Run): void {
    if (ended) return;
    ended = run.endedAt !== undefined;
    stop.hidden = ended;
    paintSummary(run);
    paintWaiting(ended ? undefined : run.waiting);
    if (!ended) {
      if (run.sessionId && !live.hasChildNodes()) fill(live, kit.liveView(kit, run.sessionId));
      return;
    }
    // The last picture is worth keeping, but not an empty frame.
    live.hidden = !live.querySelector("img[src]");
    const links = run.artifactIds.map((id) =>
      h("li", {}, h("a", { href: `/console/artifacts/${encodeURIComponent(id)}` }, id))
    );
    fill(
      outcome,
      run.error && kit.problem(run.error),
      resultOf(run),
      links.length > 0 && card("Artifacts", h("ul", { class: "links" }, ...links)),
      run.status === "succeeded" && (run.kind === "agent" || run.kind === "task") && keeping(),
    );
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

  const report = (error?: unknown): void => void (error && fill(errors, kit.problem(error)));
  stop.hidden = true;
  // Not every change of a run is an event.
  kit.poll(refresh, report);
  kit.stream<RunEvent>(`GET /v1/runs/${encodeURIComponent(runId)}/events`, ({ ts, type, message }) => {
    // The step that follows a tool's result only names the tool again.
    if (type !== "step" || previous !== "tool_result") kit.logLine(log, ts, type, message === type ? "" : message);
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
