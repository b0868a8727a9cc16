import { call } from "../api.ts";
import { modelSettings } from "../model_settings.ts";
import { go } from "../navigation.ts";
import type { Child, Fields, Run } from "../types.ts";
import { card, field, form, h, heading, jsonIn, limitInput, numberIn, select } from "../ui.ts";

interface Template {
  templateId: string;
  description: string;
  exampleInputs: Fields;
}

const jsonInput = (rows: number, placeholder?: string): HTMLTextAreaElement =>
  h("textarea", { class: "mono", rows, placeholder, spellcheck: "false" });

async function start(tool: string, args: object): Promise<void> {
  go(`/console/runs/${(await call<Run>(tool, { ...args, mode: "async" })).runId}`);
}

function goalForm(): HTMLElement {
  const goal = h("textarea", { required: true, rows: 2, placeholder: "List the products and their prices" });
  const [inputs, schema] = [jsonInput(3, '{"url": "https://example.com"}'), jsonInput(3, '{"type": "object"}')];
  const [steps, seconds, retries, calls, tokens] = [
    limitInput(),
    limitInput(),
    limitInput(0),
    limitInput(),
    limitInput(),
  ];
  const model = modelSettings();
  const submit = (): Promise<void> =>
    start("tasks_submit", {
      goal: goal.value,
      inputs: jsonIn(inputs, "the inputs"),
      output_schema: jsonIn(schema, "the output schema"),
      constraints: { max_steps: numberIn(steps), max_duration_ms: seconds.value ? +seconds.value * 1000 : undefined },
      budget: { max_retries: numberIn(retries), max_tool_calls: numberIn(calls), max_tokens: numberIn(tokens) },
      llm: model.llm(),
    });
  return form(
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
}

function templateForm(templates: Template[]): HTMLElement {
  const template = select(templates.map(({ templateId }) => [templateId, templateId]));
  const [about, example] = [h("p", { class: "muted" }), jsonInput(12)];
  const choose = (): void => {
    const chosen = templates[template.selectedIndex];
    about.textContent = chosen?.description ?? "";
    example.value = JSON.stringify(chosen?.exampleInputs ?? {}, null, 2);
  };
  template.onchange = choose;
  choose();
  return form(
    "Run template",
    () => start("templates_run", { template_id: template.value, inputs: jsonIn(example, "the inputs") }),
    field("Template", template),
    about,
    field("Template inputs", example),
  );
}

/** Submits a goal or a template. */
export async function tasksPage(): Promise<Child[]> {
  const { templates } = await call<{ templates: Template[] }>("templates_list");
  return [
    heading(
      "Tasks",
      "A goal with a checked result. A template or a skill does it if one fits, and else the agent.",
    ),
    h("div", { class: "split" }, card("From a goal", goalForm()), card("From a template", templateForm(templates))),
  ];
}
