import { lstatSync, mkdtempSync, readdirSync, readlinkSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { ignore } from "./errors.ts";

const REMOVAL = { recursive: true, force: true, maxRetries: 5 };
const live = new Set<string>();

/** Containers that share a temporary folder have separate process ids, so a name says whose id it holds. */
export function pidNamespace(): string {
  try {
    return readlinkSync("/proc/self/ns/pid").replace(/\D/g, "").slice(-4);
  } catch {
    return "0";
  }
}

export function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** A private temporary folder, named after this process so that a later one can tell when it is abandoned. */
export function makeScratch(parent: string = tmpdir()): string {
  const folder = mkdtempSync(join(parent, `axle-${pidNamespace()}-${process.pid}-`));
  live.add(folder);
  return folder;
}

export async function removeScratch(folder: string): Promise<void> {
  await rm(folder, REMOVAL).catch(ignore);
  live.delete(folder);
}

/** For the exit hook, which cannot wait. */
export function removeAllScratch(): void {
  for (const folder of live) {
    try {
      rmSync(folder, REMOVAL);
    } catch {
      // The next start sweeps it.
    }
  }
}

/** Removes the folders of processes that were killed outright. */
export async function sweepScratch(): Promise<void> {
  const pattern = new RegExp(`^axle-${pidNamespace()}-(\\d+)-\\w{6,}$`);
  try {
    for (const name of readdirSync(tmpdir())) {
      const pid = pattern.exec(name)?.[1];
      if (!pid || isRunning(Number(pid))) continue;
      const folder = join(tmpdir(), name);
      const owner = lstatSync(folder, { throwIfNoEntry: false })?.uid;
      if (owner === (process.getuid?.() ?? owner)) await rm(folder, REMOVAL).catch(ignore);
    }
  } catch {
    // An unreadable temporary folder is reported when a browser needs it.
  }
}
