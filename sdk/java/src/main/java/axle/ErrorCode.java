// Code generated from axle's catalog by `deno task generate`. DO NOT EDIT.
package axle;

/** The values of {@link AxleException#code()}. They are strings because a newer axle may have more. */
public final class ErrorCode {
  /** An argument is missing, unknown or unusable */
  public static final String INVALID_PARAMETER = "INVALID_PARAMETER";

  /** Nothing matches the target */
  public static final String ELEMENT_NOT_FOUND = "ELEMENT_NOT_FOUND";

  /** Several visible elements match; their refs are given */
  public static final String AMBIGUOUS_TARGET = "AMBIGUOUS_TARGET";

  /** What the ref named is gone or has changed; the nearest candidates are given */
  public static final String STALE_REF = "STALE_REF";

  /** Another element lies over the target; its ref is given */
  public static final String ELEMENT_COVERED = "ELEMENT_COVERED";

  /** The target is hidden, disabled or read-only, or did not take the value */
  public static final String NOT_ACTIONABLE = "NOT_ACTIONABLE";

  /** A JavaScript dialog blocks the page */
  public static final String DIALOG_OPEN = "DIALOG_OPEN";

  /** The deadline passed */
  public static final String TIMEOUT = "TIMEOUT";

  /** A page did not arrive in time */
  public static final String NAVIGATION_TIMEOUT = "NAVIGATION_TIMEOUT";

  /** A page could not be loaded */
  public static final String NAVIGATION_FAILED = "NAVIGATION_FAILED";

  /** A script threw, or Chrome refused a command */
  public static final String EXECUTION_ERROR = "EXECUTION_ERROR";

  /** The result is over the budget; a cursor pages through it */
  public static final String RESULT_TOO_LARGE = "RESULT_TOO_LARGE";

  /** The tab's renderer died */
  public static final String PAGE_CRASHED = "PAGE_CRASHED";

  /** The browser is not drawing the tab */
  public static final String PAGE_NOT_VISIBLE = "PAGE_NOT_VISIBLE";

  /** No such tab, or it has closed */
  public static final String TAB_NOT_FOUND = "TAB_NOT_FOUND";

  /** No browser is installed */
  public static final String BROWSER_NOT_FOUND = "BROWSER_NOT_FOUND";

  /** The browser did not start, or has gone */
  public static final String BROWSER_FAILED = "BROWSER_FAILED";

  /** No such session */
  public static final String SESSION_NOT_FOUND = "SESSION_NOT_FOUND";

  /** Another client controls the session */
  public static final String SESSION_OWNED = "SESSION_OWNED";

  /** No such profile */
  public static final String PROFILE_NOT_FOUND = "PROFILE_NOT_FOUND";

  /** The profile is open */
  public static final String PROFILE_IN_USE = "PROFILE_IN_USE";

  /** The path is outside the file roots, or its file holds credentials */
  public static final String PATH_NOT_ALLOWED = "PATH_NOT_ALLOWED";

  /** The file exists, and overwrite was not given or it is of another kind */
  public static final String FILE_EXISTS = "FILE_EXISTS";

  /** The policy forbids it */
  public static final String BLOCKED_BY_POLICY = "BLOCKED_BY_POLICY";

  /** The policy wants the action confirmed first */
  public static final String CONFIRMATION_REQUIRED = "CONFIRMATION_REQUIRED";

  /** The trust level forbids it */
  public static final String TRUST_LEVEL_NOT_ALLOWED = "TRUST_LEVEL_NOT_ALLOWED";

  /** A documented limit was passed */
  public static final String LIMIT_EXCEEDED = "LIMIT_EXCEEDED";

  /** The caller cancelled the call */
  public static final String CANCELED = "CANCELED";

  /** No such skill */
  public static final String SKILL_NOT_FOUND = "SKILL_NOT_FOUND";

  /** No such template */
  public static final String TEMPLATE_NOT_FOUND = "TEMPLATE_NOT_FOUND";

  /** No such run */
  public static final String RUN_NOT_FOUND = "RUN_NOT_FOUND";

  /** The run passed its time limit */
  public static final String RUN_TIMEOUT = "RUN_TIMEOUT";

  /** The run was cancelled */
  public static final String RUN_CANCELED = "RUN_CANCELED";

  /** The model could not be reached, or kept making calls that led nowhere */
  public static final String MODEL_FAILED = "MODEL_FAILED";

  /** A run has used up its steps, calls or tokens */
  public static final String BUDGET_EXCEEDED = "BUDGET_EXCEEDED";

  /** A task's result does not fit its schema */
  public static final String VERIFICATION_FAILED = "VERIFICATION_FAILED";

  /** An HTTP request has no valid key */
  public static final String UNAUTHORIZED = "UNAUTHORIZED";

  /** The process that ran the run has ended */
  public static final String RUN_INTERRUPTED = "RUN_INTERRUPTED";

  /** A step of a run did not have the effect that it should */
  public static final String STEP_FAILED = "STEP_FAILED";

  /** No such artifact */
  public static final String ARTIFACT_NOT_FOUND = "ARTIFACT_NOT_FOUND";

  /** The page is not as browser_expect was told that it must be */
  public static final String EXPECTATION_FAILED = "EXPECTATION_FAILED";

  /** The executable is missing or did not start */
  public static final String START_FAILED = "START_FAILED";

  /** axle has exited */
  public static final String DISCONNECTED = "DISCONNECTED";

  /** The client has been closed */
  public static final String CLIENT_CLOSED = "CLIENT_CLOSED";

  private ErrorCode() {}
}
