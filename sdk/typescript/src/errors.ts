import type { ToolErrorCode } from "./generated.ts";

export type ErrorCode = ToolErrorCode | "START_FAILED" | "DISCONNECTED" | "CLIENT_CLOSED";

/** Whether the action happened. `done` means that it did, and that waiting or observing then failed. */
export type Outcome = "not_done" | "done" | "unknown";

export interface ErrorData {
  code: ErrorCode;
  hint: string;
  outcome: Outcome;
  details?: Record<string, unknown>;
}

/** Every failure of a call. Branch on `code`, and repeat an action only if `outcome` is `not_done`. */
export class AxleError extends Error {
  override name = "AxleError";
  readonly code: ErrorCode;
  readonly hint: string;
  readonly outcome: Outcome;
  readonly details: Record<string, unknown>;

  constructor(message: string, { code, hint, outcome, details = {} }: ErrorData, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.hint = hint;
    this.outcome = outcome;
    this.details = details;
  }
}

/** An error that the SDK finds by itself, having done nothing. */
export function refusal(code: ErrorCode, message: string, hint: string): AxleError {
  return new AxleError(message, { code, hint, outcome: "not_done" });
}

/** `others` are the options that are left once the known ones have been taken. */
export function refuseOthers(others: object): void {
  const [name] = Object.entries(others).find(([, value]) => value !== undefined) ?? [];
  if (name) throw refusal("INVALID_PARAMETER", `Cannot use the option ${name} here`, "Leave it out");
}
