import * as dom from "../dom/dom.ts";

// What Chrome's tree does not say of an editable area: its formatting, and what is selected in it.

const MOST_TEXTS = 2000;
const MOST_RUNS = 8;
const RUN_CHARS = 40;
const SELECTION_CHARS = 100;

export function textsIn(root: Element, most = Infinity): Text[] {
  const [walker, texts] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), [] as Text[]];
  while (texts.length < most && walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts;
}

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

/** Pairs such as `["bold", "before noon"]`. */
export function marksOf(root: Element): [string, string][] {
  const runs: [string, string][] = [];
  for (const { data, parentElement } of textsIn(root, MOST_TEXTS)) {
    if (!parentElement || !data.trim()) continue;
    const [format, last] = [formatOf(parentElement, root), runs.at(-1)];
    if (last?.[0] === format) last[1] += last[1].length < RUN_CHARS ? ` ${data}` : "";
    else runs.push([format, data]);
  }
  const cut = (text: string, most: number): string =>
    text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
  const marks = runs.filter(([format]) => format).map((
    [format, text],
  ): [string, string] => [format, cut(dom.squash(text), RUN_CHARS)]);
  const more: [string, string][] = marks.length > MOST_RUNS ? [["formats", `${marks.length - MOST_RUNS} more`]] : [];
  const selection = getSelection();
  const selected = root.contains(selection?.anchorNode ?? null) && dom.squash(selection?.toString());
  return [
    ...marks.slice(0, MOST_RUNS),
    ...more,
    ...selected ? [["selection", cut(selected, SELECTION_CHARS)] as [string, string]] : [],
  ];
}
