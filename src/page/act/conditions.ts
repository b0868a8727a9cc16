import { scriptError } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { urlMatcher } from "../../base/glob.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, quote, shortUrl } from "../../base/text.ts";
import type { Attempt } from "../attempt.ts";
import { describeQuery, frameOf } from "../refs/search.ts";
import { hasTarget, type Target } from "../refs/target.ts";
import { inChanges, inFind } from "../remote.ts";
import { awaitChecks, type Check, inShownFrames, isAbsence, type State, targetCheck } from "./checks.ts";

export type Load = "load" | "domcontentloaded" | "networkidle" | "stable";

/** Things to wait for. All that are given must hold. */
export interface Conditions extends Target {
  state?: State;
  text?: string;
  url?: string;
  load?: Load;
  expression?: string;
}

interface Condition {
  what: string;
  check: Check;
}

/** How long nothing may happen for `networkidle` and `stable`. */
const QUIET_MS = 500;

function textShown(attempt: Attempt, text: string, gone: boolean): Condition {
  return {
    what: `the text ${quote(clip(text, 80))}${gone ? " to go" : ""}`,
    async check() {
      const shown = await inShownFrames(attempt, ({ doc }) => inFind(doc, attempt.deadline).shows(text));
      return shown.includes(true) !== gone;
    },
  };
}

function loadReached({ tab, deadline }: Attempt, load: Load): Condition {
  const { page: { navigation, frames, network } } = tab;
  let last = { state: "", at: 0 };
  return {
    what: `the page to reach ${load}`,
    async check() {
      if (navigation.of(frames.main)) return false;
      const { reached, serial } = tab.doc;
      if (!reached.has(load === "domcontentloaded" ? "DOMContentLoaded" : "load")) return false;
      if (load === "load" || load === "domcontentloaded") return true;
      const busy = network.open.values().some(({ type, status, startedAt }) =>
        type !== "EventSource" && status === undefined && Date.now() - startedAt < LIMITS.longPollMs
      );
      const state = `${serial} ${network.serial} ${load === "stable" && await inChanges(tab.doc, deadline).count()}`;
      if (busy || state !== last.state) last = { state, at: performance.now() };
      return performance.now() - last.at >= QUIET_MS;
    },
  };
}

function expressionTrue({ tab, deadline }: Attempt, expression: string, frameId: string | undefined): Condition {
  return {
    what: "the expression to be true",
    async check() {
      const { doc } = frameOf(tab, frameId);
      const { result, exceptionDetails } = await doc.session.send("Runtime.evaluate", {
        // A value that cannot be read yet, as in `app.ready` before there is an app, is not true yet.
        expression: `(async () => { try { const it = (${expression.replace(/;\s*$/, "")}\n);
          return !!await (typeof it === "function" ? it() : it); } catch { return false; } })()`,
        uniqueContextId: (await doc.context("main", deadline)).uniqueId,
        awaitPromise: true,
      }, deadline);
      if (exceptionDetails) throw scriptError(exceptionDetails);
      return result.value === true;
    },
  };
}

export function checksFor(attempt: Attempt, conditions: Conditions): Condition[] {
  const { state = "visible", text, url, load, expression, frame_id, ref } = conditions;
  const targeted = hasTarget(conditions);
  const matches = url && urlMatcher(url);
  return [
    matches && { what: `the address to match ${quote(clip(url, 100))}`, check: () => matches(attempt.tab.url) },
    load && loadReached(attempt, load),
    targeted &&
    { what: `${ref ?? describeQuery(conditions)} to be ${state}`, check: targetCheck(attempt, conditions, { state }) },
    text && textShown(attempt, text, !targeted && isAbsence(state)),
    expression && expressionTrue(attempt, expression, frame_id),
  ].filter((condition) => typeof condition === "object");
}

/** Waits for each condition in turn, and returns them in words. */
export async function awaitConditions(attempt: Attempt, conditions: Conditions): Promise<string> {
  const all = checksFor(attempt, conditions);
  for (const { what, check } of all) {
    await awaitChecks(attempt, [check], Infinity, (actual) =>
      new Failure("TIMEOUT", {
        message: `Gave up waiting for ${what} at ${shortUrl(attempt.tab.url, 100)}${actual && `: ${actual}`}`,
        hint: "Take a snapshot to see what the page shows, or raise timeout_ms",
      }));
  }
  return all.map(({ what }) => what).join(" and ");
}
