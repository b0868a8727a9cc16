import { Failure, invalid } from "../errors.ts";
import type { NativeOption } from "../inpage/fields.ts";
import type { Choices } from "../inpage/widgets.ts";
import { LIMITS } from "../limits.ts";
import { clip, quote, squash } from "../snapshot/text.ts";
import type { Action, Done } from "./action.ts";
import { Obstacle, persist } from "./attempt.ts";
import { fill } from "./filling.ts";
import type { Crossed } from "./inpage.ts";
import { inFields, inWidgets } from "./modules.ts";
import { click, reach } from "./reach.ts";
import { confirm, type Found, identifyAll, notActionable } from "./target.ts";
import { chord, keysTo, type Located, readBack, typeText } from "./typing.ts";

// Choosing options and setting check boxes.

interface Option {
  label: string;
  value: string;
  hidden?: boolean;
}

const fold = (text: string): string => squash(text).toLowerCase();
const list = (labels: string[]): string =>
  labels.slice(0, 12).map((it) => quote(clip(it, 40))).join(", ") + (labels.length > 12 ? ", …" : "");

/** The option with this label, or else this value. A part of a label is not enough. */
function match<T extends Option>(all: T[], wanted: string): T | undefined {
  const options = all.toSorted((a, b) => Number(a.hidden ?? false) - Number(b.hidden ?? false));
  return options.find(({ label }) => label === wanted) ??
    options.find(({ value }) => value === wanted && value !== "") ??
    options.find(({ label }) => fold(label) === fold(wanted));
}

function noOption(found: Found, wanted: string, options: Option[]): Failure {
  const labels = options.map(({ label }) => label);
  const close = labels.filter((label) => fold(label).includes(fold(wanted)));
  return new Failure("ELEMENT_NOT_FOUND", {
    message: `Cannot find the option ${quote(clip(wanted, 60))} in ${found.label}`,
    hint: labels.length > 0
      ? `It offers ${list(close.length > 0 ? close : labels)}`
      : "It shows no options: click it and look",
    details: { ref: found.ref, options: labels.slice(0, 100).map((label) => clip(label, 100)) },
  });
}

/** Groups may repeat a label for different things. */
function requireSole(found: Found, wanted: string, options: NativeOption[]): void {
  const alike = options.filter(({ label, disabled, hidden }) => !disabled && !hidden && fold(label) === fold(wanted));
  const exact = alike.filter(({ label }) => label === wanted);
  const values = new Set((exact.length > 0 ? exact : alike).map(({ value }) => value));
  if (values.size < 2 || match(options, wanted)?.value === wanted) return;
  throw new Failure("AMBIGUOUS_TARGET", {
    message: `Cannot choose among ${values.size} options called ${quote(clip(wanted, 60))} in ${found.label}`,
    hint: `Give one of their values: ${list([...values])}`,
  });
}

/** Scrolls through a list, which may draw only the options near its view, until it offers one or ends. */
async function scrollTo(
  action: Action,
  widget: Found,
  wanted: string,
  first: Crossed<Choices>,
): Promise<Crossed<Choices>> {
  const widgets = inWidgets(widget.handle.doc, action.deadline);
  let choices = first;
  for (let turn = 0; turn <= LIMITS.listScreens && !match(choices.options, wanted); turn++) {
    const last = choices.options.at(-1);
    if (!last) break;
    if (await widgets.scrollList(last.element, turn === 0)) {
      await action.settle(true);
      choices = await widgets.choices(widget.handle);
    } else if (turn > 0) break;
  }
  return choices;
}

