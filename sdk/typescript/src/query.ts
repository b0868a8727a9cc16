import { Element } from "./element.ts";
import type { Tools } from "./generated.ts";

/** An element that is looked for in the live page at each use. Its actions give the query itself. */
export class Query extends Element<Query> {
  constructor(tools: Tools, target: object) {
    super(tools, target);
  }

  async count(): Promise<number> {
    return (await this.tools.browserQuery({ ...this.target, limit: 1 })).total;
  }

  protected conclude(): Promise<Query> {
    return Promise.resolve(this);
  }
}
