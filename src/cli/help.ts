import { VERSION } from "../config.ts";
import { type Command, COMMANDS } from "./commands.ts";
import { CONFIG_FLAGS, type Flags } from "./flags.ts";
import { columns } from "./output.ts";

const ENVIRONMENT = "Each flag is also a variable: --file-root is AXLE_FILE_ROOT. The flag wins.";

function usage({ name, operands = [] }: Command): string {
  return [name, ...operands.map((operand) => `[${operand}]`)].join(" ");
}

function flagTable(flags: Flags): string {
  const rows = Object.entries(flags).map(([name, { value, help, alias }]) => {
    const variable = alias ? ` [${alias.replace(/^!(.*)/, "$1=false")}]` : "";
    return [value ? `--${name} ${value}` : `--${name}`, help + variable] as const;
  });
  return `${columns(rows)}\n\n${ENVIRONMENT}`;
}

export function commandHelp(command: Command): string {
  const flags = Object.keys(command.flags).length > 0 ? `\n\nFlags:\n${flagTable(command.flags)}` : "";
  return `${command.summary}\n\nUsage: axle ${usage(command)}${flags && " [FLAGS]"}${flags}`;
}

export function generalHelp(): string {
  const rows = COMMANDS.map((command) =>
    [usage(command), command.summary + (command.alias ? ` (also: ${command.alias})` : "")] as const
  );
  return `axle ${VERSION}: a browser runtime for AI agents

Usage: axle COMMAND [FLAGS]
       axle COMMAND --help
       axle --version

Commands:
${columns(rows)}

With no command, and input that is not a terminal, axle runs stdio.

Flags of stdio and doctor:
${flagTable(CONFIG_FLAGS)}`;
}
