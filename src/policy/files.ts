import { readFileSync, statSync } from "node:fs";
import * as v from "valibot";
import { decodeText } from "../base/decode.ts";
import { invalid } from "../base/errors.ts";
import { whereBroken } from "../base/json_fault.ts";
import { LIMITS } from "../base/limits.ts";
import { parsePattern } from "./domains.ts";
import { type BoundSecret, DOORS, OPEN_POLICY, type Policy, RULINGS, WRITE_RULINGS } from "./policy.ts";
import { readSeed } from "./totp.ts";

// The policy and secrets files. Both are strict: a misspelt key that was ignored would leave a hole.

const Version = v.optional(v.literal(1, "must be 1; a newer file needs a newer axle"));
const Names = v.optional(
  v.array(v.pipe(v.string(), v.regex(/^([\w.]+\*?|\*)$/, "must be a name, which may end in *"))),
  [],
);
const Addresses = v.optional(
  v.array(
    v.pipe(
      v.string(),
      v.regex(/^([A-Z]+ )?(https?:\/\/|[/*])\S*$/, "must be a path or a whole address, such as POST /search"),
    ),
  ),
  [],
);
const Hosts = v.array(v.string());

const PolicyFile = v.strictObject({
  version: Version,
  trust: v.optional(v.picklist(["local", "remote"]), "local"),
  allowed_domains: v.optional(Hosts),
  blocked_domains: v.optional(Hosts, []),
  default: v.optional(v.picklist(RULINGS)),
  allow: Names,
  confirm: Names,
  deny: Names,
  confirmers: v.optional(v.array(v.picklist(DOORS)), OPEN_POLICY.confirmers),
  confirm_timeout_ms: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(86_400_000)), OPEN_POLICY.confirmMs),
  cdp_methods: Names,
  writes: v.optional(v.picklist(WRITE_RULINGS), "allow"),
  read_requests: Addresses,
  write_requests: Addresses,
  graphql_requests: Addresses,
});

const Secret = v.optional(v.pipe(
  v.string(),
  v.minLength(4, "must have 4 characters or more, to be masked"),
  v.maxLength(LIMITS.secretChars, "must be shorter"),
));

const SecretsFile = v.strictObject({
  version: Version,
  secrets: v.record(
    v.pipe(v.string(), v.regex(/^\w{1,100}$/, "must be named with letters, digits and _")),
    v.strictObject({
      value: Secret,
      totp: Secret,
      domains: v.pipe(Hosts, v.minLength(1, "must name the hosts that may be given the secret")),
    }),
  ),
});

/** Reads a file that a person wrote. */
export function readText(
  path: string,
  mostBytes: number,
  refuse: (why: string) => Error,
  decode: (bytes: Uint8Array) => string = decodeText,
): string {
  try {
    if (statSync(path).size > mostBytes) {
      throw Object.assign(new Error(), { code: `over ${mostBytes} bytes` });
    }
    return decode(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw refuse(error instanceof TypeError ? "it is not UTF-8" : `it cannot be read (${code})`);
  }
}

/** An error never quotes the file, as it may hold secrets. */
export function readJson(path: string, mostBytes: number, refuse: (why: string) => Error): unknown {
  const text = readText(path, mostBytes, refuse);
  try {
    return JSON.parse(text);
  } catch {
    throw refuse(text.trim() ? `it is not valid JSON${whereBroken(text)}` : "it is empty");
  }
}

/** What is wrong with a key, in words that never quote its value. */
export function problemOf({ expected, message, input }: v.BaseIssue<unknown>): string {
  if (expected === "never") return "is not a known key";
  if (message.startsWith("must ")) return message;
  return input === undefined ? "is missing" : `must be ${expected ?? "a whole number"}`;
}

function load<S extends v.GenericSchema>(kind: string, path: string, schema: S): v.InferOutput<S> {
  const refuse = (why: string): Error =>
    invalid(`Cannot use the ${kind} file ${path}: ${why}`, "docs/security.md gives its format");
  const json = readJson(path, LIMITS.policyFileBytes, refuse);
  const result = v.safeParse(schema, json);
  if (result.success && !Array.isArray(json)) return result.output;
  const issue = result.issues?.find(({ expected }) => expected === "never") ?? result.issues?.[0];
  if (!issue?.path) throw refuse("it must be a JSON object");
  throw refuse(`${v.getDotPath(issue)} ${problemOf(issue)}`);
}

export function loadPolicy(path: string): Policy {
  const file = load("policy", path, PolicyFile);
  const { trust, allow, confirm, deny, confirmers } = file;
  const rule = { allowed: file.allowed_domains?.map(parsePattern), blocked: file.blocked_domains.map(parsePattern) };
  return {
    trust,
    domains: rule.allowed || rule.blocked.length > 0 ? [rule] : [],
    // A list of what is allowed means that the rest is not.
    actions: { default: file.default ?? (allow.length > 0 ? "deny" : "allow"), allow, confirm, deny },
    writes: {
      ruling: file.writes,
      reads: file.read_requests,
      writes: file.write_requests,
      graphql: file.graphql_requests,
    },
    confirmers,
    confirmMs: file.confirm_timeout_ms,
    cdpMethods: file.cdp_methods,
    file: path,
  };
}

export function loadSecrets(path: string): BoundSecret[] {
  const { secrets } = load("secrets", path, SecretsFile);
  return Object.entries(secrets).map(([name, { value, totp, domains }]) => {
    const refuse = (why: string): Error =>
      invalid(`Cannot use the secrets file ${path}: secrets.${name}${why}`, "docs/security.md gives its format");
    if (!value === !totp) throw refuse(value ? " has both a value and a totp" : ".value is missing");
    const secret = totp ? readSeed(totp) : { value: value as string };
    if (!secret) throw refuse(".totp must be a Base32 key or an otpauth://totp address");
    return { name, ...secret, domains: domains.map(parsePattern) };
  });
}
