/** Every error code, with what it means. A released code stays. */
export const ERROR_CODES = {
  INVALID_PARAMETER: "An argument is missing, unknown or unusable",
  ELEMENT_NOT_FOUND: "Nothing matches the target",
  AMBIGUOUS_TARGET: "Several visible elements match; their refs are given",
  STALE_REF: "What the ref named is gone or has changed; the nearest candidates are given",
  ELEMENT_COVERED: "Another element lies over the target; its ref is given",
  NOT_ACTIONABLE: "The target is hidden, disabled or read-only, or did not take the value",
  DIALOG_OPEN: "A JavaScript dialog blocks the page",
  TIMEOUT: "The deadline passed",
  NAVIGATION_TIMEOUT: "A page did not arrive in time",
  NAVIGATION_FAILED: "A page could not be loaded",
  EXECUTION_ERROR: "A script threw, or Chrome refused a command",
  RESULT_TOO_LARGE: "The result is over the budget; a cursor pages through it",
  PAGE_CRASHED: "The tab's renderer died",
  PAGE_NOT_VISIBLE: "The browser is not drawing the tab",
  TAB_NOT_FOUND: "No such tab, or it has closed",
  BROWSER_NOT_FOUND: "No browser is installed",
  BROWSER_FAILED: "The browser did not start, or has gone",
  SESSION_NOT_FOUND: "No such session",
  SESSION_OWNED: "Another client controls the session",
  PROFILE_NOT_FOUND: "No such profile",
  PROFILE_IN_USE: "The profile is open",
  PATH_NOT_ALLOWED: "The path is outside the file roots, or its file holds credentials",
  FILE_EXISTS: "The file exists, and overwrite was not given or it is of another kind",
  BLOCKED_BY_POLICY: "The policy forbids it",
  CONFIRMATION_REQUIRED: "The policy wants the action confirmed first",
  TRUST_LEVEL_NOT_ALLOWED: "The trust level forbids it",
  LIMIT_EXCEEDED: "A documented limit was passed",
  CANCELED: "The caller cancelled the call",
  SKILL_NOT_FOUND: "No such skill",
  TEMPLATE_NOT_FOUND: "No such template",
  RUN_NOT_FOUND: "No such run",
  RUN_TIMEOUT: "The run passed its time limit",
  RUN_CANCELED: "The run was cancelled",
  MODEL_FAILED: "The model could not be reached, or kept making calls that led nowhere",
  BUDGET_EXCEEDED: "A run has used up its steps, calls or tokens",
  VERIFICATION_FAILED: "A task's result does not fit its schema",
  UNAUTHORIZED: "An HTTP request has no valid key",
  RUN_INTERRUPTED: "The process that ran the run has ended",
  STEP_FAILED: "A step of a run did not have the effect that it should",
  ARTIFACT_NOT_FOUND: "No such artifact",
  EXPECTATION_FAILED: "The page is not as browser_expect was told that it must be",
} as const;

export type ErrorCode = keyof typeof ERROR_CODES;

/** Whether the action happened. `done` means that it did, and that waiting or observing then failed. */
export type Outcome = "not_done" | "done" | "unknown";

export interface FailureInfo {
  message: string;
  hint: string;
  /** Omitted: the dispatcher fills in how far the call had got. */
  outcome?: Outcome;
  details?: Record<string, unknown>;
}

/** The one kind of error that reaches a caller. Programs branch on the code; a model reads the rest. */
export class Failure extends Error {
  override name = "Failure";
  hint: string;
  outcome: Outcome | undefined;
  details: Record<string, unknown> | undefined;

  constructor(readonly code: ErrorCode, { message, hint, outcome, details }: FailureInfo) {
    super(message);
    this.hint = hint;
    this.outcome = outcome;
    this.details = details;
  }

  /** The error as a model reads it. It starts with the code. */
  get text(): string {
    return `${this.code}: ${this.message}\n${this.hint} (outcome: ${this.outcome ?? "not_done"})`;
  }

  get data(): { code: ErrorCode; hint: string; outcome: Outcome; details?: Record<string, unknown> } {
    return { code: this.code, hint: this.hint, outcome: this.outcome ?? "not_done", details: this.details };
  }
}

export function invalid(message: string, hint: string): Failure {
  return new Failure("INVALID_PARAMETER", { message, hint });
}

export function overLimit(message: string, hint: string): Failure {
  return new Failure("LIMIT_EXCEEDED", { message, hint });
}

export function blocked(message: string, hint = "Only whoever starts axle can change that"): Failure {
  return new Failure("BLOCKED_BY_POLICY", { message, hint });
}
