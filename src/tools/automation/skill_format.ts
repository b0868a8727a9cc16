import * as v from "valibot";
import { invalid } from "../../base/errors.ts";
import { isRecord } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { parseGiven } from "../../dispatch/arguments.ts";
import { integer, Text } from "../../dispatch/tool.ts";

export const SKILL_VERSION = 2;

export const ANY = "{{*}}";

/** After a request's name in `tolerates`, this allows it to stay unanswered, though not to fail. */
export const UNANSWERED = "unanswered";
/** This allows it to fail only if it goes to another site. */
export const ELSEWHERE = "to another site";

/** The tools whose calls are recorded. */
export const RECORDED = [
  ...["navigate", "click", "fill", "type", "press", "select", "check", "hover", "drag", "scroll", "mouse", "upload"],
  ...["wait", "dialog", "evaluate", "emulate", "screenshot", "pdf", "download", "expect", "route"],
].map((name) => `browser_${name}`);
/** Steps whose replies are part of the result. The reading ones are for a person to add. */
export const ANSWERING = ["evaluate", "read", "query", "snapshot", "info"].map((name) => `browser_${name}`);

const Words = v.pipe(v.string(), v.maxLength(2000));
const Some = v.pipe(v.array(Words), v.maxLength(50));

/** Several descriptions of one element. */
const Described = v.strictObject({
  /** Empty where a test id is all that is known. */
  role: v.string(),
  name: v.optional(Words),
  label: v.optional(Words),
  placeholder: v.optional(Words),
  test_id: v.optional(Words),
  field: v.optional(Words),
  row: v.optional(Some),
  /** Where in its row the input stood. */
  place: v.optional(Some),
  section: v.optional(Words),
  frame: v.optional(v.strictObject({ title: v.optional(Words), path: v.optional(Words) })),
  /** For elements that nothing else tells apart: this one of so many, from 1. */
  position: v.optional(v.strictObject({ number: integer(1, 10_000), of: integer(2, 10_000) })),
});
export const Likeness = v.pipe(Described, v.check((it) => !!(it.role || it.test_id), "must have a role or a test_id"));
export type Likeness = v.InferOutput<typeof Likeness>;

/** What must follow a step. */
export const Expectation = v.strictObject({
  path: v.optional(Words),
  dialog: v.optional(Words),
  /** At least one of these must be among what changed. */
  shows: v.optional(Some),
  shows_all: v.optional(Some),
  changes: v.optional(v.boolean()),
  /** None of these may be refused. */
  requests: v.optional(Some),
  download: v.optional(v.boolean()),
  /** A row with all of these texts is there, or with `change` has come or gone. */
  row: v.optional(v.strictObject({ has: v.pipe(Some, v.minLength(1)), change: v.optional(v.picklist([-1, 1])) })),
  /** The status of an error page that was met while recording. */
  status: v.optional(v.number()),
});
export type Expectation = v.InferOutput<typeof Expectation>;

/** The troubles that do not fail a step. */
const Tolerances = v.strictObject({
  alerts: v.optional(Some),
  invalid: v.optional(Some),
  errors: v.optional(Some),
  requests: v.optional(Some),
});
export type Tolerances = v.InferOutput<typeof Tolerances>;

const Pixels = integer(0, 100_000);

/** How `axle test` compares a screenshot with the one that is kept. */
const Baseline = v.strictObject({
  path: v.optional(v.pipe(Text, v.regex(/\.png$/i, "must end in .png"))),
  /** The share of the pixels that may differ. */
  threshold: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
  mask: v.optional(v.pipe(
    v.array(v.union([Text, v.strictObject({ x: Pixels, y: Pixels, width: Pixels, height: Pixels })])),
    v.maxLength(50),
  )),
});
export type Baseline = v.InferOutput<typeof Baseline>;

const isWithin = (levels: number, value: unknown): boolean =>
  !value || typeof value !== "object" || (levels > 0 && Object.values(value).every((it) => isWithin(levels - 1, it)));
const Argument = v.pipe(v.unknown(), v.check((value) => isWithin(16, value), "must be at most 16 levels deep"));

