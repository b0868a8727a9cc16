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
import { apply, then, wrap } from "./wrap.ts";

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
  const cancellers = {
    clearTimeout: timers,
    clearInterval: timers,
    cancelAnimationFrame: frames,
    cancelIdleCallback: idles,
  };
  for (const [name, ids] of Object.entries(cancellers)) {
    wrap(globalThis, name, (native, self, args) => {
      cancel(ids, args[0]);
      return apply(native, self, args);
    });
  }
}

export function watchJobs(): void {
  const { Scheduler } = globalThis as { Scheduler?: { prototype: object } };
  for (const name of ["postTask", "yield"]) {
    wrap(Scheduler?.prototype, name, (native, self, args) => {
      const delay = Number((args[1] as { delay?: number } | undefined)?.delay) || 0;
      return track(job("a scheduled task", args[0], delay), apply(native, self, args));
    });
  }
  const promised: [label: string, owner: object | undefined, names: string][] = [
    ["a file's reading", Blob.prototype, "text arrayBuffer bytes"],
    ["full screen", Element.prototype, "requestFullscreen"],
    ["full screen", Document.prototype, "exitFullscreen"],
    ["the clipboard", globalThis.Clipboard?.prototype, "write writeText"],
    [
      "cryptography",
      globalThis.SubtleCrypto?.prototype,
      "digest encrypt decrypt sign verify generateKey importKey deriveKey deriveBits",
    ],
  ];
  for (const [label, owner, names] of promised) {
    for (const name of names.split(" ")) {
      wrap(owner, name, (native, self, args) => track(job(label), apply(native, self, args)));
    }
  }
  for (const name of ["readAsText", "readAsDataURL", "readAsArrayBuffer", "readAsBinaryString"]) {
    wrap(FileReader.prototype, name, (native, self, args) => {
      const result = apply(native, self, args);
      answeredBy(self as object, "loadend", job("a file's reading"));
      return result;
    });
  }
  for (const [owner, name] of [[IDBFactory.prototype, "open"], [IDBDatabase.prototype, "transaction"]] as const) {
    wrap(owner, name, (native, self, args) => {
      const result = apply(native, self, args) as object;
      const work = job("the page's database");
      for (const type of name === "open" ? ["success", "error"] : ["complete", "abort"]) answeredBy(result, type, work);
      return result;
    });
  }
  // The page changes only after the next frame, and takes no input until the end.
  wrap(Document.prototype, "startViewTransition", (native, self, args) => {
    const transition = apply(native, self, args) as ViewTransition;
    apply(then, track(job("an animation"), transition.finished), [undefined, () => {}]);
    return transition;
  });

  wrap(MessagePort.prototype, "postMessage", (native, self, args) => {
    notePost();
    return apply(native, self, args);
  });
  // These answer with the next frame.
  const nextFrame = requestAnimationFrame;
  let frameWork: Work | undefined;
  for (const observer of [IntersectionObserver, ResizeObserver]) {
    wrap(observer.prototype, "observe", (native, self, args) => {
      if (!frameWork) {
        const work = frameWork = begin("an animation", observer, 0);
        apply(nextFrame, globalThis, [() => (frameWork = undefined, pending.delete(work))]);
      }
      return apply(native, self, args);
    });
  }
}
