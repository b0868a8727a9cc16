import { useState } from "preact/hooks";
import type { Skill, Step } from "../../../tools/automation/skill_format.ts";
import { currentRefill, Refilled } from "../again.tsx";
import { callAsPerson } from "../api.ts";
import { useAttempt, useCall } from "../hooks.ts";
import { go } from "../navigation.ts";
import { ProfileField } from "../settings.tsx";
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
  const section = target?.section ? ` in ${target.section}` : "";
  const place = target?.row?.length ? ` in the row ${target.row.join(", ")}` : section;
  return target && `${target.role} ${target.name ?? target.label ?? ""}${place}`;
}

function RunForm({ skillId, parameters }: Described): View {
  const earlier = new Map(Object.entries(currentRefill()?.inputs ?? {}) as [string, string][]);
  // The prefix keeps an input from being taken for the profile.
  const fields = Object.entries(parameters).map(([name, it]) => {
    const initial = it.secret ? it.default : earlier.get(name) ?? it.default;
    return (
      <Field
        key={name}
        label={name}
        name={`input.${name}`}
        type={it.secret ? "password" : "text"}
        rows={!it.secret && initial?.includes("\n") ? 3 : undefined}
        initial={initial}
        placeholder={it.example}
        required={it.default === undefined}
        help={it.description}
      />
    );
  });
  function run(values: Record<string, string>): Promise<void> {
    const inputs = Object.fromEntries(Object.keys(parameters).map((name) => [name, values[`input.${name}`]]));
    return startRun("skills_run", { skill_id: skillId, inputs, profile_id: values.profile || undefined });
  }
  return (
    <Form label="Run skill" act={run}>
      {fields.length > 0 ? fields : <p class="muted">It takes no inputs.</p>}
      <ProfileField form={`skill.${skillId}`} />
    </Form>
  );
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
    step.args && (
      <code key="args">
        {Object.values(step.args ?? {}).map((it) => typeof it === "string" ? it : JSON.stringify(it)).join(" ")}
      </code>
    ),
  ]);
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
      <Refilled />
      {skill && steps && (
        <div class="split">
          <Card title="Steps">
            <Table columns={["Step", "Action", "Target", "With"]} rows={steps} nothing="It has no steps." />
          </Card>
          <Card title="Run it">
            <RunForm {...skill} />
          </Card>
        </div>
      )}
    </>
  );
}

/** The saved skills, or one with its steps and the means to run it. */
export const SkillsPage = ({ id }: PageProps): View => id ? <SkillView id={id} /> : <SkillList />;
