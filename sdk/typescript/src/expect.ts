import { type AddressPattern, isAt, PendingAddress } from "./address.ts";
import { guarded } from "./awaited.ts";
import { Element } from "./element.ts";
import { type AxleError, type ErrorCode, refusal, refuseOthers } from "./errors.ts";
import { shown, ValueExpectation } from "./expect_value.ts";
import type { Words } from "./finder.ts";
import { Frame } from "./frame.ts";
import type { MatchInfo } from "./generated.ts";
import { MASK, mayHide } from "./masking.ts";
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
import { NotYet, retry, type Timed, timed } from "./waiting.ts";

// Expectations of a page or an element, which are tried until they hold.

/** `holds` is undefined where there is nothing to judge, which satisfies neither an expectation nor its opposite. */
interface Finding {
  holds?: boolean;
  actual: string;
  /** What is there is masked or withheld, so what was expected may be a secret too. */
  isSecret?: boolean;
  /** The first item of a list that was not found. */
  missed?: Words;
}

/** `wanted` is apart, as a failure may have to leave it out. */
type Claim = string | [words: string, wanted: unknown];

interface Comparing extends Timed {
  ignoreCase?: boolean;
}

interface Reading extends Comparing {
  /** As `innerText` has it, with the capitals that a style gives it. */
  useInnerText?: boolean;
}

const SECRET: Finding = { actual: "its value is secret", isSecret: true };
const CLOSED: ErrorCode[] = ["CANCELED", "CLIENT_CLOSED", "SESSION_NOT_FOUND"];
const ADDRESS = /^(\/|[\w+.-]+:\/\/|(about|data|blob):)[^*]*$/;

const squash = (text: string): string => text.replace(/\s+/g, " ").trim();
const isField = (tag: string): boolean => /^(input|textarea)$/.test(tag);
const unusable = (wanted: unknown, hint: string): AxleError =>
  refusal("INVALID_PARAMETER", `Cannot expect ${shown(wanted)}`, hint);

const caseless = (wanted: Words, ignoreCase = false): Words =>
  ignoreCase && wanted instanceof RegExp && !wanted.ignoreCase ? new RegExp(wanted, `${wanted.flags}i`) : wanted;

/** What does not hold of a masked text may hold of the real one. `whole` is all that it would have to be. */
function findingOf(holds: boolean, text: string, whole?: unknown, actual = `it is ${shown(text)}`): Finding {
  if (holds || !mayHide(text, whole)) return { holds, actual, isSecret: text.includes(MASK) };
  return { actual: `${actual}, where a secret is masked that may match`, isSecret: true };
}

/** `part`: a text may be only some of what is there. `loose`: runs of spaces count as one. */
function testOf(wanted: Words, { ignoreCase = false, part = false, loose = false }): (actual: string) => boolean {
  const tidy = (text: string): string => loose ? squash(text) : text;
  if (wanted instanceof RegExp) {
    const pattern = caseless(wanted, ignoreCase);
    return (actual) => tidy(actual).search(pattern) >= 0;
  }
  if (typeof wanted !== "string") throw unusable(wanted, "Give a text or a pattern");
  if (part && !squash(wanted)) throw unusable(wanted, "Every text contains it");
  const fold = (text: string): string => ignoreCase ? tidy(text).toLowerCase() : tidy(text);
  return (actual) => part ? fold(actual).includes(fold(wanted)) : fold(actual) === fold(wanted);
}

