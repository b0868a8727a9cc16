import { Failure, invalid } from "../../../base/errors.ts";
import { isRecord, tryJson } from "../../../base/json.ts";
import { LIMITS } from "../../../base/limits.ts";
import { clip } from "../../../base/text.ts";
import { expandSteps, type Step } from "../../../dispatch/grammar/command.ts";
import { mcpListing } from "../../../dispatch/listing.ts";
import { jsonSchemaOf } from "../../../dispatch/schema.ts";
import { powersOf } from "../../../policy/permissions.ts";
import { rulingOf } from "../../../policy/policy.ts";
import type { Driver } from "../runs/driver.ts";
import { Question } from "./person.ts";

// What the model may call, and the checks on what it writes.

export const ASK = "ask_human";
/** Besides the core group. Nothing here reaches another session, a profile, a run or a confirmation. */
const EXTRA = ["browser_check", "browser_download", "browser_pdf"];
const TYPED = /^(text|value|script)$/;

type Args = Record<string, unknown>;

/** Arguments as models write them: JSON in a string, perhaps fenced or encoded twice, or the object itself. */
export function readArguments(written: unknown): Args | undefined {
  let value: unknown = written ?? {};
  for (let depth = 0; depth < 2 && typeof value === "string"; depth++) {
    value = tryJson(value.trim().replace(/^```(json)?|```$/g, "") || "{}");
  }
  return isRecord(value) ? value : undefined;
}

/** A step that is a text may hold anything after its first word. */
const withoutCommands = (steps: unknown): unknown =>
  [steps].flat().map((it) => typeof it === "string" ? `${/^\w*/.exec(it)?.[0]} …` : it);

/** For the record, which is written before it is known whether the text is a password. */
export function withoutTyped(args: Args): Args {
  return JSON.parse(
    JSON.stringify(args, (key, value) => TYPED.test(key) ? "…" : key === "steps" ? withoutCommands(value) : value),
  );
}

export class Toolbox {
  readonly listing: { function: object }[];
  readonly #names: string[];

  constructor(readonly driver: Driver, mayAsk: boolean) {
    const { caller: { tools: { catalog } }, session: { config: { policy } } } = driver;
    const tools = catalog.values().filter(({ name, group }) => group === "core" || EXTRA.includes(name))
      .filter(({ name }) => !policy || rulingOf(policy.actions, name) !== "deny");
    const description =
      "Ask the person for what only they know, such as a login or a choice. A password comes back as a placeholder to type.";
    const functions = [
      ...mcpListing(tools, ["core", "inspect"]).map(({ name, description, inputSchema }) => ({
        name,
        description,
        parameters: inputSchema,
      })),
      ...mayAsk ? [{ name: ASK, description, parameters: jsonSchemaOf(Question) }] : [],
    ];
    this.#names = functions.map(({ name }) => name);
    this.listing = functions.map((it) => ({ type: "function", function: it }));
  }

  #stepsOf({ steps }: Args): Step[] {
    const listed = typeof steps === "string" && readArguments(`{"steps": ${steps}}`)?.steps;
    return expandSteps([listed || steps].flat() as Step[]);
  }

  /** How many calls one counts as. One whose steps cannot be read is refused later. */
  countOf(args: Args | undefined): number {
    try {
      return args?.steps === undefined ? 1 : this.#stepsOf(args).length;
    } catch {
      return 1;
    }
  }

  /** The arguments to send. It throws for a call that the model may not make. */
  checked(name: string, { session_id: _, ...args }: Args): Args {
    if (!this.#names.includes(name)) {
      throw invalid(`There is no tool ${JSON.stringify(clip(name, 60))}`, `The tools are ${this.#names.join(", ")}`);
    }
    const { secrets, config } = this.driver.session;
    if (
      secrets.bound.length > (config.secrets?.length ?? 0) && (powersOf(args).includes("script") || "script" in args)
    ) {
      throw new Failure("BLOCKED_BY_POLICY", {
        message: "Cannot run scripts once a password has been given: one could read it back",
        hint: "Use the other tools",
      });
    }
    if (Number(args.max_chars) > LIMITS.maxCharsMcp) args.max_chars = LIMITS.maxCharsMcp;
    if (args.steps === undefined) return args;
    const check = (step: unknown): Args => {
      const [tool, own] = isRecord(step) ? [String(step.tool), readArguments(step.args)] : [];
      if (!tool || !own) throw invalid("Cannot read a step of the batch", "Write each as a command");
      return { tool, args: this.checked(tool, own) };
    };
    return { ...args, steps: this.#stepsOf(args).map(check) };
  }
}
