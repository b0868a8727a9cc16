// Telling a script's author where it went wrong: the line of a call that fails later, and the name that was meant.
import { Element } from "../../../../../sdk/typescript/src/element.ts";
import { ElementExpectation, PageExpectation } from "../../../../../sdk/typescript/src/expect.ts";
import { ValueExpectation } from "../../../../../sdk/typescript/src/expect_value.ts";
import { Finder } from "../../../../../sdk/typescript/src/finder.ts";
import { Frame, Row } from "../../../../../sdk/typescript/src/frame.ts";
import { Context, Keyboard, Mouse, Page } from "../../../../../sdk/typescript/src/page.ts";
import { Query } from "../../../../../sdk/typescript/src/query.ts";
import { lineIn } from "../turns.ts";

const NAMES = new Map<{ prototype: object }, string>([
  [Page, "page"],
  [Frame, "frame"],
  [Row, "row(text)"],
  [Element, "locator"],
  [Keyboard, "keyboard"],
  [Mouse, "mouse"],
  [Context, "context"],
  [PageExpectation, "expect(page)"],
  [ElementExpectation, "expect(locator)"],
  [ValueExpectation, "expect(value)"],
]);
/** The language asks any object for these. */
const PROBED = /^(then|toJSON)$/;
const NO_NEED = "An action waits for what it causes, and its result has the requests";
/** For Playwright's names whose nearest spelling is no help. */
const INSTEAD = new Map([
  ...["waitForNavigation", "waitForResponse", "waitForRequest"].map((name) => [name, NO_NEED] as const),
  ...["$", "$$", "elementHandle"].map((name) => [name, "Use locator, and its first or all"] as const),
  ...["$eval", "$$eval"].map((name) => [name, "Use locator, and its evaluate or evaluateAll"] as const),
]);

const lines = new WeakMap<object, number>();
let last: number | undefined;

/** The line of the script's latest call. */
export const lastLine = (): number | undefined => last;

export const lineOf = (error: unknown): number | undefined =>
  error instanceof Error ? lineIn(error.stack) ?? lines.get(error) : undefined;

function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (const [i, letter] of [...a].entries()) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(Number(row[j + 1]) + 1, Number(next[j]) + 1, Number(row[j]) + Number(letter !== b[j])));
    }
    row = next;
  }
  return Number(row[b.length]);
}

function namesOf(object: object | null): string[] {
  if (!object || object === unknown) return [];
  return [...Object.getOwnPropertyNames(object), ...namesOf(Object.getPrototypeOf(object))];
}

function adviceOn(object: object, name: string): string {
  const known = INSTEAD.get(name);
  if (known) return known;
  if (object instanceof Finder && namesOf(Query.prototype).includes(name)) return `Use locator(…).${name}`;
  const wanted = name.slice(0, 40).toLowerCase();
  const [nearest] = namesOf(object).map((it) => ({ it, far: distance(wanted, it.toLowerCase()) }))
    .sort((a, b) => a.far - b.far);
  return `The nearest is ${nearest?.it}`;
}

/** What lies at the end of each class's chain of prototypes. */
const unknown: object = new Proxy({}, {
  get(base, name, object) {
    if (typeof name === "symbol" || name in base || PROBED.test(name)) return Reflect.get(base, name, object);
    const [, kind] = NAMES.entries().find(([{ prototype }]) =>
      Object.prototype.isPrototypeOf.call(prototype, object)
    ) ??
      [];
    throw new TypeError(`${kind} has no ${name}. ${adviceOn(object, name)}`);
  },
});

/** An error that comes after an `await` has no line of the script in its stack. */
function withLine(method: (...args: unknown[]) => unknown): typeof method {
  return function (this: unknown, ...args) {
    const line = lineIn(new Error().stack);
    last = line ?? last;
    const result = method.apply(this, args);
    if (!line || !(result instanceof Promise)) return result;
    return result.catch((error) => {
      if (error instanceof Error) lines.set(error, line);
      throw error;
    });
  };
}

export function explainMistakes(): void {
  for (const { prototype } of [...NAMES.keys(), Query, Finder]) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (typeof value === "function" && name !== "constructor") Reflect.set(prototype, name, withLine(value));
    }
    let root = prototype;
    while (![Object.prototype, unknown].includes(Object.getPrototypeOf(root))) root = Object.getPrototypeOf(root);
    Object.setPrototypeOf(root, unknown);
  }
}
