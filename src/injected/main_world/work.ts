import { addEventListener, apply, emit, on, sourceOf, then } from "./wrap.ts";

// The one answer to "what caused this?": each piece of the page's asynchronous work has the time of its first cause.

/**
 * How a piece of work is awaited. `late` is a timer that is too long to await as a rule, `interval` one that has yet
 * to fire, `body` the next part of an answer, and `stream` an open event stream or a socket's opening. `repeat` is the
 * page going on by itself, as a clock does, and is told of as a `poll` if it makes requests.
 */
export type Kind = "soon" | "late" | "interval" | "body" | "stream" | "repeat" | "poll";

export interface Work {
  /** When the event that began this chain of work happened. Zero for the page's habits. */
  since: number;
  kind: Kind;
  /** What is being awaited, in words. */
  label: string;
  /** Work that a poll repeats has the same key each time. */
  key: unknown;
  /** -1 for work that ends when the network says so. */
  delay: number;
  begunAt: number;
  /** When to stop waiting for it. */
  until: number;
  /** When its chain became a loop of quick steps, as a scripted animation is. */
  loopSince: number;
  cause: Work | undefined;
  depth: number;
  /** It is a request, or a part of one's answer. */
  isRequest?: boolean;
  /** It is a message from a socket or an event stream. */
  isMessage?: boolean;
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
/** The longest pause in a text that is written a piece at a time. */
const WRITING_MS = 500;
const ATTENDED_MS = 100;
const REMEMBERED = 12;
const MOST_NAMED = 8;
/** Work that starts this often with no cause is the page's habit: between calls, and at any time. */
const HABIT = { unasked: 3, always: 5, lapsesMs: 3000, sameMs: 10 };
const HABITUAL_EVENT = /^(message|load|error|animation.*|transition.*|timeupdate)$/;

export const { now } = Date;
const { MessagePort, WebSocket, EventSource, Worker, IDBRequest, UIEvent } = globalThis;
const post = MessagePort.prototype.postMessage;
const currentEvent = Reflect.getOwnPropertyDescriptor(globalThis, "event")?.get;
export const pending = new Set<Work>();
/** The work that events from a request or a socket belong to, and that reading a response continues. */
export const owners = new WeakMap<object, Work>();
const habits = new Map<string, { at: number; count: number; unasked: number; questions: number }>();
export const BACKGROUND: Work = {
  since: 0,
  kind: "repeat",
  label: "",
  key: 0,
  delay: 0,
  begunAt: 0,
  until: 0,
  loopSince: 0,
  cause: undefined,
  depth: 0,
};
const taskEnd = new MessageChannel();
let running: Work | undefined;
let lastPosted: Work | undefined;
let latest = { since: 0, steps: 0 };
/** When a timer or a message last added words to the page, and its first cause. */
let written = { since: 0, at: 0 };
let [questions, pruneAt, attendedAt] = [0, 1000, 0];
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
  if (owner) return owner;
  if (streams) return BACKGROUND;
  return event instanceof UIEvent ? undefined : running;
}

/** Whether no action is under way. One asks what is pending many times a second. */
export const isLeftAlone = (): boolean => now() - attendedAt > ATTENDED_MS;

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

/** Whether something that no input and no known work has caused keeps coming, as it does from a frame's heartbeat. */
function isHabit(label: string, key: unknown): boolean {
  if (!HABITUAL_EVENT.test(eventNow()?.type ?? "")) return false;
  const [name, time] = [label + (typeof key === "function" ? sourceOf(key).slice(0, 200) : ""), now()];
  let habit = habits.get(name);
  if (habits.size > 200) habits.clear();
  if (!habit || time - habit.at > HABIT.lapsesMs) habits.set(name, habit = { at: 0, count: 0, unasked: 0, questions });
  if (time - habit.at >= HABIT.sameMs) {
    if (habit.unasked < HABIT.unasked) habit.unasked = habit.questions === questions ? habit.unasked + 1 : 1;
    if (++habit.count >= HABIT.always) habit.unasked = HABIT.unasked;
    [habit.questions, habit.at] = [questions, time];
  }
  return habit.unasked >= HABIT.unasked;
}

function step(since: number): void {
  if (since >= latest.since) latest = { since, steps: latest.steps + 1 };
}

/** React and others continue their work through a message to themselves. */
export function notePost(): void {
  lastPosted = causeOfNow();
  if (lastPosted?.kind !== "repeat") step(lastPosted?.since ?? now());
}

function keep(work: Work): Work {
  if (pending.size > pruneAt) {
    pending.forEach((old) => old.until < work.begunAt && pending.delete(old));
    pruneAt = pending.size * 2 + 1000;
  }
  pending.add(work);
  return work;
}

