import { invalid } from "../../base/errors.ts";
import { EITHER } from "../../page/refs/either.ts";
import type { Member } from "../schema.ts";
import type { Verb } from "./verbs.ts";

// Which argument each word after a command's name stands for follows from the tool's schema alone.

export type Arguments = Record<string, unknown>;

export const REF = /^@?e\d+$/;
const SELECTOR =
  /^(\(*\.{0,2}\/.|(css|xpath|text|role|id|label|placeholder|data-testid|any)=|(page\.)?(getBy|get_by_|locator\(|frameLocator\())| >> |:(has-text|text|text-is|contains)\(|\w:visible/;
const NUMBER = /^-?\d+(\.\d+)?$/;
const SCHEME = /^([a-z][a-z\d+.-]*:\/\/|data:|about:|file:)/i;
const HOST = /^(localhost|\[[\da-f:]+\]|[\w-]+(?=:\d)|[\w-]+(\.[\w-]+)+)(:\d+)?([/?#]\S*)?$/i;
const FILE = /\.(png|jpe?g|webp|pdf|json|txt|csv|har)$/i;
/** `div.note` is a selector, though it has the form of a host. */
const TAG_AND_CLASS = new RegExp(
  "^(a|article|aside|body|button|canvas|code|dialog|div|dl|figure|footer|form|h[1-6]|header|iframe|img|input|label|" +
    "li|main|nav|ol|p|pre|section|select|span|svg|table|tbody|td|textarea|th|tr|ul)(\\.[\\w-]+)+$",
);

function isAddress(word: string): boolean {
  return SCHEME.test(word) || (HOST.test(word) && !TAG_AND_CLASS.test(word) && !FILE.test(word));
}

/** `card.pdf` is a file, though it has the form of a host, and `example.com/card.pdf` is not. */
const isPdf = (word: string): boolean => /\.pdf$/i.test(word) && !/^[\w-]+=/.test(word);
const isRemotePdf = (word: string): boolean => isPdf(word) && HOST.test(word) && word.includes("/");

/** A place for one word. An optional one is passed over by a word that it does not accept. */
export interface Slot {
  label: string;
  required?: boolean;
  /** It takes all the words that are left. */
  many?: boolean;
  choices?: string[];
  /** The arguments that it can give. If a flag has given one, the slot is filled. */
  names: string[];
  /** The argument that `word` gives here, if any, after those that are `known`. */
  take(word: string, known: Arguments): string | undefined;
  /** The value that `word` gives, if that is not the word itself. */
  read?(word: string): string;
}

/** Stands for the page of a one-shot command among the arguments. */
export const PAGE = "<page>";

/** Stands for the words that give a run's inputs. */
export const PAIRS = "<pairs>";

function slot(
  { name, required, schema }: Member,
  accepts: (word: string, known: Arguments) => boolean = () => true,
): Slot {
  const choices = schema.enum?.map(String);
  return {
    label: choices && (required || name === "action") ? choices.join("|") : name.toUpperCase(),
    required,
    many: schema.type === "array",
    choices,
    names: [name],
    take: (word, known) => required || (choices?.includes(word) ?? accepts(word, known)) ? name : undefined,
  };
}

/** A word may be what a person sees, unless it has the form of a path, an engine or a locator. */
export const asSelector = (word: string): string => SELECTOR.test(word) ? word : EITHER + word;

function target(prefix: string, accepts: (word: string) => boolean): Slot {
  return {
    label: `${prefix.toUpperCase()}TARGET`,
    names: ["ref", "selector", "by"].map((name) => prefix + name),
    take: (word) => accepts(word) ? prefix + (REF.test(word) ? "ref" : "selector") : undefined,
    read: (word) => REF.test(word) ? word : asSelector(word),
  };
}

/** What is to run, and then its inputs as `name=value`. */
function runSlots(members: Member[]): Slot[] {
  const { name } = members[0] as Member;
  const subject = name === "skill_id"
    ? { label: "SKILL|FILE", names: [name, "path", "skill"] }
    : { label: name.toUpperCase(), names: [name] };
  return [
    { ...subject, required: true, take: () => name },
    { label: "NAME=VALUE...", many: true, names: [PAIRS], take: () => PAIRS },
  ];
}

export function slotsOf({ name, tool, preset }: Verb, members: Member[]): Slot[] {
  if (preset?.action) return [];
  if (name === "find") return [{ label: "WORDS", required: true, names: ["search"], take: () => "search" }];
  if (tool.own.includes("inputs")) return runSlots(members);
  const own = members.filter(({ name }) => tool.own.includes(name));
  const named = (wanted: string): Member | undefined => own.find(({ name }) => name === wanted);
  const hasTarget = members.some(({ name }) => name === "ref");
  // A list of values is what the words are, though a flag may stand in for it.
  const required = own.filter((it) => it.required || (it.name === "values" && it.schema.type === "array"));
  if (required.some(({ schema }) => !schema.enum)) {
    const search = named("search");
    const words = [...required, ...search && !search.required ? [search] : []];
    return [...hasTarget ? [target("", () => true)] : [], ...words.map((it) => slot(it))];
  }
  if (tool.scope === "client" && tool.effect === "act" && own.every(({ schema }) => schema.type === "boolean")) {
    return members.filter(({ name }) => name === "session_id").map((it) => slot(it));
  }

  const [path, url, value] = [
    own.find(({ name, schema }) => name === "path" && schema.type === "string"),
    named("url"),
    named("key") && named("value"),
  ];
  const choice = named("action") ?? own.find(({ schema }) => schema.enum && !path);
  const numbers = own.filter(({ schema }) => schema.type === "number" || schema.type === "integer");
  const counted =
    tool.effect !== "write" && numbers.length === 1 && !/^(limit|cpu_slowdown|screens)$/.test(numbers[0]?.name ?? "")
      ? numbers
      : numbers.filter(({ name }) => /^d?[xy]$/.test(name));
  const texts = own.filter(({ name, schema }) => schema.type === "string" && !schema.enum && name !== "url");
  const text = path ?? (hasTarget ? undefined : texts[0]);
  function isOther(word: string): boolean {
    if (counted.length > 0 && NUMBER.test(word)) return true;
    if (choice?.schema.enum?.includes(word)) return true;
    return path !== undefined && FILE.test(word);
  }
  const page: Slot = { label: "URL", names: [PAGE], take: (word) => isAddress(word) ? PAGE : undefined };
  const pageOrPdf: Slot = {
    label: "URL|PDF",
    names: [PAGE, "file"],
    take(word) {
      if (isAddress(word) || isRemotePdf(word)) return PAGE;
      return isPdf(word) ? "file" : undefined;
    },
  };
  // What is imported is a file, though its name may have the form of a host.
  const isUrl = (word: string, { action }: Arguments): boolean => action !== "import" && isAddress(word);
  return [
    tool.scope === "tab" && tool.effect !== "act" && !url && (tool.name === "browser_read" ? pageOrPdf : page),
    choice?.name === "action" && slot(choice),
    url && slot(url, hasTarget || text ? isUrl : undefined),
    hasTarget && target("", (word) => !isOther(word)),
    named("to_ref") && target("to_", (word) => !isOther(word)),
    choice && choice.name !== "action" && slot(choice),
    ...counted.map((it) => slot(it, (word) => NUMBER.test(word))),
    text && slot(text),
    value && slot(value),
  ].filter((it) => typeof it === "object");
}

export function usageOf(slots: Slot[]): string {
  return slots.map(({ label, required, many }) => required ? label + (many ? "..." : "") : `[${label}]`).join(" ");
}

/** The arguments that `words` give, besides those that flags have. */
export function readOperands(verb: Verb, slots: Slot[], words: string[], given: Arguments): Arguments {
  const open = slots.filter(({ names }) => names.every((name) => given[name] === undefined));
  const left = [...words];
  const found: Arguments = {};
  for (const [index, { take, read, required, many }] of open.entries()) {
    const needed = open.slice(index + 1).filter((later) => later.required).length;
    const name = left.length > (required ? 0 : needed) ? take(left[0]!, { ...given, ...found }) : undefined;
    if (name) found[name] = many && left.length > 1 ? left.splice(0) : (read ?? String)(left.shift()!);
  }
  if (left.length === 0) return found;
  // The word is not shown, as it may be part of a password.
  throw invalid(
    `Unexpected argument ${words.length - left.length + 1} of axle ${verb.name}`,
    `Usage: ${`axle ${verb.name} ${usageOf(slots)}`.trim()}. Quote text that has spaces`,
  );
}
