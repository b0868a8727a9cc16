import { ToolError } from "@anthropic-ai/sdk/helpers/beta/toolsets";
import type { BetaBrowserClickTarget } from "@anthropic-ai/sdk/resources/beta";

// The SDK hands on a member's input as the model wrote it, unchecked.

/** The model names keys as xdotool does. These are the names that axle lacks. */
const KEYS = new Map(Object.entries({
  page_down: "PageDown",
  page_up: "PageUp",
  next: "PageDown",
  prior: "PageUp",
  kp_enter: "Enter",
  caps_lock: "CapsLock",
  menu: "ContextMenu",
  print: "PrintScreen",
  plus: "+",
  underscore: "_",
  question: "?",
  apostrophe: "'",
  grave: "`",
}));

function refuse(field: string, wanted: string): never {
  throw new ToolError(`Cannot use this ${field}. Give ${wanted}`);
}

export function textIn(field: string, value: unknown): string {
  return typeof value === "string" && value.trim() ? value : refuse(field, "some text");
}

export function numberIn(field: string, value: unknown, least: number, most: number): number {
  const fits = typeof value === "number" && value >= least && value <= most;
  return fits ? value : refuse(field, `a number from ${least} to ${most}`);
}

export function oneOf<T extends string>(field: string, value: unknown, choices: T[]): T {
  return choices.find((it) => it === value) ?? refuse(field, `one of ${choices.join(", ")}`);
}

export function valueIn(value: unknown): string {
  return /string|number|boolean/.test(typeof value) ? String(value) : refuse("value", "text, a number or a boolean");
}

export const keysOf = (chord: string): string[] =>
  chord.split(/\+(?!$)/).map((key) => KEYS.get(key.toLowerCase()) ?? key.replace(/_[LR]$/, ""));

export function pointOf(target: BetaBrowserClickTarget | undefined): { x: number; y: number } {
  const isPoint = target?.type === "coordinate" && Number.isFinite(target.x) && Number.isFinite(target.y);
  return isPoint ? { x: target.x, y: target.y } : refuse("target", '{"type": "coordinate"} with x and y');
}

export function refOf(target: BetaBrowserClickTarget | undefined): { ref: string } {
  const isRef = target?.type === "ref" && typeof target.ref === "string";
  return isRef ? { ref: target.ref } : refuse("target", '{"type": "ref"} with a ref from read_page or find');
}

export const placeOf = (target: BetaBrowserClickTarget | undefined): object =>
  target?.type === "coordinate" ? pointOf(target) : refOf(target);
