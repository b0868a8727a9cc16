import * as dom from "../dom/dom.ts";

/** A link, with all that tells a person what following it does. */
export interface Link {
  /** Only a fragment that is a route is kept. */
  url: string;
  /** Its text, and the labels and titles of it and of its icons. */
  labels: string[];
  /** The classes, files and symbols that its icons are drawn from. */
  icons: string[];
  /** What a script sends in the place of a GET. */
  method?: string;
  confirms: boolean;
  nofollow: boolean;
}

const [LABEL_CHARS, MOST_PARTS] = [200, 12];
const LABELS = ["aria-label", "title", "alt", "data-tooltip", "data-original-title", "data-bs-title"];
const ICONS = ["class", "src", "href", "xlink:href", "data-icon", "icon", "name"];

function labelsOf(part: Element): (string | null | undefined)[] {
  const root = part.getRootNode() as Document | ShadowRoot;
  const named = part.getAttribute("aria-labelledby")?.split(/\s+/).map((id) => root.getElementById(id)?.textContent);
  const own = part.childElementCount === 0 && dom.is(part, "title,i,[class*=icon],[class*=symbols],[class*=sr-only]");
  return [...LABELS.map((name) => part.getAttribute(name)), named?.join(" "), own ? part.textContent : ""];
}

/** As Rails, Turbo, htmx, Unpoly and their like write it. */
function methodOf(attributes: Attr[]): string | undefined {
  const methods = attributes.map(({ name, value }) =>
    /(^|-)method$/.test(name) ? value : /^(?:data-)?(?:hx|ic)-(post|put|patch|delete)\b/.exec(name)?.[1] ?? ""
  );
  return methods.find((it) => /^(post|put|patch|delete)$/i.test(it))?.toUpperCase();
}

const asksFirst = ({ name, value }: Attr): boolean =>
  name.includes("confirm") || (/click|^class$|^data-(action|controller)$/.test(name) && /confirm/i.test(value));

function describe(anchor: Element, url: string): Link {
  const parts = [anchor, ...[...anchor.querySelectorAll("*")].slice(0, MOST_PARTS)];
  const attributes = [...anchor.attributes];
  const tidy = (texts: (string | null | undefined)[]): string[] =>
    [...new Set(texts.map((it) => dom.squash(it).slice(0, LABEL_CHARS)))].filter(Boolean);
  const text = dom.squash(anchor.textContent);
  const drawn = parts.flatMap((part) =>
    ICONS.map((name) => part === anchor && name === "href" ? "" : part.getAttribute(name))
  );
  return {
    url,
    labels: tidy([text, ...parts.flatMap(labelsOf)]),
    // Beside words, an icon is only decoration.
    icons: /\p{L}/u.test(text) ? [] : tidy(drawn.map((it) => it?.replace(/^data:.*|.*\//s, ""))),
    method: methodOf(attributes),
    confirms: attributes.some(asksFirst),
    nofollow: dom.is(anchor, "[rel~=nofollow i]"),
  };
}

/** The page's links, shown or not. */
export function links(): Link[] {
  return dom.elements().filter((it) => dom.is(it, "a[href],area[href]")).flatMap((anchor) => {
    const url = URL.parse(anchor.getAttribute("href") ?? "", document.baseURI)?.href ?? "";
    return /^https?:/.test(url) ? [describe(anchor, url.replace(/#(?![!/]).*/s, ""))] : [];
  }).toArray();
}