/** Picks one option of a list that the page draws, as a person would: open it, type if need be, and click. */
async function pickDrawn(action: Action, widget: Found, wanted: string): Promise<string> {
  const { deadline, tab } = action;
  const widgets = inWidgets(widget.handle.doc, deadline);
  const look = (): Promise<Crossed<Choices>> => widgets.choices(widget.handle);
  let choices = await look();
  if (choices.options.length === 0) {
    const inner = await widgets.fieldIn(widget.handle);
    const [opener = widget] = inner && inner.id !== widget.handle.id ? await identifyAll(action, [inner]) : [];
    await click(action, { ref: opener.ref }, action);
    await action.settle();
    choices = await look();
  }
  const offered = choices.options;
  const chipOf = (label: string): string | undefined => choices.chips.find((chip) => fold(chip) === fold(label));
  // A multiple choice may stop offering what it holds.
  const held = !match(offered, wanted) && chipOf(wanted);
  if (held) return held;
  const [filter] = !match(offered, wanted) && choices.filter ? await identifyAll(action, [choices.filter]) : [];
  if (filter) {
    await keysTo(action, filter, () => tab.page.keyboard.selectAll(deadline));
    await typeText(action, wanted);
    await action.settle();
    choices = await look();
  }
  choices = await scrollTo(action, widget, wanted, choices);
  const option = match(choices.options, wanted);
  if (!option) {
    if (filter) {
      await keysTo(action, filter, () => tab.page.keyboard.selectAll(deadline));
      await tab.page.keyboard.press(chord("Backspace"), deadline);
    }
    await widgets.leave(widget.handle);
    throw noOption(widget, wanted, choices.options.length > 0 ? choices.options : offered);
  }
  // Clicking a chosen option of a multiple choice would drop it. A highlighted option is also called selected.
  const isChosen = option.selected &&
    (widget.role === "listbox" || chipOf(option.label) ||
      (!choices.filter && fold(choices.shown).includes(fold(option.label))));
  if (isChosen) return option.label;
  const [element] = await identifyAll(action, [option.element]);
  if (!element) throw noOption(widget, wanted, []);
  await click(action, { ref: element.ref }, action);
  await action.settle();
  return option.label;
}

async function selectDrawn(action: Action, widget: Found, values: string[]): Promise<Done> {
  const widgets = inWidgets(widget.handle.doc, action.deadline);
  await widgets.begin();
  const labels: string[] = [];
  try {
    for (const wanted of values) labels.push(await pickDrawn(action, widget, wanted));
  } catch (error) {
    if (!(error instanceof Failure) || error.code !== "ELEMENT_NOT_FOUND") throw error;
    throw Object.assign(
      error,
      labels.length === 0
        ? { outcome: "not_done" }
        : { outcome: "done", hint: `${error.hint}. Selected before that: ${list(labels)}` },
    );
  }
  // Some multiple choices show what they hold only while their list is open.
  const [open] = widget.handle.doc.current
    ? await Promise.all([widgets.choices(widget.handle), widgets.leave(widget.handle)])
    : [];
  return {
    summary: `selected ${list(labels)} in ${widget.label}`,
    value: labels,
    async verify() {
      if (!widget.handle.doc.current) return {};
      const { shown, options } = await widgets.choices(widget.handle);
      const unshown = labels.filter((label) =>
        !fold(shown).includes(fold(label)) && (shown === "" || !fold(label).includes(fold(shown)))
      );
      const marked = unshown.map((label) => match(options, label)).find((option) => option?.selected);
      const buttons = marked ? await identifyAll(action, await widgets.confirmers(widget.handle, marked.element)) : [];
      if (buttons.length > 0) {
        const why = `${list(unshown)} is marked in a dialog that is still open`;
        throw notActionable(widget, why, `Finish with ${buttons.map(({ label }) => label).join(" or ")}`, "select in");
      }
      const listed = options.length === 0 && open?.multiple ? open.options : options;
      const lost = unshown.filter((label) => !match(listed, label)?.selected);
      if (lost.length === 0) return {};
      throw notActionable(
        widget,
        `${list(lost)} was clicked, but it shows ${quote(clip(shown, 80))}`,
        "Look at the page",
        "select in",
      );
    },
  };
}

