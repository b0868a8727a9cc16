import { type Child, isPart, type Part } from "../markdown/parts.ts";
import { type Block, blocksIn } from "./blocks.ts";
import { chosen } from "./choice.ts";
import { inContext } from "./context.ts";
import { type Line, linesOf, type Page } from "./features.ts";
import { chanceBy, type Tree } from "./forest.ts";
import type { Scores } from "./vocabulary.ts";

// Parts a page's main content from its menus, teasers and comments.

export interface Model {
  scores: Scores;
  /** Judges each line alone. */
  first: Tree[];
  /** Judges it again among its neighbours. */
  second: Tree[];
}

export function chancesOf(blocks: Block[], lines: Line[], { first, second }: Omit<Model, "scores">): number[] {
  const alone = lines.map(({ features }) => chanceBy(first, features));
  return inContext(blocks, lines, alone).map((features, at) =>
    (2 * chanceBy(second, features) + Number(alone[at])) / 3
  );
}

/** A copy of `part` with only what is on one side. A part that holds no text goes with the one around it. */
function side(part: Part, wanted: boolean, sides: Map<Part, boolean>, outer: boolean): Part[] {
  const own = sides.get(part) ?? outer;
  const children = part.children.flatMap((child): Child[] => {
    if (isPart(child) && child.block) return side(child, wanted, sides, own);
    return own === wanted ? [child] : [];
  });
  return own === wanted || children.length > 0 ? [{ ...part, children }] : [];
}

export function split(page: Page, model: Model): { main: Part[]; rest: Part[] } {
  const blocks = blocksIn(page.root);
  const lines = linesOf(blocks, page, model.scores);
  const kept = chosen(page, blocks, lines, chancesOf(blocks, lines, model));
  const sides = new Map(blocks.map((block) => [block.parts[0] as Part, kept.has(block)]));
  return { main: side(page.root, true, sides, true), rest: side(page.root, false, sides, true) };
}
