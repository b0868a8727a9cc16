import type { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer, type IncomingMessage, request, type Server, type ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { ignore } from "../../../cdp/errors.ts";
import { gather } from "../../../cdp/streams.ts";
import { invalid } from "../../base/errors.ts";
import { tryJson } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { toFailure } from "../../dispatch/failures.ts";
import type { Processes } from "./processes.ts";

// One address for the console, in front of every axle of a home. Each of them checks the key and the origin itself.

/** The lists that are put together from all of them. */
const LISTS: Record<string, string> = { "/v1/tools/sessions_list": "sessions", "/v1/tools/actions_confirm": "pending" };
/** What only one of them can answer, and the others refuse with 400 or 404. */
const OF_ONE = /^\/v1\/(live\/|tools\/(actions_confirm|runs_answer|sessions_close)$)/;
const LIST_MS = 3000;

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

async function answer(processes: Processes, incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
  const left = new AbortController();
  const leave = (): void => (incoming.socket.off("close", leave), left.abort());
  // Runtimes differ in which of these they report.
  outgoing.once("close", leave);
  incoming.socket.once("close", leave);
  const body = await gather(incoming, LIMITS.httpBodyBytes);
  if (!body) return void outgoing.writeHead(413).end();
  const path = incoming.url ?? "/";
  const list = (tryJson(String(body)) as { confirmation_id?: string })?.confirmation_id ? undefined : LISTS[path];
  const [host = "", ...others] = list || OF_ONE.test(path) ? await processes.all() : [await processes.host()];
  let reply = await pass(host, incoming, body, left.signal);
  if (list && reply.statusCode === 200) {
    const soon = AbortSignal.any([left.signal, AbortSignal.timeout(LIST_MS)]);
    const parts = await Promise.all([
      json(reply),
      ...others.map((door) => pass(door, incoming, body, soon).then(json).catch(ignore)),
    ]);
    const items = parts.flatMap((part) => (part as Record<string, unknown[]> | undefined)?.[list] ?? []);
    return void outgoing.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ [list]: items }));
  }
  for (const door of list ? [] : others) {
    if (reply.statusCode !== 400 && reply.statusCode !== 404) break;
    const next = await pass(door, incoming, body, left.signal).catch(ignore);
    if (!next) continue;
    reply.resume();
    reply = next;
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
