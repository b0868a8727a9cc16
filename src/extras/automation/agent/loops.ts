import { createHash } from "node:crypto";
import type { ActionRecord } from "../../../page/act/record.ts";

const WINDOW = 20;
/** Going back to one list between new pages is work, so only a circle of this few calls is a loop. */
const CIRCLE = 3;

/** Notices an agent that goes round in circles. */
export class Loops {
  readonly #recent: string[] = [];
  /** The first ref of the page. Refs count upward, so only their distance from it is the same on another visit. */
  #firstRef = 0;

  /** That of the page which the running call has led to. */
  #nextRef = 0;

  readonly hear = ({ changes }: Pick<ActionRecord, "changes">): void => {
    const first = changes && "arrived" in changes && changes.arrived.find(({ element }) => element)?.element;
    if (first) this.#nextRef = Number(first.ref.slice(1));
  };

  /** Cursors, and refs of a page before, are new each time. */
  #comparable(text: string): string {
    return text.replace(
      /\b([ec])(\d+)\b/g,
      (_, kind, number) => kind === "e" && number >= this.#firstRef ? `${number - this.#firstRef}` : "",
    );
  }

  /** How often this call has had this result in the present circle. */
  count(call: string, result: string): number {
    const asked = this.#comparable(call);
    this.#firstRef = this.#nextRef;
    const signature = createHash("sha1").update(asked + this.#comparable(result)).digest("hex");
    if (this.#recent.push(signature) > WINDOW) this.#recent.shift();
    const circle = new Set<string>();
    const start = this.#recent.findLastIndex((it) => circle.add(it).size > CIRCLE) + 1;
    return this.#recent.slice(start).filter((it) => it === signature).length;
  }
}