export const Step = v.strictObject({
  tool: v.picklist([...new Set([...RECORDED, ...ANSWERING, "browser_tabs"])]),
  /** Tabs count from 1, in the order in which the skill first uses them. Omitted: 1. */
  tab: v.optional(integer(1, LIMITS.skillSteps)),
  target: v.optional(Likeness),
  to: v.optional(Likeness),
  args: v.optional(v.record(v.string(), Argument)),
  expect: v.optional(Expectation),
  tolerates: v.optional(Tolerances),
  baseline: v.optional(Baseline),
});
export type Step = v.InferOutput<typeof Step>;

export const ParameterName = v.pipe(v.string(), v.regex(/^\w{1,100}$/, "must be named with letters, digits and _"));
export const Parameter = v.strictObject({
  description: v.optional(v.string()),
  example: v.optional(v.string()),
  default: v.optional(v.string()),
  secret: v.optional(v.boolean()),
});

const Skill = v.strictObject({
  version: v.picklist([1, SKILL_VERSION], `must be 1 or ${SKILL_VERSION}; a newer skill needs a newer axle`),
  name: v.pipe(Text, v.maxLength(200)),
  description: v.optional(Words),
  /** A task with this goal is done by this skill. */
  goal: v.optional(Words),
  parameters: v.optional(v.record(ParameterName, Parameter), {}),
  tolerates: v.optional(Tolerances),
  /** What the page asks of the site's own API. None of these may fail, with any status. */
  reads: v.optional(Some),
  steps: v.pipe(v.array(Step), v.minLength(1), v.maxLength(LIMITS.skillSteps)),
});
export type Skill = v.InferOutput<typeof Skill>;

/** Whether a step causes something, and does not only enter a value or move the view. */
export const causes = ({ tool, args }: Pick<Step, "tool" | "args">): boolean =>
  /^browser_(click|dialog|drag)$/.test(tool) || args?.submit === true ||
  (typeof args?.key === "string" && /Enter$/i.test(args.key));

/** Version 1 kept no signs, no errors or failed requests, and alerts only where a step causes something. */
function upgraded(skill: Skill): Skill {
  const signed = (pattern: string): string => pattern.replace(/(?<![-−±]\p{Sc}?)\p{Sc}?\{\{#\}\}/gu, "±$&");
  const steps = skill.steps.map(({ expect, ...step }): Step => ({
    ...!causes(step) && { tolerates: { alerts: [ANY], invalid: [ANY] } },
    // A page that is opened may call analytics that have always been blocked.
    ...step.tool === "browser_navigate" &&
      { tolerates: { alerts: [ANY], invalid: [ANY], requests: [`${ANY} ${ELSEWHERE}`] } },
    ...step,
    ...expect && {
      expect: {
        ...expect,
        ...expect.shows && { shows: expect.shows.map(signed) },
        ...expect.dialog && { dialog: signed(expect.dialog) },
      },
    },
  }));
  return {
    tolerates: { errors: [ANY], requests: [`GET ${ANY}`, `HEAD ${ANY}`] },
    ...skill,
    version: SKILL_VERSION,
    steps,
  };
}

/** A file may leave out a target's role. */
function withRoles(step: unknown): unknown {
  const given = isRecord(step) ? Object.entries(step) : undefined;
  return given
    ? Object.fromEntries(
      given.map(([key, it]) => [key, /^(target|to)$/.test(key) && isRecord(it) ? { role: "", ...it } : it]),
    )
    : step;
}

export function parseSkill(json: unknown, source: string): Skill {
  const help = "docs/skills.md gives the format";
  if (!isRecord(json)) {
    throw invalid(`Cannot use ${source}: it must be a JSON object`, help);
  }
  // The keys of a newer version would be reported first, and would mislead.
  const { version, steps } = json;
  const isNewer = typeof version !== "object" && Number(version) > SKILL_VERSION;
  const skill = parseGiven(
    Skill,
    isNewer ? { version } : { ...json, ...Array.isArray(steps) && { steps: steps.map(withRoles) } },
    `use ${source}`,
    help,
  );
  return skill.version === 1 ? parseSkill(upgraded(skill), source) : skill;
}
