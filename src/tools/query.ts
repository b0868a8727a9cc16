import * as v from "valibot";
import type { Deadline } from "../../cdp/deadline.ts";
import { toViewport } from "../../cdp/geometry.ts";
import { Handle } from "../../cdp/world.ts";
import type { Cursors } from "../base/cursors.ts";
import { invalid } from "../base/errors.ts";
import { LIMITS } from "../base/limits.ts";
import { type Cut, cut, FOOTER_CHARS, Paged, whole } from "../base/paging.ts";
import { bare, clip, quote, squash } from "../base/text.ts";
import { integer, optional, Text, tool, usualLimit } from "../dispatch/tool.ts";
import { Element } from "../page/observe/view.ts";
import { nthOf, search } from "../page/refs/search.ts";
import { findTarget, hasTarget } from "../page/refs/target.ts";
import { inDom, inFind, inPassage } from "../page/remote.ts";
import type { Tab } from "../page/tab.ts";
import { isField } from "../snapshot/record.ts";
import { searchedIn, searchScreen } from "../snapshot/fuzzy.ts";
import { label, type Line, nodesOf, printItem, printLines } from "../snapshot/line.ts";
import { screenOf } from "../snapshot/screen.ts";
import { type Short, shortLines } from "../snapshot/short.ts";

const Described = v.object({
  ...Element.entries,
  tag: v.string(),
  text: v.string(),
  attributes: v.record(v.string(), v.string()),
  bounds: v.object({ x: v.number(), y: v.number(), width: v.number(), height: v.number() }),
  fields: v.optional(v.record(v.string(), v.optional(v.string()))),
  html: v.optional(v.string()),
  score: v.optional(v.number()),
  path: v.optional(v.array(v.string())),
});
type Described = v.InferOutput<typeof Described>;

interface Candidate {
  handle: Handle;
  /** For a search: the words that matched, how well, and under which headings. */
  hit?: { words: string; score: number; path: string[] };
  /** The record or the sentence that it is part of. */
  whole?: Line;
  line?: Line;
}

interface Entry {
  element: Described;
  line: string;
  /** What a view would give. */
  shown?: Line;
}

interface Wanted {
  fields?: string[];
  include_html?: boolean;
  limit: number;
  short?: Short;
}

const DEFAULT_LIMIT = 20;
const MOST_LOOSE = 3;
const EVERYTHING =
  "a[href],button,input:not([type=hidden]),select,textarea,summary,iframe,h1,h2,h3,h4,[role],[contenteditable]";

/** Some lines of one document as they may be shown: a control whose record has changed unseen gets a new ref. */
async function shownWhole(tab: Tab, lines: (Line | undefined)[], deadline: Deadline): Promise<(Line | undefined)[]> {
  const controls = lines.flatMap((line) => line ? nodesOf(line) : []).filter(({ element }) => element);
  const fresh = await tab.observer.show(controls.map(({ handle }) => handle), deadline);
  const renewed = (node: Line): Line => {
    const element = fresh[controls.indexOf(node)]?.element;
    return element ? { ...node, element, text: `- ${printItem(node.item, element.ref)}` } : node;
  };
  return lines.map((line) => line && screenOf(nodesOf(line).map(renewed))[0]);
}

