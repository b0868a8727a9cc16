export const MASK = "•••";

/** Shorter values are too likely to be ordinary words or numbers on the page. */
const MIN_LENGTH = 6;
const KEPT = 1000;

/** Values that must not appear in a reply, such as what has been typed into a password field. */
export class Secrets {
  readonly #forms = new Set<string>();
  #pattern: RegExp | undefined;

  add(value: string): void {
    if (value.length < MIN_LENGTH) return;
    const text = value.toWellFormed();
    const inForm = new URLSearchParams({ v: text }).toString().slice(2);
    const inJson = JSON.stringify(text).slice(1, -1);
    const inJsonTwice = JSON.stringify(inJson).slice(1, -1);
    for (const form of [text, inJson, inJsonTwice, encodeURIComponent(text), inForm]) this.#forms.add(form);
    for (const form of this.#forms) if (this.#forms.size > KEPT) this.#forms.delete(form);
    const longestFirst = [...this.#forms].sort((a, b) => b.length - a.length);
    this.#pattern = new RegExp(longestFirst.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|"), "g");
  }

  /** A copy of `value` with every secret in its strings masked. */
  mask<T>(value: T): T {
    if (!this.#pattern) return value;
    if (typeof value === "string") return value.replace(this.#pattern, MASK) as T;
    if (Array.isArray(value)) return value.map((item) => this.mask(item)) as T;
    if (!value || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.mask(item)])) as T;
  }
}
