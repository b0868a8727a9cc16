// Wrapping the page's built-in functions so that the page cannot tell the difference in how they behave.

export type Callable = (this: unknown, ...args: unknown[]) => unknown;

interface Loan {
  name: string;
  wrapper?: Callable;
}

// Pages replace built-ins, so those that are needed later are taken now.
export const { apply, construct } = Reflect;
export const { addEventListener, dispatchEvent } = EventTarget.prototype;
export const { then } = Promise.prototype;
const { toString } = Function.prototype;
const { Proxy, CustomEvent, performance, document } = globalThis;
const natives = new WeakMap<object, Callable>();
const { get: nativeOf } = WeakMap.prototype;
const globals = new Map<string, Callable>();
let lending = "";

export const sourceOf = (callback: unknown): string => apply(toString, callback, []);

/** Events on `performance` reach every world, and `document.open` does not remove its listeners. */
export const emit = (type: string, detail?: unknown): void =>
  void apply(dispatchEvent, performance, [new CustomEvent(type, { detail })]);

export const on = <T>(type: string, listener: (detail: T) => void): void =>
  apply(addEventListener, performance, [type, ({ detail }: CustomEvent<T>) => listener(detail)]);

type Call = (native: Callable, self: unknown, args: unknown[]) => unknown;

/** Has `call` stand in for some functions, whose `names` are parted by spaces. */
export function wrap(owner: object | undefined, names: string, call: Call): void {
  for (const name of names.split(" ")) wrapOne(owner, name, call);
}

/** Has `heard` hear of each call of them that does not throw. */
export function afterEach(
  owner: object,
  names: string,
  heard: (self: object, args: unknown[], result: unknown) => void,
): void {
  wrap(owner, names, (native, self, args) => {
    const result = apply(native, self, args);
    heard(self as object, args, result);
    return result;
  });
}

/** A proxy keeps the function's name and length. */
function wrapOne(owner: object | undefined, name: string, call: Call): void {
  const holder = owner as Record<string, Callable> | undefined;
  const native = holder?.[name];
  if (!holder || typeof native !== "function") return;
  const proxy = holder[name] = new Proxy(native, {
    apply(_, self, args) {
      const isBorrowed = owner === globalThis && self && self !== globalThis;
      if (isBorrowed) return apply(wrapperOf(self as Window, name) ?? native, self, args);
      return document.defaultView ? call(native, self, args) : apply(native, self, args);
    },
  });
  natives.set(proxy, native);
  if (owner === globalThis) globals.set(name, proxy);
}

/** Has `made` hear of each new object of a global class. */
export function wrapClass(name: string, made: (object: object, args: unknown[]) => void): void {
  const native = Reflect.get(globalThis, name);
  const proxy: object = new Proxy(native, {
    construct(_, args, target) {
      const object: object = construct(native, args, target === proxy ? native : target);
      made(object, args);
      return object;
    },
  });
  natives.set(proxy, native);
  Reflect.set(globalThis, name, native.prototype.constructor = proxy);
}

/**
 * Libraries borrow functions from a frame that they then remove. A callback that passed through that frame's code
 * would never run, so the call goes to the wrapper of the window that it is made on.
 */
function wrapperOf(other: Window, name: string): Callable | undefined {
  const loan: Loan = { name };
  try {
    const { CustomEvent, performance } = other as Window & typeof globalThis;
    performance.dispatchEvent(new CustomEvent(lending, { detail: loan }));
  } catch {
    // It is no window of this site, and the native function will say so.
  }
  return loan.wrapper;
}

export function lendOn(type: string): void {
  lending = type;
  on(type, (loan: Loan) => loan.wrapper = globals.get(loan.name));
}

/** A proxy's text has no name, and libraries take such a function for one that they must not use. */
export function keepTexts(): void {
  const proxy = new Proxy(toString, {
    apply: (native, self, args) => apply(native, apply(nativeOf, natives, [self]) ?? self, args),
  });
  natives.set(proxy, toString);
  Function.prototype.toString = proxy;
}
