import { type Block, wordsOf } from "./blocks.ts";

// The words by which a block is known, in three vocabularies that training gives a score each.

export type Vocabulary = "names" | "words" | "titles";
/** For each word, how much likelier than usual it makes main content, from -1 to 1. */
export type Scores = Record<Vocabulary, ReadonlyMap<string, number>>;

/** A paragraph is known by its start. */
const READ_CHARS = 200;

/** The words of its tags, roles, ids and classes. */
export function namesOf({ parts }: Block): string[] {
  return parts.flatMap(({ tag, role, hint }) => [
    `<${tag}`,
    ...role ? [`=${role}`] : [],
    ...hint?.match(/[A-Z]?[a-z]+|[A-Z]{2,}(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [],
  ]);
}

/** Figures are known by their length, and signs such as © and $ count as words. */
export function openingOf({ text }: Block): string[] {
  const start = text.slice(0, READ_CHARS);
  return [...wordsOf(start.replace(/\d/g, "0")), ...start.match(/[\p{Sc}©|»›→%?@·•]/gu) ?? []];
}

/** The least, mean and greatest score of some words. One that training never met counts for nothing. */
export function summary(words: string[], scores: ReadonlyMap<string, number>): [number, number, number] {
  let [least, sum, most, known] = [0, 0, 0, 0];
  for (const word of words) {
    const score = scores.get(word);
    if (score === undefined) continue;
    least = Math.min(least, score);
    most = Math.max(most, score);
    sum += score;
    known++;
  }
  return [least, sum / (known + 0.5), most];
}
