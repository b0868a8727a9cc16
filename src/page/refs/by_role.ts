import type { Deadline } from "../../../cdp/deadline.ts";
import { Handle } from "../../../cdp/world.ts";
import { squash, withoutGlyphs } from "../../base/text.ts";
import type { Pattern } from "../../injected/find/find.ts";
import type { Named } from "../../injected/find/words.ts";
import { everyItem, type Item } from "../../snapshot/line.ts";
import { isField, nameOf } from "../../snapshot/record.ts";
import { type AxTree, CONTROLS, TOGGLES } from "../../snapshot/tree.ts";
import type { Capture } from "../observe/capture.ts";
import { type Crossed, inCalled, inDom, inFind } from "../remote.ts";
import { IN_LAYOUT, knownRole, SAYING } from "./roles.ts";

// Finding the elements of one document by their roles and names, as Chrome and as views give them.

interface Called {
  role?: string;
  name?: string;
  exact?: boolean;
  /** The name is some of its words in lower case. Chrome can be asked only for a name as it stands. */
  isLoose?: boolean;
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
  item?: Item;
  /** It is from a list of Chrome's, which is in document order. */
  isInOrder?: boolean;
}

const MOST_BY_ROLE = 20_000;
/** Past this many elements, all of a large document's tree costs less than the part around each. */
const MOST_FETCHED = 1000;

const roleOf = ({ role }: Called): string | undefined => role && knownRole(role);

/** A row's name may be copied from a view, with its bars. */
const spaced = (text: string): string => squash(text.replaceAll(" | ", " "));

const handlesOf = ({ doc }: Capture, ids: number[]): Handle[] => ids.map((id) => new Handle(doc, id));

