import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { makeScratch, removeScratch } from "../../../cdp/scratch.ts";
import { straysOf } from "../automation/testing/baselines.ts";
import { casesOf } from "../automation/testing/cases.ts";
import { findSkills } from "../automation/testing/folders.ts";
import {
  html,
  json,
  junit,
  type Outcome,
  type Result,
  resultText,
  skipLines,
  summary,
  unfinished,
} from "../automation/testing/reports.ts";
import { runSuite } from "../automation/testing/suite.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { catalog, dispatch } from "../../catalog.ts";
import { isOfKind } from "../../policy/file_kinds.ts";
import { writeAtomically } from "../../policy/paths.ts";
import { exitOnSignal } from "../../serve/signals.ts";
import { Runtime } from "../../session/runtime.ts";
import type { Values } from "../../dispatch/grammar/flags.ts";
import type { TEST_FLAGS } from "../../cli/flags.ts";
import { print } from "../../cli/output.ts";
import { configOf, toCount } from "../../cli/settings.ts";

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

async function writeReport(path: string, text: string | Iterable<string>): Promise<void> {
  // `--junit tests/*.json` is a slip that would otherwise cost a skill.
  if (existsSync(path) && !(statSync(path).isFile() && isOfKind(path, "report"))) {
    throw invalid(`Cannot write ${path}: it exists, and is no report`, "Choose another name");
  }
  await writeAtomically(resolve(path), text).catch(({ code }) => {
    throw invalid(`Cannot write ${path} (${code})`, "Choose another place");
  });
}

async function writeReports(flags: Values<typeof TEST_FLAGS>, outcome: Outcome): Promise<void> {
  const writes = [
    flags.junit && writeReport(flags.junit, junit(outcome)),
    flags.report && writeReport(flags.report, html(outcome, resolve(flags.report))),
  ];
  // One that fails must not cost the other.
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

async function runTests(flags: Values<typeof TEST_FLAGS>, words: string[]): Promise<number> {
  // From here on, whatever ends the process, the files hold no earlier run's pass.
  const whole = unfinished(
    { name: "axle test", file: words.filter((it) => existsSync(it)).join(" ") },
    "The run did not finish: see its log",
  );
  await writeReports(flags, { results: [whole], skipped: [], ms: 0 });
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
  const config = await configOf(flags);
  const found = findSkills(paths);
  const all = await casesOf(
    {
      skills: found.skills,
      given: Object.fromEntries(words.filter(isPair).map((pair) => pair.split(/=(.*)/s))),
      variable: (name) => process.env[`AXLE_INPUT_${name.toUpperCase()}`],
      data: flags.data,
      bases: builds ?? (flags["base-url"] ? [baseOf("--base-url", flags["base-url"])] : []),
    },
    config,
    catalog,
  );
  const cases = all.cases.filter((_, index) => isOwn(index));
  const strays = builds ? [] : straysOf(all.cases, found.folders);
  const skipped = [...found.skipped, ...all.skipped, ...strays.map((it) => `the baseline ${it}, which no test uses`)];
  const results = cases.map((it) => unfinished(it, "The run was stopped before this test ended"));
  const began = performance.now();
  const outcome = (): Outcome => ({ results, skipped, ms: performance.now() - began });

  // What the steps save is of no use once they have passed.
  const scratch = makeScratch();
  const runtime = new Runtime();
  const close = (): Promise<void> => runtime.close().then(() => removeScratch(scratch));
  let signalled = false;
  exitOnSignal(() => (signalled = true, writeReports(flags, outcome()).finally(close)));
  const downloadDir = flags["download-dir"] ? config.downloadDir : scratch;
  const client = runtime.connect({ ...config, fresh: true, artifactDir: scratch, downloadDir });
  let done = 0;
  await runSuite({ client, door: "shell", tools: { catalog, dispatch } }, cases, {
    jobs,
    builds,
    updateBaselines: flags["update-baselines"] === true,
    stray: strays[0],
    folder: config.artifactDir,
    videos: flags.video && resolve(flags.video),
    async onResult(it, index): Promise<void> {
      // The signal's own status must be the one to exit with.
      if (signalled) return await new Promise(() => {});
      results[index] = it;
      if (!flags.json) await print(`[${++done}/${cases.length}] ${resultText(it, TERMINAL_LINES)}`);
    },
  }).finally(close);
  const ending = outcome();
  await print(flags.json ? json(ending) : [...skipLines(skipped), summary(ending)].join("\n"));
  await writeReports(flags, ending);
  const has = (status: Result["status"]): boolean => results.some((it) => it.status === status);
  if (has("failed")) return 1;
  if (!has("error")) return 0;
  return builds ? SKIP : 2;
}

/** Resolves to 0 if every test passed, to 1 if one failed, and to 2 if they could not be run. */
export function test(flags: Values<typeof TEST_FLAGS>, words: string[]): Promise<number> {
  return runTests(flags, words).catch((error) =>
    Promise.reject(error instanceof Failure ? invalid(error.message, error.hint) : error)
  );
}
