/** A leaf's value; or a feature, a bound, and the trees for values up to the bound and above it. */
export type Tree = number | [feature: number, bound: number, low: Tree, high: Tree];

export function valueOf(tree: Tree, features: number[]): number {
  let at = tree;
  while (typeof at !== "number") at = (features[at[0]] as number) <= at[1] ? at[2] : at[3];
  return at;
}

/** From 0 to 1, by boosted trees. */
export function chanceBy(forest: Tree[], features: number[]): number {
  let odds = 0;
  for (const tree of forest) odds += valueOf(tree, features);
  return 1 / (1 + Math.exp(-odds));
}
