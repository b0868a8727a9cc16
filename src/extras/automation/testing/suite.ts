import { join } from "node:path";
import { LIMITS } from "../../../base/limits.ts";
import { clip, quote } from "../../../base/text.ts";
import { writeAtomically } from "../../../policy/paths.ts";
import type { Caller } from "../runs/driver.ts";
import type { Plan } from "../skills/plan.ts";
import { baselinesOf, checkBaseline, keepBaseline, type Place } from "./baselines.ts";
import type { Case } from "./cases.ts";
import { compare } from "./compare.ts";
import type { Result } from "./reports.ts";
import { runTrial, type Trial } from "./trial.ts";

export interface SuiteOptions {
  jobs: number;
  /** The two builds, to compare them. */
  builds?: URL[];
  updateBaselines: boolean;
  /** A baseline that no test uses. While there is one, a step that has none may have lost it. */
  stray?: string;
  /** Where the pictures of differences go. */
  folder: string;
  /** Where the videos of failures go, if any are wanted. */
  videos?: string;
  onResult(result: Result, index: number): unknown;
}

const VALUE_CHARS = 60;

const unwritten = (path: string, error: unknown): string =>
  `Cannot write ${path} (${(error as NodeJS.ErrnoException).code})`;

/** Runs a case against its baselines. New ones are kept only once the whole test has passed. */
async function check(caller: Caller, it: Case, options: SuiteOptions, notes: string[]): Promise<Trial> {
  const { updateBaselines: update, stray, videos } = options;
  const [baselines, fresh, skipped] = [baselinesOf(it), new Map<Place, Uint8Array>(), [] as string[]];
  const trial = await runTrial(caller, it.plans[0] as Plan, async (replay, index, args) => {
    const [place, step] = [baselines.get(index), replay.plan.skill.steps[index]];
    if (!place || !step || !args) return;
    const isCompared = place.kept || step.baseline || update || stray;
    if (!isCompared) return void skipped.push(`the picture of step ${index + 1}, which has no baseline ${place.path}`);
    const png = await checkBaseline(replay, step, args, place, { update, stray });
    if (png) fresh.set(place, png);
  }, videos !== undefined);
  for (const [place, png] of fresh) {
    if (trial.fault) skipped.push(`writing ${place.path}, as the test did not pass`);
    else {
      await keepBaseline(place, png).then(() => notes.push(`wrote ${place.path}`), (error) => {
        trial.fault = { step: 0, code: "EXECUTION_ERROR", message: unwritten(place.path, error), pictures: [] };
        trial.undecided = true;
      });
    }
  }
  return { ...trial, skipped };
}

/** Writes a file in the first of the folders that takes it, and gives its path. */
async function keep(
  what: string,
  name: string,
  data: Uint8Array[],
  folders: string[],
  notes: string[],
): Promise<string | undefined> {
  for (const path of folders.map((folder) => join(folder, name))) {
    try {
      await writeAtomically(path, data);
      notes.push(`the ${what} is in ${path}`);
      return path;
    } catch (error) {
      notes.push(unwritten(path, error));
    }
  }
}

async function runCase(caller: Caller, it: Case, options: SuiteOptions): Promise<Result> {
  const { builds, folder, videos = folder } = options;
  const { file, stem, row, plans } = it;
  const notes: string[] = [];
  const { undecided, secrets, video: film, ...trial } = builds
    ? await compare(caller, plans, builds)
    : await check(caller, it, options, notes);
  const { fault } = trial;
  if (film instanceof Error) notes.push(`there is no video. ${film.message}. ${film.hint}`);
  const video = Array.isArray(film) ? await keep("video", `${stem}.mp4`, film, [videos, folder], notes) : undefined;
  const difference = fault?.pictures.find(({ label }) => label === "Difference");
  if (difference) {
    await keep("difference", `${stem}-step-${fault?.step}-difference.png`, [difference.png], [folder], notes);
  }
  const values = Object.entries(secrets.mask(row?.values ?? {})).map(([name, value]) =>
    `${name}=${quote(clip(value, VALUE_CHARS))}`
  );
  const failed = undecided ? "error" : "failed";
  return { ...trial, name: [it.name, ...values].join(" "), file, status: fault ? failed : "passed", notes, video };
}

/** Runs the cases, some at a time. */
export async function runSuite(caller: Caller, cases: Case[], options: SuiteOptions): Promise<void> {
  const waiting = cases.entries();
  let pictures = 0;
  await Promise.all(Array.from({ length: options.jobs }, async () => {
    for (const [index, it] of waiting) {
      const result = await runCase(caller, it, options);
      if (result.fault && (pictures += result.fault.pictures.length) > LIMITS.reportedPictures) {
        result.fault.pictures = [];
      }
      await options.onResult(result, index);
    }
  }));
}
