import { Refilled } from "../again.tsx";
import { RunView } from "../run_view.tsx";
import { Limit, ModelFields, modelIn, ProfileField } from "../settings.tsx";
import { startRun } from "../starting.ts";
import type { PageProps } from "../types.ts";
import { Field, Form, Heading, msIn, numberIn, type View } from "../ui.tsx";

const start = (values: Record<string, string>): Promise<void> =>
  startRun("agent_run", {
    task: values.task,
    llm: modelIn(values),
    headless: values.window ? values.window === "headless" : undefined,
    profile_id: values.profile || undefined,
    max_steps: numberIn(values.steps),
    time_limit_ms: msIn(values.seconds),
    max_tool_calls: numberIn(values.calls),
    max_tokens: numberIn(values.tokens),
  }, "agent");

/** Gives the built-in agent a task, and follows it. */
export function AgentPage({ id }: PageProps): View {
  if (id) return <RunView runId={id} />;
  return (
    <>
      <Heading title="Agent" lead="Say what you want done. A model drives the browser, and asks when it needs you." />
      <Refilled />
      <Form label="Run the agent" act={start} look="card">
        <Field
          label="Task"
          name="task"
          draft="agent"
          rows={3}
          required
          placeholder="Find the price of the kettle on shop.example"
        />
        <ModelFields />
        <fieldset class="row">
          <legend>Browser</legend>
          <Field
            label="Window"
            name="window"
            draft="window"
            options={[["", "The server's choice"], ["headless", "Headless"], ["headed", "Headed"]]}
            help="Headed opens one on the server's screen."
          />
          <ProfileField form="agent" />
        </fieldset>
        <fieldset class="row narrow">
          <legend>Budget</legend>
          <Limit label="Steps" name="steps" />
          <Limit label="Seconds" name="seconds" />
          <Limit label="Tool calls" name="calls" />
          <Limit label="Tokens" name="tokens" />
        </fieldset>
      </Form>
    </>
  );
}
