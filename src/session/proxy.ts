import { invalid } from "../base/errors.ts";

export interface Proxy {
  /** With no credentials in it. */
  server: string;
  username?: string;
  password?: string;
  bypass?: string[];
}

/** Reads `host:port` or `scheme://user:password@host:port`. An error never repeats it, as it may hold a password. */
export function parseProxy(address: string): Proxy {
  const url = URL.parse(address.includes("://") ? address : `http://${address}`);
  if (!url?.host || !/^(https?|socks[45]):$/.test(url.protocol)) {
    throw invalid(
      "Cannot read the proxy's address",
      "Write it like http://host:8080; https, socks4 and socks5 work too",
    );
  }
  const server = `${url.protocol}//${url.host}`;
  if (!url.username) return { server };
  if (url.protocol.startsWith("socks")) {
    throw invalid("Cannot give credentials to a SOCKS proxy: Chrome has no way to", "Use an HTTP proxy");
  }
  const decode = (part: string): string =>
    new URLSearchParams(`part=${part.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("part") ?? "";
  return { server, username: decode(url.username), password: decode(url.password) };
}
