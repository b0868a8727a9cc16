// The one script that runs in the page's own world, as no other can see its timers. It wraps the functions that start
// asynchronous work and notes when each piece of work's first cause was. It defines no global, and it uses few
// built-ins after start-up, as pages replace them.

type Callable = (this: unknown, ...args: unknown[]) => unknown;

interface Work {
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
}

export function causes(channel: string): void {
  /** A longer timer is a toast's dismissal or a time-out, not a debounce. */
  const LONGEST_TIMER_MS = 999;
  const QUICK_MS = 50;
  const LONGEST_LOOP_MS = 1000;
  const LONGEST_LOADING_LOOP_MS = 150;
  /** A slower interval is a clock or a poll, not an animation. */
  const FRAME_MS = 25;
  const REPLY_MS = 400;
  /** Chrome may not count a page as idle until it next draws it. */
  const IDLE_MS = 100;
  /** For what the browser itself does in the background, such as reading a file. */
  const LONGEST_JOB_MS = 1500;
  const REMEMBERED = 12;

  const { apply, getOwnPropertyDescriptor } = Reflect;
  const { now } = Date;
  const { Proxy, CustomEvent, performance, MessagePort, WebSocket, EventSource, Worker, URL, IDBRequest } = globalThis;
  const { addEventListener, dispatchEvent } = EventTarget.prototype;
  const [then, sourceOf, post] = [
    Promise.prototype.then,
    Function.prototype.toString,
    MessagePort.prototype.postMessage,
  ];
  const currentEvent = getOwnPropertyDescriptor(globalThis, "event")?.get;
  const pending = new Set<Work>();
  const timers = new Map<unknown, Work>();
  const frames = new Map<unknown, Work>();
  const idles = new Map<unknown, Work>();
  /** The work that events from a request or a socket belong to, and that reading a response continues. */
  const owners = new WeakMap<object, Work>();
  const opened = new WeakMap<object, string>();
  const BACKGROUND: Work = {
    since: 0,
    label: "",
    key: 0,
    delay: 0,
    until: 0,
    loopSince: 0,
    cause: undefined,
    depth: 0,
  };
  let running: Work | undefined;
  let awaited = false;
  let lastPosted: Work | undefined;
  let latest = { since: 0, steps: 0 };

  let loadedAt = document.readyState === "complete" ? 0 : Infinity;
  apply(addEventListener, globalThis, ["pageshow", () => loadedAt = now(), { once: true }]);

  // Promise callbacks that follow a piece of work run before the next task, so that is when the work ends.
  const taskEnd = new MessageChannel();
  taskEnd.port1.onmessage = () => {
    running = undefined;
    if (awaited) apply(dispatchEvent, performance, [new CustomEvent(`${channel}:ended`)]);
    awaited = false;
  };

  function enter(work: Work): void {
    if (!running) apply(post, taskEnd.port2, [0]);
    running = work;
  }

  function causeOfNow(): Work | undefined {
    const event = currentEvent && apply(currentEvent, globalThis, []) as Event | undefined;
    const source = event?.target;
    if (!source || !event.isTrusted) return running;
    if (source instanceof MessagePort) return lastPosted;
    const streams = source instanceof WebSocket || source instanceof EventSource || source instanceof Worker;
    const owner = owners.get(source) ?? (source instanceof IDBRequest ? owners.get(source.transaction!) : undefined);
    return owner ?? (streams ? BACKGROUND : event instanceof UIEvent ? undefined : running);
  }

  function isPoll({ key, delay, cause }: Work): boolean {
    const sourceIs = (other: unknown): boolean =>
      typeof other === "function" && typeof key === "function" &&
      apply(sourceOf, other, []) === apply(sourceOf, key, []);
    let alike = 0;
    let paused = delay > 0;
    for (let earlier = cause; earlier; earlier = earlier.cause) {
      paused ||= earlier.delay > 0;
      if (earlier.delay !== delay || (earlier.key !== key && !sourceIs(earlier.key))) continue;
      // The same request twice in a row may be a retry or a second step. With a pause between, it is a poll.
      if ((paused && earlier.key === key) || ++alike === 2) return true;
    }
    return false;
  }

  function step(since: number): void {
    if (since >= latest.since) latest = { since, steps: latest.steps + 1 };
  }

  /** `delay` is -1 for work that ends when the network says so. */
  function begin(label: string, key: unknown, delay: number, limit = Infinity, cause = causeOfNow()): Work {
    if (cause?.since === 0) return BACKGROUND;
    const time = now();
    const quick = delay >= 0 && delay <= QUICK_MS;
    const loopSince = quick ? cause?.loopSince || time : 0;
    const depth = ((cause?.depth ?? 0) + 1) % REMEMBERED;
    // A loop that starts with the page is a clock or a carousel more often than something to wait for.
    const longestLoop = (cause?.since ?? time) <= loadedAt ? LONGEST_LOADING_LOOP_MS : LONGEST_LOOP_MS;
    const until = quick && limit > LONGEST_LOOP_MS ? loopSince + longestLoop : time + limit;
    const work = {
      since: cause?.since ?? time,
      label,
      key,
      delay,
      until,
      loopSince,
      cause: depth ? cause : undefined,
      depth,
    };
    if (delay > LONGEST_TIMER_MS || until <= time || (!quick && isPoll(work))) return BACKGROUND;
    if (pending.size > 1000) pending.forEach((old) => old.until < time && pending.delete(old));
    pending.add(work);
    step(work.since);
    return work;
  }

  /** A proxy keeps the function's name, length and native text. */
  function wrap(
    owner: object | undefined,
    name: string,
    call: (native: Callable, self: unknown, args: unknown[]) => unknown,
  ): void {
    const holder = owner as Record<string, Callable> | undefined;
    if (typeof holder?.[name] === "function") holder[name] = new Proxy(holder[name], { apply: call });
  }

  function schedule(name: string, ids: Map<unknown, Work>, start: (callback: unknown, delay: number) => Work): void {
    wrap(globalThis, name, (native, self, args) => {
      const callback = args[0];
      if (typeof callback !== "function") return apply(native, self, args);
      const work = start(callback, typeof args[1] === "number" || typeof args[1] === "string" ? +args[1] || 0 : 0);
      const repeats = name === "setInterval";
      args[0] = function (this: unknown, ...given: unknown[]): unknown {
        const over = repeats && work.until < now();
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

  function track(work: Work, promise: unknown): unknown {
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

  function describe(method: unknown, address: unknown): string {
    const url = typeof address === "string" ? address : (address as Request)?.url ?? (address as URL)?.href ?? "";
    // A poll often varies its query to get past caches.
    return `${typeof method === "string" ? method : "GET"} ${url}`.slice(0, 300).replace(/[?&][^=&]*=?[\d.]{10,}/g, "");
  }

  const request = (label: string, body?: unknown): Work =>
    begin(label, typeof body === "string" ? label + body.slice(0, 300) : label, -1);

  schedule("setTimeout", timers, (callback, delay) => begin(`a ${delay} ms timer`, callback, delay > 0 ? delay : 0));
  schedule(
    "setInterval",
    timers,
    (callback, delay) => delay <= FRAME_MS ? begin("an animation", callback, 0) : BACKGROUND,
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

  const job = (label: string): Work => begin(label, {}, -1, LONGEST_JOB_MS);
  const { Scheduler } = globalThis as { Scheduler?: { prototype: object } };
  for (const name of ["postTask", "yield"]) {
    wrap(Scheduler?.prototype, name, (native, self, args) => {
      const delay = Number((args[1] as { delay?: number } | undefined)?.delay) || 0;
      return track(begin("a scheduled task", args[0], delay, delay + LONGEST_JOB_MS), apply(native, self, args));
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

  function answeredBy(source: object, type: string, work: Work): void {
    owners.set(source, work);
    apply(addEventListener, source, [type, () => {
      pending.delete(work);
      if (type === "message" && owners.get(source) === work) owners.delete(source);
    }, { once: true }]);
  }

  // React and others continue their work through a message to themselves.
  wrap(MessagePort.prototype, "postMessage", (native, self, args) => {
    lastPosted = causeOfNow();
    step(lastPosted?.since ?? now());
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
  // A link that downloads gives no other sign until the file starts to arrive.
  let downloadedAt = 0;
  const { navigation } = globalThis as { navigation?: EventTarget };
  navigation?.addEventListener("navigate", (event) => {
    if (typeof (event as { downloadRequest?: unknown }).downloadRequest === "string") downloadedAt = now();
  });

  // Events on `performance` reach every world, and `document.open` does not remove its listeners.
  apply(addEventListener, performance, [channel, ({ detail: since }: CustomEvent<number>) => {
    const time = now();
    awaited = true;
    let detail = `${latest.since >= since ? latest.steps : 0}\n${downloadedAt >= since}`;
    pending.forEach((work) => work.since >= since && work.until > time && (detail += `\n${work.label}`));
    apply(dispatchEvent, performance, [new CustomEvent(`${channel}:answer`, { detail })]);
  }]);
}