async function describe(
  tab: Tab,
  candidates: Candidate[],
  wanted: Wanted,
  chars: number,
  deadline: Deadline,
): Promise<(Entry | undefined)[]> {
  const results = new Map<Candidate, Entry>();
  for (const [doc, group] of Map.groupBy(candidates, ({ handle }) => handle.doc)) {
    const elements = await inDom(doc, deadline).elementsFor(group.map(({ handle }) => handle));
    const kept = group.filter((_, index) => elements[index]);
    const handles = elements.filter((it) => it !== undefined);
    const [lines, details, place] = await Promise.all([
      tab.observer.show(handles, deadline),
      inFind(doc, deadline).details(handles, wanted.fields, chars, wanted.include_html === true),
      toViewport(doc.frame, deadline).catch(() => undefined),
    ]);
    const wholes = await shownWhole(tab, kept.map(({ whole }) => wanted.fields ? undefined : whole), deadline);
    kept.forEach((candidate, index) => {
      const [element, detail] = [lines[index]?.element, details[index]];
      if (!element || !detail) return;
      const { visible, bounds, ...rest } = detail;
      const { x, y, width, height } = place?.(bounds) ?? bounds;
      const { words = rest.text, ...ranking } = candidate.hit ?? {};
      const states = visible ? element.states : [...new Set([...element.states, "hidden"])];
      const rounded = { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
      const text = clip(words, Math.min(chars, 300));
      const described = { ...element, ...rest, ...ranking, text, states, bounds: rounded };
      results.set(candidate, {
        element: described,
        line: lineOf(described, wholes[index]),
        shown: wholes[index] ?? (candidate.line?.element ? lines[index] : candidate.line),
      });
    });
  }
  return candidates.map((candidate) => results.get(candidate));
}

function lineOf(element: Described, whole?: Line): string {
  const { name, text, fields = {}, html, path = [] } = element;
  const states = [
    ...element.states,
    ...Object.entries(fields).flatMap(([key, value]) => value === undefined ? [] : `${bare(key)}=${quote(value)}`),
  ];
  const words =
    text && !name.includes(text) && !text.startsWith(name.replace(/…$/, "") || "\0") || text.length > name.length + 20
      ? `: ${bare(text)}`
      : "";
  const under = path.length > 0
    ? `\n  under ${path.slice(-3).map((heading) => quote(clip(heading, 60))).join(" > ")}`
    : "";
  const own = whole?.text ?? `- ${label({ ...element, states })}${"text" in fields ? "" : words}`;
  return `${own}${under}${html ? `\n  ${bare(html)}` : ""}`;
}

/** A search's hits, each run of them under its heading. */
function inShort(entries: Entry[], short: Short): string[] {
  const groups = Map.groupBy(entries, ({ element }) => element.path?.at(-1) ?? "");
  return [...groups].flatMap(([heading, group]) => [
    ...heading ? [`in ${quote(clip(heading, 40))}:`] : [],
    ...group.filter(({ shown }) => !shown).map(({ line }) => line),
    ...printLines(
      shortLines(group.flatMap(({ shown }) => shown ? { ...shown, depth: 0, isParent: false } : []), short, {
        isWhole: true,
      }),
    ),
  ]);
}

/** Describes the matches a page at a time, as each costs several calls to Chrome. */
async function page(
  tab: Tab,
  cursors: Cursors,
  all: Candidate[],
  total: number,
  wanted: Wanted,
  from: number,
  maxChars: number,
  deadline: Deadline,
): Promise<Cut & { elements: Described[]; total: number }> {
  const batch = all.slice(from, from + Math.min(wanted.limit, Math.ceil(maxChars / 100)));
  const valueChars = Math.floor(maxChars / (3 * ((wanted.fields?.length ?? 0) + 1)));
  const described = await tab.observer.steady(deadline, () => describe(tab, batch, wanted, valueChars, deadline));
  const entries: Entry[] = [];
  let [used, taken] = [0, 0];
  for (const entry of described) {
    used += entry ? Math.max(entry.line.length + 1, wanted.short ? 0 : JSON.stringify(entry.element).length) : 0;
    if (taken > 0 && used > maxChars - FOOTER_CHARS) break;
    taken++;
    if (entry) entries.push(entry);
  }
  const elements = entries.map(({ element }) => element);
  const text = (wanted.short ? inShort(entries, wanted.short) : entries.map(({ line }) => line)).join("\n") ||
    "Nothing matches";
  const end = from + taken;
  if (end >= all.length) {
    return {
      elements,
      total,
      ...whole(text + (total > all.length ? `\n... ${total - all.length} more were not kept` : "")),
      truncated: total > all.length,
    };
  }
  const cursor = cursors.add((chars, later) => page(tab, cursors, all, total, wanted, end, chars, later), maxChars);
  return { elements, total, ...cut(clip(text, maxChars - FOOTER_CHARS), `${total - end} more`, cursor) };
}

async function searched(tab: Tab, words: string, scope: Handle | undefined, deadline: Deadline): Promise<Candidate[]> {
  const checks = await Promise.all(
    (await tab.observer.answering(deadline)).map((frame) =>
      tab.observer.inFrame(frame, () => tab.observer.recheck(frame.doc, deadline))
    ),
  );
  if (scope) await tab.observer.describe([scope], deadline);
  const { lines } = await tab.observer.look(
    { chars: Infinity, root: scope, isChecked: checks.every(Boolean) },
    deadline,
  );
  const docs = new Set(lines.filter(({ item }) => item.states.partial).map(({ handle }) => handle.doc));
  const undrawn = await Promise.all(
    [...scope ? [scope.doc] : docs].map((doc) => inPassage(doc, deadline).search(scope, words, LIMITS.matches)),
  );
  // An editor that has been read draws again, and a ref must not be given before that.
  for (const [doc] of Map.groupBy(undrawn.flat(), ({ input }) => input.doc)) {
    await inDom(doc, deadline).nextFrame();
    await inDom(doc, deadline).nextFrame();
  }
  const inEditors = undrawn.flat().flatMap(({ input: handle, lines }) =>
    lines.map((line) => ({ handle, hit: { words: line, score: 1, path: [] } }))
  );
  const found = searchScreen(lines, words).map(({ line, whole, score, path }) => {
    const at = Math.max(0, line.words.toLowerCase().indexOf(words.toLowerCase()) - 100);
    return {
      handle: new Handle(line.handle.doc, line.handle.id),
      whole,
      line,
      hit: { words: (at > 0 ? "…" : "") + line.words.slice(at).toWellFormed(), score, path },
    };
  });
  return [...inEditors, ...found];
}

/** The hits that have the words as they stand or, if none does, in any order. */
function exactOf(candidates: Candidate[], search: string): Candidate[] {
  const having = (parts: string[]): Candidate[] =>
    candidates.filter(({ hit, line, whole = line }) =>
      parts.every((it) => `${hit?.words} ${whole ? searchedIn(whole) : ""}`.toLowerCase().includes(it))
    );
  const phrase = squash(search).toLowerCase();
  return having([phrase]).length > 0 ? having([phrase]) : having(phrase.split(" "));
}

/** A field's line has its label. */
function withoutLabels(hits: Candidate[]): Candidate[] {
  const names = new Set(hits.flatMap(({ line }) => line && isField(line.item) ? line.item.name : []));
  return hits.filter(({ line, whole }) => whole || line?.item.role !== "text" || !names.has(line.words));
}

export const query = tool({
  name: "browser_query",
  group: "core",
  summary: "Find elements by fuzzy search of the whole page, or by selector. Also extracts text and attributes.",
  effect: "read",
  shared: ["target", "cursor"],
  input: {
    search: v.optional(Text),
    fields: optional(v.pipe(v.array(Text), v.maxLength(30)), "text, value, an attribute (@name: raw) or .property"),
    include_html: v.optional(v.boolean()),
    limit: v.optional(integer(1, LIMITS.matches)),
  },
  output: { elements: v.array(Described), total: v.number(), ...Paged },
  async run(args, call) {
    const { tab, deadline, session, maxChars } = call;
    if (args.search?.trim() === "") throw invalid("Cannot search for blank text", "Give some words");
    const targeted = hasTarget(args);
    const { candidates, total } = await tab.observer.steady(deadline, async () => {
      const one = targeted && (args.ref || args.search || nthOf(args) !== undefined)
        ? await findTarget(call, args, { visible: false })
        : undefined;
      if (args.search || one) {
        const found = args.search
          ? await searched(tab, args.search, one?.handle, deadline)
          : [{ handle: one?.handle as Handle }];
        return { candidates: found.slice(0, LIMITS.matches), total: found.length };
      }
      const { matches, total } = await search(
        tab,
        targeted ? args : { selector: EVERYTHING, frame_id: args.frame_id },
        { start: 0, most: LIMITS.matches, choosing: false, isUnjudged: targeted },
        deadline,
      );
      const kept = targeted ? matches : matches.filter(({ visible }) => visible);
      return { candidates: kept, total: targeted ? total : kept.length };
    });
    const short = call.short && args.search && !args.fields && !args.include_html ? tab.observer.short() : undefined;
    const limit = args.limit ?? usualLimit(args.detail, args.search && !short ? DEFAULT_LIMIT / 2 : DEFAULT_LIMIT);
    const exact = args.search ? exactOf(candidates, args.search) : candidates;
    const sought = quote(clip(args.search ?? "", 60));
    const head = exact.length === 0 && candidates.length > 0 ? "Nothing has exactly these words. The nearest:\n" : "";
    let kept = candidates;
    // Loose matches would bury the exact ones, or at most hint at a slip.
    if (short) kept = exact.length > 0 ? withoutLabels(exact) : candidates.slice(0, MOST_LOOSE);
    const wanted = { ...args, limit, short };
    const reply = await page(
      tab,
      session.cursors,
      kept,
      short ? kept.length : total,
      wanted,
      0,
      maxChars - head.length,
      deadline,
    );
    return { ...reply, text: short && kept.length === 0 ? `Nothing matches ${sought}` : head + reply.text };
  },
});
