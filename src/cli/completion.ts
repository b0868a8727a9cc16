import { invalid } from "../base/errors.ts";
import { type Flags, wordsOf } from "../dispatch/grammar/flags.ts";
import { slotsOf } from "../dispatch/grammar/operands.ts";
import { argumentFlags, dashed, familyOf, findVerb, verbsOf } from "../dispatch/grammar/verbs.ts";
import { withSettings } from "./flags.ts";

// The scripts ask the executable each time, so they never fall behind its tools. With no candidate they offer files.
const SCRIPTS: Record<string, string> = {
  bash: `_axle() {
  local IFS=$'\\n'
  COMPREPLY=($("$1" __complete "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _axle axle`,
  zsh: `#compdef axle
_axle() {
  local -a found
  found=(\${(f)"$(axle __complete "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
if [[ $funcstack[1] == _axle ]]; then _axle "$@"; else compdef _axle axle; fi`,
  fish: `function __axle_complete
  set -l current (commandline -ct)
  set -l before (commandline -opc)
  set -e before[1]
  set -l found (axle __complete $before "$current" 2>/dev/null)
  if set -q found[1]; printf '%s\\n' $found; else; __fish_complete_path "$current"; end
end
complete -c axle -f -a '(__axle_complete)'`,
};

export function completionScript(shell = ""): string {
  if (Object.hasOwn(SCRIPTS, shell)) return SCRIPTS[shell]!;
  throw invalid(`Unknown shell ${JSON.stringify(shell)}`, `axle completion takes ${Object.keys(SCRIPTS).join(", ")}`);
}

interface Completable {
  name: string;
  alias?: string;
  flags: Flags;
  operands?: string[];
}

function candidates(before: string[], isFlag: boolean, commands: Completable[], everyFlag: Flags): string[] {
  const words = wordsOf(before, everyFlag);
  const command = commands.find(({ name, alias }) => words[0] === name || (alias && words[0] === alias));
  const [verb] = !command && findVerb(words) || [];
  const members = verb ? verb.tool.members : [];
  const flags = command?.flags ?? (verb ? withSettings(argumentFlags(members)) : everyFlag);
  const last = before.at(-1)?.match(/^--(.+)/)?.[1] ?? "";
  if (flags[last]?.value) return members.find(({ name }) => dashed(name) === last)?.schema.enum?.map(String) ?? [];
  if (isFlag) return [...Object.keys(flags), "help"].map((name) => `--${name}`);
  if (verb) return slotsOf(verb, members).flatMap(({ choices = [] }) => choices);
  if (command?.name === "tools") return verbsOf().map(({ tool }) => tool.name);
  if (command) return command.operands?.find((operand) => operand.includes("|"))?.split("|") ?? [];
  if (words[0] && words[0] !== "help") return familyOf(words[0]).map(({ name }) => name.split(" ")[1]!);
  return [...commands, ...verbsOf()].map(({ name }) => name.split(" ")[0]!);
}

/** What the last word of `line` could become. */
export function complete(line: string[], commands: Completable[], everyFlag: Flags): string[] {
  const current = line.at(-1) ?? "";
  const all = candidates(line.slice(0, -1), current.startsWith("-"), commands, everyFlag);
  return [...new Set(all)].filter((word) => word.startsWith(current));
}
