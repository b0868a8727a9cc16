/** What stands for a secret in all that axle gives. */
export const MASK = "•••";

/** Tools whose errors reach no mask of axle's, as a script's do. */
export interface Masker {
  masked(texts: string[], tab?: string): Promise<string[]>;
}

/** Whether what is masked in `actual` could make it `wanted`. Only a whole text can be ruled out. */
export function mayHide(actual: string, wanted?: unknown): boolean {
  if (!actual.includes(MASK)) return false;
  if (typeof wanted !== "string") return true;
  const parts = actual.split(MASK).map((part) => part.replace(/\W/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`, "is").test(wanted);
}
