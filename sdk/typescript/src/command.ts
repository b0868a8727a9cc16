#!/usr/bin/env node
// The `axle` command of the npm package.
import { spawn } from "node:child_process";
import { existsSync, lstatSync, readFileSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { dirname, relative } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { ALPINE, bundled, platformPackage } from "./executable.ts";

/**
 * Starting Node costs five times the rest of a command. So this file gives itself two first lines by which a shell goes
 * from npm's link straight to the executable, and which Node passes over.
 */
function stepAside(link: string, executable: string): void {
  const [own, path] = [fileURLToPath(import.meta.url), relative(realpathSync(dirname(link)), executable)];
  if (process.platform === "win32" || !lstatSync(link).isSymbolicLink() || !/^[\w./@+-]+$/.test(path)) return;
  const direct = `"\${0%/*}/${path}"`;
  // node_modules may be copied to a system that has the other C library.
  const sameSystem = `[ ${existsSync(ALPINE) ? "" : "! "}-e ${ALPINE} ]`;
  const head = `#!/bin/sh\n":" //; ${sameSystem} && [ -x ${direct} ] && exec ${direct} "$@"; exec node "$0" "$@"\n`;
  try {
    const text = readFileSync(own, "utf8").replace(/^#!.*\n(":" .*\n)?/, () => head);
    writeFileSync(`${own}.${process.pid}`, text, { mode: 0o755 });
    renameSync(`${own}.${process.pid}`, own);
  } catch {
    // The package is another user's, so each command comes this way.
  }
}

const executable = bundled();
if (!executable) {
  console.error(`axle: Cannot find the executable for this system. Install the package ${platformPackage()} too`);
  process.exit(1);
}
stepAside(process.argv[1] as string, executable);
const child = spawn(executable, process.argv.slice(2), { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal ?? "SIGKILL"]));
