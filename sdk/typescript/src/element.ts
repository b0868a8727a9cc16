import { type Choice, nameOf } from "./choices.ts";
import type { CallOptions } from "./connection.ts";
import { refusal, refuseOthers } from "./errors.ts";
import { callOf, type Carried, type PageElement, type Work } from "./evaluation.ts";
import { Finder, literal } from "./finder.ts";
import type {
  BoundsInfo,
  BrowserClickArgs,
  BrowserFillArgs,
  BrowserHoverArgs,
  BrowserScreenshotArgs,
  BySpec,
  MatchInfo,
} from "./generated.ts";
import { choose, isChecked, isEditable, isEnabled, isVisible, matchesOf, STATE_FIELDS } from "./matches.ts";
import type { Frame } from "./frame.ts";
import type { Query } from "./query.ts";
import { type Evidence, WHOLE } from "./tab.ts";
import { NotYet, retry, type Timed, timed } from "./waiting.ts";

/** Which element is meant, as tools take it. */
export interface Target {
  ref?: string;
  selector?: string;
  by?: BySpec;
  frameId?: string;
}

/** Playwright's options that change nothing here: every action is checked, and sets its own pace. */
interface Ignored {
  force?: boolean;
  noWaitAfter?: boolean;
  delay?: number;
}

/** An action's own arguments, without those that say where it acts. */
type Extras<A> = Omit<A, "ref" | "selector" | "by" | "frameId" | "tab" | "sessionId" | "text"> & Timed & Ignored;
export type Plain = Extras<BrowserHoverArgs>;
export type Clicking = Extras<BrowserClickArgs> & { clickCount?: number; position?: { x: number; y: number } };
export type Typing = Extras<BrowserFillArgs>;
export type Option = string | Choice;

/** The actions and reads of one element. `R` is what an action gives. */
export abstract class Element<R> extends Finder {
  /** `isChain`: the target's selector is a locator's chain. */
  protected constructor(readonly frame: Frame, readonly target: Target, protected readonly isChain = false) {
    super();
  }

  protected abstract conclude(evidence: Evidence, options: CallOptions): Promise<R>;

  get chain(): string {
    const { ref, selector = ref && `aria-ref=${ref}` } = this.target;
    if (selector !== undefined) return this.isChain ? selector : `locator(${literal(selector)})`;
    throw refusal("INVALID_PARAMETER", `Cannot go on from find(${this})`, "Start with getByRole, getByText or locator");
  }

  protected follow(chain: string): Query {
    return this.frame.follow(chain);
  }

  override toString(): string {
    const { ref, selector, by } = this.target;
    return this.isChain ? this.chain : ref ?? literal(selector ?? by);
  }

