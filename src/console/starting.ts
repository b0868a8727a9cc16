import { callAsPerson } from "./api.ts";
import { setDraft } from "./hooks.ts";
import { go } from "./navigation.ts";
import type { Run } from "./types.ts";

/** A run's inputs may be secret, so axle keeps none, and this page keeps them only in memory. */
const started = new Map<string, [tool: string, args: object, page: string]>();

export async function startRun(tool: string, args: object, page = "runs"): Promise<void> {
  const { runId } = await callAsPerson<Run>(tool, { ...args, mode: "async" });
  started.set(runId, [tool, args, page]);
  go(`/console/${page}/${runId}`);
}

/** One that this page did not start leads to its form, filled in as far as is known. */
export async function runAgain({ runId, kind, name }: Run): Promise<void> {
  const known = started.get(runId);
  if (known) return await startRun(...known);
  if (kind === "skill") return go(`/console/skills/${encodeURIComponent(name)}`);
  setDraft(kind, name);
  go(kind === "agent" ? "/console/agent" : "/console/tasks");
}
