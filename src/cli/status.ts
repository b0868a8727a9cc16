import type { ErrorCode } from "../base/errors.ts";

/** The exit statuses of a tool's command, besides 0 for success and 1 for any other failure. */
export const STATUSES: { status: number; meaning: string; codes: ErrorCode[] }[] = [
  { status: 2, meaning: "wrong command line", codes: ["INVALID_PARAMETER"] },
  {
    status: 3,
    meaning: "target missing or unusable",
    codes: ["ELEMENT_NOT_FOUND", "AMBIGUOUS_TARGET", "STALE_REF", "ELEMENT_COVERED", "NOT_ACTIONABLE"],
  },
  { status: 4, meaning: "timed out", codes: ["TIMEOUT", "NAVIGATION_TIMEOUT", "RUN_TIMEOUT"] },
  {
    status: 5,
    meaning: "not allowed",
    codes: ["PATH_NOT_ALLOWED", "FILE_EXISTS", "BLOCKED_BY_POLICY", "CONFIRMATION_REQUIRED", "TRUST_LEVEL_NOT_ALLOWED"],
  },
  {
    status: 6,
    meaning: "session or profile missing or taken",
    codes: ["SESSION_NOT_FOUND", "SESSION_OWNED", "PROFILE_NOT_FOUND", "PROFILE_IN_USE"],
  },
  { status: 7, meaning: "no browser or host", codes: ["BROWSER_NOT_FOUND", "BROWSER_FAILED"] },
];

export function statusOf(code: ErrorCode): number {
  return STATUSES.find(({ codes }) => codes.includes(code))?.status ?? 1;
}
