import * as changes from "../observe/changes.ts";
import * as channel from "../channel.ts";
import { current } from "./current.ts";
import * as dom from "../dom/dom.ts";
import type { Kind } from "../main_world/work.ts";
import { isEmptyShell } from "../observe/shell.ts";
import * as timeline from "../observe/timeline.ts";

// Waits in one document for the work that an action began.

export interface Pending {
  /** `load` is the page's own, and `write` one that waits for a person. */
  kind: "timer" | "load" | "navigation" | "write" | "work";
  label: string;
  /** How long a timer has left. */
  ms?: number;
}

export interface Settled {
  /** What had not finished in time, in words. */
  pending: Pending[];
  /** What it has started that would take too long to await: a timer, or a stream that has paused. */
  late: Pending[];
  /** How many downloads links have asked for. */
  downloads: number;
}

/** As the time of an action's start: all that a new document does follows from its loading. */
const LOADING = 1;
const CHECK_MS = 10;
/** The longest pause in a stream that is awaited. */
const PAUSE_MS = 1000;
const PAUSE_ON_LOAD_MS: Partial<Record<Kind, number>> = { body: 400, stream: 50 };
const WRITING_INTERVAL_MS = 250;
const LONGEST_ANIMATION_MS = 1500;
/** What a late timer starts needs time too. */
const LATE_MARGIN_MS = 400;
const LOOP_STARTS = 2;
const COSMETIC =
  /color|shadow|^(outline|background|border|filter|fill|stroke|textDecoration|offset$|computedOffset|easing|composite)/i;
const { port1, port2 } = new MessageChannel();
const turns: (() => void)[] = [];
port1.onmessage = () => turns.shift()?.();
/** How often an element has begun to move with no input to cause it. */
const stirrings = new WeakMap<EventTarget, number>();
const lastStirred = new WeakMap<EventTarget, number>();

for (const type of ["animationstart", "transitionstart"]) {
  addEventListener(type, ({ target, timeStamp }) => {
    if (!target || timeline.isProvoked() || lastStirred.get(target) === timeStamp) return;
    lastStirred.set(target, timeStamp);
    stirrings.set(target, (stirrings.get(target) ?? 0) + 1);
  }, true);
}

/** Lets the tasks that are already queued run. */
const turn = (): Promise<void> => new Promise((resolve) => (turns.push(resolve), port2.postMessage(0)));

/** A piece of the page's work, as its own world tells of it. */
interface Work {
  kind: Kind;
  age: number;
  delay: number;
  label: string;
}

/** Whether work is awaited, only named in the reply, or neither. `left` is the time that there is. */
function handlingOf({ kind, age, delay }: Work, isLoad: boolean, left: number): "awaited" | "named" | "none" {
  const hasNothingToShow = changes.count() === current().changesAtStart;
  if (kind === "soon") return "awaited";
  // What a page keeps open from its start, it keeps open for good.
  if (isLoad) return age < (PAUSE_ON_LOAD_MS[kind] ?? 0) ? "awaited" : "none";
  if (kind === "repeat") return "awaited";
  if (kind === "poll") return "named";
  if (kind === "body" || kind === "stream") return age < PAUSE_MS ? "awaited" : "named";
  if (kind === "late") return hasNothingToShow && delay - age + LATE_MARGIN_MS < left ? "awaited" : "named";
  // A quick interval may be about to write a text. A slower one that comes with a change is a clock or a caret.
  if (delay <= WRITING_INTERVAL_MS) return "awaited";
  return hasNothingToShow ? "named" : "none";
}

function pendingOf({ kind, delay, label }: Work): Pending {
  if (kind === "late") return { kind: "timer", label, ms: delay };
  if (kind === "poll") return { kind: "work", label: `a poll of ${label}` };
  if (kind === "repeat") return { kind: "work", label: "a text that is still being written" };
  return { kind: "work", label: kind === "body" || kind === "stream" ? `the rest of ${label}` : label };
}

