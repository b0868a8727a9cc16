import { MASK } from "../../../policy/credentials.ts";
import { type Effect, type Message, MOST_REMARKS } from "./effect.ts";
import { general, generalPath, generalRequest } from "./general.ts";
import { fixedWords, holdsInput, type Inputs } from "./pattern.ts";
import { ANY, type Expectation } from "../../../tools/automation/skill_format.ts";

// What to expect of a step, from what followed it when it was recorded.

const MOST_SHOWN = 5;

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
  const failing = new Set(effect.requests.filter(({ failed }) => failed).map(({ request }) => request));
  const requests = [
    ...new Set(
      effect.requests.filter(({ request }) => !failing.has(request)).map(({ request }) =>
        generalRequest(request, values)
      ),
    ),
  ];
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

/** The texts of a step, and its first ones as a single message, which is how another design may put them. */
export function shownPatterns({ shows = [], shows_all = [] }: Expectation = {}): string[] {
  return [shows, shows_all].flatMap((
    some,
  ) => [...some, ...some.slice(1).map((_, at) => some.slice(0, at + 2).join(" "))]);
}
