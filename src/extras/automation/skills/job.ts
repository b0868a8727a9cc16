import { Failure } from "../../../base/errors.ts";
import { toFailure } from "../../../dispatch/failures.ts";
import type { Call } from "../../../dispatch/tool.ts";
import type { Job } from "../runs/runs.ts";
import { causeLines, causesOf, pageOf } from "./diagnosis.ts";
import type { Inputs } from "./pattern.ts";
import { describeStep, planOf } from "./plan.ts";
import { Replay } from "./replay.ts";
import type { Skill } from "../../../tools/automation/skill_format.ts";

/** A skill as the work of a run. */
export function planSkill(id: string, skill: Skill, given: Inputs, { tools }: Pick<Call, "tools">): Job {
  const plan = planOf(skill, given, tools.catalog);
  const { steps } = skill;
  return {
    kind: "skill",
    name: id,
    totalSteps: steps.length,
    secretInputs: Object.keys(given).filter((name) => skill.parameters[name]?.secret),
    async work(driver) {
      const { run } = driver;
      await using replay = new Replay(driver, plan);
      for (const [index, step] of steps.entries()) {
        const what = describeStep(step, plan.shown);
        try {
          await replay.perform(step, index + 1);
        } catch (error) {
          const { code, message: reason, hint, outcome } = toFailure(error);
          const page = run.stop.reason ? {} : await pageOf(replay);
          const causes = run.stop.reason ? [] : causeLines(await causesOf(replay));
          run.setResult({ success: false, failedStep: index + 1, reason, ...page, outputs: replay.outputs });
          const stop = `The skill stopped at step ${index + 1} of ${steps.length}, ${what}. ${reason}`;
          const details = { step: index + 1, reason, ...page, causes };
          throw new Failure(code, { message: [stop, ...causes].join("\n  "), hint, outcome, details });
        }
        run.advance(what);
      }
      run.setResult({ success: true, ...await pageOf(replay), outputs: replay.outputs });
      return "succeeded";
    },
  };
}
