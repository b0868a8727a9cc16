import { rename as renameOnce } from "node:fs/promises";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";

const HELD = ["EPERM", "EACCES", "EBUSY"];
const [PATIENCE_MS, PAUSE_MS] = [10_000, 25];

/** Windows refuses a rename while a reader or a virus scanner has either file open, so there it is tried again. */
export async function rename(from: string, to: string): Promise<void> {
  const end = process.platform === "win32" ? performance.now() + PATIENCE_MS : 0;
  for (;; await sleep(PAUSE_MS)) {
    try {
      return await renameOnce(from, to);
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? "") || performance.now() >= end) throw error;
    }
  }
}
