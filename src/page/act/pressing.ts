import type { Point } from "../../../cdp/geometry.ts";
import type { ClickOptions } from "../../../cdp/mouse.ts";
import type { Target } from "../refs/target.ts";
import type { Action } from "./action.ts";
import { type Delivery, perform, type Performed } from "./perform.ts";

export function click(action: Action, target: Target, options: ClickOptions & Delivery = {}): Promise<Performed> {
  const send = (point: Point): Promise<void> => action.tab.page.mouse.click(point, options, action.deadline);
  return perform(action, { ...options, target, purpose: "press", send });
}