/** The first item of a list that is not as wanted, if there is any. */
function firstMiss(
  texts: string[],
  tests: ((actual: string) => boolean)[],
  part: boolean,
): { at: number; actual: string } | undefined {
  if (part) {
    const at = texts.reduce((count, text) => count + Number(tests[count]?.(text) ?? false), 0);
    return at < tests.length ? { at, actual: `item ${at + 1} is not found, in order, in ${shown(texts)}` } : undefined;
  }
  const at = texts.findIndex((text, index) => !tests[index]?.(text));
  if (at >= 0) return { at, actual: `item ${at + 1} of ${texts.length} reads ${shown(texts[at])}` };
  return texts.length < tests.length ? { at: texts.length, actual: `there is no item ${texts.length + 1}` } : undefined;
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

  protected async until(claim: Claim, options: Timed, look: () => Promise<Finding>): Promise<void> {
    const { timeout, signal } = timed(options);
    const [words, ...wanted] = typeof claim === "string" ? [claim] : claim;
    const verb = `${this.isNot ? "not " : ""}to ${words}`;
    const unmet = refusal("EXPECTATION_FAILED", "", "Look at the page");
    let last: Finding = { actual: "" };
    try {
      await retry(timeout, async () => (last = await look()).holds === !this.isNot || new NotYet(unmet));
    } catch (error) {
      if (error === unmet) throw refusal(unmet.code, await this.#failure(verb, wanted, last), unmet.hint);
      const { code } = error as AxleError;
      if (signal?.aborted || !CLOSED.includes(code)) throw error;
      throw refusal(code, `The session closed during an expectation ${verb}: was it awaited?`, "Await each matcher");
    }
  }

  async #failure(verb: string, wanted: unknown[], { actual, isSecret, missed }: Finding): Promise<string> {
    const { subject } = this;
    const [{ tab }, own] = subject instanceof Frame ? [subject, "the page"] : [subject.frame, String(subject)];
    const texts = wanted.flat().map(String);
    const [name = own, ...masked] = await tab.masked([own, ...texts]);
    const isWithheld = isSecret || texts.some((text, at) => text !== masked[at]);
    const say = (it: unknown): string => isWithheld ? MASK : shown(it);
    const instead = missed === undefined ? "" : `, where ${say(missed)} was expected`;
    return `${this.label}Expected ${[name, verb, ...wanted.map(say)].join(" ")}, but ${actual}${instead}`;
  }
}

export class PageExpectation extends Retrying<Frame> {
  async toHaveURL(wanted: AddressPattern, options: Timed = {}): Promise<void> {
    const whole = typeof wanted === "string" ? this.subject.tab.address(wanted) : wanted;
    if (this.isNot && typeof whole === "string" && !ADDRESS.test(whole)) {
      throw unusable(wanted, "No address is that. Give a whole one, a path that starts with /, or a pattern");
    }
    await this.until(["have the url", wanted], options, async () => {
      const { url } = await this.subject.place(options);
      if (whole instanceof RegExp && url.includes(MASK)) {
        // Only the page knows what is masked.
        const asked = { world: "isolated", signal: options.signal };
        const holds = await this.subject.evaluate<boolean>(`${whole}.test(location.href)`, asked);
        return { ...findingOf(true, url), holds };
      }
      const full = typeof whole === "string" && whole.startsWith("/") ? url.match(/^\w+:\/\/[^/]*/) + whole : whole;
      return findingOf(isAt(url, whole), url, full);
    });
  }

  async toHaveTitle(wanted: Words, options: Timed = {}): Promise<void> {
    const test = testOf(wanted, { loose: true });
    await this.until(["have the title", wanted], options, async () => {
      const { title } = await this.subject.place(options);
      return findingOf(test(title), title, typeof wanted === "string" ? squash(wanted) : wanted);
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
      const actual = isField(tag) ? fields.value : squash(fields.text ?? "");
      if (actual === undefined) return SECRET;
      return { holds: actual === "", actual: `it has ${shown(actual)}` };
    });
  }

  /** All of its text that is not hidden. A list gives the text of each match. */
  toHaveText(wanted: Words | Words[], options: Reading = {}): Promise<void> {
    return this.#reads(wanted, false, options);
  }

  /** A list's texts must be found in its order, each in a match of its own. */
  toContainText(wanted: Words | Words[], options: Reading = {}): Promise<void> {
    return this.#reads(wanted, true, options);
  }

