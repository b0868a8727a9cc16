import type { Reply } from "../base/cursors.ts";
import { type Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";

export interface Remembered {
  tool: string;
  status: "running" | "succeeded" | "failed";
  reply?: Reply;
  failure?: Failure;
}

interface Entry extends Remembered {
  fingerprint: string;
  result: Promise<Reply>;
}

/** Arguments that change how long or how much, but not what is done. */
const INCIDENTAL = new Set(["timeout_ms", "session_id"]);

function fingerprintOf(tool: string, args: Record<string, unknown>): string {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1))
      : value;
  return tool +
    JSON.stringify(Object.fromEntries(Object.entries(args).filter(([key]) => !INCIDENTAL.has(key))), sorted);
}

/** Calls that carried a `request_id`, so that repeating one acts no second time. */
export class Requests {
  readonly #entries = new Map<string, Entry>();

  get(id: string): Remembered | undefined {
    return this.#entries.get(id);
  }

  /** `work` must reject with a `Failure` only. A call that did nothing is made again, unless a failure is `standing`. */
  once(
    id: string,
    tool: string,
    args: Record<string, unknown>,
    work: () => Promise<Reply>,
    standing?: (failure: Failure) => Failure | undefined,
  ): Promise<Reply> {
    const fingerprint = fingerprintOf(tool, args);
    const earlier = this.#entries.get(id);
    if (earlier && earlier.fingerprint !== fingerprint) {
      const message = `Cannot reuse request_id ${JSON.stringify(id)}: it named a different ${earlier.tool} call`;
      throw invalid(message, "Give each action an id of its own");
    }
    if (earlier && earlier.failure?.outcome !== "not_done") return earlier.result;
    const failure = earlier?.failure && standing?.(earlier.failure);
    if (failure) return Promise.reject(failure);

    const entry: Entry = { tool, fingerprint, status: "running", result: work() };
    entry.result.then(
      (reply) => Object.assign(entry, { status: "succeeded", reply }),
      (failure: Failure) => Object.assign(entry, { status: "failed", failure }),
    );
    this.#entries.delete(id);
    this.#entries.set(id, entry);
    for (const [oldest, { status }] of this.#entries) {
      if (this.#entries.size <= LIMITS.rememberedRequests) break;
      if (status !== "running") this.#entries.delete(oldest);
    }
    return entry.result;
  }
}
