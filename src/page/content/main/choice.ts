import { isNavigation } from "../markdown/parts.ts";
import { dataTable } from "../markdown/table.ts";
import { type Block, summed } from "./blocks.ts";
import { headlineIn, type Line, type Page } from "./features.ts";

// From each line's chance to a choice that holds together.

/** A line is worth taking if its chance is half of the score that can be expected. */
const LEAST_SHARE = 0.5;
/** To go another way than the block around it, a block must gain this many words, and this share of its own. */
const PARTING_WORDS = { article: 0.2, other: 1 };
const PARTING_SHARE = 0.06;
/** A main landmark with fewer words is taken as it is, as on a dashboard, where no line looks like content. */
const SMALL_WORDS = 150;
/** The share of the chosen words that the body holds. */
const BODY_SHARE = 0.95;
/** The chance below which a gap in the body stays open: for a section of a manual, and for a price or a name. */
const GAP = { chance: 0.25, shortChance: 0.05, shortWords: 8 };
const ARTICLE = /(?<!Tech)(Article|BlogPosting)$/i;
const TALK = /(^| )(comment(s|list|-list|s-area)?|share(-\w+)?)( |$)/i;

/** The F1 that the best choice can expect. */
function bestScore(lines: Line[], chanceOf: (block: Block) => number): number {
  const ranked = lines.map(({ block }) => ({ size: block.own.size, chance: chanceOf(block) }))
    .sort((a, b) => b.chance - a.chance);
  const all = ranked.reduce((sum, { size, chance }) => sum + size * chance, 0);
  let [taken, right, best] = [0, 0, 0];
  for (const { size, chance } of ranked) {
    taken += size;
    right += size * chance;
    best = Math.max(best, 2 * right / (taken + all));
  }
  return best;
}

/** A table of data or a list of short items is taken whole or not at all. */
function isWhole({ parts, all, inner }: Block): boolean {
  return parts.some((part) =>
    part.kind === "table" ? dataTable(part) : part.kind === "list" && all.lines <= 2 * inner.length
  );
}

/** Some blocks, and all that are in them. */
function withInner(blocks: Block[], isOne: (block: Block) => boolean): Set<Block> {
  const found = new Set<Block>();
  for (const block of blocks) if ((block.parent && found.has(block.parent)) || isOne(block)) found.add(block);
  return found;
}

function likeliest(blocks: Block[], chanceOf: (block: Block) => number, least: number, parting: number): Set<Block> {
  const bound = withInner(blocks, isWhole);
  const partingOf = ({ parent, own }: Block): number =>
    parent && bound.has(parent) ? Infinity : parting + PARTING_SHARE * own.size;
  const gains = new Map(blocks.map((block) => [block, block.own.size * (chanceOf(block) - least)]));
  const gainOf = (block: Block): number => gains.get(block) ?? 0;
  for (const block of blocks.toReversed()) {
    const passed = Math.max(-partingOf(block), Math.min(partingOf(block), gainOf(block)));
    if (block.parent) gains.set(block.parent, gainOf(block.parent) + passed);
  }
  const kept = new Set<Block>();
  for (const block of blocks) {
    const lead = block.parent ? (kept.has(block.parent) ? 1 : -1) * partingOf(block) : 0;
    if (gainOf(block) + lead > 0) kept.add(block);
  }
  return kept;
}

/** What was left out in the midst of the chosen blocks, with no strong reason. */
function gapsIn(blocks: Block[], kept: Set<Block>, chanceOf: (block: Block) => number, headline?: Block): Set<Block> {
  const takenIn = summed(blocks, (block) => kept.has(block) ? block.own.size : 0);
  const likelyIn = summed(blocks, (block) => block.own.size * chanceOf(block));
  const hasHeadline = summed(blocks, (block) => Number(block === headline));
  const least = BODY_SHARE * takenIn(blocks[0] as Block);
  const body = blocks.findLast((block) => takenIn(block) >= least && (!headline || hasHeadline(block)));
  const inBody = withInner(blocks, (block) => block === body);
  return withInner(blocks, (block) => {
    const { parent, all: { size } } = block;
    if (!parent || !inBody.has(parent) || takenIn(parent) < parent.all.size * 0.6) return false;
    const needed = size < GAP.shortWords ? GAP.shortChance : GAP.chance;
    return takenIn(block) < size / 2 && likelyIn(block) > size * needed;
  });
}

/** The blocks whose own text is main content. */
export function chosen(page: Page, blocks: Block[], lines: Line[], chances: number[]): Set<Block> {
  const known = new Map(lines.map(({ block }, at) => [block, Number(chances[at])]));
  const isArticle = page.declared?.types.some((type) => ARTICLE.test(type));
  // The model has also learnt from threads, so it must be very sure of an article's comments.
  const talk = withInner(blocks, ({ parts }) => !!isArticle && parts.some(({ hint = "" }) => TALK.test(hint)));
  const chanceOf = (block: Block): number => (known.get(block) ?? 0) ** (talk.has(block) ? 3 : 1);
  const headline = headlineIn(blocks, page);
  const landmark = blocks.find(({ parts }) => parts.some(({ role }) => role === "main"));
  const isSmall = (block: Block): boolean => block === landmark && block.all.size < SMALL_WORDS;
  // Material for MkDocs has its sidebars in the landmark.
  const menus = withInner(blocks, ({ parts }) => parts.some(isNavigation));
  const certain = withInner(blocks, (block) => block === headline || isSmall(block)).difference(menus);
  if (landmark && isSmall(landmark) && Number(blocks[0]?.all.prose) - landmark.all.prose < SMALL_WORDS) return certain;

  const least = LEAST_SHARE * bestScore(lines, chanceOf);
  const kept = likeliest(blocks, chanceOf, least, PARTING_WORDS[isArticle ? "article" : "other"]).union(certain);
  // An article's gaps are its advertisements and captions.
  return isArticle ? kept : kept.union(gapsIn(blocks, kept, chanceOf, headline).difference(menus));
}
