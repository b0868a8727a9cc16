import * as changes from "./changes.ts";
import * as channel from "./channel.ts";
import * as dom from "./dom.ts";
import * as timeline from "./timeline.ts";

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
  /** Timers that it has started, and that were too long to await. */
  late: Pending[];
  /** Uncaught errors that something else has caused. */
  otherErrors: string[];
  /** Whether a link has asked for a download. */
  downloading: boolean;
}

const CHECK_MS = 10;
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
let countAtStart = -1;

for (const type of ["animationstart", "transitionstart"]) {
  addEventListener(type, ({ target, timeStamp }) => {
    if (!target || timeline.isProvoked() || lastStirred.get(target) === timeStamp) return;
    lastStirred.set(target, timeStamp);
    stirrings.set(target, (stirrings.get(target) ?? 0) + 1);
  }, true);
}

/** Lets the tasks that are already queued run. */
const turn = (): Promise<void> => new Promise((resolve) => (turns.push(resolve), port2.postMessage(0)));

export const begin = (): void => void (countAtStart = changes.count());

/** `left` is the time that there is. A long timer is awaited only while the action has nothing else to show. */
function scripted(since: number, left: number): Settled & { steps: string } {
  const [steps = "", downloading, ...lines] = channel.ask("pending", since).split("\n");
  const isIdle = changes.count() === countAtStart;
  const entries = lines.map((line) => /^(\w+) (\S+) (.*)/.exec(line) ?? []);
  const { pending = [], late = [], otherErrors = [] } = Object.groupBy(entries, ([, kind, ms]) => {
    if (kind === "soon" || (kind === "late" && isIdle && Number(ms) + LATE_MARGIN_MS < left)) return "pending";
    // An interval that comes with a change is a clock or a caret.
    return kind === "error" ? "otherErrors" : since > 1 && (kind === "late" || isIdle) ? "late" : "none";
  });
  const labels = (some: typeof entries): string[] => some.map(([, , , label = ""]) => label);
  return {
    steps,
    pending: labels(pending).map((label) => ({ kind: "work", label })),
    late: late.map(([, kind, ms, label = ""]) => ({ kind: kind === "late" ? "timer" : "work", label, ms: Number(ms) })),
    otherErrors: labels(otherErrors),
    downloading: downloading === "true",
  };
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
