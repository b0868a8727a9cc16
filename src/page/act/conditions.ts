import type { Deadline } from "../../../cdp/deadline.ts";
import { Handle, scriptError } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { urlMatcher } from "../../base/glob.ts";
import { clip, quote, shortUrl } from "../../base/text.ts";
import { type Attempt, Obstacle, persist } from "../attempt.ts";
import { describeQuery, frameOf, isFrameShown, type Match, search } from "../refs/search.ts";
import { staleRef } from "../refs/stale.ts";
import { hasTarget, type Target } from "../refs/target.ts";
import { inChanges, inDom, inFind, inRows, inVisibility } from "../remote.ts";

export type State = "visible" | "hidden" | "enabled" | "attached" | "detached";
export type Load = "load" | "domcontentloaded" | "networkidle" | "stable";

/** Things to wait for. All that are given must hold. */
export interface Conditions extends Target {
  state?: State;
  text?: string;
  url?: string;
  load?: Load;
  expression?: string;
}

interface Check {
  what: string;
  holds(deadline: Deadline): boolean | Promise<boolean>;
}

/** How long nothing may happen for `networkidle` and `stable`. */
const QUIET_MS = 500;
/** A request that has been open for this long is a stream or a long poll. */
const STREAM_MS = 10_000;
const MOST_MATCHES = 50;

/** A match is `visible` only if it is seen now. `leaving`: a ref that is gone is no error. */
export async function matchesOf(
  { tab }: Attempt,
  target: Target,
  leaving: boolean,
  deadline: Deadline,
  most = MOST_MATCHES,
): Promise<Match[]> {
  const isSeen = async (handle: Handle): Promise<boolean> =>
    await inVisibility(handle.doc, deadline).of(handle) === "seen";
  if (!target.ref) {
    const { matches } = await search(tab, target, { start: 0, most, choosing: true }, deadline);
    return await Promise.all(
      matches.map(async ({ handle, visible }) => ({ handle, visible: visible && await isSeen(handle) })),
    );
  }
  const entry = tab.around.refs.get(target.ref);
  if (entry?.doc?.current) await tab.observer.current(entry.doc, deadline);
  if (!entry?.doc?.current || entry.retired) {
    if (leaving && tab.around.refs.wasIssued(target.ref)) return [];
    throw await staleRef(tab, target.ref, deadline);
  }
  const dom = inDom(entry.doc, deadline);
  const handle = new Handle(entry.doc, entry.id);
  const [[connected], visible, inRow] = await Promise.all([
    dom.connected([handle]),
    isSeen(handle),
    !target.row || inRows(entry.doc, deadline).holds(handle, target.row),
  ]);
  return connected && inRow ? [{ handle, visible }] : [];
}

function elementCheck(attempt: Attempt, target: Target, state: State): Check {
  return {
    what: `${target.ref ?? describeQuery(target)} to be ${state}`,
    async holds(deadline) {
      const matches = await matchesOf(attempt, target, state === "hidden" || state === "detached", deadline);
      if (state === "attached" || state === "detached") return (matches.length > 0) === (state === "attached");
      const visible = matches.filter((match) => match.visible);
      if (state !== "enabled") return (visible.length > 0) === (state === "visible");
      return (await Promise.all(visible.map(({ handle }) => inFind(handle.doc, deadline).isEnabled(handle)))).includes(
        true,
      );
    },
  };
}

function textCheck({ tab: { observer } }: Attempt, text: string, gone: boolean): Check {
  return {
    what: `the text ${quote(clip(text, 80))}${gone ? " to go" : ""}`,
    async holds(deadline) {
      const frames = await observer.answering(deadline);
      const shown = await Promise.all(
        frames.map((frame) =>
          observer.inFrame(
            frame,
            async () => await inFind(frame.doc, deadline).shows(text) && await isFrameShown(frame, deadline),
          )
        ),
      );
      return shown.includes(true) !== gone;
    },
  };
}

function loadCheck({ tab }: Attempt, load: Load): Check {
  const { page: { navigation, frames, network } } = tab;
  let last = { state: "", at: 0 };
  return {
    what: `the page to reach ${load}`,
    async holds(deadline) {
      if (navigation.of(frames.main)) return false;
      const { reached, serial } = tab.doc;
      if (!reached.has(load === "domcontentloaded" ? "DOMContentLoaded" : "load")) return false;
      if (load === "load" || load === "domcontentloaded") return true;
      const busy = network.open.values().some(({ type, status, startedAt }) =>
        type !== "EventSource" && status === undefined && Date.now() - startedAt < STREAM_MS
      );
      const state = `${serial} ${network.serial} ${load === "stable" && await inChanges(tab.doc, deadline).count()}`;
      if (busy || state !== last.state) last = { state, at: performance.now() };
      return performance.now() - last.at >= QUIET_MS;
    },
  };
}

function expressionCheck({ tab }: Attempt, expression: string, frameId: string | undefined): Check {
  return {
    what: "the expression to be true",
    async holds(deadline) {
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

export function checksFor(attempt: Attempt, conditions: Conditions): Check[] {
  const { state, text, url, load, expression, frame_id } = conditions;
  const targeted = hasTarget(conditions);
  const matches = url && urlMatcher(url);
  return [
    matches && { what: `the address to match ${quote(clip(url, 100))}`, holds: () => matches(attempt.tab.url) },
    load && loadCheck(attempt, load),
    targeted && elementCheck(attempt, conditions, state ?? "visible"),
    text && textCheck(attempt, text, !targeted && (state === "hidden" || state === "detached")),
    expression && expressionCheck(attempt, expression, frame_id),
  ].filter((check) => typeof check === "object");
}

/** Waits for each condition in turn, and returns them in words. */
export async function awaitConditions(attempt: Attempt, conditions: Conditions): Promise<string> {
  const checks = checksFor(attempt, conditions);
  for (const { what, holds } of checks) {
    const timeout = (): Failure =>
      new Failure("TIMEOUT", {
        message: `Gave up waiting for ${what} at ${shortUrl(attempt.tab.url, 100)}`,
        hint: "Take a snapshot to see what the page shows, or raise timeout_ms",
      });
    await persist(attempt, async () => await holds(attempt.deadline) || new Obstacle(timeout), Infinity);
  }
  return checks.map(({ what }) => what).join(" and ");
}
