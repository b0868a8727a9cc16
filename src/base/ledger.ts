import type { Outcome } from "./errors.ts";

/** What a call has done so far, for an error to report. Nothing else sets a call's outcome. */
export class Ledger {
  #outcome: Outcome = "not_done";
  #before: Outcome = "not_done";

  get outcome(): Outcome {
    return this.#outcome;
  }

  /** Does something that has an effect. If `work` fails, nobody knows whether it had it. */
  async send<T>(work: () => T | Promise<T>): Promise<T> {
    [this.#before, this.#outcome] = [this.#outcome, "unknown"];
    const result = await work();
    this.#outcome = "done";
    return result;
  }

  /** What was last sent is known to have been kept from the page. */
  heldBack(): void {
    this.#outcome = this.#before;
  }

  /** Gives the way to say that all that is sent from now on has left things as they were, as opening a list does. */
  checkpoint(): () => void {
    const outcome = this.#outcome;
    return () => void (this.#outcome = outcome);
  }

  /** Records an effect whose outcome is known in another way, such as a step's. */
  record(outcome: Outcome): void {
    if (outcome !== "not_done") this.#outcome = outcome;
  }
}
