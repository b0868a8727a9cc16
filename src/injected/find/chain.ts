import * as dom from "../dom/dom.ts";
import * as fields from "../action/fields.ts";
import { bySelector, type Criteria, isEnabled, matcher, matching, type Pattern, wordsIn } from "./find.ts";
import { unbarred } from "../observe/layers.ts";
import { holding, near } from "../identity/rows.ts";
import { renderedText } from "../dom/text.ts";
import { VisibilityCache } from "../dom/visibility.ts";

// Follows a chain of links, each of which finds elements inside those of the last, or leaves some of those out.

export type RoleStates = Partial<Record<"checked" | "selected" | "expanded" | "pressed" | "disabled", boolean>> & {
  level?: number;
};

/** A link that finds. What has a role is known outside the page, and comes as `among`. */
export interface Finder<E> {
  find: Criteria;
  role?: string;
  name?: Pattern;
  states?: RoleStates;
  among?: E[];
}

export type Link<E = Element> =
  | Finder<E>
  | { hasText: Pattern; exact?: boolean; not?: boolean }
  | { has: Link<E>[]; not?: boolean }
  | { is: string }
  | { visible: boolean }
  | { row: string }
  | { near: E }
  | { nth: number }
  | { or: Link<E>[] }
  | { and: Link<E>[] };

export interface Range {
  start: number;
  most: number;
  /** For choosing one: visible elements lead, and whole matches of a name put partial ones aside. */
  choosing: boolean;
  /** Whether each is visible is not wanted, which is what costs. */
  isUnjudged?: boolean;
}

export interface Matches {
  total: number;
  elements: Element[];
  /** Whether a snapshot would list each. */
  visible: boolean[];
  /** Why the selector could not be used. */
  invalid?: string;
  /** How good they are, against those of another frame. */
  rank?: number;
}

function stateOf(element: Element, name: string): boolean | number | undefined {
  if (name === "disabled") return !isEnabled(element);
  if (name === "level") return Number(dom.aria(element, "level") ?? element.localName[1]);
  if (name === "checked") return fields.read(element).checked === true;
  if (name === "selected" && element instanceof HTMLOptionElement) return element.selected;
  return dom.aria(element, name) === "true";
}

class Chain {
  /** What each finder finds in the whole document, by the elements that hold it. */
  readonly #found = new Map<Finder<Element>, { all: Element[]; inside?: Map<Element, Element[]> }>();

  constructor(readonly preferWhole: boolean, readonly eye: VisibilityCache) {}

  /** `scope` is where a chain that is joined to this one looks. */
  follow(links: Link[], scope?: Element, start: Element | undefined = scope): Element[] {
    let now = start && [start];
    for (const link of links) now = "find" in link ? this.#find(link, now) : this.#narrow(link, now ?? [], scope);
    return now ?? [];
  }

  #find(finder: Finder<Element>, scopes?: Element[]): Element[] {
    const { find, among, states = {} } = finder;
    if (scopes && find.selector) return merged(scopes.map((it) => bySelector(find.selector!, it)));
    // A whole match outside the scope must not put aside a partial one in it.
    const criteria = { ...find, preferWhole: this.preferWhole && !scopes };
    const isInState = (element: Element): boolean =>
      Object.entries(states).every(([name, wanted]) => wanted === undefined || stateOf(element, name) === wanted);
    const found = this.#found.get(finder) ?? { all: matching(criteria, among).filter(isInState) };
    this.#found.set(finder, found);
    if (!scopes) return found.all;
    if (!found.inside) {
      found.inside = new Map();
      for (const element of found.all) {
        // A cell holds its own text.
        for (const outer of dom.ancestry(element).drop(find.text ? 0 : 1)) {
          if (!found.inside.get(outer)?.push(element)) found.inside.set(outer, [element]);
        }
      }
    }
    return merged(scopes.map((it) => found.inside?.get(it) ?? []));
  }

  #narrow(link: Exclude<Link, Finder<Element>>, now: Element[], scope?: Element): Element[] {
    if ("hasText" in link) {
      const test = matcher(link.hasText, link.exact);
      // Cells that stand apart are parted by a space on the screen, and by nothing in the markup.
      const hasText = (it: Element): boolean => test(wordsIn(it)) || (!!it.firstElementChild && test(renderedText(it)));
      return now.filter((it) => hasText(it) !== !!link.not);
    }
    if ("has" in link) return now.filter((it) => this.follow(link.has, it).length > 0 !== !!link.not);
    if ("is" in link) return now.filter((it) => it.matches(link.is));
    if ("visible" in link) return now.filter((it) => (this.eye.ofWhole(it) !== "unseen") === link.visible);
    if ("row" in link) return holding(now, link.row, this.preferWhole);
    if ("near" in link) return near(now, link.near);
    if ("nth" in link) return [now.at(link.nth) ?? []].flat();
    if ("or" in link) return merged([now, this.follow(link.or, scope)]);
    const others = new Set(this.follow(link.and, scope));
    return now.filter((it) => others.has(it));
  }
}

function merged(lists: Element[][]): Element[] {
  const some = lists.filter((it) => it.length > 0);
  return some.length > 1 ? dom.inOrder(some.flat()) : some[0] ?? [];
}

/** The part of some elements that is asked for. */
export function partOf(found: Element[], { start, most, choosing, isUnjudged }: Range, eye: VisibilityCache): Matches {
  const isListed = (it: Element): boolean => eye.ofWhole(it) !== "unseen";
  const shown = choosing ? [...found.values().filter(isListed).take(start + most)] : [];
  const elements = [...new Set([...shown, ...found.slice(0, start + most)])].slice(start, start + most);
  return { total: found.length, elements, visible: isUnjudged ? [] : elements.map(isListed) };
}

/** `forInput`: what a dialog bars does not count if the dialog has a match too. */
export function matches(
  links: Link[],
  scope: Element | undefined,
  range: Range,
  { preferWhole, forInput }: { preferWhole: boolean; forInput: boolean },
): Matches {
  try {
    const eye = new VisibilityCache();
    const found = new Chain(preferWhole, eye).follow(links, undefined, scope);
    return partOf(forInput ? unbarred(found, (it) => it) : found, range, eye);
  } catch (error) {
    if (![DOMException, TypeError, SyntaxError].some((kind) => error instanceof kind)) throw error;
    const invalid = (error as Error).message.replace(/^Failed to execute.*?: /, "");
    return { total: 0, elements: [], visible: [], invalid };
  }
}
