// The mixed work of the soak's clients, and the tally of what it met.
import { Deadline } from "../../cdp/deadline.ts";
import type { Answer } from "../executable.ts";
import { type Caller, checkout, WrongReply } from "../shop.ts";

export type Ask = (tool: string, args: object) => Promise<Answer>;

/** Longer than any call's own deadline here. */
const ANSWER_MS = 90_000;

class Refused extends Error {
  constructor(readonly code: string, readonly outcome: string) {
    super(code);
  }
}

export class Work {
  readonly counts = new Map<string, number>();
  readonly faults: string[] = [];
  /** For each buyer, how many orders the replies allow the shop to have. */
  readonly allowed = new Map<string, number[]>();
  #buyers = 0;

  constructor(readonly url: string) {}

  count(what: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
  }

  /** One job, chosen at random. False if the client has been killed. */
  async lap(ask: Ask, profile: string): Promise<boolean> {
    const call = this.#caller(ask);
    const jobs = [
      () => this.#buy(call, { temporary: true }),
      () => this.#buy(call, { temporary: true }),
      () => this.#buy(call, { temporary: true, allowed_domains: ["127.0.0.1"] }),
      () => this.#buy(call, Math.random() < 0.5 ? { profile_id: profile } : { temporary: true, sandbox: true }),
      () =>
        call("templates_run", {
          template_id: "batch_extract_pages",
          inputs: { urls: [this.url, `${this.url}checkout`] },
          time_limit_ms: 60_000,
        }),
      () =>
        call("profiles_update", {
          profile_id: "spare",
          patch: { locale: { language: Math.random() < 0.5 ? "nb-NO" : "es-PE" } },
        }),
    ];
    try {
      await jobs[Math.floor(Math.random() * jobs.length)]?.();
      this.count("jobs done");
    } catch (error) {
      if (error instanceof Refused) return error.code !== "EXITED";
      this.faults.push(`${error instanceof WrongReply ? "wrong reply" : "no answer"}: ${(error as Error).message}`);
    }
    return true;
  }

  #caller(ask: Ask): Caller {
    return async (tool, args) => {
      this.count("requests");
      const { result, error } = await Deadline.run(ANSWER_MS, (deadline) => deadline.race(ask(tool, args)))
        .catch((cause) => Promise.reject(new Error(`${tool}: ${cause.message}`)));
      if (result) return result;
      const { code = "", outcome = "" } = error?.data ?? {};
      this.count(code === "EXECUTION_ERROR" ? `${code} (${error?.message.slice(0, 60)})` : code);
      throw new Refused(code, outcome);
    };
  }

  async #buy(call: Caller, source: { profile_id?: string; [other: string]: unknown }): Promise<void> {
    const buyer = `buyer-${++this.#buyers}`;
    // A killed client leaves its profile's session in the host, for the next to take over.
    const name = source.profile_id;
    if (name) await call("sessions_close", { session_id: name }).catch(() => {});
    const { sessionId: session_id } = await call("sessions_start", { ...source, name });
    let step = 0;
    this.allowed.set(buyer, [0]);
    try {
      await checkout(
        async (tool, args) => {
          const once = { ...args, session_id, request_id: `${++step}` };
          if (step < 11) return await call(tool, once);
          this.allowed.set(buyer, [0, 1]);
          const reply = await call(tool, once).catch((error) => {
            if (error instanceof Refused && error.outcome === "not_done") this.allowed.set(buyer, [0]);
            throw error;
          });
          this.allowed.set(buyer, [1]);
          // As a client would that had lost the reply.
          await call(tool, once);
          return reply;
        },
        this.url,
        buyer,
      );
      await call("browser_screenshot", { session_id });
    } finally {
      await call("sessions_close", { session_id });
    }
  }
}
