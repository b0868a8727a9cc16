import { type Failure, invalid } from "../../../base/errors.ts";
import { clip } from "../../../base/text.ts";
import { parseArguments } from "../../../dispatch/arguments.ts";
import type { Catalog, Tool } from "../../../dispatch/tool.ts";
import { checkExpected } from "../../../tools/automation/expect.ts";
import { describeLikeness, type Values } from "./likeness.ts";
import type { Skill, Step } from "../../../tools/automation/skill_format.ts";
import { filled, type Inputs, mapTexts } from "./pattern.ts";

/** A skill with its inputs, checked and ready to run. */
export interface Plan extends Values {
  skill: Skill;
  /** The inputs that are not secret. */
  shown: Inputs;
}

export function describeStep({ tool, target, to, args }: Step, inputs: Inputs = {}): string {
  const detail = [
    args?.url,
    args?.url_pattern,
    args?.key,
    args?.action,
    ...tool === "browser_expect" ? [args?.text, args?.selector] : [],
  ].find((it) => typeof it === "string");
  const parts = [
    tool.replace("browser_", ""),
    detail && clip(filled(detail, inputs), 100),
    target && describeLikeness(target, inputs),
  ];
  return [...parts, to && `to ${describeLikeness(to, inputs)}`].filter(Boolean).join(" ");
}

export function argumentsOf({ args = {} }: Step, inputs: Inputs): Record<string, unknown> {
  // An input is one part of an address, unless the address starts with it.
  const inUrl = (value: string, at: number): string => at === 0 ? value : encodeURIComponent(value.toWellFormed());
  return mapTexts(args, (text, key) => filled(text, inputs, key === "url" ? inUrl : undefined));
}

function inputsFor({ name, parameters }: Skill, given: Inputs): Inputs {
  const names = Object.keys(parameters);
  const refuse = (why: string): Failure =>
    invalid(`Cannot run the skill ${JSON.stringify(name)}: ${why}`, `Its inputs are: ${names.join(", ") || "none"}`);
  const unknown = Object.keys(given).find((key) => !names.includes(key));
  if (unknown !== undefined) throw refuse(`it has no input ${JSON.stringify(clip(unknown, 60))}`);
  const missing = names.filter((key) => !Object.hasOwn(given, key) && parameters[key]?.default === undefined);
  if (missing.length > 0) throw refuse(`it needs ${missing.join(", ")}`);
  return Object.fromEntries(
    names.map((key) => [key, Object.hasOwn(given, key) ? given[key] as string : parameters[key]?.default as string]),
  );
}

/** Checks the inputs and every step, so that a mistake in a late one is not found after the early ones have acted. */
export function planOf(skill: Skill, given: Inputs, catalog: Catalog): Plan {
  const inputs = inputsFor(skill, given);
  const { steps, parameters } = skill;
  for (const [index, step] of steps.entries()) {
    try {
      const tool = catalog.get(step.tool) as Tool;
      const filledIn = argumentsOf(step, inputs);
      const args = parseArguments(tool, filledIn);
      if (step.baseline && tool.name !== "browser_screenshot") {
        throw invalid("Only a screenshot has a baseline", "Remove it");
      }
      const blank = ["text", "url"].find((key) => step.args?.[key] && !String(filledIn[key] ?? "").trim());
      if (blank && /^browser_(expect|wait)$/.test(tool.name)) {
        throw invalid(`An empty input leaves its ${blank} empty, so it would check nothing`, "Give the input a value");
      }
      if (tool.name === "browser_expect") checkExpected({ ...args, ...step.target && { ref: "e1" } });
    } catch (error) {
      throw Object.assign(error as Failure, {
        message: `Step ${index + 1} of the skill is wrong. ${(error as Failure).message}`,
      });
    }
  }
  const shown = Object.fromEntries(Object.entries(inputs).filter(([key]) => !parameters[key]?.secret));
  const examples = Object.entries(parameters).flatMap(([key, { example }]) => example ? [[key, example]] : []);
  return { skill, inputs, shown, examples: Object.fromEntries(examples) };
}
