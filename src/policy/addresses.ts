import { BlockList, isIP } from "node:net";
import { Failure } from "../base/errors.ts";
import { canonicalHost, permitsHost } from "./domains.ts";
import type { Policy } from "./policy.ts";

function ranges(family: "ipv4" | "ipv6", ...subnets: string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const [base = "", bits] of subnets.map((it) => it.split("/"))) list.addSubnet(base, Number(bits), family);
  return (address) => list.check(address, family);
}

const isSpecial4 = ranges(
  "ipv4",
  ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.168.0.0/16"],
  // Protocol assignments, documentation, 6to4 relays and benchmarks; then multicast and all above it.
  ...["192.0.0.0/24", "192.0.2.0/24", "192.88.99.0/24", "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24"],
  "224.0.0.0/3",
  // Azure's platform services, which have a public number.
  "168.63.129.16/32",
);
// Mapped and NAT64 addresses lie outside global unicast. Teredo, 6to4 and documentation lie within it.
const isGlobal6 = ranges("ipv6", "2000::/3");
const isSpecial6 = ranges("ipv6", "2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20");

/** A host as sockets take it: canonical, and with no brackets. Empty if it is no host. */
export function bareHost(host: string): string {
  return canonicalHost(host)?.replace(/^\[|\]$/g, "") ?? "";
}

export function isLocalName(host: string): boolean {
  return host === "localhost" || host.endsWith(".localhost");
}

/** Whether an address, in any spelling, is on the public internet. What is not an address is not. */
export function isPublicAddress(given: string): boolean {
  const address = bareHost(given);
  const family = isIP(address);
  return family === 4 ? !isSpecial4(address) : family === 6 && isGlobal6(address) && !isSpecial6(address);
}

export function privateAddress(host: string): Failure {
  return new Failure("TRUST_LEVEL_NOT_ALLOWED", {
    message: `Cannot reach ${host}: its address is private, and the trust level is remote`,
    hint: "Only whoever starts axle can allow it, with --trust local",
    details: { host },
  });
}

/** Why a policy refuses a host, as far as can be told without resolving it. */
export function refusalOf(policy: Policy | undefined, given: string): Failure | undefined {
  if (!policy) return undefined;
  const host = bareHost(given);
  if (!permitsHost(policy.domains, given)) {
    return new Failure("BLOCKED_BY_POLICY", {
      message: `Cannot reach ${host || "that host"}: the policy does not allow it`,
      hint: "Keep to the allowed domains. Only whoever set the policy can change them",
      details: { host },
    });
  }
  const isPrivate = policy.trust === "remote" && (isIP(host) ? !isPublicAddress(host) : isLocalName(host));
  return isPrivate ? privateAddress(host) : undefined;
}
