import { clip } from "../../../base/text.ts";
import { isBlock, isPart, mainOf, type Part, textOf } from "./parts.ts";
import { dataTable } from "./table.ts";

export interface Section {
  tag: string;
  text: string;
  /** From 0 to 1: how likely a person is to look here. */
  attention: number;
  /** The nearest heading above. */
  heading?: string;
  /** Its place among the blocks in reading order. */
  order: number;
}

interface Block extends Omit<Section, "attention" | "order"> {
  measure: NonNullable<Part["measure"]>;
  inMain: boolean;
}

interface Viewport {
  width: number;
  height: number;
}

const SECTION_CHARS = 500;
const TAG_WEIGHTS: Record<string, number> = {
  h1: 1,
  h2: 0.85,
  h3: 0.7,
  h4: 0.6,
  blockquote: 0.6,
  h5: 0.55,
  h6: 0.5,
  p: 0.5,
  pre: 0.45,
  li: 0.4,
  dt: 0.4,
  th: 0.35,
  dd: 0.35,
  figcaption: 0.35,
};

/** Every block that has text of its own, once for each distinct text. */
function blocksOf(root: Part): Block[] {
  const main = mainOf(root);
  const blocks = new Map<string, Block>();
  /** The first cells of the rows that hold data. Such a row is one block, and is never cut. */
  const records = new Set<Part | undefined>();
  let heading: string | undefined;
  // The copy in the main content counts, not the one in a table of contents.
  const isBestCopy = (text: string, inMain: boolean): boolean =>
    !blocks.has(text) || (inMain && !blocks.get(text)?.inMain);
  const visit = (part: Part, inMain: boolean): void => {
    const { kind, tag, measure, children } = part;
    const isRecord = kind === "row" && records.has(children.find(isPart));
    const whole = kind === "heading" || isRecord;
    if (kind === "table") { for (const cells of dataTable(part)?.rows ?? []) records.add(cells[0]); }
    const own = whole ? children : children.filter((it) => !isBlock(it));
    const text = isRecord
      ? children.filter(isPart).map((cell) => textOf(cell.children)).join(" | ")
      : clip(textOf(own), SECTION_CHARS);
    // Its own text stands where that begins, which may be after blocks that it holds.
    const first = whole ? children[0] : own.find((it) => textOf([it]));
    for (const child of children) {
      if (child === first && text && measure && isBestCopy(text, inMain)) {
        blocks.set(text, { tag, text, heading: kind === "heading" ? undefined : heading, measure, inMain });
      }
      if (!whole && isBlock(child)) visit(child, inMain || child === main || child.tag === "article");
    }
    if (kind === "heading") heading = clip(text, 100) || heading;
  };
  visit(root, false);
  return [...blocks.values()];
}

function attentionOf({ tag, text, measure, inMain }: Block, viewport: Viewport, largestFont: number): number {
  const { top, width, height, fontSize } = measure;
  const screen = Math.max(1, viewport.height);
  const nearness = Math.max(0, 1 - Math.abs(top + height / 2 - screen / 2) / (3 * screen));
  const position = Math.min(1, nearness + (top >= 0 && top + height <= screen ? 0.15 : 0));
  const area = Math.sqrt(Math.min(1, width * height / Math.max(1, viewport.width * screen)));
  const score = 0.22 * position + 0.2 * area + 0.2 * (Object.hasOwn(TAG_WEIGHTS, tag) && TAG_WEIGHTS[tag] || 0.3) +
    0.18 * (inMain ? 1 : 0.45) + 0.12 * fontSize / largestFont + 0.08 * Math.min(1, text.length / 240);
  return Math.round(score * 1000) / 1000;
}

/** The blocks of text, most prominent first. */
export function sections(root: Part, viewport: Viewport): Section[] {
  const blocks = blocksOf(root);
  const largestFont = blocks.reduce((most, { measure }) => Math.max(most, measure.fontSize), 1);
  return blocks.map((block, order) => {
    const { tag, text, heading } = block;
    return { tag, text, heading, order, attention: attentionOf(block, viewport, largestFont) };
  }).sort((a, b) => b.attention - a.attention);
}

export function sectionLine({ tag, text, attention }: Section): string {
  return `- ${attention.toFixed(3)} ${tag}: ${text}`;
}
