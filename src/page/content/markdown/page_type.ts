import { descendants, mainOf, type Part, textOf } from "./parts.ts";

export const PAGE_TYPES = [
  "login",
  "register",
  "search_results",
  "search_engine",
  "settings",
  "checkout",
  "email_inbox",
  "email_compose",
  "dashboard",
  "form",
  "list",
  "article",
  "unknown",
] as const;
export type PageType = typeof PAGE_TYPES[number];

/** Whole segments of a path, so that an article called "how-to-search" is not a page of results. */
const BY_SEGMENT: [RegExp, PageType][] = [
  [/^(log|sign)[-_]?in$/, "login"],
  [/^(register|sign[-_]?up)$/, "register"],
  [/^(search|results)$/, "search_results"],
  [/^(settings|preferences)$/, "settings"],
  [/^(checkout|payment|cart|basket)$/, "checkout"],
  [/^(compose|new-message)$/, "email_compose"],
  [/^(inbox|mail|messages)$/, "email_inbox"],
  [/^(dashboard|admin)$/, "dashboard"],
];
const NOT_FILLED_IN = /^(submit|button|reset|image|checkbox|radio)$/;
const PROSE_CHARS = 80;

function byAddress(address: string): PageType | undefined {
  if (!URL.canParse(address)) return undefined;
  const { pathname, hash, searchParams } = new URL(address);
  // A fragment counts when it is an application's route.
  const route = /^#!?\//.test(hash) ? hash : "";
  const segments = (pathname + route).toLowerCase().split(/[/#?]/).map((segment) => segment.replace(/\.\w+$/, ""));
  const named = BY_SEGMENT.find(([pattern]) => segments.some((segment) => pattern.test(segment)))?.[1];
  return named ?? (searchParams.get("q") || searchParams.get("query") ? "search_results" : undefined);
}

/** A guess at what a page is for, from its address and then from what its main content is made of. */
export function pageType(address: string, root: Part): PageType {
  const named = byAddress(address);
  if (named) return named;
  const parts = descendants(mainOf(root) ?? root);
  const fields = parts.filter(({ kind, role = "" }) => kind === "field" && !NOT_FILLED_IN.test(role));
  const passwords = fields.filter(({ role }) => role === "password").length;
  const items = parts.filter(({ kind }) => kind === "item" || kind === "row").length;
  const prose = parts.filter(({ tag, children }) => tag === "p" && textOf(children).length >= PROSE_CHARS).length;
  if (passwords === 1 && fields.length <= 3 && prose < 5) return "login";
  if (fields.length >= 2 && fields.length > prose) return "form";
  const searches = parts.some(({ role }) => role === "search");
  if (searches && fields.length === 1 && items < 10 && prose < 3) return "search_engine";
  if (items > 20 && items > 5 * prose) return "list";
  return prose >= 3 ? "article" : "unknown";
}
