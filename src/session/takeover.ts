import type { Deadline } from "../../cdp/deadline.ts";
import { Emitter } from "../../cdp/emitter.ts";
import { CdpError } from "../../cdp/errors.ts";
import { Failure } from "../base/errors.ts";

function personHasControl(): Failure {
  return new Failure("SESSION_OWNED", {
    message: "Cannot use the session: a person has taken control of it in the console",
    hint: "Try again once they have handed it back",
    outcome: "not_done",
  });
}

/** A person's hold on a session's mouse and keyboard. */
export class Takeover {
  readonly changed = new Emitter();
  #token: string | undefined;

  get held(): boolean {
    return this.#token !== undefined;
  }

  /** Holds control until it is disposed, which may be repeated. The token tells the holder from other viewers. */
  take(): Disposable & { token: string } {
    if (this.held) throw personHasControl();
    const token = this.#token = crypto.randomUUID();
    this.changed.emit();
    const release = (): void => {
      if (!this.isHeldBy(token)) return;
      this.#token = undefined;
      this.changed.emit();
    };
    return { token, [Symbol.dispose]: release };
  }

  isHeldBy(token: string): boolean {
    return this.#token === token;
  }

  /** Resolves once no person has control. Those who wait go on in the order in which they came. */
  async handedBack(deadline: Deadline): Promise<void> {
    await this.changed.until(() => !this.held, deadline).catch((error) => this.blame(error));
  }

  /** Rethrows what ended a wait, naming the person if it was they who made it time out. */
  blame(error: unknown): never {
    throw this.held && error instanceof CdpError && error.fault === "timeout" ? personHasControl() : error;
  }
}
