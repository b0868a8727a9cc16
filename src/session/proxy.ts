import { invalid } from "../base/errors.ts";
import type { ProxyVariables } from "../policy/config.ts";

export interface Proxy {
  /** With no credentials in it. */
  server: string;
  username?: string;
  password?: string;
  bypass?: string[];
  /** The only addresses that it is for. Omitted: all. */
  scheme?: "http" | "https";
}

/** Other programs' names for the kinds that Chrome has. */
const KINDS: Record<string, string> = { socks: "socks5", socks5h: "socks5", socks4a: "socks4" };

const decode = (part: string): string =>
  new URLSearchParams(`part=${part.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("part") ?? "";

/** An error never repeats the address, as it may hold a password. */
function read(address: string, source: string): Proxy {
  // A URL's parser would end a password at a "/", "?" or "#" that is not escaped, and take its start for the port.
  const [, kind = "http", username, password = "", place] = /^(?:(\w+):\/\/)?(?:([^:]*)(?::(.*))?@)?(.*)$/s.exec(
    address.trim(),
  ) ?? [];
  const url = URL.parse(`${KINDS[kind.toLowerCase()] ?? kind}://${place}`);
  if (!url?.host || !/^(https?|socks[45]):$/.test(url.protocol)) {
    throw invalid(`Cannot read ${source}`, "Write it like http://host:8080; https, socks4 and socks5 work too");
  }
  const server = `${url.protocol}//${url.host}`;
  return username ? { server, username: decode(username), password: decode(password) } : { server };
}

/** Reads `host:port` or `scheme://user:password@host:port`. */
export function parseProxy(address: string): Proxy {
  const proxy = read(address, "the proxy's address");
  if (!proxy.username || !proxy.server.startsWith("socks")) return proxy;
  throw invalid("Cannot give credentials to a SOCKS proxy: Chrome has no way to", "Use an HTTP proxy");
}

const NAMES = ["http_proxy", "https_proxy", "all_proxy", "no_proxy"];

/** Hides them from a browser, which would read them its own way, and on Linux only. */
export const NO_VARIABLES: Record<string, undefined> = Object.fromEntries(
  NAMES.flatMap((name) => [[name, undefined], [name.toUpperCase(), undefined]]),
);

export function proxyVariables(env: Record<string, string | undefined>): ProxyVariables {
  const [http, https, all, none] = NAMES.map((name) => env[name] || env[name.toUpperCase()] || undefined);
  return { http: http ?? all, https: https ?? all, none };
}

/** A name stands for its subdomains too, with or without a dot before it. */
function bypassRules(entry: string): string[] {
  if (entry === "*" || /^[[<]|\/|^[\d.]+(:\d+)?$/.test(entry)) return [entry];
  if (/:.*:/.test(entry)) return [`[${entry}]`];
  const name = entry.replace(/^\*?\./, "");
  return [name, `.${name}`];
}

/** The proxy that the variables name for addresses of a scheme, if any. */
export function proxyIn(variables: ProxyVariables, scheme: "http" | "https"): Proxy | undefined {
  const address = variables[scheme];
  if (!address) return undefined;
  const bypass = variables.none?.split(/[\s,]+/).filter(Boolean).flatMap(bypassRules);
  return { ...read(address, `the address in ${scheme.toUpperCase()}_PROXY or ALL_PROXY`), scheme, bypass };
}

/** Every form in which a proxy or a page might repeat its password. */
export function secretsOf({ username, password }: Proxy): string[] {
  if (!password) return [];
  return [password, btoa(String.fromCharCode(...new TextEncoder().encode(`${username}:${password}`)))];
}
