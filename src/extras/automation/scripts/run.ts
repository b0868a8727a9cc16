import { LIMITS } from "../../../base/limits.ts";
import type { Failure } from "../../../base/errors.ts";
import { toFailure } from "../../../dispatch/failures.ts";
import { recorders, type TabCall } from "../../../dispatch/tool.ts";
import { Log } from "./log.ts";
import { answer, type Ending, type ScriptReply } from "./reply.ts";
import { Sandbox } from "./sandbox.ts";
import { Steps } from "./steps.ts";
import type { Fault, Given } from "./turns.ts";

const BUSY: Fault = {
  code: "TIMEOUT",
  message: `It has computed for ${LIMITS.scriptBusyMs / 1000} s without a step`,
  hint: "Look for a loop that never ends",
};

const faultOf = (failure: Failure, line?: number): Fault => ({ ...failure.data, message: failure.message, line });

/** Why the call has ended while the script still ran. `fault` is what the script was at. */
function cutShort({ deadline: { reason } }: TabCall, { line, outcome }: Partial<Fault>): Fault {
  const failure = toFailure(reason);
  if (failure.code !== "TIMEOUT") return { ...faultOf(failure, line), outcome };
  return { code: "TIMEOUT", message: "Its time has run out", hint: "Raise timeout_ms, or do less", line, outcome };
}

async function play(sandbox: Sandbox, steps: Steps, log: Log): Promise<Ending> {
  const { call, call: { deadline, session } } = steps;
  let last: Pick<Given, "reply" | "fault"> = {};
  for (;;) {
    const given = { ...last, addresses: steps.addresses, isRecorded: recorders.has(session) };
    const { wish, log: lines } = await sandbox.turn(given, deadline) ?? { wish: { busy: {} }, log: [] };
    for (const line of lines) log.add(line);
    if ("busy" in wish) {
      return { fault: { ...deadline.reason ? cutShort(call, {}) : BUSY, ...wish.busy, isNear: true } };
    }
    if (!("step" in wish || "sleepMs" in wish)) return wish;
    const { line } = "step" in wish ? wish.step : wish;
    try {
      deadline.check();
      if ("sleepMs" in wish) await deadline.sleep(Math.min(wish.sleepMs, LIMITS.maxTimeoutMs));
      last = "step" in wish ? { reply: await steps.take(wish.step) } : {};
    } catch (error) {
      const fault = faultOf(toFailure(error), line);
      if (deadline.reason) return { fault: cutShort(call, fault) };
      // What follows a held step was meant to come after it, so no `catch` gets past one.
      if (fault.code === "CONFIRMATION_REQUIRED") return { fault };
      last = { fault };
    }
  }
}

export async function runScript(script: string, call: TabCall): Promise<ScriptReply> {
  using sandbox = new Sandbox(script, call.maxChars);
  using steps = new Steps(call);
  const log = new Log(call.maxChars);
  const ending = await play(sandbox, steps, log).catch((error) => ({ fault: faultOf(toFailure(error)) }));
  return await answer(ending, steps, log);
}
