/**
 * axle with no disk and no child process, for a browser on another machine.
 *
 * ```ts
 * const runtime = new Runtime();
 * const client = runtime.connect(resolveConfig({ connect: "wss://browser.example.com" }));
 * console.log((await dispatch(client, "browser_navigate", { url: "example.com" })).text);
 * await runtime.close();
 * ```
 *
 * @module
 */
import { isProfile } from "../cdp/endpoint.ts";
import { invalid } from "./base/errors.ts";
import type { Config } from "./policy/config.ts";
import { checkedHeaders } from "./policy/links.ts";
import { OPEN_POLICY } from "./policy/policy.ts";
import { checkEnforceable } from "./policy/restrictions.ts";

export * from "./library.ts";

export type Settings = Partial<
  Pick<
    Config,
    | "connect"
    | "connectHeaders"
    | "fresh"
    | "grid"
    | "proxy"
    | "groups"
    | "structured"
    | "policy"
    | "secrets"
    | "timeoutMs"
    | "detail"
    | "sessionIdleMs"
  >
>;

/** Fills in the defaults. It needs `connect` or `grid`. */
export function resolveConfig(settings: Settings): Config {
  const address = settings.connect ?? settings.grid;
  if (!address || isProfile(address)) throw invalid("Cannot start or find a browser here", "Give connect a URL");
  const policy = settings.policy ?? (settings.secrets ? OPEN_POLICY : undefined);
  checkEnforceable({ ...settings, policy });
  const nowhere = { cwd: "", home: "", fileRoots: [], rootsGiven: true, downloadDir: "", artifactDir: "" };
  const connectHeaders = checkedHeaders(settings.connectHeaders, address);
  return {
    groups: ["core"],
    structured: false,
    ...settings,
    ...nowhere,
    policy,
    connectHeaders,
    headless: true,
    edge: true,
  };
}
