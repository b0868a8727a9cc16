import { Buffer } from "node:buffer";
import { ignore } from "../../../../cdp/errors.ts";
import type { Exchange } from "../../../../cdp/network.ts";
import { bare, clip, plural, quote, shortUrl, squash } from "../../../base/text.ts";
import { headline, type Logs } from "../../../page/logs.ts";
import { hasFailed, isWrite } from "../../../page/requests.ts";
import type { Tab } from "../../../page/tab.ts";
import { maskFields } from "../../../policy/credentials.ts";
import { type Line, printItem } from "../../../snapshot/line.ts";
import type { Caller } from "../runs/driver.ts";
import type { Plan } from "../skills/plan.ts";
import type { Replay } from "../skills/replay.ts";
import { isDropped } from "../skills/requests.ts";
import { differences } from "./noise.ts";
import { bitmapOf, difference, pngOf, unsteady } from "./pictures.ts";
import { type Exhibit, type Fault, runTrial, stillOf, type Trial } from "./trial.ts";

// Replaying one skill on two builds, to find the first step after which they differ.

const KINDS = ["text", "requests", "writes", "errors"] as const;
/** What there is after a step. */
type Observation = Record<typeof KINDS[number], string[]> & { png?: Uint8Array; isAnswered: boolean };
type Watched = Trial & { sights: Observation[] };

/** A difference must come back this many more times, so that chance does not pass for one. */
const CONFIRMATIONS = 2;
const VIEW_CHARS = 500_000;
const BODY_CHARS = 2000;
const MOST_LINES = 6;

const isCompared = (it: Exchange): boolean =>
  !isDropped(it) && !it.url.endsWith("/favicon.ico") && (/^(Fetch|XHR|Document)$/.test(it.type) || hasFailed(it));

/** The page's lines, without what differs from one visit to the next. */
async function textOf({ driver }: Replay, tab: Tab): Promise<string[]> {
  let lines: Line[] = [];
  const { title, url } = await driver.call(
    "browser_snapshot",
    { tab: tab.targetId, max_chars: VIEW_CHARS, urls: true },
    undefined,
    {
      onView: ({ changes }) => lines = changes && "arrived" in changes ? changes.arrived : [],
    },
  );
  const items = lines.map(({ item }) => ({
    ...item,
    states: { ...item.states, focused: false },
  }));
  return [`page ${quote(String(title))} ${shortUrl(String(url))}`, ...items.map((item) => printItem(item))];
}

async function describe({ driver, tab }: Replay, made: (Exchange & { seq: number })[]): Promise<string[]> {
  return await Promise.all(made.map(async ({ seq: id, method, url, status, error, hasBody }) => {
    const args = { id, max_chars: BODY_CHARS, tab: tab?.targetId };
    const reply = hasBody ? await driver.call("browser_network", args).catch(ignore) : undefined;
    const body = (reply?.requests as { requestBody?: string }[] | undefined)?.[0]?.requestBody ?? "";
    return squash(`${method} ${maskFields(url)} ${status ?? error ?? "pending"} ${body}`);
  }));
}

/** `bases` are the two builds' addresses, the run's own first. */
async function watch(caller: Caller, plan: Plan, bases: URL[]): Promise<Watched> {
  const sights: Observation[] = [];
  const marks = new WeakMap<Logs, { log: number; request: number }>();
  const local = (line: string): string =>
    bases.reduce(
      (rest, { href, origin, host }) =>
        [href.replace(/\/$/, ""), origin, encodeURIComponent(origin), host].reduce(
          (text, it) => text.replaceAll(it, ""),
          rest,
        ),
      line,
    );
  const trial = await runTrial(caller, plan, async (replay, index) => {
    const { driver, tab } = replay;
    if (!tab) return;
    const { console, network } = tab.logs;
    const { log = 0, request = 0 } = marks.get(tab.logs) ?? {};
    const text = await textOf(replay, tab).catch((failure: Error) => [failure.message]);
    marks.set(tab.logs, { log: console.last, request: network.last });
    const errors = console.after(log).filter(({ level, source }) => level === "error" && source !== "browser");
    const made = network.after(request).filter(isCompared);
    const lines = {
      text,
      requests: await describe(replay, made.filter((it) => !isWrite(it))),
      writes: await describe(replay, made.filter(isWrite)),
      errors: errors.map(({ text }) => headline(text)),
    };
    const hosts = bases.map(({ host }) => host);
    const still = await driver.look(tab, (attempt) => stillOf(replay, attempt, "page", hosts)).catch(ignore);
    for (const kind of KINDS) lines[kind] = driver.session.secrets.mask(lines[kind]).map(local);
    sights[index] = { ...lines, png: still?.png, isAnswered: made.some(({ status }) => status) };
  });
  return { ...trial, sights };
}

