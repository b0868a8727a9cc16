import { readdirSync, readFileSync } from "node:fs";

// What Linux says of processes.

/** Empty if the process has ended. */
export function readProcess(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** A process and its descendants. */
export class ProcessTree {
  #known = new Map<number, boolean>();

  constructor(readonly root: number) {}

  members(): number[] {
    const now = new Map([[this.root, true]]);
    const belongs = (pid: number): boolean => {
      if (!(pid > 1)) return false;
      const parent = (): number => Number(readProcess(pid, "stat").replace(/^.*\) /s, "").split(" ")[1]);
      const answer = now.get(pid) ?? this.#known.get(pid) ?? belongs(parent());
      now.set(pid, answer);
      return answer;
    };
    const members = readdirSync("/proc").map(Number).filter(belongs);
    this.#known = now;
    return members;
  }
}
