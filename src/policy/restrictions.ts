import { Failure, invalid } from "../base/errors.ts";
import { type Config, DEFAULT_SANDBOX, type SandboxSettings } from "./config.ts";
import { implies, parsePattern } from "./domains.ts";
import { isInside } from "./paths.ts";
import {
  filtersNetwork,
  guardsWrites,
  isListed,
  OPEN_POLICY,
  type Policy,
  rulingOf,
  RULINGS,
  withRuling,
  type WriteRules,
} from "./policy.ts";

// A session can be used by clients other than its creator, each with settings of its own.

function isAsStrict(rules: WriteRules | undefined, other: WriteRules): boolean {
  const within = (some: string[], all: string[]): boolean => some.every((it) => all.includes(it));
  return rules?.ruling === withRuling(rules, other.ruling).ruling && within(other.writes, rules.writes) &&
    within(rules.reads, other.reads) && within(rules.graphql, other.graphql);
}

function stricterPolicy(client: Policy, session: Policy | undefined): string | undefined {
  if (!session) return "it has no policy, and you have one";
  if (client.trust === "remote" && session.trust !== "remote") return "its trust level is higher than yours";
  if (!client.domains.every((rule) => implies(session.domains, rule))) return "it may reach domains that you may not";
  if (guardsWrites(client) && !isAsStrict(session.writes, client.writes as WriteRules)) {
    return "it may send writes that you may not";
  }
  const names = ["", ...[client, session].flatMap(({ actions }) => RULINGS.flatMap((ruling) => actions[ruling]))];
  const rank = ({ actions }: Policy, name: string): number => RULINGS.indexOf(rulingOf(actions, name));
  const wider = names.some((name) => rank(session, name) < rank(client, name)) ||
    !session.cdpMethods.every((it) => isListed(client.cdpMethods, it));
  return wider ? "it allows tools that you may not use" : undefined;
}

function isWithin(sandbox: SandboxSettings | undefined, { network, memoryMb, vcpus }: SandboxSettings): boolean {
  if (sandbox === undefined || (sandbox.network && !network)) return false;
  return sandbox.memoryMb <= memoryMb && sandbox.vcpus <= vcpus;
}

/** How a client is fenced in more tightly than a session, if it is. Using the session would then get round its fence. */
export function stricter(client: Config, session: Config): string | undefined {
  if (client === session) return undefined;
  const isOpenToClient = (root: string): boolean => client.fileRoots.some((own) => isInside(own, root));
  if (client.rootsGiven && !session.fileRoots.every(isOpenToClient)) return "its file roots are wider than yours";
  if (client.secrets?.some(({ value }) => !session.secrets?.some((it) => it.value === value))) {
    return "it does not mask your secrets";
  }
  if (client.sandbox && !isWithin(session.sandbox, client.sandbox)) return "its sandbox is looser than yours";
  return client.policy && stricterPolicy(client.policy, session.policy);
}

/** The settings for one call: the creator's restrictions, and the caller's working directory and folders. */
export function settingsFor(client: Config, session: Config): Config {
  if (client === session) return client;
  const { fileRoots, artifactDir } = session.rootsGiven ? session : client;
  const { cwd, timeoutMs, offered } = client;
  const outputs = client.rootsGiven && !session.rootsGiven ? undefined : client.outputs;
  const privateFiles = [...client.privateFiles ?? [], ...session.privateFiles ?? []];
  return { ...session, fileRoots, artifactDir, privateFiles, cwd, timeoutMs, outputs, offered };
}

export interface Narrowing {
  allowed_domains?: string[];
  blocked_domains?: string[];
  trust?: Policy["trust"];
}

/** A policy with what a call has asked to add. Nothing that a call asks for can widen it. */
export function narrowed(
  policy: Policy | undefined,
  { allowed_domains: allowed, blocked_domains: blocked, trust }: Narrowing,
): Policy | undefined {
  if (trust === "local" && policy?.trust === "remote") {
    throw new Failure("TRUST_LEVEL_NOT_ALLOWED", {
      message: "Cannot raise the trust level",
      hint: "Only whoever starts axle can, with --trust local",
    });
  }
  if (!allowed && !blocked && trust !== "remote") return policy;
  const base = policy ?? OPEN_POLICY;
  const rules = allowed || blocked
    ? [{ allowed: allowed?.map(parsePattern), blocked: blocked?.map(parsePattern) ?? [] }]
    : [];
  return { ...base, trust: trust ?? base.trust, domains: [...base.domains, ...rules] };
}

/** The sandbox that a call asks for, which may not be looser than the one that axle was started with. */
export function narrowedSandbox(
  given: SandboxSettings | undefined,
  asked: { network?: boolean; memory_mb?: number; vcpus?: number } | boolean | undefined,
): SandboxSettings | undefined {
  if (asked === undefined) return given;
  const base = given ?? DEFAULT_SANDBOX;
  const { network = base.network, memory_mb: memoryMb = base.memoryMb, vcpus = base.vcpus } = asked === true
    ? {}
    : asked || {};
  const sandbox = asked ? { network, memoryMb, vcpus } : undefined;
  if (!given || isWithin(sandbox, given)) return sandbox;
  throw new Failure("BLOCKED_BY_POLICY", {
    message: `Cannot loosen the sandbox: it allows ${given.memoryMb} MB and ${given.vcpus} processors`,
    hint: "Ask for those or less",
  });
}

/** The first thing asked for that a grid cannot do. */
function gridClash({ profile, policy, sandbox }: Partial<Config>): string | undefined {
  if (profile) return "use a profile";
  if (sandbox) return "use a sandbox";
  return filtersNetwork(policy) ? "filter requests" : undefined;
}

/** A browser that someone else runs has had its scripts and its network before any fence of ours. */
export function checkEnforceable(config: Partial<Config>): void {
  const { connect, grid, policy, sandbox } = config;
  const clash = grid && !connect && gridClash(config);
  if (clash) {
    const hint =
      "Leave out --grid, or use temporary sessions with no domains, no --writes and --trust local, and fence the nodes in yourself";
    throw invalid(`Cannot ${clash} on a grid, whose browsers are on other machines`, hint);
  }
  if (!connect) return;
  if (sandbox) throw invalid("Cannot sandbox a browser that is already running", "Leave out connect, or the sandbox");
  if (!filtersNetwork(policy)) return;
  throw invalid(
    "Cannot filter the requests of a browser that is already running",
    "Leave out connect, or the domains, --writes and the trust level remote",
  );
}
