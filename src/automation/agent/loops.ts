import { createHash } from "node:crypto";

const WINDOW = 20;
/** Going back to one list between new pages is work, so only a circle of this few calls is a loop. */
const CIRCLE = 3;

/** Notices an agent that goes round in circles. */
export class Loops {
  readonly #recent: string[] = [];
  /** The first ref of the page. Refs count upward, so only their distance from it is the same on another visit. */
  #firstRef = 0;

  /** How often this call has had this result in the present circle. */
  count(call: string, result: string): number {
    const relative = (text: string): string =>
      text.replace(
        /\b([ec])(\d+)\b/g,
        (_, kind: string, number: string) => kind === "e" ? `${Number(number) - this.#firstRef}` : "",
      );
    const asked = relative(call);
    this.#firstRef = Number(/^page "[^]*?\[ref=e(\d+)/m.exec(result)?.[1] ?? this.#firstRef);
    // Its first line may name an element of the page before.
    const signature = createHash("sha1").update(asked + relative(result.replace(/\[ref=e\d+\]/, ""))).digest("hex");
    if (this.#recent.push(signature) > WINDOW) this.#recent.shift();
    const circle = new Set<string>();
    const start = this.#recent.findLastIndex((it) => circle.add(it).size > CIRCLE) + 1;
    return this.#recent.slice(start).filter((it) => it === signature).length;
  }
}
