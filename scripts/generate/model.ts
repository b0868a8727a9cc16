// The catalog in the terms that every SDK's generator needs.
import { ERROR_CODES } from "../../src/base/errors.ts";
import { catalog } from "../../src/catalog.ts";
import { choicesOf, type JsonSchema, jsonSchemaOf, membersOf } from "../../src/dispatch/schema.ts";

export type Type =
  | { kind: "string" | "integer" | "number" | "boolean" | "any" }
  | { kind: "enum"; values: string[] }
  | { kind: "list" | "map"; of: Type }
  | { kind: "union"; of: Type[] }
  | Shape;

/** An object with known fields. Equal shapes are one object, with one name. */
export interface Shape {
  kind: "shape";
  name: string;
  /** Whether callers write it, as opposed to reading it. */
  input: boolean;
  fields: Field[];
}

export interface Field {
  /** As it is on the wire. */
  name: string;
  required: boolean;
  description?: string;
  type: Type;
}

export interface Method {
  /** The tool's name. */
  name: string;
  summary: string;
  /** Whether it works in a session, so that an SDK's session adds its id. */
  inSession: boolean;
  /** Whether it asks for `detail: "whole"`, unless its caller gives another. */
  isWhole: boolean;
  args: Shape;
  result: Shape;
}

export const NOTICE = "Code generated from axle's catalog by `deno task generate`. DO NOT EDIT.";

function pascal(name: string): string {
  return name.replace(/(?:^|_)([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

export const camel = (name: string): string => pascal(name).replace(/^./, (letter) => letter.toLowerCase());
export const snake = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** For shapes that the first field to have them would name badly. */
const NAMES: Record<string, string> = {
  Before: "Place",
  From: "ScrollPosition",
  Entrie: "ConsoleEntry",
  Parameters: "Parameter",
  BrowserQueryElement: "Match",
  BrowserBatchResults: "StepResult",
  BrowserBatchResult: "StepReply",
  BrowserBatchError: "StepError",
  BrowserInfoImage: "PageImage",
  BrowserDownloadsDownload: "ListedDownload",
  SkillsDescribeTarget: "Likeness",
  SkillsDescribeFrame: "FrameLikeness",
  SkillsRunField: "AnswerField",
  SkillsRunError: "RunError",
};

/** Every shape, each after those that it refers to. */
export const shapes: Shape[] = [];
const known = new Map<string, Shape>();

function shapeOf(schema: JsonSchema, names: string[], owner: string, input: boolean): Shape {
  const fields = membersOf(schema).map(({ name, required, schema }) => {
    return { name, required, description: schema.description, type: typeOf(schema, pascal(name), owner, input) };
  });
  const key = JSON.stringify([input, /(Args|Result)$/.test(names[0] ?? "") && names[0], fields]);
  const name = names.find((it) => shapes.every((shape) => shape.name !== it)) ?? `${names.at(-1)}${shapes.length}`;
  const shape = known.get(key) ?? { kind: "shape", name, input, fields };
  if (!known.has(key)) shapes.push(shape);
  known.set(key, shape);
  return shape;
}

function typeOf(schema: JsonSchema, name: string, owner: string, input: boolean): Type {
  const choices = choicesOf(schema);
  if (choices) return { kind: "union", of: choices.map((choice) => typeOf(choice, name, owner, input)) };
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (values?.every((value) => typeof value === "string")) return { kind: "enum", values: values as string[] };
  const { type, items, properties, additionalProperties: more } = schema;
  if (type === "array") {
    return {
      kind: "list",
      of: typeOf(items as JsonSchema ?? {}, NAMES[owner + name] ?? name.replace(/s$/, ""), owner, input),
    };
  }
  if (type === "string" || type === "integer" || type === "number" || type === "boolean") return { kind: type };
  if (type !== "object") return { kind: "any" };
  // The suffixes keep these names apart from the SDKs' own, such as Tab and Wait.
  const own = (NAMES[owner + name] ?? NAMES[name] ?? name) + (input ? "Spec" : "Info");
  if (properties) return shapeOf(schema, [own, owner + own], owner, input);
  return { kind: "map", of: typeOf(typeof more === "object" ? more : {}, name, owner, input) };
}

/** Whether a budget would cut its data with only a flag. An action's view of the page is meant to be a part. */
function isCutData(name: string, output: JsonSchema): boolean {
  const fields = membersOf(output).map((it) => it.name);
  // A script's value is refused where it does not fit, and a picture is cut in pixels.
  return fields.includes("truncated") && !fields.includes("after") && !/^browser_(evaluate|screenshot)$/.test(name);
}

export const methods: Method[] = [...catalog.values()].map(({ name, summary, scope, input, output }) => ({
  name,
  summary,
  inSession: scope !== "client",
  isWhole: isCutData(name, jsonSchemaOf(output)),
  args: shapeOf(jsonSchemaOf(input), [`${pascal(name)}Args`], pascal(name), true),
  result: shapeOf(jsonSchemaOf(output), [`${pascal(name)}Result`], pascal(name), false),
}));

/** Each code with its meaning. */
export const errorCodes: [string, string][] = Object.entries(ERROR_CODES);
