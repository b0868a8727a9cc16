// Trains the model that finds a page's main content, and prints its F1 on pages that each fold has not seen.
// Usage: deno task train CACHE FOLDER…
import { writeFileSync } from "node:fs";
import process from "node:process";
import { type Block, blocksIn } from "../../src/page/content/main/blocks.ts";
import { chosen } from "../../src/page/content/main/choice.ts";
import { inContext } from "../../src/page/content/main/context.ts";
import { linesOf } from "../../src/page/content/main/features.ts";
import { chanceBy, type Tree } from "../../src/page/content/main/forest.ts";
import { chancesOf } from "../../src/page/content/main/main.ts";
import { type Child, isPart, type Part } from "../../src/page/content/markdown/parts.ts";
import { boost, type Example, type Growth, seeded } from "./boost.ts";
import { labelsOf, scoreOf } from "./labels.ts";
import { type Page, pagesIn } from "./pages.ts";
import { type Labelled, scoresOf } from "./scores.ts";

type Sample = Page & Labelled & { fold: number; alone: number[] };

const WEIGHTS = new URL("../../src/page/content/main/weights.json", import.meta.url);
const FOLDS = [0, 1, 2, 3, 4];
const FIRST: Growth = { trees: 160, depth: 6, rate: 0.1, examples: 0.5, features: 0.2, tries: 2, damping: 30 };
const SECOND: Growth = { ...FIRST, trees: 60, depth: 4, rate: 0.12, features: 0.5 };
/** A page that shows less of its marked text than this was saved before its script had run. */
const LEAST_SHOWN = 0.6;

const textOf = (blocks: Iterable<Block>): string => [...blocks].map(({ text }) => text).join(" ");
const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

function sampleOf(page: Page, fold: number): Sample {
  const blocks = blocksIn(page.content.root);
  const shares = labelsOf(blocks, page.text);
  const labels = new Map(blocks.map((block, at) => [block, shares[at] ?? 0]));
  const lines = linesOf(blocks, page.content, { names: new Map(), words: new Map(), titles: new Map() });
  return { ...page, blocks, labels, lines, fold, alone: [] };
}

/** As a site that names nothing would write it. */
function unnamed(part: Part): Part {
  const tag = /^(nav|main|article|aside|footer|header|section)$/.test(part.tag) ? "div" : part.tag;
  const children = part.children.map((child): Child => isPart(child) ? unnamed(child) : child);
  return { ...part, tag, hint: undefined, role: undefined, children };
}

/** Each page weighs about the same, but articles are many and alike. Light lines are sampled, to save time. */
function examplesOf(samples: Sample[], rowsOf: (sample: Sample) => number[][]): Example[] {
  const random = seeded();
  return samples.flatMap((sample) => {
    const { kind, blocks, lines, labels } = sample;
    const main = lines.reduce((sum, { block }) => sum + block.own.size * (labels.get(block) ?? 0), 0);
    const scale = (/news|article/.test(kind) ? 170 : 300) / (main + 100 + 0.15 * (blocks[0]?.all.size ?? 0));
    return rowsOf(sample).flatMap((features, at) => {
      const block = lines[at]?.block as Block;
      const weight = Math.min(block.own.size, 120) * scale;
      return random() < weight ? [{ features, label: labels.get(block) ?? 0, weight: Math.max(1, weight) }] : [];
    });
  });
}

const [cache, ...folders] = process.argv.slice(2);
if (!cache || folders.length === 0) throw new Error("Usage: deno task train CACHE FOLDER…");
const pages: Page[] = [];
for (const folder of folders) pages.push(...await pagesIn(folder, cache));
const samples = pages.map((page, at) => sampleOf(page, at % FOLDS.length));
const sound = samples.filter(({ blocks, labels, text }) =>
  scoreOf(textOf(blocks.filter((block) => (labels.get(block) ?? 0) > 0.45)), text) > LEAST_SHOWN
);
const bare = sound.filter((_, at) => at % 2 === 0).map(({ content, ...page }) =>
  sampleOf({ ...page, content: { ...content, root: unnamed(content.root), declared: undefined } }, page.fold)
);
const outside = (fold: number, some = sound): Sample[] => some.filter((sample) => sample.fold !== fold);
const inside = (fold: number, some = samples): Sample[] => some.filter((sample) => sample.fold === fold);

// What a later step learns from is worked out by folds that have not seen the page, as it will be in use.
for (const fold of FOLDS) {
  const scores = scoresOf(outside(fold));
  for (const it of inside(fold, [...samples, ...bare])) it.lines = linesOf(it.blocks, it.content, scores);
}
const trainFirst = (fold: number): Tree[] =>
  boost(examplesOf(outside(fold, [...sound, ...bare]), ({ lines }) => lines.map(({ features }) => features)), FIRST);
const trainSecond = (fold: number): Tree[] =>
  boost(examplesOf(outside(fold), ({ blocks, lines, alone }) => inContext(blocks, lines, alone)), SECOND);

const firsts = FOLDS.map(trainFirst);
for (const it of samples) it.alone = it.lines.map(({ features }) => chanceBy(firsts[it.fold] ?? [], features));
const results = FOLDS.flatMap((fold) => {
  const model = { first: firsts[fold] ?? [], second: trainSecond(fold) };
  return inside(fold).map(({ kind, content, blocks, lines, text }) => (
    { kind, score: scoreOf(textOf(chosen(content, blocks, lines, chancesOf(blocks, lines, model))), text) }
  ));
});
const groups = Map.groupBy(results, ({ kind }) => kind).set("all but news", results.filter((it) => it.kind !== "news"));
for (const [kind, some] of groups) {
  console.log(`${kind}, ${some.length} pages: F1 ${mean(some.map(({ score }) => score)).toFixed(3)}`);
}

const scores = Object.entries(scoresOf(sound)).map(([name, words]) => [name, Object.fromEntries(words)]);
writeFileSync(
  WEIGHTS,
  JSON.stringify({ ...Object.fromEntries(scores), first: trainFirst(-1), second: trainSecond(-1) }),
);
