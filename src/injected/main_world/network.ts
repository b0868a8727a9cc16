import {
  answeredBy,
  BACKGROUND,
  begin,
  causeOfNow,
  enter,
  marked,
  now,
  once,
  owners,
  pending,
  QUICK_MS,
  repeat,
  track,
  type Work,
} from "./work.ts";
import { addEventListener, afterEach, apply, type Callable, emit, wrap, wrapClass } from "./wrap.ts";

// Wraps the ways in which a page talks to a server or a worker.

const REPLY_MS = 400;
const OPENING_MS = 1000;
/** How long the next of several messages is awaited. */
const FOLLOW_MS = 250;
/** An answer may begin with so many messages that show nothing. */
const PREAMBLE = 3;

const { URL, URL: { parse } } = globalThis;
const opened = new WeakMap<object, [method: unknown, address: unknown]>();
/** The sockets that may yet bring what the page shows: all that are open, but those that have only spoken unasked. */
const hopes = new Set<object>();
const closers = new WeakMap<object, () => void>();
const asked = new WeakSet<object>();

/** The sockets that are open, and the workers and channels, whose end is not known. */
let links = 0;

export const isLinked = (): boolean => links > 0;
export const isHoping = (): boolean => hopes.size > 0;

function addressOf(address: unknown): string {
  if (address instanceof URL) return address.href;
  return typeof address === "string" ? address : (address as Request | undefined)?.url ?? "";
}

/** Begins a request's work, and tells axle its cause just before Chrome tells of the request itself. */
function request(channel: string, given: unknown, address: unknown, body: unknown): Work {
  const [method, url] = [typeof given === "string" ? given.toUpperCase() : "GET", addressOf(address)];
  // A poll often varies its query to get past caches.
  const label = `${method} ${url}`.slice(0, 300).replace(/[?&][^=&]*=?[\d.]{10,}/g, "");
  // Files and forms cannot be compared here, and no poll sends them.
  const key = body && typeof body === "object" ? {} : label + (typeof body === "string" ? body.slice(0, 2000) : "");
  const work = begin(label, key, -1);
  emit(`${channel}:caused`, `${work.since} ${method} ${parse(url, document.baseURI)?.href.split("#")[0]}`);
  return work === BACKGROUND ? work : Object.assign(work, { label, isRequest: true });
}

function watchRequests(channel: string): void {
  wrap(globalThis, "fetch", (native, self, args) => {
    const init = args[1] as RequestInit | undefined;
    const work = request(channel, init?.method ?? (args[0] as Request)?.method, args[0], init?.body);
    // It is made to outlast the page, which does not wait for it.
    if (init?.keepalive) pending.delete(work);
    return track(work, apply(native, self, args));
  });
  wrap(Response.prototype, "json text blob arrayBuffer bytes formData", (native, self, args) => {
    const cause = owners.get(self as object);
    const work = begin(cause?.label ?? "a response", {}, -1, Infinity, cause ?? causeOfNow());
    return track(work, apply(native, self, args));
  });
  afterEach(XMLHttpRequest.prototype, "open", (self, args) => opened.set(self, [args[0], args[1]]));
  wrap(XMLHttpRequest.prototype, "send", (native, self, args) => {
    const [method, address] = opened.get(self as object) ?? [];
    const work = request(channel, method, address, args[0]);
    // It may throw, or be over by the time that it returns.
    pending.delete(work);
    const result = apply(native, self, args);
    if ((self as XMLHttpRequest).readyState === 4) return result;
    answeredBy(self as object, "loadend", work);
    if (work.since > 0) pending.add(work);
    return result;
  });
}

function readPart(native: Callable, self: unknown, args: unknown[]): unknown {
  const promise = apply(native, self, args);
  const cause = owners.get(self as object) ?? causeOfNow();
  // A stream that the page has made itself may never end, so it is followed only while it keeps coming.
  if (!cause?.isRequest) return track(begin("a stream", 0, 0, QUICK_MS), promise);
  owners.set(self as object, cause);
  return track(marked(begin(cause.label, {}, -1, Infinity, cause), { kind: "body", isRequest: true }), promise);
}

function watchStreams(): void {
  wrap(Object.getPrototypeOf(new ReadableStream().values()), "next", readPart);
  wrap(ReadableStreamDefaultReader.prototype, "read", readPart);
  wrap(ReadableStream.prototype, "pipeTo", readPart);
}

/** Awaits a source's next message, and then, more briefly, those that follow it. */
function awaitMessage(source: object, work: Work, heard = 0): void {
  owners.set(source, marked(work, { isMessage: true }));
  once(source, "message", () => {
    pending.delete(work);
    if (owners.get(source) !== work) return;
    if (now() > work.until || work.since === 0) return void owners.delete(source);
    const next = heard < PREAMBLE ? begin(work.label, {}, -1, FOLLOW_MS, work) : repeat(work, FOLLOW_MS);
    awaitMessage(source, next, heard + 1);
  });
}

/** What a message changes in the page is known only afterwards, when its event is no longer the current one. */
function enterOnMessage(source: object): void {
  apply(addEventListener, source, ["message", () => {
    const work = owners.get(source);
    if (work && work.until > now()) enter(work);
  }]);
}

function watchMessages(): void {
  wrapClass("WebSocket", (socket) => {
    const work = marked(begin("a WebSocket's opening", {}, -1, OPENING_MS), { kind: "stream" });
    hopes.add(socket);
    links++;
    enterOnMessage(socket);
    answeredBy(socket, "open", work);
    once(socket, "message", () => {
      if (owners.get(socket) === work) owners.delete(socket);
      if (!asked.has(socket)) hopes.delete(socket);
    });
    once(socket, "close", () => (links--, hopes.delete(socket), pending.delete(work)));
  });
  afterEach(WebSocket.prototype, "send", (socket) => {
    asked.add(socket);
    awaitMessage(socket, begin("a WebSocket reply", socket, -1, REPLY_MS));
  });
  // Its events may have any name, so all that is known is whether it is still open.
  wrapClass("EventSource", (source, [address]) => {
    const work = marked(begin(`GET ${addressOf(address)}`, {}, -1), { kind: "stream" });
    // Its messages may never end, so they are awaited only while they write.
    const messages = repeat(work);
    const close = (): void => [work, messages].forEach((it) => pending.delete(it));
    owners.set(source, messages);
    enterOnMessage(source);
    closers.set(source, close);
    once(source, "error", close);
  });
  afterEach(EventSource.prototype, "close", (source) => closers.get(source)?.());
  wrapClass("Worker", (worker) => (links++, enterOnMessage(worker)));
  for (const name of ["SharedWorker", "BroadcastChannel"]) if (name in globalThis) wrapClass(name, () => links++);
  afterEach(Worker.prototype, "postMessage", (worker) => {
    // One that left its last message unanswered may never answer.
    const last = owners.get(worker);
    if (last?.kind === "soon" && last.until < now()) return;
    awaitMessage(worker, begin("a worker's reply", worker, -1, REPLY_MS), PREAMBLE);
  });
}

export function watchNetwork(channel: string): void {
  watchRequests(channel);
  watchStreams();
  watchMessages();
}
