import * as v from "valibot";
import { invalid, overLimit } from "../base/errors.ts";
import { isRecord, tryJson } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { clip } from "../base/text.ts";
import type { SharedArgs, Tool } from "./tool.ts";

/** The parts of valibot's schemas that say what shape is wanted. */
interface Shape {
  type: string;
  wrapped?: Shape;
  item?: Shape;
  value?: Shape;
  entries?: Record<string, Shape>;
  options?: unknown[];
}

/** Models send "" for an argument that they do not use. Where it is a value, it stays one. */
function isUnused(shape: Shape, value: unknown): boolean {
  if (!shape.wrapped) return false;
  if (value === "") return !v.is(shape as Shape & v.GenericSchema, value);
  const isFields = shape.wrapped.entries || shape.wrapped.type === "union";
  return !!isFields && isRecord(value) && Object.keys(value).length > 1 &&
    Object.values(value).every((it) => it === "");
}

function charsIn(value: unknown, depth = 0): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || !value || depth >= 32) return 0;
  return Object.values(value).reduce((sum: number, it) => sum + charsIn(it, depth + 1), 0);
}

/** Mends what models and shells do to arguments, where only one reading is possible. `null` means absent. */
function coerce(shape: Shape, value: unknown): unknown {
  if (shape.wrapped) return coerce(shape.wrapped, value);
  const text = typeof value === "string" ? value.trim() : undefined;
  switch (shape.type) {
    case "number":
      return text && /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : value;
    case "boolean":
      return text && /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : value;
    case "string":
      return typeof value === "number" || typeof value === "boolean" ? String(value) : value;
    case "array": {
      const list = text?.startsWith("[") ? tryJson(text) ?? text : value;
      return (Array.isArray(list) ? list : [list]).map((item) => coerce(shape.item as Shape, item));
    }
    case "union": {
      const readings = (shape.options as (Shape & v.GenericSchema)[]).map((option) =>
        [option, coerce(option, value)] as const
      );
      const object = readings.find(([, reading]) => isRecord(reading));
      return (object ?? readings.find(([option, reading]) => v.is(option, reading)))?.[1] ?? value;
    }
    case "record":
    case "object":
    case "loose_object":
    case "strict_object": {
      const object = text?.startsWith("{") ? tryJson(text) ?? text : value;
      if (!isRecord(object)) return value;
      const fields = Object.entries(object).flatMap(([key, field]) => {
        const inner = shape.entries && Object.hasOwn(shape.entries, key) ? shape.entries[key] : shape.value;
        if (shape.entries && ((field ?? undefined) === undefined || (inner && isUnused(inner, field)))) return [];
        return [[key, inner ? coerce(inner, field) : field]];
      });
      return Object.fromEntries(fields);
    }
    default:
      return value;
  }
}

function entriesAt(shape: Shape | undefined, path: unknown[]): string[] {
  if (!shape) return [];
  if (shape.wrapped) return entriesAt(shape.wrapped, path);
  if (shape.type === "union") return (shape.options as Shape[]).flatMap((option) => entriesAt(option, path));
  if (path.length === 0) return Object.keys(shape.entries ?? {});
  return entriesAt(shape.item ?? shape.entries?.[String(path[0])], path.slice(1));
}

/** Says what is wrong without repeating the value, which may be a password. */
function explain(schema: Shape, issue: v.BaseIssue<unknown>, above: unknown[] = []): [string, string[]] {
  const path = [...above, ...issue.path?.map(({ key }) => key) ?? []];
  const inner = issue.issues?.find((nested) => nested.path);
  if (inner) return explain(schema, inner, path);
  const name = clip(path.join("."), 60);
  const valid = entriesAt(schema, path.slice(0, -1));
  if (issue.expected === "never") return [`unknown argument ${JSON.stringify(name)}`, valid];
  if (issue.input === undefined) return [`${name} is required`, valid];
  if (issue.message.startsWith("must ")) return [`${name} ${issue.message}`, []];
  if (issue.type === "integer") return [`${name} must be a whole number`, []];
  const measure = issue.type.endsWith("_length") ? "have a length" : "be";
  return [`${name} must ${measure} ${issue.expected ?? `a valid ${issue.type}`}`, []];
}

/** Checks a value that a caller gave. `doing` goes after "Cannot", and `help` is the hint if no name is at fault. */
export function parseGiven<S extends v.GenericSchema>(
  schema: S,
  given: unknown,
  doing: string,
  help: string,
): v.InferOutput<S> {
  const result = v.safeParse(schema, coerce(schema, given));
  if (result.success) return result.output;
  // A misspelt name is the likelier cause of a missing one.
  const [problem, valid] = explain(
    schema,
    result.issues.find(({ expected }) => expected === "never") ?? result.issues[0],
  );
  throw invalid(`Cannot ${doing}: ${problem.trim()}`, valid.length > 0 ? `Valid arguments: ${valid.join(", ")}` : help);
}

export function parseArguments({ name, input, scope }: Tool, args: unknown): SharedArgs {
  const given = args ?? {};
  if (!isRecord(given)) throw invalid(`Cannot call ${name}: the arguments must be an object`, "Pass them by name");
  // Chrome closes its pipe on a message of over 100 MB, and a character can take six bytes there.
  if (scope === "tab" && charsIn(given) > LIMITS.argumentChars) {
    const message = `Cannot call ${name} with more than ${LIMITS.argumentChars} characters`;
    throw overLimit(message, "Send it in smaller parts");
  }
  // A cursor alone continues an observation, whatever the first call required.
  const continues = !!given.cursor && "cursor" in input.entries;
  return parseGiven(
    continues ? v.partial(input) : input,
    given,
    `call ${name}`,
    `See \`axle tools ${name}\``,
  ) as SharedArgs;
}
