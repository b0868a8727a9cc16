import { clip } from "../../../base/text.ts";
import { isBatch, type Result } from "./folder.ts";

const TITLE_CHARS = 200;

/** A batch's result with the failures first, and with only how each page went. Any other is left as it is. */
export function outlined(result: Result): Result {
  if (!isBatch(result)) return result;
  const items = Array.from({ length: result.count }, (_, position) => {
    const { url, success, title, error, errorCode } = result.item(position);
    return { url, success, title: typeof title === "string" ? clip(title, TITLE_CHARS) : undefined, error, errorCode };
  }).sort((a, b) => Number(a.success) - Number(b.success));
  return { ...result, item: (position) => items[position] ?? {} };
}
