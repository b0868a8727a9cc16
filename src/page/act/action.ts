import type { Handle } from "../../../cdp/world.ts";
import type { Attempt } from "../attempt.ts";
import type { Found } from "../refs/target.ts";

/** An attempt that changes the page, and the record of what it did. */
export interface Action extends Attempt {
  humanize: boolean;
  /** Waits for what the action has caused so far. */
  settle(afterFrame?: boolean): Promise<unknown>;
  /** Starts the final wait along with the check of the last input, which saves a round trip. */
  settleEarly(): void;
  touch(found: Found): Promise<void>;
  near: Handle[];
}

/** What an action says of itself. */
export interface Done {
  /** As in `clicked button "Pay" [ref=e3]`. */
  summary: string;
  /** Whether what it causes starts only with the next frame, as scrolling does. */
  afterFrame?: boolean;
  /** It only entered text in the elements that it touched. */
  typed?: boolean;
  /** Runs once the page has settled, to read back what the action set. `idle`: nothing has happened since the input. */
  verify?(idle?: boolean): Promise<Partial<Done>>;
  value?: string | boolean | string[];
}
