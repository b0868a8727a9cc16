import * as timeline from "./timeline.ts";
import { VisibilityCache } from "../dom/visibility.ts";

// Refs are watched straight after the scan that found them, which has judged most of what they need.

let last: { at: number; cache: VisibilityCache } | undefined;

export const keepVisibility = (cache: VisibilityCache): void => void (last = { at: timeline.now(), cache });

/** What the last scan has judged, if that was at a time by `timeline` and nothing has changed since. It is given once. */
export function visibilityAt(time: number): VisibilityCache {
  const kept = last;
  last = undefined;
  return kept?.at === time && time === timeline.now() ? kept.cache : new VisibilityCache();
}
