import { invalid } from "../../base/errors.ts";
import { type Member, typeOf } from "../schema.ts";
import type { Flag, Flags } from "./flags.ts";
import { type Outline, outlines } from "./outlines.ts";

/** A tool as a command. */
export interface Verb {
  /** As it is typed: `click`, `fill-form`, `profiles list`. */
  name: string;
  tool: Outline;
  /** The arguments that the name itself gives. */
  preset?: Record<string, unknown>;
}

/** Other names, for what people type most. */
const SHORTHANDS: [name: string, tool: string, preset?: Record<string, unknown>][] = [
  ["open", "browser_navigate"],
  ["back", "browser_navigate", { action: "back" }],
  ["forward", "browser_navigate", { action: "forward" }],
  ["reload", "browser_navigate", { action: "reload" }],
  ["uncheck", "browser_check", { checked: false }],
  ["find", "browser_query"],
  ["do", "browser_batch"],
  ["eval", "browser_evaluate"],
  ["logs", "browser_console"],
  ["agent", "agent_run"],
  ["close", "sessions_close"],
];

export const dashed = (name: string): string => name.replaceAll("_", "-");

function nameOf({ name }: Outline): string {
  return dashed(name.startsWith("browser_") ? name.slice("browser_".length) : name.replace("_", " "));
}

export const verbsOf = (): Verb[] => [
  ...SHORTHANDS.map(([name, tool, preset]) => ({ name, tool: outlines.get(tool)!, preset })),
  ...[...outlines.values()].map((tool) => ({ name: nameOf(tool), tool })),
];

/** The commands of two words that start with `word`. */
export function familyOf(word: string): Verb[] {
  return verbsOf().filter(({ name }) => name.startsWith(`${word} `));
}

/** The verb that `words` start with, and how many of them name it. A tool's own name works too. */
export function findVerb([first = "", second = ""]: string[]): [Verb, number] | undefined {
  const verbs = verbsOf();
  const one = verbs.find(({ name }) => name === dashed(first)) ??
    verbs.findLast(({ tool }) => dashed(tool.name) === dashed(first));
  const two = verbs.find(({ name }) => name === `${first} ${dashed(second)}`);
  return two ? [two, 2] : one && [one, 1];
}

export function verbOf(words: string[], others: string[] = []): [Verb, number] {
  const found = findVerb(words);
  if (found) return found;
  const [word = ""] = words;
  const family = familyOf(word).map(({ name }) => name);
  const names = family.length > 0 ? family : new Set([...others, ...verbsOf().map(({ name }) => name.split(" ")[0])]);
  throw invalid(
    `Unknown command ${JSON.stringify(family.length > 0 ? words.slice(0, 2).join(" ") : word)}`,
    `The commands are ${[...names].join(", ")}; see axle --help`,
  );
}

const SHORT: Record<string, string> = { row: "in", quiet: "q" };

/** What stands for a flag's value in the help. */
function placeholderOf(schema: Member["schema"]): string {
  if (schema.type === "integer" || schema.type === "number") return "N";
  return schema.enum ? "CHOICE" : "TEXT";
}

function flagOf({ name, schema }: Member): Flag {
  const { type, description } = schema;
  const shape = typeOf(schema);
  const json = /\{|object/.test(shape);
  const value = json ? "JSON" : placeholderOf(schema);
  const help = [description, (json || schema.enum) && shape, type === "array" && "Repeatable"].filter(Boolean);
  return {
    help: help.join(". "),
    argument: true,
    short: SHORT[name],
    ...type !== "boolean" && { value },
    ...type === "array" && LIST,
  };
}

const LIST = { separator: "," };

export function argumentFlags(members: Member[]): Flags {
  return Object.fromEntries(members.map((member) => [dashed(member.name), flagOf(member)]));
}
