import { dirname, resolve } from "node:path";
import process from "node:process";
import { Deadline } from "../../cdp/deadline.ts";
import { ignore } from "../../cdp/errors.ts";
import { makeScratch, removeScratch } from "../../cdp/scratch.ts";
import { Failure } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { withoutCursor } from "../base/paging.ts";
import { dispatch } from "../catalog.ts";
import type { Reply } from "../dispatch/tool.ts";
import { awaitContent } from "../page/gaps.ts";
import type { Config } from "../policy/config.ts";
import { realPath } from "../policy/paths.ts";
import { exitOnSignal } from "../serve/signals.ts";
import { type Client, Runtime } from "../session/runtime.ts";
import type { Arguments } from "../dispatch/grammar/operands.ts";
import { print } from "./output.ts";
import type { Caller } from "../extras/commands/runs.ts";

/** Gives `work` a runtime of this process's own, and closes its browser afterwards. */
export async function privately(
  config: Config,
  work: (call: Caller, client: Client) => Promise<Reply>,
): Promise<Reply> {
  const runtime = new Runtime();
  const client = runtime.connect(config);
  using deadline = new Deadline(Infinity);
  exitOnSignal(() => {
    deadline.end(new Failure("CANCELED", { message: "The call was cancelled", hint: "Run it again" }));
    return runtime.close();
  });
  try {
    const call: Caller = (tool, args, onProgress) =>
      dispatch(client, tool, args, { deadline, onProgress, door: "shell" });
    return await work(call, client);
  } finally {
    // The signal's own status must be the one to exit with.
    await (deadline.reason ? new Promise(() => {}) : runtime.close());
  }
}

/** Reads a PDF. Whoever has a shell could read it anywhere, unless they have been given roots or a policy. */
export function readFile(config: Config, args: Arguments): Promise<Reply> {
  const isFree = !config.policy && !config.rootsGiven;
  const file = isFree ? realPath(resolve(String(args.file))) : String(args.file);
  const fileRoots = isFree ? [...config.fileRoots, dirname(file)] : config.fileRoots;
  return privately({ ...config, fileRoots }, async (call) => {
    const reply = await call("browser_read", {
      ...args.detail === undefined && { max_chars: LIMITS.maxChars },
      ...args,
      file,
    });
    return { ...reply, text: withoutCursor(reply), nextCursor: undefined };
  });
}

/** Opens `url`, and runs one tool there. An error page is read too, but the command then fails. */
export async function oneShot(config: Config, url: string, tool: string, args: Arguments): Promise<Reply> {
  // A PDF that is only read is not left among the user's files.
  const scratch = tool === "browser_read" ? makeScratch() : undefined;
  return await privately({ ...config, downloadDir: scratch ?? config.downloadDir }, async (call, client) => {
    const { timeout_ms } = args;
    const { status, downloads, url: shown } = await call("browser_navigate", {
      url,
      timeout_ms,
      max_chars: LIMITS.minChars,
    });
    const tab = tool === "browser_read" && client.session().tabs.active;
    if (tab && !tab.dialogs.pending) {
      using patience = new Deadline(Number(timeout_ms ?? LIMITS.contentMs));
      // The read says what is missing, or why the page does not answer.
      await awaitContent(tab, patience).catch(ignore);
    }
    // No later command could follow a cursor.
    const whole = args.detail === undefined && { max_chars: LIMITS.maxChars };
    const all = tool === "browser_query" && args.search === undefined && { limit: LIMITS.matches };
    const { image: _inFile, ...reply } = await call(tool, { ...whole, ...all, ...args });
    if (downloads && shown === "about:blank" && reply.pageCount === undefined) {
      const message = "Cannot show the address: it is a download";
      throw new Failure("NAVIGATION_FAILED", { message, hint: "axle download URL saves it" });
    }
    if (Number(status) >= 400) await print(`axle: the page answered with HTTP ${status}`, process.stderr);
    if (reply.partial) await print(`axle: this may be only a part: ${reply.partial}`, process.stderr);
    return { ...reply, text: withoutCursor(reply), nextCursor: undefined, httpStatus: status };
  }).finally(() => scratch && removeScratch(scratch));
}
