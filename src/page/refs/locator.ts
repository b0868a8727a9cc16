import { LIMITS } from "../../base/limits.ts";
import type { Link as PageLink, RoleStates } from "../../injected/find/chain.ts";
import type { Pattern } from "../../injected/find/find.ts";
import { type Link, selectorLinks, unreadable } from "./selector.ts";

// Reads a locator as Playwright's users write it, in JavaScript or Python: getByRole("row").filter({hasText: /a/}).last()

type Value = Pattern | number | boolean | Link[] | undefined;
type Options = Record<string, Value>;

const START = /^\s*(page\s*\.\s*)?(getBy\w+|get_by_\w+|locator|frameLocator|frame_locator)\(/;
const TOKEN =
  /\s*(r?"(?:\\.|[^"\\])*"|r?'(?:\\.|[^'\\])*'|`[^`]*`|\/(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+\/[a-z]*|-?\w+|\S)/gs;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };
const FINDERS: Record<string, string> = {
  getByText: "text",
  getByLabel: "label",
  getByPlaceholder: "placeholder",
  getByAltText: "alt",
  getByTitle: "title",
  getByTestId: "testId",
};
const STATES = ["checked", "selected", "expanded", "pressed", "disabled", "level"];
const FILTERS = ["hasText", "hasNotText", "has", "hasNot", "visible"];

const camel = (name: string): string => name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());

const textOf = (literal: string): string =>
  literal[0] === "r" ? literal.slice(2, -1) : literal.slice(1, -1).replace(
    /\\(?:u([\da-f]{4})|(.))/gis,
    (_, code: string, letter: string) => code ? String.fromCharCode(parseInt(code, 16)) : ESCAPES[letter] ?? letter,
  );

function pattern(value: Value, what: string): Pattern {
  if (typeof value === "string" || (typeof value === "object" && "source" in value)) return value;
  throw unreadable(`${what} takes a text or a regular expression`);
}

function text(value: Value, what: string): string {
  if (typeof value === "string") return value;
  throw unreadable(`${what} takes a text`);
}

/** Refs and frames are followed outside the page, where an inner locator is not. */
function inner(value: Value, what: string): PageLink<never>[] {
  if (!Array.isArray(value)) throw unreadable(`${what} takes a locator`);
  if (value.some((it) => "ref" in it || "frame" in it)) throw unreadable(`${what} takes no ref and no frame`);
  return value as PageLink<never>[];
}

function filterLinks({ hasText, hasNotText, has, hasNot, visible }: Options): Link[] {
  return [
    hasText !== undefined && { hasText: pattern(hasText, "hasText") },
    hasNotText !== undefined && { hasText: pattern(hasNotText, "hasNotText"), not: true },
    has !== undefined && { has: inner(has, "has") },
    hasNot !== undefined && { has: inner(hasNot, "hasNot"), not: true },
    visible !== undefined && { visible: visible === true },
  ].filter((it) => it !== false);
}

function linksOf(method: string, first: Value, options: Options): Link[] {
  const takes = (...names: string[]): void => {
    const wrong = Object.keys(options).find((it) => !names.includes(it));
    if (wrong) throw unreadable(`${method} has no option ${wrong}`);
  };
  const exact = options.exact === true;
  if (Object.hasOwn(FINDERS, method)) {
    takes("exact");
    return [{ find: { [FINDERS[method]!]: pattern(first, method), exact } }];
  }
  if (method === "getByRole") {
    takes("name", "exact", ...STATES);
    const name = options.name === undefined ? undefined : pattern(options.name, "name");
    const states = Object.fromEntries(Object.entries(options).filter(([key]) => STATES.includes(key))) as RoleStates;
    return [{ find: { exact }, role: text(first, method), name, states }];
  }
  if (method === "nth" && options.ref !== undefined) {
    takes("ref", "of");
    return [{ ref: text(options.ref, "ref"), was: { nth: Number(first), of: Number(options.of) } }];
  }
  takes(...method === "locator" || method === "filter" ? FILTERS : []);
  switch (method) {
    case "locator":
      return [...Array.isArray(first) ? first : parseSelector(text(first, method)), ...filterLinks(options)];
    case "filter":
      return filterLinks(options);
    case "frameLocator":
      return [...selectorLinks(text(first, method)), { frame: true }];
    case "contentFrame":
      return [{ frame: true }];
    case "first":
    case "last":
      return [{ nth: method === "first" ? 0 : -1 }];
    case "nth":
      if (typeof first !== "number") throw unreadable("nth takes a number");
      return [{ nth: first }];
    case "row":
      return [{ row: text(first, method) }];
    case "or":
      return [{ or: inner(first, method) }];
    case "and":
      return [{ and: inner(first, method) }];
  }
  throw unreadable(`a locator has no method ${method}`);
}