  /** `position` counts from the element's top left corner. */
  async click({ clickCount, position, ...extras }: Clicking = {}): Promise<R> {
    const args = { count: clickCount, ...extras };
    if (!position) return await this.#act("browser_click", args);
    const { timeout, signal } = extras;
    await this.#call("browser_hover", { timeout, signal });
    const { x, y } = (await this.#match([], { timeout, signal })).bounds;
    return await this.#act("browser_click", { ...args, x: x + position.x, y: y + position.y }, {});
  }

  dblclick(extras?: Clicking): Promise<R> {
    return this.click({ ...extras, count: 2 });
  }

  /** Replaces the value. */
  fill(text: string, extras?: Typing): Promise<R> {
    return this.#act("browser_fill", { ...extras, text });
  }

  clear(extras?: Plain): Promise<R> {
    return this.fill("", extras);
  }

  /** Appends, key by key. */
  type(text: string, extras?: Typing): Promise<R> {
    return this.#act("browser_type", { ...extras, text });
  }

  pressSequentially(text: string, extras?: Typing): Promise<R> {
    return this.type(text, extras);
  }

  press(key: string, extras?: Plain): Promise<R> {
    return this.#act("browser_press", { ...extras, key });
  }

  select(values: string | string[], extras?: Plain): Promise<R> {
    return this.#act("browser_select", { ...extras, values: [values].flat() });
  }

  /** A text is an option's label, or else its value. */
  async selectOption(options: Option | Option[], extras: Plain = {}): Promise<R> {
    const names = [options].flat().map((it) => typeof it === "object" ? this.#option(it, extras) : it);
    return await this.select(await Promise.all(names), extras);
  }

  check(extras?: Plain): Promise<R> {
    return this.setChecked(true, extras);
  }

  uncheck(extras?: Plain): Promise<R> {
    return this.setChecked(false, extras);
  }

  setChecked(checked: boolean, extras?: Plain): Promise<R> {
    return this.#act("browser_check", { ...extras, checked: checked ?? false });
  }

  hover(extras?: Plain): Promise<R> {
    return this.#act("browser_hover", extras);
  }

  /** The files may be anywhere, unless axle has been given file roots or a policy. A script's must be inside a root. */
  async setInputFiles(paths: string | string[], extras?: Plain): Promise<R> {
    if ([paths].flat().some((it) => typeof it !== "string")) {
      throw refusal("INVALID_PARAMETER", "Cannot upload anything but a path", "Write the file, and give its path");
    }
    return await this.#act("browser_upload", { ...extras, paths: this.frame.tools.offer([paths].flat()) });
  }

  dragTo(other: Element<unknown>, extras?: Plain): Promise<R> {
    const { ref } = other.target;
    return this.#act("browser_drag", { ...extras, ...ref ? { toRef: ref } : { toSelector: other.chain } });
  }

  scrollIntoView(extras?: Plain): Promise<R> {
    return this.#act("browser_scroll", extras);
  }

  scrollIntoViewIfNeeded(extras?: Plain): Promise<R> {
    return this.scrollIntoView(extras);
  }

  async focus(options?: Timed): Promise<void> {
    await this.#call("browser_evaluate", { ...timed(options), expression: "(element) => element.focus()" });
  }

  async blur(options?: Timed): Promise<void> {
    await this.#call("browser_evaluate", { ...timed(options), expression: "(element) => element.blur()" });
  }

  /** What a person sees of it. */
  async text(options?: Timed): Promise<string> {
    return await this.attribute("text", options) ?? "";
  }

  async innerText(options?: Timed): Promise<string> {
    // An element of an SVG has no innerText.
    return await this.attribute(".innerText", options) ?? await this.textContent(options);
  }

  async textContent(options?: Timed): Promise<string> {
    return await this.attribute(".textContent", options) ?? "";
  }

  innerHTML(): Promise<string> {
    return this.evaluate<string>("(element) => element.innerHTML");
  }

  /** Undefined for a password. */
  inputValue(options?: Timed): Promise<string | undefined> {
    return this.attribute("value", options);
  }

  /** As it is written in the markup. */
  async getAttribute(name: string, options?: Timed): Promise<string | null> {
    return await this.attribute(`@${name}`, options) ?? null;
  }

  /** Any field of `browser_query`. */
  async attribute(name: string, options?: Timed): Promise<string | undefined> {
    return (await this.#match([name], options)).fields?.[name];
  }

  /** Null if it is not visible. */
  async boundingBox(options?: Timed): Promise<BoundsInfo | null> {
    const match = await this.#match([], options);
    return isVisible(match) ? match.bounds : null;
  }

  /** It does not wait. */
  async isVisible(options?: Timed): Promise<boolean> {
    const match = choose(this, await matchesOf(this, [], timed(options)));
    return match !== undefined && isVisible(match);
  }

  async isHidden(options?: Timed): Promise<boolean> {
    return !await this.isVisible(options);
  }

  isEnabled(options?: Timed): Promise<boolean> {
    return this.#is(isEnabled, options);
  }

  isDisabled(options?: Timed): Promise<boolean> {
    return this.#is((match) => !isEnabled(match), options);
  }

  isEditable(options?: Timed): Promise<boolean> {
    return this.#is(isEditable, options);
  }

  isChecked(options?: Timed): Promise<boolean> {
    return this.#is(isChecked, options);
  }

  /** Runs a function in the page, on the element and with arguments that JSON can carry. */
  evaluate<T = unknown>(work: string, ...args: unknown[]): Promise<Carried<T>>;
  evaluate<A extends unknown[], T, E = PageElement>(
    work: (element: E, ...args: A) => T,
    ...args: A
  ): Promise<Carried<Awaited<T>>>;
  async evaluate(work: Work, ...args: unknown[]): Promise<unknown> {
    const expression = `(element) => ${callOf(work, args, "element")}`;
    return (await this.#call<{ value: unknown }>("browser_evaluate", { ...WHOLE, expression })).value;
  }

  /** Its part of a snapshot, with refs. */
  async ariaSnapshot(options?: Timed): Promise<string> {
    return (await this.#call("browser_snapshot", { ...WHOLE, ...options })).text;
  }

  screenshot(options?: Pick<BrowserScreenshotArgs, "path" | "format" | "quality"> & Timed): Promise<Uint8Array> {
    return this.frame.tab.picture({ ...options, ...this.target });
  }

  #call<T = Evidence>(tool: string, args: object): Promise<T> {
    return this.frame.tab.call(tool, { ...args, ...this.target });
  }

  async #act<A extends CallOptions & Ignored>(tool: string, extras?: A, target: Target = this.target): Promise<R> {
    const { force: _force, noWaitAfter: _noWaitAfter, delay: _delay, ...args }: CallOptions & Ignored = extras ?? {};
    return await this.conclude(await this.frame.tab.call(tool, { ...args, ...target }), { signal: args.signal });
  }

  async #option({ value, label, index, ...others }: Choice, { timeout, signal }: Timed): Promise<string> {
    refuseOthers(others);
    const [choice, text] = [{ value, label, index }, label ?? value];
    return await retry(timeout ?? this.frame.tab.timeout, async () => {
      const { ref, tag } = await this.#match([], { timeout, signal });
      if (tag !== "select" && text !== undefined) return text;
      const all = this.frame.locator(`aria-ref=${ref}`).locator("option");
      const message = `Cannot find the option ${literal(choice)} of ${this}`;
      return nameOf(choice, await matchesOf(all, [".label", ".value"], { signal })) ??
        new NotYet(refusal("ELEMENT_NOT_FOUND", message, "Look at the page"));
    });
  }

  /** A locator waits for its element. Of `find` and a ref, what is not there has no state. */
  async #is(test: (match: MatchInfo) => boolean, options?: Timed): Promise<boolean> {
    const match = this.isChain
      ? await this.#match(STATE_FIELDS, options)
      : choose(this, await matchesOf(this, STATE_FIELDS, options));
    return match !== undefined && test(match);
  }

  #match(fields: string[], options?: Timed): Promise<MatchInfo> {
    const { timeout = this.frame.tab.timeout, signal } = timed(options);
    return retry(timeout, async () =>
      choose(this, await matchesOf(this, fields, { signal })) ??
        new NotYet(refusal("ELEMENT_NOT_FOUND", `Cannot find ${this}`, "Look at the page")));
  }
}
