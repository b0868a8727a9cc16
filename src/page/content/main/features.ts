import type { Content } from "../../../injected/read/part.ts";
import { isNavigation, type Part } from "../markdown/parts.ts";
import { type Block, wordsOf } from "./blocks.ts";
import { namesOf, openingOf, type Scores, summary } from "./vocabulary.ts";

// What the model is told of each line: itself, the blocks around it, its likes and its page.
// The weights depend on the order of these numbers, so train again after any change.

export type Page = Pick<Content, "root" | "title" | "declared" | "viewport">;

/** A block that has text of its own. */
export interface Line {
  block: Block;
  /** The blocks around it, from the nearest to those of a section's and a column's size. */
  around: Block[];
  /** The lines that have the same place in records of one shape, itself among them. */
  likes: Line[];
  heading: Line | undefined;
  /** How many words come before it. */
  offset: number;
  features: number[];
}

/** The sizes, in words, of the blocks around a line that are looked at. */
const SCALES = [0, 40, 160, 640];
const REGIONS: ((part: Part) => boolean)[] = [
  ({ role }) => role === "main",
  ({ tag }) => tag === "article",
  isNavigation,
  ({ tag, role }) => tag === "aside" || role === "complementary",
  ({ tag, role }) => tag === "footer" || role === "contentinfo",
  ({ tag, role }) => tag === "header" || role === "banner",
  ({ tag }) => tag === "form",
  ({ tag }) => tag === "figure" || tag === "figcaption",
  ({ tag }) => tag === "p",
  ({ role }) => role?.endsWith("dialog") === true,
  ({ kind }) => kind === "item",
  ({ kind }) => kind === "table",
  ({ kind }) => kind === "quote",
  ({ kind }) => kind === "listing",
  ({ kind }) => kind === "term" || kind === "definition",
  ({ folded }) => folded !== undefined,
  ({ hint = "" }) => /comment|disqus|respond/i.test(hint),
  ({ hint = "" }) => /related|recommend|similar|upsell|popular|trending/i.test(hint),
  ({ hint = "" }) => /review|testimonial/i.test(hint),
  ({ hint = "" }) => /(article|entry|post|story)[-_]*(content|text|body)/i.test(hint),
];
const TYPES = [/Article|Posting|Report/i, /^Product/i, /Forum|QAPage/i, /ItemList|Collection/i, /FAQ/i];
const PRICE = /\p{Sc} ?\d|\d ?\p{Sc}/u;

/** What a block takes over from those around it. */
interface Standing {
  /** For each kind of region, the share of the page in the innermost one that holds it. */
  regions: number[];
  /** The worst and best of the names around it, each fading with distance. */
  names: number[];
  /** Stands for the tags and first classes that lead to it. */
  shape: number;
  depth: number;
  /** The innermost block around it that is one of several of a shape, and how many those are. */
  record: Block | undefined;
  records: number;
  /** The size of the innermost block around it that holds the page's headline. */
  withHeadline: number;
  features: number[];
}

const share = (part: number, whole: number): number => whole > 0 ? part / whole : 0;
const levelOf = ({ parts }: Block): number => parts.findLast(({ kind }) => kind === "heading")?.number ?? 0;

function overlap(words: string[], known: Pick<Set<string>, "has">): number {
  return share(words.filter((word) => known.has(word)).length, words.length);
}

const pairsOf = (words: string[]): string[] => words.slice(1).map((word, at) => `${words[at]} ${word}`);

/** The heading that is most like the document's title. */
export function headlineIn(blocks: Block[], page: Page): Block | undefined {
  const title = new Set(wordsOf(page.title));
  let [best, most]: [Block | undefined, number] = [undefined, 0.5];
  for (const block of blocks) {
    const level = levelOf(block);
    if (level === 0 || level > 3) continue;
    const words = wordsOf(block.text || (block.inner[0]?.text ?? ""));
    const likeness = overlap(words, title) * Math.min(1, 2 * share(words.length, title.size)) + (level === 1 ? 0.6 : 0);
    if (likeness > most) [best, most] = [block, likeness];
  }
  return best;
}

