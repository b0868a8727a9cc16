import { ANY } from "../../../tools/automation/skill_format.ts";
import { FIGURE, type Inputs, LETTER, matches, parameterised } from "./pattern.ts";

// A text without what would differ next time.

const MOST_WORDS = 30;
const MOST_CHARS = 1500;
const RUN = new RegExp(String.raw`\{\{[\w*#]+\}\}|${LETTER}+(?:(?:[-:_.]|(?<=\d)[,/](?=\d))${LETTER}+)*`, "gu");
const UNIT = /^[\d.,]+(kg|mg|g|lb|oz|km|mi|cm|mm|ml)$/i;
const CALENDAR = String.raw`(?:(?:Jan|Febr?)(?:uary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Oct(?:ober)?|` +
  String.raw`(?:Sept?|Nov|Dec)(?:ember)?|(?:Mon|Tues?|Wed(?:nes)?|Thu(?:rs)?|Fri|Sat(?:ur)?|Sun)(?:day)?|[AP]M)\b`;
const OF_DATE = new RegExp(String.raw`\b(?:${CALENDAR}[.,]? )+(?=\{\{#)|(?<=#\}\}\s)${CALENDAR}`, "g");
/** After a comma, as in a greeting, or after an input, as a surname. */
const NAME = /(?<=, |\{\{(\w+)\}\} )\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)*(?=[.!]?$)/u;

/** Figures, ids and dates give way to placeholders, and keep their signs and units. */
export const withoutFigures = (text: string): string =>
  text.replace(RUN, (run) => run.startsWith("{{") || !/\p{N}/u.test(run) ? run : FIGURE + (UNIT.exec(run)?.[1] ?? ""))
    .replace(OF_DATE, `${ANY} `);

/** So do the inputs, and the names that go with them. */
export function general(text: string, values: Inputs): string {
  const whole = withoutFigures(parameterised(text, values, "i"));
  const kept = whole.split(/\s+/).slice(0, MOST_WORDS).join(" ");
  if (kept.length > MOST_CHARS) return `${kept.slice(0, MOST_CHARS).replace(/\{\{[^}]*\}?$|\w+$/, "")} ${ANY}`;
  if (whole.split(/\s+/).length > MOST_WORDS) return `${kept} ${ANY}`;
  const isPersonal = (input?: string): boolean =>
    input ? /^\D+$/.test(values[input] ?? "") : Object.keys(values).length > 0;
  return kept.replace(NAME, (name, input) => isPersonal(input) ? ANY : name);
}

/** A request's method and host stay as they are. */
export const generalRequest = (request: string, values: Inputs): string =>
  request.replace(/\/.*/s, (path) => generalPath(path, values));

/** `depends`: an input chose the thing that this is the path of. */
export function generalPath(path: string, values: Inputs, depends = false): string {
  const parts = path.split("/").map((part) =>
    /\d/.test(part) ||
      Object.values(values).some((value) => value && matches(`${ANY} {{it}} ${ANY}`, { it: value }, part))
      ? ANY
      : part
  );
  if (depends && parts.length > 2) parts[parts.length - 1] = ANY;
  return parts.join("/");
}