  async toHaveValue(wanted: Words, options: Timed = {}): Promise<void> {
    const test = testOf(wanted, {});
    await this.#one(["have the value", wanted], [".value"], options, ({ tag, fields = {} }) => {
      const actual = fields[".value"];
      if (actual === undefined) return isField(tag) ? SECRET : { actual: "it is no field" };
      return findingOf(test(actual), actual, wanted);
    });
    if (typeof wanted === "string") await this.#keep({ value: wanted });
  }

  /** With no value, any will do. */
  async toHaveAttribute(name: string, ...rest: [Timed?] | [Words, Comparing?]): Promise<void> {
    const isAny = rest.length === 0 || (rest.length === 1 && rest[0]?.constructor === Object);
    const [wanted, options = {}] = (isAny ? [/^/, rest[0]] : rest) as [Words, Comparing?];
    const { ignoreCase, ...others } = options;
    const claim: Claim = isAny ? `have the attribute ${name}` : [`have the attribute ${name} =`, wanted];
    await this.#attribute(name, claim, testOf(wanted, { ignoreCase }), others, wanted);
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
    await this.#attribute("class", ["have the attribute class with", wanted], hasAll, options);
  }

  #attribute(name: string, claim: Claim, test: (it: string) => boolean, options: Timed, whole?: Words): Promise<void> {
    return this.#one(claim, [`@${name}`, ".value"], options, ({ tag, fields = {} }) => {
      const actual = fields[`@${name}`];
      if (actual !== undefined) return findingOf(test(actual), actual, whole);
      const isWithheld = /^value/i.test(name) && (isField(tag) || tag === "select") && fields[".value"] === undefined;
      return isWithheld ? SECRET : { holds: false, actual: "it has none" };
    });
  }

  async #reads(wanted: Words | Words[], part: boolean, reading: Reading): Promise<void> {
    const { ignoreCase, useInnerText, ...options } = reading;
    const tests = [wanted].flat().map((it) => testOf(it, { ignoreCase, part, loose: true }));
    if (part && tests.length === 0) throw unusable(wanted, "Give at least one text");
    const claim: Claim = [`${part ? "contain" : "have"} the text`, wanted];
    const names = useInnerText ? [".innerText", "text"] : ["text"];
    const textOf = ({ fields = {} }: MatchInfo): string => squash(fields[".innerText"] ?? fields.text ?? "");
    if (Array.isArray(wanted)) {
      return await this.until(claim, options, async () => {
        const texts = (await matchesOf(this.subject, names, options)).map(textOf);
        if (texts.length === 0 && this.isNot) return { actual: "there is none" };
        const { at, actual } = firstMiss(texts, tests, part) ?? { at: -1, actual: `it reads ${shown(texts)}` };
        return { ...findingOf(at < 0, texts.join(), undefined, actual), missed: wanted[at] };
      });
    }
    await this.#one(claim, names, options, async (match) => {
      const text = textOf(match);
      const finding = findingOf(tests.every((test) => test(text)), text, undefined, `it reads ${shown(text)}`);
      if (finding.holds !== undefined) return finding;
      // Only the page knows whether what is masked is the text.
      const hasText = caseless(wanted, ignoreCase || useInnerText);
      const holding = this.subject.frame.locator(`aria-ref=${match.ref}`, { hasText });
      if (await countOf(holding, options) > 0) return finding;
      return { holds: false, actual: `it reads ${shown(text)}` };
    });
    if (typeof wanted === "string" && !useInnerText) await this.#keep({ text: wanted, contains: part });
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
    claim: Claim,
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
  if (subject instanceof Frame) return guarded(new PageExpectation(subject, label));
  if (subject instanceof Element) return guarded(new ElementExpectation(subject, label));
  return guarded(new ValueExpectation(subject instanceof PendingAddress ? String(subject) : subject, label));
}

/** An expectation of what `read` gives, which is called until it holds. */
expect.poll = (read: () => unknown, { timeout, message, ...others }: Polling = {}): Polled => {
  refuseOthers(others);
  return guarded(polled(read, { timeout, message }, false));
};

interface Polling {
  timeout?: number;
  message?: string;
}

type Polled = {
  [Name in keyof ValueExpectation]: ValueExpectation[Name] extends (...args: infer A) => void
    ? (...args: A) => Promise<void>
    : Polled;
};

function polled(read: () => unknown, options: Polling, isNot: boolean): Polled {
  return new Proxy({} as Polled, {
    get(_, name: keyof Polled) {
      if (name === "not") return polled(read, options, !isNot);
      return (...args: unknown[]) =>
        retry(options.timeout, async () => {
          const expectation = new ValueExpectation(await read(), options.message ? `${options.message}: ` : "", isNot);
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