function linesAt(index: number, as: Watched[], b: Watched): { lines: string[]; noisy: boolean } {
  let noisy = false;
  const lines = KINDS.flatMap((kind) => {
    // A page may read or throw as often as it likes, and a moment sooner or later. What it writes counts each time.
    const isRepeatable = kind === "requests" || kind === "errors";
    const own = ({ sights }: Watched): string[] => {
      const all = sights[index]?.[kind] ?? [];
      return kind === "text" ? all : [...isRepeatable ? new Set(all) : all].sort();
    };
    const isNear = (line: string, runs: Watched[]): boolean =>
      isRepeatable &&
      runs.some(({ sights }) =>
        sights.slice(Math.max(0, index - 1), index + 2).some((it) => it?.[kind].includes(line))
      );
    const found = differences(as.map(own), own(b));
    noisy ||= kind === "text" && found.noisy;
    const name = kind === "writes" ? "requests" : kind;
    const some = (side: string, all: string[]): string[] => [
      ...all.slice(0, MOST_LINES).map((line) => `${name}, ${side}: ${bare(clip(line, 300))}`),
      ...all.length > MOST_LINES ? [`${name}, ${side}: ${plural(all.length - MOST_LINES, "more line")}`] : [],
    ];
    return [
      ...some("only in A", found.missing.filter((line) => !isNear(line, [b]))),
      ...some("only in B", found.extra.filter((line) => !isNear(line, as))),
      ...some("in another order from", kind === "text" && found.moved ? [found.moved] : []),
    ];
  });
  return { lines, noisy };
}

function differenceAt(index: number, as: Watched[], b: Watched): { lines: string[]; pictures: Exhibit[] } | undefined {
  const { lines, noisy } = linesAt(index, as, b);
  const [own, first, ...others] = [b, ...as].map(({ sights }) => sights[index]?.png);
  const isSame = (png: Uint8Array | undefined): boolean => !!png && !!own && Buffer.compare(png, own) === 0;
  if (!own || !first || [first, ...others].some(isSame)) return lines.length > 0 ? { lines, pictures: [] } : undefined;
  const reference = bitmapOf(first);
  const regions = others.flatMap((png) => png ? unsteady(reference, bitmapOf(png), noisy) : []);
  const { count, picture } = difference(reference, bitmapOf(own), regions);
  if (count > 0) lines.push(`pixels: ${count} differ`);
  if (lines.length === 0) return undefined;
  return {
    lines,
    pictures: [{ label: "Difference", png: pngOf(picture) }, { label: "A", png: first }, { label: "B", png: own }],
  };
}

/** The first step at which every run of B differs from the runs of A. */
function firstDifference(as: Watched[], bs: Watched[]): Fault | undefined {
  const [b, reach] = [
    bs[0] as Watched,
    Math.min(...[...as, ...bs].map(({ steps, fault }) => fault?.step ?? steps.length)),
  ];
  for (let index = 0; index < reach; index++) {
    const failsHere = ({ fault }: Watched): boolean => fault?.step === index + 1;
    const stops = bs.every(failsHere) && !as.some(failsHere);
    const found = differenceAt(index, as, b);
    if (!stops && !(found && bs.slice(1).every((other) => differenceAt(index, as, other)))) continue;
    const { lines = [], pictures = [] } = found ?? {};
    const own = stops ? b.fault : undefined;
    const message = own ? `B fails where A does not. ${own.message}` : "B differs from A";
    return {
      ...own,
      step: index + 1,
      code: "STEP_FAILED",
      message,
      lines,
      pictures: pictures.length > 0 ? pictures : own?.pictures ?? [],
    };
  }
}

/** What a comparison that has found no difference did not cover. */
function gapsOf(as: Watched[], b: Watched): string[] {
  return b.steps.flatMap((_, index) => {
    const isPictured = ({ sights }: Watched): boolean => !!sights[index]?.png;
    return [
      ...isPictured(as[0] as Watched) && isPictured(b)
        ? []
        : [`the picture after step ${index + 1}, which could not be taken`],
      ...linesAt(index, as, b).noisy ? [`the text after step ${index + 1} that differs between the runs of A`] : [],
    ];
  });
}

/** It is undecided if a build could not be run far enough to tell. */
export async function compare(
  caller: Caller,
  [planA, planB]: Plan[],
  bases: URL[],
): Promise<Trial> {
  const began = performance.now();
  const onA = (): Promise<Watched> => watch(caller, planA as Plan, bases);
  const onB = (): Promise<Watched> => watch(caller, planB as Plan, bases.toReversed());
  const [as, bs] = [[await onA()], [] as Watched[]];
  const ending = (run: Watched, fault?: Fault, undecided?: boolean): Trial => ({
    ms: performance.now() - began,
    steps: run.steps.map((step, at) => fault && at >= fault.step ? { what: step.what } : step),
    fault,
    undecided,
    skipped: fault ? [] : gapsOf(as, run),
    secrets: run.secrets,
  });
  const stuck = (side: string, run: Watched): Trial =>
    ending(run, run.fault && { ...run.fault, message: `Cannot compare, as ${side} fails. ${run.fault.message}` }, true);
  const isDown = ({ fault, undecided, sights }: Watched): boolean =>
    undecided || (/^NAVIGATION_/.test(fault?.code ?? "") && sights.every(({ isAnswered }) => !isAnswered));
  for (let round = 0;; round++) {
    if (isDown(as[0] as Watched)) return stuck("A", as[0] as Watched);
    const b = await onB();
    if (isDown(b)) return stuck("B", b);
    // A runs on both sides of B, so that what changes with time shows in A too.
    bs.push(b);
    as.push(await onA());
    if (as.at(-1)?.undecided) return stuck("A", as.at(-1) as Watched);
    const fault = firstDifference(as, bs);
    if (fault && round < CONFIRMATIONS) continue;
    if (fault) return ending(bs[0] as Watched, fault);
    const [failedA, failedB] = [as, bs].map((runs) => runs.find((it) => it.fault));
    if (failedA) return stuck("A", failedA);
    if (!failedB || bs.some((it) => !it.fault)) return ending(bs.find((it) => !it.fault) as Watched);
    return ending(failedB, failedB.fault);
  }
}
