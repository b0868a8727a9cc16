import type { Skill } from "../../automation/skills/skill.ts";
import type { Child, Kit, Run } from "../types.ts";

type Described = Skill & { skillId: string; stepCount: number; error?: string };

/** The saved skills, or one with its steps and the means to run it. */
export async function skillsPage(kit: Kit, id: string | undefined): Promise<Child[]> {
  const { h, card, call } = kit;
  if (!id) {
    const { skills } = await call<{ skills: Described[] }>("skills_list");
    const rows = skills.map(({ skillId, name, description, error, parameters, stepCount }) => [
      h("a", { href: `/console/skills/${encodeURIComponent(skillId)}` }, name),
      error ?? description,
      Object.keys(parameters).join(", ") || "None",
      String(stepCount),
    ]);
    const nothing = "No skills yet. Save a successful run of the agent as one.";
    return [
      kit.heading("Skills", "Steps that worked once, repeated with no model."),
      card("Saved skills", kit.table(["Skill", "Description", "Inputs", "Steps"], rows, nothing)),
    ];
  }

  const errors = h("div", { class: "errors" });
  let sure = false;
  const remove = kit.button("Delete", errors, async () => {
    if (!sure) return void (sure = true, remove.textContent = "Delete for good");
    await call("skills_delete", { skill_id: id });
    kit.go("/console/skills");
  }, "danger");
  remove.onblur = () => (sure = false, remove.textContent = "Delete");

  let skill: Described;
  try {
    skill = await call<Described>("skills_describe", { skill_id: id });
  } catch (error) {
    // One that cannot be read can still be deleted.
    const exists = (error as { code?: string }).code !== "SKILL_NOT_FOUND";
    return [kit.heading(id, "", exists && remove), errors, kit.problem(error)];
  }
  const inputs = Object.entries(skill.parameters).map(([name, parameter]) => {
    const input = h("input", {
      type: parameter.secret ? "password" : "text",
      autocomplete: "off",
      value: parameter.default,
      placeholder: parameter.example,
      required: parameter.default === undefined,
    });
    return { name, input, field: kit.field(name, input, parameter.description) };
  });
  async function run(): Promise<void> {
    const values = Object.fromEntries(inputs.map(({ name, input }) => [name, input.value]));
    kit.go(`/console/runs/${(await call<Run>("skills_run", { skill_id: id, inputs: values, mode: "async" })).runId}`);
  }
  const steps = skill.steps.map(({ tool, target, args = {} }, index) => [
    String(index + 1),
    tool.replace("browser_", ""),
    target && `${target.role} ${target.name ?? target.label ?? ""}`,
    h("code", {}, Object.values(args).map((it) => typeof it === "string" ? it : JSON.stringify(it)).join(" ")),
  ]);
  const fields = inputs.length > 0 ? inputs.map((it) => it.field) : [h("p", { class: "muted" }, "It takes no inputs.")];
  return [
    kit.heading(skill.name, skill.description ?? "A saved skill.", remove),
    errors,
    h(
      "div",
      { class: "split" },
      card("Steps", kit.table(["Step", "Action", "Target", "With"], steps, "It has no steps.")),
      card("Run it", kit.form("Run skill", run, ...fields)),
    ),
  ];
}
