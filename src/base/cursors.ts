import type { Deadline } from "../../cdp/deadline.ts";
import { invalid } from "./errors.ts";
import { LIMITS } from "./limits.ts";

/** What every tool returns: data, and the same for a reader in `text`. */
export interface Reply {
  text: string;
  /** A picture, for doors that can show one. */
  image?: { data: string; mimeType: string };
  [field: string]: unknown;
}

/** Produces the next part of something that was cut. It may be asked again, and gives the same part. */
export type Continuation = (maxChars: number, deadline: Deadline) => { text: string } | Promise<{ text: string }>;

/** The size of an observation, which the cursors of all its parts share. */
export interface Held {
  chars: number;
}

/** A session's latest cursors. */
export class Cursors {
  readonly #open = new Map<string, { next: Continuation; maxChars: number; held?: Held }>();
  #last = 0;

  /** `maxChars` is the budget of the next part, unless the caller gives another. */
  add(next: Continuation, maxChars: number, held?: Held): string {
    const cursor = `c${++this.#last}`;
    this.#open.set(cursor, { next, maxChars, held });
    this.#open.delete(`c${this.#last - LIMITS.cursors}`);
    const kept = new Set([held]);
    let chars = held?.chars ?? 0;
    for (const [older, { held: its }] of [...this.#open].reverse()) {
      if (!its || kept.has(its)) continue;
      if ((chars += its.chars) <= LIMITS.cursorChars) kept.add(its);
      else this.#open.delete(older);
    }
    return cursor;
  }

  async follow(cursor: string, maxChars: number | undefined, deadline: Deadline): Promise<Reply> {
    const found = this.#open.get(cursor);
    if (found) return await found.next(maxChars ?? found.maxChars, deadline);
    throw invalid(
      `Cannot continue from cursor ${JSON.stringify(cursor.slice(0, 40))}: it is unknown or has expired`,
      "Repeat the first call without a cursor",
    );
  }
}
