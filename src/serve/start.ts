import { spawn } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Failure } from "../base/errors.ts";
import { Lock } from "../session/lock.ts";
import { hostFolder, makePrivate } from "./address.ts";
import { isCallersOwn } from "./greeting.ts";
import { hostFailure, type Link } from "./link.ts";

const START_MS = 30_000;
const POLL_MS = 5;

/** What comes between this process's executable and axle's arguments. */
function ownArguments(): string[] {
  // A compiled program's script lies in a file system inside the executable.
  if (/\$bunfs|~BUN/.test(process.argv[1] ?? "")) return [];
  if (!process.versions.deno && !process.versions.bun) return [fileURLToPath(new URL("main.js", import.meta.url))];
  const main = fileURLToPath(new URL("../main.ts", import.meta.url));
  return process.versions.deno ? ["run", "-A", "--node-modules-dir=manual", main] : ["run", main];
}

/** Starts a host that holds on to nothing of the caller's: no terminal, pipe, folder or setting. */
function spawnHost(home: string, idleMs: number | undefined, log: string, onEnd: () => void): void {
  const args = ["serve", `--home=${home}`, ...idleMs === undefined ? [] : [`--host-idle-ms=${idleMs}`]];
  // Emptied, as Deno puts back the variables that are left out.
  const env = Object.entries(process.env).map(([name, value]) => [name, isCallersOwn(name) ? "" : value]);
  const output = openSync(log, "w", 0o600);
  spawn(process.execPath, [...ownArguments(), ...args], {
    cwd: parse(home).root,
    env: Object.fromEntries(env),
    stdio: ["ignore", "ignore", output],
    detached: true,
    windowsHide: true,
  }).on("error", onEnd).on("exit", onEnd).unref();
  closeSync(output);
}

/** Resolves to what `open` gives once a host listens. Of callers that come at once, only one starts it. */
export async function startHost(
  home: string,
  idleMs: number | undefined,
  open: () => Promise<Link | undefined>,
): Promise<Link> {
  const folder = hostFolder(home);
  const log = join(folder, "log");
  let turn: Lock | undefined;
  let ended = false;
  try {
    makePrivate(folder);
    let spawned = false;
    for (const end = Date.now() + START_MS; Date.now() < end; await sleep(turn ? POLL_MS : 4 * POLL_MS)) {
      turn ??= await Lock.take(join(folder, "starting"), 0);
      // Read first: a host that lost to another ends only once that one listens.
      const failed = ended;
      const link = await open();
      if (link) return link;
      if (failed) throw new Error(readFileSync(log, "utf8").trim().slice(0, 300) || "it ended at once");
      if (!turn || spawned) continue;
      spawned = true;
      spawnHost(home, idleMs, log, () => ended = true);
    }
    throw new Error(`it did not listen within ${START_MS} ms`);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw hostFailure(`Cannot start the host: ${(error as Error).message}`, "Check --home, or try `axle serve`");
  } finally {
    turn?.[Symbol.dispose]();
  }
}
