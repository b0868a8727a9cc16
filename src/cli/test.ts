import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { makeScratch, removeScratch } from "../../cdp/scratch.ts";
import { casesOf } from "../automation/testing/cases.ts";
import { html, junit, type Result, resultText, summary } from "../automation/testing/reports.ts";
import { runSuite } from "../automation/testing/suite.ts";
import { Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { catalog, dispatch } from "../catalog.ts";
import { isOfKind } from "../policy/file_kinds.ts";
import { writeAtomically } from "../policy/paths.ts";
import { exitOnSignal } from "../serve/signals.ts";
import { Runtime } from "../session/runtime.ts";
import type { Values } from "../dispatch/grammar/flags.ts";
import type { TEST_FLAGS } from "./flags.ts";
import { print } from "./output.ts";
import { configOf, toCount } from "./settings.ts";

const TERMINAL_LINES = 50;
/** What `git bisect run` takes for a commit that cannot be tested. */
const SKIP = 125;

function baseOf(flag: string, text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.search && !url.hash) return url;
  throw invalid(
    `Cannot use that address for ${flag}`,
    "Give one such as http://localhost:3000, with no login or query",
  );
}

function shardOf(text = "1/1"): (index: number) => boolean {
  const [number = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (number < 1 || number > of) throw invalid(`Cannot read --shard ${text}`, "Give one such as 2/3, counting from 1");
  return (index) => index % of === number - 1;
}

/** `--junit tests/*.json` is a slip that would otherwise cost a skill. */
function checkOutput(path: string | undefined): void {
  if (!path || !existsSync(path) || (statSync(path).isFile() && isOfKind(path, "report"))) return;
  throw invalid(`Cannot write ${path}: it exists, and is no report`, "Choose another name");
}

async function runTests(flags: Values<typeof TEST_FLAGS>, words: string[]): Promise<number> {
  const isAddress = (word: string): boolean => flags.compare !== undefined && /^https?:\/\//i.test(word);
  const isPair = (word: string): boolean => /^\w+=/.test(word) && !existsSync(word);
  const paths = words.filter((word) => !isAddress(word) && !isPair(word));
  const builds = flags.compare
    ? [flags.compare, ...words.filter(isAddress)].map((it) => baseOf("--compare", it))
    : undefined;
  if (paths.length === 0) throw invalid("Cannot tell what to test", "Give a skill's file, or a folder of them");
  if (builds && builds.length !== 2) throw invalid("--compare needs two addresses", "Write --compare URL_A URL_B");
  if (builds && (flags["base-url"] || flags["update-baselines"] || flags.video)) {
    throw invalid("Cannot use --compare with --base-url, --update-baselines or --video", "Leave out one");
  }
  const [jobs = 1, isOwn] = [toCount("jobs", flags.jobs, LIMITS.testJobs), shardOf(flags.shard)];
  [flags.junit, flags.report].forEach(checkOutput);
  const config = configOf(flags);
  const cases = casesOf(
    {
      paths,
      given: Object.fromEntries(words.filter(isPair).map((pair) => pair.split(/=(.*)/s))),
      variable: (name) => process.env[`AXLE_INPUT_${name.toUpperCase()}`],
      data: flags.data,
      bases: builds ?? (flags["base-url"] ? [baseOf("--base-url", flags["base-url"])] : []),
    },
    config,
    catalog,
  ).filter((_, index) => isOwn(index));

  // What the steps save is of no use once they have passed.
  const scratch = makeScratch();
  const runtime = new Runtime();
  const close = (): Promise<void> => runtime.close().then(() => removeScratch(scratch));
  let signalled = false;
  exitOnSignal(() => (signalled = true, close()));
  const downloadDir = flags["download-dir"] ? config.downloadDir : scratch;
  const client = runtime.connect({ ...config, fresh: true, artifactDir: scratch, downloadDir });
  const began = performance.now();
  let done = 0;
  const results = await runSuite({ client, door: "shell", tools: { catalog, dispatch } }, cases, {
    jobs,
    builds,
    updateBaselines: flags["update-baselines"] === true,
    folder: config.artifactDir,
    videos: flags.video && resolve(flags.video),
    // The signal's own status must be the one to exit with.
    onResult: (it: Result) =>
      signalled ? new Promise(() => {}) : print(`[${++done}/${cases.length}] ${resultText(it, TERMINAL_LINES)}`),
  }).finally(close);
  const ms = performance.now() - began;
  await print(summary(results, ms));
  for (const [path, text] of [[flags.junit, junit], [flags.report, html]] as const) {
    await (path && writeAtomically(resolve(path), text(results, ms)).catch(({ code }) => {
      throw invalid(`Cannot write ${path} (${code})`, "Choose another place");
    }));
  }
  const has = (status: Result["status"]): boolean => results.some((it) => it.status === status);
  return has("failed") ? 1 : !has("error") ? 0 : builds ? SKIP : 2;
}

/** Resolves to 0 if every test passed, to 1 if one failed, and to 2 if they could not be run. */
export function test(flags: Values<typeof TEST_FLAGS>, words: string[]): Promise<number> {
  return runTests(flags, words).catch((error) =>
    Promise.reject(error instanceof Failure ? invalid(error.message, error.hint) : error)
  );
}
