import { parseArgs } from "node:util";
import { invalid } from "../../base/errors.ts";

// Reading the flags of a command.

export interface Flag {
  help: string;
  /** What the value is called in help. Omitted: the flag is a switch. */
  value?: string;
  /** Present if the flag may be repeated: what separates the values in its variable. */
  separator?: string;
  /** A conventional variable that is read when the `AXLE_` one is not set. A leading `!` inverts a switch. */
  alias?: string;
  /** It belongs to one call: it has no variable, and its value may be empty. */
  argument?: boolean;
  /** A shorter name. */
  short?: string;
  /** Its value looks like a flag. */
  dashed?: boolean;
}

export type Flags = Record<string, Flag>;
export type Env = Record<string, string | undefined>;

export type Values<F extends Flags> = {
  [Name in keyof F]?: F[Name] extends { separator: string } ? string[]
    : F[Name] extends { value: string } ? string
    : boolean;
};

function variableOf(name: string): string {
  return `AXLE_${name.toUpperCase().replaceAll("-", "_")}`;
}

function toSwitch(text: string, source: string): boolean {
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off)$/i.test(text)) return false;
  throw invalid(`Cannot read ${source}: ${JSON.stringify(text)} is neither true nor false`, "Give true or false");
}

function fromEnv(
  name: string,
  { value, separator, alias = "" }: Flag,
  env: Env,
): string | string[] | boolean | undefined {
  const source = env[variableOf(name)] ? variableOf(name) : alias;
  const variable = source.replace("!", "");
  const text = env[variable];
  if (!text) return undefined;
  if (!value) return toSwitch(text, variable) !== source.startsWith("!");
  return separator ? text.split(separator).filter(Boolean) : text;
}

function tokenize(args: string[], flags: Flags): NonNullable<ReturnType<typeof parseArgs>["tokens"]> {
  const types = Object.entries(flags).flatMap(([name, { value, short = name }]) =>
    [name, short].map((it) => [it, { type: value ? "string" : "boolean" }] as const)
  );
  // No flag looks like `-5` or `- milk`, but parseArgs would take them for some. No real argument holds a NUL.
  const marked = args.map((arg) => /^-[^a-z-]|^-[^=\s]*\s|^---/i.test(arg) ? `\0${arg}` : arg);
  const options = Object.fromEntries(types);
  // Strict mode's messages differ between runtimes, and do not say what is valid.
  const { tokens } = parseArgs({ args: marked, options, strict: false, allowPositionals: true, tokens: true });
  for (const token of tokens) if ("value" in token && token.value?.[0] === "\0") token.value = token.value.slice(1);
  return tokens;
}

/** The words that are neither flags nor their values. */
export function wordsOf(args: string[], flags: Flags): string[] {
  return tokenize(args, flags).flatMap((token) => token.kind === "positional" ? [token.value] : []);
}

/** The flags that are most like a wrong one, and those that are the command's own. */
function adviceOn(wrong: string, flags: Flags): string {
  const pairsOf = (word: string): string[] => [...word].map((letter, at) => (word[at - 1] ?? "^") + letter);
  const likeness = (name: string): number =>
    2 * pairsOf(name).filter((pair) => pairsOf(wrong).includes(pair)).length / (name.length + wrong.length);
  const listed = (names: string[]): string => names.map((name) => `--${name}`).join(", ");
  const near = Object.keys(flags).filter((name) => likeness(name) >= 0.4).sort((a, b) => likeness(b) - likeness(a));
  const own = Object.keys(flags).filter((name) =>
    flags[name]?.argument && !/^(stdin|(session|request)-id)$/.test(name)
  );
  return [
    near.length > 0 && `The nearest: ${listed(near.slice(0, 3))}`,
    own.length > 0 && `This command takes ${listed(own)}`,
    "--help lists all",
    "stdin" in flags && "Put text that starts with a dash after --",
  ].filter(Boolean).join(". ");
}

/** Reads `flags` from the command line, and those that it does not give from the environment. */
export function readFlags<F extends Flags>(args: string[], flags: F, env: Env): Values<F> {
  const values: Record<string, string | string[] | boolean | undefined> = {};
  for (const token of tokenize(args, flags)) {
    if (token.kind !== "option") continue;
    const { rawName, value, inlineValue } = token;
    const name = Object.keys(flags).find((it) => flags[it]?.short === token.name) ?? token.name;
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    // A value to fill in may start with dashes, and be a password.
    const isUnsafe = "submit" in flags;
    if (!flag) throw invalid(isUnsafe ? "Unknown flag" : `Unknown flag ${rawName}`, adviceOn(name, flags));
    if (flag.argument && flag.value && !flag.separator && values[name] !== undefined) {
      throw invalid(`Cannot use ${rawName} twice`, "Give it once, or repeat the command");
    }
    if (!flag.value) {
      values[name] = value === undefined || toSwitch(value, rawName);
      continue;
    }
    const isBlank = !value && !flag.argument;
    const isNextFlag = !inlineValue && !flag.dashed && value?.startsWith("--");
    if (value === undefined || isBlank || isNextFlag) {
      throw invalid(`${rawName} needs a value`, `Write ${rawName} ${flag.value}`);
    }
    values[name] = flag.separator ? [...values[name] as string[] ?? [], value] : value;
  }
  for (const [name, flag] of Object.entries(flags)) if (!flag.argument) values[name] ??= fromEnv(name, flag, env);
  return values as Values<F>;
}
