import { Buffer } from "node:buffer";
import { Failure, invalid } from "../base/errors.ts";
import { permitsHost } from "./domains.ts";
import type { BoundSecret } from "./policy.ts";

export const MASK = "•••";

/** Shorter passwords are too likely to be ordinary words or numbers on the page. */
const MIN_LENGTH = 6;
const KEPT = 200;
/** Of a secret that a budget has cut, this much or more is masked. */
const FRAGMENT = 3;
const PLACEHOLDER = /\{\{(secret:)?(\w+)\}\}/g;
const CUT = /…|\n\.\.\. /g;

/** A character as it is written in text, JSON, Markdown, HTML or a URL. */
function spellings(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const code = character.codePointAt(0) as number;
  const encoded = [...Buffer.from(character)].map((byte) => `%(?:25)?${byte.toString(16).padStart(2, "0")}`).join("");
  const others = /\s/.test(character) ? "|\\s|\\+|\\\\{1,2}[nrt]" : code < 128 ? "|&[a-z]{2,4};" : "";
  const literal = character === "\\" ? "\\\\{1,4}" : `\\\\{0,3}\\u{${code.toString(16)}}`;
  return `(?:${literal}|${encoded}|\\\\u${code.toString(16).padStart(4, "0")}|&#${code};${others})`;
}

/** Values that must not appear in a reply: those of the secrets file, and what has been typed into a password field. */
export class Secrets {
  readonly #typed = new Set<string>();
  #values: string[] = [];
  #pattern: RegExp | undefined;

  constructor(public bound: readonly BoundSecret[] = []) {
    this.#compile();
  }

  bind(secret: BoundSecret): void {
    this.bound = [...this.bound, secret];
    this.#compile();
  }

  add(value: string): void {
    if (value.length < MIN_LENGTH || this.#typed.has(value)) return;
    this.#typed.add(value);
    for (const oldest of this.#typed) if (this.#typed.size > KEPT) this.#typed.delete(oldest);
    this.#compile();
  }

  /** Whether a text holds a placeholder. */
  isWanted(text: string): boolean {
    return text.matchAll(PLACEHOLDER).some(([, marked, name]) => marked || this.bound.some((it) => it.name === name));
  }

  /** Fills in the placeholders of a text that is about to be entered in a document of this origin. */
  expand(text: string, origin: string): string {
    return text.replace(PLACEHOLDER, (whole, marked: string | undefined, name: string) => {
      const secret = this.bound.find((it) => it.name === name);
      if (!secret && !marked) return whole;
      if (!secret) {
        throw invalid(
          `Cannot find the secret ${name}`,
          `The secrets are: ${this.bound.map((it) => it.name).join(", ") || "none"}`,
        );
      }
      const host = URL.parse(origin)?.hostname ?? "";
      if (permitsHost([{ allowed: secret.domains, blocked: [] }], host)) return secret.value;
      throw new Failure("BLOCKED_BY_POLICY", {
        message: `Cannot enter the secret ${name} on ${host || "a page with no host"}`,
        hint: `It is bound to ${secret.domains.join(", ")}`,
        details: { host },
      });
    });
  }

  /** A copy of `value` with every secret in its strings masked. */
  mask<T>(value: T): T {
    if (!this.#pattern) return value;
    if (typeof value === "string") return this.#maskCuts(value.replace(this.#pattern, MASK)) as T;
    if (Array.isArray(value)) return value.map((item) => this.mask(item)) as T;
    if (!value || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.mask(item)])) as T;
  }

  /** Masks the start of a secret before a cut, and its end after one. */
  #maskCuts(text: string): string {
    const marks = text.match(CUT);
    if (!marks) return text;
    const overlap = (fits: (value: string, length: number) => boolean): number =>
      Math.max(
        0,
        ...this.#values.map((value) => {
          let length = value.length - 1;
          while (length >= FRAGMENT && !fits(value, length)) length--;
          return length >= FRAGMENT ? length : 0;
        }),
      );
    return text.split(CUT).map((part, index) => {
      const start = index === 0 ? 0 : overlap((value, length) => part.startsWith(value.slice(-length)));
      const end = index === marks.length ? 0 : overlap((value, length) => part.endsWith(value.slice(0, length)));
      return (start ? MASK : "") + part.slice(start, Math.max(start, part.length - end)) + (end ? MASK : "") +
        (marks[index] ?? "");
    }).join("");
  }

  #compile(): void {
    // Only the start of a very long text is looked for.
    const all = [...this.bound.map(({ value }) => value), ...this.#typed.values().map((value) => value.slice(0, 200))];
    this.#values = all.map((value) => value.toWellFormed()).sort((a, b) => b.length - a.length);
    const forms = this.#values.flatMap((value) => [value, Buffer.from(value).toString("base64").replace(/=+$/, "")]);
    // A style can change the case of what is shown.
    this.#pattern = forms.length > 0
      ? new RegExp(forms.map((form) => [...form].map(spellings).join("")).join("|"), "giu")
      : undefined;
  }
}
