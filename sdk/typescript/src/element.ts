import type { CallOptions } from "./connection.ts";
import { AxleError } from "./errors.ts";
import type {
  BrowserClickArgs,
  BrowserClickResult,
  BrowserFillArgs,
  BrowserHoverArgs,
  MatchInfo,
  Tools,
} from "./generated.ts";
import { onWire } from "./generated.ts";

/** What an action did and what changed, as axle reports it. */
export type Evidence = BrowserClickResult;

/** An action's own arguments, without those that say where it acts. */
type Extras<A> = Omit<A, "ref" | "selector" | "by" | "frameId" | "tab" | "sessionId" | "text"> & CallOptions;
type Plain = Extras<BrowserHoverArgs>;

/** The actions and reads of one element. `R` is what an action gives. */
export abstract class Element<R> {
  protected constructor(protected readonly tools: Tools, protected readonly target: object) {}

  protected abstract conclude(evidence: Evidence, options: CallOptions): Promise<R>;

  click(extras?: Extras<BrowserClickArgs>): Promise<R> {
    return this.#act("browser_click", extras);
  }

  /** Replaces the value. */
  fill(text: string, extras?: Extras<BrowserFillArgs>): Promise<R> {
    return this.#act("browser_fill", { ...extras, text });
  }

  /** Appends, key by key. */
  type(text: string, extras?: Extras<BrowserFillArgs>): Promise<R> {
    return this.#act("browser_type", { ...extras, text });
  }

  press(key: string, extras?: Plain): Promise<R> {
    return this.#act("browser_press", { ...extras, key });
  }

  select(values: string | string[], extras?: Plain): Promise<R> {
    return this.#act("browser_select", { ...extras, values: [values].flat() });
  }

  check(extras?: Plain): Promise<R> {
    return this.#act("browser_check", extras);
  }

  uncheck(extras?: Plain): Promise<R> {
    return this.#act("browser_check", { ...extras, checked: false });
  }

  hover(extras?: Plain): Promise<R> {
    return this.#act("browser_hover", extras);
  }

  scrollIntoView(extras?: Plain): Promise<R> {
    return this.#act("browser_scroll", extras);
  }

  async text(): Promise<string> {
    return await this.attribute("text") ?? "";
  }

  /** Undefined for a password. */
  inputValue(): Promise<string | undefined> {
    return this.attribute("value");
  }

  async attribute(name: string): Promise<string | undefined> {
    const match = await this.#match([name]);
    if (match) return match.fields?.[name];
    throw new AxleError(`Cannot find ${JSON.stringify(this.target)}`, {
      code: "ELEMENT_NOT_FOUND",
      hint: "Wait for it first",
      outcome: "not_done",
    });
  }

  async isVisible(): Promise<boolean> {
    return (await this.#match())?.states.includes("hidden") === false;
  }

  async isEnabled(): Promise<boolean> {
    return (await this.#match())?.states.includes("disabled") === false;
  }

  async isChecked(): Promise<boolean> {
    return (await this.#match())?.states.includes("checked") === true;
  }

  async #act<A extends CallOptions>(tool: string, extras?: A): Promise<R> {
    const { signal, ...args }: CallOptions = extras ?? {};
    return await this.conclude(
      await this.tools.call<Evidence>(tool, onWire(tool, { ...args, ...this.target }), { signal }),
      {
        signal,
      },
    );
  }

  async #match(fields?: string[]): Promise<MatchInfo | undefined> {
    const { elements, total } = await this.tools.browserQuery({
      ...this.target,
      fields,
      limit: 1,
      maxChars: 10_000_000,
    });
    if (total <= 1) return elements[0];
    const message = `Cannot choose among ${total} matches for ${JSON.stringify(this.target)}`;
    throw new AxleError(message, { code: "AMBIGUOUS_TARGET", hint: "Narrow the query", outcome: "not_done" });
  }
}
