import { refusal } from "./errors.ts";
import type { Query } from "./query.ts";

/** Part of a text, in any case, or a pattern. */
export type Words = string | RegExp;

export interface Exact {
  /** All of the text, in its case. */
  exact?: boolean;
}

export interface RoleOptions extends Exact {
  name?: Words;
  checked?: boolean;
  selected?: boolean;
  expanded?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  level?: number;
}

export interface Filter {
  hasText?: Words;
  hasNotText?: Words;
  has?: Query;
  hasNot?: Query;
  visible?: boolean;
}

/** A value as JavaScript writes it. */
export function literal(value: unknown): string {
  if (value instanceof Finder) return value.chain;
  if (value instanceof RegExp) return String(value);
  if (value instanceof Promise) throw refusal("INVALID_PARAMETER", "Cannot look for a promise", "Await it first");
  if (!value || typeof value !== "object") return String(JSON.stringify(value));
  const fields = Object.entries(value).filter(([, it]) => it !== undefined);
  return `{ ${fields.map(([name, it]) => `${name}: ${literal(it)}`).join(", ")} }`;
}

/** What locators start from. A locator only writes down its chain, which axle follows at each use. */
export abstract class Finder {
  /** As a tool's `selector` takes it. A page's is empty. */
  abstract get chain(): string;

  protected abstract follow(chain: string): Query;

  /** By CSS, XPath, a selector such as `text=Save`, or `aria-ref=e12`. */
  locator(selector: string, filter?: Filter): Query {
    return this.link("locator", selector, filter);
  }

  getByRole(role: string, options?: RoleOptions): Query {
    return this.link("getByRole", role, options);
  }

  getByText(text: Words, options?: Exact): Query {
    return this.link("getByText", text, options);
  }

  getByLabel(text: Words, options?: Exact): Query {
    return this.link("getByLabel", text, options);
  }

  getByPlaceholder(text: Words, options?: Exact): Query {
    return this.link("getByPlaceholder", text, options);
  }

  getByAltText(text: Words, options?: Exact): Query {
    return this.link("getByAltText", text, options);
  }

  getByTitle(text: Words, options?: Exact): Query {
    return this.link("getByTitle", text, options);
  }

  getByTestId(id: Words): Query {
    return this.link("getByTestId", id);
  }

  frameLocator(selector: string): Query {
    return this.link("frameLocator", selector);
  }

  protected link(method: string, ...args: unknown[]): Query {
    if (args.length > 0 && (args[0] ?? undefined) === undefined) {
      throw refusal("INVALID_PARAMETER", `Cannot use ${method}(${args[0]})`, "Give it a value");
    }
    const link = `${method}(${args.filter((it) => it !== undefined).map(literal).join(", ")})`;
    return this.follow(this.chain ? `${this.chain}.${link}` : link);
  }
}
