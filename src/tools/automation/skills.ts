import * as v from "valibot";
import { Failure, invalid } from "../../base/errors.ts";
import { Paged, pageList } from "../../base/paging.ts";
import { bare, plural, quote } from "../../base/text.ts";
import { type Call, clientTool, optional, recorders, sessionTool, Text } from "../../dispatch/tool.ts";
import type { Skills } from "../../extras/automation/skills/store.ts";
import type { Config } from "../../policy/config.ts";
import { readablePath, writablePath } from "../../policy/paths.ts";
import { afterEarlierCalls } from "../inspect/common.ts";
import type { Recording, Taken } from "../../extras/automation/skills/recording.ts";
import { Parameter, ParameterName, parseSkill, type Skill, Step } from "./skill_format.ts";
import { RUN_OPTIONS, startRun, STARTS_RUN } from "./runs.ts";

const store = () => import("../../extras/automation/skills/store.ts");
const skillsOf = async ({ home }: Config): Promise<Skills> => new (await store()).Skills(home);

const SkillId = v.pipe(Text, v.description("The skill's id or name"));
const Summary = {
  skillId: v.string(),
  name: v.string(),
  description: v.optional(v.string()),
  parameters: v.record(v.string(), Parameter),
  stepCount: v.number(),
};
type Summary = v.InferOutput<v.ObjectSchema<typeof Summary, undefined>>;

function summaryOf(skillId: string, { name, description, parameters, steps }: Skill): Summary {
  return { skillId, name, description, parameters, stepCount: steps.length };
}

function lineOf({ skillId, description, parameters, stepCount }: Summary): string {
  const inputs = Object.entries(parameters).map(([name, { secret }]) => secret ? `${name} (secret)` : name);
  return `${skillId}: ${plural(stepCount, "step")}; inputs: ${inputs.join(", ") || "none"}${
    description ? `. ${bare(description)}` : ""
  }`;
}

export const record = sessionTool({
  name: "skills_record",
  group: "tasks",
  summary: "Start recording the session's actions, for skills_save to keep.",
  effect: "act",
  input: {
    action: optional(v.picklist(["start", "status", "discard"]), "Default: start, which drops an earlier recording"),
  },
  output: { recording: v.boolean(), stepCount: v.number() },
  async run({ action = "start" }, call) {
    const { session } = call;
    await afterEarlierCalls(call);
    if (action === "discard") recorders.delete(session);
    if (action === "start") {
      // A shell's session that has no browser would end with this command, and the recording with it.
      await session.context(call.deadline);
      recorders.set(session, new (await import("../../extras/automation/skills/recording.ts")).Recording(session));
    }
    const stepCount = (recorders.get(session) as Recording | undefined)?.steps.length;
    const text = stepCount === undefined
      ? "Not recording"
      : `Recording, with ${plural(stepCount, "step")} so far. skills_save ends it`;
    return { text, recording: stepCount !== undefined, stepCount: stepCount ?? 0 };
  },
});

async function ofSession({ session, deadline }: Call): Promise<{ steps: Taken[]; leftOut?: string[] }> {
  const recording = recorders.get(session) as Recording | undefined;
  await recording?.lookAgain(deadline);
  if (recording) return { steps: recording.steps, leftOut: recording.leftOut };
  throw invalid("Cannot save a skill: the session is not being recorded", "Start with skills_record");
}

async function ofRun(
  call: Call,
  id: string,
): Promise<{ steps: Taken[]; leftOut?: string[]; goal?: string; inputs: Record<string, string> }> {
  const { RunFolder } = await import("../../extras/automation/runs/folder.ts");
  const { keptRecording } = await import("../../extras/automation/skills/kept.ts");
  const folder = new RunFolder(call.client.config, id);
  await folder.read();
  const { steps, goal, inputs } = keptRecording(folder.path);
  return { steps, goal: goal.length <= 1000 ? goal : undefined, inputs };
}

