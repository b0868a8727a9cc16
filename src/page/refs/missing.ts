import { ignore } from "../../../cdp/errors.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { Failure } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import type { Use } from "../../injected/find/words.ts";
import { nearest } from "../../snapshot/fuzzy.ts";
import { isControl, isDialog, isRecord, label, type Line, nodesOf, outerOf } from "../../snapshot/line.ts";
import { isField } from "../../snapshot/record.ts";
import { screenOf } from "../../snapshot/screen.ts";
import { TOGGLES } from "../../snapshot/tree.ts";
import type { Attempt } from "../attempt.ts";
import type { Tab } from "../tab.ts";
import { rowText } from "./place.ts";
import { describeQuery, linksOf, type Query, wordsOf } from "./search.ts";

// What to say of a target that is not there: what is, that comes nearest.

const LOOK_MS = 1000;
const LOOK_CHARS = 40_000;
const MOST_NAMED = 4;
const MOST_OFFERED = 8;
const ROW_CHARS = 250;

function soughtWords(query: Query): string {
  const texts = linksOf(query)?.flatMap((link) => {
    if ("hasText" in link) return [link.hasText];
    return "find" in link ? [link.name, link.find.text, link.find.label, link.find.placeholder, link.find.field] : [];
  });
  return wordsOf(query) ?? texts?.findLast((it) => typeof it === "string") ?? "";
}

function nameOf({ element, item: { role, name }, words }: Line): string {
  return element ? label({ role, name: clip(name || words, 50), ref: element.ref }) : quote(clip(words, 50));
}

const takesValue = ({ item }: Line): boolean => isField(item) || TOGGLES.has(item.role);
const listed = (lines: Line[]): string => lines.map(nameOf).join(", ");

/** Lines that read alike are named once. */
const distinct = (lines: Line[]): Line[] => [...Map.groupBy(lines, ({ words }) => words).values()].map(([it]) => it!);

async function advice(tab: Tab, query: Query, use: Use | undefined, deadline: Deadline): Promise<string> {
  const { lines: all } = await tab.observer.look({ chars: LOOK_CHARS }, deadline);
  const dialog = tab.observer.isBarred ? all.findLast(isDialog) : undefined;
  const lines = dialog ? all.filter((it) => outerOf(it, ({ key }) => key === dialog.key)) : all;
  const where = dialog ? `${label({ role: "dialog", name: clip(dialog.item.name, 50) })} is open. ` : "";
  const row = rowText(tab, query.row);
  if (row) {
    const [line] = nearest(screenOf(lines).filter((it) => isRecord(it) || it.item.role === "heading"), row);
    if (line) return `${where}The nearest row: ${clip(line.text.slice(2), ROW_CHARS)}`;
  }
  const wantsField = use === "field" || use === "toggle";
  const usable = lines.flatMap(nodesOf).filter((it) => wantsField ? takesValue(it) : !isRecord(it) && it.words);
  const near = distinct(nearest(usable, soughtWords(query))).slice(0, MOST_NAMED);
  if (near.length > 0) return `${where}Nearest: ${listed(near)}`;
  const offered = distinct(usable.filter(isControl));
  const isFew = (wantsField || dialog) && offered.length > 0;
  return isFew
    ? `${where}There ${offered.length > MOST_OFFERED ? "are, among others," : "are only"} ${
      listed(offered.slice(0, MOST_OFFERED))
    }`
    : where || "Nothing on the page is like it";
}

/** `count`: so many match, and a later one was wanted. */
export async function missing(
  { tab, deadline }: Attempt,
  query: Query,
  use: Use | undefined,
  count: number,
): Promise<Failure> {
  const hint = count === 0 &&
    await deadline.attempt(Math.min(LOOK_MS, deadline.remaining * 0.8), (brief) => advice(tab, query, use, brief))
      .catch(ignore);
  return new Failure("ELEMENT_NOT_FOUND", {
    message: `Cannot find ${describeQuery(query)}${count > 0 ? `: there are only ${count}` : ""}`,
    hint: hint || "Look at the page",
  });
}