/** The nodes that have a role and a name, each once. An element may be known by two: Chrome's, and a view's. */
function matching(all: Known[], by: Called, choosing: boolean): number[] {
  const role = roleOf(by)?.toLowerCase();
  const fold = (text: string): string => by.exact ? spaced(text) : spaced(text).toLowerCase();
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
    item,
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

async function askChrome({ doc, tree }: Capture, by: Called, deadline: Deadline): Promise<Known[]> {
  const role = roleOf(by);
  const accessibleName = role ? undefined : by.name;
  // A query costs Chrome time for every node under its root, so only the parts that may have the role are asked.
  const parts = role && await inCalled(doc, deadline).bearersOf(role, by.name);
  const answers = await Promise.all(
    (parts ? parts.map(({ id }) => id) : [tree.root]).map((backendNodeId) =>
      doc.session.send("Accessibility.queryAXTree", { backendNodeId, role, accessibleName }, deadline)
    ),
  );
  const nodes = answers.flatMap((it) => it.nodes);
  return nodes.flatMap(({ ignored, backendDOMNodeId: id, role, name }) =>
    ignored || !id ? [] : { id, role: role?.value, name: withoutGlyphs(name?.value ?? "") }
  );
}

async function knownInWhole(capture: Capture, deadline: Deadline): Promise<Known[]> {
  if (!capture.large) return knownIn(capture.tree, capture.all.map(({ item }) => item));
  await capture.grow({ chars: Infinity }, deadline);
  return knownIn(capture.tree, (await capture.lines({}, deadline)).lines.map(({ item }) => item));
}

/** Of a large document, what Chrome finds by itself, and the items of the few elements that the page says may match. */
async function knownInParts(capture: Capture, by: Called, deadline: Deadline): Promise<Known[]> {
  const { doc, tree } = capture;
  const listening = [...tree.traits].filter(([id, { listens }]) => listens && id !== tree.root).map(([id]) => id);
  const [chromes, candidates] = await Promise.all([
    by.isLoose ? [] : askChrome(capture, by, deadline),
    inCalled(doc, deadline).candidates(
      roleOf(by),
      spaced(by.name ?? ""),
      handlesOf(capture, listening.slice(0, MOST_FETCHED)),
    ),
  ]);
  const unknown = candidates.filter(({ name }) => name === undefined).map(({ element }) => element);
  // Cards and boxes that a view shows as rows have no such role in Chrome, so only a whole reading finds them.
  const mayHaveRows = by.role === "row" && !by.name && chromes.length === 0;
  if (unknown.length > MOST_FETCHED || mayHaveRows) return await knownInWhole(capture, deadline);
  const large = new Set(candidates.filter(({ isLarge }) => isLarge).map(({ element }) => element));
  const small = unknown.filter((it) => !large.has(it));
  if (small.length > 0) await capture.refreshAround(small, deadline);
  await Promise.all([...large].map(({ id }) => capture.fetcher(deadline).attach(id)));
  const items = await capture.itemsFor(unknown.map(({ id }) => id), deadline);
  const roles = new Map(chromes.map(({ id, role }) => [id, role]));
  const renamed = candidates.flatMap(({ element: { id }, name }) => {
    // Asked for a name alone, Chrome gives only what it calls so itself, and any role will do.
    const role = by.role ? roles.get(id) : "generic";
    return role && name ? { id, role, name, isShown: true } : [];
  });
  const fetched = [...unknown.map(({ id }) => id), ...tree.standIns].flatMap((id) => tree.nodes.get(id) ?? []);
  return [
    ...chromes.map((it) => ({ ...it, isInOrder: true })),
    ...renamed,
    ...fetched.filter(({ ignored }) => !ignored),
    ...items.flatMap((it) => shownAs(it, tree)),
  ];
}

const knownAs = (capture: Capture, by: Called, deadline: Deadline): Promise<Known[]> =>
  capture.large ? knownInParts(capture, by, deadline) : knownInWhole(capture, deadline);

async function inOrder(capture: Capture, ids: number[], known: Known[], deadline: Deadline): Promise<Handle[]> {
  if (!capture.large || ids.length < 2) return handlesOf(capture, ids);
  const wanted = new Set(ids);
  const ordered = known.filter(({ id, isInOrder }) => isInOrder && wanted.has(id)).map(({ id }) => id);
  if (ordered.length === ids.length) return handlesOf(capture, ordered);
  return await inDom(capture.doc, deadline).inOrder(handlesOf(capture, ids));
}

async function inLayout(capture: Capture, known: Known[], role = "", deadline: Deadline): Promise<Known[]> {
  const own = IN_LAYOUT[role];
  if (!own) return [];
  const asks = capture.large && !known.some((it) => it.role === own);
  const all = asks ? await askChrome(capture, { role: own }, deadline) : known;
  return all.filter((it) => it.role === own).map(({ id, name }) => ({ id, role, name }));
}

async function bySaying(capture: Capture, known: Known[], role = "", deadline: Deadline): Promise<Known[]> {
  const ids = SAYING.test(role) ? [...new Set(known.filter((it) => it.role === role).map(({ id }) => id))] : [];
  if (ids.length === 0) return [];
  const texts = await inCalled(capture.doc, deadline).saidBy(handlesOf(capture, ids));
  return ids.map((id, at) => ({ id, role, name: texts[at] ?? "" }));
}

export async function byRole(
  capture: Capture,
  { role, name, exact }: Omit<Called, "name"> & { name?: Pattern },
  choosing: boolean,
  deadline: Deadline,
): Promise<Handle[]> {
  const by = { role, name: typeof name === "string" ? name : undefined, exact };
  // An expression has no words by which to pick the parts of a large document.
  const all = await (typeof name === "object" ? knownInWhole(capture, deadline) : knownAs(capture, by, deadline));
  const named = [...all, ...await inLayout(capture, all, roleOf(by), deadline)];
  const known = name ? [...named, ...await bySaying(capture, named, roleOf(by), deadline)] : named;
  if (typeof name !== "object") return await inOrder(capture, matching(known, by, choosing), known, deadline);
  const inRole = known.filter((it) => it.role.toLowerCase() === roleOf(by)?.toLowerCase());
  const fits = await inFind(capture.doc, deadline).matchEach(name, inRole.map(({ name, text }) => text || name));
  return handlesOf(capture, matching(inRole.filter((_, at) => fits[at]), by, false));
}

function kindOf({ item, role, isShown }: Known): Named["kind"] {
  if (isField({ role }) || TOGGLES.has(role) || /^(listbox|spinbutton|radiogroup)$/.test(role)) return "field";
  if (!isShown) return "other";
  return item?.cells && role === "row" ? "record" : "control";
}

/** The signs that a person reads as a word, on a button that has no other name. */
const SIGNS: [word: RegExp, signs: string[]][] = [
  [/^(delete|remove|trash)$/i, ["🗑"]],
  [/^edit$/i, ["✏", "✎"]],
  [/^close$/i, ["×", "✕", "✖"]],
  [/^settings$/i, ["⚙"]],
  [/^next$/i, ["›", "❯"]],
  [/^previous$/i, ["‹", "❮"]],
];

/** The elements that are called by some words, or by their sign, which counts as a part of a name. */
export async function byName(capture: Capture, words: string, deadline: Deadline): Promise<Crossed<Named>[]> {
  const worded = await having(capture, words, deadline);
  const [, signs = []] = SIGNS.find(([word]) => word.test(words)) ?? [];
  const signed = (await Promise.all(signs.map((it) => having(capture, it, deadline)))).flat()
    .filter(({ kind, texts }) => kind === "control" && !/[\p{L}\p{N}]/u.test(texts.join("")));
  return [...worded, ...signed.map((it) => ({ ...it, texts: [`${words} sign`] }))];
}

async function calledExactly(capture: Capture, name: string, deadline: Deadline): Promise<Known[]> {
  const ids = (await askChrome(capture, { name }, deadline)).filter(({ role }) => CONTROLS.has(role)).map(({ id }) =>
    id
  )
    .slice(0, MOST_FETCHED);
  if (ids.length > 0) await capture.refreshAround(handlesOf(capture, ids), deadline);
  return (await capture.itemsFor(ids, deadline)).flatMap((it) => shownAs(it, capture.tree));
}

/** The elements whose names have all of some words in them. */
async function having(capture: Capture, words: string, deadline: Deadline): Promise<Crossed<Named>[]> {
  const wanted = words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [words.trim()];
  const known = await knownAs(capture, { name: wanted.join(" "), isLoose: /\p{Ll}/u.test(wanted.join("")) }, deadline);
  // Before a part of a name is taken, Chrome may know the whole by what no script can read, as in a closed shadow root.
  const hasWhole = known.some(({ name, isShown }) => isShown && spaced(name).toLowerCase() === words.toLowerCase());
  if (capture.large && !hasWhole && /\p{L}/u.test(words)) known.push(...await calledExactly(capture, words, deadline));
  // Text has no name of its own, and Chrome names a cell by all that is in it.
  return known.filter(({ role }) =>
    !/^(StaticText|RootWebArea|InlineTextBox|LabelText)$|cell$|^LayoutTable/i.test(role)
  )
    .flatMap((it) => {
      const { item, name } = it;
      // A row's buttons and fields go by their own names, and are no part of what it is called.
      const cells = item?.cells?.flat().flatMap((part) => {
        if (typeof part === "string") return part;
        return part.role === "button" || isField(part) || TOGGLES.has(part.role) ? [] : part.name;
      });
      const texts = (item?.name ? item.name === name && item.texts : cells) || [name];
      const all = texts.join(" ").toLowerCase();
      const [element, kind] = [new Handle(capture.doc, it.id), kindOf(it)];
      return wanted.every((word) => all.includes(word))
        ? [{ element, texts, kind, isWeak: kind === "field" && !item }]
        : [];
    }).slice(0, MOST_BY_ROLE);
}
