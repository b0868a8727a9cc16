import { Buffer } from "node:buffer";
import { LaunchError } from "./errors.ts";
import type { Transport } from "./transport.ts";

// From the address that a user gives to an open socket.

export type Headers = Record<string, string>;

/** A browser that someone else runs. */
export interface Endpoint {
  /** A URL, a host with its port, a local port, an absolute profile folder, or a name from `EVERYDAY`. */
  address: string;
  headers?: Headers;
}

/** How one platform speaks HTTP and WebSocket. Both reject with a `Refusal` if the other end says no. */
export interface Dialer {
  get(url: URL, headers: Headers, signal: AbortSignal): Promise<string>;
  open(url: URL, headers: Headers, signal: AbortSignal): Promise<Transport>;
}

export class Refusal extends Error {
  constructor(readonly status: number, readonly body: string, readonly location?: string | null) {
    super(`it answered HTTP ${status}${body.trim() && `: ${body.trim()}`}`);
  }
}

/** The browsers whose usual profile is found by name. */
export const EVERYDAY = ["chrome", "chrome-beta", "chrome-canary", "chromium", "edge"] as const;

const MOST_REDIRECTS = 5;
const SHOWN_CHARS = 300;
const OWN_MACHINE = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether an address names a profile on this machine, whose browser asks its user about each socket. */
export function isProfile(address: string): boolean {
  return /^([a-z]:)?[\\/]/i.test(address) || EVERYDAY.some((name) => name === address);
}

function toUrl(address: string): URL | null {
  const hosted = /^\d+$/.test(address) ? `127.0.0.1:${address}` : address;
  return URL.parse(/^(http|ws)s?:\/\//i.test(hosted) ? hosted : `http://${hosted}`);
}

/** An address with no key in it: those are in the login, the path and the query. */
export const shownAddress = (address: string): string =>
  isProfile(address) ? address : toUrl(address)?.host ?? "that address";

/** Moves an address's login into the headers, where it is not percent-encoded. */
export function withLogin(url: URL, headers: Headers): Headers {
  if (!url.username && !url.password) return headers;
  const bytes = `${url.username}:${url.password}`.replace(/%[\da-f]{2}/gi, (it) => unescape(it));
  url.username = url.password = "";
  return { authorization: `Basic ${Buffer.from(bytes, "latin1").toString("base64")}`, ...headers };
}

/** Chrome names its socket as it sees itself, and knows nothing of a gateway's scheme, path or key. */
function socketOf(named: URL, asked: URL): URL {
  if (named.hostname !== asked.hostname && !OWN_MACHINE.test(named.hostname)) return named;
  if (!named.pathname.startsWith("/devtools/") && !OWN_MACHINE.test(named.hostname)) return named;
  const url = new URL(asked.href.replace(/^http/, "ws"));
  const prefix = named.pathname.startsWith("/devtools/") ? asked.pathname.replace(/\/json\/version$/, "") : "";
  url.pathname = prefix + named.pathname;
  for (const [name, value] of named.searchParams) url.searchParams.set(name, value);
  return url;
}

async function discover(base: URL, given: Headers, dialer: Dialer, signal: AbortSignal): Promise<[URL, Headers]> {
  let [url, headers] = [new URL(base), given];
  url.pathname = `${url.pathname.replace(/(\/json\/version)?\/?$/, "")}/json/version`;
  for (let redirects = 0;; redirects++) {
    try {
      const text = await dialer.get(url, headers, signal);
      const named = URL.parse(text.startsWith("{") ? String(JSON.parse(text).webSocketDebuggerUrl) : "");
      if (!named) throw new Error("it does not name a debugging socket");
      const socket = socketOf(named, url);
      return [socket, withLogin(socket, headers)];
    } catch (error) {
      if (!(error instanceof Refusal && error.location) || redirects === MOST_REDIRECTS) throw error;
      const next = new URL(error.location, url);
      if (next.hostname !== url.hostname) headers = {};
      url = next;
    }
  }
}

async function reach(url: URL, given: Headers, dialer: Dialer, signal: AbortSignal): Promise<Transport> {
  try {
    const [socket, headers] = url.protocol.startsWith("ws") ? [url, given] : await discover(url, given, dialer, signal);
    return await dialer.open(socket, headers, signal);
  } catch (error) {
    // Chrome answers only to an IP address or localhost, and a gateway only to its own name, so that is tried first.
    if (given.host || !(error instanceof Refusal && error.body.includes("Host header"))) throw error;
    return await reach(url, { ...given, host: "localhost" }, dialer, signal);
  }
}

function hintFor(error: Error, address: string): string {
  if (isProfile(address)) {
    return "Open chrome://inspect/#remote-debugging in it, turn that on, and allow the connection";
  }
  if (!(error instanceof Refusal)) return "Start it with --remote-debugging-port and a --user-data-dir of its own";
  if (error.status === 404) return "Check the address. For your everyday Chrome, give --connect chrome";
  return error.status < 404 ? "Check its key, in the address or in --connect-header" : "Check the address";
}

/** Opens the socket. Nothing that could be a key is in its error, though the other end may have echoed it. */
export async function dial(
  { address, headers = {} }: Endpoint,
  dialer: Dialer,
  signal: AbortSignal,
): Promise<Transport> {
  const keys: string[] = [];
  try {
    const url = isProfile(address) ? await (await import("./everyday.ts")).socketIn(address) : toUrl(address);
    if (!url) throw new Error("it is no URL, port or profile folder");
    keys.push(url.password);
    const named = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]);
    const all = withLogin(url, Object.fromEntries(named));
    keys.push(...Object.values(all).map((value) => value.replace(/^\w+ /, "")), ...url.searchParams.values());
    return await reach(url, all, dialer, signal);
  } catch (error) {
    const said = signal.aborted ? "it did not answer in time" : (error as Error).message;
    const why = keys.filter((key) => key.length >= 4).reduce((text, key) => text.replaceAll(key, "***"), said);
    const shown = why.replace(/\s+/g, " ").slice(0, SHOWN_CHARS);
    const message = `Cannot connect to the browser at ${shownAddress(address)}: ${shown}`;
    throw new LaunchError(false, message, hintFor(error as Error, address));
  }
}
