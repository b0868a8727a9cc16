import { refusal } from "./errors.ts";
import { MASK, mayHide } from "./masking.ts";

const SHOWN_CHARS = 200;

export function shown(value: unknown): string {
  const spelt = (_key: string, it: unknown): unknown => it instanceof Map || it instanceof Set ? [...it] : it;
  if (Array.isArray(value) && value.some((it) => it instanceof RegExp)) return `[${value.map(shown).join(",")}]`;
  const isData = typeof value === "string" || (typeof value === "object" && !(value instanceof RegExp));
  const text = isData ? JSON.stringify(value, spelt) : String(value);
  return text.length > SHOWN_CHARS ? `${text.slice(0, SHOWN_CHARS)}…` : text;
}

/** `strict`: a field that is undefined differs from none, and classes count. */
function isEqual(a: unknown, b: unknown, strict = false): boolean {
  if (Object.is(a, b)) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  const tag = (it: object): string => Object.prototype.toString.call(it);
  if (tag(a) !== tag(b) || (strict && a.constructor !== b.constructor)) return false;
  if (a instanceof Date) return Number(a) === Number(b);
  if (a instanceof Map || a instanceof Set) {
    const others = [...b as Set<unknown>];
    return a.size === others.length && [...a].every((it) => others.some((other) => isEqual(it, other, strict)));
  }
  if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false;
  // An address, a pattern or an error keeps what it is out of its fields.
  if (!Array.isArray(a) && tag(a) !== tag({}) && (a instanceof Promise || String(a) !== String(b))) return false;
  return [...Object.keys(a), ...Object.keys(b)].every((key) =>
    (!strict || (key in a && key in b)) && isEqual(Reflect.get(a, key), Reflect.get(b, key), strict)
  );
}

/** Expectations of a value, which are judged at once. One that does not fit the value fails, with `not` too. */
export class ValueExpectation {
  readonly #value: unknown;
  readonly #label: string;
  readonly #isNot: boolean;

  constructor(value: unknown, label: string, isNot = false) {
    if (value instanceof Promise) throw refusal("INVALID_PARAMETER", "Cannot judge a promise", "Await it first");
    [this.#value, this.#label, this.#isNot] = [value, label, isNot];
  }

  get not(): ValueExpectation {
    return new ValueExpectation(this.#value, this.#label, !this.#isNot);
  }

  toBe(wanted: unknown): void {
    this.#judge("be", Object.is(this.#value, wanted), wanted);
  }

  toEqual(wanted: unknown): void {
    this.#judge("equal", isEqual(this.#value, wanted), wanted);
  }

  toStrictEqual(wanted: unknown): void {
    this.#judge("equal", isEqual(this.#value, wanted, true), wanted);
  }

  toBeTruthy(): void {
    this.#judge("be truthy", Boolean(this.#value));
  }

  toBeFalsy(): void {
    this.#judge("be falsy", !this.#value);
  }

  toBeNull(): void {
    this.toBe(null);
  }

  toBeUndefined(): void {
    this.toBe(undefined);
  }

  toBeDefined(): void {
    this.not.toBe(undefined);
  }

  toContain(wanted: unknown): void {
    const value = this.#value;
    if (typeof value === "string" && typeof wanted === "string") this.#judge("contain", value.includes(wanted), wanted);
    else this.#judge("contain", this.#items()?.includes(wanted), wanted);
  }

  toContainEqual(wanted: unknown): void {
    this.#judge("contain", this.#items()?.some((it) => isEqual(it, wanted)), wanted);
  }

  toMatch(wanted: string | RegExp): void {
    const text = typeof this.#value === "string" ? this.#value : undefined;
    if (wanted instanceof RegExp) this.#judge("match", text === undefined ? text : text.search(wanted) >= 0, wanted);
    else this.#judge("match", typeof wanted === "string" ? text?.includes(wanted) : undefined, wanted);
  }

  toHaveLength(wanted: number): void {
    this.#compare("have the length", wanted, (length) => length === wanted, Object(this.#value).length ?? null);
  }

  toBeGreaterThan(wanted: number): void {
    this.#compare("be greater than", wanted, (it) => it > wanted);
  }

  toBeGreaterThanOrEqual(wanted: number): void {
    this.#compare("be at least", wanted, (it) => it >= wanted);
  }

  toBeLessThan(wanted: number): void {
    this.#compare("be less than", wanted, (it) => it < wanted);
  }

  toBeLessThanOrEqual(wanted: number): void {
    this.#compare("be at most", wanted, (it) => it <= wanted);
  }

  toBeCloseTo(wanted: number, digits = 2): void {
    this.#compare("be close to", wanted, (it) => Math.abs(it - wanted) < 10 ** -digits / 2);
  }

  #texts(): string[] {
    return (this.#items() ?? [this.#value]).filter((it) => typeof it === "string");
  }

  #items(): unknown[] | undefined {
    return Array.isArray(this.#value) || this.#value instanceof Set ? [...this.#value] : undefined;
  }

  #compare(claim: string, wanted: number, test: (actual: number) => boolean, actual: unknown = this.#value): void {
    const areNumbers = [actual, wanted].every((it) => typeof it === "number" && !Number.isNaN(it));
    this.#judge(claim, areNumbers ? test(actual as number) : undefined, wanted);
  }

  /** `holds` is undefined where the two cannot be compared. */
  #judge(claim: string, holds: boolean | undefined, ...wanted: unknown[]): void {
    if (wanted[0] instanceof Promise) throw refusal("INVALID_PARAMETER", "Cannot expect a promise", "Await it first");
    const isMasked = this.#texts().some((it) => it.includes(MASK));
    const whole = /^(be|equal)$/.test(claim) ? wanted[0] : undefined;
    const isWords = typeof wanted[0] === "string" || (typeof wanted[0] === "object" && wanted[0] !== null);
    const isUnsure = holds === false && isWords && this.#texts().some((it) => mayHide(it, whole));
    if (holds === !this.#isNot && !isUnsure) return;
    const words = [`${this.#label}Expected`, shown(this.#value), this.#isNot ? "not to" : "to", claim];
    const hint = holds === undefined ? "They cannot be compared so" : "Look at the page";
    const message = [...words, ...wanted.map((it) => isMasked && isWords ? MASK : shown(it))].join(" ");
    throw refusal("EXPECTATION_FAILED", isUnsure ? `${message}, but a secret in it is masked` : message, hint);
  }
}
