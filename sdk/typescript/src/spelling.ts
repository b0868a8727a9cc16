/** For each camelCase name that needs it: the name on the wire, and the same for its parts. */
export interface Spelling {
  [name: string]: [string, Spelling?];
}

/** Only declared names change, and never the keys of the caller's own data. */
export function respelt(value: unknown, spelling: Spelling | undefined): unknown {
  if (!spelling || !value || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => respelt(item, spelling));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      const [name = key, inner = undefined] = Object.hasOwn(spelling, key) && spelling[key] || [];
      return [name, respelt(item, inner)];
    }),
  );
}
