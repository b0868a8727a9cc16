import { Failure } from "../../base/errors.ts";
import { clip, quote, squash } from "../../base/text.ts";
import type { Terminal } from "../../injected/widgets/terminal.ts";
import { usable } from "../attempt.ts";
import { type Found, notActionable } from "../refs/target.ts";
import { type Crossed, inScrolling } from "../remote.ts";
import type { Action, Done } from "./action.ts";
import { reach } from "./perform.ts";

// Scrolling a terminal. Its history is not in the page, so only its screen says whether it has moved.

/** What xterm.js scrolls by for a notch of the wheel, whatever size the notch has. */
const NOTCH_PIXELS = 50;
const NOTCHES_AT_ONCE = 200;

export class TerminalHistory {
  constructor(readonly action: Action, readonly terminal: Crossed<Terminal>, readonly box: Found) {}

  /** Brings it into view, as it draws nothing off screen, and gives its screen. */
  async #reach(): Promise<string | undefined> {
    await reach(this.action, this.box.target, "rest");
    return await this.#screen();
  }

  get #page(): ReturnType<typeof inScrolling> {
    return inScrolling(this.terminal.input.doc, this.action.deadline);
  }

  /** Undefined if it cannot be read. */
  #screen(): Promise<string | undefined> {
    return this.#page.nextScreen(this.terminal.input);
  }

  /** Turns the wheel, and gives the screen that this leaves. */
  async #turn(notches: number): Promise<string | undefined> {
    await this.action.input(() => this.#page.turnWheel(this.terminal.input, notches, NOTCH_PIXELS));
    return await this.#screen();
  }

  #unreadable(verb: string): Failure {
    const hint = "Scroll by dy, and take a screenshot";
    return notActionable(this.box, "the terminal is a canvas that cannot be read now", hint, verb);
  }

  /** `pixels` is infinite for an end. */
  async by(pixels: number): Promise<Done> {
    const before = await this.#reach();
    if (before === undefined && !Number.isFinite(pixels)) throw this.#unreadable("find the end of");
    let screen = before;
    for (let left = Math.ceil(Math.abs(pixels) / NOTCH_PIXELS); left > 0; left -= NOTCHES_AT_ONCE) {
      const earlier = screen;
      screen = await this.#turn(Math.sign(pixels) * Math.min(left, NOTCHES_AT_ONCE));
      if (screen !== undefined && screen === earlier) break;
    }
    return this.#done(before);
  }

  async until(text: string, upward: boolean): Promise<Done> {
    const before = await this.#reach();
    const wanted = squash(text).toLowerCase();
    const notches = Math.max(1, Math.floor(this.terminal.height * 0.9 / NOTCH_PIXELS));
    let [screen, earlier] = [before, undefined as string | undefined];
    while (screen !== undefined) {
      if (squash(screen).toLowerCase().includes(wanted)) return this.#done(before);
      const isLate = usable(this.action.deadline, 2000) < 500;
      if (isLate || screen === earlier) {
        const end = upward ? "the top" : "the end";
        throw new Failure("ELEMENT_NOT_FOUND", {
          message: `Cannot find ${quote(clip(text, 80))}: scrolled the terminal to ${
            isLate ? "the time allowed" : end
          }`,
          hint: isLate
            ? "Repeat the call to go on from here"
            : "Check the text, or search the other way (dy: -1 goes up)",
        });
      }
      [earlier, screen] = [screen, await this.#turn(upward ? -notches : notches)];
    }
    throw this.#unreadable("search");
  }

  #done(before: string | undefined): Done {
    return {
      summary: "turned the wheel over the terminal",
      afterFrame: true,
      verify: async () => {
        const screen = await this.#screen();
        if (screen !== undefined && screen === before) return { summary: "the terminal shows the same rows as before" };
        await this.#page.tellScreen(this.terminal.input, screen);
        return screen === undefined ? {} : { summary: "scrolled the terminal" };
      },
    };
  }
}
