import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { Deadline } from "../../../cdp/deadline.ts";
import type { Report } from "../automation/runs/report.ts";
import { invalid } from "../../base/errors.ts";
import { clip } from "../../base/text.ts";
import { catalog, dispatch } from "../../catalog.ts";
import { Peer } from "../../serve/peer.ts";
import { Router } from "../../serve/router.ts";
import { openApi } from "./openapi.ts";
import { type App, asker, type Exchange, jsonBody, refuse } from "./request_context.ts";
import { eventStream, offsetOf } from "./sse.ts";

// axle's own routes.

/** A line break in JSON can only be white space, and a peer reads one message a line. */
export const oneLine = (json: string): string => `${json.replace(/[\r\n]/g, " ")}\n`;

/** A run's reports from `offset` on, each with the changes since the last, up to the one that ends it. */
export async function* follow(c: Exchange, run_id: string, offset: number, deadline: Deadline): AsyncGenerator<Report> {
  for (;;) {
    const args = { run_id, offset, wait_ms: 30_000, max_chars: 1_000_000 };
    const report = await dispatch(c.var.tenant.client, "runs_get", args, { deadline }) as unknown as Report;
    yield report;
    if (report.endedAt && report.changes.length === 0) return;
    offset = report.nextOffset;
  }
}

async function sessionEvents(c: Exchange): Promise<Response> {
  const session_id = c.req.query("session_id");
  let offset = offsetOf(c);
  // This is where the policy has its say.
  await asker(c)("browser_events", { session_id, limit: 1 });
  const session = c.var.tenant.client.session(session_id);
  return eventStream(c, async (send, open) => {
    using _ = session.ended.on(() => session.recorded.emit());
    while (!session.closed || session.events.last > offset) {
      const dropped = session.events.dropped - offset;
      if (dropped > 0) await send({ type: "events.dropped", count: dropped });
      for (const event of session.events.after(offset)) await send(event, { id: offset = event.seq });
      await session.recorded.until(() => session.closed || session.events.last > offset, open);
    }
  });
}

export function addApi(app: App): void {
  app.get("/openapi.json", (c) => c.json(openApi()));

  app.post("/v1/tools/:name", async (c) => {
    const name = c.req.param("name");
    if (!catalog.has(name)) {
      return refuse(
        c,
        invalid(`Cannot find the tool ${JSON.stringify(clip(name, 60))}`, "/openapi.json lists them"),
        404,
      );
    }
    c.set("tool", name);
    const { tenant: { client, door }, deadline } = c.var;
    return c.json(await dispatch(client, name, await jsonBody(c), { deadline, door }));
  });

  app.post("/rpc", async (c) => {
    const { tenant: { client }, deadline } = c.var;
    const output = new PassThrough();
    const peer = new Peer(
      Readable.from([new TextEncoder().encode(oneLine((await c.req.text()).trim() || "{"))]),
      output,
    );
    deadline.onEnd(() => peer.abandon());
    const [answer] = await Promise.all([
      text(output),
      peer.serve(new Router(client, { notify() {} })).then(() => output.end()),
    ]);
    return answer ? c.body(answer, 200, { "content-type": "application/json" }) : c.body(null, 204);
  });

  app.get("/v1/events", sessionEvents);

  app.get("/v1/runs/:id/events", async (c) => {
    const [run_id, offset] = [c.req.param("id"), offsetOf(c)];
    await asker(c)("runs_get", { run_id, offset });
    return eventStream(c, async (send, open) => {
      for await (const { changes } of follow(c, run_id, offset, open)) {
        for (const event of changes) await send(event, { id: event.seq });
      }
    });
  });
}
