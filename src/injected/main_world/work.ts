import { addEventListener, apply, emit, on, sourceOf, then } from "./wrap.ts";

// Which of the page's asynchronous work is pending, and when each piece's first cause was.

export interface Work {
  /** When the event that began this chain of work happened. Zero for work that nobody should wait for. */
  since: number;
  /** What is being awaited, in words. */
  label: string;
  /** Work that a poll repeats has the same key each time. */
  key: unknown;
  delay: number;
  /** When to stop waiting for it. */
  until: number;
  /** When its chain became a loop of quick steps, as a scripted animation is. */
  loopSince: number;
  cause: Work | undefined;
  depth: number;
  /** For a timer that is too long to be awaited as a rule: when it fires. */
  lateAt?: number;
  /** It is an interval that has yet to fire. */
  repeats?: boolean;
}

/** A longer timer is a toast's dismissal or a time-out more often than a debounce, so it is `late`. */
const LONGEST_TIMER_MS = 999;
/** A longer one is not worth naming. */
const LONGEST_LATE_MS = 10_000;
export const QUICK_MS = 50;
const LONGEST_LOOP_MS = 1000;
const LONGEST_LOADING_LOOP_MS = 150;
/** For what the browser itself does in the background, such as reading a file. */
const LONGEST_JOB_MS = 1500;
const REMEMBERED = 12;
const MOST_NAMED = 8;
const MOST_ERRORS = 50;
/** Work that starts this often with no cause is the page's habit: between calls, and at any time. */
const HABIT = { unasked: 3, always: 5, lapsesMs: 3000, sameMs: 10 };

export const { now } = Date;
const { MessagePort, WebSocket, EventSource, Worker, IDBRequest, UIEvent } = globalThis;
const post = MessagePort.prototype.postMessage;
const currentEvent = Reflect.getOwnPropertyDescriptor(globalThis, "event")?.get;
export const pending = new Set<Work>();
/** The work that events from a request or a socket belong to, and that reading a response continues. */
export const owners = new WeakMap<object, Work>();
const habits = new Map<string, { at: number; count: number; unasked: number; questions: number }>();
/** For each recent uncaught error, when its first cause was. */
const errors = new Map<string, number>();
export const BACKGROUND: Work = {
  since: 0,
  label: "",
  key: 0,
  delay: 0,
  until: 0,
  loopSince: 0,
  cause: undefined,
  depth: 0,
};
const taskEnd = new MessageChannel();
let running: Work | undefined;
let lastPosted: Work | undefined;
let latest = { since: 0, steps: 0 };
let [questions, pruneAt] = [0, 1000];
let loadedAt = document.readyState === "complete" ? 0 : Infinity;

const eventNow = (): Event | undefined => currentEvent && apply(currentEvent, globalThis, []) as Event | undefined;

export function enter(work: Work): void {
  if (!running) apply(post, taskEnd.port2, [0]);
  running = work;
}

export function causeOfNow(): Work | undefined {
  const event = eventNow();
  const source = event?.target;
  if (!source || !event.isTrusted) return running;
  if (source instanceof MessagePort) return lastPosted;
  const streams = source instanceof WebSocket || source instanceof EventSource || source instanceof Worker;
  const owner = owners.get(source) ?? (source instanceof IDBRequest ? owners.get(source.transaction!) : undefined);
  return owner ?? (streams ? BACKGROUND : event instanceof UIEvent ? undefined : running);
}

function isPoll({ key, delay, cause }: Work): boolean {
  let alike = 0;
  let paused = delay > 0;
  for (let earlier = cause; earlier; earlier = earlier.cause) {
    paused ||= earlier.delay > 0;
    const isAlike = earlier.key === key ||
      (typeof earlier.key === "function" && typeof key === "function" && sourceOf(earlier.key) === sourceOf(key));
    if (!isAlike) continue;
    // The same request twice in a row may be a retry or a second step. With a pause between, it is a poll.
    if ((paused && earlier.key === key && earlier.delay === delay) || ++alike === 2) return true;
  }
  return false;
}

/** Whether work that no input and no known work has caused keeps coming, as it does from a frame's heartbeat. */
function isHabit(label: string, key: unknown, time: number): boolean {
  const type = eventNow()?.type;
  if (!type || !/^(message|load|error|animation.*|transition.*|timeupdate)$/.test(type)) return false;
  const name = label + (typeof key === "function" ? sourceOf(key).slice(0, 200) : "");
  let habit = habits.get(name);
  if (habits.size > 200) habits.clear();
  if (!habit || time - habit.at > HABIT.lapsesMs) habits.set(name, habit = { at: 0, count: 0, unasked: 0, questions });
  if (time - habit.at >= HABIT.sameMs && habit.unasked < HABIT.unasked) {
    habit.unasked = ++habit.count >= HABIT.always
      ? HABIT.unasked
      : habit.questions === questions
      ? habit.unasked + 1
      : 1;
    habit.questions = questions;
  }
  if (time - habit.at >= HABIT.sameMs) habit.at = time;
  return habit.unasked >= HABIT.unasked;
}

