import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { descendants, isPart, mainOf, type Part, textOf } from "../markdown/parts.ts";
import { type Fields, fieldsIn, hasOwnText, shapeOf } from "./fields.ts";
import { distinct, type Records, topOf } from "./sheet.ts";
import { undrawn } from "./undrawn.ts";

// A list of like items as a table: each of their like parts is a column.

const AROUND = /^(nav|footer|aside|navigation|contentinfo|banner|menu|menubar|tablist)$/;

/** Some cards, with the places in a page where their like would stand. */
export interface Sample {
  cards: Part[];
  places: Set<string | undefined>;
}

/** Kept from page to page of one list, as a lone card cannot show that it is one. */
export interface ListMemory {
  taken?: Sample;
  latest?: Sample;
}

const isInside = ({ tag, role = "" }: Part): boolean => !AROUND.test(tag) && !AROUND.test(role);

/** Each block under a root, with a name that its cousins share: the tags above it, its parent's shape and its own. */
function placesIn(root: Part): Map<Part, string> {
  const places = new Map<Part, string>();
  const visit = (parent: Part, path: string): void => {
    for (const part of parent.children.filter(isPart).filter((it) => it.block && isInside(it))) {
      places.set(part, `${path} ${shapeOf(parent)}>${shapeOf(part)}`);
      visit(part, `${path}>${part.tag}`);
    }
  };
  visit(root, "");
  return places;
}

/** The like siblings that say most. */
function siblingsIn(root: Part): Part[] {
  const sizes = new Map<Part, number>();
  const sizeOf = (part: Part): number =>
    sizes.get(part) ??
      sizes.set(part, part.children.reduce((sum, it) => sum + (isPart(it) ? sizeOf(it) : it.trim().length), 0)).get(
        part,
      ) ??
      0;
  let best = { cards: [] as Part[], score: 0 };
  for (const parent of descendants(root, isInside).filter(isInside)) {
    const items = parent.children.filter(isPart).filter((it) => it.block && sizeOf(it) > 0);
    for (const [, alike] of Map.groupBy(items, ({ tag }) => tag)) {
      const shapes = [...Map.groupBy(alike, shapeOf).values()];
      // A highlighted card, or every other one in a striped list, has another class but belongs to the same list.
      const cards = (shapes.length <= alike.length / 2 || parent.kind === "list") ? alike : [];
      if (cards.length < 2 || /^(p|h\d)$/.test(cards[0]?.tag ?? "")) continue;
      const middle = cards.map(sizeOf).sort((a, b) => a - b)[(cards.length - 1) >> 1] ?? 0;
      const score = middle * cards.length * Math.log2(cards.length);
      if (score > best.score) best = { cards, score };
    }
  }
  return best.cards;
}

/** Whether items have several fields in common. Where each group repeats the first, they are labels and values. */
function areRecords(items: Part[], groups: number): boolean {
  const records = fieldsIn(items);
  const counts = Map.groupBy(records.flatMap((it) => [...it.keys()]), (key) => key);
  const common = [...counts].filter(([, { length }]) => length > items.length * 0.7).map(([key]) => key);
  const firsts = new Set(records.map((it) => it.get(common[0] ?? "")?.value));
  return common.length > 1 && firsts.size > Math.ceil(items.length / groups);
}

/** The cards in what are only rows or sections of cards, with at most a title each. `titles` gets those. */
function unpacked(groups: Part[], places: Map<Part, string>, titles: Set<Part>): Part[] {
  const inner = groups.flatMap((it) => descendants(it).slice(1)).filter((it) => places.has(it));
  for (const items of Map.groupBy(inner, (it) => places.get(it)).values()) {
    if (items.length <= groups.length) continue;
    const own = new Set(items);
    const rests = groups.map((group) =>
      descendants(group, (it) => !own.has(it) && it.kind !== "heading")
        .filter((it) => !own.has(it) && (it.kind === "heading" || hasOwnText(it)))
    );
    if (rests.some(({ length }) => length > 1) || !areRecords(items, groups.length)) continue;
    for (const title of rests.flat()) titles.add(title);
    return unpacked(items, places, titles);
  }
  return groups;
}

/** The blocks that stand where a sample's cards do, and have mostly their fields. */
function likeOf({ cards, places: known }: Sample, places: Map<Part, string>): Part[] {
  const own = new Set(cards);
  const others = [...places.keys()].filter((it) => !own.has(it) && known.has(places.get(it)));
  const records = others.length > 0 ? fieldsIn([...others, ...cards]) : [];
  const keys = new Set(records.slice(others.length).flatMap((it) => [...it.keys()]));
  const isLike = (fields: Fields = new Map()): boolean => keys.intersection(fields).size * 2 > fields.size;
  return others.filter((_, at) => isLike(records[at]));
}

/** Cards under their titles. Those of one parent come in the order seen, as a virtual list reuses its elements. */
function inOrder(root: Part, cards: Set<Part>, titles: Set<Part>): { card: Part; group: string }[] {
  const found: { card: Part; group: string; parent: Part }[] = [];
  let group = "";
  const visit = (parent: Part): void => {
    for (const part of parent.children.filter(isPart)) {
      const count = found.length;
      if (cards.has(part)) found.push({ card: part, group, parent });
      else visit(part);
      const isTitle = !cards.has(part) && (part.kind === "heading" || titles.has(part));
      if (isTitle && found.length === count) group = textOf(part.children);
    }
  };
  visit(root);
  return [...Map.groupBy(found, ({ parent }) => parent).values()]
    .flatMap((it) => it.sort((a, b) => Math.round(topOf(a.card) - topOf(b.card))));
}

/** The page's largest list, through all its rows and sections. */
export function cardsIn(root: Part, memory: ListMemory = {}): Records | undefined {
  const [places, titles] = [placesIn(root), new Set<Part>()];
  const sampleOf = (cards: Part[]): Sample => ({ cards, places: new Set(cards.map((it) => places.get(it))) });
  const seed = unpacked(siblingsIn(mainOf(root) ?? root), places, titles);
  const guessed = new Set([...seed, ...likeOf(sampleOf(seed), places)]);
  const recalled = memory.taken ? likeOf(memory.taken, places) : [];
  const isRecalled = recalled.length > 0 && !recalled.some((it) => guessed.has(it));
  const found = inOrder(root, isRecalled ? new Set(recalled) : guessed, titles);
  if (found.length === 0) return undefined;
  const cards = found.map(({ card }) => card);
  // The earlier cards tell which buttons are actions, and keep the columns' names.
  const all = [...isRecalled ? memory.taken?.cards ?? [] : [], ...cards];
  memory.latest = isRecalled ? memory.taken : sampleOf(cards);
  const records = fieldsIn(all);
  const own = records.slice(-cards.length);
  if (new Set(found.map(({ group }) => group)).size > 1) {
    found.forEach(({ group }, at) => own[at]?.set("group", { name: "group", value: group }));
  }
  const names = new Map(records.flatMap((fields) => [...fields].map(([key, { name }]) => [key, name] as const)));
  if (names.size * records.length > LIMITS.tableCells) {
    throw new Failure("LIMIT_EXCEEDED", {
      message: "Cannot make a table of items so unlike",
      hint: "Read them as markdown",
    });
  }
  return {
    columns: distinct([...names.values()]),
    rows: own.map((fields) => [...names.keys()].map((key) => fields.get(key)?.value ?? "")),
    height: topOf(cards.at(-1)) - topOf(cards[0]),
    ...undrawn(root, cards),
  };
}