function standingsOf(blocks: Block[], page: Page, headline: Block | undefined, scores: Scores): Map<Block, Standing> {
  const whole = (blocks[0] as Block).all;
  const toHeadline = new Set<Block>();
  for (let at = headline; at; at = at.parent) toHeadline.add(at);
  const standings = new Map<Block, Standing>();
  const shapes = new Map<string, number>();

  function stand(block: Block, outer: Standing | undefined, look: string, records: number): void {
    const { parts, all, inner } = block;
    const size = share(all.size, whole.size);
    const [worst, mean, best] = summary(namesOf(block), scores.names);
    // A wrapper of the whole layout may have any name.
    const weight = size > 0.7 ? 0 : 1;
    const [nearWorst = 0, nearBest = 0, farWorst = 0, farBest = 0] = outer?.names ?? [];
    const path = `${outer?.shape} ${look}`;
    if (!shapes.has(path)) shapes.set(path, shapes.size);
    const { left = 0, width = 0 } = parts[0]?.measure ?? {};
    standings.set(block, {
      regions: REGIONS.map((is, at) => parts.some(is) ? size : outer?.regions[at] ?? 0),
      names: [
        Math.min(worst * weight, nearWorst * 0.8),
        Math.max(best * weight, nearBest * 0.8),
        Math.min(mean * weight, farWorst),
        Math.max(mean * weight, farBest),
      ],
      shape: shapes.get(path) as number,
      depth: (outer?.depth ?? 0) + 1,
      record: records > 1 && inner.length > 0 ? block : outer?.record,
      records: records > 1 && inner.length > 0 ? records : outer?.records ?? 0,
      withHeadline: toHeadline.has(block) ? size : outer?.withHeadline ?? 1,
      features: [
        all.size,
        share(all.linked, all.size),
        share(all.prose, all.size),
        share(all.prose, whole.prose),
        share(all.size, all.lines),
        share(all.images, all.size),
        share(all.fields + all.pressed, all.size),
        share(all.headings, all.size),
        worst,
        mean,
        best,
        share(width, page.viewport.width),
        share(left, page.viewport.width),
      ],
    });
  }

  const lookOf = ({ parts: [part] }: Block): string => `${part?.tag} ${part?.hint?.replace(/\d+/g, "").split(" ", 1)}`;
  stand(blocks[0] as Block, undefined, "", 0);
  for (const block of blocks) {
    for (const [look, alike] of Map.groupBy(block.inner, lookOf)) {
      for (const inner of alike) stand(inner, standings.get(block), look, alike.length);
    }
  }
  return standings;
}

function aroundOf(block: Block): Block[] {
  let outer = block.parent ?? block;
  return SCALES.map((size) => {
    while (outer.parent && outer.all.size < size) outer = outer.parent;
    return outer;
  });
}

function sumOf(lines: Line[], value: (block: Block) => number): number {
  return lines.reduce((sum, { block }) => sum + value(block), 0);
}

function ofLine(block: Block, opening: string[], scores: Scores): number[] {
  const { text, own, marked } = block;
  return [
    own.size,
    share(own.linked, own.size),
    share(own.prose, own.size),
    levelOf(block) || levelOf(block.parent ?? block),
    ...summary(opening, scores.words),
    ...[own.pressed, ...Object.values(marked)].map((size) => share(size, own.size)),
    share(opening.filter((word) => word.startsWith("0")).length, opening.length),
    overlap(opening, scores.words),
    Number(/(\.\.\.|…)\W*$/.test(text)),
    Number(PRICE.test(text)),
  ];
}

