import { statSync } from "node:fs";
import { invalid } from "../errors.ts";
import type { RunRecord } from "../tasks/runs/record.ts";
import { readSkill } from "../tasks/skills/store.ts";
import type { Reply } from "../tools/tool.ts";
import type { Env } from "./flags.ts";
import type { Arguments } from "./operands.ts";
import { statusOf } from "./status.ts";

// What the commands that start a run do beyond any tool's command.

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
