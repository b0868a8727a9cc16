import type { Frame } from "../../../cdp/frames.ts";
import { Handle } from "../../../cdp/world.ts";
import type { Failure } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import { type Attempt, Obstacle, persist } from "../attempt.ts";
import { isIn } from "../refs/place.ts";
import { isFrameShown, type Match, nthOf, search } from "../refs/search.ts";
import { staleRef } from "../refs/stale.ts";
import type { Target } from "../refs/target.ts";
import { inDom, inFields, inFind, inVisibility } from "../remote.ts";

// What waits and expectations both ask of a page.

/** True if it holds. Otherwise what is there instead, where that can be said. */
export type Finding = boolean | string;
export type Check = () => Finding | Promise<Finding>;
export type State = "visible" | "hidden" | "enabled" | "disabled" | "checked" | "unchecked" | "attached" | "detached";

interface Wanted {
  state?: State;
  count?: number;
  value?: string;
  reads?(handle: Handle): Promise<Finding>;
  /** It is not enough that one of several matches fits. */
  single?: boolean;
}

const MOST_MATCHES = 50;
const MOST_COUNTED = 10_001;

export const isAbsence = (state: State | undefined): boolean => state === "hidden" || state === "detached";

/** What each frame that is shown answers, if anything. */
export async function inShownFrames<T>(
  { tab: { observer }, deadline }: Pick<Attempt, "tab" | "deadline">,
  ask: (frame: Frame) => Promise<T> | undefined,
): Promise<T[]> {
  const answers = await Promise.all(
    (await observer.answering(deadline)).map((frame) =>
      observer.inFrame(frame, async () => {
        const answer = await ask(frame);
        return answer && await isFrameShown(frame, deadline) ? [answer] : [];
      })
    ),
  );
  return answers.flatMap((it) => it ?? []);
}

/** A match is `visible` only if it is seen now. `leaving`: a ref that is gone is no error. */
async function matchesOf({ tab, deadline }: Attempt, target: Target, leaving: boolean, most: number): Promise<Match[]> {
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
    isIn(tab, handle, target, deadline),
  ]);
  return connected && inRow ? [{ handle, visible }] : [];
}

/** What is asked of each match, beyond its being there. */
function testsOf({ deadline }: Attempt, { state, value, reads }: Wanted): ((handle: Handle) => Promise<Finding>)[] {
  const isEnabled = async (handle: Handle): Promise<Finding> => {
    const actual = await inFind(handle.doc, deadline).isEnabled(handle) ? "enabled" : "disabled";
    return actual === state || `it is ${actual}`;
  };
  const hasValue = async (handle: Handle): Promise<Finding> => {
    const field = await inFields(handle.doc, deadline).read(handle);
    if (field.kind === "none") return value === "" || "it is no field";
    if (field.value === value) return true;
    return field.secret ? "it has another value" : `its value is ${quote(clip(field.value, 200))}`;
  };
  const isChecked = async (handle: Handle): Promise<Finding> => {
    const field = await inFields(handle.doc, deadline).read(handle);
    if (field.kind !== "toggle") return "it cannot be checked";
    if (field.checked === "mixed") return "it is mixed";
    const actual = field.checked ? "checked" : "unchecked";
    return actual === state || `it is ${actual}`;
  };
  return [
    reads,
    (state === "enabled" || state === "disabled") && isEnabled,
    value !== undefined && hasValue,
    (state === "checked" || state === "unchecked") && isChecked,
  ].filter((test) => typeof test === "function");
}

async function firstUnmet(checks: Check[]): Promise<Finding> {
  for (const check of checks) {
    const finding = await check();
    if (finding !== true) return finding;
  }
  return true;
}

export function targetCheck(attempt: Attempt, target: Target, wanted: Wanted): Check {
  const { state, single, count = isAbsence(state) ? 0 : undefined } = wanted;
  const [tests, nth] = [testsOf(attempt, wanted), nthOf(target)];
  return async () => {
    const all = await matchesOf(attempt, target, count === 0, single ? MOST_COUNTED : MOST_MATCHES + (nth ?? 0));
    const counted = all.filter(({ visible }) => visible || state === "attached" || state === "detached");
    const found = nth === undefined ? counted : counted.slice(nth, nth + 1);
    const isAmbiguous = single && count === undefined && tests.length > 0 && found.length > 1;
    if (isAmbiguous) return `${found.length} elements match, so give count or narrow the target`;
    const findings = await Promise.all(found.map(({ handle }) => firstUnmet(tests.map((test) => () => test(handle)))));
    const fitting = findings.filter((it) => it === true).length;
    if (count === undefined) {
      const missing = all.length > 0 && nth === undefined ? "it is hidden" : "there is none";
      return fitting > 0 || (findings[0] ?? missing);
    }
    if (fitting === count) return true;
    if (wanted.count === undefined) return `it is ${state === "hidden" ? "visible" : "attached"}`;
    return `there ${fitting === 1 ? "is" : "are"} ${fitting}`;
  };
}

/** Waits until all hold at once. `failure` is given what is there instead, after each look. */
export async function awaitChecks(
  attempt: Attempt,
  checks: Check[],
  ms: number,
  failure: (actual: string) => Failure,
): Promise<void> {
  await persist(attempt, async () => {
    const finding = await firstUnmet(checks);
    if (finding === true) return true;
    const unmet = failure(finding || "");
    return new Obstacle(() => unmet);
  }, ms);
}
