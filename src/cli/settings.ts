import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";
import { invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { outlines } from "../dispatch/grammar/outlines.ts";
import { type Config, DEFAULT_SANDBOX, DETAILS, type Group, GROUPS } from "../policy/config.ts";
import { parsePattern } from "../policy/domains.ts";
import { checkedHeaders, connectAddress } from "../policy/links.ts";
import { absoluteFrom, isInside, isTooWide } from "../policy/paths.ts";
import { isListed, OPEN_POLICY, type Policy, RULINGS, withRuling, WRITE_RULINGS } from "../policy/policy.ts";
import { checkEnforceable } from "../policy/restrictions.ts";
import { parseProxy, proxyVariables } from "../session/proxy.ts";
import type { Values } from "../dispatch/grammar/flags.ts";
import type { CONFIG_FLAGS } from "./flags.ts";

/** Any part of a `Config`. Paths may be relative to `cwd`, or start with `~`. */
export type Settings = Partial<Config>;

const files = () => import("../policy/files.ts");

function existingRoot(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  throw invalid(`Cannot use ${path} as a file root: it is not a folder`, "Create it, or correct --file-root");
}

function existingExtension(folder: string): string {
  if (statSync(join(folder, "manifest.json"), { throwIfNoEntry: false })) return folder;
  throw invalid(
    `Cannot load the extension in ${folder}: it has no manifest.json`,
    "Give an unpacked extension's folder",
  );
}

function secureOrigin(given: string): string {
  const url = URL.parse(given.includes("://") ? given : `https://${given}`);
  if (url?.protocol === "https:" && !url.host.includes("*")) return url.origin;
  throw invalid(`Cannot use ${JSON.stringify(given)} as an insecure origin`, "Give one such as https://localhost:8443");
}

/** A misspelt name under `deny` would deny nothing. */
function checkToolNames({ actions }: Policy): void {
  const unknown = RULINGS.flatMap((ruling) => actions[ruling]).find((pattern) =>
    !outlines.keys().some((name) => isListed([pattern], name))
  );
  if (unknown) {
    throw invalid(`Cannot use the policy: no tool is named ${JSON.stringify(unknown)}`, "`axle tools` lists them");
  }
}

/** Fills in the defaults. It reads no variables and makes no folders. */
export function resolveConfig(settings: Settings = {}): Config {
  const start = resolve(settings.cwd ?? process.cwd());
  const absolute = (path: string): string => absoluteFrom(start, path);
  const home = absolute(settings.home ?? "~/.axle");
  const given = (settings.fileRoots ?? []).map((root) => existingRoot(absolute(root)));
  const first = given[0] ?? (isTooWide(start) ? join(home, "files") : start);
  const fileRoots = [first, ...given.slice(1)];
  const { browser, proxy, profile, connect } = settings;
  if (proxy) parseProxy(proxy);
  if (settings.grid && !/^https?:$/.test(URL.parse(settings.grid)?.protocol ?? "")) {
    throw invalid("Cannot read the grid's address", "Write it like http://hub:4444");
  }
  const policy = settings.policy ?? (settings.secrets ? OPEN_POLICY : undefined);
  if (policy) checkToolNames(policy);
  checkEnforceable({ ...settings, policy });
  if ((connect && settings.browserArgs) || ((connect || settings.grid || settings.sandbox) && settings.extensions)) {
    throw invalid("Cannot give arguments or extensions to this browser", "Leave out --connect, --grid and --sandbox");
  }
  if (profile && connect) {
    throw invalid("Cannot use a profile in a browser that is already running", "Give --profile or --connect");
  }
  return {
    ...settings,
    policy,
    cwd: fileRoots.some((root) => isInside(root, start)) ? start : first,
    home,
    connect: connect && connectAddress(connect, start),
    connectHeaders: checkedHeaders(settings.connectHeaders, connect ?? settings.grid),
    browser: browser && /[\\/]/.test(browser) ? absolute(browser) : browser,
    extensions: settings.extensions?.map((folder) => existingExtension(absolute(folder))),
    insecureOrigins: settings.insecureOrigins?.map(secureOrigin),
    headless: settings.headless ?? true,
    groups: settings.groups ?? ["core"],
    structured: settings.structured ?? false,
    fileRoots,
    rootsGiven: given.length > 0,
    downloadDir: absolute(settings.downloadDir ?? join(first, "axle-downloads")),
    artifactDir: absolute(settings.artifactDir ?? join(first, "axle-artifacts")),
  };
}

function toGroups(text: string): Group[] {
  const names = text.split(",").map((name) => name.trim());
  const unknown = names.find((name) => name !== "all" && !GROUPS.includes(name as Group));
  if (unknown === undefined) return GROUPS.filter((group) => names.includes(group) || names.includes("all"));
  throw invalid(
    `Unknown group of tools ${JSON.stringify(unknown)}`,
    `--tools takes all, or some of ${GROUPS.join(",")}`,
  );
}

function toHeader(line: string): [string, string] {
  const [, name, value = ""] = /^\s*([^:]*?)\s*:(.*)$/s.exec(line) ?? [];
  // The text is not shown, as it holds a key.
  if (!name) throw invalid("Cannot read --connect-header", "Write it like 'Authorization: Bearer KEY'");
  return [name, value.trim()];
}

function toDetail(text: string | undefined): Config["detail"] {
  const detail = DETAILS.find((level) => level === text);
  if (detail === text) return detail;
  throw invalid(`Unknown level of detail ${JSON.stringify(text)}`, `--detail takes one of ${DETAILS.join(", ")}`);
}

/** The value of a flag that takes a whole number. */
export function toCount(flag: string, text: string | undefined, most = Number.MAX_SAFE_INTEGER): number | undefined {
  if (text === undefined) return undefined;
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count >= 1 && count <= most) return count;
  const what = flag.endsWith("-ms") ? "a time-out" : "a number";
  throw invalid(`Cannot use ${JSON.stringify(text)} as ${what}`, `--${flag} takes a whole number from 1 to ${most}`);
}

