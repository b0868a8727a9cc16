import { CdpError, type CdpFault, isFault, LaunchError, LinkLost } from "../../cdp/errors.ts";
import { type ErrorCode, Failure } from "../base/errors.ts";
import { fileFailure } from "../base/system_errors.ts";
import { clip, shortUrl, squash } from "../base/text.ts";
import type { Tab } from "../page/tab.ts";

const CHANGING = "The page changed while it was being read";
const FAULTS: Partial<Record<CdpFault, [code: ErrorCode, message: string, hint: string]>> = {
  crashed: ["PAGE_CRASHED", "The page's renderer has crashed", "browser_navigate starts a new one"],
  detached: ["TAB_NOT_FOUND", "The tab has closed", "browser_tabs lists the open ones"],
  closed: ["BROWSER_FAILED", "The browser has exited, and its tabs with it", "browser_navigate starts it again"],
  context: ["EXECUTION_ERROR", CHANGING, "Take a new snapshot"],
  node: ["EXECUTION_ERROR", CHANGING, "Take a new snapshot"],
};

function timedOut(error: CdpError, tab: Tab | undefined): Failure {
  if (tab) tab.mayBeHung = true;
  const underway = tab?.page.navigation.of(tab.page.frames.main);
  if (tab && underway) {
    tab.page.stopNavigating();
    const message = `Cannot load ${shortUrl(underway.url, 120)}: ${error.message}, so loading was stopped`;
    return new Failure("NAVIGATION_TIMEOUT", { message, hint: "Check the address, or raise timeout_ms" });
  }
  return new Failure("TIMEOUT", {
    message: `Cannot finish: ${error.message}`,
    hint: "Raise timeout_ms if the page is slow. If it has hung, browser_navigate recovers the tab",
  });
}

/** The platform's own errors, such as that of a failed `fetch`, are of these classes too, but carry a code or a cause. */
function isBug(error: unknown): boolean {
  const isProgramError = error instanceof TypeError || error instanceof ReferenceError;
  return isFault(error, "bug") || (isProgramError && !("code" in error) && !error.cause);
}

/** Puts any error in a caller's terms. */
export function toFailure(error: unknown, tab?: Tab): Failure {
  if (error instanceof Failure) return new Failure(error.code, error);
  if (error instanceof LaunchError) return new Failure(error.missing ? "BROWSER_NOT_FOUND" : "BROWSER_FAILED", error);
  if (error instanceof LinkLost) {
    return new Failure("BROWSER_FAILED", {
      message: error.message,
      hint: "browser_navigate connects again, in a new tab",
    });
  }
  if (error instanceof CdpError) {
    if (error.fault === "timeout") return timedOut(error, tab);
    // The end of one frame's process is not the end of the tab.
    const onlyFrame = tab && !tab.failure && (error.fault === "detached" || error.fault === "crashed");
    const known = FAULTS[onlyFrame ? "context" : error.fault];
    if (known) return new Failure(known[0], { message: known[1], hint: known[2] });
  }
  const ofFile = fileFailure(error);
  if (ofFile) return ofFile;
  const message = clip(squash(error instanceof Error ? error.message : String(error)), 300);
  if (!isBug(error)) return new Failure("EXECUTION_ERROR", { message, hint: "Look at the page before trying again" });
  // Its words mean nothing to a caller, and would pass for the page's own error.
  return new Failure("EXECUTION_ERROR", {
    message: "Cannot finish: axle has met something that it does not handle",
    hint: "Look at the page before trying again, and try another way",
    details: { cause: message },
  });
}
