// Which of a page's lines its marked text has, as the marks are plain text and name no elements.
import { type Block, wordsOf } from "../../src/page/content/main/blocks.ts";

const RUN = 4;

/** For each block, the share of its own words that `text` has. Each word of `text` is given to one block. */
export function labelsOf(blocks: Block[], text: string): number[] {
  const truth = wordsOf(text);
  const places = Map.groupBy(truth.keys(), (at) => truth[at]);
  const isTaken = new Uint8Array(truth.length);
  const lines = blocks.map((block, at) => ({ at, words: wordsOf(block.text), label: 0, place: NaN }));
  const isAt = (run: string[], place: number): boolean =>
    run.every((word, at) => truth[place + at] === word && !isTaken[place + at]);

  /** Takes the line's words from the text, as near to `wanted` as they are found. */
  function take(line: typeof lines[number], wanted: number, within = Infinity): void {
    const { words } = line;
    const found = new Set<number>();
    const length = Math.min(RUN, words.length);
    for (let at = 0; at + length <= words.length && length > 0; at++) {
      const run = words.slice(at, at + length);
      const away = (place: number): number => Math.abs(place - wanted);
      const [place] = (places.get(run[0]) ?? []).filter((it) => away(it) <= within && isAt(run, it))
        .sort((a, b) => away(a) - away(b));
      if (place === undefined) continue;
      for (let step = 0; step < length; step++) found.add(place + step);
      wanted = place + 1;
    }
    if (found.size < words.length * 0.4 || found.size === 0) return;
    for (const place of found) isTaken[place] = 1;
    Object.assign(line, { label: Math.min(1, found.size / words.length), place: wanted });
  }

  // Long lines are unmistakable. Short ones are then looked for beside their neighbours, and last anywhere.
  const long = lines.filter(({ words }) => words.length >= 8);
  for (const line of long.toSorted((a, b) => b.words.length - a.words.length)) take(line, 0);
  const short = new Set(lines.filter(({ words }) => words.length < 8));
  for (const within of [12, 60, Infinity]) {
    for (const order of [lines, lines.toReversed()]) {
      let [place, gap] = [NaN, 0];
      for (const line of order) {
        const isOpen = short.has(line) && !line.label;
        const start = order === lines ? place : place - (lines[line.at + gap + 1]?.words.length ?? 0);
        if (isOpen && within === Infinity && line.words.length > 1) take(line, start || 0);
        else if (isOpen && gap < 6 && !Number.isNaN(start)) take(line, start, Math.min(within, 60));
        [place, gap] = line.label ? [line.place, 0] : [place, gap + 1];
      }
    }
  }
  return lines.map(({ label }) => label);
}

/** F1 in words, as the benchmark counts it. */
export function scoreOf(text: string, truth: string): number {
  const [got, wanted] = [wordsOf(text), wordsOf(truth)];
  const counts = Map.groupBy(wanted, (word) => word);
  const shared = got.filter((word) => counts.get(word)?.pop()).length;
  return 2 * shared / (got.length + wanted.length || 1);
}
