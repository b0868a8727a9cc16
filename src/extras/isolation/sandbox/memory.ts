import { readFile } from "node:fs/promises";
import { ignore } from "../../../../cdp/errors.ts";
import { ProcessTree, readProcess } from "../processes.ts";

const INTERVAL_MS = 100;

function megabytes(text: string, fields: RegExp): number {
  return text.matchAll(fields).reduce((sum, [, kilobytes]) => sum + Number(kilobytes), 0) / 1024;
}

const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0);
const resident = (pid: number): number => megabytes(readProcess(pid, "status"), /^Vm(?:RSS|Swap):\s*(\d+)/gm);

/** Counts a page that several processes share only once. A process that will not tell is charged in full. */
async function proportional(pid: number): Promise<number> {
  const text = await readFile(`/proc/${pid}/smaps_rollup`, "utf8").catch(ignore);
  return text ? megabytes(text, /^(?:Swap)?Pss:\s*(\d+)/gm) : resident(pid);
}

/** Calls `passed` once, when the processes under `pid` together use more than `limitMb`. */
export function watchMemory(pid: number, limitMb: number, passed: (usedMb: number) => void): Disposable {
  // None can leave it: in a pid namespace, orphans go to its first process.
  const tree = new ProcessTree(pid);
  let stopped = false;
  let timer = setTimeout(look, INTERVAL_MS);

  async function measure(): Promise<number> {
    const members = tree.members();
    // The rough figure is never the lower, and costs far less to get.
    const rough = total(members.map(resident));
    return rough > limitMb ? total(await Promise.all(members.map(proportional))) : rough;
  }

  async function look(): Promise<void> {
    const used = await measure().catch(() => 0);
    if (stopped) return;
    if (used > limitMb) passed(Math.ceil(used));
    else timer = setTimeout(look, INTERVAL_MS);
  }

  return { [Symbol.dispose]: () => (stopped = true, clearTimeout(timer)) };
}
