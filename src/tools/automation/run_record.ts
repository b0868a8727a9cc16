import * as v from "valibot";
import { ERROR_CODES, type ErrorCode } from "../../base/errors.ts";
import { Stored } from "../../session/stored.ts";

export const RUN_STATUSES = ["queued", "running", "succeeded", "partial_success", "failed", "canceled"] as const;
export const RUN_KINDS = ["skill", "template", "agent", "task"] as const;
export type RunStatus = typeof RUN_STATUSES[number];

/** Something that a run cannot go on without. */
export const Waiting = v.object({
  for: v.picklist(["confirmation", "answer"]),
  /** The action that is held, or the question. */
  summary: v.string(),
  confirmationId: v.optional(v.string()),
  questionId: v.optional(v.string()),
  fields: v.optional(
    v.array(v.object({ name: v.string(), label: v.string(), type: v.picklist(["text", "password"]) })),
  ),
});
export type Waiting = v.InferOutput<typeof Waiting>;

/** What is known of a run, but for its result and its request. */
export const RunRecord = v.object({
  runId: v.string(),
  kind: v.picklist(RUN_KINDS),
  /** The skill's or the template's id, or the start of the goal. */
  name: v.string(),
  status: v.picklist(RUN_STATUSES),
  progress: v.object({ doneSteps: v.number(), totalSteps: v.number(), message: v.optional(v.string()) }),
  createdAt: v.string(),
  startedAt: v.optional(v.string()),
  endedAt: v.optional(v.string()),
  sessionId: v.optional(v.string()),
  profileId: v.optional(v.string()),
  /** The number of its latest change. */
  changeCount: v.number(),
  artifactIds: v.array(v.string()),
  /** The name of each download among them. */
  filenames: v.optional(v.record(v.string(), v.string())),
  /** Whether it has steps that can be saved as a skill. */
  recorded: v.optional(v.boolean()),
  waiting: v.optional(Waiting),
  error: v.optional(v.object({
    code: v.picklist(Object.keys(ERROR_CODES) as ErrorCode[]),
    message: v.string(),
    hint: v.string(),
    outcome: v.picklist(["not_done", "done", "unknown"]),
    details: v.optional(v.record(v.string(), v.unknown())),
  })),
});
export type RunRecord = v.InferOutput<typeof RunRecord>;
export const RUN_FILE = new Stored(1, RunRecord);

export const RunEvent = v.looseObject({ seq: v.number(), ts: v.string(), type: v.string(), message: v.string() });
export type RunEvent = v.InferOutput<typeof RunEvent>;

export const hasEnded = ({ status }: RunRecord): boolean => status !== "queued" && status !== "running";

/** The arguments that a run was started with. */
export const Request = v.record(v.string(), v.unknown());
export type Request = v.InferOutput<typeof Request>;
