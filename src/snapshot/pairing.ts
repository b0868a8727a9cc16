import { remembered } from "../base/remembered.ts";
import { elementsOf, isRecord, type Line, nodesOf, printItem } from "./line.ts";

// Which line of one reading is which of the next.

export interface Pairs {
  /** For each later line that has one, the earlier. */
  partners: Map<Line, Line>;
  moved: Set<Line>;
}

/** Where a gap would take more comparisons than this, each line is compared with only one other. */
const MOST_COMPARED = 2500;
const ALIKE = 0.5;

function said(node: Line, inRecord: boolean, withRef: boolean): string {
  const { item, element } = node;
  const isPassing = item.states.focused || (inRecord && item.states.hidden);
  if (!isPassing && (withRef || !element)) return node.text;
  // The focus, and the buttons that a row shows under the pointer, are no part of what a line says.
  const states = { ...item.states, focused: false, hidden: item.states.hidden && !inRecord };
  return `- ${printItem({ ...item, states }, withRef ? element?.ref : undefined)}`;
}

const saidBy = (line: Line, withRefs: boolean): string =>
  nodesOf(line).map((node) => said(node, isRecord(line), withRefs)).join("\n");

/** What a line says. */
export const readingOf = (line: Line): string => saidBy(line, true);

/** The same without its refs, which a new page gives anew. */
export const wordingOf = (line: Line): string => saidBy(line, false);

/** The positions in `values` of a longest increasing subsequence. */
function longestRise(values: number[]): Set<number> {
  const tails: number[] = [];
  const previous: (number | undefined)[] = [];
  values.forEach((value, position) => {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((values[tails[middle] as number] as number) < value) low = middle + 1;
      else high = middle;
    }
    previous[position] = tails[low - 1];
    tails[low] = position;
  });
  const kept = new Set<number>();
  for (let position = tails.at(-1); position !== undefined; position = previous[position]) kept.add(position);
  return kept;
}

/** A record's cells, or a text's words with any figure for any other. */
const tokensOf = (line: Line): string[] =>
  isRecord(line)
    ? line.parts?.flat().map(({ text, line }) => line?.words ?? text) ?? []
    : line.words.replace(/[-+−]?\d+(?:[.,:]\d+)*/g, "#").split(" ");

/** The first cell of a record that has any words. */
const leadOf = (line: Line): string | undefined => tokensOf(line).find((it) => it.trim());

/** Whether a line is another with some change. A record must still start as it did. */
function isEdited(then: Line, now: Line): boolean {
  if (then.item.role !== now.item.role || (now.element && !isRecord(now))) return false;
  const [old, fresh] = [tokensOf(then), tokensOf(now)];
  if (isRecord(now) && leadOf(then) !== leadOf(now)) return false;
  const shared = new Set(old);
  return fresh.filter((it) => shared.has(it)).length >= Math.max(old.length, fresh.length) * ALIKE;
}

class Pairing {
  readonly partners = new Map<Line, Line>();
  readonly #taken = new Set<Line>();
  readonly #positions: Map<Line, number>;

  constructor(readonly before: Line[], readonly after: Line[]) {
    this.#positions = new Map(before.map((line, at) => [line, at]));
  }

  pair(now: Line, then: Line): void {
    this.partners.set(now, then);
    this.#taken.add(then);
  }

  /** The lines of each side that have no partner yet. */
  get free(): [Line[], Line[]] {
    return [this.before.filter((it) => !this.#taken.has(it)), this.after.filter((it) => !this.partners.has(it))];
  }

  /** Pairs lines that have a key in common, in order. With `sole`, only where each side has one such. */
  by(keysOf: (line: Line) => string[], sole = false): void {
    const [old, fresh] = this.free.map((lines) =>
      Map.groupBy(lines.flatMap((line) => keysOf(line).map((key) => ({ key, line }))), ({ key }) => key)
    );
    for (const [key, lines] of fresh ?? []) {
      const others = old?.get(key)?.filter(({ line }) => !this.#taken.has(line)) ?? [];
      if (sole && (lines.length > 1 || others.length > 1)) continue;
      lines.filter(({ line }) => !this.partners.has(line)).slice(0, others.length)
        .forEach(({ line }, at) => this.pair(line, others[at]?.line as Line));
    }
  }

  /** The later lines that keep their order. */
  get steady(): Set<Line> {
    const paired = this.after.filter((line) => this.partners.has(line));
    const rise = longestRise(paired.map((line) => this.#positions.get(this.partners.get(line) as Line) as number));
    return new Set(paired.filter((_, at) => rise.has(at)));
  }

  /** For each line of either side, how many steady lines come before it. */
  get gaps(): Map<Line, number> {
    const steady = new Set([...this.steady].flatMap((line) => [line, this.partners.get(line)]));
    const gaps = new Map<Line, number>();
    for (const lines of [this.before, this.after]) {
      let gap = 0;
      for (const line of lines) gaps.set(line, gap += Number(steady.has(line)));
    }
    return gaps;
  }

  /** Pairs what has been edited where it stood. */
  inPlace(): void {
    const { gaps, free } = this;
    const [old, fresh] = free.map((lines) => Map.groupBy(lines, (line) => gaps.get(line)));
    for (const [gap, lines] of fresh ?? []) {
      const others = old?.get(gap) ?? [];
      if (lines.length * others.length > MOST_COMPARED) {
        // A long list that has been drawn anew is compared row for row.
        lines.forEach((line, at) => others[at] && isEdited(others[at], line) && this.pair(line, others[at]));
        continue;
      }
      let from = 0;
      for (const line of lines) {
        const at = others.findIndex((it, index) => index >= from && isEdited(it, line));
        if (at < 0) continue;
        this.pair(line, others[at] as Line);
        from = at + 1;
      }
    }
  }
}

/** By ref, then by what lines say, then by node, then by where they stand. */
export function pairUp(before: Line[], after: Line[]): Pairs {
  const pairing = new Pairing(before, after);
  const wordings = new Map<Line, string>();
  const wording = (line: Line): string => remembered(wordings, line, () => wordingOf(line));
  pairing.by((line) => elementsOf(line).map(({ ref }) => ref));
  pairing.by((line) => [`${line.key} ${wording(line)}`]);
  pairing.by((line) => [wording(line)], true);
  const { gaps } = pairing;
  pairing.by((line) => [`${gaps.get(line)} ${wording(line)}`]);
  // A list may give a record's nodes to another.
  pairing.by((line) => line.element ? [] : [isRecord(line) ? `${line.key} ${leadOf(line)}` : line.key]);
  pairing.by(({ item: { block } }) => block === undefined ? [] : [`${block}`]);
  const ticking = new Set(after.filter(({ ticks }) => ticks).map(({ key }) => key));
  pairing.by(({ key }) => ticking.has(key) ? [key] : []);
  pairing.inPlace();

  const { partners, steady } = pairing;
  const moved = new Set(after.filter((line) => partners.has(line) && !steady.has(line)));
  for (const line of moved) {
    // The same words somewhere else are another text.
    const isSameThing = isRecord(line) || partners.get(line)?.key === line.key ||
      (line.element && line.element.ref === partners.get(line)?.element?.ref);
    if (!isSameThing && moved.delete(line)) partners.delete(line);
  }
  return { partners, moved };
}
