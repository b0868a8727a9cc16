import process from "node:process";
import { Deadline } from "../../cdp/deadline.ts";
import type { Config } from "../policy/config.ts";
import { Failure } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { exitOnSignal } from "../serve/signals.ts";
import { Runtime } from "../session/runtime.ts";
import { dispatch } from "../catalog.ts";
import type { Reply } from "../dispatch/tool.ts";
import type { Arguments } from "./operands.ts";
import { print } from "./output.ts";
import type { Caller } from "./runs.ts";

/** Gives `work` a runtime of this process's own, and closes its browser afterwards. */
export async function privately(config: Config, work: (call: Caller) => Promise<Reply>): Promise<Reply> {
  const runtime = new Runtime();
  const client = runtime.connect(config);
  using deadline = new Deadline(Infinity);
  exitOnSignal(() => {
    deadline.end(new Failure("CANCELED", { message: "The call was cancelled", hint: "Run it again" }));
    return runtime.close();
  });
  try {
    return await work((tool, args, onProgress) =>
      dispatch(client, tool, args, { deadline, onProgress, door: "shell" })
    );
  } finally {
    // The signal's own status must be the one to exit with.
    await (deadline.reason ? new Promise(() => {}) : runtime.close());
  }
}

/** Opens `url`, and runs one tool there. */
export function oneShot(config: Config, url: string, tool: string, args: Arguments): Promise<Reply> {
  return privately(config, async (call) => {
    const { status } = await call("browser_navigate", { url, timeout_ms: args.timeout_ms, max_chars: LIMITS.minChars });
    if (Number(status) >= 400) await print(`axle: the page answered with HTTP ${status}`, process.stderr);
    // No later command could follow a cursor.
    const whole = args.detail === undefined && { max_chars: LIMITS.maxChars };
    const { image: _inFile, ...reply } = await call(tool, { ...whole, ...args });
    return reply;
  });
}
