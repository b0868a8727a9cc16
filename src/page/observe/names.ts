import type { Deadline } from "../../../cdp/deadline.ts";
import type { Doc } from "../../../cdp/frames.ts";
import { Handle } from "../../../cdp/world.ts";
import { letters, squash } from "../../base/text.ts";
import type { FallbackName } from "../../injected/naming/fallback_name.ts";
import { everyItem } from "../../snapshot/line.ts";
import type { Item } from "../../snapshot/line.ts";
import type { AxTree } from "../../snapshot/tree.ts";
import { inFallbackName } from "../remote.ts";

const MOST_NAMED = 2000;

/** Whether a control has no words to be known by. A combobox's text is its value, and no name. */
function isBlank({ role, kind, name, text, children }: Item): boolean {
  if (kind === undefined || role === "code" || role === "gridcell") return false;
  if (name || (text && role !== "combobox")) return false;
  return children.length === 0 || /box$/.test(role);
}

/** Names the controls that Chrome names poorly or not at all, and drops those that turn out to be empty space. */
export async function named(
  items: Item[],
  tree: AxTree,
  known: Map<number, FallbackName>,
  doc: Doc,
  deadline: Deadline,
): Promise<Item[]> {
  const isPoor = (item: Item): boolean => isBlank(item) || (item.name !== "" && !!tree.traits.get(item.id)?.misnamed);
  const blank = new Map(everyItem(items).filter(isPoor).slice(0, MOST_NAMED).map((item) => [item.id, item]));
  if (blank.size === 0) return items;
  const unknown = [...blank.keys()].filter((id) => id > 0 && !known.has(id));
  if (unknown.length > 0) {
    const names = await inFallbackName(doc, deadline).namesOf(unknown.map((id) => new Handle(doc, id)));
    names.forEach((name, index) => known.set(unknown[index] as number, name));
  }
  const unseen = new Set<Item>();
  blank.forEach((item, id) => {
    const { name, from, placeholder, visible = true } = known.get(id) ?? {};
    if (!visible && item.states.clickable && !item.name) unseen.add(item);
    if (!name) return;
    // A sign that has only been drawn again is no name.
    if (from === "code" && !letters(name)) return void (item.text = name);
    item.name = squash(name);
    if (placeholder) item.states.placeholder = placeholder;
    if (from === "code") item.states.guessed = true;
    else if (from === "text" && item.states.value === name) item.states.value = undefined;
  });
  const without = (list: Item[]): Item[] =>
    list.filter((item) => !unseen.has(item)).map((item) => Object.assign(item, { children: without(item.children) }));
  return without(items);
}
