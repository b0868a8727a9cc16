import { LIMITS } from "../../base/limits.ts";
import { clip, quote } from "../../base/text.ts";
import { type Found, notActionable } from "../refs/target.ts";
import type { Action, FieldState } from "./action.ts";
import { list } from "./options.ts";
import { focusedField, inTurn, keysTo, type Located, pressKey, readBack } from "./typing.ts";
import { took } from "./values.ts";

// Moving a drawn slider or spin button by its arrow keys.

/** The keys that may raise a value, likeliest first. Left and right would leave a spin button that is part of a date. */
const RAISING = { slider: ["ArrowRight", "ArrowLeft", "ArrowUp"], stepper: ["ArrowUp", "ArrowDown"] };
const LOWERING = { slider: ["ArrowLeft", "ArrowRight", "ArrowDown"], stepper: ["ArrowDown", "ArrowUp"] };
/** Each value that is sought by its words costs a wait. */
const MOST_WORDS = 100;

const notTaken = (found: Found, text: string, hint: string): Error =>
  notActionable(found, `it does not take ${quote(clip(text, 40))}`, hint, "fill");

async function press(action: Action, found: Found, key: string, times = 1): Promise<FieldState | undefined> {
  const send = (): Promise<void> => inTurn(action, Array.from({ length: times }, () => () => pressKey(action, key)));
  // A step may change the figures around it, after which its ref would no longer find it.
  const goesOn = action.ledger.outcome !== "not_done" && (await focusedField(action))?.element.id === found.entry.id;
  await (goesOn ? action.input(send) : keysTo(action, found, send));
  await action.settle();
  return await readBack(action, found);
}

/** The first press shows the way and the size of a step. */
async function toNumber(action: Action, { found, field }: Located, wanted: number): Promise<FieldState | undefined> {
  let now: FieldState | undefined = field;
  const gap = (): number => wanted - Number(now?.value);
  for (const key of (gap() > 0 ? RAISING : LOWERING)[field.kind === "slider" ? "slider" : "stepper"]) {
    const before = gap();
    if (!before) break;
    now = await press(action, found, key);
    const step = before - gap();
    if (!(step * before > 0)) continue;
    const steps = Math.round(gap() / step);
    if (steps > LIMITS.sliderSteps) {
      throw notActionable(
        found,
        `that is ${steps} presses of a key away from ${now?.value}`,
        "Drag it instead",
        "fill",
      );
    }
    return steps > 0 ? await press(action, found, key, steps) : now;
  }
  return now;
}

/** Goes up and then down through the values until one has these words. If none has, it goes back. */
async function toWords(action: Action, located: Located, text: string): Promise<FieldState | undefined> {
  const { found, field } = located;
  const takeBack = action.ledger.checkpoint();
  const met = new Map([[field.value, field.words ?? ""]]);
  let now: FieldState | undefined = field;
  for (const key of ["ArrowUp", "ArrowDown"]) {
    const passed = new Set<string>();
    while (now && !took(text, now) && !passed.has(now.value)) {
      passed.add(now.value);
      now = await press(action, found, key);
      if (now) met.set(now.value, now.words ?? "");
    }
  }
  if (!now || took(text, now)) return now;
  if ((await toNumber(action, { ...located, field: now }, Number(field.value)))?.value === field.value) takeBack();
  throw notTaken(found, text, `It offers ${list([...met.values()])}`);
}

export async function step(action: Action, located: Located, text: string): Promise<FieldState | undefined> {
  const { found, field, field: { range: [least, most] = [-Infinity, Infinity] } } = located;
  if (text.trim() !== "" && took(text, field)) return field;
  const wanted = text.trim() === "" ? undefined : Number(text);
  if (field.value !== "" && wanted !== undefined && wanted >= least && wanted <= most) {
    return await toNumber(action, located, wanted);
  }
  if (field.words && Number.isNaN(wanted) && most - least <= MOST_WORDS) return await toWords(action, located, text);
  const otherwise = field.kind === "slider" ? "Drag it instead" : "Try browser_type, or its buttons";
  const hint = field.value !== "" && field.range ? `Give a number from ${least} to ${most}` : otherwise;
  throw notTaken(found, text, hint);
}
