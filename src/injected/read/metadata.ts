import * as dom from "../dom/dom.ts";
import type { Declared } from "./part.ts";

export { links } from "./links.ts";

// What a document says of itself, in meta elements, JSON-LD and microdata.

export interface Metadata {
  title: string;
  description?: string;
  author?: string;
  published?: string;
  modified?: string;
  canonical?: string;
  site?: string;
  language?: string;
  jsonLd: unknown[];
}

type Thing = Record<string, unknown>;

const FIELD_CHARS = 2000;
const JSON_CHARS = 2_000_000;
const ARTICLE = /(Article|BlogPosting|Report)$/i;
const DECLARED_CHARS = 20_000;

function jsonLd(): unknown[] {
  return [...document.querySelectorAll("script[type='application/ld+json' i]")].flatMap((script) => {
    try {
      // Sites put raw line breaks in its strings, and CDATA marks around it.
      const text = script.textContent.replace(
        /^\s*(\/[/*])?\s*<!\[CDATA\[(\s*\*\/)?|(\/[/*])?\s*\]\]>(\s*\*\/)?\s*$/g,
        "",
      );
      return text.length > JSON_CHARS ? [] : JSON.parse(text.replace(/[\n\r\t]/g, " ")) ?? [];
    } catch {
      return [];
    }
  });
}

const thingsIn = (data: unknown[]): Thing[] =>
  data.flatMap((it) =>
    it && typeof it === "object" ? [it as Thing, ...thingsIn([(it as Thing)["@graph"]].flat())] : []
  );
const isOfType = (thing: Thing, type: RegExp): boolean => [thing["@type"]].flat().some((it) => type.test(String(it)));
const meta = (...names: string[]): string | undefined =>
  names.map((name) =>
    document.querySelector(`meta:is([name="${name}" i],[property="${name}" i],[itemprop="${name}"])`)?.getAttribute(
      "content",
    )
  ).find(Boolean) ?? undefined;

export function declared(): Declared {
  const things = thingsIn(jsonLd());
  const items = [...document.querySelectorAll("[itemtype]")].map((it) => it.getAttribute("itemtype")?.split("/").pop());
  const types = [...things.flatMap((it) => it["@type"]), ...items, meta("og:type")];
  const said = things.flatMap((it) => [it.headline, it.description, it.articleBody, it.text]);
  const isText = (it: unknown): it is string => typeof it === "string";
  const words = [meta("description"), meta("og:description"), ...said].filter(isText).join(" ");
  return { types: [...new Set(types.filter(isText))], words: words.slice(0, DECLARED_CHARS) };
}

export function read(): Metadata {
  const data = jsonLd();
  const things = thingsIn(data);
  const main = things.find((it) => isOfType(it, ARTICLE)) ?? things.find((it) => it.author ?? it.datePublished) ?? {};
  const nameOf = (it: unknown): string[] => {
    if (Array.isArray(it)) return it.flatMap(nameOf);
    const { name, "@id": id } = it && typeof it === "object" ? it as Thing : { name: it, "@id": undefined };
    const found = name ?? things.find((other) => id && other["@id"] === id && other.name)?.name;
    return typeof found === "string" ? [found] : [];
  };
  const first = (...given: unknown[]): string | undefined =>
    given.map((it) => typeof it === "string" ? dom.squash(it).slice(0, FIELD_CHARS) : "").find(Boolean);
  const element = (selector: string): Element | null => document.querySelector(selector);
  const byline = element("[itemprop~=author] [itemprop~=name]") ?? element("[itemprop~=author],a[rel~=author]");
  return {
    title: first(main.headline, meta("og:title"), document.title) ?? "",
    description: first(meta("description", "og:description"), main.description),
    author: first(nameOf(main.author).join(", "), meta("author"), byline?.textContent, meta("article:author")),
    published: first(
      main.datePublished,
      meta("article:published_time", "datePublished", "date", "dc.date"),
      element("[itemprop~=datePublished],article time[datetime]")?.getAttribute("datetime"),
    ),
    modified: first(main.dateModified, meta("article:modified_time", "dateModified")),
    canonical: first((element("link[rel~=canonical]") as HTMLLinkElement | null)?.href, meta("og:url")),
    site: first(meta("og:site_name"), nameOf(main.publisher)[0]),
    language: first(document.documentElement.lang),
    jsonLd: data,
  };
}
