import type { Child, Kit, Run } from "../types.ts";

/** Gives the built-in agent a task, and follows it. */
export async function agentPage(kit: Kit, id: string | undefined): Promise<Child[]> {
  const { h, field, numberIn } = kit;
  if (id) {
    const { name } = await kit.call<Run>("runs_get", { run_id: id });
    return [kit.heading("Agent", name, h("a", { href: "/console/agent" }, "New task")), kit.runView(kit, id)];
  }
  const { profiles } = await kit.call<{ profiles: { profileId: string; name: string }[] }>("profiles_list")
    .catch(() => ({ profiles: [] }));
  const task = h("textarea", { required: true, rows: 3, placeholder: "Find the price of the kettle on shop.example" });
  const model = kit.modelSettings(kit);
  const shown = kit.select([["", "The server's choice"], ["headless", "Headless"], ["headed", "Headed"]]);
  const profile = kit.select([["", "Temporary"], ...profiles.map((it): [string, string] => [it.profileId, it.name])]);
  const limit = (): HTMLInputElement => h("input", { type: "number", min: 1, placeholder: "Default" });
  const [steps, calls, tokens] = [limit(), limit(), limit()];

  async function start(): Promise<void> {
    const { runId } = await kit.call<Run>("agent_run", {
      task: task.value,
      llm: model.llm(),
      headless: shown.value ? shown.value === "headless" : undefined,
      profile_id: profile.value || undefined,
      max_steps: numberIn(steps),
      max_tool_calls: numberIn(calls),
      max_tokens: numberIn(tokens),
      mode: "async",
    });
    kit.go(`/console/agent/${runId}`);
  }

  const group = (name: string, ...fields: Child[]): HTMLElement =>
    h("fieldset", { class: "row" }, h("legend", {}, name), ...fields);
  const form = kit.form(
    "Run the agent",
    start,
    field("Task", task),
    model.element,
    group("Browser", field("Window", shown, "Headed opens one on the server's screen."), field("Profile", profile)),
    group("Budget", field("Steps", steps), field("Tool calls", calls), field("Tokens", tokens)),
  );
  form.className = "card";
  return [
    kit.heading("Agent", "Say what you want done. A model drives the browser, and asks when it needs you."),
    form,
  ];
}
