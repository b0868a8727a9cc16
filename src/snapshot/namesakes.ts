import { identify, stillHolds } from "./identity.ts";
import type { Item } from "./line.ts";
import { type AxNode, type AxTree, CELLS } from "./tree.ts";

// Controls that share a name and have no row to tell them apart are known by what lies between them.

interface Namesake {
  id: number;
  /** The text back to the last namesake, and on to the next, nearest first. Each starts with its own. */
  sides: [before: string[], after: string[]];
}

/** The controls of each role and name, in reading order. */
export type Lineups = Map<string, Namesake[]>;

const SEGMENTS = 8;
const SEGMENT_CHARS = 200;

const valueOf = ({ states }: Item): string[] => states.filter((state) => state.startsWith("value="));
const segmentsOf = (item: Item): string[] =>
  [item.name, item.text, ...valueOf(item)].flatMap((text) => text ? text.slice(0, SEGMENT_CHARS) : []);

/** The first text at the top of the column that a node is in. */
function columnOf(tree: AxTree, id: number): string[] {
  const [cell, row, group] = tree.ancestors(id).take(3);
  if (!cell || !row || !group || !CELLS.has(cell.role)) return [];
  const child = (node: AxNode | undefined, index = 0): AxNode | undefined =>
    tree.nodes.get(node?.children[index] ?? NaN);
  const table = /table|grid/i.test(group.role) ? group : tree.nodes.get(group.parent ?? NaN);
  const top = table === group ? child(table) : child(child(table));
  const name = top !== row && child(top, row.children.indexOf(cell.id))?.name;
  return name ? [name.slice(0, SEGMENT_CHARS)] : [];
}

/** `items` are all of a document's, in reading order. */
export function lineUp(items: Item[], tree: AxTree): Lineups {
  const controls = items.flatMap((item, place) => item.kind === "control" ? { item, place } : []);
  const lineups: Lineups = new Map();
  for (const [key, members] of Map.groupBy(controls, ({ item }) => `${item.role} ${item.name}`)) {
    lineups.set(
      key,
      members.map(({ item, place }, index) => {
        const url = tree.nodes.get(item.id)?.properties.url;
        const own = [key, ...valueOf(item), ...url ? [String(url)] : [], ...columnOf(tree, item.id)];
        const from = Math.max(place - SEGMENTS, (members[index - 1]?.place ?? -1) + 1);
        const to = Math.min(place + 1 + SEGMENTS, members[index + 1]?.place ?? 0);
        const [before, after] = [items.slice(from, place).reverse(), items.slice(place + 1, to)];
        return {
          id: item.id,
          sides: [[...own, ...before.flatMap(segmentsOf)], [...own, ...after.flatMap(segmentsOf)]],
        };
      }),
    );
  }
  return lineups;
}

/**
 * The nodes that have stayed in place while what they stand for has moved on. One change is an edit. Several at once,
 * or one as the list grows or shrinks, is a list that has given its nodes to other rows.
 */
export function recycled(earlier: Lineups, now: Lineups): number[] {
  return [...earlier].flatMap(([key, old]) => {
    const members = now.get(key) ?? [];
    if (old.length < 2 && members.length < 2) return [];
    const kept = old.slice(0, members.length);
    if (kept.some(({ id }, index) => id !== members[index]?.id)) return [];
    return ([0, 1] as const).flatMap((side) => {
      const changed = kept.filter(({ sides }, index) => {
        const [was, is] = [sides[side], members[index]?.sides[side] ?? []];
        if (was.join("\n") === is.join("\n")) return false;
        const neighbours = [old[index - 1], old[index + 1]].flatMap((it) => it ? [it.sides[side]] : []);
        return !stillHolds(identify(was, neighbours), is);
      });
      return changed.length > 1 || members.length !== old.length ? changed.map(({ id }) => id) : [];
    });
  });
}
