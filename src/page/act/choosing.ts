import { Failure } from "../../base/errors.ts";
import { clip, quote } from "../../base/text.ts";
import type { NativeOption } from "../../injected/action/fields.ts";
import { Obstacle, persist } from "../attempt.ts";
import { type Found, identifyAll, notActionable } from "../refs/target.ts";
import { inDrawnList, inFields, inToggleGroup } from "../remote.ts";
import type { Action, Done } from "./action.ts";
import { selectDrawn } from "./drawn_lists.ts";
import { fill } from "./filling.ts";
import { fold, glossed, list, match, MOST_LISTED, noOption, type Option, requireOne, worded } from "./options.ts";
import { reach } from "./perform.ts";
import { lostInReload, readerAfterReload, UNREAD } from "./reloads.ts";
import { selectInGroup } from "./toggles.ts";
import { type Located, readBack } from "./typing.ts";

// Choosing options, in the way that each kind of list needs.

/** Groups may repeat a label for different things. */
function requireSole(found: Found, wanted: string, options: NativeOption[]): void {
  const alike = options.filter(({ label, disabled, hidden }) => !disabled && !hidden && fold(label) === fold(wanted));
  const exact = alike.filter(({ label }) => label === wanted);
  const values = new Set((exact.length > 0 ? exact : alike).map(({ value }) => value));
  if (values.size < 2 || match(options, wanted)?.value === wanted) return;
  const named = alike.map(({ aliases, value }) => aliases?.[0] ?? value);
  throw new Failure("AMBIGUOUS_TARGET", {
    message: `Cannot choose among ${values.size} options called ${quote(clip(wanted, 60))} in ${found.label}`,
    hint: `Give one of ${list(new Set(named).size === alike.length ? named : [...values])}`,
  });
}

async function selectNative(action: Action, found: Found, values: string[], through?: Found): Promise<Done> {
  const { handle } = found;
  const fields = inFields(handle.doc, action.deadline);
  const [multiple, drawn] = await Promise.all([
    fields.isMultiple(handle),
    inDrawnList(handle.doc, action.deadline).drawnFor(handle),
  ]);
  if (!multiple) requireOne(found, values);
  const [widget = through] = drawn && !through ? await identifyAll(action, [drawn]) : [];
  if (!widget) await reach(action, found.target, "set");
  // Options often arrive a moment after the list itself.
  const { options, wanted } = await persist(action, async () => {
    const options = await fields.options(handle);
    const missing = values.find((value) => !match(options, value));
    if (missing === undefined || widget) {
      return {
        options,
        wanted: values.map((value): NativeOption => match(options, value) ?? { label: value, value }),
      };
    }
    if (options.length > 1) throw noOption(found, missing, options);
    return new Obstacle(() => noOption(found, missing, options));
  });
  const barred = wanted.find(({ disabled, hidden, selected }) => disabled || (hidden && !selected && !widget));
  if (barred) {
    const why = `the option ${quote(barred.label)} is ${barred.disabled ? "disabled" : "hidden"}`;
    throw notActionable(found, why, "Choose another", "select in");
  }
  for (const value of values) requireSole(found, value, options);

  const readReloaded = readerAfterReload(action, found);
  const labels = wanted.map(({ label }) => label);
  const labelsOf = (some: NativeOption[]): string[] => some.map(({ label }) => label);
  if (widget) {
    const others = multiple ? labelsOf(options.filter((it) => it.selected && !wanted.includes(it))) : [];
    const offered = labelsOf(options);
    const kept = labelsOf(wanted.filter(({ selected }) => selected));
    await selectDrawn(action, widget, labelsOf(wanted.filter(({ selected }) => !selected)), { kept, others, offered });
  } else await action.input(() => fields.choose(handle, wanted.map((option) => options.indexOf(option))));
  const summary = `selected ${list(labels) || "nothing"} in ${(widget ?? found).label}`;
  return {
    summary,
    value: labels,
    async verify() {
      const now = await readBack(action, found) ?? await readReloaded();
      if (now?.kind !== "select") return handle.doc.current ? {} : { summary: summary + UNREAD };
      const chosen = (await inFields(now.element.doc, action.deadline).options(now.element)).filter((it) =>
        it.selected
      );
      const value = chosen.map(({ label }) => label);
      const others = value.filter((label) => !labels.some((it) => fold(it) === fold(label)));
      if (labels.every((label) => match(chosen, label)) && (others.length === 0 || !multiple)) return { value };
      if (!handle.doc.current) throw lostInReload(found, list(value) || "nothing", "select in");
      throw notActionable(
        found,
        `the page changed the choice to ${list(value) || "nothing"}`,
        "Look at the page",
        "select in",
      );
    },
  };
}

/** Chrome draws a field's suggestions outside the page, and choosing one only enters its value. */
async function selectSuggested(action: Action, located: Located, offered: Option[], values: string[]): Promise<Done> {
  const [{ found }, [wanted = ""]] = [located, values];
  requireOne(found, values);
  const option = match(offered, wanted);
  if (!option) throw noOption(found, wanted, offered);
  return await fill(action, located, option.value, true);
}

/** As `select`, for a value that is typed from memory and so may lack an option's note or, if `isWorded`, some words. */
export async function selectByWords(action: Action, located: Located, value: string, isWorded: boolean): Promise<Done> {
  try {
    return await select(action, located, [value]);
  } catch (error) {
    const offered = error instanceof Failure && error.code === "ELEMENT_NOT_FOUND" && error.details?.options;
    const label = Array.isArray(offered) && offered.length < MOST_LISTED &&
      (isWorded ? worded : glossed)(offered, value);
    if (!label) throw error;
    return await select(action, located, [label]);
  }
}

export async function select(action: Action, located: Located, values: string[]): Promise<Done> {
  const { given, found, field } = located;
  if (field.kind === "select") return await selectNative(action, found, values);
  const { handle: { doc } } = found;
  const suggested = field.kind === "text" ? await inFields(doc, action.deadline).options(found.handle) : [];
  if (suggested.length > 0) return await selectSuggested(action, located, suggested, values);
  const mayBeGroup = field.kind === "none" || field.kind === "toggle";
  const members = mayBeGroup ? await inToggleGroup(doc, action.deadline).members(found.handle) : [];
  if (members.length > 0) return await selectInGroup(action, given, members, values);
  const widget = given.role === "combobox" ? given : found;
  const hidden = await inDrawnList(doc, action.deadline).nativeFor(widget.handle);
  // A widget that loads its options leaves them out of its select.
  const options = hidden ? await inFields(doc, action.deadline).options(hidden) : [];
  const [native] = hidden && values.every((value) => match(options, value)) ? await identifyAll(action, [hidden]) : [];
  return await (native ? selectNative(action, native, values, widget) : selectDrawn(action, found, values));
}
