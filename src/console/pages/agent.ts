import { call } from "../api.ts";
import { modelSettings } from "../model_settings.ts";
import { go } from "../navigation.ts";
import { profileSelect } from "../profile_select.ts";
import { runView } from "../run_view.ts";
import type { Child, Run } from "../types.ts";
import { field, form, h, heading, limitInput, numberIn, select } from "../ui.ts";

const group = (name: string, ...fields: Child[]): HTMLElement =>
  h("fieldset", { class: "row" }, h("legend", {}, name), ...fields);

/** Gives the built-in agent a task, and follows it. */
export async function agentPage(signal: AbortSignal, id: string | undefined): Promise<Child[]> {
  if (id) {
    const { name } = await call<Run>("runs_get", { run_id: id });
    return [heading("Agent", name, h("a", { href: "/console/agent" }, "New task")), runView(signal, id)];
  }
  const task = h("textarea", { required: true, rows: 3, placeholder: "Find the price of the kettle on shop.example" });
  const model = modelSettings();
  const shown = select([["", "The server's choice"], ["headless", "Headless"], ["headed", "Headed"]]);
  const profile = await profileSelect();
  const [steps, calls, tokens] = [limitInput(), limitInput(), limitInput()];

  async function start(): Promise<void> {
    const { runId } = await call<Run>("agent_run", {
      task: task.value,
      llm: model.llm(),
      headless: shown.value ? shown.value === "headless" : undefined,
      profile_id: profile.value || undefined,
      max_steps: numberIn(steps),
      max_tool_calls: numberIn(calls),
      max_tokens: numberIn(tokens),
      mode: "async",
    });
    go(`/console/agent/${runId}`);
  }

  const settings = form(
    "Run the agent",
    start,
    field("Task", task),
    model.element,
    group("Browser", field("Window", shown, "Headed opens one on the server's screen."), field("Profile", profile)),
    group("Budget", field("Steps", steps), field("Tool calls", calls), field("Tokens", tokens)),
  );
  settings.className = "card";
  return [
    heading("Agent", "Say what you want done. A model drives the browser, and asks when it needs you."),
    settings,
  ];
}
