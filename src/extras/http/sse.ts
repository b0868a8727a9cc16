import { streamSSE } from "hono/streaming";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import { invalid } from "../../base/errors.ts";
import type { Exchange } from "./request_context.ts";

/** Proxies close a connection that stays silent. */
const HEARTBEAT_MS = 15_000;

/** Resolves once the event is on its way, so that a slow reader holds the sender back. */
export type Send = (data: unknown, about?: { id?: number; event?: string }) => Promise<void>;

/** Answers with a stream of events, until `produce` ends, the caller leaves or the server stops. */
export function eventStream(c: Exchange, produce: (send: Send, open: Deadline) => Promise<unknown>): Response {
  const { deadline, stopping } = c.var;
  c.header("x-accel-buffering", "no");
  return streamSSE(c, async (stream) => {
    using open = deadline.within(Infinity);
    const forget = stopping.onEnd((reason) => open.end(reason));
    const heartbeat = setInterval(() => stream.write(": open\n\n"), HEARTBEAT_MS);
    const send: Send = (data, { id, event } = {}) =>
      open.race(
        stream.writeSSE({ data: typeof data === "string" ? data : JSON.stringify(data), id: id?.toString(), event }),
      );
    await stream.write(": open\n\n");
    await produce(send, open).catch(ignore);
    clearInterval(heartbeat);
    forget();
  });
}

/** Where a stream is to resume: after the `Last-Event-ID`, or else after `offset`. */
export function offsetOf(c: Exchange): number {
  const text = c.req.header("last-event-id") || c.req.query("offset") || "0";
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw invalid("Cannot resume from that offset", "Give the id of the last event that you have");
}
