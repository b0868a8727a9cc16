import { type Child, isBlock, isPart, type Part, textOf } from "../markdown/parts.ts";

// A page's blocks, with what each holds counted once.

/** What is counted in a block. All but the last four are in words. */
const COUNTS = ["size", "linked", "prose", "pressed", "lines", "headings", "images", "fields"] as const;
export type Counts = Record<typeof COUNTS[number], number>;

/** One or more parts that hold the same text. Wrappers would otherwise count as structure. */
export interface Block {
  /** Outermost first. */
  parts: Part[];
  /** In reading order. */
  place: number;
  parent: Block | undefined;
  inner: Block[];
  /** Its own text, without that of the blocks in it. */
  text: string;
  own: Counts;
  all: Counts;
  /** Words of its own that are bold, code, a date, or a link to a place in a page. */
  marked: Record<"strong" | "code" | "time" | "anchor", number>;
}

const SENTENCE_END = /[.!?。！？…:;।؟]["'”’»)\]]*$/;
const PROSE_WORDS = { ended: 5, open: 15 };
const CHARS_PER_WORD = 6;

/** About how many words a text has. A character of Chinese, Japanese or Korean says as much as several letters. */
function sizeOf(text: string): number {
  if (!text) return 0;
  const dense = text.match(/[\u3040-\u9fff\uac00-\ud7af]/g)?.length ?? 0;
  return (text.length + 1 + 1.5 * dense) / CHARS_PER_WORD;
}

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];

const isPressed = ({ tag, role }: Part): boolean => tag === "button" || tag === "label" || role === "button";
const nothing = (): Counts => ({
  size: 0,
  linked: 0,
  prose: 0,
  pressed: 0,
  lines: 0,
  headings: 0,
  images: 0,
  fields: 0,
});

function count(child: Child, block: Block): void {
  if (!isPart(child)) return;
  const { own, marked } = block;
  const size = (): number => sizeOf(textOf(child.children));
  if (child.kind === "image") own.images++;
  else if (child.kind === "field") own.fields++;
  else if (child.kind === "link") own.linked += size();
  else if (child.kind === "strong" || child.kind === "code") marked[child.kind] += size();
  else if (child.tag === "time") marked.time += size();
  else if (isPressed(child)) own.pressed += size();
  if (child.url?.includes("#")) marked.anchor += size();
  for (const inner of child.children) count(inner, block);
}

function blockOf(part: Part, inLink: boolean, inButton: boolean): Block {
  const [isLink, isButton] = [inLink || part.kind === "link", inButton || isPressed(part)];
  const inline = part.children.filter((child) => !isBlock(child));
  const text = textOf(inline);
  const own = nothing();
  const marked = { strong: 0, code: 0, time: 0, anchor: 0 };
  const block: Block = { parts: [part], place: 0, parent: undefined, inner: [], text, own, all: own, marked };
  for (const child of inline) count(child, block);
  own.size = sizeOf(text);
  own.linked = isLink ? own.size : Math.min(own.size, own.linked);
  own.pressed = isButton ? own.size : Math.min(own.size, own.pressed);
  own.lines = Number(text !== "");
  own.headings = Number(part.kind === "heading");
  own.images += Number(part.kind === "image");
  own.fields += Number(part.kind === "field");
  const plain = own.size - own.linked;
  const isProse = !own.headings && plain > own.size * 0.3 &&
    plain >= PROSE_WORDS[SENTENCE_END.test(text) ? "ended" : "open"];
  own.prose = isProse ? plain : 0;

  const all = { ...own };
  for (const child of part.children) {
    if (!isBlock(child)) continue;
    const inner = blockOf(child, isLink, isButton);
    for (const key of COUNTS) all[key] += inner.all[key];
    if (inner.all.lines > 0) block.inner.push(inner);
  }
  const whole = !text && block.inner.length === 1 ? block.inner[0] as Block : block;
  if (whole !== block) whole.parts.unshift(part);
  whole.all = all;
  for (const inner of whole.inner) inner.parent = whole;
  return whole;
}

/** The blocks that hold text, in reading order. The first is the page. */
export function blocksIn(root: Part): Block[] {
  const found: Block[] = [];
  for (let stack = [blockOf(root, false, false)], block; (block = stack.pop());) {
    block.place = found.push(block) - 1;
    for (const inner of block.inner.toReversed()) stack.push(inner);
  }
  return found;
}

/** Gives the sum of a value over any block and all that are in it. */
export function summed(blocks: Block[], valueOf: (block: Block) => number): (block: Block) => number {
  const sums = new Float64Array(blocks.length);
  for (const block of blocks.toReversed()) {
    const sum = sums[block.place] = Number(sums[block.place]) + valueOf(block);
    if (block.parent) sums[block.parent.place] = Number(sums[block.parent.place]) + sum;
  }
  return ({ place }) => Number(sums[place]);
}
