import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { Paged } from "../../base/paging.ts";
import { ActionResult } from "../../dispatch/action_result.ts";
import { Text, tool } from "../../dispatch/tool.ts";

const Write = v.object({ request: v.string(), count: v.number(), failed: v.boolean() });
export type Write = v.InferOutput<typeof Write>;

export const run = tool({
  name: "browser_run",
  group: "core",
  summary: "Run an async function's body with Playwright's page and expect, for loops and conditions.",
  effect: "act",
  needs: "any",
  shared: ["cursor", "quiet"],
  defaultMs: LIMITS.scriptMs,
  input: { script: v.pipe(Text, v.maxLength(LIMITS.scriptChars)) },
  output: {
    value: v.optional(v.unknown()),
    log: v.array(v.string()),
    writes: v.array(Write),
    diff: v.optional(ActionResult.diff),
    ...Paged,
  },
  check(_, { edge }) {
    if (edge) throw invalid("Cannot run a script here: it needs a thread", "Use browser_batch, or single calls");
  },
  async run({ script }, call) {
    return await (await import("../../extras/automation/scripts/run.ts")).runScript(script, call);
  },
});
