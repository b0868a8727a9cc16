import { ignore, tolerate } from "../../cdp/errors.ts";
import { type Chord, parseChord } from "../../cdp/keys.ts";
import { type Handle, World } from "../../cdp/world.ts";
import type { Field } from "../inpage/fields.ts";
import { LIMITS } from "../limits.ts";
import { clip, quote } from "../snapshot/text.ts";
import type { Action, Done } from "./action.ts";
import { type Attempt, Obstacle, persist } from "./attempt.ts";
import type { Crossed } from "./inpage.ts";
import { inFields, inGuard } from "./modules.ts";
import { aim, guardedInput, type Reached } from "./reach.ts";
import { confirm, type Found, identifyAll, locate, notActionable, type Target } from "./target.ts";
import { took } from "./values.ts";

// Putting text into fields.

export type FieldState = Crossed<Field>;

export interface Located {
  given: Found;
  /** The field itself, where the target was its label or a wrapper. */
  found: Found;
  field: FieldState;
  /** The events that the field itself listens to. */
  heard: Set<string>;
}

const FORMATS: Record<string, string> = {
  "date": "2031-04-17",
  "time": "13:30",
  "datetime-local": "2031-04-17T13:30",
  "month": "2031-04",
  "week": "2031-W16",
  "color": "#336699",
};
const KEY_BY_KEY_CHARS = 100;
const graphemes = new Intl.Segmenter();

export const chord = (name: string): Chord => parseChord(name) as Chord;

function readField({ deadline }: Action, handle: Handle): Promise<FieldState> {
  return inFields(handle.doc, deadline).read(handle);
}

/** A field as it is now, following it if it was re-rendered. Undefined if it has gone. */
export async function readBack(action: Action, found: Found): Promise<FieldState | undefined> {
  const read = async ({ handle }: Found): Promise<FieldState | undefined> =>
    await readField(action, handle).catch(tolerate("context", "node", "detached"));
  const field = await read(found);
  if (field?.connected !== false) return field;
  const successor = await confirm(action, found, true).catch(() => undefined);
  return successor && await read(successor);
}

export function shownValue({ secret, value }: FieldState): string | undefined {
  return secret ? undefined : clip(value, 1000);
}

export async function locateField(action: Action, target: Target): Promise<Located> {
  return await persist(action, async () => {
    let given = await locate(action, target);
    if (given instanceof Obstacle) return given;
    const first = given.handle;
    const listening = heardBy(action, first).catch(ignore);
    let field = await readField(action, first).catch(tolerate("node"));
    if (!field?.connected || field.element.id !== given.handle.id) {
      given = await confirm(action, given, !field?.connected);
      field = await readField(action, given.handle);
    }
    const [found = given] = field.element.id === given.handle.id ? [] : await identifyAll(action, [field.element]);
    await action.touch(found);
    const heard = (found.handle.id === first.id && await listening) || await heardBy(action, found.handle);
    return { given, found, field, heard };
  });
}

/** An editor's field lies under its lines, so it is as reachable as they are. */
async function aimKeys(action: Action, found: Found, tries: number): Promise<Reached | Obstacle> {
  const reached = await aim(action, { ref: found.ref }, "keys", tries);
  if (!(reached instanceof Obstacle) || reached.passed) return reached;
  const drawn = await inFields(found.handle.doc, action.deadline).linesOf(found.handle);
  const [lines] = drawn ? await identifyAll(action, [drawn]) : [];
  if (!lines) return reached;
  const instead = await aim(action, { ref: lines.ref }, "keys", tries);
  return instead instanceof Obstacle ? instead : { ...instead, found };
}

/** Focuses an element that a person could reach, and sends keys that are sure to go to it. */
export function keysTo(
  action: Action,
  field: Found,
  send: () => Promise<unknown>,
  alongside?: (found: Found) => Promise<unknown>,
): Promise<Found> {
  const { deadline, tab } = action;
  return persist(action, async (tries) => {
    const reached = await aimKeys(action, field, tries);
    if (reached instanceof Obstacle) return reached;
    const { found, found: { handle, handle: { doc } } } = reached;
    if (action.humanize) await tab.page.mouse.glide(reached.point, deadline);
    const refusal = new Obstacle(() =>
      notActionable(found, "it does not keep the focus", "Click it, and use the field that appears", "type in")
    );
    const [focused] = await Promise.all([
      inFields(doc, deadline).focus(handle),
      inGuard(doc, deadline).expectKeys(handle),
    ]);
    if (!focused) {
      await inGuard(doc, deadline).verdict();
      return refusal;
    }
    return await guardedInput(action, found, [doc], send, alongside && (() => alongside(found))) ? found : refusal;
  });
}

