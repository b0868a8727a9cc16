import type { Deadline } from "../../../cdp/deadline.ts";
import type { Doc, Frame } from "../../../cdp/frames.ts";
import { Handle } from "../../../cdp/world.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { clip, quote, squash, withoutGlyphs } from "../../base/text.ts";
import type { Criteria } from "../../injected/find.ts";
import { TEXT_FIELDS, TOGGLES } from "../../snapshot/tree.ts";
import { Capture } from "../observe/capture.ts";
import { inFallbackName, inFind, inVisibility } from "../remote.ts";
import type { Tab } from "../tab.ts";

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
  by?: By;
  /** A form field's name, id, placeholder or label. */
  field?: string;
  /** Text that the element's record must hold. */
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

export interface Range {
  start: number;
  most: number;
  /** For choosing one: visible elements lead, and whole matches of a name put partial ones aside. */
  choosing: boolean;
}

const ROLE_ALIASES: Record<string, string> = { img: "image", summary: "DisclosureTriangle" };
const FIELDS = new Set([...TEXT_FIELDS, ...TOGGLES, "combobox", "listbox", "slider"]);
const MOST_BY_ROLE = 20_000;
const MOST_GUESSED = 400;

export function frameOf(tab: Tab, frameId?: string): Frame {
  const frame = frameId === undefined ? tab.page.frames.main : tab.page.frames.get(frameId);
  if (frame) return frame;
  const message = `Cannot find frame ${JSON.stringify(clip(frameId ?? "", 60))} in this tab`;
  throw new Failure("ELEMENT_NOT_FOUND", { message, hint: "browser_frames lists the frames" });
}

export function describeQuery({ selector, by, field, row }: Query): string {
  return clip(JSON.stringify(selector ?? field ?? by), 120) + (row ? ` in a row with ${quote(clip(row, 60))}` : "");
}

/** Roles and names are Chrome's, so they are looked up in its tree. */
async function byRole(capture: Capture, by: By, choosing: boolean, deadline: Deadline): Promise<Handle[]> {
  const role = by.role && (ROLE_ALIASES[by.role] ?? by.role);
  const { doc } = capture;
  const named = new Map<number, { role: string; name: string }>();
  if (capture.large) {
    const params = { backendNodeId: capture.tree.root, role, accessibleName: role ? undefined : by.name };
    for (
      const { ignored, backendDOMNodeId: id, ...node }
        of (await doc.session.send("Accessibility.queryAXTree", params, deadline)).nodes
    ) {
      if (!ignored && id) named.set(id, { role: node.role?.value, name: withoutGlyphs(node.name?.value ?? "") });
    }
    for (const node of capture.tree.standIns.values().map((id) => capture.tree.nodes.get(id))) {
      if (node) named.set(node.id, { role: node.role, name: node.name });
    }
    // A snapshot gives a name to what has none, and would to what it has not reached.
    for (const [id, it] of by.name ? named : []) it.name ||= capture.refs.at(doc, id)?.shown.name ?? "";
    const isWanted = role && role !== "generic" && by.name;
    const blank = isWanted ? [...named].filter(([id, { name }]) => id > 0 && !name).slice(0, MOST_GUESSED) : [];
    const guesses = blank.length > 0
      ? await inFallbackName(doc, deadline).namesOf(blank.map(([id]) => new Handle(doc, id)))
      : [];
    blank.forEach(([, it], index) => it.name = guesses[index]?.name ?? "");
  } else {
    const visit = (id: number): void => {
      const node = capture.tree.nodes.get(id);
      if (node && !node.ignored && id > 0) named.set(id, node);
      node?.children.forEach(visit);
    };
    capture.tree.nodes.get(capture.tree.root)?.children.forEach(visit);
    // A snapshot gives some elements a role or a name that Chrome does not.
    for (const { element, handle } of capture.all) {
      if (element && !named.get(handle.id)?.name) named.set(handle.id, element);
    }
  }
  const fold = (text: string): string => by.exact ? squash(text) : squash(text).toLowerCase();
  const wanted = by.name === undefined ? undefined : fold(by.name);
  const inRole = [...named].filter(([, it]) =>
    role ? it.role.toLowerCase() === role.toLowerCase() : !/StaticText|RootWebArea/.test(it.role)
  );
  const whole = inRole.filter(([, { name }]) => wanted === undefined || fold(name) === wanted);
  const found = by.exact || !wanted || (choosing && whole.length > 0)
    ? whole
    : inRole.filter(([, { name }]) => fold(name).includes(wanted));
  return found.slice(0, MOST_BY_ROLE).map(([id]) => new Handle(doc, id));
}

