import process from "node:process";
import { invalid } from "../base/errors.ts";
import { type Flags, readFlags, wordsOf } from "../dispatch/grammar/flags.ts";
import { VERSION } from "../policy/config.ts";
import { type Command, COMMANDS } from "./commands.ts";
import { SHELL_FLAGS } from "./flags.ts";
import { failureOf, print } from "./output.ts";

const NAMES = COMMANDS.map(({ name }) => name);

function commandNamed(word: string): Command | undefined {
  return COMMANDS.find(({ name, alias }) => word === name || word === alias);
}

async function help(words: string[]): Promise<number> {
  const { commandHelp, fullHelp, shortHelp, verbHelp } = await import("./help.ts");
  const command = commandNamed(words[0] ?? "");
  if (words.length === 0) await print(shortHelp());
  else if (words[0] === "all") await print(fullHelp());
  else await print(command ? commandHelp(command) : verbHelp(words));
  return 0;
}

async function choose(args: string[]): Promise<number> {
  // Flags may come before the command, so all of them are needed to tell a word from a value.
  const everyFlag: Flags = Object.assign({}, SHELL_FLAGS, ...COMMANDS.map(({ flags }) => flags));
  if (args[0] === "__complete") {
    const found = (await import("./completion.ts")).complete(args.slice(1), COMMANDS, everyFlag);
    if (found.length > 0) await print(found.join("\n"));
    return 0;
  }
  const words = wordsOf(args, everyFlag);
  const [word, ...operands] = words;
  const options = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (word === "help") return await help(operands);
  if (options.includes("--help") || options.includes("-h")) return await help(words);
  if (options.includes("--version") || options.includes("-V")) {
    await print(`axle ${VERSION}`);
    return 0;
  }
  const named = commandNamed(word ?? "stdio");
  const isForeign = (arg: string): boolean =>
    arg.startsWith("--") && !Object.hasOwn(named?.flags ?? {}, arg.slice(2).replace(/=.*/s, ""));
  // browser_console has this name too, and is meant by any word or flag that the web console does not take.
  const command = word === "console" && (operands.length > 0 || options.some(isForeign)) ? undefined : named;
  if (!command) {
    const { runVerb } = await import("./call.ts");
    // Read apart from the other flags, so that a mistake in those is reported as JSON too.
    const asked = options.filter((arg) => /^--json(=|$)/.test(arg));
    const { json = false } = readFlags(asked, { json: SHELL_FLAGS.json }, process.env);
    return await runVerb(words, NAMES, args, json);
  }
  const flags = readFlags(args, command.flags, process.env);
  if (word === undefined && process.stdin.isTTY) return await help([]);
  const extra = command.operands?.at(-1)?.endsWith("...") ? undefined : operands[command.operands?.length ?? 0];
  if (extra !== undefined) {
    throw invalid(`Unexpected argument ${JSON.stringify(extra)}`, `See axle ${command.name} --help`);
  }
  return await command.run(flags, operands);
}

/** Runs a command line and resolves to the exit status. Those of a tool's command are in `status.ts`. */
export async function run(args: string[]): Promise<number> {
  try {
    return await choose(args);
  } catch (thrown) {
    const error = failureOf(thrown);
    await print(`axle: ${error.message}\n${error.hint}`, process.stderr);
    return error.code === "INVALID_PARAMETER" ? 2 : 1;
  }
}
