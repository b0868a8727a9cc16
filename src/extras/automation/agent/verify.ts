import { Ajv, type ErrorObject } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { invalid } from "../../../base/errors.ts";
import { tryJson } from "../../../base/json.ts";
import { clip } from "../../../base/text.ts";

// Holding a result to a JSON Schema.

export interface Verification {
  pass: boolean;
  missingFields: string[];
  typeMismatches: string[];
  /** Every fault, in words. */
  problems: string[];
}

export type Verifier = (value: unknown) => Verification;

const MOST_PROBLEMS = 50;

function fieldOf({ instancePath, params }: ErrorObject): string {
  const path = [...instancePath.split("/").slice(1), params.missingProperty ?? params.additionalProperty];
  return path.filter((part) => part !== undefined).join(".").replaceAll("~1", "/").replaceAll("~0", "~") || "root";
}

/** It refuses a schema that is not one. */
export function verifierOf({ $schema: dialect, ...schema }: Record<string, unknown>): Verifier {
  const options = { allErrors: true, strict: false, logger: false } as const;
  const isOld = /draft-0\d/.test(String(dialect)) || Array.isArray(schema.items);
  const ajv = formats.default(isOld ? new Ajv(options) : new Ajv2020(options));
  let validate: ReturnType<Ajv["compile"]>;
  try {
    validate = ajv.compile({ ...schema, $async: undefined });
  } catch (error) {
    throw invalid(
      `Cannot use output_schema: ${clip((error as Error).message, 300)}`,
      "Give a JSON Schema that refers to no other document",
    );
  }
  return (value) => {
    const pass = validate(value) === true;
    const errors = validate.errors?.slice(0, MOST_PROBLEMS) ?? [];
    const fields = (
      keyword: string,
    ): string[] => [...new Set(errors.filter((it) => it.keyword === keyword).map(fieldOf))];
    const problems = errors.map((error) =>
      `${fieldOf(error)} ${error.keyword === "required" ? "is missing" : error.message}`
    );
    return { pass, missingFields: fields("required"), typeMismatches: fields("type"), problems };
  };
}

/** The JSON in an answer, which a model may have put in a fence or among words. Otherwise the answer itself. */
export function jsonIn(answer: string): unknown {
  const between = (open: string, close: string): string =>
    answer.slice(answer.indexOf(open), answer.lastIndexOf(close) + 1);
  const outermost = [between("{", "}"), between("[", "]")].sort((a, b) => b.length - a.length);
  return [answer, /```(?:json)?([^]*?)```/.exec(answer)?.[1], ...outermost].map((text) => tryJson(text ?? "")).find((
    json,
  ) => json !== undefined) ?? answer;
}
