import * as v from "valibot";
import { Paged } from "../base/paging.ts";
import { Element } from "../page/observe/view.ts";

const Place = v.object({ url: v.string(), title: v.string() });
const Lines = v.array(v.string());
export const DialogData = v.object({
  type: v.string(),
  message: v.string(),
  defaultValue: v.optional(v.string()),
  answer: v.optional(v.string()),
  timestamp: v.number(),
});
const RequestData = v.object({
  method: v.string(),
  url: v.string(),
  status: v.optional(v.number()),
  error: v.optional(v.string()),
  held: v.optional(v.boolean()),
  refused: v.optional(v.boolean()),
});
const DownloadData = v.object({
  id: v.string(),
  url: v.string(),
  filename: v.string(),
  state: v.string(),
  bytes: v.number(),
  path: v.optional(v.string()),
  artifactId: v.optional(v.string()),
  error: v.optional(v.string()),
});

/** What every action answers with. */
export const ActionResult = {
  action: v.string(),
  summary: v.string(),
  target: v.optional(
    v.object({ ref: v.string(), role: v.string(), name: v.string(), followed: v.optional(v.boolean()) }),
  ),
  before: Place,
  after: Place,
  diff: v.object({ changed: v.boolean(), added: Lines, updated: Lines, removed: Lines }),
  elements: v.array(Element),
  settled: v.boolean(),
  value: v.optional(v.union([v.string(), v.boolean(), Lines])),
  navigation: v.optional(v.object({ url: v.string(), status: v.optional(v.number()), sameDocument: v.boolean() })),
  requests: v.optional(v.array(RequestData)),
  dialog: v.optional(DialogData),
  newTabs: v.optional(v.array(v.object({ index: v.number(), targetId: v.string(), url: v.string() }))),
  downloads: v.optional(v.array(DownloadData)),
  fileChooser: v.optional(v.boolean()),
  closed: v.optional(v.boolean()),
  pageErrors: v.optional(Lines),
  chain: v.optional(v.string()),
  notices: v.optional(Lines),
  pending: v.optional(Lines),
  nextActions: v.optional(
    v.array(v.object({ tool: v.string(), args: v.record(v.string(), v.unknown()), reason: v.string() })),
  ),
  ...Paged,
};

export type ActionResult = v.InferOutput<v.ObjectSchema<typeof ActionResult, undefined>> & { text: string };
export type NextAction = NonNullable<ActionResult["nextActions"]>[number];
