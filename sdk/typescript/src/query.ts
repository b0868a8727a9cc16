import { Element, type Evidence } from "./element.ts";
import { AxleError } from "./errors.ts";
import type { Tools } from "./generated.ts";

const MOST_MATCHES = 10_000;

/** An element that is looked for in the live page at each use. An action gives axle's report of it. */
export class Query extends Element<Evidence> {
  constructor(tools: Tools, target: object) {
    super(tools, target);
  }

  async count(): Promise<number> {
    return (await this.tools.browserQuery({ ...this.target, limit: 1 })).total;
  }

  /** Every match as it is now. Each goes on meaning that element. */
  async all(): Promise<Query[]> {
    const { elements, truncated, total } = await this.tools.browserQuery({
      ...this.target,
      limit: MOST_MATCHES,
      maxChars: 50_000_000,
    });
    if (!truncated) return elements.map(({ ref }) => new Query(this.tools, { ref }));
    throw new AxleError(`Cannot list all ${total} matches`, {
      code: "LIMIT_EXCEEDED",
      hint: "Narrow the query",
      outcome: "not_done",
    });
  }

  protected conclude(evidence: Evidence): Promise<Evidence> {
    return Promise.resolve(evidence);
  }
}
