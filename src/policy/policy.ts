import type { DomainRule } from "./domains.ts";

export const RULINGS = ["allow", "confirm", "deny"] as const;
export type Ruling = typeof RULINGS[number];

/** Where a call comes from: an MCP client, a program on plain JSON-RPC or the library, or a shell command. */
export const DOORS = ["mcp", "program", "shell"] as const;
export type Door = typeof DOORS[number];

/** Which tools may run. A name may end in `*`. */
export interface ActionRules {
  default: Ruling;
  allow: string[];
  confirm: string[];
  deny: string[];
}

export const WRITE_RULINGS = ["allow", "confirm", "refuse"] as const;

/** What becomes of the requests that change something on a server. */
export interface WriteRules {
  ruling: typeof WRITE_RULINGS[number];
  /** Patterns of addresses: those that only read whatever their method, those that write, and GraphQL's. */
  reads: string[];
  writes: string[];
  graphql: string[];
}

/** The rules with the stricter of their own ruling and another. */
export function withRuling(rules: WriteRules | undefined, other: WriteRules["ruling"]): WriteRules {
  const ruling = WRITE_RULINGS.findLast((it) => it === other || it === rules?.ruling) ?? other;
  return { reads: [], writes: [], graphql: [], ...rules, ruling };
}

export const guardsWrites = (policy: Policy | undefined): boolean => (policy?.writes?.ruling ?? "allow") !== "allow";

/** The fence that whoever starts axle sets. It is plain data, so that a client can bring it to the host. */
export interface Policy {
  trust: "local" | "remote";
  /** Every rule must pass, so adding one can only narrow. */
  domains: DomainRule[];
  actions: ActionRules;
  /** Omitted: all are allowed. */
  writes?: WriteRules;
  confirmers: Door[];
  confirmMs: number;
  cdpMethods: string[];
  /** The file that the rules for actions came from. */
  file?: string;
}

/** A value that is typed for a placeholder, and only on its own domains. */
export interface BoundSecret {
  name: string;
  value: string;
  /** Makes `value` the seed of codes that change with the time. `key` is its bytes, in hexadecimal. */
  totp?: { key: string; digits: number; seconds: number; algorithm: string };
  domains: string[];
}

/** What any policy starts from. Even this refuses raw CDP. */
export const OPEN_POLICY: Policy = {
  trust: "local",
  domains: [],
  actions: { default: "allow", allow: [], confirm: [], deny: [] },
  confirmers: ["program", "shell"],
  confirmMs: 120_000,
  cdpMethods: [],
};

export function isListed(patterns: string[], name: string): boolean {
  return patterns.some((pattern) => pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : pattern === name);
}

/** The strictest list that names a tool decides. */
export function rulingOf(rules: ActionRules, tool: string): Ruling {
  return RULINGS.findLast((ruling) => isListed(rules[ruling], tool)) ?? rules.default;
}

export function strictest(rulings: Ruling[]): Ruling {
  return RULINGS.findLast((ruling) => rulings.includes(ruling)) ?? "allow";
}

/** Whether traffic must pass through axle. Writes that are held must, or the browser would send them if axle died. */
export function filtersNetwork(policy: Policy | undefined): policy is Policy {
  return policy !== undefined && (policy.trust === "remote" || policy.domains.length > 0 || guardsWrites(policy));
}
