import * as v from "valibot";
import { bare } from "../../base/text.ts";
import { optional, Text, tool } from "../../dispatch/tool.ts";
import { findTarget, requireTarget } from "../../page/refs/target.ts";

const USUAL = ["display", "position", "width", "height", "margin", "padding", "color", "background-color", "font-size"];

const Said = v.optional(v.string());
const Property = v.object({
  name: v.string(),
  value: v.string(),
  selector: Said,
  declared: Said,
  place: Said,
  inherited: v.optional(v.boolean()),
});

const dashed = (name: string): string =>
  name.startsWith("--") ? name : name.trim().replace(/(?<=[a-z])[A-Z]/g, "-$&").toLowerCase();

export const styles = tool({
  name: "browser_styles",
  group: "inspect",
  summary:
    "Give an element's box and computed styles, each with the rule, file and line that set it, and say why it is unseen.",
  effect: "read",
  shared: ["target"],
  input: { properties: optional(v.pipe(v.array(Text), v.maxLength(100)), "Such as font-size. Default: the usual few") },
  output: {
    ref: v.string(),
    box: v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() }),
    properties: v.array(Property),
    hidden: Said,
  },
  check: requireTarget,
  async run(args, call) {
    const { handle, label, ref } = await findTarget(call, args, { visible: false });
    const { stylesOf, ruleText } = await import("../../extras/debug/styles.ts");
    const styled = await stylesOf(call, handle, args.properties?.map(dashed) ?? USUAL);
    const [x, y, width, height] = Object.values(styled.box).map((it) => Math.round(it * 10) / 10);
    const lines = [
      `${label} is ${width}x${height} at ${x},${y}`,
      ...styled.hidden ? [`It is not seen: ${styled.hidden}`] : [],
      ...styled.properties.map((it) => `- ${bare(`${it.name}: ${it.value}`)}, ${ruleText(it)}`),
    ];
    return { ...styled, ref, text: lines.join("\n") };
  },
});
