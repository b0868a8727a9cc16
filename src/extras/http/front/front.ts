import type { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { ignore } from "../../../../cdp/errors.ts";
import { gather } from "../../../../cdp/streams.ts";
import { invalid } from "../../../base/errors.ts";
import { tryJson } from "../../../base/json.ts";
import { LIMITS } from "../../../base/limits.ts";
import { toFailure } from "../../../dispatch/failures.ts";
import type { Processes } from "./processes.ts";

// One address for the console, in front of every axle of a home. Each of them checks the key and the origin itself.

/** The lists that are put together from all of them, by their tools. */
const LISTS: Record<string, string> = { sessions_list: "sessions", actions_confirm: "pending" };
/** What only one of them can answer, and the others refuse with 400 or 404. */
const OF_ONE = /^\/v1\/(live\/|console\/held\/|(console\/)?tools\/(actions_confirm|runs_answer|sessions_close)$)/;
const TOOL = /^\/v1\/(?:console\/)?tools\/(\w+)$/;
const LIVE = /^\/v1\/live\/([^/?]+)/;
const LIST_MS = 3000;

type Ask = (door: string, signal?: AbortSignal) => Promise<IncomingMessage>;
type Door = Promise<string | undefined>;

const isDisowned = ({ statusCode }: IncomingMessage): boolean => statusCode === 400 || statusCode === 404;

async function pass(
  door: string,
  incoming: IncomingMessage,
  body: Buffer,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const { method, url: path, headers: { "transfer-encoding": _, ...headers } } = incoming;
  const { hostname, port } = new URL(door);
  const sent = request({
    hostname,
    port,
    path,
    method,
    headers: { ...headers, "content-length": body.length },
    signal,
  });
  return (await once(sent.on("error", ignore).end(body), "response"))[0];
}

/** The answer of the one that has what is asked for, or else the host's. One that is suspended holds up no other. */
async function askOwner(host: string, others: Door[], ask: Ask, atOnce: boolean): Promise<IncomingMessage> {
  const refusal = ask(host);
  const owned = async (asked: Promise<IncomingMessage>): Promise<IncomingMessage> => {
    const reply = await asked;
    if (!isDisowned(reply)) return reply;
    if (asked !== refusal) reply.resume();
    throw new Error("it is another's");
  };
  const askOther = async (door: Door): Promise<IncomingMessage> => {
    const url = await door;
    if (!url) throw new Error("it has no door");
    return await owned(ask(url));
  };
  const answer = atOnce
    ? Promise.any([owned(refusal), ...others.map(askOther)])
    : others.reduce((earlier, door) => earlier.catch(() => askOther(door)), owned(refusal));
  return await answer.catch(() => refusal);
}

async function gatherList(list: string, first: IncomingMessage, others: Door[], ask: Ask): Promise<unknown[]> {
  const soon = AbortSignal.timeout(LIST_MS);
  const parts = await Promise.all([
    json(first),
    ...others.map((door) => door.then((it) => it && ask(it, soon).then(json)).catch(ignore)),
  ]);
  return parts.flatMap((part) => (part as Record<string, unknown[]> | undefined)?.[list] ?? []);
}

async function answer(processes: Processes, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  const left = new AbortController();
  const leave = (): void => (incoming.socket.off("close", leave), left.abort());
  // Runtimes differ in which of these they report.
  outgoing.once("close", leave).once("finish", leave);
  incoming.socket.once("close", leave);
  const body = await gather(incoming, LIMITS.httpBodyBytes);
  if (!body) return void outgoing.writeHead(413).end();
  const path = incoming.url ?? "/";
  const args = Object(tryJson(String(body))) as { confirmation_id?: string; session_id?: string };
  const list = args.confirmation_id ? undefined : LISTS[TOOL.exec(path)?.[1] ?? ""];
  const ask: Ask = (door, signal = left.signal) => pass(door, incoming, body, signal);
  const host = await processes.host();
  // An id is only one process's. Several may have a session of the same name, so they are asked in turn.
  const isNamed = !String(LIVE.exec(path)?.[1] ?? args.session_id ?? "s-").startsWith("s-");
  const reply = await (!list && OF_ONE.test(path) ? askOwner(host, processes.others(), ask, !isNamed) : ask(host));
  if (list && reply.statusCode === 200) {
    const items = await gatherList(list, reply, processes.others(), ask);
    return void outgoing.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ [list]: items }));
  }
  reply.on("error", () => outgoing.destroy()).pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers));
}

export async function openFront(processes: Processes, port: number): Promise<Server> {
  const server = createServer((incoming, outgoing) =>
    answer(processes, incoming, outgoing).catch((error) => {
      const { message, data } = toFailure(error);
      if (outgoing.headersSent) outgoing.destroy();
      else {outgoing.writeHead(502, { "content-type": "application/json" }).end(
          JSON.stringify({ error: { message, ...data } }),
        );}
    })
  );
  await once(server.listen(port, "127.0.0.1"), "listening").catch((error: NodeJS.ErrnoException) => {
    throw invalid(`Cannot listen on port ${port}: ${error.code}`, "Choose another --port");
  });
  return server;
}