function step(since: number): void {
  if (since >= latest.since) latest = { since, steps: latest.steps + 1 };
}

/** React and others continue their work through a message to themselves. */
export function notePost(): void {
  lastPosted = causeOfNow();
  step(lastPosted?.since ?? now());
}

/** `delay` is -1 for work that ends when the network says so. */
export function begin(label: string, key: unknown, delay: number, limit = Infinity, cause = causeOfNow()): Work {
  const time = now();
  if (cause ? cause.since === 0 : isHabit(label, key, time)) return BACKGROUND;
  const since = cause?.since ?? time;
  const quick = delay >= 0 && delay <= QUICK_MS;
  const loopSince = quick ? cause?.loopSince || time : 0;
  const depth = ((cause?.depth ?? 0) + 1) % REMEMBERED;
  // A loop that starts with the page is a clock or a carousel more often than something to wait for.
  const longestLoop = since <= loadedAt ? LONGEST_LOADING_LOOP_MS : LONGEST_LOOP_MS;
  const until = quick && limit > LONGEST_LOOP_MS ? loopSince + longestLoop : time + limit;
  const work: Work = { since, label, key, delay, until, loopSince, cause: depth ? cause : undefined, depth };
  if (delay > LONGEST_TIMER_MS) work.lateAt = time + delay;
  const isFar = delay > (since <= loadedAt ? LONGEST_TIMER_MS : LONGEST_LATE_MS);
  if (isFar || until <= time || (!quick && isPoll(work))) return BACKGROUND;
  if (pending.size > pruneAt) {
    pending.forEach((old) => old.until < time && pending.delete(old));
    pruneAt = pending.size * 2 + 1000;
  }
  pending.add(work);
  step(since);
  return work;
}

export const job = (label: string, key: unknown = {}, delay = -1): Work =>
  begin(label, key, delay, (delay > 0 ? delay : 0) + LONGEST_JOB_MS);

export function track(work: Work, promise: unknown): unknown {
  const end = (): void => {
    pending.delete(work);
    enter(work);
  };
  return apply(then, promise, [(value: unknown) => {
    end();
    if (value && typeof value === "object") owners.set(value, work);
    return value;
  }, (error: unknown) => {
    end();
    throw error;
  }]);
}

export function answeredBy(source: object, type: string, work: Work): void {
  owners.set(source, work);
  apply(addEventListener, source, [type, () => {
    pending.delete(work);
    if (type === "message" && owners.get(source) === work) owners.delete(source);
  }, { once: true }]);
}

/** Answers the isolated world's questions. */
export function serve(channel: string, isDownloading: (since: number) => boolean): void {
  let awaited = false;
  let askedSince = 0;
  apply(addEventListener, globalThis, ["pageshow", () => loadedAt = now(), { once: true }]);
  apply(addEventListener, globalThis, ["error", ({ message }: ErrorEvent) => {
    if (errors.size > MOST_ERRORS) errors.delete(errors.keys().next().value as string);
    const since = causeOfNow()?.since ?? now();
    if (typeof message === "string" && since >= (errors.get(message) ?? 0)) errors.set(message, since);
  }]);
  // Input overtakes the message that ends the last piece of work.
  for (const type of ["pointerdown", "pointerup", "keydown", "keyup", "beforeinput"]) {
    apply(addEventListener, globalThis, [type, ({ isTrusted }: Event) => isTrusted && (running = undefined), true]);
  }
  // Promise callbacks that follow a piece of work run before the next task, so that is when the work ends.
  taskEnd.port1.onmessage = () => {
    running = undefined;
    if (awaited) emit(`${channel}:ended`);
    awaited = false;
  };
  on(`${channel}:background`, () => emit(`${channel}:answer`, String(causeOfNow() === BACKGROUND)));
  on(`${channel}:pending`, (since: number) => {
    const time = now();
    questions++;
    awaited = true;
    // What came once for each of several actions is their doing.
    if (since !== askedSince) habits.forEach((habit) => habit.count = 0);
    askedSince = since;
    let answer = `${latest.since >= since ? latest.steps : 0}\n${isDownloading(since)}`;
    const named = { soon: 0, late: 0, repeats: 0 };
    pending.forEach(({ since: cause, until, label, lateAt, repeats }) => {
      const kind = repeats ? "repeats" : lateAt ? "late" : "soon";
      if (cause >= since && until > time && named[kind]++ < MOST_NAMED) {
        answer += `\n${kind} ${(lateAt ?? time) - time} ${label}`;
      }
    });
    errors.forEach((cause, message) => cause < since && (answer += `\nerror 0 ${message.split("\n")[0]}`));
    emit(`${channel}:answer`, answer);
  });
}
