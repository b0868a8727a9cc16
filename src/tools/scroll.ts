import * as v from "valibot";
import { Failure, invalid } from "../base/errors.ts";
import { clip, quote } from "../base/text.ts";
import { act } from "../dispatch/act.ts";
import { ActionResult } from "../dispatch/action_result.ts";
import { optional, Text, tool } from "../dispatch/tool.ts";
import type { Position, Scroller } from "../injected/action/scrolling.ts";
import type { Action } from "../page/act/action.ts";
import { reach } from "../page/act/perform.ts";
import { TerminalHistory } from "../page/act/terminal_history.ts";
import { usable } from "../page/attempt.ts";
import { findTarget, type Found, hasTarget, identifyAll } from "../page/refs/target.ts";
import { type Crossed, inDom, inFields, inScrolling, inText } from "../page/remote.ts";

const Place = v.object({ x: v.number(), y: v.number(), maxX: v.number(), maxY: v.number() });
const MOST_STEPS = 2000;
/** One notch. Panes that scroll by script often count notches, whatever their size. */
const WHEEL_PIXELS = 120;
const FAR = 1e8;

/** One scrolling pane, or the page. */
class Pane {
  constructor(readonly action: Action, readonly scroller: Crossed<Scroller>, readonly target: Found | undefined) {}

  get #page(): ReturnType<typeof inScrolling> {
    return inScrolling(this.scroller.element.doc, this.action.deadline);
  }

  position(): Promise<Position> {
    return this.#page.position(this.scroller.element);
  }

  async by(dx: number, dy: number): Promise<void> {
    const { action, target } = this;
    if (!this.scroller.byWheel || !target) return await this.#page.by(this.scroller.element, dx, dy);
    const [pane = target] = await identifyAll(action, [this.scroller.element]);
    const { point } = await reach(action, pane.target, "rest");
    const notches = Math.min(200, Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / WHEEL_PIXELS));
    const turn = (pixels: number): number => Math.sign(pixels) * Math.min(WHEEL_PIXELS, Math.abs(pixels) / notches);
    for (let notch = 0; notch < notches; notch++) {
      await action.tab.page.mouse.wheel(point, turn(dx), turn(dy), action.deadline);
    }
  }

  /** Turns the wheel by a screen. True if the next frame shows other text than `before`. */
  async #wheelOn(upward: boolean, before: string): Promise<boolean> {
    const { element, height } = this.scroller;
    const { deadline } = this.action;
    await this.by(0, upward ? -height : height);
    await inDom(element.doc, deadline).nextFrame();
    return await inText(element.doc, deadline).renderedText(element) !== before;
  }

  /** Scrolls until a text has been rendered, waiting at each step for the rows that the step loads. */
  async until(text: string, upward: boolean): Promise<void> {
    const { action, scroller: { element, byWheel } } = this;
    const state = async (): Promise<string> =>
      byWheel
        ? await inText(element.doc, action.deadline).renderedText(element)
        : JSON.stringify(await this.position());
    let why = `${MOST_STEPS} screens`;
    for (let step = 0; step < MOST_STEPS; step++) {
      const holder = await this.#page.holder(element, text);
      if (holder) return byWheel ? undefined : await this.#page.reveal(holder);
      if (usable(action.deadline, 2000) < 500) {
        why = "the time allowed";
        break;
      }
      const before = await state();
      const { network } = action.tab.page;
      const requests = network.serial;
      const drawn = await action.input(() =>
        byWheel ? this.#wheelOn(upward, before) : this.#page.advance(element, upward)
      );
      // Rows that are drawn at once need no wait for the timers that a grid starts with every scroll.
      if (drawn && network.serial === requests) continue;
      await action.settle(true);
      if (await state() !== before || await this.#page.holder(element, text)) continue;
      why = upward ? "the top" : "the end";
      break;
    }
    const { y, maxY } = await this.position();
    throw new Failure("ELEMENT_NOT_FOUND", {
      message: `Cannot find ${quote(clip(text, 80))}: scrolled to ${why}${
        byWheel ? "" : `, and now at ${y} of ${maxY}`
      }`,
      hint: why === "the time allowed"
        ? "Repeat the call to go on from here"
        : "Check the text, or search the other way (dy: -1 goes up)",
    });
  }
}

