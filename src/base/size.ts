/** What a value or a field costs beside its text. */
const OVERHEAD = 16;

/** Roughly how many characters a piece of data holds. An instance of a class is not data, and is not entered. */
export function sizeOf(value: unknown): number {
  if (typeof value === "string") return OVERHEAD + value.length;
  if (!value || typeof value !== "object") return OVERHEAD;
  if (Array.isArray(value)) return value.reduce((sum: number, item) => sum + sizeOf(item), OVERHEAD);
  if (value instanceof Error) return sizeOf({ ...value, message: value.message });
  if (Object.getPrototypeOf(value) !== Object.prototype) return OVERHEAD;
  return Object.entries(value).reduce((sum, [key, item]) => sum + key.length + sizeOf(item), OVERHEAD);
}
