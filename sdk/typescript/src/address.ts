import { refusal } from "./errors.ts";

/** The whole address or its path, a glob, a pattern or a test. */
export type AddressPattern = string | RegExp | ((url: URL) => boolean);

const READS = ["includes", "startsWith", "endsWith", "match", "split", "slice", "replace", "toString"] as const;

/** A promise of a page's address, which can also be read at once, as it was after the page's last call. */
export type Address = Promise<string> & Pick<string, typeof READS[number]>;

export class PendingAddress extends Promise<string> {
  static override get [Symbol.species](): PromiseConstructor {
    return Promise;
  }
}

export function addressOf(fresh: Promise<string>, last: string | undefined): Address {
  const known = (): string => {
    if (last !== undefined) return last;
    throw refusal("INVALID_PARAMETER", "Cannot tell the address yet", "Await url()");
  };
  const address = new PendingAddress((resolve) => resolve(fresh));
  // Whoever reads it at once does not wait to hear of a failure.
  address.catch(() => {});
  const reads = READS.map((name) => [name, (...args: unknown[]) => Reflect.apply(""[name], known(), args)]);
  return Object.assign(address, Object.fromEntries(reads), { toJSON: known });
}

/** In a glob, `*` stays within a part of the path, and `**` does not. */
export function isAt(address: string, pattern: AddressPattern, { glob = false } = {}): boolean {
  if (typeof pattern === "function") return pattern(new URL(address)) === true;
  if (pattern instanceof RegExp) return address.search(pattern) >= 0;
  if (typeof pattern !== "string" || !pattern) {
    throw refusal("INVALID_PARAMETER", `Cannot compare an address with ${pattern}`, "Give a text or a pattern");
  }
  const own = pattern.startsWith("/") ? address.replace(/^\w+:\/\/[^/]*/, "") : address;
  if (!glob || !pattern.includes("*")) {
    return own === pattern || (own === `${pattern}/` && new URL(address).pathname === "/");
  }
  const source = pattern.replace(/\*+|[^\w*]/g, (it) => it === "*" ? "[^/]*" : it[0] === "*" ? ".*" : `\\${it}`);
  return new RegExp(`^${source}$`).test(own);
}
