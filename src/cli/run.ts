import process from "node:process";
import { VERSION } from "../config.ts";
import { Failure, invalid } from "../errors.ts";
import { type Command, COMMANDS } from "./commands.ts";
import { type Flags, readFlags, wordsOf } from "./flags.ts";
import { print } from "./output.ts";

function commandNamed(word: string): Command {
  const command = COMMANDS.find(({ name, alias }) => word === name || word === alias);
  if (command) return command;
  const names = COMMANDS.map(({ name }) => name).join(", ");
  throw invalid(`Unknown command ${JSON.stringify(word)}`, `The commands are ${names}; see axle --help`);
}

async function help(word: string | undefined): Promise<number> {
  const { commandHelp, generalHelp } = await import("./help.ts");
  await print(word === undefined ? generalHelp() : commandHelp(commandNamed(word)));
  return 0;
}

async function choose(args: string[]): Promise<number> {
  // Flags may come before the command, so all of them are needed to tell a word from a value.
  const everyFlag: Flags = Object.assign({}, ...COMMANDS.map(({ flags }) => flags));
  const [word, ...operands] = wordsOf(args, everyFlag);
  if (word === "help") return await help(operands[0]);
  if (args.includes("--help") || args.includes("-h")) return await help(word);
  if (args.includes("--version") || args.includes("-V")) {
    await print(`axle ${VERSION}`);
    return 0;
  }
  const command = commandNamed(word ?? "stdio");
  const flags = readFlags(args, command.flags, process.env);
  if (word === undefined && process.stdin.isTTY) return await help(undefined);
  const extra = operands[command.operands?.length ?? 0];
  if (extra !== undefined) {
    throw invalid(`Unexpected argument ${JSON.stringify(extra)}`, `See axle ${command.name} --help`);
  }
  return await command.run(flags, operands);
}

/** Runs a command line and resolves to the exit status: 2 for a wrong command line, 1 for any other failure. */
export async function run(args: string[]): Promise<number> {
  try {
    return await choose(args);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    await print(`axle: ${error.message}\n${error.hint}`, process.stderr);
    return error.code === "INVALID_PARAMETER" ? 2 : 1;
  }
}
