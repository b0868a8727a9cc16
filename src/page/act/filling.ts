import { ignore } from "../../../cdp/errors.ts";
import { clip, quote } from "../../base/text.ts";
import type { Field } from "../../injected/action/fields.ts";
import { Obstacle } from "../attempt.ts";
import { type Found, notActionable } from "../refs/target.ts";
import { inFields, inPassage } from "../remote.ts";
import type { Action, Done, FieldState } from "./action.ts";
import { enter, hasManyLines, requireText } from "./passages.ts";
import { prepare, reach } from "./perform.ts";
import { UNREAD } from "./reloads.ts";
import { step } from "./stepping.ts";
import {
  focusedField,
  inTurn,
  keysOf,
  keysTo,
  type Located,
  pressKey,
  readBack,
  requireWritable,
  shownValue,
  typeText,
  withSecrets,
} from "./typing.ts";
import { took } from "./values.ts";

// Replacing a field's value, in the way that its kind of field needs.

const FORMATS: Record<string, string> = {
  "date": "2031-04-17",
  "time": "13:30",
  "datetime-local": "2031-04-17T13:30",
  "month": "2031-04",
  "week": "2031-W16",
  "color": "#336699",
};
const KEY_BY_KEY_CHARS = 100;

/** Whether a field builds its value from key events, as some masks do, and so would miss inserted text. */
function wantsKeys(types: Set<string>): boolean {
  if (types.has("keypress") || types.has("keyup")) return true;
  const hearsInput = types.has("input") || types.has("beforeinput");
  return types.has("keydown") && (types.has("focus") || !hearsInput);
}

async function pick(action: Action, { found, field }: Located, text: string): Promise<FieldState | undefined> {
  await reach(action, found.target, "set");
  const fields = inFields(found.handle.doc, action.deadline);
  const short = field.type === "range" ? await fields.stepShortOf(found.handle, text) : undefined;
  if (short) {
    // A drawn slider may commit its value only when a key or the pointer lets go.
    await action.input(() => fields.pick(found.handle, short.value));
    await action.settle();
    await keysTo(action, found, () => pressKey(action, short.key));
    await action.settle();
    const now = await readBack(action, found);
    if (!now || Number(now.value) === Number(text)) return now;
  }
  const instead = await action.input(() => fields.pick(found.handle, text));
  if (instead === undefined) return await readBack(action, found);
  action.ledger.heldBack();
  const hint = FORMATS[field.type]
    ? `Write it like ${FORMATS[field.type]}`
    : `The nearest value that it takes is ${instead}`;
  throw notActionable(found, `it does not take ${quote(clip(text, 40))}`, hint, "fill");
}

/** Returns the field as it was straight afterwards. */
async function replaceText(
  action: Action,
  { found, field, heard, prepared }: Located,
  text: string,
  last: boolean,
): Promise<FieldState | undefined> {
  const { tab: { page: { keyboard } }, deadline } = action;
  if (field.type === "number" && text.trim() !== "" && !Number.isFinite(Number(text))) {
    throw notActionable(found, "it takes only a number", "Give digits, with a point for decimals", "fill");
  }
  const short = field.kind === "text" && text.length <= KEY_BY_KEY_CHARS && !/[\n\r\t]/.test(text);
  const byKeys = short && (action.humanize || wantsKeys(heard));
  if (field.kind === "text" && !heard.has("focus") && !hasManyLines(text)) {
    // A native field selects at once, so the text can follow in the same breath.
    const clears = field.value !== "" || text === "";
    const clearing = clears ? [() => keyboard.selectAll(deadline), () => pressKey(action, "Backspace")] : [];
    const send = (): Promise<void> =>
      byKeys || text === ""
        ? inTurn(action, [...clearing, ...keysOf(action, text)])
        : keyboard.replaceAll(text, clears, deadline);
    const { field: after } = await keysTo(action, found, send, { prepared, last, reads: true, commits: last });
    return after?.connected === false ? await readBack(action, found) : after;
  }
  const takeBack = action.ledger.checkpoint();
  // A shell would take the chord for a command of its own.
  const selectAll = (): Promise<void> => field.terminal ? pressKey(action, "Shift") : keyboard.selectAll(deadline);
  const { found: ready, found: { handle } } = await keysTo(action, found, selectAll, { prepared });
  if (field.kind !== "code" && heard.has("focus")) {
    // A mask or an editor places the caret a moment after it gets the focus, which undoes the selection.
    await action.settle();
    if (await inFields(handle.doc, deadline).focus(handle)) await keyboard.selectAll(deadline);
    else await keysTo(action, found, () => keyboard.selectAll(deadline));
  }
  if (field.kind === "rich" && !await readBack(action, found)) {
    const why = "the page replaced it when its text was selected";
    takeBack();
    throw notActionable(found, why, "Fill what has taken its place", "fill");
  }
  await action.input(async () => {
    if (!byKeys) return await enter(action, { found: ready, field }, text);
    if (text === "" || field.value !== "") await pressKey(action, "Backspace");
    await typeText(action, text);
  });
  if (last && field.kind !== "code") action.commit(found);
  return await readBack(action, found);
}