async function selectNative(action: Action, found: Found, values: string[], through?: Found): Promise<Done> {
  const { handle } = found;
  const fields = inFields(handle.doc, action.deadline);
  if (values.length !== 1 && !await fields.isMultiple(handle)) {
    throw invalid(`Cannot select ${values.length} options in ${found.label}`, "It takes one");
  }
  const drawn = await inWidgets(handle.doc, action.deadline).drawnFor(handle);
  const [widget = through] = drawn && !through ? await identifyAll(action, [drawn]) : [];
  if (!widget) await reach(action, { ref: found.ref }, "keys");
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

  const labels = wanted.map(({ label }) => label);
  if (widget) await selectDrawn(action, widget, wanted.filter(({ selected }) => !selected).map(({ label }) => label));
  else {
    action.outcome = "unknown";
    await fields.choose(handle, wanted.map((option) => options.indexOf(option)));
    action.outcome = "done";
  }
  const summary = `selected ${list(labels) || "nothing"} in ${(widget ?? found).label}`;
  return {
    summary,
    value: labels,
    async verify() {
      const now = await readBack(action, found);
      const chosen = now ? (await fields.options(now.element)).filter(({ selected }) => selected) : wanted;
      const value = chosen.map(({ label }) => label);
      const others = value.filter((label) => !labels.some((it) => fold(it) === fold(label)));
      if (labels.every((label) => match(chosen, label))) {
        return { value, summary: others.length > 0 ? `${summary}, which also holds ${list(others)}` : summary };
      }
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
  if (values.length !== 1) throw invalid(`Cannot select ${values.length} options in ${found.label}`, "It takes one");
  const option = match(offered, wanted);
  if (!option) throw noOption(found, wanted, offered);
  return await fill(action, located, option.value);
}

export async function select(action: Action, located: Located, values: string[]): Promise<Done> {
  const { given, found, field } = located;
  if (field.kind === "select") return await selectNative(action, found, values);
  const { handle: { doc } } = found;
  const suggested = field.kind === "text" ? await inFields(doc, action.deadline).options(found.handle) : [];
  if (suggested.length > 0) return await selectSuggested(action, located, suggested, values);
  const widget = given.role === "combobox" ? given : found;
  const hidden = await inWidgets(doc, action.deadline).nativeFor(widget.handle);
  // A widget that loads its options leaves them out of its select.
  const options = hidden ? await inFields(doc, action.deadline).options(hidden) : [];
  const [native] = hidden && values.every((value) => match(options, value)) ? await identifyAll(action, [hidden]) : [];
  return await (native ? selectNative(action, native, values, widget) : selectDrawn(action, found, values));
}

/** Brings a check box, radio button or switch to a state, clicking only if it is not in it. `last` is as for `fill`. */
export async function setChecked(action: Action, located: Located, checked: boolean, last = false): Promise<Done> {
  const { given, found, field } = located;
  const verb = checked ? "check" : "uncheck";
  if (field.kind !== "toggle") {
    throw notActionable(found, "it is not a check box, radio button or switch", "Use browser_click", verb);
  }
  if (field.checked === checked) {
    await confirm(action, found);
    return { summary: `${given.label} was already ${verb}ed`, value: checked };
  }
  if (!checked && (field.type === "radio" || found.role === "radio")) {
    throw notActionable(found, "it is a radio button", "Check another one of its group", verb);
  }
  if (field.checked === "mixed") {
    // From here, a click may lead either way.
    await click(action, { ref: found.ref }, action);
    await action.settle();
    const now = await readBack(action, found);
    if (!now || now.checked === checked) return { summary: `${verb}ed ${given.label}`, value: checked };
  }
  await click(action, { ref: found.ref }, { humanize: action.humanize, sent: last ? action.settleEarly : undefined });
  return {
    summary: `${verb}ed ${given.label}`,
    value: checked,
    async verify() {
      const now = await readBack(action, found);
      if (!now || now.checked === checked) return {};
      throw notActionable(
        found,
        `it was clicked, but is still ${now.checked === "mixed" ? "mixed" : checked ? "unchecked" : "checked"}`,
        "Look at the page for a reason",
        verb,
      );
    },
  };
}
