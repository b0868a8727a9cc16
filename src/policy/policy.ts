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

/** The fence that whoever starts axle sets. It is plain data, so that a client can bring it to the host. */
export interface Policy {
  trust: "local" | "remote";
  /** Every rule must pass, so adding one can only narrow. */
  domains: DomainRule[];
  actions: ActionRules;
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

/** Whether requests must be filtered. */
export function filtersNetwork(policy: Policy | undefined): policy is Policy {
  return policy !== undefined && (policy.trust === "remote" || policy.domains.length > 0);
}
