import type { Protocol } from "../../../cdp/connection.ts";

export type SameSite = "Strict" | "Lax" | "None";

export interface Cookie {
  name: string;
  value: string;
  /** With a leading dot, subdomains get it too. */
  domain: string;
  path: string;
  /** Seconds since 1970, or -1 for the browser session. */
  expires: number;
  httpOnly: boolean;
  secure: boolean;
  sameSite?: SameSite;
  partitionKey?: Protocol.Network.CookiePartitionKey;
}

/** A cookie that a caller has given, with the words that name it in a message. */
export interface Given {
  cookie: Cookie;
  label: string;
}

export interface Filter {
  name?: string;
  /** The cookies of this host and its subdomains. */
  domain?: string;
  /** The cookies that a request to this address could carry. */
  url?: URL;
}

export const hostOf = (domain: string): string => domain.replace(/^\./, "");

/** What Chrome tells cookies apart by. */
export function keyOf({ name, domain, path, partitionKey: key }: Cookie): string {
  return JSON.stringify([domain, path, name, key?.topLevelSite, key?.hasCrossSiteAncestor]);
}

export function reaches({ domain }: Cookie, host: string): boolean {
  return domain.startsWith(".") ? `.${host}`.endsWith(domain) : host === domain;
}

function isSentTo(cookie: Cookie, { protocol, hostname, pathname }: URL): boolean {
  const { path, secure } = cookie;
  const trusted = protocol === "https:" || /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(hostname);
  const onPath = pathname === path || pathname.startsWith(path.endsWith("/") ? path : `${path}/`);
  return reaches(cookie, hostname) && onPath && (trusted || !secure);
}

export function matches(cookie: Cookie, { name, domain, url }: Filter): boolean {
  if (name !== undefined && cookie.name !== name) return false;
  if (domain !== undefined && !`.${hostOf(cookie.domain)}`.endsWith(`.${domain}`)) return false;
  return url === undefined || isSentTo(cookie, url);
}
