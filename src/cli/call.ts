import { fstatSync } from "node:fs";
import process from "node:process";
import { Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { parseArguments } from "../dispatch/arguments.ts";
import type { Member } from "../dispatch/schema.ts";
import type { Progress, Reply, Tool } from "../dispatch/tool.ts";
import type { Config } from "../policy/config.ts";
import { connectHost, type HostOptions } from "../serve/connect_host.ts";
import type { Answer } from "../serve/jsonrpc.ts";
import { exitOnSignal } from "../serve/signals.ts";
import { CONFIG_FLAGS, readFlags, SHELL_FLAGS, type Values, wordsOf } from "./flags.ts";
import { type Arguments, PAGE, PAIRS, readOperands, slotsOf } from "./operands.ts";
import { print } from "./output.ts";
import { attend, type Caller, runArguments, statusOfRun } from "./runs.ts";
import { configOf, hostIdleMs } from "./settings.ts";
import { statusOf } from "./status.ts";
import { argumentsOf, dashed, flagsOf, type Verb } from "./verbs.ts";

const SETTINGS = { ...CONFIG_FLAGS, ...SHELL_FLAGS };

/** The argument that `--stdin` gives: the last required one, or else the text. */
async function fromStdin({ name }: Verb, members: Member[], given: Arguments): Promise<Arguments> {
  const member = members.findLast(({ required, schema }) => required && !schema.enum) ??
    members.find((it) => it.name === "text" || it.name === "value");
  if (!member) throw invalid(`axle ${name} has no argument to read from standard input`, "Leave out --stdin");
  if (member.name in given) throw invalid(`Cannot take both --stdin and --${dashed(member.name)}`, "Leave out one");
  let text = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) text += chunk;
  return { [member.name]: text.replace(/\r?\n$/, "") };
}

async function inHost(config: Config, options: HostOptions, work: (call: Caller) => Promise<Reply>): Promise<Reply> {
  const link = await connectHost(config, options);
  let answered: Promise<Answer | undefined> | undefined;
  /** A run that this command attends ends with it. */
  let attended: unknown;
  let signalled = false;
  exitOnSignal(async () => {
    signalled = true;
    link.cancel(1);
    await answered;
    if (attended) await link.request(2, "runs_cancel", { run_id: attended });
    await link.leave();
  });
  return await work(async (tool, args, onProgress) => {
    link.onNotification = (message) => onProgress?.((message as { params: Progress }).params);
    const answer = await (answered = link.request(1, tool, args));
    // The signal's own status must be the one to exit with.
    if (signalled) await new Promise(() => {});
    const reply = replyOf(answer);
    if (onProgress) attended = reply.runId;
    return reply;
  });
}

/** Whether the output goes to a file of its own. Programs that capture a command's output put its errors there too. */
function isSaved(): boolean {
  const [output, errors] = [fstatSync(1), fstatSync(2)];
  return output.isFile() && output.ino !== errors.ino;
}

const startsRun = ({ own }: Tool): boolean => own.includes("time_limit_ms");

export function replyOf(answer: Answer | undefined): Reply {
  if (!answer) {
    throw new Failure("CANCELED", { message: "The call was cancelled", hint: "Look at the page", outcome: "unknown" });
  }
  if ("result" in answer) return answer.result as Reply;
  const data = answer.error.data as Failure["data"];
  throw new Failure(data.code, { ...data, message: answer.error.message });
}

async function call(verb: Verb, nameWords: number, line: string[]): Promise<Reply> {
  const { tool } = verb;
  const members = argumentsOf(tool);
  const flags = flagsOf(members);
  const values: Arguments = readFlags(line, flags, {});
  const args: Arguments = { ...verb.preset };
  const settings = readFlags([], SETTINGS, process.env);
  const typed: Values<typeof SETTINGS> = {};
  for (const [flag, value] of Object.entries(values)) {
    if (value === undefined) continue;
    const member = members.find(({ name }) => dashed(name) === flag);
    // One value may be a whole list in JSON.
    if (member) args[member.name] = Array.isArray(value) && value.length === 1 ? value[0] : value;
    else Object.assign(typed, { [flag]: value });
  }
  Object.assign(settings, typed);
  const config = configOf(settings);
  if (settings.stdin) Object.assign(args, await fromStdin(verb, members, args));
  const { [PAGE]: page, [PAIRS]: pairs, ...operands } = readOperands(
    verb,
    slotsOf(verb, members),
    wordsOf(line, flags).slice(nameWords),
    args,
  );
  Object.assign(args, operands);
  if (tool.own.includes("inputs")) {
    Object.assign(args, runArguments(args, [pairs ?? []].flat() as string[], process.env));
  }

  const { session } = settings;
  // A run finds the shell's session by itself, and starts it if its name is new.
  if (session && tool.own.includes("session_id") && (!startsRun(tool) || args.profile_id)) args.session_id ??= session;
  if (session && tool.name === "sessions_start") args.name ??= session;
  if (tool.name === "browser_read" && args.detail === undefined && isSaved()) args.max_chars ??= LIMITS.maxChars;
  // A wrong command line starts neither a host nor a browser.
  parseArguments(tool, args);
  // A skill's file is for CI, where no host should be left behind.
  const alone = args.skill !== undefined && !session && args.mode !== "async";
  const work = (call: Caller): Promise<Reply> =>
    startsRun(tool) ? attend(call, tool.name, args, alone) : call(tool.name, args);
  if (alone) return await (await import("./one_shot.ts")).privately(config, work);
  if (page === undefined) return await inHost(config, { shell: { session }, idleMs: hostIdleMs(settings) }, work);
  if (typed.session || args.session_id) {
    throw invalid(`Cannot use a session with axle ${verb.name} URL, which makes its own`, "Run axle open URL first");
  }
  return await (await import("./one_shot.ts")).oneShot(config, page as string, tool.name, args);
}

/** Runs a tool's command, whose name is the first `nameWords` words of `line`. Resolves to the exit status. */
export function runVerb(verb: Verb, nameWords: number, line: string[], json: boolean): Promise<number> {
  // Asking about a run that failed is no failure.
  return printOutcome(
    call(verb, nameWords, line),
    json,
    startsRun(verb.tool) ? statusOfRun : ({ httpStatus }) => Number(httpStatus) >= 400 ? 1 : 0,
  );
}

/** Prints a call's reply or its failure, and resolves to the exit status. */
export async function printOutcome(
  outcome: Promise<Reply>,
  json: boolean,
  judge?: (reply: Reply) => number,
): Promise<number> {
  try {
    const reply = await outcome;
    await print(json ? JSON.stringify(reply) : reply.text);
    return judge?.(reply) ?? 0;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (json) await print(JSON.stringify({ error: { message: error.message, ...error.data } }));
    else await print(`axle: ${error.text}`, process.stderr);
    return statusOf(error.code);
  }
}
