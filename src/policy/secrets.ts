import { Buffer } from "node:buffer";
import { Failure, invalid } from "../base/errors.ts";
import { MASK, maskAddresses } from "./credentials.ts";
import { permitsHost } from "./domains.ts";
import type { BoundSecret } from "./policy.ts";
import { codeOf } from "./totp.ts";

/**
 * The shorter a value, the likelier it is to be an ordinary word or number too. From these lengths on, it is masked as
 * the value of a form's or JSON's field, wherever it stands whole, and anywhere.
 */
const MASKED_FROM = { asField: 3, whole: 6, anywhere: 12 };
const WORD_START = String.raw`(?<=^|[^\p{L}\p{N}]|%[\da-f]{2}|\\[nrt])`;
const WORD_END = String.raw`(?![\p{L}\p{N}])`;
const FIELD_START = String.raw`(?<=^|=|"\s{0,9}:\s{0,9}\\?"?|\r\n\r\n)`;
const FIELD_END = String.raw`(?=$|[&"\r\n,}]|\\")`;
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
  const entity = code < 128 ? "|&[a-z]{2,4};" : "";
  const others = /\s/.test(character) ? "|\\s|\\+|\\\\{1,2}[nrt]" : entity;
  const literal = character === "\\" ? "\\\\{1,4}" : `\\\\{0,3}\\u{${code.toString(16)}}`;
  return `(?:${literal}|${encoded}|\\\\u${code.toString(16).padStart(4, "0")}|&#${code};${others})`;
}

function patternOf(value: string, isBound: boolean): string[] {
  const spelt = (text: string): string => [...text].map(spellings).join("");
  // A page adds and strips the spaces of a card's number.
  const isNumber = /^\d[\d -]{11,22}$/.test(value);
  const plain = isNumber ? [...value.replace(/\D/g, "")].join("(?:[ +\\-]|%20)?") : spelt(value);
  const encoded = spelt(Buffer.from(value).toString("base64").replace(/=+$/, ""));
  if (value.length >= MASKED_FROM.anywhere) return [plain, encoded];
  return value.length >= MASKED_FROM.whole || isBound
    ? [WORD_START + plain + WORD_END, encoded]
    : [FIELD_START + plain + FIELD_END];
}

/** Keeps secrets out of a reply: those of the secrets file, what secret fields have held, and credentials in addresses. */
export class Secrets {
  readonly #typed = new Map<string, { isPart: boolean }>();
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
    this.hear(value, false);
  }

  /** Adds what a field holds. A part gives way to what `continues` it, as the start of a password may be any word. */
  hear(value: string, isPart: boolean, continues?: string): void {
    // Pages trim what they are given.
    const formsOf = (text: string): string[] => [text, text.trim()];
    for (const part of formsOf(continues ?? "")) if (this.#typed.get(part)?.isPart) this.#typed.delete(part);
    for (const form of formsOf(value).filter((it) => it.length >= MASKED_FROM.asField && !/^[•*]+$/.test(it))) {
      this.#typed.set(form, { isPart: isPart && this.#typed.get(form)?.isPart !== false });
    }
    for (const oldest of this.#typed.keys()) if (this.#typed.size > KEPT) this.#typed.delete(oldest);
    this.#compile();
  }

  /** Those that are long enough to be known wherever they stand. */
  get values(): readonly string[] {
    return this.#values;
  }

  has(value: unknown): boolean {
    return this.#typed.has(value as string);
  }

  /** Whether a text holds a placeholder. */
  isWanted(text: string): boolean {
    return text.matchAll(PLACEHOLDER).some(([, marked, name]) => marked || this.bound.some((it) => it.name === name));
  }

  /** Fills in the placeholders of a text that is about to be entered in a document of this origin. */
  async expand(text: string, origin: string): Promise<string> {
    const codes = new Map<string, string>();
    for (const { name, totp } of this.bound) if (totp && text.includes(name)) codes.set(name, await codeOf(totp));
    codes.forEach((code) => this.add(code));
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
      if (permitsHost([{ allowed: secret.domains, blocked: [] }], host)) return codes.get(name) ?? secret.value;
      throw new Failure("BLOCKED_BY_POLICY", {
        message: `Cannot enter the secret ${name} on ${host || "a page with no host"}`,
        hint: `It is bound to ${secret.domains.join(", ")}`,
        details: { host },
      });
    });
  }

  /** A copy of `value` with every secret in its strings masked. */
  mask<T>(value: T): T {
    if (typeof value === "string") {
      return maskAddresses(this.#pattern ? this.#maskCuts(value.replace(this.#pattern, MASK)) : value) as T;
    }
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
      const isApart = (value: string, beside = ""): boolean =>
        value.length >= MASKED_FROM.anywhere || !/[\p{L}\p{N}]/u.test(beside);
      const start = index === 0
        ? 0
        : overlap((value, length) => part.startsWith(value.slice(-length)) && isApart(value, part[length]));
      const end = index === marks.length
        ? 0
        : overlap((value, length) => part.endsWith(value.slice(0, length)) && isApart(value, part.at(-length - 1)));
      return (start ? MASK : "") + part.slice(start, Math.max(start, part.length - end)) + (end ? MASK : "") +
        (marks[index] ?? "");
    }).join("");
  }

  #compile(): void {
    // Only the start of a very long text is looked for.
    const all = [...this.bound.map(({ value }) => value), ...this.#typed.keys().map((value) => value.slice(0, 200))]
      .map((value, index) => ({ value: value.toWellFormed(), isBound: index < this.bound.length }))
      .sort((a, b) => b.value.length - a.value.length);
    this.#values = all.filter(({ value, isBound }) => isBound || value.length >= MASKED_FROM.whole).map(({ value }) =>
      value
    );
    const forms = all.flatMap(({ value, isBound }) => patternOf(value, isBound));
    // A style can change the case of what is shown.
    this.#pattern = forms.length > 0 ? new RegExp(forms.join("|"), "giu") : undefined;
  }
}
