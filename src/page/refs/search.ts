import type { Deadline } from "../../../cdp/deadline.ts";
import type { Frame } from "../../../cdp/frames.ts";
import { Handle } from "../../../cdp/world.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import type { Link as PageLink, Matches, Range } from "../../injected/find/chain.ts";
import type { Use } from "../../injected/find/words.ts";
import type { Capture } from "../observe/capture.ts";
import { type Crossed, inChain, inVisibility, inWords } from "../remote.ts";
import type { Tab } from "../tab.ts";
import { byName, byRole } from "./by_role.ts";
import { EITHER } from "./either.ts";
import { parseSelector } from "./locator.ts";
import { anchorOf, type Place, placeOf } from "./place.ts";
import { type Link, unreadable } from "./selector.ts";

// Finding elements by selector, role or words, in every frame.

export interface By {
  role?: string;
  name?: string;
  text?: string;
  label?: string;
  placeholder?: string;
  test_id?: string;
  exact?: boolean;
  nth?: number;
}

export interface Query {
  selector?: string;
  /** A text is the words that a person sees. */
  by?: By | string;
  /** A form field's name, id, placeholder or label. */
  field?: string;
  /** Where it is: text of its record, a title over it, or a ref. */
  row?: string;
  frame_id?: string;
}

export interface Match {
  handle: Handle;
  visible: boolean;
}

interface Results {
  total: number;
  matches: Match[];
}

/** Looks in one document. */
type Finder = (capture: Capture, range: Range) => Promise<Crossed<Matches>>;

/** The form in which a view prints a control. */
const PRINTED = /^(?:- )?(button|link|tab|item|heading|option|switch|radio|menuitem|\w+box) "(.+)"$/;
const NOTHING: Results = { total: 0, matches: [] };
const MOST_FRAMES = 20;

export function frameOf(tab: Tab, frameId?: string): Frame {
  const frame = frameId === undefined ? tab.page.frames.main : tab.page.frames.get(frameId);
  if (frame) return frame;
  const message = `Cannot find frame ${JSON.stringify(clip(frameId ?? "", 60))} in this tab`;
  throw new Failure("ELEMENT_NOT_FOUND", { message, hint: "browser_frames lists the frames" });
}

export const nthOf = ({ by }: Query): number | undefined => typeof by === "object" ? by.nth : undefined;

export function wordsOf({ by, selector }: Query): string | undefined {
  if (typeof by === "string") return by;
  return selector?.startsWith(EITHER) ? selector.slice(EITHER.length) : undefined;
}

export function describeQuery(query: Query): string {
  const { selector, by, field, row } = query;
  const what = selector?.includes('"') && wordsOf(query) === undefined
    ? selector
    : JSON.stringify(wordsOf(query) ?? selector ?? field ?? by);
  return clip(what, 160) + (row ? ` in a row with ${quote(clip(row, 60))}` : "");
}

/** The links of a query. Undefined if it is words. */
export function linksOf(query: Query): Link[] | undefined {
  const { selector, field, by = {} } = query;
  const words = wordsOf(query);
  const [, shownRole, shownName] = PRINTED.exec(words ?? "") ?? [];
  if (shownRole) return [{ find: {}, role: shownRole, name: shownName }];
  if (words !== undefined || typeof by === "string") return undefined;
  if (selector) return parseSelector(selector);
  const { role, name, test_id: testId, nth: _, ...criteria } = by;
  if (!field && Object.keys(by).every((key) => key === "exact" || key === "nth")) {
    throw invalid("Cannot find by nothing", "Give by words, or a role, name, text, label, placeholder or test_id");
  }
  return [{ find: { ...criteria, field, testId }, role, name }];
}

/** Gives the links that have a role or a name their elements, which only Chrome's tree can say. */
async function withRoles(
  links: PageLink<Handle>[],
  capture: Capture,
  choosing: boolean,
  deadline: Deadline,
): Promise<PageLink<Handle>[]> {
  const given: PageLink<Handle>[] = [];
  const inner = (its: PageLink<Handle>[]): Promise<PageLink<Handle>[]> => withRoles(its, capture, false, deadline);
  for (const link of links) {
    if ("has" in link) given.push({ ...link, has: await inner(link.has) });
    else if ("or" in link) given.push({ or: await inner(link.or) });
    else if ("and" in link) given.push({ and: await inner(link.and) });
    else if ("find" in link && (link.role || link.name !== undefined)) {
      const by = { role: link.role, name: link.name, exact: link.find.exact };
      given.push({ ...link, among: await byRole(capture, by, choosing && given.length === 0, deadline) });
    } else given.push(link);
  }
  return given;
}

function byLinks(
  links: PageLink<Handle>[],
  scope: Handle | undefined,
  use: Use | undefined,
  deadline: Deadline,
): Finder {
  return async (capture, range) => {
    // What is counted must not depend on whether one is then chosen.
    const preferWhole = range.choosing && !scope && !links.some((it) => "nth" in it);
    const given = await withRoles(links, capture, preferWhole, deadline);
    const [sole] = given.length === 1 && !scope && !use ? given : [];
    const link = sole && "find" in sole ? sole : undefined;
    const isPlain = link?.among && Object.keys(link.states ?? {}).length === 0 &&
      Object.entries(link.find).every(([key, value]) => key === "exact" || value === undefined);
    const sent = isPlain ? [{ ...link, among: link.among?.slice(0, range.start + range.most) }] : given;
    const options = { preferWhole, forInput: use !== undefined };
    const found = await inChain(capture.doc, deadline).matches(sent as Crossed<PageLink>[], scope, range, options);
    if (found.invalid) throw unreadable(found.invalid);
    return isPlain ? { ...found, total: link.among?.length ?? 0 } : found;
  };
}

