import type { Deadline } from "../../cdp/deadline.ts";
import type { Doc } from "../../cdp/frames.ts";
import { type Handle, World } from "../../cdp/world.ts";
import { type Dom, dom } from "../injected/dom.ts";

/** A value as it crosses to or from the page: nodes are handles, and `null` is `undefined`. */
export type Crossed<T> = T extends Node ? Handle
  : T extends null ? undefined
  : T extends string | number | boolean | undefined | void ? T
  : { [K in keyof T]: Crossed<T[K]> };

type Remote<M> = {
  [K in keyof M]: M[K] extends (...args: infer A) => infer R
    ? (...args: { [I in keyof A]: Crossed<A[I]> }) => Promise<Crossed<Awaited<R>>>
    : never;
};

export interface PageModule<M> {
  /** The module's methods in one document's isolated world. */
  (doc: Doc, deadline: Deadline): Remote<M>;
  key: string;
  /** Scripts that install what the module needs and then itself, and do nothing the second time. */
  sources: string[];
}

function remote<M>(name: string, sources: string[]): PageModule<M> {
  const open = (doc: Doc, deadline: Deadline): Remote<M> =>
    new Proxy({} as Remote<M>, {
      get: (_, method: string) => (...args: unknown[]) => World.of(doc).call(name, sources, method, args, deadline),
    });
  return Object.assign(open, { key: name, sources });
}

// An element whose id is "axle" shows through as a global, but not as an own property.
const NAMESPACE = `Object.hasOwn(globalThis, "axle") || Object.defineProperty(globalThis, "axle", { value: {} });`;

export const inDom: PageModule<Dom> = remote("dom", [`${NAMESPACE}axle.dom ??= (${dom})();`]);

/** Makes a function from `src/inpage` callable from here. It is sent to each document once, on first use. */
export function pageModule<M, D>(
  name: string,
  create: (dom: Dom, other: D) => M,
  other?: PageModule<D>,
): PageModule<M> {
  const given = other ? `axle.dom, axle.${other.key}` : "axle.dom";
  return remote(name, [...(other ?? inDom).sources, `axle.${name} ??= (${create})(${given});`]);
}
