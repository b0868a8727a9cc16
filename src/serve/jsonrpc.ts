import { type ErrorCode, Failure, invalid } from "../base/errors.ts";
import { isRecord } from "../base/json.ts";

export type Id = string | number | null;

/** Without an `id` it is a notification, which gets no answer. */
export interface Request {
  id?: Id;
  method: string;
  params?: object;
}

export type Answer = { result: unknown } | { error: { code: number; message: string; data?: unknown } };

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const METHOD_NOT_FOUND = -32601;
export const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;
const CALL_FAILED = -32000;
const REQUEST_CANCELLED = -32800;

export const MCP_METHOD =
  /^(initialize$|ping$|(server|tools|notifications|subscriptions|resources|prompts|logging|completion|tasks)\/)/;

/** Only a notification, which no program sends when it passes on a model's call. */
export const OFFER_FILES = "$/offerFiles";

export const SHAPE_HINT =
  'Send one object a line: {"jsonrpc":"2.0","id":1,"method":"browser_navigate","params":{"url":"example.com"}}';

export function numberOf(code: ErrorCode): number {
  if (code === "INVALID_PARAMETER") return INVALID_PARAMS;
  return code === "CANCELED" ? REQUEST_CANCELLED : CALL_FAILED;
}

export function refusal(failure: Failure, code: number = numberOf(failure.code)): Answer {
  return { error: { code, message: failure.message, data: failure.data } };
}

/** The answer for whatever was thrown. Anything but a `Failure` is a fault of ours. */
export function answerFor(error: unknown): Answer {
  if (error instanceof Failure) return refusal(error);
  console.error("axle:", error);
  const message = `Internal error: ${error instanceof Error ? error.message : error}`;
  const hint = "This is a fault in axle; its standard error has the details";
  return refusal(new Failure("EXECUTION_ERROR", { message, hint, outcome: "unknown" }), INTERNAL_ERROR);
}

export function isId(value: unknown): value is Id {
  return value === null || typeof value === "string" || Number.isFinite(value);
}

/** Checks the shape of one message. */
export function toRequest(message: unknown): Request | Failure {
  const wrong = (what: string): Failure => invalid(`Invalid request: ${what}`, SHAPE_HINT);
  if (!isRecord(message)) return wrong("it is not an object");
  const { jsonrpc, id, method, params } = message;
  if (jsonrpc !== "2.0") return wrong('"jsonrpc" must be "2.0"');
  if (typeof method !== "string") return wrong('"method" must be a string');
  if (id !== undefined && !isId(id)) return wrong('"id" must be a string or a number');
  if (params !== undefined && typeof params !== "object") return wrong('"params" must be an object');
  return { id, method, params: params ?? undefined };
}

const ID = String.raw`"id"\s*:\s*(-?\d{1,15}|"[\w.:-]*")\s*`;
const PLAIN_MEMBER = String.raw`"(?:jsonrpc|method)"\s*:\s*"[^"\\]*"\s*`;
const LEADING_ID = new RegExp(String.raw`^\s*\{\s*(?:${PLAIN_MEMBER},\s*)*${ID},`);
const TRAILING_ID = new RegExp(String.raw`,\s*${ID}(?:,\s*${PLAIN_MEMBER})*\}\s*$`);

/** The id of a message of which only the ends were kept, if it stands before or after the parameters. */
export function idAtEnds(head: string, tail: string): Id {
  const id = (LEADING_ID.exec(head) ?? TRAILING_ID.exec(tail))?.[1];
  if (id === undefined) return null;
  return id.startsWith('"') ? id.slice(1, -1) : Number(id);
}
