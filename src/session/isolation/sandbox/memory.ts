import { readdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { ignore } from "../../../../cdp/errors.ts";

const INTERVAL_MS = 100;

function read(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

function megabytes(text: string, fields: RegExp): number {
  return text.matchAll(fields).reduce((sum, [, kilobytes]) => sum + Number(kilobytes), 0) / 1024;
}

const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0);
const resident = (pid: number): number => megabytes(read(pid, "status"), /^Vm(?:RSS|Swap):\s*(\d+)/gm);

/** Counts a page that several processes share only once. A process that will not tell is charged in full. */
async function proportional(pid: number): Promise<number> {
  const text = await readFile(`/proc/${pid}/smaps_rollup`, "utf8").catch(ignore);
  return text ? megabytes(text, /^(?:Swap)?Pss:\s*(\d+)/gm) : resident(pid);
}

/** A process and its descendants. None can leave: in a pid namespace, orphans go to its first process. */
class Tree {
  #known = new Map<number, boolean>();

  constructor(readonly root: number) {}

  members(): number[] {
    const now = new Map([[this.root, true]]);
    const belongs = (pid: number): boolean => {
      if (!(pid > 1)) return false;
      const parent = (): number => Number(read(pid, "stat").replace(/^.*\) /s, "").split(" ")[1]);
      const answer = now.get(pid) ?? this.#known.get(pid) ?? belongs(parent());
      now.set(pid, answer);
      return answer;
    };
    const members = readdirSync("/proc").map(Number).filter(belongs);
    this.#known = now;
    return members;
  }
}

/** Calls `passed` once, when the processes under `pid` together use more than `limitMb`. */
export function watchMemory(pid: number, limitMb: number, passed: (usedMb: number) => void): Disposable {
  const tree = new Tree(pid);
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
