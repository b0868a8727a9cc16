import { Element, type Target } from "./element.ts";
import { refusal } from "./errors.ts";
import { callOf, type Carried, type PageElement, type Work } from "./evaluation.ts";
import type { Filter } from "./finder.ts";
import type { Frame } from "./frame.ts";
import { countOf, isVisible, matchesOf } from "./matches.ts";
import type { Evidence } from "./tab.ts";
import { NotYet, retry, type Timed, timed } from "./waiting.ts";

export interface Awaiting extends Timed {
  /** Default: visible. */
  state?: "visible" | "hidden" | "attached" | "detached";
}

/** An element that is looked for in the live page at each use. An action gives axle's report of it. */
export class Query extends Element<Evidence> {
  constructor(frame: Frame, target: Target, isChain = false) {
    super(frame, target, isChain);
  }

  filter(filter: Filter): Query {
    return this.link("filter", filter);
  }

  /** Those whose row, card or other record holds this text. */
  row(text: string): Query {
    return this.link("row", text);
  }

  /** From 0. A negative one counts from the end. */
  nth(index: number): Query {
    return this.link("nth", index);
  }

  first(): Query {
    return this.link("first");
  }

  last(): Query {
    return this.link("last");
  }

  or(other: Query): Query {
    return this.link("or", other);
  }

  and(other: Query): Query {
    return this.link("and", other);
  }

  contentFrame(): Query {
    return this.link("contentFrame");
  }

  count(): Promise<number> {
    return countOf(this);
  }

  /** Every match as it is now. Each goes on meaning that element. */
  async all(): Promise<Query[]> {
    if (!this.isChain) return await this.#pinned();
    const matches = await matchesOf(this, []);
    return matches.map(({ ref }, index) => this.link("nth", index, { ref, of: matches.length }));
  }

  async allInnerTexts(): Promise<string[]> {
    const matches = await matchesOf(this, [".innerText", ".textContent"]);
    return matches.map(({ fields = {} }) => fields[".innerText"] ?? fields[".textContent"] ?? "");
  }

  async allTextContents(): Promise<string[]> {
    return (await matchesOf(this, [".textContent"])).map(({ fields = {} }) => fields[".textContent"] ?? "");
  }

  /** Runs a function in the page, on an array of every match. They must be in one frame. */
  evaluateAll<A extends unknown[], T, E = PageElement>(
    work: (elements: E[], ...args: A) => T,
    ...args: A
  ): Promise<Carried<Awaited<T>>>;
  async evaluateAll(work: Work, ...args: unknown[]): Promise<unknown> {
    const all = await this.#pinned();
    if (!all[0]) return await this.frame.evaluate(callOf(work, args, "[]"));
    // A call takes one element, so they gather in the page.
    const list = `globalThis[Symbol.for("${Math.random()}")]`;
    const call = callOf(work, args, "all");
    for (const one of all) await one.evaluate(`(element) => void (${list} ??= []).push(element)`);
    return await all[0].evaluate(`() => { const all = ${list}; delete ${list};
      if (all?.length !== ${all.length}) throw new Error("The matches are not in one document");
      return ${call} }`);
  }

  async waitFor({ state = "visible", ...options }: Awaiting = {}): Promise<void> {
    const { timeout = this.frame.tab.timeout, signal } = timed(options);
    if (!/^(visible|hidden|attached|detached)$/.test(state)) {
      throw refusal("INVALID_PARAMETER", `Cannot wait for ${state}`, "Give visible, hidden, attached or detached");
    }
    await retry(timeout, async () => {
      const isThere = /ached$/.test(state)
        ? await countOf(this, { signal }) > 0
        : (await matchesOf(this, [], { signal })).some(isVisible);
      return isThere === (state === "visible" || state === "attached") ||
        new NotYet(refusal("TIMEOUT", `Gave up waiting for ${this} to be ${state}`, "Look at the page"));
    });
    await this.frame.tab.held({ ...this.target, state });
  }

  protected conclude(evidence: Evidence): Promise<Evidence> {
    return Promise.resolve(evidence);
  }

  async #pinned(): Promise<Query[]> {
    return (await matchesOf(this, [])).map(({ ref }) => new Query(this.frame, { ref }));
  }
}
