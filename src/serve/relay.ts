import process from "node:process";
import { PassThrough } from "node:stream";
import type { Deadline } from "../../cdp/deadline.ts";
import type { Config } from "../policy/config.ts";
import { type Answer, type Id, MCP_METHOD, OFFER_FILES, type Request } from "./jsonrpc.ts";
import { hostFailure, type Link } from "./link.ts";
import { type Handler, Peer } from "./peer.ts";
import { connectHost } from "./connect_host.ts";
import { exitOnSignal } from "./signals.ts";

/** Passes requests to the host. Framing stays with the local peer, which can so answer for a host that has died. */
class Relay implements Handler {
  readonly #subscriptions = new Set<Id>();

  constructor(readonly link: Link) {}

  async answer({ id: given, method, params }: Request, deadline: Deadline): Promise<Answer | undefined> {
    const { link } = this;
    if (given === undefined && (MCP_METHOD.test(method) || method === OFFER_FILES)) {
      return void link.notify(method, params);
    }
    // A call without an id must be awaited too. Others keep theirs, which MCP's notifications quote.
    const id = given === undefined || given === null || link.isOpen(given) ? crypto.randomUUID() : given;
    const endless = method === "subscriptions/listen";
    const answer = link.request(id, method, params);
    if (endless) this.#subscriptions.add(id);
    deadline.onEnd(() => endless ? link.drop(id) : link.cancel(id));
    return await answer.finally(() => this.#subscriptions.delete(id));
  }

  inputEnded(): void {
    for (const id of this.#subscriptions) this.link.drop(id);
  }
}

/** Serves standard input through the host until it ends, and then releases this client's sessions. */
export async function serveShared(config: Config, idleMs?: number): Promise<void> {
  const input = new PassThrough();
  const peer = new Peer(input, process.stdout);
  const reached = connectHost(config, { idleMs });
  let signalled = false;
  exitOnSignal(async () => {
    signalled = true;
    peer.abandon();
    await (await reached).leave();
  });
  const link = await reached;
  link.onNotification = (message) => peer.notify(message);

  let lost = false;
  link.closed.then(() => {
    lost = true;
    process.stdin.unpipe(input);
    input.end();
  });
  process.stdin.on("error", () => input.end()).pipe(input);
  await peer.serve(new Relay(link));
  // The signal's own status must be the one to exit with.
  if (signalled) await new Promise(() => {});
  if (lost) throw hostFailure("The host has ended, and its sessions with it", "Start axle again");
  await link.leave();
}