export const save = sessionTool({
  name: "skills_save",
  group: "tasks",
  summary: "End the recording and save it as a skill. Passwords become parameters, and are never stored.",
  effect: "write",
  input: {
    name: v.pipe(Text, v.maxLength(200)),
    description: v.optional(v.pipe(v.string(), v.maxLength(2000))),
    parameters: optional(
      v.record(ParameterName, Text),
      "Each parameter's name, with the value that it had while recording",
    ),
    run_id: optional(Text, "Save this successful run of the agent, and not the session's recording"),
    path: optional(Text, "Also write the file here, inside a file root"),
    overwrite: optional(v.boolean(), "Replace a skill of this name, and the file"),
  },
  output: { ...Summary, path: v.string(), notes: v.optional(v.array(v.string())) },
  async run(args, call) {
    const { session, config } = call;
    await afterEarlierCalls(call);
    const { steps, leftOut = [], ...defaults } = args.run_id ? await ofRun(call, args.run_id) : await ofSession(call);
    const copy = args.path && writablePath(config, args.path, "skill", args.overwrite);
    const { compose } = await import("../../extras/automation/skills/compose.ts");
    const skill = compose(steps, { ...defaults, ...args }, session.secrets);
    const { writeSkill } = await store();
    const skills = await skillsOf(config);
    const summary = summaryOf(await skills.add(skill, args.overwrite), skill);
    if (copy) await writeSkill(copy, skill, args.overwrite);
    if (!args.run_id) recorders.delete(session);
    const path = copy || skills.pathOf(summary.skillId);
    const notes = [
      ...steps.flatMap(({ failure }, at) =>
        failure ? `step ${at + 1} is kept, though it failed once done: ${failure}` : []
      ),
      ...steps.flatMap(({ dry }, at) =>
        dry ? `step ${at + 1} was a dry run: its write was not sent, so nothing is expected of it yet` : []
      ),
      ...leftOut.map((failure) => `left out, though it may have taken effect: ${failure}`),
    ].map(bare);
    const text = [`saved ${lineOf(summary)}`, ...notes, `Its file is ${quote(path)}`].join("\n");
    return { ...summary, path, notes: notes.length > 0 ? notes : undefined, text };
  },
});

export const list = clientTool({
  name: "skills_list",
  group: "tasks",
  summary: "List the saved skills, with their inputs.",
  effect: "read",
  shared: ["cursor"],
  input: {},
  output: { skills: v.array(v.object({ ...Summary, error: v.optional(v.string()) })), ...Paged },
  async run(_, { config, maxChars, session: { cursors } }) {
    const skills = await skillsOf(config);
    const items = skills.ids.map((skillId): Summary & { error?: string } => {
      try {
        return summaryOf(skillId, skills.get(skillId));
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        return { skillId, name: skillId, parameters: {}, stepCount: 0, error: error.message };
      }
    });
    const line = (it: typeof items[number]): string => it.error ? `${it.skillId}: ${it.error}` : lineOf(it);
    return pageList(
      { items, head: items.length > 0 ? "" : "No skills", line, data: (skills) => ({ skills }) },
      maxChars,
      cursors,
    );
  },
});

export const describe = clientTool({
  name: "skills_describe",
  group: "tasks",
  summary: "Show a skill's inputs and steps.",
  effect: "read",
  shared: ["cursor"],
  input: { skill_id: SkillId },
  output: { ...Summary, path: v.string(), steps: v.array(Step), ...Paged },
  async run({ skill_id }, { config, maxChars, session: { cursors } }) {
    const { describeStep } = await import("../../extras/automation/skills/plan.ts");
    const skills = await skillsOf(config);
    const id = skills.find(skill_id);
    const skill = skills.get(id);
    const summary = { ...summaryOf(id, skill), path: skills.pathOf(id) };
    const line = (step: Step): string => `${skill.steps.indexOf(step) + 1}. ${bare(describeStep(step))}`;
    return pageList(
      { items: skill.steps, head: lineOf(summary), line, data: (steps) => ({ ...summary, steps }) },
      maxChars,
      cursors,
    );
  },
});

export const run = clientTool({
  ...STARTS_RUN,
  name: "skills_run",
  summary: "Replay a skill, with no model. It checks each step, and stops rather than guess.",
  input: {
    skill_id: v.optional(SkillId),
    path: optional(Text, "A skill's file inside a file root, in place of skill_id"),
    skill: optional(v.record(v.string(), v.unknown()), "The content of a skill's file, in place of skill_id"),
    inputs: optional(v.record(v.string(), v.string()), "A value for each parameter"),
    ...RUN_OPTIONS,
  },
  async run(args, call) {
    const { skill_id, path, skill: content, inputs = {}, ...options } = args;
    const { config } = call.client;
    if ([skill_id, path, content].filter(Boolean).length !== 1) {
      throw invalid("Cannot tell which skill to run", "Give one of skill_id, path and skill");
    }
    const { readSkill, skillIdOf } = await store();
    const skills = await skillsOf(config);
    const id = skill_id && skills.find(skill_id);
    const readGiven = () => path ? readSkill(readablePath(config, path)) : parseSkill(content, "the skill");
    const skill = id ? skills.get(id) : readGiven();
    const { planSkill } = await import("../../extras/automation/skills/job.ts");
    const job = planSkill(id || skillIdOf(skill.name), skill, inputs, call);
    return await startRun(call, job, options, id ? args : undefined);
  },
});

export const remove = clientTool({
  name: "skills_delete",
  group: "tasks",
  summary: "Delete a saved skill.",
  effect: "act",
  input: { skill_id: SkillId },
  output: { skillId: v.string(), deleted: v.boolean() },
  async run({ skill_id }, { config }) {
    const skills = await skillsOf(config);
    const skillId = skills.find(skill_id);
    skills.remove(skillId);
    return { text: `deleted ${skillId}`, skillId, deleted: true };
  },
});