export function hostIdleMs({ "host-idle-ms": text }: { "host-idle-ms"?: string }): number | undefined {
  return text === "0" ? 0 : toCount("host-idle-ms", text, 2 ** 31 - 1);
}

/** Flags add to a policy file's rules, and never loosen them. */
async function fenceOf(
  flags: Values<typeof CONFIG_FLAGS>,
): Promise<Pick<Config, "policy" | "secrets" | "privateFiles">> {
  const { trust, "allow-domain": allowed, "block-domain": blocked } = flags;
  if (trust !== undefined && trust !== "local" && trust !== "remote") {
    throw invalid(`Unknown trust level ${JSON.stringify(trust)}`, "--trust takes local or remote");
  }
  const writes = WRITE_RULINGS.find((it) => it === (flags.writes ?? "allow"));
  if (!writes) {
    throw invalid(`Unknown ruling ${JSON.stringify(flags.writes)}`, "--writes takes allow, confirm or refuse");
  }
  const [policyFile, secretsFile] = [flags.policy, flags.secrets].map((path) =>
    path && absoluteFrom(process.cwd(), path)
  );
  if (!policyFile && !secretsFile && !allowed && !blocked && trust !== "remote" && writes === "allow") return {};
  const base = policyFile ? (await files()).loadPolicy(policyFile) : OPEN_POLICY;
  const patterns = (list?: string[]): string[] | undefined => list?.flatMap((it) => it.split(",")).map(parsePattern);
  const domains = [
    ...base.domains,
    ...allowed || blocked ? [{ allowed: patterns(allowed), blocked: patterns(blocked) ?? [] }] : [],
  ];
  return {
    policy: {
      ...base,
      domains,
      trust: trust === "remote" ? trust : base.trust,
      writes: withRuling(base.writes, writes),
    },
    secrets: secretsFile ? (await files()).loadSecrets(secretsFile) : undefined,
    privateFiles: [policyFile, secretsFile].filter((file) => file !== undefined),
  };
}

export async function configOf(flags: Values<typeof CONFIG_FLAGS>): Promise<Config> {
  const [baseUrl, apiKey, model, extraBody] = ["BASE_URL", "API_KEY", "MODEL", "EXTRA_BODY"].map((name) =>
    process.env[`LLM_${name}`] || undefined
  );
  return resolveConfig({
    ...await fenceOf(flags),
    llm: { baseUrl, apiKey, model, extraBody },
    proxyVariables: proxyVariables(process.env),
    passkeys: flags.passkeys,
    home: flags.home,
    browser: flags.browser,
    headless: !flags.headed,
    browserSandbox: flags["no-browser-sandbox"] === undefined ? undefined : !flags["no-browser-sandbox"],
    sandbox: flags.sandbox ? DEFAULT_SANDBOX : undefined,
    browserArgs: flags["browser-arg"],
    extensions: flags.extension,
    insecureOrigins: flags["insecure-origin"],
    proxy: flags.proxy,
    connect: flags.connect,
    connectHeaders: flags["connect-header"] && Object.fromEntries(flags["connect-header"].map(toHeader)),
    grid: flags.grid,
    profile: flags.profile,
    sessionIdleMs: toCount("session-idle-ms", flags["session-idle-ms"], 2 ** 31 - 1),
    groups: flags.tools ? toGroups(flags.tools) : undefined,
    structured: flags.structured,
    fileRoots: flags["file-root"],
    downloadDir: flags["download-dir"],
    artifactDir: flags["artifact-dir"],
    keepMs: toCount("keep-ms", flags["keep-ms"]),
    artifactBytes: toCount("artifact-bytes", flags["artifact-bytes"]),
    timeoutMs: toCount("timeout-ms", flags["timeout-ms"], LIMITS.maxTimeoutMs),
    detail: toDetail(flags.detail),
  });
}
