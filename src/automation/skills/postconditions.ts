import { clip, quote } from "../../base/text.ts";
import type { ActionResult } from "../../dispatch/action_result.ts";
import type { Reply } from "../../dispatch/tool.ts";
import { MASK } from "../../policy/credentials.ts";
import { ANY, FIGURE, filled, fixedWords, type Inputs, matches, parameterised, placeholdersIn } from "./pattern.ts";
import { pathOf } from "./sighting.ts";
import type { Expectation } from "./skill.ts";

// What followed a step when it was recorded, and whether the like has followed it now.

/** The parts of a reply that are evidence. */
export interface Effect {
  path?: string;
  /** Whether the lines are those of a new page, and not of a change. */
  arrived: boolean;
  status?: number;
  dialog?: string;
  lines: { role: string; words: string }[];
  changed: boolean;
  requests: { request: string; failed: boolean }[];
  download: boolean;
}

const LINE = /^\s*- (\w+)(?: ("(?:[^"\\]|\\.)*"))?(?: \[(?:[^\]"]|"(?:[^"\\]|\\.)*")*\])*(?:: (.*)|:)?$/;
const MOST_SHOWN = 5;
const MOST_WORDS = 8;

function linesOf(texts: string[]): Effect["lines"] {
  let announcer: { role: string; indent: number } | undefined;
  return texts.flatMap((line) => {
    const [, role, name = '""', text = ""] = LINE.exec(line) ?? [];
    if (!role) return [];
    const indent = line.indexOf("-");
    if (announcer && indent <= announcer.indent) announcer = undefined;
    if (role === "status" || role === "alert") announcer = { role, indent };
    const words = `${JSON.parse(name)} ${text.replaceAll("\\n", " ")}`.trim();
    return words ? [{ role: announcer?.role ?? role, words }] : [];
  });
}

/** `ref` is the target, whose own line says nothing of what the step caused. */
export function effectOf(reply: Reply, ref?: string): Effect {
  const { navigation, dialog, diff, downloads, text } = reply as Reply & Partial<ActionResult>;
  const [summary = "", ...rest] = text.split("\n");
  const arrived = rest.some((line) => line.startsWith('page "'));
  const changes = [...diff?.added ?? [], ...diff?.updated ?? []].filter((line) => !line.includes(`[ref=${ref}]`));
  return {
    path: navigation && pathOf(navigation.url),
    arrived,
    status: navigation?.status,
    dialog: dialog?.message,
    lines: linesOf(arrived ? rest : changes),
    changed: diff?.changed === true || navigation !== undefined,
    requests: [...summary.matchAll(/; ((?:POST|PUT|PATCH|DELETE) \/\S*) (\d+|net::\w+)/g)]
      .map(([, request = "", status]) => ({ request, failed: !(Number(status) < 400) })),
    download: (downloads?.length ?? 0) > 0,
  };
}

/** A text without what would differ next time: the inputs, figures, and names that go with either. */
function general(text: string, values: Inputs): string {
  const words = parameterised(text, values, "i").split(/\s+/);
  return (words.slice(0, MOST_WORDS).join(" ") + (words.length > MOST_WORDS ? ` ${ANY}` : ""))
    .replace(
      /\{\{\w+\}\}|[^\s{}]*\p{N}[^\s{}]*/gu,
      (word) =>
        word.startsWith("{{")
          ? word
          : /^\P{L}*\p{N}[\d.,]*\P{L}*$/u.test(word) && !/\d[-/:]\d/.test(word)
          ? FIGURE
          : ANY,
    )
    .replace(/(?<=[,:] |\{\{\w+\}\} )\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)*(?=[.!]?$)/u, ANY)
    .replace(/\{\{\w+\}\}\S*\{\{\*\}\}|\{\{\*\}\}( \{\{\*\}\})+/g, ANY);
}

