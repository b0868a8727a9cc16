import { type AddressPattern, isAt, PendingAddress } from "./address.ts";
import { Element } from "./element.ts";
import { type AxleError, refusal } from "./errors.ts";
import { shown, ValueExpectation } from "./expect_value.ts";
import type { Words } from "./finder.ts";
import { Frame, type Place } from "./frame.ts";
import type { MatchInfo } from "./generated.ts";
import {
  candidatesIn,
  countOf,
  isChecked,
  isEditable,
  isEnabled,
  isVisible,
  matchesOf,
  STATE_FIELDS,
} from "./matches.ts";
import { NotYet, retry, type Timed } from "./waiting.ts";

// Expectations of a page or an element, which are tried until they hold.

/** `holds` is undefined where there is nothing to judge, which satisfies neither an expectation nor its opposite. */
interface Finding {
  holds?: boolean;
  actual: string;
}

interface Comparing extends Timed {
  ignoreCase?: boolean;
}

/** What stands for a secret in all that axle gives. */
const MASK = "•••";
const ADDRESS = /^(\/|[\w+.-]+:\/\/|(about|data|blob):)[^*]*$/;

const squash = (text: string): string => text.replace(/\s+/g, " ").trim();
const unusable = (wanted: unknown, hint: string): AxleError =>
  refusal("INVALID_PARAMETER", `Cannot expect ${shown(wanted)}`, hint);

/** `part`: a text may be only some of what is there. `loose`: runs of spaces count as one. */
function testOf(wanted: Words, { ignoreCase = false, part = false, loose = false }): (actual: string) => boolean {
  const tidy = (text: string): string => loose ? squash(text) : text;
  if (wanted instanceof RegExp) {
    const pattern = ignoreCase && !wanted.ignoreCase ? new RegExp(wanted, `${wanted.flags}i`) : wanted;
    return (actual) => tidy(actual).search(pattern) >= 0;
  }
  if (typeof wanted !== "string") throw unusable(wanted, "Give a text or a pattern");
  if (part && !squash(wanted)) throw unusable(wanted, "Every text contains it");
  const fold = (text: string): string => ignoreCase ? tidy(text).toLowerCase() : tidy(text);
  return (actual) => part ? fold(actual).includes(fold(wanted)) : fold(actual) === fold(wanted);
}

abstract class Retrying<Subject extends Frame | Element<unknown>> {
  constructor(
    protected readonly subject: Subject,
    protected readonly label: string,
    protected readonly isNot = false,
  ) {}

  get not(): this {
    return Reflect.construct(this.constructor, [this.subject, this.label, !this.isNot]);
  }

  protected async until(claim: string, { timeout }: Timed, look: () => Promise<Finding>): Promise<void> {
    const name = this.subject instanceof Frame ? "the page" : this.subject;
    await retry(timeout, async () => {
      const { holds, actual } = await look();
      const message = `${this.label}Expected ${name} ${this.isNot ? "not " : ""}to ${claim}, but ${actual}`;
      return holds === !this.isNot || new NotYet(refusal("EXPECTATION_FAILED", message, "Look at the page"));
    });
  }
}

export class PageExpectation extends Retrying<Frame> {
  async toHaveURL(wanted: AddressPattern, options: Timed = {}): Promise<void> {
    const whole = typeof wanted === "string" ? this.subject.tab.address(wanted) : wanted;
    if (this.isNot && typeof whole === "string" && !ADDRESS.test(whole)) {
      throw unusable(wanted, "No address is that. Give a whole one, a path that starts with /, or a pattern");
    }
    await this.#has("url", wanted, (url) => isAt(url, whole), options);
  }

  async toHaveTitle(wanted: Words, options: Timed = {}): Promise<void> {
    await this.#has("title", wanted, testOf(wanted, { loose: true }), options);
  }

  #has(key: keyof Place, wanted: unknown, test: (actual: string) => boolean, options: Timed): Promise<void> {
    const claim = `have the ${key} ${shown(wanted)}`;
    return this.until(claim, options, async () => {
      const actual = (await this.subject.place(options))[key];
      return { holds: test(actual), actual: `it is ${shown(actual)}` };
    });
  }
}

export class ElementExpectation extends Retrying<Element<unknown>> {
  async toBeVisible({ visible = true, ...options }: Timed & { visible?: boolean } = {}): Promise<void> {
    if (!visible) return await this.not.toBeVisible(options);
    await this.until("be visible", options, async () => {
      const all = await matchesOf(this.subject, [], options);
      const { length } = all.filter(isVisible);
      if (length > 1) return { actual: `${length} visible elements match` };
      if (length === 1) return { holds: true, actual: "it is" };
      return { holds: false, actual: all.length > 0 ? "it is hidden" : "there is none" };
    });
    await this.#held("visible", "hidden");
  }

  toBeHidden(options?: Timed): Promise<void> {
    return this.not.toBeVisible(options);
  }

