/** Those of `all` that `others` do not account for, one for one. */
export function besides<T>(all: T[], others: T[], keyOf: (it: T) => string = String): T[] {
  const left = Map.groupBy(others, keyOf);
  return all.filter((it) => left.get(keyOf(it))?.pop() === undefined);
}
