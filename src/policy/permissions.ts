import { blocked, Failure } from "../base/errors.ts";
import type { Config } from "./config.ts";
import { filtersNetwork, isListed, type Policy, type Ruling, rulingOf, strictest } from "./policy.ts";

/** What a call does that a trust level, or the presence of secrets, may forbid. */
export type Power = "script" | "bodies" | "paths" | "cdp" | "connect";

const IN_WORDS: Record<Power, string> = {
  script: "run scripts in the page",
  bodies: "read network bodies",
  paths: "use paths on the server",
  cdp: "send raw CDP commands",
  connect: "connect to another browser",
};
/** The tool whose ruling a power takes, whichever tool uses it. */
const GOVERNED_BY = { script: "browser_evaluate", bodies: "browser_network" } as const;

/** Some arguments mean the same in every tool, so a new tool is covered from the start. */
export function powersOf(args: Record<string, unknown>): Power[] {
  // URL parsing drops the spaces and tabs that could hide a scheme.
  const scheme = typeof args.url === "string" ? URL.parse(args.url)?.protocol : undefined;
  return [
    (args.expression !== undefined || scheme === "javascript:") && "script",
    (typeof args.path === "string" || args.paths !== undefined || scheme === "file:") && "paths",
    args.connect !== undefined && "connect",
  ].filter((power) => power !== false) as Power[];
}

function judgePower(power: Power, policy: Policy, { secrets }: Config, args: Record<string, unknown>): Ruling {
  const what = IN_WORDS[power];
  if (policy.trust === "remote" && power !== "bodies") {
    const message = `Cannot ${what} at the trust level remote`;
    throw new Failure("TRUST_LEVEL_NOT_ALLOWED", {
      message,
      hint: "Only whoever starts axle can allow it, with --trust local",
    });
  }
  if (power === "cdp" && !isListed(policy.cdpMethods, String(args.method))) {
    const message = `Cannot send ${String(args.method)}: the policy does not list it`;
    throw blocked(message, `Its cdp_methods are: ${policy.cdpMethods.join(", ") || "none"}`);
  }
  if (power === "connect" && filtersNetwork(policy)) {
    throw blocked(`Cannot ${what}: its requests could not be filtered`, "Start a temporary session");
  }
  if (power !== "script" && power !== "bodies") return "allow";
  const { actions } = policy;
  const tool = GOVERNED_BY[power];
  // It takes the tool's own name: a wildcard was not written with secrets in mind.
  if (secrets?.length && !actions.allow.includes(tool) && !actions.confirm.includes(tool)) {
    const message = `Cannot ${what}: that could read a secret back`;
    throw blocked(message, `The policy must list ${tool} under allow or confirm`);
  }
  return rulingOf(actions, tool);
}

/** Whether a call may run at once or must be confirmed. Throws if any of the settings forbids it. */
export function judge(
  tool: string,
  powers: Power[],
  args: Record<string, unknown>,
  configs: Config[],
): "allow" | "confirm" {
  const ruling = strictest(configs.flatMap((config) => {
    const { policy } = config;
    if (!policy) return [];
    // Who may confirm is a rule of its own.
    const own = tool === "actions_confirm" ? "allow" : rulingOf(policy.actions, tool);
    return [own, ...powers.map((power) => judgePower(power, policy, config, args))];
  }));
  if (ruling === "deny") {
    throw blocked(
      `Cannot use ${tool}${powers.includes("script") ? " to run a script" : ""}: the policy denies it`,
    );
  }
  return ruling;
}

/** Whether a call may use a power unasked. */
export function mayUse(power: Power, configs: Config[]): boolean {
  try {
    return configs.every((config) => !config.policy || judgePower(power, config.policy, config, {}) === "allow");
  } catch {
    return false;
  }
}

export const isDenied = (tool: string, configs: Config[]): boolean =>
  configs.some(({ policy }) => policy && rulingOf(policy.actions, tool) === "deny");
