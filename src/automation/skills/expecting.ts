import type { Handle } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { urlMatcher } from "../../base/glob.ts";
import { clip, plural, quote, shortUrl } from "../../base/text.ts";
import { toFailure } from "../../dispatch/failures.ts";
import { matchesOf } from "../../page/act/conditions.ts";
import { type Attempt, Obstacle, persist } from "../../page/attempt.ts";
import { describeQuery, isFrameShown } from "../../page/refs/search.ts";
import { hasTarget } from "../../page/refs/target.ts";
import { inEvidence, inFields, inFind } from "../../page/remote.ts";
import type { Expected } from "../tools/expect.ts";
import { ANY, matches, needleOf } from "./pattern.ts";

// Each check here says what is there instead, or nothing if it holds.

const MOST_COUNTED = 10_001;
const shown = (text: string): string => quote(clip(text, 200));

/** A query or fragment counts only if the pattern has one. */
function isAt(pattern: string, address: string): boolean {
  const url = URL.parse(address);
  const forms = url ? [url.pathname, url.pathname + url.search, url.pathname + url.search + url.hash] : [];
  const all = [address, ...forms, ...forms.map((path) => url?.origin + path)];
  if (pattern.includes("*")) return all.some(urlMatcher(pattern));
  const plain = (text: string): string =>
    (URL.parse(text, url?.origin === "null" ? undefined : url?.origin)?.href ?? text).replace(/\/$/, "");
  return all.some((it) => plain(it) === plain(pattern));
}

/** The messages of an element, or of every frame, and whether one is the text. */
async function reading({ tab, deadline }: Attempt, { text = "", contains }: Expected, handle?: Handle) {
  const { observer } = tab;
  const needle = needleOf(text);
  const messages = handle ? [await inEvidence(handle.doc, deadline).messages(handle, needle)] : await Promise.all(
    (await observer.answering(deadline)).map((frame) =>
      observer.inFrame(
        frame,
        async () =>
          await isFrameShown(frame, deadline) ? await inEvidence(frame.doc, deadline).messages(undefined, needle) : [],
      )
    ),
  );
  const all = messages.flatMap((it) => it ?? []);
  const pattern = contains ? `${ANY} ${text} ${ANY}` : text;
  return { all, holds: all.some((it) => matches(pattern, {}, it)) };
}

async function ofPage(attempt: Attempt, expected: Expected): Promise<string | undefined> {
  const { all, holds } = await reading(attempt, expected);
  if (expected.state === "hidden") return holds ? "the page shows it" : undefined;
  const needle = needleOf(expected.text ?? "");
  const near = all.filter((it) => needle && it.toLowerCase().includes(needle)).sort((a, b) => a.length - b.length)[0];
  return holds ? undefined : near ? `the nearest text is ${shown(near)}` : `the page reads ${shown(all[0] ?? "")}`;
}

async function ofElement(attempt: Attempt, expected: Expected, handle: Handle): Promise<string | undefined> {
  const { deadline } = attempt;
  const { text, value, state = "" } = expected;
  const read = text === undefined ? undefined : await reading(attempt, expected, handle);
  if (read && !read.holds) return `it reads ${shown(read.all[0] ?? "")}`;
  if (/abled$/.test(state) && await inFind(handle.doc, deadline).isEnabled(handle) !== (state === "enabled")) {
    return `it is ${state === "enabled" ? "disabled" : "enabled"}`;
  }
  if (value === undefined && !state.endsWith("checked")) return undefined;
  const field = await inFields(handle.doc, deadline).read(handle);
  if (value !== undefined && (field.kind === "none" ? value !== "" : field.value !== value)) {
    return field.kind === "none"
      ? "it is no field"
      : field.secret
      ? "it has another value"
      : `its value is ${shown(field.value)}`;
  }
  if (!state.endsWith("checked") || (field.kind === "toggle" && field.checked === (state === "checked"))) {
    return undefined;
  }
  return field.kind !== "toggle"
    ? "it cannot be checked"
    : `it is ${field.checked === "mixed" ? "mixed" : field.checked ? "checked" : "unchecked"}`;
}

async function ofTarget(attempt: Attempt, expected: Expected): Promise<string | undefined> {
  const { state, count, text, value, by } = expected;
  const isAbsent = state === "hidden" || state === "detached";
  const all = await matchesOf(attempt, expected, isAbsent || count === 0, attempt.deadline, MOST_COUNTED);
  const counted = all.filter(({ visible }) => visible || state === "attached" || state === "detached");
  const found = by?.nth === undefined ? counted : counted.slice(by.nth, by.nth + 1);
  const hasMore = text !== undefined || value !== undefined || /abled$|checked$/.test(state ?? "");
  if (count === undefined && !isAbsent) {
    if (found.length === 0) return all.length > 0 && by?.nth === undefined ? "it is hidden" : "there is none";
    if (found.length > 1 && hasMore) return `${found.length} elements match, so give count or narrow the target`;
    return hasMore ? await ofElement(attempt, expected, found[0]?.handle as Handle) : undefined;
  }
  const faults = hasMore ? await Promise.all(found.map(({ handle }) => ofElement(attempt, expected, handle))) : [];
  const fitting = found.length - faults.filter(Boolean).length;
  if (fitting === (count ?? 0)) return undefined;
  return count === undefined
    ? `it is ${state === "hidden" ? "visible" : "attached"}`
    : `there ${fitting === 1 ? "is" : "are"} ${fitting}`;
}

function describe(expected: Expected): string {
  const { text, value, state, count, url, ref } = expected;
  const parts = [
    count !== undefined && `to match ${plural(count, "element")}`,
    text && `${state === "hidden" ? "not " : ""}to show ${shown(text)}`,
    value !== undefined && `to have the value ${shown(value)}`,
    state && !(text && /^(hidden|visible)$/.test(state)) && `to be ${state}`,
  ].filter(Boolean).join(" and ");
  const subject = hasTarget(expected)
    ? `${ref ?? describeQuery(expected)} ${parts || "to be visible"}`
    : parts && `the page ${parts}`;
  return [subject, url && `the address to be ${shown(url)}`].filter(Boolean).join(", and ");
}

/** Waits until all of it holds at once, and gives it in words. */
export async function awaitExpected(attempt: Attempt, expected: Expected): Promise<string> {
  const { url, text } = expected;
  const what = describe(expected);
  let actual: string | undefined;
  const failure = (): Failure =>
    new Failure("EXPECTATION_FAILED", {
      message: `Expected ${what}, but ${actual}`,
      hint: text && !expected.contains ? "text is a whole message; contains: true takes a part" : "Look at the page",
      details: { expected: what, actual },
    });
  await persist(attempt, async () => {
    actual = url && !isAt(url, attempt.tab.url)
      ? `it is ${shortUrl(attempt.tab.url, 150)}`
      : hasTarget(expected)
      ? await ofTarget(attempt, expected)
      : text && await ofPage(attempt, expected);
    return !actual || new Obstacle(failure);
  }).catch((error) => Promise.reject(actual && toFailure(error).code === "TIMEOUT" ? failure() : error));
  return what;
}
