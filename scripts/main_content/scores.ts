// Gives each word that many pages use a score, by how often it stands in their main content.
import { type Block, summed } from "../../src/page/content/main/blocks.ts";
import type { Line } from "../../src/page/content/main/features.ts";
import { namesOf, openingOf, type Scores, type Vocabulary } from "../../src/page/content/main/vocabulary.ts";

export interface Labelled {
  blocks: Block[];
  lines: Line[];
  labels: Map<Block, number>;
}

/** A word that fewer pages use may be one site's own. */
const LEAST_PAGES = { names: 6, words: 12, titles: 6 };
const DOUBT = 4;

function* uses({ blocks, lines, labels }: Labelled, vocabulary: Vocabulary): Generator<[string[], number]> {
  const mainOf = (block: Block): number => block.own.size * (labels.get(block) ?? 0);
  if (vocabulary === "words") {
    for (const { block } of lines) yield [openingOf(block), labels.get(block) ?? 0];
  } else if (vocabulary === "titles") {
    for (const [heading, some] of Map.groupBy(lines, ({ heading }) => heading)) {
      const sum = (value: (block: Block) => number): number => some.reduce((all, { block }) => all + value(block), 0);
      if (heading) yield [openingOf(heading.block), sum(mainOf) / sum(({ own }) => own.size)];
    }
  } else {
    const mainIn = summed(blocks, mainOf);
    for (const block of blocks) {
      if (block.all.size < (blocks[0]?.all.size ?? 0) * 0.7) yield [namesOf(block), mainIn(block) / block.all.size];
    }
  }
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;
const counted = new WeakMap<Labelled, Partial<Record<Vocabulary, [string, number][]>>>();

function sharesIn(page: Labelled, vocabulary: Vocabulary): [string, number][] {
  const all = uses(page, vocabulary).flatMap(([words, share]) => words.map((word) => ({ word, share })));
  return [...Map.groupBy(all, ({ word }) => word)].map(([word, some]) => [word, mean(some.map(({ share }) => share))]);
}

function scored(pages: Labelled[], vocabulary: Vocabulary): Map<string, number> {
  const shares = pages.flatMap((page) => {
    const known = counted.get(page) ?? counted.set(page, {}).get(page) ?? {};
    return known[vocabulary] ??= sharesIn(page, vocabulary);
  });
  const usual = mean(shares.map(([, share]) => share));
  const common = [...Map.groupBy(shares, ([word]) => word)].filter(([, some]) =>
    some.length >= LEAST_PAGES[vocabulary]
  );
  return new Map(common.map(([word, some]) => {
    const score = (mean(some.map(([, share]) => share)) - usual) * some.length / (some.length + DOUBT);
    return [word, Math.round(score * 20) / 20];
  }));
}

export const scoresOf = (pages: Labelled[]): Scores => ({
  names: scored(pages, "names"),
  words: scored(pages, "words"),
  titles: scored(pages, "titles"),
});
