import { Failure } from "../../../base/errors.ts";
import { LIMITS } from "../../../base/limits.ts";
import { descendants, isPart, type Part } from "../markdown/parts.ts";
import { distinct, type Records, topOf } from "./sheet.ts";
import { actionsIn, valueOf } from "./value.ts";

// A list of like items as a table: each of their like parts is a column.

const AROUND = /^(nav|footer|aside|navigation|contentinfo|banner|menu|menubar|tablist)$/;
/** Classes that say how a part looks, and not what it is. */
const STYLING = /\d|[:[]|^(css|sc|text|font|flex|grid|col|row|btn)(-|$)|^_/;

type Field = { name: string; value: string };

const shapeOf = ({ tag, hint = "" }: Part): string => `${tag}.${hint.replace(/\d+/g, "")}`;

function nameOf({ kind, hint, role }: Part): string {
  if (hint && !STYLING.test(hint)) return hint.replace(/^.*__/, "");
  if (kind === "field") return role === "checkbox" || role === "radio" ? "checked" : "value";
  return kind === "heading" ? "title" : "text";
}

/** A card's values, under keys that are the same for the same part of another card. */
function fieldsOf(card: Part, isAction: (part: Part) => boolean): Map<string, Field> {
  const fields = new Map<string, Field>();
  const counts = new Map<string, number>();
  const add = (key: string, name: string, value: string | undefined): void => {
    const count = counts.set(key, (counts.get(key) ?? 0) + 1).get(key);
    if (value) fields.set(`${key} ${count}`, { name, value });
  };
  const visit = (part: Part, key: string, isSaid: boolean): void => {
    if (part !== card && isAction(part)) return;
    const isLine = !part.children.some((it) => isPart(it) && it.block);
    const own = part.children.filter((it) => !isPart(it) || !it.block);
    const isWhole = part.kind === "heading" || part.kind === "field" || part.kind === "listing";
    const speaks = !isSaid && (isWhole || own.some((it) => !isPart(it) && it.trim()));
    if (speaks) {
      const { text, checked } = valueOf(isWhole ? [part] : own, isAction);
      add(key, part === card ? "text" : nameOf(part), text);
      add(`${key} checked`, "checked", checked);
    }
    if (part.url) add(`${key} url`, part.kind === "image" ? "image" : "link", part.url);
    for (const child of part.children.filter(isPart)) {
      const isCovered = isSaid || (speaks && (isLine || !child.block || part.kind === "heading"));
      visit(child, `${key}>${shapeOf(child)}`, isCovered);
    }
  };
  visit(card, "", false);
  return fields;
}

/** The like items that say most. */
export function cardsIn(root: Part): Records | undefined {
  const sizes = new Map<Part, number>();
  const sizeOf = (part: Part): number =>
    sizes.get(part) ??
      sizes.set(part, part.children.reduce((sum, it) => sum + (isPart(it) ? sizeOf(it) : it.trim().length), 0)).get(
        part,
      ) ??
      0;
  const isInside = ({ tag, role = "" }: Part): boolean => !AROUND.test(tag) && !AROUND.test(role);
  let best = { cards: [] as Part[], score: 0 };
  for (const parent of descendants(root, isInside).filter(isInside)) {
    const items = parent.children.filter(isPart).filter((it) => it.block && sizeOf(it) > 0);
    for (const [, alike] of Map.groupBy(items, ({ tag }) => tag)) {
      const shapes = [...Map.groupBy(alike, shapeOf).values()];
      // One that is marked out, or striped, is still one of them.
      const cards = (shapes.length <= alike.length / 2 || parent.kind === "list") ? alike : [];
      if (cards.length < 2 || /^(p|h\d)$/.test(cards[0]?.tag ?? "")) continue;
      const middle = cards.map(sizeOf).sort((a, b) => a - b)[(cards.length - 1) >> 1] ?? 0;
      const score = middle * cards.length * Math.log2(cards.length);
      if (score > best.score) best = { cards, score };
    }
  }
  if (best.cards.length === 0) return undefined;
  const cards = best.cards.toSorted((a, b) => Math.round(topOf(a) - topOf(b)));
  const isAction = actionsIn(cards);
  const records = cards.map((card) => fieldsOf(card, isAction));
  const names = new Map(records.flatMap((fields) => [...fields].map(([key, { name }]) => [key, name] as const)));
  if (names.size * records.length > LIMITS.tableCells) {
    throw new Failure("LIMIT_EXCEEDED", {
      message: "Cannot make a table of items so unlike",
      hint: "Read them as markdown",
    });
  }
  return {
    columns: distinct([...names.values()]),
    rows: records.map((fields) => [...names.keys()].map((key) => fields.get(key)?.value ?? "")),
    height: topOf(cards.at(-1)) - topOf(cards[0]),
  };
}
