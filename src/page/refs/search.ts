import type { Deadline } from "../../../cdp/deadline.ts";
import type { Doc, Frame } from "../../../cdp/frames.ts";
import { Handle } from "../../../cdp/world.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { clip, quote, squash, withoutGlyphs } from "../../base/text.ts";
import type { Criteria } from "../../injected/find.ts";
import { everyItem } from "../../snapshot/line.ts";
import type { Item } from "../../snapshot/line.ts";
import { nameOf } from "../../snapshot/record.ts";
import type { AxTree } from "../../snapshot/tree.ts";
import type { Capture } from "../observe/capture.ts";
import { inCalled, inFind, inVisibility } from "../remote.ts";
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

/** A role and a name that a node goes by. */
interface Known {
  id: number;
  role: string;
  name: string;
  /** A row has no name, and goes by what it says if its role is given. */
  text?: string;
  /** A view gives it so, as a control. */
  isShown?: boolean;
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
const MOST_BY_ROLE = 20_000;
/** Past this many elements, all of a large document's tree costs less than the part around each. */
const MOST_FETCHED = 1000;

const roleOf = ({ role }: By): string | undefined => role && (ROLE_ALIASES[role] ?? role);

export function frameOf(tab: Tab, frameId?: string): Frame {
  const frame = frameId === undefined ? tab.page.frames.main : tab.page.frames.get(frameId);
  if (frame) return frame;
  const message = `Cannot find frame ${JSON.stringify(clip(frameId ?? "", 60))} in this tab`;
  throw new Failure("ELEMENT_NOT_FOUND", { message, hint: "browser_frames lists the frames" });
}

export function describeQuery({ selector, by, field, row }: Query): string {
  return clip(JSON.stringify(selector ?? field ?? by), 120) + (row ? ` in a row with ${quote(clip(row, 60))}` : "");
}

/** The nodes that have a role and a name, each once. An element may be known by two: Chrome's, and a view's. */
function matching(all: Known[], by: By, choosing: boolean): number[] {
  const role = roleOf(by)?.toLowerCase();
  const fold = (text: string): string => by.exact ? squash(text) : squash(text).toLowerCase();
  const wanted = by.name === undefined ? undefined : fold(by.name);
  const inRole = all.filter((it) => role ? it.role.toLowerCase() === role : !/StaticText|RootWebArea/.test(it.role))
    .map((it) => role && it.text ? { ...it, name: it.text } : it);
  const whole = inRole.filter(({ name }) => wanted === undefined || fold(name) === wanted);
  const isEnough = by.exact || !wanted || (choosing && whole.length > 0);
  const found = isEnough ? whole : inRole.filter(({ name }) => fold(name).includes(wanted));
  // Chrome names a cell and a row by the button in them.
  const shown = choosing && !role ? found.filter(({ isShown }) => isShown) : [];
  return [...new Set((shown.length > 0 ? shown : found).map(({ id }) => id))].slice(0, MOST_BY_ROLE);
}

/** By the role that a view gives it, and by Chrome's. */
function shownAs(item: Item, { nodes }: AxTree): Known[] {
  const { id, kind, cells = [] } = item;
  const text = cells.flat().map((part) => typeof part === "string" ? part : part.name).join(" ");
  const known = [...new Set([item.role, nodes.get(id)?.role ?? item.role])].map((role): Known => ({
    id,
    role,
    name: item.name,
    text: role === "row" ? text : undefined,
    isShown: kind === "control",
  }));
  return nameOf(item) === item.name ? known : [...known, { id, role: item.role, name: nameOf(item) }];
}

/** In a tree that has been fetched whole. */
function knownIn(tree: AxTree, items: Item[]): Known[] {
  const { nodes, root } = tree;
  const shown = new Map(everyItem(items).filter(({ kind, role }) => kind || role === "row").map((it) => [it.id, it]));
  const known: Known[] = [];
  const visit = (id: number): void => {
    const [node, item] = [nodes.get(id), shown.get(id)];
    if (node && !node.ignored && id > 0) known.push(node);
    if (item && id > 0) known.push(...shownAs(item, tree));
    node?.children.forEach(visit);
  };
  nodes.get(root)?.children.forEach(visit);
  return known;
}

async function askChrome({ doc, tree }: Capture, by: By, deadline: Deadline): Promise<Known[]> {
  const role = roleOf(by);
  const params = { backendNodeId: tree.root, role, accessibleName: role ? undefined : by.name };
  const { nodes } = await doc.session.send("Accessibility.queryAXTree", params, deadline);
  return nodes.flatMap(({ ignored, backendDOMNodeId: id, role, name }) =>
    ignored || !id ? [] : { id, role: role?.value, name: withoutGlyphs(name?.value ?? "") }
  );
}

/** Of a large document, what Chrome finds by itself, and the items of the few elements that the page says may match. */
async function byRoleInParts(capture: Capture, by: By, choosing: boolean, deadline: Deadline): Promise<number[]> {
  const { doc, tree } = capture;
  const page = inCalled(doc, deadline);
  const handlesOf = (ids: number[]): Handle[] => ids.map((id) => new Handle(doc, id));
  const listening = [...tree.traits].filter(([id, { listens }]) => listens && id !== tree.root).map(([id]) => id);
  const [chromes, candidates] = await Promise.all([
    askChrome(capture, by, deadline),
    page.candidates(roleOf(by), by.name ?? "", handlesOf(listening.slice(0, MOST_FETCHED))),
  ]);
  const unknown = candidates.filter(({ name }) => name === undefined).map(({ element }) => element);
  if (unknown.length > MOST_FETCHED) {
    await capture.grow({ chars: Infinity }, deadline);
    return matching(knownIn(tree, await capture.itemsFor(unknown.map(({ id }) => id), deadline)), by, choosing);
  }
  // Of a large one only the start is fetched, so those that lie further in it need another turn.
  for (let lacking = unknown; lacking.length > 0;) {
    await capture.refreshAround(lacking, deadline);
    const still = lacking.filter(({ id }) => !tree.nodes.has(id));
    lacking = still.length < lacking.length ? still : [];
  }
  const items = await capture.itemsFor(unknown.map(({ id }) => id), deadline);
  const roles = new Map(chromes.map(({ id, role }) => [id, role]));
  const renamed = candidates.flatMap(({ element: { id }, name }) => {
    // Asked for a name alone, Chrome gives only what it calls so itself, and any role will do.
    const role = by.role ? roles.get(id) : "generic";
    return role && name ? { id, role, name, isShown: true } : [];
  });
  const fetched = [...unknown.map(({ id }) => id), ...tree.standIns].flatMap((id) => tree.nodes.get(id) ?? []);
  const all = [
    ...chromes,
    ...renamed,
    ...fetched.filter(({ ignored }) => !ignored),
    ...items.flatMap((it) => shownAs(it, tree)),
  ];
  const found = matching(all, by, choosing);
  const isInOrder = found.length < 2 || found.every((id) => roles.has(id));
  if (!isInOrder) return (await page.inOrder(handlesOf(found))).map(({ id }) => id);
  const kept = new Set(found);
  return found.length < 2 ? found : [...roles.keys().filter((id) => kept.has(id))];
}

async function byRole(capture: Capture, by: By, choosing: boolean, deadline: Deadline): Promise<Handle[]> {
  const ids = capture.large
    ? await byRoleInParts(capture, by, choosing, deadline)
    : matching(knownIn(capture.tree, capture.all.map(({ item }) => item)), by, choosing);
  return ids.map((id) => new Handle(capture.doc, id));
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
  const matches = found.elements.map((handle, index) => ({ handle, visible: found.visible[index] === true }));
  return { total: roles && !narrowed ? roles.length : found.total, matches };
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
