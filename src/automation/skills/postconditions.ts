import { clip, quote } from "../../base/text.ts";
import { MASK } from "../../policy/credentials.ts";
import { type Effect, type Message, messagesIn } from "./effect.ts";
import { general, generalPath } from "./general.ts";
import { ANY, filled, fixedWords, holdsInput, type Inputs, matches, matchesAmong } from "./pattern.ts";
import { pathOf } from "./sighting.ts";
import type { Expectation } from "./skill.ts";

// What followed a step when it was recorded, and whether the like has followed it now.

const MOST_SHOWN = 5;
/** More texts than this are a page's content, and not what it says of a step. */
const MOST_REMARKS = 3;

/** `isOfThing`: what is shown belongs to a thing that an input chose, so only the input is sure to be there again. */
function shownBy({ lines, arrived }: Effect, values: Inputs, isOfThing: boolean): { all?: string[]; any?: string[] } {
  const texts = (test: (line: Message) => unknown): string[] => [
    ...new Set(
      lines.filter(test).flatMap(({ words }) => words.split(" | ")).filter((words) => !words.includes(MASK))
        .map((words) => general(words, values)).filter((words) => fixedWords(words) > 0 || holdsInput(words)),
    ),
  ];
  const announced = texts(({ role }) => role === "status" || role === "alert");
  if (announced.length > 0) return announced.length <= MOST_REMARKS ? { all: announced } : { any: announced };
  // Whether a passing text is caught depends on the machine's speed.
  const lasting = ({ role }: Message): boolean => role !== "passed";
  const titles = texts(({ role, listed }) => role === "heading" && !listed);
  const remarks = texts(({ role, listed }) => /^(text|paragraph)$/.test(role) && !listed);
  const said = [...titles.slice(0, MOST_REMARKS), ...remarks.length <= MOST_REMARKS ? remarks : []];
  const about = said.filter((words) => holdsInput(words) && fixedWords(words) > 0);
  if (about.length > 0) return { all: about };
  // The other words of a search's results differ from one input to the next.
  const given = texts(lasting).filter(holdsInput);
  const bare = given.filter((words) => fixedWords(words) === 0);
  if (bare.length > 0 || given.length === 1) return { any: bare.length > 0 ? bare : given };
  if (isOfThing && arrived) return {};
  if (said.length > 0) return isOfThing || given.length > 0 ? { any: said } : { all: said };
  return arrived || given.length > 0 ? {} : { any: texts((line) => lasting(line) && !line.listed) };
}

/** `strict`: the step is one that causes something, and not one that only enters a value or moves the view. */
export function expectationOf(
  effect: Effect,
  values: Inputs,
  strict: boolean,
  depends: boolean,
): Expectation | undefined {
  const path = effect.path === undefined || !strict ? undefined : generalPath(effect.path, values, depends);
  const isOfThing = depends || (path?.endsWith(ANY) === true && Object.keys(values).length > 0);
  const { all = [], any = all.length === 1 ? all : [] } = strict ? shownBy(effect, values, isOfThing) : {};
  const requests = effect.requests.filter(({ failed }) => !failed).map(({ request }) => generalPath(request, values));
  const expectation = {
    path,
    dialog: effect.dialog === undefined ? undefined : general(effect.dialog, values),
    shows: any.length > 0 ? any.slice(0, MOST_SHOWN) : undefined,
    shows_all: all.length > 1 ? all : undefined,
    changes: strict && effect.changed && !path && any.length + all.length === 0 || undefined,
    requests: requests.length > 0 ? requests : undefined,
    download: effect.download || undefined,
    status: (effect.status ?? 0) >= 400 ? effect.status : undefined,
  };
  return Object.values(expectation).some((it) => it !== undefined) ? expectation : undefined;
}

/** What has gone wrong for good, so that waiting would not help. */
export function contradiction(effects: Effect[], expected: Expectation, inputs: Inputs): string | undefined {
  for (const { status = 0, dialog } of effects) {
    if (status >= 400 && status !== expected.status) return `the page answered with HTTP ${status}`;
    if (dialog !== undefined && !(expected.dialog !== undefined && matches(expected.dialog, inputs, dialog))) {
      return `the page opened the dialog ${quote(clip(dialog, 100))}`;
    }
  }
}

/** The texts of a step, and its first ones as a single message, which is how another design may put them. */
export function shownPatterns({ shows = [], shows_all = [] }: Expectation = {}): string[] {
  return [shows, shows_all].flatMap((
    some,
  ) => [...some, ...some.slice(1).map((_, at) => some.slice(0, at + 2).join(" "))]);
}

/** What is still to follow. */
export function lacking(effects: Effect[], url: string, expected: Expectation, inputs: Inputs): string | undefined {
  const { path, dialog, shows = [], shows_all = [], changes, download } = expected;
  const shown = (pattern: string): string => quote(filled(pattern, inputs).replace(/±?\{\{[*#]\}\}/g, "…"));
  if (dialog !== undefined && effects.every((it) => it.dialog === undefined)) {
    return `no dialog ${shown(dialog)} opened`;
  }
  if (path !== undefined && !matches(path, inputs, pathOf(url))) {
    return `the page is ${quote(clip(pathOf(url), 100))}, not ${shown(path)}`;
  }
  if (download && !effects.some((it) => it.download)) return "no download started";
  if ((changes || path !== undefined) && !effects.some((it) => it.changed)) return "the page did not change";
  const messages = messagesIn(effects.flatMap(({ lines }) => lines));
  const isShown = (pattern: string): boolean => matchesAmong(pattern, inputs, messages);
  if (shows.length > 0 && !shownPatterns({ shows }).some(isShown)) {
    return `the page did not show ${shows.slice(0, 3).map(shown).join(" or ")}`;
  }
  const missing = shows_all.filter((pattern) => !isShown(pattern));
  if (missing.length === 0 || isShown(shows_all.join(" "))) return undefined;
  return `the page did not show ${missing.slice(0, 3).map(shown).join(" and ")}`;
}
