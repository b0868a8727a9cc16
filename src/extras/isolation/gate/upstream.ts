import { Buffer } from "node:buffer";
import { once } from "node:events";
import { BlockList, isIP, type Socket } from "node:net";
import { bareHost, isLocalName } from "../../../policy/addresses.ts";
import { type Endpoint, take, takeEndpoint } from "./sockets.ts";
import type { Proxy } from "../../../session/proxy.ts";
import { bracketed } from "../../../policy/domains.ts";

const HEAD_BYTES = 16_384;

export function endpointOf({ server }: Proxy): Endpoint {
  const { hostname, port, protocol } = new URL(server);
  return { host: bareHost(hostname), port: Number(port) || ({ "http:": 80, "https:": 443 }[protocol] ?? 1080) };
}

function matches(rule: string, { host, port }: Endpoint): boolean {
  if (rule === "<local>") return !/[.:]/.test(host);
  const [, base = "", bits] = /^(.+)\/(\d+)$/.exec(rule) ?? [];
  if (isIP(base)) {
    const family = isIP(base) === 4 ? "ipv4" : "ipv6";
    const list = new BlockList();
    list.addSubnet(base, Number(bits), family);
    return isIP(host) === isIP(base) && list.check(host, family);
  }
  const pattern = rule.replace(/^\./, "*.").replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*");
  return [bracketed(host), `${bracketed(host)}:${port}`].some((it) => new RegExp(`^${pattern}$`, "i").test(it));
}

/** Whether Chrome would go past the proxy, as it does for loopback unless told otherwise. */
export function bypasses({ bypass = [] }: Proxy, to: Endpoint): boolean {
  const isLoopback = isLocalName(to.host) || /^(127(\.\d+){3}|::1)$/.test(to.host);
  return (isLoopback && !bypass.includes("<-loopback>")) || bypass.some((rule) => matches(rule, to));
}

/** The proxy to take, if any. A connection does not say its scheme, so its port must. */
export function upstreamFor(proxies: Proxy[], to: Endpoint): Proxy | undefined {
  const ruledOut = { 80: "https", 443: "http" }[to.port];
  const proxy = proxies.findLast(({ scheme }) => !scheme || scheme !== ruledOut);
  return proxy && !bypasses(proxy, to) ? proxy : undefined;
}

async function askHttp(socket: Socket, { username, password = "" }: Proxy, { host, port }: Endpoint): Promise<void> {
  const target = `${bracketed(host)}:${port}`;
  const login = username &&
    `Proxy-Authorization: Basic ${Buffer.from(`${username}:${password}`).toString("base64")}\r\n`;
  socket.write(`CONNECT ${target} HTTP/1.1\r\nHost: ${target}\r\n${login ?? ""}\r\n`);
  let head = "";
  while (!head.endsWith("\r\n\r\n") && head.length < HEAD_BYTES) head += (await take(socket, 1)).toString("latin1");
  const status = /^HTTP\/1\.\d (\d{3})/.exec(head)?.[1];
  if (!status?.startsWith("2")) throw new Error(`the proxy refused a tunnel (HTTP ${status ?? "not spoken"})`);
}

const counted = (text: string): number[] => [Buffer.byteLength(text), ...Buffer.from(text)];

async function askSocks5(socket: Socket, { username, password = "" }: Proxy, { host, port }: Endpoint): Promise<void> {
  socket.write(Buffer.from(username ? [5, 2, 0, 2] : [5, 1, 0]));
  let [, refusal] = await take(socket, 2);
  if (refusal === 2 && username) {
    socket.write(Buffer.from([1, ...counted(username), ...counted(password)]));
    [, refusal] = await take(socket, 2);
  }
  if (refusal !== 0) throw new Error("the proxy wants a login");
  socket.write(Buffer.from([5, 1, 0, 3, ...counted(host), port >> 8, port & 255]));
  const [, status, , kind] = await take(socket, 4);
  if (status !== 0) throw new Error("the proxy refused the connection");
  await takeEndpoint(socket, kind);
}

async function askSocks4(socket: Socket, { host, port }: Endpoint): Promise<void> {
  if (isIP(host) !== 4) throw new Error("a SOCKS4 proxy reaches only IPv4 addresses");
  socket.write(Buffer.from([4, 1, port >> 8, port & 255, ...host.split(".").map(Number), 0]));
  if ((await take(socket, 8))[1] !== 90) throw new Error("the proxy refused the connection");
}

/** Turns a connection to a proxy into one to `to`. */
export async function tunnel(plain: Socket, proxy: Proxy, to: Endpoint, hold: (it: Socket) => void): Promise<Socket> {
  let socket = plain;
  if (proxy.server.startsWith("https:")) {
    const { host } = endpointOf(proxy);
    socket = (await import("node:tls")).connect({ socket, host, servername: isIP(host) ? undefined : host });
    hold(socket);
    await once(socket, "secureConnect").catch(({ message }) => {
      throw new Error(`net::ERR_PROXY_${/certificate/i.test(message) ? "CERTIFICATE_INVALID" : "CONNECTION_FAILED"}`);
    });
  }
  if (proxy.server.startsWith("socks5:")) await askSocks5(socket, proxy, to);
  else if (proxy.server.startsWith("socks4:")) await askSocks4(socket, to);
  else await askHttp(socket, proxy, to);
  return socket;
}
