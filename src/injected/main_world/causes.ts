import {
  answeredBy,
  BACKGROUND,
  begin,
  causeOfNow,
  enter,
  job,
  notePost,
  now,
  owners,
  pending,
  QUICK_MS,
  track,
  type Work,
} from "./work.ts";
import { apply, then, wrap } from "./wrap.ts";

// Wraps the functions that start asynchronous work.

/** A slower interval is a clock or a poll, not an animation. */
const FRAME_MS = 25;
const REPLY_MS = 400;
/** Chrome may not count a page as idle until it next draws it. */
const IDLE_MS = 100;

const { URL } = globalThis;
const timers = new Map<unknown, Work>();
const frames = new Map<unknown, Work>();
const idles = new Map<unknown, Work>();
const opened = new WeakMap<object, string>();

function interval(callback: unknown, delay: number): Work {
  const work = begin(`a timer that repeats every ${delay} ms`, callback, delay, delay + QUICK_MS * 30);
  if (work !== BACKGROUND) work.repeats = true;
  return work;
}

function schedule(name: string, ids: Map<unknown, Work>, start: (callback: unknown, delay: number) => Work): void {
  wrap(globalThis, name, (native, self, args) => {
    const callback = args[0];
    if (typeof callback !== "function") return apply(native, self, args);
    const work = start(callback, typeof args[1] === "number" || typeof args[1] === "string" ? +args[1] || 0 : 0);
    const repeats = name === "setInterval";
    args[0] = function (this: unknown, ...given: unknown[]): unknown {
      const over = repeats && (work.repeats || work.until < now());
      if (!repeats || over) cancel(ids, id);
      enter(over ? BACKGROUND : work);
      return apply(callback, this, given);
    };
    const id = apply(native, self, args);
    if (work !== BACKGROUND) ids.set(id, work);
    return id;
  });
}

function cancel(ids: Map<unknown, Work>, id: unknown): void {
  pending.delete(ids.get(id) as Work);
  ids.delete(id);
}

function describe(method: unknown, address: unknown): string {
  const url = typeof address === "string" ? address : (address as Request)?.url ?? (address as URL)?.href ?? "";
  // A poll often varies its query to get past caches.
  return `${typeof method === "string" ? method : "GET"} ${url}`.slice(0, 300).replace(/[?&][^=&]*=?[\d.]{10,}/g, "");
}

const request = (label: string, body?: unknown): Work =>
  begin(label, typeof body === "string" ? label + body.slice(0, 300) : label, -1);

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

export function watchRequests(): void {
  wrap(globalThis, "fetch", (native, self, args) => {
    const init = args[1] as RequestInit | undefined;
    const promise = apply(native, self, args);
    return init?.keepalive
      ? promise
      : track(request(describe(init?.method ?? (args[0] as Request)?.method, args[0]), init?.body), promise);
  });
  for (const name of ["json", "text", "blob", "arrayBuffer", "bytes", "formData"]) {
    wrap(Response.prototype, name, (native, self, args) => {
      const cause = owners.get(self as object);
      return track(
        begin(cause?.label ?? "a response", {}, -1, Infinity, cause ?? causeOfNow()),
        apply(native, self, args),
      );
    });
  }
  // A stream may never end, so it is followed only while it keeps coming.
  wrap(
    ReadableStreamDefaultReader.prototype,
    "read",
    (native, self, args) => track(begin("a stream", 0, 0, QUICK_MS), apply(native, self, args)),
  );
  wrap(XMLHttpRequest.prototype, "open", (native, self, args) => {
    const result = apply(native, self, args);
    opened.set(self as object, describe(args[0], args[1] instanceof URL ? args[1].href : args[1]));
    return result;
  });
  wrap(XMLHttpRequest.prototype, "send", (native, self, args) => {
    const result = apply(native, self, args);
    if ((self as XMLHttpRequest).readyState !== 4) {
      answeredBy(self as object, "loadend", request(opened.get(self as object) ?? "", args[0]));
    }
    return result;
  });
  wrap(WebSocket.prototype, "send", (native, self, args) => {
    const result = apply(native, self, args);
    answeredBy(self as object, "message", begin("a WebSocket reply", self, -1, REPLY_MS));
    return result;
  });
  wrap(Worker.prototype, "postMessage", (native, self, args) => {
    const result = apply(native, self, args);
    // One that left its last message unanswered may never answer.
    if ((owners.get(self as object)?.until ?? Infinity) < now()) return result;
    answeredBy(self as object, "message", begin("a worker's reply", self, -1, REPLY_MS));
    return result;
  });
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
