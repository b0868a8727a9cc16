import * as v from "valibot";
import { LIMITS } from "../../base/limits.ts";
import { usable } from "../../page/attempt.ts";
import { hasEnded, Request, RUN_KINDS, RUN_STATUSES, RunEvent, RunRecord } from "./run_record.ts";
import type { Report } from "../../extras/automation/runs/report.ts";
import type { Job, StartOptions } from "../../extras/automation/runs/runs.ts";
import { Paged, pageList } from "../../base/paging.ts";
import { type Call, clientTool, integer, optional, Text, usualLimit } from "../../dispatch/tool.ts";

const RunId = v.pipe(Text, v.description("The run's id"));

/** What the declaration of every tool that starts a run has. */
export const STARTS_RUN = {
  group: "tasks",
  effect: "act",
  defaultMs: LIMITS.maxTimeoutMs,
  output: {
    ...RunRecord.entries,
    result: v.optional(v.record(v.string(), v.unknown())),
    changes: v.array(RunEvent),
    nextOffset: v.number(),
    ...Paged,
  },
} as const;

export const RUN_OPTIONS = {
  mode: optional(
    v.picklist(["sync", "async", "auto"]),
    "Whether to wait for the end. Default: auto, which waits unless the run is long",
  ),
  session_id: optional(Text, "A session of yours to work in. Default: a temporary one of the run's own"),
  profile_id: optional(Text, "A profile to work in"),
  headless: optional(v.boolean(), "false shows the run's own session in a window"),
  time_limit_ms: optional(integer(1, LIMITS.maxRunMs), "Default: timeout_ms if given, else 30 minutes"),
};

const load = () => import("../../extras/automation/runs/report.ts");

export async function startRun(call: Call, job: Job, options: StartOptions, args?: Request): Promise<Report> {
  const { Runs, report } = await load();
  return await report(call, await Runs.of(call).start(call, job, options, args));
}

export const get = clientTool({
  name: "runs_get",
  group: "tasks",
  summary: "Say how a run is going, what has changed since you last asked, and at its end its result.",
  effect: "read",
  shared: ["cursor"],
  defaultMs: LIMITS.maxTimeoutMs,
  input: {
    run_id: RunId,
    wait_ms: optional(
      integer(0, LIMITS.maxTimeoutMs),
      "Wait this long for it to end or to need a person, or with offset for any change",
    ),
    offset: optional(integer(0, Number.MAX_SAFE_INTEGER), "Give the changes after this one, oldest first"),
    outline: optional(v.boolean(), "For a batch: only how each page went, failures first"),
    request: optional(v.boolean(), "Also give the arguments of a run that did not succeed, without their secrets"),
  },
  output: { ...STARTS_RUN.output, request: v.optional(Request) },
  async run({ run_id, wait_ms, offset, outline, request }, call) {
    const { Runs, report, withRequest } = await load();
    call.letPass();
    const hasNews = offset === undefined
      ? undefined
      : (it: RunRecord): boolean => hasEnded(it) || it.changeCount > offset;
    if (wait_ms) await Runs.of(call).wait(call, run_id, Math.min(wait_ms, usable(call.deadline, 2000)), hasNews);
    const told = await report(call, run_id, offset, outline);
    return request ? withRequest(call, told) : told;
  },
});

export const list = clientTool({
  name: "runs_list",
  group: "tasks",
  summary: "List runs, newest first.",
  effect: "read",
  shared: ["cursor"],
  input: {
    status: v.optional(v.picklist(RUN_STATUSES)),
    kind: v.optional(v.picklist(RUN_KINDS)),
    skill_id: v.optional(Text),
    template_id: v.optional(Text),
    limit: optional(integer(1, 1000), "Default: 50"),
    offset: optional(integer(0, LIMITS.keptRuns), "How many to skip"),
  },
  output: { runs: v.array(RunRecord), total: v.number(), ...Paged },
  async run({ status, kind, skill_id, template_id, detail, limit = usualLimit(detail, 50), offset = 0 }, call) {
    const { listRuns, runLine } = await load();
    function fits(it: RunRecord): boolean {
      if (status && it.status !== status) return false;
      if (kind && it.kind !== kind) return false;
      if (skill_id && (it.kind !== "skill" || it.name !== skill_id)) return false;
      return !template_id || (it.kind === "template" && it.name === template_id);
    }
    const all = await listRuns(call, fits);
    const items = all.slice(offset).map(({ error, ...run }) => ({
      ...run,
      error: error && { ...error, details: undefined },
    }));
    const listing = { items, limit, head: items.length > 0 ? "" : "No runs", line: runLine };
    return pageList({ ...listing, data: (runs) => ({ runs, total: all.length }) }, call.maxChars, call.session.cursors);
  },
});

export const cancel = clientTool({
  name: "runs_cancel",
  group: "tasks",
  summary: "Stop a run, and keep its results so far. One that has ended stays as it is.",
  effect: "act",
  input: { run_id: RunId },
  output: STARTS_RUN.output,
  async run({ run_id }, call) {
    const { Runs, report } = await load();
    call.letPass();
    await Runs.of(call).cancel(call, run_id);
    return await report(call, run_id);
  },
});
