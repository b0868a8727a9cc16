// What a script finds around it inside QuickJS, and its side of the turns.
import { AxleError, type ErrorData } from "../../../../../sdk/typescript/src/errors.ts";
import { expect } from "../../../../../sdk/typescript/src/expect.ts";
import { Tools } from "../../../../../sdk/typescript/src/generated.ts";
import { Page } from "../../../../../sdk/typescript/src/page.ts";
import { type Dialog, type Listener, Tab } from "../../../../../sdk/typescript/src/tab.ts";
import type { Fault, Given, Wish } from "../turns.ts";
import { explainMistakes, lastLine, lineOf } from "./mistakes.ts";
import { plain, printed } from "./values.ts";

interface Waiting {
  /** As JSON, so that the script cannot change it while it waits. */
  wish: string;
  resolve(reply: never): void;
  reject(error: Error): void;
}

/** Once a script has returned, a timer that is further off than this is most likely the loser of a race. */
const LAST_TIMER_MS = 5000;

/** Steps are taken one at a time, in the order in which they were asked for. */
const steps: Waiting[] = [];
const timers = new Map<number, { at: number; run(): void }>();
/** Failures that nothing has awaited or caught. */
const unheard = new Map<unknown, unknown>();
let lastTimer = 0;
let given: Given;
let print: (line: string) => void;
let ending: { value?: string } | { fault: Fault } | undefined;

class Steps extends Tools {
  call<T>(tool: string, args: object = {}): Promise<T> {
    return new Promise((resolve, reject) =>
      steps.push({ wish: JSON.stringify({ step: { tool, args, line: lastLine() } }), resolve, reject })
    );
  }
}

function faultOf(error: unknown): Fault {
  const line = lineOf(error);
  if (error instanceof AxleError) return { ...error, message: error.message, line };
  return { message: error instanceof Error ? String(error) : `It threw ${printed(error)}`, line };
}

/** What the SDK does in another way beside axle than across a pipe. */
function adapt(): void {
  Object.assign(Page.prototype, {
    url(this: Page): string {
      return given.addresses[this.scope.tab ?? ""] ?? "";
    },
  });
  // The SDK's url() is a promise. Awaiting a string never asks for this.
  Object.defineProperty(String.prototype, "then", {
    value(this: string, next: (text: string) => unknown): Promise<unknown> {
      return Promise.resolve(String(this)).then(next);
    },
  });
  // The engine knows no locales, and would ignore one.
  for (const prototype of [Number.prototype, Date.prototype]) {
    for (const name of Object.getOwnPropertyNames(prototype).filter((it) => it.startsWith("toLocale"))) {
      Reflect.set(prototype, name, () => {
        throw new TypeError(`A script has no locales for ${name}. Use it inside page.evaluate`);
      });
    }
  }
  Object.assign(Tab.prototype, {
    async picture(this: Tab, args: object): Promise<string> {
      return (await this.call<{ path: string }>("browser_screenshot", args)).path;
    },
    // An alert has only one answer, and the reply names it.
    answerers(this: Tab, type: string): Listener[] {
      const own = [...this.listeners.dialog];
      return own.length === 0 && type === "alert" ? [(alert: Dialog) => alert.accept()] : own;
    },
    // A recording keeps what its own tool can check.
    async held(this: Tab, expected: object): Promise<void> {
      if (given.isRecorded) await this.call("browser_expect", { ...expected, timeout: null }).catch(() => {});
    },
  });
}

const runner = {
  begin(body: () => Promise<unknown>): void {
    body().then((value) => ending = { value: JSON.stringify(plain(value)) })
      .catch((error) => ending = { fault: faultOf(error) });
  },

  give(json: string): void {
    given = JSON.parse(json);
    const { reply, fault } = given;
    if (fault) steps.shift()?.reject(new AxleError(fault.message, fault as ErrorData));
    else if (reply) steps.shift()?.resolve(reply as never);
    for (
      const [id, { run }] of [...timers].filter(([, { at }]) => at <= Date.now()).sort((a, b) => a[1].at - b[1].at)
    ) {
      // As a job, it comes after what the reply has set going.
      Promise.resolve().then(() => timers.delete(id) && run());
    }
  },

  rejected(promise: unknown, reason: unknown, isHandled: boolean): void {
    if (isHandled) unheard.delete(promise);
    else unheard.set(promise, reason);
  },

  /** What the script has left running is seen through, though it has returned. */
  wish(): string {
    const say = (wish: Wish): string => JSON.stringify(wish);
    if (ending && "fault" in ending) return say(ending);
    for (const reason of unheard.values()) {
      const fault = faultOf(reason);
      return say({ fault: { ...fault, message: `${fault.message} (not awaited)` } });
    }
    if (steps[0]) return steps[0].wish;
    const next = timers.values().reduce((soonest, { at }) => Math.min(soonest, at), Infinity);
    const isLeftOver = ending !== undefined && next < Infinity && next - Date.now() > LAST_TIMER_MS;
    if (isLeftOver) print("(a timer that it left running was dropped)");
    else if (next < Infinity) return say({ sleepMs: next - Date.now(), line: lastLine() });
    return say(ending ?? { fault: { message: "It awaits a promise that nothing can settle" } });
  },
};

function install(toLog: typeof print): typeof runner {
  print = toLog;
  adapt();
  explainMistakes();
  const page = new Page(new Steps());
  const log = (...parts: unknown[]): void => print(parts.map(printed).join(" "));
  Object.assign(globalThis, {
    install: undefined,
    // A script that is a whole function may take it as `{ page }`.
    page: Object.defineProperty(page, "page", { value: page }),
    context: page.context(),
    expect,
    console: { log, info: log, warn: log, error: log, debug: log, table: log, dir: log },
    setTimeout(run: (...args: unknown[]) => void, ms = 0, ...args: unknown[]): number {
      timers.set(++lastTimer, { at: Date.now() + (Number(ms) || 0), run: () => run(...args) });
      return lastTimer;
    },
    clearTimeout: (id: number): void => void timers.delete(id),
  });
  return runner;
}

Object.assign(globalThis, { install });