export async function typeText({ tab, deadline, humanize }: Action, text: string): Promise<void> {
  for (const { segment } of graphemes.segment(text.replace(/\r\n?/g, "\n"))) {
    await tab.page.keyboard.typeCharacter(segment, deadline);
    if (humanize) await deadline.sleep(40 + Math.random() * 80);
  }
}

/** The events that an element itself listens to. */
async function heardBy({ deadline }: Action, { doc, id }: Handle): Promise<Set<string>> {
  const listeners = await World.of(doc).listeners(id, false, deadline);
  return new Set(listeners.filter(({ backendNodeId }) => (backendNodeId ?? id) === id).map(({ type }) => type));
}

/** Whether a field builds its value from key events, as some masks do, and so would miss inserted text. */
function wantsKeys(types: Set<string>): boolean {
  return types.has("keypress") || types.has("keyup") ||
    (types.has("keydown") && (types.has("focus") || !(types.has("input") || types.has("beforeinput"))));
}

export function requireWritable({ found, field }: Pick<Located, "found" | "field">, verb: string): void {
  if (field.readonly) throw notActionable(found, "it is read-only", "Click it to see whether it opens a picker", verb);
}

async function pick(action: Action, { found, field }: Located, text: string): Promise<FieldState | undefined> {
  await persist(action, (tries) => aim(action, { ref: found.ref }, "keys", tries));
  const instead = await inFields(found.handle.doc, action.deadline).pick(found.handle, text);
  if (instead === undefined) {
    action.outcome = "done";
    return await readBack(action, found);
  }
  const hint = FORMATS[field.type]
    ? `Write it like ${FORMATS[field.type]}`
    : `The nearest value that it takes is ${instead}`;
  throw notActionable(found, `it does not take ${quote(clip(text, 40))}`, hint, "fill");
}

/** Moves a slider that the page draws by its arrow keys. The first press shows the way and the size of a step. */
async function slide(action: Action, { found, field }: Located, text: string): Promise<FieldState | undefined> {
  const wanted = text.trim() === "" ? NaN : Number(text);
  const [least = -Infinity, most = Infinity] = field.range ?? [];
  if (!(wanted >= least && wanted <= most) || field.value === "") {
    const hint = field.value !== "" && field.range ? `Give a number from ${least} to ${most}` : "Drag it instead";
    throw notActionable(found, `it does not take ${quote(clip(text, 40))}`, hint, "fill");
  }
  let now: FieldState | undefined = field;
  const gap = (): number => wanted - Number(now?.value);
  const press = async (key: string, times: number): Promise<void> => {
    await keysTo(action, found, async () => {
      for (let count = 0; count < times; count++) await action.tab.page.keyboard.press(chord(key), action.deadline);
    });
    await action.settle();
    now = await readBack(action, found);
  };
  for (const key of gap() > 0 ? ["ArrowRight", "ArrowLeft", "ArrowUp"] : ["ArrowLeft", "ArrowRight", "ArrowDown"]) {
    const before = gap();
    if (!before) break;
    await press(key, 1);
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
    if (steps > 0) await press(key, steps);
    break;
  }
  return now;
}

/** Returns the field as it was straight afterwards. */
async function replaceText(
  action: Action,
  { found, field, heard }: Located,
  text: string,
  last: boolean,
): Promise<FieldState | undefined> {
  const { tab: { page: { keyboard } }, deadline } = action;
  if (field.type === "number" && text.trim() !== "" && !Number.isFinite(Number(text))) {
    throw notActionable(found, "it takes only a number", "Give digits, with a point for decimals", "fill");
  }
  const short = field.kind === "text" && text.length <= KEY_BY_KEY_CHARS && !/[\n\r\t]/.test(text);
  const byKeys = short && (action.humanize || wantsKeys(heard));
  if (field.kind === "text" && text !== "" && !byKeys && !heard.has("focus")) {
    // A native field selects at once, so the text can follow in the same breath.
    let after: FieldState | undefined;
    const send = (): Promise<unknown> => keyboard.replaceAll(text, field.value !== "", deadline);
    await keysTo(action, found, send, async (it) => {
      const reading = readBack(action, it);
      if (last) action.settleEarly();
      after = await reading;
    });
    return after;
  }
  const { handle } = await keysTo(action, found, () => keyboard.selectAll(deadline));
  if (field.kind === "text" && heard.has("focus")) {
    // A mask places the caret a moment after it gets the focus, which undoes the selection.
    await action.settle();
    if (await inFields(handle.doc, deadline).focus(handle)) await keyboard.selectAll(deadline);
    else await keysTo(action, found, () => keyboard.selectAll(deadline));
  }
  action.outcome = "unknown";
  const pasted = field.kind === "code" && text !== "" && await inFields(handle.doc, deadline).paste(handle, text);
  if (text === "" || (byKeys && field.value !== "")) await keyboard.press(chord("Backspace"), deadline);
  if (byKeys) await typeText(action, text);
  else if (text !== "" && !pasted) await keyboard.insert(text, deadline);
  action.outcome = "done";
  return await readBack(action, found);
}

