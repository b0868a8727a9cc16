import { type Block, summed } from "./blocks.ts";
import type { Line } from "./features.ts";

// A second look at each line, once the first has said how likely its neighbours are to be main content.

/** How many words on each side are looked at. */
const REACHES = [15, 100, 500];
/** The first of a line's features are of its own text. */
const OWN_FEATURES = 15;

/** For each line, the mean chance of those before it, which count for less the further back they are. */
function fading(sizes: number[], chances: number[], reach: number): number[] {
  let [sum, weight] = [0, 0];
  return sizes.map((size, at) => {
    const mean = sum / (weight + 1);
    const kept = Math.exp(-size / reach);
    sum = sum * kept + (chances[at] as number) * reach * (1 - kept);
    weight = weight * kept + reach * (1 - kept);
    return mean;
  });
}

export function inContext(blocks: Block[], lines: Line[], chances: number[]): number[][] {
  const known = new Map(lines.map(({ block }, at) => [block, Number(chances[at])]));
  const chanceOf = (block: Block): number => known.get(block) ?? 0;
  const likelyOf = summed(blocks, (block) => block.own.size * chanceOf(block));
  const total = likelyOf(blocks[0] as Block) + 1e-6;
  // The block that would be the best answer by itself.
  const fitOf = (block: Block): number => likelyOf(block) / (block.all.size + total);
  const body = blocks.reduce((best, block) => fitOf(block) > fitOf(best) ? block : best);
  const inBody = new Set([body]);
  for (const block of blocks) if (block.parent && inBody.has(block.parent)) inBody.add(block);

  const sizes = lines.map(({ block }) => block.own.size);
  const sides = REACHES.flatMap((reach) => [
    fading(sizes, chances, reach),
    fading(sizes.toReversed(), chances.toReversed(), reach).reverse(),
  ]);
  const meanOf = (some: Line[]): number =>
    some.reduce((sum, line) => sum + line.block.own.size * chanceOf(line.block), 0) /
    some.reduce((sum, line) => sum + line.block.own.size, 0);
  const ofLikes = new Map([...new Set(lines.map(({ likes }) => likes))].map((likes) => [likes, meanOf(likes)]));
  const ofSection = new Map([...Map.groupBy(lines, ({ heading }) => heading)].map(([it, some]) => [it, meanOf(some)]));
  const surest = lines.reduce((most, line) => Math.max(most, line.block.own.prose && chanceOf(line.block)), 0);

  let before = 0;
  return lines.map(({ block, around, likes, heading, features }, at) => {
    const chance = chances[at] as number;
    const row = [
      chance,
      chance - surest,
      ...[-2, -1, 1, 2].map((step) => chances[at + step] ?? 0),
      ...sides.map((side) => side[at] as number),
      ...around.flatMap((outer) => [likelyOf(outer) / outer.all.size, likelyOf(outer) / total]),
      ofLikes.get(likes) ?? 0,
      ofSection.get(heading) ?? 0,
      heading ? chanceOf(heading.block) : 0,
      Number(inBody.has(block)),
      before / total,
      Math.round(Math.log2(1 + total)),
      ...features.slice(0, OWN_FEATURES),
    ];
    before += block.own.size * chance;
    return row;
  });
}
