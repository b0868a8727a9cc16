import type { Child, Fields, Kit, Run } from "../types.ts";

interface Template {
  templateId: string;
  description: string;
  exampleInputs: Fields;
}

/** Submits a goal or a template. */
export async function tasksPage(kit: Kit): Promise<Child[]> {
  const { h, field, card, jsonIn, numberIn } = kit;
  const { templates } = await kit.call<{ templates: Template[] }>("templates_list");
  const json = (rows: number, placeholder?: string): HTMLTextAreaElement =>
    h("textarea", { class: "mono", rows, placeholder, spellcheck: "false" });
  const limit = (min = 1): HTMLInputElement => h("input", { type: "number", min, placeholder: "Default" });
  async function start(tool: string, args: object): Promise<void> {
    kit.go(`/console/runs/${(await kit.call<Run>(tool, { ...args, mode: "async" })).runId}`);
  }

  const goal = h("textarea", { required: true, rows: 2, placeholder: "List the products and their prices" });
  const [inputs, schema] = [json(3, '{"url": "https://example.com"}'), json(3, '{"type": "object"}')];
  const [steps, seconds, retries, calls, tokens] = [limit(), limit(), limit(0), limit(), limit()];
  const model = kit.modelSettings(kit);
  const submit = (): Promise<void> =>
    start("tasks_submit", {
      goal: goal.value,
      inputs: jsonIn(inputs, "the inputs"),
      output_schema: jsonIn(schema, "the output schema"),
      constraints: { max_steps: numberIn(steps), max_duration_ms: seconds.value ? +seconds.value * 1000 : undefined },
      budget: { max_retries: numberIn(retries), max_tool_calls: numberIn(calls), max_tokens: numberIn(tokens) },
      llm: model.llm(),
    });
  const goalForm = kit.form(
    "Submit task",
    submit,
    field("Goal", goal),
    h(
      "div",
      { class: "row" },
      field("Inputs", inputs, "Optional, as JSON."),
      field("Output schema", schema, "Optional. The result is checked against it."),
    ),
    model.element,
    h(
      "fieldset",
      { class: "row narrow" },
      h("legend", {}, "Budget"),
      field("Steps", steps),
      field("Seconds", seconds),
      field("Repairs", retries),
      field("Tool calls", calls),
      field("Tokens", tokens),
    ),
  );

  const template = kit.select(templates.map(({ templateId }) => [templateId, templateId]));
  const [about, example] = [h("p", { class: "muted" }), json(12)];
  const choose = (): void => {
    const chosen = templates[template.selectedIndex];
    about.textContent = chosen?.description ?? "";
    example.value = JSON.stringify(chosen?.exampleInputs ?? {}, null, 2);
  };
  template.onchange = choose;
  choose();
  const templateForm = kit.form(
    "Run template",
    () => start("templates_run", { template_id: template.value, inputs: jsonIn(example, "the inputs") }),
    field("Template", template),
    about,
    field("Template inputs", example),
  );

  return [
    kit.heading(
      "Tasks",
      "A goal with a checked result. A template or a skill does it if one fits, and else the agent.",
    ),
    h("div", { class: "split" }, card("From a goal", goalForm), card("From a template", templateForm)),
  ];
}
