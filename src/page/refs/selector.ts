import { type Failure, invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip } from "../../base/text.ts";
import type { Link as PageLink } from "../../injected/find/chain.ts";
import type { Pattern } from "../../injected/find/find.ts";

// Reads a selector: CSS or XPath, with the engines and pseudo-classes that Playwright adds.

/** A `ref` and a `frame` are followed outside the page. */
export type Link = PageLink<never> | { ref: string; was?: { nth: number; of: number } } | { frame: true };

const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
const PIECE = new RegExp(String.raw`\\.|${QUOTED}|[^]`, "g");
const OWN_PSEUDO = /:(has-text|text|text-is|text-matches|contains|visible)(?![\w-])/;
const ATTRIBUTE = new RegExp(String.raw`\[\s*([\w-]+)\s*(?:=\s*(${QUOTED}|/.*?/[a-z]*|[^\]\s]*)\s*([si])?\s*)?\]`, "g");
const TEXT_ENGINES = { text: "text", label: "label", placeholder: "placeholder", alt: "alt", title: "title" } as const;

export function unreadable(why: string): Failure {
  return invalid(
    `Cannot use the selector: ${clip(why, 200)}`,
    "Give CSS, XPath or a Playwright locator, or words in by",
  );
}

const isQuoted = (text: string): boolean => new RegExp(`^(${QUOTED})$`, "s").test(text);
const unquoted = (text: string): string => isQuoted(text) ? text.slice(1, -1).replace(/\\(.)/gs, "$1") : text;

function patternOf(text: string): Pattern {
  const [, source, flags = ""] = /^\/(.+)\/([dgimsuvy]*)$/s.exec(text) ?? [];
  return source ? { source, flags } : unquoted(text);
}

/** A text of the same length, in which all that is quoted or in brackets is blanked. */
function topLevel(text: string): string {
  let depth = 0;
  return text.replace(PIECE, (piece) => {
    if (/^[)\]]$/.test(piece)) depth--;
    const shown = depth > 0 || piece.length > 1 ? "_".repeat(piece.length) : piece;
    if (/^[([]$/.test(piece)) depth++;
    return shown;
  });
}

function split(text: string, separator: string): string[] {
  let at = -separator.length;
  return topLevel(text).split(separator).map(({ length }) => text.slice(at += separator.length, at += length).trim());
}

const hasOwnPseudo = (css: string): boolean => OWN_PSEUDO.test(css.replace(new RegExp(QUOTED, "gs"), ""));

function pseudoLinks(name: string, given: string, depth: number): Link[] {
  const [words = "", flags = ""] = split(given, ",").map(unquoted);
  if (name === "visible") return [{ visible: true }];
  if (name === "has") return [{ has: cssLinks(given, depth + 1) as PageLink<never>[] }];
  if (name === "not") {
    const [, ...filters] = cssLinks(given, depth + 1);
    const own = { find: { selector: ":scope" } };
    return [{ has: [own, { is: /^[^:]+/.exec(given)?.[0] ?? "*" }, ...filters as PageLink<never>[]], not: true }];
  }
  const text = name === "text-matches" ? { source: words, flags } : words;
  if (!name.startsWith("text")) return [{ hasText: text }];
  // These mean the innermost element that has the text.
  const find = { text, exact: name === "text-is" };
  return [{ and: [{ find }] }];
}

function cssLinks(css: string, depth = 0): Link[] {
  if (!hasOwnPseudo(css)) return [{ find: { selector: css } }];
  if (depth > LIMITS.selectorDepth) throw unreadable("it is nested too deeply");
  const [first = "", ...others] = split(css, ",");
  if (others.length > 0) {
    return [...cssLinks(first, depth), ...others.map((it) => ({ or: cssLinks(it, depth) as PageLink<never>[] }))];
  }
  const links: Link[] = [];
  let from = 0;
  const takePlain = (to: number): void => {
    const text = css.slice(from, to);
    // What follows a pseudo-class with no space is more about the same element.
    const same = links.length > 0 ? /^[^\s>+~]*/.exec(topLevel(text))?.[0].length ?? 0 : 0;
    if (same > 0) links.push({ is: text.slice(0, same) });
    const rest = text.slice(same);
    const isOpen = to < css.length && /(^|[\s>+~])$/.test(rest);
    if (rest || links.length === 0) links.push({ find: { selector: isOpen ? `${rest}*` : rest } });
  };
  for (const { index, 0: { length }, 1: name = "" } of topLevel(css).matchAll(/:([\w-]+)(\(_*\))?/g)) {
    const pseudo = css.slice(index, index + length);
    if (!hasOwnPseudo(pseudo)) continue;
    if (!OWN_PSEUDO.test(`:${name}`) && !/^(has|not)$/.test(name)) throw unreadable(`:${name} cannot hold text`);
    takePlain(index);
    links.push(...pseudoLinks(name, pseudo.slice(name.length + 2, -1), depth));
    from = index + length;
  }
  takePlain(css.length);
  return links;
}

function roleLink(body: string): Link {
  const given = [...body.matchAll(ATTRIBUTE)];
  const { 2: name, 3: flag } = given.find(([, key]) => key === "name") ?? [];
  const states = given.filter(([, key]) => key !== "name")
    .map(([, key, value = "true"]) => [key, key === "level" ? Number(value) : unquoted(value) === "true"]);
  const role = body.replace(/\[.*/s, "").trim();
  return { find: { exact: flag === "s" }, role, name: name && patternOf(name), states: Object.fromEntries(states) };
}

function partLinks(part: string): Link[] {
  const [, engine = "", body = part] = /^(?:internal:)?([\w-]+)=(.*)$/s.exec(part) ?? [];
  const kind = TEXT_ENGINES[engine as keyof typeof TEXT_ENGINES] ?? (isQuoted(part) ? "text" : undefined);
  if (typeof kind === "string") return [{ find: { [kind]: patternOf(body), exact: isQuoted(body) } }];
  if (engine === "nth" && /^-?\d+$/.test(body)) return [{ nth: Number(body) }];
  if (engine === "role") return [roleLink(body)];
  if (engine === "visible") return [{ visible: body === "true" }];
  if (engine === "aria-ref" || engine === "ref") return [{ ref: body }];
  if (engine === "id") return [{ find: { selector: `[id=${JSON.stringify(unquoted(body))}]` } }];
  if (/^data-test(-?id)?$/.test(engine)) return [{ find: { testId: patternOf(body) } }];
  if (engine === "xpath" || /^\(*\.{0,2}\//.test(part)) return [{ find: { selector: part } }];
  if (!part) throw unreadable("a part of it is empty");
  return cssLinks(engine === "css" ? body : part);
}

export const selectorLinks = (selector: string): Link[] => split(selector, ">>").flatMap(partLinks);