function byWords(query: Query, { row, anchor }: Place, use: Use | undefined, deadline: Deadline): Finder {
  const wanted = { words: wordsOf(query) ?? "", orSelector: query.selector !== undefined, row, anchor, use };
  if (!wanted.words.trim()) throw invalid("Cannot find blank words", "Give the words that a person sees");
  return async (capture, range) =>
    await inWords(capture.doc, deadline).matches(wanted, await byName(capture, wanted.words, deadline), range);
}

async function inFrame(
  tab: Tab,
  { doc }: Frame,
  finder: Finder,
  range: Range,
  deadline: Deadline,
): Promise<Crossed<Matches>> {
  // The last capture is usually still current, and the same round trip says whether it is.
  const last = tab.observer.lastCapture(doc);
  const [capture, early] = await Promise.all([
    tab.observer.current(doc, deadline),
    last && !last.large ? finder(last, range) : undefined,
  ]);
  return early && capture === last ? early : await finder(capture, range);
}

async function inFrames(tab: Tab, frames: Frame[], finder: Finder, range: Range, deadline: Deadline): Promise<Results> {
  let all = { total: 0, matches: [] as Match[], rank: 0 };
  for (const frame of frames) {
    const part = range.choosing
      ? range
      : { ...range, start: Math.max(0, range.start - all.total), most: range.most - all.matches.length };
    const found = await tab.observer.inFrame(frame, () => inFrame(tab, frame, finder, part, deadline));
    if (!found?.total) continue;
    const isShown = await isFrameShown(frame, deadline);
    const rank = isShown ? found.rank ?? 0 : 0;
    if (range.choosing && rank < all.rank) continue;
    if (range.choosing && rank > all.rank) all = { total: 0, matches: [], rank };
    all.total += found.total;
    all.matches.push(...found.elements.map((handle, at) => ({ handle, visible: !!found.visible[at] && isShown })));
  }
  return all;
}

async function framesOf(owners: Match[], deadline: Deadline): Promise<Frame[]> {
  const frames: Frame[] = [];
  for (const { handle: { doc, id } } of owners) {
    for (const child of doc.frame.children) if (await child.owner(deadline) === id) frames.push(child);
  }
  return frames;
}

/** Some of the elements that match, frame by frame, and how many there are in all. `use`: they are wanted for input. */
export async function search(tab: Tab, query: Query, range: Range, deadline: Deadline, use?: Use): Promise<Results> {
  const links = linksOf(query);
  const [shown, place] = await Promise.all([tab.observer.answering(deadline), placeOf(tab, query.row, deadline)]);
  let frames = query.frame_id ? [frameOf(tab, query.frame_id)] : shown;
  if (place.anchor) frames = [place.anchor.doc.frame];
  if (!links) return await inFrames(tab, frames, byWords(query, place, use, deadline), range, deadline);

  let scope: Handle | undefined;
  let pending: PageLink<Handle>[] = [];
  const some = (start: number, most: number): Promise<Results> =>
    inFrames(tab, frames, byLinks(pending, scope, undefined, deadline), { start, most, choosing: false }, deadline);
  // A document follows a chain's links by itself. Those that count or step across frames are followed here.
  for (const link of links) {
    if ("frame" in link) {
      [frames, scope] = [await framesOf((await some(0, MOST_FRAMES)).matches, deadline), undefined];
    } else if ("ref" in link) {
      scope = await anchorOf(tab, link.ref, deadline).catch(async (stale) => {
        // A list that is drawn anew, as on coming back to it, has the same thing in the same place.
        const { matches: [same], total } = link.was ? await some(link.was.nth, 1) : NOTHING;
        const isRedrawn = !tab.around.refs.get(link.ref)?.is;
        return same && total === link.was?.of && isRedrawn ? same.handle : Promise.reject(stale);
      });
    } else if ("nth" in link && frames.length > 1 && !links.some((it) => "or" in it || "and" in it)) {
      const at = link.nth < 0 ? (await some(0, 0)).total + link.nth : link.nth;
      scope = at < 0 ? undefined : (await some(at, 1)).matches[0]?.handle;
      if (!scope) return NOTHING;
    } else {
      pending.push(link);
      continue;
    }
    [frames, pending] = [scope ? [scope.doc.frame] : frames, []];
  }
  if (place.row) pending.push({ row: place.row });
  if (place.anchor) pending.push({ near: place.anchor });
  return await inFrames(tab, frames, byLinks(pending, scope, use, deadline), range, deadline);
}

const needsTree = (link: Link): boolean => !("find" in link) || link.role !== undefined || link.name !== undefined;

/** The one seen match of a query that the page can answer by itself, with no capture. */
export async function soleInPage(tab: Tab, query: Query, deadline: Deadline): Promise<Handle | undefined> {
  const links = linksOf(query);
  const isSimple = !query.row && !query.frame_id && nthOf(query) === undefined && tab.doc.frame.children.size === 0;
  const last = tab.observer.lastCapture(tab.doc);
  if (!last || !isSimple || !links || links.some(needsTree)) return undefined;
  const finder = byLinks(links as PageLink<Handle>[], undefined, "field", deadline);
  const { total, elements, visible } = await finder(last, { start: 0, most: 1, choosing: true });
  return total === 1 && visible[0] ? elements[0] : undefined;
}

export async function isFrameShown(frame: Frame, deadline: Deadline): Promise<boolean> {
  if (!frame.parent) return true;
  const { doc } = frame.parent;
  const owner = await inVisibility(doc, deadline).of(new Handle(doc, await frame.owner(deadline)));
  return (owner === "seen" || owner === "coming") && await isFrameShown(frame.parent, deadline);
}
