import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, quote } from "../../base/text.ts";
import type { Choices } from "../../injected/widgets/drawn_list.ts";
import { readInternals } from "../observe/internals.ts";
import { type Found, identifyAll, notActionable } from "../refs/target.ts";
import { type Crossed, inDrawnList } from "../remote.ts";
import type { Action, Done } from "./action.ts";
import { fold, list, match, noOption } from "./options.ts";
import { click } from "./pressing.ts";
import { keysTo, pressKey, typeText } from "./typing.ts";

// Choosing from lists that pages draw themselves.

async function choicesOf({ deadline }: Action, { handle }: Found): Promise<Crossed<Choices>> {
  const widgets = inDrawnList(handle.doc, deadline);
  const choices = await widgets.choices(handle);
  if (choices.unread.length === 0) return choices;
  await readInternals(choices.unread, deadline);
  return await widgets.choices(handle);
}

/** Scrolls through a list, which may draw only the options near its view, until it offers one or ends. */
async function scrollTo(
  action: Action,
  widget: Found,
  wanted: string,
  first: Crossed<Choices>,
): Promise<Crossed<Choices>> {
  const widgets = inDrawnList(widget.handle.doc, action.deadline);
  let choices = first;
  for (let turn = 0; turn <= LIMITS.listScreens && !match(choices.options, wanted); turn++) {
    const last = choices.options.at(-1);
    if (!last) break;
    if (await widgets.scrollList(last.element, turn === 0)) {
      await action.settle(true);
      choices = await choicesOf(action, widget);
    } else if (turn > 0) break;
  }
  return choices;
}

