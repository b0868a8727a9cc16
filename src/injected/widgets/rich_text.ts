import { clip } from "../../base/text.ts";
import * as dom from "../dom/dom.ts";

// What Chrome's tree does not say of an editable area: its formatting, and what is selected in it.

/** Such as `["bold", "before noon"]`. */
type Mark = [format: string, text: string];

const MOST_TEXTS = 2000;
const MOST_RUNS = 8;
const RUN_CHARS = 40;
const SELECTION_CHARS = 100;

function formatOf(holder: Element, root: Element): string {
  const [own, base] = [getComputedStyle(holder), getComputedStyle(root)];
  const inside = [...dom.ancestry(holder).take(8)].filter((it) => it !== root && root.contains(it));
  const block = inside.findLast((it) => /^(h[1-6]|blockquote|pre|ol|ul)$/.test(it.localName))?.localName;
  const isLink = inside.some((it) => it.localName === "a");
  const lines = inside.map((it) => getComputedStyle(it).textDecorationLine).join();
  return [
    block,
    Number(own.fontWeight) >= 600 && Number(base.fontWeight) < 600 && block?.[0] !== "h" && "bold",
    own.fontStyle !== base.fontStyle && "italic",
    isLink ? "link" : lines.includes("underline") && "underline",
    lines.includes("line-through") && "struck",
    ...inside.map((it) => it.localName).filter((tag) => /^(code|sub|sup|mark)$/.test(tag)),
  ].filter(Boolean).join("+");
}

export function marksOf(root: Element): Mark[] {
  const runs: Mark[] = [];
  for (const { data, parentElement } of dom.texts(root).take(MOST_TEXTS)) {
    if (!parentElement || !data.trim()) continue;
    const [format, last] = [formatOf(parentElement, root), runs.at(-1)];
    if (last?.[0] === format) last[1] += last[1].length < RUN_CHARS ? ` ${data}` : "";
    else runs.push([format, data]);
  }
  const formatted = runs.filter(([format]) => format);
  const marks = formatted.slice(0, MOST_RUNS).map((
    [format, text],
  ): Mark => [format, clip(dom.squash(text), RUN_CHARS)]);
  if (formatted.length > MOST_RUNS) marks.push(["formats", `${formatted.length - MOST_RUNS} more`]);
  const selection = getSelection();
  const selected = root.contains(selection?.anchorNode ?? null) && dom.squash(selection?.toString());
  return selected ? [...marks, ["selection", clip(selected, SELECTION_CHARS)]] : marks;
}
