import { urlMatcher } from "../base/glob.ts";
import { isRecord, tryJson } from "../base/json.ts";
import type { WriteRules } from "./policy.ts";

export interface Asking {
  method: string;
  url: string;
  body: string;
}

const SAFE = /^(GET|HEAD|OPTIONS)$/;
/** Anywhere in it, even in a string: a query that is taken for a write is only held. */
const CHANGES = /(?<![A-Za-z_])(mutation|subscription)(?!\w)/;

/** A pattern covers the whole address, or the whole path if it starts with a slash. */
function covers(pattern: string, method: string, { origin, pathname }: URL, query: string): boolean {
  const [wanted = "", verb = method] = pattern.split(" ").reverse();
  const address = (wanted.startsWith("/") ? "" : origin) + pathname + query;
  return verb === method && (wanted.includes("*") ? urlMatcher(wanted)(address) : wanted === address);
}

/** A stored query has no text to judge by, and so may write. */
function onlyQueries({ method, body }: Asking, { searchParams }: URL): boolean {
  const inAddress = searchParams.getAll("query").map((query) => ({ query }));
  const operations = SAFE.test(method) ? inAddress : [tryJson(body), inAddress].flat();
  return operations.every((it) => isRecord(it) && typeof it.query === "string" && !CHANGES.test(it.query));
}

/** A server reads `/%72emove` and `//remove` as `/remove`. */
function plainly(url: URL): URL {
  const decoded = (text: string): string =>
    text.replace(
      /%([0-7][\da-f])/gi,
      (escape, code) => /[\w./~-]/.exec(String.fromCharCode(parseInt(code, 16)))?.[0] ?? escape,
    );
  return Object.assign(new URL(url), {
    pathname: decoded(url.pathname).replace(/\/+/g, "/"),
    search: decoded(url.search),
  });
}

export function isWrite({ reads, writes, graphql }: WriteRules, asking: Asking): boolean {
  const [url, { method }] = [new URL(asking.url), asking];
  // A page chooses its query, so that never makes a request a read.
  const fits = (pattern: string): boolean => covers(pattern, method, url, "");
  if (method === "OPTIONS") return false;
  // Servers answer a HEAD by running the GET.
  const verbs = method === "HEAD" ? [method, "GET"] : [method];
  const isListed = (spelt: URL): boolean =>
    writes.some((it) => verbs.some((verb) => covers(it, verb, spelt, "") || covers(it, verb, spelt, spelt.search)));
  if (writes.length > 0 && (isListed(url) || isListed(plainly(url)))) return true;
  if (graphql.some(fits)) return !onlyQueries(asking, url);
  return !SAFE.test(method) && !reads.some(fits);
}

/** Whether merely asking for an address counts as a write. */
export function getWrites(rules: WriteRules | undefined, url: string): boolean {
  return rules !== undefined && URL.canParse(url) && isWrite(rules, { method: "GET", url, body: "" });
}

/** Whether any address does. */
export const listsGets = (rules: WriteRules | undefined): boolean =>
  rules !== undefined && rules.writes.length + rules.graphql.length > 0;
