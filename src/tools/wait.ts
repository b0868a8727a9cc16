import * as v from "valibot";
import { invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { act } from "../dispatch/act.ts";
import { ActionResult } from "../dispatch/action_result.ts";
import { integer, LoadState, optional, TargetState, Text, tool } from "../dispatch/tool.ts";
import { awaitConditions, checksFor } from "../page/act/conditions.ts";

export const wait = tool({
  name: "browser_wait",
  group: "core",
  summary: "Wait for an element's state, a text, a URL, a load state or an expression, then say what changed. " +
    "Actions already wait for what they cause.",
  effect: "read",
  shared: ["target"],
  input: {
    state: v.optional(TargetState),
    text: optional(Text, "With state hidden: until it goes"),
    url: optional(Text, "A glob"),
    load: v.optional(LoadState),
    expression: v.optional(Text),
    ms: v.optional(integer(0, LIMITS.maxTimeoutMs)),
  },
  output: ActionResult,
  run(args, call) {
    const { ms } = args;
    if (ms === undefined && checksFor(call, args).length === 0) {
      throw invalid("Cannot wait for nothing", "Give a target, text, url, load, expression or ms");
    }
    if (ms !== undefined && ms >= call.deadline.remaining) {
      throw invalid(`Cannot wait ${ms} ms within the call's deadline`, "Raise timeout_ms");
    }
    return act(call, { ...args, wait: "none" }, "wait", async (action) => {
      await action.begin();
      if (ms) await call.deadline.sleep(ms);
      const met = await awaitConditions(call, args);
      return { summary: `waited for ${met || `${ms} ms`}` };
    }, { start: "leaving", passive: true }).then((result) => ({ ...result, settled: true }));
  },
});