async function inCapture(
  capture: Capture,
  query: Query,
  range: Range,
  deadline: Deadline,
): Promise<Results> {
  const { selector, field, row, by = {} } = query;
  const { text, label, placeholder, test_id: testId, exact } = by;
  const criteria: Criteria = {
    selector,
    field,
    row,
    text,
    label,
    placeholder,
    testId,
    exact,
    preferWhole: range.choosing,
  };
  const roles = by.role || by.name !== undefined ? await byRole(capture, by, range.choosing, deadline) : undefined;
  const narrowed = row || text || label || placeholder || testId;
  const among = narrowed ? roles : roles?.slice(0, range.start + range.most);
  const found = await inFind(capture.doc, deadline).matches(criteria, among, range.start, range.most, range.choosing);
  if (found.invalid) {
    throw invalid(`Cannot use the selector: ${clip(found.invalid, 200)}`, "Give CSS or XPath, or use by: {text}");
  }
  const shown = field && !row && !found.visible.includes(true) && shownAs(capture, field, range);
  if (shown && (shown.total > 0 || found.total === 0)) return shown;
  const matches = found.elements.map((handle, index) => ({ handle, visible: found.visible[index] === true }));
  return { total: roles && !narrowed ? roles.length : found.total, matches };
}

/** The fields that a snapshot gives a name, which may be a guess that no label in the page bears out. */
function shownAs({ all }: Capture, name: string, { most }: Range): Results {
  const matches = all.filter(({ element }) =>
    element && FIELDS.has(element.role) && element.name.toLowerCase() === squash(name).toLowerCase()
  ).map(({ handle }) => ({ handle, visible: true }));
  return { total: matches.length, matches: matches.slice(0, most) };
}

async function inDocument(tab: Tab, doc: Doc, query: Query, range: Range, deadline: Deadline): Promise<Results> {
  // The last capture is usually still current, and the same round trip says whether it is.
  const last = tab.observer.lastCapture(doc);
  const [capture, early] = await Promise.all([
    tab.observer.current(doc, deadline),
    last && !last.large ? inCapture(last, query, range, deadline) : undefined,
  ]);
  return early && capture === last ? early : await inCapture(capture, query, range, deadline);
}

/** Some of the elements that match, frame by frame, and how many there are in all. */
export async function search(
  tab: Tab,
  query: Query,
  range: Range,
  deadline: Deadline,
): Promise<Results> {
  if (query.by && Object.keys(query.by).every((key) => key === "exact" || key === "nth")) {
    throw invalid("Cannot find by nothing", "Give by a role, name, text, label, placeholder or test_id");
  }
  const shown = await tab.observer.answering(deadline);
  const frames = query.frame_id ? [frameOf(tab, query.frame_id)] : shown;
  const all = { total: 0, matches: [] as Match[] };
  for (const frame of frames) {
    const part = range.choosing
      ? range
      : { ...range, start: Math.max(0, range.start - all.total), most: range.most - all.matches.length };
    const found = await tab.observer.inFrame(frame, () => inDocument(tab, frame.doc, query, part, deadline));
    const frameShown = !found?.total || !frame.parent || await isFrameShown(frame, deadline);
    all.total += found?.total ?? 0;
    all.matches.push(...found?.matches.map((match) => ({ ...match, visible: match.visible && frameShown })) ?? []);
  }
  return all;
}

export async function isFrameShown(frame: Frame, deadline: Deadline): Promise<boolean> {
  if (!frame.parent) return true;
  const { doc } = frame.parent;
  const owner = await inVisibility(doc, deadline).of(new Handle(doc, await frame.owner(deadline)));
  return (owner === "seen" || owner === "coming") && await isFrameShown(frame.parent, deadline);
}
