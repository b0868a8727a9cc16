import type { Skill } from "../../automation/skills/skill.ts";
import { call } from "../api.ts";
import { go } from "../navigation.ts";
import type { Child, Run } from "../types.ts";
import { button, card, field, form, h, heading, problem, table } from "../ui.ts";

type Described = Skill & { skillId: string; stepCount: number; error?: string };

async function skillList(): Promise<Child[]> {
  const { skills } = await call<{ skills: Described[] }>("skills_list");
  const rows = skills.map(({ skillId, name, description, error, parameters, stepCount }) => [
    h("a", { href: `/console/skills/${encodeURIComponent(skillId)}` }, name),
    error ?? description,
    Object.keys(parameters).join(", ") || "None",
    String(stepCount),
  ]);
  const nothing = "No skills yet. Save a successful run of the agent as one.";
  return [
    heading("Skills", "Steps that worked once, repeated with no model."),
    card("Saved skills", table(["Skill", "Description", "Inputs", "Steps"], rows, nothing)),
  ];
}

/** It takes a second press. */
function deleteButton(id: string, errors: Element): HTMLElement {
  let sure = false;
  const remove = button("Delete", errors, async () => {
    if (!sure) return void (sure = true, remove.textContent = "Delete for good");
    await call("skills_delete", { skill_id: id });
    go("/console/skills");
  }, "danger");
  remove.onblur = () => (sure = false, remove.textContent = "Delete");
  return remove;
}

function stepsTable(skill: Skill): HTMLElement {
  const steps = skill.steps.map(({ tool, target, args = {} }, index) => [
    String(index + 1),
    tool.replace("browser_", ""),
    target && `${target.role} ${target.name ?? target.label ?? ""}`,
    h("code", {}, Object.values(args).map((it) => typeof it === "string" ? it : JSON.stringify(it)).join(" ")),
  ]);
  return table(["Step", "Action", "Target", "With"], steps, "It has no steps.");
}

function runForm(id: string, skill: Skill): HTMLElement {
  const inputs = Object.entries(skill.parameters).map(([name, parameter]) => {
    const input = h("input", {
      type: parameter.secret ? "password" : "text",
      autocomplete: "off",
      value: parameter.default,
      placeholder: parameter.example,
      required: parameter.default === undefined,
    });
    return { name, input, field: field(name, input, parameter.description) };
  });
  async function run(): Promise<void> {
    const values = Object.fromEntries(inputs.map(({ name, input }) => [name, input.value]));
    go(`/console/runs/${(await call<Run>("skills_run", { skill_id: id, inputs: values, mode: "async" })).runId}`);
  }
  const fields = inputs.length > 0 ? inputs.map((it) => it.field) : [h("p", { class: "muted" }, "It takes no inputs.")];
  return form("Run skill", run, ...fields);
}

/** The saved skills, or one with its steps and the means to run it. */
export async function skillsPage(_signal: AbortSignal, id: string | undefined): Promise<Child[]> {
  if (!id) return await skillList();

  const errors = h("div", { class: "errors" });
  const remove = deleteButton(id, errors);
  let skill: Described;
  try {
    skill = await call<Described>("skills_describe", { skill_id: id });
  } catch (error) {
    // One that cannot be read can still be deleted.
    const exists = (error as { code?: string }).code !== "SKILL_NOT_FOUND";
    return [heading(id, "", exists && remove), errors, problem(error)];
  }
  return [
    heading(skill.name, skill.description ?? "A saved skill.", remove),
    errors,
    h("div", { class: "split" }, card("Steps", stepsTable(skill)), card("Run it", runForm(id, skill))),
  ];
}
