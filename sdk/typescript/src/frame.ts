import { type Address, addressOf, type AddressPattern, isAt } from "./address.ts";
import type { CallOptions } from "./connection.ts";
import type { Clicking, Option, Plain, Typing } from "./element.ts";
import { refusal } from "./errors.ts";
import { callOf, type Carried, type Work } from "./evaluation.ts";
import { Finder } from "./finder.ts";
import type { BrowserSnapshotResult, BrowserWaitArgs, BySpec, Tools } from "./generated.ts";
import { MASK } from "./masking.ts";
import { type Awaiting, Query } from "./query.ts";
import { Snapshot, type SnapshotSpec } from "./snapshot.ts";
import { type Evidence, Tab, WHOLE } from "./tab.ts";
import { NotYet, retry, sleep, type Timed, timed } from "./waiting.ts";

/** A tab, and a frame of it. */
export interface Scope {
  tab?: string;
  frameId?: string;
}

export interface Place {
  url: string;
  title: string;
}

/** Finds elements in the record that holds a text. */
export class Row extends Finder {
  constructor(readonly frame: Frame, readonly holding: string) {
    super();
  }

  get chain(): string {
    return "";
  }

  protected follow(chain: string): Query {
    return this.frame.follow(chain).row(this.holding);
  }
}

/** One document: a tab's own, or a frame's. */
export class Frame extends Finder {
  constructor(readonly tools: Tools, readonly scope: Scope = {}, readonly tab: Tab = new Tab(tools, scope.tab)) {
    super();
  }

  get chain(): string {
    return "";
  }

  /** The locator of a chain that is given as text. */
  follow(chain: string): Query {
    return new Query(this, { frameId: this.scope.frameId, selector: chain }, true);
  }

  /** Takes a whole snapshot, of controls only unless `interactive` is false. */
  async observe(spec: SnapshotSpec = {}, options?: CallOptions): Promise<Snapshot> {
    const { interactive = true, urls, selector = this.scope.frameId && "body" } = spec;
    const args = { ...WHOLE, mode: interactive ? "interactive" : "compact", urls, selector, ...options };
    return new Snapshot(this, spec, await this.#call<BrowserSnapshotResult>("browser_snapshot", args));
  }

  async ariaSnapshot(options?: Timed): Promise<string> {
    return (await this.observe({ interactive: false }, options)).text;
  }

  /** An element that is looked for again at each use: by CSS or XPath, or by its role, name, text, label or test id. */
  find(wanted: string | BySpec): Query {
    const target = typeof wanted === "string" ? { selector: wanted } : { by: wanted };
    return new Query(this, { frameId: this.scope.frameId, ...target });
  }

  /** As in `row("Ann").getByRole("button")`, for the row, card or other record that holds this text. */
  row(text: string): Row {
    return new Row(this, text);
  }

  /** The content as Markdown. */
  async read(options?: CallOptions): Promise<string> {
    return (await this.#call("browser_read", { ...WHOLE, ...options })).text;
  }

  /** The content as HTML. */
  content(): Promise<string> {
    return this.evaluate<string>("document.documentElement.outerHTML");
  }

  url(): Address {
    return addressOf(this.place().then(({ url }) => url), this.scope.frameId ? undefined : this.tab.url);
  }

  async title(): Promise<string> {
    return (await this.place()).title;
  }

  async place({ signal }: CallOptions = {}): Promise<Place> {
    if (this.scope.frameId) return await this.evaluate<Place>("({ url: location.href, title: document.title })");
    const { url, title } = await this.tab.call<Place>("browser_info", { ...WHOLE, limit: 0, signal, timeout: null });
    return { url, title };
  }

  /** Runs an expression in the page, or a function with arguments that JSON can carry. */
  evaluate<T = unknown>(expression: string, options?: Timed): Promise<Carried<T>>;
  evaluate<A extends unknown[], T>(work: (...args: A) => T, ...args: A): Promise<Carried<Awaited<T>>>;
  async evaluate(work: Work, ...rest: unknown[]): Promise<unknown> {
    const args = typeof work === "string"
      ? { ...rest[0] as Timed, expression: work }
      : { expression: callOf(work, rest) };
    return (await this.#call<{ value: unknown }>("browser_evaluate", { ...WHOLE, ...args })).value;
  }

  async waitFor(conditions: BrowserWaitArgs & Timed, options?: CallOptions): Promise<void> {
    await this.#call("browser_wait", { ...conditions, ...options });
  }

  async waitForURL(
    pattern: AddressPattern,
    { waitUntil = "commit", ...options }: Timed & { waitUntil?: BrowserWaitArgs["load"] | "commit" } = {},
  ): Promise<void> {
    const { timeout = this.tab.timeout, signal } = timed(options);
    await retry(timeout, async () => {
      const { url } = await this.place({ signal });
      const message = `Gave up waiting for the address ${url.includes(MASK) ? MASK : pattern}: it is ${url}`;
      return isAt(url, pattern, { glob: true }) || new NotYet(refusal("TIMEOUT", message, "Look at the page"));
    });
    if (waitUntil !== "commit") await this.waitForLoadState(waitUntil, options);
  }

  waitForLoadState(load: BrowserWaitArgs["load"] = "load", options?: Timed): Promise<void> {
    return this.waitFor({ ...options, load });
  }

  waitForFunction(work: Work, arg?: unknown, options?: Timed): Promise<void> {
    const { timeout, signal } = timed(options);
    const expression = typeof work === "string" ? work : `await ${callOf(work, [arg])}`;
    return this.waitFor({ expression, timeout }, { signal });
  }

  waitForTimeout(ms: number): Promise<void> {
    return sleep(ms);
  }

  async waitForSelector(selector: string, options?: Awaiting): Promise<Query> {
    await this.locator(selector).waitFor(options);
    return this.locator(selector).first();
  }

  click(selector: string, extras?: Clicking): Promise<Evidence> {
    return this.locator(selector).click(extras);
  }

  fill(selector: string, text: string, extras?: Typing): Promise<Evidence> {
    return this.locator(selector).fill(text, extras);
  }

  press(selector: string, key: string, extras?: Plain): Promise<Evidence> {
    return this.locator(selector).press(key, extras);
  }

  check(selector: string, extras?: Plain): Promise<Evidence> {
    return this.locator(selector).check(extras);
  }

  selectOption(selector: string, options: Option | Option[], extras?: Plain): Promise<Evidence> {
    return this.locator(selector).selectOption(options, extras);
  }

  innerText(selector: string, options?: Timed): Promise<string> {
    return this.locator(selector).innerText(options);
  }

  textContent(selector: string, options?: Timed): Promise<string> {
    return this.locator(selector).textContent(options);
  }

  #call<T = Evidence>(tool: string, args: object): Promise<T> {
    return this.tab.call(tool, { frameId: this.scope.frameId, ...args });
  }
}
