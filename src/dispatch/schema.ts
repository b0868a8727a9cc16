import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";

export type { JsonSchema };

/** One argument, or one field of a result. */
export interface Member {
  name: string;
  required: boolean;
  schema: JsonSchema;
}

/** Checks that JSON Schema cannot state are left out; the dispatcher still makes them. */
export function jsonSchemaOf(schema: GenericSchema): JsonSchema {
  const { $schema: _dialect, ...rest } = toJsonSchema(schema, { errorMode: "ignore" });
  return rest;
}

export function membersOf({ properties = {}, required = [] }: JsonSchema): Member[] {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    required: required.includes(name),
    schema: schema as JsonSchema,
  }));
}

export const choicesOf = (schema: JsonSchema): JsonSchema[] | undefined =>
  (schema.anyOf ?? schema.oneOf) as JsonSchema[];

/** A type as people write it: `string[]`, `{ref, value}`, `top | bottom`. */
export function typeOf(schema: JsonSchema): string {
  const choices = choicesOf(schema)?.map(typeOf) ?? (schema.const === undefined ? schema.enum : [schema.const]);
  if (choices) return choices.join(" | ");
  if (schema.type === "array") {
    const item = typeOf(schema.items as JsonSchema ?? {});
    return item.includes(" | ") ? `(${item})[]` : `${item}[]`;
  }
  const names = Object.keys(schema.properties ?? {});
  return names.length > 0 ? `{${names.join(", ")}}` : String(schema.type ?? "any");
}