/** Reads a field with the pointer on it. A picker that opens under the pointer may show what is hovered instead. */
async function withoutPreview(action: Action, found: Found): Promise<FieldState | undefined> {
  const { mouse } = action.tab.page;
  if (mouse.position.x === 0 && mouse.position.y === 0) return undefined;
  const reached = await aim(action, { ref: found.ref }, "rest", 0).catch(ignore);
  if (!reached || reached instanceof Obstacle) return undefined;
  await mouse.move(reached.point, action.deadline);
  await action.settle();
  return await readBack(action, found);
}

/** Fills in a text's placeholders for one field, if the field's own frame is on the secrets' domains. */
export async function withSecrets(
  { tab, deadline }: Action,
  { found, field }: Pick<Located, "found" | "field">,
  text: string,
): Promise<string> {
  const { secrets } = tab.around;
  if (!secrets.isWanted(text)) return text;
  const { doc } = found.handle;
  const expanded = secrets.expand(text, (await doc.context("main", deadline)).origin);
  if (field.kind !== "text") {
    throw notActionable(found, "a secret goes only in a plain text field", "Use such a field", "fill");
  }
  await inFields(doc, deadline).conceal(found.handle);
  return expanded;
}

/** Replaces a field's value, and fails unless the value took. `last`: the action sends no input after this. */
export async function fill(action: Action, located: Located, given: string, last = false): Promise<Done> {
  const { found, field } = located;
  if (!["text", "rich", "code", "picked", "slider"].includes(field.kind)) {
    const tools: Record<string, string> = {
      toggle: "browser_click",
      select: "browser_select",
      combobox: "browser_select",
      file: "browser_upload",
    };
    const hint = `Use ${tools[field.kind] ?? "the ref of a text field, or click this first if that opens one"}`;
    throw notActionable(found, "it takes no text", hint, "fill");
  }
  requireWritable(located, "fill");
  const text = await withSecrets(action, located, given);
  if (field.secret && text === given) action.tab.around.secrets.add(text);
  const set = field.kind === "picked" ? pick : field.kind === "slider" ? slide : replaceText;
  const atOnce = await set(action, located, text, last);
  const summary = `filled ${found.label}`;
  return {
    summary,
    typed: true,
    async verify(idle) {
      // A field that has gone, as a code's does once it is complete, is judged by what it last held.
      let now = idle ? atOnce : await readBack(action, found) ?? atOnce;
      if (now && !took(text, now)) now = await withoutPreview(action, found) ?? now;
      if (!now) return {};
      if (took(text, now)) {
        const formatted = now.value !== text && !now.secret && now.kind === "text";
        return {
          value: shownValue(now),
          summary: formatted ? `${summary}, which shows ${quote(clip(now.value, 100))}` : summary,
        };
      }
      const holds = now.secret ? "something else" : quote(clip(now.value, 100));
      const failure = notActionable(
        found,
        `the value did not take; it now holds ${holds}`,
        now.kind === "slider" ? "Give a value on one of its steps" : "Check its format and length, or try browser_type",
        "fill",
      );
      throw Object.assign(failure, { details: { ref: found.ref, value: shownValue(now) } });
    },
  };
}

/** The field that has the focus, in whichever frame. */
export async function focusedField({ tab: { observer }, deadline }: Attempt): Promise<FieldState | undefined> {
  const frames = await observer.answering(deadline);
  const fields = await Promise.all(
    frames.map((frame) => observer.inFrame(frame, () => inFields(frame.doc, deadline).focused())),
  );
  return fields.findLast((field) => field !== undefined);
}
