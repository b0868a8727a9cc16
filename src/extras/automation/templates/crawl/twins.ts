import { setLatest } from "../../../../base/latest.ts";
import { LIMITS } from "../../../../base/limits.ts";

const SEVERAL = 3;
/** What makes another address of one page. */
const VARIANT = /\/(index\.\w+)?(?=\?|$)|[?&](sort\w*|order\w*|dir|ref|from|lang|utm_\w+)=[^&]*/gi;

/** Finds addresses that give one and the same thing. That is how a lost login looks, in any words. */
export class Twins {
  readonly #latest = new Map<string, { places: Set<string>; doubts: (() => unknown)[] }>();

  /** `doubt` is called once several addresses have given this `answer`. */
  async note(url: string, answer: string, doubt: () => unknown): Promise<void> {
    const group = this.#latest.get(answer) ?? { places: new Set(), doubts: [] };
    setLatest(this.#latest, answer, group, LIMITS.comparedPages);
    if (group.places.size < SEVERAL) group.places.add(url.replace(VARIANT, ""));
    group.doubts.push(doubt);
    if (group.places.size === SEVERAL) await Promise.all(group.doubts.splice(0).map((it) => it()));
  }
}