function generalPath(path: string, values: Inputs, depends: boolean): string {
  const parts = path.split("/").map((part) =>
    /\d/.test(part) ||
      Object.values(values).some((value) => value && matches(`${ANY} {{it}} ${ANY}`, { it: value }, part))
      ? ANY
      : part
  );
  // The page of a thing that an input chose is another page next time.
  if (depends && parts.length > 2) parts[parts.length - 1] = ANY;
  return parts.join("/");
}

function shownBy({ lines, arrived }: Effect, values: Inputs, isOfThing: boolean): string[] {
  const texts = (role: RegExp): string[] =>
    lines.filter((line) => role.test(line.role)).flatMap(({ words }) => words.split(" | "))
      .filter((words) => !words.includes(MASK)).map((words) => general(words, values))
      .filter((words) => fixedWords(words) > 0 || placeholdersIn(words).length > 0);
  const announced = texts(/^(status|alert)$/);
  if (announced.length > 0) return announced;
  if (arrived) return texts(/^heading$/).slice(0, 3).filter((words) => !isOfThing || placeholdersIn(words).length > 0);
  const all = texts(/./);
  const given = all.filter((words) => placeholdersIn(words).length > 0);
  return given.length > 0 ? given : all;
}

/** `strict`: the step is one that causes something, and not one that only enters a value or moves the view. */
export function expectationOf(
  effect: Effect,
  values: Inputs,
  strict: boolean,
  depends: boolean,
): Expectation | undefined {
  const path = effect.path === undefined || !strict ? undefined : generalPath(effect.path, values, depends);
  const shows = strict ? [...new Set(shownBy(effect, values, path?.endsWith(ANY) === true))].slice(0, MOST_SHOWN) : [];
  const requests = effect.requests.filter(({ failed }) => !failed).map(({ request }) =>
    generalPath(request, values, false)
  );
  const expectation = {
    path,
    dialog: effect.dialog === undefined ? undefined : general(effect.dialog, values),
    shows: shows.length > 0 ? shows : undefined,
    changes: strict && effect.changed && !path && shows.length === 0 || undefined,
    requests: requests.length > 0 ? requests : undefined,
    download: effect.download || undefined,
    status: (effect.status ?? 0) >= 400 ? effect.status : undefined,
  };
  return Object.values(expectation).some((it) => it !== undefined) ? expectation : undefined;
}

/** What has gone wrong for good, so that waiting would not help. */
export function contradiction(effects: Effect[], expected: Expectation, inputs: Inputs): string | undefined {
  for (const { status = 0, dialog, requests } of effects) {
    if (status >= 400 && status !== expected.status) return `the page answered with HTTP ${status}`;
    if (dialog !== undefined && !(expected.dialog !== undefined && matches(expected.dialog, inputs, dialog))) {
      return `the page opened the dialog ${quote(clip(dialog, 100))}`;
    }
    const refused = requests.find(({ request, failed }) =>
      failed && expected.requests?.some((it) => matches(it, inputs, request))
    );
    if (refused) return `the server refused ${refused.request}`;
  }
}

/** What is still to follow. */
export function lacking(effects: Effect[], url: string, expected: Expectation, inputs: Inputs): string | undefined {
  const { path, dialog, shows, changes, download } = expected;
  const shown = (pattern: string): string => quote(filled(pattern, inputs).replace(/\{\{[*#]\}\}/g, "…"));
  if (dialog !== undefined && effects.every((it) => it.dialog === undefined)) {
    return `no dialog ${shown(dialog)} opened`;
  }
  if (path !== undefined && !matches(path, inputs, pathOf(url))) {
    return `the page is ${quote(clip(pathOf(url), 100))}, not ${shown(path)}`;
  }
  if (download && !effects.some((it) => it.download)) return "no download started";
  if ((changes || path !== undefined) && !effects.some((it) => it.changed)) return "the page did not change";
  // Joined, as a redesign may cut one line into several.
  const words = effects.flatMap(({ lines }) => lines.map((line) => line.words)).join(" ");
  if (!shows?.length || shows.some((pattern) => matches(`${ANY} ${pattern} ${ANY}`, inputs, words))) return undefined;
  return `the page did not show ${shows.slice(0, 3).map(shown).join(" or ")}`;
}
