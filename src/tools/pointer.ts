import * as v from "valibot";
import type { Point } from "../../cdp/geometry.ts";
import { type Modifier, parseModifier } from "../../cdp/keys.ts";
import { invalid } from "../base/errors.ts";
import { act } from "../dispatch/act.ts";
import { ActionResult } from "../dispatch/action_result.ts";
import { integer, optional, Ref, Text, tool } from "../dispatch/tool.ts";
import type { Action } from "../page/act/action.ts";
import { perform, reach } from "../page/act/perform.ts";
import { click as clickOn } from "../page/act/pressing.ts";
import { type Found, hasTarget, identifyAll, requireTarget, type Target } from "../page/refs/target.ts";
import { inDom, inPointer } from "../page/remote.ts";

export const Modifiers = optional(v.array(v.string()), "Alt, Control, Meta, Shift");

export function parseModifiers(names: string[] = []): Modifier[] {
  const modifiers = names.map(parseModifier);
  if (modifiers.includes(undefined)) throw invalid("Cannot hold that modifier", "Use Alt, Control, Meta or Shift");
  return modifiers as Modifier[];
}

/** The element at a point of the viewport. */
async function elementAt(action: Action, point: Point): Promise<Found> {
  await action.begin();
  const hit = await inPointer(action.tab.doc, action.deadline).at(point);
  const [found] = hit ? await identifyAll(action, [hit]) : [];
  if (!found) {
    throw invalid(`Cannot reach ${point.x}, ${point.y}: it is outside the viewport`, "Scroll first, or use a ref");
  }
  await action.touch(found);
  return found;
}

export const click = tool({
  name: "browser_click",
  group: "core",
  summary: "Click an element, or the point x, y. Waits for its effects and says what changed.",
  effect: "act",
  event: "page.clicked",
  shared: ["target", "wait", "humanize"],
  input: {
    x: v.optional(v.number()),
    y: v.optional(v.number()),
    button: v.optional(v.picklist(["left", "right", "middle"])),
    count: optional(integer(1, 3), "2 for a double click"),
    modifiers: Modifiers,
  },
  output: ActionResult,
  run(args, call) {
    const { x, y, button, count = 1, humanize } = args;
    const options = { button, count, modifiers: parseModifiers(args.modifiers) };
    const verb = `${["", "double-", "triple-"][count - 1]}${button && button !== "left" ? `${button}-` : ""}clicked`;
    if (x === undefined && y === undefined) requireTarget(args);
    else if (x === undefined || y === undefined || hasTarget(args)) {
      throw invalid("Cannot tell where to click", "Give a target, or both x and y");
    }
    return act(call, args, "click", async (action) => {
      if (x === undefined || y === undefined) {
        const plain = verb === "clicked" && options.modifiers.length === 0;
        const { found, speck, onlyPressed } = await clickOn(action, args, { ...options, last: true, plain });
        if (onlyPressed) {
          return { summary: `pressed ${found.label}, which was gone, covered or disabled before the release` };
        }
        return {
          summary: `${verb} ${found.label}${speck ? " by script, as it is there only for screen readers" : ""}`,
        };
      }
      const { mouse } = call.tab.page;
      const found = await elementAt(action, { x, y });
      if (humanize) await mouse.glide({ x, y }, call.deadline);
      await action.input(() => mouse.click({ x, y }, options, call.deadline));
      return { summary: `${verb} at ${Math.round(x)}, ${Math.round(y)}, on ${found.label}` };
    });
  },
});

export const hover = tool({
  name: "browser_hover",
  group: "core",
  summary: "Rest the pointer on an element, to open its menu or tooltip.",
  effect: "act",
  event: "page.hovered",
  shared: ["target", "wait", "humanize"],
  input: {},
  output: ActionResult,
  run: (args, call) =>
    act(call, args, "hover", async (action) => {
      const { found, point } = await reach(action, args, "rest");
      await action.input(() => call.tab.page.mouse[args.humanize ? "glide" : "move"](point, call.deadline));
      return { summary: `hovered over ${found.label}` };
    }),
});

export const mouse = tool({
  name: "browser_mouse",
  group: "inspect",
  summary: "Move the pointer to the point x, y, and turn the wheel there by dx, dy pixels.",
  effect: "act",
  event: "page.hovered",
  shared: ["wait"],
  input: { x: v.number(), y: v.number(), dx: v.optional(v.number()), dy: v.optional(v.number()) },
  output: ActionResult,
  run(args, call) {
    const { x, y, dx = 0, dy = 0 } = args;
    const { tab: { page: { mouse } }, deadline } = call;
    const turns = dx !== 0 || dy !== 0;
    return act(call, args, turns ? "scroll" : "hover", async (action) => {
      const found = await elementAt(action, { x, y });
      await action.input(() => mouse.move({ x, y }, deadline));
      if (turns) await action.input(() => mouse.wheel({ x, y }, dx, dy, deadline));
      const did = turns ? "turned the wheel at" : "moved the pointer to";
      return { summary: `${did} ${Math.round(x)}, ${Math.round(y)}, on ${found.label}`, afterFrame: turns };
    }, turns ? { shows: "screen", passive: true } : {});
  },
});

