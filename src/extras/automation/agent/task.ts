import { Failure, invalid } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { shrunk } from "../../../base/paging.ts";
import { clip, squash } from "../../../base/text.ts";
import { type Call, recorders } from "../../../dispatch/tool.ts";
import { Secrets } from "../../../policy/secrets.ts";
import type { Driver } from "../runs/driver.ts";
import type { Fields } from "../runs/folder.ts";
import type { RunStatus } from "../../../tools/automation/run_record.ts";
import type { Job } from "../runs/runs.ts";
import { maskProse, withSecrets } from "../runs/secret_inputs.ts";
import { keepRecording } from "../skills/kept.ts";
import { Recording } from "../skills/recording.ts";
import { Agent, type Budget } from "./agent.ts";
import { type Asked, type Endpoint, endpointOf, noModel } from "./endpoint.ts";
import { placeholderFor } from "./person.ts";
import { type Plan, planWithoutModel } from "./plan.ts";
import type { Verification, Verifier } from "./verify.ts";

export interface Task extends Budget {
  kind: "agent" | "task";
  goal: string;
  inputs?: Fields;
  schema?: Fields;
  max_retries?: number;
  llm?: Asked;
}

const REPAIRS = 2;
const SHOWN_RESULT_CHARS = 30_000;

function hostsIn({ goal, inputs }: Task): string[] {
  const urls = `${goal} ${JSON.stringify(inputs)}`.match(/https?:\/\/[^\s"'<>,)]+/g) ?? [];
  return [...new Set(urls.flatMap((url) => URL.parse(url)?.hostname.replace(/\.$/, "") || []))];
}

/** One run of a task: by a skill or a template if one fits, by the agent if not, and then checked. */
class TaskRun {
  #agent: Agent | undefined;
  #fields: Fields = {};
  #list: string | undefined;

  constructor(
    readonly task: Task,
    readonly driver: Driver,
    readonly plan: Plan,
    readonly endpoint: Endpoint | undefined,
    readonly checker: { verify: Verifier; jsonIn(answer: string): unknown } | undefined,
  ) {}

  async perform(job: Job | undefined): Promise<RunStatus> {
    const { driver: { run }, task, checker } = this;
    run.note("session_created", this.driver.session.id, { sessionId: this.driver.session.id });
    if (task.kind === "task") run.note("plan_created", `by ${this.plan.id ?? "the agent"}`, { plan: this.plan });
    const status = job ? await job.work(this.driver) : "succeeded";
    let output = job ? this.#takeResult() : await this.#ask();
    if (!checker) return this.#save({ success: true }, status);
    for (let retry = 1;; retry++) {
      const verification = checker.verify(output);
      run.note("verification_result", verification.pass ? "passed" : verification.problems.join("; "), {
        verification,
      });
      this.#save({ success: verification.pass, verification }, status);
      if (verification.pass) return status;
      if (retry > (task.max_retries ?? REPAIRS) || !this.endpoint) throw unverified(verification);
      run.note("repair_attempted", `repair ${retry}`, { retry, verification });
      output = await this.#ask(
        `That does not fit the schema: ${verification.problems.join("; ")}. Reply with the corrected JSON.`,
        output,
      );
    }
  }

  /** What a skill or a template gave: a skill's last output if it has any, and otherwise the whole result. */
  #takeResult(): unknown {
    const { fields = {}, list, items } = this.driver.run.folder.result() ?? {};
    const last = (fields.outputs as { value?: unknown; text?: string }[] | undefined)?.at(-1);
    const output = last && (last.value ?? last.text);
    [this.#fields, this.#list] = [{ ...fields, output }, list];
    if (!this.checker || last) return output;
    return { ...fields, ...list && { [list]: items?.().toArray() } };
  }

  async #ask(objection?: string, earlier?: unknown): Promise<unknown> {
    const isNew = !this.#agent;
    const agent = this.#agent ??= new Agent(this.driver, this.endpoint as Endpoint, this.#briefing(), this.task);
    try {
      // The model has not seen what a template found, and that came from pages.
      const found = isNew && objection
        ? `The work has been done, and must not be done again. It gave:\n${
          agent.untrusted(JSON.stringify(shrunk(earlier, SHOWN_RESULT_CHARS)))
        }\n`
        : "";
      const answer = await agent.answer(objection && found + objection);
      const output = this.checker?.jsonIn(answer);
      Object.assign(this.#fields, { answer, output });
      return output;
    } finally {
      this.#save({ success: false }, "failed");
    }
  }

  #briefing(): string {
    const { task, task: { goal, inputs, schema }, driver } = this;
    const shown = inputs && withSecrets(inputs, (value) => placeholderFor(driver, value, hostsIn(task)));
    return [
      driver.run.secrets.mask(goal),
      shown && `Inputs: ${JSON.stringify(shown)}`,
      schema && `Your last reply must be only JSON that fits this schema: ${JSON.stringify(schema)}`,
    ].filter(Boolean).join("\n\n");
  }

  #save(changes: Fields, status: RunStatus): RunStatus {
    const { usage = { input: 0, output: 0, total: 0 }, steps = 0, toolCalls = 0 } = this.#agent ?? {};
    Object.assign(this.#fields, changes, { plan: this.plan, usage, steps, toolCalls });
    this.driver.run.setResult(this.#fields, this.#list);
    return status;
  }
}

function unverified(verification: Verification): Failure {
  const message = `The result does not fit the schema: ${clip(verification.problems.join("; "), 1000)}`;
  return new Failure("VERIFICATION_FAILED", {
    message,
    hint: "Check the schema, or raise max_retries",
    details: { ...verification },
  });
}

/** Refuses what cannot be done before anything starts. */
export async function planTask(task: Task, call: Call): Promise<Job> {
  const { kind, goal, inputs = {}, schema } = task;
  const library = schema && await import("./verify.ts");
  const checker = library && { verify: library.verifierOf(schema), jsonIn: library.jsonIn };
  const { plan = { type: "agent" } as const, job } = kind === "task" && planWithoutModel(goal, inputs, call) || {};
  const endpoint = endpointOf(call.client.config, task.llm);
  if (!job && !endpoint) throw noModel(call.client.config, task.llm);
  const given = new Secrets(call.client.config.secrets);
  withSecrets(inputs, (value) => {
    given.add(value);
    if (job || hostsIn(task).length > 0) return value;
    throw invalid(
      "Cannot tell which site the password is for",
      "Put the site's whole address in the goal or the inputs",
    );
  });
  return {
    kind,
    name: clip(squash(maskProse(given.mask(goal))), 200),
    totalSteps: job?.totalSteps ?? task.max_steps ?? LIMITS.agentSteps,
    long: job?.long,
    secretInputs: job?.secretInputs,
    async work(driver) {
      const { run, session } = driver;
      const recording = job || recorders.has(session) ? undefined : new Recording(session);
      if (recording) recorders.set(session, recording);
      try {
        const status = await new TaskRun(task, driver, plan, endpoint, checker).perform(job);
        if (recording?.steps.length) {
          await recording.lookAgain(run.stop);
          await keepRecording(run.folder.path, recording, goal, withSecrets(inputs, () => ""));
          run.update({ recorded: true });
        }
        const { doneSteps } = run.record.progress;
        run.update({ progress: { doneSteps, totalSteps: doneSteps } });
        return status;
      } finally {
        if (recording) recorders.delete(session);
        // What went into a password field is known as one only now.
        run.update({ name: session.secrets.mask(run.record.name) });
      }
    },
  };
}
