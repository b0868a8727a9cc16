import { Failure } from "../../../base/errors.ts";
import type { Call } from "../../../dispatch/tool.ts";
import type { Job } from "../runs/runs.ts";
import { planSkill } from "../skills/job.ts";
import { matches } from "../skills/pattern.ts";
import { Skills } from "../skills/store.ts";
import { templateOf } from "../templates/index.ts";
import { onlyLogsIn, onlyReads } from "./goal.ts";

// Finding a way to do a task that needs no model.

export interface Plan {
  type: "skill" | "template" | "agent";
  id?: string;
}

type Inputs = Record<string, unknown>;

/** The first whose words fit the goal, and that takes exactly these inputs, is used. */
const RULES: [template: string, fits: (goal: string, inputs: Inputs) => boolean][] = [
  ["multi_tab_compare", (goal) => /compar|diff|对比|比较/i.test(goal) && onlyReads(goal)],
  ["batch_extract_pages", onlyReads],
  ["login_keep_session", onlyLogsIn],
  ["search_extract", onlyReads],
  ["paginated_extract", (goal, inputs) => "pagination" in inputs && onlyReads(goal)],
  ["submit_and_verify", (goal) => /submit|confirm|verify|send|fill|提交|确认|验证/i.test(goal)],
];

/** Inputs that one way does not take are no fault, as the next may. */
function unlessUnfit(plan: () => Job | undefined): Job | undefined {
  try {
    return plan();
  } catch (error) {
    if (error instanceof Failure && error.code === "INVALID_PARAMETER") return undefined;
    throw error;
  }
}

export function planWithoutModel(goal: string, inputs: Inputs, call: Call): { plan: Plan; job: Job } | undefined {
  const { config } = call.client;
  const skills = new Skills(config.home);
  const isPlain = Object.values(inputs).every((value) => typeof value !== "object");
  const texts = Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, String(value)]));
  for (const id of isPlain ? skills.ids : []) {
    const job = unlessUnfit(() => {
      const skill = skills.get(id);
      const fits = [skill.goal, skill.name].some((pattern) => pattern !== undefined && matches(pattern, texts, goal));
      return fits ? planSkill(id, skill, texts, call) : undefined;
    });
    if (job) return { plan: { type: "skill", id }, job };
  }
  for (const [id, fits] of RULES) {
    const job = fits(goal, inputs) && unlessUnfit(() => templateOf(id).plan(inputs, config));
    if (job) return { plan: { type: "template", id }, job };
  }
}
