import { statSync } from "node:fs";
import process from "node:process";
import { invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { squash } from "../../base/text.ts";
import type { RunRecord, Waiting } from "../../tools/automation/run_record.ts";
import { readSkill } from "../automation/skills/store.ts";
import type { Progress, Reply } from "../../dispatch/tool.ts";
import type { Env } from "../../dispatch/grammar/flags.ts";
import type { Arguments } from "../../dispatch/grammar/operands.ts";
import { print } from "../../cli/output.ts";
import { RunProgress } from "../../cli/progress.ts";
import { prompt } from "../../cli/prompt.ts";
import { statusOf } from "../../cli/status.ts";

// What the commands that start a run do beyond any tool's command.

export type Caller = (tool: string, args: Arguments, onProgress?: (progress: Progress) => void) => Promise<Reply>;

/** Undefined if standard input ends first. */
async function answersTo({ fields = [] }: Waiting): Promise<Record<string, string> | undefined> {
  const answers: Record<string, string> = {};
  for (const { name, label, type } of fields) {
    const answer = await prompt(`${squash(label)}: `, type === "password");
    if (answer === undefined) return undefined;
    answers[name] = answer;
  }
  return answers;
}

/** Starts a run and stays to its end, showing its steps and putting its questions. `alone`: no other process can reach it. */
export async function attend(call: Caller, tool: string, args: Arguments, alone: boolean): Promise<Reply> {
  using progress = new RunProgress();
  const show = (step: Progress): void => progress.update(step);
  let reply = await call(tool, args, show) as Reply & RunRecord;
  while (!reply.endedAt && args.mode !== "async") {
    const { runId: run_id, waiting, changeCount } = reply;
    const held = waiting?.confirmationId;
    const advice = held && (alone ? ". Give --session, so that it can be confirmed" : `. Run \`axle confirm ${held}\``);
    if (waiting) await print(`\n${squash(waiting.summary)}${advice ?? ""}`, process.stderr);
    const answers = waiting?.questionId && await answersTo(waiting);
    if (answers) await call("runs_answer", { run_id, answers });
    const wait = { run_id, wait_ms: LIMITS.maxTimeoutMs };
    if (held && !alone) await call("runs_get", { ...wait, offset: changeCount });
    const isHopeless = held ? alone : waiting && !answers;
    reply = await (isHopeless ? call("runs_cancel", { run_id }) : call("runs_get", wait, show)) as Reply & RunRecord;
  }
  return reply;
}

function inputsOf(given: unknown, pairs: string[]): Arguments {
  const read = pairs.map((pair, index) => {
    const [, name, value] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
    // The word is not shown, as it may be a password.
    if (!name) throw invalid(`Cannot read input ${index + 1}`, "Write it as NAME=VALUE, or give --inputs JSON");
    return [name, value];
  });
  try {
    return { ...JSON.parse(given as string | undefined ?? "{}"), ...Object.fromEntries(read) };
  } catch {
    throw invalid("Cannot read --inputs: it is not JSON", `Write it like --inputs '{"city": "Oslo"}'`);
  }
}

/** The inputs of a run, and the skill itself where the word names a file. A skill's inputs may come from variables. */
export function runArguments({ skill_id: word, inputs: given }: Arguments, pairs: string[], env: Env): Arguments {
  const inputs = inputsOf(given, pairs);
  const isFile = typeof word === "string" &&
    (/\.json$|[\\/]/i.test(word) || statSync(word, { throwIfNoEntry: false })?.isFile());
  if (!isFile) return { inputs };
  const skill = readSkill(word as string);
  for (const name of Object.keys(skill.parameters)) {
    const value = env[`AXLE_INPUT_${name.toUpperCase()}`];
    if (value !== undefined) inputs[name] ??= value;
  }
  return { skill_id: undefined, skill, inputs };
}

export function statusOfRun(reply: Reply): number {
  const { status, error } = reply as Reply & RunRecord;
  if (error) return statusOf(error.code);
  return status === "partial_success" ? 1 : 0;
}
