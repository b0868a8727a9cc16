import { fstatSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { ActionResult } from "../dispatch/action_result.ts";
import { argumentsFrom, callsOf, expandSteps, type Step } from "../dispatch/grammar/command.ts";
import { readFlags, type Values, wordsOf } from "../dispatch/grammar/flags.ts";
import { type Arguments, PAGE, PAIRS } from "../dispatch/grammar/operands.ts";
import { type Outline, outlines } from "../dispatch/grammar/outlines.ts";
import { argumentFlags, dashed, type Verb, verbOf } from "../dispatch/grammar/verbs.ts";
import type { Member } from "../dispatch/schema.ts";
import type { Progress, Reply } from "../dispatch/tool.ts";
import type { Config } from "../policy/config.ts";
import { hostFolder, publishedIn } from "../serve/address.ts";
import { connectHost, type HostOptions } from "../serve/connect_host.ts";
import type { Answer } from "../serve/jsonrpc.ts";
import { exitOnSignal } from "../serve/signals.ts";
import { CONFIG_FLAGS, SHELL_FLAGS, withSettings } from "./flags.ts";
import { failureOf, print } from "./output.ts";
import type { Caller } from "../extras/commands/runs.ts";
import { configOf, hostIdleMs } from "./settings.ts";
import { statusOf } from "./status.ts";

const runCommands = () => import("../extras/commands/runs.ts");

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

const startsRun = ({ own }: Outline): boolean => own.includes("time_limit_ms");

export function replyOf(answer: Answer | undefined): Reply {
  if (!answer) {
    throw new Failure("CANCELED", { message: "The call was cancelled", hint: "Look at the page", outcome: "unknown" });
  }
  if ("result" in answer) return answer.result as Reply;
  const data = answer.error.data as Failure["data"];
  throw new Failure(data.code, { ...data, message: answer.error.message });
}

/** What needs an answer, such as a dialog or a refused write, is said all the same. */
function hushed(reply: Reply): Reply {
  const results = (reply.results as { result?: Reply }[] | undefined)?.map(({ result }) => result) ?? [reply];
  const isTroubled = (it: Partial<ActionResult> | undefined): boolean =>
    !it || !!it.nextActions || !!it.pageErrors || Number(it.navigation?.status) >= 400 ||
    !!it.requests?.some(({ status = 0, error, held, refused }) => status >= 400 || error || held || refused);
  return results.some((it) => isTroubled(it as Partial<ActionResult>)) ? reply : { ...reply, text: "" };
}

/** Several calls go as one batch, which takes the arguments that are about the whole. */
function asOne(calls: Required<Pick<Step, "tool" | "args">>[]): [Outline, Arguments] {
  const [{ tool, args }] = calls as [typeof calls[number]];
  if (calls.length === 1) return [outlines.get(tool)!, args];
  const { session_id, request_id, max_chars, quiet } = args;
  const steps = calls.map((it) => ({ ...it, args: { ...it.args, session_id: undefined, request_id: undefined } }));
  return [outlines.get("browser_batch")!, { steps, session_id, request_id, max_chars, quiet }];
}

/** The files that the command line names for output. Whoever has a shell could write there anyway. */
function withOutputs(config: Config, tool: Outline, args: Arguments): Config {
  const steps = Array.isArray(args.steps) && tool.scope === "tab" ? expandSteps(args.steps) : undefined;
  if (steps) args.steps = steps;
  const outputs = (steps ?? [{ tool: tool.name, args }]).flatMap(({ tool: name, args: own }) => {
    if (typeof own?.path !== "string") return [];
    if (outlines.get(name)?.effect === "write" && !config.policy && !config.rootsGiven) own.path = resolve(own.path);
    return resolve(config.cwd, own.path as string);
  });
  return { ...config, outputs };
}

async function checked(name: string, args: Arguments): Promise<Arguments> {
  const [{ catalog }, { parseArguments }] = await Promise.all([
    import("../catalog.ts"),
    import("../dispatch/arguments.ts"),
  ]);
  return parseArguments(catalog.get(name)!, args);
}

async function call(verb: Verb, nameWords: number, line: string[]): Promise<Reply> {
  const members = verb.tool.members;
  const flags = withSettings(argumentFlags(members));
  const [given, typed]: [Arguments, Values<typeof SETTINGS>] = argumentsFrom(members, readFlags(line, flags, {}));
  const settings = { ...readFlags([], SETTINGS, process.env), ...typed };
  if (settings.stdin) Object.assign(given, await fromStdin(verb, members, given));
  const [tool, { [PAGE]: page, [PAIRS]: pairs, ...args }] = asOne(
    callsOf(verb, wordsOf(line, flags).slice(nameWords), given),
  );
  if (tool.own.includes("inputs")) {
    Object.assign(args, (await runCommands()).runArguments(args, [pairs ?? []].flat() as string[], process.env));
  }

  const { session } = settings;
  // A run finds the shell's session by itself, and starts it if its name is new.
  if (session && tool.own.includes("session_id") && (!startsRun(tool) || args.profile_id)) args.session_id ??= session;
  if (session && tool.name === "sessions_start") args.name ??= session;
  if (tool.name === "browser_read" && args.detail === undefined && isSaved()) args.max_chars ??= LIMITS.maxChars;
  const own = await configOf(settings);
  const areCommands = [args.steps ?? []].flat().every((it) => typeof it !== "string" || !/^\s*[[{]/.test(it));
  const isForHost = page === undefined && !args.file && !startsRun(tool) && publishedIn(hostFolder(own.home));
  // A wrong command line starts neither a host nor a browser. A host that is running checks it by itself.
  const { steps, quiet } = isForHost && areCommands ? args : await checked(tool.name, args);
  if (steps && tool.scope === "tab") args.steps = [steps].flat();
  const config = withOutputs(own, tool, args);
  // A skill's file is for CI, where no host should be left behind.
  const alone = args.skill !== undefined && !session && args.mode !== "async";
  const work = (call: Caller): Promise<Reply> =>
    startsRun(tool)
      ? runCommands().then(({ attend }) => attend(call, tool.name, args, alone))
      : call(tool.name, args).then((reply) => quiet ? hushed(reply) : reply);
  if (alone) return await (await import("./one_shot.ts")).privately(config, work);
  // A PDF that is named as a word needs no session, and leaves no host behind.
  if (tool.name === "browser_read" && args.file && !given.file && !(session ?? args.session_id)) {
    return await (await import("./one_shot.ts")).readFile(config, args);
  }
  if (page === undefined) return await inHost(config, { shell: { session }, idleMs: hostIdleMs(settings) }, work);
  if (typed.session || args.session_id) {
    throw invalid(`Cannot use a session with axle ${verb.name} URL, which makes its own`, "Run axle open URL first");
  }
  return await (await import("./one_shot.ts")).oneShot(config, page as string, tool.name, args);
}

/** A navigation's `partial` is a flag, and no failure. A read's is a reason. */
const statusOfPage = ({ httpStatus, partial }: Reply): number =>
  Number(httpStatus) >= 400 || typeof partial === "string" ? 1 : 0;

/** Runs the tool's command that `words` start with. `others` are the commands that are no tools. Resolves to the exit status. */
export async function runVerb(words: string[], others: string[], line: string[], json: boolean): Promise<number> {
  const [verb, nameWords] = verbOf(words, others);
  // Asking about a run that failed is no failure.
  const judge = startsRun(verb.tool) ? (await runCommands()).statusOfRun : statusOfPage;
  return await printOutcome(call(verb, nameWords, line), json, judge);
}

/** A hint names tools, which a shell calls by other names. `axle tools` takes their own. */
const inShellWords = (hint: string): string =>
  hint.replace(
    /(?<!axle tools )\bbrowser_(\w+)/g,
    (name, rest: string) => outlines.has(name) ? `axle ${dashed(rest)}` : name,
  );

/** Prints a call's reply or its failure, and resolves to the exit status. */
export async function printOutcome(
  outcome: Promise<Reply>,
  json: boolean,
  judge?: (reply: Reply) => number,
): Promise<number> {
  try {
    const reply = await outcome;
    if (json || reply.text) await print(json ? JSON.stringify(reply) : reply.text);
    return judge?.(reply) ?? 0;
  } catch (thrown) {
    const error = failureOf(thrown);
    if (json) await print(JSON.stringify({ error: { message: error.message, ...error.data } }));
    else await print(`axle: ${Object.assign(error, { hint: inShellWords(error.hint) }).text}`, process.stderr);
    return statusOf(error.code);
  }
}