/** A segment starts afresh at the first key. Selecting all would take in the whole date. */
async function typeOver(action: Action, { found, field }: Located, text: string): Promise<FieldState | undefined> {
  // Digits that do not fit would run on into the next segment.
  const most = field.range?.[1];
  if (most !== undefined && (Number(text) > most || (/\d/.test(text) && text.length > String(most).length))) {
    throw notActionable(found, `it does not take ${quote(clip(text, 40))}`, `Give a number up to ${most}`, "fill");
  }
  await keysTo(action, found, () => text === "" ? pressKey(action, "Delete") : typeText(action, text));
  return await readBack(action, found);
}

/** Goes on by keys where inserted text has not taken, and keys cannot enter anything twice. */
async function finishByKeys(
  action: Action,
  located: Located,
  text: string,
  last: boolean,
): Promise<FieldState | undefined> {
  const { found, field, heard } = located;
  const isBox = field.spread === text[0];
  const isFigure = found.role === "spinbutton" && field.type !== "number" && !wantsKeys(heard);
  if ((!isBox && !isFigure) || text.length > KEY_BY_KEY_CHARS) return field;
  await action.settle();
  let now = await readBack(action, found);
  if (!now || took(text, now)) return now;
  // A framework hears keys at the page's root, where nothing shows which fields want them.
  if (!isBox) {
    return await replaceText(action, { ...located, heard: new Set(["keypress"]), prepared: undefined }, text, last);
  }
  for (let count = 1; count < text.length && now?.spread === text.slice(0, count); count++) {
    const next = await focusedField(action);
    if (next?.kind !== "text" || next.type !== now.type || next.value !== "") break;
    await action.input(() => typeText(action, text[count] as string));
    await action.settle();
    now = await readBack(action, found) ?? (count < text.length - 1 ? now : undefined);
  }
  return now;
}

const SETTERS: Partial<Record<Field["kind"], typeof replaceText>> = {
  text: replaceText,
  rich: replaceText,
  code: replaceText,
  segment: typeOver,
  picked: pick,
  slider: step,
  stepper: step,
};

/** Reads a field with the pointer on it. A picker that opens under the pointer may show what is hovered instead. */
async function withoutPreview(action: Action, found: Found): Promise<FieldState | undefined> {
  const { mouse } = action.tab.page;
  if (mouse.position.x === 0 && mouse.position.y === 0) return undefined;
  const reached = await prepare(action, found.target, { purpose: "rest" }, 0).catch(ignore);
  if (!reached || reached instanceof Obstacle || !reached.point) return undefined;
  await mouse.move(reached.point, action.deadline);
  await action.settle();
  return await readBack(action, found);
}

/** Takes out the rest of a word that the field has added and selected, as a person who wants no more would. */
async function withoutCompletion(action: Action, found: Found): Promise<FieldState | undefined> {
  await keysTo(action, found, () => pressKey(action, "Backspace"));
  await action.settle();
  return await readBack(action, found);
}

/** Replaces a field's value, and fails unless the value took. `last`: nothing else will commit it. */
export async function fill(action: Action, located: Located, given: string, last = false): Promise<Done> {
  const { found, field } = located;
  const set = SETTERS[field.kind];
  if (!set) {
    const hint = field.kind === "file"
      ? "Use browser_upload"
      : "Use the ref of a text field, or click this first if that opens one";
    throw notActionable(found, "it takes no text", hint, "fill");
  }
  requireWritable(located, "fill");
  const text = await withSecrets(action, located, given);
  if (field.secret && text === given) action.tab.around.secrets.add(text);
  const first = await set(action, located, text, last);
  if (first?.secret && text === given) action.tab.around.secrets.add(text);
  const mayGoOn = first && field.kind === "text" && text === given && !took(text, first);
  const atOnce = mayGoOn ? await finishByKeys(action, { ...located, field: first }, text, last) : first;
  const summary = `filled ${found.label}`;
  return {
    summary,
    typed: true,
    async verify() {
      if (field.terminal) return {};
      const whole = field.kind === "code" && found.handle.doc.current &&
        await inPassage(found.handle.doc, action.deadline).wholeText(found.handle);
      if (typeof whole === "string") {
        requireText(found, text, whole);
        return { value: clip(whole, 1000) };
      }
      // A field that has gone, as a code's does once it is complete, is judged by what it last held.
      let now = await readBack(action, found) ?? atOnce;
      if (now?.beforeSelection?.toLowerCase() === text.toLowerCase()) now = await withoutCompletion(action, found);
      if (now && !took(text, now)) now = await withoutPreview(action, found) ?? now;
      if (!now) return { summary: summary + (found.handle.doc.current ? ", which has left the page" : UNREAD) };
      if (took(text, now)) {
        if (!found.handle.doc.current) return { value: shownValue(now), summary: summary + UNREAD };
        if (now.value !== text && now.spread === text) {
          return { value: now.secret ? undefined : text, summary: `${summary} and the boxes after it` };
        }
        if (set === step && now.words && Number.isNaN(Number(text))) return { value: now.words };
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
        set === step ? "Give a value on one of its steps" : "Check its format and length, or try browser_type",
        "fill",
      );
      throw Object.assign(failure, { details: { ref: found.ref, value: shownValue(now) } });
    },
  };
}
