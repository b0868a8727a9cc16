import { useState } from "preact/hooks";
import type { Skill, Step } from "../../automation/skills/skill.ts";
import { callAsPerson } from "../api.ts";
import { useAttempt, useCall } from "../hooks.ts";
import { go } from "../navigation.ts";
import { startRun } from "../starting.ts";
import type { PageProps, Problem as Trouble } from "../types.ts";
import { Button, Card, Field, Form, Heading, Problem, Table, type View } from "../ui.tsx";

type Described = Skill & { skillId: string; stepCount: number; error?: string };

function SkillList(): View {
  const [listed, error] = useCall<{ skills: Described[] }>("skills_list");
  const rows = listed?.skills.map(({ skillId, name, description, error, parameters, stepCount }) => [
    <a key="name" href={`/console/skills/${encodeURIComponent(skillId)}`}>{name}</a>,
    error ?? description,
    Object.keys(parameters).join(", ") || "None",
    stepCount,
  ]);
  return (
    <>
      <Heading title="Skills" lead="Steps that worked once, repeated with no model." />
      <Problem error={error} />
      {rows && (
        <Card title="Saved skills">
          <Table
            columns={["Skill", "Description", "Inputs", "Steps"]}
            rows={rows}
            nothing="No skills yet. Save a successful run of the agent as one."
          />
        </Card>
      )}
    </>
  );
}

function targetOf({ target }: Step): string | undefined {
  const place = target?.row?.length
    ? ` in the row ${target.row.join(", ")}`
    : target?.section
    ? ` in ${target.section}`
    : "";
  return target && `${target.role} ${target.name ?? target.label ?? ""}${place}`;
}

function SkillView({ id }: { id: string }): View {
  const [skill, unread] = useCall<Described>("skills_describe", { skill_id: id });
  const { busy, error, attempt } = useAttempt();
  const [asked, setAsked] = useState(false);
  if (!skill && !unread) return null;
  const remove = (): Promise<void> =>
    attempt(() => callAsPerson("skills_delete", { skill_id: id }).then(() => go("/console/skills")));
  const steps = skill?.steps.map((step, index) => [
    index + 1,
    step.tool.replace("browser_", ""),
    targetOf(step),
    <code key="args">
      {Object.values(step.args ?? {}).map((it) => typeof it === "string" ? it : JSON.stringify(it)).join(" ")}
    </code>,
  ]);
  const inputs = Object.entries(skill?.parameters ?? {}).map(([name, it]) => (
    <Field
      key={name}
      label={name}
      name={name}
      type={it.secret ? "password" : "text"}
      initial={it.default}
      placeholder={it.example}
      required={it.default === undefined}
      help={it.description}
    />
  ));
  return (
    <>
      <Heading title={skill?.name ?? id} lead={skill && (skill.description ?? "A saved skill.")}>
        {asked && <Button look="danger" busy={busy} act={remove}>Delete for good</Button>}
        {(unread as Trouble)?.code !== "SKILL_NOT_FOUND" && (
          <Button
            look={asked ? "" : "danger"}
            act={() => setAsked(!asked)}
          >
            {asked ? "Keep this skill" : "Delete"}
          </Button>
        )}
      </Heading>
      <Problem error={error ?? unread} />
      {steps && (
        <div class="split">
          <Card title="Steps">
            <Table columns={["Step", "Action", "Target", "With"]} rows={steps} nothing="It has no steps." />
          </Card>
          <Card title="Run it">
            <Form label="Run skill" act={(values) => startRun("skills_run", { skill_id: id, inputs: values })}>
              {inputs.length > 0 ? inputs : <p class="muted">It takes no inputs.</p>}
            </Form>
          </Card>
        </div>
      )}
    </>
  );
}

/** The saved skills, or one with its steps and the means to run it. */
export const SkillsPage = ({ id }: PageProps): View => id ? <SkillView id={id} /> : <SkillList />;
