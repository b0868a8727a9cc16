import type { HttpBindings } from "@hono/node-server";
import type { Context, Hono } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { Deadline } from "../../../cdp/deadline.ts";
import { type ErrorCode, Failure, invalid } from "../../base/errors.ts";
import { dispatch } from "../../catalog.ts";
import type { Reply } from "../../dispatch/tool.ts";
import type { Tenant } from "./tenants.ts";

// What every route has to work with.

interface Env {
  Bindings: HttpBindings;
  Variables: {
    tenant: Tenant;
    /** Ends when the caller hangs up. */
    deadline: Deadline;
    /** Ends when the server is about to stop, for streams, which would never finish by themselves. */
    stopping: Deadline;
    /** For the log. */
    tool?: string;
    code?: ErrorCode;
  };
}
export type App = Hono<Env>;
export type Exchange = Context<Env>;
export type Ask = (tool: string, args?: object) => Promise<Reply>;

const STATUSES: [RegExp, ContentfulStatusCode][] = [
  [/^INVALID_PARAMETER$/, 400],
  [/^BROWSER_/, 503],
  [/^(SESSION|PROFILE|TAB|SKILL|TEMPLATE|RUN|ARTIFACT)_NOT_FOUND$/, 404],
  [/_NOT_ALLOWED$|^BLOCKED_BY_POLICY$/, 403],
  [/^(SESSION_OWNED|PROFILE_IN_USE|CONFIRMATION_REQUIRED|DIALOG_OPEN|STALE_REF)$/, 409],
  [/^LIMIT_EXCEEDED$/, 429],
  [/TIMEOUT$/, 504],
];

export function statusOf(code: ErrorCode): ContentfulStatusCode {
  return STATUSES.find(([pattern]) => pattern.test(code))?.[1] ?? 422;
}

export function refuse(c: Exchange, failure: Failure, status: ContentfulStatusCode = statusOf(failure.code)): Response {
  c.set("code", failure.code);
  return c.json({ error: { message: failure.message, ...failure.data } }, status);
}

/** A deadline that ends when a request has been answered, or its caller has gone. */
export function whileConnected({ outgoing, incoming: { socket } }: HttpBindings): Deadline {
  const deadline = new Deadline(Infinity);
  const end = (): void => {
    socket.off("close", end);
    deadline.end(new Failure("CANCELED", { message: "The caller hung up", hint: "Call again" }));
  };
  // Runtimes differ in which of these they report when the two ends cross.
  outgoing.once("close", end).once("finish", end);
  socket.once("close", end);
  return deadline;
}

/** Calls tools as the request's key. `always` is added to the arguments of each. */
export function asker(c: Exchange, always: object = {}): Ask {
  const { tenant: { client }, deadline } = c.var;
  return (tool, args) => dispatch(client, tool, { detail: "normal", ...always, ...args }, { deadline });
}

/** The body as JSON, whatever type it claims. An empty one is an empty object. */
export async function jsonBody(c: Exchange): Promise<unknown> {
  const text = (await c.req.text()).trim();
  try {
    return JSON.parse(text || "{}");
  } catch {
    // The parser's message would quote the body, which may hold a password.
    throw invalid("Cannot read the body: it is not JSON", "Send the arguments as a JSON object");
  }
}
