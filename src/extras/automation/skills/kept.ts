import { join } from "node:path";
import * as v from "valibot";
import { invalid } from "../../../base/errors.ts";
import { maskFields } from "../../../policy/credentials.ts";
import { Stored } from "../../../session/stored.ts";
import type { Inputs } from "./pattern.ts";
import type { Recording, Taken } from "./recording.ts";

// The recording of an agent's run, kept with the run so that it can be made a skill later.

interface Kept {
  goal: string;
  inputs: Inputs;
  steps: Taken[];
}

const Step = v.looseObject({ tool: v.string(), tab: v.number(), args: v.record(v.string(), v.unknown()) });
const RECORDING_FILE: Stored<Kept> = new Stored(
  1,
  v.object({ goal: v.string(), inputs: v.record(v.string(), v.string()), steps: v.array(Step) }),
);

/** Each password gives way to a stand-in, which becomes a parameter as the password would have. */
export async function keepRecording(
  folder: string,
  { steps, session: { secrets, config } }: Recording,
  goal: string,
  given: Record<string, unknown>,
): Promise<void> {
  const standIns = new Map<unknown, string>();
  const standIn = (value: unknown): string =>
    standIns.get(value) ?? standIns.set(value, `stand-in-${standIns.size + 1}`).get(value) as string;
  const isStanding = (text: string): boolean => config.secrets?.some(({ name }) => text.includes(`${name}}}`)) === true;
  const safe = steps.map(({ args, secret, ...step }): Taken => {
    const { text, url, key } = args;
    const hidden = typeof text === "string" && text !== "" &&
      (secrets.isWanted(text) ? !isStanding(text) : secret === true);
    const changes = {
      ...hidden && { text: standIn(text) },
      ...secret && key !== undefined && { key: "*" },
      ...typeof url === "string" && maskFields(url) !== url && { url: `https://login:${standIn(url)}@hidden/` },
    };
    return { ...step, args: { ...args, ...changes }, secret: secret || hidden };
  });
  const inputs = Object.entries(given).flatMap(([name, value]) =>
    typeof value !== "object" && value !== "" && /^\w+$/.test(name) ? [[name, String(value)]] : []
  );
  await RECORDING_FILE.write(
    join(folder, "recording.json"),
    secrets.mask({ goal, inputs: Object.fromEntries(inputs), steps: safe }),
  );
}

export function keptRecording(folder: string): Kept {
  const kept = RECORDING_FILE.read(join(folder, "recording.json"));
  if (kept) return kept;
  throw invalid("Cannot save that run as a skill", "Only a run in which the agent has acted and succeeded is recorded");
}
