import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { findProgram } from "../../../../cdp/find.ts";
import { Failure } from "../../../base/errors.ts";
import { clip, squash } from "../../../base/text.ts";

const PROBE_MS = 10_000;
const ISOLATION = [
  ...["--unshare-user", "--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try"],
  ...["--cap-drop", "ALL", "--die-with-parent"],
];

let nextCpu = 0;

function unavailable(why: string, hint: string): Failure {
  return new Failure("BROWSER_FAILED", { message: `Cannot start a sandbox: ${why}`, hint });
}

function program(name: string, from: string): string {
  const path = findProgram(name);
  if (!path) throw unavailable(`${name} is not on PATH`, `Install the package ${from}`);
  return path;
}

/** At most `count` of the processors that we may use. Sandboxes take turns, so as not to crowd the first ones. */
export function chooseCpus(count: number): number[] {
  if (process.platform !== "linux") {
    throw unavailable(`it needs Linux, and this is ${process.platform}`, "Run axle in a Linux container or machine");
  }
  const list = /^Cpus_allowed_list:\s*(\S+)/m.exec(readFileSync("/proc/self/status", "utf8"))?.[1];
  if (!list) throw unavailable("this kernel does not say which processors axle may use", "Use a standard Linux kernel");
  const all = list.split(",").flatMap((range) => {
    const [first = 0, last = first] = range.split("-").map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  const from = nextCpu % all.length;
  nextCpu += count;
  return [...all.slice(from), ...all.slice(0, from)].slice(0, count);
}

/** The start of a command that runs apart from the host. It is tried first, so a refusal is not blamed on Chrome. */
export async function isolator(network: boolean, cpus: number[]): Promise<string[]> {
  const bwrap = [program("bwrap", "bubblewrap"), ...ISOLATION, ...network ? [] : ["--unshare-net"]];
  // With --clearenv, the environment could still be read from the sandbox's first process, which is bubblewrap.
  const env = program("env", "coreutils");
  const args = ["-i", program("taskset", "util-linux"), "-c", cpus.join(), ...bwrap];
  const trial = [...args, "--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev", env];
  const refusal = await new Promise<string | undefined>((resolve) => {
    execFile(
      env,
      trial,
      { timeout: PROBE_MS },
      (error, _, stderr) => resolve(error ? stderr || (error.killed ? "no answer" : error.message) : undefined),
    );
  });
  if (refusal === undefined) return [env, ...args];
  throw unavailable(
    `bubblewrap cannot run here (${clip(squash(refusal).trim(), 300)})`,
    "Allow unprivileged user namespaces; in a container, its seccomp and AppArmor profiles must allow them too",
  );
}