  async toBeAttached({ attached = true, ...options }: Timed & { attached?: boolean } = {}): Promise<void> {
    if (!attached) return await this.not.toBeAttached(options);
    await this.#count("be attached", (count) => count > 0, options);
    await this.#held("attached", "detached");
  }

  async toHaveCount(wanted: number, options: Timed = {}): Promise<void> {
    if (!Number.isInteger(wanted) || wanted < 0) throw unusable(wanted, "Give a whole number");
    await this.#count(`have the count ${wanted}`, (count) => count === wanted, options);
    await this.#keep({ count: wanted });
  }

  async toBeEnabled({ enabled = true, ...options }: Timed & { enabled?: boolean } = {}): Promise<void> {
    if (!enabled) return await this.not.toBeEnabled(options);
    await this.#is("enabled", isEnabled, options);
    await this.#held("enabled", "disabled");
  }

  toBeDisabled(options?: Timed): Promise<void> {
    return this.not.toBeEnabled(options);
  }

  toBeEditable({ editable = true, ...options }: Timed & { editable?: boolean } = {}): Promise<void> {
    return editable ? this.#is("editable", isEditable, options) : this.not.toBeEditable(options);
  }

  toBeFocused(options: Timed = {}): Promise<void> {
    // A match's states are not read again when only the focus has moved.
    return this.#one("be focused", [], options, async ({ ref }) => {
      const focused = await matchesOf(this.subject.frame.locator(":focus"), [], options);
      const holds = focused.some((it) => it.ref === ref);
      return { holds, actual: holds ? "it is" : "it is not" };
    });
  }

  async toBeChecked({ checked = true, ...options }: Timed & { checked?: boolean } = {}): Promise<void> {
    if (!checked) return await this.not.toBeChecked(options);
    await this.#one("be checked", STATE_FIELDS, options, (match) => {
      const { role, attributes } = match;
      const isToggle = /checkbox|radio|switch/.test(`${role} ${attributes.type}`) || "aria-checked" in attributes;
      if (!isToggle) return { actual: "it cannot be checked" };
      return { holds: isChecked(match), actual: isChecked(match) ? "it is" : "it is not" };
    });
    await this.#held("checked", "unchecked");
  }

  toBeEmpty(options: Timed = {}): Promise<void> {
    return this.#one("be empty", ["value", "text"], options, ({ tag, fields = {} }) => {
      const actual = /^(input|textarea)$/.test(tag) ? fields.value : squash(fields.text ?? "");
      if (actual === undefined) return { actual: "its value is secret" };
      return { holds: actual === "", actual: `it has ${shown(actual)}` };
    });
  }

  /** All that a person sees of it. A list gives the text of each match. */
  toHaveText(wanted: Words | Words[], options: Comparing = {}): Promise<void> {
    return this.#reads(wanted, false, options);
  }

  /** A list's texts must be found in its order, each in a match of its own. */
  toContainText(wanted: Words | Words[], options: Comparing = {}): Promise<void> {
    return this.#reads(wanted, true, options);
  }

  async toHaveValue(wanted: Words, options: Timed = {}): Promise<void> {
    const test = testOf(wanted, {});
    await this.#one(`have the value ${shown(wanted)}`, [".value"], options, ({ tag, fields = {} }) => {
      const actual = fields[".value"];
      if (actual === undefined) return { actual: tag === "input" ? "its value is secret" : "it is no field" };
      if (actual.includes(MASK) && !test(actual)) return { actual: "its value is secret" };
      return { holds: test(actual), actual: `it is ${shown(actual)}` };
    });
    if (typeof wanted === "string") await this.#keep({ value: wanted });
  }

  /** With no value, any will do. */
  async toHaveAttribute(name: string, ...rest: [Timed?] | [Words, Comparing?]): Promise<void> {
    const isAny = rest.length === 0 || (rest.length === 1 && rest[0]?.constructor === Object);
    const [wanted, options = {}] = (isAny ? [/^/, rest[0]] : rest) as [Words, Comparing?];
    await this.#attribute(name, isAny ? "" : `=${shown(wanted)}`, testOf(wanted, options), options);
  }

  toHaveId(wanted: Words, options?: Timed): Promise<void> {
    return this.toHaveAttribute("id", wanted, options);
  }

  toHaveClass(wanted: Words, options?: Timed): Promise<void> {
    return this.toHaveAttribute("class", wanted, options);
  }

  async toContainClass(wanted: string, options: Timed = {}): Promise<void> {
    if (typeof wanted !== "string" || !squash(wanted)) throw unusable(wanted, "Give the name of a class");
    const hasAll = (all: string): boolean => squash(wanted).split(" ").every((it) => all.split(/\s+/).includes(it));
    await this.#attribute("class", ` with ${shown(wanted)}`, hasAll, options);
  }

  #attribute(name: string, wanted: string, test: (actual: string) => boolean, options: Timed): Promise<void> {
    return this.#one(`have the attribute ${name}${wanted}`, [`@${name}`], options, ({ fields = {} }) => {
      const actual = fields[`@${name}`];
      if (actual === undefined) return { holds: false, actual: "it has none" };
      return { holds: test(actual), actual: `it is ${shown(actual)}` };
    });
  }

  async #reads(wanted: Words | Words[], part: boolean, options: Comparing): Promise<void> {
    const tests = [wanted].flat().map((it) => testOf(it, { ...options, part, loose: true }));
    if (part && tests.length === 0) throw unusable(wanted, "Give at least one text");
    const claim = `${part ? "contain" : "have"} the text ${shown(wanted)}`;
    const judge = (matches: MatchInfo[]): Finding => {
      const texts = matches.map(({ fields }) => squash(fields?.text ?? ""));
      const found = texts.reduce((count, text) => count + Number(tests[count]?.(text) ?? false), 0);
      const fits = found === tests.length && (part || found === texts.length);
      const holds = fits || (texts.some((it) => it.includes(MASK)) ? undefined : false);
      return { holds, actual: `it reads ${shown(Array.isArray(wanted) ? texts : texts[0])}` };
    };
    if (Array.isArray(wanted)) {
      return await this.until(claim, options, async () => {
        const matches = await matchesOf(this.subject, ["text"], options);
        return matches.length === 0 && this.isNot ? { actual: "there is none" } : judge(matches);
      });
    }
    await this.#one(claim, ["text"], options, async (match) => {
      const finding = judge([match]);
      if (finding.holds !== undefined) return finding;
      // Only the page knows whether what is masked is the text.
      const holding = this.subject.frame.locator(`aria-ref=${match.ref}`, { hasText: wanted });
      return await countOf(holding, options) === 0 ? { ...finding, holds: false } : finding;
    });
    if (typeof wanted === "string") await this.#keep({ text: wanted, contains: part });
  }

  #count(claim: string, test: (count: number) => boolean, options: Timed): Promise<void> {
    return this.until(claim, options, async () => {
      const count = await countOf(this.subject, options);
      return { holds: test(count), actual: `there ${count === 1 ? "is" : "are"} ${count}` };
    });
  }

  #is(state: string, test: (match: MatchInfo) => boolean, options: Timed): Promise<void> {
    return this.#one(`be ${state}`, STATE_FIELDS, options, (match) => ({
      holds: test(match),
      actual: test(match) ? "it is" : "it is not",
    }));
  }

  #one(
    claim: string,
    fields: string[],
    options: Timed,
    judge: (match: MatchInfo) => Finding | Promise<Finding>,
  ): Promise<void> {
    return this.until(claim, options, async () => {
      const [match, ...others] = candidatesIn(await matchesOf(this.subject, fields, options));
      if (others.length > 0) return { actual: `${others.length + 1} elements match` };
      return match ? await judge(match) : { actual: "there is none" };
    });
  }

  #held(state: string, opposite: string): Promise<void> {
    return this.subject.frame.tab.held({ ...this.subject.target, state: this.isNot ? opposite : state });
  }

  async #keep(expected: object): Promise<void> {
    if (!this.isNot) await this.subject.frame.tab.held({ ...this.subject.target, ...expected });
  }
}

