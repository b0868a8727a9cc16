import { Buffer } from "node:buffer";
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { type AddressInfo, createServer, isIP, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import { Emitter } from "../../../../cdp/emitter.ts";
import { ignore } from "../../../../cdp/errors.ts";
import { Failure } from "../../../base/errors.ts";
import { setLatest } from "../../../base/latest.ts";
import { explainLoad } from "../../../page/load_errors.ts";
import { bareHost, isLocalName, isPublicAddress, privateAddress, refusalOf } from "../../../policy/addresses.ts";
import { guardsWrites, type Policy } from "../../../policy/policy.ts";
import type { Proxy } from "../../../session/proxy.ts";
import { isOwnBrowser } from "./callers.ts";
import { type Opening, takeOpening } from "./opening.ts";
import { dial, type Endpoint, take, takeEndpoint } from "./sockets.ts";
import { endpointOf, tunnel, upstreamFor } from "./upstream.ts";

export type Resolver = (host: string) => Promise<string[]>;

export interface GateOptions {
  policy: Policy | undefined;
  upstreams?: Proxy[];
  /** An agent may have chosen the upstream proxy, so its own host must pass the policy. */
  judgeUpstream?: boolean;
  resolve?: Resolver;
}

const REMEMBERED = 200;
const BEHIND_PROXY = "net::ERR_SOCKS_CONNECTION_FAILED";

/** They close the ways round a proxy. They hold for a whole browser, so it cannot be shared with unfenced sessions. */
const FENCE_ARGUMENTS = [
  "--disable-quic",
  // The first is the headless shell's spelling, and the second full Chrome's.
  "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
  "--webrtc-ip-handling-policy=disable_non_proxied_udp",
  // A name that is only looked up can carry data out too.
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/** Chrome's names for what the system calls these. */
const NET_ERRORS: Record<string, string> = {
  ECONNREFUSED: "net::ERR_CONNECTION_REFUSED",
  ENOTFOUND: "net::ERR_NAME_NOT_RESOLVED",
  EAI_AGAIN: "net::ERR_NAME_NOT_RESOLVED",
  ETIMEDOUT: "net::ERR_CONNECTION_TIMED_OUT",
};

async function resolveBySystem(host: string): Promise<string[]> {
  return (await lookup(host, { all: true })).map(({ address }) => address);
}

const reply = (status: number): Buffer => Buffer.from([5, status, 0, 1, 0, 0, 0, 0, 0, 0]);

/** The SOCKS5 proxy that all of a session's traffic passes, and that holds it to the policy. */
export class Gate {
  readonly refused = new Emitter<Endpoint & { failure: Failure }>();
  readonly browserArguments: string[] = FENCE_ARGUMENTS;
  /** Where writes are guarded, nothing passes until this is set: a profile's workers may start with their browser. */
  admits: ((opening: Opening, to: Endpoint) => boolean) | undefined;
  readonly #options: GateOptions;
  readonly #server = createServer((socket) => this.#accept(socket.setNoDelay(true)));
  readonly #clients = new Set<Duplex>();
  /** Chrome has one error for all that goes wrong behind a SOCKS proxy, so the reasons are kept here. */
  readonly #failures = new Map<string, Error>();

  private constructor(options: GateOptions) {
    this.#options = options;
  }

  static async open(options: GateOptions): Promise<Gate> {
    const gate = new Gate(options);
    const [upstream] = options.upstreams ?? [];
    const refusal = upstream && options.judgeUpstream && refusalOf(options.policy, endpointOf(upstream).host);
    if (refusal) throw refusal;
    await once(gate.#server.listen(0, "127.0.0.1"), "listening");
    // A connection that cannot be accepted fails by itself.
    gate.#server.on("error", () => {}).unref();
    return gate;
  }

  /** The proxy to give Chrome. */
  get proxy(): Proxy {
    const { port } = this.#server.address() as AddressInfo;
    return { server: `socks5://127.0.0.1:${port}`, bypass: ["<-loopback>"] };
  }

  #accept(socket: Socket): void {
    this.#clients.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => this.#clients.delete(socket));
    this.#serve(socket).catch(() => socket.destroy());
  }

  /** Puts the real reason in the place of Chrome's, for a page at `address` that did not load. */
  explain(failure: Failure, address: string): Failure {
    const url = URL.parse(address);
    const port = url?.port || (url?.protocol === "https:" ? 443 : 80);
    const cause = this.#failures.get(`${bareHost(url?.hostname ?? "")} ${port}`);
    if (!cause || !failure.message.includes(BEHIND_PROXY)) return failure;
    if (cause instanceof Failure) {
      return new Failure(cause.code, { ...cause, message: cause.message, outcome: failure.outcome });
    }
    const error = NET_ERRORS[(cause as NodeJS.ErrnoException).code ?? ""] ?? cause.message;
    const { words, hint } = explainLoad(error, address);
    const message = failure.message.replace(explainLoad(BEHIND_PROXY, address).words, BEHIND_PROXY).replace(
      BEHIND_PROXY,
      () => words,
    );
    const own = failure.code === "NAVIGATION_FAILED" ? hint : failure.hint;
    return new Failure(failure.code, { ...failure, message, hint: own, details: { ...failure.details, error } });
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#clients) socket.destroy();
  }

  async #serve(client: Socket): Promise<void> {
    if (!await isOwnBrowser(client.remotePort ?? 0, client.localPort ?? 0)) return void client.destroy();
    const [version, methods] = await take(client, 2);
    if (version !== 5 || !methods) return void client.destroy();
    await take(client, methods);
    client.write(Buffer.from([5, 0]));
    const [, command, , kind] = await take(client, 4);
    const asked = await takeEndpoint(client, kind);
    const to = { host: bareHost(asked.host), port: asked.port };
    if (command !== 1 || !to.host) return void client.resume().end(reply(7));

    const key = `${to.host} ${to.port}`;
    const held: Socket[] = [];
    const release = (): void => held.forEach((socket) => socket.destroy());
    client.on("close", release);
    try {
      const server = await this.#connect(to, (socket) => {
        held.push(socket.on("error", () => socket.destroy()));
        if (client.destroyed) release();
      });
      this.#failures.delete(key);
      client.write(reply(0));
      // An orderly end is passed on by the pipe, after the bytes that are still on their way.
      server.on("close", () => server.readableEnded || client.destroy());
      server.pipe(client);
      if (guardsWrites(this.#options.policy)) {
        const opening = await takeOpening(client).catch(ignore);
        if (!opening || !this.admits?.(opening, to)) return void client.destroy();
        server.write(opening.bytes);
      }
      client.pipe(server);
    } catch (error) {
      release();
      if (client.destroyed) return;
      setLatest(this.#failures, key, error as Error, REMEMBERED);
      if (error instanceof Failure) this.refused.emit({ ...to, failure: error });
      client.resume().end(reply(error instanceof Failure ? 2 : 1));
    }
  }

  async #connect(to: Endpoint, hold: (socket: Socket) => void): Promise<Socket> {
    const { policy, upstreams = [], judgeUpstream = false } = this.#options;
    const upstream = upstreamFor(upstreams, to);
    const refusal = refusalOf(policy, to.host);
    if (refusal) throw refusal;
    const remote = policy?.trust === "remote";
    if (!upstream) return await dial(await this.#addresses(to.host, remote), to.port, hold);
    // The upstream's own answer for a name could not be checked.
    const addresses = remote || upstream.server.startsWith("socks4:")
      ? await this.#addresses(to.host, remote)
      : [to.host];
    const host = addresses.find((it) => isIP(it) === 4) ?? addresses[0] ?? "";
    const via = endpointOf(upstream);
    const socket = await this.#addresses(via.host, remote && judgeUpstream).then((it) => dial(it, via.port, hold))
      .catch((error) => {
        // The system's own error would pass for the site's.
        throw error instanceof Failure ? error : new Error("net::ERR_PROXY_CONNECTION_FAILED");
      });
    return await tunnel(socket, upstream, { host, port: to.port }, hold);
  }

  /** Connections go to the very addresses that were checked, so a name that changes its answer gains nothing. */
  async #addresses(host: string, publicOnly: boolean): Promise<string[]> {
    const { resolve = resolveBySystem } = this.#options;
    const local = isLocalName(host) ? ["127.0.0.1", "::1"] : undefined;
    const addresses = isIP(host) ? [host] : local ?? await resolve(host);
    if (addresses.length === 0) throw new Error("the name has no address");
    if (publicOnly && !addresses.every(isPublicAddress)) throw privateAddress(host);
    return addresses;
  }
}
