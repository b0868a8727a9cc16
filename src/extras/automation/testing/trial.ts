import { Buffer } from "node:buffer";
import { Readable } from "node:stream";
import type { CdpSession } from "../../../../cdp/connection.ts";
import { Deadline } from "../../../../cdp/deadline.ts";
import { ignore, isFault } from "../../../../cdp/errors.ts";
import { type ErrorCode, Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { toFailure } from "../../../dispatch/failures.ts";
import type { Attempt } from "../../../page/attempt.ts";
import { type Picture, type Shot, takePicture } from "../../../page/content/screenshot.ts";
import { Video } from "../../debug/video.ts";
import { inCursor, inEvidence } from "../../../page/remote.ts";
import type { Tab } from "../../../page/tab.ts";
import type { Secrets } from "../../../policy/secrets.ts";
import { type Caller, Driver } from "../runs/driver.ts";
import { Run } from "../runs/run.ts";
import { type Causes, causesOf, type Page, pageOf } from "../skills/diagnosis.ts";
import { describeStep, type Plan } from "../skills/plan.ts";
import { Replay } from "../skills/replay.ts";

// One replay in a fresh session, and all that a report needs of it.

export interface Exhibit {
  label: string;
  png: Uint8Array;
}

export interface Fault {
  /** From 1. It is 0 if no step is to blame. */
  step: number;
  code: ErrorCode;
  message: string;
  /** What differs between two builds. */
  lines?: string[];
  page?: Page;
  causes?: Causes;
  pictures: Exhibit[];
}

export interface Trial {
  ms: number;
  /** One that did not run has no time. */
  steps: { what: string; ms?: number }[];
  fault?: Fault;
  /** The fault says nothing about the site. */
  undecided?: boolean;
  /** What it did not compare, and why. */
  skipped: string[];
  /** Those that its session has come to know. */
  secrets: Secrets;
  /** The MP4 of a failure, or why there is none. */
  video?: Uint8Array[] | Failure;
}

/** A step's failure that has pictures to show. */
export class Shown extends Failure {
  constructor(message: string, hint: string, readonly pictures: Exhibit[]) {
    super("STEP_FAILED", { message, hint, outcome: "done" });
  }
}

const VIEW_CHARS = 6000;

function secretsOf({ driver: { session }, plan: { inputs, shown } }: Replay): string[] {
  const given = Object.entries(inputs).filter(([name]) => !Object.hasOwn(shown, name)).map(([, value]) => value);
  return [...given, ...session.secrets.values].filter(Boolean);
}

/** A picture that shows no secret, nor any of `others`. */
export async function stillOf(
  replay: Replay,
  { tab, deadline }: Attempt,
  of: Shot["of"],
  others: string[] = [],
): Promise<Picture & { png: Uint8Array }> {
  const frames = await tab.observer.answering(deadline);
  await Promise.all(frames.map((it) => tab.observer.inFrame(it, () => inEvidence(it.doc, deadline).holdStill())));
  // A video's pointer is no part of the page. It comes back with the next move.
  await inCursor(tab.doc, deadline).erase();
  const hidden = [...secretsOf(replay), ...others];
  const picture = await takePicture(tab, { of, format: "png", quality: 100, annotate: false, hidden }, deadline);
  return { ...picture, png: Buffer.from(picture.base64, "base64") };
}

async function faultOf(replay: Replay, step: number, error: unknown): Promise<Fault> {
  const { driver, tab } = replay;
  const { code, message } = toFailure(driver.run.stop.reason ?? error);
  const [page, causes] = [await pageOf(replay, VIEW_CHARS), await causesOf(replay)];
  const still = tab && !(error instanceof Shown) && await Deadline.run(
    LIMITS.reachTimeoutMs,
    (own) => driver.look(tab, (attempt) => stillOf(replay, attempt, undefined), own),
  ).catch(ignore);
  const pictures = still ? [{ label: "The page", png: still.png }] : (error as Partial<Shown>).pictures ?? [];
  return { ...driver.session.secrets.mask({ message, page, causes }), step, code, pictures };
}

/** A browser's end shows first as a closed tab, a failed request or a page that does not answer. */
async function isGone(browser: CdpSession): Promise<boolean> {
  return !await Deadline.run(LIMITS.reachTimeoutMs, (own) => browser.send("Browser.getVersion", {}, own)).catch(ignore);
}

/** `after` follows each step, with the arguments of its call, or none if it has failed. It may fail the step. */
export async function runTrial(
  caller: Caller,
  plan: Plan,
  after: (replay: Replay, index: number, args?: Record<string, unknown>) => Promise<void>,
  isFilmed = false,
): Promise<Trial> {
  const began = performance.now();
  const { skill: { name, steps: all }, shown } = plan;
  const steps: Trial["steps"] = all.map((step) => ({ what: describeStep(step, shown) }));
  const run = new Run(caller.client.config, "skill", name, all.length);
  using _limit = run.limit(LIMITS.runMs, "test", "Split it");
  await using driver = Driver.open(run, caller, {}, undefined);
  using _use = driver.session.use();
  const replay = new Replay(driver, plan);
  let fault: Fault | undefined;
  const [videos, browsers] = [new Map<Tab, Promise<Video>>(), new Set<CdpSession>()];
  using _watching = driver.session.tabs.added.on((tab) => {
    browsers.add(tab.page.session.connection.root);
    if (!isFilmed) return;
    // In the tab's turn, as a navigation under way would undo the start. A pop-up's own may still do so.
    const start = (): Promise<Video> =>
      driver.look(tab, ({ deadline }) => Video.start(tab, deadline, secretsOf(replay)));
    const video = start().catch((error) => isFault(error, "context") ? start() : Promise.reject(error));
    videos.set(tab, video);
    video.catch(ignore);
  });
  for (const [index, step] of all.entries()) {
    const start = performance.now();
    let args: Record<string, unknown> | undefined;
    try {
      ({ args } = await replay.perform(step, index + 1));
      await after(replay, index, args);
    } catch (error) {
      if (!args) await after(replay, index).catch(ignore);
      fault = await faultOf(replay, index + 1, error);
    }
    Object.assign(steps[index] as object, { ms: performance.now() - start });
    if (fault) break;
  }
  const video = fault && await videos.get(replay.tab as Tab)
    ?.then((it) => Deadline.run(LIMITS.defaultTimeoutMs, (own) => Readable.from(it.bytes(own)).toArray())).catch(
      toFailure,
    );
  if (fault && (await Promise.all([...browsers].map(isGone))).includes(true)) {
    fault = {
      step: fault.step,
      code: "BROWSER_FAILED",
      message: "The browser has gone, or does not answer",
      pictures: [],
    };
  }
  const undecided = fault && (browsers.size === 0 || fault.code.startsWith("BROWSER_"));
  const { secrets } = driver.session;
  return { ms: performance.now() - began, steps: secrets.mask(steps), fault, undecided, skipped: [], secrets, video };
}
