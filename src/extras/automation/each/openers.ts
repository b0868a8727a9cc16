import { letters } from "../../../base/text.ts";
import { isControl, type Line } from "../../../snapshot/line.ts";
import { TOGGLES } from "../../../snapshot/tree.ts";
import { cellsOf, controlsOf, patternOf, type Screen } from "./screen.ts";

// What may be clicked to open a row. A control is passed over unless something says that it only opens.

export interface Opener {
  /** `text` is the row's own words, for a row that takes clicks only there. */
  way: "row" | "text" | "control";
  line: Line;
  words?: string;
}

const VERBS = "delete|remove|destroy|trash|discard|archive|cancel|revoke|disconnect|disable|enable|(de)?activate|" +
  "approve|reject|deny|accept|decline|(un)?(subscribe|follow|star|pin|block|publish|lock|like)|(up|down)?vote|toggle|" +
  "mark|send|pay|buy|add|copy|duplicate|download|reset|restore|void|leave|close|complete|(log|sign) ?out";
const ACTS = new RegExp(`^\\W*(${VERBS})\\b`, "i");
const ACTS_BY_ADDRESS = new RegExp(`[/=?&_](${VERBS})([/?&=.]|$)`, "i");
const OPENS = /^\W*(view|open|expand|(show|see|more|toggle) (details?|info|more)|show$|read more|details?|preview)\b/i;
const UNFOLDS = /^([▸▶►›⌄▾▼]|(chevron|caret|angle)[ -](down|right))$/i;

export const isExpander = ({ item: { states, name } }: Line): boolean =>
  !!(states.collapsed || states.expanded) || UNFOLDS.test(name) || OPENS.test(name);

function isPlain(screen: Screen, { item: { role, states }, handle: { doc, id } }: Line): boolean {
  const { hasPopup = "dialog", pressed } = screen.tab.observer.lastCapture(doc)?.tree.nodes.get(id)?.properties ?? {};
  const isSet = TOGGLES.has(role) || pressed !== undefined || states.value !== undefined || role === "combobox";
  return !isSet && !states.disabled && hasPopup === "dialog";
}

/** A title may start with a verb, as a task's does. It is then a sentence of its own, and leads to a page. */
function acts({ item: { name, role, states: { url = "" } } }: Line, others: string[]): boolean {
  if (ACTS_BY_ADDRESS.test(url.replace(/^\w+:\/\/[^/]*/, ""))) return true;
  if (!ACTS.test(name) || OPENS.test(name)) return false;
  const rest = letters(name.replace(ACTS, ""));
  return role !== "link" || !/^http.*[^#]$/.test(url) || rest.length < 8 ||
    others.some((it) => it !== name && letters(it).includes(rest));
}

/** Best first. `rows` are those of its list, and `words` name the control to use. */
export function openersOf(screen: Screen, row: Line, rows: Line[], words?: string): Opener[] {
  const inner = controlsOf(screen.within(row)).filter(({ key }) => key !== row.key);
  const control = (line: Line): Opener => ({ way: "control", line });
  if (words) {
    const all = isControl(row) && !row.parts ? [row, ...inner] : inner;
    const named = all.find(({ item }) => item.name.toLowerCase() === words.toLowerCase()) ??
      all.find(({ item }) => patternOf(words).test(item.name));
    const text = screen.textsIn(row).find(({ name }) => patternOf(words).test(name));
    if (named) return [control(named)];
    return text ? [{ way: "text", line: row, words: text.name }] : [];
  }
  const cells = screen.within(row).flatMap((it) => cellsOf(it));
  const titles = screen.within(row).flatMap((it) => cellsOf(it, (own) => isPlain(screen, own) && !acts(own, cells)));
  const title = titles.find((it) => /\p{L}{3}|\d{3}|\p{Lo}/u.test(it)) ?? titles[0];
  const lead = screen.textsIn(row).find(({ name }) => title?.startsWith(name.trim()) && !ACTS.test(name))?.name;
  const isBox = !!row.parts || row.isParent;
  // A short row that its check box is named for, as in a list of things to do, is that box's label.
  const isTick = titles.length < 3 && inner.some(({ item }) =>
    TOGGLES.has(item.role) && /\p{L}/u.test(item.name) &&
    screen.textsIn(row).some(({ name }) => letters(name) === letters(item.name))
  );
  const own: Opener[] = isControl(row) && !isTick && isPlain(screen, row) && (isBox || !acts(row, []))
    ? [{ way: "row", line: row }, ...isBox && lead ? [{ way: "text", line: row, words: lead } as const] : []]
    : [];
  const safe = inner.filter((it) => isPlain(screen, it) && !acts(it, cells));
  const near = rows.filter((it) => it !== row).slice(0, 10).map((it) => controlsOf(screen.within(it)));
  const isShared = ({ item: { name } }: Line): boolean =>
    near.some((controls) => controls.some(({ item }) => item.name === name));
  const isFirst = ({ item }: Line): boolean => item.name === title;
  const links = safe.filter(({ item: { role, name, states: { url = "http" } } }) =>
    role === "link" && letters(name) && /^(http|file|javascript)/.test(url)
  );
  const leadsAway = ({ item: { states: { url } } }: Line): boolean =>
    /^(http|file).*[^#]$/.test(url ?? "") && !near.flat().some(({ item }) => item.states.url === url);
  const best = safe.find(({ item }) => OPENS.test(item.name)) ??
    links.find((it) => leadsAway(it) && (isFirst(it) || !isShared(it))) ??
    safe.find((it) => isExpander(it) && !/action|menu|option|^more$/i.test(it.item.name)) ??
    safe.find((it) => /^(link|button|item)$/.test(it.item.role) && isFirst(it) && !isShared(it));
  if (!best) return own;
  // A click on a row that has a check box may tick it.
  const isSafer = inner.some(({ item }) => TOGGLES.has(item.role)) && (isFirst(best) || OPENS.test(best.item.name));
  return isSafer ? [control(best), ...own] : [...own, control(best)];
}
