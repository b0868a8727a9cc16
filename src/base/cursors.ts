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

/** How long a session must be idle before what its cursors are owed is read. */
const IDLE_MS = 200;

/** A session's latest cursors. */
export class Cursors {
  readonly #open = new Map<string, { next: Continuation; maxChars: number; held?: Held }>();
  readonly #owed = new Map<object, () => Promise<unknown>>();
  #idle: ReturnType<typeof setTimeout> | undefined;
  #last = 0;

  /**
   * Puts off reading the rest of a `source`, so that no reply waits for it. It is read once: when the session is idle,
   * when the returned function is called, or at `catchUp`.
   */
  owe<T>(source: object, read: () => Promise<T>): () => Promise<T> {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.catchUp(), IDLE_MS);
    const shared = this.#owed.get(source) as (() => Promise<T>) | undefined;
    if (shared) return shared;
    let reading: Promise<T> | undefined;
    const once = (): Promise<T> => reading ??= read().finally(() => this.#owed.delete(source));
    this.#owed.set(source, once);
    return once;
  }

  /** Reads what is owed, before something changes it. Undefined if nothing is. */
  catchUp(): Promise<unknown> | undefined {
    clearTimeout(this.#idle);
    return this.#owed.size > 0 ? Promise.allSettled([...this.#owed.values()].map((read) => read())) : undefined;
  }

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