export const scroll = tool({
  name: "browser_scroll",
  group: "core",
  summary:
    "Scroll the page or a target's pane by dx, dy pixels, to an end, or until a text appears. A target alone comes into view.",
  effect: "act",
  event: "page.scrolled",
  shared: ["target", "wait", "humanize"],
  input: {
    dx: v.optional(v.number()),
    dy: v.optional(v.number()),
    to: v.optional(v.picklist(["top", "bottom"])),
    until: optional(Text, "Goes down, or up if dy is negative"),
  },
  output: { ...ActionResult, from: v.optional(Place), to: v.optional(Place) },
  async run(args, call) {
    const { dx = 0, dy = 0, to: end, until } = args;
    const relative = args.dx !== undefined || args.dy !== undefined;
    if (end && (relative || until)) {
      throw invalid("Cannot scroll both to an end and by an amount", "Give only one of to, until, and dx or dy");
    }
    const places: { from?: Position; to?: Position } = {};
    const result = await act(call, args, "scroll", async (action) => {
      await action.begin();
      const target = hasTarget(args) ? await findTarget(call, args) : undefined;
      if (target) await action.touch(target);
      const page = inScrolling(target?.handle.doc ?? call.tab.doc, call.deadline);
      const lines = target && await inFields(target.handle.doc, call.deadline).linesOf(target.handle);
      const isAlone = !relative && !end && !until;
      // Even a pane, which alone would be scrolled, comes into view when it is to move by nothing.
      const onlyReveals = target && relative && dx === 0 && dy === 0 && !until;
      const asksToScroll = !onlyReveals && (!isAlone || !target || lines);
      const terminal = asksToScroll && dx === 0 && await page.terminalFor(target?.handle);
      const [box] = terminal ? await identifyAll(action, [terminal.box]) : [];
      const distance = (height: number, far: number): number => {
        if (end) return end === "top" ? -far : far;
        return relative ? dy : height * 0.9;
      };
      if (terminal && box) {
        const history = new TerminalHistory(action, terminal, box);
        return await (until ? history.until(until, dy < 0) : history.by(distance(terminal.height, Infinity)));
      }
      const scroller = await (lines ? page.editorScroller(lines) : page.scroller(target?.handle, dx !== 0 && dy === 0));
      const pane = new Pane(action, scroller, target);
      const from = places.from = await pane.position();
      const reveals = target && (onlyReveals || (isAlone && !lines && scroller.element.id !== target.handle.id));
      const rows = (): Promise<string> => inText(scroller.element.doc, call.deadline).renderedText(scroller.element);
      const shown = scroller.byWheel && !reveals && !until ? await rows() : undefined;
      if (until) await pane.until(until, dy < 0);
      else if (reveals) await action.input(() => page.reveal(target.handle));
      else await action.input(() => pane.by(dx, distance(scroller.height, FAR)));
      const scrolled = target && !scroller.isPage ? target.label : "the page";
      const what = reveals ? `to ${target.label}` : scrolled;
      return {
        summary: `scrolled ${what}`,
        afterFrame: true,
        async verify() {
          const to = places.to = await pane.position();
          const [axis, limit] = to.x !== from.x || (dx !== 0 && dy === 0)
            ? ["x", to.maxX] as const
            : ["y", to.maxY] as const;
          if (shown !== undefined && shown === await rows()) {
            return { summary: `${what} shows the same rows as before` };
          }
          if (scroller.byWheel || reveals) return {};
          const stayed = to[axis] === from[axis];
          return {
            summary: stayed
              ? `${what} did not move: ${axis} is ${to[axis]} of ${limit}`
              : `scrolled ${what} from ${axis}=${from[axis]} to ${to[axis]} of ${limit}`,
          };
        },
      };
    }, { shows: "screen", passive: true });
    return { ...result, ...places };
  },
});
