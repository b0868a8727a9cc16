#!/usr/bin/env node
// The `axle` command of the npm package.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import process from "node:process";
import { bundled } from "./executable.ts";

const executable = bundled();
if (!executable) {
  console.error(`axle: no executable for ${process.platform} ${process.arch} is installed. Install its package too`);
  process.exit(1);
}
const child = spawn(executable, process.argv.slice(2), { stdio: "inherit" });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal ?? "SIGKILL"]));
