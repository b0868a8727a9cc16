import { Emitter } from "../../cdp/emitter.ts";
import type { Frame } from "../../cdp/frames.ts";
import { LIMITS } from "../base/limits.ts";
import { setLatest } from "../base/latest.ts";

export interface Item {
  name: string;
  value: string;
}

/** Chrome gives a frame from another site a separate storage for each site that embeds it. */
export interface Area {
  origin: string;
  /** The origins around the frame, outermost first. Empty for a page. */
  embeddedIn: string[];
}

export function areaOf(frame: Frame): Area | undefined {
  if (frame.unreachableUrl || !/^https?:/.test(frame.url)) return undefined;
  const chain: string[] = [];
  for (let at: Frame | undefined = frame; at; at = at.parent) {
    const origin = URL.parse(at.url)?.origin ?? "";
    if (origin.startsWith("http") && origin !== chain[0]) chain.unshift(origin);
  }
  const origin = chain.pop();
  return origin ? { origin, embeddedIn: chain } : undefined;
}

/** The places where a session's pages may have stored something. Chrome offers no list of them. */
export class Visited {
  /** Whether the oldest have been forgotten. */
  overflowed = false;
  readonly grew = new Emitter();
  readonly #areas = new Map<string, Area>();

  get areas(): Area[] {
    return [...this.#areas.values()];
  }

  add({ origin, embeddedIn }: Area): void {
    const key = [...embeddedIn, origin].join(" ");
    const isKnown = this.#areas.has(key);
    if (setLatest(this.#areas, key, { origin, embeddedIn }, LIMITS.storageOrigins)) this.overflowed = true;
    if (!isKnown) this.grew.emit();
  }

  see(frame: Frame): void {
    const area = areaOf(frame);
    if (area) this.add(area);
  }
}
