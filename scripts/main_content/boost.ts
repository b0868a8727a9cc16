// Gradient boosting of small trees, seeded so that the same pages give the same weights.
import { type Tree, valueOf } from "../../src/page/content/main/forest.ts";

export interface Example {
  features: number[];
  /** From 0 to 1. */
  label: number;
  weight: number;
}

export interface Growth {
  trees: number;
  depth: number;
  rate: number;
  /** The shares of the examples and of the features that each tree sees. */
  examples: number;
  features: number;
  /** How many bounds of a feature are tried. A free choice would learn single pages by heart. */
  tries: number;
  /** Damps leaves that stand on little weight. */
  damping: number;
}

const BINS = 32;
const rounded = (value: number): number => Number(value.toPrecision(2));

export function seeded(): () => number {
  let seed = 1;
  return () => (seed = seed * 48271 % 0x7fffffff) / 0x7fffffff;
}

function boundsOf(examples: Example[], feature: number): number[] {
  const values = Float64Array.from(examples, ({ features }) => features[feature] as number).sort();
  const some = values.filter((value) => value > (values[0] as number));
  const bounds = Array.from({ length: BINS - 2 }, (_, at) => some[Math.floor(some.length * at / (BINS - 2))] ?? 0);
  return [...new Set([values[0] as number, ...bounds].map(rounded))].sort((a, b) => a - b);
}

export function boost(examples: Example[], growth: Growth): Tree[] {
  const random = seeded();
  const sample = examples.filter((_, at) => at % 7 === 0);
  const bounds = (examples[0]?.features ?? []).map((_, feature) => boundsOf(sample, feature));
  const bins = bounds.map(() => new Uint8Array(examples.length));
  examples.forEach(({ features }, at) =>
    bounds.forEach((limits, feature) => {
      let bin = 0;
      while (bin < limits.length && features[feature]! > limits[bin]!) bin++;
      bins[feature]![at] = bin;
    })
  );
  const zeros = (): Float64Array => new Float64Array(examples.length);
  const [odds, slopes, curves] = [zeros(), zeros(), zeros()];
  const gainOf = (slope: number, curve: number): number => slope * slope / (curve + growth.damping);

  function grow(rows: number[], features: number[], depth: number): Tree {
    const own = new Float64Array(rows.length * 2);
    let [slope, curve] = [0, 0];
    for (let at = 0; at < rows.length; at++) {
      slope += own[at * 2] = slopes[rows[at]!]!;
      curve += own[at * 2 + 1] = curves[rows[at]!]!;
    }
    let best = { gain: gainOf(slope, curve) + 1e-3, feature: -1, bin: 0 };
    for (const feature of depth > 0 ? features : []) {
      const [column, sums] = [bins[feature] as Uint8Array, new Float64Array(BINS * 2)];
      for (let at = 0; at < rows.length; at++) {
        const bin = column[rows[at]!]! * 2;
        sums[bin]! += own[at * 2]!;
        sums[bin + 1]! += own[at * 2 + 1]!;
      }
      for (let bin = 0, lowSlope = 0, lowCurve = 0; bin < bounds[feature]!.length; bin++) {
        lowSlope += sums[bin * 2]!;
        lowCurve += sums[bin * 2 + 1]!;
        if (random() * bounds[feature]!.length > growth.tries) continue;
        if (Math.min(lowCurve, curve - lowCurve) < growth.damping / 4) continue;
        const gain = gainOf(lowSlope, lowCurve) + gainOf(slope - lowSlope, curve - lowCurve);
        if (gain > best.gain) best = { gain, feature, bin };
      }
    }
    const column = bins[best.feature];
    if (!column) return Number((growth.rate * slope / (curve + growth.damping)).toFixed(3));
    const side = (isLow: boolean): Tree =>
      grow(rows.filter((row) => column[row]! <= best.bin === isLow), features, depth - 1);
    return [best.feature, bounds[best.feature]![best.bin]!, side(true), side(false)];
  }

  const all = [...examples.keys()];
  return Array.from({ length: growth.trees }, () => {
    examples.forEach(({ label, weight }, at) => {
      const chance = 1 / (1 + Math.exp(-odds[at]!));
      slopes[at] = weight * (label - chance);
      curves[at] = weight * chance * (1 - chance);
    });
    const features = [...bounds.keys()].filter(() => random() < growth.features);
    const tree = grow(all.filter(() => random() < growth.examples), features, growth.depth);
    examples.forEach(({ features }, at) => odds[at]! += valueOf(tree, features));
    return tree;
  });
}