/** Picks one option of a list that the page draws, as a person would: open it, type if need be, and click. */
async function pickDrawn(action: Action, widget: Found, wanted: string): Promise<string> {
  const { deadline, tab } = action;
  const widgets = inDrawnList(widget.handle.doc, deadline);
  const look = (): Promise<Crossed<Choices>> => choicesOf(action, widget);
  let choices = await look();
  // An open list that is not tied to its widget is known only by appearing, so it is closed and opened again.
  for (let clicks = choices.expanded ? 2 : 1; clicks > 0 && choices.options.length === 0; clicks--) {
    const inner = await widgets.fieldIn(widget.handle);
    const [opener = widget] = inner && inner.id !== widget.handle.id ? await identifyAll(action, [inner]) : [];
    await click(action, opener.target);
    await action.settle();
    choices = await look();
    if (choices.expanded) break;
    if (clicks > 1) await widgets.begin(widget.handle);
  }
  const offered = choices.options;
  const chipOf = (label: string): string | undefined => choices.chips.find((chip) => fold(chip) === fold(label));
  // A multiple choice may stop offering what it holds.
  const held = !match(offered, wanted) && chipOf(wanted);
  if (held) return held;
  const [filter] = !match(offered, wanted) && choices.filter ? await identifyAll(action, [choices.filter]) : [];
  if (filter) {
    await keysTo(action, filter, () => tab.page.keyboard.selectAll(deadline));
    await action.input(() => typeText(action, wanted));
    await action.settle();
    choices = await look();
  }
  choices = await scrollTo(action, widget, wanted, choices);
  const option = match(choices.options, wanted);
  if (!option) {
    if (filter) {
      await keysTo(action, filter, () => tab.page.keyboard.selectAll(deadline));
      await action.input(() => pressKey(action, "Backspace"));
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
  await click(action, element.target);
  await action.settle();
  return option.label;
}

/** Closes a list that losing the focus has not closed, where that is safe. Says whether it pressed the key. */
async function escape(action: Action, { handle }: Found): Promise<boolean> {
  await action.settle();
  if (!handle.doc.current || !await inDrawnList(handle.doc, action.deadline).readyForEscape(handle)) return false;
  await action.input(() => pressKey(action, "Escape"));
  return true;
}

/** Takes one thing out of a multiple choice: by its chip's button, by its option, or else as a chip is by the keyboard. */
async function drop(action: Action, widget: Found, label: string): Promise<void> {
  const chips = await inDrawnList(widget.handle.doc, action.deadline).chipsOf(widget.handle, [label]);
  const chip = chips.find((it) => it.label === label);
  const option = (await choicesOf(action, widget)).options.find((it) => it.selected && it.label === label);
  const handle = chip?.remover ?? option?.element ?? chip?.element;
  const [target] = handle ? await identifyAll(action, [handle]) : [];
  if (!target) return;
  await click(action, target.target);
  if (handle === chip?.element) await action.input(() => pressKey(action, "Delete"));
  await action.settle();
}

/** What a multiple choice holds besides `labels`. `held` is what it was known to hold before. */
async function surplusOf(action: Action, widget: Found, labels: string[], held: string[]): Promise<string[]> {
  if (!widget.handle.doc.current) return [];
  const [{ options, multiple }, chips] = await Promise.all([
    choicesOf(action, widget),
    inDrawnList(widget.handle.doc, action.deadline).chipsOf(widget.handle, held),
  ]);
  // A highlighted option of a combobox is also called selected.
  const marked = multiple ? options.filter(({ selected }) => selected) : [];
  return [...new Set([...marked, ...chips.filter(({ label }) => held.includes(label))].map(({ label }) => label))]
    .filter((label) => !labels.some((it) => fold(it) === fold(label)));
}

/** `native` is what a hidden select says is chosen already: the labels to keep, and the others. */
export async function selectDrawn(
  action: Action,
  widget: Found,
  values: string[],
  native?: { kept: string[]; others: string[] },
): Promise<Done> {
  const widgets = inDrawnList(widget.handle.doc, action.deadline);
  const [wasOpen, chips] = await Promise.all([widgets.begin(widget.handle), widgets.chipsOf(widget.handle, [])]);
  const held = native?.others ?? chips.map(({ label }) => label);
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
  if (values.length === 0 && !native && held.length === 0 && (await choicesOf(action, widget)).options.length === 0) {
    await click(action, widget.target);
    await action.settle();
  }
  const surplus = (): Promise<string[]> => surplusOf(action, widget, [...labels, ...native?.kept ?? []], held);
  for (const label of await surplus()) await drop(action, widget, label);
  const left = await surplus();
  if (left.length > 0) {
    throw notActionable(widget, `it still holds ${list(left)}`, "Take that out as the page offers", "select in");
  }
  // Some multiple choices show what they hold only while their list is open.
  let open = widget.handle.doc.current ? await choicesOf(action, widget) : undefined;
  const isShown = labels.every((label) => fold(open?.shown ?? "").includes(fold(label)));
  // Escape would discard a choice that waits for a button. With none, closing the list is what shows it.
  const awaitsClosing = !isShown && open?.expanded && !await widgets.mayNeedApplying(widget.handle);
  const hadFocus = open && await widgets.leave(widget.handle);
  if (!wasOpen && (awaitsClosing || (hadFocus && isShown)) && await escape(action, widget)) {
    open = undefined;
  }
  return {
    summary: `selected ${list(labels)} in ${widget.label}`,
    value: labels,
    async verify() {
      if (!widget.handle.doc.current) return {};
      const { shown, options, expanded } = await choicesOf(action, widget);
      const unshown = labels.filter((label) =>
        !fold(shown).includes(fold(label)) && (shown === "" || !fold(label).includes(fold(shown)))
      );
      const marked = unshown.map((label) => match(options, label)).find((option) => option?.selected);
      const buttons = marked ? await identifyAll(action, await widgets.confirmers(widget.handle, marked.element)) : [];
      if (buttons.length > 0) {
        const why = `${list(unshown)} is marked in a dialog that is still open`;
        throw notActionable(widget, why, `Finish with ${buttons.map(({ label }) => label).join(" or ")}`, "select in");
      }
      const hasClosed = options.length === 0 || (open?.expanded && !expanded);
      const listed = hasClosed && open?.multiple ? open.options : options;
      const unmarked = unshown.filter((label) => !match(listed, label)?.selected);
      const beside = unmarked.length > 0 ? (await widgets.newBeside(widget.handle)).map(fold) : [];
      const lost = unmarked.filter((label) => !beside.includes(fold(label)));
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