const DRAG_STEPS = 8;
/** Sortable lists make room only once the pointer is past the middle of an item. */
const PAST_MIDDLE = 0.2;

function pointOf(x: number | undefined, y: number | undefined): Point | undefined {
  if ((x === undefined) !== (y === undefined)) throw invalid("Cannot use half of a point", "Give both of its numbers");
  return x === undefined || y === undefined ? undefined : { x, y };
}

async function dropPoint(action: Action, destination: Target, from: Point): Promise<{ found: Found; point: Point }> {
  const { found, point } = await reach(action, destination, "rest");
  const { width, height } = await inPointer(found.handle.doc, action.deadline).box(found.handle);
  const past = (at: number, start: number, extent: number): number =>
    Math.abs(at - start) > extent / 2 ? at + Math.sign(at - start) * Math.min(extent * PAST_MIDDLE, 12) : at;
  return { found, point: { x: past(point.x, from.x, width), y: past(point.y, from.y, height) } };
}

export const drag = tool({
  name: "browser_drag",
  group: "core",
  summary: "Drag an element or the point x, y: onto another, to to_x, to_y, or by dx, dy.",
  effect: "act",
  event: "page.dragged",
  shared: ["target", "wait", "humanize"],
  input: {
    to_ref: v.optional(Ref),
    to_selector: v.optional(Text),
    to_row: v.optional(Text),
    dx: v.optional(v.number()),
    dy: v.optional(v.number()),
    x: v.optional(v.number()),
    y: v.optional(v.number()),
    to_x: v.optional(v.number()),
    to_y: v.optional(v.number()),
    path: optional(v.pipe(v.array(v.pipe(v.array(v.number()), v.length(2))), v.maxLength(1000)), "[x, y] on the way"),
    modifiers: v.optional(v.array(v.string())),
  },
  output: ActionResult,
  run(args, call) {
    const { tab: { page: { mouse } }, deadline } = call;
    const { dx = 0, dy = 0 } = args;
    const destination = { ref: args.to_ref, selector: args.to_selector, row: args.to_row };
    const onto = hasTarget(destination);
    const path = (args.path ?? []).map(([x = 0, y = 0]) => ({ x, y }));
    const start = pointOf(args.x, args.y) ?? (hasTarget(args) ? undefined : path.shift());
    const end = pointOf(args.to_x, args.to_y) ?? (onto || dx || dy ? undefined : path.pop());
    const modifiers = parseModifiers(args.modifiers);
    if (hasTarget(args) === !!start) throw invalid("Cannot tell what to drag", "Give a target, or x and y");
    if (end ? onto || dx || dy : !onto && dx === 0 && dy === 0) {
      throw invalid("Cannot tell where to drag to", "Give to_ref, to_selector, to_x and to_y, or dx and dy");
    }
    return act(call, args, "drag", async (action) => {
      // The destination is found before the press, as dragging moves things and puts a copy under the pointer.
      const source = start
        ? { found: await elementAt(action, start), point: start }
        : await reach(action, args, "rest");
      let drop = onto ? await dropPoint(action, destination, source.point) : undefined;
      const boxOf = async ({ handle }: Found): Promise<string> =>
        JSON.stringify(await inPointer(handle.doc, deadline).box(handle));
      const where = drop && await boxOf(drop.found);
      try {
        let moved = false;
        const hold = async (at: Point): Promise<void> => {
          moved = drop !== undefined && await boxOf(drop.found) !== where;
          await mouse.hold(at, deadline, modifiers);
        };
        const { found, point } = start
          ? await action.input(() => hold(start)).then(() => source)
          : await perform(action, { target: args, purpose: "press", holds: true, send: hold });
        // Until the release, nobody can say whether the drag has had an effect.
        call.ledger.record("unknown");
        // A stroke on a canvas would show the nudge that starts other drags.
        if (path.length === 0 && !start) await mouse.move({ x: point.x + 3, y: point.y + 3 }, deadline);
        for (const stop of path) await mouse.move(stop, deadline);
        // Both ends did not fit on the screen at once.
        if (moved) {
          await mouse.move({ x: point.x + 8, y: point.y + 8 }, deadline);
          drop = await dropPoint(action, destination, point);
        }
        const from = path.at(-1) ?? point;
        const to = end ?? { x: (drop?.point.x ?? point.x) + dx, y: (drop?.point.y ?? point.y) + dy };
        if (args.humanize) await mouse.glide(to, deadline);
        for (let step = args.humanize ? DRAG_STEPS : 1; step <= DRAG_STEPS + 1; step++) {
          const share = Math.min(1, step / DRAG_STEPS);
          await mouse.move({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, deadline);
        }
        await inDom(found.handle.doc, deadline).nextFrame();
        await action.settle();
        await action.input(() => mouse.release(deadline));
        const origin = start ? `from ${start.x}, ${start.y} on ` : "";
        const way = end ? `to ${end.x}, ${end.y}` : `by ${dx}, ${dy}`;
        return { summary: `dragged ${origin}${found.label} ${drop ? `onto ${drop.found.label}` : way}` };
      } finally {
        mouse.abandon();
      }
    });
  },
});
