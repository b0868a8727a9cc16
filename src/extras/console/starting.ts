import { checkNoMasks, currentRefill, forgetRefill } from "./again.tsx";
import { callAsPerson } from "./api.ts";
import { go } from "./navigation.ts";
import type { Run } from "./types.ts";

export async function startRun(tool: string, args: object, page = "runs"): Promise<void> {
  checkNoMasks(args);
  const { runId } = await callAsPerson<Run>(tool, { ...args, mode: "async" });
  if (currentRefill()) forgetRefill();
  go(`/console/${page}/${runId}`);
}
