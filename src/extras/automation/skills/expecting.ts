import { ANY } from "../../../tools/automation/skill_format.ts";
import { isFault } from "../../../../cdp/errors.ts";
import type { Handle } from "../../../../cdp/world.ts";
import { Failure } from "../../../base/errors.ts";
import { urlMatcher } from "../../../base/glob.ts";
import { clip, plural, quote, shortUrl } from "../../../base/text.ts";
import { awaitChecks, type Check, type Finding, inShownFrames, targetCheck } from "../../../page/act/checks.ts";
import type { Attempt } from "../../../page/attempt.ts";
import { describeQuery } from "../../../page/refs/search.ts";
import { hasTarget } from "../../../page/refs/target.ts";
import { inEvidence } from "../../../page/remote.ts";
import type { Expected } from "../../../tools/automation/expect.ts";
import { matches, needleOf } from "./pattern.ts";

// An expectation's text and address must match whole, where a wait takes a part.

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

function isAmong(messages: string[], { text = "", contains }: Expected): boolean {
  return messages.some((it) => matches(contains ? `${ANY} ${text} ${ANY}` : text, {}, it));
}

async function pageShows(attempt: Attempt, expected: Expected): Promise<Finding> {
  const needle = needleOf(expected.text ?? "");
  const all = (await inShownFrames(attempt, ({ doc }) => inEvidence(doc, attempt.deadline).messages(undefined, needle)))
    .flat();
  if (expected.state === "hidden") return !isAmong(all, expected) || "the page shows it";
  if (isAmong(all, expected)) return true;
  const near = all.filter((it) => needle && it.toLowerCase().includes(needle)).sort((a, b) => a.length - b.length)[0];
  return near ? `the nearest text is ${shown(near)}` : `the page reads ${shown(all[0] ?? "")}`;
}

function checksOf(attempt: Attempt, expected: Expected): Check[] {
  const { tab, deadline } = attempt;
  const { url, text, state, count, value } = expected;
  const reads = async (handle: Handle): Promise<Finding> => {
    const all = await inEvidence(handle.doc, deadline).messages(handle, needleOf(text ?? ""));
    return isAmong(all, expected) || `it reads ${shown(all[0] ?? "")}`;
  };
  const checks: Check[] = url ? [() => isAt(url, tab.url) || `it is ${shortUrl(tab.url, 150)}`] : [];
  if (hasTarget(expected)) {
    checks.push(targetCheck(attempt, expected, { state, count, value, reads: text ? reads : undefined, single: true }));
  } else if (text) checks.push(() => pageShows(attempt, expected));
  return checks;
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
  const { text, contains } = expected;
  const what = describe(expected);
  let unmet: Failure | undefined;
  await awaitChecks(
    attempt,
    checksOf(attempt, expected),
    attempt.reachMs,
    (actual) =>
      unmet = new Failure("EXPECTATION_FAILED", {
        message: `Expected ${what}, but ${actual}`,
        hint: text && !contains ? "text is a whole message; contains: true takes a part" : "Look at the page",
        details: { expected: what, actual },
      }),
  )
    // The time may run out in the middle of a look.
    .catch((error) => Promise.reject(unmet && isFault(error, "timeout") ? unmet : error));
  return what;
}
