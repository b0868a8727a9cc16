import type { Handle } from "../../../cdp/world.ts";
import { Failure } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { clip, quote } from "../../base/text.ts";
import type { Choices } from "../../injected/widgets/drawn_list.ts";
import type { DrawnOption } from "../../injected/widgets/option.ts";
import { readInternals } from "../observe/internals.ts";
import { type Found, identifyAll, notActionable } from "../refs/target.ts";
import { type Crossed, inDrawnList } from "../remote.ts";
import type { Action, Done } from "./action.ts";
import { openBranch, PATH_MARK, reveal } from "./branches.ts";
import { names, type Pick, verifierOf } from "./drawn_verdict.ts";
import { fold, list, match, noOption } from "./options.ts";
import { click } from "./pressing.ts";
import { keysTo, pressKey, typeText } from "./typing.ts";

// Choosing from lists, menus and trees that pages draw themselves.

type Option = Crossed<DrawnOption>;

async function choicesOf({ deadline }: Action, { handle }: Found, under?: Handle): Promise<Crossed<Choices>> {
  const widgets = inDrawnList(handle.doc, deadline);
  const choices = await widgets.choices(handle, under);
  if (choices.unread.length === 0) return choices;
  await readInternals(choices.unread, deadline);
  return await widgets.choices(handle, under);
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

/** What a widget offers, once it has been opened if need be. */
async function openList(action: Action, widget: Found): Promise<Crossed<Choices>> {
  const widgets = inDrawnList(widget.handle.doc, action.deadline);
  let choices = await choicesOf(action, widget);
  // An open list that is not tied to its widget is known only by appearing, so it is closed and opened again.
  for (let clicks = choices.expanded ? 2 : 1; clicks > 0 && choices.options.length === 0; clicks--) {
    const inner = await widgets.fieldIn(widget.handle);
    const [opener = widget] = inner && inner.id !== widget.handle.id ? await identifyAll(action, [inner]) : [];
    await click(action, opener.target);
    await action.settle();
    choices = await choicesOf(action, widget);
    if (choices.expanded) break;
    if (clicks > 1) await widgets.begin(widget.handle);
  }
  return choices;
}

async function retype(action: Action, filter: Found, text: string): Promise<void> {
  await keysTo(action, filter, () => action.tab.page.keyboard.selectAll(action.deadline));
  await action.input(() => text === "" ? pressKey(action, "Backspace") : typeText(action, text));
  await action.settle();
}

/** Brings an option into its list as a person would: by opening branches, typing or scrolling. */
async function seek(
  action: Action,
  widget: Found,
  wanted: string,
  offered: Crossed<Choices>,
  under?: Handle,
): Promise<Crossed<Choices>> {
  let choices = await reveal(action, widget, wanted, offered, () => choicesOf(action, widget, under));
  if (match(choices.options, wanted)) return choices;
  // A field elsewhere may have the focus while a standing list is read.
  const filters = choices.filter && (choices.form !== "list" || choices.options.length === 0);
  const [filter] = filters && choices.filter ? await identifyAll(action, [choices.filter]) : [];
  if (filter) {
    await retype(action, filter, wanted);
    choices = await choicesOf(action, widget);
  }
  if (!under) choices = await scrollTo(action, widget, wanted, choices);
  if (match(choices.options, wanted)) return choices;
  if (filter) await retype(action, filter, "");
  await inDrawnList(widget.handle.doc, action.deadline).leave(widget.handle);
  const isNarrowed = filter !== undefined && choices.options.length > 0;
  throw noOption(widget, wanted, isNarrowed || offered.options.length === 0 ? choices.options : offered.options);
}

/** Whether a click is needless, or would drop the option. A list that opens may call its highlighted one selected. */
function isChosen(pick: Pick, { selected, multiple, kind }: Option, choices: Crossed<Choices>): boolean {
  if (!selected || kind === "command") return false;
  if (choices.form === "list" || kind === "setting" || choices.chips.map(fold).includes(fold(pick.label))) return true;
  return !choices.filter && (multiple || names(choices.shown, pick));
}

async function clickOption(action: Action, widget: Found, option: Option, choices: Crossed<Choices>): Promise<void> {
  const [found] = await identifyAll(action, [option.face]);
  if (!found) throw noOption(widget, option.label, []);
  // In a standing list a plain click may drop the rest of the choice.
  const keepsOthers = choices.form === "list" && option.multiple && choices.options.some(({ selected }) => selected);
  const modifiers = keepsOthers ? [await action.tab.page.keyboard.shortcutKey(action.deadline)] : [];
  await click(action, found.target, { modifiers });
  await action.settle();
}

/** A multiple choice may stop offering what it holds. The words beside a menu's button are no choice. */
function heldChip({ form, options, chips }: Crossed<Choices>, wanted: string): string | undefined {
  if (form === "list" || match(options, wanted) || options.some(({ kind }) => kind === "command")) return undefined;
  return chips.find((chip) => fold(chip) === fold(wanted));
}

/** Whether an option is named as a step on the way. A tree's branch can also be chosen. */
function leadsOn({ branch, kind, multiple }: Option, moreFollow: boolean): boolean {
  return branch !== undefined && (kind === "command" || (moreFollow && !multiple));
}

/** Picks the option that `steps` start with, going through the branches that they name. Takes those steps out. */
async function pickDrawn(action: Action, widget: Found, steps: string[]): Promise<Pick> {
  let choices = await openList(action, widget);
  for (let under: Handle | undefined;;) {
    const step = steps.shift() ?? "";
    const isPath = !match(choices.options, step) && choices.options.some(({ branch }) => branch);
    const [wanted = "", ...rest] = isPath ? step.split(PATH_MARK) : [step];
    const held = heldChip(choices, wanted);
    if (held) return { label: held, others: [] };
    choices = await seek(action, widget, wanted, choices, under);
    const option = match(choices.options, wanted) as Option;
    if (rest.length === 0 && !leadsOn(option, steps.length > 0)) {
      const pick = { label: option.label, option, others: choices.options.map(({ label }) => label) };
      if (!isChosen(pick, option, choices)) await clickOption(action, widget, option, choices);
      return pick;
    }
    if (!option.branch) throw noOption(widget, step, choices.options);
    await openBranch(action, option, () => choicesOf(action, widget));
    choices = await choicesOf(action, widget, under = option.element);
    if (rest.length > 0) steps.unshift(rest.join(PATH_MARK));
    if (steps.length > 0) continue;
    throw new Failure("ELEMENT_NOT_FOUND", {
      message: `Cannot choose ${quote(clip(wanted, 60))} in ${widget.label}: it opens a submenu`,
      hint: `It offers ${list(choices.options.map(({ label }) => label))}`,
    });
  }
}

async function pickAll(action: Action, widget: Found, values: string[]): Promise<Pick[]> {
  const [picks, steps, takeBack] = [[] as Pick[], [...values], action.ledger.checkpoint()];
  try {
    while (steps.length > 0) picks.push(await pickDrawn(action, widget, steps));
    return picks;
  } catch (error) {
    if (!(error instanceof Failure) || !/^(ELEMENT_NOT_FOUND|AMBIGUOUS_TARGET)$/.test(error.code)) throw error;
    if (picks.length === 0) takeBack();
    else error.hint += `. Selected before that: ${list(picks.map(({ label }) => label))}`;
    throw error;
  }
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
  const choices = await choicesOf(action, widget);
  const option = choices.options.find((it) => it.selected && it.label === label);
  if (option && !chip?.remover) return await clickOption(action, widget, option, choices);
  const handle = chip?.remover ?? chip?.element;
  const [target] = handle ? await identifyAll(action, [handle]) : [];
  if (!target) return;
  await click(action, target.target);
  if (handle === chip?.element) await action.input(() => pressKey(action, "Delete"));
  await action.settle();
}

/** What a multiple choice holds besides what is meant. `held` is what it was known to hold before. */
async function surplusOf(
  action: Action,
  widget: Found,
  picks: Pick[],
  kept: string[],
  held: string[],
): Promise<string[]> {
  if (!widget.handle.doc.current) return [];
  const [{ options }, chips] = await Promise.all([
    choicesOf(action, widget),
    inDrawnList(widget.handle.doc, action.deadline).chipsOf(widget.handle, held),
  ]);
  // A menu's ticks are settings of their own, which a command or a choice of one leaves alone.
  const setsAll = picks.every(({ option }) => !option || option.multiple);
  const isPicked = ({ element }: Option): boolean => picks.some(({ option }) => option?.element.id === element.id);
  const marked = setsAll ? options.filter((it) => it.multiple && it.selected && !isPicked(it)) : [];
  const meant = [...picks.map(({ label }) => label), ...kept].map(fold);
  return [...new Set([...marked, ...chips.filter(({ label }) => held.includes(label))].map(({ label }) => label))]
    .filter((label) => !meant.includes(fold(label)));
}

/** Closes a list that has stayed open, and returns it as it was. Undefined if it has gone, or Escape has closed it. */
async function close(
  action: Action,
  widget: Found,
  picks: Pick[],
  wasOpen: boolean,
): Promise<Crossed<Choices> | undefined> {
  if (!widget.handle.doc.current) return undefined;
  const widgets = inDrawnList(widget.handle.doc, action.deadline);
  const open = await choicesOf(action, widget);
  const isShown = picks.every(({ label }) => fold(open.shown).includes(fold(label)));
  // Escape would discard a choice that waits for a button. With none, closing the list is what shows it.
  const awaitsClosing = !isShown && open.expanded && !await widgets.mayNeedApplying(widget.handle);
  const hadFocus = await widgets.leave(widget.handle);
  return !wasOpen && (awaitsClosing || (hadFocus && isShown)) && await escape(action, widget) ? undefined : open;
}

/** `native` is what a hidden select says is chosen already: the labels to keep, and the others. */
export async function selectDrawn(
  action: Action,
  widget: Found,
  values: string[],
  native?: { kept: string[]; others: string[] },
): Promise<Done> {
  const widgets = inDrawnList(widget.handle.doc, action.deadline);
  const [wasOpen, chips, before] = await Promise.all([
    widgets.begin(widget.handle),
    widgets.chipsOf(widget.handle, []),
    widgets.choices(widget.handle),
  ]);
  const held = native?.others ?? chips.map(({ label }) => label);
  const picks = await pickAll(action, widget, values);
  const labels = picks.map(({ label }) => label);
  const done = { summary: `selected ${list(labels) || "nothing"} in ${widget.label}`, value: labels };
  // A command has run, and what it has opened or focused is not the menu's to close.
  const ranCommands = picks.length > 0 && picks.every(({ option }) => option?.kind === "command");
  if (ranCommands && before.form !== "box" && !native) return done;

  if (values.length === 0 && !native && held.length === 0) await openList(action, widget);
  const surplus = (): Promise<string[]> => surplusOf(action, widget, picks, native?.kept ?? [], held);
  for (const label of await surplus()) await drop(action, widget, label);
  const left = await surplus();
  if (left.length > 0) {
    throw notActionable(widget, `it still holds ${list(left)}`, "Take that out as the page offers", "select in");
  }
  const open = await close(action, widget, picks, wasOpen);
  return { ...done, verify: verifierOf(action, { widget, picks, before, open }) };
}
