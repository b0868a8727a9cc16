import * as v from "valibot";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Point } from "../../../cdp/geometry.ts";
import { keyFor, modifierMask, parseChord } from "../../../cdp/keys.ts";
import type { Handle } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import type { NativeOption } from "../../injected/action/fields.ts";
import { inFields } from "../../page/remote.ts";
import type { Tab } from "../../page/tab.ts";

// A person's mouse and keyboard, on their way to a tab.

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const Pixels = between(-100_000, 100_000);
const Words = v.pipe(v.string(), v.maxLength(100_000));
const Modifiers = v.optional(v.pipe(v.array(v.picklist(["Alt", "Control", "Meta", "Shift"])), v.maxLength(4)), []);
const OneInput = v.variant("type", [
  v.strictObject({
    type: v.picklist(["move", "down", "up"]),
    x: Pixels,
    y: Pixels,
    button: v.optional(v.picklist(["none", "left", "middle", "right"]), "none"),
    count: v.optional(v.picklist([0, 1, 2, 3]), 1),
    modifiers: Modifiers,
  }),
  v.strictObject({ type: v.literal("wheel"), x: Pixels, y: Pixels, dx: Pixels, dy: Pixels }),
  v.strictObject({
    type: v.literal("key"),
    key: v.pipe(v.string(), v.nonEmpty(), v.maxLength(30)),
    modifiers: Modifiers,
  }),
  v.strictObject({ type: v.literal("text"), text: Words }),
  v.strictObject({ type: v.literal("choose"), index: between(0, 1e6) }),
  v.strictObject({
    type: v.literal("dialog"),
    id: v.optional(v.number()),
    accept: v.boolean(),
    text: v.optional(Words),
  }),
]);
export type Input = v.InferOutput<typeof OneInput>;
export const Inputs = v.strictObject({
  token: v.string(),
  tab: v.optional(v.string()),
  view: v.optional(v.string()),
  at: v.optional(v.number()),
  inputs: v.pipe(v.array(OneInput), v.maxLength(200)),
});

const OPENS_LIST = /^( |Enter|ArrowDown|ArrowUp|F4)$/;
const ASK_MS = 500;

/** For each tab, the select whose options the person has been offered. */
const offered = new WeakMap<Tab, { select: Handle; options: NativeOption[] }>();
/** For each tab, where the latest movement with the button down has ended. */
const draggedTo = new WeakMap<Tab, Point>();

/** A select's list is a window of its own, which input does not reach. So it is closed, and the console draws one. */
async function takeList(tab: Tab, pressed: boolean, deadline: Deadline): Promise<NativeOption[] | undefined> {
  const found = await Promise.all(
    tab.page.frames.all().map(({ doc }) =>
      deadline.attempt(ASK_MS, (brief) => inFields(doc, brief).dropDown(pressed)).catch(ignore)
    ),
  );
  const { select, isOpen } = found.find(Boolean) ?? {};
  if (!select) return undefined;
  if (isOpen) await tab.page.keyboard.press({ key: parseChord("Escape")!.key, modifiers: [] }, deadline);
  const options = await inFields(select.doc, deadline).options(select);
  offered.set(tab, { select, options });
  return options;
}

async function choose(tab: Tab, index: number, deadline: Deadline): Promise<undefined> {
  const { select, options = [] } = offered.get(tab) ?? {};
  const fields = select?.doc.current ? inFields(select.doc, deadline) : undefined;
  const option = select && (await fields?.options(select))?.[index];
  offered.delete(tab);
  const isAsOffered = option && option.label === options[index]?.label && option.value === options[index].value;
  if (select && isAsOffered && !option.disabled) return void await fields?.choose(select, [index]);
  throw new Failure("STALE_REF", { message: "Cannot choose that: the list has changed", hint: "Open it again" });
}

/** Gives a select's options, if the input has opened its list. */
export async function perform(
  tab: Tab,
  input: Input,
  deadline: Deadline,
): Promise<NativeOption[] | undefined> {
  const { session, mouse, keyboard } = tab.page;
  if (input.type === "dialog") return void await tab.dialogs.answer(input.accept, input.text, deadline);
  if (input.type === "choose") return await choose(tab, input.index, deadline);
  if (input.type === "text") return void await keyboard.insert(input.text, deadline);
  if (input.type === "wheel") return void await mouse.wheel({ x: input.x, y: input.y }, input.dx, input.dy, deadline);
  if (input.type === "key") {
    const key = input.key.length === 1 ? keyFor(input.key) : parseChord(input.key)?.key;
    // A Mac's Command key does what Control does elsewhere.
    const command = await keyboard.isMac(deadline) ? "Meta" : "Control";
    // A key that we have no name for must not lose the keys after it.
    if (key) {
      await keyboard.press({ key, modifiers: input.modifiers.map((it) => it === "Meta" ? command : it) }, deadline);
    }
    return OPENS_LIST.test(input.key) ? await takeList(tab, false, deadline) : undefined;
  }
  const { x, y, button, count: clickCount } = input;
  const last = draggedTo.get(tab);
  // A target takes a drop only after a movement within it, and on a slow link the one that entered it is the last.
  if (input.type === "up" && last?.x === x && last.y === y) await perform(tab, { ...input, type: "move" }, deadline);
  if (input.type === "move" && button === "left") draggedTo.set(tab, { x, y });
  else draggedTo.delete(tab);
  const type = ({ move: "mouseMoved", down: "mousePressed", up: "mouseReleased" } as const)[input.type];
  const buttons = input.type === "up" ? 0 : { none: 0, left: 1, right: 2, middle: 4 }[button];
  const modifiers = modifierMask(input.modifiers);
  await session.send("Input.dispatchMouseEvent", { type, x, y, button, buttons, clickCount, modifiers }, deadline);
  return input.type === "down" && button === "left" ? await takeList(tab, true, deadline) : undefined;
}
