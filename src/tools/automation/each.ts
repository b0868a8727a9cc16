import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { optional, type SharedArgs, Text, tool } from "../../dispatch/tool.ts";
import { dialogOpen } from "../../page/dialogs.ts";

import { Steps } from "../batch.ts";

const Words = v.pipe(Text, v.maxLength(2000), v.regex(/[^\s|]/, "must have some words"));
const Row = { row: v.string(), ref: v.optional(v.string()), page: v.number() };

const INPUT = {
  rows: v.pipe(Words, v.description("Text in the rows, or one's ref for all")),
  search: optional(Words, "Words; a|b for either"),
  steps: optional(Steps, "Taken in each"),
  open: optional(Words, "What to click"),
  resume: v.optional(v.boolean()),
};
const OUTPUT = {
  total: v.number(),
  opened: v.number(),
  complete: v.boolean(),
  matched: v.array(v.object({ ...Row, lines: v.array(v.string()) })),
  problems: v.array(v.object({ ...Row, opened: v.boolean(), reason: v.string() })),
};
export type EachArgs = v.InferOutput<v.ObjectSchema<typeof INPUT, undefined>> & SharedArgs;
/** The dispatcher has made a call of each command. */
export type Step = Exclude<v.InferOutput<typeof Steps>[number], string>;
export type EachResult = v.InferOutput<v.ObjectSchema<typeof OUTPUT, undefined>>;

export const each = tool({
  name: "browser_each",
  group: "core",
  summary: "Open every row of a list, on all its pages, and give the lines inside that match.",
  effect: "act",
  // A step may answer a dialog that the one before it has opened.
  needs: "any",
  defaultMs: LIMITS.eachMs,
  input: INPUT,
  output: OUTPUT,
  check({ search, steps, open }) {
    if (!search && !steps && !open) throw invalid("Cannot tell what to do in each row", "Give search or steps");
  },
  async run(args, call) {
    const { failure, dialogs: { pending } } = call.tab;
    if (failure || pending) throw pending ? dialogOpen(pending) : failure;
    for (const { tool, args: its } of args.steps as Step[] | undefined ?? []) {
      if (/^browser_(batch|each)$/.test(tool)) throw invalid(`Cannot take ${tool} as a step`, "List plain steps");
      if (/^browser_(query|read|snapshot)$/.test(tool)) {
        throw invalid("Cannot look with a step, whose reply is not kept", "Give the words to look for as search");
      }
      call.validate(tool, its);
    }
    return await (await import("../../extras/automation/each/walk.ts")).each(args, call);
  },
});
