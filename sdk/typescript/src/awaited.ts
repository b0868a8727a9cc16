import { refusal } from "./errors.ts";

function unchecked(): never {
  throw refusal("INVALID_PARAMETER", "Nothing was checked: no matcher was called", "Call one, as in toBeVisible()");
}

/** An expectation that fails if it, or one of its matchers, is awaited and not called. */
export function guarded<T extends object>(expectation: T): T {
  return new Proxy(expectation, {
    get(target, name) {
      if (name === "then") return unchecked;
      const it = Reflect.get(target, name);
      if (name === "not") return guarded(it as object);
      if (typeof it !== "function" || name === "constructor") return it;
      return Object.assign(it.bind(target), { then: unchecked });
    },
  });
}
