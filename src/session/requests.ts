import { createHash } from "node:crypto";
import type { Reply } from "../base/cursors.ts";
import { Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { sizeOf } from "../base/size.ts";

export interface Remembered {
  tool: string;
  status: "running" | "succeeded" | "failed";
  /** Once it has succeeded, and until newer ones push it out. */
  reply?: Reply;
  failure?: Failure;
}

interface Entry extends Remembered {
  fingerprint: string;
  /** Undefined once its reply has been dropped. */
  result?: Promise<Reply>;
  chars: number;
}

function dropped(id: string, tool: string): Failure {
  return new Failure("LIMIT_EXCEEDED", {
    message: `Cannot repeat the reply to request_id ${
      JSON.stringify(id)
    }: ${tool} succeeded, but its reply is no longer kept`,
    hint: "It was not done again. Look at the page, or use a new id",
    outcome: "done",
  });
}

/** Arguments that change how long or how much, but not what is done. */
const INCIDENTAL = new Set(["timeout_ms", "session_id"]);

function fingerprintOf(tool: string, args: Record<string, unknown>): string {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1))
      : value;
  const essential = Object.fromEntries(Object.entries(args).filter(([key]) => !INCIDENTAL.has(key)));
  return createHash("sha256").update(tool + JSON.stringify(essential, sorted)).digest("base64");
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
    if (earlier && earlier.failure?.outcome !== "not_done") return earlier.result ?? Promise.reject(dropped(id, tool));
    const failure = earlier?.failure && standing?.(earlier.failure);
    if (failure) return Promise.reject(failure);

    const result = work();
    const entry: Entry = { tool, fingerprint, status: "running", result, chars: 0 };
    result.then(
      (reply) => this.#end(entry, { status: "succeeded", reply }),
      (failure: Failure) => this.#end(entry, { status: "failed", failure }),
    );
    this.#entries.delete(id);
    this.#entries.set(id, entry);
    for (const [oldest, { status }] of this.#entries) {
      if (this.#entries.size <= LIMITS.rememberedRequests) break;
      if (status !== "running") this.#entries.delete(oldest);
    }
    return result;
  }

  /** Older replies give way to this one. That their calls were made is still known. */
  #end(entry: Entry, ending: Partial<Remembered>): void {
    Object.assign(entry, ending, { chars: sizeOf(ending.reply) });
    let { chars } = entry;
    for (const older of [...this.#entries.values()].reverse()) {
      if (older === entry || !older.reply || (chars += older.chars) <= LIMITS.rememberedChars) continue;
      older.reply = older.result = undefined;
    }
  }
}
