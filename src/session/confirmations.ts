import type { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import type { Reply } from "../base/cursors.ts";
import { Failure, invalid, overLimit } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { Ring } from "../base/ring.ts";
import { clip } from "../base/text.ts";
import type { Door } from "../policy/policy.ts";

/** The session that an action would work in. */
export interface Subject {
  id: string;
  name: string | undefined;
  takeover: { held: boolean };
}

/** An action that waits for someone's word. */
export interface Held {
  id: string;
  tool: string;
  /** What it would do, for whoever decides. */
  summary: string;
  session?: Subject;
  /** It cannot be done while a person has control of its session. */
  needsTabs?: boolean;
  /** No page waits for it. Few places go to such, so that they keep out no other. */
  isBeacon?: boolean;
  expiresAt: number;
  confirmers: Door[];
  /** Checks the policy and the target again, and acts. */
  finish(deadline: Deadline): Promise<Reply>;
  /** Hears that it will never be finished. */
  abandon?(why: string): void;
}

/** What came of a held action. `words` are its reply, its error, or why it was withdrawn. */
export interface Ending {
  how: "done" | "failed" | "withdrawn";
  words: string;
}

const ENDING_CHARS = 1000;
const REFUSED = "it was refused";

function abandoned({ summary }: Held, why: string): Failure {
  const message = `Cannot go on with ${summary}: ${why}`;
  return new Failure("BLOCKED_BY_POLICY", { message, hint: "The policy wants it confirmed", outcome: "not_done" });
}

/** The held actions of one process. Each is finished at most once. */
export class Confirmations {
  readonly #held = new Map<string, Held & { timer: ReturnType<typeof setTimeout> }>();
  readonly #ended = new Emitter<{ id: string; result: () => Promise<Reply> }>();
  readonly #refused = new Ring<{ id: string; failure: Failure }>(LIMITS.rememberedRequests);
  readonly #endings = new Ring<{ id: string; ending: Promise<Ending> }>(LIMITS.rememberedRequests);

  get all(): Held[] {
    return [...this.#held.values()];
  }

  hasRoom(isBeacon = false): boolean {
    if (isBeacon && this.all.filter((it) => it.isBeacon).length >= LIMITS.heldBeacons) return false;
    return this.#held.size < LIMITS.heldActions;
  }

  hold(action: Omit<Held, "id">): Held {
    if (!this.hasRoom()) {
      throw overLimit(`Cannot hold more than ${LIMITS.heldActions} actions for confirmation`, "Confirm or drop some");
    }
    const id = `k-${crypto.randomUUID().slice(-12)}`;
    const timer = setTimeout(() => this.withdraw(id, "nobody confirmed it in time"), action.expiresAt - Date.now());
    timer.unref?.();
    const held = { ...action, id, timer };
    this.#held.set(id, held);
    return held;
  }

  get(id: string): Held {
    const held = this.#held.get(id);
    if (held) return held;
    throw invalid(
      `Cannot find the confirmation ${JSON.stringify(id.slice(0, 40))}: it has expired or been answered`,
      "Repeat the action for a new one",
    );
  }

  approve(id: string, approver: Door, deadline: Deadline): Promise<Reply> {
    const { confirmers, needsTabs, session, finish } = this.get(id);
    if (!confirmers.includes(approver)) {
      throw new Failure("BLOCKED_BY_POLICY", {
        message: `Cannot approve ${id} from here: the policy lets only ${confirmers.join(" and ") || "nobody"} confirm`,
        hint: confirmers.includes("shell") ? `Ask the person to run \`axle confirm ${id}\`` : "Ask the person",
      });
    }
    if (needsTabs && session?.takeover.held) {
      throw new Failure("SESSION_OWNED", {
        message: "Cannot approve it while a person has control of its session",
        hint: "Hand back first. The action is still waiting",
      });
    }
    this.#remove(id);
    const finished = finish(deadline);
    const ending = finished.then(
      ({ summary, text }): Ending => ({ how: "done", words: clip(String(summary ?? text), ENDING_CHARS) }),
      ({ message }: Error): Ending => ({ how: "failed", words: message }),
    );
    this.#endings.add({ id, ending });
    this.#ended.emit({ id, result: () => finished });
    return finished;
  }

  /** Anyone may drop one. */
  drop(id: string): void {
    this.#refused.add({ id, failure: abandoned(this.get(id), REFUSED) });
    this.withdraw(id, REFUSED);
  }

  withdraw(id: string, why: string): void {
    const held = this.#remove(id);
    if (!held) return;
    held.abandon?.(why);
    this.#endings.add({ id, ending: Promise.resolve({ how: "withdrawn", words: why }) });
    this.#ended.emit({ id, result: () => Promise.reject(abandoned(held, why)) });
  }

  /** What came of an action that no longer waits, for someone who has missed the reply. */
  ending(id: string): Promise<Ending> | undefined {
    return this.#endings.after().find((it) => it.id === id)?.ending;
  }

  /** What still answers a call that failed: that it is held, or that it has been refused. */
  standing(failure: Failure): Failure | undefined {
    const id = failure.details?.action === "write" ? undefined : failure.details?.confirmationId;
    if (this.#held.has(id as string)) return failure;
    return id ? this.#refused.after().find((it) => it.id === id)?.failure : undefined;
  }

  /** The reply of a held action, once someone has approved it. If `deadline` ends first, the action is given up. */
  async outcome(id: string, deadline: Deadline): Promise<Reply> {
    this.get(id);
    const { promise, resolve } = Promise.withResolvers<Reply>();
    using _ = this.#ended.on((ended) => ended.id === id && resolve(ended.result()));
    promise.catch(() => {});
    try {
      return await deadline.race(promise);
    } finally {
      this.withdraw(id, "its run has ended");
    }
  }

  #remove(id: string): Held | undefined {
    const held = this.#held.get(id);
    clearTimeout(held?.timer);
    this.#held.delete(id);
    return held;
  }
}
