import {
  answeredBy,
  begin,
  enter,
  job,
  marked,
  notePost,
  now,
  pending,
  QUICK_MS,
  repeat,
  track,
  type Work,
} from "./work.ts";
import { afterEach, apply, then, wrap } from "./wrap.ts";

// Wraps the functions that start timers and the browser's own jobs.

/** A slower interval is a clock or a poll, not an animation. */
const FRAME_MS = 25;
/** Chrome may not count a page as idle until it next draws it. */
const IDLE_MS = 100;

const timers = new Map<unknown, Work>();
const frames = new Map<unknown, Work>();
const idles = new Map<unknown, Work>();
/** When each timer is next due. */
const dues = new Map<unknown, number>();

export const isDueWithin = (ms: number): boolean => {
  let isDue = frames.size > 0;
  dues.forEach((at) => isDue ||= at <= now() + ms);
  return isDue;
};

const interval = (callback: unknown, delay: number): Work =>
  marked(begin(`a timer that repeats every ${delay} ms`, callback, delay, delay + QUICK_MS * 30), { kind: "interval" });

function schedule(name: string, ids: Map<unknown, Work>, start: (callback: unknown, delay: number) => Work): void {
  wrap(globalThis, name, (native, self, args) => {
    const callback = args[0];
    if (typeof callback !== "function") return apply(native, self, args);
    const delay = typeof args[1] === "number" || typeof args[1] === "string" ? +args[1] || 0 : 0;
    let work = start(callback, delay);
    args[0] = function (this: unknown, ...given: unknown[]): unknown {
      if (name !== "setInterval") cancel(ids, id);
      else if (work.kind === "interval" || (work.kind === "soon" && work.until < now())) {
        cancel(ids, id);
        ids.set(id, work = repeat(work));
      }
      if (name === "setInterval") dues.set(id, now() + delay);
      enter(work);
      return apply(callback, this, given);
    };
    const id = apply(native, self, args);
    ids.set(id, work);
    if (ids === timers) dues.set(id, now() + delay);
    return id;
  });
}

function cancel(ids: Map<unknown, Work>, id: unknown): void {
  pending.delete(ids.get(id) as Work);
  ids.delete(id);
  if (ids === timers) dues.delete(id);
}

export function watchTimers(): void {
  schedule("setTimeout", timers, (callback, delay) => begin(`a ${delay} ms timer`, callback, delay > 0 ? delay : 0));
  schedule(
    "setInterval",
    timers,
    (callback, delay) => delay <= FRAME_MS ? begin("an animation", callback, 0) : interval(callback, delay),
  );
  schedule("requestAnimationFrame", frames, (callback) => begin("an animation", callback, 0));
  schedule("requestIdleCallback", idles, (callback) => begin("an idle callback", callback, -1, IDLE_MS));
  afterEach(globalThis, "clearTimeout clearInterval", (_, args) => cancel(timers, args[0]));
  afterEach(globalThis, "cancelAnimationFrame", (_, args) => cancel(frames, args[0]));
  afterEach(globalThis, "cancelIdleCallback", (_, args) => cancel(idles, args[0]));
}

export function watchJobs(): void {
  const { Scheduler } = globalThis as { Scheduler?: { prototype: object } };
  wrap(Scheduler?.prototype, "postTask yield", (native, self, args) => {
    const delay = Number((args[1] as { delay?: number } | undefined)?.delay) || 0;
    return track(job("a scheduled task", args[0], delay), apply(native, self, args));
  });
  const promised = (label: string, owner: object | undefined, names: string): void =>
    wrap(owner, names, (native, self, args) => track(job(label), apply(native, self, args)));
  promised("a file's reading", Blob.prototype, "text arrayBuffer bytes");
  promised("full screen", Element.prototype, "requestFullscreen");
  promised("full screen", Document.prototype, "exitFullscreen");
  promised("the clipboard", globalThis.Clipboard?.prototype, "write writeText");
  const ciphers = "digest encrypt decrypt sign verify generateKey importKey deriveKey deriveBits";
  promised("cryptography", globalThis.SubtleCrypto?.prototype, ciphers);

  const readings = "readAsText readAsDataURL readAsArrayBuffer readAsBinaryString";
  afterEach(FileReader.prototype, readings, (reader) => answeredBy(reader, "loadend", job("a file's reading")));
  const awaitDatabase = (request: unknown, ...ends: string[]): void => {
    const work = job("the page's database");
    for (const type of ends) answeredBy(request as object, type, work);
  };
  afterEach(IDBFactory.prototype, "open", (_, __, request) => awaitDatabase(request, "success", "error"));
  afterEach(IDBDatabase.prototype, "transaction", (_, __, request) => awaitDatabase(request, "complete", "abort"));
  // The page changes only after the next frame, and takes no input until the end.
  afterEach(Document.prototype, "startViewTransition", (_, __, transition) => {
    apply(then, track(job("an animation"), (transition as ViewTransition).finished), [undefined, () => {}]);
  });

  afterEach(MessagePort.prototype, "postMessage", notePost);
  // These answer with the next frame.
  const nextFrame = requestAnimationFrame;
  let frameWork: Work | undefined;
  for (const observer of [IntersectionObserver, ResizeObserver]) {
    afterEach(observer.prototype, "observe", () => {
      if (frameWork) return;
      const work = frameWork = begin("an animation", observer, 0);
      apply(nextFrame, globalThis, [() => (frameWork = undefined, pending.delete(work))]);
    });
  }
}
