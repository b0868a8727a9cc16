import type { Deadline } from "../../cdp/deadline.ts";
import { ignore, isFault } from "../../cdp/errors.ts";
import type { Failure } from "../base/errors.ts";
import { Ledger } from "../base/ledger.ts";
import { LIMITS } from "../base/limits.ts";
import type { Found } from "./refs/target.ts";
import { inSettle } from "./remote.ts";
import type { Tab } from "./tab.ts";

/** One call's work on a tab. */
export interface Attempt {
  tab: Tab;
  deadline: Deadline;
  /** How long a target may take to appear and become reachable. */
  reachMs: number;
  /** Nobody has said how long to wait, so a page at rest is not waited for. */
  isBrisk?: boolean;
  ledger: Ledger;
  /** Hears of each element that is about to be acted on, while it is still as it was. */
  witness?(found: Found): Promise<void>;
}

/** Something in the way that may pass. It becomes an error only if it is still there at the deadline. */
export class Obstacle {
  /** Only a change of the page can take it away. */
  needsChange = false;

  /** `passed` means that it is already out of the way, so there is no need to pause. */
  constructor(readonly explain: () => Failure | Promise<Failure>, readonly passed = false) {}
}

const PAUSES_MS = [5, 15, 30, 50];
const LONGEST_PAUSE_MS = 80;

/** How long a wait may last so that there is still time to say what came of it. */
export function usable(deadline: Deadline, reserveMs = 400): number {
  return deadline.remaining - Math.min(reserveMs, deadline.remaining / 4);
}

/** Whether nothing is under way in a tab that could change it soon. */
async function isAtRest(
  { page: { frames, navigation, network }, observer, opener }: Tab,
  ms: number,
  deadline: Deadline,
): Promise<boolean> {
  if (opener || network.open.size > 0 || frames.all().some((it) => navigation.of(it))) return false;
  const answers = (await observer.answering(deadline)).map(({ doc }) =>
    inSettle(doc, deadline).isAtRest(ms).catch(ignore)
  );
  return (await Promise.all(answers)).every(Boolean);
}

/** Tries until there is no obstacle. `attempt` must not have acted when it returns one. */
export async function persist<T>(
  { deadline, reachMs, isBrisk, tab }: Attempt,
  attempt: (tries: number) => Promise<T | Obstacle>,
  ms: number = reachMs,
): Promise<T> {
  const end = performance.now() + Math.min(ms, usable(deadline));
  let restsSince = performance.now();
  let fastestMs = Infinity;
  let lasting: Obstacle | undefined;
  for (let tries = 0;; tries++) {
    const began = performance.now();
    const result = await attempt(tries).catch((error) => {
      const frameGone = isFault(error, "detached", "crashed") && !tab.failure;
      if (!frameGone && !isFault(error, "context", "node")) throw error;
      return new Obstacle(() => Promise.reject(error));
    });
    if (!(result instanceof Obstacle)) return result;
    if (result.passed && tries < 3) continue;
    fastestMs = Math.min(fastestMs, performance.now() - began);
    // On a large page, another try would outlast the call, and its error would then name nothing.
    const isLast = tries > 0 && deadline.remaining < 2 * fastestMs;
    if (isBrisk && !(result.needsChange && await isAtRest(tab, reachMs, deadline))) restsSince = performance.now();
    const hasRested = isBrisk && performance.now() - restsSince >= LIMITS.restingMissMs;
    const left = hasRested || isLast ? 0 : end - performance.now();
    // The last try may have been one that only scrolled.
    if (left <= 0) throw await (result.passed && lasting || result).explain();
    if (!result.passed) lasting = result;
    await deadline.sleep(Math.min(left, PAUSES_MS[tries] ?? LONGEST_PAUSE_MS));
  }
}