export function linesOf(blocks: Block[], page: Page, scores: Scores): Line[] {
  const whole = (blocks[0] as Block).all;
  const title = new Set(wordsOf(page.title));
  const declared = new Set(pairsOf(wordsOf(page.declared?.words ?? "")));
  const headline = headlineIn(blocks, page);
  const standings = standingsOf(blocks, page, headline, scores);
  const standingOf = (block: Block): Standing => standings.get(block) as Standing;

  const lines: Line[] = [];
  let [offset, headlineOffset] = [0, 0];
  let heading: Line | undefined;
  for (const block of blocks) {
    if (block === headline) headlineOffset = offset;
    if (!block.text) continue;
    const line: Line = { block, around: aroundOf(block), likes: [], heading, offset, features: [] };
    if (levelOf(block) || levelOf(block.parent ?? block)) heading = line.heading = line;
    lines.push(line);
    offset += block.own.size;
  }

  const openings = new Map(lines.map((line) => [line, openingOf(line.block)]));
  const own = lines.map((line) => ofLine(line.block, openings.get(line) ?? [], scores));
  const ofLikes = new Map<Line[], number[]>();
  for (const likes of Map.groupBy(lines, ({ block }) => standingOf(block).shape).values()) {
    const size = sumOf(likes, ({ own }) => own.size);
    const prose = sumOf(likes, ({ own }) => own.prose);
    const linked = sumOf(likes, ({ own }) => own.linked);
    ofLikes.set(likes, [
      likes.length,
      size / likes.length,
      size / whole.size,
      share(prose, whole.prose),
      linked / size,
    ]);
    for (const line of likes) line.likes = likes;
  }
  const copies = Map.groupBy(lines, ({ block }) => block.text);
  const inRegion = (at: number): number => sumOf(lines, (it) => standingOf(it).regions[at] ? it.own.size : 0);
  const largest = [2, 3].map((at) => ofLikes.values().reduce((most, it) => Math.max(most, it[at] as number), 1e-6));
  const recordSizes = new Map<number, number>();
  for (const [block, { record, shape }] of standings) {
    if (record === block) recordSizes.set(shape, (recordSizes.get(shape) ?? 0) + block.all.size);
  }
  const ofPage = [
    Math.round(4 * share(sumOf(lines, (it) => standingOf(it).regions[16] ? it.own.prose : 0), whole.prose)),
    Math.round(Math.log2(1 + Math.max(...largest.slice(1)) * whole.prose)),
    ...TYPES.map((type) => Number(page.declared?.types.some((it) => type.test(it)) ?? 0)),
    Math.round(Math.log2(1 + whole.prose)),
    Math.round(10 * share(whole.prose, whole.size)),
    Math.round(Math.log2(1 + sumOf(lines, ({ text }) => Number(text.length < 40 && PRICE.test(text))))),
    Number(inRegion(0) > 0),
    Number(inRegion(1) > 0),
  ];

  let prose = 0;
  lines.forEach((line, at) => {
    const { block, around, likes, heading, offset } = line;
    const { regions, names, depth, record, records, withHeadline, features } = standingOf(block);
    const [opening, same] = [openings.get(line) ?? [], copies.get(block.text) ?? []];
    const sinceHeadline = offset - headlineOffset;
    line.features = [
      ...own[at] ?? [],
      ...[-2, -1, 1, 2].flatMap((step) => own[at + step]?.slice(0, 6) ?? [0, 0, 0, 0, 0, 0]),
      overlap(opening, title),
      overlap(pairsOf(opening), declared),
      same.length,
      Number(same[0] === line),
      offset / whole.size,
      share(prose, whole.prose),
      headline ? sinceHeadline : 1e6,
      ...summary(heading && openings.get(heading) || [], scores.titles),
      heading ? offset - heading.offset : 1e6,
      heading ? share(heading.block.own.linked, heading.block.own.size) : 0,
      ...regions,
      ...names,
      depth,
      records,
      withHeadline,
      ...features.slice(8),
      ...standingOf(record ?? block).features.slice(0, 8),
      ...around.flatMap((outer) => standingOf(outer).features),
      ...ofLikes.get(likes) ?? [],
      ...largest.map((most, at) => (ofLikes.get(likes)?.[at + 2] ?? 0) / most),
      share(recordSizes.get(standingOf(record ?? block).shape) ?? 0, whole.size),
      ...ofPage,
    ];
    prose += block.own.prose;
  });
  return lines;
}
