import type { BrowserQueryResult } from "../generated.ts";
import type { Call } from "./driver.ts";
import { fitting, TEXT_CHARS, withoutCursor, withoutEvents } from "./wording.ts";

/** Enough to fill a result once the deep lines have been taken out. */
const FETCHED_CHARS = TEXT_CHARS * 4;
const MOST_FOUND = 20;

const FIELDS = "textarea, input:not([type]), input:is([type=text],[type=search],[type=email],[type=password]," +
  "[type=tel],[type=url],[type=number]), [role=textbox], [role=searchbox], [contenteditable=true]";
/** What people call a kind of control, the word that axle's search has for it, its roles, and a selector for all. */
const KINDS: [called: RegExp, word: string, roles: RegExp, selector: string][] = [
  [/\b(check|tick) ?box(es)?$/i, "checkbox", /checkbox|switch/, "input[type=checkbox], [role=checkbox], [role=switch]"],
  [/\bradio( buttons?)?$/i, "radio", /radio/, "input[type=radio], [role=radio]"],
  [/\b(drop[ -]?down( menu| list)?|select( box)?|combo ?box)s?$/i, "dropdown", /combobox/, "select, [role=combobox]"],
  [/\b(text ?|input )?(bar|box|boxes|fields?|inputs?|area)$/i, "field", /textbox|searchbox|combobox|spin/, FIELDS],
  [/\b(buttons?|btn|icon)$/i, "button", /button/, "button, input:is([type=submit],[type=button]), [role=button]"],
  [/\blinks?$/i, "link", /link/, "a[href], [role=link]"],
];

interface Wanted {
  ref?: string;
  filter?: "all" | "interactive";
  depth: number;
}

export async function readPage(call: Call, { ref, filter, depth }: Wanted): Promise<string> {
  const isScreen = filter !== "all" && !ref;
  const mode = filter === "interactive" ? filter : "compact";
  let part = await call("snapshot", { ref, mode, viewport_only: isScreen, max_chars: FETCHED_CHARS });
  let text = part.text;
  // A modal dialog leaves the page behind it to a cursor.
  while (!isScreen && part.nextCursor && text.length < TEXT_CHARS) {
    part = await call("snapshot", { cursor: part.nextCursor });
    text += `\n${part.text}`;
  }
  const all = withoutCursor(withoutEvents(text), "").split("\n");
  const lines = all.filter((line) => line.search(/\S|$/) < depth * 2);
  const count = fitting(lines);
  const isCut = count < lines.length || (!isScreen && part.hasMore);
  return [
    ...lines.slice(0, count),
    ...lines.length < all.length ? [`... lines deeper than ${depth} are left out`] : [],
    ...isCut ? ["... the rest is cut. Narrow it with ref or a smaller depth, or use find"] : [],
    ...isScreen ? ['... this is the viewport. filter "all" gives the whole page'] : [],
  ].join("\n");
}

/** axle searches for the page's own words, where a description also says what kind of thing is meant. */
export async function find(call: Call, description: string): Promise<string> {
  const query = (args: object): Promise<BrowserQueryResult> =>
    call<BrowserQueryResult>("query", { limit: MOST_FOUND, max_chars: TEXT_CHARS / 2, ...args });
  const said = ({ text }: BrowserQueryResult): string => withoutCursor(text, "Describe it more closely");
  const phrase = description.trim().replace(/^(the|an?|all( the)?)\s+/i, "");
  const [called, word, roles, selector] = KINDS.find(([called]) => called.test(phrase)) ?? [];
  if (!called || !roles) return said(await query({ search: phrase }));

  const name = phrase.replace(called, "").trim();
  const ofKind = name ? await query({ search: `${name} ${word}` }) : undefined;
  if (ofKind?.elements.some(({ role }) => roles.test(role))) {
    return said(ofKind).replace(/^Nothing has exactly.*\n/, "");
  }
  // A link may be drawn as a button, and a search box need not say "search".
  const named = name ? await query({ search: name }) : undefined;
  const some = named?.elements.length ?? 0;
  if (named && some === MOST_FOUND) return said(named);
  const every = await query({ selector: `${selector} >> visible=true`, limit: MOST_FOUND - some });
  if (!named || every.total === 0) return said(named ?? every);
  return [...some ? [said(named)] : [], `No ${word} has those words. The page has these:`, said(every)].join("\n");
}
