import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { integer, optional, type SharedArgs, Text, tool } from "../../dispatch/tool.ts";
import { hasTarget } from "../../page/refs/target.ts";

const State = v.picklist(["visible", "hidden", "enabled", "disabled", "checked", "unchecked", "attached", "detached"]);

const INPUT = {
  text: optional(
    v.pipe(Text, v.maxLength(2000)),
    "A whole message of the target or the page, in any case. {{*}} is any words, and {{#}} a figure",
  ),
  contains: optional(v.boolean(), "Let text be only some words of a message"),
  value: optional(v.string(), "A field's exact value"),
  state: v.optional(State),
  count: optional(integer(0, 10_000), "How many visible elements match"),
  url: optional(Text, "The whole address or its path, with * for anything"),
};
export type Expected = v.InferOutput<v.ObjectSchema<typeof INPUT, undefined>> & SharedArgs;

export function checkExpected(args: Expected): void {
  const { text, url, value, state, count } = args;
  if (hasTarget(args)) return;
  if ((value || count) !== undefined || (state && !(text && /^(visible|hidden)$/.test(state)))) {
    throw invalid("Cannot expect that of the whole page", "Give a ref, a selector or by");
  }
  if (!text && !url) throw invalid("Cannot expect nothing", "Give a target, text or url");
}

export const expect = tool({
  name: "browser_expect",
  group: "inspect",
  summary: "Check a target or the page, retrying for 5 s. All that is given must hold. A recording keeps it as a step.",
  effect: "read",
  shared: ["target"],
  input: INPUT,
  output: { expected: v.string() },
  check: checkExpected,
  async run(args, call) {
    const expected = await (await import("../../extras/automation/skills/expecting.ts")).awaitExpected(call, args);
    return { text: `as expected: ${expected}`, expected };
  },
});
