import type { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import { Failure, invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import type { Door } from "../policy/policy.ts";
import type { Reply } from "../base/cursors.ts";

/** An action that waits for someone's word. */
export interface Held {
  id: string;
  tool: string;
  /** What it would do, for whoever decides. */
  summary: string;
  expiresAt: number;
  confirmers: Door[];
  /** Checks the policy and the target again, and acts. */
  finish(deadline: Deadline): Promise<Reply>;
}

/** The held actions of one process. */
export class Confirmations {
  readonly #held = new Map<string, Held>();
  readonly #dropped = new Emitter<string>();

  get all(): Held[] {
    for (const { id, expiresAt } of this.#held.values()) if (expiresAt <= Date.now()) this.#held.delete(id);
    return [...this.#held.values()];
  }

  hold(action: Omit<Held, "id">): Held {
    if (this.all.length >= LIMITS.heldActions) {
      throw new Failure("LIMIT_EXCEEDED", {
        message: `Cannot hold more than ${LIMITS.heldActions} actions for confirmation`,
        hint: "Confirm or drop some",
      });
    }
    const held = { ...action, id: `k-${crypto.randomUUID().slice(-12)}` };
    this.#held.set(held.id, held);
    return held;
  }

  /** Removes an action, so that it is finished at most once. Anyone may drop one. */
  take(id: string, approver: Door | undefined): Held {
    const held = this.all.find((it) => it.id === id);
    if (!held) {
      throw invalid(
        `Cannot find the confirmation ${JSON.stringify(id.slice(0, 40))}: it has expired or been answered`,
        "Repeat the action for a new one",
      );
    }
    if (approver && !held.confirmers.includes(approver)) {
      throw new Failure("BLOCKED_BY_POLICY", {
        message: `Cannot approve ${id} from here: the policy lets only ${
          held.confirmers.join(" and ") || "nobody"
        } confirm`,
        hint: held.confirmers.includes("shell") ? `Ask the person to run \`axle confirm ${id}\`` : "Ask the person",
      });
    }
    this.#held.delete(id);
    if (!approver) this.#dropped.emit(id);
    return held;
  }

  /** The reply of a held action, once someone has approved it. If `deadline` ends first, the action is dropped. */
  async outcome(id: string, deadline: Deadline): Promise<Reply> {
    const held = this.#held.get(id) as Held;
    const { promise, resolve, reject } = Promise.withResolvers<Reply>();
    const refuse = (why: string): void => {
      const message = `Cannot go on with ${held.summary}: ${why}`;
      reject(new Failure("BLOCKED_BY_POLICY", { message, hint: "The policy wants it confirmed", outcome: "not_done" }));
    };
    const { finish } = held;
    held.finish = (later) => (resolve(finish(later)), promise);
    using _ = this.#dropped.on((dropped) => dropped === id && refuse("it was refused"));
    const timer = setTimeout(() => refuse("nobody confirmed it in time"), held.expiresAt - Date.now());
    try {
      return await deadline.race(promise);
    } finally {
      clearTimeout(timer);
      this.#held.delete(id);
    }
  }
}
