import { type ErrorCode, Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, plural, quote } from "../../base/text.ts";
import { search, wordsOf } from "../refs/search.ts";
import { identifyAll, notActionable, type Target } from "../refs/target.ts";
import { inFind, inToggleGroup } from "../remote.ts";
import type { Action, Done } from "./action.ts";
import { selectByWords } from "./choosing.ts";
import { setText } from "./pickers.ts";
import { submit } from "./submitting.ts";
import { setChecked } from "./toggles.ts";
import { type Located, locateField, readBack } from "./typing.ts";

// Setting the fields of a form one after another.

export interface FormEntry {
  target: Target;
  /** How the caller named it. */
  key: string;
  value: string;
}

export interface FieldResult {
  field: string;
  ok: boolean;
  ref?: string;
  value?: Done["value"];
  error?: { code: ErrorCode; message: string };
}

export interface FormReport {
  fields: FieldResult[];
  submitted: boolean;
}

/** A field that has taken its value. */
interface Taken {
  located: Located;
  done: Done;
  index: number;
}

/** Once a field has failed, the page has had its time to appear. */
const LATER_REACH_MS = 500;

/** Radio buttons and check boxes share a name, and the value says which one is meant. */
async function locateEntry(
  action: Action,
  { target, value }: FormEntry,
): Promise<{ located: Located; chosen: boolean }> {
  try {
    return { located: await locateField(action, target, "text"), chosen: false };
  } catch (error) {
    if (!(error instanceof Failure) || error.code !== "AMBIGUOUS_TARGET") throw error;
    const range = { start: 0, most: LIMITS.formFields, choosing: true };
    const all = (await search(action.tab, target, range, action.deadline, "field")).matches.map(({ handle }) => handle);
    const doc = all[0]?.doc;
    const member = doc && await inFind(doc, action.deadline).groupMember(all.filter((it) => it.doc === doc), value);
    const [found] = member ? await identifyAll(action, [member]) : [];
    if (!found) throw error;
    return { located: await locateField(action, found.target), chosen: true };
  }
}

/** Sets a list or a box. Undefined for a field that takes text. */
export async function setChoice(
  action: Action,
  located: Located,
  { target, value }: Pick<FormEntry, "target" | "value">,
  chosen = false,
): Promise<Done | undefined> {
  const { found, field: { kind } } = located;
  const isGroup = kind === "none" &&
    (await inToggleGroup(found.handle.doc, action.deadline).members(found.handle)).length > 0;
  if (kind === "select" || kind === "combobox" || isGroup) {
    return await selectByWords(action, located, value, wordsOf(target) !== undefined);
  }
  if (kind !== "toggle") return undefined;
  const on = chosen || /^(true|1|yes|on|checked)$/i.test(value);
  if (!on && !/^(false|0|no|off|unchecked|)$/i.test(value)) {
    throw notActionable(found, `${quote(clip(value, 40))} is neither true nor false`, "Give true or false", "set");
  }
  return await setChecked(action, located, on, true);
}

function failureOf(action: Action, field: string, error: unknown, note = ""): FieldResult {
  if (!(error instanceof Failure) || action.deadline.reason) throw error;
  return { field, ok: false, error: { code: error.code, message: `${note}${error.message}. ${error.hint}` } };
}

/** Fails if a field no longer holds its value. */
async function readAgain(action: Action, { located: { found }, done }: Taken): Promise<void> {
  if (!found.handle.doc.current) return;
  if (typeof done.value !== "boolean") return void await done.verify?.();
  const now = await readBack(action, found);
  if (!now || now.checked === done.value) return;
  throw notActionable(found, `it is ${done.value ? "no longer checked" : "checked again"}`, "Look at the page", "set");
}

function requireAll({ fields }: FormReport, submits: boolean): void {
  const errors = fields.flatMap(({ error }) => error ?? []);
  if (!errors[0]) return;
  const count = `Set ${fields.length - errors.length} of ${plural(fields.length, "field")}`;
  throw new Failure(errors[0].code, {
    message: `${count}${submits ? ", and did not submit" : ""}.\n${errors.map(({ message }) => message).join("\n")}`,
    hint: "Repeat the call for the fields that failed",
    details: { fields },
  });
}

/** `report` is kept up to date, as a dialog may end the action at any point. */
export async function fillForm(
  action: Action,
  entries: FormEntry[],
  submits: boolean,
  report: FormReport,
): Promise<Done> {
  // A field that is given twice is meant to hold the later value.
  const taken = new Map<string, Taken>();
  let last: Taken | undefined;
  for (const [index, entry] of entries.entries()) {
    try {
      const { located, chosen } = await locateEntry(action, entry);
      taken.delete(located.found.ref);
      const done = await setChoice(action, located, entry, chosen) ?? await setText(action, located, entry.value);
      // One field often decides what the next one offers.
      await action.settle();
      const { value } = { ...done, ...await done.verify?.() };
      report.fields.push({ field: entry.key, ok: true, ref: located.found.ref, value });
      taken.set(located.found.ref, last = { located, done, index });
    } catch (error) {
      report.fields.push(failureOf(action, entry.key, error));
      action.reachMs = Math.min(action.reachMs, LATER_REACH_MS);
    }
  }
  for (const field of taken.values().filter(({ index }) => index < entries.length - 1)) {
    await readAgain(action, field).catch((error) => {
      const key = entries[field.index]?.key ?? "";
      report.fields[field.index] = failureOf(action, key, error, "It was changed as a later field was set. ");
    });
  }
  requireAll(report, submits);
  const set = plural(taken.size, "field");
  if (!submits || !last) return { summary: `set ${set}` };
  const withFields = (error: unknown): never => {
    if (error instanceof Failure) error.details = { ...error.details, fields: report.fields };
    throw error;
  };
  const sent = await submit(action, last.located.found, set, () => report.submitted = true).catch(withFields);
  return { ...sent, verify: async () => await sent.verify?.().catch(withFields) ?? {} };
}
