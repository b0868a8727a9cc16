// A script's own thread, so that nothing it computes can hold up axle. It gives QuickJS one function, for the log.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { JSException, type JSValueHandle, QuickJS } from "quickjs-wasi";
import { LIMITS } from "../../../base/limits.ts";
import { Log } from "./log.ts";
import { type Fault, FILE, lineIn, type Setup, type Turn, type Wish } from "./turns.ts";

const FUNCTION = /^\s*(async\b\s*)?(function\b|\w+\s*=>|\([^()]*\)\s*=>)/;
const FULL: Fault = {
  code: "LIMIT_EXCEEDED",
  message: `It needs more than ${LIMITS.scriptBytes / 1024 ** 2} MiB of memory`,
  hint: "Keep less at a time",
};
const TOO_LONG: Fault = {
  code: "LIMIT_EXCEEDED",
  message: `Its value, or a step's arguments, take more than ${LIMITS.scriptValueChars} characters`,
  hint: "Give less at a time",
};

const port = parentPort as MessagePort;
const { script, guest, engine, url, stop, logChars }: Setup = workerData;
let log = new Log(logChars);
let busyUntil = Infinity;
let isInterrupted = false;

function faultOf(error: unknown): Fault {
  if (!(error instanceof JSException)) return { message: String(error) };
  const line = lineIn(error.stack);
  // With no room left for an error, the engine throws null.
  return error.handle.isNull || /^out of memory/.test(error.message)
    ? { ...FULL, line }
    : { message: `${error.name}: ${error.message}`, line };
}

/** Gives the function that plays a turn. */
async function start(): Promise<(given: string) => Wish> {
  const vm: QuickJS = await QuickJS.create({
    wasm: engine,
    extensions: [{ name: "url", wasm: url }],
    memoryLimit: LIMITS.scriptBytes,
    // Standard output is the protocol's.
    wasi: () => ({ fd_write: () => 8 }),
    interruptHandler: () => isInterrupted ||= Atomics.load(stop, 0) !== 0 || performance.now() > busyUntil,
    onUnhandledRejection: (promise, reason, isHandled) =>
      call("rejected", promise, reason, isHandled ? vm.true : vm.false).dispose(),
  });
  const print = vm.newFunction("print", (line) => (log.add(String(line?.toString())), vm.undefined));
  vm.evalCode(guest, "axle").dispose();
  const runner = vm.callFunction(vm.evalCode("install"), vm.undefined, print);
  const call = (name: string, ...args: JSValueHandle[]): JSValueHandle =>
    runner.getProp(name).consume((method) => vm.callFunction(method, runner, ...args));

  // Its first line stays the first.
  const compile = (body: string): JSValueHandle => vm.evalCode(`(async function () {${body}\n})`, FILE);
  const compileAny = (): JSValueHandle => {
    try {
      // As a body, a whole function would do nothing.
      if (FUNCTION.test(script)) return compile(`return (${script.replace(/;\s*$/, "")}\n)(page)`);
    } catch { /* It only starts with one. */ }
    return compile(script);
  };

  let hasBegun = false;
  return (given) => {
    vm.newString(given).consume((text) => call("give", text)).dispose();
    if (!hasBegun) call("begin", compileAny());
    hasBegun = true;
    while (!isInterrupted && vm.executePendingJobs(1) > 0);
    const wish = call("wish").consume((text) => text.toString());
    return wish.length > LIMITS.scriptValueChars ? { fault: TOO_LONG } : JSON.parse(wish);
  };
}

const started = start().catch((error): Fault => ({
  message: `Its engine cannot start: ${error}`,
  hint: "Use browser_batch, or single calls",
}));

port.on("message", async (given: string) => {
  let wish: Wish;
  try {
    const play = await started;
    if (typeof play !== "function") return port.postMessage({ wish: { fault: play }, log: [] } satisfies Turn);
    busyUntil = performance.now() + LIMITS.scriptBusyMs;
    wish = play(given);
  } catch (error) {
    wish = { fault: faultOf(error) };
  }
  if (isInterrupted) wish = { busy: { line: "fault" in wish ? wish.fault.line : undefined } };
  port.postMessage({ wish, log: log.entries } satisfies Turn);
  log = new Log(logChars);
});
