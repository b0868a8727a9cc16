import type { Point } from "../../../cdp/geometry.ts";
import type { Handle } from "../../../cdp/world.ts";
import type { Verdict } from "../../injected/action/current.ts";
import type { Refusal } from "../../injected/action/prepare.ts";
import { placeOf } from "../refs/place.ts";
import { search } from "../refs/search.ts";
import type { Found, Target } from "../refs/target.ts";
import { type Crossed, inCommit, inPointer } from "../remote.ts";
import type { Action } from "./action.ts";
import { explain, throughFrames } from "./actionability.ts";

const CORNER = { x: 0, y: 0 };
/** Scrolling has had its turn by then. */
const COVERED_TRIES = 2;
const MOST_ROW_MATCHES = 2;

/** What a person does without thinking when a target is out of reach. Each thing is tried once for a target. */
export class Way {
  readonly #tried = new Set<string>();
  /** Whether a press was held back though the pointer had just come from elsewhere. */
  #isBroughtByPointer = false;

  constructor(readonly action: Action) {}

  /** Moves the pointer at a person's pace. */
  async glideTo(point: Point): Promise<void> {
    this.action.hasStirred = true;
    await this.action.tab.page.mouse.glide(point, this.action.deadline);
  }

  noteHeldBack(verdict: Verdict): void {
    this.action.hasStirred ||= verdict === "displaced";
    this.#isBroughtByPointer = this.#tried.has("away");
  }

  /** Points at the record that a missing target should be in, whose actions may be drawn only then. */
  async revealInRow({ row, frame_id }: Target): Promise<boolean> {
    if (!row || this.#tried.has("row")) return false;
    const { tab, deadline } = this.action;
    const { row: text, anchor } = await placeOf(tab, row, deadline);
    if (anchor) return this.#isFirst("row") && await this.#pointAt(anchor);
    const range = { start: 0, most: MOST_ROW_MATCHES, choosing: true };
    const { matches } = await search(tab, { by: { text }, frame_id }, range, deadline);
    const [sole, another] = matches.filter(({ visible }) => visible);
    // Where rows show their buttons on hover, pointing at one of two matching rows would hide that there are two.
    if (!sole || another) return false;
    this.#tried.add("row");
    return await this.#pointAt(sole.handle);
  }

  /** Says whether it has done something about an obstacle. It throws if nothing can be, and waiting would not help. */
  async clear(found: Found, refusal: Crossed<Refusal>, tries: number): Promise<boolean> {
    const { action } = this;
    const { handle } = found;
    switch (refusal.obstacle) {
      case "hidden":
        return await this.#pointAt(handle);
      case "disabled":
        // A form may enable its button only once the last field has been left.
        return this.#isFirst("leave") && await this.#stir(() => inCommit(handle.doc, action.deadline).leave());
      case "inert":
        if (refusal.isFinal) throw await explain(action, found, refusal);
        return false;
      case "covered":
        if (!refusal.mayFollowPointer || !action.tab.page.mouse.hasMoved) return false;
        if (this.#isBroughtByPointer) throw await explain(action, found, refusal, true);
        return tries >= COVERED_TRIES && this.#isFirst("away") &&
          await this.#stir(() => action.tab.page.mouse.move(CORNER, action.deadline));
      default:
        return false;
    }
  }

  #isFirst(remedy: string): boolean {
    return this.#tried.size < this.#tried.add(remedy).size;
  }

  /** Rests the pointer on an element or, if that is hidden, on the nearest small thing around it that is not. */
  async #pointAt(handle: Handle): Promise<boolean> {
    const { action, action: { tab, deadline } } = this;
    const holder = await inPointer(handle.doc, deadline).shownHolderOf(handle);
    if (!holder || !this.#isFirst(`point ${holder.id}`)) return false;
    return await this.#stir(async () => {
      const inFrame = await inPointer(handle.doc, deadline).restingPointOn(holder);
      const point = inFrame && await throughFrames(action, handle.doc, inFrame, "rest");
      if (point && !("obstacle" in point)) await tab.page.mouse.move(point, deadline);
    });
  }

  /** Does something that is no input, and waits for the page's answer to it. `false` from it means that it did nothing. */
  async #stir(work: () => Promise<unknown>): Promise<boolean> {
    const { action } = this;
    await action.begin();
    if (await work() === false) return false;
    action.hasStirred = true;
    await action.settle(true);
    // Pointing restyles the page, which no mutation tells of.
    await action.tab.observer.current(action.tab.doc, action.deadline, true);
    return true;
  }
}
