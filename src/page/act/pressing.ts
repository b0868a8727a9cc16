import type { Point } from "../../../cdp/geometry.ts";
import type { ClickOptions } from "../../../cdp/mouse.ts";
import type { Target } from "../refs/target.ts";
import type { Action, Delivery, Prepared } from "./action.ts";

/** Presses on the target with `send`. */
export async function pressOn(
  action: Action,
  target: Target,
  send: (point: Point) => Promise<void>,
  delivery?: Delivery,
): Promise<Prepared & { point: Point }> {
  if (action.humanize) await action.glide((await action.reach(target, "rest")).point);
  return await action.deliver(target, "press", send, delivery);
}

export function click(action: Action, target: Target, options: ClickOptions & Delivery = {}): Promise<Prepared> {
  return pressOn(action, target, (point) => action.tab.page.mouse.click(point, options, action.deadline), options);
}
