import { execFile } from "node:child_process";
import { readdirSync, readlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import process from "node:process";
import { promisify } from "node:util";
import { findProgram } from "../../../../cdp/find.ts";
import { ProcessTree } from "../processes.ts";

// Chrome cannot log in to a SOCKS proxy, so the gate asks the system whose connection it has been given.

/** PowerShell's first start on a busy machine takes many seconds. Chrome waits as long as this for a proxy. */
const ASK_MS = 30_000;

function run(name: string, args: string[]): Promise<string> {
  const program = findProgram(name);
  if (!program) return Promise.resolve("");
  const options = { timeout: ASK_MS, windowsHide: true };
  return promisify(execFile)(program, args, options).then(({ stdout }) => stdout, () => "");
}

/** One process makes all of a browser's connections, so those that have made one are asked first. */
const known = new Set<number>();

function holds(pid: number, inode: string): boolean {
  const isIt = (name: string): boolean => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${name}`) === `socket:[${inode}]`;
    } catch {
      return false;
    }
  };
  try {
    return readdirSync(`/proc/${pid}/fd`).reverse().some(isIt);
  } catch {
    return (known.delete(pid), false);
  }
}

async function onLinux(from: number, to: number): Promise<boolean> {
  const [local, remote] = [from, to].map((port) => port.toString(16).toUpperCase().padStart(4, "0"));
  const row = new RegExp(`^.*:${local} \\w+:${remote} 0[1-5] .*$`, "m").exec(await readFile("/proc/net/tcp", "latin1"));
  const inode = row?.[0].trim().split(/\s+/)[9];
  if (!inode) return false;
  const isHolder = (pid: number): boolean => pid !== process.pid && holds(pid, inode);
  const holder = known.values().find(isHolder) ?? new ProcessTree(process.pid).members().find(isHolder);
  if (holder) known.add(holder);
  return holder !== undefined;
}

async function isDescendant(holder: number, windows: boolean): Promise<boolean> {
  const table = await (windows
    ? run("powershell", [
      "-NoProfile",
      "-Command",
      "Get-CimInstance Win32_Process | % { '{0} {1}' -f $_.ProcessId, $_.ParentProcessId }",
    ])
    : run("ps", ["-Ao", "pid=,ppid="]));
  const parents = new Map([...table.matchAll(/(\d+) +(\d+)/g)].map(([, pid, parent]) => [Number(pid), Number(parent)]));
  for (let pid = parents.get(holder), depth = 0; pid && depth < 20; pid = parents.get(pid), depth++) {
    if (pid === process.pid) return known.add(holder).has(holder);
  }
  return false;
}

/** A browser opens many connections at once. They share one question, as each more would slow the answer. */
const asking = new Map<number, Promise<boolean>>();

async function elsewhere(from: number, to: number): Promise<boolean> {
  const windows = process.platform === "win32";
  const listed =
    await (windows ? run("netstat", ["-ano", "-p", "TCP"]) : run("lsof", ["-nP", `-iTCP@127.0.0.1:${from}`]));
  const pattern = windows
    ? `:${from}\\s+127.0.0.1:${to}\\s+\\S+\\s+(\\d+)`
    : `^\\S+\\s+(\\d+)\\s.*:${from}->127.0.0.1:${to}\\b`;
  const holder = Number(new RegExp(pattern, "m").exec(listed)?.[1]);
  if (!holder || known.has(holder)) return holder > 0;
  const answer = asking.get(holder) ?? isDescendant(holder, windows).finally(() => asking.delete(holder));
  asking.set(holder, answer);
  return await answer;
}

/** Whether the loopback connection between two ports comes from a process that this one has started. */
export const isOwnBrowser = (from: number, to: number): Promise<boolean> =>
  (process.platform === "linux" ? onLinux : elsewhere)(from, to);
