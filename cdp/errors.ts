/** Why a call to Chrome failed. */
export type CdpFault =
  | "timeout" // the deadline passed
  | "detached" // the tab or frame was closed
  | "crashed" // its renderer died
  | "closed" // the browser or the connection to it is gone
  | "context" // the document was replaced
  | "node" // the node no longer exists
  | "script" // code that a caller gave threw
  | "bug" // our own code in the page threw
  | "protocol";

export class CdpError extends Error {
  override name = "CdpError";
  constructor(readonly fault: CdpFault, message: string) {
    super(message);
  }
}

/** The socket to a browser has ended. The browser itself may well be running. */
export class LinkLost extends CdpError {
  constructor(how: string) {
    super("closed", `The link to the browser ${how}`);
  }
}

// Chrome's failures differ only in their text.
const FAULTS: [RegExp, CdpFault][] = [
  [/Session with given id not found|No target with given id|Target closed/i, "detached"],
  [/Target crashed/i, "crashed"],
  [/context (with specified id|was destroyed|not found)|uniqueContextId not found|execution context/i, "context"],
  [/navigated or closed|Not attached to an active page|Could not find object|Promise was collected/i, "context"],
  [/No frame (for|with) given id|Frame with the given (frameId|id) (is|was) not found|Frame is detached/i, "context"],
  [/same JavaScript world/i, "context"],
  [/No node (with|found for) given|Could not find node|does not belong to the document|Invalid ID/i, "node"],
  [/Node is detached|Could not compute (box model|content quads)|does not have a layout object/i, "node"],
];

export function protocolError(method: string, message: string): CdpError {
  return new CdpError(FAULTS.find(([pattern]) => pattern.test(message))?.[1] ?? "protocol", `${method}: ${message}`);
}

export function isFault(error: unknown, ...faults: CdpFault[]): error is CdpError {
  return error instanceof CdpError && faults.includes(error.fault);
}

/** A `catch` handler that turns the given faults into `undefined`. */
export function tolerate(...faults: CdpFault[]): (error: unknown) => undefined {
  return (error) => {
    if (!isFault(error, ...faults)) throw error;
  };
}

/** For calls whose failure changes nothing, such as clean-up in a page that may be gone. */
export function ignore(): undefined {
  return undefined;
}

export class LaunchError extends Error {
  /** This browser will not do here, though another may. */
  unfit = false;
  override name = "LaunchError";
  constructor(readonly missing: boolean, message: string, readonly hint: string) {
    super(message);
  }
}
