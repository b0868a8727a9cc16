// Run again: the form that started a run, filled in from what axle has kept of it.
import { tryJson } from "../../base/json.ts";
import { MASK } from "../../policy/credentials.ts";
import { call } from "./api.ts";
import { setDraft } from "./hooks.ts";
import { go } from "./navigation.ts";
import type { Fields, Run } from "./types.ts";
import type { View } from "./ui.tsx";

/** What the form at `path` says of how it was filled in, until it is sent. */
interface Refill {
  path: string;
  remarks: string[];
  /** Some secrets were not kept, and masks stand in their places. */
  hasMasks: boolean;
  inputs?: Fields;
}

interface Filling {
  path: string;
  drafts: Fields;
  /** The arguments that the form has no field for. */
  rest: Fields;
}

const REFILL = "axle.refill";
/** The field of each budget. */
const LIMITS: Record<string, string> = {
  max_steps: "limit.steps",
  max_tool_calls: "limit.calls",
  max_tokens: "limit.tokens",
  max_retries: "limit.repairs",
  time_limit_ms: "limit.seconds",
};

const json = (value: unknown): string => value === undefined ? "" : JSON.stringify(value, null, 2);

/** For the forms that have a model and a budget. */
function withModel(path: string, own: Fields, { llm = {}, max_duration_ms, ...args }: Fields): Filling {
  const { base_url, model } = llm as Fields;
  const ms = args.time_limit_ms ?? max_duration_ms;
  const limits = Object.fromEntries(Object.entries(LIMITS).map(([name, draft]) => [draft, args[name]]));
  const drafts = { ...own, ...limits, "limit.seconds": ms && +ms / 1000, "llm.base_url": base_url, "llm.model": model };
  return { path, drafts, rest: Object.fromEntries(Object.entries(args).filter(([name]) => !(name in LIMITS))) };
}

function fillingOf({ kind, name, profileId }: Run, { profile_id: _, inputs, ...args }: Fields): Filling {
  if (kind === "agent") {
    const { task, headless, ...rest } = args;
    const window = { true: "headless", false: "headed" }[String(headless)];
    return withModel("/console/agent", { agent: task, window, "profile.agent": profileId }, rest);
  }
  if (kind === "task") {
    const { goal, output_schema, constraints, budget, ...rest } = args;
    const drafts = { task: goal, inputs: json(inputs), schema: json(output_schema), "profile.task": profileId };
    return withModel("/console/tasks", drafts, { ...constraints as Fields, ...budget as Fields, ...rest });
  }
  const { template_id: _template, skill_id: _skill, ...rest } = args;
  if (kind === "skill") {
    return {
      path: `/console/skills/${encodeURIComponent(name)}`,
      drafts: { [`profile.skill.${name}`]: profileId },
      rest,
    };
  }
  const drafts = { template: name, [`inputs.${name}`]: json(inputs), "profile.template": profileId };
  return { path: "/console/tasks", drafts, rest };
}

function spentBudget({ error }: Run): string | undefined {
  if (error?.code === "RUN_TIMEOUT") return LIMITS.time_limit_ms;
  if (error?.code === "VERIFICATION_FAILED") return LIMITS.max_retries;
  return error?.code === "BUDGET_EXCEEDED" ? LIMITS[String(error.details?.budget)] : undefined;
}

/** The key in the form must not go to a model that has failed with it, or to another address than it was typed for. */
function mustForgetKey({ error }: Run, drafts: Fields): boolean {
  if (!("llm.base_url" in drafts) || !sessionStorage.getItem("axle.llm.api_key")) return false;
  const typedFor = sessionStorage.getItem("axle.llm.base_url")?.trim() ?? "";
  return error?.code === "MODEL_FAILED" || typedFor !== (drafts["llm.base_url"] ?? "");
}

/** It starts nothing: the person sees what will be sent, and sends it. */
export async function runAgain(run: Run): Promise<void> {
  const { request } = await call<{ request?: Fields }>("runs_get", { run_id: run.runId, request: true, outline: true });
  if (!request) {
    const hint = "Its axle was killed or is an older one, or its skill was not a saved one. Start it afresh";
    throw Object.assign(new Error("Cannot fill in the form: what this run was given is not kept"), { hint });
  }
  const { path, drafts, rest } = fillingOf(run, request);
  const [spent = "", forgetsKey] = [spentBudget(run), mustForgetKey(run, drafts)];
  const [hasMasks, unknown] = [json(request).includes(MASK), Object.keys(rest)];
  for (const [name, value] of Object.entries(drafts)) setDraft(name, name === spent ? "" : String(value ?? ""));
  if (forgetsKey) setDraft("llm.api_key", "");
  const remarks = [
    run.error?.message,
    spent in drafts && "The budget that ran out is left empty, which means the default. Give a larger one.",
    forgetsKey && "The model key is left empty. Give it again.",
    hasMasks && `Secrets are not kept. Type each one again, also where ${MASK} stands.`,
    unknown.length > 0 && `The run was also given ${unknown.join(", ")}, which this form does not send.`,
  ].filter((it) => typeof it === "string");
  const inputs = run.kind === "skill" ? request.inputs as Fields : undefined;
  sessionStorage.setItem(REFILL, JSON.stringify({ path, remarks, hasMasks, inputs } satisfies Refill));
  go(path);
}

/** That of the form which is shown. */
export function currentRefill(): Refill | undefined {
  const refill = tryJson(sessionStorage.getItem(REFILL) ?? "") as Refill | undefined;
  return refill?.path === location.pathname ? refill : undefined;
}

export const forgetRefill = (): void => sessionStorage.removeItem(REFILL);

export function checkNoMasks(args: object): void {
  if (!currentRefill()?.hasMasks || !json(args).includes(MASK)) return;
  throw Object.assign(new Error("Cannot start: a secret is missing"), { hint: `Type it in place of ${MASK}` });
}

export function Refilled(): View {
  const refill = currentRefill();
  if (!refill) return null;
  return (
    <div class="notice" role="status">
      <h2>Filled in from an earlier run</h2>
      {refill.remarks.map((it) => <p key={it}>{it}</p>)}
    </div>
  );
}