/** Work that goes on from `cause` by itself. It is awaited only while it writes a text, and for at most `limit`. */
export function repeat(cause: Work, limit = Infinity, delay = cause.delay): Work {
  const time = now();
  // No action waits for so long, so its work need no longer be told apart.
  if (time - cause.since > LONGEST_LATE_MS && cause.kind === "repeat") return cause;
  const work: Work = { ...cause, kind: "repeat", delay, begunAt: time, until: time + limit, cause: undefined };
  return delay <= WRITING_MS ? keep(work) : work;
}

export function begin(label: string, key: unknown, delay: number, limit = Infinity, cause = causeOfNow()): Work {
  if (cause?.kind === "repeat") return repeat(cause, limit, delay);
  if (!cause && isHabit(label, key)) return BACKGROUND;
  const time = now();
  const since = cause?.since ?? time;
  const quick = delay >= 0 && delay <= QUICK_MS;
  const loopSince = quick ? cause?.loopSince || time : 0;
  const depth = ((cause?.depth ?? 0) + 1) % REMEMBERED;
  // A loop that starts with the page is a clock or a carousel more often than something to wait for.
  const longestLoop = since <= loadedAt ? LONGEST_LOADING_LOOP_MS : LONGEST_LOOP_MS;
  const until = quick && limit > LONGEST_LOOP_MS ? loopSince + longestLoop : time + limit;
  const kind = delay > LONGEST_TIMER_MS ? "late" : "soon";
  const chain = { since, loopSince, cause: depth ? cause : undefined, depth };
  const work: Work = { ...chain, kind, label, key, delay, begunAt: time, until };
  const isFar = delay > (since <= loadedAt ? LONGEST_TIMER_MS : LONGEST_LATE_MS);
  if (isFar || until <= time || (!quick && isPoll(work))) return repeat(work, limit);
  step(since);
  return keep(work);
}

/** Gives work another kind, unless it is only the page going on by itself. */
export function marked(work: Work, marks: Partial<Work>): Work {
  return work.kind === "repeat" ? work : Object.assign(work, marks);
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

export function once(source: object, type: string, listener: () => unknown): void {
  apply(addEventListener, source, [type, listener, { once: true }]);
}

export function answeredBy(source: object, type: string, work: Work): void {
  owners.set(source, work);
  once(source, type, () => {
    pending.delete(work);
    if (type === "message" && owners.get(source) === work) owners.delete(source);
  });
}

/** A line for each piece of work that began at `since` or later and is pending: its kind, age, delay and label. */
function pendingSince(since: number): string {
  const time = now();
  const isWriting = written.since >= since && time - written.at < WRITING_MS;
  const named = { soon: 0, late: 0, interval: 0, body: 0, stream: 0, repeat: 0, poll: 0 };
  let lines = "";
  pending.forEach(({ since: cause, kind: own, until, begunAt, delay, label, isRequest }) => {
    const kind = own === "repeat" && isRequest && !isWriting ? "poll" : own;
    if (cause < since || until <= time || (kind === "repeat" && !isWriting)) return;
    if (named[kind]++ < MOST_NAMED) lines += `\n${kind} ${time - begunAt} ${delay} ${label}`;
  });
  return lines;
}

/** Answers the isolated world's questions. `signs` gives, in one line, what else is known of the time since then. */
export function serve(channel: string, signs: (since: number) => string): void {
  let awaited = false;
  let askedSince = 0;
  once(globalThis, "pageshow", () => loadedAt = now());
  // Input overtakes the message that ends the last piece of work.
  for (const type of ["pointerdown", "pointerup", "keydown", "keyup", "beforeinput"]) {
    const forget = ({ isTrusted }: Event): unknown => isTrusted && ([running, attendedAt] = [undefined, now()]);
    apply(addEventListener, globalThis, [type, forget, true]);
  }
  // Promise callbacks that follow a piece of work run before the next task, so that is when the work ends.
  taskEnd.port1.onmessage = () => {
    running = undefined;
    if (awaited) emit(`${channel}:ended`);
    awaited = false;
  };
  on(`${channel}:cause`, () => {
    const cause = causeOfNow();
    const isTurn = cause && (cause.delay >= 0 || cause.isMessage || cause.kind === "repeat");
    emit(`${channel}:answer`, `${cause?.kind === "repeat"} ${isTurn ? cause.since : 0} ${cause?.since}`);
  });
  on(`${channel}:written`, (since: number) => since >= written.since && (written = { since, at: now() }));
  on(`${channel}:pending`, (since: number) => {
    [questions, attendedAt] = [questions + 1, now()];
    awaited = true;
    // What came once for each of several actions is their doing.
    if (since !== askedSince) habits.forEach((habit) => habit.count = 0);
    askedSince = since;
    emit(`${channel}:answer`, `${latest.since >= since ? latest.steps : 0} ${signs(since)}${pendingSince(since)}`);
  });
}