/** Of a page or an element, an expectation is tried for 5 s, and must be awaited. `message` leads its failure. */
export function expect(subject: Frame, message?: string): PageExpectation;
export function expect(subject: Element<unknown>, message?: string): ElementExpectation;
export function expect(subject: unknown, message?: string): ValueExpectation;
export function expect(subject: unknown, message?: string): unknown {
  const label = message ? `${message}: ` : "";
  if (subject instanceof Frame) return new PageExpectation(subject, label);
  if (subject instanceof Element) return new ElementExpectation(subject, label);
  return new ValueExpectation(subject instanceof PendingAddress ? String(subject) : subject, label);
}

/** An expectation of what `read` gives, which is called until it holds. */
expect.poll = (read: () => unknown, { timeout }: Timed = {}): Polled => polled(read, timeout, false);

type Polled = {
  [Name in keyof ValueExpectation]: ValueExpectation[Name] extends (...args: infer A) => void
    ? (...args: A) => Promise<void>
    : Polled;
};

function polled(read: () => unknown, timeout: number | undefined, isNot: boolean): Polled {
  return new Proxy({} as Polled, {
    get(_, name: keyof Polled | "then") {
      if (name === "then") return undefined;
      if (name === "not") return polled(read, timeout, !isNot);
      return (...args: unknown[]) =>
        retry(timeout, async () => {
          const expectation = new ValueExpectation(await read(), "", isNot);
          try {
            Reflect.apply(expectation[name], expectation, args);
          } catch (error) {
            if ((error as AxleError).code !== "EXPECTATION_FAILED") throw error;
            return new NotYet(error as AxleError);
          }
        });
    },
  });
}
