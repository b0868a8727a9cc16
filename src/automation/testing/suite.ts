import { join } from "node:path";
import { LIMITS } from "../../base/limits.ts";
import { safeName, writeAtomically } from "../../policy/paths.ts";
import type { Plan } from "../skills/plan.ts";
import { baselinePath, checkBaseline } from "./baselines.ts";
import type { Case } from "./cases.ts";
import { compare } from "./compare.ts";
import type { Result } from "./reports.ts";
import { type Caller, runTrial, type Trial } from "./trial.ts";

export interface SuiteOptions {
  jobs: number;
  /** The two builds, to compare them. */
  builds?: URL[];
  updateBaselines: boolean;
  /** Where the pictures of differences go. */
  folder: string;
  /** Where the videos of failures go, if any are wanted. */
  videos?: string;
  onResult(result: Result): unknown;
}

/** The baselines of a case, by the index of their steps. It refuses bad ones. */
const baselinesOf = (it: Case): Map<number, string> =>
  new Map(
    it.plans[0]?.skill.steps.flatMap(({ tool }, at) =>
      tool === "browser_screenshot" ? [[at, baselinePath(it, at)]] : []
    ),
  );

async function runCase(caller: Caller, it: Case, options: SuiteOptions): Promise<Result> {
  const { builds, updateBaselines, folder, videos } = options;
  const { name, file, row, plans } = it;
  const [notes, baselines] = [[] as string[], baselinesOf(it)];
  const stem = `${file.replace(/\.json$/i, "").replace(/[\\/]+/g, "-")}${row ? `-row-${row}` : ""}`;
  const videoPath = videos && join(videos, safeName(`${stem}.mp4`));
  let filmed = "no video could be made; that takes Chrome 153 or later";
  const film = (bytes: AsyncIterable<Uint8Array>): Promise<void> =>
    writeAtomically(videoPath as string, bytes).then(() => void (filmed = `the video is in ${videoPath}`));
  const { undecided, ...trial }: Trial & { undecided?: boolean } = builds
    ? await compare(caller, plans, builds)
    : await runTrial(caller, plans[0] as Plan, async (replay, index, args) => {
      const [path, step] = [baselines.get(index), replay.plan.skill.steps[index]];
      if (path && step && args && await checkBaseline(replay, step, args, path, updateBaselines)) {
        notes.push(`wrote ${path}`);
      }
    }, videoPath ? film : undefined);
  const { fault } = trial;
  if (fault && videoPath) notes.push(filmed);
  const difference = fault?.pictures.find(({ label }) => label === "Difference");
  if (difference) {
    const path = join(folder, safeName(`${stem}-step-${fault?.step}-difference.png`));
    await writeAtomically(path, difference.png).then(() => notes.push(`the difference is in ${path}`), () => {});
  }
  const status = undecided || fault?.code.startsWith("BROWSER_") ? "error" : fault ? "failed" : "passed";
  return { ...trial, name, file, status, notes };
}

/** Runs the cases, some at a time, and gives their results in their order. */
export async function runSuite(caller: Caller, cases: Case[], options: SuiteOptions): Promise<Result[]> {
  for (const it of cases) baselinesOf(it);
  const results: Result[] = [];
  const waiting = cases.entries();
  let pictures = 0;
  await Promise.all(Array.from({ length: options.jobs }, async () => {
    for (const [index, it] of waiting) {
      const result = results[index] = await runCase(caller, it, options);
      if (result.fault && (pictures += result.fault.pictures.length) > LIMITS.reportedPictures) {
        result.fault.pictures = [];
      }
      await options.onResult(result);
    }
  }));
  return results;
}