class Parser {
  readonly #tokens: string[];
  #at = 0;
  #depth = 0;

  constructor(source: string) {
    this.#tokens = [...source.matchAll(TOKEN)].map(([, token]) => token!);
  }

  whole(): Link[] {
    const links = this.#chain();
    if (this.#at < this.#tokens.length) throw this.#unexpected();
    return links;
  }

  #unexpected(): Error {
    return unreadable(this.#at < this.#tokens.length ? `unexpected ${this.#tokens[this.#at]}` : "it ends too soon");
  }

  #skips(token: string): boolean {
    return this.#tokens[this.#at] === token && ++this.#at > 0;
  }

  #chain(): Link[] {
    if (++this.#depth > LIMITS.selectorDepth) throw unreadable("it is nested too deeply");
    if (this.#skips("page")) this.#skips(".");
    const links: Link[] = [];
    do {
      const method = camel(this.#tokens[this.#at++] ?? "").replace(/_$/, "");
      const options: Options = {};
      // Python's `first` and `last` are properties.
      const first = this.#skips("(") ? this.#list(")", options) : undefined;
      links.push(...linksOf(method, first, options));
    } while (this.#skips("."));
    this.#depth--;
    return links;
  }

  /** Reads up to `end`. It puts what is named in `options`, and returns what is not. */
  #list(end: string, options: Options): Value {
    let first: Value;
    while (!this.#skips(end)) {
      const [name = "", sign] = this.#tokens.slice(this.#at, this.#at + 2);
      if (end === ")" && this.#skips("{")) this.#list("}", options);
      else if (sign === ":" || sign === "=") {
        this.#at += 2;
        const [key, value] = [camel(name.replace(/["']/g, "")), this.#value()];
        if (value !== undefined) options[key] = value;
      } else if (first === undefined && end === ")") first = this.#value();
      else throw this.#unexpected();
      if (!this.#skips(",") && this.#tokens[this.#at] !== end) throw this.#unexpected();
    }
    return first;
  }

  #value(): Value {
    const token = this.#tokens[this.#at] ?? "";
    if (/^(page|getBy\w+|get_by_\w+|locator)$/.test(token)) return this.#chain();
    const [, source, flags = ""] = /^\/(.+)\/([a-z]*)$/s.exec(token) ?? [];
    if (!source && !/^(r?["'`].+|-?\d+|true|false|undefined|None)$/is.test(token)) throw this.#unexpected();
    this.#at++;
    if (source) return { source, flags };
    if (/^r?["'`]/.test(token)) return textOf(token);
    if (/\d/.test(token)) return Number(token);
    return /^(true|false)$/i.test(token) ? /^t/i.test(token) : undefined;
  }
}

/** The links of any selector. */
export function parseSelector(selector: string): Link[] {
  const links = START.test(selector) ? new Parser(selector).whole() : selectorLinks(selector);
  if (!links[0] || !("find" in links[0] || "ref" in links[0])) throw unreadable("it must start by finding something");
  return links;
}
