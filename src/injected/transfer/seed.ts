// Gives a new document the session storage that was loaded for it, before the page's scripts look.

export interface Seed {
  origin: string;
  /** The origin of the page that it is a frame of, or its own. */
  top: string;
  items: { name: string; value: string }[];
}

export function plant(seeds: Seed[]): void {
  const top = [...location.ancestorOrigins].at(-1) ?? origin;
  const seed = seeds.find((it) => it.origin === origin && it.top === top);
  for (const { name, value } of seed?.items ?? []) sessionStorage.setItem(name, value);
}
