import { join, parse } from "node:path";
import process from "node:process";
import { sweepScratch } from "../../cdp/scratch.ts";
import { Failure } from "../base/errors.ts";
import type { Config } from "../policy/config.ts";
import { Lock } from "../session/lock.ts";
import { Runtime } from "../session/runtime.ts";
import { hostFolder, makePrivate } from "./address.ts";
import { isCallersOwn, ownDisplay } from "./greeting.ts";
import type { HttpSettings } from "../extras/http/settings.ts";
import { hostFailure, Link } from "./link.ts";
import { Listener } from "./listener.ts";
import { exitOnSignal } from "./signals.ts";

const IDLE_MS = 60_000;
/** However short the idle time, whoever started the host must get the chance to connect. */
const FIRST_IDLE_MS = 2000;
/** How long a host that is ending may take to close its browsers. */
const HANDOVER_MS = 15_000;

async function becomeHost(folder: string): Promise<Lock> {
  makePrivate(folder);
  for (const end = Date.now() + HANDOVER_MS;;) {
    const lock = await Lock.take(join(folder, "lock"), 100);
    if (lock) return lock;
    const other = await Link.open(folder, { want: "status" });
    if (!other && Date.now() < end) continue;
    const pid = other?.welcome.pid ?? Lock.holder(join(folder, "lock"));
    throw hostFailure(`Cannot start a second host: process ${pid} serves ${folder}`, "`axle host stop` ends it");
  }
}

/** Browsers inherit the environment, which must hold no client's settings and no keys. */
function forgetStarter(home: string): void {
  for (const variable of Object.keys(process.env).filter(isCallersOwn)) delete process.env[variable];
  process.chdir(parse(home).root);
  // One call's stray fault must not take every client with it.
  process.on("unhandledRejection", (error) => console.error("axle:", error));
}

/** Runs the host of `home` until it is stopped, or has had no connection and no session for `idleMs` (0: never). */
export async function serveHost(home: string, idleMs: number = IDLE_MS): Promise<void> {
  forgetStarter(home);
  const folder = hostFolder(home);
  const runtime = new Runtime();
  const explain = (error: Error): never => {
    throw error instanceof Failure ? error : hostFailure(`Cannot listen in ${folder}: ${error.message}`, "See --home");
  };
  using lock = await becomeHost(folder).catch(explain);
  const listener = await Listener.open(runtime, folder).catch(explain);
  console.error(`axle: process ${process.pid} listens on ${listener.address.path}`);

  const { promise: stopped, resolve: stop } = Promise.withResolvers<void>();
  const closed = stopped.then(() => {
    listener.close();
    return runtime.close();
  }).finally(() => lock[Symbol.dispose]());
  let timer: ReturnType<typeof setTimeout> | undefined;
  const watch = (ms: number): void => {
    clearTimeout(timer);
    if (idleMs > 0 && listener.connections === 0 && runtime.idle) timer = setTimeout(stop, ms);
  };
  listener.changed.on(() => watch(idleMs));
  runtime.changed.on(() => watch(idleMs));
  listener.stopAsked.on(() => stop());
  watch(Math.max(idleMs, FIRST_IDLE_MS));

  exitOnSignal(() => (stop(), closed));
  const sweep = setTimeout(sweepScratch, 200);
  await closed;
  clearTimeout(sweep);
}

/** Serves HTTP until it is told to stop. It is the host of its home as well, unless another process already is. */
export async function serveHttp(
  given: Config,
  settings: HttpSettings,
  listening: (url: string) => unknown,
): Promise<void> {
  const config = { ...given, display: ownDisplay() };
  forgetStarter(config.home);
  const { DRAIN_MS, HttpServer } = await import("../extras/http/server.ts");
  const [runtime, folder] = [new Runtime(), hostFolder(config.home)];
  const { promise: stopped, resolve: stop } = Promise.withResolvers<void>();
  // An orderly stop is a success, so this never lets the signal's own status be the one to exit with.
  exitOnSignal(() => (stop(), new Promise(() => {})), 2 * DRAIN_MS);
  makePrivate(folder);
  using lock = await Lock.take(join(folder, "lock"), 100);
  const server = await HttpServer.open(runtime, config, settings);
  const listener = lock && await Listener.open(runtime, folder);
  listener?.stopAsked.on(() => stop());
  sweepScratch();
  await listening(server.url);
  await stopped;
  listener?.close();
  await server.close();
  await runtime.close();
}
