import type { CallOptions } from "./connection.ts";
import { type AxleError, refusal, refuseOthers } from "./errors.ts";

export interface Timed extends CallOptions {
  /** In milliseconds. 0 is as long as axle allows. */
  timeout?: number;
}

const [PATIENCE_MS, LONGEST_MS] = [5000, 600_000];
const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [20, 250];

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export function limitOf(timeout: number = PATIENCE_MS): number {
  if (typeof timeout === "number" && timeout >= 0) return Math.min(Math.ceil(timeout) || LONGEST_MS, LONGEST_MS);
  throw refusal("INVALID_PARAMETER", `Cannot wait for ${timeout} ms`, "Give timeout a number of milliseconds");
}

/** Refuses any option but these two. */
export function timed({ timeout, signal, ...others }: Timed = {}): Timed {
  refuseOthers(others);
  return { timeout, signal };
}

/** What a look gives when it is worth looking again, with the error for the last time. */
export class NotYet {
  constructor(readonly error: AxleError) {}
}

/** Each look is a call of its own, so that an action can come between two. */
export async function retry<T>(timeout: number | undefined, look: () => Promise<T | NotYet>): Promise<T> {
  const end = Date.now() + limitOf(timeout);
  for (let pause = FIRST_PAUSE_MS;; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const found = await look();
    if (!(found instanceof NotYet)) return found;
    if (Date.now() >= end) throw found.error;
    await sleep(Math.min(pause, end - Date.now()));
  }
}
