import * as changes from "./changes.ts";
import * as dom from "./dom.ts";

// Waits in one document for the work that an action began.

export interface Settled {
  /** What had not finished in time, in words. */
  pending: string[];
  /** Whether a link has asked for a download. */
  downloading: boolean;
}

const CHECK_MS = 10;
const LONGEST_ANIMATION_MS = 1500;
const { port1, port2 } = new MessageChannel();
const turns: (() => void)[] = [];
port1.onmessage = () => turns.shift()?.();

/** Lets the tasks that are already queued run. */
const turn = (): Promise<void> => new Promise((resolve) => (turns.push(resolve), port2.postMessage(0)));

/** Resolves when a piece of the page's work ends, or soon anyway. */
function pause(channel: string): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      performance.removeEventListener(`${channel}:ended`, end);
      resolve();
    };
    performance.addEventListener(`${channel}:ended`, end);
    setTimeout(end, CHECK_MS);
  });
}

/** Asks the script in the page's own world. */
function scripted(channel: string, since: number): Settled & { steps: string } {
  let answer = "";
  const hear = (event: Event): string => answer = String((event as CustomEvent).detail);
  performance.addEventListener(`${channel}:answer`, hear);
  performance.dispatchEvent(new CustomEvent(channel, { detail: since }));
  performance.removeEventListener(`${channel}:answer`, hear);
  const [steps = "", downloading, ...pending] = answer.split("\n", 20);
  return { steps, pending, downloading: downloading === "true" };
}

/** Whether an animation that began since then will soon end, and may change what is shown or where. */
function animating(since: number): boolean {
  const startedAfter = performance.now() - (Date.now() - since) - 20;
  const COSMETIC =
    /color|shadow|^(outline|background|border|filter|fill|stroke|textDecoration|offset$|computedOffset|easing|composite)/i;
  return changes.animations().some((animation) => {
    const { effect, playState, startTime, currentTime } = animation;
    if (playState !== "running" || !(effect instanceof KeyframeEffect)) return false;
    if (startTime !== null && Number(startTime) < startedAfter) return false;
    if (!(Number(effect.getComputedTiming().endTime) - Number(currentTime) <= LONGEST_ANIMATION_MS)) return false;
    return effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => !COSMETIC.test(property)));
  });
}

function refreshing(since: number): boolean {
  const content = document.querySelector<HTMLMetaElement>("meta[http-equiv=refresh i]")?.content ?? "";
  return performance.timeOrigin >= since - 50 && /^\s*[01](\.\d*)?\s*[;,]\s*\S/.test(content);
}

/** Resolves once nothing that began at `since` or later is pending. After `ms`, it says what still is. */
export async function wait(channel: string, since: number, ms: number, afterFrame: boolean): Promise<Settled> {
  const end = performance.now() + ms;
  if (afterFrame) await dom.nextFrame();
  for (let seen = "", moved = false;;) {
    const { steps, pending, downloading } = scripted(channel, since);
    if (pending.length === 0 && animating(since)) pending.push("an animation");
    if (pending.length === 0 && refreshing(since)) pending.push("a redirect");
    const state = `${steps} ${changes.count()}`;
    if (performance.now() >= end || (pending.length === 0 && state === seen)) {
      return { pending, downloading };
    }
    // The events that end an animation come with the next frame.
    if (pending.length === 0 && moved) await dom.nextFrame();
    moved = pending.includes("an animation");
    seen = pending.length === 0 ? state : "";
    await (pending.length === 0 ? turn() : pause(channel));
  }
}
