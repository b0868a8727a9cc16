// Linux's view of the processes that the soak has started.
import { readdirSync, readFileSync } from "node:fs";
import process from "node:process";

export interface Running {
  pid: number;
  parent: number;
  command: string;
}

function all(): Running[] {
  return readdirSync("/proc").map(Number).filter(Boolean).flatMap((pid) => {
    try {
      const [state, parent] = readFileSync(`/proc/${pid}/stat`, "utf8").replace(/^.*\) /s, "").split(" ");
      return state === "Z"
        ? []
        : { pid, parent: Number(parent), command: readFileSync(`/proc/${pid}/cmdline`, "utf8") };
    } catch {
      return [];
    }
  });
}

/** Only these may be killed. */
export function descendants(): Running[] {
  const children = Map.groupBy(all(), ({ parent }) => parent);
  const below = (pid: number): Running[] => children.get(pid)?.flatMap((child) => [child, ...below(child.pid)]) ?? [];
  return below(process.pid);
}

/** Also those whose parent has died, which are known by the folder in their command line. */
export const mentioning = (folder: string): Running[] => all().filter(({ command }) => command.includes(folder));

export const descriptors = (pid: number): number => readdirSync(`/proc/${pid}/fd`).length;
