import { invalid } from "../base/errors.ts";

/** A host must pass both lists. */
export interface DomainRule {
  /** Omitted: any host that is not blocked. */
  allowed?: string[];
  blocked: string[];
}

/** A host as an address has it. */
export const bracketed = (host: string): string => host.includes(":") && !host.startsWith("[") ? `[${host}]` : host;

/** One spelling for each host: lower case, Punycode, canonical numbers, and no final dot. */
export function canonicalHost(host: string): string | undefined {
  if (/[\s/\\?#@*%]|\]./.test(bracketed(host))) return undefined;
  const name = URL.parse(`http://${bracketed(host)}/`)?.hostname;
  // Without its final dots, a name may turn out to be a number.
  return name?.endsWith(".") ? canonicalHost(name.replace(/(?<!\.)\.+$/, "")) : name;
}

/** Reads `example.com` or `*.example.com`. Anything else is refused, as a pattern that never matches would block nothing. */
export function parsePattern(text: string): string {
  const [, wild = "", rest = ""] = /^(\*\.)?(.*)$/s.exec(text.trim()) ?? [];
  const host = canonicalHost(rest);
  if (host && /^(\[.*\]|[\w-]+(\.[\w-]+)*)$/.test(host) && !(wild && /^\[|^[\d.]+$/.test(host))) return wild + host;
  throw invalid(
    `Cannot use ${JSON.stringify(text.slice(0, 100))} as a domain pattern`,
    "Give a host, such as example.com or *.example.com, with no scheme, port or path",
  );
}

/** Whether a pattern takes in a host, or all of another pattern. `*.example.com` takes in `example.com` too. */
export function covers(pattern: string, other: string): boolean {
  if (!pattern.startsWith("*.")) return pattern === other;
  return other === pattern.slice(2) || other.endsWith(pattern.slice(1));
}

export function permitsHost(rules: DomainRule[], given: string): boolean {
  const host = canonicalHost(given);
  return host !== undefined &&
    rules.every(({ allowed, blocked }) =>
      !blocked.some((pattern) => covers(pattern, host)) && (allowed?.some((pattern) => covers(pattern, host)) ?? true)
    );
}

/** Whether `rules` are sure to refuse every host that `rule` does. */
export function implies(rules: DomainRule[], { allowed, blocked }: DomainRule): boolean {
  const within = (own: string[] | undefined): boolean =>
    own?.every((it) => allowed?.some((pattern) => covers(pattern, it))) ?? false;
  const apart = (own: string[] | undefined, pattern: string): boolean =>
    own?.every((it) => !covers(it, pattern) && !covers(pattern, it)) ?? false;
  const refuses = (pattern: string): boolean =>
    rules.some((own) => own.blocked.some((it) => covers(it, pattern)) || apart(own.allowed, pattern));
  return (!allowed || rules.some((own) => within(own.allowed))) && blocked.every(refuses);
}

/** A cookie's host as Chrome spells it. wget adds a port, and Cookie Quick Manager a scheme. */
export function hostIn(text: string): { host: string; dotted: boolean } | undefined {
  const [, dot, rest = ""] = /^(?:https?:\/\/)?(\*?\.)?([^\s/@?#\\]+)\/?$/i.exec(text) ?? [];
  const host = URL.parse(`http://${/^[\da-f]*:[\da-f:]*:[\da-f]*$/i.test(rest) ? `[${rest}]` : rest}`)?.hostname;
  return host && /^([\w-]+(\.[\w-]+)*\.?|\[.+\])$/.test(host) ? { host, dotted: dot !== undefined } : undefined;
}

export function webUrl(given: unknown): URL | undefined {
  const url = typeof given === "string" ? URL.parse(given) : null;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}