function scripted(since: number, left: number): Settled & { steps: string } {
  const [signs = "", ...lines] = channel.ask("pending", since).split("\n");
  const [steps = "", downloads = 0, isHoping] = signs.split(" ");
  const works = lines.map((line): Work => {
    const [kind, age, delay, ...words] = line.split(" ");
    return { kind: kind as Kind, age: Number(age), delay: Number(delay), label: words.join(" ") };
  });
  const isLoad = since === LOADING;
  const { awaited = [], named = [] } = Object.groupBy(works, (work) => handlingOf(work, isLoad, left));
  const pending = awaited.map(pendingOf);
  if (pending.length === 0 && isLoad && isHoping === "true" && isEmptyShell()) {
    pending.push({ kind: "work", label: "the page's content, which a WebSocket has yet to bring" });
  }
  return { steps, pending, late: named.map(pendingOf), downloads: Number(downloads) };
}

/** Whether an animation that began since then will soon end, and may change what is shown or where. */
function animating(since: number, runs: Map<Element | null, Set<number>>): boolean {
  const startedAfter = performance.now() - (Date.now() - since) - 20;
  return changes.animations().filter((animation) => {
    const { effect, playState, startTime, currentTime } = animation;
    if (playState !== "running" || !(effect instanceof KeyframeEffect)) return false;
    if (startTime !== null && Number(startTime) < startedAfter) return false;
    if (!(Number(effect.getComputedTiming().endTime) - Number(currentTime) <= LONGEST_ANIMATION_MS)) return false;
    const { target } = effect;
    const starts = runs.get(target) ?? new Set();
    if (startTime !== null) runs.set(target, starts.add(Number(startTime)));
    // One that starts over and over is a loop.
    if (target && starts.size > LOOP_STARTS) stirrings.set(target, LOOP_STARTS);
    if (target && (stirrings.get(target) ?? 0) >= LOOP_STARTS) return false;
    return effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => !COSMETIC.test(property)));
  }).length > 0;
}

/** Whether nothing is under way that could change the page, whatever has caused it. */
export function isIdle(): boolean {
  const kinds = channel.ask("pending", LOADING).split("\n").slice(1);
  return kinds.every((line) => line.startsWith("repeat")) && !animating(LOADING, new Map());
}

/** Whether the page has nothing that could change it in the next `ms`: no timer, socket, worker, film or animation. */
export function isAtRest(ms: number): boolean {
  const isRunning = changes.animations().some(({ playState }) => playState === "running");
  const isPlaying = [...document.querySelectorAll<HTMLMediaElement>("video,audio")].some(({ paused }) => !paused);
  if (channel.ask("restless", ms) !== "false" || isRunning || isPlaying) return false;
  return document.readyState === "complete" &&
    !document.querySelector("meta[http-equiv=refresh i]");
}

function refreshing(since: number): boolean {
  const content = document.querySelector<HTMLMetaElement>("meta[http-equiv=refresh i]")?.content ?? "";
  return performance.timeOrigin >= since - 50 && /^\s*[01](\.\d*)?\s*[;,]\s*\S/.test(content);
}

/** Resolves once nothing that began at `since` or later is pending. At the time `end`, it says what still is. */
export async function wait(since: number, end: number, afterFrame: boolean): Promise<Settled> {
  if (afterFrame) await dom.nextFrame();
  const runs = new Map<Element | null, Set<number>>();
  for (let seen = "", moved = false;;) {
    const { steps, ...settled } = scripted(since, end - performance.now());
    const { pending } = settled;
    if (pending.length === 0 && animating(since, runs)) pending.push({ kind: "work", label: "an animation" });
    if (pending.length === 0 && refreshing(since)) pending.push({ kind: "work", label: "a redirect" });
    const state = `${steps} ${changes.count()}`;
    if (performance.now() >= end || (pending.length === 0 && state === seen)) return settled;
    // The events that end an animation come with the next frame.
    if (pending.length === 0 && moved) await dom.nextFrame();
    moved = pending.some(({ label }) => label === "an animation");
    seen = pending.length === 0 ? state : "";
    await (pending.length === 0 ? turn() : channel.workEnded(dom.sleep(CHECK_MS)));
  }
}
