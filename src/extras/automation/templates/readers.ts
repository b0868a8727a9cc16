import { Deadline } from "../../../../cdp/deadline.ts";
import { Emitter } from "../../../../cdp/emitter.ts";
import { ignore } from "../../../../cdp/errors.ts";
import { Failure } from "../../../base/errors.ts";
import type { Call, Reply } from "../../../dispatch/tool.ts";
import type { Attempt } from "../../../page/attempt.ts";
import type { Skim } from "../../../session/routes.ts";
import type { Driver } from "../runs/driver.ts";

/** Faults that are not the page's answer, and so are worth one more try. */
export const PASSING = new Set(["TIMEOUT", "NAVIGATION_TIMEOUT", "PAGE_CRASHED", "BROWSER_FAILED", "TAB_NOT_FOUND"]);
const TIDY_MS = 2000;

export type AskInTab = (tool: string, args?: object, options?: Pick<Call, "onLinks" | "trim">) => Promise<Reply>;

export type LookInTab = <T>(work: (attempt: Attempt) => Promise<T>) => Promise<T>;

export interface Reader {
  skim: Skim;
  /** Takes one page, if there is one, and reads it. */
  readNext(ask: AskInTab, look: LookInTab): Promise<void>;
}

export interface Reading {
  /** Whether no page is left to take. */
  isOver(): boolean;
  reader(): Reader;
}

/** A few tabs that only read. On a grid each has a session, and so may have a machine, of its own. */
export class Readers {
  readonly #taken = new Emitter();
  /** Why the latest lane that got no browser did not. */
  #refusal: unknown;
  #failed = false;

  constructor(readonly driver: Driver, readonly reading: Reading) {}

  async run(count: number): Promise<void> {
    const all = Array.from({ length: count }, (_, number) => this.#work(number + 1));
    // Every one must have stopped writing before the run ends.
    await Promise.allSettled(all);
    await Promise.all(all);
    if (!this.reading.isOver()) throw this.#refusal;
  }

  async #work(number: number): Promise<void> {
    await using own = this.driver.fork();
    const [driver, tab] = [own ?? this.driver, `${this.driver.run.record.runId} ${number}`];
    const reader = this.reading.reader();
    driver.session.routes.skims.set(tab, reader.skim);
    const look: LookInTab = (work) => {
      const found = driver.session.tabs.find(tab);
      if (found) return driver.look(found, work);
      throw new Failure("TAB_NOT_FOUND", { message: "Cannot read the page: its tab has closed", hint: "Run it again" });
    };
    try {
      while (!this.#failed && !this.reading.isOver() && await this.#hasBrowser(driver)) {
        const read = reader.readNext(
          (tool, args, options) => driver.call(tool, { ...args, tab }, undefined, { ...options, quiet: true }),
          look,
        );
        this.#taken.emit();
        await read.finally(() => this.#taken.emit());
      }
    } catch (error) {
      this.#failed = true;
      throw error;
    } finally {
      if (!own) {
        await Deadline.run(TIDY_MS, (brief) => driver.call("browser_tabs", { action: "close", tab }, brief)).catch(
          ignore,
        );
      }
      driver.session.routes.skims.delete(tab);
    }
  }

  /** None takes a page until it has a browser. One that a grid has no room for leaves the pages to the others. */
  async #hasBrowser({ session, run }: Driver): Promise<boolean> {
    using waiting = run.stop.within(Infinity);
    using _ = this.#taken.on(() => this.reading.isOver() && waiting.end(new Error("no page is left")));
    try {
      return Boolean(await session.context(waiting));
    } catch (error) {
      if (run.stop.reason) throw error;
      if (!waiting.reason) this.#refusal = error;
      return !this.reading.isOver() && waiting.reason !== undefined;
    }
  }
}
