import { Failure, invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Member } from "../schema.ts";
import { readFlags, wordsOf } from "./flags.ts";
import { type Arguments, asSelector, PAGE, readOperands, REF, slotsOf } from "./operands.ts";
import { argumentFlags, dashed, findVerb, type Verb, verbOf } from "./verbs.ts";

// The one grammar of a shell's command and of a step.

export interface Step {
  tool: string;
  args?: Arguments;
  stop_on_error?: boolean;
}

/** These take several targets, or several searches. */
const REPEATED = /^(click|check|uncheck|find)$/;
/** The words of one click: a point, or a target and a mouse button. */
const ONE_CLICK = /^-?[\d.]+\n-?[\d.]+(\n|$)|^.+\n(left|right|middle)$/;
const TOKEN = /[;\n]|(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s;"'\\])+|\S/gs;
const QUOTING = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs;

const targetOf = (word: string): Arguments => REF.test(word) ? { ref: word } : { selector: asSelector(word) };

/** The arguments that some flags give, and the flags that give none. */
export function argumentsFrom(members: Member[], values: Arguments): [args: Arguments, others: Arguments] {
  const [args, others]: [Arguments, Arguments] = [{}, {}];
  for (const [flag, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const member = members.find(({ name }) => dashed(name) === flag);
    // One value may be a whole list in JSON.
    if (member) args[member.name] = Array.isArray(value) && value.length === 1 ? value[0] : value;
    else others[flag] = value;
  }
  return [args, others];
}

/** The calls that a command makes. `given` are the arguments of its flags. */
export function callsOf(verb: Verb, words: string[], given: Arguments): Required<Pick<Step, "tool" | "args">>[] {
  const { name, tool, preset } = verb;
  const args = { ...preset, ...given };
  const isBare = ["ref", "selector", "by", "text", "search"].every((it) => args[it] === undefined);
  if (isBare && name === "fill" && words.length > 2 && words.length % 2 === 0) {
    const { row, ...rest } = args;
    const fields = words.flatMap((word, at) => at % 2 === 0 ? { ...targetOf(word), row, value: words[at + 1] } : []);
    return [{ tool: "browser_fill_form", args: { ...rest, fields } }];
  }
  if (isBare && REPEATED.test(name) && words.length > 0 && !(name === "click" && ONE_CLICK.test(words.join("\n")))) {
    return words.map((word) => ({
      tool: tool.name,
      args: { ...args, ...name === "find" ? { search: word } : targetOf(word) },
    }));
  }
  return [{ tool: tool.name, args: { ...args, ...readOperands(verb, slotsOf(verb, tool.members), words, args) } }];
}

/** The words of each command in a text, quoted as in a shell. Nothing in it is expanded. */
export function commandsIn(text: string): string[][] {
  const commands: string[][] = [[]];
  for (const [token] of text.matchAll(TOKEN)) {
    if (/^[;\n]$/.test(token)) commands.push([]);
    else if (/^["'\\]$/.test(token)) {
      throw invalid(
        `Cannot read the steps: a ${token} is not closed`,
        "Put text that has one in the other kind of quotes",
      );
    } else {
      const unquoted = (_: string, double?: string, single?: string, escaped?: string): string =>
        double?.replace(/\\(["\\$`])/g, "$1") ?? single ?? escaped ?? "";
      commands.at(-1)?.push(token.replace(QUOTING, unquoted));
    }
  }
  return commands.filter((words) => words.length > 0);
}

function stepsIn(given: string[]): Step[] {
  const line = given[0] === "axle" ? given.slice(1) : given;
  const [verb, nameWords] = verbOf(line);
  const members = verb.tool.members;
  const flags = argumentFlags(members);
  const [args] = argumentsFrom(members, readFlags(line, flags, {}));
  // A step works on the page that is open, so no word of it is a page of its own.
  return callsOf(verb, wordsOf(line, flags).slice(nameWords), args).map(({ tool, args: { [PAGE]: page, ...rest } }) => {
    return { tool, args: page === undefined ? rest : { ...targetOf(String(page)), ...rest } };
  });
}

const written = new WeakSet<Step[]>();

/** Whether some calls were given as commands. */
export const areCommands = (steps: unknown): boolean => written.has(steps as Step[]);

/** Steps as calls. A text holds one or more commands. */
export function expandSteps(steps: (Step | string)[]): Step[] {
  const commands = steps.flatMap((it): (Step | string[])[] => typeof it === "string" ? commandsIn(it) : [it]);
  const tooMany = (): Failure => invalid(`Cannot run more than ${LIMITS.batchSteps} steps`, "Send them in parts");
  if (commands.length > LIMITS.batchSteps) throw tooMany();
  const calls = commands.flatMap((it, at) => {
    try {
      return Array.isArray(it) ? stepsIn(it) : it;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const before = commands[at - 1];
      // It may be the rest of a password that has a semicolon.
      const mayBeValue = Array.isArray(before) && /^(fill|type)$/.test(before[0] ?? "") && Array.isArray(it) &&
        !findVerb(it);
      error.message = `Cannot read step ${at + 1}: ${
        mayBeValue ? "it is no command. Quote text that has a ;" : error.message
      }`;
      throw error;
    }
  });
  if (calls.length > LIMITS.batchSteps) throw tooMany();
  if (calls.length === 0) throw invalid("Cannot run no steps", "Write them like: click Settings; click Save");
  if (commands.some(Array.isArray)) written.add(calls);
  return calls;
}
