import { Refilled } from "../again.tsx";
import { useCall, useDraft } from "../hooks.ts";
import { Limit, ModelFields, modelIn, ProfileField } from "../settings.tsx";
import { startRun } from "../starting.ts";
import type { Fields } from "../types.ts";
import { Card, Field, Form, Heading, jsonIn, msIn, numberIn, Problem, type View } from "../ui.tsx";

interface Template {
  templateId: string;
  description: string;
  exampleInputs: Fields;
}

const submit = (values: Record<string, string>): Promise<void> =>
  startRun("tasks_submit", {
    goal: values.goal,
    inputs: jsonIn(values.inputs, "the inputs"),
    output_schema: jsonIn(values.schema, "the output schema"),
    constraints: {
      max_steps: numberIn(values.steps),
      max_duration_ms: msIn(values.seconds),
    },
    budget: {
      max_retries: numberIn(values.repairs),
      max_tool_calls: numberIn(values.calls),
      max_tokens: numberIn(values.tokens),
    },
    llm: modelIn(values),
    profile_id: values.profile || undefined,
  });

function TemplateForm(): View {
  const [{ templates = [] } = {}, error] = useCall<{ templates?: Template[] }>("templates_list");
  const [name, setName] = useDraft("template");
  const chosen = templates.find(({ templateId }) => templateId === name) ?? templates[0];
  if (!chosen) return <Problem error={error} />;
  const { templateId: id, description, exampleInputs } = chosen;
  return (
    <Form
      label="Run template"
      act={({ inputs, profile }) =>
        startRun("templates_run", {
          template_id: id,
          inputs: jsonIn(inputs, "the inputs"),
          profile_id: profile || undefined,
        })}
    >
      <Field
        label="Template"
        draft="template"
        initial={id}
        changed={setName}
        options={templates.map(({ templateId }) => [templateId, templateId])}
      />
      <p class="muted">{description}</p>
      <Field
        key={id}
        label="Template inputs"
        name="inputs"
        draft={`inputs.${id}`}
        initial={JSON.stringify(exampleInputs, null, 2)}
        rows={12}
        mono
      />
      <ProfileField form="template" />
    </Form>
  );
}

/** Submits a goal or a template. */
export const TasksPage = (): View => (
  <>
    <Heading
      title="Tasks"
      lead="A goal with a checked result. A template or a skill does it if one fits, and else the agent."
    />
    <Refilled />
    <div class="split">
      <Card title="From a goal">
        <Form label="Submit task" act={submit}>
          <Field
            label="Goal"
            name="goal"
            draft="task"
            rows={2}
            required
            placeholder="List the products and their prices"
          />
          <div class="row">
            <Field
              label="Inputs"
              name="inputs"
              draft="inputs"
              rows={3}
              mono
              placeholder='{"url": "https://example.com"}'
              help="Optional, as JSON."
            />
            <Field
              label="Output schema"
              name="schema"
              draft="schema"
              rows={3}
              mono
              placeholder='{"type": "object"}'
              help="Optional. The result is checked against it."
            />
          </div>
          <ProfileField form="task" />
          <ModelFields />
          <fieldset class="row narrow">
            <legend>Budget</legend>
            <Limit label="Steps" name="steps" />
            <Limit label="Seconds" name="seconds" />
            <Limit label="Repairs" name="repairs" />
            <Limit label="Tool calls" name="calls" />
            <Limit label="Tokens" name="tokens" />
          </fieldset>
        </Form>
      </Card>
      <Card title="From a template">
        <TemplateForm />
      </Card>
    </div>
  </>
);
