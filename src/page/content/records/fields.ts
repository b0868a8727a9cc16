import { descendants, isBlock, isLine, isPart, type Part, textOf } from "../markdown/parts.ts";
import { actionsIn, isStruck, valueOf } from "./value.ts";

// The values in cards, each under a key that is the same for the same part of another card.

/** Classes that say how a part looks, and not what it is. */
const STYLING = /\d|[:[]|^(css|sc|text|font|flex|grid|col|row|btn)(-|$)|^_/;
const PRICE = /^(\p{Sc} ?[\d., ]+|[\d., ]+\p{Sc})$/u;

export type Fields = Map<string, { name: string; value: string }>;

export const shapeOf = ({ tag, hint = "" }: Part): string => `${tag}.${hint.replace(/\d+/g, "")}`;

function nameOf({ kind, hint, role }: Part): string {
  if (hint && !STYLING.test(hint)) return hint.replace(/^.*__/, "");
  if (kind === "field") return role === "checkbox" || role === "radio" ? "checked" : "value";
  return kind === "heading" ? "title" : "text";
}

const isNamed = (part: Part): boolean => nameOf(part) !== "text";
export const hasOwnText = ({ children }: Part): boolean => children.some((it) => !isPart(it) && it.trim());

/** Whether the parts in a line make one value, as in `<p class=price><del>$80</del> <ins>$60</ins>`. */
function wrapsValue(line: Part): boolean {
  const worded = line.children.filter(isPart).filter((it) => textOf([it]));
  if (worded.length === 1) return !worded.flatMap((it) => descendants(it)).some(isNamed);
  const standing = worded.filter((it) => !isStruck(it));
  return (standing.length === 1 && !standing.some(isNamed)) || PRICE.test(textOf(standing));
}

/** `wholes` gathers the keys of named lines that are one value in some card, and so in all. */
function fieldsOf(card: Part, isAction: (part: Part) => boolean, wholes: Set<string>): Fields {
  const fields: Fields = new Map();
  const counts = new Map<string, number>();
  const add = (key: string, name: string, value: string | undefined): void => {
    const count = counts.set(key, (counts.get(key) ?? 0) + 1).get(key);
    if (value) fields.set(`${key} ${count}`, { name, value });
  };
  const visit = (part: Part, key: string, isSaid: boolean): void => {
    if (part !== card && isAction(part)) return;
    const mayWrap = part !== card && isNamed(part) && isLine(part);
    if (mayWrap && (hasOwnText(part) || wrapsValue(part))) wholes.add(key);
    const own = part.children.filter((it) => !isBlock(it));
    const isWhole = part.kind === "heading" || part.kind === "field" || part.kind === "listing";
    const isValue = isWhole || hasOwnText(part) || (mayWrap && wholes.has(key));
    const speaks = !isSaid && isValue;
    if (speaks) {
      const { text, checked, struck } = valueOf(isWhole || (isStruck(part) && isLine(part)) ? [part] : own, isAction);
      const name = part === card ? "text" : nameOf(part);
      add(key, name, text);
      add(`${key} struck`, `${name} struck`, struck);
      add(`${key} checked`, "checked", checked);
    }
    if (part.url) add(`${key} url`, part.kind === "image" ? "image" : "link", part.url);
    for (const child of part.children.filter(isPart)) {
      const isInValue = speaks && (isLine(part) || !child.block || part.kind === "heading");
      visit(child, `${key}>${shapeOf(child)}`, isSaid || isInValue);
    }
  };
  visit(card, "", false);
  return fields;
}

export function fieldsIn(cards: Part[]): Fields[] {
  const [isAction, wholes] = [actionsIn(cards), new Set<string>()];
  for (const card of cards) fieldsOf(card, isAction, wholes);
  return cards.map((card) => fieldsOf(card, isAction, wholes));
}
