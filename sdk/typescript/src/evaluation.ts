import { refusal } from "./errors.ts";
import { Finder } from "./finder.ts";

type Described = bigint | symbol | RegExp | ArrayBuffer | { nodeType: number } | ((...args: never[]) => unknown);

/** What a value is once it has crossed as JSON. A `Date` or an element, for one, has become a string. */
export type Carried<T> = unknown extends T ? T
  : T extends string | number | boolean | null | undefined | void ? T
  : T extends Described ? string
  : T extends { toJSON(): infer Json } ? Carried<Json>
  : T extends ReadonlyMap<infer Key, infer Item> ? [Carried<Key>, Carried<Item>][]
  : T extends ReadonlySet<infer Item> ? Carried<Item>[]
  : T extends readonly unknown[] ? { [Index in keyof T]: Carried<T[Index]> }
  : T extends ArrayLike<infer Item> ? Carried<Item>[]
  : { [Key in keyof T as T[Key] extends (...args: never[]) => unknown ? never : Key]: Carried<T[Key]> };

/** The DOM's element, for a program that is compiled with the DOM's types. */
export type PageElement = typeof globalThis extends { HTMLElement: { prototype: infer It } } ? It : unknown;

export type Work = string | ((...args: never[]) => unknown);

/** JSON would turn these into something else without a word. */
function carried(_key: string, value: unknown): unknown {
  const isLost = typeof value === "function" || [Finder, RegExp, Map, Set, Promise].some((it) => value instanceof it);
  if (!isLost) return value;
  const message = `Cannot pass a ${value instanceof Finder ? "locator" : Object(value).constructor.name} into the page`;
  throw refusal("INVALID_PARAMETER", message, "Pass what JSON can carry. A locator has its own evaluate");
}

/** The source of a call. `first` is source too. */
export function callOf(work: Work, args: unknown[], ...first: string[]): string {
  const given = args.map((it) =>
    it === undefined ? "undefined" : `JSON.parse(${JSON.stringify(JSON.stringify(it, carried))})`
  );
  return `(${work}\n)(${[...first, ...given]})`;
}
